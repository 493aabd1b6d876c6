import type { PayloadMapping } from "./mapping.ts";
import { resolveSteps } from "./path.ts";
import { createReportScopes, parsePayload, PAYLOAD_MAX_BYTES } from "./payload.ts";

/** Returns the mapping's paths that match no value in `payload`. A misspelt path causes no other error or warning. */
export function findUnmatchedPaths(mapping: PayloadMapping, payload: Uint8Array, topic: string): string[] {
  const parsed = parsePayload(payload, PAYLOAD_MAX_BYTES);
  const scopesResult = parsed.ok ? createReportScopes(mapping, parsed.value, topic.split("/")) : parsed;
  if (!scopesResult.ok) return [];
  const unmatched = mapping.paths
    .filter(({ from, steps }) => scopesResult.scopes.every((scope) => resolveSteps(scope[from], steps) === undefined));
  return [...new Set(unmatched.map(({ text }) => text))];
}
