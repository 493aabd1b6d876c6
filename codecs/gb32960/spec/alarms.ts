/** The alarm unit. A flag's name is its alarm key. */
import { byEdition, edition, flags, struct, u32, u8, when } from "../../spec/mod.ts";
import { byte, list8 } from "./fields.ts";

const FLAGS_2016 = {
  0: "battery_temperature_spread",
  1: "battery_over_temperature",
  2: "battery_over_voltage",
  3: "battery_under_voltage",
  4: "soc_low",
  5: "cell_over_voltage",
  6: "cell_under_voltage",
  7: "soc_high",
  8: "soc_jump",
  9: "battery_mismatch",
  10: "cell_inconsistency",
  11: "insulation",
  12: "dcdc_temperature",
  13: "brake_system",
  14: "dcdc_fault",
  15: "motor_controller_temperature",
  16: "high_voltage_interlock",
  17: "motor_temperature",
  18: "battery_overcharge",
};

const FLAGS_2025 = {
  ...FLAGS_2016,
  19: "motor_overspeed",
  20: "motor_over_current",
  21: "supercap_over_temperature",
  22: "supercap_over_voltage",
  23: "battery_thermal_event",
  24: "hydrogen_leak",
  25: "hydrogen_pressure",
  26: "hydrogen_temperature",
  27: "stack_over_temperature",
};

const flagWord = u32({ original: "通用报警标志" });
const faultCodes = (original: string) => list8(`${original}总数`, u32({ original: `${original}代码` }));

export const alarmData = struct({ original: "报警数据" }, {
  level: byte("最高报警等级", {
    note: "0 none, 1 driving unaffected, 2 performance limited, 3 stop at once, 4 thermal event (2025)",
  }),
  flags: byEdition({ 2016: flags(flagWord, FLAGS_2016), 2025: flags(flagWord, FLAGS_2025) }),
  batteryFaults: faultCodes("可充电储能装置故障"),
  motorFaults: faultCodes("驱动电机故障"),
  engineFaults: faultCodes("发动机故障"),
  otherFaults: faultCodes("其他故障"),
  ...when(edition("2025"), {
    flagLevels: list8(
      "通用报警故障总数",
      struct({ original: "通用报警故障等级" }, {
        flag: u8({ original: "标志位序号", values: FLAGS_2025 }),
        level: byte("故障等级"),
      }),
    ),
  }),
});
