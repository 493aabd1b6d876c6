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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "level",
    original: "最高报警等级",
    value: levelRaw < 0xfe ? levelRaw : levelRaw === 0xfe ? "abnormal" : "invalid",
    raw: levelRaw,
  });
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
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: "flags",
      original: "通用报警标志",
      value: runtime.listSetBits(flagsRaw, nameTables.FLAGS),
      raw: flagsRaw,
    });
    offset += 4;
    flags = runtime.listSetBits(flagsRaw, nameTables.FLAGS);
  } else if (state.edition === "2025") {
    if (offset + 4 > end) return runtime.failTruncated(state, "flags", offset, end, 4);
    const flagsRaw2 = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
      0;
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: "flags",
      original: "通用报警标志",
      value: runtime.listSetBits(flagsRaw2, nameTables.FLAGS_BATTERY_TEMPERATURE_SPREAD),
      raw: flagsRaw2,
    });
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "batteryFaults.count",
    original: "可充电储能装置故障总数",
    value: countRaw < 0xfe ? countRaw : countRaw === 0xfe ? "abnormal" : "invalid",
    raw: countRaw,
  });
  offset += 1;
  let batteryFaults: number[] | "abnormal" | "invalid";
  if (countRaw === 0xfe) batteryFaults = "abnormal";
  else if (countRaw === 0xff) batteryFaults = "invalid";
  else {
    const batteryFaults2: Array<number> = new Array(Math.min(countRaw, end - offset, runtime.LIST_ELEMENTS_MAX));
    for (let index = 0; index < countRaw; index++) {
      if (offset + 4 > end) return runtime.failTruncated(state, `batteryFaults[${index}]`, offset, end, 4);
      const element = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
        0;
      runtime.addExplanationRow(state, bytes, offset, offset + 4, {
        path: `batteryFaults[${index}]`,
        original: "可充电储能装置故障代码",
        value: element,
        raw: element,
      });
      offset += 4;
      batteryFaults2[index] = element;
    }
    batteryFaults = batteryFaults2;
  }
  if (offset + 1 > end) return runtime.failTruncated(state, "motorFaults", offset, end, 1);
  const countRaw2 = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "motorFaults.count",
    original: "驱动电机故障总数",
    value: countRaw2 < 0xfe ? countRaw2 : countRaw2 === 0xfe ? "abnormal" : "invalid",
    raw: countRaw2,
  });
  offset += 1;
  let motorFaults: number[] | "abnormal" | "invalid";
  if (countRaw2 === 0xfe) motorFaults = "abnormal";
  else if (countRaw2 === 0xff) motorFaults = "invalid";
  else {
    const motorFaults2: Array<number> = new Array(Math.min(countRaw2, end - offset, runtime.LIST_ELEMENTS_MAX));
    for (let index2 = 0; index2 < countRaw2; index2++) {
      if (offset + 4 > end) return runtime.failTruncated(state, `motorFaults[${index2}]`, offset, end, 4);
      const element2 = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
        0;
      runtime.addExplanationRow(state, bytes, offset, offset + 4, {
        path: `motorFaults[${index2}]`,
        original: "驱动电机故障代码",
        value: element2,
        raw: element2,
      });
      offset += 4;
      motorFaults2[index2] = element2;
    }
    motorFaults = motorFaults2;
  }
  if (offset + 1 > end) return runtime.failTruncated(state, "engineFaults", offset, end, 1);
  const countRaw3 = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "engineFaults.count",
    original: "发动机故障总数",
    value: countRaw3 < 0xfe ? countRaw3 : countRaw3 === 0xfe ? "abnormal" : "invalid",
    raw: countRaw3,
  });
  offset += 1;
  let engineFaults: number[] | "abnormal" | "invalid";
  if (countRaw3 === 0xfe) engineFaults = "abnormal";
  else if (countRaw3 === 0xff) engineFaults = "invalid";
  else {
    const engineFaults2: Array<number> = new Array(Math.min(countRaw3, end - offset, runtime.LIST_ELEMENTS_MAX));
    for (let index3 = 0; index3 < countRaw3; index3++) {
      if (offset + 4 > end) return runtime.failTruncated(state, `engineFaults[${index3}]`, offset, end, 4);
      const element3 = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
        0;
      runtime.addExplanationRow(state, bytes, offset, offset + 4, {
        path: `engineFaults[${index3}]`,
        original: "发动机故障代码",
        value: element3,
        raw: element3,
      });
      offset += 4;
      engineFaults2[index3] = element3;
    }
    engineFaults = engineFaults2;
  }
  if (offset + 1 > end) return runtime.failTruncated(state, "otherFaults", offset, end, 1);
  const countRaw4 = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "otherFaults.count",
    original: "其他故障总数",
    value: countRaw4 < 0xfe ? countRaw4 : countRaw4 === 0xfe ? "abnormal" : "invalid",
    raw: countRaw4,
  });
  offset += 1;
  let otherFaults: number[] | "abnormal" | "invalid";
  if (countRaw4 === 0xfe) otherFaults = "abnormal";
  else if (countRaw4 === 0xff) otherFaults = "invalid";
  else {
    const otherFaults2: Array<number> = new Array(Math.min(countRaw4, end - offset, runtime.LIST_ELEMENTS_MAX));
    for (let index4 = 0; index4 < countRaw4; index4++) {
      if (offset + 4 > end) return runtime.failTruncated(state, `otherFaults[${index4}]`, offset, end, 4);
      const element4 = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
        0;
      runtime.addExplanationRow(state, bytes, offset, offset + 4, {
        path: `otherFaults[${index4}]`,
        original: "其他故障代码",
        value: element4,
        raw: element4,
      });
      offset += 4;
      otherFaults2[index4] = element4;
    }
    otherFaults = otherFaults2;
  }
  if (state.edition === "2025") {
    if (offset + 1 > end) return runtime.failTruncated(state, "flagLevels", offset, end, 1);
    const countRaw5 = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "flagLevels.count",
      original: "通用报警故障总数",
      value: countRaw5 < 0xfe ? countRaw5 : countRaw5 === 0xfe ? "abnormal" : "invalid",
      raw: countRaw5,
    });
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
        if (offset + 1 > end) return runtime.failTruncated(state, `flagLevels[${index5}].flag`, offset, end, 1);
        const flagRaw = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: `flagLevels[${index5}].flag`,
          original: "标志位序号",
          value: nameTables.FLAG.byCode[flagRaw] ?? flagRaw,
          raw: flagRaw,
        });
        offset += 1;
        if (offset + 1 > end) return runtime.failTruncated(state, `flagLevels[${index5}].level`, offset, end, 1);
        const levelRaw2 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: `flagLevels[${index5}].level`,
          original: "故障等级",
          value: levelRaw2 < 0xfe ? levelRaw2 : levelRaw2 === 0xfe ? "abnormal" : "invalid",
          raw: levelRaw2,
        });
        offset += 1;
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
  if (offset + 6 > end) return runtime.failTruncated(state, "time", offset, end, 6);
  const time = runtime.readBinaryTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "时间", value: time });
  offset += 6;
  if (offset + 1 > end) return runtime.failTruncated(state, "action", offset, end, 1);
  const actionRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "action",
    original: "命令 ID",
    value: nameTables.ACTION.byCode[actionRaw] ?? actionRaw,
    raw: actionRaw,
  });
  offset += 1;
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
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: "arguments.level",
        original: "警告等级",
        value: levelRaw < 0xff ? levelRaw : "invalid",
        raw: levelRaw,
      });
      offset += 1;
      const data = runtime.toHex(bytes, offset, end);
      runtime.addExplanationRow(state, bytes, offset, end, {
        path: "arguments.data",
        original: "报警信息",
        value: data,
      });
      offset = end;
      arguments3 = { level: levelRaw < 0xff ? levelRaw : "invalid", data };
    } else {
      const arguments5 = runtime.toHex(bytes, offset, end);
      runtime.addExplanationRow(state, bytes, offset, end, {
        path: "arguments",
        original: "命令参数",
        value: arguments5,
      });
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "count",
    original: "参数总数",
    value: countRaw < 0xfe ? countRaw : countRaw === 0xfe ? "abnormal" : "invalid",
    raw: countRaw,
  });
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
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: `[${entryCount}].id`,
          original: "参数 ID",
          value: runtime.formatHexId(id, 1),
          raw: id,
        });
        offset += 1;
        switch (id) {
          case 0x01: {
            if (offset + 2 > end) {
              runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 2);
              break readEntry;
            }
            const storagePeriodMsRaw = bytes[offset] << 8 | bytes[offset + 1];
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value`,
              original: "车载终端本地存储时间周期",
              value: storagePeriodMsRaw < 0xfffe
                ? storagePeriodMsRaw
                : storagePeriodMsRaw === 0xfffe
                ? "abnormal"
                : "invalid",
              raw: storagePeriodMsRaw,
              unit: "ms",
            });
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
              runtime.addExplanationRow(state, bytes, offset, offset + 2, {
                path: `[${entryCount}].value`,
                original: "正常时信息上报时间周期",
                value: reportPeriodSRaw < 0xfffe
                  ? reportPeriodSRaw
                  : reportPeriodSRaw === 0xfffe
                  ? "abnormal"
                  : "invalid",
                raw: reportPeriodSRaw,
                unit: "s",
              });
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
              runtime.addExplanationRow(state, bytes, offset, offset + 1, {
                path: `[${entryCount}].value`,
                original: "正常时信息上报时间周期",
                value: reportPeriodSRaw2 < 0xfe
                  ? reportPeriodSRaw2
                  : reportPeriodSRaw2 === 0xfe
                  ? "abnormal"
                  : "invalid",
                raw: reportPeriodSRaw2,
                unit: "s",
              });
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
              runtime.addExplanationRow(state, bytes, offset, offset + 2, {
                path: `[${entryCount}].value`,
                original: "出现报警时信息上报时间周期",
                value: alarmReportPeriodMsRaw < 0xfffe
                  ? alarmReportPeriodMsRaw
                  : alarmReportPeriodMsRaw === 0xfffe
                  ? "abnormal"
                  : "invalid",
                raw: alarmReportPeriodMsRaw,
                unit: "ms",
              });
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
              runtime.addExplanationRow(state, bytes, offset, offset + 1, {
                path: `[${entryCount}].value`,
                original: "出现报警时信息上报时间周期",
                value: alarmReportPeriodSRaw < 0xfe
                  ? alarmReportPeriodSRaw
                  : alarmReportPeriodSRaw === 0xfe
                  ? "abnormal"
                  : "invalid",
                raw: alarmReportPeriodSRaw,
                unit: "s",
              });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value`,
              original: "远程服务与管理平台域名长度",
              value: hostLength2,
              raw: hostLength2,
            });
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
            runtime.addExplanationRow(state, bytes, offset, hostEnd, {
              path: `[${entryCount}].value`,
              original: "远程服务与管理平台域名",
              value: host,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value`,
              original: "远程服务与管理平台端口",
              value: portRaw < 0xfffe ? portRaw : portRaw === 0xfffe ? "abnormal" : "invalid",
              raw: portRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 5, {
              path: `[${entryCount}].value`,
              original: "硬件版本",
              value: hardwareVersion,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 5, {
              path: `[${entryCount}].value`,
              original: "固件版本",
              value: firmwareVersion,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value`,
              original: "车载终端心跳发送周期",
              value: heartbeatPeriodSRaw < 0xfe
                ? heartbeatPeriodSRaw
                : heartbeatPeriodSRaw === 0xfe
                ? "abnormal"
                : "invalid",
              raw: heartbeatPeriodSRaw,
              unit: "s",
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value`,
              original: "终端应答超时时间",
              value: terminalTimeoutSRaw < 0xfffe
                ? terminalTimeoutSRaw
                : terminalTimeoutSRaw === 0xfffe
                ? "abnormal"
                : "invalid",
              raw: terminalTimeoutSRaw,
              unit: "s",
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value`,
              original: "平台应答超时时间",
              value: platformTimeoutSRaw < 0xfffe
                ? platformTimeoutSRaw
                : platformTimeoutSRaw === 0xfffe
                ? "abnormal"
                : "invalid",
              raw: platformTimeoutSRaw,
              unit: "s",
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value`,
              original: "连续三次登入失败后到下一次登入的间隔时间",
              value: loginRetryWaitMinRaw < 0xfe
                ? loginRetryWaitMinRaw
                : loginRetryWaitMinRaw === 0xfe
                ? "abnormal"
                : "invalid",
              raw: loginRetryWaitMinRaw,
              unit: "min",
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value`,
              original: "公共平台域名长度",
              value: publicHostLength2,
              raw: publicHostLength2,
            });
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
            runtime.addExplanationRow(state, bytes, offset, publicHostEnd, {
              path: `[${entryCount}].value`,
              original: "公共平台域名",
              value: publicHost,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value`,
              original: "公共平台端口",
              value: publicPortRaw < 0xfffe ? publicPortRaw : publicPortRaw === 0xfffe ? "abnormal" : "invalid",
              raw: publicPortRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value`,
              original: "是否处于抽样监测中",
              value: nameTables.UNDER_INSPECTION.byCode[underInspectionRaw] ?? underInspectionRaw,
              raw: underInspectionRaw,
            });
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
      const explainedEnd = runtime.rollBackExceptRows(state, savepoint, start);
      if (explainedEnd < end) {
        runtime.addExplanationRow(state, bytes, explainedEnd, end, {
          path: `[${entryCount}].value`,
          value: runtime.toHex(bytes, explainedEnd, end),
        });
      }
      parameters2[entryCount++] = runtime.createUnreadEntry(state, bytes, start, end);
      offset = end;
    }
    runtime.consumeEntries(state, entryCount, offset - listStart);
    if (offset < end && entryCount < countRaw) {
      runtime.addExplanationRow(state, bytes, offset, end, { path: `[${entryCount}].value`, value: end - offset });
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
        runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "时间", value: time });
        offset += 6;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "ids", offset, end, 1);
          break layout;
        }
        const countRaw = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "ids.count",
          original: "参数总数",
          value: countRaw < 0xfe ? countRaw : countRaw === 0xfe ? "abnormal" : "invalid",
          raw: countRaw,
        });
        offset += 1;
        let ids: number[] | "abnormal" | "invalid";
        if (countRaw === 0xfe) ids = "abnormal";
        else if (countRaw === 0xff) ids = "invalid";
        else {
          const ids2: Array<number> = new Array(Math.min(countRaw, end - offset, runtime.LIST_ELEMENTS_MAX));
          for (let index = 0; index < countRaw; index++) {
            if (offset + 1 > end) {
              runtime.failTruncated(state, `ids[${index}]`, offset, end, 1);
              break layout;
            }
            const element = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `ids[${index}]`,
              original: "参数 ID",
              value: element,
              raw: element,
            });
            offset += 1;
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
        runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "时间", value: time2 });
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
  runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "时间", value: time });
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
        runtime.addExplanationRow(state, bytes, offset, apnEnd + 1, {
          path: "apn",
          original: "拨号点名称",
          value: apn,
        });
        offset = apnEnd + 1;
        const dialUserEnd = runtime.findByte(bytes, offset, end, 0x3b);
        if (dialUserEnd === end) {
          runtime.setDecodeError(state, "truncated", "dialUser", offset, "has no closing ;");
          break layout;
        }
        const dialUser = runtime.readText(bytes, offset, dialUserEnd, "gb18030", "none");
        runtime.addExplanationRow(state, bytes, offset, dialUserEnd + 1, {
          path: "dialUser",
          original: "拨号用户名",
          value: dialUser,
        });
        offset = dialUserEnd + 1;
        const dialPasswordEnd = runtime.findByte(bytes, offset, end, 0x3b);
        if (dialPasswordEnd === end) {
          runtime.setDecodeError(state, "truncated", "dialPassword", offset, "has no closing ;");
          break layout;
        }
        const dialPassword = runtime.readText(bytes, offset, dialPasswordEnd, "gb18030", "none");
        runtime.addExplanationRow(state, bytes, offset, dialPasswordEnd + 1, {
          path: "dialPassword",
          original: "拨号密码",
          value: dialPassword,
        });
        runtime.addSecretRange(state, offset, dialPasswordEnd);
        offset = dialPasswordEnd + 1;
        if (offset + 6 > end) {
          runtime.failTruncated(state, "address", offset, end, 6);
          break layout;
        }
        const address = runtime.toHex(bytes, offset, offset + 6);
        runtime.addExplanationRow(state, bytes, offset, offset + 6, {
          path: "address",
          original: "地址",
          value: address,
        });
        offset += 6;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "afterAddress", offset, end, 1);
          break layout;
        }
        if (runtime.toHex(bytes, offset, offset + 1) !== "3b") {
          runtime.setDecodeError(state, "bad_value", "afterAddress", offset, "expected 3b");
          break layout;
        }
        runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "afterAddress", value: "3b" });
        offset += 1;
        if (offset + 2 > end) {
          runtime.failTruncated(state, "port", offset, end, 2);
          break layout;
        }
        const port = bytes[offset] << 8 | bytes[offset + 1];
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: "port",
          original: "端口",
          value: port,
          raw: port,
        });
        offset += 2;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "afterPort", offset, end, 1);
          break layout;
        }
        if (runtime.toHex(bytes, offset, offset + 1) !== "3b") {
          runtime.setDecodeError(state, "bad_value", "afterPort", offset, "expected 3b");
          break layout;
        }
        runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "afterPort", value: "3b" });
        offset += 1;
        const makerIdEnd = runtime.findByte(bytes, offset, end, 0x3b);
        if (makerIdEnd === end) {
          runtime.setDecodeError(state, "truncated", "makerId", offset, "has no closing ;");
          break layout;
        }
        const makerId = runtime.readText(bytes, offset, makerIdEnd, "gb18030", "none");
        runtime.addExplanationRow(state, bytes, offset, makerIdEnd + 1, {
          path: "makerId",
          original: "车载终端制造商 ID",
          value: makerId,
        });
        offset = makerIdEnd + 1;
        const hardwareVersionEnd = runtime.findByte(bytes, offset, end, 0x3b);
        if (hardwareVersionEnd === end) {
          runtime.setDecodeError(state, "truncated", "hardwareVersion", offset, "has no closing ;");
          break layout;
        }
        const hardwareVersion = runtime.readText(bytes, offset, hardwareVersionEnd, "gb18030", "none");
        runtime.addExplanationRow(state, bytes, offset, hardwareVersionEnd + 1, {
          path: "hardwareVersion",
          original: "硬件版本",
          value: hardwareVersion,
        });
        offset = hardwareVersionEnd + 1;
        const firmwareVersionEnd = runtime.findByte(bytes, offset, end, 0x3b);
        if (firmwareVersionEnd === end) {
          runtime.setDecodeError(state, "truncated", "firmwareVersion", offset, "has no closing ;");
          break layout;
        }
        const firmwareVersion = runtime.readText(bytes, offset, firmwareVersionEnd, "gb18030", "none");
        runtime.addExplanationRow(state, bytes, offset, firmwareVersionEnd + 1, {
          path: "firmwareVersion",
          original: "固件版本",
          value: firmwareVersion,
        });
        offset = firmwareVersionEnd + 1;
        const urlEnd = runtime.findByte(bytes, offset, end, 0x3b);
        if (urlEnd === end) {
          runtime.setDecodeError(state, "truncated", "url", offset, "has no closing ;");
          break layout;
        }
        const url = runtime.readText(bytes, offset, urlEnd, "gb18030", "none");
        runtime.addExplanationRow(state, bytes, offset, urlEnd + 1, {
          path: "url",
          original: "升级 URL 地址",
          value: url,
        });
        runtime.addSecretRange(state, offset, urlEnd);
        offset = urlEnd + 1;
        if (offset + 2 > end) {
          runtime.failTruncated(state, "timeLimitMin", offset, end, 2);
          break layout;
        }
        const timeLimitMin = bytes[offset] << 8 | bytes[offset + 1];
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: "timeLimitMin",
          original: "连接到升级服务器时限",
          value: timeLimitMin,
          raw: timeLimitMin,
          unit: "min",
        });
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
        runtime.addExplanationRow(state, bytes, offset, end, { path: "joined", original: "命令参数", value: joined });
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
  if (offset + 2 > end) return runtime.failTruncated(state, "voltageV", offset, end, 2);
  const voltageVRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "voltageV",
    original: "燃料电池电压",
    value: voltageVRaw < 0xfffe ? voltageVRaw / 10 : voltageVRaw === 0xfffe ? "abnormal" : "invalid",
    raw: voltageVRaw,
    unit: "V",
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "currentA", offset, end, 2);
  const currentARaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "currentA",
    original: "燃料电池电流",
    value: currentARaw < 0xfffe ? currentARaw / 10 : currentARaw === 0xfffe ? "abnormal" : "invalid",
    raw: currentARaw,
    unit: "A",
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "consumptionKgPer100Km", offset, end, 2);
  const consumptionKgPer100KmRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "consumptionKgPer100Km",
    original: "燃料消耗率",
    value: consumptionKgPer100KmRaw < 0xfffe
      ? consumptionKgPer100KmRaw / 100
      : consumptionKgPer100KmRaw === 0xfffe
      ? "abnormal"
      : "invalid",
    raw: consumptionKgPer100KmRaw,
    unit: "kg/100 km",
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "temperaturesC", offset, end, 2);
  const countRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "temperaturesC.count",
    original: "燃料电池温度探针总数",
    value: countRaw < 0xfffe ? countRaw : countRaw === 0xfffe ? "abnormal" : "invalid",
    raw: countRaw,
  });
  offset += 2;
  let temperaturesC: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
  if (countRaw === 0xfffe) temperaturesC = "abnormal";
  else if (countRaw === 0xffff) temperaturesC = "invalid";
  else {
    const temperaturesC2: Array<number | "abnormal" | "invalid"> = new Array(
      Math.min(countRaw, end - offset, runtime.LIST_ELEMENTS_MAX),
    );
    for (let index = 0; index < countRaw; index++) {
      if (offset + 1 > end) return runtime.failTruncated(state, `temperaturesC[${index}]`, offset, end, 1);
      const elementRaw = bytes[offset];
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `temperaturesC[${index}]`,
        original: "探针温度值",
        value: elementRaw < 0xfe ? elementRaw - 40 : elementRaw === 0xfe ? "abnormal" : "invalid",
        raw: elementRaw,
        unit: "°C",
      });
      offset += 1;
      temperaturesC2[index] = elementRaw < 0xfe ? elementRaw - 40 : elementRaw === 0xfe ? "abnormal" : "invalid";
    }
    temperaturesC = temperaturesC2;
  }
  if (offset + 2 > end) return runtime.failTruncated(state, "maxTemperatureC", offset, end, 2);
  const maxTemperatureCRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "maxTemperatureC",
    original: "氢系统中最高温度",
    value: maxTemperatureCRaw < 0xfffe
      ? (maxTemperatureCRaw - 400) / 10
      : maxTemperatureCRaw === 0xfffe
      ? "abnormal"
      : "invalid",
    raw: maxTemperatureCRaw,
    unit: "°C",
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "maxTemperatureProbe", offset, end, 1);
  const maxTemperatureProbeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "maxTemperatureProbe",
    original: "氢系统中最高温度探针代号",
    value: maxTemperatureProbeRaw < 0xfe
      ? maxTemperatureProbeRaw
      : maxTemperatureProbeRaw === 0xfe
      ? "abnormal"
      : "invalid",
    raw: maxTemperatureProbeRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "maxConcentrationMgPerKg", offset, end, 2);
  const maxConcentrationMgPerKgRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "maxConcentrationMgPerKg",
    original: "氢气最高浓度",
    value: maxConcentrationMgPerKgRaw < 0xfffe
      ? maxConcentrationMgPerKgRaw
      : maxConcentrationMgPerKgRaw === 0xfffe
      ? "abnormal"
      : "invalid",
    raw: maxConcentrationMgPerKgRaw,
    unit: "mg/kg",
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "maxConcentrationSensor", offset, end, 1);
  const maxConcentrationSensorRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "maxConcentrationSensor",
    original: "氢气最高浓度传感器代号",
    value: maxConcentrationSensorRaw < 0xfe
      ? maxConcentrationSensorRaw
      : maxConcentrationSensorRaw === 0xfe
      ? "abnormal"
      : "invalid",
    raw: maxConcentrationSensorRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "maxPressureMpa", offset, end, 2);
  const maxPressureMpaRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "maxPressureMpa",
    original: "氢气最高压力",
    value: maxPressureMpaRaw < 0xfffe ? maxPressureMpaRaw / 10 : maxPressureMpaRaw === 0xfffe ? "abnormal" : "invalid",
    raw: maxPressureMpaRaw,
    unit: "MPa",
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "maxPressureSensor", offset, end, 1);
  const maxPressureSensorRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "maxPressureSensor",
    original: "氢气最高压力传感器代号",
    value: maxPressureSensorRaw < 0xfe ? maxPressureSensorRaw : maxPressureSensorRaw === 0xfe ? "abnormal" : "invalid",
    raw: maxPressureSensorRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "dcdc", offset, end, 1);
  const dcdcRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "dcdc",
    original: "高压 DC/DC 状态",
    value: nameTables.DCDC.byCode[dcdcRaw] ?? dcdcRaw,
    raw: dcdcRaw,
  });
  offset += 1;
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
  if (offset + 2 > end) return runtime.failTruncated(state, "maxTemperatureC", offset, end, 2);
  const maxTemperatureCRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "maxTemperatureC",
    original: "氢系统中最高温度",
    value: maxTemperatureCRaw < 0xfffe
      ? maxTemperatureCRaw - 40
      : maxTemperatureCRaw === 0xfffe
      ? "abnormal"
      : "invalid",
    raw: maxTemperatureCRaw,
    unit: "°C",
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "maxTemperatureProbe", offset, end, 1);
  const maxTemperatureProbeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "maxTemperatureProbe",
    original: "氢系统中最高温度探针代号",
    value: maxTemperatureProbeRaw < 0xfe
      ? maxTemperatureProbeRaw
      : maxTemperatureProbeRaw === 0xfe
      ? "abnormal"
      : "invalid",
    raw: maxTemperatureProbeRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "maxConcentrationPpm", offset, end, 2);
  const maxConcentrationPpmRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "maxConcentrationPpm",
    original: "氢气最高浓度",
    value: maxConcentrationPpmRaw < 0xfffe
      ? maxConcentrationPpmRaw
      : maxConcentrationPpmRaw === 0xfffe
      ? "abnormal"
      : "invalid",
    raw: maxConcentrationPpmRaw,
    unit: "ppm",
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "maxConcentrationSensor", offset, end, 1);
  const maxConcentrationSensorRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "maxConcentrationSensor",
    original: "氢气最高浓度传感器代号",
    value: maxConcentrationSensorRaw < 0xfe
      ? maxConcentrationSensorRaw
      : maxConcentrationSensorRaw === 0xfe
      ? "abnormal"
      : "invalid",
    raw: maxConcentrationSensorRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "maxPressureMpa", offset, end, 2);
  const maxPressureMpaRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "maxPressureMpa",
    original: "氢气最高压力",
    value: maxPressureMpaRaw < 0xfffe ? maxPressureMpaRaw / 10 : maxPressureMpaRaw === 0xfffe ? "abnormal" : "invalid",
    raw: maxPressureMpaRaw,
    unit: "MPa",
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "maxPressureSensor", offset, end, 1);
  const maxPressureSensorRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "maxPressureSensor",
    original: "氢气最高压力传感器代号",
    value: maxPressureSensorRaw < 0xfe ? maxPressureSensorRaw : maxPressureSensorRaw === 0xfe ? "abnormal" : "invalid",
    raw: maxPressureSensorRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "dcdc", offset, end, 1);
  const dcdcRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "dcdc",
    original: "高压 DC/DC 状态",
    value: nameTables.DCDC.byCode[dcdcRaw] ?? dcdcRaw,
    raw: dcdcRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "remainingPercent", offset, end, 1);
  const remainingPercentRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "remainingPercent",
    original: "剩余氢量百分比",
    value: remainingPercentRaw < 0xfe ? remainingPercentRaw : remainingPercentRaw === 0xfe ? "abnormal" : "invalid",
    raw: remainingPercentRaw,
    unit: "%",
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "dcdcTemperatureC", offset, end, 1);
  const dcdcTemperatureCRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "dcdcTemperatureC",
    original: "高压 DC/DC 控制器温度",
    value: dcdcTemperatureCRaw < 0xfe
      ? dcdcTemperatureCRaw - 40
      : dcdcTemperatureCRaw === 0xfe
      ? "abnormal"
      : "invalid",
    raw: dcdcTemperatureCRaw,
    unit: "°C",
  });
  offset += 1;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "number", offset, end, 1);
  const numberRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "number",
    original: "燃料电池电堆序号",
    value: numberRaw < 0xfe ? numberRaw : numberRaw === 0xfe ? "abnormal" : "invalid",
    raw: numberRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "voltageV", offset, end, 2);
  const voltageVRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "voltageV",
    original: "燃料电池电堆电压",
    value: voltageVRaw < 0xfffe ? voltageVRaw / 10 : voltageVRaw === 0xfffe ? "abnormal" : "invalid",
    raw: voltageVRaw,
    unit: "V",
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "currentA", offset, end, 2);
  const currentARaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "currentA",
    original: "燃料电池电堆电流",
    value: currentARaw < 0xfffe ? currentARaw / 10 : currentARaw === 0xfffe ? "abnormal" : "invalid",
    raw: currentARaw,
    unit: "A",
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "hydrogenInletKpa", offset, end, 2);
  const hydrogenInletKpaRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "hydrogenInletKpa",
    original: "氢气入口压力",
    value: hydrogenInletKpaRaw < 0xfffe
      ? (hydrogenInletKpaRaw - 1000) / 10
      : hydrogenInletKpaRaw === 0xfffe
      ? "abnormal"
      : "invalid",
    raw: hydrogenInletKpaRaw,
    unit: "kPa",
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "airInletKpa", offset, end, 2);
  const airInletKpaRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "airInletKpa",
    original: "空气入口压力",
    value: airInletKpaRaw < 0xfffe ? (airInletKpaRaw - 1000) / 10 : airInletKpaRaw === 0xfffe ? "abnormal" : "invalid",
    raw: airInletKpaRaw,
    unit: "kPa",
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "airInletTemperatureC", offset, end, 1);
  const airInletTemperatureCRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "airInletTemperatureC",
    original: "空气入口温度",
    value: airInletTemperatureCRaw < 0xfe
      ? airInletTemperatureCRaw - 40
      : airInletTemperatureCRaw === 0xfe
      ? "abnormal"
      : "invalid",
    raw: airInletTemperatureCRaw,
    unit: "°C",
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "coolantTemperaturesC", offset, end, 2);
  const countRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "coolantTemperaturesC.count",
    original: "冷却水出水口温度探针总数",
    value: countRaw < 0xfffe ? countRaw : countRaw === 0xfffe ? "abnormal" : "invalid",
    raw: countRaw,
  });
  offset += 2;
  let coolantTemperaturesC: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
  if (countRaw === 0xfffe) coolantTemperaturesC = "abnormal";
  else if (countRaw === 0xffff) coolantTemperaturesC = "invalid";
  else {
    const coolantTemperaturesC2: Array<number | "abnormal" | "invalid"> = new Array(
      Math.min(countRaw, end - offset, runtime.LIST_ELEMENTS_MAX),
    );
    for (let index = 0; index < countRaw; index++) {
      if (offset + 1 > end) return runtime.failTruncated(state, `coolantTemperaturesC[${index}]`, offset, end, 1);
      const elementRaw = bytes[offset];
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `coolantTemperaturesC[${index}]`,
        original: "冷却水出水口温度",
        value: elementRaw < 0xfe ? elementRaw - 40 : elementRaw === 0xfe ? "abnormal" : "invalid",
        raw: elementRaw,
        unit: "°C",
      });
      offset += 1;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "command", offset, end, 1);
  const command = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "command",
    original: "命令标识",
    value: command,
    raw: command,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "response", offset, end, 1);
  const responseRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "response",
    original: "应答标志",
    value: nameTables.RESPONSE.byCode[responseRaw] ?? responseRaw,
    raw: responseRaw,
  });
  offset += 1;
  if (offset + 17 > end) return runtime.failTruncated(state, "vin", offset, end, 17);
  const vin = runtime.readText(bytes, offset, offset + 17, "gb18030", "nul");
  runtime.addExplanationRow(state, bytes, offset, offset + 17, { path: "vin", original: "唯一识别码", value: vin });
  offset += 17;
  if (offset + 1 > end) return runtime.failTruncated(state, "encryption", offset, end, 1);
  const encryptionRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "encryption",
    original: "数据单元加密方式",
    value: nameTables.ENCRYPTION.byCode[encryptionRaw] ?? encryptionRaw,
    raw: encryptionRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "bodyLength", offset, end, 2);
  const bodyLength = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "bodyLength",
    original: "数据单元长度",
    value: bodyLength,
    raw: bodyLength,
  });
  offset += 2;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "数据采集时间", value: time });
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
  runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "数据采集时间", value: time });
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "algorithm",
    original: "签名类型",
    value: nameTables.ALGORITHM.byCode[algorithmRaw] ?? algorithmRaw,
    raw: algorithmRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "r", offset, end, 2);
  const length = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "r.length",
    original: "签名 R 值长度",
    value: length,
    raw: length,
  });
  offset += 2;
  if (offset + length > end) return runtime.failTruncated(state, "r", offset, end, length);
  const rEnd = offset + length;
  const r = runtime.toHex(bytes, offset, rEnd);
  runtime.addExplanationRow(state, bytes, offset, rEnd, { path: "r", original: "签名 R 值", value: r });
  offset = rEnd;
  if (offset + 2 > end) return runtime.failTruncated(state, "s", offset, end, 2);
  const length2 = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "s.length",
    original: "签名 S 值长度",
    value: length2,
    raw: length2,
  });
  offset += 2;
  if (offset + length2 > end) return runtime.failTruncated(state, "s", offset, end, length2);
  const sEnd = offset + length2;
  const s = runtime.toHex(bytes, offset, sEnd);
  runtime.addExplanationRow(state, bytes, offset, sEnd, { path: "s", original: "签名 S 值", value: s });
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
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `[${entryCount}].id`,
        original: "信息类型标志",
        value: runtime.formatHexId(id, 1),
        raw: id,
      });
      offset += 1;
      switch (id) {
        case 0x01: {
          const savepoint2 = state.annotations.length;
          const vehicle = readVehicleData(state, bytes, offset, end);
          if (state.annotations.length > savepoint2 && runtime.hasAnnotationPaths(state, savepoint2)) {
            runtime.prefixAnnotationPaths(state, savepoint2, `[${entryCount}].value`);
          }
          if (vehicle === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x01, name: "vehicle", value: vehicle };
          continue;
        }
        case 0x02: {
          const savepoint3 = state.annotations.length;
          const motors = readMotors(state, bytes, offset, end);
          if (state.annotations.length > savepoint3 && runtime.hasAnnotationPaths(state, savepoint3)) {
            runtime.prefixAnnotationPaths(state, savepoint3, `[${entryCount}].value`);
          }
          if (motors === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x02, name: "motors", value: motors };
          continue;
        }
        case 0x03: {
          const savepoint4 = state.annotations.length;
          const fuelCell = readFuelCell(state, bytes, offset, end);
          if (state.annotations.length > savepoint4 && runtime.hasAnnotationPaths(state, savepoint4)) {
            runtime.prefixAnnotationPaths(state, savepoint4, `[${entryCount}].value`);
          }
          if (fuelCell === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x03, name: "fuelCell", value: fuelCell };
          continue;
        }
        case 0x04: {
          const savepoint5 = state.annotations.length;
          const engine = readEngine(state, bytes, offset, end);
          if (state.annotations.length > savepoint5 && runtime.hasAnnotationPaths(state, savepoint5)) {
            runtime.prefixAnnotationPaths(state, savepoint5, `[${entryCount}].value`);
          }
          if (engine === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x04, name: "engine", value: engine };
          continue;
        }
        case 0x05: {
          const savepoint6 = state.annotations.length;
          const location = readPosition(state, bytes, offset, end);
          if (state.annotations.length > savepoint6 && runtime.hasAnnotationPaths(state, savepoint6)) {
            runtime.prefixAnnotationPaths(state, savepoint6, `[${entryCount}].value`);
          }
          if (location === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x05, name: "location", value: location };
          continue;
        }
        case 0x06: {
          const savepoint7 = state.annotations.length;
          const extremes = readExtremes(state, bytes, offset, end);
          if (state.annotations.length > savepoint7 && runtime.hasAnnotationPaths(state, savepoint7)) {
            runtime.prefixAnnotationPaths(state, savepoint7, `[${entryCount}].value`);
          }
          if (extremes === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x06, name: "extremes", value: extremes };
          continue;
        }
        case 0x07: {
          const savepoint8 = state.annotations.length;
          const alarms = readAlarmData(state, bytes, offset, end);
          if (state.annotations.length > savepoint8 && runtime.hasAnnotationPaths(state, savepoint8)) {
            runtime.prefixAnnotationPaths(state, savepoint8, `[${entryCount}].value`);
          }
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
          runtime.addExplanationRow(state, bytes, offset, offset + 1, {
            path: `[${entryCount}].value.count`,
            original: "可充电储能子系统个数",
            value: countRaw < 0xfe ? countRaw : countRaw === 0xfe ? "abnormal" : "invalid",
            raw: countRaw,
          });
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
              const savepoint9 = state.annotations.length;
              const element = readPackVoltages2016(state, bytes, offset, end);
              if (state.annotations.length > savepoint9 && runtime.hasAnnotationPaths(state, savepoint9)) {
                runtime.prefixAnnotationPaths(state, savepoint9, `[${entryCount}].value[${index}]`);
              }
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
          runtime.addExplanationRow(state, bytes, offset, offset + 1, {
            path: `[${entryCount}].value.count`,
            original: "可充电储能子系统个数",
            value: countRaw2 < 0xfe ? countRaw2 : countRaw2 === 0xfe ? "abnormal" : "invalid",
            raw: countRaw2,
          });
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
              const savepoint10 = state.annotations.length;
              const element2 = readPackTemperatures(state, bytes, offset, end);
              if (state.annotations.length > savepoint10 && runtime.hasAnnotationPaths(state, savepoint10)) {
                runtime.prefixAnnotationPaths(state, savepoint10, `[${entryCount}].value[${index2}]`);
              }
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
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: `[${entryCount}].value.length`,
          original: "自定义数据长度",
          value: length,
          raw: length,
        });
        offset += 2;
        if (offset + length > end) {
          runtime.failTruncated(state, `[${entryCount}].value`, offset, end, length);
          break readEntry;
        }
        const oemEnd = offset + length;
        const oem = runtime.toHex(bytes, offset, oemEnd);
        runtime.addExplanationRow(state, bytes, offset, oemEnd, {
          path: `[${entryCount}].value`,
          original: "自定义数据",
          value: oem,
        });
        offset = oemEnd;
        units2016[entryCount++] = { id, name: "oem", value: oem };
        continue;
      }
      runtime.failUnknownTag(state, `[${entryCount}]`, start, id);
    }
    const explainedEnd = runtime.rollBackExceptRows(state, savepoint, start);
    if (explainedEnd < end) {
      runtime.addExplanationRow(state, bytes, explainedEnd, end, {
        path: `[${entryCount}].value`,
        value: runtime.toHex(bytes, explainedEnd, end),
      });
    }
    units2016[entryCount++] = runtime.createUnreadEntry(state, bytes, start, end);
    offset = end;
  }
  runtime.consumeEntries(state, entryCount, offset - listStart);
  if (offset < end) {
    runtime.addExplanationRow(state, bytes, offset, end, { path: `[${entryCount}].value`, value: end - offset });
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
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `[${entryCount}].id`,
        original: "信息类型标志",
        value: runtime.formatHexId(id, 1),
        raw: id,
      });
      offset += 1;
      switch (id) {
        case 0x01: {
          const savepoint2 = state.annotations.length;
          const vehicle = readVehicleData(state, bytes, offset, end);
          if (state.annotations.length > savepoint2 && runtime.hasAnnotationPaths(state, savepoint2)) {
            runtime.prefixAnnotationPaths(state, savepoint2, `[${entryCount}].value`);
          }
          if (vehicle === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x01, name: "vehicle", value: vehicle };
          continue;
        }
        case 0x02: {
          const savepoint3 = state.annotations.length;
          const motors = readMotors(state, bytes, offset, end);
          if (state.annotations.length > savepoint3 && runtime.hasAnnotationPaths(state, savepoint3)) {
            runtime.prefixAnnotationPaths(state, savepoint3, `[${entryCount}].value`);
          }
          if (motors === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x02, name: "motors", value: motors };
          continue;
        }
        case 0x03: {
          const savepoint4 = state.annotations.length;
          const fuelCell = readFuelCell(state, bytes, offset, end);
          if (state.annotations.length > savepoint4 && runtime.hasAnnotationPaths(state, savepoint4)) {
            runtime.prefixAnnotationPaths(state, savepoint4, `[${entryCount}].value`);
          }
          if (fuelCell === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x03, name: "fuelCell", value: fuelCell };
          continue;
        }
        case 0x04: {
          const savepoint5 = state.annotations.length;
          const engine = readEngine(state, bytes, offset, end);
          if (state.annotations.length > savepoint5 && runtime.hasAnnotationPaths(state, savepoint5)) {
            runtime.prefixAnnotationPaths(state, savepoint5, `[${entryCount}].value`);
          }
          if (engine === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x04, name: "engine", value: engine };
          continue;
        }
        case 0x05: {
          const savepoint6 = state.annotations.length;
          const location = readPosition(state, bytes, offset, end);
          if (state.annotations.length > savepoint6 && runtime.hasAnnotationPaths(state, savepoint6)) {
            runtime.prefixAnnotationPaths(state, savepoint6, `[${entryCount}].value`);
          }
          if (location === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x05, name: "location", value: location };
          continue;
        }
        case 0x06: {
          const savepoint7 = state.annotations.length;
          const extremes = readExtremes(state, bytes, offset, end);
          if (state.annotations.length > savepoint7 && runtime.hasAnnotationPaths(state, savepoint7)) {
            runtime.prefixAnnotationPaths(state, savepoint7, `[${entryCount}].value`);
          }
          if (extremes === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2016[entryCount++] = { id: 0x06, name: "extremes", value: extremes };
          continue;
        }
        case 0x07: {
          const savepoint8 = state.annotations.length;
          const alarms = readAlarmData(state, bytes, offset, end);
          if (state.annotations.length > savepoint8 && runtime.hasAnnotationPaths(state, savepoint8)) {
            runtime.prefixAnnotationPaths(state, savepoint8, `[${entryCount}].value`);
          }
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
          runtime.addExplanationRow(state, bytes, offset, offset + 1, {
            path: `[${entryCount}].value.count`,
            original: "可充电储能子系统个数",
            value: countRaw < 0xfe ? countRaw : countRaw === 0xfe ? "abnormal" : "invalid",
            raw: countRaw,
          });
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
              const savepoint9 = state.annotations.length;
              const element = readPackVoltages2016(state, bytes, offset, end);
              if (state.annotations.length > savepoint9 && runtime.hasAnnotationPaths(state, savepoint9)) {
                runtime.prefixAnnotationPaths(state, savepoint9, `[${entryCount}].value[${index}]`);
              }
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
          runtime.addExplanationRow(state, bytes, offset, offset + 1, {
            path: `[${entryCount}].value.count`,
            original: "可充电储能子系统个数",
            value: countRaw2 < 0xfe ? countRaw2 : countRaw2 === 0xfe ? "abnormal" : "invalid",
            raw: countRaw2,
          });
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
              const savepoint10 = state.annotations.length;
              const element2 = readPackTemperatures(state, bytes, offset, end);
              if (state.annotations.length > savepoint10 && runtime.hasAnnotationPaths(state, savepoint10)) {
                runtime.prefixAnnotationPaths(state, savepoint10, `[${entryCount}].value[${index2}]`);
              }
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
            const savepoint11 = state.annotations.length;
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
              runtime.addExplanationRow(state, bytes, offset, offset + 1, {
                path: `[${entryCount}].value[${entryCount2}].id`,
                original: "标识类型",
                value: runtime.formatHexId(id2, 1),
                raw: id2,
              });
              offset += 1;
              switch (id2) {
                case 0x01: {
                  if (offset + 1 > end) {
                    runtime.failTruncated(state, `[${entryCount}].value[${entryCount2}].value`, offset, end, 1);
                    break readEntry2;
                  }
                  const acceleratorPercentRaw = bytes[offset];
                  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
                    path: `[${entryCount}].value[${entryCount2}].value`,
                    original: "加速踏板行程",
                    value: acceleratorPercentRaw < 0xfe
                      ? acceleratorPercentRaw
                      : acceleratorPercentRaw === 0xfe
                      ? "abnormal"
                      : "invalid",
                    raw: acceleratorPercentRaw,
                    unit: "%",
                  });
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
                  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
                    path: `[${entryCount}].value[${entryCount2}].value`,
                    original: "制动踏板状态",
                    value: brakePercentRaw < 0xfe ? brakePercentRaw : brakePercentRaw === 0xfe ? "abnormal" : "invalid",
                    raw: brakePercentRaw,
                    unit: "%",
                  });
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
                  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
                    path: `[${entryCount}].value[${entryCount2}].value`,
                    original: "车速",
                    value: speedKmhRaw < 0xfffe ? speedKmhRaw / 10 : speedKmhRaw === 0xfffe ? "abnormal" : "invalid",
                    raw: speedKmhRaw,
                    unit: "km/h",
                  });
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
                  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
                    path: `[${entryCount}].value[${entryCount2}].value`,
                    original: "总电流",
                    value: currentARaw < 0xfffe
                      ? (currentARaw - 10000) / 10
                      : currentARaw === 0xfffe
                      ? "abnormal"
                      : "invalid",
                    raw: currentARaw,
                    unit: "A",
                  });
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
            const explainedEnd = runtime.rollBackExceptRows(state, savepoint11, start4);
            if (explainedEnd < end) {
              runtime.addExplanationRow(state, bytes, explainedEnd, end, {
                path: `[${entryCount}].value[${entryCount2}].value`,
                value: runtime.toHex(bytes, explainedEnd, end),
              });
            }
            secondSamples[entryCount2++] = runtime.createUnreadEntry(state, bytes, start4, end);
            offset = end;
          }
          runtime.consumeEntries(state, entryCount2, offset - listStart2);
          if (offset < end) {
            runtime.addExplanationRow(state, bytes, offset, end, {
              path: `[${entryCount}].value[${entryCount2}].value`,
              value: end - offset,
            });
            secondSamples[entryCount2] = { id: null, name: "padding", value: end - offset };
            offset = end;
          }
          units2016[entryCount++] = { id: 0x81, name: "secondSamples", value: secondSamples };
          continue;
        }
        case 0x82: {
          const assistanceSamples = runtime.toHex(bytes, offset, end);
          runtime.addExplanationRow(state, bytes, offset, end, {
            path: `[${entryCount}].value`,
            original: "秒采集参数（含驾驶辅助）",
            value: assistanceSamples,
          });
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
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: `[${entryCount}].value.length`,
          original: "自定义数据长度",
          value: length,
          raw: length,
        });
        offset += 2;
        if (offset + length > end) {
          runtime.failTruncated(state, `[${entryCount}].value`, offset, end, length);
          break readEntry;
        }
        const oemEnd = offset + length;
        const oem = runtime.toHex(bytes, offset, oemEnd);
        runtime.addExplanationRow(state, bytes, offset, oemEnd, {
          path: `[${entryCount}].value`,
          original: "自定义数据",
          value: oem,
        });
        offset = oemEnd;
        units2016[entryCount++] = { id, name: "oem", value: oem };
        continue;
      }
      runtime.failUnknownTag(state, `[${entryCount}]`, start, id);
    }
    const explainedEnd2 = runtime.rollBackExceptRows(state, savepoint, start);
    if (explainedEnd2 < end) {
      runtime.addExplanationRow(state, bytes, explainedEnd2, end, {
        path: `[${entryCount}].value`,
        value: runtime.toHex(bytes, explainedEnd2, end),
      });
    }
    units2016[entryCount++] = runtime.createUnreadEntry(state, bytes, start, end);
    offset = end;
  }
  runtime.consumeEntries(state, entryCount, offset - listStart);
  if (offset < end) {
    runtime.addExplanationRow(state, bytes, offset, end, { path: `[${entryCount}].value`, value: end - offset });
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
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `[${entryCount}].id`,
        original: "信息类型标志",
        value: runtime.formatHexId(id, 1),
        raw: id,
      });
      offset += 1;
      switch (id) {
        case 0x01: {
          const savepoint2 = state.annotations.length;
          const vehicle = readVehicleData(state, bytes, offset, end);
          if (state.annotations.length > savepoint2 && runtime.hasAnnotationPaths(state, savepoint2)) {
            runtime.prefixAnnotationPaths(state, savepoint2, `[${entryCount}].value`);
          }
          if (vehicle === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2025[entryCount++] = { id: 0x01, name: "vehicle", value: vehicle };
          continue;
        }
        case 0x02: {
          const savepoint3 = state.annotations.length;
          const motors = readMotors(state, bytes, offset, end);
          if (state.annotations.length > savepoint3 && runtime.hasAnnotationPaths(state, savepoint3)) {
            runtime.prefixAnnotationPaths(state, savepoint3, `[${entryCount}].value`);
          }
          if (motors === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2025[entryCount++] = { id: 0x02, name: "motors", value: motors };
          continue;
        }
        case 0x03: {
          const savepoint4 = state.annotations.length;
          const hydrogenSystem = readHydrogenSystem(state, bytes, offset, end);
          if (state.annotations.length > savepoint4 && runtime.hasAnnotationPaths(state, savepoint4)) {
            runtime.prefixAnnotationPaths(state, savepoint4, `[${entryCount}].value`);
          }
          if (hydrogenSystem === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2025[entryCount++] = { id: 0x03, name: "hydrogenSystem", value: hydrogenSystem };
          continue;
        }
        case 0x04: {
          const savepoint5 = state.annotations.length;
          const engine = readEngine(state, bytes, offset, end);
          if (state.annotations.length > savepoint5 && runtime.hasAnnotationPaths(state, savepoint5)) {
            runtime.prefixAnnotationPaths(state, savepoint5, `[${entryCount}].value`);
          }
          if (engine === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2025[entryCount++] = { id: 0x04, name: "engine", value: engine };
          continue;
        }
        case 0x05: {
          const savepoint6 = state.annotations.length;
          const location = readPosition(state, bytes, offset, end);
          if (state.annotations.length > savepoint6 && runtime.hasAnnotationPaths(state, savepoint6)) {
            runtime.prefixAnnotationPaths(state, savepoint6, `[${entryCount}].value`);
          }
          if (location === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2025[entryCount++] = { id: 0x05, name: "location", value: location };
          continue;
        }
        case 0x06: {
          const savepoint7 = state.annotations.length;
          const alarms = readAlarmData(state, bytes, offset, end);
          if (state.annotations.length > savepoint7 && runtime.hasAnnotationPaths(state, savepoint7)) {
            runtime.prefixAnnotationPaths(state, savepoint7, `[${entryCount}].value`);
          }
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
          runtime.addExplanationRow(state, bytes, offset, offset + 1, {
            path: `[${entryCount}].value.count`,
            original: "动力蓄电池包个数",
            value: countRaw < 0xfe ? countRaw : countRaw === 0xfe ? "abnormal" : "invalid",
            raw: countRaw,
          });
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
              const savepoint8 = state.annotations.length;
              const element = readPackVoltages2025(state, bytes, offset, end);
              if (state.annotations.length > savepoint8 && runtime.hasAnnotationPaths(state, savepoint8)) {
                runtime.prefixAnnotationPaths(state, savepoint8, `[${entryCount}].value[${index}]`);
              }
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
          runtime.addExplanationRow(state, bytes, offset, offset + 1, {
            path: `[${entryCount}].value.count`,
            original: "动力蓄电池包个数",
            value: countRaw2 < 0xfe ? countRaw2 : countRaw2 === 0xfe ? "abnormal" : "invalid",
            raw: countRaw2,
          });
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
              const savepoint9 = state.annotations.length;
              const element2 = readPackTemperatures(state, bytes, offset, end);
              if (state.annotations.length > savepoint9 && runtime.hasAnnotationPaths(state, savepoint9)) {
                runtime.prefixAnnotationPaths(state, savepoint9, `[${entryCount}].value[${index2}]`);
              }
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
          runtime.addExplanationRow(state, bytes, offset, offset + 1, {
            path: `[${entryCount}].value.count`,
            original: "燃料电池电堆个数",
            value: countRaw3 < 0xfe ? countRaw3 : countRaw3 === 0xfe ? "abnormal" : "invalid",
            raw: countRaw3,
          });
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
              const savepoint10 = state.annotations.length;
              const element3 = readStack(state, bytes, offset, end);
              if (state.annotations.length > savepoint10 && runtime.hasAnnotationPaths(state, savepoint10)) {
                runtime.prefixAnnotationPaths(state, savepoint10, `[${entryCount}].value[${index3}]`);
              }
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
          const savepoint11 = state.annotations.length;
          const supercapacitor = readSupercapacitor(state, bytes, offset, end);
          if (state.annotations.length > savepoint11 && runtime.hasAnnotationPaths(state, savepoint11)) {
            runtime.prefixAnnotationPaths(state, savepoint11, `[${entryCount}].value`);
          }
          if (supercapacitor === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2025[entryCount++] = { id: 0x31, name: "supercapacitor", value: supercapacitor };
          continue;
        }
        case 0x32: {
          const savepoint12 = state.annotations.length;
          const supercapacitorExtremes = readSupercapacitorExtremes(state, bytes, offset, end);
          if (state.annotations.length > savepoint12 && runtime.hasAnnotationPaths(state, savepoint12)) {
            runtime.prefixAnnotationPaths(state, savepoint12, `[${entryCount}].value`);
          }
          if (supercapacitorExtremes === undefined) {
            runtime.prefixErrorPath(state, `[${entryCount}].value`);
            break readEntry;
          }
          offset = state.offset;
          units2025[entryCount++] = { id: 0x32, name: "supercapacitorExtremes", value: supercapacitorExtremes };
          continue;
        }
        case 0xff: {
          const savepoint13 = state.annotations.length;
          const signature = readSignature(state, bytes, offset, end);
          if (state.annotations.length > savepoint13 && runtime.hasAnnotationPaths(state, savepoint13)) {
            runtime.prefixAnnotationPaths(state, savepoint13, `[${entryCount}].value`);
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
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: `[${entryCount}].value.length`,
          original: "自定义数据长度",
          value: length,
          raw: length,
        });
        offset += 2;
        if (offset + length > end) {
          runtime.failTruncated(state, `[${entryCount}].value`, offset, end, length);
          break readEntry;
        }
        const oemEnd = offset + length;
        const oem = runtime.toHex(bytes, offset, oemEnd);
        runtime.addExplanationRow(state, bytes, offset, oemEnd, {
          path: `[${entryCount}].value`,
          original: "自定义数据",
          value: oem,
        });
        offset = oemEnd;
        units2025[entryCount++] = { id, name: "oem", value: oem };
        continue;
      }
      runtime.failUnknownTag(state, `[${entryCount}]`, start, id);
    }
    const explainedEnd = runtime.rollBackExceptRows(state, savepoint, start);
    if (explainedEnd < end) {
      runtime.addExplanationRow(state, bytes, explainedEnd, end, {
        path: `[${entryCount}].value`,
        value: runtime.toHex(bytes, explainedEnd, end),
      });
    }
    units2025[entryCount++] = runtime.createUnreadEntry(state, bytes, start, end);
    offset = end;
  }
  runtime.consumeEntries(state, entryCount, offset - listStart);
  if (offset < end) {
    runtime.addExplanationRow(state, bytes, offset, end, { path: `[${entryCount}].value`, value: end - offset });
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
  if (offset + 6 > end) return runtime.failTruncated(state, "time", offset, end, 6);
  const time = runtime.readBinaryTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "数据采集时间", value: time });
  offset += 6;
  if (offset + 16 > end) return runtime.failTruncated(state, "chipId", offset, end, 16);
  const chipId = runtime.readText(bytes, offset, offset + 16, "gb18030", "space");
  runtime.addExplanationRow(state, bytes, offset, offset + 16, { path: "chipId", original: "芯片 ID", value: chipId });
  offset += 16;
  if (offset + 2 > end) return runtime.failTruncated(state, "publicKey", offset, end, 2);
  const length = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "publicKey.length",
    original: "公钥长度",
    value: length,
    raw: length,
  });
  offset += 2;
  if (offset + length > end) return runtime.failTruncated(state, "publicKey", offset, end, length);
  const publicKeyEnd = offset + length;
  const publicKey = runtime.toHex(bytes, offset, publicKeyEnd);
  runtime.addExplanationRow(state, bytes, offset, publicKeyEnd, {
    path: "publicKey",
    original: "公钥",
    value: publicKey,
  });
  offset = publicKeyEnd;
  if (offset + 17 > end) return runtime.failTruncated(state, "vin", offset, end, 17);
  const vin = runtime.readText(bytes, offset, offset + 17, "gb18030", "nul");
  runtime.addExplanationRow(state, bytes, offset, offset + 17, { path: "vin", original: "VIN", value: vin });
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
  if (offset + 1 > end) return runtime.failTruncated(state, "status", offset, end, 1);
  const statusRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "status",
    original: "激活状态",
    value: nameTables.STATUS.byCode[statusRaw] ?? statusRaw,
    raw: statusRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "info", offset, end, 1);
  const infoRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "info",
    original: "信息",
    value: nameTables.INFO.byCode[infoRaw] ?? infoRaw,
    raw: infoRaw,
  });
  offset += 1;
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
  runtime.addExplanationRow(state, bytes, offset, end, { path: "data", original: "自定义数据", value: data });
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
  runtime.addExplanationRow(state, bytes, offset, end, { path: "ciphertext", original: "密文", value: ciphertext });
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
    runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "时间", value: time2 });
    offset += 6;
    time = time2;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "keyType",
    original: "密钥类型",
    value: nameTables.KEY_TYPE.byCode[keyTypeRaw] ?? keyTypeRaw,
    raw: keyTypeRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "key", offset, end, 2);
  const length = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "key.length",
    original: "密钥长度",
    value: length,
    raw: length,
  });
  offset += 2;
  if (offset + length > end) return runtime.failTruncated(state, "key", offset, end, length);
  const keyEnd = offset + length;
  const key = runtime.toHex(bytes, offset, keyEnd);
  runtime.addExplanationRow(state, bytes, offset, keyEnd, { path: "key", original: "密钥", value: key });
  runtime.addSecretRange(state, offset, keyEnd);
  offset = keyEnd;
  if (offset + 6 > end) return runtime.failTruncated(state, "validFrom", offset, end, 6);
  const validFrom = runtime.readBinaryTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, {
    path: "validFrom",
    original: "启用时间",
    value: validFrom,
  });
  offset += 6;
  if (offset + 6 > end) return runtime.failTruncated(state, "validUntil", offset, end, 6);
  const validUntil = runtime.readBinaryTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, {
    path: "validUntil",
    original: "失效时间",
    value: validUntil,
  });
  offset += 6;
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
  if (offset + 6 > end) return runtime.failTruncated(state, "time", offset, end, 6);
  const time = runtime.readBinaryTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "登入时间", value: time });
  offset += 6;
  if (offset + 2 > end) return runtime.failTruncated(state, "serial", offset, end, 2);
  const serial = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "serial",
    original: "登入流水号",
    value: serial,
    raw: serial,
  });
  offset += 2;
  if (offset + 12 > end) return runtime.failTruncated(state, "user", offset, end, 12);
  const user = runtime.readText(bytes, offset, offset + 12, "gb18030", "nul");
  runtime.addExplanationRow(state, bytes, offset, offset + 12, { path: "user", original: "平台用户名", value: user });
  offset += 12;
  if (offset + 20 > end) return runtime.failTruncated(state, "password", offset, end, 20);
  const password = runtime.readText(bytes, offset, offset + 20, "gb18030", "nul");
  runtime.addExplanationRow(state, bytes, offset, offset + 20, {
    path: "password",
    original: "平台密码",
    value: password,
  });
  runtime.addSecretRange(state, offset, offset + 20);
  offset += 20;
  if (offset + 1 > end) return runtime.failTruncated(state, "encryptionRule", offset, end, 1);
  const encryptionRuleRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "encryptionRule",
    original: "加密规则",
    value: nameTables.ENCRYPTION_RULE.byCode[encryptionRuleRaw] ?? encryptionRuleRaw,
    raw: encryptionRuleRaw,
  });
  offset += 1;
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
  if (offset + 6 > end) return runtime.failTruncated(state, "time", offset, end, 6);
  const time = runtime.readBinaryTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "登出时间", value: time });
  offset += 6;
  if (offset + 2 > end) return runtime.failTruncated(state, "serial", offset, end, 2);
  const serial = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "serial",
    original: "登出流水号",
    value: serial,
    raw: serial,
  });
  offset += 2;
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
    runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "时间", value: time2 });
    offset += 6;
    time = time2;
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
  if (offset + 6 > end) return runtime.failTruncated(state, "time", offset, end, 6);
  const time = runtime.readBinaryTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "登入时间", value: time });
  offset += 6;
  if (offset + 2 > end) return runtime.failTruncated(state, "serial", offset, end, 2);
  const serial = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "serial",
    original: "登入流水号",
    value: serial,
    raw: serial,
  });
  offset += 2;
  if (offset + 20 > end) return runtime.failTruncated(state, "iccid", offset, end, 20);
  const iccid = runtime.readText(bytes, offset, offset + 20, "gb18030", "nul");
  runtime.addExplanationRow(state, bytes, offset, offset + 20, { path: "iccid", original: "ICCID", value: iccid });
  offset += 20;
  if (state.edition === "2016") {
    if (offset + 1 > end) return runtime.failTruncated(state, "subsystemCount", offset, end, 1);
    const subsystemCountRaw = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "subsystemCount",
      original: "可充电储能子系统数",
      value: subsystemCountRaw < 0xfe ? subsystemCountRaw : subsystemCountRaw === 0xfe ? "abnormal" : "invalid",
      raw: subsystemCountRaw,
    });
    offset += 1;
    subsystemCount = subsystemCountRaw < 0xfe ? subsystemCountRaw : subsystemCountRaw === 0xfe ? "abnormal" : "invalid";
    if (offset + 1 > end) return runtime.failTruncated(state, "codeLength", offset, end, 1);
    const codeLengthRaw = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "codeLength",
      original: "可充电储能系统编码长度",
      value: codeLengthRaw < 0xfe ? codeLengthRaw : codeLengthRaw === 0xfe ? "abnormal" : "invalid",
      raw: codeLengthRaw,
    });
    offset += 1;
    codeLength = codeLengthRaw < 0xfe ? codeLengthRaw : codeLengthRaw === 0xfe ? "abnormal" : "invalid";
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
        runtime.addExplanationRow(state, bytes, offset, elementEnd, {
          path: `subsystemCodes[${index}]`,
          original: "可充电储能系统编码",
          value: element,
        });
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
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "packCounts.count",
      original: "电池管理系统数",
      value: countRaw < 0xfe ? countRaw : countRaw === 0xfe ? "abnormal" : "invalid",
      raw: countRaw,
    });
    offset += 1;
    let packCounts2: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
    if (countRaw === 0xfe) packCounts2 = "abnormal";
    else if (countRaw === 0xff) packCounts2 = "invalid";
    else {
      const packCounts3: Array<number | "abnormal" | "invalid"> = new Array(
        Math.min(countRaw, end - offset, runtime.LIST_ELEMENTS_MAX),
      );
      for (let index2 = 0; index2 < countRaw; index2++) {
        if (offset + 1 > end) return runtime.failTruncated(state, `packCounts[${index2}]`, offset, end, 1);
        const elementRaw = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: `packCounts[${index2}]`,
          original: "电池管理系统对应动力蓄电池包个数",
          value: elementRaw < 0xfe ? elementRaw : elementRaw === 0xfe ? "abnormal" : "invalid",
          raw: elementRaw,
        });
        offset += 1;
        packCounts3[index2] = elementRaw < 0xfe ? elementRaw : elementRaw === 0xfe ? "abnormal" : "invalid";
      }
      packCounts2 = packCounts3;
    }
    packCounts = packCounts2;
    const count2 = runtime.sumNumbers(packCounts2);
    const packCodes2: Array<runtime.DecodedText> = new Array(Math.min(count2, end - offset, runtime.LIST_ELEMENTS_MAX));
    for (let index3 = 0; index3 < count2; index3++) {
      if (offset + 24 > end) return runtime.failTruncated(state, `packCodes[${index3}]`, offset, end, 24);
      const element2 = runtime.readText(bytes, offset, offset + 24, "gb18030", "nul");
      runtime.addExplanationRow(state, bytes, offset, offset + 24, {
        path: `packCodes[${index3}]`,
        original: "动力蓄电池包编码",
        value: element2,
      });
      offset += 24;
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
  if (offset + 6 > end) return runtime.failTruncated(state, "time", offset, end, 6);
  const time = runtime.readBinaryTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "登出时间", value: time });
  offset += 6;
  if (offset + 2 > end) return runtime.failTruncated(state, "serial", offset, end, 2);
  const serial = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "serial",
    original: "登出流水号",
    value: serial,
    raw: serial,
  });
  offset += 2;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "maxVoltagePack", offset, end, 1);
  const maxVoltagePackRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "maxVoltagePack",
    original: "最高电压电池子系统号",
    value: maxVoltagePackRaw < 0xfe ? maxVoltagePackRaw : maxVoltagePackRaw === 0xfe ? "abnormal" : "invalid",
    raw: maxVoltagePackRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "maxVoltageCell", offset, end, 1);
  const maxVoltageCellRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "maxVoltageCell",
    original: "最高电压电池单体代号",
    value: maxVoltageCellRaw < 0xfe ? maxVoltageCellRaw : maxVoltageCellRaw === 0xfe ? "abnormal" : "invalid",
    raw: maxVoltageCellRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "maxVoltageV", offset, end, 2);
  const maxVoltageVRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "maxVoltageV",
    original: "电池单体电压最高值",
    value: maxVoltageVRaw < 0xfffe ? maxVoltageVRaw / 1000 : maxVoltageVRaw === 0xfffe ? "abnormal" : "invalid",
    raw: maxVoltageVRaw,
    unit: "V",
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "minVoltagePack", offset, end, 1);
  const minVoltagePackRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "minVoltagePack",
    original: "最低电压电池子系统号",
    value: minVoltagePackRaw < 0xfe ? minVoltagePackRaw : minVoltagePackRaw === 0xfe ? "abnormal" : "invalid",
    raw: minVoltagePackRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "minVoltageCell", offset, end, 1);
  const minVoltageCellRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "minVoltageCell",
    original: "最低电压电池单体代号",
    value: minVoltageCellRaw < 0xfe ? minVoltageCellRaw : minVoltageCellRaw === 0xfe ? "abnormal" : "invalid",
    raw: minVoltageCellRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "minVoltageV", offset, end, 2);
  const minVoltageVRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "minVoltageV",
    original: "电池单体电压最低值",
    value: minVoltageVRaw < 0xfffe ? minVoltageVRaw / 1000 : minVoltageVRaw === 0xfffe ? "abnormal" : "invalid",
    raw: minVoltageVRaw,
    unit: "V",
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "maxTemperaturePack", offset, end, 1);
  const maxTemperaturePackRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "maxTemperaturePack",
    original: "最高温度子系统号",
    value: maxTemperaturePackRaw < 0xfe
      ? maxTemperaturePackRaw
      : maxTemperaturePackRaw === 0xfe
      ? "abnormal"
      : "invalid",
    raw: maxTemperaturePackRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "maxTemperatureProbe", offset, end, 1);
  const maxTemperatureProbeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "maxTemperatureProbe",
    original: "最高温度探针序号",
    value: maxTemperatureProbeRaw < 0xfe
      ? maxTemperatureProbeRaw
      : maxTemperatureProbeRaw === 0xfe
      ? "abnormal"
      : "invalid",
    raw: maxTemperatureProbeRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "maxTemperatureC", offset, end, 1);
  const maxTemperatureCRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "maxTemperatureC",
    original: "最高温度值",
    value: maxTemperatureCRaw < 0xfe ? maxTemperatureCRaw - 40 : maxTemperatureCRaw === 0xfe ? "abnormal" : "invalid",
    raw: maxTemperatureCRaw,
    unit: "°C",
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "minTemperaturePack", offset, end, 1);
  const minTemperaturePackRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "minTemperaturePack",
    original: "最低温度子系统号",
    value: minTemperaturePackRaw < 0xfe
      ? minTemperaturePackRaw
      : minTemperaturePackRaw === 0xfe
      ? "abnormal"
      : "invalid",
    raw: minTemperaturePackRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "minTemperatureProbe", offset, end, 1);
  const minTemperatureProbeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "minTemperatureProbe",
    original: "最低温度探针序号",
    value: minTemperatureProbeRaw < 0xfe
      ? minTemperatureProbeRaw
      : minTemperatureProbeRaw === 0xfe
      ? "abnormal"
      : "invalid",
    raw: minTemperatureProbeRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "minTemperatureC", offset, end, 1);
  const minTemperatureCRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "minTemperatureC",
    original: "最低温度值",
    value: minTemperatureCRaw < 0xfe ? minTemperatureCRaw - 40 : minTemperatureCRaw === 0xfe ? "abnormal" : "invalid",
    raw: minTemperatureCRaw,
    unit: "°C",
  });
  offset += 1;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "number",
    original: "可充电储能子系统号",
    value: numberRaw < 0xfe ? numberRaw : numberRaw === 0xfe ? "abnormal" : "invalid",
    raw: numberRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "temperaturesC", offset, end, 2);
  const countRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "temperaturesC.count",
    original: "温度探针个数",
    value: countRaw < 0xfffe ? countRaw : countRaw === 0xfffe ? "abnormal" : "invalid",
    raw: countRaw,
  });
  offset += 2;
  let temperaturesC: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
  if (countRaw === 0xfffe) temperaturesC = "abnormal";
  else if (countRaw === 0xffff) temperaturesC = "invalid";
  else {
    const temperaturesC2: Array<number | "abnormal" | "invalid"> = new Array(
      Math.min(countRaw, end - offset, runtime.LIST_ELEMENTS_MAX),
    );
    for (let index = 0; index < countRaw; index++) {
      if (offset + 1 > end) return runtime.failTruncated(state, `temperaturesC[${index}]`, offset, end, 1);
      const elementRaw = bytes[offset];
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `temperaturesC[${index}]`,
        original: "探针温度值",
        value: elementRaw < 0xfe ? elementRaw - 40 : elementRaw === 0xfe ? "abnormal" : "invalid",
        raw: elementRaw,
        unit: "°C",
      });
      offset += 1;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "number", offset, end, 1);
  const numberRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "number",
    original: "可充电储能子系统号",
    value: numberRaw < 0xfe ? numberRaw : numberRaw === 0xfe ? "abnormal" : "invalid",
    raw: numberRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "voltageV", offset, end, 2);
  const voltageVRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "voltageV",
    original: "可充电储能装置电压",
    value: voltageVRaw < 0xfffe ? voltageVRaw / 10 : voltageVRaw === 0xfffe ? "abnormal" : "invalid",
    raw: voltageVRaw,
    unit: "V",
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "currentA", offset, end, 2);
  const currentARaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "currentA",
    original: "可充电储能装置电流",
    value: currentARaw < 0xfffe ? (currentARaw - 10000) / 10 : currentARaw === 0xfffe ? "abnormal" : "invalid",
    raw: currentARaw,
    unit: "A",
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "cellTotal", offset, end, 2);
  const cellTotalRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "cellTotal",
    original: "单体电池总数",
    value: cellTotalRaw < 0xfffe ? cellTotalRaw : cellTotalRaw === 0xfffe ? "abnormal" : "invalid",
    raw: cellTotalRaw,
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "firstCell", offset, end, 2);
  const firstCellRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "firstCell",
    original: "本帧起始电池序号",
    value: firstCellRaw < 0xfffe ? firstCellRaw : firstCellRaw === 0xfffe ? "abnormal" : "invalid",
    raw: firstCellRaw,
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "cellVoltagesV", offset, end, 1);
  const countRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "cellVoltagesV.count",
    original: "本帧单体电池总数",
    value: countRaw < 0xfe ? countRaw : countRaw === 0xfe ? "abnormal" : "invalid",
    raw: countRaw,
  });
  offset += 1;
  let cellVoltagesV: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
  if (countRaw === 0xfe) cellVoltagesV = "abnormal";
  else if (countRaw === 0xff) cellVoltagesV = "invalid";
  else {
    const cellVoltagesV2: Array<number | "abnormal" | "invalid"> = new Array(
      Math.min(countRaw, end - offset, runtime.LIST_ELEMENTS_MAX),
    );
    for (let index = 0; index < countRaw; index++) {
      if (offset + 2 > end) return runtime.failTruncated(state, `cellVoltagesV[${index}]`, offset, end, 2);
      const elementRaw = bytes[offset] << 8 | bytes[offset + 1];
      runtime.addExplanationRow(state, bytes, offset, offset + 2, {
        path: `cellVoltagesV[${index}]`,
        original: "单体电池电压",
        value: elementRaw < 0xfffe ? elementRaw / 1000 : elementRaw === 0xfffe ? "abnormal" : "invalid",
        raw: elementRaw,
        unit: "V",
      });
      offset += 2;
      cellVoltagesV2[index] = elementRaw < 0xfffe ? elementRaw / 1000 : elementRaw === 0xfffe ? "abnormal" : "invalid";
    }
    cellVoltagesV = cellVoltagesV2;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "number", offset, end, 1);
  const numberRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "number",
    original: "动力蓄电池包号",
    value: numberRaw < 0xfe ? numberRaw : numberRaw === 0xfe ? "abnormal" : "invalid",
    raw: numberRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "voltageV", offset, end, 2);
  const voltageVRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "voltageV",
    original: "动力蓄电池包电压",
    value: voltageVRaw < 0xfffe ? voltageVRaw / 10 : voltageVRaw === 0xfffe ? "abnormal" : "invalid",
    raw: voltageVRaw,
    unit: "V",
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "currentA", offset, end, 2);
  const currentARaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "currentA",
    original: "动力蓄电池包电流",
    value: currentARaw < 0xfffe ? (currentARaw - 30000) / 10 : currentARaw === 0xfffe ? "abnormal" : "invalid",
    raw: currentARaw,
    unit: "A",
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "cellVoltagesV", offset, end, 2);
  const countRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "cellVoltagesV.count",
    original: "最小并联单元总数",
    value: countRaw < 0xfffe ? countRaw : countRaw === 0xfffe ? "abnormal" : "invalid",
    raw: countRaw,
  });
  offset += 2;
  let cellVoltagesV: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
  if (countRaw === 0xfffe) cellVoltagesV = "abnormal";
  else if (countRaw === 0xffff) cellVoltagesV = "invalid";
  else {
    const cellVoltagesV2: Array<number | "abnormal" | "invalid"> = new Array(
      Math.min(countRaw, end - offset, runtime.LIST_ELEMENTS_MAX),
    );
    for (let index = 0; index < countRaw; index++) {
      if (offset + 2 > end) return runtime.failTruncated(state, `cellVoltagesV[${index}]`, offset, end, 2);
      const elementRaw = bytes[offset] << 8 | bytes[offset + 1];
      runtime.addExplanationRow(state, bytes, offset, offset + 2, {
        path: `cellVoltagesV[${index}]`,
        original: "最小并联单元电压",
        value: elementRaw < 0xfffe ? elementRaw / 1000 : elementRaw === 0xfffe ? "abnormal" : "invalid",
        raw: elementRaw,
        unit: "V",
      });
      offset += 2;
      cellVoltagesV2[index] = elementRaw < 0xfffe ? elementRaw / 1000 : elementRaw === 0xfffe ? "abnormal" : "invalid";
    }
    cellVoltagesV = cellVoltagesV2;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "number", offset, end, 1);
  const numberRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "number",
    original: "超级电容管理系统号",
    value: numberRaw < 0xfe ? numberRaw : numberRaw === 0xfe ? "abnormal" : "invalid",
    raw: numberRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "voltageV", offset, end, 2);
  const voltageVRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "voltageV",
    original: "超级电容总电压",
    value: voltageVRaw < 0xfffe ? voltageVRaw / 10 : voltageVRaw === 0xfffe ? "abnormal" : "invalid",
    raw: voltageVRaw,
    unit: "V",
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "currentA", offset, end, 2);
  const currentARaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "currentA",
    original: "超级电容总电流",
    value: currentARaw < 0xfffe ? (currentARaw - 30000) / 10 : currentARaw === 0xfffe ? "abnormal" : "invalid",
    raw: currentARaw,
    unit: "A",
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "cellVoltagesV", offset, end, 2);
  const countRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "cellVoltagesV.count",
    original: "超级电容单体总数",
    value: countRaw < 0xfffe ? countRaw : countRaw === 0xfffe ? "abnormal" : "invalid",
    raw: countRaw,
  });
  offset += 2;
  let cellVoltagesV: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
  if (countRaw === 0xfffe) cellVoltagesV = "abnormal";
  else if (countRaw === 0xffff) cellVoltagesV = "invalid";
  else {
    const cellVoltagesV2: Array<number | "abnormal" | "invalid"> = new Array(
      Math.min(countRaw, end - offset, runtime.LIST_ELEMENTS_MAX),
    );
    for (let index = 0; index < countRaw; index++) {
      if (offset + 2 > end) return runtime.failTruncated(state, `cellVoltagesV[${index}]`, offset, end, 2);
      const elementRaw = bytes[offset] << 8 | bytes[offset + 1];
      runtime.addExplanationRow(state, bytes, offset, offset + 2, {
        path: `cellVoltagesV[${index}]`,
        original: "超级电容单体电压",
        value: elementRaw < 0xfffe ? elementRaw / 1000 : elementRaw === 0xfffe ? "abnormal" : "invalid",
        raw: elementRaw,
        unit: "V",
      });
      offset += 2;
      cellVoltagesV2[index] = elementRaw < 0xfffe ? elementRaw / 1000 : elementRaw === 0xfffe ? "abnormal" : "invalid";
    }
    cellVoltagesV = cellVoltagesV2;
  }
  if (offset + 2 > end) return runtime.failTruncated(state, "temperaturesC", offset, end, 2);
  const countRaw2 = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "temperaturesC.count",
    original: "超级电容温度探针总数",
    value: countRaw2 < 0xfffe ? countRaw2 : countRaw2 === 0xfffe ? "abnormal" : "invalid",
    raw: countRaw2,
  });
  offset += 2;
  let temperaturesC: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
  if (countRaw2 === 0xfffe) temperaturesC = "abnormal";
  else if (countRaw2 === 0xffff) temperaturesC = "invalid";
  else {
    const temperaturesC2: Array<number | "abnormal" | "invalid"> = new Array(
      Math.min(countRaw2, end - offset, runtime.LIST_ELEMENTS_MAX),
    );
    for (let index2 = 0; index2 < countRaw2; index2++) {
      if (offset + 1 > end) return runtime.failTruncated(state, `temperaturesC[${index2}]`, offset, end, 1);
      const elementRaw2 = bytes[offset];
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `temperaturesC[${index2}]`,
        original: "探针温度值",
        value: elementRaw2 < 0xfe ? elementRaw2 - 40 : elementRaw2 === 0xfe ? "abnormal" : "invalid",
        raw: elementRaw2,
        unit: "°C",
      });
      offset += 1;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "maxVoltageSystem", offset, end, 1);
  const maxVoltageSystemRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "maxVoltageSystem",
    original: "最高电压管理系统号",
    value: maxVoltageSystemRaw < 0xfe ? maxVoltageSystemRaw : maxVoltageSystemRaw === 0xfe ? "abnormal" : "invalid",
    raw: maxVoltageSystemRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "maxVoltageCell", offset, end, 2);
  const maxVoltageCellRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "maxVoltageCell",
    original: "最高电压超级电容单体代号",
    value: maxVoltageCellRaw < 0xfffe ? maxVoltageCellRaw : maxVoltageCellRaw === 0xfffe ? "abnormal" : "invalid",
    raw: maxVoltageCellRaw,
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "maxVoltageV", offset, end, 2);
  const maxVoltageVRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "maxVoltageV",
    original: "超级电容单体电压最高值",
    value: maxVoltageVRaw < 0xfffe ? maxVoltageVRaw / 1000 : maxVoltageVRaw === 0xfffe ? "abnormal" : "invalid",
    raw: maxVoltageVRaw,
    unit: "V",
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "minVoltageSystem", offset, end, 1);
  const minVoltageSystemRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "minVoltageSystem",
    original: "最低电压管理系统号",
    value: minVoltageSystemRaw < 0xfe ? minVoltageSystemRaw : minVoltageSystemRaw === 0xfe ? "abnormal" : "invalid",
    raw: minVoltageSystemRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "minVoltageCell", offset, end, 2);
  const minVoltageCellRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "minVoltageCell",
    original: "最低电压超级电容单体代号",
    value: minVoltageCellRaw < 0xfffe ? minVoltageCellRaw : minVoltageCellRaw === 0xfffe ? "abnormal" : "invalid",
    raw: minVoltageCellRaw,
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "minVoltageV", offset, end, 2);
  const minVoltageVRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "minVoltageV",
    original: "超级电容单体电压最低值",
    value: minVoltageVRaw < 0xfffe ? minVoltageVRaw / 1000 : minVoltageVRaw === 0xfffe ? "abnormal" : "invalid",
    raw: minVoltageVRaw,
    unit: "V",
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "maxTemperatureSystem", offset, end, 1);
  const maxTemperatureSystemRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "maxTemperatureSystem",
    original: "最高温度管理系统号",
    value: maxTemperatureSystemRaw < 0xfe
      ? maxTemperatureSystemRaw
      : maxTemperatureSystemRaw === 0xfe
      ? "abnormal"
      : "invalid",
    raw: maxTemperatureSystemRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "maxTemperatureProbe", offset, end, 2);
  const maxTemperatureProbeRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "maxTemperatureProbe",
    original: "最高温度探针代号",
    value: maxTemperatureProbeRaw < 0xfffe
      ? maxTemperatureProbeRaw
      : maxTemperatureProbeRaw === 0xfffe
      ? "abnormal"
      : "invalid",
    raw: maxTemperatureProbeRaw,
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "maxTemperatureC", offset, end, 1);
  const maxTemperatureCRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "maxTemperatureC",
    original: "最高温度值",
    value: maxTemperatureCRaw < 0xfe ? maxTemperatureCRaw - 40 : maxTemperatureCRaw === 0xfe ? "abnormal" : "invalid",
    raw: maxTemperatureCRaw,
    unit: "°C",
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "minTemperatureSystem", offset, end, 1);
  const minTemperatureSystemRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "minTemperatureSystem",
    original: "最低温度管理系统号",
    value: minTemperatureSystemRaw < 0xfe
      ? minTemperatureSystemRaw
      : minTemperatureSystemRaw === 0xfe
      ? "abnormal"
      : "invalid",
    raw: minTemperatureSystemRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "minTemperatureProbe", offset, end, 2);
  const minTemperatureProbeRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "minTemperatureProbe",
    original: "最低温度探针代号",
    value: minTemperatureProbeRaw < 0xfffe
      ? minTemperatureProbeRaw
      : minTemperatureProbeRaw === 0xfffe
      ? "abnormal"
      : "invalid",
    raw: minTemperatureProbeRaw,
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "minTemperatureC", offset, end, 1);
  const minTemperatureCRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "minTemperatureC",
    original: "最低温度值",
    value: minTemperatureCRaw < 0xfe ? minTemperatureCRaw - 40 : minTemperatureCRaw === 0xfe ? "abnormal" : "invalid",
    raw: minTemperatureCRaw,
    unit: "°C",
  });
  offset += 1;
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
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "state",
      original: "发动机状态",
      value: nameTables.STATE.byCode[stateRaw] ?? stateRaw,
      raw: stateRaw,
    });
    offset += 1;
    state2 = nameTables.STATE.byCode[stateRaw] ?? stateRaw;
  }
  if (offset + 2 > end) return runtime.failTruncated(state, "speedRpm", offset, end, 2);
  const speedRpmRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "speedRpm",
    original: "曲轴转速",
    value: speedRpmRaw < 0xfffe ? speedRpmRaw : speedRpmRaw === 0xfffe ? "abnormal" : "invalid",
    raw: speedRpmRaw,
    unit: "r/min",
  });
  offset += 2;
  if (state.edition === "2016") {
    if (offset + 2 > end) return runtime.failTruncated(state, "fuelLPer100Km", offset, end, 2);
    const fuelLPer100KmRaw = bytes[offset] << 8 | bytes[offset + 1];
    runtime.addExplanationRow(state, bytes, offset, offset + 2, {
      path: "fuelLPer100Km",
      original: "燃料消耗率",
      value: fuelLPer100KmRaw < 0xfffe ? fuelLPer100KmRaw / 100 : fuelLPer100KmRaw === 0xfffe ? "abnormal" : "invalid",
      raw: fuelLPer100KmRaw,
      unit: "L/100 km",
    });
    offset += 2;
    fuelLPer100Km = fuelLPer100KmRaw < 0xfffe
      ? fuelLPer100KmRaw / 100
      : fuelLPer100KmRaw === 0xfffe
      ? "abnormal"
      : "invalid";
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
  if (offset + 1 > end) return runtime.failTruncated(state, "number", offset, end, 1);
  const numberRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "number",
    original: "驱动电机序号",
    value: numberRaw < 0xfe ? numberRaw : numberRaw === 0xfe ? "abnormal" : "invalid",
    raw: numberRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "state", offset, end, 1);
  const stateRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "state",
    original: "驱动电机状态",
    value: nameTables.STATE_CONSUMING.byCode[stateRaw] ?? stateRaw,
    raw: stateRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "controllerTemperatureC", offset, end, 1);
  const controllerTemperatureCRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "controllerTemperatureC",
    original: "驱动电机控制器温度",
    value: controllerTemperatureCRaw < 0xfe
      ? controllerTemperatureCRaw - 40
      : controllerTemperatureCRaw === 0xfe
      ? "abnormal"
      : "invalid",
    raw: controllerTemperatureCRaw,
    unit: "°C",
  });
  offset += 1;
  let speedRpm: number | "abnormal" | "invalid";
  if (state.edition === "2016") {
    if (offset + 2 > end) return runtime.failTruncated(state, "speedRpm", offset, end, 2);
    const speedRpmRaw = bytes[offset] << 8 | bytes[offset + 1];
    runtime.addExplanationRow(state, bytes, offset, offset + 2, {
      path: "speedRpm",
      original: "驱动电机转速",
      value: speedRpmRaw < 0xfffe ? speedRpmRaw - 20000 : speedRpmRaw === 0xfffe ? "abnormal" : "invalid",
      raw: speedRpmRaw,
      unit: "r/min",
    });
    offset += 2;
    speedRpm = speedRpmRaw < 0xfffe ? speedRpmRaw - 20000 : speedRpmRaw === 0xfffe ? "abnormal" : "invalid";
  } else if (state.edition === "2025") {
    if (offset + 2 > end) return runtime.failTruncated(state, "speedRpm", offset, end, 2);
    const speedRpmRaw2 = bytes[offset] << 8 | bytes[offset + 1];
    runtime.addExplanationRow(state, bytes, offset, offset + 2, {
      path: "speedRpm",
      original: "驱动电机转速",
      value: speedRpmRaw2 < 0xfffe ? speedRpmRaw2 - 32000 : speedRpmRaw2 === 0xfffe ? "abnormal" : "invalid",
      raw: speedRpmRaw2,
      unit: "r/min",
    });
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
    runtime.addExplanationRow(state, bytes, offset, offset + 2, {
      path: "torqueNm",
      original: "驱动电机转矩",
      value: torqueNmRaw < 0xfffe ? (torqueNmRaw - 20000) / 10 : torqueNmRaw === 0xfffe ? "abnormal" : "invalid",
      raw: torqueNmRaw,
      unit: "N·m",
    });
    offset += 2;
    torqueNm = torqueNmRaw < 0xfffe ? (torqueNmRaw - 20000) / 10 : torqueNmRaw === 0xfffe ? "abnormal" : "invalid";
  } else if (state.edition === "2025") {
    if (offset + 4 > end) return runtime.failTruncated(state, "torqueNm", offset, end, 4);
    const torqueNmRaw2 =
      (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: "torqueNm",
      original: "驱动电机转矩",
      value: torqueNmRaw2 < 0xfffffffe
        ? (torqueNmRaw2 - 200000) / 10
        : torqueNmRaw2 === 0xfffffffe
        ? "abnormal"
        : "invalid",
      raw: torqueNmRaw2,
      unit: "N·m",
    });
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "temperatureC",
    original: "驱动电机温度",
    value: temperatureCRaw < 0xfe ? temperatureCRaw - 40 : temperatureCRaw === 0xfe ? "abnormal" : "invalid",
    raw: temperatureCRaw,
    unit: "°C",
  });
  offset += 1;
  if (state.edition === "2016") {
    if (offset + 2 > end) return runtime.failTruncated(state, "controllerVoltageV", offset, end, 2);
    const controllerVoltageVRaw = bytes[offset] << 8 | bytes[offset + 1];
    runtime.addExplanationRow(state, bytes, offset, offset + 2, {
      path: "controllerVoltageV",
      original: "电机控制器输入电压",
      value: controllerVoltageVRaw < 0xfffe
        ? controllerVoltageVRaw / 10
        : controllerVoltageVRaw === 0xfffe
        ? "abnormal"
        : "invalid",
      raw: controllerVoltageVRaw,
      unit: "V",
    });
    offset += 2;
    controllerVoltageV = controllerVoltageVRaw < 0xfffe
      ? controllerVoltageVRaw / 10
      : controllerVoltageVRaw === 0xfffe
      ? "abnormal"
      : "invalid";
    if (offset + 2 > end) return runtime.failTruncated(state, "controllerCurrentA", offset, end, 2);
    const controllerCurrentARaw = bytes[offset] << 8 | bytes[offset + 1];
    runtime.addExplanationRow(state, bytes, offset, offset + 2, {
      path: "controllerCurrentA",
      original: "电机控制器直流母线电流",
      value: controllerCurrentARaw < 0xfffe
        ? (controllerCurrentARaw - 10000) / 10
        : controllerCurrentARaw === 0xfffe
        ? "abnormal"
        : "invalid",
      raw: controllerCurrentARaw,
      unit: "A",
    });
    offset += 2;
    controllerCurrentA = controllerCurrentARaw < 0xfffe
      ? (controllerCurrentARaw - 10000) / 10
      : controllerCurrentARaw === 0xfffe
      ? "abnormal"
      : "invalid";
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "count",
    original: "驱动电机个数",
    value: countRaw < 0xfe ? countRaw : countRaw === 0xfe ? "abnormal" : "invalid",
    raw: countRaw,
  });
  offset += 1;
  let motors: types.Motors;
  if (countRaw === 0xfe) motors = "abnormal";
  else if (countRaw === 0xff) motors = "invalid";
  else {
    const motors2: Array<types.Motor> = new Array(Math.min(countRaw, end - offset, runtime.LIST_ELEMENTS_MAX));
    for (let index = 0; index < countRaw; index++) {
      const start = offset;
      if (index === runtime.LIST_ELEMENTS_MAX) return runtime.failTooManyElements(state, `[${index}]`, offset);
      const savepoint = state.annotations.length;
      const element = readMotor(state, bytes, offset, end);
      if (state.annotations.length > savepoint && runtime.hasAnnotationPaths(state, savepoint)) {
        runtime.prefixAnnotationPaths(state, savepoint, `[${index}]`);
      }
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "status",
    original: "定位状态",
    value: {
      noFix: (statusRaw & 0x01) !== 0,
      south: (statusRaw & 0x02) !== 0,
      west: (statusRaw & 0x04) !== 0,
      reserved: (statusRaw & 0xf8) >>> 0 || undefined,
    },
    raw: statusRaw,
  });
  offset += 1;
  if (state.edition === "2025") {
    if (offset + 1 > end) return runtime.failTruncated(state, "datum", offset, end, 1);
    const datumRaw = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "datum",
      original: "坐标系",
      value: nameTables.DATUM.byCode[datumRaw] ?? datumRaw,
      raw: datumRaw,
    });
    offset += 1;
    datum = nameTables.DATUM.byCode[datumRaw] ?? datumRaw;
  }
  if (offset + 4 > end) return runtime.failTruncated(state, "longitude", offset, end, 4);
  const longitudeRaw = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
    0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "longitude",
    original: "经度",
    value: longitudeRaw < 0xfffffffe ? longitudeRaw / 1000000 : longitudeRaw === 0xfffffffe ? "abnormal" : "invalid",
    raw: longitudeRaw,
    unit: "°",
  });
  offset += 4;
  if (offset + 4 > end) return runtime.failTruncated(state, "latitude", offset, end, 4);
  const latitudeRaw = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
    0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "latitude",
    original: "纬度",
    value: latitudeRaw < 0xfffffffe ? latitudeRaw / 1000000 : latitudeRaw === 0xfffffffe ? "abnormal" : "invalid",
    raw: latitudeRaw,
    unit: "°",
  });
  offset += 4;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "state", offset, end, 1);
  const stateRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "state",
    original: "车辆状态",
    value: nameTables.STATE_STARTED.byCode[stateRaw] ?? stateRaw,
    raw: stateRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "charging", offset, end, 1);
  const chargingRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "charging",
    original: "充电状态",
    value: nameTables.CHARGING.byCode[chargingRaw] ?? chargingRaw,
    raw: chargingRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "mode", offset, end, 1);
  const modeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "mode",
    original: "运行模式",
    value: nameTables.MODE.byCode[modeRaw] ?? modeRaw,
    raw: modeRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "speedKmh", offset, end, 2);
  const speedKmhRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "speedKmh",
    original: "车速",
    value: speedKmhRaw < 0xfffe ? speedKmhRaw / 10 : speedKmhRaw === 0xfffe ? "abnormal" : "invalid",
    raw: speedKmhRaw,
    unit: "km/h",
  });
  offset += 2;
  if (offset + 4 > end) return runtime.failTruncated(state, "odometerKm", offset, end, 4);
  const odometerKmRaw = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
    0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "odometerKm",
    original: "累计里程",
    value: odometerKmRaw < 0xfffffffe ? odometerKmRaw / 10 : odometerKmRaw === 0xfffffffe ? "abnormal" : "invalid",
    raw: odometerKmRaw,
    unit: "km",
  });
  offset += 4;
  if (offset + 2 > end) return runtime.failTruncated(state, "voltageV", offset, end, 2);
  const voltageVRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "voltageV",
    original: "总电压",
    value: voltageVRaw < 0xfffe ? voltageVRaw / 10 : voltageVRaw === 0xfffe ? "abnormal" : "invalid",
    raw: voltageVRaw,
    unit: "V",
  });
  offset += 2;
  let currentA: number | "abnormal" | "invalid";
  if (state.edition === "2016") {
    if (offset + 2 > end) return runtime.failTruncated(state, "currentA", offset, end, 2);
    const currentARaw = bytes[offset] << 8 | bytes[offset + 1];
    runtime.addExplanationRow(state, bytes, offset, offset + 2, {
      path: "currentA",
      original: "总电流",
      value: currentARaw < 0xfffe ? (currentARaw - 10000) / 10 : currentARaw === 0xfffe ? "abnormal" : "invalid",
      raw: currentARaw,
      unit: "A",
    });
    offset += 2;
    currentA = currentARaw < 0xfffe ? (currentARaw - 10000) / 10 : currentARaw === 0xfffe ? "abnormal" : "invalid";
  } else if (state.edition === "2025") {
    if (offset + 2 > end) return runtime.failTruncated(state, "currentA", offset, end, 2);
    const currentARaw2 = bytes[offset] << 8 | bytes[offset + 1];
    runtime.addExplanationRow(state, bytes, offset, offset + 2, {
      path: "currentA",
      original: "总电流",
      value: currentARaw2 < 0xfffe ? (currentARaw2 - 30000) / 10 : currentARaw2 === 0xfffe ? "abnormal" : "invalid",
      raw: currentARaw2,
      unit: "A",
    });
    offset += 2;
    currentA = currentARaw2 < 0xfffe ? (currentARaw2 - 30000) / 10 : currentARaw2 === 0xfffe ? "abnormal" : "invalid";
  } else {return runtime.setDecodeError(
      state,
      "bad_value",
      "currentA",
      offset,
      "has a layout only when the edition is 2016, or the edition is 2025",
    );}
  if (offset + 1 > end) return runtime.failTruncated(state, "socPercent", offset, end, 1);
  const socPercentRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "socPercent",
    original: "SOC",
    value: socPercentRaw < 0xfe ? socPercentRaw : socPercentRaw === 0xfe ? "abnormal" : "invalid",
    raw: socPercentRaw,
    unit: "%",
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "dcdc", offset, end, 1);
  const dcdcRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "dcdc",
    original: "DC-DC 状态",
    value: nameTables.DCDC.byCode[dcdcRaw] ?? dcdcRaw,
    raw: dcdcRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "gear", offset, end, 1);
  const gearRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "gear",
    original: "挡位",
    value: {
      position: nameTables.POSITION.byCode[gearRaw & 0x0f] ?? (gearRaw & 0x0f),
      brakingForce: (gearRaw & 0x10) !== 0,
      drivingForce: (gearRaw & 0x20) !== 0,
      invalid: (gearRaw & 0x80) !== 0,
      reserved: (gearRaw & 0x40) >>> 0 || undefined,
    },
    raw: gearRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "insulationKohm", offset, end, 2);
  const insulationKohmRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "insulationKohm",
    original: "绝缘电阻",
    value: insulationKohmRaw < 0xfffe ? insulationKohmRaw : insulationKohmRaw === 0xfffe ? "abnormal" : "invalid",
    raw: insulationKohmRaw,
    unit: "kΩ",
  });
  offset += 2;
  if (state.edition === "2016") {
    if (offset + 1 > end) return runtime.failTruncated(state, "acceleratorPercent", offset, end, 1);
    const acceleratorPercentRaw = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "acceleratorPercent",
      original: "加速踏板行程值",
      value: acceleratorPercentRaw < 0xfe
        ? acceleratorPercentRaw
        : acceleratorPercentRaw === 0xfe
        ? "abnormal"
        : "invalid",
      raw: acceleratorPercentRaw,
      unit: "%",
    });
    offset += 1;
    acceleratorPercent = acceleratorPercentRaw < 0xfe
      ? acceleratorPercentRaw
      : acceleratorPercentRaw === 0xfe
      ? "abnormal"
      : "invalid";
    if (offset + 1 > end) return runtime.failTruncated(state, "brakePercent", offset, end, 1);
    const brakePercentRaw = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "brakePercent",
      original: "制动踏板状态",
      value: brakePercentRaw < 0xfe ? brakePercentRaw : brakePercentRaw === 0xfe ? "abnormal" : "invalid",
      raw: brakePercentRaw,
      unit: "%",
    });
    offset += 1;
    brakePercent = brakePercentRaw < 0xfe ? brakePercentRaw : brakePercentRaw === 0xfe ? "abnormal" : "invalid";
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
