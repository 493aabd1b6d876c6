/** Encodes a frame from its JSON form. */
import type { EncodeError, EncodeResult, MessageCodec } from "../runtime/mod.ts";
import { bufferPool, ensurePoolCapacity, takePooledBytes } from "../runtime/pool.ts";
import { isObject } from "../runtime/writer.ts";
import { messages, type Options } from "./codec.gen.ts";
import { type BodyLayoutName, type FrameOptions, getRequestLayoutName, toBodyPath } from "./frame.ts";
import * as W from "./wire.ts";

type JsonObject = Record<string, unknown>;

const FRAME_KEYS = ["edition", "command", "response", "vin", "encryption", "name", "body", "signedLength"];
const COMMAND_IDS_BY_NAME = new Map<unknown, number>(Object.entries(W.Command));
// Encoders validate all of their input at run time, so they can be typed as taking `unknown`.
const encoders: Record<keyof typeof messages, Pick<MessageCodec<string, unknown, Options>, "encodeInto">> = messages;
const workBuffer = new ArrayBuffer(W.HEADER_BYTES + W.BODY_MAX_BYTES + 1);
const workBytes = new Uint8Array(workBuffer);

function createEncodeFailure(code: EncodeError["code"], path: string, message: string): EncodeResult {
  return { ok: false, error: { code, path, message } };
}

function selectBodyLayout(body: JsonObject, request: BodyLayoutName, isRequest: boolean): BodyLayoutName {
  if (body.ciphertext !== undefined) return "encrypted";
  const isEcho = () => Object.keys(body).some((key) => key !== "time" && key !== "trailing" && body[key] !== undefined);
  return isRequest || isEcho() ? request : "reply";
}

/**
 * `parsed` has the shape of the `frame` that `decodeFrame` returns. Only `command` (a number or a key of `Command`),
 * `vin` and the body's fields are required. The default is an unencrypted 2016 request. Computes the length and BCC.
 */
export function encodeFrame(parsed: unknown, { profile }: FrameOptions = {}): EncodeResult {
  if (!isObject(parsed)) return createEncodeFailure("wrong_type", "", "must be an object with command, vin and body");
  let keyIndex = 0;
  for (const key in parsed) {
    if (key !== FRAME_KEYS[keyIndex++] && !FRAME_KEYS.includes(key)) {
      return createEncodeFailure("unexpected", key, `is not a frame field; expected ${FRAME_KEYS.join(", ")}`);
    }
  }
  const { vin, response = "request", encryption = "none", body = {} } = parsed;
  const edition = parsed.edition ?? "2016";
  if (edition !== "2016" && edition !== "2025") {
    return createEncodeFailure("out_of_range", "edition", 'must be "2016" or "2025"');
  }
  if (!isObject(body)) return createEncodeFailure("wrong_type", "body", "must be an object");
  const command = typeof parsed.command === "number"
    ? parsed.command
    : COMMAND_IDS_BY_NAME.get(parsed.command ?? parsed.name) ?? parsed.command;
  if (typeof command !== "number") {
    const code = command === undefined ? "missing" : "unknown_message";
    return createEncodeFailure(
      code,
      "command",
      `must be a number or one of ${[...COMMAND_IDS_BY_NAME.keys()].join(", ")}`,
    );
  }

  const options: Options = { edition, profile };
  const header = { command, response, vin, encryption, bodyLength: 0 };
  const start = encoders.header.encodeInto(workBytes, W.START_BYTES, header, options);
  if (typeof start !== "number") return { ok: false, error: start };
  const request = getRequestLayoutName(command, edition);
  if (request === undefined) {
    return createEncodeFailure("unknown_message", "command", `is reserved in the ${edition} edition`);
  }
  const name = selectBodyLayout(body, request, workBytes[W.FLAG_OFFSET] === W.REQUEST_FLAG);
  if (parsed.name !== undefined && parsed.name !== name && parsed.name !== request) {
    return createEncodeFailure("unexpected", "name", `does not match the command and body; expected "${name}"`);
  }
  const end = encoders[name].encodeInto(workBytes, start, body, options);
  if (typeof end !== "number") return createEncodeFailure(end.code, toBodyPath(end.path), end.message);
  if (end >= workBytes.length) {
    return createEncodeFailure(
      "out_of_range",
      "body",
      `has ${end - start} bytes; the maximum is ${W.BODY_MAX_BYTES}`,
    );
  }

  workBytes[0] = workBytes[1] = W.getStartByte(edition);
  ensurePoolCapacity(end + 1);
  bufferPool.bytes.set(new Uint8Array(workBuffer, 0, end), bufferPool.usedBytes);
  const bytes = W.finalizeFrame(takePooledBytes(bufferPool.usedBytes + end + 1));
  if (W.isEncrypted(bytes) === (name === "encrypted")) return { ok: true, bytes };
  return createEncodeFailure("unexpected", "encryption", "must name a cipher if and only if body.ciphertext is set");
}
