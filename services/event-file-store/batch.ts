import type { Envelope, Retraction } from "../../contracts/mod.ts";
import { type EventRow, toEventRow } from "./rows.ts";

const isRetraction = (envelope: Envelope): envelope is Envelope<Retraction> => envelope.body.kind === "retraction";

const isRetractedBy = ({ source, deviceId, body }: Envelope<Retraction>, report: Envelope) =>
  report.body.kind === "telemetry" && report.source === source && report.deviceId === deviceId &&
  report.ingestTimeMs >= body.fromIngestTimeMs && report.ingestTimeMs < body.toIngestTimeMs;

const WRITE_MAX_CHARS = 8 * 2 ** 20;

/** Splits `rows` into chunks that DuckDB can write within its memory limit. */
export function splitIntoWrites(rows: EventRow[]): EventRow[][] {
  let charCount = 0;
  return [...Map.groupBy(rows, ({ json }) => Math.floor((charCount += json.length) / WRITE_MAX_CHARS)).values()];
}

/** Reduces a batch to its retractions, which apply to stored rows first, and its deduplicated rows. */
export function foldBatch(envelopes: Envelope[]): { retractions: Envelope<Retraction>[]; rows: EventRow[] } {
  const retractions = envelopes.filter(isRetraction);
  const rows = new Map<string, EventRow>();
  const idsByVehicle = new Map(retractions.map(({ vehicle }) => [vehicle, new Set<string>()]));
  for (const envelope of envelopes) {
    const ids = idsByVehicle.get(envelope.vehicle);
    if (isRetraction(envelope)) {
      for (const id of ids!) {
        const pendingEnvelope = rows.get(id)?.envelope;
        if (pendingEnvelope?.vehicle === envelope.vehicle && isRetractedBy(envelope, pendingEnvelope)) rows.delete(id);
      }
      continue;
    }
    const row = toEventRow(envelope);
    const id = `${envelope.source} ${row.timeMs} ${row.key}`;
    if (rows.get(id)?.digest !== row.digest) rows.set(id, row);
    ids?.add(id);
  }
  return { retractions, rows: [...rows.values()] };
}
