import {
  type Alarm,
  type Envelope,
  type RawFrame,
  type TelemetrySnapshot,
  type TelemetryValue,
} from "../../contracts/mod.ts";
import {
  type EnvelopeSink,
  type RowLimits,
  validateRawId,
  validateRowTime,
  validateVehicleKey,
} from "../shared/consumer/mod.ts";
import { readMedia } from "./derive/media.ts";
import type { HistoryContext } from "./settings.ts";
import { computeHash52 } from "./store/hash.ts";
import { HISTORY_MAX_TIME_MS, type HistoryChange, type HistoryStore } from "./store/store.ts";
import type { HistoryRows } from "./store/tables.ts";

/** Both backends store vehicle keys through `toVehicleTag`, which escapes them. */
const ROW_LIMITS: RowLimits = { endTimeMs: HISTORY_MAX_TIME_MS, escapesVehicleKey: true };

/** Returns a sink that converts envelopes to rows and retractions and writes them to `store`. */
export function createHistorySink(
  { settings }: HistoryContext,
  store: HistoryStore,
): Required<Pick<EnvelopeSink, "skip" | "store">> {
  const withFields = settings.TDENGINE_TELEMETRY_FIELDS_ENABLED;

  // A generator, so that each row can be garbage-collected as soon as it is encoded.
  function* toChanges(envelopes: Envelope[]): Generator<HistoryChange> {
    for (const envelope of envelopes) {
      const { body } = envelope;
      validateVehicleKey(envelope.vehicle, ROW_LIMITS);
      if (body.kind === "raw") {
        const row = toRawFrameRow(envelope, body);
        yield { table: "raw_frames", row };
        const media = readMedia(row);
        if (media) yield { table: "media", row: { ...row, info: JSON.stringify(media.info) } };
      } else if (body.kind === "telemetry") {
        const row = toLocationRow(envelope, body);
        yield { table: "locations", row };
        if (withFields) yield { table: "telemetry_fields", row: { ...row, fields: body.fields } };
      } else if (body.kind === "retraction") {
        const { vehicle, source, deviceId, rawId } = envelope;
        yield { table: undefined, retraction: { ...body, vehicle, source, deviceId, raw: rawId !== "" } };
      }
    }
  }

  return {
    skip({ body: { kind }, eventTimeMs, ingestTimeMs }) {
      if (kind === "session") return "session_change";
      if (kind !== "retraction" && store.isExpired(kind === "raw" ? ingestTimeMs : eventTimeMs)) return "expired";
    },
    store: (envelopes, control) => store.write(toChanges(envelopes), () => control.heartbeat()),
  };
}

function toRawFrameRow(envelope: Envelope, frame: RawFrame): HistoryRows["raw_frames"] {
  const rawKey = validateRawId(envelope.rawId);
  return {
    vehicle: envelope.vehicle,
    timeMs: validateRowTime("raw_id time", rawKey.ingestTimeMs, ROW_LIMITS),
    key: rawKey.counter,
    source: envelope.source,
    device_id: envelope.deviceId,
    ingest_time_ms: rawKey.ingestTimeMs,
    raw_id: envelope.rawId,
    raw_uri: envelope.rawUri,
    trace_id: envelope.traceId,
    message_id: frame.messageId,
    peer: frame.peer,
    caller: frame.caller,
    error_code: frame.errorCode,
    downlink: frame.downlink,
    redacted: frame.redacted,
    wire: frame.data,
    payload_json: frame.payloadJson,
  };
}

const toFiniteNumber = (value: TelemetryValue | undefined) =>
  typeof value === "number" && Number.isFinite(value) ? value : null;

function toLocationRow(envelope: Envelope, { fields, alarms }: TelemetrySnapshot): HistoryRows["locations"] {
  const latitude = toFiniteNumber(fields.latitude);
  const longitude = toFiniteNumber(fields.longitude);
  const located = latitude !== null && longitude !== null && (latitude !== 0 || longitude !== 0);
  const { claimedTimeMs } = envelope;
  return {
    vehicle: envelope.vehicle,
    timeMs: validateRowTime("event_time", envelope.eventTimeMs, ROW_LIMITS),
    // The hash includes the vehicle, so time and key identify one row across the fleet.
    key: computeHash52(envelope.vehicle, envelope.eventId),
    source: envelope.source,
    device_id: envelope.deviceId,
    ingest_time_ms: validateRowTime("ingest_time", envelope.ingestTimeMs, ROW_LIMITS),
    raw_id: envelope.rawId,
    event_id: envelope.eventId,
    raw_uri: envelope.rawUri,
    time_trusted: envelope.timeTrusted,
    claimed_time_ms: claimedTimeMs !== undefined && Number.isSafeInteger(claimedTimeMs) ? claimedTimeMs : null,
    backfill: envelope.backfill,
    latitude: located ? latitude : null,
    longitude: located ? longitude : null,
    position_valid: typeof fields.position_valid === "boolean" ? fields.position_valid : null,
    altitude_m: toFiniteNumber(fields.altitude_m),
    speed_kmh: toFiniteNumber(fields.speed_kmh),
    direction_deg: toFiniteNumber(fields.direction_deg),
    total_mileage_km: toFiniteNumber(fields.total_mileage_km),
    soc_percent: toFiniteNumber(fields.soc_percent),
    hydrogen_remaining_percent: toFiniteNumber(fields.hydrogen_remaining_percent),
    hydrogen_consumption_kg_per_100km: toFiniteNumber(fields.hydrogen_consumption_kg_per_100km),
    hydrogen_max_pressure_mpa: toFiniteNumber(fields.hydrogen_max_pressure_mpa),
    hydrogen_max_temperature_c: toFiniteNumber(fields.hydrogen_max_temperature_c),
    hydrogen_max_concentration_mg_per_kg: toFiniteNumber(fields.hydrogen_max_concentration_mg_per_kg),
    hydrogen_max_concentration_ppm: toFiniteNumber(fields.hydrogen_max_concentration_ppm),
    alarms: alarms?.length ? JSON.stringify(alarms) : null,
    alarm_state: alarms ? computeAlarmState(alarms) : null,
  };
}

function computeAlarmState(alarms: Alarm[]): number {
  if (alarms.length === 0) return 0;
  return 1 + computeHash52(alarms.map(({ key, level }) => `${key} ${level}`).sort().join()) % (2 ** 31 - 1);
}
