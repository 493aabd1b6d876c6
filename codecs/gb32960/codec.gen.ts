// Generated from the specs by `deno task gen`. Do not edit.
import * as runtime from "../runtime/support.ts";
import * as decode from "./gen/decode.gen.ts";
import * as encode from "./gen/encode.gen.ts";
import type * as types from "./gen/types.gen.ts";

export type * from "./gen/types.gen.ts";

export const editions = ["2016", "2025"] as const;

export type Edition = typeof editions[number];

export type Profile = runtime.BaseProfile & {
  replyStyle: "timeOnly" | "echo";
  acknowledgeReports: true | false;
  datum: "wgs84" | "gcj02";
};

export const profiles: Readonly<Record<"standard" | "annex-b" | "city-bus" | "utc-clock", Profile>> = {
  standard: {
    name: "standard",
    description: "GB/T 32960.3 as published.",
    zone: "+08:00",
    replyStyle: "timeOnly",
    acknowledgeReports: true,
    datum: "wgs84",
  },
  "annex-b": {
    name: "annex-b",
    description: "Terminals built to Annex B of the 2016 edition: replies echo the request, and reports get no reply",
    zone: "+08:00",
    replyStyle: "echo",
    acknowledgeReports: false,
    datum: "wgs84",
  },
  "city-bus": {
    name: "city-bus",
    description: "City buses that send one-second samples as units 0x81 and 0x82, with no length word",
    zone: "+08:00",
    replyStyle: "timeOnly",
    acknowledgeReports: true,
    datum: "wgs84",
  },
  "utc-clock": {
    name: "utc-clock",
    description: "Terminals whose clock is on UTC, 8 hours behind the standard",
    zone: "+00:00",
    replyStyle: "timeOnly",
    acknowledgeReports: true,
    datum: "wgs84",
  },
};

const profilesByName = new Map(Object.entries(profiles));

export const profileByName = (name: string): Profile | undefined => profilesByName.get(name);

export interface Options {
  edition: Edition;
  profile?: Profile;
}

export interface Bodies {
  header: types.Header;
  custom: types.Custom & { trailing?: string };
  encrypted: types.Encrypted & { trailing?: string };
  reply: types.Reply & { trailing?: string };
  vehicleLogin: types.VehicleLogin & { trailing?: string };
  realtime: types.Realtime & { trailing?: string };
  reissue: types.Reissue & { trailing?: string };
  vehicleLogout: types.VehicleLogout & { trailing?: string };
  platformLogin: types.PlatformLogin & { trailing?: string };
  platformLogout: types.PlatformLogout & { trailing?: string };
  heartbeat: types.Heartbeat & { trailing?: string };
  timeSync: types.TimeSync & { trailing?: string };
  activation: types.Activation & { trailing?: string };
  activationResult: types.ActivationResult & { trailing?: string };
  keyExchange: types.KeyExchange & { trailing?: string };
  queryParameters: types.QueryParameters & { trailing?: string };
  setParameters: types.SetParameters & { trailing?: string };
  control: types.Control & { trailing?: string };
}

type Codecs = { readonly [Name in keyof Bodies]: runtime.CompiledCodec<Name, Bodies[Name], Options> };

