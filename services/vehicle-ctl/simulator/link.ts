// One simulated link. It logs in, retains reports until they get a reply, and reconnects after a failure.
import { connect, type Socket } from "node:net";
import { computeBackoffMs, getErrorMessage } from "../../shared/util/mod.ts";
import type { ServerAddress } from "./address.ts";
import type { SimulatedTerminal, SimulationFeed, TerminalLink } from "./feed.ts";
import type { SimulationCounters } from "./statistics.ts";
import type { SimulatedVehicle } from "./fleet.ts";
import { OutputBuffer } from "./output_buffer.ts";
import { ReportQueue } from "./report_queue.ts";

const KEEP_ALIVE_INTERVAL_MS = 30_000;
/** Maximum number of queued and in-flight reports across all links. */
const OUTSTANDING_REPORTS_MAX = 2_000_000;

/** State shared by all links of one run. */
export interface SharedRunState {
  feed: SimulationFeed;
  address: ServerAddress;
  counters: SimulationCounters;
  inFlightMax: number;
  replyTimeoutMs: number;
  /** Number of further reports that links may generate whenever they have in-flight capacity. */
  floodRemainingCount: number;
  /** Number of queued and in-flight reports. */
  outstandingCount: number;
  lastReplyMs: number;
  lastFailure: string | undefined;
}

const output = new OutputBuffer();
const readBuffer = new Uint8Array(64 * 1024);

// A class instead of closures to save memory, because a run may have 100,000 links.
export class SimulatedLink implements TerminalLink {
  state: "down" | "loggingIn" | "up" = "down";
  hasLoggedIn = false;
  consecutiveFailures = 0;
  readonly #run: SharedRunState;
  readonly #localAddress: string | undefined;
  readonly #terminal: SimulatedTerminal;
  #socket: Socket | undefined;
  #queued = new ReportQueue();
  #inFlight = new ReportQueue();
  /** The reconnect time while down, and the login deadline while logging in. */
  #deadlineMs = Infinity;
  #lastWriteMs = 0;
  #lastReadMs = 0;
  /** The timestamp and ordinal of each vehicle's latest live report. */
  readonly #latest: { timeMs: number; ordinal: number }[];
  #floodVehicleIndex = 0;

  constructor(run: SharedRunState, vehicles: SimulatedVehicle[], localAddress: string | undefined) {
    this.#run = run;
    this.#localAddress = localAddress;
    this.#latest = vehicles.map(() => ({ timeMs: 0, ordinal: 0 }));
    this.#terminal = run.feed.createTerminal(vehicles, this);
  }

