import type { SimulatedReport } from "./feed.ts";

export interface PendingReport extends SimulatedReport {
  /** Scheduled send time on the `performance.now()` clock. Latency is measured from this time. */
  dueMs: number;
  /** Time of the last send, or -1 if the report has not been sent. */
  sentMs: number;
  key: number;
  next: PendingReport | undefined;
}

/** A FIFO linked list, so that an idle link allocates nothing and removing the head takes constant time. */
export class ReportQueue {
  first: PendingReport | undefined = undefined;
  #last: PendingReport | undefined = undefined;
  length = 0;

  push(report: PendingReport): void {
    report.next = undefined;
    if (this.#last) this.#last.next = report;
    else this.first = report;
    this.#last = report;
    this.length++;
  }

  /** Removes and returns the oldest report with `key`, or the oldest report if `key` is undefined. */
  take(key?: number): PendingReport | undefined {
    let previous: PendingReport | undefined;
    let report = this.first;
    for (; report && key !== undefined && report.key !== key; report = report.next) previous = report;
    if (!report) return undefined;
    if (previous) previous.next = report.next;
    else this.first = report.next;
    if (report === this.#last) this.#last = previous;
    this.length--;
    return report;
  }
}
