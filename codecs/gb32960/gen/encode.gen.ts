// Generated from the specs by `deno task gen`. Do not edit.
import * as runtime from "../../runtime/support.ts";
import * as nameTables from "./names.gen.ts";

const ALARM_DATA_KEYS = [
  "level",
  "flags",
  "batteryFaults",
  "motorFaults",
  "engineFaults",
  "otherFaults",
  "flagLevels",
] as const;
const FLAG_LEVELS_ELEMENT_KEYS = ["flag", "level"] as const;
const CONTROL_KEYS = ["time", "action", "arguments"] as const;
const ARGUMENTS_KEYS = ["level", "data"] as const;
const ENTRY_KEYS = ["id", "name", "value"] as const;
const PARAMETERS_IDS = new Map<unknown, number>([
  ["storagePeriodMs", 0x01],
  ["reportPeriodS", 0x02],
  ["alarmReportPeriodMs", 0x03],
  ["alarmReportPeriodS", 0x03],
  ["hostLength", 0x04],
  ["host", 0x05],
  ["port", 0x06],
  ["hardwareVersion", 0x07],
  ["firmwareVersion", 0x08],
  ["heartbeatPeriodS", 0x09],
  ["terminalTimeoutS", 0x0a],
  ["platformTimeoutS", 0x0b],
  ["loginRetryWaitMin", 0x0c],
  ["publicHostLength", 0x0d],
  ["publicHost", 0x0e],
  ["publicPort", 0x0f],
  ["underInspection", 0x10],
]);
const QUERY_PARAMETERS_KEYS = ["layout", "time", "ids"] as const;
const QUERY_PARAMETERS_KEYS_2 = ["layout", "time", "parameters"] as const;
const SET_PARAMETERS_KEYS = ["time", "parameters"] as const;
const UPGRADE_KEYS = [
  "layout",
  "apn",
  "dialUser",
  "dialPassword",
  "address",
  "port",
  "makerId",
  "hardwareVersion",
  "firmwareVersion",
  "url",
  "timeLimitMin",
] as const;
const UPGRADE_KEYS_2 = ["layout", "joined"] as const;
const FUEL_CELL_KEYS = [
  "voltageV",
  "currentA",
  "consumptionKgPer100Km",
  "temperaturesC",
  "maxTemperatureC",
  "maxTemperatureProbe",
  "maxConcentrationMgPerKg",
  "maxConcentrationSensor",
  "maxPressureMpa",
  "maxPressureSensor",
  "dcdc",
] as const;
const VOLTAGE_VSCALE = { step: 1, offset: 0, divisor: 10, min: 0, max: 65533 };
const CURRENT_ASCALE = { step: 1, offset: 0, divisor: 10, min: 0, max: 65533 };
const CONSUMPTION_KG_PER100_KM_SCALE = { step: 1, offset: 0, divisor: 100, min: 0, max: 65533 };
const MAX_TEMPERATURE_CSCALE = { step: 1, offset: -400, divisor: 10, min: 0, max: 65533 };
const MAX_PRESSURE_MPA_SCALE = { step: 1, offset: 0, divisor: 10, min: 0, max: 65533 };
const HYDROGEN_SYSTEM_KEYS = [
  "maxTemperatureC",
  "maxTemperatureProbe",
  "maxConcentrationPpm",
  "maxConcentrationSensor",
  "maxPressureMpa",
  "maxPressureSensor",
  "dcdc",
  "remainingPercent",
  "dcdcTemperatureC",
] as const;
const STACK_KEYS = [
  "number",
  "voltageV",
  "currentA",
  "hydrogenInletKpa",
  "airInletKpa",
  "airInletTemperatureC",
  "coolantTemperaturesC",
] as const;
const HYDROGEN_INLET_KPA_SCALE = { step: 1, offset: -1000, divisor: 10, min: 0, max: 65533 };
const AIR_INLET_KPA_SCALE = { step: 1, offset: -1000, divisor: 10, min: 0, max: 65533 };
const HEADER_KEYS = ["command", "response", "vin", "encryption", "bodyLength"] as const;
const REALTIME_KEYS = ["time", "units"] as const;
const REISSUE_KEYS = ["time", "units"] as const;
const SIGNATURE_KEYS = ["algorithm", "r", "s"] as const;
const UNITS2016_IDS = new Map<unknown, number>([
  ["vehicle", 0x01],
  ["motors", 0x02],
  ["fuelCell", 0x03],
  ["engine", 0x04],
  ["location", 0x05],
  ["extremes", 0x06],
  ["alarms", 0x07],
  ["packVoltages", 0x08],
  ["packTemperatures", 0x09],
]);
const UNITS2016_IDS_2 = new Map<unknown, number>([
  ["secondSamples", 0x81],
  ["assistanceSamples", 0x82],
  ["vehicle", 0x01],
  ["motors", 0x02],
  ["fuelCell", 0x03],
  ["engine", 0x04],
  ["location", 0x05],
  ["extremes", 0x06],
  ["alarms", 0x07],
  ["packVoltages", 0x08],
  ["packTemperatures", 0x09],
]);
const SECOND_SAMPLES_IDS = new Map<unknown, number>([["acceleratorPercent", 0x01], ["brakePercent", 0x02], [
  "speedKmh",
  0x03,
], ["currentA", 0x04]]);
const SPEED_KMH_SCALE = { step: 1, offset: 0, divisor: 10, min: 0, max: 65533 };
const CURRENT_ASCALE_2 = { step: 1, offset: -10000, divisor: 10, min: 0, max: 65533 };
const UNITS2025_IDS = new Map<unknown, number>([
  ["vehicle", 0x01],
  ["motors", 0x02],
  ["hydrogenSystem", 0x03],
  ["engine", 0x04],
  ["location", 0x05],
  ["alarms", 0x06],
  ["packVoltages", 0x07],
  ["packTemperatures", 0x08],
  ["stacks", 0x30],
  ["supercapacitor", 0x31],
  ["supercapacitorExtremes", 0x32],
  ["signature", 0xff],
]);
const ACTIVATION_KEYS = ["time", "chipId", "publicKey", "vin", "signature"] as const;
const ACTIVATION_RESULT_KEYS = ["status", "info"] as const;
const CUSTOM_KEYS = ["data"] as const;
const ENCRYPTED_KEYS = ["ciphertext"] as const;
const HEARTBEAT_KEYS = ["time"] as const;
const KEY_EXCHANGE_KEYS = ["keyType", "key", "validFrom", "validUntil"] as const;
const PLATFORM_LOGIN_KEYS = ["time", "serial", "user", "password", "encryptionRule"] as const;
const PLATFORM_LOGOUT_KEYS = ["time", "serial"] as const;
const REPLY_KEYS = ["time"] as const;
const TIME_SYNC_KEYS = [] as const;
const VEHICLE_LOGIN_KEYS = [
  "time",
  "serial",
  "iccid",
  "subsystemCount",
  "codeLength",
  "subsystemCodes",
  "packCounts",
  "packCodes",
] as const;
const VEHICLE_LOGOUT_KEYS = ["time", "serial"] as const;
const EXTREMES_KEYS = [
  "maxVoltagePack",
  "maxVoltageCell",
  "maxVoltageV",
  "minVoltagePack",
  "minVoltageCell",
  "minVoltageV",
  "maxTemperaturePack",
  "maxTemperatureProbe",
  "maxTemperatureC",
  "minTemperaturePack",
  "minTemperatureProbe",
  "minTemperatureC",
] as const;
const MAX_VOLTAGE_VSCALE = { step: 1, offset: 0, divisor: 1000, min: 0, max: 65533 };
const MIN_VOLTAGE_VSCALE = { step: 1, offset: 0, divisor: 1000, min: 0, max: 65533 };
const PACK_TEMPERATURES_KEYS = ["number", "temperaturesC"] as const;
const PACK_VOLTAGES2016_KEYS = ["number", "voltageV", "currentA", "cellTotal", "firstCell", "cellVoltagesV"] as const;
const CELL_VOLTAGES_VELEMENT_SCALE = { step: 1, offset: 0, divisor: 1000, min: 0, max: 65533 };
const PACK_VOLTAGES2025_KEYS = ["number", "voltageV", "currentA", "cellVoltagesV"] as const;
const CURRENT_ASCALE_3 = { step: 1, offset: -30000, divisor: 10, min: 0, max: 65533 };
const SUPERCAPACITOR_KEYS = ["number", "voltageV", "currentA", "cellVoltagesV", "temperaturesC"] as const;
const SUPERCAPACITOR_EXTREMES_KEYS = [
  "maxVoltageSystem",
  "maxVoltageCell",
  "maxVoltageV",
  "minVoltageSystem",
  "minVoltageCell",
  "minVoltageV",
  "maxTemperatureSystem",
  "maxTemperatureProbe",
  "maxTemperatureC",
  "minTemperatureSystem",
  "minTemperatureProbe",
  "minTemperatureC",
] as const;
const ENGINE_KEYS = ["state", "speedRpm", "fuelLPer100Km"] as const;
const FUEL_LPER100_KM_SCALE = { step: 1, offset: 0, divisor: 100, min: 0, max: 65533 };
const MOTOR_KEYS = [
  "number",
  "state",
  "controllerTemperatureC",
  "speedRpm",
  "torqueNm",
  "temperatureC",
  "controllerVoltageV",
  "controllerCurrentA",
] as const;
const TORQUE_NM_SCALE = { step: 1, offset: -20000, divisor: 10, min: 0, max: 65533 };
const TORQUE_NM_SCALE_2 = { step: 1, offset: -200000, divisor: 10, min: 0, max: 4294967293 };
const CONTROLLER_VOLTAGE_VSCALE = { step: 1, offset: 0, divisor: 10, min: 0, max: 65533 };
const CONTROLLER_CURRENT_ASCALE = { step: 1, offset: -10000, divisor: 10, min: 0, max: 65533 };
const POSITION_KEYS = ["status", "datum", "longitude", "latitude"] as const;
const STATUS_KEYS = ["noFix", "south", "west", "reserved"] as const;
const LONGITUDE_SCALE = { step: 1, offset: 0, divisor: 1000000, min: 0, max: 4294967293 };
const LATITUDE_SCALE = { step: 1, offset: 0, divisor: 1000000, min: 0, max: 4294967293 };
const VEHICLE_DATA_KEYS = [
  "state",
  "charging",
  "mode",
  "speedKmh",
  "odometerKm",
  "voltageV",
  "currentA",
  "socPercent",
  "dcdc",
  "gear",
  "insulationKohm",
  "acceleratorPercent",
  "brakePercent",
] as const;
const ODOMETER_KM_SCALE = { step: 1, offset: 0, divisor: 10, min: 0, max: 4294967293 };
const GEAR_KEYS = ["position", "brakingForce", "drivingForce", "invalid", "reserved"] as const;

