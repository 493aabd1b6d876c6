import type { Logger, Metrics } from "../core/mod.ts";
import { pollUntil } from "../util/mod.ts";
import type { Clock } from "./clock.ts";
import { RateLimiter } from "./rate_limiter.ts";
import {
  Link,
  type LinkHost,
  type LinkStorage,
  type LinkTransport,
  type ListenerConfig,
  PauseReason,
  type ProtocolHandler,
} from "./link.ts";
import { createLinkMetrics } from "./link_metrics.ts";
import type { LinkLimits } from "./link_limits.ts";

export interface LinkPoolOptions {
  limits: LinkLimits;
  storage: LinkStorage;
  clock: Clock;
  log: Logger;
  metrics: Metrics;
  createHandler(link: Link): ProtocolHandler;
  /** If true, no login is required and the pre-auth rate limits do not apply. Default: false. */
  isOpenAdmission?: boolean;
}

/** Tracks the open links of one or more listeners, and enforces the limits on their number and their timeouts. */
export interface LinkPool extends Pick<LinkHost, "limits" | "clock" | "log"> {
  /** Returns undefined, and destroys `transport`, if the pool is full and has no unauthenticated link to evict. */
  add(listener: ListenerConfig, transport: LinkTransport, peer: string): Link | undefined;
  /** Call when the transport of `link` has closed. */
  remove(link: Link): void;
  /** Calls `revalidate` on the handler of every open link. */
  revalidate(): void;
  /** Sends the queued replies, then closes every link. */
  close(): Promise<void>;
}

const SWEEP_PERIOD_MS = 1000;
/** Each sweep is divided into steps, so that closing thousands of links does not delay replies for long. */
const SWEEP_STEP_COUNT = 20;
/** The time that a closed link has to receive its last replies before its transport is destroyed. */
const LINGER_MS = 10_000;
const SHUTDOWN_LINGER_MS = 2000;

export function createLinkPool(options: LinkPoolOptions): LinkPool {
  const { limits, storage, clock, log, metrics, createHandler, isOpenAdmission = false } = options;
  const links = new Set<Link>();
  /** One storage callback resumes all of them, so that a link that closes during an outage is not retained. */
  let pausedForStorage: Set<Link> | undefined;
  const host: LinkHost = {
    limits,
    clock,
    storage,
    log,
    metrics: createLinkMetrics(metrics),
    isOpenAdmission,
    unauthenticatedLinks: new Set(),
    bufferedBytes: 0,
    sharedPreAuthLimiter: new RateLimiter(),
    createHandler,
    resumeAfterStored(link) {
      if (!pausedForStorage) {
        const pausedLinks = pausedForStorage = new Set<Link>();
        storage.afterStored(() => {
          pausedForStorage = undefined;
          for (const link of pausedLinks) link.resume(PauseReason.storage);
        });
      }
      pausedForStorage.add(link);
    },
  };
  metrics.gauge("vehicle_links", "Open links.", ["state"], (gauge) => {
    gauge.set({ state: "unauthenticated" }, host.unauthenticatedLinks.size);
    gauge.set({ state: "authenticated" }, links.size - host.unauthenticatedLinks.size);
  });
  metrics.gauge("vehicle_buffered_bytes", "Buffered bytes of incomplete frames.", [], (gauge) => {
    gauge.set(host.bufferedBytes);
  });

  function untrackLink(link: Link): void {
    links.delete(link);
    host.unauthenticatedLinks.delete(link);
    pausedForStorage?.delete(link);
  }

  let sweepSnapshot: Link[] = [];
  let sweepStep = 0;
  function sweepLinks(): void {
    sweepStep = (sweepStep + 1) % SWEEP_STEP_COUNT;
    if (sweepStep === 0) sweepSnapshot = [...links];
    const nowMs = clock.now();
    const tickHandler = (handler: ProtocolHandler) => handler.onTick(nowMs);
    for (let index = sweepStep; index < sweepSnapshot.length; index += SWEEP_STEP_COUNT) {
      const link = sweepSnapshot[index];
      if (link.closedMs !== undefined) {
        if (nowMs - link.closedMs > LINGER_MS) link.transport.destroy();
        continue;
      }
      const limit = nowMs - (link.unauthenticatedSinceMs ?? nowMs) > limits.loginTimeoutMs
        ? "login_deadline"
        : !link.isPausedByServer && nowMs - link.lastReadMs > limits.idleTimeoutMs && "idle";
      if (limit) {
        link.reportLimit(limit);
        link.destroy(limit);
      } else link.runHandler(tickHandler);
    }
  }
  const cancelSweep = clock.startInterval(SWEEP_PERIOD_MS / SWEEP_STEP_COUNT, sweepLinks);

  return {
    limits,
    clock,
    log,
    add(listener, transport, peer) {
      const link = new Link(host, listener, transport, peer);
      links.add(link);
      const limit = links.size > limits.linksMax
        ? "links"
        : host.unauthenticatedLinks.size > limits.unauthenticatedLinksMax && "unauthenticated_links";
      if (!limit) return link;
      // A genuine device logs in within a second, so the oldest unauthenticated link is the least likely to be one.
      const [oldestLink] = host.unauthenticatedLinks;
      oldestLink.reportLimit(limit);
      oldestLink.destroy(limit);
      untrackLink(oldestLink);
      return oldestLink === link ? undefined : link;
    },
    remove(link) {
      link.close("peer_closed");
      untrackLink(link);
    },
    revalidate() {
      for (const link of links) if (!link.closed) link.runHandler((handler) => handler.revalidate());
    },
    async close() {
      cancelSweep();
      for (const link of links) link.close("shutdown");
      // This waits for socket I/O, so it uses real time. Links that remain at the timeout are destroyed.
      await pollUntil(() => links.size === 0, { timeoutMs: SHUTDOWN_LINGER_MS, intervalMs: 10 }).catch(() => {});
      for (const link of links) link.transport.destroy();
    },
  };
}
