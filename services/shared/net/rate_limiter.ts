/** GCRA rate limiter. Stores two timestamps and uses no timer. */
export class RateLimiter {
  /** The time at which all consumed capacity has been replenished. */
  #theoreticalArrivalMs = 0;
  #previousMs = 0;

  /** Consumes `costSeconds` of capacity. Returns the required delay in ms, or 0 if within `burstMs`. */
  consumeCapacity(costSeconds: number, burstMs: number, nowMs: number): number {
    this.#followBackwardStep(nowMs);
    this.#theoreticalArrivalMs = Math.max(this.#theoreticalArrivalMs, nowMs - burstMs) + costSeconds * 1000;
    return this.getDelayMs(nowMs);
  }

  getDelayMs(nowMs: number): number {
    this.#followBackwardStep(nowMs);
    return Math.max(0, this.#theoreticalArrivalMs - nowMs);
  }

  /** Without this, a backward clock step would be added to the delay. */
  #followBackwardStep(nowMs: number): void {
    if (nowMs < this.#previousMs) this.#theoreticalArrivalMs -= this.#previousMs - nowMs;
    this.#previousMs = nowMs;
  }
}
