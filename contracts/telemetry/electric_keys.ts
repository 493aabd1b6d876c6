/** Battery, motors, fuel cell and supercapacitor. */
import { defineListKey, defineNumberKey, defineTextKey } from "./key.ts";

const VOLTS = { unit: "V" };
const AMPERES = { unit: "A" };
const CELSIUS = { unit: "°C" };
const DISCHARGE_AMPERES = { unit: "A", note: "Positive is discharge" };

export const batteryKeys = {
  soc_percent: defineNumberKey("State of charge", "荷电状态", { unit: "%" }),
  charging_state: defineTextKey("Charging state", "充电状态", {
    note: "parked_charging, driving_charging, not_charging or complete",
  }),
  total_voltage_v: defineNumberKey("Total voltage", "总电压", VOLTS),
  total_current_a: defineNumberKey("Total current", "总电流", DISCHARGE_AMPERES),
  dcdc_state: defineTextKey("DC-DC state", "DC-DC 状态", { note: "working or off" }),
  insulation_kohm: defineNumberKey("Insulation resistance", "绝缘电阻", { unit: "kΩ", safety: true }),
  max_cell_voltage_v: defineNumberKey("Highest cell voltage", "单体电压最高值", { ...VOLTS, safety: true }),
  max_cell_voltage_pack: defineNumberKey("Pack of the highest cell voltage", "最高电压电池子系统号"),
  max_cell_voltage_cell: defineNumberKey("Cell with the highest voltage", "最高电压电池单体代号"),
  min_cell_voltage_v: defineNumberKey("Lowest cell voltage", "单体电压最低值", { ...VOLTS, safety: true }),
  min_cell_voltage_pack: defineNumberKey("Pack of the lowest cell voltage", "最低电压电池子系统号"),
  min_cell_voltage_cell: defineNumberKey("Cell with the lowest voltage", "最低电压电池单体代号"),
  max_battery_temperature_c: defineNumberKey("Highest battery temperature", "电池最高温度", {
    ...CELSIUS,
    safety: true,
  }),
  max_battery_temperature_pack: defineNumberKey("Pack of the highest temperature", "最高温度子系统号"),
  max_battery_temperature_probe: defineNumberKey("Probe with the highest temperature", "最高温度探针序号"),
  min_battery_temperature_c: defineNumberKey("Lowest battery temperature", "电池最低温度", {
    ...CELSIUS,
    safety: true,
  }),
  min_battery_temperature_pack: defineNumberKey("Pack of the lowest temperature", "最低温度子系统号"),
  min_battery_temperature_probe: defineNumberKey("Probe with the lowest temperature", "最低温度探针序号"),
  pack_numbers: defineListKey("Pack numbers", "电池包号", { note: "Defines the order of the other `pack_` lists" }),
  pack_voltages_v: defineListKey("Pack voltages", "电池包电压", VOLTS),
  pack_currents_a: defineListKey("Pack currents", "电池包电流", DISCHARGE_AMPERES),
  pack_cell_totals: defineListKey("Cells in each pack", "单体电池总数"),
  pack_first_cells: defineListKey("First cell in this report", "本帧起始电池序号", { note: "Counted from 1" }),
  pack_cell_counts: defineListKey("Cells in this report", "本帧单体电池总数"),
  cell_voltages_v: defineListKey("Cell voltages", "单体电池电压", {
    ...VOLTS,
    note:
      "Concatenated per pack, with lengths in `pack_cell_counts`. In the 2025 edition a cell is a smallest parallel group",
  }),
  probe_pack_numbers: defineListKey("Packs with temperature probes", "温度探针所属电池包号"),
  probe_counts: defineListKey("Probes in each pack", "温度探针个数", { note: "In the order of `probe_pack_numbers`" }),
  probe_temperatures_c: defineListKey("Battery temperatures", "电池探针温度", {
    ...CELSIUS,
    note: "Concatenated per pack, with lengths in `probe_counts`",
  }),
};

export const motorKeys = {
  motor_numbers: defineListKey("Motor numbers", "驱动电机序号", {
    note: "Defines the order of the other `motor_` lists",
  }),
  motor_states: defineListKey("Motor states", "驱动电机状态", { note: "1 consuming, 2 generating, 3 off, 4 ready" }),
  motor_speeds_rpm: defineListKey("Motor speeds", "驱动电机转速", { unit: "r/min" }),
  motor_torques_nm: defineListKey("Motor torques", "驱动电机转矩", { unit: "N·m" }),
  motor_temperatures_c: defineListKey("Motor temperatures", "驱动电机温度", CELSIUS),
  motor_controller_temperatures_c: defineListKey("Motor controller temperatures", "驱动电机控制器温度", CELSIUS),
  motor_controller_voltages_v: defineListKey("Motor controller input voltages", "电机控制器输入电压", VOLTS),
  motor_controller_currents_a: defineListKey("Motor controller bus currents", "电机控制器直流母线电流", AMPERES),
};

const SINGLE_STACK_NOTE = "In the 2025 edition, only when the vehicle reports one stack";

