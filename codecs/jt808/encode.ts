/** Encodes a message from its JSON form to one frame, or to fragments (分包) if the body is long. */
import { formatHexId } from "../runtime/hex.ts";
import type { EncodeError, EncodeResult, MessageCodec } from "../runtime/types.ts";
import * as writer from "../runtime/writer.ts";
import { type Edition, editions, messageById, messages, type Options, type Profile } from "./codec.gen.ts";
import { BODY_MAX_BYTES, type HeaderForm } from "./editions.ts";
import { wrapFrame } from "./escaping.ts";

type JsonObject = Record<string, unknown>;
type AnyCodec = MessageCodec<string, unknown, Options>;

export interface EncodeOptions {
  profile?: Profile;
  /** The maximum number of body bytes in one fragment. */
  fragmentBytes?: number;
}

export type EncodedFragments = { ok: true; frames: Uint8Array<ArrayBuffer>[] } | { ok: false; error: EncodeError };

/** A validated message whose body is in `contentBuffer`, from `BODY_OFFSET` to `end`. */
interface PreparedMessage {
  header: JsonObject;
  messageId: number;
  form: HeaderForm;
  end: number;
}

/** The size of the longest header. The header is written before the body once the body length is known. */
const BODY_OFFSET = 21;
let contentBuffer = new Uint8Array(4096);
const headerBuffer = new Uint8Array(BODY_OFFSET);

/** `decode` adds `joined` to a completing fragment. The key is accepted and ignored. */
const PARSED_KEYS = ["edition", "header", "name", "body", "bodyHex", "joined"];
const HEADER_KEYS = ["messageId", "properties", "protocolVersion", "phone", "serial", "packetTotal", "packetNumber"];
const NO_FIELDS: JsonObject = Object.freeze({});
const headerCodec: AnyCodec = messages.header;
const idsByName = new Map<unknown, number | undefined>(Object.values(messages).map(({ name, id }) => [name, id]));

/**
 * `parsed` is the `parsed` member of a `read` result, or at least `{ header: { messageId, phone, serial }, body }`.
 * Computes the lengths and the checksum.
 */
export function encodeFrame(parsed: unknown, options?: EncodeOptions): EncodeResult {
  try {
    const message = prepareMessage(parsed, options?.profile);
    writer.requireAtMost(message.end - BODY_OFFSET, "body", BODY_MAX_BYTES, "bytes");
    return { ok: true, bytes: buildFrame(message, message.header, BODY_OFFSET, message.end) };
  } catch (thrown) {
    return toEncodeFailure(thrown);
  }
}

/** Like `encodeFrame`, but splits a long body into fragments with consecutive serials from `header.serial`. */
export function encodeFragments(parsed: unknown, options?: EncodeOptions): EncodedFragments {
  try {
    const fragmentBytes = writer.requireInteger(
      options?.fragmentBytes ?? BODY_MAX_BYTES,
      "fragmentBytes",
      1,
      BODY_MAX_BYTES,
    );
    const message = prepareMessage(parsed, options?.profile);
    const { header, end } = message;
    const packetTotal = writer.requireAtMost(
      Math.ceil((end - BODY_OFFSET) / fragmentBytes),
      "body",
      0xffff,
      "fragments",
    );
    if (packetTotal <= 1) return { ok: true, frames: [buildFrame(message, header, BODY_OFFSET, end)] };

    writer.assertAbsent(header.packetTotal, "header.packetTotal", "the body is a single fragment");
    const firstSerial = writer.requireInteger(header.serial, "header.serial", 0, 0xffff);
    const frames = Array.from({ length: packetTotal }, (_, index) => {
      const start = BODY_OFFSET + index * fragmentBytes;
      const fields = { ...header, serial: (firstSerial + index) & 0xffff, packetTotal, packetNumber: index + 1 };
      return buildFrame(message, fields, start, Math.min(start + fragmentBytes, end));
    });
    return { ok: true, frames };
  } catch (thrown) {
    return toEncodeFailure(thrown);
  }
}

