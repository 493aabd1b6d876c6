import type { Subscription } from "./bus.ts";

/** Tracks the running subscriptions of a bus, so that closing the bus stops them. */
export function createSubscriptions() {
  const running = new Set<Subscription>();

  /** `runConsumer` runs until its signal aborts, and may then throw `signal.reason`. */
  function start(runConsumer: (signal: AbortSignal) => Promise<void>): Subscription {
    const stopping = new AbortController();
    const done = runConsumer(stopping.signal).catch((error) => {
      if (error !== stopping.signal.reason) throw error;
    }).finally(() => running.delete(subscription));
    const subscription = {
      stop() {
        stopping.abort();
        return done;
      },
    };
    running.add(subscription);
    return subscription;
  }

  return { start, stopAll: () => Promise.all([...running].map((subscription) => subscription.stop())) };
}
