// The Parquet columns and the conversion of an envelope to a row.
import { hash } from "node:crypto";
import {
  type Envelope,
  getTelemetryKeyInfo,
  getTelemetryType,
  telemetryKeys,
  type TelemetrySnapshot,
} from "../../contracts/mod.ts";

const SQL_TYPES = { number: "DOUBLE", flag: "BOOLEAN", text: "VARCHAR", list: "DOUBLE[]" };
export const TIME_COLUMNS = ["event_time", "ingest_time", "claimed_time"];

/** `source` and `day` are not columns: they are encoded in the directory names. */
export const EVENT_COLUMNS: Record<string, string> = {
  event_id: "VARCHAR",
  kind: "VARCHAR",
  vehicle: "VARCHAR",
  vin: "VARCHAR",
  device_id: "VARCHAR",
  ...Object.fromEntries(TIME_COLUMNS.map((name) => [name, "TIMESTAMPTZ"])),
  time_trusted: "BOOLEAN",
  backfill: "BOOLEAN",
  raw_id: "VARCHAR",
  raw_uri: "VARCHAR",
  trace_id: "VARCHAR",
  session_change: "VARCHAR",
  session_reason: "VARCHAR",
  session_node: "VARCHAR",
  alarms: 'STRUCT("key" VARCHAR, level UINTEGER, details MAP(VARCHAR, VARCHAR))[]',
  ...Object.fromEntries(Object.entries(telemetryKeys).map(([key, { type }]) => [key, SQL_TYPES[type]])),
  other_fields: "VARCHAR",
};

/** Identifies a row within its source. */
export interface EventRowId {
  timeMs: number;
  key: string;
}

export interface EventRow extends EventRowId {
  envelope: Envelope;
  /** Content hash without the reception metadata, so a retransmission has the same digest. */
  digest: number;
  /** The row's columns as JSON, with times in Unix milliseconds. */
  json: string;
}

// A session change's event_id depends on the vehicle key, which a rebind changes. The raw id's counter is stable.
const getRowKey = ({ body, eventId, deviceId, rawId }: Envelope) =>
  body.kind === "session" ? `${deviceId}.${rawId.split(".").at(-1)}` : eventId;
export const ROW_KEY_SQL = "if(kind = 'session', device_id || '.' || split_part(raw_id, '.', -1), event_id)";

/** Replaces lone surrogates, which JSON.stringify writes as escapes and DuckDB rejects. */
function toJson(value: object): string {
  const json = JSON.stringify(value);
  return json.includes("\\ud")
    ? json.replace(/\\(?:\\|(ud...))/g, (escape, surrogate) => surrogate ? "\ufffd" : escape)
    : json;
}

/** Serializes the telemetry fields. A key that is unknown or has an unexpected type goes in `other_fields`. */
function serializeFields({ fields }: TelemetrySnapshot): string {
  const hasTypedColumn = (key: string) => getTelemetryKeyInfo(key)?.type === getTelemetryType(fields[key]);
  if (Object.keys(fields).every(hasTypedColumn)) return toJson(fields);
  const selectFields = (isTyped: boolean) =>
    Object.fromEntries(Object.entries(fields).filter(([key]) => hasTypedColumn(key) === isTyped));
  return toJson({ ...selectFields(true), other_fields: toJson(selectFields(false)) });
}

const DATE_MAX_MS = Date.UTC(9999, 0);
const mergeJsonObjects = (a: string, b: string) => b === "{}" ? a : `${a.slice(0, -1)},${b.slice(1)}`;

export function toEventRow(envelope: Envelope): EventRow {
  const { body, claimedTimeMs } = envelope;
  const session = body.kind === "session" ? body : undefined;
  const report = body.kind === "telemetry" ? body : undefined;
  const metadata = toJson({
    event_id: envelope.eventId,
    kind: body.kind,
    vehicle: envelope.vehicle,
    vin: envelope.vin || undefined,
    device_id: envelope.deviceId,
    event_time: envelope.eventTimeMs,
    claimed_time: Math.abs(claimedTimeMs ?? Infinity) < DATE_MAX_MS ? claimedTimeMs : undefined,
    time_trusted: envelope.timeTrusted,
    session_change: session?.change,
    session_reason: session?.reason || undefined,
    session_node: session?.node,
    alarms: report?.alarms,
  });
  const content = report ? mergeJsonObjects(metadata, serializeFields(report)) : metadata;
  const reception = toJson({
    ingest_time: envelope.ingestTimeMs,
    backfill: envelope.backfill,
    raw_id: envelope.rawId,
    raw_uri: envelope.rawUri || undefined,
    trace_id: envelope.traceId,
  });
  return {
    envelope,
    timeMs: envelope.eventTimeMs,
    key: getRowKey(envelope).toWellFormed(),
    digest: parseInt(hash("sha256", content, "hex").slice(0, 11), 16),
    json: mergeJsonObjects(content, reception),
  };
}
