import type { DecodeResult } from "../../../contracts/mod.ts";

export interface FrameDecodeOptions {
  /** A device profile's name, or empty. */
  profile: string;
  joined: boolean;
  /** The address of a device, or the topic of an MQTT message. */
  peer: string;
  /** The device id that the record is keyed by. */
  deviceId: string;
}

/** A pure function: the same bytes and options always produce the same result. */
export type FrameDecoder = (wire: Uint8Array, options: FrameDecodeOptions) => DecodeResult;
