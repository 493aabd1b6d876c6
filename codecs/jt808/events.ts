/** Converts messages that contain a location to telemetry reports. */
import type { TelemetryReport } from "../../contracts/report.ts";
import { type ByteRange, timeMs } from "../runtime/mod.ts";
import { copyToPool } from "../runtime/pool.ts";
import { extractAlarms } from "./alarms.ts";
import { type Edition, feedLocationItems, type LocationBlock, type LocationReport } from "./codec.gen.ts";
import type { MessageFrame } from "./frame.ts";
import { addCompositeItemFields, joinFlagNames, type TypedTelemetryFields } from "./item_fields.ts";
import { toSignedPosition } from "./position.ts";

const NO_READING = 0xffff;

/** `bytes` is the unescaped frame from which the message was decoded, and `bodyStart` the offset of its body. */
export function extractReports(
  { message, edition }: MessageFrame,
  bytes: Uint8Array,
  bodyStart: number,
): TelemetryReport[] {
  const copyRange = ({ start, end }: ByteRange) => copyToPool(bytes, start, end);
  switch (message.name) {
    case "locationReport":
      return [buildLocationReport(message.value, edition, false, copyToPool(bytes, bodyStart, message.end))];
    case "locationAnswer":
    case "vehicleControlAnswer":
      return [buildLocationReport(message.value.report, edition, false, copyRange(message.spans[0]))];
    case "locationBatch":
    case "obdLocationBatch": {
      const backfill = message.name === "obdLocationBatch" || message.value.kind === "backfill";
      return message.value.reports.map((report, i) =>
        buildLocationReport(report, edition, backfill, copyRange(message.spans[i]))
      );
    }
    case "mediaData":
      return message.value.location ? [buildMediaReport(message.value.location, copyRange(message.spans[0]))] : [];
    case "mediaList":
      return message.value.records.map(({ location }, i) => buildMediaReport(location, copyRange(message.spans[i])));
    default:
      return [];
  }
}

function buildLocationReport(
  report: LocationReport,
  edition: Edition,
  backfill: boolean,
  identity: Uint8Array,
): TelemetryReport {
  const fields = buildPositionFields(report);
  feedLocationItems(report.items, fields);
  addCompositeItemFields(report.items, fields);
  return { deviceTimeMs: timeMs(report.time), fields, alarms: extractAlarms(report, edition), backfill, identity };
}

/**
 * Builds a backfill report for the location at which a media file was recorded. The block has no items, so `alarms` is
 * undefined: a list built from the flags alone would clear the alarms that items raised.
 */
function buildMediaReport(location: LocationBlock, identity: Uint8Array): TelemetryReport {
  const fields = buildPositionFields(location);
  return { deviceTimeMs: timeMs(location.time), fields, alarms: undefined, backfill: true, identity };
}

function buildPositionFields(block: LocationBlock): TypedTelemetryFields {
  const { flags, load } = block.status;
  const position = toSignedPosition(block, block.status);
  const fields: TypedTelemetryFields = position
    ? { latitude: position.latitude, longitude: position.longitude, position_valid: flags.includes("positioned") }
    : { position_valid: false };
  fields.altitude_m = block.altitudeM;
  if (block.speedKmh !== NO_READING / 10) fields.speed_kmh = block.speedKmh;
  if (block.directionDeg !== NO_READING) fields.direction_deg = block.directionDeg;
  fields.acc_on = flags.includes("accOn");
  fields.status_flags = joinFlagNames(flags);
  fields.load_state = String(load);
  return fields;
}
