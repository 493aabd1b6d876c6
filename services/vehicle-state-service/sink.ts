import {
  type Envelope,
  EVENT_TOPICS,
  isImportUri,
  isPlatformKey,
  isUnidentifiedKey,
  RAW_TOPICS,
} from "../../contracts/mod.ts";
import { type EnvelopeSink, validateEnvelopes } from "../shared/consumer/mod.ts";
import { getFutureThresholdMs } from "../shared/util/mod.ts";
import { applyEnvelope, type VehicleState } from "./state.ts";
import type { StateUpdater } from "./updater.ts";

export const CONSUMER_GROUP = "vehicle-state-service";

/** A heartbeat (心跳) produces no event, so only the raw topics show that a parked vehicle is online. */
export const STATE_TOPICS = [...EVENT_TOPICS, ...RAW_TOPICS];

const REPORT_MESSAGE_IDS = new Set(["0x0200", "0x0704", "0x0210", "0x02", "0x03"]);
const REPORT_FRAME_INTERVAL_MS = 30_000;

export function getSkipReason({ vehicle, rawUri, body }: Envelope): string | undefined {
  if (body.kind === "raw" && body.downlink) return "downlink";
  if (isImportUri(rawUri)) return "imported";
  // A gateway repeats a pin by itself, so a pin is not activity of the device.
  if (body.kind === "session" && body.change === "pin") return "terminal_pin";
  if (isUnidentifiedKey(vehicle)) return "unidentified";
  return isPlatformKey(vehicle) ? "platform" : undefined;
}

/**
 * A report's event has the same receive time as its raw frame, so writing both would double the work. The frame is
 * still applied every REPORT_FRAME_INTERVAL_MS, because an encrypted report produces no event.
 */
function isRedundantFrame({ source, ingestTimeMs, body }: Envelope, cachedState: VehicleState | undefined): boolean {
  if (body.kind !== "raw") return false;
  const seenMs = cachedState?.[source]?.seen?.ingestTimeMs ?? -Infinity;
  if (seenMs > getFutureThresholdMs()) return false;
  const isReport = !body.errorCode && (source === "YUTONG_MQTT" || REPORT_MESSAGE_IDS.has(body.messageId));
  return ingestTimeMs <= seenMs + (isReport ? REPORT_FRAME_INTERVAL_MS : 0);
}

/** Applies `envelopes` with one write per vehicle. */
export function applyEnvelopes(updater: StateUpdater, envelopes: Envelope[]): Promise<void> {
  const byVehicle = Map.groupBy(envelopes, ({ vehicle }) => vehicle);
  for (const [vehicle, vehicleEnvelopes] of byVehicle) {
    if (vehicleEnvelopes.every((envelope) => isRedundantFrame(envelope, updater.getCachedState(vehicle)))) {
      byVehicle.delete(vehicle);
    }
  }
  return updater.update(byVehicle, (state, vehicleEnvelopes) => {
    for (const envelope of vehicleEnvelopes) applyEnvelope(state, envelope);
  });
}

export function createStateSink(updater: StateUpdater): EnvelopeSink {
  return {
    group: CONSUMER_GROUP,
    topics: STATE_TOPICS,
    storesLiveReportsFirst: true,
    skip: getSkipReason,
    store(envelopes) {
      validateEnvelopes(envelopes);
      return applyEnvelopes(updater, envelopes);
    },
  };
}
