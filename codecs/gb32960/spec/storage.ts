/** Information units about the battery and the supercapacitor. */
import { struct } from "../../spec/mod.ts";
import { byte, cellVoltage, current, list16, list8, temperature, voltage, word } from "./fields.ts";

export const extremes = struct({ original: "极值数据" }, {
  maxVoltagePack: byte("最高电压电池子系统号"),
  maxVoltageCell: byte("最高电压电池单体代号"),
  maxVoltageV: cellVoltage("电池单体电压最高值"),
  minVoltagePack: byte("最低电压电池子系统号"),
  minVoltageCell: byte("最低电压电池单体代号"),
  minVoltageV: cellVoltage("电池单体电压最低值"),
  maxTemperaturePack: byte("最高温度子系统号"),
  maxTemperatureProbe: byte("最高温度探针序号"),
  maxTemperatureC: temperature("最高温度值"),
  minTemperaturePack: byte("最低温度子系统号"),
  minTemperatureProbe: byte("最低温度探针序号"),
  minTemperatureC: temperature("最低温度值"),
});

export const packVoltages2016 = struct({ original: "可充电储能装置电压数据" }, {
  number: byte("可充电储能子系统号"),
  voltageV: voltage("可充电储能装置电压"),
  currentA: current("可充电储能装置电流", -1000),
  cellTotal: word("单体电池总数"),
  firstCell: word("本帧起始电池序号", { note: "From 1. A pack of over 200 cells is split over several frames" }),
  cellVoltagesV: list8("本帧单体电池总数", cellVoltage("单体电池电压")),
});

export const packVoltages2025 = struct({ original: "动力蓄电池最小并联单元电压数据" }, {
  number: byte("动力蓄电池包号"),
  voltageV: voltage("动力蓄电池包电压"),
  currentA: current("动力蓄电池包电流", -3000),
  cellVoltagesV: list16("最小并联单元总数", cellVoltage("最小并联单元电压")),
});

export const packTemperatures = struct({ original: "可充电储能装置温度数据" }, {
  number: byte("可充电储能子系统号"),
  temperaturesC: list16("温度探针个数", temperature("探针温度值")),
});

export const supercapacitor = struct({ original: "超级电容器数据" }, {
  number: byte("超级电容管理系统号"),
  voltageV: voltage("超级电容总电压"),
  currentA: current("超级电容总电流", -3000),
  cellVoltagesV: list16("超级电容单体总数", cellVoltage("超级电容单体电压")),
  temperaturesC: list16("超级电容温度探针总数", temperature("探针温度值")),
});

export const supercapacitorExtremes = struct({ original: "超级电容器极值数据" }, {
  maxVoltageSystem: byte("最高电压管理系统号", { telemetry: "supercap_max_voltage_system" }),
  maxVoltageCell: word("最高电压超级电容单体代号", { telemetry: "supercap_max_voltage_cell" }),
  maxVoltageV: cellVoltage("超级电容单体电压最高值", "supercap_max_voltage_v"),
  minVoltageSystem: byte("最低电压管理系统号", { telemetry: "supercap_min_voltage_system" }),
  minVoltageCell: word("最低电压超级电容单体代号", { telemetry: "supercap_min_voltage_cell" }),
  minVoltageV: cellVoltage("超级电容单体电压最低值", "supercap_min_voltage_v"),
  maxTemperatureSystem: byte("最高温度管理系统号", { telemetry: "supercap_max_temperature_system" }),
  maxTemperatureProbe: word("最高温度探针代号", { telemetry: "supercap_max_temperature_probe" }),
  maxTemperatureC: temperature("最高温度值", "supercap_max_temperature_c"),
  minTemperatureSystem: byte("最低温度管理系统号", { telemetry: "supercap_min_temperature_system" }),
  minTemperatureProbe: word("最低温度探针代号", { telemetry: "supercap_min_temperature_probe" }),
  minTemperatureC: temperature("最低温度值", "supercap_min_temperature_c"),
});
