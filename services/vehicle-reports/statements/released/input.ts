// The statement input of release 0.1.0. It is stored as JSON: its property names are a stored format.
import type { OdometerReading } from "../../../shared/domain/mod.ts";
import type { FleetVehicle } from "../../sources.ts";
import type { StatementTerms } from "../terms.ts";
import type { Settlement } from "../request.ts";

export interface OdometerDay {
  date: string;
  /** Null on a suspect day. */
  km: number | null;
  suspectReason: string | null;
  first: OdometerReading;
  last: OdometerReading;
}

export interface VehicleMonth extends FleetVehicle {
  /** The most recent day with readings before the month, with no age limit. */
  before?: OdometerDay;
  /** The month's days with readings, in order. */
  days: OdometerDay[];
}

export type ReleasedSettlement = Settlement & { km: string | number };

export interface ReleasedStatementInput extends StatementTerms {
  settlements: ReleasedSettlement[];
  vehicles: VehicleMonth[];
  inputRevision: string;
}
