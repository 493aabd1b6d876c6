// The member names are a stored format.
import type { Source } from "../../contracts/mod.ts";
import type { RetainedReport } from "./reports.ts";
import type { ReportReception } from "./resends.ts";
import type { SkewSample } from "./skew.ts";

/** A device's frame or session change, with its receive time. */
export interface DeviceActivity {
  ingestTimeMs: number;
  deviceId: string;
  node?: string;
  /** Set if the activity was observed only on the raw topic. */
  raw?: true;
}

export interface SourceState {
  reports: RetainedReport[];
  skews: SkewSample[];
  /** The most recent reports whose event time was ahead of their receive time. */
  ahead?: readonly ReportReception[];
  seen?: DeviceActivity;
  opened?: DeviceActivity;
  /** The last session close on each node. An old link often times out after its device connects to another node. */
  closed?: DeviceActivity[];
}

/**
 * Keyed by source, so that one terminal's "no alarms" does not clear another's alarms. Empty for an unknown vehicle.
 */
export type VehicleState = Partial<Record<Source, SourceState>>;
