import type { Label } from "./key.ts";

/**
 * safety: danger to people or of fire. driving: how the vehicle is driven. vehicle: a fault in it.
 * device: a fault in the terminal. security: theft or misuse. operation: areas, routes and schedules.
 */
export type AlarmClass = "safety" | "driving" | "vehicle" | "device" | "security" | "operation";

export interface AlarmInfo extends Label {
  class: AlarmClass;
}

const alarm = (alarmClass: AlarmClass, en: string, zh: string): AlarmInfo => ({ class: alarmClass, en, zh });

export const alarmKeys = {
  // GB/T 32960, in the order of its flag bits.
  battery_temperature_spread: alarm("safety", "Battery temperature spread", "温度差异报警"),
  battery_over_temperature: alarm("safety", "Battery too hot", "电池高温报警"),
  battery_over_voltage: alarm("safety", "Battery over-voltage", "车载储能装置过压报警"),
  battery_under_voltage: alarm("vehicle", "Battery under-voltage", "车载储能装置欠压报警"),
  soc_low: alarm("vehicle", "State of charge low", "SOC 低报警"),
  cell_over_voltage: alarm("safety", "Cell over-voltage", "单体电池过压报警"),
  cell_under_voltage: alarm("safety", "Cell under-voltage", "单体电池欠压报警"),
  soc_high: alarm("vehicle", "State of charge too high", "SOC 过高报警"),
  soc_jump: alarm("vehicle", "State of charge jumped", "SOC 跳变报警"),
  battery_mismatch: alarm("vehicle", "Battery system mismatch", "可充电储能系统不匹配报警"),
  cell_inconsistency: alarm("vehicle", "Poor cell consistency", "电池单体一致性差报警"),
  insulation: alarm("safety", "Insulation", "绝缘报警"),
  dcdc_temperature: alarm("vehicle", "DC-DC temperature", "DC-DC 温度报警"),
  brake_system: alarm("safety", "Brake system", "制动系统报警"),
  dcdc_fault: alarm("vehicle", "DC-DC state", "DC-DC 状态报警"),
  motor_controller_temperature: alarm("vehicle", "Motor controller temperature", "驱动电机控制器温度报警"),
  high_voltage_interlock: alarm("safety", "High-voltage interlock", "高压互锁状态报警"),
  motor_temperature: alarm("vehicle", "Motor temperature", "驱动电机温度报警"),
  battery_overcharge: alarm("safety", "Battery overcharge", "车载储能装置过充报警"),
  motor_overspeed: alarm("vehicle", "Motor overspeed", "驱动电机超速报警"),
  motor_over_current: alarm("vehicle", "Motor over-current", "驱动电机过流报警"),
  supercap_over_temperature: alarm("safety", "Supercapacitor too hot", "超级电容过温报警"),
  supercap_over_voltage: alarm("safety", "Supercapacitor over-voltage", "超级电容过压报警"),
  battery_thermal_event: alarm("safety", "Battery thermal event", "可充电储能装置热事件报警"),
  hydrogen_leak: alarm("safety", "Hydrogen leak", "氢气泄漏异常报警"),
  hydrogen_pressure: alarm("safety", "Hydrogen pressure abnormal", "车载氢系统压力异常报警"),
  hydrogen_temperature: alarm("safety", "Hydrogen temperature abnormal", "车载氢系统温度异常报警"),
  stack_over_temperature: alarm("safety", "Fuel cell stack too hot", "燃料电池电堆超温报警"),
  // GB/T 32960 fault code lists, reserved flag bits, and a level that nothing else in the report explains.
  battery_fault: alarm("vehicle", "Battery fault code", "可充电储能装置故障"),
  motor_fault: alarm("vehicle", "Motor fault code", "驱动电机故障"),
  engine_fault: alarm("vehicle", "Engine fault code", "发动机故障"),
  other_fault: alarm("vehicle", "Other fault code", "其他故障"),
  reserved_alarm: alarm("vehicle", "Alarm in a reserved bit", "保留位报警"),
  unspecified_alarm: alarm("safety", "Alarm level with no cause given", "未指明原因的报警"),
};
