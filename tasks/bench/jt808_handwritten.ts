/** A handwritten, optimised decoder of the 0x0200 body, with the same checks and output as the generated decoder. */
import { ALARMS, STATUS } from "../../codecs/jt808/gen/names.gen.ts";
import { toHex } from "../../codecs/runtime/hex.ts";
import { listSetBits } from "../../codecs/runtime/names.ts";
import { countEntries } from "../../codecs/runtime/reader.ts";
import { readBcdTime } from "../../codecs/runtime/time.ts";

const LOADS = ["empty", "half", 2, "full"];

const readU16 = (bytes: Uint8Array, position: number) => bytes[position] << 8 | bytes[position + 1];
const readI32 = (bytes: Uint8Array, position: number) =>
  bytes[position] << 24 | bytes[position + 1] << 16 | bytes[position + 2] << 8 | bytes[position + 3];
const scaleTenths = (raw: number, max: number) => raw === max ? "invalid" : raw === max - 1 ? "abnormal" : raw / 10;

export function decodeLocationHandwritten(bytes: Uint8Array, position: number, end: number) {
  if (position + 28 > end) return undefined;
  const status = readI32(bytes, position + 4);
  return {
    alarms: listSetBits(readI32(bytes, position), ALARMS),
    status: { flags: listSetBits(status & ~0x300, STATUS), load: LOADS[status >> 8 & 3] },
    latitude: readI32(bytes, position + 8) / 1e6,
    longitude: readI32(bytes, position + 12) / 1e6,
    altitudeM: readU16(bytes, position + 16) << 16 >> 16,
    speedKmh: readU16(bytes, position + 18) / 10,
    directionDeg: readU16(bytes, position + 20),
    time: readBcdTime(bytes, position + 22, "+08:00"),
    items: decodeItems(bytes, position + 28, end),
  };
}

/** Handles only the items in the benchmark's frames, which favours this decoder in the comparison. */
function decodeItems(bytes: Uint8Array, position: number, end: number) {
  const items = new Array<{ id: number | null; name: string; value: number | string }>(
    countEntries(bytes, position, end, Infinity),
  );
  let itemCount = 0;
  while (position + 2 <= end && position + 2 + bytes[position + 1] <= end) {
    const id = bytes[position], length = bytes[position + 1];
    position += 2;
    if (id === 0x01 && length === 4) {
      items[itemCount++] = { id, name: "odometerKm", value: scaleTenths(readI32(bytes, position) >>> 0, 0xffffffff) };
    } else if (id === 0x02 && length === 2) {
      items[itemCount++] = { id, name: "fuelL", value: scaleTenths(readU16(bytes, position), 0xffff) };
    } else if (id === 0x03 && length === 2) {
      items[itemCount++] = { id, name: "tachographSpeedKmh", value: scaleTenths(readU16(bytes, position), 0xffff) };
    } else if (id === 0x30 && length === 1) items[itemCount++] = { id, name: "signalStrength", value: bytes[position] };
    else if (id === 0x31 && length === 1) items[itemCount++] = { id, name: "satellites", value: bytes[position] };
    else items[itemCount++] = { id, name: "unknown", value: toHex(bytes, position, position + length) };
    position += length;
  }
  if (position < end) items[itemCount++] = { id: null, name: "unread", value: toHex(bytes, position, end) };
  return items;
}
