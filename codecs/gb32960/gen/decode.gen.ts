// Generated from the specs by `deno task gen`. Do not edit.
import * as runtime from "../../runtime/support.ts";
import * as nameTables from "./names.gen.ts";
import type * as types from "./types.gen.ts";

/** 报警数据 */
export function readAlarmData(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.AlarmData | undefined {
  let flagLevels:
    | ({
      flag:
        | "battery_temperature_spread"
        | "battery_over_temperature"
        | "battery_over_voltage"
        | "battery_under_voltage"
        | "soc_low"
        | "cell_over_voltage"
        | "cell_under_voltage"
        | "soc_high"
        | "soc_jump"
        | "battery_mismatch"
        | "cell_inconsistency"
        | "insulation"
        | "dcdc_temperature"
        | "brake_system"
        | "dcdc_fault"
        | "motor_controller_temperature"
        | "high_voltage_interlock"
        | "motor_temperature"
        | "battery_overcharge"
        | "motor_overspeed"
        | "motor_over_current"
        | "supercap_over_temperature"
        | "supercap_over_voltage"
        | "battery_thermal_event"
        | "hydrogen_leak"
        | "hydrogen_pressure"
        | "hydrogen_temperature"
        | "stack_over_temperature"
        | number;
      level: number | "abnormal" | "invalid";
    })[]
    | "abnormal"
    | "invalid"
    | undefined;
  if (offset + 1 > end) return runtime.failTruncated(state, "level", offset, end, 1);
  const levelRaw = bytes[offset];
  offset += 1;
  let flags:
    | (
      | "battery_temperature_spread"
      | "battery_over_temperature"
      | "battery_over_voltage"
      | "battery_under_voltage"
      | "soc_low"
      | "cell_over_voltage"
      | "cell_under_voltage"
      | "soc_high"
      | "soc_jump"
      | "battery_mismatch"
      | "cell_inconsistency"
      | "insulation"
      | "dcdc_temperature"
      | "brake_system"
      | "dcdc_fault"
      | "motor_controller_temperature"
      | "high_voltage_interlock"
      | "motor_temperature"
      | "battery_overcharge"
      | number
    )[]
    | (
      | "battery_temperature_spread"
      | "battery_over_temperature"
      | "battery_over_voltage"
      | "battery_under_voltage"
      | "soc_low"
      | "cell_over_voltage"
      | "cell_under_voltage"
      | "soc_high"
      | "soc_jump"
      | "battery_mismatch"
      | "cell_inconsistency"
      | "insulation"
      | "dcdc_temperature"
      | "brake_system"
      | "dcdc_fault"
      | "motor_controller_temperature"
      | "high_voltage_interlock"
      | "motor_temperature"
      | "battery_overcharge"
      | "motor_overspeed"
      | "motor_over_current"
      | "supercap_over_temperature"
      | "supercap_over_voltage"
      | "battery_thermal_event"
      | "hydrogen_leak"
      | "hydrogen_pressure"
      | "hydrogen_temperature"
      | "stack_over_temperature"
      | number
    )[];
  if (state.edition === "2016") {
    if (offset + 4 > end) return runtime.failTruncated(state, "flags", offset, end, 4);
    const flagsRaw = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    offset += 4;
    flags = runtime.listSetBits(flagsRaw, nameTables.FLAGS);
  } else if (state.edition === "2025") {
    if (offset + 4 > end) return runtime.failTruncated(state, "flags", offset, end, 4);
    const flagsRaw2 = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
      0;
    offset += 4;
    flags = runtime.listSetBits(flagsRaw2, nameTables.FLAGS_BATTERY_TEMPERATURE_SPREAD);
  } else {return runtime.setDecodeError(
      state,
      "bad_value",
      "flags",
      offset,
      "has a layout only when the edition is 2016, or the edition is 2025",
    );}
  if (offset + 1 > end) return runtime.failTruncated(state, "batteryFaults", offset, end, 1);
  const countRaw = bytes[offset];
  offset += 1;
  let batteryFaults: number[] | "abnormal" | "invalid";
  if (countRaw === 0xfe) batteryFaults = "abnormal";
  else if (countRaw === 0xff) batteryFaults = "invalid";
  else {
    if (offset + countRaw * 4 > end) return runtime.failTruncatedList(state, "batteryFaults", offset, end, 4);
    const batteryFaults2 = new Array<number>(countRaw);
    for (let index = 0; index < countRaw; index++, offset += 4) {
      const element = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
        0;
      batteryFaults2[index] = element;
    }
    batteryFaults = batteryFaults2;
  }
  if (offset + 1 > end) return runtime.failTruncated(state, "motorFaults", offset, end, 1);
  const countRaw2 = bytes[offset];
  offset += 1;
  let motorFaults: number[] | "abnormal" | "invalid";
  if (countRaw2 === 0xfe) motorFaults = "abnormal";
  else if (countRaw2 === 0xff) motorFaults = "invalid";
  else {
    if (offset + countRaw2 * 4 > end) return runtime.failTruncatedList(state, "motorFaults", offset, end, 4);
    const motorFaults2 = new Array<number>(countRaw2);
    for (let index2 = 0; index2 < countRaw2; index2++, offset += 4) {
      const element2 = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
        0;
      motorFaults2[index2] = element2;
    }
    motorFaults = motorFaults2;
  }
  if (offset + 1 > end) return runtime.failTruncated(state, "engineFaults", offset, end, 1);
  const countRaw3 = bytes[offset];
  offset += 1;
  let engineFaults: number[] | "abnormal" | "invalid";
  if (countRaw3 === 0xfe) engineFaults = "abnormal";
  else if (countRaw3 === 0xff) engineFaults = "invalid";
  else {
    if (offset + countRaw3 * 4 > end) return runtime.failTruncatedList(state, "engineFaults", offset, end, 4);
    const engineFaults2 = new Array<number>(countRaw3);
    for (let index3 = 0; index3 < countRaw3; index3++, offset += 4) {
      const element3 = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
        0;
      engineFaults2[index3] = element3;
    }
    engineFaults = engineFaults2;
  }
  if (offset + 1 > end) return runtime.failTruncated(state, "otherFaults", offset, end, 1);
  const countRaw4 = bytes[offset];
  offset += 1;
  let otherFaults: number[] | "abnormal" | "invalid";
  if (countRaw4 === 0xfe) otherFaults = "abnormal";
  else if (countRaw4 === 0xff) otherFaults = "invalid";
  else {
    if (offset + countRaw4 * 4 > end) return runtime.failTruncatedList(state, "otherFaults", offset, end, 4);
    const otherFaults2 = new Array<number>(countRaw4);
    for (let index4 = 0; index4 < countRaw4; index4++, offset += 4) {
      const element4 = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
        0;
      otherFaults2[index4] = element4;
    }
    otherFaults = otherFaults2;
  }
  if (state.edition === "2025") {
    if (offset + 1 > end) return runtime.failTruncated(state, "flagLevels", offset, end, 1);
    const countRaw5 = bytes[offset];
    offset += 1;
    let flagLevels2:
      | ({
        flag:
          | "battery_temperature_spread"
          | "battery_over_temperature"
          | "battery_over_voltage"
          | "battery_under_voltage"
          | "soc_low"
          | "cell_over_voltage"
          | "cell_under_voltage"
          | "soc_high"
          | "soc_jump"
          | "battery_mismatch"
          | "cell_inconsistency"
          | "insulation"
          | "dcdc_temperature"
          | "brake_system"
          | "dcdc_fault"
          | "motor_controller_temperature"
          | "high_voltage_interlock"
          | "motor_temperature"
          | "battery_overcharge"
          | "motor_overspeed"
          | "motor_over_current"
          | "supercap_over_temperature"
          | "supercap_over_voltage"
          | "battery_thermal_event"
          | "hydrogen_leak"
          | "hydrogen_pressure"
          | "hydrogen_temperature"
          | "stack_over_temperature"
          | number;
        level: number | "abnormal" | "invalid";
      })[]
      | "abnormal"
      | "invalid";
    if (countRaw5 === 0xfe) flagLevels2 = "abnormal";
    else if (countRaw5 === 0xff) flagLevels2 = "invalid";
    else {
      const flagLevels3: Array<
        {
          flag:
            | "battery_temperature_spread"
            | "battery_over_temperature"
            | "battery_over_voltage"
            | "battery_under_voltage"
            | "soc_low"
            | "cell_over_voltage"
            | "cell_under_voltage"
            | "soc_high"
            | "soc_jump"
            | "battery_mismatch"
            | "cell_inconsistency"
            | "insulation"
            | "dcdc_temperature"
            | "brake_system"
            | "dcdc_fault"
            | "motor_controller_temperature"
            | "high_voltage_interlock"
            | "motor_temperature"
            | "battery_overcharge"
            | "motor_overspeed"
            | "motor_over_current"
            | "supercap_over_temperature"
            | "supercap_over_voltage"
            | "battery_thermal_event"
            | "hydrogen_leak"
            | "hydrogen_pressure"
            | "hydrogen_temperature"
            | "stack_over_temperature"
            | number;
          level: number | "abnormal" | "invalid";
        }
      > = new Array(Math.min(countRaw5, end - offset, runtime.LIST_ELEMENTS_MAX));
      for (let index5 = 0; index5 < countRaw5; index5++) {
        const start = offset;
        if (index5 === runtime.LIST_ELEMENTS_MAX) {
          return runtime.failTooManyElements(state, `flagLevels[${index5}]`, offset);
        }
        if (offset + 2 > end) {
          return runtime.failTruncatedFields(state, `flagLevels[${index5}]`, offset, end, { flag: 1, level: 1 });
        }
        const flagRaw = bytes[offset];
        const levelRaw2 = bytes[offset + 1];
        offset += 2;
        if (offset === start) {
          return runtime.setDecodeError(state, "bad_length", `flagLevels[${index5}]`, offset, "is empty");
        }
        flagLevels3[index5] = {
          flag: nameTables.FLAG.byCode[flagRaw] ?? flagRaw,
          level: levelRaw2 < 0xfe ? levelRaw2 : levelRaw2 === 0xfe ? "abnormal" : "invalid",
        };
      }
      flagLevels2 = flagLevels3;
    }
    flagLevels = flagLevels2;
  }
  state.offset = offset;
  return {
    level: levelRaw < 0xfe ? levelRaw : levelRaw === 0xfe ? "abnormal" : "invalid",
    flags,
    batteryFaults,
    motorFaults,
    engineFaults,
    otherFaults,
    flagLevels,
  };
}

/** 车载终端控制命令 */
export function readControl(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Control | undefined {
  let arguments2: types.Upgrade | { level: number | "invalid"; data: string } | string | undefined;
  if (offset + 7 > end) return runtime.failTruncatedFields(state, "", offset, end, { time: 6, action: 1 });
  const time = runtime.readBinaryTime(bytes, offset, state.zone);
  const actionRaw = bytes[offset + 6];
  offset += 7;
  if (offset < end) {
    let arguments3: types.Upgrade | { level: number | "invalid"; data: string } | string;
    if (actionRaw === 1) {
      const savepoint = state.annotations.length;
      const arguments4 = readUpgrade(state, bytes, offset, end);
      if (state.annotations.length > savepoint && runtime.hasAnnotationPaths(state, savepoint)) {
        runtime.prefixAnnotationPaths(state, savepoint, "arguments");
      }
      if (arguments4 === undefined) return runtime.prefixErrorPath(state, "arguments");
      offset = state.offset;
      arguments3 = arguments4;
    } else if (actionRaw === 6) {
      if (offset + 1 > end) return runtime.failTruncated(state, "arguments.level", offset, end, 1);
      const levelRaw = bytes[offset];
      offset += 1;
      const data = runtime.toHex(bytes, offset, end);
      offset = end;
      arguments3 = { level: levelRaw < 0xff ? levelRaw : "invalid", data };
    } else {
      const arguments5 = runtime.toHex(bytes, offset, end);
      offset = end;
      arguments3 = arguments5;
    }
    arguments2 = arguments3;
  }
  state.offset = offset;
  return { time, action: nameTables.ACTION.byCode[actionRaw] ?? actionRaw, arguments: arguments2 };
}

/** 参数项列表 */
export function readParameters(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Parameters | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "", offset, end, 1);
  const countRaw = bytes[offset];
  offset += 1;
  let parameters: types.Parameters;
  if (countRaw === 0xfe) parameters = "abnormal";
  else if (countRaw === 0xff) parameters = "invalid";
  else {
    const paddingStart = runtime.findPaddingStart(bytes, offset, end);
    const entriesMax = Math.min(runtime.LIST_ENTRIES_MAX, state.remainingEntries);
    const listStart = offset;
    const parameters2: Exclude<types.Parameters, string> = [];
    let entryCount = 0;
    let hostLength = -1;
    let publicHostLength = -1;
    while (offset < paddingStart && entryCount < countRaw) {
      const start = offset;
      readEntry: {
        if (entryCount >= entriesMax) {
          runtime.failTooManyEntries(state, `[${entryCount}]`, offset);
          break readEntry;
        }
        if (offset + 1 > end) {
          runtime.failTruncated(state, `[${entryCount}]`, offset, end, 1);
          break readEntry;
        }
        const id = bytes[offset];
        offset += 1;
        switch (id) {
          case 0x01: {
            if (offset + 2 > end) {
              runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 2);
              break readEntry;
            }
            const storagePeriodMsRaw = bytes[offset] << 8 | bytes[offset + 1];
            offset += 2;
            parameters2[entryCount++] = {
              id: 0x01,
              name: "storagePeriodMs",
              value: storagePeriodMsRaw < 0xfffe
                ? storagePeriodMsRaw
                : storagePeriodMsRaw === 0xfffe
                ? "abnormal"
                : "invalid",
            };
            continue;
          }
          case 0x02: {
            let reportPeriodS: number | "abnormal" | "invalid";
            if (state.edition === "2016") {
              if (offset + 2 > end) {
                runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 2);
                break readEntry;
              }
              const reportPeriodSRaw = bytes[offset] << 8 | bytes[offset + 1];
              offset += 2;
              reportPeriodS = reportPeriodSRaw < 0xfffe
                ? reportPeriodSRaw
                : reportPeriodSRaw === 0xfffe
                ? "abnormal"
                : "invalid";
            } else if (state.edition === "2025") {
              if (offset + 1 > end) {
                runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 1);
                break readEntry;
              }
              const reportPeriodSRaw2 = bytes[offset];
              offset += 1;
              reportPeriodS = reportPeriodSRaw2 < 0xfe
                ? reportPeriodSRaw2
                : reportPeriodSRaw2 === 0xfe
                ? "abnormal"
                : "invalid";
            } else {
              runtime.setDecodeError(
                state,
                "bad_value",
                `[${entryCount}].value`,
                offset,
                "has a layout only when the edition is 2016, or the edition is 2025",
              );
              break readEntry;
            }
            parameters2[entryCount++] = { id: 0x02, name: "reportPeriodS", value: reportPeriodS };
            continue;
          }
          case 0x03: {
            if (state.edition === "2016") {
              if (offset + 2 > end) {
                runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 2);
                break readEntry;
              }
              const alarmReportPeriodMsRaw = bytes[offset] << 8 | bytes[offset + 1];
              offset += 2;
              parameters2[entryCount++] = {
                id: 0x03,
                name: "alarmReportPeriodMs",
                value: alarmReportPeriodMsRaw < 0xfffe
                  ? alarmReportPeriodMsRaw
                  : alarmReportPeriodMsRaw === 0xfffe
                  ? "abnormal"
                  : "invalid",
              };
              continue;
            }
            if (state.edition === "2025") {
              if (offset + 1 > end) {
                runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 1);
                break readEntry;
              }
              const alarmReportPeriodSRaw = bytes[offset];
              offset += 1;
              parameters2[entryCount++] = {
                id: 0x03,
                name: "alarmReportPeriodS",
                value: alarmReportPeriodSRaw < 0xfe
                  ? alarmReportPeriodSRaw
                  : alarmReportPeriodSRaw === 0xfe
                  ? "abnormal"
                  : "invalid",
              };
              continue;
            }
            break;
          }
          case 0x04: {
            if (offset + 1 > end) {
              runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 1);
              break readEntry;
            }
            const hostLength2 = bytes[offset];
            offset += 1;
            hostLength = hostLength2;
            parameters2[entryCount++] = { id: 0x04, name: "hostLength", value: hostLength2 };
            continue;
          }
          case 0x05: {
            if (hostLength < 0) {
              runtime.setDecodeError(state, "bad_value", `[${entryCount}].value`, offset, "needs hostLength before it");
              break readEntry;
            }
            if (offset + hostLength > end) {
              runtime.failTruncated(state, `[${entryCount}].value`, offset, end, hostLength);
              break readEntry;
            }
            const hostEnd = offset + hostLength;
            const host = runtime.readText(bytes, offset, hostEnd, "gb18030", "nul");
            offset = hostEnd;
            parameters2[entryCount++] = { id: 0x05, name: "host", value: host };
            continue;
          }
          case 0x06: {
            if (offset + 2 > end) {
              runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 2);
              break readEntry;
            }
            const portRaw = bytes[offset] << 8 | bytes[offset + 1];
            offset += 2;
            parameters2[entryCount++] = {
              id: 0x06,
              name: "port",
              value: portRaw < 0xfffe ? portRaw : portRaw === 0xfffe ? "abnormal" : "invalid",
            };
            continue;
          }
          case 0x07: {
            if (offset + 5 > end) {
              runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 5);
              break readEntry;
            }
            const hardwareVersion = runtime.readText(bytes, offset, offset + 5, "gb18030", "nul");
            offset += 5;
            parameters2[entryCount++] = { id: 0x07, name: "hardwareVersion", value: hardwareVersion };
            continue;
          }
          case 0x08: {
            if (offset + 5 > end) {
              runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 5);
              break readEntry;
            }
            const firmwareVersion = runtime.readText(bytes, offset, offset + 5, "gb18030", "nul");
            offset += 5;
            parameters2[entryCount++] = { id: 0x08, name: "firmwareVersion", value: firmwareVersion };
            continue;
          }
          case 0x09: {
            if (offset + 1 > end) {
              runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 1);
              break readEntry;
            }
            const heartbeatPeriodSRaw = bytes[offset];
            offset += 1;
            parameters2[entryCount++] = {
              id: 0x09,
              name: "heartbeatPeriodS",
              value: heartbeatPeriodSRaw < 0xfe
                ? heartbeatPeriodSRaw
                : heartbeatPeriodSRaw === 0xfe
                ? "abnormal"
                : "invalid",
            };
            continue;
          }
          case 0x0a: {
            if (offset + 2 > end) {
              runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 2);
              break readEntry;
            }
            const terminalTimeoutSRaw = bytes[offset] << 8 | bytes[offset + 1];
            offset += 2;
            parameters2[entryCount++] = {
              id: 0x0a,
              name: "terminalTimeoutS",
              value: terminalTimeoutSRaw < 0xfffe
                ? terminalTimeoutSRaw
                : terminalTimeoutSRaw === 0xfffe
                ? "abnormal"
                : "invalid",
            };
            continue;
          }
          case 0x0b: {
            if (offset + 2 > end) {
              runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 2);
              break readEntry;
            }
            const platformTimeoutSRaw = bytes[offset] << 8 | bytes[offset + 1];
            offset += 2;
            parameters2[entryCount++] = {
              id: 0x0b,
              name: "platformTimeoutS",
              value: platformTimeoutSRaw < 0xfffe
                ? platformTimeoutSRaw
                : platformTimeoutSRaw === 0xfffe
                ? "abnormal"
                : "invalid",
            };
            continue;
          }
          case 0x0c: {
            if (offset + 1 > end) {
              runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 1);
              break readEntry;
            }
            const loginRetryWaitMinRaw = bytes[offset];
            offset += 1;
            parameters2[entryCount++] = {
              id: 0x0c,
              name: "loginRetryWaitMin",
              value: loginRetryWaitMinRaw < 0xfe
                ? loginRetryWaitMinRaw
                : loginRetryWaitMinRaw === 0xfe
                ? "abnormal"
                : "invalid",
            };
            continue;
          }
          case 0x0d: {
            if (offset + 1 > end) {
              runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 1);
              break readEntry;
            }
            const publicHostLength2 = bytes[offset];
            offset += 1;
            publicHostLength = publicHostLength2;
            parameters2[entryCount++] = { id: 0x0d, name: "publicHostLength", value: publicHostLength2 };
            continue;
          }
          case 0x0e: {
            if (publicHostLength < 0) {
              runtime.setDecodeError(
                state,
                "bad_value",
                `[${entryCount}].value`,
                offset,
                "needs publicHostLength before it",
              );
              break readEntry;
            }
            if (offset + publicHostLength > end) {
              runtime.failTruncated(state, `[${entryCount}].value`, offset, end, publicHostLength);
              break readEntry;
            }
            const publicHostEnd = offset + publicHostLength;
            const publicHost = runtime.readText(bytes, offset, publicHostEnd, "gb18030", "nul");
            offset = publicHostEnd;
            parameters2[entryCount++] = { id: 0x0e, name: "publicHost", value: publicHost };
            continue;
          }
          case 0x0f: {
            if (offset + 2 > end) {
              runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 2);
              break readEntry;
            }
            const publicPortRaw = bytes[offset] << 8 | bytes[offset + 1];
            offset += 2;
            parameters2[entryCount++] = {
              id: 0x0f,
              name: "publicPort",
              value: publicPortRaw < 0xfffe ? publicPortRaw : publicPortRaw === 0xfffe ? "abnormal" : "invalid",
            };
            continue;
          }
          case 0x10: {
            if (offset + 1 > end) {
              runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 1);
              break readEntry;
            }
            const underInspectionRaw = bytes[offset];
            offset += 1;
            parameters2[entryCount++] = {
              id: 0x10,
              name: "underInspection",
              value: nameTables.UNDER_INSPECTION.byCode[underInspectionRaw] ?? underInspectionRaw,
            };
            continue;
          }
        }
        runtime.failUnknownTag(state, `[${entryCount}]`, start, id);
      }
      parameters2[entryCount++] = runtime.createUnreadEntry(state, bytes, start, end);
      offset = end;
    }
    runtime.consumeEntries(state, entryCount, offset - listStart);
    if (offset < end && entryCount < countRaw) {
      parameters2[entryCount] = { id: null, name: "padding", value: end - offset };
      offset = end;
    }
    if (entryCount < countRaw) {
      runtime.addWarning(state, "short_list", "", offset, `has ${entryCount} of ${countRaw} entries`);
    }
    parameters = parameters2;
  }
  state.offset = offset;
  return parameters;
}