export const messages: Codecs = {
  /** 数据包结构 */
  header: runtime.createMessageCodec(profiles.standard, {
    name: "header",
    original: "数据包结构",
    hasSecrets: false,
    keepsTrailing: false,
    read: decode.readHeader,
    write: encode.writeHeader,
  }),
  /** 平台交换自定义数据 · Commands 0xC0 to 0xFE */
  custom: runtime.createMessageCodec(profiles.standard, {
    name: "custom",
    direction: "both",
    original: "平台交换自定义数据",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readCustom,
    write: encode.writeCustom,
  }),
  /** 加密数据单元 · The cipher's mode and padding are agreed per link */
  encrypted: runtime.createMessageCodec(profiles.standard, {
    name: "encrypted",
    direction: "both",
    original: "加密数据单元",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readEncrypted,
    write: encode.writeEncrypted,
  }),
  /** 应答 · An echo-style reply has the layout of its request instead */
  reply: runtime.createMessageCodec(profiles.standard, {
    name: "reply",
    direction: "both",
    original: "应答",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readReply,
    write: encode.writeReply,
  }),
  /** 车辆登入 */
  vehicleLogin: runtime.createMessageCodec(profiles.standard, {
    name: "vehicleLogin",
    id: 0x01,
    direction: "up",
    original: "车辆登入",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readVehicleLogin,
    write: encode.writeVehicleLogin,
  }),
  /** 实时信息上报 */
  realtime: runtime.createMessageCodec(profiles.standard, {
    name: "realtime",
    id: 0x02,
    direction: "up",
    original: "实时信息上报",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readRealtime,
    write: encode.writeRealtime,
  }),
  /** 补发信息上报 */
  reissue: runtime.createMessageCodec(profiles.standard, {
    name: "reissue",
    id: 0x03,
    direction: "up",
    original: "补发信息上报",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readReissue,
    write: encode.writeReissue,
  }),
  /** 车辆登出 */
  vehicleLogout: runtime.createMessageCodec(profiles.standard, {
    name: "vehicleLogout",
    id: 0x04,
    direction: "up",
    original: "车辆登出",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readVehicleLogout,
    write: encode.writeVehicleLogout,
  }),
  /** 平台登入 */
  platformLogin: runtime.createMessageCodec(profiles.standard, {
    name: "platformLogin",
    id: 0x05,
    direction: "up",
    original: "平台登入",
    hasSecrets: true,
    keepsTrailing: true,
    read: decode.readPlatformLogin,
    write: encode.writePlatformLogin,
  }),
  /** 平台登出 */
  platformLogout: runtime.createMessageCodec(profiles.standard, {
    name: "platformLogout",
    id: 0x06,
    direction: "up",
    original: "平台登出",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readPlatformLogout,
    write: encode.writePlatformLogout,
  }),
  /** 心跳 · The standard defines no body. Some platforms add the time */
  heartbeat: runtime.createMessageCodec(profiles.standard, {
    name: "heartbeat",
    id: 0x07,
    direction: "up",
    original: "心跳",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readHeartbeat,
    write: encode.writeHeartbeat,
  }),
  /** 终端校时 */
  timeSync: runtime.createMessageCodec(profiles.standard, {
    name: "timeSync",
    id: 0x08,
    direction: "up",
    original: "终端校时",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readTimeSync,
    write: encode.writeTimeSync,
  }),
  /** 激活 · GB/T 32960.3-2025 */
  activation: runtime.createMessageCodec(profiles.standard, {
    name: "activation",
    id: 0x09,
    direction: "up",
    original: "激活",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readActivation,
    write: encode.writeActivation,
  }),
  /** 激活应答 · GB/T 32960.3-2025 */
  activationResult: runtime.createMessageCodec(profiles.standard, {
    name: "activationResult",
    id: 0x0a,
    direction: "down",
    original: "激活应答",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readActivationResult,
    write: encode.writeActivationResult,
  }),
  /** 密钥交换 · GB/T 32960.3-2025 */
  keyExchange: runtime.createMessageCodec(profiles.standard, {
    name: "keyExchange",
    id: 0x0b,
    direction: "both",
    original: "密钥交换",
    hasSecrets: true,
    keepsTrailing: true,
    read: decode.readKeyExchange,
    write: encode.writeKeyExchange,
  }),
  /** 查询命令 */
  queryParameters: runtime.createMessageCodec(profiles.standard, {
    name: "queryParameters",
    id: 0x80,
    direction: "down",
    original: "查询命令",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readQueryParameters,
    write: encode.writeQueryParameters,
  }),
  /** 设置命令 */
  setParameters: runtime.createMessageCodec(profiles.standard, {
    name: "setParameters",
    id: 0x81,
    direction: "down",
    original: "设置命令",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readSetParameters,
    write: encode.writeSetParameters,
  }),
  /** 车载终端控制命令 */
  control: runtime.createMessageCodec(profiles.standard, {
    name: "control",
    id: 0x82,
    direction: "down",
    original: "车载终端控制命令",
    hasSecrets: true,
    keepsTrailing: true,
    read: decode.readControl,
    write: encode.writeControl,
  }),
};

type NameWithId =
  | "vehicleLogin"
  | "realtime"
  | "reissue"
  | "vehicleLogout"
  | "platformLogin"
  | "platformLogout"
  | "heartbeat"
  | "timeSync"
  | "activation"
  | "activationResult"
  | "keyExchange"
  | "queryParameters"
  | "setParameters"
  | "control";

