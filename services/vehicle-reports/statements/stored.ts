// Reads what an issued statement billed from its job's stored input.
import { readJobInput } from "../queue/input.ts";
import type { ReportsDatabase, StatementNumberRow } from "../queue/tables.ts";
import type { FleetVehicle } from "../sources.ts";
import type { StatementInput } from "./input.ts";

/** Returns undefined for a statement that was recovered from the bus after a restore, which has no input. */
export async function readStatementInput(
  db: ReportsDatabase,
  { job_id }: Pick<StatementNumberRow, "job_id">,
): Promise<StatementInput | undefined> {
  const job = await db.selectFrom("vehicle_report_job").select("file_name").where("id", "=", job_id).executeTakeFirst();
  return job?.file_name ? await readJobInput<StatementInput>(db, job_id) : undefined;
}

export const listStatementVehicles = (input: StatementInput): FleetVehicle[] =>
  ("distances" in input ? input.distances : input.vehicles).map(({ vehicle, plate }) => ({ vehicle, plate }));
