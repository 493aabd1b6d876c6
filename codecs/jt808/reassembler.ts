/** Reassembles the fragments (分包) of one link. The caller passes the current time and calls `sweep` periodically. */
import { messages } from "./codec.gen.ts";
import { BODY_MAX_BYTES } from "./editions.ts";
import { wrapFrame } from "./escaping.ts";
import type { FrameHeader, OpaqueFrame } from "./frame.ts";
import { frameTo } from "./replies.ts";

export type EvictReason = "deadline" | "over_limit" | "superseded";

export interface ReassemblerOptions {
  /** The limit on the body bytes of all incomplete messages, and therefore on the body of one message. */
  maxBytes?: number;
  /** The maximum number of incomplete messages. */
  maxMessages?: number;
  /** The idle time after which missing fragments are requested (补传), and the interval between repeated requests. */
  askAfterMs?: number;
  /** The time without a new fragment after which a message is evicted. */
  deadlineMs?: number;
  onEvict?(reason: EvictReason): void;
}

export interface Reassembler {
  /**
   * Adds a fragment. Fragments may be out of order or duplicated. When a message is complete, returns it as one frame
   * with fragment 1's serial, which must be decoded with `{ joined: true }`.
   */
  add(fragment: OpaqueFrame, nowMs: number): Uint8Array | undefined;
  /** Evicts the messages past `deadlineMs`, and returns the 0x8003 and 0x8800 resend requests that are due. */
  sweep(nowMs: number, nextSerial: () => number): Uint8Array[];
  /** An estimate of the memory that the buffered fragments use. */
  readonly pendingBytes: number;
}

interface PendingMessage {
  /** The header of fragment 1 or, until that arrives, of the first fragment received. */
  header: FrameHeader;
  bodies: Map<number, Uint8Array>;
  costBytes: number;
  lastFragmentTimeMs: number;
  lastRequestTimeMs: number;
}

/** Each fragment but the last counts as at least this towards `maxBytes`, which bounds the number of empty ones. */
const FRAGMENT_MIN_COST_BYTES = 32;
/** The memory of one fragment's array object and map entry. */
const FRAGMENT_OVERHEAD_BYTES = 200;
/** The largest number of fragment numbers that a resend request can list in every edition. */
const RESEND_REQUEST_MAX_FRAGMENTS = 125;
const MEDIA_DATA = 0x0801;

export function createReassembler(options: ReassemblerOptions = {}): Reassembler {
  const { maxBytes = 256 * 1024, maxMessages = 16, askAfterMs = 5_000, deadlineMs = 60_000, onEvict } = options;
  /** Oldest first. */
  let pendingMessages: PendingMessage[] = [];
  let pendingBytes = 0;
  let fragmentCount = 0;

  function removeMessage(message: PendingMessage, reason?: EvictReason): void {
    pendingMessages = pendingMessages.filter((other) => other !== message);
    pendingBytes -= message.costBytes;
    fragmentCount -= message.bodies.size;
    if (reason) onEvict?.(reason);
  }

  function getOrCreateMessage(fragment: OpaqueFrame, nowMs: number): PendingMessage {
    const { header } = fragment;
    const candidates = pendingMessages.filter((message) => hasSameMessageKey(message.header, header));
    const sameSerials = candidates.find((message) => computeFirstSerial(message.header) === computeFirstSerial(header));
    const bestCandidate = sameSerials ?? candidates.at(-1);
    if (bestCandidate && canJoin(bestCandidate, fragment, bestCandidate === sameSerials)) return bestCandidate;
    if (sameSerials) removeMessage(sameSerials, "superseded");
    const newMessage = { header, bodies: new Map(), costBytes: 0, lastFragmentTimeMs: nowMs, lastRequestTimeMs: nowMs };
    pendingMessages.push(newMessage);
    return newMessage;
  }

  function add(fragment: OpaqueFrame, nowMs: number): Uint8Array | undefined {
    const { header, body } = fragment;
    const { packetNumber = 1, packetTotal = 1 } = header;
    evictExpired(nowMs);
    const message = getOrCreateMessage(fragment, nowMs);
    if (message.bodies.has(packetNumber)) return undefined;
    const costBytes = packetNumber === packetTotal ? body.length : Math.max(body.length, FRAGMENT_MIN_COST_BYTES);
    fragmentCount++;
    message.bodies.set(packetNumber, body);
    message.costBytes += costBytes;
    pendingBytes += costBytes;
    message.lastFragmentTimeMs = message.lastRequestTimeMs = nowMs;
    if (packetNumber === 1) message.header = header;

    // Only the last fragment is shorter than the others, so an oversized message is detected at its first fragment.
    if (Math.max(message.costBytes, (packetTotal - 1) * costBytes) > maxBytes) {
      removeMessage(message, "over_limit");
    } else if (message.bodies.size === packetTotal) {
      removeMessage(message);
      return joinFragments(message);
    }
    for (const oldest of pendingMessages) {
      if (pendingBytes <= maxBytes && pendingMessages.length <= maxMessages) break;
      if (oldest !== message) removeMessage(oldest, "over_limit");
    }
  }

  function evictExpired(nowMs: number): void {
    for (const message of pendingMessages) {
      if (nowMs - message.lastFragmentTimeMs >= deadlineMs) removeMessage(message, "deadline");
    }
  }

  return {
    add,
    sweep(nowMs, nextSerial) {
      evictExpired(nowMs);
      const dueMessages = pendingMessages.filter((message) => nowMs - message.lastRequestTimeMs >= askAfterMs);
      for (const message of dueMessages) message.lastRequestTimeMs = nowMs;
      return dueMessages.map((message) => buildResendRequest(message, nextSerial()));
    },
    get pendingBytes() {
      return pendingBytes + fragmentCount * FRAGMENT_OVERHEAD_BYTES;
    },
  };
}