export type DecodedMessage =
  | { [Name in NameWithId]: runtime.DecodeSuccess<Name, Bodies[Name]> }[NameWithId]
  | runtime.DecodeFailure;

const messagesById = new Map(Object.values(messages).map((message) => [message.id, message]));

export function messageById(id: number): Codecs[NameWithId] | undefined {
  return messagesById.get(id) as Codecs[NameWithId] | undefined;
}

export function decodeMessage(
  id: number,
  bytes: Uint8Array,
  start: number,
  end: number,
  options: Options,
): DecodedMessage {
  switch (id) {
    case 0x01:
      return messages.vehicleLogin.decode(bytes, start, end, options);
    case 0x02:
      return messages.realtime.decode(bytes, start, end, options);
    case 0x03:
      return messages.reissue.decode(bytes, start, end, options);
    case 0x04:
      return messages.vehicleLogout.decode(bytes, start, end, options);
    case 0x05:
      return messages.platformLogin.decode(bytes, start, end, options);
    case 0x06:
      return messages.platformLogout.decode(bytes, start, end, options);
    case 0x07:
      return messages.heartbeat.decode(bytes, start, end, options);
    case 0x08:
      return messages.timeSync.decode(bytes, start, end, options);
    case 0x09:
      return messages.activation.decode(bytes, start, end, options);
    case 0x0a:
      return messages.activationResult.decode(bytes, start, end, options);
    case 0x0b:
      return messages.keyExchange.decode(bytes, start, end, options);
    case 0x80:
      return messages.queryParameters.decode(bytes, start, end, options);
    case 0x81:
      return messages.setParameters.decode(bytes, start, end, options);
    case 0x82:
      return messages.control.decode(bytes, start, end, options);
    default:
      return runtime.createUnknownMessageFailure(id, start);
  }
}

export function encodeMessage(id: number, value: unknown, options: Options): runtime.EncodeResult {
  const message: runtime.MessageCodec<string, unknown, Options> | undefined = messageById(id);
  return message?.encode(value, options) ?? runtime.createUnknownMessageFailure(id, 0);
}

/** Sets the telemetry keys named in the specs. A key that is already set in `fields` keeps its value. */
export function feedParameters(_entries: readonly types.ParametersEntry[], _fields: runtime.TelemetryFields): void {
}

