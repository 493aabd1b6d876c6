import { decodeEnvelope, isImportUri, type Source } from "../../../contracts/mod.ts";
import type { Bus, BusRecord } from "../../shared/bus/mod.ts";
import type { ZonedCalendar } from "../../shared/util/mod.ts";
import { formatEnvelopeEvent } from "./event_text.ts";

export interface FeedListener {
  vehicle?: string;
  source?: Source;
  /** The matching events of one batch. */
  onEvents(text: string): void;
  onFailure(error: unknown): void;
}

export interface EventFeed {
  add(listener: FeedListener): void;
  remove(listener: FeedListener): void;
  /** Resolves when the listeners receive every event that is published afterwards. */
  waitUntilStarted(): Promise<void>;
}

/** Shares one bus read of `topics` among all listeners. Runs only while there are listeners, and joins no group. */
export function createEventFeed(bus: Bus, topics: readonly string[], time: ZonedCalendar): EventFeed {
  const listeners = new Set<FeedListener>();
  let readController: AbortController | undefined;
  let started = Promise.resolve();

  function toEvent({ key, value }: BusRecord) {
    try {
      const envelope = decodeEnvelope(value);
      if (isImportUri(envelope.rawUri)) return [];
      return { vehicle: key, source: envelope.source, text: formatEnvelopeEvent(envelope, time) };
    } catch {
      // The consumer groups dead-letter undecodable records.
      return [];
    }
  }

  function dispatchRecords(records: BusRecord[]): void {
    // A record's key is its vehicle, so records of unwatched vehicles are not decoded.
    const watched = new Set([...listeners].map(({ vehicle }) => vehicle));
    const events = records.filter(({ key }) => watched.has(undefined) || watched.has(key)).flatMap(toEvent);
    const byVehicle = Map.groupBy(events, ({ vehicle }) => vehicle);
    for (const { vehicle, source, onEvents } of listeners) {
      const vehicleEvents = vehicle === undefined ? events : byVehicle.get(vehicle) ?? [];
      const text = vehicleEvents.filter((event) => !source || event.source === source).map((event) => event.text).join(
        "",
      );
      if (text) onEvents(text);
    }
  }

  async function followTopics(signal: AbortSignal): Promise<void> {
    const { promise, resolve: onStart } = Promise.withResolvers<void>();
    started = promise;
    try {
      // Starts at the end of each partition. The current time would include old records with future timestamps.
      const fromTimeMs = Number.MAX_SAFE_INTEGER;
      for await (const records of bus.read({ topics, fromTimeMs, follow: true, signal, onStart })) {
        if (!signal.aborted) dispatchRecords(records);
      }
      throw new Error("The bus was closed");
    } catch (error) {
      if (!signal.aborted) { for (const listener of [...listeners]) listener.onFailure(error); }
    }
  }

  return {
    waitUntilStarted: () => started,
    add(listener) {
      listeners.add(listener);
      if (!readController) followTopics((readController = new AbortController()).signal);
    },
    remove(listener) {
      listeners.delete(listener);
      if (listeners.size > 0) return;
      readController?.abort();
      readController = undefined;
    },
  };
}
