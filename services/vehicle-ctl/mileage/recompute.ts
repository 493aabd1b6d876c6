import type { Command } from "commander";
import { createContext } from "../../shared/core/mod.ts";
import { ApiError } from "../../shared/http/mod.ts";
import { listFleetAssignments, openIdentityDatabase } from "../../shared/identity/store/mod.ts";
import { databaseSettings } from "../../shared/storage/sql/mod.ts";
import { createZonedCalendar, quoteText, UserError } from "../../shared/util/mod.ts";
import {
  addRangeOptions,
  createAnalyticsClient,
  MILEAGE_PATH,
  type RangeOptions,
  readRange,
  REQUEST_TIMEOUT_MS,
} from "./common.ts";

export function defineRecomputeCommand(command: Command): void {
  addRangeOptions(command.command("recompute"))
    .description("Recompute daily mileage from history. Needs ADMIN_TOKEN. --fleet reads the identity tables.")
    .action(runRecompute);
}

async function runRecompute(options: RangeOptions): Promise<void> {
  const { vehicle, fleet, ...range } = readRange(options);
  const analytics = createAnalyticsClient();
  const vehicles = vehicle ? [vehicle] : await loadFleetVehicles(fleet!, range.from, range.to);
  for (const [index, vehicle] of vehicles.entries()) {
    const { recomputed, deleted } = await analytics.fetchJson<Record<"recomputed" | "deleted", string[]>>(
      `${MILEAGE_PATH}/recompute`,
      { body: { vehicle, ...range }, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) },
    ).catch((error) => {
      if (!(error instanceof ApiError) || index === 0) throw error;
      throw new UserError(`Stopped at ${vehicle}: ${error.message} It is safe to run the command again.`);
    });
    console.log(
      `[${index + 1}/${vehicles.length}] ${vehicle}: ${recomputed.length} recomputed, ${deleted.length} deleted`,
    );
  }
}

async function loadFleetVehicles(fleet: string, from: string, to: string): Promise<string[]> {
  const context = createContext("vehicle-ctl", databaseSettings);
  const time = createZonedCalendar(context.settings.TIME_ZONE);
  const [fromMs, toMs] = [time.parse(from), time.parse(to, "end")];
  if (fromMs === undefined || toMs === undefined) throw new UserError("--from and --to: use a date such as 2026-03-01");
  const identity = openIdentityDatabase(context);
  const assignments = await identity.ready().then((db) => listFleetAssignments(db, fleet, { fromMs, toMs }))
    .finally(() => identity.close());
  if (assignments.length === 0) {
    throw new UserError(`No vehicle was in the fleet ${quoteText(fleet)} from ${from} to ${to}.`);
  }
  return [...new Set(assignments.map(({ vehicle }) => vehicle))];
}
