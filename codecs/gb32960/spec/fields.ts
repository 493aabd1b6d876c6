/**
 * Spec-language shorthands for the standard's recurring field types. Each decodes 0xFE… as "abnormal" and 0xFF… as
 * "invalid". This also applies to the few fields that define no sentinels, as both codes are outside their valid range.
 */
import { type IntOptions, list, type NamesByCode, type SpecType, u16, u32, u8 } from "../../spec/mod.ts";

export const byte = (original: string, options: IntOptions = {}) => u8({ original, sentinels: true, ...options });
export const word = (original: string, options: IntOptions = {}) => u16({ original, sentinels: true, ...options });
export const dword = (original: string, options: IntOptions = {}) => u32({ original, sentinels: true, ...options });

export const enumByte = (original: string, values: NamesByCode, telemetry?: string) =>
  byte(original, { values, telemetry });

export const percent = (original: string, telemetry?: string) => byte(original, { unit: "%", telemetry });

export const temperature = (original: string, telemetry?: string) =>
  byte(original, { offset: -40, unit: "°C", telemetry });

export const voltage = (original: string, telemetry?: string) => word(original, { scale: 0.1, unit: "V", telemetry });

export const cellVoltage = (original: string, telemetry?: string) =>
  word(original, { scale: 0.001, unit: "V", telemetry });

export const current = (original: string, offset: number, telemetry?: string) =>
  word(original, { scale: 0.1, offset, unit: "A", telemetry });

/** A list with a one-byte count prefix. */
export const list8 = (countOriginal: string, element: SpecType) => list(element, { count: byte(countOriginal) });

/** A list with a two-byte count prefix. */
export const list16 = (countOriginal: string, element: SpecType) => list(element, { count: word(countOriginal) });

export const encryptionRule = (original: string) =>
  enumByte(original, { 1: "none", 2: "rsa", 3: "aes", 4: "sm2", 5: "sm4" });

export const dcdcStateEnum = (original: string, telemetry: string) =>
  enumByte(original, { 1: "working", 2: "off" }, telemetry);
