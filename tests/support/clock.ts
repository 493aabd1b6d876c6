import type { CancelTimer, Clock } from "../../services/shared/net/mod.ts";

interface Timer {
  dueMs: number;
  /** Undefined for a timer that runs once. */
  intervalMs?: number;
  callback(): void;
}

/** A clock that starts at the real time and moves only when `advance` is called. */
export class ManualClock implements Clock {
  #nowMs = Date.now();
  readonly #timers = new Set<Timer>();

  now(): number {
    return this.#nowMs;
  }

  startTimeout(delayMs: number, callback: () => void): CancelTimer {
    return this.#addTimer({ dueMs: this.#nowMs + delayMs, callback });
  }

  startInterval(intervalMs: number, callback: () => void): CancelTimer {
    return this.#addTimer({ dueMs: this.#nowMs + intervalMs, intervalMs, callback });
  }

  /** Advances the time by `durationMs`, and synchronously runs the timers that become due, in order. */
  advance(durationMs: number): void {
    const endMs = this.#nowMs + durationMs;
    while (true) {
      const [timer] = [...this.#timers].sort((a, b) => a.dueMs - b.dueMs);
      if (!timer || timer.dueMs > endMs) break;
      this.#nowMs = timer.dueMs;
      if (timer.intervalMs === undefined) this.#timers.delete(timer);
      else timer.dueMs += timer.intervalMs;
      timer.callback();
    }
    this.#nowMs = endMs;
  }

  #addTimer(timer: Timer): CancelTimer {
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  }
}
