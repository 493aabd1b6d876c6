// A binding applies to new data only. This module tells the operator how to move what a device reported before.
import pLimit from "p-limit";
import { getSourceSlug, SOURCES } from "../../../../contracts/sources.ts";
import { type ApiClient, ApiError, encodeCursor } from "../../http/mod.ts";
import { escapeUnprintable, formatCount, quoteText, type ZonedCalendar } from "../../util/mod.ts";
import type { DeviceKey } from "../store/mod.ts";

/** A device whose data from `fromMs` on belongs to `vehicle`, and may be stored under `previousVehicle`. */
export interface KeyChange extends DeviceKey {
  vehicle: string;
  previousVehicle: string;
  /** False if the device had no binding, so that only open admission or MQTT can have stored its data. */
  wasBound: boolean;
  fromMs?: number;
}

const OFFERS_MAX = 20;
const LOOKUP_CONCURRENCY = 4;
const LOOKUP_TIMEOUT_MS = 10_000;

const quoteForShell = (text: string) => /^[\w:.+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

/** Returns the keys in history that are not VINs. They sort after the VINs, which are in upper case. */
async function listKeysWithoutVin(history: ApiClient, signal: AbortSignal): Promise<Set<string>> {
  const keys = new Set<string>();
  let cursor: string | null = encodeCursor(SOURCES.map(getSourceSlug).sort()[0]);
  while (cursor) {
    const page: { items: { vehicle: string }[]; next_cursor: string | null } = await history
      .fetchJson("/api/v1/vehicles", { query: { cursor, limit: 1000 }, signal });
    for (const { vehicle } of page.items) keys.add(vehicle);
    cursor = page.next_cursor;
  }
  return keys;
}

/** Returns the receive time of the first frame that is stored under the previous key. */
async function findFirstFrameTime(history: ApiClient, change: KeyChange, signal: AbortSignal) {
  const query = { vehicle: change.previousVehicle, source: change.source, from: change.fromMs, limit: 1 };
  const { items } = await history.fetchJson<{ items: { ingest_time: string }[] }>("/api/v1/raw-frames", {
    query,
    signal,
  });
  return items.at(0)?.ingest_time;
}

function formatOffer(
  { source, deviceId, vehicle, previousVehicle }: KeyChange,
  fromTime: string,
  verb: string,
): string {
  return `${source} device ${quoteText(deviceId)} ${verb} history under ${quoteText(previousVehicle)}. ` +
    `To move it to ${quoteText(vehicle)}, run: ` +
    escapeUnprintable(
      `vehicle-ctl archive replay --rebind --source ${getSourceSlug(source)} --vehicle ${
        quoteForShell(deviceId)
      } --from ${fromTime}`,
    );
}

/**
 * Returns a message with the command for each device of `changes` that has history under its previous key. If history
 * does not respond, returns one for each device that had a binding.
 */
export async function offerHistoryMoves(
  history: ApiClient,
  changes: KeyChange[],
  calendar: ZonedCalendar,
): Promise<string[]> {
  const signal = AbortSignal.timeout(LOOKUP_TIMEOUT_MS);
  let [candidates, offers]: [KeyChange[], string[]] = [changes, []];
  try {
    if (changes.length > OFFERS_MAX) {
      const keys = await listKeysWithoutVin(history, signal);
      candidates = changes.filter(({ previousVehicle, fromMs, wasBound }) =>
        keys.has(previousVehicle) || (wasBound && fromMs !== undefined)
      );
    }
    offers = (await pLimit(LOOKUP_CONCURRENCY).map(candidates.slice(0, OFFERS_MAX), async (change) => {
      const time = await findFirstFrameTime(history, change, signal);
      return time ? [formatOffer(change, time, "has")] : [];
    })).flat();
  } catch (error) {
    if (!(error instanceof ApiError) && !signal.aborted) throw error;
    candidates = changes.filter(({ wasBound }) => wasBound);
    offers = candidates.slice(0, OFFERS_MAX).map((change) =>
      formatOffer(change, change.fromMs ? calendar.format(change.fromMs) : "TIME", "may have")
    );
  }
  if (candidates.length <= OFFERS_MAX) return offers;
  return [
    ...offers,
    `The history of ${formatCount(candidates.length - OFFERS_MAX, "more device")} can be moved in the same way.`,
  ];
}