/** 查询命令 */
export function readQueryParameters(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.QueryParameters | undefined {
  const start = offset;
  const savepoint = state.annotations.length;
  let queryParameters: types.QueryParameters | undefined;
  // Pass 1 requires an exact fit and pass 2 accepts any. The final attempt restores the first layout's error.
  for (let attempt = 0;; attempt++) {
    layout: {
      if (attempt % 2 === 0) {
        if (offset + 6 > end) {
          runtime.failTruncated(state, "time", offset, end, 6);
          break layout;
        }
        const time = runtime.readBinaryTime(bytes, offset, state.zone);
        offset += 6;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "ids", offset, end, 1);
          break layout;
        }
        const countRaw = bytes[offset];
        offset += 1;
        let ids: number[] | "abnormal" | "invalid";
        if (countRaw === 0xfe) ids = "abnormal";
        else if (countRaw === 0xff) ids = "invalid";
        else {
          if (offset + countRaw * 1 > end) {
            runtime.failTruncatedList(state, "ids", offset, end, 1);
            break layout;
          }
          const ids2 = new Array<number>(countRaw);
          for (let index = 0; index < countRaw; index++, offset += 1) {
            const element = bytes[offset];
            ids2[index] = element;
          }
          ids = ids2;
        }
        queryParameters = { layout: "query", time, ids };
      } else if (attempt % 2 === 1) {
        if (offset + 6 > end) {
          runtime.failTruncated(state, "time", offset, end, 6);
          break layout;
        }
        const time2 = runtime.readBinaryTime(bytes, offset, state.zone);
        offset += 6;
        const savepoint2 = state.annotations.length;
        const parameters = readParameters(state, bytes, offset, end);
        if (state.annotations.length > savepoint2 && runtime.hasAnnotationPaths(state, savepoint2)) {
          runtime.prefixAnnotationPaths(state, savepoint2, "parameters");
        }
        if (parameters === undefined) {
          runtime.prefixErrorPath(state, "parameters");
          break layout;
        }
        offset = state.offset;
        queryParameters = { layout: "answer", time: time2, parameters };
      }
    }
    if (queryParameters !== undefined && (offset === end || attempt >= 2)) break;
    if (attempt === 4) return undefined;
    queryParameters = undefined;
    offset = start;
    state.annotations.length = savepoint;
  }
  state.offset = offset;
  return queryParameters;
}