function prepareMessage(value: unknown, profile: Profile | undefined): PreparedMessage {
  const parsed = writer.requireObject(value, "", PARSED_KEYS);
  const header = writer.requireObject(parsed.header, "header", HEADER_KEYS);
  const messageId = resolveMessageId(header.messageId, parsed.name);
  const edition = parseEdition(parsed.edition ?? (header.protocolVersion === undefined ? "2013" : "2019"));
  for (;;) {
    const end = writeBody(parsed, messageId, { edition, profile });
    if (end <= contentBuffer.length) return { header, messageId, form: edition === "2019" ? "2019" : "2013", end };
    contentBuffer = new Uint8Array(end);
  }
}

function parseEdition(value: unknown): Edition {
  for (const edition of editions) if (edition === value) return edition;
  return writer.throwExpectedOneOf(value, "edition", editions);
}

function resolveMessageId(input: unknown, name: unknown): number {
  const idFromName = name === undefined
    ? undefined
    : idsByName.get(name) ?? writer.throwEncodeError("unknown_message", "name", "is not the name of a message");
  const asNumber = typeof input === "string" && /^0x[0-9a-f]+$/i.test(input) ? Number(input) : input;
  const id = writer.requireInteger(asNumber ?? idFromName, "header.messageId", 0, 0xffff);
  if (idFromName !== undefined && idFromName !== id) {
    writer.throwEncodeError(
      "out_of_range",
      "name",
      `is message ${formatHexId(idFromName, 2)}, but header.messageId is ${formatHexId(id, 2)}`,
    );
  }
  return id;
}

function writeBody({ body, bodyHex }: JsonObject, messageId: number, options: Options): number {
  if (bodyHex !== undefined) {
    writer.assertAbsent(body, "body", "there is no bodyHex");
    return writer.writeHex(contentBuffer, BODY_OFFSET, bodyHex, "bodyHex");
  }
  const codec: AnyCodec = messageById(messageId) ??
    writer.throwEncodeError(
      "unknown_message",
      "header.messageId",
      `${formatHexId(messageId, 2)} has no layout; pass the body as bodyHex`,
    );
  return unwrapEndOffset(codec.encodeInto(contentBuffer, BODY_OFFSET, body ?? NO_FIELDS, options), "body");
}

/** Writes the header over the bytes before `start`, so fragments must be built in order. */
function buildFrame(
  { messageId, form }: PreparedMessage,
  input: JsonObject,
  start: number,
  end: number,
): Uint8Array<ArrayBuffer> {
  const properties = input.properties ?? NO_FIELDS;
  if (!writer.isObject(properties)) writer.throwEncodeError("wrong_type", "header.properties", "expected an object");
  const isLong = form === "2019";
  const header = {
    messageId,
    properties: {
      bodyLength: end - start,
      encryption: properties.encryption ?? 0,
      split: input.packetTotal !== undefined,
      versioned: isLong || (properties.versioned ?? false),
      reserved: properties.reserved,
    },
    protocolVersion: input.protocolVersion ?? (isLong ? 1 : undefined),
    phone: input.phone,
    serial: input.serial,
    packetTotal: input.packetTotal,
    packetNumber: input.packetNumber,
  };
  const size = unwrapEndOffset(headerCodec.encodeInto(headerBuffer, 0, header, { edition: form }), "header");
  for (let i = 0; i < size; i++) contentBuffer[start - size + i] = headerBuffer[i];
  return wrapFrame(contentBuffer, start - size, end);
}

function unwrapEndOffset(end: number | EncodeError, part: string): number {
  if (typeof end === "number") return end;
  throw writer.prefixExceptionPath(new writer.EncodeException(end.code, end.path, end.message), part);
}

function toEncodeFailure(thrown: unknown): { ok: false; error: EncodeError } {
  if (!(thrown instanceof writer.EncodeException)) throw thrown;
  return { ok: false, error: { code: thrown.code, path: thrown.path, message: thrown.message } };
}
