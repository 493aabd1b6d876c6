// Computes the binding row of each enrolled device.
import { type BindingRow, getRowKey, isShallowEqual, NO_ADOPTION_WINDOW } from "../store/mod.ts";
import type { EnrolmentDiagnostics } from "./diagnostics.ts";
import type { ValidatedEnrolment } from "./enrolment.ts";

export function createDefaultRow(
  { source, device_id }: Pick<BindingRow, "source" | "device_id">,
  auth_rotation: number,
): BindingRow {
  const texts = { plate: "", fleet: "", terminal_id: "", profile: "", auth_code_hash: "" };
  return {
    source,
    device_id,
    vin: null,
    ...texts,
    auth_rotation,
    clock_correction_ms: 0,
    ...NO_ADOPTION_WINDOW,
    revision: 0,
  };
}

export function mergeColumns(
  before: BindingRow,
  { row, columns }: ValidatedEnrolment,
  diagnostics: EnrolmentDiagnostics,
): BindingRow {
  const after = { ...before, ...columns };
  if (!after.vin) {
    diagnostics.addWarning("no VIN. Data is keyed by the device id, and keeps that key if a VIN is added.", row);
  }
  if (before.vin && after.vin !== before.vin) {
    diagnostics.addWarning(
      "the VIN changes. The previous vehicle keeps its plate, its fleet and its existing data. If its VIN was a " +
        "mistake, remove it with `vehicles remove VIN`.",
      row,
    );
  }
  // An unchanged row keeps its object, which saves memory in a large import.
  if (after.auth_code_hash === before.auth_code_hash) return isShallowEqual(before, after) ? before : after;
  if (before.auth_rotation === 0) return { ...after, ...NO_ADOPTION_WINDOW };
  // Otherwise importing an old file again would restore the code that the rotation revoked.
  diagnostics.addWarning("the auth code is ignored, because this terminal's code has been rotated.", row);
  return { ...after, auth_code_hash: "" };
}

/** Validates the resulting table, not each step, so that one file can move a VIN from one terminal to another. */
export function rejectDuplicateVins(
  devices: ValidatedEnrolment[],
  rows: BindingRow[],
  otherRows: Iterable<BindingRow>,
  diagnostics: EnrolmentDiagnostics,
): void {
  const enrolled = new Set(rows.map(getRowKey));
  const ownersByVin = new Map<string, Pick<ValidatedEnrolment, "device_id" | "row">>();
  for (const stored of otherRows) {
    if (!enrolled.has(getRowKey(stored))) ownersByVin.set(`${stored.source}:${stored.vin}`, stored);
  }
  rows.forEach(({ source, vin }, index) => {
    if (!vin) return;
    const owner = ownersByVin.get(`${source}:${vin}`);
    if (!owner) return void ownersByVin.set(`${source}:${vin}`, devices[index]);
    const location = owner.row
      ? `in row ${owner.row}. A VIN has one ${source} device.`
      : "already. Remove that device first, or name it as the replaced device.";
    const cause = `this VIN is bound to ${source} device ${owner.device_id} ${location}`;
    diagnostics.addError({ row: devices[index].row, field: "VIN", value: vin, cause });
  });
}