/** 设置命令 */
export function readSetParameters(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.SetParameters | undefined {
  if (offset + 6 > end) return runtime.failTruncated(state, "time", offset, end, 6);
  const time = runtime.readBinaryTime(bytes, offset, state.zone);
  offset += 6;
  const savepoint = state.annotations.length;
  const parameters = readParameters(state, bytes, offset, end);
  if (state.annotations.length > savepoint && runtime.hasAnnotationPaths(state, savepoint)) {
    runtime.prefixAnnotationPaths(state, savepoint, "parameters");
  }
  if (parameters === undefined) return runtime.prefixErrorPath(state, "parameters");
  offset = state.offset;
  state.offset = offset;
  return { time, parameters };
}

/** 远程升级 */
export function readUpgrade(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Upgrade | undefined {
  const start = offset;
  const savepoint = state.annotations.length;
  let upgrade: types.Upgrade | undefined;
  // Pass 1 requires an exact fit and pass 2 accepts any. The final attempt restores the first layout's error.
  for (let attempt = 0;; attempt++) {
    layout: {
      if (attempt % 2 === 0) {
        const apnEnd = runtime.findByte(bytes, offset, end, 0x3b);
        if (apnEnd === end) {
          runtime.setDecodeError(state, "truncated", "apn", offset, "has no closing ;");
          break layout;
        }
        const apn = runtime.readText(bytes, offset, apnEnd, "gb18030", "none");
        offset = apnEnd + 1;
        const dialUserEnd = runtime.findByte(bytes, offset, end, 0x3b);
        if (dialUserEnd === end) {
          runtime.setDecodeError(state, "truncated", "dialUser", offset, "has no closing ;");
          break layout;
        }
        const dialUser = runtime.readText(bytes, offset, dialUserEnd, "gb18030", "none");
        offset = dialUserEnd + 1;
        const dialPasswordEnd = runtime.findByte(bytes, offset, end, 0x3b);
        if (dialPasswordEnd === end) {
          runtime.setDecodeError(state, "truncated", "dialPassword", offset, "has no closing ;");
          break layout;
        }
        const dialPassword = runtime.readText(bytes, offset, dialPasswordEnd, "gb18030", "none");
        runtime.addSecretRange(state, offset, dialPasswordEnd);
        offset = dialPasswordEnd + 1;
        if (offset + 7 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { address: 6, afterAddress: 1 });
          break layout;
        }
        const address = runtime.toHex(bytes, offset, offset + 6);
        if (runtime.toHex(bytes, offset + 6, offset + 7) !== "3b") {
          runtime.setDecodeError(state, "bad_value", "afterAddress", offset + 6, "expected 3b");
          break layout;
        }
        offset += 7;
        if (offset + 3 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { port: 2, afterPort: 1 });
          break layout;
        }
        const port = bytes[offset] << 8 | bytes[offset + 1];
        if (runtime.toHex(bytes, offset + 2, offset + 3) !== "3b") {
          runtime.setDecodeError(state, "bad_value", "afterPort", offset + 2, "expected 3b");
          break layout;
        }
        offset += 3;
        const makerIdEnd = runtime.findByte(bytes, offset, end, 0x3b);
        if (makerIdEnd === end) {
          runtime.setDecodeError(state, "truncated", "makerId", offset, "has no closing ;");
          break layout;
        }
        const makerId = runtime.readText(bytes, offset, makerIdEnd, "gb18030", "none");
        offset = makerIdEnd + 1;
        const hardwareVersionEnd = runtime.findByte(bytes, offset, end, 0x3b);
        if (hardwareVersionEnd === end) {
          runtime.setDecodeError(state, "truncated", "hardwareVersion", offset, "has no closing ;");
          break layout;
        }
        const hardwareVersion = runtime.readText(bytes, offset, hardwareVersionEnd, "gb18030", "none");
        offset = hardwareVersionEnd + 1;
        const firmwareVersionEnd = runtime.findByte(bytes, offset, end, 0x3b);
        if (firmwareVersionEnd === end) {
          runtime.setDecodeError(state, "truncated", "firmwareVersion", offset, "has no closing ;");
          break layout;
        }
        const firmwareVersion = runtime.readText(bytes, offset, firmwareVersionEnd, "gb18030", "none");
        offset = firmwareVersionEnd + 1;
        const urlEnd = runtime.findByte(bytes, offset, end, 0x3b);
        if (urlEnd === end) {
          runtime.setDecodeError(state, "truncated", "url", offset, "has no closing ;");
          break layout;
        }
        const url = runtime.readText(bytes, offset, urlEnd, "gb18030", "none");
        runtime.addSecretRange(state, offset, urlEnd);
        offset = urlEnd + 1;
        if (offset + 2 > end) {
          runtime.failTruncated(state, "timeLimitMin", offset, end, 2);
          break layout;
        }
        const timeLimitMin = bytes[offset] << 8 | bytes[offset + 1];
        offset += 2;
        upgrade = {
          layout: "binary",
          apn,
          dialUser,
          dialPassword,
          address,
          port,
          makerId,
          hardwareVersion,
          firmwareVersion,
          url,
          timeLimitMin,
        };
      } else if (attempt % 2 === 1) {
        const joined = runtime.readText(bytes, offset, end, "gb18030", "none");
        runtime.addSecretRange(state, offset, end);
        offset = end;
        upgrade = { layout: "joined", joined };
      }
    }
    if (upgrade !== undefined && (offset === end || attempt >= 2)) break;
    if (attempt === 4) return undefined;
    upgrade = undefined;
    offset = start;
    state.annotations.length = savepoint;
  }
  state.offset = offset;
  return upgrade;
}

/** 燃料电池数据 */
export function readFuelCell(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.FuelCell | undefined {
  if (offset + 6 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, { voltageV: 2, currentA: 2, consumptionKgPer100Km: 2 });
  }
  const voltageVRaw = bytes[offset] << 8 | bytes[offset + 1];
  const currentARaw = bytes[offset + 2] << 8 | bytes[offset + 3];
  const consumptionKgPer100KmRaw = bytes[offset + 4] << 8 | bytes[offset + 5];
  offset += 6;
  if (offset + 2 > end) return runtime.failTruncated(state, "temperaturesC", offset, end, 2);
  const countRaw = bytes[offset] << 8 | bytes[offset + 1];
  offset += 2;
  let temperaturesC: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
  if (countRaw === 0xfffe) temperaturesC = "abnormal";
  else if (countRaw === 0xffff) temperaturesC = "invalid";
  else {
    if (offset + countRaw * 1 > end) return runtime.failTruncatedList(state, "temperaturesC", offset, end, 1);
    const temperaturesC2 = new Array<number | "abnormal" | "invalid">(countRaw);
    for (let index = 0; index < countRaw; index++, offset += 1) {
      const elementRaw = bytes[offset];
      temperaturesC2[index] = elementRaw < 0xfe ? elementRaw - 40 : elementRaw === 0xfe ? "abnormal" : "invalid";
    }
    temperaturesC = temperaturesC2;
  }
  if (offset + 10 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      maxTemperatureC: 2,
      maxTemperatureProbe: 1,
      maxConcentrationMgPerKg: 2,
      maxConcentrationSensor: 1,
      maxPressureMpa: 2,
      maxPressureSensor: 1,
      dcdc: 1,
    });
  }
  const maxTemperatureCRaw = bytes[offset] << 8 | bytes[offset + 1];
  const maxTemperatureProbeRaw = bytes[offset + 2];
  const maxConcentrationMgPerKgRaw = bytes[offset + 3] << 8 | bytes[offset + 4];
  const maxConcentrationSensorRaw = bytes[offset + 5];
  const maxPressureMpaRaw = bytes[offset + 6] << 8 | bytes[offset + 7];
  const maxPressureSensorRaw = bytes[offset + 8];
  const dcdcRaw = bytes[offset + 9];
  offset += 10;
  state.offset = offset;
  return {
    voltageV: voltageVRaw < 0xfffe ? voltageVRaw / 10 : voltageVRaw === 0xfffe ? "abnormal" : "invalid",
    currentA: currentARaw < 0xfffe ? currentARaw / 10 : currentARaw === 0xfffe ? "abnormal" : "invalid",
    consumptionKgPer100Km: consumptionKgPer100KmRaw < 0xfffe
      ? consumptionKgPer100KmRaw / 100
      : consumptionKgPer100KmRaw === 0xfffe
      ? "abnormal"
      : "invalid",
    temperaturesC,
    maxTemperatureC: maxTemperatureCRaw < 0xfffe
      ? (maxTemperatureCRaw - 400) / 10
      : maxTemperatureCRaw === 0xfffe
      ? "abnormal"
      : "invalid",
    maxTemperatureProbe: maxTemperatureProbeRaw < 0xfe
      ? maxTemperatureProbeRaw
      : maxTemperatureProbeRaw === 0xfe
      ? "abnormal"
      : "invalid",
    maxConcentrationMgPerKg: maxConcentrationMgPerKgRaw < 0xfffe
      ? maxConcentrationMgPerKgRaw
      : maxConcentrationMgPerKgRaw === 0xfffe
      ? "abnormal"
      : "invalid",
    maxConcentrationSensor: maxConcentrationSensorRaw < 0xfe
      ? maxConcentrationSensorRaw
      : maxConcentrationSensorRaw === 0xfe
      ? "abnormal"
      : "invalid",
    maxPressureMpa: maxPressureMpaRaw < 0xfffe
      ? maxPressureMpaRaw / 10
      : maxPressureMpaRaw === 0xfffe
      ? "abnormal"
      : "invalid",
    maxPressureSensor: maxPressureSensorRaw < 0xfe
      ? maxPressureSensorRaw
      : maxPressureSensorRaw === 0xfe
      ? "abnormal"
      : "invalid",
    dcdc: nameTables.DCDC.byCode[dcdcRaw] ?? dcdcRaw,
  };
}

/** 燃料电池发动机及车载氢系统数据 */
export function readHydrogenSystem(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.HydrogenSystem | undefined {
  if (offset + 12 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      maxTemperatureC: 2,
      maxTemperatureProbe: 1,
      maxConcentrationPpm: 2,
      maxConcentrationSensor: 1,
      maxPressureMpa: 2,
      maxPressureSensor: 1,
      dcdc: 1,
      remainingPercent: 1,
      dcdcTemperatureC: 1,
    });
  }
  const maxTemperatureCRaw = bytes[offset] << 8 | bytes[offset + 1];
  const maxTemperatureProbeRaw = bytes[offset + 2];
  const maxConcentrationPpmRaw = bytes[offset + 3] << 8 | bytes[offset + 4];
  const maxConcentrationSensorRaw = bytes[offset + 5];
  const maxPressureMpaRaw = bytes[offset + 6] << 8 | bytes[offset + 7];
  const maxPressureSensorRaw = bytes[offset + 8];
  const dcdcRaw = bytes[offset + 9];
  const remainingPercentRaw = bytes[offset + 10];
  const dcdcTemperatureCRaw = bytes[offset + 11];
  offset += 12;
  state.offset = offset;
  return {
    maxTemperatureC: maxTemperatureCRaw < 0xfffe
      ? maxTemperatureCRaw - 40
      : maxTemperatureCRaw === 0xfffe
      ? "abnormal"
      : "invalid",
    maxTemperatureProbe: maxTemperatureProbeRaw < 0xfe
      ? maxTemperatureProbeRaw
      : maxTemperatureProbeRaw === 0xfe
      ? "abnormal"
      : "invalid",
    maxConcentrationPpm: maxConcentrationPpmRaw < 0xfffe
      ? maxConcentrationPpmRaw
      : maxConcentrationPpmRaw === 0xfffe
      ? "abnormal"
      : "invalid",
    maxConcentrationSensor: maxConcentrationSensorRaw < 0xfe
      ? maxConcentrationSensorRaw
      : maxConcentrationSensorRaw === 0xfe
      ? "abnormal"
      : "invalid",
    maxPressureMpa: maxPressureMpaRaw < 0xfffe
      ? maxPressureMpaRaw / 10
      : maxPressureMpaRaw === 0xfffe
      ? "abnormal"
      : "invalid",
    maxPressureSensor: maxPressureSensorRaw < 0xfe
      ? maxPressureSensorRaw
      : maxPressureSensorRaw === 0xfe
      ? "abnormal"
      : "invalid",
    dcdc: nameTables.DCDC.byCode[dcdcRaw] ?? dcdcRaw,
    remainingPercent: remainingPercentRaw < 0xfe
      ? remainingPercentRaw
      : remainingPercentRaw === 0xfe
      ? "abnormal"
      : "invalid",
    dcdcTemperatureC: dcdcTemperatureCRaw < 0xfe
      ? dcdcTemperatureCRaw - 40
      : dcdcTemperatureCRaw === 0xfe
      ? "abnormal"
      : "invalid",
  };
}

/** 燃料电池电堆数据 */
export function readStack(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Stack | undefined {
  if (offset + 10 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      number: 1,
      voltageV: 2,
      currentA: 2,
      hydrogenInletKpa: 2,
      airInletKpa: 2,
      airInletTemperatureC: 1,
    });
  }
  const numberRaw = bytes[offset];
  const voltageVRaw = bytes[offset + 1] << 8 | bytes[offset + 2];
  const currentARaw = bytes[offset + 3] << 8 | bytes[offset + 4];
  const hydrogenInletKpaRaw = bytes[offset + 5] << 8 | bytes[offset + 6];
  const airInletKpaRaw = bytes[offset + 7] << 8 | bytes[offset + 8];
  const airInletTemperatureCRaw = bytes[offset + 9];
  offset += 10;
  if (offset + 2 > end) return runtime.failTruncated(state, "coolantTemperaturesC", offset, end, 2);
  const countRaw = bytes[offset] << 8 | bytes[offset + 1];
  offset += 2;
  let coolantTemperaturesC: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
  if (countRaw === 0xfffe) coolantTemperaturesC = "abnormal";
  else if (countRaw === 0xffff) coolantTemperaturesC = "invalid";
  else {
    if (offset + countRaw * 1 > end) return runtime.failTruncatedList(state, "coolantTemperaturesC", offset, end, 1);
    const coolantTemperaturesC2 = new Array<number | "abnormal" | "invalid">(countRaw);
    for (let index = 0; index < countRaw; index++, offset += 1) {
      const elementRaw = bytes[offset];
      coolantTemperaturesC2[index] = elementRaw < 0xfe ? elementRaw - 40 : elementRaw === 0xfe ? "abnormal" : "invalid";
    }
    coolantTemperaturesC = coolantTemperaturesC2;
  }
  state.offset = offset;
  return {
    number: numberRaw < 0xfe ? numberRaw : numberRaw === 0xfe ? "abnormal" : "invalid",
    voltageV: voltageVRaw < 0xfffe ? voltageVRaw / 10 : voltageVRaw === 0xfffe ? "abnormal" : "invalid",
    currentA: currentARaw < 0xfffe ? currentARaw / 10 : currentARaw === 0xfffe ? "abnormal" : "invalid",
    hydrogenInletKpa: hydrogenInletKpaRaw < 0xfffe
      ? (hydrogenInletKpaRaw - 1000) / 10
      : hydrogenInletKpaRaw === 0xfffe
      ? "abnormal"
      : "invalid",
    airInletKpa: airInletKpaRaw < 0xfffe
      ? (airInletKpaRaw - 1000) / 10
      : airInletKpaRaw === 0xfffe
      ? "abnormal"
      : "invalid",
    airInletTemperatureC: airInletTemperatureCRaw < 0xfe
      ? airInletTemperatureCRaw - 40
      : airInletTemperatureCRaw === 0xfe
      ? "abnormal"
      : "invalid",
    coolantTemperaturesC,
  };
}

/** 数据包结构 */
export function readHeader(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Header | undefined {
  if (offset + 22 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      command: 1,
      response: 1,
      vin: 17,
      encryption: 1,
      bodyLength: 2,
    });
  }
  const command = bytes[offset];
  const responseRaw = bytes[offset + 1];
  const vin = runtime.readText(bytes, offset + 2, offset + 19, "gb18030", "nul");
  const encryptionRaw = bytes[offset + 19];
  const bodyLength = bytes[offset + 20] << 8 | bytes[offset + 21];
  offset += 22;
  state.offset = offset;
  return {
    command,
    response: nameTables.RESPONSE.byCode[responseRaw] ?? responseRaw,
    vin,
    encryption: nameTables.ENCRYPTION.byCode[encryptionRaw] ?? encryptionRaw,
    bodyLength,
  };
}

