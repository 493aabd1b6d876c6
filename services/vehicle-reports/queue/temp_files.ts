import { Buffer } from "node:buffer";
import { createHash, randomBytes } from "node:crypto";
import { mkdir, open, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { JobFailure } from "./failure.ts";
import { LEASED_STATES } from "./states.ts";
import type { ReportsStore } from "./store.ts";
import type { JobRow } from "./tables.ts";

const CHUNK_BYTES = 2 ** 20;
const TEMP_FILE_NAME_PATTERN = /^([0-9a-f-]{36})\.(\d+)\.[0-9a-f]{32}\.tmp$/;

/** The output file of one attempt. Disposing of it deletes the file. */
export interface TempFile extends AsyncDisposable {
  write(data: string | Uint8Array): Promise<void>;
  /** Returns the size and SHA-256 of all data written so far. */
  digest(): { sizeBytes: number; sha256: string };
  /** Reads the file in chunks. Throws after the last chunk if the hash differs from that of the written data. */
  readChunks(): AsyncGenerator<Uint8Array>;
}

export const getTempDirectory = (dataDirectory: string): string => join(dataDirectory, "reports-tmp");

export async function createTempFile({ settings }: ReportsStore, job: JobRow): Promise<TempFile> {
  const directory = getTempDirectory(settings.DATA_DIR);
  await mkdir(directory, { recursive: true, mode: 0o700 });
  const path = join(directory, `${job.id}.${job.token}.${randomBytes(16).toString("hex")}.tmp`);
  const handle = await open(path, "wx+", 0o600);
  const writtenHash = createHash("sha256");
  let sizeBytes = 0;
  const digest = () => ({ sizeBytes, sha256: writtenHash.copy().digest("hex") });

  return {
    digest,
    async write(data) {
      const bytes = typeof data === "string" ? Buffer.from(data) : data;
      sizeBytes += bytes.length;
      if (sizeBytes > settings.REPORTS_FILE_MAX_BYTES) {
        const limit = `REPORTS_FILE_MAX_BYTES (${settings.REPORTS_FILE_MAX_BYTES})`;
        throw new JobFailure(
          "too_large",
          `The file exceeds ${limit}. Request less data, or raise the limit and requeue.`,
        );
      }
      writtenHash.update(bytes);
      await handle.appendFile(bytes);
    },
    async *readChunks() {
      const readHash = createHash("sha256");
      const buffer = Buffer.alloc(Math.min(CHUNK_BYTES, sizeBytes));
      for (let position = 0; position < sizeBytes;) {
        const { bytesRead } = await handle.read(buffer, 0, buffer.length, position);
        if (bytesRead === 0) break;
        position += bytesRead;
        readHash.update(buffer.subarray(0, bytesRead));
        yield buffer.subarray(0, bytesRead);
      }
      if (readHash.digest("hex") !== digest().sha256) {
        throw new Error(`Temporary file ${path} does not match the SHA-256 of the written data.`);
      }
    },
    [Symbol.asyncDispose]: () => handle.close().finally(() => rm(path, { force: true })),
  };
}

/**
 * Deletes the files of attempts that no longer hold their lease. File age is not used: a slow or paused worker keeps
 * its file for as long as it holds the lease.
 */
export async function removeOrphanedTempFiles(store: ReportsStore): Promise<void> {
  const directory = getTempDirectory(store.settings.DATA_DIR);
  // List the files before querying the jobs. A file is created after its claim, so the query then sees that claim.
  const names = await readdir(directory).catch((error) => error.code === "ENOENT" ? [] : Promise.reject(error));
  if (names.length === 0) return;
  const leasedJobs = await (await store.ready()).selectFrom("vehicle_report_job").select(["id", "token"])
    .where("state", "in", LEASED_STATES).execute();
  for (const name of names) {
    const [, jobId, token] = TEMP_FILE_NAME_PATTERN.exec(name) ?? [];
    if (!jobId || leasedJobs.some((job) => job.id === jobId && job.token === Number(token))) continue;
    await rm(join(directory, name), { force: true });
    store.jobMetrics.removedItems.inc({ what: "temporary_file" });
  }
}
