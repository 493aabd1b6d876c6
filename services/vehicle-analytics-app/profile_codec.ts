// The stored format of the `profile` column: a sequence of unsigned LEB128 integers.
//
//   version, profile count, and for each profile:
//     flags, device id length, its UTF-16 code units, [UTC range start, length], reading count,
//     the newest reading's time in ms and metres, and the difference to each older reading.
//
// The newest reading is first, so that appending decodes only the last two slots and copies the remaining bytes.
import { Buffer } from "node:buffer";
import { type OdometerReading, toMetres } from "../shared/domain/mod.ts";
import { type OdometerProfile, SLOT_MS } from "./profile.ts";

/** A profile's newest readings, and its older ones in encoded form. */
export interface PartialProfile extends OdometerProfile {
  older?: { readingCount: number; bytes: Uint8Array };
}

const FORMAT_VERSION = 1;
const FLAGS = { hasDeviceId: 1, hasNormalReport: 2, hasRolloverReport: 4, hasUtcRange: 8 };
const INTEGER_MAX_BYTES = 8;

/**
 * A difference is `time × 4 + kind`, then the distance unless the kind is `parked`. The time is in milliseconds for
 * `precise`, and otherwise the signed seconds by which it exceeds a slot. A typical difference has 1 or 2 bytes.
 */
const KINDS = { parked: 0, tenthsOfKm: 1, signedMetres: 2, precise: 3 };

const encodeSigned = (value: number) => value < 0 ? -2 * value - 1 : 2 * value;
const decodeSigned = (integer: number) => integer & 1 ? -(integer + 1) / 2 : integer / 2;

function pushDifference(integers: number[], older: OdometerReading, newer: OdometerReading): void {
  const elapsedMs = newer.timeMs - older.timeMs;
  const metres = toMetres(newer.km) - toMetres(older.km);
  const time = encodeSigned((elapsedMs - SLOT_MS) / 1000) * 4;
  if (elapsedMs % 1000 !== 0) integers.push(elapsedMs * 4 + KINDS.precise, encodeSigned(metres));
  else if (metres === 0) integers.push(time + KINDS.parked);
  else if (metres > 0 && metres % 100 === 0) integers.push(time + KINDS.tenthsOfKm, metres / 100);
  else integers.push(time + KINDS.signedMetres, encodeSigned(metres));
}

function pushProfile(integers: number[], { deviceId, clock, readings, older }: PartialProfile): void {
  const flags = (deviceId === null ? 0 : FLAGS.hasDeviceId) | (clock.hasNormalReport ? FLAGS.hasNormalReport : 0) |
    (clock.hasRolloverReport ? FLAGS.hasRolloverReport : 0) | (clock.utcRange ? FLAGS.hasUtcRange : 0);
  const text = deviceId ?? "";
  integers.push(flags, text.length);
  for (let index = 0; index < text.length; index++) integers.push(text.charCodeAt(index));
  if (clock.utcRange) integers.push(clock.utcRange[0], clock.utcRange[1] - clock.utcRange[0]);
  const newest = readings[readings.length - 1];
  integers.push(readings.length + (older?.readingCount ?? 0), newest.timeMs, toMetres(newest.km));
  for (let index = readings.length - 1; index > 0; index--) {
    pushDifference(integers, readings[index - 1], readings[index]);
  }
}

/** Each profile must have a reading. Only the last one may be partial. */
export function encodeProfiles(profiles: readonly PartialProfile[]): Buffer {
  const integers = [FORMAT_VERSION, profiles.length];
  for (const profile of profiles) pushProfile(integers, profile);
  const olderBytes = profiles.at(-1)?.older?.bytes;
  let size = olderBytes?.length ?? 0;
  for (const integer of integers) for (let limit = 1; limit === 1 || limit <= integer; limit *= 128) size++;
  const bytes = Buffer.allocUnsafe(size);
  let offset = 0;
  for (let integer of integers) {
    // Bitwise operators truncate to 32 bits, which preserves the low 7.
    for (; integer >= 128; integer = Math.floor(integer / 128)) bytes[offset++] = integer & 127 | 128;
    bytes[offset++] = integer;
  }
  if (olderBytes) bytes.set(olderBytes, offset);
  return bytes;
}

class IntegerReader {
  offset = 0;
  constructor(readonly bytes: Uint8Array) {}

  readInteger(): number {
    let integer = 0;
    for (let index = 0, scale = 1; index < INTEGER_MAX_BYTES && this.offset < this.bytes.length; index++) {
      const byte = this.bytes[this.offset++];
      integer += (byte & 127) * scale;
      if (byte < 128) return integer;
      scale *= 128;
    }
    throw new Error(`The profile column is corrupted at offset ${this.offset}`);
  }
}

function readProfile(reader: IntegerReader, fromMs: number): PartialProfile {
  const flags = reader.readInteger();
  let deviceId = "";
  for (let length = reader.readInteger(); length > 0; length--) deviceId += String.fromCharCode(reader.readInteger());
  const utcFromMs = flags & FLAGS.hasUtcRange ? reader.readInteger() : undefined;
  const clock = {
    hasNormalReport: (flags & FLAGS.hasNormalReport) !== 0,
    hasRolloverReport: (flags & FLAGS.hasRolloverReport) !== 0,
    utcRange: utcFromMs === undefined ? undefined : [utcFromMs, utcFromMs + reader.readInteger()] as const,
  };
  let readingCount = reader.readInteger() - 1;
  let timeMs = reader.readInteger();
  let metres = reader.readInteger();
  const readings = [{ km: metres / 1000, timeMs }];
  for (; readingCount > 0 && timeMs >= fromMs; readingCount--) {
    const integer = reader.readInteger();
    const time = Math.floor(integer / 4);
    const kind = integer & 3;
    timeMs -= kind === KINDS.precise ? time : SLOT_MS + decodeSigned(time) * 1000;
    if (kind === KINDS.tenthsOfKm) metres -= reader.readInteger() * 100;
    else if (kind !== KINDS.parked) metres -= decodeSigned(reader.readInteger());
    readings.push({ km: metres / 1000, timeMs });
  }
  const older = readingCount > 0 ? { readingCount, bytes: reader.bytes.subarray(reader.offset) } : undefined;
  return { deviceId: flags & FLAGS.hasDeviceId ? deviceId : null, clock, readings: readings.reverse(), older };
}

/** Returns the profile count. */
function readHeader(reader: IntegerReader): number {
  const version = reader.readInteger();
  if (version !== FORMAT_VERSION) throw new Error(`The profile column has the unsupported format version ${version}`);
  return reader.readInteger();
}

export function decodeProfiles(bytes: Uint8Array): OdometerProfile[] {
  const reader = new IntegerReader(bytes);
  return Array.from({ length: readHeader(reader) }, () => readProfile(reader, 0));
}

/** Decodes the readings from `fromMs` and one before them. Returns undefined unless there is exactly one profile. */
export function decodeProfileTail(bytes: Uint8Array, fromMs: number): PartialProfile | undefined {
  const reader = new IntegerReader(bytes);
  return readHeader(reader) === 1 ? readProfile(reader, fromMs) : undefined;
}
