/** Stores the fragments sent on one link, so that a resend request (补传分包请求) gets identical bytes. */

export interface SentFragmentsOptions {
  /** The oldest messages are evicted to stay within this total size. The newest message is always stored. */
  maxBytes?: number;
  deadlineMs?: number;
}

export interface SentFragments {
  keep(firstSerial: number, frames: readonly Uint8Array[], nowMs: number): void;
  /** Returns each frame that a 0x0005 or 0x8003 requests, once. Empty if the message was evicted. */
  repeat(request: { firstSerial: number; packetNumbers: readonly number[] }, nowMs: number): Uint8Array[];
}

interface SentMessage {
  frames: readonly Uint8Array[];
  sizeBytes: number;
  sentAtMs: number;
}

export function createSentFragments(options: SentFragmentsOptions = {}): SentFragments {
  const { maxBytes = 1024 * 1024, deadlineMs = 300_000 } = options;
  /** Keyed by first serial, oldest first. */
  const sentMessages = new Map<number, SentMessage>();
  let storedBytes = 0;

  function evictMessage(firstSerial: number): void {
    storedBytes -= sentMessages.get(firstSerial)?.sizeBytes ?? 0;
    sentMessages.delete(firstSerial);
  }

  function evictForCapacity(requiredBytes: number, nowMs: number): void {
    for (const [firstSerial, { sentAtMs }] of sentMessages) {
      if (nowMs - sentAtMs >= deadlineMs || (requiredBytes > 0 && storedBytes + requiredBytes > maxBytes)) {
        evictMessage(firstSerial);
      }
    }
  }

  return {
    keep(firstSerial, frames, nowMs) {
      const sizeBytes = frames.reduce((sum, frame) => sum + frame.length, 0);
      evictMessage(firstSerial);
      evictForCapacity(sizeBytes, nowMs);
      sentMessages.set(firstSerial, { frames, sizeBytes, sentAtMs: nowMs });
      storedBytes += sizeBytes;
    },
    repeat({ firstSerial, packetNumbers }, nowMs) {
      evictForCapacity(0, nowMs);
      const frames = sentMessages.get(firstSerial)?.frames ?? [];
      return [...new Set(packetNumbers)].flatMap((number) => frames[number - 1] ?? []);
    },
  };
}
