// Records the gateways' claims as terminal pins, and resets pins.
import type { ZonedCalendar } from "../../util/mod.ts";
import {
  type BindingRow,
  clearPinRows,
  type IdentityDatabase,
  isRegisteredPin,
  isUnknownPinOfRotation,
  loadPinRows,
  type PinClaim,
  revokeAuthCodes,
  runWriteTransaction,
  savePinRows,
  type TerminalPinRow,
} from "../store/mod.ts";
import { findTerminalRows } from "./adoption_windows.ts";

export type DevicePinClaim = PinClaim & { deviceId: string };

/** Returns `stored` itself if `claim` changes nothing. The epoch advances if two terminals have registered. */
function mergeClaim(stored: TerminalPinRow, claim: PinClaim, authRotation: number): TerminalPinRow {
  if (claim.epoch !== stored.epoch || claim.pin === stored.pin) return stored;
  const claimed = { ...stored, pin: claim.pin, pinned_at_ms: claim.timeMs };
  if (!isRegisteredPin(stored.pin)) {
    return isRegisteredPin(claim.pin) || isUnknownPinOfRotation(claim.pin, authRotation) ? claimed : stored;
  }
  if (!isRegisteredPin(claim.pin)) return stored;
  return { ...claim.timeMs < stored.pinned_at_ms ? claimed : stored, epoch: stored.epoch + 1 };
}

/**
 * Stores `claims`, which may be repeated. If two terminals registered as one device on different nodes, the earlier
 * one is pinned, and the auth code that both received is revoked. Returns the ids of such devices.
 */
export function recordPinClaims(database: IdentityDatabase, claims: DevicePinClaim[]): Promise<string[]> {
  const claimsByDevice = Map.groupBy(claims.toSorted((a, b) => a.timeMs - b.timeMs), ({ deviceId }) => deviceId);
  return runWriteTransaction(database, async ({ db, save }) => {
    const bindings = (await findTerminalRows(db, [...claimsByDevice.keys()])).filter((row) => !row.terminal_id);
    const storedPins = await loadPinRows(db, bindings.map((row) => row.device_id));
    const changes = bindings.flatMap((binding) => {
      const stored = storedPins.get(binding.device_id)!;
      const merged = claimsByDevice.get(binding.device_id)!
        .reduce((row, claim) => mergeClaim(row, claim, binding.auth_rotation), stored);
      return merged === stored ? [] : { binding, merged, isConflict: merged.epoch !== stored.epoch };
    });
    await savePinRows(db, changes.map(({ merged }) => merged));
    await save(changes.map(({ binding, isConflict }) => isConflict ? revokeAuthCodes(binding) : binding));
    return changes.filter(({ isConflict }) => isConflict).map(({ binding }) => binding.device_id);
  });
}

/** Lets the next registration pin each terminal again, and revokes its auth codes. Returns the updated rows. */
export function resetTerminalPins(database: IdentityDatabase, deviceIds: string[]): Promise<BindingRow[]> {
  return runWriteTransaction(database, async ({ db, save }) => {
    const rows = (await findTerminalRows(db, deviceIds)).map(revokeAuthCodes);
    await clearPinRows(db, rows.map((row) => row.device_id));
    await save(rows);
    return rows;
  });
}

export const PIN_STATES = ["enrolled", "pinned", "blank", "unknown", "open"] as const;

export interface TerminalPinView {
  device_id: string;
  state: typeof PIN_STATES[number];
  terminal_id: string | null;
  pinned_time: string | null;
}

function getPinState({ terminal_id, auth_rotation }: BindingRow, pin: string): TerminalPinView["state"] {
  if (terminal_id) return "enrolled";
  if (isRegisteredPin(pin)) return pin.startsWith("blank:") ? "blank" : "pinned";
  return isUnknownPinOfRotation(pin, auth_rotation) ? "unknown" : "open";
}

/** Describes what a registration must match, for each of the JT808 `bindings`. */
export async function listTerminalPins(
  database: IdentityDatabase,
  bindings: BindingRow[],
  calendar: ZonedCalendar,
): Promise<TerminalPinView[]> {
  const pinRows = await loadPinRows(await database.ready(), bindings.map((row) => row.device_id));
  return bindings.map((binding) => {
    const { pin, pinned_at_ms } = pinRows.get(binding.device_id)!;
    const state = getPinState(binding, pin);
    return {
      device_id: binding.device_id,
      state,
      terminal_id: binding.terminal_id || (state === "pinned" ? pin.replace(/^id:/, "") : null),
      pinned_time: state === "enrolled" || state === "open" ? null : calendar.format(pinned_at_ms),
    };
  });
}
