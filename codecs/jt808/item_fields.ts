/** Sets the telemetry of location items that a spec's `telemetry` option cannot express. The first duplicate wins. */
import type { TelemetryValues } from "../../contracts/report.ts";
import type { TelemetryKeyByType } from "../../contracts/telemetry.ts";
import { getAdasAlarmKey, getBlindSpotAlarmKey, getDriverAlarmKey, toOneBasedNumbers } from "./alarms.ts";
import type { LocationItemsEntry, Tyre } from "./codec.gen.ts";

export type TypedTelemetryFields =
  & TelemetryValues
  & { [Key in TelemetryKeyByType<"number">]?: number }
  & { [Key in TelemetryKeyByType<"flag">]?: boolean }
  & { [Key in TelemetryKeyByType<"text">]?: string }
  & { [Key in TelemetryKeyByType<"list">]?: (number | null)[] };

interface FlagTrieNode {
  text: string;
  children: Map<string | number, FlagTrieNode>;
}

const FLAG_TRIE_MAX_NODES = 4096;
const flagTrieRoot: FlagTrieNode = { text: "none", children: new Map() };
let flagTrieNodeCount = 0;

/**
 * Joins a word's flags into one text value. One key per bit would triple the size of a report, and would report a door
 * as closed when the terminal has no sensor on it.
 */
export function joinFlagNames(flags: readonly (string | number)[]): string {
  // A fleet repeats a few flag sets, and a trie lookup is much faster than a join. A full trie keeps its entries.
  let node = flagTrieRoot;
  for (const flag of flags) {
    let child = node.children.get(flag);
    if (child === undefined) {
      if (flagTrieNodeCount >= FLAG_TRIE_MAX_NODES) return flags.join(" ");
      child = { text: node === flagTrieRoot ? String(flag) : [node.text, flag].join(" "), children: new Map() };
      node.children.set(flag, child);
      flagTrieNodeCount++;
    }
    node = child;
  }
  return node.text;
}

export function addCompositeItemFields(items: readonly LocationItemsEntry[], fields: TypedTelemetryFields): void {
  for (const item of items) {
    switch (item.name) {
      case "alarmToConfirm":
        if (item.value !== 0) fields.alarm_to_confirm ??= item.value;
        break;
      case "obdData":
        // A terminal that measures distance only through OBD may fill the standard item 0x01 with 0.
        if (fields.total_mileage_km !== 0) break;
        for (const entry of item.value) {
          if (entry.name === "odometer" && typeof entry.value.totalKm === "number") {
            fields.total_mileage_km = entry.value.totalKm;
          }
        }
        break;
      case "signals":
        fields.signal_flags ??= joinFlagNames(item.value);
        fields.brake_applied ??= item.value.includes("brake");
        break;
      case "io":
        fields.io_flags ??= joinFlagNames(item.value);
        break;
      case "videoLost":
        fields.video_lost_channels ??= toOneBasedNumbers(item.value);
        break;
      case "videoBlocked":
        fields.video_blocked_channels ??= toOneBasedNumbers(item.value);
        break;
      case "storageFaults":
        fields.failed_storage_units ??= toOneBasedNumbers(item.value);
        break;
      case "abnormalDriving":
        fields.driving_behaviour_flags ??= joinFlagNames(item.value.kinds);
        if (item.value.fatigue !== undefined) fields.fatigue_percent ??= item.value.fatigue;
        break;
      case "adas":
        fields.adas_event ??= getAdasAlarmKey(item.value);
        fields.adas_phase ??= String(item.value.phase);
        fields.lead_speed_kmh ??= item.value.leadSpeedKmh;
        fields.headway_s ??= item.value.headwayS;
        break;
      case "driver":
        fields.dsm_event ??= getDriverAlarmKey(item.value);
        fields.dsm_phase ??= String(item.value.phase);
        if (item.value.fatigue !== 0) fields.fatigue_level ??= item.value.fatigue;
        break;
      case "blindSpot":
        fields.blind_spot_event ??= getBlindSpotAlarmKey(item.value);
        fields.blind_spot_phase ??= String(item.value.phase);
        break;
      case "tyres":
        if (item.value.tyres.length === 0) break;
        fields.tyre_pressures_kpa ??= listReadingsByPosition(item.value.tyres, "pressureKpa");
        fields.tyre_temperatures_c ??= listReadingsByPosition(item.value.tyres, "temperatureC");
        fields.tyre_batteries_percent ??= listReadingsByPosition(item.value.tyres, "batteryPercent");
        break;
    }
  }
}

function listReadingsByPosition(tyres: readonly Tyre[], reading: Exclude<keyof Tyre, "flags">): (number | null)[] {
  const readings = new Array<number | null>(Math.max(...tyres.map((tyre) => tyre.position)) + 1).fill(null);
  for (const tyre of tyres) readings[tyre.position] ??= tyre[reading];
  return readings;
}
