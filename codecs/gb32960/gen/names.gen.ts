// Generated from the specs by `deno task gen`. Do not edit.
import * as runtime from "../../runtime/support.ts";

export const FLAGS = runtime.createNameTable({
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
});
export const FLAGS_BATTERY_TEMPERATURE_SPREAD = runtime.createNameTable({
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
  19: "motor_overspeed",
  20: "motor_over_current",
  21: "supercap_over_temperature",
  22: "supercap_over_voltage",
  23: "battery_thermal_event",
  24: "hydrogen_leak",
  25: "hydrogen_pressure",
  26: "hydrogen_temperature",
  27: "stack_over_temperature",
});
export const FLAG = runtime.createNameTable({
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
  19: "motor_overspeed",
  20: "motor_over_current",
  21: "supercap_over_temperature",
  22: "supercap_over_voltage",
  23: "battery_thermal_event",
  24: "hydrogen_leak",
  25: "hydrogen_pressure",
  26: "hydrogen_temperature",
  27: "stack_over_temperature",
});
export const ACTION = runtime.createNameTable({
  1: "upgrade",
  2: "powerOff",
  3: "reset",
  4: "factorySettings",
  5: "dropLink",
  6: "warning",
  7: "openInspectionLink",
});
export const UNDER_INSPECTION = runtime.createNameTable({ 1: "yes", 2: "no", 254: "abnormal", 255: "invalid" });
export const DCDC = runtime.createNameTable({ 1: "working", 2: "off", 254: "abnormal", 255: "invalid" });
export const RESPONSE = runtime.createNameTable({
  1: "success",
  2: "error",
  3: "duplicateVin",
  4: "unknownVin",
  5: "badSignature",
  6: "malformed",
  7: "decryptionFailed",
  254: "request",
});
export const ENCRYPTION = runtime.createNameTable({
  1: "none",
  2: "rsa",
  3: "aes",
  4: "sm2",
  5: "sm4",
  254: "abnormal",
  255: "invalid",
});
export const ALGORITHM = runtime.createNameTable({ 1: "sm2", 2: "rsa", 3: "ecc" });
export const STATUS = runtime.createNameTable({ 1: "success", 2: "failure" });
export const INFO = runtime.createNameTable({ 0: "success", 1: "chipAlreadyActivated", 2: "duplicateVin" });
export const KEY_TYPE = runtime.createNameTable({ 2: "rsa", 3: "aes", 4: "sm2", 5: "sm4" });
export const ENCRYPTION_RULE = runtime.createNameTable({
  1: "none",
  2: "rsa",
  3: "aes",
  4: "sm2",
  5: "sm4",
  254: "abnormal",
  255: "invalid",
});
export const STATE = runtime.createNameTable({ 1: "running", 2: "off", 254: "abnormal", 255: "invalid" });
export const STATE_CONSUMING = runtime.createNameTable({
  1: "consuming",
  2: "generating",
  3: "off",
  4: "ready",
  254: "abnormal",
  255: "invalid",
});
export const DATUM = runtime.createNameTable({ 1: "wgs84", 2: "gcj02", 3: "other", 254: "abnormal", 255: "invalid" });
export const STATE_STARTED = runtime.createNameTable({
  1: "started",
  2: "off",
  3: "other",
  254: "abnormal",
  255: "invalid",
});
export const CHARGING = runtime.createNameTable({
  1: "parked_charging",
  2: "driving_charging",
  3: "not_charging",
  4: "complete",
  254: "abnormal",
  255: "invalid",
});
export const MODE = runtime.createNameTable({ 1: "electric", 2: "hybrid", 3: "fuel", 254: "abnormal", 255: "invalid" });
export const POSITION = runtime.createNameTable({ 0: "neutral", 13: "reverse", 14: "drive", 15: "park" });
export const SENTINELS8 = runtime.createNameTable({ 254: "abnormal", 255: "invalid" });
export const SENTINELS8_INVALID = runtime.createNameTable({ 255: "invalid" });
export const SENTINELS16 = runtime.createNameTable({ 65534: "abnormal", 65535: "invalid" });
export const SENTINELS32 = runtime.createNameTable({ 4294967294: "abnormal", 4294967295: "invalid" });
