import { getSourceSlug, type Source } from "./sources.ts";

/** Returns the record key, which is also `vehicle` in every API: the VIN when known, otherwise "slug:deviceId". */
export function vehicleKey(source: Source, deviceId: string, vin?: string | null): string {
  return vin || `${getSourceSlug(source)}:${deviceId}`;
}

/** Strips leading zeros. Editions pad the phone number to 12 or 20 digits, and both must give the same device id. */
export const phoneDeviceId = (phone: string): string => phone.replace(/^0+(?=.)/, "");

/** Exclusive limit of `counter`. A store can append 10 bits and still represent the result exactly as a double. */
export const RAW_COUNTER_LIMIT = 2 ** 43;

/** Identifies one reception of one frame. The three members are the primary key of its row. */
export interface RawFrameKey {
  vehicle: string;
  ingestTimeMs: number;
  counter: number;
}

export function formatRawId({ vehicle, ingestTimeMs, counter }: RawFrameKey): string {
  return `${vehicle}.${ingestTimeMs}.${counter}`;
}

export function parseRawId(rawId: string): RawFrameKey | undefined {
  const match = /^(.+)\.(\d{1,15})\.(\d{1,13})$/s.exec(rawId);
  return match ? { vehicle: match[1], ingestTimeMs: Number(match[2]), counter: Number(match[3]) } : undefined;
}

const PLATFORM_PREFIX = "platform-";

/** The device id of a forwarding platform's own frames, such as its login (平台登入). It is not a vehicle. */
export const toPlatformDeviceId = (platformCode: string): string => PLATFORM_PREFIX + platformCode;

export const isPlatformKey = (vehicle: string): boolean => vehicle.startsWith(vehicleKey("GB32960", PLATFORM_PREFIX));

/** The device id of MQTT payloads that identify no device. It is not a vehicle. */
export const UNIDENTIFIED_DEVICE_ID = "(unidentified)";

export const isUnidentifiedKey = (vehicle: string): boolean =>
  vehicle === vehicleKey("YUTONG_MQTT", UNIDENTIFIED_DEVICE_ID);

/** The device id of history that was imported from another platform. No replay retracts its rows. */
export const IMPORTED_DEVICE_ID = "(imported)";

/** An imported report's `raw_uri` is this prefix, the file name and the row number. */
export const IMPORT_URI_PREFIX = "import://";

export const isImportUri = (rawUri: string): boolean => rawUri.startsWith(IMPORT_URI_PREFIX);
