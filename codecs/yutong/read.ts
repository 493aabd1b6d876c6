import gcoordModule from "gcoord";
import { UNIDENTIFIED_DEVICE_ID } from "../../contracts/ids.ts";
import type {
  Alarm,
  DecodeDiagnostic,
  DecodeResult,
  TelemetryReport,
  TelemetryValues,
} from "../../contracts/report.ts";
import type { PayloadMapping } from "./mapping.ts";
import { isContainer, type PathScope, resolveValue, type ValuePath } from "./path.ts";
import {
  createDiagnostic,
  createFailure,
  createReportScopes,
  identifySender,
  parsePayload,
  RECORD_MAX_BYTES,
} from "./payload.ts";
import type { FlagEntry } from "./schema.ts";
import { INVALID_VALUE, readFlag } from "./values.ts";

// gcoord's types describe its CommonJS build, where the default export is nested under `default`.
const gcoord = gcoordModule as unknown as typeof gcoordModule.default;

const MESSAGE_ID = "publish";
const EDITION = "json";
const WARNINGS_MAX = 20;
const COORDINATE_SYSTEMS = { gcj02: gcoord.GCJ02, bd09: gcoord.BD09 };

type WarningCallback = (code: string, path: ValuePath | undefined, message: string) => void;

const encoder = new TextEncoder();

/** Decodes a record that `splitPayload` assigned to `deviceId`. Another device's report is skipped with a warning. */
export function readRecord(mapping: PayloadMapping, data: Uint8Array, topic: string, deviceId: string): DecodeResult {
  const commonFields = { edition: EDITION, messageId: MESSAGE_ID, device: deviceId };
  const payload = parsePayload(data, RECORD_MAX_BYTES);
  if (!payload.ok) return { ...commonFields, ...payload };
  const parsed = payload.value;
  const scopesResult = createReportScopes(mapping, parsed, topic.split("/"));
  if (!scopesResult.ok) return { ...commonFields, ...scopesResult, parsed };

  const { device, vin } = mapping.file;
  const reports: TelemetryReport[] = [];
  const warnings: DecodeDiagnostic[] = [];
  const addWarning: WarningCallback = (code, path, message) => {
    const text = path?.text ?? "";
    const isNew = !warnings.some((previous) => previous.code === code && previous.path === text);
    if (isNew && warnings.length < WARNINGS_MAX) warnings.push(createDiagnostic(code, message, text));
  };
  for (const scope of scopesResult.scopes) {
    const sender = identifySender(mapping, scope);
    if (sender.deviceId !== deviceId) {
      addWarning(
        "other_device",
        device,
        "the current mapping assigns a report to another device; a replay moves it there",
      );
    } else if (deviceId === UNIDENTIFIED_DEVICE_ID) {
      return {
        ...commonFields,
        ...createFailure("no_device", "a report has no valid device id or VIN", (device ?? vin)?.text),
        parsed,
      };
    } else if (!isContainer(scope.report)) addWarning("bad_value", mapping.file.batch, "a report is not a JSON object");
    else {
      if (!sender.vin && resolveValue(scope, vin) !== undefined) {
        addWarning("bad_vin", vin, "the value is not a valid 17-character VIN");
      }
      reports.push(readReport(mapping, scope, addWarning));
    }
  }
  return { ok: true, edition: EDITION, messageId: MESSAGE_ID, device: deviceId, parsed, reports, warnings };
}

function readReport(mapping: PayloadMapping, scope: PathScope, addWarning: WarningCallback): TelemetryReport {
  const { time, backfill } = mapping.file;
  const deviceTimeMs = mapping.parseTime(resolveValue(scope, time.path));
  if (deviceTimeMs === undefined) {
    const zone = time.format === "iso" && !time.zone ? " with an offset" : "";
    addWarning("bad_time", time.path, `expected a time in the format ${time.format}${zone}`);
  }
  const fields: TelemetryValues = {};
  for (const { key, path, expected, parseValue } of mapping.fields) {
    const input = resolveValue(scope, path);
    const value = input === undefined ? undefined : parseValue(input);
    if (value === INVALID_VALUE) addWarning("bad_value", path, `${key} must be ${expected}`);
    else if (value !== undefined) fields[key] = value;
  }
  return {
    deviceTimeMs,
    fields: normalizePosition(mapping, fields, addWarning),
    alarms: readAlarms(mapping, scope, addWarning),
    backfill: backfill !== undefined && resolveFlag(scope, backfill, addWarning) === true,
    identity: computeReportIdentity(mapping, scope),
  };
}

function resolveFlag(scope: PathScope, entry: FlagEntry, addWarning: WarningCallback): boolean | undefined {
  const input = resolveValue(scope, entry.path);
  const flag = input === undefined ? undefined : readFlag(input, entry);
  if (flag !== INVALID_VALUE) return flag;
  addWarning("bad_value", entry.path, "expected a flag, or a code that `when` or `bit` can test");
}

function readAlarms({ alarms }: PayloadMapping, scope: PathScope, addWarning: WarningCallback): Alarm[] | undefined {
  let activeAlarms: Alarm[] | undefined;
  for (const [key, entry] of alarms) {
    const flag = resolveFlag(scope, entry, addWarning);
    if (flag !== undefined) activeAlarms ??= [];
    if (flag) activeAlarms?.push(entry.level === undefined ? { key } : { key, level: entry.level });
  }
  return activeAlarms;
}

/** Returns `fields` with the position in WGS-84. An incomplete, out-of-range or (0, 0) position is removed. */
function normalizePosition(
  { file }: PayloadMapping,
  fields: TelemetryValues,
  addWarning: WarningCallback,
): TelemetryValues {
  if (fields.latitude === undefined && fields.longitude === undefined) return fields;
  const [latitude, longitude] = [Number(fields.latitude), Number(fields.longitude)];
  const isInRange = Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180;
  if (!isInRange || (latitude === 0 && longitude === 0)) {
    if (!isInRange) {
      addWarning("bad_position", file.fields.latitude.path, "latitude or longitude is missing or out of range");
    }
    const { latitude: _latitude, longitude: _longitude, ...otherFields } = fields;
    return { ...otherFields, position_valid: false };
  }
  if (file.coordinates && file.coordinates !== "wgs84") {
    const converted = gcoord.transform([longitude, latitude], COORDINATE_SYSTEMS[file.coordinates], gcoord.WGS84);
    [fields.longitude, fields.latitude] = converted.map((degrees) => Math.round(degrees * 1e6) / 1e6);
  }
  if (!file.fields.position_valid) fields.position_valid = true;
  return fields;
}

/**
 * Returns the bytes that identify a report. They do not depend on its batch or whitespace, on whether it is a resend
 * (补传), or on the mapping's units and time format.
 */
function computeReportIdentity({ volatilePaths, sharedPaths }: PayloadMapping, scope: PathScope): Uint8Array {
  const sharedValues = sharedPaths.map((path) => resolveValue(scope, path));
  return encoder.encode(JSON.stringify([volatilePaths.reduce(omitMember, scope.report), ...sharedValues]));
}

function omitMember(value: unknown, names: string[]): unknown {
  if (!isContainer(value) || !Object.hasOwn(value, names[0])) return value;
  return { ...value, [names[0]]: names.length === 1 ? undefined : omitMember(value[names[0]], names.slice(1)) };
}
