import { randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import { BadRowError } from "../shared/consumer/mod.ts";
import { defineIntegerSetting, type RuntimeContext } from "../shared/core/mod.ts";
import type { VehicleState } from "./state.ts";
import { ABSENT_REVISION, type StateStore, type StateWrite } from "./store/mod.ts";
import { serializeSummary } from "./summary.ts";

export const updaterSettings = {
  STATE_CACHE_MAX_BYTES: defineIntegerSetting(64 * 2 ** 20, 0)
    .describe("Size of the state that an instance caches, to avoid a read before each write."),
};

const STATE_MAX_CHARS = 2 ** 21;
const ATTEMPTS_MAX = 50;

interface CachedState {
  revision: string;
  state: VehicleState;
}

/**
 * Updates states by compare-and-set: a write succeeds only if the vehicle is unchanged since it was read, and is
 * otherwise retried on the stored state. Any number of instances can write, and a stale cache entry is harmless.
 */
export interface StateUpdater {
  /** `apply` mutates the state in place. After a conflict it is called again for the same vehicle, on a newer state. */
  update<Change>(changes: Map<string, Change>, apply: (state: VehicleState, change: Change) => void): Promise<void>;
  /** Returns the state that this instance last wrote, if it is cached. */
  getCachedState(vehicle: string): VehicleState | undefined;
}

export function createStateUpdater(
  { settings, metrics }: RuntimeContext<typeof updaterSettings>,
  store: StateStore,
): StateUpdater {
  const conflictCounter = metrics.counter(
    "vehicle_state_conflicts_total",
    "Writes retried after a revision conflict.",
  );
  // lru-cache requires a positive size. No state fits in 1 character, so a setting of 0 still disables the cache.
  const cache = new LRUCache<string, CachedState>({ maxSize: Math.max(1, settings.STATE_CACHE_MAX_BYTES) });

  function evictState(vehicle: string): CachedState | undefined {
    const entry = cache.peek(vehicle);
    if (entry) cache.delete(vehicle);
    return entry;
  }

  // An entry is removed from the cache while it is mutated, so a failed write leaves no unstored state in the cache.
  async function takeStates(vehicles: string[]): Promise<CachedState[]> {
    const cached = vehicles.map(evictState);
    const missing = vehicles.filter((_, index) => !cached[index]);
    const stored = await store.read(missing);
    let next = 0;
    return cached.map((entry) => {
      if (entry) return entry;
      const row = stored[next++];
      return { revision: row?.revision ?? ABSENT_REVISION, state: row ? JSON.parse(row.state) : {} };
    });
  }

  /** Returns the vehicles that another writer changed concurrently. */
  async function tryUpdate(
    vehicles: string[],
    edit: (vehicle: string, state: VehicleState) => void,
  ): Promise<string[]> {
    const entries = await takeStates(vehicles);
    const writes = entries.map(({ revision, state }, index) => {
      edit(vehicles[index], state);
      return toStateWrite(vehicles[index], revision, state);
    });
    // Random, because a counter would repeat after Redis loses its data.
    const revision = randomBytes(9).toString("base64url");
    const conflicted = new Set(await store.write(writes, revision));
    writes.forEach(({ vehicle, state: text }, index) => {
      if (conflicted.has(vehicle) || !text) return;
      cache.set(vehicle, { revision, state: entries[index].state }, { size: text.length });
    });
    return [...conflicted];
  }

  return {
    async update(changes, apply) {
      let vehicles = [...changes.keys()];
      for (let attempts = 0; vehicles.length > 0; attempts++) {
        if (attempts === ATTEMPTS_MAX) {
          throw new Error(`State update of ${vehicles[0]} conflicted with other writers ${ATTEMPTS_MAX} times`);
        }
        vehicles = await tryUpdate(vehicles, (vehicle, state) => apply(state, changes.get(vehicle)!));
        conflictCounter.inc(vehicles.length);
      }
    },
    getCachedState: (vehicle) => cache.peek(vehicle)?.state,
  };
}

function toStateWrite(vehicle: string, expected: string, state: VehicleState): StateWrite {
  const text = JSON.stringify(state);
  if (text.length > STATE_MAX_CHARS) {
    throw new BadRowError(`Serialized state has ${text.length} characters, over the limit of ${STATE_MAX_CHARS}`);
  }
  return { vehicle, expected, state: text === "{}" ? "" : text, summary: serializeSummary(state) };
}
