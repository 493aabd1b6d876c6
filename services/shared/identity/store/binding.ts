import type { Source } from "../../../../contracts/sources.ts";

/** An enrolled device, as a protocol app sees it. A missing text value is "". Stored as JSON in the cache file. */
export interface Binding {
  readonly source: Source;
  /** The phone without leading zeros on JT808, and the VIN on GB32960. */
  readonly deviceId: string;
  readonly vin: string;
  readonly plate: string;
  readonly fleet: string;
  readonly terminalId: string;
  /** What a registration must match if `terminalId` is "", and the epoch of that pin. See terminal_pin.ts. */
  readonly terminalPin: string;
  readonly pinEpoch: number;
  readonly profile: string;
  /** Hash of an auth code (鉴权码) that another platform issued. */
  readonly authCodeHash: string;
  readonly authRotation: number;
  /** Offset added to the device's timestamps. */
  readonly clockCorrectionMs: number;
  /** Any auth code is accepted before this time. 0 if no adoption window is open. */
  readonly adoptUntilMs: number;
}

export type DeviceKey = Pick<Binding, "source" | "deviceId">;

/** A GB/T 32960 platform that forwards vehicles. If `fleet` is set, it may forward only that fleet's vehicles. */
export interface PlatformAccount {
  readonly user: string;
  readonly fleet: string;
}

/** Stored as JSON in the cache file. */
export interface StoredPlatform extends PlatformAccount {
  readonly passwordHash: string;
}

export function isShallowEqual<Flat extends object>(a: Flat, b: Flat): boolean {
  for (const name in a) if (a[name] !== b[name]) return false;
  return true;
}

/**
 * Returns a GB/T 32960 `deviceId` if it is alphanumeric, otherwise "". Other text in the VIN field could collide with another
 * source's vehicle key, so it is not used as a VIN and its key gets the source's prefix.
 */
export const deriveVin = (deviceId: string): string => /^[0-9A-Za-z]+$/.test(deviceId) ? deviceId : "";
