// Validation of the values that stores use as keys. The protocol apps never publish an envelope that fails it.
import { type Envelope, parseRawId } from "../../../contracts/mod.ts";
import { BadRowError } from "./processor.ts";

/** The limits that differ between stores. */
export interface RowLimits {
  /** Exclusive upper bound of row times. */
  endTimeMs: number;
  /** True if the store escapes vehicle keys, and therefore accepts NUL and lone surrogates. */
  escapesVehicleKey: boolean;
}

const DEFAULT_LIMITS: RowLimits = { endTimeMs: Date.UTC(9999, 0), escapesVehicleKey: false };
const VEHICLE_MAX_CHARS = 128;

function findVehicleKeyError(vehicle: string, { escapesVehicleKey }: RowLimits): string | undefined {
  if (vehicle.length > VEHICLE_MAX_CHARS) {
    return `The vehicle key has ${vehicle.length} characters, over the limit of ${VEHICLE_MAX_CHARS}`;
  }
  // node:sqlite reads text only up to a NUL, so a cursor could never advance past such a key.
  if (escapesVehicleKey || (!vehicle.includes("\0") && vehicle.isWellFormed())) return undefined;
  return "The vehicle key contains NUL or a lone surrogate";
}

function findTimeError(fieldName: string, timeMs: number, { endTimeMs }: RowLimits): string | undefined {
  if (timeMs >= 0 && timeMs < endTimeMs) return undefined;
  return `${fieldName} ${timeMs} is not between 1970 and ${new Date(endTimeMs).getUTCFullYear()}`;
}

function throwIfInvalid(message: string | undefined): void {
  if (message) throw new BadRowError(message);
}

/** Returns why a store with the default limits cannot hold the envelope, or undefined if it is valid. */
export function findValidationError({ vehicle, eventTimeMs, ingestTimeMs }: Envelope): string | undefined {
  return findVehicleKeyError(vehicle, DEFAULT_LIMITS) ?? findTimeError("event_time", eventTimeMs, DEFAULT_LIMITS) ??
    findTimeError("ingest_time", ingestTimeMs, DEFAULT_LIMITS);
}

/** Throws a `BadRowError` if any of `envelopes` exceeds the default limits. */
export function validateEnvelopes(envelopes: readonly Envelope[]): void {
  for (const envelope of envelopes) throwIfInvalid(findValidationError(envelope));
}

/** Throws a `BadRowError` if `vehicle` exceeds `limits`. */
export function validateVehicleKey(vehicle: string, limits: RowLimits): void {
  throwIfInvalid(findVehicleKeyError(vehicle, limits));
}

/** Returns `timeMs`, or throws a `BadRowError` that names `fieldName` if it exceeds `limits`. */
export function validateRowTime(fieldName: string, timeMs: number, limits: RowLimits): number {
  throwIfInvalid(findTimeError(fieldName, timeMs, limits));
  return timeMs;
}

/** Returns the components of `rawId`, or throws a `BadRowError` if it is malformed. */
export function validateRawId(rawId: string): NonNullable<ReturnType<typeof parseRawId>> {
  const rawKey = parseRawId(rawId);
  if (!rawKey) throw new BadRowError("Invalid raw_id: expected <vehicle key>.<receive time>.<counter>");
  return rawKey;
}
