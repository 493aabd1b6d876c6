// Operator actions on jobs: requeue and abandon.
import { HttpProblem } from "../shared/http/mod.ts";
import { deleteDelivery, resumeDelivery } from "./outbox/outbox.ts";
import { reserveQueueSlot } from "./queue/admission.ts";
import { transitionJob } from "./queue/transition.ts";
import { ABANDONED_REASON } from "./queue/states.ts";
import type { ReportsStore } from "./queue/store.ts";
import { voidStatementNumber } from "./statements/numbers.ts";

/** Resets the attempt count. The job keeps its input and its statement number. */
export async function requeueJob(store: ReportsStore, id: string): Promise<void> {
  await transitionJob(store, id, async (job, tx) => {
    if (job.state !== "failed") {
      throw new HttpProblem(409, `Only a failed job can be requeued, and job ${id} is ${job.state}.`);
    }
    if (job.reason === ABANDONED_REASON) throw new HttpProblem(409, `Job ${id} was abandoned. Send a new request.`);
    if (job.file_name !== null) {
      await resumeDelivery(tx, id);
      return { state: "published", reason: "delivery_requeued" };
    }
    await reserveQueueSlot(store, tx, job.type);
    return { state: "queued", reason: "requeued", attempts: 0, due_ms: Date.now() };
  });
}

/** Fails a job permanently, even if it is running, and voids its reserved statement number. */
export async function abandonJob(store: ReportsStore, id: string, operatorReason: string): Promise<void> {
  await transitionJob(store, id, async (job, tx) => {
    if (job.reason === ABANDONED_REASON) return;
    if (job.state === "published") throw new HttpProblem(409, `Job ${id} is published and cannot be abandoned.`);
    if (job.file_name === null) await voidStatementNumber(store, tx, id, operatorReason);
    else await deleteDelivery(tx, id, "webhook");
    return { state: "failed", reason: ABANDONED_REASON, detail: operatorReason };
  });
}