/** Sets the telemetry keys named in the specs. A key that is already set in `fields` keeps its value. */
export function feedUnits2016(entries: readonly types.Units2016Entry[], fields: runtime.TelemetryFields): void {
  let reading;
  for (const entry of entries) {
    switch (entry.name) {
      case "vehicle":
        reading = runtime.toEnumReading(entry.value.state);
        if (reading !== undefined) fields.vehicle_state ??= reading;
        reading = runtime.toEnumReading(entry.value.charging);
        if (reading !== undefined) fields.charging_state ??= reading;
        reading = runtime.toEnumReading(entry.value.mode);
        if (reading !== undefined) fields.running_mode ??= reading;
        reading = runtime.toNumberReading(entry.value.speedKmh);
        if (reading !== undefined) fields.speed_kmh ??= reading;
        reading = runtime.toNumberReading(entry.value.odometerKm);
        if (reading !== undefined) fields.total_mileage_km ??= reading;
        reading = runtime.toNumberReading(entry.value.voltageV);
        if (reading !== undefined) fields.total_voltage_v ??= reading;
        reading = runtime.toNumberReading(entry.value.currentA);
        if (reading !== undefined) fields.total_current_a ??= reading;
        reading = runtime.toNumberReading(entry.value.socPercent);
        if (reading !== undefined) fields.soc_percent ??= reading;
        reading = runtime.toEnumReading(entry.value.dcdc);
        if (reading !== undefined) fields.dcdc_state ??= reading;
        reading = runtime.toNumberReading(entry.value.insulationKohm);
        if (reading !== undefined) fields.insulation_kohm ??= reading;
        reading = runtime.toNumberReading(entry.value.acceleratorPercent);
        if (reading !== undefined) fields.accelerator_percent ??= reading;
        reading = runtime.toNumberReading(entry.value.brakePercent);
        if (reading !== undefined) fields.brake_percent ??= reading;
        break;
      case "fuelCell":
        reading = runtime.toNumberReading(entry.value.voltageV);
        if (reading !== undefined) fields.fuel_cell_voltage_v ??= reading;
        reading = runtime.toNumberReading(entry.value.currentA);
        if (reading !== undefined) fields.fuel_cell_current_a ??= reading;
        reading = runtime.toNumberReading(entry.value.consumptionKgPer100Km);
        if (reading !== undefined) fields.hydrogen_consumption_kg_per_100km ??= reading;
        reading = runtime.toListReading(entry.value.temperaturesC);
        if (reading !== undefined) fields.fuel_cell_temperatures_c ??= reading;
        reading = runtime.toNumberReading(entry.value.maxTemperatureC);
        if (reading !== undefined) fields.hydrogen_max_temperature_c ??= reading;
        reading = runtime.toNumberReading(entry.value.maxTemperatureProbe);
        if (reading !== undefined) fields.hydrogen_max_temperature_probe ??= reading;
        reading = runtime.toNumberReading(entry.value.maxConcentrationMgPerKg);
        if (reading !== undefined) fields.hydrogen_max_concentration_mg_per_kg ??= reading;
        reading = runtime.toNumberReading(entry.value.maxConcentrationSensor);
        if (reading !== undefined) fields.hydrogen_max_concentration_sensor ??= reading;
        reading = runtime.toNumberReading(entry.value.maxPressureMpa);
        if (reading !== undefined) fields.hydrogen_max_pressure_mpa ??= reading;
        reading = runtime.toNumberReading(entry.value.maxPressureSensor);
        if (reading !== undefined) fields.hydrogen_max_pressure_sensor ??= reading;
        reading = runtime.toEnumReading(entry.value.dcdc);
        if (reading !== undefined) fields.fuel_cell_dcdc_state ??= reading;
        break;
      case "engine":
        reading = runtime.toEnumReading(entry.value.state);
        if (reading !== undefined) fields.engine_state ??= reading;
        reading = runtime.toNumberReading(entry.value.speedRpm);
        if (reading !== undefined) fields.engine_speed_rpm ??= reading;
        reading = runtime.toNumberReading(entry.value.fuelLPer100Km);
        if (reading !== undefined) fields.fuel_consumption_l_per_100km ??= reading;
        break;
      case "secondSamples":
        for (const entry2 of runtime.getEntries(entry.value)) {
          switch (entry2.name) {
            case "acceleratorPercent":
              reading = runtime.toNumberReading(entry2.value);
              if (reading !== undefined) fields.accelerator_percent ??= reading;
              break;
            case "brakePercent":
              reading = runtime.toNumberReading(entry2.value);
              if (reading !== undefined) fields.brake_percent ??= reading;
              break;
            case "speedKmh":
              reading = runtime.toNumberReading(entry2.value);
              if (reading !== undefined) fields.speed_kmh ??= reading;
              break;
            case "currentA":
              reading = runtime.toNumberReading(entry2.value);
              if (reading !== undefined) fields.total_current_a ??= reading;
              break;
          }
        }
        break;
    }
  }
}

