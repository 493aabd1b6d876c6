// A run: connect, send reports at the configured pace, wait for the last replies. One timer serves all links.
import { delay, pollUntil, UserError } from "../../shared/util/mod.ts";
import { parseAddress } from "./address.ts";
import type { SimulationFeed } from "./feed.ts";
import {
  computeStatistics,
  SimulationCounters,
  type SimulationStatistics,
  type SimulationSummary,
} from "./statistics.ts";
import type { SimulatedVehicle } from "./fleet.ts";
import { type SharedRunState, SimulatedLink } from "./link.ts";

/** The interval per vehicle, the total rate, or closed-loop load with `inFlight` outstanding reports per link. */
export type ReportPace = { intervalMs: number } | { perSecond: number } | { inFlight: number };

export interface SimulationOptions {
  feed: SimulationFeed;
  /** Such as "127.0.0.1:6808". */
  address: string;
  vehicles: SimulatedVehicle[];
  /** `{ perSecond: 0 }` keeps the links open and idle. */
  pace: ReportPace;
  /** Measured from `started`. Without this or `count`, the run lasts until it is stopped. */
  durationMs?: number;
  /** Total number of reports to send. */
  count?: number;
  connectsPerSecond?: number;
  /** Local addresses, assigned to links round-robin. */
  sourceAddresses?: string[];
  /** A link reconnects and resends if a report gets no reply within this time. */
  replyTimeoutMs?: number;
  /** At the end of a run, outstanding reports are abandoned after this time without any reply. */
  drainTimeoutMs?: number;
}

export interface Simulation {
  /** Resolves when reports begin, which is once every link has logged in or failed, or when the run ends. */
  started: Promise<void>;
  /** Rejects with a UserError if no link could log in. */
  done: Promise<SimulationSummary>;
  /** Returns the statistics since the previous call, or since `started`. */
  lap(): SimulationStatistics & { linksUp: number; outstandingCount: number };
  /** Sends one report for the vehicle at `index`, in addition to the paced reports. */
  sendReport(index: number, timeMs: number, backfill: boolean): void;
  /** Resolves to true once no report awaits a reply, or to false if `signal` aborts or the run ends first. */
  waitUntilSettled(signal: AbortSignal): Promise<boolean>;
  /** Stops generating reports, and waits at most `timeoutMs` for outstanding replies. */
  stop(timeoutMs?: number): Promise<SimulationSummary>;
}

export const SIMULATION_DEFAULTS = { connectsPerSecond: 2000, replyTimeoutMs: 10_000, drainTimeoutMs: 15_000 };
/** Well below the range of the 16-bit serial numbers. */
export const IN_FLIGHT_MAX = 16_384;
/** Below a typical listen backlog, since a connection that overflows the backlog stalls for a second or more. */
const CONCURRENT_LOGINS_MAX = 256;
const DEADLINE_CHECK_INTERVAL_MS = 100;
const BUSY_TICK_MS = 5;
/** Lets the event loop process replies when the requested rate exceeds what one thread can generate. */
const REPORTS_PER_TICK_MAX = 20_000;

/** A run that started in the same second in which another ended would send duplicate reports. */
let earliestStartMs = 0;

class SimulationEngine {
  readonly #options: SimulationOptions & typeof SIMULATION_DEFAULTS;
  readonly #run: SharedRunState;
  readonly #links: SimulatedLink[];
  #startMs = performance.now();
  #lastDeadlineCheckMs = 0;
  #ended = false;
  #lap = { counters: new SimulationCounters(), atMs: this.#startMs };
  #stopAtMs = Infinity;
  #abortAtMs = Infinity;
  #sleep = { timer: setTimeout(() => {}), wake: () => {} };

