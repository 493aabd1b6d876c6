export interface BusRecord {
  topic: string;
  key: string;
  value: Uint8Array;
}

export interface ConsumedRecord extends BusRecord {
  partition: number;
  offset: string;
}

/** A record that the bus rejected permanently, for example because it exceeds the size limit. */
export interface RejectedRecord {
  /** May be a copy of the input record. */
  record: BusRecord;
  reason: string;
}

export interface BatchControl {
  /** Aborts when the subscription stops or loses the partition. The handler must then throw. */
  signal: AbortSignal;
  /** Call during long operations to keep the partition. Let its errors propagate. */
  heartbeat(): Promise<void>;
}

export interface RecordHandler {
  topics: readonly string[];
  /** Offsets are committed only after this resolves. If it rejects, the same records are redelivered. */
  handle(records: ConsumedRecord[], control: BatchControl): Promise<void>;
}

export interface SubscribeOptions extends RecordHandler {
  /** A new group starts from the earliest offset. Members of one group share the partitions. */
  group: string;
  /**
   * While the member lags, this receives the newest records of its partitions early, between calls of `handle`. It may
   * miss some. It never receives a record after `handle` has, and `handle` still receives all of them in order.
   */
  readAhead?: RecordHandler;
  /** Called after each completed batch, and repeatedly while there is nothing to consume. */
  onProgress?(): void;
  /** Called for each failure that will be retried. */
  onFailure?(error: unknown): void;
}

export interface Subscription {
  /** Waits for the current batch, then leaves the group. */
  stop(): Promise<void>;
}

export interface BusReadOptions {
  topics: readonly string[];
  /** Skips records that were published before this time. */
  fromTimeMs?: number;
  /** If false, reading ends at the end offsets as of its start. */
  follow?: boolean;
  /** Called when the start offsets are resolved. A record that is published after that is not skipped. */
  onStart?(): void;
  signal?: AbortSignal;
}

/** Kafka or the embedded log. Connections are opened lazily, so a service can start while Kafka is down. */
export interface Bus {
  /**
   * Resolves once every record is durable, in order per key, except the rejected records that it returns.
   * Rejects on an outage. Some records may have been stored nevertheless, and the caller must resend all of them.
   */
  publish(records: readonly BusRecord[]): Promise<RejectedRecord[]>;
  /** `publish` in two steps: this consumes `records` synchronously, and the returned function sends them. */
  preparePublish(records: Iterable<BusRecord>): () => Promise<RejectedRecord[]>;
  /** Consumes until the subscription is stopped, retrying through outages and rebalances. */
  subscribe(options: SubscribeOptions): Subscription;
  /** Reads without a consumer group, and commits no offsets. */
  read(options: BusReadOptions): AsyncIterable<ConsumedRecord[]>;
  /** Returns the number of records in `topics` that `group` has not consumed. */
  getLag(group: string, topics: readonly string[]): Promise<number>;
  /** Captures the current end offsets. The returned function reports whether `group` has consumed up to them. */
  captureEndOffsets(group: string, topics: readonly string[]): Promise<() => Promise<boolean>>;
  /** Rejects with the cause while the bus is unavailable. */
  ping(): Promise<void>;
  close(): Promise<void>;
}