/** Sets the telemetry keys named in the specs. A key that is already set in `fields` keeps its value. */
export function feedUnits2025(entries: readonly types.Units2025Entry[], fields: runtime.TelemetryFields): void {
  let reading;
  for (const entry of entries) {
    switch (entry.name) {
      case "vehicle":
        reading = runtime.toEnumReading(entry.value.state);
        if (reading !== undefined) fields.vehicle_state ??= reading;
        reading = runtime.toEnumReading(entry.value.charging);
        if (reading !== undefined) fields.charging_state ??= reading;
        reading = runtime.toEnumReading(entry.value.mode);
        if (reading !== undefined) fields.running_mode ??= reading;
        reading = runtime.toNumberReading(entry.value.speedKmh);
        if (reading !== undefined) fields.speed_kmh ??= reading;
        reading = runtime.toNumberReading(entry.value.odometerKm);
        if (reading !== undefined) fields.total_mileage_km ??= reading;
        reading = runtime.toNumberReading(entry.value.voltageV);
        if (reading !== undefined) fields.total_voltage_v ??= reading;
        reading = runtime.toNumberReading(entry.value.currentA);
        if (reading !== undefined) fields.total_current_a ??= reading;
        reading = runtime.toNumberReading(entry.value.socPercent);
        if (reading !== undefined) fields.soc_percent ??= reading;
        reading = runtime.toEnumReading(entry.value.dcdc);
        if (reading !== undefined) fields.dcdc_state ??= reading;
        reading = runtime.toNumberReading(entry.value.insulationKohm);
        if (reading !== undefined) fields.insulation_kohm ??= reading;
        reading = runtime.toNumberReading(entry.value.acceleratorPercent);
        if (reading !== undefined) fields.accelerator_percent ??= reading;
        reading = runtime.toNumberReading(entry.value.brakePercent);
        if (reading !== undefined) fields.brake_percent ??= reading;
        break;
      case "hydrogenSystem":
        reading = runtime.toNumberReading(entry.value.maxTemperatureC);
        if (reading !== undefined) fields.hydrogen_max_temperature_c ??= reading;
        reading = runtime.toNumberReading(entry.value.maxTemperatureProbe);
        if (reading !== undefined) fields.hydrogen_max_temperature_probe ??= reading;
        reading = runtime.toNumberReading(entry.value.maxConcentrationPpm);
        if (reading !== undefined) fields.hydrogen_max_concentration_ppm ??= reading;
        reading = runtime.toNumberReading(entry.value.maxConcentrationSensor);
        if (reading !== undefined) fields.hydrogen_max_concentration_sensor ??= reading;
        reading = runtime.toNumberReading(entry.value.maxPressureMpa);
        if (reading !== undefined) fields.hydrogen_max_pressure_mpa ??= reading;
        reading = runtime.toNumberReading(entry.value.maxPressureSensor);
        if (reading !== undefined) fields.hydrogen_max_pressure_sensor ??= reading;
        reading = runtime.toEnumReading(entry.value.dcdc);
        if (reading !== undefined) fields.fuel_cell_dcdc_state ??= reading;
        reading = runtime.toNumberReading(entry.value.remainingPercent);
        if (reading !== undefined) fields.hydrogen_remaining_percent ??= reading;
        reading = runtime.toNumberReading(entry.value.dcdcTemperatureC);
        if (reading !== undefined) fields.fuel_cell_dcdc_temperature_c ??= reading;
        break;
      case "engine":
        reading = runtime.toEnumReading(entry.value.state);
        if (reading !== undefined) fields.engine_state ??= reading;
        reading = runtime.toNumberReading(entry.value.speedRpm);
        if (reading !== undefined) fields.engine_speed_rpm ??= reading;
        reading = runtime.toNumberReading(entry.value.fuelLPer100Km);
        if (reading !== undefined) fields.fuel_consumption_l_per_100km ??= reading;
        break;
      case "supercapacitorExtremes":
        reading = runtime.toNumberReading(entry.value.maxVoltageSystem);
        if (reading !== undefined) fields.supercap_max_voltage_system ??= reading;
        reading = runtime.toNumberReading(entry.value.maxVoltageCell);
        if (reading !== undefined) fields.supercap_max_voltage_cell ??= reading;
        reading = runtime.toNumberReading(entry.value.maxVoltageV);
        if (reading !== undefined) fields.supercap_max_voltage_v ??= reading;
        reading = runtime.toNumberReading(entry.value.minVoltageSystem);
        if (reading !== undefined) fields.supercap_min_voltage_system ??= reading;
        reading = runtime.toNumberReading(entry.value.minVoltageCell);
        if (reading !== undefined) fields.supercap_min_voltage_cell ??= reading;
        reading = runtime.toNumberReading(entry.value.minVoltageV);
        if (reading !== undefined) fields.supercap_min_voltage_v ??= reading;
        reading = runtime.toNumberReading(entry.value.maxTemperatureSystem);
        if (reading !== undefined) fields.supercap_max_temperature_system ??= reading;
        reading = runtime.toNumberReading(entry.value.maxTemperatureProbe);
        if (reading !== undefined) fields.supercap_max_temperature_probe ??= reading;
        reading = runtime.toNumberReading(entry.value.maxTemperatureC);
        if (reading !== undefined) fields.supercap_max_temperature_c ??= reading;
        reading = runtime.toNumberReading(entry.value.minTemperatureSystem);
        if (reading !== undefined) fields.supercap_min_temperature_system ??= reading;
        reading = runtime.toNumberReading(entry.value.minTemperatureProbe);
        if (reading !== undefined) fields.supercap_min_temperature_probe ??= reading;
        reading = runtime.toNumberReading(entry.value.minTemperatureC);
        if (reading !== undefined) fields.supercap_min_temperature_c ??= reading;
        break;
    }
  }
}
