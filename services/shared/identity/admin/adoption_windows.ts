import { MINUTE_MS, UserError } from "../../util/mod.ts";
import {
  type BindingRow,
  findDeviceRows,
  type IdentityConnection,
  type IdentityDatabase,
  isShallowEqual,
  runWriteTransaction,
} from "../store/mod.ts";
import { listBindingPages } from "./queries.ts";

/** The JT808 terminals to adopt. An empty selection matches all terminals. */
export interface TerminalSelection {
  fleet?: string;
  /** These terminals are adopted even if they already have a code. The new code replaces it. */
  deviceIds?: string[];
}

export interface ObservedAuthCode {
  authCodeHash: string;
  ingestTimeMs: number;
}

/** Maximum expected lag of a gateway's clock behind this process's clock. */
export const CLOCK_SKEW_MS = MINUTE_MS;

export async function findTerminalRows(db: IdentityConnection, deviceIds: string[]): Promise<BindingRow[]> {
  const keys = deviceIds.map((device_id) => ({ source: "JT808" as const, device_id }));
  return [...(await findDeviceRows(db, "vehicle_identity_binding", keys)).values()];
}

export async function selectTerminals(
  db: IdentityConnection,
  { fleet, deviceIds }: TerminalSelection,
): Promise<BindingRow[]> {
  if (deviceIds) return await findTerminalRows(db, deviceIds);
  return (await Array.fromAsync(listBindingPages(db, { source: "JT808", fleet }))).flat();
}

function withWindow(row: BindingRow, untilMs: number, nowMs: number, replaceCode: boolean): BindingRow {
  const isPending = row.adopt_until_ms > 0 && row.adopted_at_ms === 0;
  // An `untilMs` in the past closes the window at `nowMs`. Codes presented before `nowMs` still count.
  if (untilMs <= nowMs) return isPending && row.adopt_until_ms > nowMs ? { ...row, adopt_until_ms: nowMs } : row;
  if (isPending) return { ...row, adopt_until_ms: untilMs };
  // A window accepts any code, which would include the code that the rotation revoked.
  if (row.auth_rotation > 0) return row;
  // An unchanged `untilMs` means that the command was repeated, which must not reopen the window.
  if (row.auth_code_hash && (!replaceCode || row.adopt_until_ms === untilMs)) return row;
  const adopt_from_ms = row.adopted_at_ms ? nowMs : nowMs - CLOCK_SKEW_MS;
  return { ...row, adopt_from_ms, adopt_until_ms: untilMs, adopted_at_ms: 0 };
}

/** Opens a window for each selected terminal that needs one, and moves the end of pending windows to `untilMs`. */
export function setAdoptionWindows(
  database: IdentityDatabase,
  selection: TerminalSelection,
  untilMs: number,
): Promise<void> {
  return runWriteTransaction(database, async ({ db, save }) => {
    const rows = await selectTerminals(db, selection);
    const hasExplicitDevices = selection.deviceIds !== undefined;
    const rotatedRow = hasExplicitDevices && rows.find((row) => row.auth_rotation > 0);
    if (rotatedRow) {
      throw new UserError(
        `The auth code of ${rotatedRow.device_id} has been rotated, so the terminal must register again.`,
      );
    }
    const nowMs = Date.now();
    await save(rows.flatMap((row) => {
      const updatedRow = withWindow(row, untilMs, nowMs, hasExplicitDevices);
      return isShallowEqual(row, updatedRow) ? [] : updatedRow;
    }));
  });
}

/** True if the code was received within the terminal's window, and earlier than any recorded code. */
export function isEarliestCodeInWindow(row: BindingRow, { ingestTimeMs }: ObservedAuthCode): boolean {
  if (ingestTimeMs < row.adopt_from_ms || ingestTimeMs > row.adopt_until_ms) return false;
  return row.adopted_at_ms === 0 || ingestTimeMs < row.adopted_at_ms;
}

/** Stores each terminal's code, which closes its window. `observedCodes` is keyed by device id. */
export function saveObservedCodes(
  database: IdentityDatabase,
  observedCodes: Map<string, ObservedAuthCode>,
): Promise<void> {
  return runWriteTransaction(database, async ({ db, save }) => {
    await save((await findTerminalRows(db, [...observedCodes.keys()])).flatMap((row) => {
      const observedCode = observedCodes.get(row.device_id);
      if (!observedCode || !isEarliestCodeInWindow(row, observedCode)) return [];
      return { ...row, auth_code_hash: observedCode.authCodeHash, adopted_at_ms: observedCode.ingestTimeMs };
    }));
  });
}
