import type { ArchiveDirectory, SyncPosition } from "../../archive/mod.ts";
import type { Environment, MetricsSnapshot } from "../../core/mod.ts";

export interface RelayDirectories {
  directory: ArchiveDirectory;
  /** The directories of shards that no longer run. Publishing and retention apply to them too. */
  orphans: ArchiveDirectory[];
  shardCount: number;
}

/** The RPC interface that the relay worker exposes to the gateway thread. */
export interface RelayWorkerApi {
  start(
    setup: RelayDirectories & { name: string; environment: Environment; syncPosition: SyncPosition },
  ): Promise<void>;
  setSyncPosition(syncPosition: SyncPosition): void;
  /** Publishes records that could not be written to the archive. */
  publish(records: Uint8Array): Promise<void>;
  ping(): Promise<void>;
  getMetricsSnapshot(): Promise<MetricsSnapshot>;
  stop(drainTimeoutMs: number): Promise<void>;
}
