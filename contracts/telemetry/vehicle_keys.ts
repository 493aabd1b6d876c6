/** The keys of the position, the vehicle data (整车数据), faults and the terminal. */
import { defineFlagKey, defineListKey, defineNumberKey, defineTextKey } from "./key.ts";

export const locationKeys = {
  latitude: defineNumberKey("Latitude", "纬度", { unit: "°", note: "WGS-84, negative in the south" }),
  longitude: defineNumberKey("Longitude", "经度", { unit: "°", note: "WGS-84, negative in the west" }),
  position_valid: defineFlagKey("Position valid", "定位有效", {
    note: "When false, any position is the last known one",
  }),
  altitude_m: defineNumberKey("Altitude", "海拔", { unit: "m" }),
  speed_kmh: defineNumberKey("Speed", "车速", { unit: "km/h" }),
  direction_deg: defineNumberKey("Direction", "方向", { unit: "°", note: "Clockwise from north" }),
};

export const vehicleKeys = {
  total_mileage_km: defineNumberKey("Total mileage", "累计里程", { unit: "km" }),
  vehicle_state: defineTextKey("Vehicle state", "车辆状态", { note: "started, off or other" }),
  running_mode: defineTextKey("Running mode", "运行模式", { note: "electric, hybrid or fuel" }),
  gear: defineTextKey("Gear", "挡位", { note: "neutral, reverse, drive, park, or 1 to 12" }),
  driving_force: defineFlagKey("Driving force", "有驱动力"),
  braking_force: defineFlagKey("Braking force", "有制动力"),
  accelerator_percent: defineNumberKey("Accelerator pedal", "加速踏板行程", { unit: "%" }),
  brake_percent: defineNumberKey("Brake pedal", "制动踏板行程", { unit: "%" }),
  brake_applied: defineFlagKey("Brake applied", "制动中"),
  acc_on: defineFlagKey("Ignition on", "ACC 开"),
  fuel_l: defineNumberKey("Fuel", "油量", { unit: "L" }),
  engine_state: defineTextKey("Engine state", "发动机状态", { note: "running or off" }),
  engine_speed_rpm: defineNumberKey("Crankshaft speed", "曲轴转速", { unit: "r/min" }),
  fuel_consumption_l_per_100km: defineNumberKey("Fuel consumption", "燃料消耗率", { unit: "L/100 km" }),
};

export const faultKeys = {
  alarm_level: defineNumberKey("Highest alarm level", "最高报警等级", {
    note: "0 none, 1 driving unaffected, 2 performance limited, 3 stop at once, 4 thermal event",
    safety: true,
  }),
  battery_fault_codes: defineListKey("Battery fault codes", "可充电储能装置故障代码", { safety: true }),
  motor_fault_codes: defineListKey("Motor fault codes", "驱动电机故障代码", { safety: true }),
  engine_fault_codes: defineListKey("Engine fault codes", "发动机故障代码", { safety: true }),
  other_fault_codes: defineListKey("Other fault codes", "其他故障代码", { safety: true }),
};

export const terminalKeys = {
  signal_strength: defineNumberKey("Mobile signal strength", "无线通信信号强度", {
    note: "On the terminal's own scale",
  }),
  satellites: defineNumberKey("Satellites", "定位卫星数"),
};
