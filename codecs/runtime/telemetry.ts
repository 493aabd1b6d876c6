/** Helpers for generated `feed…` functions. Each `to…Reading` returns undefined for a missing value or a sentinel. */
import { isObject } from "./writer.ts";

const NO_MEMBERS: Record<string, unknown> = Object.freeze({});

/** Returns the members of a value whose layout is known only at run time, or an empty object. */
export const getMembers = (value: unknown): Record<string, unknown> => isObject(value) ? value : NO_MEMBERS;

/** Returns the entries of a tagged list whose presence is known only at run time, or an empty array. */
export const getEntries = (list: unknown): { name: string; value: unknown }[] => Array.isArray(list) ? list : [];

export const toNumberReading = (value: unknown): number | undefined => typeof value === "number" ? value : undefined;
export const toFlagReading = (value: unknown): boolean | undefined => typeof value === "boolean" ? value : undefined;

export function toTextReading(value: unknown): string | undefined {
  const text = getMembers(value).text ?? value;
  return typeof text === "string" && text !== "" ? text : undefined;
}

/** An unnamed code becomes its decimal digits, so that the telemetry value is always text. */
export function toEnumReading(value: unknown): string | undefined {
  if (typeof value === "number") return String(value);
  return typeof value === "string" && value !== "abnormal" && value !== "invalid" ? value : undefined;
}

/** A missing element becomes null, so that the other elements keep their indexes. */
export function toListReading(value: unknown): (number | null)[] | undefined {
  return Array.isArray(value) && value.length > 0 ? value.map((item) => toNumberReading(item) ?? null) : undefined;
}
