import type { SessionChange, Source } from "../../../contracts/mod.ts";

/**
 * The sender of a frame, as known at receive time. It is stored with each frame, so that a retry or a replay produces the
 * same rows. Create one per device and link and never mutate it: the archive caches its encoding by object identity.
 */
export interface DeviceContext {
  readonly source: Source;
  readonly vehicle: string;
  /** `vin`, `peer` and `profile` are empty when unknown. */
  readonly vin: string;
  readonly peer: string;
  readonly profile: string;
  readonly deviceId: string;
  /** Added to every device time. */
  readonly clockCorrectionMs: number;
}

/** The attributes of a record that is not a plain uplink frame. `caller` and `session` are stored as JSON keys. */
export interface RecordMetadata {
  downlink?: boolean;
  redacted?: boolean;
  /** The bytes are a complete message, reassembled from the preceding fragments (分包). */
  joined?: boolean;
  /** The API caller that sent a command. */
  caller?: string;
  /** A session change. The record has no bytes and is converted to one event. */
  session?: Omit<SessionChange, "kind">;
}

/** Stores received frames durably: in the archive, or on the bus while the archive is unavailable. */
export interface ArchiveWriter {
  /** Copies `data` into the next commit group. */
  append(deviceContext: DeviceContext, data: Uint8Array, ingestTimeMs: number, metadata?: RecordMetadata): void;
  /**
   * Calls `callback` when all records appended so far are durable. Callbacks run asynchronously, in registration order.
   * While both the archive and the bus are unavailable, the write is retried and the callbacks wait.
   */
  afterStored(callback: () => void): void;
  /** Backpressure: true while too many bytes or callbacks are pending. Pause reads until an `afterStored` callback. */
  readonly isFull: boolean;
}

/** Returns `metadata`, with `redacted` set if `stored`, the result of redacting `wire`, is a different array. */
export function withRedactionFlag(
  wire: Uint8Array,
  stored: Uint8Array,
  metadata?: RecordMetadata,
): RecordMetadata | undefined {
  return stored === wire ? metadata : { ...metadata, redacted: true };
}