/** 实时信息上报 */
export function readRealtime(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Realtime | undefined {
  if (offset + 6 > end) return runtime.failTruncated(state, "time", offset, end, 6);
  const time = runtime.readBinaryTime(bytes, offset, state.zone);
  offset += 6;
  let units: types.Units2016 | types.Units2025;
  if (state.edition === "2016") {
    const savepoint = state.annotations.length;
    const units2 = readUnits2016(state, bytes, offset, end);
    if (state.annotations.length > savepoint && runtime.hasAnnotationPaths(state, savepoint)) {
      runtime.prefixAnnotationPaths(state, savepoint, "units");
    }
    if (units2 === undefined) return runtime.prefixErrorPath(state, "units");
    offset = state.offset;
    units = units2;
  } else if (state.edition === "2025") {
    const savepoint2 = state.annotations.length;
    const units3 = readUnits2025(state, bytes, offset, end);
    if (state.annotations.length > savepoint2 && runtime.hasAnnotationPaths(state, savepoint2)) {
      runtime.prefixAnnotationPaths(state, savepoint2, "units");
    }
    if (units3 === undefined) return runtime.prefixErrorPath(state, "units");
    offset = state.offset;
    units = units3;
  } else {return runtime.setDecodeError(
      state,
      "bad_value",
      "units",
      offset,
      "has a layout only when the edition is 2016, or the edition is 2025",
    );}
  state.offset = offset;
  return { time, units };
}

/** 补发信息上报 */
export function readReissue(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Reissue | undefined {
  if (offset + 6 > end) return runtime.failTruncated(state, "time", offset, end, 6);
  const time = runtime.readBinaryTime(bytes, offset, state.zone);
  offset += 6;
  let units: types.Units2016 | types.Units2025;
  if (state.edition === "2016") {
    const savepoint = state.annotations.length;
    const units2 = readUnits2016(state, bytes, offset, end);
    if (state.annotations.length > savepoint && runtime.hasAnnotationPaths(state, savepoint)) {
      runtime.prefixAnnotationPaths(state, savepoint, "units");
    }
    if (units2 === undefined) return runtime.prefixErrorPath(state, "units");
    offset = state.offset;
    units = units2;
  } else if (state.edition === "2025") {
    const savepoint2 = state.annotations.length;
    const units3 = readUnits2025(state, bytes, offset, end);
    if (state.annotations.length > savepoint2 && runtime.hasAnnotationPaths(state, savepoint2)) {
      runtime.prefixAnnotationPaths(state, savepoint2, "units");
    }
    if (units3 === undefined) return runtime.prefixErrorPath(state, "units");
    offset = state.offset;
    units = units3;
  } else {return runtime.setDecodeError(
      state,
      "bad_value",
      "units",
      offset,
      "has a layout only when the edition is 2016, or the edition is 2025",
    );}
  state.offset = offset;
  return { time, units };
}

/** 签名信息 */
export function readSignature(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Signature | undefined {
  const start = offset;
  if (offset + 1 > end) return runtime.failTruncated(state, "algorithm", offset, end, 1);
  const algorithmRaw = bytes[offset];
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "r", offset, end, 2);
  const length = bytes[offset] << 8 | bytes[offset + 1];
  offset += 2;
  if (offset + length > end) return runtime.failTruncated(state, "r", offset, end, length);
  const rEnd = offset + length;
  const r = runtime.toHex(bytes, offset, rEnd);
  offset = rEnd;
  if (offset + 2 > end) return runtime.failTruncated(state, "s", offset, end, 2);
  const length2 = bytes[offset] << 8 | bytes[offset + 1];
  offset += 2;
  if (offset + length2 > end) return runtime.failTruncated(state, "s", offset, end, length2);
  const sEnd = offset + length2;
  const s = runtime.toHex(bytes, offset, sEnd);
  offset = sEnd;
  runtime.addSpan(state, "signature", start, offset);
  state.offset = offset;
  return { algorithm: nameTables.ALGORITHM.byCode[algorithmRaw] ?? algorithmRaw, r, s };
}

/** 信息体 · GB/T 32960.3-2016 */
export function readUnits2016(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Units2016 | undefined {
  if (state.profile === "city-bus") return readUnits2016ForCityBus(state, bytes, offset, end);
  const paddingStart = runtime.findPaddingStart(bytes, offset, end);
  const entriesMax = Math.min(runtime.LIST_ENTRIES_MAX, state.remainingEntries);
  const listStart = offset;
  const units2016: types.Units2016 = [];
  let entryCount = 0;
  while (offset < paddingStart) {
    const start = offset;
    readEntry: {
      if (entryCount >= entriesMax) {
        runtime.failTooManyEntries(state, `[${entryCount}]`, offset);
        break readEntry;
      }
      if (offset + 1 > end) {
        runtime.failTruncated(state, `[${entryCount}]`, offset, end, 1);
        break readEntry;
      }
      const id = bytes[offset];
      offset += 1;
      switch (id) {
        case 0x01: {
          const vehicle = readVehicleData(state, bytes, offset, end);
          if (vehicle === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x01, name: "vehicle", value: vehicle };
          continue;
        }
        case 0x02: {
          const motors = readMotors(state, bytes, offset, end);
          if (motors === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x02, name: "motors", value: motors };
          continue;
        }
        case 0x03: {
          const fuelCell = readFuelCell(state, bytes, offset, end);
          if (fuelCell === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x03, name: "fuelCell", value: fuelCell };
          continue;
        }
        case 0x04: {
          const engine = readEngine(state, bytes, offset, end);
          if (engine === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x04, name: "engine", value: engine };
          continue;
        }
        case 0x05: {
          const location = readPosition(state, bytes, offset, end);
          if (location === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x05, name: "location", value: location };
          continue;
        }
        case 0x06: {
          const extremes = readExtremes(state, bytes, offset, end);
          if (extremes === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x06, name: "extremes", value: extremes };
          continue;
        }
        case 0x07: {
          const alarms = readAlarmData(state, bytes, offset, end);
          if (alarms === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x07, name: "alarms", value: alarms };
          continue;
        }
        case 0x08: {
          if (offset + 1 > end) {
            runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 1);
            break readEntry;
          }
          const countRaw = bytes[offset];
          offset += 1;
          let packVoltages: types.PackVoltages2016[] | "abnormal" | "invalid";
          if (countRaw === 0xfe) packVoltages = "abnormal";
          else if (countRaw === 0xff) packVoltages = "invalid";
          else {
            const packVoltages2: Array<types.PackVoltages2016> = new Array(
              Math.min(countRaw, end - offset, runtime.LIST_ELEMENTS_MAX),
            );
            for (let index = 0; index < countRaw; index++) {
              const start2 = offset;
              if (index === runtime.LIST_ELEMENTS_MAX) {
                runtime.failTooManyElements(state, `[${entryCount}].value[${index}]`, offset);
                break readEntry;
              }
              const element = readPackVoltages2016(state, bytes, offset, end);
              if (element === undefined) {
                runtime.prefixErrorPath(state, `[${entryCount}].value[${index}]`);
                break readEntry;
              }
              offset = state.offset;
              if (offset === start2) {
                runtime.setDecodeError(state, "bad_length", `[${entryCount}].value[${index}]`, offset, "is empty");
                break readEntry;
              }
              packVoltages2[index] = element;
            }
            packVoltages = packVoltages2;
          }
          units2016[entryCount++] = { id: 0x08, name: "packVoltages", value: packVoltages };
          continue;
        }
        case 0x09: {
          if (offset + 1 > end) {
            runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 1);
            break readEntry;
          }
          const countRaw2 = bytes[offset];
          offset += 1;
          let packTemperatures: types.PackTemperatures[] | "abnormal" | "invalid";
          if (countRaw2 === 0xfe) packTemperatures = "abnormal";
          else if (countRaw2 === 0xff) packTemperatures = "invalid";
          else {
            const packTemperatures2: Array<types.PackTemperatures> = new Array(
              Math.min(countRaw2, end - offset, runtime.LIST_ELEMENTS_MAX),
            );
            for (let index2 = 0; index2 < countRaw2; index2++) {
              const start3 = offset;
              if (index2 === runtime.LIST_ELEMENTS_MAX) {
                runtime.failTooManyElements(state, `[${entryCount}].value[${index2}]`, offset);
                break readEntry;
              }
              const element2 = readPackTemperatures(state, bytes, offset, end);
              if (element2 === undefined) {
                runtime.prefixErrorPath(state, `[${entryCount}].value[${index2}]`);
                break readEntry;
              }
              offset = state.offset;
              if (offset === start3) {
                runtime.setDecodeError(state, "bad_length", `[${entryCount}].value[${index2}]`, offset, "is empty");
                break readEntry;
              }
              packTemperatures2[index2] = element2;
            }
            packTemperatures = packTemperatures2;
          }
          units2016[entryCount++] = { id: 0x09, name: "packTemperatures", value: packTemperatures };
          continue;
        }
      }
      if (id >= 0x80 && id <= 0xfe) {
        if (offset + 2 > end) {
          runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 2);
          break readEntry;
        }
        const length = bytes[offset] << 8 | bytes[offset + 1];
        offset += 2;
        if (offset + length > end) {
          runtime.failTruncated(state, `[${entryCount}].value`, offset, end, length);
          break readEntry;
        }
        const oemEnd = offset + length;
        const oem = runtime.toHex(bytes, offset, oemEnd);
        offset = oemEnd;
        units2016[entryCount++] = { id, name: "oem", value: oem };
        continue;
      }
      runtime.failUnknownTag(state, `[${entryCount}]`, start, id);
    }
    units2016[entryCount++] = runtime.createUnreadEntry(state, bytes, start, end);
    offset = end;
  }
  runtime.consumeEntries(state, entryCount, offset - listStart);
  if (offset < end) {
    units2016[entryCount] = { id: null, name: "padding", value: end - offset };
    offset = end;
  }
  state.offset = offset;
  return units2016;
}

