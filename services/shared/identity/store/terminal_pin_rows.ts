import { selectInBatches, splitBatches } from "./batches.ts";
import type { IdentityConnection, TerminalPinRow } from "./tables.ts";

/** Returns one row per element of `deviceIds`. A device with no stored row gets an empty pin in epoch 0. */
export async function loadPinRows(db: IdentityConnection, deviceIds: string[]): Promise<Map<string, TerminalPinRow>> {
  const query = db.selectFrom("vehicle_identity_terminal_pin").selectAll();
  const storedRows = await selectInBatches(deviceIds, (batch) => query.where("device_id", "in", batch).execute());
  const emptyRows = deviceIds.map((device_id) => ({ device_id, pin: "", pinned_at_ms: 0, epoch: 0 }));
  return new Map([...emptyRows, ...storedRows].map((row) => [row.device_id, row]));
}

/** Gateways read a pin with its binding, so the caller must save or remove that binding in the same transaction. */
export async function savePinRows(db: IdentityConnection, rows: TerminalPinRow[]): Promise<void> {
  for (const batch of splitBatches(rows)) await db.replaceInto("vehicle_identity_terminal_pin").values(batch).execute();
}

/** Empties the pins and starts a new epoch, so that no claim that is already on the bus can restore them. */
export async function clearPinRows(db: IdentityConnection, deviceIds: string[]): Promise<void> {
  const rows = [...(await loadPinRows(db, deviceIds)).values()];
  await savePinRows(db, rows.map((row) => ({ ...row, pin: "", pinned_at_ms: 0, epoch: row.epoch + 1 })));
}
