// Live reports are stored ahead of a backlog. This module tracks which ones need no second write.
import type { Envelope } from "../../../contracts/mod.ts";

const TRACKED_REPORTS_MAX = 200_000;

// Joined, because a concatenation would retain the decoder's larger strings.
const getReceptionKey = ({ traceId, eventId }: Envelope) => [traceId, eventId].join();

/** The reports that were stored early and that the consumer has not yet reached in bus order. */
export class EarlyReports {
  readonly #keys = new Set<string>();

  add(envelope: Envelope): void {
    // A report that is not tracked is stored again, which is idempotent.
    if (this.#keys.size < TRACKED_REPORTS_MAX) this.#keys.add(getReceptionKey(envelope));
  }

  /** Call for each envelope in bus order. Returns true if `envelope` is already stored. */
  consume(envelope: Envelope): boolean {
    if (this.#keys.size === 0) return false;
    // A retraction can delete an early report that follows it on the bus, so all of them must be stored again.
    if (envelope.body.kind === "retraction") this.#keys.clear();
    return envelope.body.kind === "telemetry" && this.#keys.delete(getReceptionKey(envelope));
  }
}
