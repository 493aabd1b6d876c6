// Changes that name a vehicle and not a device: its attributes, its fleet over time, and its past installations.
import { quoteText, UserError, type ZonedCalendar } from "../../util/mod.ts";
import {
  type Assignment,
  type DeviceKey,
  type IdentityDatabase,
  type Installation,
  overlapsPeriod,
  runWriteTransaction,
  setFleet,
  UNBOUNDED_TO_MS,
  type VehicleRecord,
} from "../store/mod.ts";
import { createEnrolmentDiagnostics } from "./diagnostics.ts";
import { createFieldReader, type Enrolment, readVehicleChange } from "./enrolment_fields.ts";
import { applyVehicleChanges } from "./vehicle_changes.ts";
import { loadVehicleWorkspace, type VehicleWorkspace } from "./vehicle_workspace.ts";

export interface AssignmentInput {
  /** A vehicle key. */
  vehicle: string;
  /** "" means no fleet. */
  fleet: string;
  fromMs: number;
  /** If omitted, the assignment has no end, and replaces all later ones. */
  toMs?: number;
}

export interface VehicleAdmin {
  /**
   * Overwrites the fleet of each vehicle during its period, in input order and in one transaction. Returns the parts of
   * other fleets' assignments that were overwritten.
   */
  assign(assignments: AssignmentInput[]): Promise<Assignment[]>;
  /** Sets the vehicle fields of `input`. Creates the vehicle, with no binding, if `vin` is given and unknown. */
  saveVehicle(
    key: { vehicle: string; vin?: string },
    input: Enrolment,
  ): Promise<{ outcome: "added" | "updated" | "unchanged"; warnings: string[] }>;
  /** Records an installation that has ended. The bindings do not change. */
  addPastInstallation(installation: Installation): Promise<void>;
}

function getStoredRecord(workspace: VehicleWorkspace, vehicle: string): VehicleRecord {
  if (workspace.stored.records.has(vehicle)) return workspace.getRecord(vehicle, null);
  throw new UserError(`No vehicle has the key ${quoteText(vehicle)}.`);
}

export function createVehicleAdmin(database: IdentityDatabase, calendar: ZonedCalendar): VehicleAdmin {
  const editVehicles = <Result>(
    vehicles: string[],
    devices: DeviceKey[],
    edit: (workspace: VehicleWorkspace, nowMs: number) => Result,
  ) =>
    runWriteTransaction(database, async (writer) => {
      const nowMs = Date.now();
      const workspace = await loadVehicleWorkspace(writer.db, vehicles, devices);
      const result = edit(workspace, nowMs);
      await workspace.save(writer, nowMs);
      return result;
    });

  return {
    assign: (assignments) =>
      editVehicles(
        assignments.map(({ vehicle }) => vehicle),
        [],
        (workspace) =>
          assignments.flatMap(({ vehicle, fleet, fromMs, toMs = UNBOUNDED_TO_MS }) => {
            if (fromMs >= toMs) throw new UserError("The end of an assignment must be after its start.");
            const record = getStoredRecord(workspace, vehicle);
            const overwritten = record.assignments.filter((other) =>
              other.fleet !== fleet && overlapsPeriod(other, { fromMs, toMs })
            );
            setFleet(record, fleet, { fromMs, toMs });
            return overwritten.map((other) => ({
              ...other,
              fromMs: Math.max(other.fromMs, fromMs),
              toMs: Math.min(other.toMs, toMs),
            }));
          }),
      ),

    saveVehicle: ({ vehicle, vin }, input) =>
      editVehicles([vehicle], [], (workspace, nowMs) => {
        const diagnostics = createEnrolmentDiagnostics();
        const change = readVehicleChange(input, createFieldReader(input, diagnostics).readField, calendar);
        diagnostics.throwIfInvalid();
        const record = vin ? workspace.getRecord(vehicle, vin) : getStoredRecord(workspace, vehicle);
        applyVehicleChanges(record, [change], nowMs, diagnostics);
        diagnostics.throwIfInvalid();
        workspace.updateBindingCopies(nowMs);
        const isChanged = workspace.isRecordChanged(vehicle) ||
          workspace.bindings.values().some(workspace.isBindingChanged);
        const outcome = !workspace.stored.records.has(vehicle) ? "added" : isChanged ? "updated" : "unchanged";
        return { outcome, warnings: diagnostics.formatWarnings() };
      }),

    addPastInstallation: (installation) =>
      editVehicles([installation.vehicle], [installation], (workspace, nowMs) => {
        const { vehicle, fromMs, toMs } = installation;
        if (fromMs >= toMs || toMs > nowMs) {
          throw new UserError("The end of an installation must be after its start, and must not be in the future.");
        }
        workspace.moveDevice(installation, getStoredRecord(workspace, vehicle), installation);
      }),
  };
}
