// Applies the parts of an enrolment that describe the vehicle and not its device: attributes and fleet.
import {
  findPeriodAt,
  getFleetAt,
  overlapsPeriod,
  setFleet,
  subtractPeriod,
  UNBOUNDED_FROM_MS,
  UNBOUNDED_TO_MS,
  type VehicleRecord,
  type VehicleRow,
} from "../store/mod.ts";
import type { EnrolmentDiagnostics } from "./diagnostics.ts";

export type VehicleAttributes = Partial<Pick<VehicleRow, "plate" | "plate_colour" | "model" | "tank_volume_l">>;

/** What one input row says about a vehicle. An omitted member keeps the stored value. */
export interface VehicleChange {
  row?: number;
  attributes: VehicleAttributes;
  /** "" means no fleet. */
  fleet?: string;
  fleetFromMs?: number;
  fleetToMs?: number;
}

type FleetChange = VehicleChange & { fleet: string };

/** Returns the start of an assignment to `fleet` for which the input has no start time. */
function getDefaultStartMs(record: VehicleRecord, { fleet, fleetToMs = Infinity }: FleetChange, nowMs: number): number {
  if (record.assignments.length === 0) return UNBOUNDED_FROM_MS;
  const existing = findPeriodAt(record.assignments, Math.min(nowMs, fleetToMs - 1));
  return existing?.fleet === fleet ? existing.fromMs : nowMs;
}

/** Changes the fleet from `nowMs` until the next scheduled assignment. A first assignment covers all earlier time. */
export function changeCurrentFleet(record: VehicleRecord, fleet: string, nowMs: number): void {
  if (getFleetAt(record, nowMs) === fleet) return;
  setFleet(record, fleet, {
    fromMs: record.assignments.length === 0 ? UNBOUNDED_FROM_MS : nowMs,
    toMs: record.assignments.find(({ fromMs }) => fromMs > nowMs)?.fromMs ?? UNBOUNDED_TO_MS,
  });
}

function applyFleetChange(record: VehicleRecord, change: FleetChange, nowMs: number): void {
  const { fleet, fleetFromMs, fleetToMs } = change;
  if (fleetFromMs === undefined && fleetToMs === undefined) return changeCurrentFleet(record, fleet, nowMs);
  const fromMs = fleetFromMs ?? getDefaultStartMs(record, change, nowMs);
  if (fleetToMs === undefined) {
    // A blank end keeps the stored end, so that importing an old file again does not erase later assignments.
    if (!fleet || getFleetAt(record, fromMs) !== fleet) setFleet(record, fleet, { fromMs, toMs: UNBOUNDED_TO_MS });
    return;
  }
  if (fromMs >= fleetToMs) return;
  const continuing = findPeriodAt(record.assignments, fleetToMs);
  if (continuing?.fleet === fleet && continuing.fromMs < fleetToMs) {
    setFleet(record, "", { fromMs: fleetToMs, toMs: continuing.toMs });
  }
  setFleet(record, fleet, { fromMs, toMs: fleetToMs });
}

/** True if the assignments of `record` are what `change` states. */
function matchesFleetChange(record: VehicleRecord, change: FleetChange, nowMs: number): boolean {
  const { fleet, fleetFromMs, fleetToMs } = change;
  if (fleetToMs === undefined) return getFleetAt(record, fleetFromMs ?? nowMs) === fleet;
  const period = { fromMs: fleetFromMs ?? fleetToMs - 1, toMs: fleetToMs };
  return getFleetAt(record, period.fromMs) === fleet &&
    record.assignments.every((assignment) => assignment.fleet === fleet || !overlapsPeriod(assignment, period));
}

/** True if a time before `nowMs` that belonged to a fleet in `before` no longer belongs to that fleet. */
function isPastReassigned(before: VehicleRecord, after: VehicleRecord, nowMs: number): boolean {
  return before.assignments.flatMap((assignment) => subtractPeriod(assignment, { fromMs: nowMs, toMs: Infinity }))
    .some(({ fleet, fromMs, toMs }) =>
      !after.assignments.some((other) => other.fleet === fleet && other.fromMs <= fromMs && toMs <= other.toMs)
    );
}

const ATTRIBUTE_LABELS = { plate: "plate", plate_colour: "plate colour", model: "model", tank_volume_l: "tank volume" };

/** Applies all `changes` of one vehicle to `record`, and reports those that contradict each other. */
export function applyVehicleChanges(
  record: VehicleRecord,
  changes: VehicleChange[],
  nowMs: number,
  diagnostics: EnrolmentDiagnostics,
): void {
  const before = { ...record };
  const addError = (row: number | undefined, cause: string) =>
    diagnostics.addError({ row, field: "vehicle", value: record.row.vehicle, cause });

  const firstChanges = new Map<string, VehicleChange>();
  for (const change of changes) {
    for (const name of Object.keys(change.attributes) as (keyof VehicleAttributes)[]) {
      const first = firstChanges.getOrInsert(name, change);
      if (first.attributes[name] === change.attributes[name]) continue;
      const location = first.row ? `row ${first.row}` : "an earlier entry";
      addError(change.row, `${location} has the same vehicle with another ${ATTRIBUTE_LABELS[name]}.`);
    }
    record.row = { ...record.row, ...change.attributes };
  }

  const getSortKey = ({ fleetFromMs, fleetToMs }: VehicleChange) => fleetFromMs ?? (fleetToMs ? -1 : nowMs);
  // Reversed before the stable sort, so that the first of two contradicting rows is applied last.
  const fleetChanges = changes.filter((change): change is FleetChange => change.fleet !== undefined).reverse()
    .sort((a, b) => getSortKey(a) - getSortKey(b));
  for (const change of fleetChanges) applyFleetChange(record, change, nowMs);
  for (const change of fleetChanges) {
    if (matchesFleetChange(record, change, nowMs)) continue;
    const other = fleetChanges.findLast(({ fleet }) => fleet !== change.fleet);
    addError(
      change.row,
      other
        ? `${other.row ? `row ${other.row}` : "another entry"} has the same vehicle with another fleet at that time.`
        : "the assignment ends in the past and has no start. Specify its start.",
    );
  }
  if (isPastReassigned(before, record, nowMs)) {
    diagnostics.addWarning(
      "past time is taken from the fleet that held it. Correct any statement that was issued for that time.",
      fleetChanges[0]?.row,
    );
  }
}
