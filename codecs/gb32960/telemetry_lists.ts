/** Appends decoded sensor readings, which may be sentinels, to telemetry lists. */
import type { TelemetryKeyByType } from "../../contracts/telemetry.ts";
import type { Sentinel } from "../runtime/mod.ts";

export type SensorReading = number | Sentinel | undefined;
export type ReadingList = (number | null)[];

/** Telemetry values restricted to the declared keys and their declared types. */
export type TypedTelemetryFields =
  & { [Key in TelemetryKeyByType<"number">]?: number }
  & { [Key in TelemetryKeyByType<"flag">]?: boolean }
  & { [Key in TelemetryKeyByType<"text">]?: string }
  & { [Key in TelemetryKeyByType<"list">]?: ReadingList };

/** A list whose count is a sentinel has no items. */
export const getListItems = <Item>(list: Item[] | Sentinel): Item[] => typeof list === "string" ? [] : list;

export const countReadings = (list: SensorReading[] | Sentinel): number => getListItems(list).length;

export function appendReading(list: ReadingList | undefined, reading: SensorReading): ReadingList {
  const value = typeof reading === "number" ? reading : null;
  if (list === undefined) return [value];
  list.push(value);
  return list;
}

// Unlike every(), includes() returns immediately for an array that V8 knows to contain only numbers.
function hasNoSentinels(readings: (number | Sentinel)[]): readings is number[] {
  return !readings.includes("invalid") && !readings.includes("abnormal");
}

export function appendReadings(list: ReadingList | undefined, readings: (number | Sentinel)[] | Sentinel): ReadingList {
  const items = getListItems(readings);
  const added = hasNoSentinels(items) ? items.slice() : items.map((item) => typeof item === "number" ? item : null);
  if (list === undefined) return added;
  for (const item of added) list.push(item);
  return list;
}
