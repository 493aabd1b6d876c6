// Result files are stored in the database, so any process can serve them and one commit publishes them.
import type { JobLease } from "./lease.ts";
import { compressZstd, decompressZstd } from "./encoding.ts";
import type { ReportsStore } from "./store.ts";
import type { JobRow } from "./tables.ts";
import type { TempFile } from "./temp_files.ts";

/** Stores `file` as compressed chunks, and returns their total size in bytes. */
export async function storeJobFile(lease: JobLease, file: TempFile, signal: AbortSignal): Promise<number> {
  let position = 0;
  let storedBytes = 0;
  for await (const chunk of file.readChunks()) {
    signal.throwIfAborted();
    const data = await compressZstd(chunk);
    await lease.insert("vehicle_report_chunk", { job_id: lease.job.id, position: position++, data });
    storedBytes += data.length;
  }
  return storedBytes;
}

export async function* readJobFile(store: ReportsStore, job: JobRow): AsyncGenerator<Uint8Array> {
  const db = await store.ready();
  for (let position = 0, sentBytes = 0; sentBytes < job.file_bytes; position++) {
    const { data } = await db.selectFrom("vehicle_report_chunk").select("data")
      .where("job_id", "=", job.id).where("position", "=", position)
      .executeTakeFirstOrThrow(() => new Error(`The file of job ${job.id} expired while it was being read.`));
    const chunk = await decompressZstd(data);
    sentBytes += chunk.length;
    yield chunk;
  }
}

export const isExpired = ({ expires_ms }: JobRow): boolean => expires_ms !== null && expires_ms <= Date.now();
