import type { LinkLimits } from "./link_limits.ts";
import { RateLimiter } from "./rate_limiter.ts";

export interface PreAuthLimiterHost {
  readonly limits: LinkLimits;
  /** Shared by all links, because thousands that each stay within their own limit can still saturate the thread. */
  readonly sharedPreAuthLimiter: RateLimiter;
}

const BYTES_BURST_MS = 10_000;
const SHARED_BURST_MS = 1000;
/** Caps the shared limiter's delay, so that it recovers soon after a flood of any duration ends. */
const SHARED_DELAY_MAX_MS = 10_000;
/** The minimum cost of a read, a frame or a run of invalid bytes, each of which has a fixed processing overhead. */
const FRAME_MIN_COST_BYTES = 64;
/** Discarded bytes count for less, because they are far cheaper than the reconnect that would follow a close. */
const DISCARDED_BYTES_COST_DIVISOR = 16;
// Enough for a modem's banner, a registration and a few retries. Beyond either threshold the shared limit applies.
const FRAME_COUNT_THRESHOLD = 8;
const INVALID_FRAME_COUNT_THRESHOLD = 4;

/** Limits the traffic of one link until it logs in. */
export class PreAuthLimiter {
  /** Never reset, because a gap in the stream could merge two frames into one. */
  isDiscardingInput = false;
  #frameCount = 0;
  #invalidFrameCount = 0;
  #lastInvalidReason = "";
  readonly #byteRateLimiter = new RateLimiter();

  constructor(private readonly host: PreAuthLimiterHost) {}

  get #isOverThreshold(): boolean {
    return this.#frameCount >= FRAME_COUNT_THRESHOLD || this.#invalidFrameCount >= INVALID_FRAME_COUNT_THRESHOLD;
  }

  /** Returns false if `reason` equals the previous one, so that a flood of invalid bytes is logged once. */
  recordInvalidFrame(reason: string): boolean {
    const isNew = reason !== this.#lastInvalidReason;
    this.#lastInvalidReason = reason;
    this.#invalidFrameCount++;
    return isNew;
  }

  /** Accounts for one read. Returns false if the link has exceeded `preAuthBytesPerSecondMax`. */
  consumeCapacity(frameCount: number, byteCount: number, nowMs: number): boolean {
    const { limits, sharedPreAuthLimiter } = this.host;
    this.#frameCount += frameCount;
    if (this.#isOverThreshold && sharedPreAuthLimiter.getDelayMs(nowMs) < SHARED_DELAY_MAX_MS) {
      const sharedCostSeconds = frameCount / limits.sharedPreAuthFramesPerSecondMax;
      sharedPreAuthLimiter.consumeCapacity(sharedCostSeconds, SHARED_BURST_MS, nowMs);
    }
    const costBytes = Math.max(
      this.isDiscardingInput ? byteCount / DISCARDED_BYTES_COST_DIVISOR : byteCount,
      Math.max(1, frameCount) * FRAME_MIN_COST_BYTES,
    );
    const costSeconds = costBytes / limits.preAuthBytesPerSecondMax;
    return this.#byteRateLimiter.consumeCapacity(costSeconds, BYTES_BURST_MS, nowMs) === 0;
  }

  /** True if this link passed a pre-auth frame threshold while the shared rate limit is exceeded. */
  exceedsSharedLimit(nowMs: number): boolean {
    return this.#isOverThreshold && this.host.sharedPreAuthLimiter.getDelayMs(nowMs) > 0;
  }
}
