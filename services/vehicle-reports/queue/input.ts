import { createNewerFormatError } from "../../shared/storage/sql/mod.ts";
import { compressZstd, decompressZstd } from "./encoding.ts";
import type { ReportsDatabase } from "./tables.ts";

/** Format 2 added the distances of a statement and the periods of an export's vehicles. */
const JOB_INPUT_FORMAT_VERSION = 2;

export const encodeJobInput = (input: unknown): Promise<Uint8Array> =>
  compressZstd(JSON.stringify({ format: JOB_INPUT_FORMAT_VERSION, input }));

export async function readJobInput<Input>(db: ReportsDatabase, jobId: string): Promise<Input> {
  const { data } = await db.selectFrom("vehicle_report_input").select("data").where("job_id", "=", jobId)
    .executeTakeFirstOrThrow();
  const { format, input } = JSON.parse((await decompressZstd(data)).toString());
  if (format > JOB_INPUT_FORMAT_VERSION) {
    throw createNewerFormatError("The job's input", format, JOB_INPUT_FORMAT_VERSION);
  }
  return input;
}
