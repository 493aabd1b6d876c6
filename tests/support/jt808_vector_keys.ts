/** Looks up the decoded value for each key of a JT/T 808 vector's `expect`. Throws for a key with no field. */
import assert from "node:assert/strict";
import { explainFrame, read } from "../../codecs/jt808/mod.ts";

// deno-lint-ignore no-explicit-any
type Json = any;

/** The candidate paths of each key that is not its field's name in snake case. The first existing path is used. */
const PATHS_BY_KEY: Record<string, string> = {
  action: "action change",
  alarm_event_id: "#alarmToConfirm",
  alarm_flags: "alarms",
  alarm_mark: "mark",
  alarm_types: "alarms",
  area_crossing: "#crossing",
  area_id: "placeId id",
  adas: "#adas",
  answer_id: "answerId id",
  batch_type: "kind",
  bottom_lat_e6: "bottomRight.latitude",
  bsd: "#blindSpot",
  call_direction: "calls",
  call_type: "kind",
  can_id_word: "can",
  card_status: "state",
  center_lat_e6: "center.latitude",
  center_lon_e6: "center.longitude",
  chroma: "hue",
  close_type: "close",
  conditions: "links",
  control_flags: "control",
  control_id: "id",
  data_hex: "data",
  data_type: "kind",
  delete: "afterwards",
  driver_name: "name",
  dsm: "#driver",
  e: "exponent",
  event_code: "event",
  event_id: "eventId id",
  expiry_bcd: "expiry",
  fatigue_level: "fatigue",
  file_name: "name",
  file_size: "sizeBytes",
  firmware_version: "firmwareVersion version",
  first_parameter: "parameters[0]",
  first_resource: "recordings[0]",
  gnss_flags: "gnss",
  headway: "headwayS",
  id_number: "nationalId",
  info_type: "infoType kind",
  io_flags: "#io",
  items: "records",
  lat_e6: "latitude",
  latitude_raw: "latitude",
  left_lon_e6: "topLeft.longitude",
  licence_number: "licence",
  location_type: "place",
  locations: "reports",
  lon_e6: "longitude",
  longitude_raw: "longitude",
  loss_rate: "packetLossPercent",
  manufacturer_id: "maker",
  media_format: "format",
  media_type: "type media",
  missing: "gaps",
  n_hex: "modulus",
  overspeed: "#overspeed",
  overspeed_s: "overspeedDurationS",
  parameter_count: "count",
  parameter_ids: "ids",
  passthrough_type: "type",
  playback_mode: "mode",
  province_id: "province",
  city_id: "city",
  query_type: "kind",
  radio_flags: "radio",
  reply_id: "messageId",
  resources: "recordings",
  right_lon_e6: "bottomRight.longitude",
  route_id: "id",
  sample_bits: "sampleSize",
  save: "destination",
  seconds: "drivingTimeS",
  segment_time: "#segmentTime",
  sign_type: "signKind",
  speed_code: "rate",
  status_flags: "status",
  storage_fault_flags: "#storageFaults",
  storage_type: "store",
  stream_type: "stream",
  subscribe: "action",
  terminal_type: "type",
  text_type: "kind",
  time_bcd: "time",
  top_lat_e6: "topLeft.latitude",
  tpms: "#tyres",
  upgrade_type: "target",
  validity_s: "durationS",
  vehicle_signal_flags: "#signals",
  vehicle_status: "state",
  video_alarm_flags: "#videoAlarms",
  video_blocked_channels: "#videoBlocked",
  video_loss_channels: "#videoLost",
};

/** Vectors list the fields under these prefixes as fields of the parent. */
const FLATTENED_PREFIXES = ["", "report.", "location.", "situation."];

/** For a location, these keys are looked up in its telemetry, which is the output that users see. */
const TELEMETRY_KEYS: Record<string, string> = {
  ...Object.fromEntries(
    "latitude longitude altitude_m speed_kmh direction_deg total_mileage_km fuel_l signal_strength satellites"
      .split(" ").map((key) => [key, key]),
  ),
  recorder_speed_kmh: "tachograph_speed_kmh",
  ad0: "analog_0",
  ad1: "analog_1",
};

const formatHexId = (id: number, digits: number) => `0x${id.toString(16).toUpperCase().padStart(digits, "0")}`;
const toCamelCase = (key: string) => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const unescapeHex = (hex: string) =>
  hex.replace(/7d0[12]|../g, (pair) => ({ "7d01": "7d", "7d02": "7e" })[pair] ?? pair);

