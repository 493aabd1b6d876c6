// Parses a payload's bytes as JSON, and finds its reports and their senders.
import { Buffer } from "node:buffer";
import { UNIDENTIFIED_DEVICE_ID } from "../../contracts/ids.ts";
import type { DecodeDiagnostic } from "../../contracts/report.ts";
import { JSON_DEPTH_MAX, measureJsonStructure, visitJsonSpans } from "./json_spans.ts";
import type { PayloadMapping } from "./mapping.ts";
import { getMemberNames, isContainer, type PathScope, resolveSteps, resolveValue, toScalarText } from "./path.ts";

export const PAYLOAD_MAX_BYTES = 4 * 2 ** 20;
/** A record and its parsed JSON must fit one bus record. A larger batch is split into records of at most this size. */
export const RECORD_MAX_BYTES = 200_000;
const REPORTS_MAX = 50_000;
/** A parsed object or array takes about 20 times its shortest text, so a large payload may have only this many. */
const CONTAINERS_MAX = 160_000;
/** Limits the size of the topic and the mapped values outside the reports, multiplied by the report count. */
const SHARED_MAX_BYTES = 16 * 2 ** 20;
const DEVICE_MAX_CHARS = 64;

export type PayloadFailure = { ok: false; error: DecodeDiagnostic };

export const createDiagnostic = (code: string, message: string, path = ""): DecodeDiagnostic => ({
  code,
  path,
  offset: 0,
  message,
});
export const createFailure = (code: string, message: string, path = ""): PayloadFailure => ({
  ok: false,
  error: createDiagnostic(code, message, path),
});

const createTooDeepFailure = () => createFailure("too_deep", `the payload's nesting depth exceeds ${JSON_DEPTH_MAX}`);

const decoder = new TextDecoder("utf-8", { fatal: true });

/** The result's `text` and `value` are those after `redactJson`. */
export function parsePayload(
  bytes: Uint8Array,
  maxBytes: number,
  redactJson = (text: string) => text,
): { ok: true; text: string; value: object; redacted: boolean } | PayloadFailure {
  if (bytes.length > maxBytes) return createFailure("too_large", `the payload exceeds ${maxBytes} bytes`);
  if (bytes.length > RECORD_MAX_BYTES) {
    const { containerCount, depth } = measureJsonStructure(bytes);
    if (depth > JSON_DEPTH_MAX) return createTooDeepFailure();
    if (containerCount > CONTAINERS_MAX) {
      return createFailure("too_large", `the payload has more than ${CONTAINERS_MAX} objects and arrays`);
    }
  }
  let text: string | undefined;
  let value: unknown;
  try {
    text = decoder.decode(bytes);
    value = JSON.parse(text);
  } catch (error) {
    if (text === undefined) return createFailure("not_utf8", "the payload is not valid UTF-8");
    if (!text.trim()) return createFailure("not_json", "the payload is empty");
    // Only the position is used, because V8's message quotes the text, which may contain a secret.
    const position = /at position \d+( \(line \d+ column \d+\))?/.exec(String(error))?.[0];
    return createFailure("not_json", `the payload is not valid JSON${position ? `, ${position}` : ""}`);
  }
  if (!isContainer(value)) return createFailure("not_json", "the payload is not a JSON object or array");
  const maxMagnitude = findMaxMagnitude(value, 1);
  if (Number.isNaN(maxMagnitude)) return createTooDeepFailure();
  const redactedText = redactJson(text);
  const quotedText = maxMagnitude > Number.MAX_SAFE_INTEGER ? quoteUnsafeIntegers(redactedText) : redactedText;
  if (quotedText === undefined) {
    return createFailure("too_large", `the payload has more than ${UNSAFE_NUMBERS_MAX} numbers above 2^53`);
  }
  return {
    ok: true,
    text: redactedText,
    value: quotedText === text ? value : JSON.parse(quotedText),
    redacted: redactedText !== text,
  };
}