export const hydrogenKeys = {
  fuel_cell_voltage_v: defineNumberKey("Fuel cell voltage", "燃料电池电压", { ...VOLTS, note: SINGLE_STACK_NOTE }),
  fuel_cell_current_a: defineNumberKey("Fuel cell current", "燃料电池电流", { ...AMPERES, note: SINGLE_STACK_NOTE }),
  fuel_cell_temperatures_c: defineListKey("Fuel cell temperatures", "燃料电池探针温度", CELSIUS),
  fuel_cell_dcdc_state: defineTextKey("High-voltage DC/DC state", "高压 DC/DC 状态", { note: "working or off" }),
  fuel_cell_dcdc_temperature_c: defineNumberKey("High-voltage DC/DC temperature", "高压 DC/DC 控制器温度", CELSIUS),
  hydrogen_consumption_kg_per_100km: defineNumberKey("Hydrogen consumption", "燃料消耗率", { unit: "kg/100 km" }),
  hydrogen_remaining_percent: defineNumberKey("Remaining hydrogen", "剩余氢量", { unit: "%" }),
  hydrogen_max_temperature_c: defineNumberKey("Highest hydrogen temperature", "氢系统最高温度", {
    ...CELSIUS,
    safety: true,
  }),
  hydrogen_max_temperature_probe: defineNumberKey(
    "Probe with the highest hydrogen temperature",
    "氢系统最高温度探针代号",
  ),
  hydrogen_max_concentration_mg_per_kg: defineNumberKey(
    "Highest hydrogen concentration by mass",
    "氢气最高浓度（质量）",
    {
      unit: "mg/kg",
      note: "2016 edition",
      safety: true,
    },
  ),
  hydrogen_max_concentration_ppm: defineNumberKey("Highest hydrogen concentration by volume", "氢气最高浓度（体积）", {
    unit: "ppm",
    note: "2025 edition",
    safety: true,
  }),
  hydrogen_max_concentration_sensor: defineNumberKey("Sensor with the highest concentration", "氢气最高浓度传感器代号"),
  hydrogen_max_pressure_mpa: defineNumberKey("Highest hydrogen pressure", "氢气最高压力", {
    unit: "MPa",
    safety: true,
  }),
  hydrogen_max_pressure_sensor: defineNumberKey("Sensor with the highest pressure", "氢气最高压力传感器代号"),
  stack_numbers: defineListKey("Stack numbers", "燃料电池电堆序号", {
    note: "Defines the order of the other `stack_` lists",
  }),
  stack_voltages_v: defineListKey("Stack voltages", "电堆电压", VOLTS),
  stack_currents_a: defineListKey("Stack currents", "电堆电流", AMPERES),
  stack_hydrogen_inlet_pressures_kpa: defineListKey("Hydrogen inlet pressures", "氢气入口压力", { unit: "kPa" }),
  stack_air_inlet_pressures_kpa: defineListKey("Air inlet pressures", "空气入口压力", { unit: "kPa" }),
  stack_air_inlet_temperatures_c: defineListKey("Air inlet temperatures", "空气入口温度", CELSIUS),
  stack_probe_counts: defineListKey("Coolant probes in each stack", "冷却水出水口温度探针总数"),
  coolant_outlet_temperatures_c: defineListKey("Coolant outlet temperatures", "冷却水出水口温度", {
    ...CELSIUS,
    note: "Concatenated per stack, with lengths in `stack_probe_counts`",
  }),
};

export const supercapacitorKeys = {
  supercap_numbers: defineListKey("Supercapacitor numbers", "超级电容管理系统号", {
    note: "Defines the order of the next four lists",
  }),
  supercap_voltages_v: defineListKey("Supercapacitor voltages", "超级电容总电压", VOLTS),
  supercap_currents_a: defineListKey("Supercapacitor currents", "超级电容总电流", AMPERES),
  supercap_cell_counts: defineListKey("Cells in each supercapacitor", "超级电容单体总数"),
  supercap_probe_counts: defineListKey("Probes in each supercapacitor", "超级电容温度探针总数"),
  supercap_cell_voltages_v: defineListKey("Supercapacitor cell voltages", "超级电容单体电压", {
    ...VOLTS,
    note: "Concatenated per supercapacitor, with lengths in `supercap_cell_counts`",
  }),
  supercap_temperatures_c: defineListKey("Supercapacitor temperatures", "超级电容探针温度", {
    ...CELSIUS,
    note: "Concatenated per supercapacitor, with lengths in `supercap_probe_counts`",
  }),
  supercap_max_voltage_v: defineNumberKey("Highest supercapacitor cell voltage", "超级电容单体电压最高值", VOLTS),
  supercap_max_voltage_system: defineNumberKey("System of the highest voltage", "最高电压管理系统号"),
  supercap_max_voltage_cell: defineNumberKey(
    "Supercapacitor cell with the highest voltage",
    "最高电压超级电容单体代号",
  ),
  supercap_min_voltage_v: defineNumberKey("Lowest supercapacitor cell voltage", "超级电容单体电压最低值", VOLTS),
  supercap_min_voltage_system: defineNumberKey("System of the lowest voltage", "最低电压管理系统号"),
  supercap_min_voltage_cell: defineNumberKey("Supercapacitor cell with the lowest voltage", "最低电压超级电容单体代号"),
  supercap_max_temperature_c: defineNumberKey("Highest supercapacitor temperature", "超级电容最高温度", {
    ...CELSIUS,
    safety: true,
  }),
  supercap_max_temperature_system: defineNumberKey("System of the highest temperature", "最高温度管理系统号"),
  supercap_max_temperature_probe: defineNumberKey("Hottest supercapacitor probe", "超级电容最高温度探针代号"),
  supercap_min_temperature_c: defineNumberKey("Lowest supercapacitor temperature", "超级电容最低温度", CELSIUS),
  supercap_min_temperature_system: defineNumberKey("System of the lowest temperature", "最低温度管理系统号"),
  supercap_min_temperature_probe: defineNumberKey("Coldest supercapacitor probe", "超级电容最低温度探针代号"),
};
