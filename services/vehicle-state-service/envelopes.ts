import { decodeEnvelope, type Envelope } from "../../contracts/mod.ts";
import type { BusRecord } from "../shared/bus/mod.ts";

/** Decodes `records` for readers outside the consumer group. Skips undecodable ones, which the group dead-letters. */
export function decodeValidEnvelopes(records: readonly BusRecord[]): Envelope[] {
  const envelopes: Envelope[] = [];
  for (const { value } of records) {
    try {
      envelopes.push(decodeEnvelope(value));
    } catch {
      continue;
    }
  }
  return envelopes;
}
