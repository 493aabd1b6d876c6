/** The API response types that the page uses. The console's zod schemas are type-checked against them. */
import type { StepAnomaly } from "../../../contracts/odometer_spans.ts";
import type { DecodeDiagnostic } from "../../../contracts/report.ts";
import type { Source } from "../../../contracts/sources.ts";

export type { Source };

export interface ListPage<Item> {
  items: Item[];
  next_cursor: string | null;
}

export interface ConsoleConfig {
  version: string;
  time_zone: string;
  admin_enabled: boolean;
  services: string[];
  protocols: { name: string; title: string; profiles: string[] }[];
  tiles: { url: string; subdomains: string; gcj02: boolean; attribution?: string } | null;
}

export interface DeviceBinding {
  vehicle: string;
  source: Source;
  device_id: string;
  vin: string | null;
  plate: string | null;
  fleet: string | null;
  profile: string | null;
  clock_correction_ms: number;
}

export interface DeviceClockState {
  source: Source;
  device_id: string;
  clock_skew: { skew_ms: number; correction_ms: number } | null;
}

export interface LatestVehicleState {
  vehicle: string;
  online: boolean;
  last_seen: string;
  fields: Record<string, number | boolean | string | (number | null)[]>;
  field_origins: Record<string, { source: Source; event_time: string }>;
  safety: { alarms: { key: string; source: Source }[] };
  devices: DeviceClockState[];
}

export interface LocationPoint {
  source: Source;
  event_time: string;
  ingest_time: string;
  raw_id: string;
  backfill: boolean;
  time_trusted: boolean;
  latitude: number;
  longitude: number;
  position_valid?: boolean;
  speed_kmh?: number;
  total_mileage_km?: number;
  soc_percent?: number;
  hydrogen_remaining_percent?: number;
  hydrogen_max_pressure_mpa?: number;
}

export interface MileageStep {
  reason: StepAnomaly;
  from_time: string;
  from_km: number;
  to_time: string;
  to_km: number;
  outlier_time?: string;
  outlier_km?: number;
}

export interface MileageDay {
  vehicle: string;
  date: string;
  source: Source | null;
  daily_mileage_km: number | null;
  estimated_km: number | null;
  min_total_mileage_km: number | null;
  max_total_mileage_km: number | null;
  quality: "ok" | "suspect" | "settled";
  suspect_reason: string | null;
  anomalies: MileageStep[];
  gap: Omit<MileageStep, "reason"> & { km: number | null; anomaly: StepAnomaly | null; silent_days: number } | null;
  exclusions: { time: string; reason: string }[];
  settlement_reason: string | null;
}

export interface AlarmEpisode {
  vehicle: string;
  source: Source;
  key: string;
  level: number | null;
  details: Record<string, string>;
  start_time: string;
  end_time: string | null;
  start_clipped?: true;
  end_clipped?: true;
  raw_id: string;
}

export interface MediaFile {
  raw_id: string;
  ingest_time: string;
  channel: number;
  content_type: string;
  size_bytes: number;
  url: string;
}

export interface RawFrame {
  raw_id: string;
  raw_uri: string;
  vehicle: string;
  source: Source;
  ingest_time: string;
  message_id: string | null;
  direction: "uplink" | "downlink";
  peer: string;
  caller: string | null;
  redacted: boolean;
  error: string | null;
  hex: string;
  payloadJson: { parsed?: { name?: string } | null; profile?: string; joined?: boolean; error?: DecodeDiagnostic };
}

export interface DeviceSession {
  vehicle: string;
  source: Source;
  device_id: string;
  node: string;
  peer: string;
  transport: string;
  edition: string;
  profile: string;
  connected_time: string;
  last_seen: string;
}

export interface FieldRow {
  offset: number;
  length: number;
  path: string;
  original?: string;
  value?: unknown;
  raw?: number;
  unit?: string;
  secret?: boolean;
}

export interface InspectedFrame {
  hex: string;
  joined: boolean;
  message_id?: string;
  edition?: string;
  device?: string;
  parsed?: unknown;
  rows: FieldRow[];
  rows_left_out: number;
  error?: DecodeDiagnostic;
  warnings: DecodeDiagnostic[];
}

export interface ServiceStatus {
  name: string;
  address: string;
  state: "ready" | "not_ready" | "unreachable";
  faults: string[];
  totals: Record<string, number>;
  reply_latency: [boundS: number | null, count: number][];
}

export interface DeadLetterItem {
  id: string;
  time: string;
  consumer: string;
  reason: string;
  detail: string;
  topic: string;
  key: string;
  replayed: boolean;
}
