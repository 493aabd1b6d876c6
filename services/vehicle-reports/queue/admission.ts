import type { JobType } from "../../../contracts/report_job.ts";
import { HttpProblem } from "../../shared/http/mod.ts";
import { recordJobEvent } from "./transition.ts";
import { computeCanonicalSha256 } from "./encoding.ts";
import { encodeJobInput } from "./input.ts";
import { UNFINISHED_STATES } from "./states.ts";
import type { ReportsStore } from "./store.ts";
import type { JobRow, ReportsDatabase } from "./tables.ts";

export interface JobSnapshot {
  title: string;
  /** The job's complete input. It is stored as JSON, so its property names are a stored format. */
  input: unknown;
  /** Runs in the transaction that inserts the job. It can throw to reject the job. */
  onAccept?(tx: ReportsDatabase): Promise<void>;
}

export type JobSubmitter = (
  type: JobType,
  key: string,
  request: unknown,
  createSnapshot: () => Promise<JobSnapshot>,
) => Promise<JobRow>;

function recordRejection(
  store: ReportsStore,
  type: JobType,
  reason: string,
  detail: string,
  retryAfterS: number,
): HttpProblem {
  store.jobMetrics.rejectedRequests.inc({ type, reason });
  store.log.warn("job_refused", { type, reason });
  return new HttpProblem(429, detail, { headers: { "retry-after": `${retryAfterS}` } });
}

function recordQueueFull(store: ReportsStore, type: JobType): HttpProblem {
  const detail = `The ${type} queue is full (REPORTS_QUEUE_MAX is ${store.settings.REPORTS_QUEUE_MAX}).`;
  return recordRejection(store, type, "queue_full", `${detail} Retry later.`, 5);
}

async function countFreeSlots(store: ReportsStore, db: ReportsDatabase, type: JobType): Promise<number> {
  const { jobs } = await db.selectFrom("vehicle_report_job").where("state", "in", UNFINISHED_STATES).where(
    "type",
    "=",
    type,
  )
    .select(({ fn }) => fn.countAll<number>().as("jobs")).executeTakeFirstOrThrow();
  return store.settings.REPORTS_QUEUE_MAX - jobs;
}

const lockQueue = (store: ReportsStore, tx: ReportsDatabase, type: JobType) =>
  store.withRowLock(tx.selectFrom("vehicle_report_lane").selectAll().where("type", "=", type)).execute();

/** Throws a 429 unless the queue has a free slot. The slot stays free until `tx` ends. */
export async function reserveQueueSlot(store: ReportsStore, tx: ReportsDatabase, type: JobType): Promise<void> {
  await lockQueue(store, tx, type);
  if (await countFreeSlots(store, tx, type) <= 0) throw recordQueueFull(store, type);
}

async function checkStorage(store: ReportsStore, db: ReportsDatabase): Promise<void> {
  const { bytes } = await db.selectFrom("vehicle_report_job").where("stored_bytes", ">=", 0)
    .select(({ fn }) => fn.sum("stored_bytes").as("bytes")).executeTakeFirstOrThrow();
  if (Number(bytes) < store.settings.REPORTS_STORED_MAX_BYTES) return;
  throw recordRejection(
    store,
    "export",
    "storage_full",
    "Unexpired exports have reached REPORTS_STORED_MAX_BYTES.",
    3600,
  );
}

type RequestIdentity = Pick<JobRow, "type" | "idempotency_key" | "request_sha256">;

async function findDuplicateJob(
  db: ReportsDatabase,
  { type, idempotency_key, request_sha256 }: RequestIdentity,
): Promise<JobRow | undefined> {
  const job = await db.selectFrom("vehicle_report_job").selectAll()
    .where("type", "=", type).where("idempotency_key", "=", idempotency_key).executeTakeFirst();
  if (!job || job.request_sha256 === request_sha256) return job;
  throw new HttpProblem(
    422,
    `Idempotency-Key was already used for job ${job.id} with a different request. Use a new key.`,
  );
}

function createJobRow(identity: RequestIdentity, title: string): JobRow {
  const nowMs = Date.now();
  return {
    ...identity,
    ...{ id: crypto.randomUUID(), title, state: "queued", reason: "accepted", detail: null },
    ...{ version: 1, token: 0, attempts: 0, due_ms: nowMs, created_ms: nowMs, updated_ms: nowMs },
    ...{ rows_done: 0, percent: 0, file_name: null, file_bytes: 0, file_sha256: "" },
    ...{ stored_bytes: null, expires_ms: null },
  };
}

/** `onInserted` runs just before the commit that makes the job visible to `countFreeSlots`. */
async function insertJob(
  store: ReportsStore,
  identity: RequestIdentity,
  request: unknown,
  snapshot: JobSnapshot,
  onInserted: () => void,
) {
  const { title, input, onAccept } = snapshot;
  const data = await encodeJobInput(input);
  return await store.transaction(async (tx) => {
    await lockQueue(store, tx, identity.type);
    const duplicate = await findDuplicateJob(tx, identity);
    if (duplicate) return duplicate;
    if (await countFreeSlots(store, tx, identity.type) <= 0) throw recordQueueFull(store, identity.type);
    await onAccept?.(tx);
    const job = createJobRow(identity, title);
    await tx.insertInto("vehicle_report_job").values(job).execute();
    await tx.insertInto("vehicle_report_input").values({ job_id: job.id, request: JSON.stringify(request), data })
      .execute();
    await recordJobEvent(tx, job);
    onInserted();
    return job;
  });
}

/** A duplicate or rejected request costs a few reads and no lock. `createSnapshot` runs only if a slot is free. */
export function createJobSubmitter(store: ReportsStore): JobSubmitter {
  const pendingRequests = new Map<string, Promise<JobRow>>();
  // Requests that have reserved a slot, but whose job is not yet in the database.
  const reservedSlots = { export: new Set<string>(), statement: new Set<string>() };
  return async (type, key, request, createSnapshot) => {
    const identity = { type, idempotency_key: key, request_sha256: computeCanonicalSha256(request) };
    const requestKey = `${type} ${key} ${identity.request_sha256}`;
    const db = await store.ready();
    // Count first, so that a concurrent duplicate that took the last slot is found by the lookup below.
    const freeSlotCount = await countFreeSlots(store, db, type);
    const duplicate = pendingRequests.get(requestKey) ?? await findDuplicateJob(db, identity) ??
      pendingRequests.get(requestKey);
    if (duplicate) return await duplicate;
    if (reservedSlots[type].size >= freeSlotCount) throw recordQueueFull(store, type);

    reservedSlots[type].add(requestKey);
    const releaseSlot = () => reservedSlots[type].delete(requestKey);
    const pendingJob = (async () => {
      if (type === "export") await checkStorage(store, db);
      return await insertJob(store, identity, request, await createSnapshot(), releaseSlot);
    })().finally(() => {
      releaseSlot();
      pendingRequests.delete(requestKey);
    });
    pendingRequests.set(requestKey, pendingJob);
    return await pendingJob;
  };
}
