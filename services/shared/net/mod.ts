// Device connections: listeners, links and their limits. The caller supplies options, storage and a clock.
export { type CancelTimer, type Clock, systemClock } from "./clock.ts";
export { fitLinksToDescriptorLimit } from "./descriptor_limit.ts";
export { Link, type LinkStorage, type ListenerConfig, PauseReason, type ProtocolHandler } from "./link.ts";
export { DEFAULT_LINK_LIMITS, type LinkLimits } from "./link_limits.ts";
export { createLinkMetrics } from "./link_metrics.ts";
export { createLinkPool, type LinkPool } from "./link_pool.ts";
export type { ListenerHandle } from "./listener.ts";
export { releaseReadBuffer } from "./read_buffer.ts";
export { listenTcp, type TlsOptions } from "./tcp_listener.ts";
export { listenUdp } from "./udp_listener.ts";
