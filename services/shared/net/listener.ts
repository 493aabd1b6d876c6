export interface ListenOptions {
  host: string;
  /** 0 selects a free port. */
  port: number;
  /** The default device profile of the listener's links. */
  profile: string;
}

export interface ListenerHandle {
  /** The bound port. */
  port: number;
  /** Stops accepting links. Open links stay in their pool. */
  close(): void;
}