/** Decodes `wire` and returns its values in the shape of `expected`. */
export function extractActualValues(wire: Uint8Array, expected: Json, joined = false): Json {
  const result: Json = read(wire, { joined });
  assert.ok(result.ok, result.error?.message);
  const { rows } = explainFrame(wire, { joined });
  const getByPath = (path: string): Json =>
    path.split(/[.[\]]+/).filter(Boolean).reduce((parent, key) => parent?.[key], result.parsed);
  const isWithinPath = (path: string, outer: string) => path === outer || /^[.[]/.test(path.replace(outer, ""));
  const getHexByPath = (path: string) =>
    unescapeHex(rows.filter((row) => isWithinPath(row.path, path)).map((row) => row.hex).join(""));
  const findLocationPrefix = (path: string) =>
    FLATTENED_PREFIXES.map((part) => `${path}.${part}`).find((prefix) => getByPath(prefix + "status"));
  const parseFirstIndex = (path: string) => Number(/\[(\d+)\]/.exec(path)?.[1] ?? 0);

  /** An enum name or flag set is compared by its raw code. The round-trip test verifies that the two correspond. */
  function getRawCode(path: string): number {
    const row = rows.find((row) => row.path === path);
    assert.deepEqual(row?.value, getByPath(path), `the explanation and the decoder differ at ${path}`);
    return row?.raw ?? parseInt(getHexByPath(path), 16);
  }

  function resolvePath(owner: string, key: string): string {
    for (const name of (PATHS_BY_KEY[key] ?? toCamelCase(key)).split(" ")) {
      for (const prefix of FLATTENED_PREFIXES.map((part) => `${owner}.${part}`)) {
        const index = name[0] === "#"
          ? getByPath(prefix + "items")?.findIndex((item: Json) => item.name === name.slice(1))
          : 0;
        const path = prefix + (name[0] === "#" ? `items[${index}].value` : name);
        if (getByPath(path) !== undefined) return path;
      }
    }
    throw new Error(`No field for the key ${key} in ${owner}`);
  }

  const DERIVED_GETTERS: Record<string, (owner: string) => unknown> = {
    packet_total: () => getByPath("header.packetTotal"),
    packet_number: () => getByPath("header.packetNumber"),
    fragment_length: () => getByPath("bodyHex").length / 2,
    body_length: () => getHexByPath("body").length / 2,
    media_length: () => getByPath("body.data").length / 2,
    resource_count: () => getByPath("body.recordings").length,
    utc_time_bcd: () => /^20(.*)\+00:00$/.exec(getByPath("body.time"))?.[1].replace(/\D/g, ""),
    hex: (owner) => getHexByPath(`${owner}.value`).toUpperCase(),
    alarm_mask_hex: (owner) => (getHexByPath(`${owner}.videoAlarms`) + getHexByPath(`${owner}.alarms`)).toUpperCase(),
    item_ids: (owner) => getByPath(findLocationPrefix(owner) + "items").map((item: Json) => formatHexId(item.id, 2)),
    event_time: (owner) => {
      const time = getByPath(findLocationPrefix(owner) + "time");
      assert.equal(result.reports[parseFirstIndex(owner)].deviceTimeMs, Date.parse(time));
      return time;
    },
  };

  function getKeyValue(owner: string, key: string, expectedValue: Json): Json {
    if (Object.hasOwn(DERIVED_GETTERS, key)) return DERIVED_GETTERS[key](owner);
    if (key === "last_resource") {
      return convertValue(`body.recordings[${getByPath("body.recordings").length - 1}]`, expectedValue);
    }
    // Telemetry has no position if the latitude is out of range, so the longitude is then only in `parsed`.
    const isLatitudeOutOfRange = key === "longitude" && Math.abs(getByPath(resolvePath(owner, "latitude"))) > 90;
    if (Object.hasOwn(TELEMETRY_KEYS, key) && findLocationPrefix(owner) && !isLatitudeOutOfRange) {
      return result.reports[parseFirstIndex(owner)].fields[TELEMETRY_KEYS[key]];
    }
    const path = resolvePath(owner, key);
    if (/_(e6|raw)$/.test(key)) return Math.round(getByPath(path) * 1e6);
    if (key === "headway") return Math.round(getByPath(path) * 10);
    if (/_hex$/.test(key)) return getByPath(path).toUpperCase();
    // Vectors list parameter values unscaled.
    return key === "value" && typeof expectedValue === "number" ? getRawCode(path) : convertValue(path, expectedValue);
  }

  function convertValue(path: string, expectedValue: Json): Json {
    const value = getByPath(path);
    if (Array.isArray(expectedValue)) {
      const entries = value.filter((entry: Json) => entry.name !== "unread");
      return entries.map((_: Json, i: number) => convertValue(`${path}[${i}]`, expectedValue[i]));
    }
    if (typeof expectedValue === "object") {
      return Object.fromEntries(
        Object.keys(expectedValue).map((key) => [key, getKeyValue(path, key, expectedValue[key])]),
      );
    }
    if (typeof expectedValue === "number") return typeof value === "number" ? value : getRawCode(path);
    return typeof value === "number" ? formatHexId(value, 4) : value.text ?? value;
  }

  return convertValue("body", expected);
}
