import { STATEMENT_TOPIC } from "../../../contracts/statement.ts";
import type { Bus } from "../../shared/bus/mod.ts";
import { computeBackoffMs, HOUR_MS } from "../../shared/util/mod.ts";
import { transitionJob } from "../queue/transition.ts";
import { combineLoops, type PollingLoop, startPollingLoop } from "../queue/loop.ts";
import type { ReportsStore } from "../queue/store.ts";
import type { OutboxRow } from "../queue/tables.ts";
import { claimDueDeliveries, deleteDelivery, updateDelivery } from "./outbox.ts";
import { postRecord, WEBHOOK_TIMEOUT_MS } from "./webhook.ts";

const BUS_BATCH_ROWS = 100;

/** Bus delivery has no attempt limit: rows stay in the outbox while the bus is unavailable. */
async function relayToBus(store: ReportsStore, bus: Bus): Promise<boolean> {
  const db = await store.ready();
  const rows = await claimDueDeliveries(db, "bus", BUS_BATCH_ROWS, store.settings.REPORTS_LEASE_MS);
  if (rows.length === 0) return false;
  const countDeliveries = (result: string) =>
    store.jobMetrics.deliveries.inc({ destination: "bus", result }, rows.length);
  try {
    const [rejected] = await bus.publish(
      rows.map(({ number, record }) => ({
        topic: STATEMENT_TOPIC,
        key: number,
        value: new TextEncoder().encode(record),
      })),
    );
    if (rejected) throw new Error(`The bus rejected record ${rejected.record.key}: ${rejected.reason}`);
  } catch (error) {
    countDeliveries("unavailable");
    throw error;
  }
  for (const { job_id } of rows) await deleteDelivery(db, job_id, "bus");
  countDeliveries("delivered");
  return true;
}

/** Suspends delivery of `row` and fails its job, so that an operator can requeue or abandon it. */
async function failDelivery(store: ReportsStore, row: OutboxRow, reason: string, detail: string): Promise<void> {
  await transitionJob(store, row.job_id, async (_job, tx) => {
    const { numUpdatedRows } = await updateDelivery(tx, row.job_id, "webhook", { due_ms: null })
      .where("due_ms", "=", row.due_ms).executeTakeFirstOrThrow();
    return numUpdatedRows === 1n ? { state: "failed", reason, detail } : undefined;
  });
}

async function relayToWebhook(store: ReportsStore, url: string, stopSignal: AbortSignal): Promise<boolean> {
  const { settings } = store;
  const db = await store.ready();
  const [row] = await claimDueDeliveries(db, "webhook", 1, WEBHOOK_TIMEOUT_MS + settings.REPORTS_LEASE_MS);
  if (!row) return false;
  const outcome = await postRecord({ url, token: settings.REPORTS_WEBHOOK_TOKEN }, row, stopSignal);
  store.jobMetrics.deliveries.inc({ destination: "webhook", result: outcome.result });
  if (outcome.result === "delivered") {
    await deleteDelivery(db, row.job_id, "webhook");
  } else if (outcome.result === "unavailable" && row.attempts < settings.REPORTS_WEBHOOK_ATTEMPTS_MAX) {
    store.log.warn("webhook_unavailable", { number: row.number, attempts: row.attempts, error: outcome.detail });
    const delayMs = Math.round(computeBackoffMs(row.attempts - 1, settings.REPORTS_RETRY_MS, HOUR_MS));
    await updateDelivery(db, row.job_id, "webhook", { due_ms: Date.now() + delayMs }).where("due_ms", "=", row.due_ms)
      .execute();
  } else {
    await failDelivery(store, row, `webhook_${outcome.result}`, outcome.detail);
  }
  return true;
}

/** Delivers each record at least once. The bus and the webhook have independent loops. */
export function startOutboxRelay(store: ReportsStore, bus: Bus): PollingLoop {
  const url = store.settings.REPORTS_WEBHOOK_URL;
  return combineLoops([
    startPollingLoop(store, "bus_relay", () => relayToBus(store, bus)),
    ...url ? [startPollingLoop(store, "webhook_relay", (stopSignal) => relayToWebhook(store, url, stopSignal))] : [],
  ]);
}
