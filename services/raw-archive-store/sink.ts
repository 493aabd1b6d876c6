import { type Envelope, RAW_TOPICS, type RawFrame } from "../../contracts/mod.ts";
import {
  BadRowError,
  createBatchThrottle,
  type EnvelopeSink,
  validateEnvelopes,
  validateRawId,
} from "../shared/consumer/mod.ts";
import { isPlausibleTime } from "../shared/util/mod.ts";
import type { ArchivedFrame, FrameAddress } from "./block.ts";
import type { RawStore } from "./store.ts";

export const CONSUMER_GROUP = "raw-archive-store";

/** The segment of frames that bypassed an unavailable gateway archive. Their offset is their raw id's counter. */
export const UNARCHIVED_SEGMENT = "";

export function parseFrameAddress(uri: string): FrameAddress | undefined {
  const [, segment, offset] = /^(archive:\/\/[^/]+\/[^/]+)\/(\d{1,15})$/.exec(uri) ?? [];
  return segment ? { segment, offset: Number(offset) } : undefined;
}

/** Matches the trailing decode hints of `payload_json`. Parsing the complete JSON would double the cost per frame. */
const DECODE_HINTS_PATTERN = /(?:,"profile":"([^"\\]*)")?(,"joined":true)?\}$/;
const HINTS_MAX_CHARS = 128;

function toArchivedFrame(
  { rawUri, rawId, source, vehicle, vin, deviceId, ingestTimeMs, body }: Envelope,
): ArchivedFrame {
  const { data, peer, messageId, caller, downlink, redacted, payloadJson } = body as RawFrame;
  const { counter } = validateRawId(rawId);
  const address = rawUri ? parseFrameAddress(rawUri) : { segment: UNARCHIVED_SEGMENT, offset: counter };
  if (!address) throw new BadRowError("Invalid raw_uri: expected archive://<source>/<segment>/<offset>");
  const { segment, offset } = address;
  const [, profile = "", joined] = DECODE_HINTS_PATTERN.exec(payloadJson.slice(-HINTS_MAX_CHARS)) ?? [];
  return {
    segment,
    offset,
    source,
    vehicle,
    vin,
    deviceId,
    ingestTimeMs,
    counter,
    peer,
    messageId,
    profile,
    caller,
    downlink,
    redacted,
    joined: joined !== undefined,
    data,
  };
}

export function createRawSink(store: RawStore, intervalMs: number): EnvelopeSink {
  const throttleBatch = createBatchThrottle(intervalMs);
  return {
    group: CONSUMER_GROUP,
    topics: RAW_TOPICS,
    writeIntervalMs: intervalMs,
    skip({ body, ingestTimeMs }) {
      // A retraction applies to data derived from frames. The received bytes remain valid.
      if (body.kind !== "raw") return "not_a_frame";
      // The age of a frame with an implausible receive time is unknown.
      return isPlausibleTime(ingestTimeMs) && ingestTimeMs < store.getRetentionStartMs() ? "expired" : undefined;
    },
    async store(envelopes, { signal }) {
      validateEnvelopes(envelopes);
      const frames = envelopes.map(toArchivedFrame);
      await throttleBatch(frames.length, signal);
      await store.add(frames);
    },
  };
}