/** 报警数据 */
export function writeAlarmData(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", ALARM_DATA_KEYS);
    const level = typeof fields.level === "string"
      ? runtime.encodeName(fields.level, "level", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.level, "level", 0, 253);
    bytes[offset] = level;
    offset += 1;
    if (context.edition === "2016") {
      const flags = runtime.encodeFlags(fields.flags, "flags", nameTables.FLAGS, 0xffffffff);
      bytes[offset] = flags >>> 24;
      bytes[offset + 1] = flags >>> 16;
      bytes[offset + 2] = flags >>> 8;
      bytes[offset + 3] = flags;
      offset += 4;
    } else if (context.edition === "2025") {
      const flags2 = runtime.encodeFlags(
        fields.flags,
        "flags",
        nameTables.FLAGS_BATTERY_TEMPERATURE_SPREAD,
        0xffffffff,
      );
      bytes[offset] = flags2 >>> 24;
      bytes[offset + 1] = flags2 >>> 16;
      bytes[offset + 2] = flags2 >>> 8;
      bytes[offset + 3] = flags2;
      offset += 4;
    } else {
      runtime.throwEncodeError(
        "out_of_range",
        "flags",
        "has a layout only when the edition is 2016, or the edition is 2025",
      );
    }
    if (fields.batteryFaults === "abnormal") offset = runtime.writeUint(bytes, offset, 0xfe, 1);
    else if (fields.batteryFaults === "invalid") offset = runtime.writeUint(bytes, offset, 0xff, 1);
    else {
      const batteryFaults = runtime.requireArray(fields.batteryFaults, "batteryFaults");
      const count = runtime.requireAtMost(batteryFaults.length, "batteryFaults", 253, "elements");
      bytes[offset] = count;
      offset += 1;
      let index = 0;
      try {
        for (; index < batteryFaults.length; index++) {
          const element = batteryFaults[index];
          const batteryFaultsElement = runtime.requireInteger(element, "", 0, 4294967295);
          bytes[offset] = batteryFaultsElement >>> 24;
          bytes[offset + 1] = batteryFaultsElement >>> 16;
          bytes[offset + 2] = batteryFaultsElement >>> 8;
          bytes[offset + 3] = batteryFaultsElement;
          offset += 4;
        }
      } catch (thrown) {
        throw runtime.prefixExceptionPath(thrown, `batteryFaults[${index}]`);
      }
    }
    if (fields.motorFaults === "abnormal") offset = runtime.writeUint(bytes, offset, 0xfe, 1);
    else if (fields.motorFaults === "invalid") offset = runtime.writeUint(bytes, offset, 0xff, 1);
    else {
      const motorFaults = runtime.requireArray(fields.motorFaults, "motorFaults");
      const count2 = runtime.requireAtMost(motorFaults.length, "motorFaults", 253, "elements");
      bytes[offset] = count2;
      offset += 1;
      let index2 = 0;
      try {
        for (; index2 < motorFaults.length; index2++) {
          const element2 = motorFaults[index2];
          const motorFaultsElement = runtime.requireInteger(element2, "", 0, 4294967295);
          bytes[offset] = motorFaultsElement >>> 24;
          bytes[offset + 1] = motorFaultsElement >>> 16;
          bytes[offset + 2] = motorFaultsElement >>> 8;
          bytes[offset + 3] = motorFaultsElement;
          offset += 4;
        }
      } catch (thrown) {
        throw runtime.prefixExceptionPath(thrown, `motorFaults[${index2}]`);
      }
    }
    if (fields.engineFaults === "abnormal") offset = runtime.writeUint(bytes, offset, 0xfe, 1);
    else if (fields.engineFaults === "invalid") offset = runtime.writeUint(bytes, offset, 0xff, 1);
    else {
      const engineFaults = runtime.requireArray(fields.engineFaults, "engineFaults");
      const count3 = runtime.requireAtMost(engineFaults.length, "engineFaults", 253, "elements");
      bytes[offset] = count3;
      offset += 1;
      let index3 = 0;
      try {
        for (; index3 < engineFaults.length; index3++) {
          const element3 = engineFaults[index3];
          const engineFaultsElement = runtime.requireInteger(element3, "", 0, 4294967295);
          bytes[offset] = engineFaultsElement >>> 24;
          bytes[offset + 1] = engineFaultsElement >>> 16;
          bytes[offset + 2] = engineFaultsElement >>> 8;
          bytes[offset + 3] = engineFaultsElement;
          offset += 4;
        }
      } catch (thrown) {
        throw runtime.prefixExceptionPath(thrown, `engineFaults[${index3}]`);
      }
    }
    if (fields.otherFaults === "abnormal") offset = runtime.writeUint(bytes, offset, 0xfe, 1);
    else if (fields.otherFaults === "invalid") offset = runtime.writeUint(bytes, offset, 0xff, 1);
    else {
      const otherFaults = runtime.requireArray(fields.otherFaults, "otherFaults");
      const count4 = runtime.requireAtMost(otherFaults.length, "otherFaults", 253, "elements");
      bytes[offset] = count4;
      offset += 1;
      let index4 = 0;
      try {
        for (; index4 < otherFaults.length; index4++) {
          const element4 = otherFaults[index4];
          const otherFaultsElement = runtime.requireInteger(element4, "", 0, 4294967295);
          bytes[offset] = otherFaultsElement >>> 24;
          bytes[offset + 1] = otherFaultsElement >>> 16;
          bytes[offset + 2] = otherFaultsElement >>> 8;
          bytes[offset + 3] = otherFaultsElement;
          offset += 4;
        }
      } catch (thrown) {
        throw runtime.prefixExceptionPath(thrown, `otherFaults[${index4}]`);
      }
    }
    if (context.edition === "2025") {
      if (fields.flagLevels === "abnormal") offset = runtime.writeUint(bytes, offset, 0xfe, 1);
      else if (fields.flagLevels === "invalid") offset = runtime.writeUint(bytes, offset, 0xff, 1);
      else {
        const flagLevels = runtime.requireArray(fields.flagLevels, "flagLevels");
        const count5 = runtime.requireAtMost(flagLevels.length, "flagLevels", 253, "elements");
        bytes[offset] = count5;
        offset += 1;
        let index5 = 0;
        try {
          for (; index5 < flagLevels.length; index5++) {
            const element5 = flagLevels[index5];
            const fields2 = runtime.requireObject(element5, "", FLAG_LEVELS_ELEMENT_KEYS);
            const flag = runtime.encodeEnum(fields2.flag, "flag", nameTables.FLAG, 0, 255);
            bytes[offset] = flag;
            offset += 1;
            const level2 = typeof fields2.level === "string"
              ? runtime.encodeName(fields2.level, "level", nameTables.SENTINELS8)
              : runtime.requireInteger(fields2.level, "level", 0, 253);
            bytes[offset] = level2;
            offset += 1;
          }
        } catch (thrown) {
          throw runtime.prefixExceptionPath(thrown, `flagLevels[${index5}]`);
        }
      }
    } else {
      runtime.assertAbsent(fields.flagLevels, "flagLevels", "the edition is 2025");
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 车载终端控制命令 */
export function writeControl(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", CONTROL_KEYS);
    offset = runtime.writeTime(bytes, offset, fields.time, "time", context.zone, false);
    const action = runtime.encodeEnum(fields.action, "action", nameTables.ACTION, 0, 255);
    bytes[offset] = action;
    offset += 1;
    if (fields.arguments !== undefined) {
      if (action === 1) {
        offset = writeUpgrade(context, bytes, offset, fields.arguments, "arguments");
      } else if (action === 6) {
        const arguments2 = runtime.requireObject(fields.arguments, "arguments", ARGUMENTS_KEYS);
        const level = typeof arguments2.level === "string"
          ? runtime.encodeName(arguments2.level, "arguments.level", nameTables.SENTINELS8_INVALID)
          : runtime.requireInteger(arguments2.level, "arguments.level", 0, 254);
        bytes[offset] = level;
        offset += 1;
        offset = runtime.writeHex(bytes, offset, arguments2.data, "arguments.data");
      } else {
        offset = runtime.writeHex(bytes, offset, fields.arguments, "arguments");
      }
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 参数项列表 */
export function writeParameters(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    if (value === "abnormal") offset = runtime.writeUint(bytes, offset, 0xfe, 1);
    else if (value === "invalid") offset = runtime.writeUint(bytes, offset, 0xff, 1);
    else {
      const parameters = runtime.requireArray(value, "");
      const count = runtime.requireAtMost(parameters.length, "", 253, "elements");
      bytes[offset] = count;
      offset += 1;
      let hostLength = -1;
      let publicHostLength = -1;
      let index = 0;
      try {
        for (; index < parameters.length; index++) {
          const element = parameters[index];
          const fields = runtime.requireObject(element, "", ENTRY_KEYS);
          if (fields.name === "unread") {
            offset = runtime.writeHex(bytes, offset, fields.value, "value");
            continue;
          }
          if (fields.name === "padding") {
            offset = runtime.writePadding(bytes, offset, fields.value);
            continue;
          }
          const id = runtime.resolveEntryId(fields, PARAMETERS_IDS, 0xff);
          bytes[offset] = id;
          offset += 1;
          writeValue: {
            switch (id) {
              case 0x01: {
                runtime.assertEntryName(fields, "storagePeriodMs");
                const storagePeriodMs = typeof fields.value === "string"
                  ? runtime.encodeName(fields.value, "value", nameTables.SENTINELS16)
                  : runtime.requireInteger(fields.value, "value", 0, 65533);
                bytes[offset] = storagePeriodMs >>> 8;
                bytes[offset + 1] = storagePeriodMs;
                offset += 2;
                break writeValue;
              }
              case 0x02: {
                runtime.assertEntryName(fields, "reportPeriodS");
                if (context.edition === "2016") {
                  const reportPeriodS = typeof fields.value === "string"
                    ? runtime.encodeName(fields.value, "value", nameTables.SENTINELS16)
                    : runtime.requireInteger(fields.value, "value", 0, 65533);
                  bytes[offset] = reportPeriodS >>> 8;
                  bytes[offset + 1] = reportPeriodS;
                  offset += 2;
                } else if (context.edition === "2025") {
                  const reportPeriodS2 = typeof fields.value === "string"
                    ? runtime.encodeName(fields.value, "value", nameTables.SENTINELS8)
                    : runtime.requireInteger(fields.value, "value", 0, 253);
                  bytes[offset] = reportPeriodS2;
                  offset += 1;
                } else {
                  runtime.throwEncodeError(
                    "out_of_range",
                    "value",
                    "has a layout only when the edition is 2016, or the edition is 2025",
                  );
                }
                break writeValue;
              }
              case 0x03: {
                if (context.edition === "2016") {
                  runtime.assertEntryName(fields, "alarmReportPeriodMs");
                  const alarmReportPeriodMs = typeof fields.value === "string"
                    ? runtime.encodeName(fields.value, "value", nameTables.SENTINELS16)
                    : runtime.requireInteger(fields.value, "value", 0, 65533);
                  bytes[offset] = alarmReportPeriodMs >>> 8;
                  bytes[offset + 1] = alarmReportPeriodMs;
                  offset += 2;
                  break writeValue;
                }
                if (context.edition === "2025") {
                  runtime.assertEntryName(fields, "alarmReportPeriodS");
                  const alarmReportPeriodS = typeof fields.value === "string"
                    ? runtime.encodeName(fields.value, "value", nameTables.SENTINELS8)
                    : runtime.requireInteger(fields.value, "value", 0, 253);
                  bytes[offset] = alarmReportPeriodS;
                  offset += 1;
                  break writeValue;
                }
                break;
              }
              case 0x04: {
                runtime.assertEntryName(fields, "hostLength");
                const hostLength2 = runtime.requireInteger(fields.value, "value", 0, 255);
                bytes[offset] = hostLength2;
                offset += 1;
                hostLength = hostLength2;
                break writeValue;
              }
              case 0x05: {
                runtime.assertEntryName(fields, "host");
                if (hostLength < 0) runtime.throwEncodeError("missing", "", "needs hostLength before it");
                const start = offset;
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gb18030");
                offset = runtime.padText(bytes, start, offset, "value", hostLength, "nul");
                break writeValue;
              }
              case 0x06: {
                runtime.assertEntryName(fields, "port");
                const port = typeof fields.value === "string"
                  ? runtime.encodeName(fields.value, "value", nameTables.SENTINELS16)
                  : runtime.requireInteger(fields.value, "value", 0, 65533);
                bytes[offset] = port >>> 8;
                bytes[offset + 1] = port;
                offset += 2;
                break writeValue;
              }
              case 0x07: {
                runtime.assertEntryName(fields, "hardwareVersion");
                const start2 = offset;
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gb18030");
                offset = runtime.padText(bytes, start2, offset, "value", 5, "nul");
                break writeValue;
              }
              case 0x08: {
                runtime.assertEntryName(fields, "firmwareVersion");
                const start3 = offset;
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gb18030");
                offset = runtime.padText(bytes, start3, offset, "value", 5, "nul");
                break writeValue;
              }
              case 0x09: {
                runtime.assertEntryName(fields, "heartbeatPeriodS");
                const heartbeatPeriodS = typeof fields.value === "string"
                  ? runtime.encodeName(fields.value, "value", nameTables.SENTINELS8)
                  : runtime.requireInteger(fields.value, "value", 0, 253);
                bytes[offset] = heartbeatPeriodS;
                offset += 1;
                break writeValue;
              }
              case 0x0a: {
                runtime.assertEntryName(fields, "terminalTimeoutS");
                const terminalTimeoutS = typeof fields.value === "string"
                  ? runtime.encodeName(fields.value, "value", nameTables.SENTINELS16)
                  : runtime.requireInteger(fields.value, "value", 0, 65533);
                bytes[offset] = terminalTimeoutS >>> 8;
                bytes[offset + 1] = terminalTimeoutS;
                offset += 2;
                break writeValue;
              }
              case 0x0b: {
                runtime.assertEntryName(fields, "platformTimeoutS");
                const platformTimeoutS = typeof fields.value === "string"
                  ? runtime.encodeName(fields.value, "value", nameTables.SENTINELS16)
                  : runtime.requireInteger(fields.value, "value", 0, 65533);
                bytes[offset] = platformTimeoutS >>> 8;
                bytes[offset + 1] = platformTimeoutS;
                offset += 2;
                break writeValue;
              }
              case 0x0c: {
                runtime.assertEntryName(fields, "loginRetryWaitMin");
                const loginRetryWaitMin = typeof fields.value === "string"
                  ? runtime.encodeName(fields.value, "value", nameTables.SENTINELS8)
                  : runtime.requireInteger(fields.value, "value", 0, 253);
                bytes[offset] = loginRetryWaitMin;
                offset += 1;
                break writeValue;
              }
              case 0x0d: {
                runtime.assertEntryName(fields, "publicHostLength");
                const publicHostLength2 = runtime.requireInteger(fields.value, "value", 0, 255);
                bytes[offset] = publicHostLength2;
                offset += 1;
                publicHostLength = publicHostLength2;
                break writeValue;
              }
              case 0x0e: {
                runtime.assertEntryName(fields, "publicHost");
                if (publicHostLength < 0) runtime.throwEncodeError("missing", "", "needs publicHostLength before it");
                const start4 = offset;
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gb18030");
                offset = runtime.padText(bytes, start4, offset, "value", publicHostLength, "nul");
                break writeValue;
              }
              case 0x0f: {
                runtime.assertEntryName(fields, "publicPort");
                const publicPort = typeof fields.value === "string"
                  ? runtime.encodeName(fields.value, "value", nameTables.SENTINELS16)
                  : runtime.requireInteger(fields.value, "value", 0, 65533);
                bytes[offset] = publicPort >>> 8;
                bytes[offset + 1] = publicPort;
                offset += 2;
                break writeValue;
              }
              case 0x10: {
                runtime.assertEntryName(fields, "underInspection");
                const underInspection = runtime.encodeEnum(fields.value, "value", nameTables.UNDER_INSPECTION, 0, 255);
                bytes[offset] = underInspection;
                offset += 1;
                break writeValue;
              }
            }
            runtime.throwEncodeError("out_of_range", "id", "has no layout in this edition and profile");
          }
        }
      } catch (thrown) {
        throw runtime.prefixExceptionPath(thrown, `[${index}]`);
      }
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 查询命令 */
export function writeQueryParameters(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const layout = runtime.getMembers(value).layout;
    const start = offset;
    writeLayout: {
      let layoutError: runtime.EncodeException | undefined;
      if (layout === undefined || layout === "query") {
        try {
          const fields = runtime.requireObject(value, "", QUERY_PARAMETERS_KEYS);
          offset = runtime.writeTime(bytes, offset, fields.time, "time", context.zone, false);
          if (fields.ids === "abnormal") offset = runtime.writeUint(bytes, offset, 0xfe, 1);
          else if (fields.ids === "invalid") offset = runtime.writeUint(bytes, offset, 0xff, 1);
          else {
            const ids = runtime.requireArray(fields.ids, "ids");
            const count = runtime.requireAtMost(ids.length, "ids", 253, "elements");
            bytes[offset] = count;
            offset += 1;
            let index = 0;
            try {
              for (; index < ids.length; index++) {
                const element = ids[index];
                const idsElement = runtime.requireInteger(element, "", 0, 255);
                bytes[offset] = idsElement;
                offset += 1;
              }
            } catch (thrown) {
              throw runtime.prefixExceptionPath(thrown, `ids[${index}]`);
            }
          }
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      if (layout === undefined || layout === "answer") {
        try {
          const fields2 = runtime.requireObject(value, "", QUERY_PARAMETERS_KEYS_2);
          offset = runtime.writeTime(bytes, offset, fields2.time, "time", context.zone, false);
          offset = writeParameters(context, bytes, offset, fields2.parameters, "parameters");
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      throw layoutError ?? runtime.throwExpectedOneOf(layout, "layout", ["query", "answer"]);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 设置命令 */
export function writeSetParameters(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", SET_PARAMETERS_KEYS);
    offset = runtime.writeTime(bytes, offset, fields.time, "time", context.zone, false);
    offset = writeParameters(context, bytes, offset, fields.parameters, "parameters");
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 远程升级 */
export function writeUpgrade(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const layout = runtime.getMembers(value).layout;
    const start = offset;
    writeLayout: {
      let layoutError: runtime.EncodeException | undefined;
      if (layout === undefined || layout === "binary") {
        try {
          const fields = runtime.requireObject(value, "", UPGRADE_KEYS);
          const start2 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields.apn, "apn", "gb18030");
          offset = runtime.writeTerminator(bytes, start2, offset, "apn", 0x3b);
          const start3 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields.dialUser, "dialUser", "gb18030");
          offset = runtime.writeTerminator(bytes, start3, offset, "dialUser", 0x3b);
          const start4 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields.dialPassword, "dialPassword", "gb18030");
          offset = runtime.writeTerminator(bytes, start4, offset, "dialPassword", 0x3b);
          const start5 = offset;
          offset = runtime.writeHex(bytes, offset, fields.address, "address");
          runtime.assertExactCount(offset - start5, "address", 6, "bytes");
          offset = runtime.writeHex(bytes, offset, "3b", "");
          const port = runtime.requireInteger(fields.port, "port", 0, 65535);
          bytes[offset] = port >>> 8;
          bytes[offset + 1] = port;
          offset += 2;
          offset = runtime.writeHex(bytes, offset, "3b", "");
          const start6 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields.makerId, "makerId", "gb18030");
          offset = runtime.writeTerminator(bytes, start6, offset, "makerId", 0x3b);
          const start7 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields.hardwareVersion, "hardwareVersion", "gb18030");
          offset = runtime.writeTerminator(bytes, start7, offset, "hardwareVersion", 0x3b);
          const start8 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields.firmwareVersion, "firmwareVersion", "gb18030");
          offset = runtime.writeTerminator(bytes, start8, offset, "firmwareVersion", 0x3b);
          const start9 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields.url, "url", "gb18030");
          offset = runtime.writeTerminator(bytes, start9, offset, "url", 0x3b);
          const timeLimitMin = runtime.requireInteger(fields.timeLimitMin, "timeLimitMin", 0, 65535);
          bytes[offset] = timeLimitMin >>> 8;
          bytes[offset + 1] = timeLimitMin;
          offset += 2;
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      if (layout === undefined || layout === "joined") {
        try {
          const fields2 = runtime.requireObject(value, "", UPGRADE_KEYS_2);
          offset = runtime.writeTextValue(bytes, offset, fields2.joined, "joined", "gb18030");
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      throw layoutError ?? runtime.throwExpectedOneOf(layout, "layout", ["binary", "joined"]);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 燃料电池数据 */
export function writeFuelCell(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", FUEL_CELL_KEYS);
    const voltageV = typeof fields.voltageV === "string"
      ? runtime.encodeName(fields.voltageV, "voltageV", nameTables.SENTINELS16)
      : runtime.encodeScaledNumber(fields.voltageV, "voltageV", VOLTAGE_VSCALE);
    bytes[offset] = voltageV >>> 8;
    bytes[offset + 1] = voltageV;
    offset += 2;
    const currentA = typeof fields.currentA === "string"
      ? runtime.encodeName(fields.currentA, "currentA", nameTables.SENTINELS16)
      : runtime.encodeScaledNumber(fields.currentA, "currentA", CURRENT_ASCALE);
    bytes[offset] = currentA >>> 8;
    bytes[offset + 1] = currentA;
    offset += 2;
    const consumptionKgPer100Km = typeof fields.consumptionKgPer100Km === "string"
      ? runtime.encodeName(fields.consumptionKgPer100Km, "consumptionKgPer100Km", nameTables.SENTINELS16)
      : runtime.encodeScaledNumber(
        fields.consumptionKgPer100Km,
        "consumptionKgPer100Km",
        CONSUMPTION_KG_PER100_KM_SCALE,
      );
    bytes[offset] = consumptionKgPer100Km >>> 8;
    bytes[offset + 1] = consumptionKgPer100Km;
    offset += 2;
    if (fields.temperaturesC === "abnormal") offset = runtime.writeUint(bytes, offset, 0xfffe, 2);
    else if (fields.temperaturesC === "invalid") offset = runtime.writeUint(bytes, offset, 0xffff, 2);
    else {
      const temperaturesC = runtime.requireArray(fields.temperaturesC, "temperaturesC");
      const count = runtime.requireAtMost(temperaturesC.length, "temperaturesC", 65533, "elements");
      bytes[offset] = count >>> 8;
      bytes[offset + 1] = count;
      offset += 2;
      let index = 0;
      try {
        for (; index < temperaturesC.length; index++) {
          const element = temperaturesC[index];
          const temperaturesCElement = typeof element === "string"
            ? runtime.encodeName(element, "", nameTables.SENTINELS8)
            : runtime.requireInteger(element, "", -40, 213) + 40;
          bytes[offset] = temperaturesCElement;
          offset += 1;
        }
      } catch (thrown) {
        throw runtime.prefixExceptionPath(thrown, `temperaturesC[${index}]`);
      }
    }
    const maxTemperatureC = typeof fields.maxTemperatureC === "string"
      ? runtime.encodeName(fields.maxTemperatureC, "maxTemperatureC", nameTables.SENTINELS16)
      : runtime.encodeScaledNumber(fields.maxTemperatureC, "maxTemperatureC", MAX_TEMPERATURE_CSCALE);
    bytes[offset] = maxTemperatureC >>> 8;
    bytes[offset + 1] = maxTemperatureC;
    offset += 2;
    const maxTemperatureProbe = typeof fields.maxTemperatureProbe === "string"
      ? runtime.encodeName(fields.maxTemperatureProbe, "maxTemperatureProbe", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.maxTemperatureProbe, "maxTemperatureProbe", 0, 253);
    bytes[offset] = maxTemperatureProbe;
    offset += 1;
    const maxConcentrationMgPerKg = typeof fields.maxConcentrationMgPerKg === "string"
      ? runtime.encodeName(fields.maxConcentrationMgPerKg, "maxConcentrationMgPerKg", nameTables.SENTINELS16)
      : runtime.requireInteger(fields.maxConcentrationMgPerKg, "maxConcentrationMgPerKg", 0, 65533);
    bytes[offset] = maxConcentrationMgPerKg >>> 8;
    bytes[offset + 1] = maxConcentrationMgPerKg;
    offset += 2;
    const maxConcentrationSensor = typeof fields.maxConcentrationSensor === "string"
      ? runtime.encodeName(fields.maxConcentrationSensor, "maxConcentrationSensor", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.maxConcentrationSensor, "maxConcentrationSensor", 0, 253);
    bytes[offset] = maxConcentrationSensor;
    offset += 1;
    const maxPressureMpa = typeof fields.maxPressureMpa === "string"
      ? runtime.encodeName(fields.maxPressureMpa, "maxPressureMpa", nameTables.SENTINELS16)
      : runtime.encodeScaledNumber(fields.maxPressureMpa, "maxPressureMpa", MAX_PRESSURE_MPA_SCALE);
    bytes[offset] = maxPressureMpa >>> 8;
    bytes[offset + 1] = maxPressureMpa;
    offset += 2;
    const maxPressureSensor = typeof fields.maxPressureSensor === "string"
      ? runtime.encodeName(fields.maxPressureSensor, "maxPressureSensor", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.maxPressureSensor, "maxPressureSensor", 0, 253);
    bytes[offset] = maxPressureSensor;
    offset += 1;
    const dcdc = runtime.encodeEnum(fields.dcdc, "dcdc", nameTables.DCDC, 0, 255);
    bytes[offset] = dcdc;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 燃料电池发动机及车载氢系统数据 */
export function writeHydrogenSystem(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", HYDROGEN_SYSTEM_KEYS);
    const maxTemperatureC = typeof fields.maxTemperatureC === "string"
      ? runtime.encodeName(fields.maxTemperatureC, "maxTemperatureC", nameTables.SENTINELS16)
      : runtime.requireInteger(fields.maxTemperatureC, "maxTemperatureC", -40, 65493) + 40;
    bytes[offset] = maxTemperatureC >>> 8;
    bytes[offset + 1] = maxTemperatureC;
    offset += 2;
    const maxTemperatureProbe = typeof fields.maxTemperatureProbe === "string"
      ? runtime.encodeName(fields.maxTemperatureProbe, "maxTemperatureProbe", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.maxTemperatureProbe, "maxTemperatureProbe", 0, 253);
    bytes[offset] = maxTemperatureProbe;
    offset += 1;
    const maxConcentrationPpm = typeof fields.maxConcentrationPpm === "string"
      ? runtime.encodeName(fields.maxConcentrationPpm, "maxConcentrationPpm", nameTables.SENTINELS16)
      : runtime.requireInteger(fields.maxConcentrationPpm, "maxConcentrationPpm", 0, 65533);
    bytes[offset] = maxConcentrationPpm >>> 8;
    bytes[offset + 1] = maxConcentrationPpm;
    offset += 2;
    const maxConcentrationSensor = typeof fields.maxConcentrationSensor === "string"
      ? runtime.encodeName(fields.maxConcentrationSensor, "maxConcentrationSensor", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.maxConcentrationSensor, "maxConcentrationSensor", 0, 253);
    bytes[offset] = maxConcentrationSensor;
    offset += 1;
    const maxPressureMpa = typeof fields.maxPressureMpa === "string"
      ? runtime.encodeName(fields.maxPressureMpa, "maxPressureMpa", nameTables.SENTINELS16)
      : runtime.encodeScaledNumber(fields.maxPressureMpa, "maxPressureMpa", MAX_PRESSURE_MPA_SCALE);
    bytes[offset] = maxPressureMpa >>> 8;
    bytes[offset + 1] = maxPressureMpa;
    offset += 2;
    const maxPressureSensor = typeof fields.maxPressureSensor === "string"
      ? runtime.encodeName(fields.maxPressureSensor, "maxPressureSensor", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.maxPressureSensor, "maxPressureSensor", 0, 253);
    bytes[offset] = maxPressureSensor;
    offset += 1;
    const dcdc = runtime.encodeEnum(fields.dcdc, "dcdc", nameTables.DCDC, 0, 255);
    bytes[offset] = dcdc;
    offset += 1;
    const remainingPercent = typeof fields.remainingPercent === "string"
      ? runtime.encodeName(fields.remainingPercent, "remainingPercent", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.remainingPercent, "remainingPercent", 0, 253);
    bytes[offset] = remainingPercent;
    offset += 1;
    const dcdcTemperatureC = typeof fields.dcdcTemperatureC === "string"
      ? runtime.encodeName(fields.dcdcTemperatureC, "dcdcTemperatureC", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.dcdcTemperatureC, "dcdcTemperatureC", -40, 213) + 40;
    bytes[offset] = dcdcTemperatureC;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 燃料电池电堆数据 */
export function writeStack(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", STACK_KEYS);
    const number = typeof fields.number === "string"
      ? runtime.encodeName(fields.number, "number", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.number, "number", 0, 253);
    bytes[offset] = number;
    offset += 1;
    const voltageV = typeof fields.voltageV === "string"
      ? runtime.encodeName(fields.voltageV, "voltageV", nameTables.SENTINELS16)
      : runtime.encodeScaledNumber(fields.voltageV, "voltageV", VOLTAGE_VSCALE);
    bytes[offset] = voltageV >>> 8;
    bytes[offset + 1] = voltageV;
    offset += 2;
    const currentA = typeof fields.currentA === "string"
      ? runtime.encodeName(fields.currentA, "currentA", nameTables.SENTINELS16)
      : runtime.encodeScaledNumber(fields.currentA, "currentA", CURRENT_ASCALE);
    bytes[offset] = currentA >>> 8;
    bytes[offset + 1] = currentA;
    offset += 2;
    const hydrogenInletKpa = typeof fields.hydrogenInletKpa === "string"
      ? runtime.encodeName(fields.hydrogenInletKpa, "hydrogenInletKpa", nameTables.SENTINELS16)
      : runtime.encodeScaledNumber(fields.hydrogenInletKpa, "hydrogenInletKpa", HYDROGEN_INLET_KPA_SCALE);
    bytes[offset] = hydrogenInletKpa >>> 8;
    bytes[offset + 1] = hydrogenInletKpa;
    offset += 2;
    const airInletKpa = typeof fields.airInletKpa === "string"
      ? runtime.encodeName(fields.airInletKpa, "airInletKpa", nameTables.SENTINELS16)
      : runtime.encodeScaledNumber(fields.airInletKpa, "airInletKpa", AIR_INLET_KPA_SCALE);
    bytes[offset] = airInletKpa >>> 8;
    bytes[offset + 1] = airInletKpa;
    offset += 2;
    const airInletTemperatureC = typeof fields.airInletTemperatureC === "string"
      ? runtime.encodeName(fields.airInletTemperatureC, "airInletTemperatureC", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.airInletTemperatureC, "airInletTemperatureC", -40, 213) + 40;
    bytes[offset] = airInletTemperatureC;
    offset += 1;
    if (fields.coolantTemperaturesC === "abnormal") offset = runtime.writeUint(bytes, offset, 0xfffe, 2);
    else if (fields.coolantTemperaturesC === "invalid") offset = runtime.writeUint(bytes, offset, 0xffff, 2);
    else {
      const coolantTemperaturesC = runtime.requireArray(fields.coolantTemperaturesC, "coolantTemperaturesC");
      const count = runtime.requireAtMost(coolantTemperaturesC.length, "coolantTemperaturesC", 65533, "elements");
      bytes[offset] = count >>> 8;
      bytes[offset + 1] = count;
      offset += 2;
      let index = 0;
      try {
        for (; index < coolantTemperaturesC.length; index++) {
          const element = coolantTemperaturesC[index];
          const coolantTemperaturesCElement = typeof element === "string"
            ? runtime.encodeName(element, "", nameTables.SENTINELS8)
            : runtime.requireInteger(element, "", -40, 213) + 40;
          bytes[offset] = coolantTemperaturesCElement;
          offset += 1;
        }
      } catch (thrown) {
        throw runtime.prefixExceptionPath(thrown, `coolantTemperaturesC[${index}]`);
      }
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 数据包结构 */
export function writeHeader(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", HEADER_KEYS);
    const command = runtime.requireInteger(fields.command, "command", 0, 255);
    bytes[offset] = command;
    offset += 1;
    const response = runtime.encodeEnum(fields.response, "response", nameTables.RESPONSE, 0, 255);
    bytes[offset] = response;
    offset += 1;
    const start = offset;
    offset = runtime.writeTextValue(bytes, offset, fields.vin, "vin", "gb18030");
    offset = runtime.padText(bytes, start, offset, "vin", 17, "nul");
    const encryption = runtime.encodeEnum(fields.encryption, "encryption", nameTables.ENCRYPTION, 0, 255);
    bytes[offset] = encryption;
    offset += 1;
    const bodyLength = runtime.requireInteger(fields.bodyLength, "bodyLength", 0, 65535);
    bytes[offset] = bodyLength >>> 8;
    bytes[offset + 1] = bodyLength;
    offset += 2;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 实时信息上报 */
export function writeRealtime(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", REALTIME_KEYS);
    offset = runtime.writeTime(bytes, offset, fields.time, "time", context.zone, false);
    if (context.edition === "2016") {
      offset = writeUnits2016(context, bytes, offset, fields.units, "units");
    } else if (context.edition === "2025") {
      offset = writeUnits2025(context, bytes, offset, fields.units, "units");
    } else {
      runtime.throwEncodeError(
        "out_of_range",
        "units",
        "has a layout only when the edition is 2016, or the edition is 2025",
      );
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 补发信息上报 */
export function writeReissue(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", REISSUE_KEYS);
    offset = runtime.writeTime(bytes, offset, fields.time, "time", context.zone, false);
    if (context.edition === "2016") {
      offset = writeUnits2016(context, bytes, offset, fields.units, "units");
    } else if (context.edition === "2025") {
      offset = writeUnits2025(context, bytes, offset, fields.units, "units");
    } else {
      runtime.throwEncodeError(
        "out_of_range",
        "units",
        "has a layout only when the edition is 2016, or the edition is 2025",
      );
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 签名信息 */
export function writeSignature(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", SIGNATURE_KEYS);
    const algorithm = runtime.encodeEnum(fields.algorithm, "algorithm", nameTables.ALGORITHM, 0, 255);
    bytes[offset] = algorithm;
    offset += 1;
    const lengthOffset = offset;
    offset += 2;
    offset = runtime.writeHex(bytes, offset, fields.r, "r");
    const length = runtime.requireAtMost(offset - lengthOffset - 2, "r", 65535, "bytes");
    bytes[lengthOffset] = length >>> 8;
    bytes[lengthOffset + 1] = length;
    const lengthOffset2 = offset;
    offset += 2;
    offset = runtime.writeHex(bytes, offset, fields.s, "s");
    const length2 = runtime.requireAtMost(offset - lengthOffset2 - 2, "s", 65535, "bytes");
    bytes[lengthOffset2] = length2 >>> 8;
    bytes[lengthOffset2 + 1] = length2;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 信息体 · GB/T 32960.3-2016 */
export function writeUnits2016(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  if (context.profile === "city-bus") return writeUnits2016ForCityBus(context, bytes, offset, value, path);
  try {
    const units2016 = runtime.requireArray(value, "");
    let index = 0;
    try {
      for (; index < units2016.length; index++) {
        const element = units2016[index];
        const fields = runtime.requireObject(element, "", ENTRY_KEYS);
        if (fields.name === "unread") {
          offset = runtime.writeHex(bytes, offset, fields.value, "value");
          continue;
        }
        if (fields.name === "padding") {
          offset = runtime.writePadding(bytes, offset, fields.value);
          continue;
        }
        const id = runtime.resolveEntryId(fields, UNITS2016_IDS, 0xff);
        bytes[offset] = id;
        offset += 1;
        writeValue: {
          switch (id) {
            case 0x01: {
              runtime.assertEntryName(fields, "vehicle");
              offset = writeVehicleData(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
            case 0x02: {
              runtime.assertEntryName(fields, "motors");
              offset = writeMotors(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
            case 0x03: {
              runtime.assertEntryName(fields, "fuelCell");
              offset = writeFuelCell(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
            case 0x04: {
              runtime.assertEntryName(fields, "engine");
              offset = writeEngine(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
            case 0x05: {
              runtime.assertEntryName(fields, "location");
              offset = writePosition(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
            case 0x06: {
              runtime.assertEntryName(fields, "extremes");
              offset = writeExtremes(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
            case 0x07: {
              runtime.assertEntryName(fields, "alarms");
              offset = writeAlarmData(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
            case 0x08: {
              runtime.assertEntryName(fields, "packVoltages");
              if (fields.value === "abnormal") offset = runtime.writeUint(bytes, offset, 0xfe, 1);
              else if (fields.value === "invalid") offset = runtime.writeUint(bytes, offset, 0xff, 1);
              else {
                const packVoltages = runtime.requireArray(fields.value, "value");
                const count = runtime.requireAtMost(packVoltages.length, "value", 253, "elements");
                bytes[offset] = count;
                offset += 1;
                let index2 = 0;
                try {
                  for (; index2 < packVoltages.length; index2++) {
                    const element2 = packVoltages[index2];
                    offset = writePackVoltages2016(context, bytes, offset, element2, "");
                  }
                } catch (thrown) {
                  throw runtime.prefixExceptionPath(thrown, `value[${index2}]`);
                }
              }
              break writeValue;
            }
            case 0x09: {
              runtime.assertEntryName(fields, "packTemperatures");
              if (fields.value === "abnormal") offset = runtime.writeUint(bytes, offset, 0xfe, 1);
              else if (fields.value === "invalid") offset = runtime.writeUint(bytes, offset, 0xff, 1);
              else {
                const packTemperatures = runtime.requireArray(fields.value, "value");
                const count2 = runtime.requireAtMost(packTemperatures.length, "value", 253, "elements");
                bytes[offset] = count2;
                offset += 1;
                let index3 = 0;
                try {
                  for (; index3 < packTemperatures.length; index3++) {
                    const element3 = packTemperatures[index3];
                    offset = writePackTemperatures(context, bytes, offset, element3, "");
                  }
                } catch (thrown) {
                  throw runtime.prefixExceptionPath(thrown, `value[${index3}]`);
                }
              }
              break writeValue;
            }
          }
          if (id >= 0x80 && id <= 0xfe) {
            runtime.assertEntryName(fields, "oem");
            const lengthOffset = offset;
            offset += 2;
            offset = runtime.writeHex(bytes, offset, fields.value, "value");
            const length = runtime.requireAtMost(offset - lengthOffset - 2, "value", 65535, "bytes");
            bytes[lengthOffset] = length >>> 8;
            bytes[lengthOffset + 1] = length;
            break writeValue;
          }
          runtime.throwEncodeError("out_of_range", "id", "has no layout in this edition and profile");
        }
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 信息体 · GB/T 32960.3-2016 */
export function writeUnits2016ForCityBus(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const units2016 = runtime.requireArray(value, "");
    let index = 0;
    try {
      for (; index < units2016.length; index++) {
        const element = units2016[index];
        const fields = runtime.requireObject(element, "", ENTRY_KEYS);
        if (fields.name === "unread") {
          offset = runtime.writeHex(bytes, offset, fields.value, "value");
          continue;
        }
        if (fields.name === "padding") {
          offset = runtime.writePadding(bytes, offset, fields.value);
          continue;
        }
        const id = runtime.resolveEntryId(fields, UNITS2016_IDS_2, 0xff);
        bytes[offset] = id;
        offset += 1;
        writeValue: {
          switch (id) {
            case 0x01: {
              runtime.assertEntryName(fields, "vehicle");
              offset = writeVehicleData(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
            case 0x02: {
              runtime.assertEntryName(fields, "motors");
              offset = writeMotors(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
            case 0x03: {
              runtime.assertEntryName(fields, "fuelCell");
              offset = writeFuelCell(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
            case 0x04: {
              runtime.assertEntryName(fields, "engine");
              offset = writeEngine(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
            case 0x05: {
              runtime.assertEntryName(fields, "location");
              offset = writePosition(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
            case 0x06: {
              runtime.assertEntryName(fields, "extremes");
              offset = writeExtremes(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
            case 0x07: {
              runtime.assertEntryName(fields, "alarms");
              offset = writeAlarmData(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
            case 0x08: {
              runtime.assertEntryName(fields, "packVoltages");
              if (fields.value === "abnormal") offset = runtime.writeUint(bytes, offset, 0xfe, 1);
              else if (fields.value === "invalid") offset = runtime.writeUint(bytes, offset, 0xff, 1);
              else {
                const packVoltages = runtime.requireArray(fields.value, "value");
                const count = runtime.requireAtMost(packVoltages.length, "value", 253, "elements");
                bytes[offset] = count;
                offset += 1;
                let index2 = 0;
                try {
                  for (; index2 < packVoltages.length; index2++) {
                    const element2 = packVoltages[index2];
                    offset = writePackVoltages2016(context, bytes, offset, element2, "");
                  }
                } catch (thrown) {
                  throw runtime.prefixExceptionPath(thrown, `value[${index2}]`);
                }
              }
              break writeValue;
            }
            case 0x09: {
              runtime.assertEntryName(fields, "packTemperatures");
              if (fields.value === "abnormal") offset = runtime.writeUint(bytes, offset, 0xfe, 1);
              else if (fields.value === "invalid") offset = runtime.writeUint(bytes, offset, 0xff, 1);
              else {
                const packTemperatures = runtime.requireArray(fields.value, "value");
                const count2 = runtime.requireAtMost(packTemperatures.length, "value", 253, "elements");
                bytes[offset] = count2;
                offset += 1;
                let index3 = 0;
                try {
                  for (; index3 < packTemperatures.length; index3++) {
                    const element3 = packTemperatures[index3];
                    offset = writePackTemperatures(context, bytes, offset, element3, "");
                  }
                } catch (thrown) {
                  throw runtime.prefixExceptionPath(thrown, `value[${index3}]`);
                }
              }
              break writeValue;
            }
            case 0x81: {
              runtime.assertEntryName(fields, "secondSamples");
              const secondSamples = runtime.requireArray(fields.value, "value");
              let index4 = 0;
              try {
                for (; index4 < secondSamples.length; index4++) {
                  const element4 = secondSamples[index4];
                  const fields2 = runtime.requireObject(element4, "", ENTRY_KEYS);
                  if (fields2.name === "unread") {
                    offset = runtime.writeHex(bytes, offset, fields2.value, "value");
                    continue;
                  }
                  if (fields2.name === "padding") {
                    offset = runtime.writePadding(bytes, offset, fields2.value);
                    continue;
                  }
                  const id2 = runtime.resolveEntryId(fields2, SECOND_SAMPLES_IDS, 0xff);
                  bytes[offset] = id2;
                  offset += 1;
                  writeValue2: {
                    switch (id2) {
                      case 0x01: {
                        runtime.assertEntryName(fields2, "acceleratorPercent");
                        const acceleratorPercent = typeof fields2.value === "string"
                          ? runtime.encodeName(fields2.value, "value", nameTables.SENTINELS8)
                          : runtime.requireInteger(fields2.value, "value", 0, 253);
                        bytes[offset] = acceleratorPercent;
                        offset += 1;
                        break writeValue2;
                      }
                      case 0x02: {
                        runtime.assertEntryName(fields2, "brakePercent");
                        const brakePercent = typeof fields2.value === "string"
                          ? runtime.encodeName(fields2.value, "value", nameTables.SENTINELS8)
                          : runtime.requireInteger(fields2.value, "value", 0, 253);
                        bytes[offset] = brakePercent;
                        offset += 1;
                        break writeValue2;
                      }
                      case 0x03: {
                        runtime.assertEntryName(fields2, "speedKmh");
                        const speedKmh = typeof fields2.value === "string"
                          ? runtime.encodeName(fields2.value, "value", nameTables.SENTINELS16)
                          : runtime.encodeScaledNumber(fields2.value, "value", SPEED_KMH_SCALE);
                        bytes[offset] = speedKmh >>> 8;
                        bytes[offset + 1] = speedKmh;
                        offset += 2;
                        break writeValue2;
                      }
                      case 0x04: {
                        runtime.assertEntryName(fields2, "currentA");
                        const currentA = typeof fields2.value === "string"
                          ? runtime.encodeName(fields2.value, "value", nameTables.SENTINELS16)
                          : runtime.encodeScaledNumber(fields2.value, "value", CURRENT_ASCALE_2);
                        bytes[offset] = currentA >>> 8;
                        bytes[offset + 1] = currentA;
                        offset += 2;
                        break writeValue2;
                      }
                    }
                    runtime.throwEncodeError("out_of_range", "id", "has no layout in this edition and profile");
                  }
                }
              } catch (thrown) {
                throw runtime.prefixExceptionPath(thrown, `value[${index4}]`);
              }
              break writeValue;
            }
            case 0x82: {
              runtime.assertEntryName(fields, "assistanceSamples");
              offset = runtime.writeHex(bytes, offset, fields.value, "value");
              break writeValue;
            }
          }
          if (id >= 0x80 && id <= 0xfe) {
            runtime.assertEntryName(fields, "oem");
            const lengthOffset = offset;
            offset += 2;
            offset = runtime.writeHex(bytes, offset, fields.value, "value");
            const length = runtime.requireAtMost(offset - lengthOffset - 2, "value", 65535, "bytes");
            bytes[lengthOffset] = length >>> 8;
            bytes[lengthOffset + 1] = length;
            break writeValue;
          }
          runtime.throwEncodeError("out_of_range", "id", "has no layout in this edition and profile");
        }
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 信息体 · GB/T 32960.3-2025 */
export function writeUnits2025(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const units2025 = runtime.requireArray(value, "");
    let index = 0;
    try {
      for (; index < units2025.length; index++) {
        const element = units2025[index];
        const fields = runtime.requireObject(element, "", ENTRY_KEYS);
        if (fields.name === "unread") {
          offset = runtime.writeHex(bytes, offset, fields.value, "value");
          continue;
        }
        if (fields.name === "padding") {
          offset = runtime.writePadding(bytes, offset, fields.value);
          continue;
        }
        const id = runtime.resolveEntryId(fields, UNITS2025_IDS, 0xff);
        bytes[offset] = id;
        offset += 1;
        writeValue: {
          switch (id) {
            case 0x01: {
              runtime.assertEntryName(fields, "vehicle");
              offset = writeVehicleData(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
            case 0x02: {
              runtime.assertEntryName(fields, "motors");
              offset = writeMotors(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
            case 0x03: {
              runtime.assertEntryName(fields, "hydrogenSystem");
              offset = writeHydrogenSystem(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
            case 0x04: {
              runtime.assertEntryName(fields, "engine");
              offset = writeEngine(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
            case 0x05: {
              runtime.assertEntryName(fields, "location");
              offset = writePosition(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
            case 0x06: {
              runtime.assertEntryName(fields, "alarms");
              offset = writeAlarmData(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
            case 0x07: {
              runtime.assertEntryName(fields, "packVoltages");
              if (fields.value === "abnormal") offset = runtime.writeUint(bytes, offset, 0xfe, 1);
              else if (fields.value === "invalid") offset = runtime.writeUint(bytes, offset, 0xff, 1);
              else {
                const packVoltages = runtime.requireArray(fields.value, "value");
                const count = runtime.requireAtMost(packVoltages.length, "value", 253, "elements");
                bytes[offset] = count;
                offset += 1;
                let index2 = 0;
                try {
                  for (; index2 < packVoltages.length; index2++) {
                    const element2 = packVoltages[index2];
                    offset = writePackVoltages2025(context, bytes, offset, element2, "");
                  }
                } catch (thrown) {
                  throw runtime.prefixExceptionPath(thrown, `value[${index2}]`);
                }
              }
              break writeValue;
            }
            case 0x08: {
              runtime.assertEntryName(fields, "packTemperatures");
              if (fields.value === "abnormal") offset = runtime.writeUint(bytes, offset, 0xfe, 1);
              else if (fields.value === "invalid") offset = runtime.writeUint(bytes, offset, 0xff, 1);
              else {
                const packTemperatures = runtime.requireArray(fields.value, "value");
                const count2 = runtime.requireAtMost(packTemperatures.length, "value", 253, "elements");
                bytes[offset] = count2;
                offset += 1;
                let index3 = 0;
                try {
                  for (; index3 < packTemperatures.length; index3++) {
                    const element3 = packTemperatures[index3];
                    offset = writePackTemperatures(context, bytes, offset, element3, "");
                  }
                } catch (thrown) {
                  throw runtime.prefixExceptionPath(thrown, `value[${index3}]`);
                }
              }
              break writeValue;
            }
            case 0x30: {
              runtime.assertEntryName(fields, "stacks");
              if (fields.value === "abnormal") offset = runtime.writeUint(bytes, offset, 0xfe, 1);
              else if (fields.value === "invalid") offset = runtime.writeUint(bytes, offset, 0xff, 1);
              else {
                const stacks = runtime.requireArray(fields.value, "value");
                const count3 = runtime.requireAtMost(stacks.length, "value", 253, "elements");
                bytes[offset] = count3;
                offset += 1;
                let index4 = 0;
                try {
                  for (; index4 < stacks.length; index4++) {
                    const element4 = stacks[index4];
                    offset = writeStack(context, bytes, offset, element4, "");
                  }
                } catch (thrown) {
                  throw runtime.prefixExceptionPath(thrown, `value[${index4}]`);
                }
              }
              break writeValue;
            }
            case 0x31: {
              runtime.assertEntryName(fields, "supercapacitor");
              offset = writeSupercapacitor(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
            case 0x32: {
              runtime.assertEntryName(fields, "supercapacitorExtremes");
              offset = writeSupercapacitorExtremes(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
            case 0xff: {
              runtime.assertEntryName(fields, "signature");
              offset = writeSignature(context, bytes, offset, fields.value, "value");
              break writeValue;
            }
          }
          if (id >= 0x80 && id <= 0xfe) {
            runtime.assertEntryName(fields, "oem");
            const lengthOffset = offset;
            offset += 2;
            offset = runtime.writeHex(bytes, offset, fields.value, "value");
            const length = runtime.requireAtMost(offset - lengthOffset - 2, "value", 65535, "bytes");
            bytes[lengthOffset] = length >>> 8;
            bytes[lengthOffset + 1] = length;
            break writeValue;
          }
          runtime.throwEncodeError("out_of_range", "id", "has no layout in this edition and profile");
        }
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 激活 · GB/T 32960.3-2025 */
export function writeActivation(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", ACTIVATION_KEYS);
    offset = runtime.writeTime(bytes, offset, fields.time, "time", context.zone, false);
    const start = offset;
    offset = runtime.writeTextValue(bytes, offset, fields.chipId, "chipId", "gb18030");
    offset = runtime.padText(bytes, start, offset, "chipId", 16, "space");
    const lengthOffset = offset;
    offset += 2;
    offset = runtime.writeHex(bytes, offset, fields.publicKey, "publicKey");
    const length = runtime.requireAtMost(offset - lengthOffset - 2, "publicKey", 65535, "bytes");
    bytes[lengthOffset] = length >>> 8;
    bytes[lengthOffset + 1] = length;
    const start2 = offset;
    offset = runtime.writeTextValue(bytes, offset, fields.vin, "vin", "gb18030");
    offset = runtime.padText(bytes, start2, offset, "vin", 17, "nul");
    offset = writeSignature(context, bytes, offset, fields.signature, "signature");
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 激活应答 · GB/T 32960.3-2025 */
export function writeActivationResult(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", ACTIVATION_RESULT_KEYS);
    const status = runtime.encodeEnum(fields.status, "status", nameTables.STATUS, 0, 255);
    bytes[offset] = status;
    offset += 1;
    const info = runtime.encodeEnum(fields.info, "info", nameTables.INFO, 0, 255);
    bytes[offset] = info;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 平台交换自定义数据 · Commands 0xC0 to 0xFE */
export function writeCustom(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", CUSTOM_KEYS);
    offset = runtime.writeHex(bytes, offset, fields.data, "data");
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 加密数据单元 · The cipher's mode and padding are agreed per link */
export function writeEncrypted(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", ENCRYPTED_KEYS);
    offset = runtime.writeHex(bytes, offset, fields.ciphertext, "ciphertext");
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 心跳 · The standard defines no body. Some platforms add the time */
export function writeHeartbeat(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", HEARTBEAT_KEYS);
    if (fields.time !== undefined) {
      offset = runtime.writeTime(bytes, offset, fields.time, "time", context.zone, false);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 密钥交换 · GB/T 32960.3-2025 */
export function writeKeyExchange(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", KEY_EXCHANGE_KEYS);
    const keyType = runtime.encodeEnum(fields.keyType, "keyType", nameTables.KEY_TYPE, 0, 255);
    bytes[offset] = keyType;
    offset += 1;
    const lengthOffset = offset;
    offset += 2;
    offset = runtime.writeHex(bytes, offset, fields.key, "key");
    const length = runtime.requireAtMost(offset - lengthOffset - 2, "key", 65535, "bytes");
    bytes[lengthOffset] = length >>> 8;
    bytes[lengthOffset + 1] = length;
    offset = runtime.writeTime(bytes, offset, fields.validFrom, "validFrom", context.zone, false);
    offset = runtime.writeTime(bytes, offset, fields.validUntil, "validUntil", context.zone, false);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 平台登入 */
export function writePlatformLogin(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", PLATFORM_LOGIN_KEYS);
    offset = runtime.writeTime(bytes, offset, fields.time, "time", context.zone, false);
    const serial = runtime.requireInteger(fields.serial, "serial", 0, 65535);
    bytes[offset] = serial >>> 8;
    bytes[offset + 1] = serial;
    offset += 2;
    const start = offset;
    offset = runtime.writeTextValue(bytes, offset, fields.user, "user", "gb18030");
    offset = runtime.padText(bytes, start, offset, "user", 12, "nul");
    const start2 = offset;
    offset = runtime.writeTextValue(bytes, offset, fields.password, "password", "gb18030");
    offset = runtime.padText(bytes, start2, offset, "password", 20, "nul");
    const encryptionRule = runtime.encodeEnum(
      fields.encryptionRule,
      "encryptionRule",
      nameTables.ENCRYPTION_RULE,
      0,
      255,
    );
    bytes[offset] = encryptionRule;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 平台登出 */
export function writePlatformLogout(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", PLATFORM_LOGOUT_KEYS);
    offset = runtime.writeTime(bytes, offset, fields.time, "time", context.zone, false);
    const serial = runtime.requireInteger(fields.serial, "serial", 0, 65535);
    bytes[offset] = serial >>> 8;
    bytes[offset + 1] = serial;
    offset += 2;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 应答 · An echo-style reply has the layout of its request instead */
export function writeReply(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", REPLY_KEYS);
    if (fields.time !== undefined) {
      offset = runtime.writeTime(bytes, offset, fields.time, "time", context.zone, false);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 终端校时 */
export function writeTimeSync(
  _context: runtime.CodecContext,
  _bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    runtime.requireObject(value, "", TIME_SYNC_KEYS);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 车辆登入 */
export function writeVehicleLogin(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", VEHICLE_LOGIN_KEYS);
    offset = runtime.writeTime(bytes, offset, fields.time, "time", context.zone, false);
    const serial = runtime.requireInteger(fields.serial, "serial", 0, 65535);
    bytes[offset] = serial >>> 8;
    bytes[offset + 1] = serial;
    offset += 2;
    const start = offset;
    offset = runtime.writeTextValue(bytes, offset, fields.iccid, "iccid", "gb18030");
    offset = runtime.padText(bytes, start, offset, "iccid", 20, "nul");
    if (context.edition === "2016") {
      const subsystemCount =
        typeof (fields.subsystemCount ?? runtime.getArrayLength(fields.subsystemCodes)) === "string"
          ? runtime.encodeName(
            fields.subsystemCount ?? runtime.getArrayLength(fields.subsystemCodes),
            "subsystemCount",
            nameTables.SENTINELS8,
          )
          : runtime.requireInteger(
            fields.subsystemCount ?? runtime.getArrayLength(fields.subsystemCodes),
            "subsystemCount",
            0,
            253,
          );
      bytes[offset] = subsystemCount;
      offset += 1;
      const codeLength = typeof fields.codeLength === "string"
        ? runtime.encodeName(fields.codeLength, "codeLength", nameTables.SENTINELS8)
        : runtime.requireInteger(fields.codeLength, "codeLength", 0, 253);
      bytes[offset] = codeLength;
      offset += 1;
      if (!(codeLength === 0 || codeLength === 254 || codeLength === 255)) {
        const subsystemCodes = runtime.requireArray(fields.subsystemCodes, "subsystemCodes");
        runtime.assertExactCount(
          subsystemCodes.length,
          "subsystemCodes",
          subsystemCount === 0xfe || subsystemCount === 0xff ? 0 : subsystemCount,
          "elements",
        );
        let index = 0;
        try {
          for (; index < subsystemCodes.length; index++) {
            const element = subsystemCodes[index];
            const start2 = offset;
            offset = runtime.writeTextValue(bytes, offset, element, "", "gb18030");
            offset = runtime.padText(
              bytes,
              start2,
              offset,
              "",
              codeLength === 0xfe || codeLength === 0xff ? 0 : codeLength,
              "nul",
            );
          }
        } catch (thrown) {
          throw runtime.prefixExceptionPath(thrown, `subsystemCodes[${index}]`);
        }
      } else {
        runtime.assertAbsent(fields.subsystemCodes, "subsystemCodes", "codeLength is not 0 or 254 or 255");
      }
    } else {
      runtime.assertAbsent(fields.subsystemCount, "subsystemCount", "the edition is 2016");
      runtime.assertAbsent(fields.codeLength, "codeLength", "the edition is 2016");
      runtime.assertAbsent(fields.subsystemCodes, "subsystemCodes", "the edition is 2016");
    }
    if (context.edition === "2025") {
      if ((fields.packCounts ?? runtime.getArrayLength(fields.packCodes)) === "abnormal") {
        offset = runtime.writeUint(bytes, offset, 0xfe, 1);
      } else if ((fields.packCounts ?? runtime.getArrayLength(fields.packCodes)) === "invalid") {
        offset = runtime.writeUint(bytes, offset, 0xff, 1);
      } else {
        const packCounts = runtime.requireArray(
          fields.packCounts ?? runtime.getArrayLength(fields.packCodes),
          "packCounts",
        );
        const count = runtime.requireAtMost(packCounts.length, "packCounts", 253, "elements");
        bytes[offset] = count;
        offset += 1;
        let index2 = 0;
        try {
          for (; index2 < packCounts.length; index2++) {
            const element2 = packCounts[index2];
            const packCountsElement = typeof element2 === "string"
              ? runtime.encodeName(element2, "", nameTables.SENTINELS8)
              : runtime.requireInteger(element2, "", 0, 253);
            bytes[offset] = packCountsElement;
            offset += 1;
          }
        } catch (thrown) {
          throw runtime.prefixExceptionPath(thrown, `packCounts[${index2}]`);
        }
      }
      const packCodes = runtime.requireArray(fields.packCodes, "packCodes");
      runtime.assertExactCount(
        packCodes.length,
        "packCodes",
        runtime.sumNumbers(fields.packCounts ?? runtime.getArrayLength(fields.packCodes)),
        "elements",
      );
      let index3 = 0;
      try {
        for (; index3 < packCodes.length; index3++) {
          const element3 = packCodes[index3];
          const start3 = offset;
          offset = runtime.writeTextValue(bytes, offset, element3, "", "gb18030");
          offset = runtime.padText(bytes, start3, offset, "", 24, "nul");
        }
      } catch (thrown) {
        throw runtime.prefixExceptionPath(thrown, `packCodes[${index3}]`);
      }
    } else {
      runtime.assertAbsent(fields.packCounts, "packCounts", "the edition is 2025");
      runtime.assertAbsent(fields.packCodes, "packCodes", "the edition is 2025");
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 车辆登出 */
export function writeVehicleLogout(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", VEHICLE_LOGOUT_KEYS);
    offset = runtime.writeTime(bytes, offset, fields.time, "time", context.zone, false);
    const serial = runtime.requireInteger(fields.serial, "serial", 0, 65535);
    bytes[offset] = serial >>> 8;
    bytes[offset + 1] = serial;
    offset += 2;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 极值数据 */
export function writeExtremes(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", EXTREMES_KEYS);
    const maxVoltagePack = typeof fields.maxVoltagePack === "string"
      ? runtime.encodeName(fields.maxVoltagePack, "maxVoltagePack", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.maxVoltagePack, "maxVoltagePack", 0, 253);
    bytes[offset] = maxVoltagePack;
    offset += 1;
    const maxVoltageCell = typeof fields.maxVoltageCell === "string"
      ? runtime.encodeName(fields.maxVoltageCell, "maxVoltageCell", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.maxVoltageCell, "maxVoltageCell", 0, 253);
    bytes[offset] = maxVoltageCell;
    offset += 1;
    const maxVoltageV = typeof fields.maxVoltageV === "string"
      ? runtime.encodeName(fields.maxVoltageV, "maxVoltageV", nameTables.SENTINELS16)
      : runtime.encodeScaledNumber(fields.maxVoltageV, "maxVoltageV", MAX_VOLTAGE_VSCALE);
    bytes[offset] = maxVoltageV >>> 8;
    bytes[offset + 1] = maxVoltageV;
    offset += 2;
    const minVoltagePack = typeof fields.minVoltagePack === "string"
      ? runtime.encodeName(fields.minVoltagePack, "minVoltagePack", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.minVoltagePack, "minVoltagePack", 0, 253);
    bytes[offset] = minVoltagePack;
    offset += 1;
    const minVoltageCell = typeof fields.minVoltageCell === "string"
      ? runtime.encodeName(fields.minVoltageCell, "minVoltageCell", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.minVoltageCell, "minVoltageCell", 0, 253);
    bytes[offset] = minVoltageCell;
    offset += 1;
    const minVoltageV = typeof fields.minVoltageV === "string"
      ? runtime.encodeName(fields.minVoltageV, "minVoltageV", nameTables.SENTINELS16)
      : runtime.encodeScaledNumber(fields.minVoltageV, "minVoltageV", MIN_VOLTAGE_VSCALE);
    bytes[offset] = minVoltageV >>> 8;
    bytes[offset + 1] = minVoltageV;
    offset += 2;
    const maxTemperaturePack = typeof fields.maxTemperaturePack === "string"
      ? runtime.encodeName(fields.maxTemperaturePack, "maxTemperaturePack", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.maxTemperaturePack, "maxTemperaturePack", 0, 253);
    bytes[offset] = maxTemperaturePack;
    offset += 1;
    const maxTemperatureProbe = typeof fields.maxTemperatureProbe === "string"
      ? runtime.encodeName(fields.maxTemperatureProbe, "maxTemperatureProbe", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.maxTemperatureProbe, "maxTemperatureProbe", 0, 253);
    bytes[offset] = maxTemperatureProbe;
    offset += 1;
    const maxTemperatureC = typeof fields.maxTemperatureC === "string"
      ? runtime.encodeName(fields.maxTemperatureC, "maxTemperatureC", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.maxTemperatureC, "maxTemperatureC", -40, 213) + 40;
    bytes[offset] = maxTemperatureC;
    offset += 1;
    const minTemperaturePack = typeof fields.minTemperaturePack === "string"
      ? runtime.encodeName(fields.minTemperaturePack, "minTemperaturePack", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.minTemperaturePack, "minTemperaturePack", 0, 253);
    bytes[offset] = minTemperaturePack;
    offset += 1;
    const minTemperatureProbe = typeof fields.minTemperatureProbe === "string"
      ? runtime.encodeName(fields.minTemperatureProbe, "minTemperatureProbe", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.minTemperatureProbe, "minTemperatureProbe", 0, 253);
    bytes[offset] = minTemperatureProbe;
    offset += 1;
    const minTemperatureC = typeof fields.minTemperatureC === "string"
      ? runtime.encodeName(fields.minTemperatureC, "minTemperatureC", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.minTemperatureC, "minTemperatureC", -40, 213) + 40;
    bytes[offset] = minTemperatureC;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 可充电储能装置温度数据 */
export function writePackTemperatures(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", PACK_TEMPERATURES_KEYS);
    const number = typeof fields.number === "string"
      ? runtime.encodeName(fields.number, "number", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.number, "number", 0, 253);
    bytes[offset] = number;
    offset += 1;
    if (fields.temperaturesC === "abnormal") offset = runtime.writeUint(bytes, offset, 0xfffe, 2);
    else if (fields.temperaturesC === "invalid") offset = runtime.writeUint(bytes, offset, 0xffff, 2);
    else {
      const temperaturesC = runtime.requireArray(fields.temperaturesC, "temperaturesC");
      const count = runtime.requireAtMost(temperaturesC.length, "temperaturesC", 65533, "elements");
      bytes[offset] = count >>> 8;
      bytes[offset + 1] = count;
      offset += 2;
      let index = 0;
      try {
        for (; index < temperaturesC.length; index++) {
          const element = temperaturesC[index];
          const temperaturesCElement = typeof element === "string"
            ? runtime.encodeName(element, "", nameTables.SENTINELS8)
            : runtime.requireInteger(element, "", -40, 213) + 40;
          bytes[offset] = temperaturesCElement;
          offset += 1;
        }
      } catch (thrown) {
        throw runtime.prefixExceptionPath(thrown, `temperaturesC[${index}]`);
      }
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 可充电储能装置电压数据 */
export function writePackVoltages2016(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", PACK_VOLTAGES2016_KEYS);
    const number = typeof fields.number === "string"
      ? runtime.encodeName(fields.number, "number", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.number, "number", 0, 253);
    bytes[offset] = number;
    offset += 1;
    const voltageV = typeof fields.voltageV === "string"
      ? runtime.encodeName(fields.voltageV, "voltageV", nameTables.SENTINELS16)
      : runtime.encodeScaledNumber(fields.voltageV, "voltageV", VOLTAGE_VSCALE);
    bytes[offset] = voltageV >>> 8;
    bytes[offset + 1] = voltageV;
    offset += 2;
    const currentA = typeof fields.currentA === "string"
      ? runtime.encodeName(fields.currentA, "currentA", nameTables.SENTINELS16)
      : runtime.encodeScaledNumber(fields.currentA, "currentA", CURRENT_ASCALE_2);
    bytes[offset] = currentA >>> 8;
    bytes[offset + 1] = currentA;
    offset += 2;
    const cellTotal = typeof fields.cellTotal === "string"
      ? runtime.encodeName(fields.cellTotal, "cellTotal", nameTables.SENTINELS16)
      : runtime.requireInteger(fields.cellTotal, "cellTotal", 0, 65533);
    bytes[offset] = cellTotal >>> 8;
    bytes[offset + 1] = cellTotal;
    offset += 2;
    const firstCell = typeof fields.firstCell === "string"
      ? runtime.encodeName(fields.firstCell, "firstCell", nameTables.SENTINELS16)
      : runtime.requireInteger(fields.firstCell, "firstCell", 0, 65533);
    bytes[offset] = firstCell >>> 8;
    bytes[offset + 1] = firstCell;
    offset += 2;
    if (fields.cellVoltagesV === "abnormal") offset = runtime.writeUint(bytes, offset, 0xfe, 1);
    else if (fields.cellVoltagesV === "invalid") offset = runtime.writeUint(bytes, offset, 0xff, 1);
    else {
      const cellVoltagesV = runtime.requireArray(fields.cellVoltagesV, "cellVoltagesV");
      const count = runtime.requireAtMost(cellVoltagesV.length, "cellVoltagesV", 253, "elements");
      bytes[offset] = count;
      offset += 1;
      let index = 0;
      try {
        for (; index < cellVoltagesV.length; index++) {
          const element = cellVoltagesV[index];
          const cellVoltagesVElement = typeof element === "string"
            ? runtime.encodeName(element, "", nameTables.SENTINELS16)
            : runtime.encodeScaledNumber(element, "", CELL_VOLTAGES_VELEMENT_SCALE);
          bytes[offset] = cellVoltagesVElement >>> 8;
          bytes[offset + 1] = cellVoltagesVElement;
          offset += 2;
        }
      } catch (thrown) {
        throw runtime.prefixExceptionPath(thrown, `cellVoltagesV[${index}]`);
      }
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 动力蓄电池最小并联单元电压数据 */
export function writePackVoltages2025(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", PACK_VOLTAGES2025_KEYS);
    const number = typeof fields.number === "string"
      ? runtime.encodeName(fields.number, "number", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.number, "number", 0, 253);
    bytes[offset] = number;
    offset += 1;
    const voltageV = typeof fields.voltageV === "string"
      ? runtime.encodeName(fields.voltageV, "voltageV", nameTables.SENTINELS16)
      : runtime.encodeScaledNumber(fields.voltageV, "voltageV", VOLTAGE_VSCALE);
    bytes[offset] = voltageV >>> 8;
    bytes[offset + 1] = voltageV;
    offset += 2;
    const currentA = typeof fields.currentA === "string"
      ? runtime.encodeName(fields.currentA, "currentA", nameTables.SENTINELS16)
      : runtime.encodeScaledNumber(fields.currentA, "currentA", CURRENT_ASCALE_3);
    bytes[offset] = currentA >>> 8;
    bytes[offset + 1] = currentA;
    offset += 2;
    if (fields.cellVoltagesV === "abnormal") offset = runtime.writeUint(bytes, offset, 0xfffe, 2);
    else if (fields.cellVoltagesV === "invalid") offset = runtime.writeUint(bytes, offset, 0xffff, 2);
    else {
      const cellVoltagesV = runtime.requireArray(fields.cellVoltagesV, "cellVoltagesV");
      const count = runtime.requireAtMost(cellVoltagesV.length, "cellVoltagesV", 65533, "elements");
      bytes[offset] = count >>> 8;
      bytes[offset + 1] = count;
      offset += 2;
      let index = 0;
      try {
        for (; index < cellVoltagesV.length; index++) {
          const element = cellVoltagesV[index];
          const cellVoltagesVElement = typeof element === "string"
            ? runtime.encodeName(element, "", nameTables.SENTINELS16)
            : runtime.encodeScaledNumber(element, "", CELL_VOLTAGES_VELEMENT_SCALE);
          bytes[offset] = cellVoltagesVElement >>> 8;
          bytes[offset + 1] = cellVoltagesVElement;
          offset += 2;
        }
      } catch (thrown) {
        throw runtime.prefixExceptionPath(thrown, `cellVoltagesV[${index}]`);
      }
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 超级电容器数据 */
export function writeSupercapacitor(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", SUPERCAPACITOR_KEYS);
    const number = typeof fields.number === "string"
      ? runtime.encodeName(fields.number, "number", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.number, "number", 0, 253);
    bytes[offset] = number;
    offset += 1;
    const voltageV = typeof fields.voltageV === "string"
      ? runtime.encodeName(fields.voltageV, "voltageV", nameTables.SENTINELS16)
      : runtime.encodeScaledNumber(fields.voltageV, "voltageV", VOLTAGE_VSCALE);
    bytes[offset] = voltageV >>> 8;
    bytes[offset + 1] = voltageV;
    offset += 2;
    const currentA = typeof fields.currentA === "string"
      ? runtime.encodeName(fields.currentA, "currentA", nameTables.SENTINELS16)
      : runtime.encodeScaledNumber(fields.currentA, "currentA", CURRENT_ASCALE_3);
    bytes[offset] = currentA >>> 8;
    bytes[offset + 1] = currentA;
    offset += 2;
    if (fields.cellVoltagesV === "abnormal") offset = runtime.writeUint(bytes, offset, 0xfffe, 2);
    else if (fields.cellVoltagesV === "invalid") offset = runtime.writeUint(bytes, offset, 0xffff, 2);
    else {
      const cellVoltagesV = runtime.requireArray(fields.cellVoltagesV, "cellVoltagesV");
      const count = runtime.requireAtMost(cellVoltagesV.length, "cellVoltagesV", 65533, "elements");
      bytes[offset] = count >>> 8;
      bytes[offset + 1] = count;
      offset += 2;
      let index = 0;
      try {
        for (; index < cellVoltagesV.length; index++) {
          const element = cellVoltagesV[index];
          const cellVoltagesVElement = typeof element === "string"
            ? runtime.encodeName(element, "", nameTables.SENTINELS16)
            : runtime.encodeScaledNumber(element, "", CELL_VOLTAGES_VELEMENT_SCALE);
          bytes[offset] = cellVoltagesVElement >>> 8;
          bytes[offset + 1] = cellVoltagesVElement;
          offset += 2;
        }
      } catch (thrown) {
        throw runtime.prefixExceptionPath(thrown, `cellVoltagesV[${index}]`);
      }
    }
    if (fields.temperaturesC === "abnormal") offset = runtime.writeUint(bytes, offset, 0xfffe, 2);
    else if (fields.temperaturesC === "invalid") offset = runtime.writeUint(bytes, offset, 0xffff, 2);
    else {
      const temperaturesC = runtime.requireArray(fields.temperaturesC, "temperaturesC");
      const count2 = runtime.requireAtMost(temperaturesC.length, "temperaturesC", 65533, "elements");
      bytes[offset] = count2 >>> 8;
      bytes[offset + 1] = count2;
      offset += 2;
      let index2 = 0;
      try {
        for (; index2 < temperaturesC.length; index2++) {
          const element2 = temperaturesC[index2];
          const temperaturesCElement = typeof element2 === "string"
            ? runtime.encodeName(element2, "", nameTables.SENTINELS8)
            : runtime.requireInteger(element2, "", -40, 213) + 40;
          bytes[offset] = temperaturesCElement;
          offset += 1;
        }
      } catch (thrown) {
        throw runtime.prefixExceptionPath(thrown, `temperaturesC[${index2}]`);
      }
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 超级电容器极值数据 */
export function writeSupercapacitorExtremes(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", SUPERCAPACITOR_EXTREMES_KEYS);
    const maxVoltageSystem = typeof fields.maxVoltageSystem === "string"
      ? runtime.encodeName(fields.maxVoltageSystem, "maxVoltageSystem", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.maxVoltageSystem, "maxVoltageSystem", 0, 253);
    bytes[offset] = maxVoltageSystem;
    offset += 1;
    const maxVoltageCell = typeof fields.maxVoltageCell === "string"
      ? runtime.encodeName(fields.maxVoltageCell, "maxVoltageCell", nameTables.SENTINELS16)
      : runtime.requireInteger(fields.maxVoltageCell, "maxVoltageCell", 0, 65533);
    bytes[offset] = maxVoltageCell >>> 8;
    bytes[offset + 1] = maxVoltageCell;
    offset += 2;
    const maxVoltageV = typeof fields.maxVoltageV === "string"
      ? runtime.encodeName(fields.maxVoltageV, "maxVoltageV", nameTables.SENTINELS16)
      : runtime.encodeScaledNumber(fields.maxVoltageV, "maxVoltageV", MAX_VOLTAGE_VSCALE);
    bytes[offset] = maxVoltageV >>> 8;
    bytes[offset + 1] = maxVoltageV;
    offset += 2;
    const minVoltageSystem = typeof fields.minVoltageSystem === "string"
      ? runtime.encodeName(fields.minVoltageSystem, "minVoltageSystem", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.minVoltageSystem, "minVoltageSystem", 0, 253);
    bytes[offset] = minVoltageSystem;
    offset += 1;
    const minVoltageCell = typeof fields.minVoltageCell === "string"
      ? runtime.encodeName(fields.minVoltageCell, "minVoltageCell", nameTables.SENTINELS16)
      : runtime.requireInteger(fields.minVoltageCell, "minVoltageCell", 0, 65533);
    bytes[offset] = minVoltageCell >>> 8;
    bytes[offset + 1] = minVoltageCell;
    offset += 2;
    const minVoltageV = typeof fields.minVoltageV === "string"
      ? runtime.encodeName(fields.minVoltageV, "minVoltageV", nameTables.SENTINELS16)
      : runtime.encodeScaledNumber(fields.minVoltageV, "minVoltageV", MIN_VOLTAGE_VSCALE);
    bytes[offset] = minVoltageV >>> 8;
    bytes[offset + 1] = minVoltageV;
    offset += 2;
    const maxTemperatureSystem = typeof fields.maxTemperatureSystem === "string"
      ? runtime.encodeName(fields.maxTemperatureSystem, "maxTemperatureSystem", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.maxTemperatureSystem, "maxTemperatureSystem", 0, 253);
    bytes[offset] = maxTemperatureSystem;
    offset += 1;
    const maxTemperatureProbe = typeof fields.maxTemperatureProbe === "string"
      ? runtime.encodeName(fields.maxTemperatureProbe, "maxTemperatureProbe", nameTables.SENTINELS16)
      : runtime.requireInteger(fields.maxTemperatureProbe, "maxTemperatureProbe", 0, 65533);
    bytes[offset] = maxTemperatureProbe >>> 8;
    bytes[offset + 1] = maxTemperatureProbe;
    offset += 2;
    const maxTemperatureC = typeof fields.maxTemperatureC === "string"
      ? runtime.encodeName(fields.maxTemperatureC, "maxTemperatureC", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.maxTemperatureC, "maxTemperatureC", -40, 213) + 40;
    bytes[offset] = maxTemperatureC;
    offset += 1;
    const minTemperatureSystem = typeof fields.minTemperatureSystem === "string"
      ? runtime.encodeName(fields.minTemperatureSystem, "minTemperatureSystem", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.minTemperatureSystem, "minTemperatureSystem", 0, 253);
    bytes[offset] = minTemperatureSystem;
    offset += 1;
    const minTemperatureProbe = typeof fields.minTemperatureProbe === "string"
      ? runtime.encodeName(fields.minTemperatureProbe, "minTemperatureProbe", nameTables.SENTINELS16)
      : runtime.requireInteger(fields.minTemperatureProbe, "minTemperatureProbe", 0, 65533);
    bytes[offset] = minTemperatureProbe >>> 8;
    bytes[offset + 1] = minTemperatureProbe;
    offset += 2;
    const minTemperatureC = typeof fields.minTemperatureC === "string"
      ? runtime.encodeName(fields.minTemperatureC, "minTemperatureC", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.minTemperatureC, "minTemperatureC", -40, 213) + 40;
    bytes[offset] = minTemperatureC;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 发动机数据 */
export function writeEngine(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", ENGINE_KEYS);
    if (context.edition === "2016") {
      const state2 = runtime.encodeEnum(fields.state, "state", nameTables.STATE, 0, 255);
      bytes[offset] = state2;
      offset += 1;
    } else {
      runtime.assertAbsent(fields.state, "state", "the edition is 2016");
    }
    const speedRpm = typeof fields.speedRpm === "string"
      ? runtime.encodeName(fields.speedRpm, "speedRpm", nameTables.SENTINELS16)
      : runtime.requireInteger(fields.speedRpm, "speedRpm", 0, 65533);
    bytes[offset] = speedRpm >>> 8;
    bytes[offset + 1] = speedRpm;
    offset += 2;
    if (context.edition === "2016") {
      const fuelLPer100Km = typeof fields.fuelLPer100Km === "string"
        ? runtime.encodeName(fields.fuelLPer100Km, "fuelLPer100Km", nameTables.SENTINELS16)
        : runtime.encodeScaledNumber(fields.fuelLPer100Km, "fuelLPer100Km", FUEL_LPER100_KM_SCALE);
      bytes[offset] = fuelLPer100Km >>> 8;
      bytes[offset + 1] = fuelLPer100Km;
      offset += 2;
    } else {
      runtime.assertAbsent(fields.fuelLPer100Km, "fuelLPer100Km", "the edition is 2016");
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 驱动电机数据 */
export function writeMotor(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", MOTOR_KEYS);
    const number = typeof fields.number === "string"
      ? runtime.encodeName(fields.number, "number", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.number, "number", 0, 253);
    bytes[offset] = number;
    offset += 1;
    const state2 = runtime.encodeEnum(fields.state, "state", nameTables.STATE_CONSUMING, 0, 255);
    bytes[offset] = state2;
    offset += 1;
    const controllerTemperatureC = typeof fields.controllerTemperatureC === "string"
      ? runtime.encodeName(fields.controllerTemperatureC, "controllerTemperatureC", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.controllerTemperatureC, "controllerTemperatureC", -40, 213) + 40;
    bytes[offset] = controllerTemperatureC;
    offset += 1;
    if (context.edition === "2016") {
      const speedRpm = typeof fields.speedRpm === "string"
        ? runtime.encodeName(fields.speedRpm, "speedRpm", nameTables.SENTINELS16)
        : runtime.requireInteger(fields.speedRpm, "speedRpm", -20000, 45533) + 20000;
      bytes[offset] = speedRpm >>> 8;
      bytes[offset + 1] = speedRpm;
      offset += 2;
    } else if (context.edition === "2025") {
      const speedRpm2 = typeof fields.speedRpm === "string"
        ? runtime.encodeName(fields.speedRpm, "speedRpm", nameTables.SENTINELS16)
        : runtime.requireInteger(fields.speedRpm, "speedRpm", -32000, 33533) + 32000;
      bytes[offset] = speedRpm2 >>> 8;
      bytes[offset + 1] = speedRpm2;
      offset += 2;
    } else {
      runtime.throwEncodeError(
        "out_of_range",
        "speedRpm",
        "has a layout only when the edition is 2016, or the edition is 2025",
      );
    }
    if (context.edition === "2016") {
      const torqueNm = typeof fields.torqueNm === "string"
        ? runtime.encodeName(fields.torqueNm, "torqueNm", nameTables.SENTINELS16)
        : runtime.encodeScaledNumber(fields.torqueNm, "torqueNm", TORQUE_NM_SCALE);
      bytes[offset] = torqueNm >>> 8;
      bytes[offset + 1] = torqueNm;
      offset += 2;
    } else if (context.edition === "2025") {
      const torqueNm2 = typeof fields.torqueNm === "string"
        ? runtime.encodeName(fields.torqueNm, "torqueNm", nameTables.SENTINELS32)
        : runtime.encodeScaledNumber(fields.torqueNm, "torqueNm", TORQUE_NM_SCALE_2);
      bytes[offset] = torqueNm2 >>> 24;
      bytes[offset + 1] = torqueNm2 >>> 16;
      bytes[offset + 2] = torqueNm2 >>> 8;
      bytes[offset + 3] = torqueNm2;
      offset += 4;
    } else {
      runtime.throwEncodeError(
        "out_of_range",
        "torqueNm",
        "has a layout only when the edition is 2016, or the edition is 2025",
      );
    }
    const temperatureC = typeof fields.temperatureC === "string"
      ? runtime.encodeName(fields.temperatureC, "temperatureC", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.temperatureC, "temperatureC", -40, 213) + 40;
    bytes[offset] = temperatureC;
    offset += 1;
    if (context.edition === "2016") {
      const controllerVoltageV = typeof fields.controllerVoltageV === "string"
        ? runtime.encodeName(fields.controllerVoltageV, "controllerVoltageV", nameTables.SENTINELS16)
        : runtime.encodeScaledNumber(fields.controllerVoltageV, "controllerVoltageV", CONTROLLER_VOLTAGE_VSCALE);
      bytes[offset] = controllerVoltageV >>> 8;
      bytes[offset + 1] = controllerVoltageV;
      offset += 2;
      const controllerCurrentA = typeof fields.controllerCurrentA === "string"
        ? runtime.encodeName(fields.controllerCurrentA, "controllerCurrentA", nameTables.SENTINELS16)
        : runtime.encodeScaledNumber(fields.controllerCurrentA, "controllerCurrentA", CONTROLLER_CURRENT_ASCALE);
      bytes[offset] = controllerCurrentA >>> 8;
      bytes[offset + 1] = controllerCurrentA;
      offset += 2;
    } else {
      runtime.assertAbsent(fields.controllerVoltageV, "controllerVoltageV", "the edition is 2016");
      runtime.assertAbsent(fields.controllerCurrentA, "controllerCurrentA", "the edition is 2016");
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

export function writeMotors(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    if (value === "abnormal") offset = runtime.writeUint(bytes, offset, 0xfe, 1);
    else if (value === "invalid") offset = runtime.writeUint(bytes, offset, 0xff, 1);
    else {
      const motors = runtime.requireArray(value, "");
      const count = runtime.requireAtMost(motors.length, "", 253, "elements");
      bytes[offset] = count;
      offset += 1;
      let index = 0;
      try {
        for (; index < motors.length; index++) {
          const element = motors[index];
          offset = writeMotor(context, bytes, offset, element, "");
        }
      } catch (thrown) {
        throw runtime.prefixExceptionPath(thrown, `[${index}]`);
      }
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 车辆位置数据 */
export function writePosition(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", POSITION_KEYS);
    const status = runtime.requireObject(fields.status, "status", STATUS_KEYS);
    const status2 = runtime.encodeBoolean(status.noFix, "status.noFix") << 0 |
      runtime.encodeBoolean(status.south, "status.south") << 1 |
      runtime.encodeBoolean(status.west, "status.west") << 2 |
      runtime.encodeReservedBits(status.reserved, "status.reserved", 0xf8);
    bytes[offset] = status2;
    offset += 1;
    if (context.edition === "2025") {
      const datum = runtime.encodeEnum(fields.datum, "datum", nameTables.DATUM, 0, 255);
      bytes[offset] = datum;
      offset += 1;
    } else {
      runtime.assertAbsent(fields.datum, "datum", "the edition is 2025");
    }
    const longitude = typeof fields.longitude === "string"
      ? runtime.encodeName(fields.longitude, "longitude", nameTables.SENTINELS32)
      : runtime.encodeScaledNumber(fields.longitude, "longitude", LONGITUDE_SCALE);
    bytes[offset] = longitude >>> 24;
    bytes[offset + 1] = longitude >>> 16;
    bytes[offset + 2] = longitude >>> 8;
    bytes[offset + 3] = longitude;
    offset += 4;
    const latitude = typeof fields.latitude === "string"
      ? runtime.encodeName(fields.latitude, "latitude", nameTables.SENTINELS32)
      : runtime.encodeScaledNumber(fields.latitude, "latitude", LATITUDE_SCALE);
    bytes[offset] = latitude >>> 24;
    bytes[offset + 1] = latitude >>> 16;
    bytes[offset + 2] = latitude >>> 8;
    bytes[offset + 3] = latitude;
    offset += 4;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 整车数据 */
export function writeVehicleData(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", VEHICLE_DATA_KEYS);
    const state2 = runtime.encodeEnum(fields.state, "state", nameTables.STATE_STARTED, 0, 255);
    bytes[offset] = state2;
    offset += 1;
    const charging = runtime.encodeEnum(fields.charging, "charging", nameTables.CHARGING, 0, 255);
    bytes[offset] = charging;
    offset += 1;
    const mode = runtime.encodeEnum(fields.mode, "mode", nameTables.MODE, 0, 255);
    bytes[offset] = mode;
    offset += 1;
    const speedKmh = typeof fields.speedKmh === "string"
      ? runtime.encodeName(fields.speedKmh, "speedKmh", nameTables.SENTINELS16)
      : runtime.encodeScaledNumber(fields.speedKmh, "speedKmh", SPEED_KMH_SCALE);
    bytes[offset] = speedKmh >>> 8;
    bytes[offset + 1] = speedKmh;
    offset += 2;
    const odometerKm = typeof fields.odometerKm === "string"
      ? runtime.encodeName(fields.odometerKm, "odometerKm", nameTables.SENTINELS32)
      : runtime.encodeScaledNumber(fields.odometerKm, "odometerKm", ODOMETER_KM_SCALE);
    bytes[offset] = odometerKm >>> 24;
    bytes[offset + 1] = odometerKm >>> 16;
    bytes[offset + 2] = odometerKm >>> 8;
    bytes[offset + 3] = odometerKm;
    offset += 4;
    const voltageV = typeof fields.voltageV === "string"
      ? runtime.encodeName(fields.voltageV, "voltageV", nameTables.SENTINELS16)
      : runtime.encodeScaledNumber(fields.voltageV, "voltageV", VOLTAGE_VSCALE);
    bytes[offset] = voltageV >>> 8;
    bytes[offset + 1] = voltageV;
    offset += 2;
    if (context.edition === "2016") {
      const currentA = typeof fields.currentA === "string"
        ? runtime.encodeName(fields.currentA, "currentA", nameTables.SENTINELS16)
        : runtime.encodeScaledNumber(fields.currentA, "currentA", CURRENT_ASCALE_2);
      bytes[offset] = currentA >>> 8;
      bytes[offset + 1] = currentA;
      offset += 2;
    } else if (context.edition === "2025") {
      const currentA2 = typeof fields.currentA === "string"
        ? runtime.encodeName(fields.currentA, "currentA", nameTables.SENTINELS16)
        : runtime.encodeScaledNumber(fields.currentA, "currentA", CURRENT_ASCALE_3);
      bytes[offset] = currentA2 >>> 8;
      bytes[offset + 1] = currentA2;
      offset += 2;
    } else {
      runtime.throwEncodeError(
        "out_of_range",
        "currentA",
        "has a layout only when the edition is 2016, or the edition is 2025",
      );
    }
    const socPercent = typeof fields.socPercent === "string"
      ? runtime.encodeName(fields.socPercent, "socPercent", nameTables.SENTINELS8)
      : runtime.requireInteger(fields.socPercent, "socPercent", 0, 253);
    bytes[offset] = socPercent;
    offset += 1;
    const dcdc = runtime.encodeEnum(fields.dcdc, "dcdc", nameTables.DCDC, 0, 255);
    bytes[offset] = dcdc;
    offset += 1;
    const gear = runtime.requireObject(fields.gear, "gear", GEAR_KEYS);
    const gear2 = (runtime.encodeEnum(gear.position, "gear.position", nameTables.POSITION, 0, 15)) << 0 |
      runtime.encodeBoolean(gear.brakingForce, "gear.brakingForce") << 4 |
      runtime.encodeBoolean(gear.drivingForce, "gear.drivingForce") << 5 |
      runtime.encodeBoolean(gear.invalid, "gear.invalid") << 7 |
      runtime.encodeReservedBits(gear.reserved, "gear.reserved", 0x40);
    bytes[offset] = gear2;
    offset += 1;
    const insulationKohm = typeof fields.insulationKohm === "string"
      ? runtime.encodeName(fields.insulationKohm, "insulationKohm", nameTables.SENTINELS16)
      : runtime.requireInteger(fields.insulationKohm, "insulationKohm", 0, 65533);
    bytes[offset] = insulationKohm >>> 8;
    bytes[offset + 1] = insulationKohm;
    offset += 2;
    if (context.edition === "2016") {
      const acceleratorPercent = typeof fields.acceleratorPercent === "string"
        ? runtime.encodeName(fields.acceleratorPercent, "acceleratorPercent", nameTables.SENTINELS8)
        : runtime.requireInteger(fields.acceleratorPercent, "acceleratorPercent", 0, 253);
      bytes[offset] = acceleratorPercent;
      offset += 1;
      const brakePercent = typeof fields.brakePercent === "string"
        ? runtime.encodeName(fields.brakePercent, "brakePercent", nameTables.SENTINELS8)
        : runtime.requireInteger(fields.brakePercent, "brakePercent", 0, 253);
      bytes[offset] = brakePercent;
      offset += 1;
    } else {
      runtime.assertAbsent(fields.acceleratorPercent, "acceleratorPercent", "the edition is 2016");
      runtime.assertAbsent(fields.brakePercent, "brakePercent", "the edition is 2016");
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}
