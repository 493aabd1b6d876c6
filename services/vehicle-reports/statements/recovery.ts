// Restores the register entries that a database restore lost, from the records on the statement topic.
import { STATEMENT_TOPIC, type StatementRecord, statementRecordSchema } from "../../../contracts/statement.ts";
import type { Bus } from "../../shared/bus/mod.ts";
import { delay, getErrorMessage } from "../../shared/util/mod.ts";
import { lockLedger } from "../ledger/lock.ts";
import { type PollingLoop, startPollingLoop } from "../queue/loop.ts";
import type { ReportsStore } from "../queue/store.ts";
import { RECOVERED_FINDING } from "./check.ts";
import { createClaimKey, findNumberRow, recordIssue } from "./numbers.ts";
import { recordStorageId } from "./series.ts";

/** Statements are also issued while the bus is down, so they wait for the recovery for at most this time. */
const RECOVERY_WAIT_MS = 10_000;
const RETRY_DELAY_MS = 10_000;

export interface RegisterRecovery extends PollingLoop {
  /** Resolves when the topic has been read, or RECOVERY_WAIT_MS after the first call. */
  waitUntilRecovered(): Promise<void>;
}

function parseRecord(value: Uint8Array): StatementRecord[] {
  try {
    return [statementRecordSchema.parse(JSON.parse(new TextDecoder().decode(value)))];
  } catch {
    // Another producer's record has no number to protect.
    return [];
  }
}

function insertRecord(store: ReportsStore, record: StatementRecord): Promise<void> {
  const { number, series, sequence, fleet, month, type: status } = record;
  return store.transaction(async (tx) => {
    await lockLedger(store, tx);
    if (await findNumberRow(tx, "number", number)) return;
    const claimKey = record.type === "issued" ? createClaimKey(record) : undefined;
    const claim = claimKey && !await findNumberRow(tx, "claim", claimKey) ? claimKey : null;
    const job_id = await findNumberRow(tx, "job_id", record.job_id) ? crypto.randomUUID() : record.job_id;
    await tx.insertInto("vehicle_report_statement")
      .values({ series, sequence, number, job_id, fleet, month, claim, status, record: JSON.stringify(record) })
      .execute();
    if (record.type === "issued") {
      await recordIssue(tx, record);
      await tx.updateTable("vehicle_report_review")
        .set({ checked_ms: Date.now(), findings: JSON.stringify([RECOVERED_FINDING]) })
        .where("number", "=", number).execute();
    }
    store.log.warn("statement_recovered", { number, fleet, month });
  });
}

async function recoverRecords(store: ReportsStore, bus: Bus, signal: AbortSignal): Promise<void> {
  const db = await store.ready();
  const missing: StatementRecord[] = [];
  for await (const batch of bus.read({ topics: [STATEMENT_TOPIC], signal })) {
    const records = batch.flatMap(({ value }) => parseRecord(value));
    if (records.length === 0) continue;
    const rows = await db.selectFrom("vehicle_report_statement").select("number")
      .where("number", "in", records.map(({ number }) => number)).execute();
    const knownNumbers = new Set(rows.map(({ number }) => number));
    missing.push(...records.filter(({ number }) => !knownNumbers.has(number)));
  }
  // A correction has a higher sequence than the statement that it replaces in the same series.
  for (const record of missing.sort((a, b) => a.sequence - b.sequence)) await insertRecord(store, record);
}

/** Reads the statement topic once per process, and retries until the database and the bus are available. */
export function startRegisterRecovery(store: ReportsStore, bus: Bus): RegisterRecovery {
  const recovered = new AbortController();
  let deadline: Promise<unknown> | undefined;
  const loop = startPollingLoop(store, "register_recovery", async (stopSignal) => {
    if (recovered.signal.aborted) return false;
    await recordStorageId(store);
    // A read of an unreachable bus cannot be cancelled, and must not delay a shutdown.
    const stopped = new Promise((resolve) => stopSignal.addEventListener("abort", resolve));
    try {
      await Promise.race([recoverRecords(store, bus, stopSignal), stopped]);
    } catch (error) {
      store.log.warn("register_recovery_failed", { error: getErrorMessage(error) });
      await delay(RETRY_DELAY_MS, stopSignal);
      return false;
    }
    recovered.abort();
    return false;
  });
  return {
    ...loop,
    waitUntilRecovered: async () => void await (deadline ??= delay(RECOVERY_WAIT_MS, recovered.signal)),
  };
}
