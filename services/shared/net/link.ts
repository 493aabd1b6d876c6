import { Buffer } from "node:buffer";
import type { Logger } from "../core/mod.ts";
import { getErrorMessage } from "../util/mod.ts";
import type { CancelTimer, Clock } from "./clock.ts";
import { RateLimiter } from "./rate_limiter.ts";
import type { LinkLimit, LinkMetrics } from "./link_metrics.ts";
import { releaseReadBuffer } from "./read_buffer.ts";
import { PreAuthLimiter, type PreAuthLimiterHost } from "./pre_auth_limiter.ts";

/** The subset of a socket's interface that a link uses. */
export interface LinkTransport {
  readonly writableLength: number;
  write(bytes: Uint8Array): unknown;
  pause(): unknown;
  resume(): unknown;
  end(): unknown;
  destroy(): unknown;
}

/** Describes the listener that accepted a link. */
export interface ListenerConfig {
  transport: "tcp" | "tls" | "udp";
  port: number;
  /** The default device profile of the listener's links. */
  profile: string;
}

/** The protocol logic of one link. */
export interface ProtocolHandler {
  /** Returns the number of frames in `chunk`. Each run of invalid bytes counts as one frame. */
  receive(chunk: Uint8Array, nowMs: number): number;
  /** The buffered bytes of incomplete frames. */
  readonly pendingBytes: number;
  /** Called about once a second. */
  onTick(nowMs: number): void;
  /** Checks the link's logins again after the bindings or the accounts have changed. */
  revalidate(): void;
  onClose(reason: string): void;
}

/** The durable store that replies wait for. */
export interface LinkStorage {
  /** Calls `callback` asynchronously and in order, once all data received so far is durable. */
  afterStored(callback: () => void): void;
  /** While true, links are paused (backpressure) until an `afterStored` callback runs. */
  readonly isFull: boolean;
}

/** The state that all links of one pool share. */
export interface LinkHost extends PreAuthLimiterHost {
  readonly storage: LinkStorage;
  readonly clock: Clock;
  readonly metrics: LinkMetrics;
  readonly log: Logger;
  /** If true, no login is required and the pre-auth rate limits do not apply. */
  readonly isOpenAdmission: boolean;
  /** Oldest first. A closed link stays in the set until its transport is destroyed. */
  readonly unauthenticatedLinks: Set<Link>;
  bufferedBytes: number;
  createHandler(link: Link): ProtocolHandler;
  /** Clears the link's `PauseReason.storage` once the pending data is durable. */
  resumeAfterStored(link: Link): void;
}

/** Bit flags for why a link is not being read. Reading resumes when none is set. */
export const PauseReason = { rate: 1, storage: 2, unreadReplies: 4, login: 8 } as const;

const FRAME_RATE_BURST_MS = 10_000;
/** For the frame rate, a read counts as at least one frame per this many bytes, so invalid bytes are limited too. */
const BYTES_PER_FRAME = 2048;
/** Pre-auth input is handled in slices of this size, so that the limits can interrupt one large read. */
const PRE_AUTH_SLICE_BYTES = 256;
/** A link whose incomplete frame is at most this size is never closed for exceeding `bufferedMaxBytes`. */
const SMALL_FRAME_MAX_BYTES = 4096;

/** One connection (链路) of a device or platform. A class, to keep memory low with 100,000 instances. */
export class Link {
  readonly handler: ProtocolHandler;
  lastReadMs: number;
  /** The time since which the link has had no login. Undefined while it is authenticated. */
  unauthenticatedSinceMs: number | undefined;
  closedMs: number | undefined = undefined;
  /** A platform forwards many vehicles. Each one after the first raises the frame rate limit by 1 per second. */
  deviceCount = 0;
  /** The frames of the current read that count only towards the byte rate, not towards the frame rate. */
  unmeteredFrameCount = 0;
  #pauseReasons = 0;
  #hasPeerEnded = false;
  #queuedReplies: Uint8Array[] | undefined = undefined;
  #bufferedBytes = 0;
  /** Bytes that were read while paused, and are handled on resume. */
  #deferredInput: Uint8Array | undefined = undefined;
  #hasHandledInput = false;
  #hasReplied = false;
  readonly #frameRateLimiter = new RateLimiter();
  #preAuthLimiterInstance: PreAuthLimiter | undefined = undefined;
  #cancelRateTimer: CancelTimer | undefined = undefined;

  constructor(
    readonly host: LinkHost,
    readonly listener: ListenerConfig,
    public transport: LinkTransport,
    public peer: string,
  ) {
    this.lastReadMs = this.unauthenticatedSinceMs = host.clock.now();
    host.unauthenticatedLinks.add(this);
    this.handler = host.createHandler(this);
  }

  get authenticated(): boolean {
    return this.unauthenticatedSinceMs === undefined;
  }

