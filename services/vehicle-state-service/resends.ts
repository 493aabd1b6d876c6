// A report from a fast clock is ordered by receive time, so its retransmission would appear to be a newer report. The
// last few such reports are therefore tracked. Any other retransmission has the same order as its original.

/** The suffix of the event id is sufficient to distinguish one device's recent reports. */
export type ReportReception = [ingestTimeMs: number, eventIdEnd: string];

const RECEPTIONS_MAX = 16;

export const toReception = (
  ingestTimeMs: number,
  eventId: string,
): ReportReception => [ingestTimeMs, eventId.slice(-10)];

export function isResend(receptions: readonly ReportReception[], [ingestTimeMs, id]: ReportReception): boolean {
  return receptions.some((reception) => reception[1] === id && reception[0] < ingestTimeMs);
}

/** Adds `added` to `receptions`, which are ordered newest first and keep only each report's first reception. */
export function withReception(
  receptions: readonly ReportReception[],
  added: ReportReception,
): readonly ReportReception[] {
  if (isResend(receptions, added)) return receptions;
  return [added, ...receptions.filter(([, id]) => id !== added[1])]
    .sort((a, b) => b[0] - a[0] || (a[1] < b[1] ? -1 : 1)).slice(0, RECEPTIONS_MAX);
}
