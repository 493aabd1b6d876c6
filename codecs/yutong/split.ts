// Splits one MQTT message into the records that are archived: one per vehicle, with secrets redacted.
import { Buffer } from "node:buffer";
import { UNIDENTIFIED_DEVICE_ID } from "../../contracts/ids.ts";
import type { DecodeDiagnostic } from "../../contracts/report.ts";
import { visitJsonSpans } from "./json_spans.ts";
import type { PayloadMapping } from "./mapping.ts";
import { getMemberNames, isContainer, resolveSteps } from "./path.ts";
import {
  createReportScopes,
  identifySender,
  parsePayload,
  PAYLOAD_MAX_BYTES,
  RECORD_MAX_BYTES,
  type SenderIdentity,
} from "./payload.ts";

export interface PayloadPart extends SenderIdentity {
  /** A payload of the same shape that contains only this sender's reports, each with its original text. */
  data: Uint8Array;
  redacted: boolean;
}

export interface SplitResult {
  /** Never empty. */
  parts: PayloadPart[];
  /** Set if the payload could not be parsed. The only part is then the payload itself. */
  error?: DecodeDiagnostic;
}

/** An unparseable payload is truncated to this size, so that it fits one bus record together with its topic. */
const UNREADABLE_MAX_BYTES = 900_000;
/** The text around the reports is repeated in every part if it is this short, or at most doubles the total size. */
const SHORT_WRAPPER_CHARS = 256;
const UTF8_BYTES_PER_CHAR = 3;

const UNIDENTIFIED_SENDER: SenderIdentity = { deviceId: UNIDENTIFIED_DEVICE_ID, vin: "" };
const encoder = new TextEncoder();

/** `Buffer.from` uses a shared pool, whereas `encode` would allocate a buffer for each of up to 50,000 parts. */
function encodePart(text: string): Uint8Array {
  const { buffer, byteOffset, length } = Buffer.from(text);
  return new Uint8Array(buffer, byteOffset, Math.min(length, UNREADABLE_MAX_BYTES));
}

export function splitPayload(mapping: PayloadMapping, payload: Uint8Array, topic: string): SplitResult {
  const levels = topic.split("/");
  const identifyPayloadSender = (value?: object) =>
    identifySender(mapping, { report: undefined, payload: value, topic: levels });
  const parsed = parsePayload(payload, PAYLOAD_MAX_BYTES, mapping.redactor.redactJson);
  if (!parsed.ok) {
    const truncated = payload.subarray(0, UNREADABLE_MAX_BYTES);
    const data = mapping.redactor.redactBytes(truncated);
    const part = {
      ...identifyPayloadSender(),
      data: data.subarray(0, UNREADABLE_MAX_BYTES),
      redacted: data !== truncated,
    };
    return { parts: [part], error: parsed.error };
  }

  const { text, redacted } = parsed;
  const data = redacted ? encoder.encode(text) : payload;
  const createSinglePart = (sender: SenderIdentity) => [
    { ...sender, data: data.subarray(0, UNREADABLE_MAX_BYTES), redacted },
  ];
  const scopesResult = createReportScopes(mapping, parsed.value, levels);
  if (!scopesResult.ok) {
    return { parts: createSinglePart(identifyPayloadSender(parsed.value)), error: scopesResult.error };
  }

  const senders = scopesResult.scopes.map((scope) => identifySender(mapping, scope));
  const [first = identifyPayloadSender(parsed.value)] = senders;
  const hasSingleSender = senders.every(({ deviceId, vin }) => deviceId === first.deviceId && vin === first.vin);
  if (hasSingleSender && (data.length <= RECORD_MAX_BYTES || senders.length <= 1)) {
    return { parts: createSinglePart(first) };
  }
  const parts = splitBatch(mapping, text, parsed.value, senders)
    .map(([sender, part]) => ({ deviceId: sender.deviceId, vin: sender.vin, data: encodePart(part), redacted }));
  return { parts };
}

function splitBatch(
  mapping: PayloadMapping,
  text: string,
  value: object,
  senders: SenderIdentity[],
): [SenderIdentity, string][] {
  const { before, reports, after } = locateReports(text, mapping.batch);
  const groups = Map.groupBy(senders.keys(), (index) => `${senders[index].vin} ${senders[index].deviceId}`);
  const wrapperChars = before.length + after.length;
  const shouldRepeatWrapper = wrapperChars <= SHORT_WRAPPER_CHARS ||
    (wrapperChars * groups.size <= text.length && wrapperChars * UTF8_BYTES_PER_CHAR <= RECORD_MAX_BYTES / 2);
  const [opening, closing] = shouldRepeatWrapper ? [before, after] : createMinimalWrapper(mapping, value);
  const capacityBytes = RECORD_MAX_BYTES - Buffer.byteLength(opening + closing);

  const parts: [SenderIdentity, string][] = shouldRepeatWrapper ? [] : [[UNIDENTIFIED_SENDER, before + after]];
  for (const indexes of groups.values()) {
    for (const chunk of chunkByBytes(capacityBytes, indexes.map((index) => reports[index]))) {
      parts.push([senders[indexes[0]], opening + chunk.join(",") + closing]);
    }
  }
  return parts;
}

/** `before` ends with the report array's opening bracket, and `after` starts with its closing bracket. */
function locateReports(text: string, batch: string[]) {
  let located = { before: "", reports: [] as string[], after: "" };
  let reports: string[] = [];
  visitJsonSpans(text, batch.length + 1, (keyPath, start, end) => {
    if (keyPath.length < batch.length || !batch.every((name, depth) => String(keyPath[depth]) === name)) return;
    if (keyPath.length > batch.length) return void reports.push(text.slice(start, end));
    // If a member name is duplicated, the last one wins, as in JSON.parse.
    located = { before: text.slice(0, start + 1), reports, after: text.slice(end - 1) };
    reports = [];
  });
  return located;
}

function chunkByBytes(capacityBytes: number, reports: string[]): string[][] {
  if (reports.length === 1) return [reports];
  const chunks: string[][] = [];
  let usedBytes = Infinity;
  for (const report of reports) {
    const bytes = Buffer.byteLength(report) + 1;
    if (usedBytes + bytes > capacityBytes) {
      chunks.push([]);
      usedBytes = 0;
    }
    usedBytes += bytes;
    chunks[chunks.length - 1].push(report);
  }
  return chunks;
}

/** Returns the text before and after the reports, reduced to the members that the mapping reads. */
function createMinimalWrapper({ batch, paths }: PayloadMapping, payload: object): [string, string] {
  const requiredPaths = paths.filter(({ from }) => from === "payload").map(getMemberNames);
  let [opening, closing, level] = ["", "", payload as unknown];
  batch.forEach((name, depth) => {
    const siblings = requiredPaths
      .filter((names) => batch.slice(0, depth).every((batchName, index) => names[index] === batchName))
      .map((names) => names.slice(depth)).filter(([first]) => first !== undefined && first !== name);
    const members = JSON.stringify(pickPaths(level, siblings));
    opening += `${members.slice(0, -1)}${members === "{}" ? "" : ","}${JSON.stringify(name)}:`;
    closing += "}";
    level = resolveSteps(level, [name]);
  });
  return [`${opening}[`, `]${closing}`];
}

function pickPaths(value: unknown, paths: string[][]): unknown {
  if (!isContainer(value) || paths.some((names) => names.length === 0)) return value;
  return Object.fromEntries(
    Map.groupBy(paths, ([first]) => first).entries()
      .map(([name, childPaths]) => [name, pickPaths(value[name], childPaths.map((names) => names.slice(1)))]),
  );
}
