// Converts one payload value to one telemetry value.
import type { TelemetryValue } from "../../contracts/report.ts";
import { getTelemetryKeyInfo } from "../../contracts/telemetry.ts";
import { DECIMAL_PATTERN, toScalarText, type ValuePath } from "./path.ts";
import type { FieldEntry, FlagEntry, TextEntry } from "./schema.ts";
import { getUnitConversion } from "./units.ts";

/** Marks a value that is present but does not have the type that the mapping expects. */
export const INVALID_VALUE = Symbol("invalid value");

/** Returns undefined for a sentinel that means "no value". */
type ValueParser<Value> = (value: unknown) => Value | undefined | typeof INVALID_VALUE;

export interface FieldReader {
  key: string;
  path: ValuePath;
  /** Describes the expected type in a warning, such as "a number". */
  expected: string;
  parseValue: ValueParser<TelemetryValue>;
}

const FLAG_VALUES = new Map([["true", true], ["1", true], ["false", false], ["0", false]]);

export function createFieldReader(key: string, entry: FieldEntry): FieldReader {
  const { type, unit } = getTelemetryKeyInfo(key) ?? {};
  const field = { key, path: entry.path };
  if (type === "flag") return { ...field, expected: "a flag", parseValue: (value) => readFlag(value, entry) };
  if (type === "text") return { ...field, expected: "text", parseValue: (value) => readText(value, entry) };
  const parseNumber = createNumberParser(entry, unit);
  if (type === "number") return { ...field, expected: "a number", parseValue: parseNumber };
  return { ...field, expected: "a list of numbers", parseValue: createListParser(parseNumber, entry.separator) };
}

/** Removes the floating-point error of scaling, so that 123 × 0.1 is 12.3. */
function roundScalingError(value: number): number {
  return Math.abs(value) < 1e6 ? Math.round(value * 1e9) / 1e9 : Number(value.toPrecision(15));
}

function createNumberParser(
  { scale = 1, offset = 0, unit, missing = [] }: FieldEntry,
  keyUnit?: string,
): ValueParser<number> {
  const unitConversion = unit && keyUnit ? getUnitConversion(unit, keyUnit) : { factor: 1, offset: 0 };
  const [factor, shift] = [scale * unitConversion.factor, offset * unitConversion.factor + unitConversion.offset];
  const sentinels = missing.filter((code) => DECIMAL_PATTERN.test(code)).map(Number);
  return (value) => {
    if (typeof value === "string") {
      const text = value.trim();
      if (text === "" || missing.includes(text)) return undefined;
      value = DECIMAL_PATTERN.test(text) ? Number(text) : undefined;
    }
    if (typeof value !== "number") return INVALID_VALUE;
    if (sentinels.includes(value)) return undefined;
    const result = factor === 1 && shift === 0 ? value : roundScalingError(value * factor + shift);
    // Adding 0 turns -0 into 0.
    return Number.isFinite(result) ? result + 0 : INVALID_VALUE;
  };
}

function createListParser(
  parseNumber: ValueParser<number>,
  separator: string | undefined,
): ValueParser<(number | null)[]> {
  return (value) => {
    // Text is split only if `separator` is set, because "3,3" could be one number or two.
    const items = Array.isArray(value) ? value : separator ? toScalarText(value)?.split(separator) ?? [value] : [value];
    const numbers: (number | null)[] = [];
    for (const item of items) {
      const number = item === null ? undefined : parseNumber(item);
      if (number === INVALID_VALUE) return INVALID_VALUE;
      numbers.push(number ?? null);
    }
    return Array.isArray(value) || numbers.some((number) => number !== null) ? numbers : undefined;
  };
}

function readText(value: unknown, { missing, values }: TextEntry): ReturnType<ValueParser<string>> {
  const text = toScalarText(value);
  if (text === undefined) return INVALID_VALUE;
  if (text === "" || missing?.includes(text)) return undefined;
  return values && Object.hasOwn(values, text) ? values[text] : text.toWellFormed();
}

export function readFlag(value: unknown, { missing, when, bit }: FlagEntry): ReturnType<ValueParser<boolean>> {
  if (when && Array.isArray(value)) {
    const texts = value.map(toScalarText);
    return texts.includes(undefined) ? INVALID_VALUE : when.some((code) => texts.includes(code));
  }
  const text = toScalarText(value);
  if (text === undefined) return INVALID_VALUE;
  if (missing?.includes(text)) return undefined;
  if (bit !== undefined) {
    if (!/^(-?\d{1,20}|0x[\da-f]{1,16})$/i.test(text)) return INVALID_VALUE;
    const digit = String(BigInt(text) >> BigInt(bit) & 1n);
    return when ? when.includes(digit) : digit === "1";
  }
  return when ? when.includes(text) : FLAG_VALUES.get(text.toLowerCase()) ?? INVALID_VALUE;
}
