export type CancelTimer = () => void;

/** The time source of link timeouts and rate limits. Tests inject one that they advance manually. */
export interface Clock {
  /** Returns the Unix time in ms. */
  now(): number;
  startTimeout(delayMs: number, callback: () => void): CancelTimer;
  startInterval(intervalMs: number, callback: () => void): CancelTimer;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  startTimeout(delayMs, callback) {
    const timer = setTimeout(callback, delayMs);
    return () => clearTimeout(timer);
  },
  startInterval(intervalMs, callback) {
    const timer = setInterval(callback, intervalMs);
    return () => clearInterval(timer);
  },
};
