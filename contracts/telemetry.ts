/** The telemetry and alarm keys of all sources. docs/reference/telemetry.md is generated from this module. */
import type { TelemetryValue } from "./report.ts";
import { type AlarmInfo, alarmKeys } from "./telemetry/alarm_keys.ts";
import { batteryKeys, hydrogenKeys, motorKeys, supercapacitorKeys } from "./telemetry/electric_keys.ts";
import type { TelemetryKeyInfo, TelemetryType } from "./telemetry/key.ts";
import { roadTransportKeys } from "./telemetry/road_transport_keys.ts";
import { faultKeys, locationKeys, terminalKeys, vehicleKeys } from "./telemetry/vehicle_keys.ts";

export { type AlarmClass, type AlarmInfo, alarmKeys } from "./telemetry/alarm_keys.ts";
export type { TelemetryKeyInfo, TelemetryType } from "./telemetry/key.ts";

export const telemetryGroups = {
  location: { en: "Location", zh: "位置", keys: locationKeys },
  vehicle: { en: "Vehicle", zh: "整车", keys: vehicleKeys },
  battery: { en: "Battery", zh: "动力电池", keys: batteryKeys },
  motor: { en: "Motors", zh: "驱动电机", keys: motorKeys },
  hydrogen: { en: "Fuel cell and hydrogen", zh: "燃料电池与氢系统", keys: hydrogenKeys },
  supercapacitor: { en: "Supercapacitor", zh: "超级电容", keys: supercapacitorKeys },
  fault: { en: "Faults", zh: "故障", keys: faultKeys },
  terminal: { en: "Terminal", zh: "终端", keys: terminalKeys },
  roadTransport: { en: "Road transport", zh: "道路运输", keys: roadTransportKeys },
};

export const telemetryKeys = {
  ...locationKeys,
  ...vehicleKeys,
  ...batteryKeys,
  ...motorKeys,
  ...hydrogenKeys,
  ...supercapacitorKeys,
  ...faultKeys,
  ...terminalKeys,
  ...roadTransportKeys,
};

export type TelemetryKey = keyof typeof telemetryKeys;
export type AlarmKey = keyof typeof alarmKeys;

/** The keys whose value has `Type`. It prevents a decoder from setting an unknown key or a key of another type. */
export type TelemetryKeyByType<Type extends TelemetryType> = {
  [Key in TelemetryKey]: (typeof telemetryKeys)[Key]["type"] extends Type ? Key : never;
}[TelemetryKey];

const keyInfos = new Map<string, TelemetryKeyInfo>(Object.entries(telemetryKeys));
const alarmInfos = new Map<string, AlarmInfo>(Object.entries(alarmKeys));

/** Returns undefined for a key that this version does not define. */
export const getTelemetryKeyInfo = (key: string): TelemetryKeyInfo | undefined => keyInfos.get(key);
export const getAlarmKeyInfo = (key: string): AlarmInfo | undefined => alarmInfos.get(key);

/** The fields of a vehicle's safety snapshot. */
export const safetyKeys: readonly string[] = [...keyInfos].filter(([, info]) => info.safety).map(([key]) => key);

export function getTelemetryType(value: TelemetryValue): TelemetryType {
  if (Array.isArray(value)) return "list";
  return typeof value === "number" ? "number" : typeof value === "boolean" ? "flag" : "text";
}