/** 信息体 · GB/T 32960.3-2016 */
export function readUnits2016ForCityBus(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Units2016 | undefined {
  const paddingStart = runtime.findPaddingStart(bytes, offset, end);
  const entriesMax = Math.min(runtime.LIST_ENTRIES_MAX, state.remainingEntries);
  const listStart = offset;
  const units2016: types.Units2016 = [];
  let entryCount = 0;
  while (offset < paddingStart) {
    const start = offset;
    const savepoint = state.annotations.length;
    readEntry: {
      if (entryCount >= entriesMax) {
        runtime.failTooManyEntries(state, `[${entryCount}]`, offset);
        break readEntry;
      }
      if (offset + 1 > end) {
        runtime.failTruncated(state, `[${entryCount}]`, offset, end, 1);
        break readEntry;
      }
      const id = bytes[offset];
      offset += 1;
      switch (id) {
        case 0x01: {
          const vehicle = readVehicleData(state, bytes, offset, end);
          if (vehicle === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x01, name: "vehicle", value: vehicle };
          continue;
        }
        case 0x02: {
          const motors = readMotors(state, bytes, offset, end);
          if (motors === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x02, name: "motors", value: motors };
          continue;
        }
        case 0x03: {
          const fuelCell = readFuelCell(state, bytes, offset, end);
          if (fuelCell === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x03, name: "fuelCell", value: fuelCell };
          continue;
        }
        case 0x04: {
          const engine = readEngine(state, bytes, offset, end);
          if (engine === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x04, name: "engine", value: engine };
          continue;
        }
        case 0x05: {
          const location = readPosition(state, bytes, offset, end);
          if (location === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x05, name: "location", value: location };
          continue;
        }
        case 0x06: {
          const extremes = readExtremes(state, bytes, offset, end);
          if (extremes === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x06, name: "extremes", value: extremes };
          continue;
        }
        case 0x07: {
          const alarms = readAlarmData(state, bytes, offset, end);
          if (alarms === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x07, name: "alarms", value: alarms };
          continue;
        }
        case 0x08: {
          if (offset + 1 > end) {
            runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 1);
            break readEntry;
          }
          const countRaw = bytes[offset];
          offset += 1;
          let packVoltages: types.PackVoltages2016[] | "abnormal" | "invalid";
          if (countRaw === 0xfe) packVoltages = "abnormal";
          else if (countRaw === 0xff) packVoltages = "invalid";
          else {
            const packVoltages2: Array<types.PackVoltages2016> = new Array(
              Math.min(countRaw, end - offset, runtime.LIST_ELEMENTS_MAX),
            );
            for (let index = 0; index < countRaw; index++) {
              const start2 = offset;
              if (index === runtime.LIST_ELEMENTS_MAX) {
                runtime.failTooManyElements(state, `[${entryCount}].value[${index}]`, offset);
                break readEntry;
              }
              const element = readPackVoltages2016(state, bytes, offset, end);
              if (element === undefined) {
                runtime.prefixErrorPath(state, `[${entryCount}].value[${index}]`);
                break readEntry;
              }
              offset = state.offset;
              if (offset === start2) {
                runtime.setDecodeError(state, "bad_length", `[${entryCount}].value[${index}]`, offset, "is empty");
                break readEntry;
              }
              packVoltages2[index] = element;
            }
            packVoltages = packVoltages2;
          }
          units2016[entryCount++] = { id: 0x08, name: "packVoltages", value: packVoltages };
          continue;
        }
        case 0x09: {
          if (offset + 1 > end) {
            runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 1);
            break readEntry;
          }
          const countRaw2 = bytes[offset];
          offset += 1;
          let packTemperatures: types.PackTemperatures[] | "abnormal" | "invalid";
          if (countRaw2 === 0xfe) packTemperatures = "abnormal";
          else if (countRaw2 === 0xff) packTemperatures = "invalid";
          else {
            const packTemperatures2: Array<types.PackTemperatures> = new Array(
              Math.min(countRaw2, end - offset, runtime.LIST_ELEMENTS_MAX),
            );
            for (let index2 = 0; index2 < countRaw2; index2++) {
              const start3 = offset;
              if (index2 === runtime.LIST_ELEMENTS_MAX) {
                runtime.failTooManyElements(state, `[${entryCount}].value[${index2}]`, offset);
                break readEntry;
              }
              const element2 = readPackTemperatures(state, bytes, offset, end);
              if (element2 === undefined) {
                runtime.prefixErrorPath(state, `[${entryCount}].value[${index2}]`);
                break readEntry;
              }
              offset = state.offset;
              if (offset === start3) {
                runtime.setDecodeError(state, "bad_length", `[${entryCount}].value[${index2}]`, offset, "is empty");
                break readEntry;
              }
              packTemperatures2[index2] = element2;
            }
            packTemperatures = packTemperatures2;
          }
          units2016[entryCount++] = { id: 0x09, name: "packTemperatures", value: packTemperatures };
          continue;
        }
        case 0x81: {
          const paddingStart2 = runtime.findPaddingStart(bytes, offset, end);
          const entriesMax2 = Math.min(runtime.LIST_ENTRIES_MAX, state.remainingEntries);
          const listStart2 = offset;
          const secondSamples: (
            | { id: 0x01; name: "acceleratorPercent"; value: number | "abnormal" | "invalid" }
            | { id: 0x02; name: "brakePercent"; value: types.BrakePedal }
            | { id: 0x03; name: "speedKmh"; value: number | "abnormal" | "invalid" }
            | { id: 0x04; name: "currentA"; value: number | "abnormal" | "invalid" }
            | runtime.UnreadEntry
            | runtime.PaddingEntry
          )[] = [];
          let entryCount2 = 0;
          while (offset < paddingStart2) {
            const start4 = offset;
            readEntry2: {
              if (entryCount2 >= entriesMax2) {
                runtime.failTooManyEntries(state, `[${entryCount}].value[${entryCount2}]`, offset);
                break readEntry2;
              }
              if (offset + 1 > end) {
                runtime.failTruncated(state, `[${entryCount}].value[${entryCount2}]`, offset, end, 1);
                break readEntry2;
              }
              const id2 = bytes[offset];
              offset += 1;
              switch (id2) {
                case 0x01: {
                  if (offset + 1 > end) {
                    runtime.failTruncated(state, `[${entryCount}].value[${entryCount2}].value`, offset, end, 1);
                    break readEntry2;
                  }
                  const acceleratorPercentRaw = bytes[offset];
                  offset += 1;
                  secondSamples[entryCount2++] = {
                    id: 0x01,
                    name: "acceleratorPercent",
                    value: acceleratorPercentRaw < 0xfe
                      ? acceleratorPercentRaw
                      : acceleratorPercentRaw === 0xfe
                      ? "abnormal"
                      : "invalid",
                  };
                  continue;
                }
                case 0x02: {
                  if (offset + 1 > end) {
                    runtime.failTruncated(state, `[${entryCount}].value[${entryCount2}].value`, offset, end, 1);
                    break readEntry2;
                  }
                  const brakePercentRaw = bytes[offset];
                  offset += 1;
                  secondSamples[entryCount2++] = {
                    id: 0x02,
                    name: "brakePercent",
                    value: brakePercentRaw < 0xfe ? brakePercentRaw : brakePercentRaw === 0xfe ? "abnormal" : "invalid",
                  };
                  continue;
                }
                case 0x03: {
                  if (offset + 2 > end) {
                    runtime.failTruncated(state, `[${entryCount}].value[${entryCount2}].value`, offset, end, 2);
                    break readEntry2;
                  }
                  const speedKmhRaw = bytes[offset] << 8 | bytes[offset + 1];
                  offset += 2;
                  secondSamples[entryCount2++] = {
                    id: 0x03,
                    name: "speedKmh",
                    value: speedKmhRaw < 0xfffe ? speedKmhRaw / 10 : speedKmhRaw === 0xfffe ? "abnormal" : "invalid",
                  };
                  continue;
                }
                case 0x04: {
                  if (offset + 2 > end) {
                    runtime.failTruncated(state, `[${entryCount}].value[${entryCount2}].value`, offset, end, 2);
                    break readEntry2;
                  }
                  const currentARaw = bytes[offset] << 8 | bytes[offset + 1];
                  offset += 2;
                  secondSamples[entryCount2++] = {
                    id: 0x04,
                    name: "currentA",
                    value: currentARaw < 0xfffe
                      ? (currentARaw - 10000) / 10
                      : currentARaw === 0xfffe
                      ? "abnormal"
                      : "invalid",
                  };
                  continue;
                }
              }
              runtime.failUnknownTag(state, `[${entryCount}].value[${entryCount2}]`, start4, id2);
            }
            secondSamples[entryCount2++] = runtime.createUnreadEntry(state, bytes, start4, end);
            offset = end;
          }
          runtime.consumeEntries(state, entryCount2, offset - listStart2);
          if (offset < end) {
            secondSamples[entryCount2] = { id: null, name: "padding", value: end - offset };
            offset = end;
          }
          units2016[entryCount++] = { id: 0x81, name: "secondSamples", value: secondSamples };
          continue;
        }
        case 0x82: {
          const assistanceSamples = runtime.toHex(bytes, offset, end);
          offset = end;
          units2016[entryCount++] = { id: 0x82, name: "assistanceSamples", value: assistanceSamples };
          continue;
        }
      }
      if (id >= 0x80 && id <= 0xfe) {
        if (offset + 2 > end) {
          runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 2);
          break readEntry;
        }
        const length = bytes[offset] << 8 | bytes[offset + 1];
        offset += 2;
        if (offset + length > end) {
          runtime.failTruncated(state, `[${entryCount}].value`, offset, end, length);
          break readEntry;
        }
        const oemEnd = offset + length;
        const oem = runtime.toHex(bytes, offset, oemEnd);
        offset = oemEnd;
        units2016[entryCount++] = { id, name: "oem", value: oem };
        continue;
      }
      runtime.failUnknownTag(state, `[${entryCount}]`, start, id);
    }
    state.annotations.length = savepoint;
    units2016[entryCount++] = runtime.createUnreadEntry(state, bytes, start, end);
    offset = end;
  }
  runtime.consumeEntries(state, entryCount, offset - listStart);
  if (offset < end) {
    units2016[entryCount] = { id: null, name: "padding", value: end - offset };
    offset = end;
  }
  state.offset = offset;
  return units2016;
}