  constructor(options: SimulationOptions) {
    this.#options = { ...SIMULATION_DEFAULTS, ...options };
    const { feed, vehicles, pace, replyTimeoutMs, sourceAddresses = [] } = this.#options;
    const run = this.#run = {
      feed,
      address: parseAddress(options.address),
      counters: new SimulationCounters(),
      inFlightMax: "inFlight" in pace ? pace.inFlight : IN_FLIGHT_MAX,
      replyTimeoutMs,
      floodRemainingCount: 0,
      outstandingCount: 0,
      lastReplyMs: 0,
      lastFailure: undefined,
    };
    const vehiclesPerLink = feed.vehiclesPerLink;
    this.#links = Array.from(
      { length: Math.ceil(vehicles.length / vehiclesPerLink) },
      (_, linkIndex) =>
        new SimulatedLink(
          run,
          vehicles.slice(linkIndex * vehiclesPerLink, (linkIndex + 1) * vehiclesPerLink),
          sourceAddresses[linkIndex % sourceAddresses.length],
        ),
    );
  }

  async run(onStart: () => void): Promise<SimulationSummary> {
    try {
      await this.#connect();
      if (Date.now() < earliestStartMs) await delay(earliestStartMs - Date.now());
      this.#startMs = this.#lap.atMs = this.#run.lastReplyMs = performance.now();
      this.#stopAtMs = Math.min(this.#stopAtMs, this.#startMs + (this.#options.durationMs ?? Infinity));
      onStart();
      const { pace } = this.#options;
      if ("inFlight" in pace) await this.#flood();
      else await this.#sendAtRate("perSecond" in pace ? pace.perSecond / 1000 : this.#vehicleCount / pace.intervalMs);
      return this.#createSummary(await this.#drain());
    } finally {
      this.#ended = true;
      onStart();
      for (const link of this.#links) link.close();
      earliestStartMs = Math.ceil(Date.now() / 1000) * 1000 + BUSY_TICK_MS;
    }
  }

  lap(): ReturnType<Simulation["lap"]> {
    const { counters, feed, outstandingCount } = this.#run;
    const before = this.#lap;
    this.#lap = { counters: counters.copy(), atMs: performance.now() };
    const linksUp = this.#links.reduce((sum, link) => sum + Number(link.state === "up"), 0);
    return {
      ...computeStatistics(before.counters, counters, this.#lap.atMs - before.atMs, feed.expectsReplies),
      linksUp,
      outstandingCount,
    };
  }

  enqueueReport(index: number, wallMs: number, dueMs: number, backfill?: boolean): SimulatedLink {
    const vehiclesPerLink = this.#run.feed.vehiclesPerLink;
    const link = this.#links[Math.floor(index / vehiclesPerLink)];
    link.enqueueReport(index % vehiclesPerLink, wallMs, dueMs, backfill);
    return link;
  }

  async waitUntilSettled(signal: AbortSignal): Promise<boolean> {
    const isFinished = () => this.#run.outstandingCount === 0 || this.#ended || signal.aborted;
    await pollUntil(isFinished, { intervalMs: BUSY_TICK_MS });
    return this.#run.outstandingCount === 0;
  }

  stop(timeoutMs: number): void {
    this.#run.floodRemainingCount = 0;
    this.#stopAtMs = Math.min(this.#stopAtMs, performance.now());
    this.#abortAtMs = Math.min(this.#abortAtMs, performance.now() + timeoutMs);
    clearTimeout(this.#sleep.timer);
    this.#sleep.wake();
  }

  get #vehicleCount(): number {
    return this.#options.vehicles.length;
  }

  /** Sleeps for at most `timeoutMs`, checks the links' deadlines if due, and returns the current time. */
  async #tick(timeoutMs: number): Promise<number> {
    await new Promise<void>((wake) =>
      this.#sleep = { timer: setTimeout(wake, Math.max(1, Math.min(timeoutMs, DEADLINE_CHECK_INTERVAL_MS))), wake }
    );
    const nowMs = performance.now();
    if (nowMs - this.#lastDeadlineCheckMs >= DEADLINE_CHECK_INTERVAL_MS) {
      this.#lastDeadlineCheckMs = nowMs;
      for (const link of this.#links) link.checkDeadlines(nowMs);
    }
    return nowMs;
  }

  async #connect(): Promise<void> {
    const { connectsPerSecond, address } = this.#options;
    const links = this.#links;
    let connectingLinks: SimulatedLink[] = [];
    let openedCount = 0;
    for (
      let nowMs = this.#startMs;
      openedCount < links.length || connectingLinks.length > 0;
      nowMs = await this.#tick(1)
    ) {
      if (nowMs >= this.#stopAtMs) return;
      connectingLinks = connectingLinks.filter((link) => !link.hasLoggedIn && link.consecutiveFailures === 0);
      const dueCount = Math.min(links.length, 1 + (nowMs - this.#startMs) * connectsPerSecond / 1000);
      for (; openedCount + 1 <= dueCount && connectingLinks.length < CONCURRENT_LOGINS_MAX; openedCount++) {
        links[openedCount].connect(nowMs);
        connectingLinks.push(links[openedCount]);
      }
    }
    if (!links.some((link) => link.hasLoggedIn)) {
      throw new UserError(`No vehicle could log in at ${address}: ${this.#run.lastFailure}.`);
    }
  }

  async #flood(): Promise<void> {
    const { count = Infinity, durationMs, drainTimeoutMs } = this.#options;
    const run = this.#run;
    let nowMs = this.#startMs;
    run.floodRemainingCount = nowMs < this.#stopAtMs ? count : 0;
    for (const link of this.#links) link.flush(performance.now());
    // Only replies advance the count, so it would never be reached if the server stopped replying.
    const isStalled = () => count < Infinity && durationMs === undefined && nowMs - run.lastReplyMs > drainTimeoutMs;
    while (run.floodRemainingCount > 0 && nowMs < this.#stopAtMs && !isStalled()) {
      nowMs = await this.#tick(this.#stopAtMs - nowMs);
    }
    if (isStalled()) this.stop(0);
    run.floodRemainingCount = 0;
  }

  /** Open-loop load: each report has a fixed due time, which a slow server cannot delay. */
  async #sendAtRate(reportsPerMs: number): Promise<void> {
    const { count = Infinity } = this.#options;
    let reportCount = 0;
    let dueMs = reportsPerMs > 0 ? this.#startMs : Infinity;
    for (let nowMs = this.#startMs;; nowMs = await this.#tick(Math.min(dueMs, this.#stopAtMs) - performance.now())) {
      const linksToFlush: SimulatedLink[] = [];
      while (
        reportCount < count && dueMs <= nowMs && dueMs < this.#stopAtMs && linksToFlush.length < REPORTS_PER_TICK_MAX
      ) {
        linksToFlush.push(this.enqueueReport(reportCount % this.#vehicleCount, performance.timeOrigin + dueMs, dueMs));
        dueMs = this.#startMs + ++reportCount / reportsPerMs;
      }
      for (const link of linksToFlush) link.flush(nowMs);
      if (reportCount >= count || nowMs >= this.#stopAtMs) return;
    }
  }

  /** Waits for outstanding replies. Returns the end time of the measured interval. */
  async #drain(): Promise<number> {
    const run = this.#run;
    const fromMs = performance.now();
    const getDeadlineMs = () =>
      Math.min(this.#abortAtMs, Math.max(fromMs, run.lastReplyMs) + this.#options.drainTimeoutMs);
    for (let nowMs = fromMs; run.outstandingCount > 0 && nowMs < getDeadlineMs();) {
      nowMs = await this.#tick(BUSY_TICK_MS);
    }
    const endedByCount = run.counters.sent >= (this.#options.count ?? Infinity) && run.feed.expectsReplies;
    return Math.max(run.lastReplyMs, endedByCount ? 0 : fromMs);
  }

  #createSummary(endMs: number): SimulationSummary {
    const { counters, feed, outstandingCount, lastFailure = null } = this.#run;
    const links = this.#links.length;
    const linksLoggedIn = this.#links.filter((link) => link.hasLoggedIn).length;
    const unanswered = outstandingCount + counters.dropped;
    return {
      ok: linksLoggedIn === links && unanswered === 0 && counters.refused === 0,
      vehicles: this.#vehicleCount,
      links,
      linksLoggedIn,
      ...computeStatistics(new SimulationCounters(), counters, endMs - this.#startMs, feed.expectsReplies),
      unanswered,
      lastFailure,
    };
  }
}

export function startSimulation(options: SimulationOptions): Simulation {
  const engine = new SimulationEngine(options);
  const started = Promise.withResolvers<void>();
  const done = engine.run(started.resolve);
  return {
    started: started.promise,
    done,
    lap: () => engine.lap(),
    sendReport: (index, timeMs, backfill) =>
      engine.enqueueReport(index, timeMs, performance.now(), backfill).flush(performance.now()),
    waitUntilSettled: (signal) => engine.waitUntilSettled(signal),
    stop(timeoutMs = Infinity) {
      engine.stop(timeoutMs);
      return done;
    },
  };
}

/** Runs a simulation to completion. `options` must set `durationMs` or `count`. */
export const simulate = (options: SimulationOptions): Promise<SimulationSummary> => startSimulation(options).done;