/** Returns the largest absolute value of a number in `container`, or NaN if its depth exceeds `JSON_DEPTH_MAX`. */
function findMaxMagnitude(container: object, depth: number): number {
  if (depth > JSON_DEPTH_MAX) return NaN;
  let maxMagnitude = 0;
  for (const value of Array.isArray(container) ? container : Object.values(container)) {
    if (typeof value === "number") maxMagnitude = Math.max(maxMagnitude, Math.abs(value));
    else if (isContainer(value)) maxMagnitude = Math.max(maxMagnitude, findMaxMagnitude(value, depth + 1));
  }
  return maxMagnitude;
}

/** The shortest unsafe number is one such as 1e16. */
const UNSAFE_NUMBER_MIN_CHARS = 4;
const UNSAFE_NUMBERS_MAX = 100_000;

/**
 * Turns each unsafe integer into a string of its source text, so that no downstream parser rounds it. A reviver would
 * take seconds on a large payload. Returns undefined if there are more than UNSAFE_NUMBERS_MAX.
 */
function quoteUnsafeIntegers(text: string): string | undefined {
  const chunks: string[] = [];
  let copiedEnd = 0, numberCount = 0;
  visitJsonSpans(text, JSON_DEPTH_MAX, (_keyPath, start, end) => {
    if (end - start < UNSAFE_NUMBER_MIN_CHARS || !"-0123456789".includes(text[start])) return;
    const source = text.slice(start, end);
    if (Math.abs(Number(source)) <= Number.MAX_SAFE_INTEGER) return;
    if (++numberCount <= UNSAFE_NUMBERS_MAX) chunks.push(text.slice(copiedEnd, start), source);
    copiedEnd = end;
  });
  if (numberCount > UNSAFE_NUMBERS_MAX) return undefined;
  chunks.push(text.slice(copiedEnd));
  return chunks.join('"');
}

/** Returns one scope per report. An array at the batch path is a batch, and an object there is a single report. */
export function createReportScopes(
  mapping: PayloadMapping,
  payload: object,
  topic: string[],
): { ok: true; scopes: PathScope[] } | PayloadFailure {
  const batchValue = resolveSteps(payload, mapping.batch);
  if (!isContainer(batchValue)) {
    return createFailure("no_batch", "the batch path matches no array of reports", mapping.file.batch?.text);
  }
  const reports: unknown[] = Array.isArray(batchValue) ? batchValue : [batchValue];
  if (reports.length > REPORTS_MAX) {
    return createFailure("too_large", `the payload has more than ${REPORTS_MAX} reports`);
  }
  // If the payload root is the array, there is no wrapper, so each item is its own payload root.
  const scopes = reports.map((report) => ({ report, payload: batchValue === payload ? report : payload, topic }));
  if (reports.length > 1) {
    const sharedPaths = batchValue === payload ? [] : mapping.paths.filter(({ from }) => from === "payload");
    const sharedValues = sharedPaths.map((path) => resolveSteps(payload, getMemberNames(path)));
    if (Buffer.byteLength(JSON.stringify(sharedValues) + topic.join("/")) * reports.length > SHARED_MAX_BYTES) {
      return createFailure(
        "too_large",
        `the topic and the shared values exceed ${SHARED_MAX_BYTES} bytes when repeated per report`,
      );
    }
  }
  return { ok: true, scopes };
}

export interface SenderIdentity {
  deviceId: string;
  /** Empty if the report has no valid VIN. */
  vin: string;
}

/** Rejects a placeholder of one repeated character, such as 17 zeros, which would merge every vehicle that sends it. */
const VIN_PATTERN = /^(?!(.)\1*$)[A-Z0-9]{17}$/;

export function identifySender({ file }: PayloadMapping, scope: PathScope): SenderIdentity {
  const claimedVin = toScalarText(resolveValue(scope, file.vin))?.toUpperCase() ?? "";
  const vin = VIN_PATTERN.test(claimedVin) ? claimedVin : "";
  const id = toScalarText(resolveValue(scope, file.device)) ?? "";
  const isValidId = id !== "" && id.length <= DEVICE_MAX_CHARS && !/[\p{Cc}\p{Cs}]/u.test(id);
  return { deviceId: isValidId ? id : vin || UNIDENTIFIED_DEVICE_ID, vin };
}
