// The input of a statement job. It is stored as JSON: its property names, including nested ones, are a stored format.
import type { JobFinding } from "../../../contracts/report_job.ts";
import type { StatementLine } from "../../../contracts/statement.ts";
import type { Period } from "../../shared/identity/store/mod.ts";
import type { FleetVehicle } from "../sources.ts";
import type { ReleasedStatementInput } from "./released/input.ts";
import type { StatementTerms } from "./terms.ts";

export type DistanceLine = Omit<StatementLine, "vehicle" | "plate" | "rate" | "amount">;

/** What a statement enters in the ledger for one vehicle. */
export interface LedgerEntry {
  vehicle: string;
  /** The result of `encodeClaims`. */
  claims: string;
  /** The time after the last billed reading, if it is longer than a day. */
  silence?: Period;
  /** True if a settlement exceeds the measured distance, and may therefore include `silence`. */
  hasExcessSettlement?: boolean;
  /** The other statements whose claims were already deducted. */
  deductedNumbers?: string[];
}

export interface VehicleDistance extends FleetVehicle, LedgerEntry {
  lines: DistanceLine[];
  /** The parts of the month during which the vehicle was in the fleet. */
  periods: Period[];
}

export interface FleetDistance {
  distances: VehicleDistance[];
  findings: JobFinding[];
  /** An error that no settlement can resolve. */
  failure?: { reason: string; detail: string };
  /** SHA-256 of the odometer spans that `distances` were computed from. */
  inputRevision: string;
}

/** Everything that determines a statement except its number, so that no clock or setting is read after acceptance. */
export type StatementInput = (StatementTerms & FleetDistance) | ReleasedStatementInput;
