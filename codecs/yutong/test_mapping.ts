import assert from "node:assert/strict";
import { parseMapping, readRecord, splitPayload } from "./mod.ts";

const BASE_MAPPING = { version: 1, device: "id", time: { path: "t", format: "unix_s" } };

function createTestMapping(entries: object) {
  const parsed = parseMapping(JSON.stringify({ ...BASE_MAPPING, ...entries }));
  assert.ok(parsed.ok, JSON.stringify(parsed));
  return parsed.mapping;
}

/** Returns each record that `payload` is archived as, with its decode result. `entries` override the base mapping. */
export function splitAndReadPayload(entries: object, payload: unknown, topic = "a/b") {
  const mapping = createTestMapping(entries);
  const text = typeof payload === "string" ? payload : JSON.stringify(payload);
  const bytes = payload instanceof Uint8Array ? payload : new TextEncoder().encode(text);
  return splitPayload(mapping, bytes, topic).parts.map((part) => ({
    ...part,
    text: new TextDecoder().decode(part.data),
    decodeResult: readRecord(mapping, part.data, topic, part.deviceId),
  }));
}

export function readSingleReport(entries: object, members: object) {
  const [{ decodeResult }] = splitAndReadPayload(entries, { id: "A", t: 1, ...members });
  assert.ok(decodeResult.ok);
  return { ...decodeResult.reports[0], warnings: decodeResult.warnings.map(({ code, path }) => `${code} ${path}`) };
}