/** 信息体 · GB/T 32960.3-2025 */
export function readUnits2025(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Units2025 | undefined {
  const paddingStart = runtime.findPaddingStart(bytes, offset, end);
  const entriesMax = Math.min(runtime.LIST_ENTRIES_MAX, state.remainingEntries);
  const listStart = offset;
  const units2025: types.Units2025 = [];
  let entryCount = 0;
  while (offset < paddingStart) {
    const start = offset;
    const savepoint = state.annotations.length;
    readEntry: {
      if (entryCount >= entriesMax) {
        runtime.failTooManyEntries(state, `[${entryCount}]`, offset);
        break readEntry;
      }
      if (offset + 1 > end) {
        runtime.failTruncated(state, `[${entryCount}]`, offset, end, 1);
        break readEntry;
      }
      const id = bytes[offset];
      offset += 1;
      switch (id) {
        case 0x01: {
          const vehicle = readVehicleData(state, bytes, offset, end);
          if (vehicle === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2025[entryCount++] = { id: 0x01, name: "vehicle", value: vehicle };
          continue;
        }
        case 0x02: {
          const motors = readMotors(state, bytes, offset, end);
          if (motors === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2025[entryCount++] = { id: 0x02, name: "motors", value: motors };
          continue;
        }
        case 0x03: {
          const hydrogenSystem = readHydrogenSystem(state, bytes, offset, end);
          if (hydrogenSystem === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2025[entryCount++] = { id: 0x03, name: "hydrogenSystem", value: hydrogenSystem };
          continue;
        }
        case 0x04: {
          const engine = readEngine(state, bytes, offset, end);
          if (engine === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2025[entryCount++] = { id: 0x04, name: "engine", value: engine };
          continue;
        }
        case 0x05: {
          const location = readPosition(state, bytes, offset, end);
          if (location === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2025[entryCount++] = { id: 0x05, name: "location", value: location };
          continue;
        }
        case 0x06: {
          const alarms = readAlarmData(state, bytes, offset, end);
          if (alarms === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2025[entryCount++] = { id: 0x06, name: "alarms", value: alarms };
          continue;
        }
        case 0x07: {
          if (offset + 1 > end) {
            runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 1);
            break readEntry;
          }
          const countRaw = bytes[offset];
          offset += 1;
          let packVoltages: types.PackVoltages2025[] | "abnormal" | "invalid";
          if (countRaw === 0xfe) packVoltages = "abnormal";
          else if (countRaw === 0xff) packVoltages = "invalid";
          else {
            const packVoltages2: Array<types.PackVoltages2025> = new Array(
              Math.min(countRaw, end - offset, runtime.LIST_ELEMENTS_MAX),
            );
            for (let index = 0; index < countRaw; index++) {
              const start2 = offset;
              if (index === runtime.LIST_ELEMENTS_MAX) {
                runtime.failTooManyElements(state, `[${entryCount}].value[${index}]`, offset);
                break readEntry;
              }
              const element = readPackVoltages2025(state, bytes, offset, end);
              if (element === undefined) {
                runtime.prefixErrorPath(state, `[${entryCount}].value[${index}]`);
                break readEntry;
              }
              offset = state.offset;
              if (offset === start2) {
                runtime.setDecodeError(state, "bad_length", `[${entryCount}].value[${index}]`, offset, "is empty");
                break readEntry;
              }
              packVoltages2[index] = element;
            }
            packVoltages = packVoltages2;
          }
          units2025[entryCount++] = { id: 0x07, name: "packVoltages", value: packVoltages };
          continue;
        }
        case 0x08: {
          if (offset + 1 > end) {
            runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 1);
            break readEntry;
          }
          const countRaw2 = bytes[offset];
          offset += 1;
          let packTemperatures: types.PackTemperatures[] | "abnormal" | "invalid";
          if (countRaw2 === 0xfe) packTemperatures = "abnormal";
          else if (countRaw2 === 0xff) packTemperatures = "invalid";
          else {
            const packTemperatures2: Array<types.PackTemperatures> = new Array(
              Math.min(countRaw2, end - offset, runtime.LIST_ELEMENTS_MAX),
            );
            for (let index2 = 0; index2 < countRaw2; index2++) {
              const start3 = offset;
              if (index2 === runtime.LIST_ELEMENTS_MAX) {
                runtime.failTooManyElements(state, `[${entryCount}].value[${index2}]`, offset);
                break readEntry;
              }
              const element2 = readPackTemperatures(state, bytes, offset, end);
              if (element2 === undefined) {
                runtime.prefixErrorPath(state, `[${entryCount}].value[${index2}]`);
                break readEntry;
              }
              offset = state.offset;
              if (offset === start3) {
                runtime.setDecodeError(state, "bad_length", `[${entryCount}].value[${index2}]`, offset, "is empty");
                break readEntry;
              }
              packTemperatures2[index2] = element2;
            }
            packTemperatures = packTemperatures2;
          }
          units2025[entryCount++] = { id: 0x08, name: "packTemperatures", value: packTemperatures };
          continue;
        }
        case 0x30: {
          if (offset + 1 > end) {
            runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 1);
            break readEntry;
          }
          const countRaw3 = bytes[offset];
          offset += 1;
          let stacks: types.Stack[] | "abnormal" | "invalid";
          if (countRaw3 === 0xfe) stacks = "abnormal";
          else if (countRaw3 === 0xff) stacks = "invalid";
          else {
            const stacks2: Array<types.Stack> = new Array(Math.min(countRaw3, end - offset, runtime.LIST_ELEMENTS_MAX));
            for (let index3 = 0; index3 < countRaw3; index3++) {
              const start4 = offset;
              if (index3 === runtime.LIST_ELEMENTS_MAX) {
                runtime.failTooManyElements(state, `[${entryCount}].value[${index3}]`, offset);
                break readEntry;
              }
              const element3 = readStack(state, bytes, offset, end);
              if (element3 === undefined) {
                runtime.prefixErrorPath(state, `[${entryCount}].value[${index3}]`);
                break readEntry;
              }
              offset = state.offset;
              if (offset === start4) {
                runtime.setDecodeError(state, "bad_length", `[${entryCount}].value[${index3}]`, offset, "is empty");
                break readEntry;
              }
              stacks2[index3] = element3;
            }
            stacks = stacks2;
          }
          units2025[entryCount++] = { id: 0x30, name: "stacks", value: stacks };
          continue;
        }
        case 0x31: {
          const supercapacitor = readSupercapacitor(state, bytes, offset, end);
          if (supercapacitor === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2025[entryCount++] = { id: 0x31, name: "supercapacitor", value: supercapacitor };
          continue;
        }
        case 0x32: {
          const supercapacitorExtremes = readSupercapacitorExtremes(state, bytes, offset, end);
          if (supercapacitorExtremes === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2025[entryCount++] = { id: 0x32, name: "supercapacitorExtremes", value: supercapacitorExtremes };
          continue;
        }
        case 0xff: {
          const savepoint2 = state.annotations.length;
          const signature = readSignature(state, bytes, offset, end);
          if (state.annotations.length > savepoint2 && runtime.hasAnnotationPaths(state, savepoint2)) {
            runtime.prefixAnnotationPaths(state, savepoint2, `[${entryCount}].value`);
          }
          if (signature === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2025[entryCount++] = { id: 0xff, name: "signature", value: signature };
          continue;
        }
      }
      if (id >= 0x80 && id <= 0xfe) {
        if (offset + 2 > end) {
          runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 2);
          break readEntry;
        }
        const length = bytes[offset] << 8 | bytes[offset + 1];
        offset += 2;
        if (offset + length > end) {
          runtime.failTruncated(state, `[${entryCount}].value`, offset, end, length);
          break readEntry;
        }
        const oemEnd = offset + length;
        const oem = runtime.toHex(bytes, offset, oemEnd);
        offset = oemEnd;
        units2025[entryCount++] = { id, name: "oem", value: oem };
        continue;
      }
      runtime.failUnknownTag(state, `[${entryCount}]`, start, id);
    }
    state.annotations.length = savepoint;
    units2025[entryCount++] = runtime.createUnreadEntry(state, bytes, start, end);
    offset = end;
  }
  runtime.consumeEntries(state, entryCount, offset - listStart);
  if (offset < end) {
    units2025[entryCount] = { id: null, name: "padding", value: end - offset };
    offset = end;
  }
  state.offset = offset;
  return units2025;
}

/** 激活 · GB/T 32960.3-2025 */
export function readActivation(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Activation | undefined {
  if (offset + 22 > end) return runtime.failTruncatedFields(state, "", offset, end, { time: 6, chipId: 16 });
  const time = runtime.readBinaryTime(bytes, offset, state.zone);
  const chipId = runtime.readText(bytes, offset + 6, offset + 22, "gb18030", "space");
  offset += 22;
  if (offset + 2 > end) return runtime.failTruncated(state, "publicKey", offset, end, 2);
  const length = bytes[offset] << 8 | bytes[offset + 1];
  offset += 2;
  if (offset + length > end) return runtime.failTruncated(state, "publicKey", offset, end, length);
  const publicKeyEnd = offset + length;
  const publicKey = runtime.toHex(bytes, offset, publicKeyEnd);
  offset = publicKeyEnd;
  if (offset + 17 > end) return runtime.failTruncated(state, "vin", offset, end, 17);
  const vin = runtime.readText(bytes, offset, offset + 17, "gb18030", "nul");
  offset += 17;
  const savepoint = state.annotations.length;
  const signature = readSignature(state, bytes, offset, end);
  if (state.annotations.length > savepoint && runtime.hasAnnotationPaths(state, savepoint)) {
    runtime.prefixAnnotationPaths(state, savepoint, "signature");
  }
  if (signature === undefined) return runtime.prefixErrorPath(state, "signature");
  offset = state.offset;
  state.offset = offset;
  return { time, chipId, publicKey, vin, signature };
}

/** 激活应答 · GB/T 32960.3-2025 */
export function readActivationResult(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.ActivationResult | undefined {
  if (offset + 2 > end) return runtime.failTruncatedFields(state, "", offset, end, { status: 1, info: 1 });
  const statusRaw = bytes[offset];
  const infoRaw = bytes[offset + 1];
  offset += 2;
  state.offset = offset;
  return { status: nameTables.STATUS.byCode[statusRaw] ?? statusRaw, info: nameTables.INFO.byCode[infoRaw] ?? infoRaw };
}

/** 平台交换自定义数据 · Commands 0xC0 to 0xFE */
export function readCustom(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Custom | undefined {
  const data = runtime.toHex(bytes, offset, end);
  offset = end;
  state.offset = offset;
  return { data };
}

/** 加密数据单元 · The cipher's mode and padding are agreed per link */
export function readEncrypted(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Encrypted | undefined {
  const ciphertext = runtime.toHex(bytes, offset, end);
  offset = end;
  state.offset = offset;
  return { ciphertext };
}

/** 心跳 · The standard defines no body. Some platforms add the time */
export function readHeartbeat(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Heartbeat | undefined {
  let time: runtime.DecodedTime | undefined;
  if (offset < end) {
    if (offset + 6 > end) return runtime.failTruncated(state, "time", offset, end, 6);
    const time2 = runtime.readBinaryTime(bytes, offset, state.zone);
    time = time2;
    offset += 6;
  }
  state.offset = offset;
  return { time };
}

/** 密钥交换 · GB/T 32960.3-2025 */
export function readKeyExchange(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.KeyExchange | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "keyType", offset, end, 1);
  const keyTypeRaw = bytes[offset];
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "key", offset, end, 2);
  const length = bytes[offset] << 8 | bytes[offset + 1];
  offset += 2;
  if (offset + length > end) return runtime.failTruncated(state, "key", offset, end, length);
  const keyEnd = offset + length;
  const key = runtime.toHex(bytes, offset, keyEnd);
  runtime.addSecretRange(state, offset, keyEnd);
  offset = keyEnd;
  if (offset + 12 > end) return runtime.failTruncatedFields(state, "", offset, end, { validFrom: 6, validUntil: 6 });
  const validFrom = runtime.readBinaryTime(bytes, offset, state.zone);
  const validUntil = runtime.readBinaryTime(bytes, offset + 6, state.zone);
  offset += 12;
  state.offset = offset;
  return { keyType: nameTables.KEY_TYPE.byCode[keyTypeRaw] ?? keyTypeRaw, key, validFrom, validUntil };
}

/** 平台登入 */
export function readPlatformLogin(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.PlatformLogin | undefined {
  if (offset + 41 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      time: 6,
      serial: 2,
      user: 12,
      password: 20,
      encryptionRule: 1,
    });
  }
  const time = runtime.readBinaryTime(bytes, offset, state.zone);
  const serial = bytes[offset + 6] << 8 | bytes[offset + 7];
  const user = runtime.readText(bytes, offset + 8, offset + 20, "gb18030", "nul");
  const password = runtime.readText(bytes, offset + 20, offset + 40, "gb18030", "nul");
  runtime.addSecretRange(state, offset + 20, offset + 40);
  const encryptionRuleRaw = bytes[offset + 40];
  offset += 41;
  state.offset = offset;
  return {
    time,
    serial,
    user,
    password,
    encryptionRule: nameTables.ENCRYPTION_RULE.byCode[encryptionRuleRaw] ?? encryptionRuleRaw,
  };
}

/** 平台登出 */
export function readPlatformLogout(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.PlatformLogout | undefined {
  if (offset + 8 > end) return runtime.failTruncatedFields(state, "", offset, end, { time: 6, serial: 2 });
  const time = runtime.readBinaryTime(bytes, offset, state.zone);
  const serial = bytes[offset + 6] << 8 | bytes[offset + 7];
  offset += 8;
  state.offset = offset;
  return { time, serial };
}

/** 应答 · An echo-style reply has the layout of its request instead */
export function readReply(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Reply | undefined {
  let time: runtime.DecodedTime | undefined;
  if (offset < end) {
    if (offset + 6 > end) return runtime.failTruncated(state, "time", offset, end, 6);
    const time2 = runtime.readBinaryTime(bytes, offset, state.zone);
    time = time2;
    offset += 6;
  }
  state.offset = offset;
  return { time };
}

/** 终端校时 */
export function readTimeSync(
  state: runtime.DecoderState,
  _bytes: Uint8Array,
  offset: number,
  _end: number,
): types.TimeSync | undefined {
  state.offset = offset;
  return {};
}

/** 车辆登入 */
export function readVehicleLogin(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.VehicleLogin | undefined {
  let subsystemCount: number | "abnormal" | "invalid" | undefined;
  let codeLength: number | "abnormal" | "invalid" | undefined;
  let subsystemCodes: runtime.DecodedText[] | undefined;
  let packCounts: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid" | undefined;
  let packCodes: runtime.DecodedText[] | undefined;
  if (offset + 28 > end) return runtime.failTruncatedFields(state, "", offset, end, { time: 6, serial: 2, iccid: 20 });
  const time = runtime.readBinaryTime(bytes, offset, state.zone);
  const serial = bytes[offset + 6] << 8 | bytes[offset + 7];
  const iccid = runtime.readText(bytes, offset + 8, offset + 28, "gb18030", "nul");
  offset += 28;
  if (state.edition === "2016") {
    if (offset + 2 > end) {
      return runtime.failTruncatedFields(state, "", offset, end, { subsystemCount: 1, codeLength: 1 });
    }
    const subsystemCountRaw = bytes[offset];
    subsystemCount = subsystemCountRaw < 0xfe ? subsystemCountRaw : subsystemCountRaw === 0xfe ? "abnormal" : "invalid";
    const codeLengthRaw = bytes[offset + 1];
    codeLength = codeLengthRaw < 0xfe ? codeLengthRaw : codeLengthRaw === 0xfe ? "abnormal" : "invalid";
    offset += 2;
    if (!(codeLengthRaw === 0 || codeLengthRaw === 254 || codeLengthRaw === 255)) {
      const count = subsystemCountRaw === 0xfe || subsystemCountRaw === 0xff ? 0 : subsystemCountRaw;
      const subsystemCodes2: Array<runtime.DecodedText> = new Array(
        Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX),
      );
      for (let index = 0; index < count; index++) {
        const start = offset;
        if (index === runtime.LIST_ELEMENTS_MAX) {
          return runtime.failTooManyElements(state, `subsystemCodes[${index}]`, offset);
        }
        const length = codeLengthRaw === 0xfe || codeLengthRaw === 0xff ? 0 : codeLengthRaw;
        if (offset + length > end) return runtime.failTruncated(state, `subsystemCodes[${index}]`, offset, end, length);
        const elementEnd = offset + length;
        const element = runtime.readText(bytes, offset, elementEnd, "gb18030", "nul");
        offset = elementEnd;
        if (offset === start) {
          return runtime.setDecodeError(state, "bad_length", `subsystemCodes[${index}]`, offset, "is empty");
        }
        subsystemCodes2[index] = element;
      }
      subsystemCodes = subsystemCodes2;
    }
  }
  if (state.edition === "2025") {
    if (offset + 1 > end) return runtime.failTruncated(state, "packCounts", offset, end, 1);
    const countRaw = bytes[offset];
    offset += 1;
    let packCounts2: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
    if (countRaw === 0xfe) packCounts2 = "abnormal";
    else if (countRaw === 0xff) packCounts2 = "invalid";
    else {
      if (offset + countRaw * 1 > end) return runtime.failTruncatedList(state, "packCounts", offset, end, 1);
      const packCounts3 = new Array<number | "abnormal" | "invalid">(countRaw);
      for (let index2 = 0; index2 < countRaw; index2++, offset += 1) {
        const elementRaw = bytes[offset];
        packCounts3[index2] = elementRaw < 0xfe ? elementRaw : elementRaw === 0xfe ? "abnormal" : "invalid";
      }
      packCounts2 = packCounts3;
    }
    packCounts = packCounts2;
    const count2 = runtime.sumNumbers(packCounts2);
    if (offset + count2 * 24 > end) return runtime.failTruncatedList(state, "packCodes", offset, end, 24);
    const packCodes2 = new Array<runtime.DecodedText>(count2);
    for (let index3 = 0; index3 < count2; index3++, offset += 24) {
      const element2 = runtime.readText(bytes, offset, offset + 24, "gb18030", "nul");
      packCodes2[index3] = element2;
    }
    packCodes = packCodes2;
  }
  state.offset = offset;
  return { time, serial, iccid, subsystemCount, codeLength, subsystemCodes, packCounts, packCodes };
}

/** 车辆登出 */
export function readVehicleLogout(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.VehicleLogout | undefined {
  if (offset + 8 > end) return runtime.failTruncatedFields(state, "", offset, end, { time: 6, serial: 2 });
  const time = runtime.readBinaryTime(bytes, offset, state.zone);
  const serial = bytes[offset + 6] << 8 | bytes[offset + 7];
  offset += 8;
  state.offset = offset;
  return { time, serial };
}

/** 极值数据 */
export function readExtremes(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Extremes | undefined {
  if (offset + 14 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      maxVoltagePack: 1,
      maxVoltageCell: 1,
      maxVoltageV: 2,
      minVoltagePack: 1,
      minVoltageCell: 1,
      minVoltageV: 2,
      maxTemperaturePack: 1,
      maxTemperatureProbe: 1,
      maxTemperatureC: 1,
      minTemperaturePack: 1,
      minTemperatureProbe: 1,
      minTemperatureC: 1,
    });
  }
  const maxVoltagePackRaw = bytes[offset];
  const maxVoltageCellRaw = bytes[offset + 1];
  const maxVoltageVRaw = bytes[offset + 2] << 8 | bytes[offset + 3];
  const minVoltagePackRaw = bytes[offset + 4];
  const minVoltageCellRaw = bytes[offset + 5];
  const minVoltageVRaw = bytes[offset + 6] << 8 | bytes[offset + 7];
  const maxTemperaturePackRaw = bytes[offset + 8];
  const maxTemperatureProbeRaw = bytes[offset + 9];
  const maxTemperatureCRaw = bytes[offset + 10];
  const minTemperaturePackRaw = bytes[offset + 11];
  const minTemperatureProbeRaw = bytes[offset + 12];
  const minTemperatureCRaw = bytes[offset + 13];
  offset += 14;
  state.offset = offset;
  return {
    maxVoltagePack: maxVoltagePackRaw < 0xfe ? maxVoltagePackRaw : maxVoltagePackRaw === 0xfe ? "abnormal" : "invalid",
    maxVoltageCell: maxVoltageCellRaw < 0xfe ? maxVoltageCellRaw : maxVoltageCellRaw === 0xfe ? "abnormal" : "invalid",
    maxVoltageV: maxVoltageVRaw < 0xfffe ? maxVoltageVRaw / 1000 : maxVoltageVRaw === 0xfffe ? "abnormal" : "invalid",
    minVoltagePack: minVoltagePackRaw < 0xfe ? minVoltagePackRaw : minVoltagePackRaw === 0xfe ? "abnormal" : "invalid",
    minVoltageCell: minVoltageCellRaw < 0xfe ? minVoltageCellRaw : minVoltageCellRaw === 0xfe ? "abnormal" : "invalid",
    minVoltageV: minVoltageVRaw < 0xfffe ? minVoltageVRaw / 1000 : minVoltageVRaw === 0xfffe ? "abnormal" : "invalid",
    maxTemperaturePack: maxTemperaturePackRaw < 0xfe
      ? maxTemperaturePackRaw
      : maxTemperaturePackRaw === 0xfe
      ? "abnormal"
      : "invalid",
    maxTemperatureProbe: maxTemperatureProbeRaw < 0xfe
      ? maxTemperatureProbeRaw
      : maxTemperatureProbeRaw === 0xfe
      ? "abnormal"
      : "invalid",
    maxTemperatureC: maxTemperatureCRaw < 0xfe
      ? maxTemperatureCRaw - 40
      : maxTemperatureCRaw === 0xfe
      ? "abnormal"
      : "invalid",
    minTemperaturePack: minTemperaturePackRaw < 0xfe
      ? minTemperaturePackRaw
      : minTemperaturePackRaw === 0xfe
      ? "abnormal"
      : "invalid",
    minTemperatureProbe: minTemperatureProbeRaw < 0xfe
      ? minTemperatureProbeRaw
      : minTemperatureProbeRaw === 0xfe
      ? "abnormal"
      : "invalid",
    minTemperatureC: minTemperatureCRaw < 0xfe
      ? minTemperatureCRaw - 40
      : minTemperatureCRaw === 0xfe
      ? "abnormal"
      : "invalid",
  };
}

/** 可充电储能装置温度数据 */
export function readPackTemperatures(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.PackTemperatures | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "number", offset, end, 1);
  const numberRaw = bytes[offset];
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "temperaturesC", offset, end, 2);
  const countRaw = bytes[offset] << 8 | bytes[offset + 1];
  offset += 2;
  let temperaturesC: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
  if (countRaw === 0xfffe) temperaturesC = "abnormal";
  else if (countRaw === 0xffff) temperaturesC = "invalid";
  else {
    if (offset + countRaw * 1 > end) return runtime.failTruncatedList(state, "temperaturesC", offset, end, 1);
    const temperaturesC2 = new Array<number | "abnormal" | "invalid">(countRaw);
    for (let index = 0; index < countRaw; index++, offset += 1) {
      const elementRaw = bytes[offset];
      temperaturesC2[index] = elementRaw < 0xfe ? elementRaw - 40 : elementRaw === 0xfe ? "abnormal" : "invalid";
    }
    temperaturesC = temperaturesC2;
  }
  state.offset = offset;
  return { number: numberRaw < 0xfe ? numberRaw : numberRaw === 0xfe ? "abnormal" : "invalid", temperaturesC };
}

/** 可充电储能装置电压数据 */
export function readPackVoltages2016(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.PackVoltages2016 | undefined {
  if (offset + 9 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      number: 1,
      voltageV: 2,
      currentA: 2,
      cellTotal: 2,
      firstCell: 2,
    });
  }
  const numberRaw = bytes[offset];
  const voltageVRaw = bytes[offset + 1] << 8 | bytes[offset + 2];
  const currentARaw = bytes[offset + 3] << 8 | bytes[offset + 4];
  const cellTotalRaw = bytes[offset + 5] << 8 | bytes[offset + 6];
  const firstCellRaw = bytes[offset + 7] << 8 | bytes[offset + 8];
  offset += 9;
  if (offset + 1 > end) return runtime.failTruncated(state, "cellVoltagesV", offset, end, 1);
  const countRaw = bytes[offset];
  offset += 1;
  let cellVoltagesV: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
  if (countRaw === 0xfe) cellVoltagesV = "abnormal";
  else if (countRaw === 0xff) cellVoltagesV = "invalid";
  else {
    if (offset + countRaw * 2 > end) return runtime.failTruncatedList(state, "cellVoltagesV", offset, end, 2);
    const cellVoltagesV2 = new Array<number>(countRaw);
    let hasSentinels = false;
    for (let index = 0; index < countRaw; index++, offset += 2) {
      const elementRaw = bytes[offset] << 8 | bytes[offset + 1];
      cellVoltagesV2[index] = elementRaw / 1000;
      if (!(elementRaw < 0xfffe)) hasSentinels = true;
    }
    const cellVoltagesV3 = hasSentinels ? runtime.withSentinels(cellVoltagesV2, 65.534, 65.535) : cellVoltagesV2;
    cellVoltagesV = cellVoltagesV3;
  }
  state.offset = offset;
  return {
    number: numberRaw < 0xfe ? numberRaw : numberRaw === 0xfe ? "abnormal" : "invalid",
    voltageV: voltageVRaw < 0xfffe ? voltageVRaw / 10 : voltageVRaw === 0xfffe ? "abnormal" : "invalid",
    currentA: currentARaw < 0xfffe ? (currentARaw - 10000) / 10 : currentARaw === 0xfffe ? "abnormal" : "invalid",
    cellTotal: cellTotalRaw < 0xfffe ? cellTotalRaw : cellTotalRaw === 0xfffe ? "abnormal" : "invalid",
    firstCell: firstCellRaw < 0xfffe ? firstCellRaw : firstCellRaw === 0xfffe ? "abnormal" : "invalid",
    cellVoltagesV,
  };
}

/** 动力蓄电池最小并联单元电压数据 */
export function readPackVoltages2025(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.PackVoltages2025 | undefined {
  if (offset + 5 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, { number: 1, voltageV: 2, currentA: 2 });
  }
  const numberRaw = bytes[offset];
  const voltageVRaw = bytes[offset + 1] << 8 | bytes[offset + 2];
  const currentARaw = bytes[offset + 3] << 8 | bytes[offset + 4];
  offset += 5;
  if (offset + 2 > end) return runtime.failTruncated(state, "cellVoltagesV", offset, end, 2);
  const countRaw = bytes[offset] << 8 | bytes[offset + 1];
  offset += 2;
  let cellVoltagesV: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
  if (countRaw === 0xfffe) cellVoltagesV = "abnormal";
  else if (countRaw === 0xffff) cellVoltagesV = "invalid";
  else {
    if (offset + countRaw * 2 > end) return runtime.failTruncatedList(state, "cellVoltagesV", offset, end, 2);
    const cellVoltagesV2 = new Array<number>(countRaw);
    let hasSentinels = false;
    for (let index = 0; index < countRaw; index++, offset += 2) {
      const elementRaw = bytes[offset] << 8 | bytes[offset + 1];
      cellVoltagesV2[index] = elementRaw / 1000;
      if (!(elementRaw < 0xfffe)) hasSentinels = true;
    }
    const cellVoltagesV3 = hasSentinels ? runtime.withSentinels(cellVoltagesV2, 65.534, 65.535) : cellVoltagesV2;
    cellVoltagesV = cellVoltagesV3;
  }
  state.offset = offset;
  return {
    number: numberRaw < 0xfe ? numberRaw : numberRaw === 0xfe ? "abnormal" : "invalid",
    voltageV: voltageVRaw < 0xfffe ? voltageVRaw / 10 : voltageVRaw === 0xfffe ? "abnormal" : "invalid",
    currentA: currentARaw < 0xfffe ? (currentARaw - 30000) / 10 : currentARaw === 0xfffe ? "abnormal" : "invalid",
    cellVoltagesV,
  };
}

/** 超级电容器数据 */
export function readSupercapacitor(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Supercapacitor | undefined {
  if (offset + 5 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, { number: 1, voltageV: 2, currentA: 2 });
  }
  const numberRaw = bytes[offset];
  const voltageVRaw = bytes[offset + 1] << 8 | bytes[offset + 2];
  const currentARaw = bytes[offset + 3] << 8 | bytes[offset + 4];
  offset += 5;
  if (offset + 2 > end) return runtime.failTruncated(state, "cellVoltagesV", offset, end, 2);
  const countRaw = bytes[offset] << 8 | bytes[offset + 1];
  offset += 2;
  let cellVoltagesV: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
  if (countRaw === 0xfffe) cellVoltagesV = "abnormal";
  else if (countRaw === 0xffff) cellVoltagesV = "invalid";
  else {
    if (offset + countRaw * 2 > end) return runtime.failTruncatedList(state, "cellVoltagesV", offset, end, 2);
    const cellVoltagesV2 = new Array<number>(countRaw);
    let hasSentinels = false;
    for (let index = 0; index < countRaw; index++, offset += 2) {
      const elementRaw = bytes[offset] << 8 | bytes[offset + 1];
      cellVoltagesV2[index] = elementRaw / 1000;
      if (!(elementRaw < 0xfffe)) hasSentinels = true;
    }
    const cellVoltagesV3 = hasSentinels ? runtime.withSentinels(cellVoltagesV2, 65.534, 65.535) : cellVoltagesV2;
    cellVoltagesV = cellVoltagesV3;
  }
  if (offset + 2 > end) return runtime.failTruncated(state, "temperaturesC", offset, end, 2);
  const countRaw2 = bytes[offset] << 8 | bytes[offset + 1];
  offset += 2;
  let temperaturesC: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
  if (countRaw2 === 0xfffe) temperaturesC = "abnormal";
  else if (countRaw2 === 0xffff) temperaturesC = "invalid";
  else {
    if (offset + countRaw2 * 1 > end) return runtime.failTruncatedList(state, "temperaturesC", offset, end, 1);
    const temperaturesC2 = new Array<number | "abnormal" | "invalid">(countRaw2);
    for (let index2 = 0; index2 < countRaw2; index2++, offset += 1) {
      const elementRaw2 = bytes[offset];
      temperaturesC2[index2] = elementRaw2 < 0xfe ? elementRaw2 - 40 : elementRaw2 === 0xfe ? "abnormal" : "invalid";
    }
    temperaturesC = temperaturesC2;
  }
  state.offset = offset;
  return {
    number: numberRaw < 0xfe ? numberRaw : numberRaw === 0xfe ? "abnormal" : "invalid",
    voltageV: voltageVRaw < 0xfffe ? voltageVRaw / 10 : voltageVRaw === 0xfffe ? "abnormal" : "invalid",
    currentA: currentARaw < 0xfffe ? (currentARaw - 30000) / 10 : currentARaw === 0xfffe ? "abnormal" : "invalid",
    cellVoltagesV,
    temperaturesC,
  };
}

/** 超级电容器极值数据 */
export function readSupercapacitorExtremes(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.SupercapacitorExtremes | undefined {
  if (offset + 18 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      maxVoltageSystem: 1,
      maxVoltageCell: 2,
      maxVoltageV: 2,
      minVoltageSystem: 1,
      minVoltageCell: 2,
      minVoltageV: 2,
      maxTemperatureSystem: 1,
      maxTemperatureProbe: 2,
      maxTemperatureC: 1,
      minTemperatureSystem: 1,
      minTemperatureProbe: 2,
      minTemperatureC: 1,
    });
  }
  const maxVoltageSystemRaw = bytes[offset];
  const maxVoltageCellRaw = bytes[offset + 1] << 8 | bytes[offset + 2];
  const maxVoltageVRaw = bytes[offset + 3] << 8 | bytes[offset + 4];
  const minVoltageSystemRaw = bytes[offset + 5];
  const minVoltageCellRaw = bytes[offset + 6] << 8 | bytes[offset + 7];
  const minVoltageVRaw = bytes[offset + 8] << 8 | bytes[offset + 9];
  const maxTemperatureSystemRaw = bytes[offset + 10];
  const maxTemperatureProbeRaw = bytes[offset + 11] << 8 | bytes[offset + 12];
  const maxTemperatureCRaw = bytes[offset + 13];
  const minTemperatureSystemRaw = bytes[offset + 14];
  const minTemperatureProbeRaw = bytes[offset + 15] << 8 | bytes[offset + 16];
  const minTemperatureCRaw = bytes[offset + 17];
  offset += 18;
  state.offset = offset;
  return {
    maxVoltageSystem: maxVoltageSystemRaw < 0xfe
      ? maxVoltageSystemRaw
      : maxVoltageSystemRaw === 0xfe
      ? "abnormal"
      : "invalid",
    maxVoltageCell: maxVoltageCellRaw < 0xfffe
      ? maxVoltageCellRaw
      : maxVoltageCellRaw === 0xfffe
      ? "abnormal"
      : "invalid",
    maxVoltageV: maxVoltageVRaw < 0xfffe ? maxVoltageVRaw / 1000 : maxVoltageVRaw === 0xfffe ? "abnormal" : "invalid",
    minVoltageSystem: minVoltageSystemRaw < 0xfe
      ? minVoltageSystemRaw
      : minVoltageSystemRaw === 0xfe
      ? "abnormal"
      : "invalid",
    minVoltageCell: minVoltageCellRaw < 0xfffe
      ? minVoltageCellRaw
      : minVoltageCellRaw === 0xfffe
      ? "abnormal"
      : "invalid",
    minVoltageV: minVoltageVRaw < 0xfffe ? minVoltageVRaw / 1000 : minVoltageVRaw === 0xfffe ? "abnormal" : "invalid",
    maxTemperatureSystem: maxTemperatureSystemRaw < 0xfe
      ? maxTemperatureSystemRaw
      : maxTemperatureSystemRaw === 0xfe
      ? "abnormal"
      : "invalid",
    maxTemperatureProbe: maxTemperatureProbeRaw < 0xfffe
      ? maxTemperatureProbeRaw
      : maxTemperatureProbeRaw === 0xfffe
      ? "abnormal"
      : "invalid",
    maxTemperatureC: maxTemperatureCRaw < 0xfe
      ? maxTemperatureCRaw - 40
      : maxTemperatureCRaw === 0xfe
      ? "abnormal"
      : "invalid",
    minTemperatureSystem: minTemperatureSystemRaw < 0xfe
      ? minTemperatureSystemRaw
      : minTemperatureSystemRaw === 0xfe
      ? "abnormal"
      : "invalid",
    minTemperatureProbe: minTemperatureProbeRaw < 0xfffe
      ? minTemperatureProbeRaw
      : minTemperatureProbeRaw === 0xfffe
      ? "abnormal"
      : "invalid",
    minTemperatureC: minTemperatureCRaw < 0xfe
      ? minTemperatureCRaw - 40
      : minTemperatureCRaw === 0xfe
      ? "abnormal"
      : "invalid",
  };
}

/** 发动机数据 */
export function readEngine(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Engine | undefined {
  let state2: "running" | "off" | number | "abnormal" | "invalid" | undefined;
  let fuelLPer100Km: number | "abnormal" | "invalid" | undefined;
  if (state.edition === "2016") {
    if (offset + 1 > end) return runtime.failTruncated(state, "state", offset, end, 1);
    const stateRaw = bytes[offset];
    state2 = nameTables.STATE.byCode[stateRaw] ?? stateRaw;
    offset += 1;
  }
  if (offset + 2 > end) return runtime.failTruncated(state, "speedRpm", offset, end, 2);
  const speedRpmRaw = bytes[offset] << 8 | bytes[offset + 1];
  offset += 2;
  if (state.edition === "2016") {
    if (offset + 2 > end) return runtime.failTruncated(state, "fuelLPer100Km", offset, end, 2);
    const fuelLPer100KmRaw = bytes[offset] << 8 | bytes[offset + 1];
    fuelLPer100Km = fuelLPer100KmRaw < 0xfffe
      ? fuelLPer100KmRaw / 100
      : fuelLPer100KmRaw === 0xfffe
      ? "abnormal"
      : "invalid";
    offset += 2;
  }
  state.offset = offset;
  return {
    state: state2,
    speedRpm: speedRpmRaw < 0xfffe ? speedRpmRaw : speedRpmRaw === 0xfffe ? "abnormal" : "invalid",
    fuelLPer100Km,
  };
}

/** 驱动电机数据 */
export function readMotor(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Motor | undefined {
  let controllerVoltageV: number | "abnormal" | "invalid" | undefined;
  let controllerCurrentA: number | "abnormal" | "invalid" | undefined;
  if (offset + 3 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, { number: 1, state: 1, controllerTemperatureC: 1 });
  }
  const numberRaw = bytes[offset];
  const stateRaw = bytes[offset + 1];
  const controllerTemperatureCRaw = bytes[offset + 2];
  offset += 3;
  let speedRpm: number | "abnormal" | "invalid";
  if (state.edition === "2016") {
    if (offset + 2 > end) return runtime.failTruncated(state, "speedRpm", offset, end, 2);
    const speedRpmRaw = bytes[offset] << 8 | bytes[offset + 1];
    offset += 2;
    speedRpm = speedRpmRaw < 0xfffe ? speedRpmRaw - 20000 : speedRpmRaw === 0xfffe ? "abnormal" : "invalid";
  } else if (state.edition === "2025") {
    if (offset + 2 > end) return runtime.failTruncated(state, "speedRpm", offset, end, 2);
    const speedRpmRaw2 = bytes[offset] << 8 | bytes[offset + 1];
    offset += 2;
    speedRpm = speedRpmRaw2 < 0xfffe ? speedRpmRaw2 - 32000 : speedRpmRaw2 === 0xfffe ? "abnormal" : "invalid";
  } else {return runtime.setDecodeError(
      state,
      "bad_value",
      "speedRpm",
      offset,
      "has a layout only when the edition is 2016, or the edition is 2025",
    );}
  let torqueNm: number | "abnormal" | "invalid";
  if (state.edition === "2016") {
    if (offset + 2 > end) return runtime.failTruncated(state, "torqueNm", offset, end, 2);
    const torqueNmRaw = bytes[offset] << 8 | bytes[offset + 1];
    offset += 2;
    torqueNm = torqueNmRaw < 0xfffe ? (torqueNmRaw - 20000) / 10 : torqueNmRaw === 0xfffe ? "abnormal" : "invalid";
  } else if (state.edition === "2025") {
    if (offset + 4 > end) return runtime.failTruncated(state, "torqueNm", offset, end, 4);
    const torqueNmRaw2 =
      (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    offset += 4;
    torqueNm = torqueNmRaw2 < 0xfffffffe
      ? (torqueNmRaw2 - 200000) / 10
      : torqueNmRaw2 === 0xfffffffe
      ? "abnormal"
      : "invalid";
  } else {return runtime.setDecodeError(
      state,
      "bad_value",
      "torqueNm",
      offset,
      "has a layout only when the edition is 2016, or the edition is 2025",
    );}
  if (offset + 1 > end) return runtime.failTruncated(state, "temperatureC", offset, end, 1);
  const temperatureCRaw = bytes[offset];
  offset += 1;
  if (state.edition === "2016") {
    if (offset + 4 > end) {
      return runtime.failTruncatedFields(state, "", offset, end, { controllerVoltageV: 2, controllerCurrentA: 2 });
    }
    const controllerVoltageVRaw = bytes[offset] << 8 | bytes[offset + 1];
    controllerVoltageV = controllerVoltageVRaw < 0xfffe
      ? controllerVoltageVRaw / 10
      : controllerVoltageVRaw === 0xfffe
      ? "abnormal"
      : "invalid";
    const controllerCurrentARaw = bytes[offset + 2] << 8 | bytes[offset + 3];
    controllerCurrentA = controllerCurrentARaw < 0xfffe
      ? (controllerCurrentARaw - 10000) / 10
      : controllerCurrentARaw === 0xfffe
      ? "abnormal"
      : "invalid";
    offset += 4;
  }
  state.offset = offset;
  return {
    number: numberRaw < 0xfe ? numberRaw : numberRaw === 0xfe ? "abnormal" : "invalid",
    state: nameTables.STATE_CONSUMING.byCode[stateRaw] ?? stateRaw,
    controllerTemperatureC: controllerTemperatureCRaw < 0xfe
      ? controllerTemperatureCRaw - 40
      : controllerTemperatureCRaw === 0xfe
      ? "abnormal"
      : "invalid",
    speedRpm,
    torqueNm,
    temperatureC: temperatureCRaw < 0xfe ? temperatureCRaw - 40 : temperatureCRaw === 0xfe ? "abnormal" : "invalid",
    controllerVoltageV,
    controllerCurrentA,
  };
}

export function readMotors(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Motors | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "", offset, end, 1);
  const countRaw = bytes[offset];
  offset += 1;
  let motors: types.Motors;
  if (countRaw === 0xfe) motors = "abnormal";
  else if (countRaw === 0xff) motors = "invalid";
  else {
    const motors2: Array<types.Motor> = new Array(Math.min(countRaw, end - offset, runtime.LIST_ELEMENTS_MAX));
    for (let index = 0; index < countRaw; index++) {
      const start = offset;
      if (index === runtime.LIST_ELEMENTS_MAX) return runtime.failTooManyElements(state, `[${index}]`, offset);
      const element = readMotor(state, bytes, offset, end);
      if (element === undefined) return runtime.prefixErrorPath(state, `[${index}]`);
      offset = state.offset;
      if (offset === start) return runtime.setDecodeError(state, "bad_length", `[${index}]`, offset, "is empty");
      motors2[index] = element;
    }
    motors = motors2;
  }
  state.offset = offset;
  return motors;
}

/** 车辆位置数据 */
export function readPosition(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Position | undefined {
  let datum: "wgs84" | "gcj02" | "other" | number | "abnormal" | "invalid" | undefined;
  if (offset + 1 > end) return runtime.failTruncated(state, "status", offset, end, 1);
  const statusRaw = bytes[offset];
  offset += 1;
  if (state.edition === "2025") {
    if (offset + 1 > end) return runtime.failTruncated(state, "datum", offset, end, 1);
    const datumRaw = bytes[offset];
    datum = nameTables.DATUM.byCode[datumRaw] ?? datumRaw;
    offset += 1;
  }
  if (offset + 8 > end) return runtime.failTruncatedFields(state, "", offset, end, { longitude: 4, latitude: 4 });
  const longitudeRaw = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
    0;
  const latitudeRaw =
    (bytes[offset + 4] << 24 | bytes[offset + 5] << 16 | bytes[offset + 6] << 8 | bytes[offset + 7]) >>> 0;
  offset += 8;
  state.offset = offset;
  return {
    status: {
      noFix: (statusRaw & 0x01) !== 0,
      south: (statusRaw & 0x02) !== 0,
      west: (statusRaw & 0x04) !== 0,
      reserved: (statusRaw & 0xf8) >>> 0 || undefined,
    },
    datum,
    longitude: longitudeRaw < 0xfffffffe
      ? longitudeRaw / 1000000
      : longitudeRaw === 0xfffffffe
      ? "abnormal"
      : "invalid",
    latitude: latitudeRaw < 0xfffffffe ? latitudeRaw / 1000000 : latitudeRaw === 0xfffffffe ? "abnormal" : "invalid",
  };
}

/** 整车数据 */
export function readVehicleData(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.VehicleData | undefined {
  let acceleratorPercent: number | "abnormal" | "invalid" | undefined;
  let brakePercent: types.BrakePedal | undefined;
  if (offset + 11 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      state: 1,
      charging: 1,
      mode: 1,
      speedKmh: 2,
      odometerKm: 4,
      voltageV: 2,
    });
  }
  const stateRaw = bytes[offset];
  const chargingRaw = bytes[offset + 1];
  const modeRaw = bytes[offset + 2];
  const speedKmhRaw = bytes[offset + 3] << 8 | bytes[offset + 4];
  const odometerKmRaw =
    (bytes[offset + 5] << 24 | bytes[offset + 6] << 16 | bytes[offset + 7] << 8 | bytes[offset + 8]) >>> 0;
  const voltageVRaw = bytes[offset + 9] << 8 | bytes[offset + 10];
  offset += 11;
  let currentA: number | "abnormal" | "invalid";
  if (state.edition === "2016") {
    if (offset + 2 > end) return runtime.failTruncated(state, "currentA", offset, end, 2);
    const currentARaw = bytes[offset] << 8 | bytes[offset + 1];
    offset += 2;
    currentA = currentARaw < 0xfffe ? (currentARaw - 10000) / 10 : currentARaw === 0xfffe ? "abnormal" : "invalid";
  } else if (state.edition === "2025") {
    if (offset + 2 > end) return runtime.failTruncated(state, "currentA", offset, end, 2);
    const currentARaw2 = bytes[offset] << 8 | bytes[offset + 1];
    offset += 2;
    currentA = currentARaw2 < 0xfffe ? (currentARaw2 - 30000) / 10 : currentARaw2 === 0xfffe ? "abnormal" : "invalid";
  } else {return runtime.setDecodeError(
      state,
      "bad_value",
      "currentA",
      offset,
      "has a layout only when the edition is 2016, or the edition is 2025",
    );}
  if (offset + 5 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, { socPercent: 1, dcdc: 1, gear: 1, insulationKohm: 2 });
  }
  const socPercentRaw = bytes[offset];
  const dcdcRaw = bytes[offset + 1];
  const gearRaw = bytes[offset + 2];
  const insulationKohmRaw = bytes[offset + 3] << 8 | bytes[offset + 4];
  offset += 5;
  if (state.edition === "2016") {
    if (offset + 2 > end) {
      return runtime.failTruncatedFields(state, "", offset, end, { acceleratorPercent: 1, brakePercent: 1 });
    }
    const acceleratorPercentRaw = bytes[offset];
    acceleratorPercent = acceleratorPercentRaw < 0xfe
      ? acceleratorPercentRaw
      : acceleratorPercentRaw === 0xfe
      ? "abnormal"
      : "invalid";
    const brakePercentRaw = bytes[offset + 1];
    brakePercent = brakePercentRaw < 0xfe ? brakePercentRaw : brakePercentRaw === 0xfe ? "abnormal" : "invalid";
    offset += 2;
  }
  state.offset = offset;
  return {
    state: nameTables.STATE_STARTED.byCode[stateRaw] ?? stateRaw,
    charging: nameTables.CHARGING.byCode[chargingRaw] ?? chargingRaw,
    mode: nameTables.MODE.byCode[modeRaw] ?? modeRaw,
    speedKmh: speedKmhRaw < 0xfffe ? speedKmhRaw / 10 : speedKmhRaw === 0xfffe ? "abnormal" : "invalid",
    odometerKm: odometerKmRaw < 0xfffffffe ? odometerKmRaw / 10 : odometerKmRaw === 0xfffffffe ? "abnormal" : "invalid",
    voltageV: voltageVRaw < 0xfffe ? voltageVRaw / 10 : voltageVRaw === 0xfffe ? "abnormal" : "invalid",
    currentA,
    socPercent: socPercentRaw < 0xfe ? socPercentRaw : socPercentRaw === 0xfe ? "abnormal" : "invalid",
    dcdc: nameTables.DCDC.byCode[dcdcRaw] ?? dcdcRaw,
    gear: {
      position: nameTables.POSITION.byCode[gearRaw & 0x0f] ?? (gearRaw & 0x0f),
      brakingForce: (gearRaw & 0x10) !== 0,
      drivingForce: (gearRaw & 0x20) !== 0,
      invalid: (gearRaw & 0x80) !== 0,
      reserved: (gearRaw & 0x40) >>> 0 || undefined,
    },
    insulationKohm: insulationKohmRaw < 0xfffe
      ? insulationKohmRaw
      : insulationKohmRaw === 0xfffe
      ? "abnormal"
      : "invalid",
    acceleratorPercent,
    brakePercent,
  };
}
