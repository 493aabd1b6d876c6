/** Information units about the vehicle, its drive and its position. */
import { bitField, bits, byEdition, edition, flag, struct, u8, when } from "../../spec/mod.ts";
import { byte, current, dcdcStateEnum, dword, enumByte, list8, percent, temperature, voltage, word } from "./fields.ts";

export const brakePedal = byte("制动踏板状态", {
  unit: "%",
  note: "101 means applied, with the travel unknown",
  telemetry: "brake_percent",
});

export const vehicleData = struct({ original: "整车数据" }, {
  state: enumByte("车辆状态", { 1: "started", 2: "off", 3: "other" }, "vehicle_state"),
  charging: enumByte(
    "充电状态",
    { 1: "parked_charging", 2: "driving_charging", 3: "not_charging", 4: "complete" },
    "charging_state",
  ),
  mode: enumByte("运行模式", { 1: "electric", 2: "hybrid", 3: "fuel" }, "running_mode"),
  speedKmh: word("车速", { scale: 0.1, unit: "km/h", telemetry: "speed_kmh" }),
  odometerKm: dword("累计里程", { scale: 0.1, unit: "km", telemetry: "total_mileage_km" }),
  voltageV: voltage("总电压", "total_voltage_v"),
  currentA: byEdition({
    2016: current("总电流", -1000, "total_current_a"),
    2025: current("总电流", -3000, "total_current_a"),
  }),
  socPercent: percent("SOC", "soc_percent"),
  dcdc: dcdcStateEnum("DC-DC 状态", "dcdc_state"),
  gear: bits(u8({ original: "挡位" }), {
    position: bitField(0, 3, { values: { 0: "neutral", 13: "reverse", 14: "drive", 15: "park" } }),
    brakingForce: flag(4, { original: "有制动力" }),
    drivingForce: flag(5, { original: "有驱动力" }),
    invalid: flag(7, { original: "挡位无效", note: "Reserved in 2016, where terminals send 0xFF for no reading" }),
  }),
  insulationKohm: word("绝缘电阻", { unit: "kΩ", telemetry: "insulation_kohm" }),
  ...when(edition("2016"), {
    acceleratorPercent: percent("加速踏板行程值", "accelerator_percent"),
    brakePercent: brakePedal,
  }),
});

export const motor = struct({ original: "驱动电机数据" }, {
  number: byte("驱动电机序号"),
  state: enumByte("驱动电机状态", { 1: "consuming", 2: "generating", 3: "off", 4: "ready" }),
  controllerTemperatureC: temperature("驱动电机控制器温度"),
  speedRpm: byEdition({
    2016: word("驱动电机转速", { offset: -20000, unit: "r/min" }),
    2025: word("驱动电机转速", { offset: -32000, unit: "r/min" }),
  }),
  torqueNm: byEdition({
    2016: word("驱动电机转矩", { scale: 0.1, offset: -2000, unit: "N·m" }),
    2025: dword("驱动电机转矩", { scale: 0.1, offset: -20000, unit: "N·m" }),
  }),
  temperatureC: temperature("驱动电机温度"),
  ...when(edition("2016"), {
    controllerVoltageV: voltage("电机控制器输入电压"),
    controllerCurrentA: current("电机控制器直流母线电流", -1000),
  }),
});

export const motors = list8("驱动电机个数", motor);

export const engine = struct({ original: "发动机数据" }, {
  ...when(edition("2016"), { state: enumByte("发动机状态", { 1: "running", 2: "off" }, "engine_state") }),
  speedRpm: word("曲轴转速", { unit: "r/min", telemetry: "engine_speed_rpm" }),
  ...when(edition("2016"), {
    fuelLPer100Km: word("燃料消耗率", { scale: 0.01, unit: "L/100 km", telemetry: "fuel_consumption_l_per_100km" }),
  }),
});

export const position = struct({ original: "车辆位置数据" }, {
  status: bits(u8({ original: "定位状态" }), {
    noFix: flag(0, { original: "无效定位", note: "The terminal then repeats its last valid position" }),
    south: flag(1, { original: "南纬" }),
    west: flag(2, { original: "西经" }),
  }),
  ...when(edition("2025"), { datum: enumByte("坐标系", { 1: "wgs84", 2: "gcj02", 3: "other" }) }),
  longitude: dword("经度", { scale: 0.000001, unit: "°" }),
  latitude: dword("纬度", { scale: 0.000001, unit: "°" }),
});
