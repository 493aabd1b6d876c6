// A vehicle's state and how envelopes change it. The state is independent of order and duplicates, except for
// retractions, a retransmission that overtakes its original (see resends.ts), and times in the future (see
// future_times.ts).
import {
  type Envelope,
  type Retraction,
  type SessionChange,
  type Source,
  SOURCES,
  type TelemetrySnapshot,
} from "../../contracts/mod.ts";
import { repairFutureTimes } from "./future_times.ts";
import { withReport } from "./reports.ts";
import { isResend, toReception, withReception } from "./resends.ts";
import { addSkewSample } from "./skew.ts";
import { type DeviceActivity, type SourceState, type VehicleState } from "./state_types.ts";

export type { SourceState, VehicleState };

const CLOSED_NODES_MAX = 4;

const compareText = (a = "", b = "") => a === b ? 0 : a < b ? -1 : 1;
const compareLatestFirst = (a: DeviceActivity, b: DeviceActivity) =>
  b.ingestTimeMs - a.ingestTimeMs || compareText(a.deviceId, b.deviceId) || compareText(a.node, b.node) ||
  Number(a.raw ?? false) - Number(b.raw ?? false);
const pickLatest = (current: DeviceActivity | undefined, added: DeviceActivity | undefined) =>
  !current || (added && compareLatestFirst(added, current) < 0) ? added : current;

const getOrCreateSourceState = (state: VehicleState, source: Source) => state[source] ??= { reports: [], skews: [] };

export function applyEnvelope(state: VehicleState, envelope: Envelope): void {
  const { body, ingestTimeMs, deviceId } = envelope;
  if (body.kind === "retraction") return applyRetraction(state, envelope, body);
  // Imported history is marked as backfill, and its receive time is not a clock reading.
  if (!envelope.backfill) repairFutureTimes(state, ingestTimeMs);
  const sourceState = getOrCreateSourceState(state, envelope.source);
  // A disconnect is not activity: a link often closes because its device stopped sending.
  if (body.kind !== "session" || body.change !== "disconnected") {
    sourceState.seen = pickLatest(
      sourceState.seen,
      body.kind === "raw" ? { ingestTimeMs, deviceId, raw: true } : { ingestTimeMs, deviceId },
    );
  }
  if (body.kind === "telemetry") addTelemetry(sourceState, envelope, body);
  else if (body.kind === "session") {
    addSessionChange(sourceState, { ingestTimeMs, deviceId, node: body.node }, body.change);
  }
}

function addTelemetry(sourceState: SourceState, envelope: Envelope, { fields, alarms }: TelemetrySnapshot): void {
  const { eventId, deviceId, eventTimeMs, ingestTimeMs, timeTrusted } = envelope;
  if (sourceState.ahead && isResend(sourceState.ahead, toReception(ingestTimeMs, eventId))) return;
  if (timeTrusted) {
    if (eventTimeMs > ingestTimeMs) {
      sourceState.ahead = withReception(sourceState.ahead ?? [], toReception(ingestTimeMs, eventId));
    }
    sourceState.reports = withReport(sourceState.reports, {
      eventId,
      deviceId,
      eventTimeMs,
      ingestTimeMs,
      fields,
      alarms,
    });
  }
  const deviceTimeMs = timeTrusted ? eventTimeMs : envelope.claimedTimeMs;
  if (envelope.backfill || deviceTimeMs === undefined) return;
  addSkewSample(sourceState.skews, [ingestTimeMs, deviceTimeMs - ingestTimeMs]);
}

function addSessionChange(sourceState: SourceState, activity: DeviceActivity, change: SessionChange["change"]): void {
  if (change === "connected" || change === "login") sourceState.opened = pickLatest(sourceState.opened, activity);
  else if (change === "disconnected" || change === "logout") addClose(sourceState, activity);
}

function addClose(sourceState: SourceState, close: DeviceActivity): void {
  sourceState.closed = [...sourceState.closed ?? [], close].sort(compareLatestFirst)
    .filter(({ node }, index, all) => all.findIndex((other) => other.node === node) === index).slice(
      0,
      CLOSED_NODES_MAX,
    );
}

/** Returns the node of the newest session, if that session is still open. */
export function getSessionNode({ opened, closed }: SourceState): string | undefined {
  const ended = opened &&
    closed?.some((close) => close.node === opened.node && close.ingestTimeMs > opened.ingestTimeMs);
  return ended ? undefined : opened?.node;
}

function applyRetraction(state: VehicleState, { source, deviceId, rawId }: Envelope, range: Retraction): void {
  const sourceState = state[source];
  if (!sourceState) return;
  const isInRange = (timeMs: number) => timeMs >= range.fromIngestTimeMs && timeMs < range.toIngestTimeMs;
  const isRetained = (activity: DeviceActivity) => activity.deviceId !== deviceId || !isInRange(activity.ingestTimeMs);
  // Order is guaranteed only within a topic, so a retraction applies only to its own. A raw topic's has a raw id.
  const isRawTopic = rawId !== "";
  if (!isRawTopic) {
    sourceState.reports = sourceState.reports.filter(isRetained);
    sourceState.closed = sourceState.closed?.filter(isRetained);
    sourceState.ahead = sourceState.ahead?.filter(([ingestTimeMs]) => !isInRange(ingestTimeMs));
    if (sourceState.opened && !isRetained(sourceState.opened)) sourceState.opened = undefined;
    if (sourceState.seen?.deviceId === deviceId) {
      sourceState.skews = sourceState.skews.filter(([ingestTimeMs]) => !isInRange(ingestTimeMs));
    }
  }
  if (sourceState.seen && !isRetained(sourceState.seen) && (sourceState.seen.raw ?? false) === isRawTopic) {
    const [last] = [...sourceState.reports, ...sourceState.opened ? [sourceState.opened] : []].sort(compareLatestFirst);
    sourceState.seen = last && { ingestTimeMs: last.ingestTimeMs, deviceId: last.deviceId };
  }
  if (!sourceState.seen) delete state[source];
}

/** Merges `other` into `state`, as if the envelopes that produced `other` had been applied to `state`. */
export function mergeState(state: VehicleState, other: VehicleState): void {
  repairFutureTimes(state, getLastSeenMs(other));
  for (const source of SOURCES) {
    const added = other[source];
    if (!added) continue;
    const sourceState = getOrCreateSourceState(state, source);
    sourceState.reports = added.reports.reduce(withReport, sourceState.reports);
    sourceState.seen = pickLatest(sourceState.seen, added.seen);
    sourceState.opened = pickLatest(sourceState.opened, added.opened);
    for (const close of added.closed ?? []) addClose(sourceState, close);
    for (const reception of added.ahead ?? []) sourceState.ahead = withReception(sourceState.ahead ?? [], reception);
    for (const sample of added.skews) addSkewSample(sourceState.skews, sample);
  }
}

/** Returns the last receive time across sources, or 0 if nothing was received. */
export function getLastSeenMs(state: VehicleState): number {
  let lastMs = 0;
  for (const source of SOURCES) lastMs = Math.max(lastMs, state[source]?.seen?.ingestTimeMs ?? 0);
  return lastMs;
}
