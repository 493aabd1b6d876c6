// Truncates oversized PUBLISH packets before mqtt.js buffers them. A broker forwards packets of up to 256 MB, and the
// MQTT 5 limit is no alternative, because the broker would then discard such a message without a trace.
//
// UNDOCUMENTED BEHAVIOUR OF mqtt.js: `connect` calls `client.streamBuilder`, and pipes that stream into a Writable whose
// `_write` feeds the parser. The version is pinned, and packet_truncation_test.ts verifies this.
import { Buffer } from "node:buffer";
import type { Readable, Writable } from "node:stream";
import type { MqttClient } from "mqtt";

const PUBLISH_TYPE = 3;
const QOS_MASK = 0b110;
const PACKET_ID_BYTES = 2;
const VARIABLE_INTEGER_MAX_BYTES = 4;
/** The longest topic, its length and a packet id. A packet within this of the limit is passed on unchanged. */
const VARIABLE_HEADER_MAX_BYTES = 2 + 65_535 + PACKET_ID_BYTES;

/** A step of the parser: receive one byte, or let a run of bytes pass or be dropped. */
type ParserStep = "read" | { byteCount: number; isDropped: boolean };
type Parser<Result> = Generator<ParserStep, Result, number>;

function* readBytes(byteCount: number): Parser<number[]> {
  const bytes: number[] = [];
  while (bytes.length < byteCount) bytes.push(yield "read");
  return bytes;
}

function* readVariableInteger(): Parser<{ value: number; bytes: number[] }> {
  const bytes: number[] = [];
  do bytes.push(yield "read"); while (bytes.at(-1)! >= 0x80 && bytes.length < VARIABLE_INTEGER_MAX_BYTES);
  return { value: bytes.reduceRight((sum, byte) => sum * 0x80 + (byte & 0x7f), 0), bytes };
}

const encodeVariableInteger = (value: number): number[] =>
  value < 0x80 ? [value] : [value % 0x80 | 0x80, ...encodeVariableInteger(value >>> 7)];

function* parsePackets(
  payloadMaxBytes: number,
  hasProperties: boolean,
  emit: (bytes: number[]) => void,
): Parser<never> {
  while (true) {
    const firstByte = yield "read";
    const length = yield* readVariableInteger();
    if (firstByte >> 4 !== PUBLISH_TYPE || length.value <= payloadMaxBytes + VARIABLE_HEADER_MAX_BYTES) {
      emit([firstByte, ...length.bytes]);
      yield { byteCount: length.value, isDropped: false };
      continue;
    }
    const [high, low] = yield* readBytes(2);
    const header = [high, low, ...yield* readBytes(high * 256 + low + (firstByte & QOS_MASK ? PACKET_ID_BYTES : 0))];
    let payloadBytes = length.value - header.length;
    // The properties can be the oversized part, and the app uses none of them.
    if (hasProperties) {
      const properties = yield* readVariableInteger();
      yield { byteCount: properties.value, isDropped: true };
      payloadBytes = Math.max(0, payloadBytes - properties.bytes.length - properties.value);
      header.push(0);
    }
    const keptBytes = Math.min(payloadBytes, payloadMaxBytes);
    emit([firstByte, ...encodeVariableInteger(header.length + keptBytes), ...header]);
    yield { byteCount: keptBytes, isDropped: false };
    yield { byteCount: payloadBytes - keptBytes, isDropped: true };
  }
}

/** Returns a filter for the consecutive chunks of one connection. */
export function createPacketTruncator(payloadMaxBytes: number, protocolVersion: number): (chunk: Uint8Array) => Buffer {
  let output: Uint8Array[] = [];
  const parser = parsePackets(payloadMaxBytes, protocolVersion === 5, (bytes) => output.push(new Uint8Array(bytes)));
  let step = parser.next().value;
  return (chunk) => {
    for (let offset = 0; offset < chunk.length;) {
      if (step === "read") {
        step = parser.next(chunk[offset++]).value;
        continue;
      }
      const run = chunk.subarray(offset, offset + step.byteCount);
      if (!step.isDropped) output.push(run);
      offset += run.length;
      if ((step.byteCount -= run.length) === 0) step = parser.next().value;
    }
    const result = Buffer.concat(output);
    output = [];
    return result;
  };
}

/** Makes `client` deliver at most about `payloadMaxBytes` of each message. Call it before `client.connect`. */
export function truncateIncomingPackets(client: MqttClient, payloadMaxBytes: number): void {
  const internals = client as unknown as { streamBuilder(client: MqttClient): Readable };
  const buildStream = internals.streamBuilder.bind(client);
  internals.streamBuilder = () => {
    const stream = buildStream(client);
    const pipe = stream.pipe.bind(stream);
    const truncate = createPacketTruncator(payloadMaxBytes, client.options.protocolVersion ?? 4);
    return Object.assign(stream, {
      pipe(parserInput: Writable) {
        const write = parserInput._write.bind(parserInput);
        parserInput._write = (chunk, encoding, done) => write(truncate(chunk), encoding, done);
        return pipe(parserInput);
      },
    });
  };
}