  connect(nowMs: number): void {
    this.state = "loggingIn";
    this.#deadlineMs = nowMs + this.#run.replyTimeoutMs;
    const onread = {
      buffer: readBuffer,
      callback: (length: number) => socket !== this.#socket || this.#onRead(length),
    };
    const socket: Socket = connect({ ...this.#run.address, localAddress: this.#localAddress, noDelay: true, onread });
    this.#socket = socket;
    const onDisconnect = (cause: string) => socket === this.#socket && this.#scheduleReconnect(cause);
    socket.on("connect", () => this.#terminal.logIn())
      .on("error", (error) => onDisconnect(getErrorMessage(error)))
      .on("close", () => onDisconnect("the server closed the link"));
  }

  /** Queues a report. `flush` sends it. */
  enqueueReport(
    vehicleIndex: number,
    wallMs: number,
    dueMs: number,
    backfill = this.state !== "up" && this.hasLoggedIn,
  ): void {
    const run = this.#run;
    run.counters.sent++;
    if (run.outstandingCount >= OUTSTANDING_REPORTS_MAX) return void run.counters.dropped++;
    run.outstandingCount++;
    const timeMs = Math.floor(wallMs / 1000) * 1000;
    const latest = this.#latest[vehicleIndex];
    const ordinal = timeMs === latest.timeMs ? ++latest.ordinal : 0;
    if (timeMs > latest.timeMs) {
      latest.timeMs = timeMs;
      latest.ordinal = 0;
    }
    this.#queued.push({ vehicleIndex, timeMs, ordinal, backfill, dueMs, sentMs: -1, key: 0, next: undefined });
  }

  /** Sends as many reports as `inFlightMax` allows, in one write. */
  flush(nowMs: number): void {
    const run = this.#run;
    if (this.state !== "up" || (!run.feed.expectsReplies && this.#socket?.writableNeedDrain)) return;
    let capacity = run.inFlightMax - this.#inFlight.length;
    for (; run.floodRemainingCount > 0 && this.#queued.length < capacity; run.floodRemainingCount--) {
      this.enqueueReport(this.#floodVehicleIndex++ % this.#latest.length, performance.timeOrigin + nowMs, nowMs);
    }
    if (capacity === 0 || this.#queued.length === 0) return;
    for (let report; capacity > 0 && (report = this.#queued.take()); capacity--) {
      if (report.sentMs >= 0) run.counters.resent++;
      report.sentMs = nowMs;
      report.key = this.#terminal.writeReport(report, output);
      if (run.feed.expectsReplies) this.#inFlight.push(report);
      else run.outstandingCount--;
    }
    this.#lastWriteMs = nowMs;
    this.send(output.take());
  }

  /** Handles expired reconnect, login, reply and keep-alive deadlines. This replaces per-link timers. */
  checkDeadlines(nowMs: number): void {
    const { replyTimeoutMs } = this.#run;
    if (this.state === "down") {
      if (nowMs >= this.#deadlineMs) this.connect(nowMs);
    } else if (this.state === "loggingIn") {
      if (nowMs >= this.#deadlineMs) this.#scheduleReconnect(`no login within ${replyTimeoutMs} ms`);
    } else if (nowMs - (this.#inFlight.first?.sentMs ?? nowMs) > replyTimeoutMs) {
      this.#scheduleReconnect(`no reply within ${replyTimeoutMs} ms`);
    } else if (nowMs - this.#lastWriteMs > KEEP_ALIVE_INTERVAL_MS) {
      this.#lastWriteMs = nowMs;
      this.#terminal.sendKeepAlive();
    } else this.flush(nowMs);
  }

  close(): void {
    this.#socket?.destroy();
    this.#socket = undefined;
    this.state = "down";
    this.#deadlineMs = Infinity;
  }

  send(bytes: Uint8Array): void {
    this.#run.counters.bytes += bytes.length;
    this.#socket?.write(bytes);
  }

  markLoggedIn(): void {
    if (this.state !== "loggingIn") return;
    if (this.hasLoggedIn) this.#run.counters.reconnects++;
    this.state = "up";
    this.hasLoggedIn = true;
    this.consecutiveFailures = 0;
    this.#lastWriteMs = performance.now();
  }

  settleReport(key: number | undefined, accepted: boolean): void {
    const report = this.#inFlight.take(key);
    if (!report) return;
    const run = this.#run;
    run.outstandingCount--;
    run.lastReplyMs = this.#lastReadMs;
    run.counters.addLatency(this.#lastReadMs - report.dueMs);
    if (accepted) run.counters.acknowledged++;
    else run.counters.refused++;
  }

  countCommand(): void {
    this.#run.counters.commands++;
  }

  disconnect(cause: string): void {
    if (!this.#socket) return;
    this.#socket.destroySoon();
    this.#socket = undefined;
    this.#scheduleReconnect(cause);
  }

  #onRead(length: number): true {
    this.#lastReadMs = performance.now();
    this.#terminal.receive(readBuffer.subarray(0, length));
    this.flush(this.#lastReadMs);
    return true;
  }

  #scheduleReconnect(cause: string): void {
    this.close();
    this.#run.lastFailure = cause;
    this.#deadlineMs = performance.now() + computeBackoffMs(this.consecutiveFailures++, 250);
    // In-flight reports are older than queued reports, so they are resent first.
    for (let report; (report = this.#queued.take());) this.#inFlight.push(report);
    [this.#queued, this.#inFlight] = [this.#inFlight, this.#queued];
  }
}
