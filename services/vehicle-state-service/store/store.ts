import { type ClockStorage } from "../../shared/core/mod.ts";

/** The format version of the stored JSON and of the Redis keys. */
export const STATE_FORMAT_VERSION = 1;

/** The revision of a vehicle that is not stored. */
export const ABSENT_REVISION = "";

export interface StoredState {
  revision: string;
  state: string;
}

export interface StateWrite {
  vehicle: string;
  /** The revision on which the new state is based. */
  expected: string;
  /** "" removes the vehicle. */
  state: string;
  summary: string;
}

/** Implemented on Redis and SQLite. Both store opaque strings, so the merge logic is independent of the backend. */
export interface StateStore {
  read(vehicles: readonly string[]): Promise<(StoredState | undefined)[]>;
  /**
   * Returns the state or summary of the vehicles after `after`, in UTF-8 byte order of their keys. The text is "" for a
   * vehicle that was removed during the call.
   */
  list(text: "state" | "summary", after: string, limit: number): Promise<[vehicle: string, text: string][]>;
  /** Atomically applies each write whose vehicle has the expected revision. Returns the vehicles that conflicted. */
  write(writes: readonly StateWrite[], revision: string): Promise<string[]>;
  /** Holds the state of the retention clock. */
  clockStorage: ClockStorage;
  /** Rejects with the cause while the store is unavailable. */
  ping(): Promise<void>;
  close(): void;
}
