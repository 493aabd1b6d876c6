import { isIdentifiedByVin, type Source, SOURCES } from "../../../../contracts/sources.ts";
import { type Binding, isShallowEqual } from "../store/mod.ts";
import type { IdentityChanges } from "./changes.ts";

/** In-memory index of the bindings that admit devices of one source. */
export interface BindingIndex {
  get(deviceId: string): Binding | undefined;
  countBindings(): number;
  /** Returns the rows that the index was built from. */
  listRows(): Binding[];
  /** Returns true if any result of `get` changed. An unchanged binding keeps its object identity. */
  applyChanges(changes: Pick<IdentityChanges, "isSnapshot" | "removed" | "bindings">): boolean;
}

type BindingsBySource = Record<Source, Map<string, Binding>>;

/** One row before and after a change. A side is undefined if the row did not exist. */
type BindingEdit = [before: Binding | undefined, after: Binding | undefined];

const createEmptyTables = () => Object.fromEntries(SOURCES.map((source) => [source, new Map()])) as BindingsBySource;

/** Returns the text that `row` admits in a frame's VIN field. A device id such as "A-1" is admitted but is no VIN. */
const getVinField = (row: Binding) => isIdentifiedByVin(row.source) ? row.deviceId : row.vin;

/** Sets `key`, or deletes it if `binding` is undefined. Returns true if `map` changed. */
function setBinding(map: Map<string, Binding>, key: string, binding: Binding | undefined): boolean {
  if (!binding) return map.delete(key);
  const previous = map.get(key);
  if (previous && isShallowEqual(previous, binding)) return false;
  map.set(key, binding);
  return true;
}

function editTables(
  tables: BindingsBySource,
  { isSnapshot, removed, bindings }: Parameters<BindingIndex["applyChanges"]>[0],
): BindingEdit[] {
  const edits: BindingEdit[] = [];
  function editBinding(source: Source, deviceId: string, after?: Binding): void {
    const before = tables[source].get(deviceId);
    if (setBinding(tables[source], deviceId, after)) edits.push([before, after]);
  }
  for (const source of isSnapshot ? SOURCES.filter((candidate) => tables[candidate].size > 0) : []) {
    const presentDeviceIds = new Set<string>();
    for (const row of bindings) if (row.source === source) presentDeviceIds.add(row.deviceId);
    for (const deviceId of tables[source].keys()) if (!presentDeviceIds.has(deviceId)) editBinding(source, deviceId);
  }
  for (const { source, deviceId } of removed) editBinding(source, deviceId);
  for (const binding of bindings) editBinding(binding.source, binding.deviceId, binding);
  return edits;
}

/**
 * Builds the binding that admits `vin` on `source`. The plate and fleet describe the vehicle, so a row of any source
 * may supply them, and the row of `source` takes precedence. The other fields describe one terminal.
 */
function mergeBindingsForVin(byVin: BindingsBySource, source: Source, vin: string): Binding | undefined {
  const sourceRow = byVin[source].get(vin);
  let hasOtherRow = false;
  let plate = sourceRow?.plate ?? "";
  let fleet = sourceRow?.fleet ?? "";
  for (const otherSource of SOURCES) {
    const row = otherSource === source ? undefined : byVin[otherSource].get(vin);
    if (!row) continue;
    hasOtherRow = true;
    plate ||= row.plate;
    fleet ||= row.fleet;
  }
  if (!hasOtherRow) return sourceRow;
  return {
    source,
    deviceId: vin,
    vin,
    plate,
    fleet,
    terminalId: sourceRow?.terminalId ?? "",
    profile: sourceRow?.profile ?? "",
    terminalPin: "",
    pinEpoch: 0,
    authCodeHash: "",
    authRotation: 0,
    clockCorrectionMs: sourceRow?.clockCorrectionMs ?? 0,
    adoptUntilMs: 0,
  };
}

export function createBindingIndex(source: Source): BindingIndex {
  const tables = createEmptyTables();
  const byVin = createEmptyTables();
  const admitted = isIdentifiedByVin(source) ? new Map<string, Binding>() : tables[source];

  function updateAdmittedVins(edits: BindingEdit[]): boolean {
    // Delete all previous VINs first, because two terminals may have swapped VINs.
    for (const [before] of edits) if (before) byVin[before.source].delete(getVinField(before));
    for (const [, after] of edits) {
      if (!after || tables[after.source].get(after.deviceId) !== after) continue;
      if (getVinField(after)) byVin[after.source].set(getVinField(after), after);
    }
    let changed = false;
    for (const edit of edits) {
      for (const row of edit) {
        const vin = row && getVinField(row);
        if (vin && setBinding(admitted, vin, mergeBindingsForVin(byVin, source, vin))) changed = true;
      }
    }
    return changed;
  }

  return {
    get: (deviceId) => admitted.get(deviceId),
    countBindings: () => admitted.size,
    listRows: () => ([] as Binding[]).concat(...SOURCES.map((candidate) => [...tables[candidate].values()])),
    applyChanges(changes) {
      const edits = editTables(tables, changes);
      return isIdentifiedByVin(source) ? updateAdmittedVins(edits) : edits.length > 0;
    },
  };
}