  set authenticated(authenticated: boolean) {
    if (authenticated === this.authenticated || this.closed) return;
    this.unauthenticatedSinceMs = authenticated ? undefined : this.host.clock.now();
    this.#preAuthLimiterInstance = undefined;
    if (authenticated) this.host.unauthenticatedLinks.delete(this);
    else this.host.unauthenticatedLinks.add(this);
  }

  get closed(): boolean {
    return this.closedMs !== undefined;
  }

  /** If true, the handler must not act on any further frame. */
  get isDiscardingInput(): boolean {
    return this.closed || this.#preAuthLimiterInstance?.isDiscardingInput === true;
  }

  get #requiresLogin(): boolean {
    return !this.authenticated && !this.host.isOpenAdmission;
  }

  get #preAuthLimiter(): PreAuthLimiter {
    return this.#preAuthLimiterInstance ??= new PreAuthLimiter(this.host);
  }

  /** True while the link is paused for a server-side reason, so that its inactivity is not the peer's. */
  get isPausedByServer(): boolean {
    return (this.#pauseReasons & ~PauseReason.unreadReplies) !== 0;
  }

  receive(chunk: Uint8Array): void {
    const nowMs = this.lastReadMs = this.host.clock.now();
    if (this.closed) return this.#discardBytes(chunk, nowMs);
    // Devices that get no reply reconnect, so while storage is full their logins would accumulate without bound.
    if (!this.authenticated && this.host.storage.isFull) this.#pauseUntilStored();
    let remaining: Uint8Array = chunk;
    while (remaining.length > 0 && !this.closed) {
      if (this.#pauseReasons & (PauseReason.login | PauseReason.storage)) {
        this.#deferredInput = this.#deferredInput ? Buffer.concat([this.#deferredInput, remaining]) : remaining;
        return this.#updateBufferedBytes();
      }
      if (this.#shouldDiscardInput(nowMs)) return this.#discardBytes(remaining, nowMs);
      const slice = this.#requiresLogin ? remaining.subarray(0, PRE_AUTH_SLICE_BYTES) : remaining;
      this.#handleInput(slice, nowMs);
      if (slice === remaining) return;
      remaining = remaining.subarray(slice.length);
    }
  }

  /** Runs `operation` on the handler and flushes its replies. An exception closes this link, not the process. */
  runHandler<Result>(operation: (handler: ProtocolHandler) => Result): Result | undefined {
    try {
      return operation(this.handler);
    } catch (error) {
      const stack = error instanceof Error ? error.stack : undefined;
      this.host.log.error("link_failed", { peer: this.peer, error: getErrorMessage(error), stack });
      this.close("internal_error");
    } finally {
      this.#flushReplies();
      this.#updateBufferedBytes();
    }
  }

  /** Queues `bytes`, if defined. Replies are sent in order, once all data received so far is durable. */
  reply(bytes: Uint8Array | undefined): void {
    if (!bytes || this.closed) return;
    // A UDP source address can be spoofed, so an unauthenticated datagram gets one reply at most (no amplification).
    if (this.#hasReplied && this.listener.transport === "udp" && this.#requiresLogin) return;
    this.#hasReplied = true;
    (this.#queuedReplies ??= []).push(bytes);
  }

  pause(reason: number): void {
    if (this.#pauseReasons === 0) this.transport.pause();
    this.#pauseReasons |= reason;
  }

  resume(reason: number): void {
    if ((this.#pauseReasons & reason) === 0) return;
    this.#pauseReasons &= ~reason;
    this.lastReadMs = this.host.clock.now();
    const deferredInput = this.#deferredInput;
    this.#deferredInput = undefined;
    if (deferredInput) this.receive(deferredInput);
    if (this.#pauseReasons === 0) this.transport.resume();
    if (this.#hasPeerEnded) this.onPeerEnd();
  }

  /** Handles the peer's FIN. Input that was already received is still processed. */
  onPeerEnd(): void {
    this.#hasPeerEnded = true;
    if ((this.#pauseReasons & PauseReason.login) === 0 && !this.#deferredInput) this.close("peer_closed");
  }

  /** Closes the link gracefully, after its queued replies have been sent. */
  close(reason: string): void {
    if (this.closed) return;
    this.#flushReplies();
    this.closedMs = this.host.clock.now();
    this.#cancelRateTimer?.();
    this.#deferredInput = undefined;
    this.host.metrics.closedLinks.inc({ reason });
    this.handler.onClose(reason);
    this.#updateBufferedBytes();
    if (this.#hasHandledInput) this.host.storage.afterStored(() => this.transport.end());
    else this.transport.end();
  }

  /** Ignores all further input. An unauthenticated link stays open until its login timeout, to delay a reconnect. */
  discardInput(reason: string): void {
    if (this.#requiresLogin) this.#preAuthLimiter.isDiscardingInput = true;
    else this.close(reason);
  }

  /** Closes the link immediately, without sending queued replies. */
  destroy(reason: string): void {
    this.close(reason);
    this.transport.destroy();
  }

  reportLimit(limit: LinkLimit): void {
    this.host.metrics.limits.inc({ limit });
    this.host.log.warn("limit_reached", { reason: limit, peer: this.peer });
  }

  reportInvalidFrame(reason: string, details?: Record<string, unknown>): void {
    this.host.metrics.countRejected(reason);
    if (this.#requiresLogin && !this.#preAuthLimiter.recordInvalidFrame(reason)) return;
    this.host.log.warn("frame_rejected", { reason, peer: this.peer, ...details });
  }

  #handleInput(bytes: Uint8Array, nowMs: number): void {
    const requiredLogin = this.#requiresLogin;
    this.#hasHandledInput = true;
    this.unmeteredFrameCount = 0;
    const frameCount = this.runHandler((handler) => handler.receive(bytes, nowMs)) ?? 0;
    this.host.metrics.frames.inc(frameCount);
    if (this.closed) return;
    if (!requiredLogin) this.#enforceFrameRate(frameCount - this.unmeteredFrameCount, bytes.length, nowMs);
    else if (this.#requiresLogin) this.#enforcePreAuthRate(frameCount, bytes.length, nowMs);
    if (this.host.storage.isFull) this.#pauseUntilStored();
  }

  #discardBytes(bytes: Uint8Array, nowMs: number): void {
    if (this.#requiresLogin) this.#enforcePreAuthRate(0, bytes.length, nowMs);
    releaseReadBuffer(bytes);
  }

  #flushReplies(): void {
    const replies = this.#queuedReplies;
    if (!replies) return;
    this.#queuedReplies = undefined;
    const queuedMs = performance.now();
    this.host.storage.afterStored(() => {
      // One frame per datagram, so that no datagram exceeds the path MTU.
      if (this.listener.transport === "udp") replies.forEach((reply) => this.transport.write(reply));
      else {
        const bytes = replies.length === 1 ? replies[0] : Buffer.concat(replies);
        // A reply is a view of a pooled buffer. Copy it if it will be queued, or it would retain the entire pool.
        this.transport.write(this.transport.writableLength > 0 ? new Uint8Array(bytes) : bytes);
      }
      this.host.metrics.replyLatency.observe((performance.now() - queuedMs) / 1000);
      if (this.transport.writableLength <= this.host.limits.unreadRepliesMaxBytes) return;
      if ((this.#pauseReasons & PauseReason.unreadReplies) === 0) this.reportLimit("unread_replies");
      this.pause(PauseReason.unreadReplies);
    });
  }

  #pauseUntilStored(): void {
    if (this.closed) return;
    this.host.resumeAfterStored(this);
    this.pause(PauseReason.storage);
  }

  #enforceFrameRate(frameCount: number, byteCount: number, nowMs: number): void {
    const framesPerSecond = this.host.limits.framesPerSecondMax + Math.max(0, this.deviceCount - 1);
    const costSeconds = Math.max(frameCount, byteCount / BYTES_PER_FRAME) / framesPerSecond;
    const delayMs = this.#frameRateLimiter.consumeCapacity(costSeconds, FRAME_RATE_BURST_MS, nowMs);
    if (delayMs === 0 || this.#pauseReasons & PauseReason.rate) return;
    this.reportLimit("frame_rate");
    this.pause(PauseReason.rate);
    this.#cancelRateTimer = this.host.clock.startTimeout(delayMs, () => this.resume(PauseReason.rate));
  }

  /** The link stays open until its login timeout, because a reconnect costs more than discarding its bytes. */
  #shouldDiscardInput(nowMs: number): boolean {
    const limiter = this.#preAuthLimiterInstance;
    if (!limiter) return false;
    if (!limiter.isDiscardingInput && limiter.exceedsSharedLimit(nowMs)) {
      limiter.isDiscardingInput = true;
      this.reportLimit("unauthenticated_noise");
    }
    return limiter.isDiscardingInput;
  }

  /** A link over the limit is closed, not paused, because a paused link keeps its user and kernel buffers full. */
  #enforcePreAuthRate(frameCount: number, byteCount: number, nowMs: number): void {
    if (this.#preAuthLimiter.consumeCapacity(frameCount, byteCount, nowMs)) return;
    if (this.closed) return void this.transport.destroy();
    this.reportLimit("unauthenticated_rate");
    this.close("unauthenticated_rate");
  }

  #updateBufferedBytes(): void {
    const pendingBytes = this.closed ? 0 : this.handler.pendingBytes + (this.#deferredInput?.length ?? 0);
    const deltaBytes = pendingBytes - this.#bufferedBytes;
    if (deltaBytes === 0) return;
    this.#bufferedBytes = pendingBytes;
    this.host.bufferedBytes += deltaBytes;
    if (deltaBytes < 0 || pendingBytes <= SMALL_FRAME_MAX_BYTES) return;
    // Unauthenticated links may use only half of the limit, so that a logged-in device's large frame still fits.
    const capacityBytes = this.host.limits.bufferedMaxBytes / (this.authenticated ? 1 : 2);
    if (this.host.bufferedBytes <= capacityBytes) return;
    this.reportLimit("buffered_bytes");
    this.destroy("buffered_bytes");
  }
}