function hasSameMessageKey(a: FrameHeader, b: FrameHeader): boolean {
  return a.messageId === b.messageId && a.packetTotal === b.packetTotal && a.phone === b.phone;
}

/** Exact for fragment 1. For other fragments it assumes consecutive serials, which some terminals do not use. */
const computeFirstSerial = ({ serial, packetNumber = 1 }: FrameHeader): number => (serial - packetNumber + 1) & 0xffff;

function canJoin(message: PendingMessage, { header, body }: OpaqueFrame, hasSameSerials: boolean): boolean {
  // A fragment 1 sent after the buffered fragments starts a new message, and must not complete the buffered one.
  const isSentLater = ((header.serial - message.header.serial) & 0xffff) < 0x8000;
  if (header.packetNumber === 1 && isSentLater && !hasSameSerials) return false;
  const existingBody = message.bodies.get(header.packetNumber ?? 1);
  return existingBody === undefined ||
    (existingBody.length === body.length && existingBody.every((byte, i) => byte === body[i]));
}

function joinFragments({ header, bodies }: PendingMessage): Uint8Array {
  const orderedBodies = [...bodies].sort(([a], [b]) => a - b).map(([, body]) => body);
  const bodyBytes = orderedBodies.reduce((sum, body) => sum + body.length, 0);
  const properties = { ...header.properties, split: false, bodyLength: bodyBytes & BODY_MAX_BYTES };
  const joinedHeader = { ...header, properties, packetTotal: undefined, packetNumber: undefined };
  const encodedHeader = messages.header.encode(joinedHeader, {
    edition: header.protocolVersion === undefined ? "2013" : "2019",
  });
  if (!encodedHeader.ok) {
    throw new RangeError(`Cannot encode a joined header: ${encodedHeader.error.path} ${encodedHeader.error.message}`);
  }
  const content = new Uint8Array(encodedHeader.bytes.length + bodyBytes);
  let end = 0;
  for (const bytes of [encodedHeader.bytes, ...orderedBodies]) {
    content.set(bytes, end);
    end += bytes.length;
  }
  return wrapFrame(content, 0, end);
}

function buildResendRequest({ header, bodies }: PendingMessage, serial: number): Uint8Array {
  const packetNumbers: number[] = [];
  for (
    let number = 1;
    number <= (header.packetTotal ?? 1) && packetNumbers.length < RESEND_REQUEST_MAX_FRAGMENTS;
    number++
  ) {
    if (!bodies.has(number)) packetNumbers.push(number);
  }
  // Media has its own resend request (0x8800), but the media id that it requires is only in fragment 1.
  const firstBody = bodies.get(1);
  if (header.messageId === MEDIA_DATA && header.properties.encryption === 0 && firstBody && firstBody.length >= 4) {
    const mediaId = new DataView(firstBody.buffer, firstBody.byteOffset).getUint32(0);
    return frameTo(header, "mediaReply", { mediaId, packetNumbers }, serial);
  }
  return frameTo(header, "resendRequest", { firstSerial: computeFirstSerial(header), packetNumbers }, serial);
}
