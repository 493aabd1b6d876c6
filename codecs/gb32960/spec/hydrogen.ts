/** Information units about the fuel cell and the hydrogen on board. */
import { struct } from "../../spec/mod.ts";
import { byte, current, dcdcStateEnum, list16, percent, temperature, voltage, word } from "./fields.ts";

const maxTemperatureProbe = byte("氢系统中最高温度探针代号", { telemetry: "hydrogen_max_temperature_probe" });

const sensorsAndDcdc = {
  maxConcentrationSensor: byte("氢气最高浓度传感器代号", { telemetry: "hydrogen_max_concentration_sensor" }),
  maxPressureMpa: word("氢气最高压力", { scale: 0.1, unit: "MPa", telemetry: "hydrogen_max_pressure_mpa" }),
  maxPressureSensor: byte("氢气最高压力传感器代号", { telemetry: "hydrogen_max_pressure_sensor" }),
  dcdc: dcdcStateEnum("高压 DC/DC 状态", "fuel_cell_dcdc_state"),
};

export const fuelCell = struct({ original: "燃料电池数据" }, {
  voltageV: voltage("燃料电池电压", "fuel_cell_voltage_v"),
  currentA: current("燃料电池电流", 0, "fuel_cell_current_a"),
  consumptionKgPer100Km: word("燃料消耗率", {
    scale: 0.01,
    unit: "kg/100 km",
    telemetry: "hydrogen_consumption_kg_per_100km",
  }),
  temperaturesC: list16("燃料电池温度探针总数", temperature("探针温度值", "fuel_cell_temperatures_c")),
  maxTemperatureC: word("氢系统中最高温度", {
    scale: 0.1,
    offset: -40,
    unit: "°C",
    telemetry: "hydrogen_max_temperature_c",
  }),
  maxTemperatureProbe,
  maxConcentrationMgPerKg: word("氢气最高浓度", { unit: "mg/kg", telemetry: "hydrogen_max_concentration_mg_per_kg" }),
  ...sensorsAndDcdc,
});

export const hydrogenSystem = struct({ original: "燃料电池发动机及车载氢系统数据" }, {
  maxTemperatureC: word("氢系统中最高温度", { offset: -40, unit: "°C", telemetry: "hydrogen_max_temperature_c" }),
  maxTemperatureProbe,
  maxConcentrationPpm: word("氢气最高浓度", {
    unit: "ppm",
    note: "0.0001 % by volume",
    telemetry: "hydrogen_max_concentration_ppm",
  }),
  ...sensorsAndDcdc,
  remainingPercent: percent("剩余氢量百分比", "hydrogen_remaining_percent"),
  dcdcTemperatureC: temperature("高压 DC/DC 控制器温度", "fuel_cell_dcdc_temperature_c"),
});

const inletPressure = (original: string) => word(original, { scale: 0.1, offset: -100, unit: "kPa" });

export const stack = struct({ original: "燃料电池电堆数据" }, {
  number: byte("燃料电池电堆序号"),
  voltageV: voltage("燃料电池电堆电压"),
  currentA: current("燃料电池电堆电流", 0),
  hydrogenInletKpa: inletPressure("氢气入口压力"),
  airInletKpa: inletPressure("空气入口压力"),
  airInletTemperatureC: temperature("空气入口温度"),
  coolantTemperaturesC: list16("冷却水出水口温度探针总数", temperature("冷却水出水口温度")),
});
