import { type Command, InvalidArgumentError } from "commander";
import type { ApiRequest } from "../../shared/http/mod.ts";
import {
  createAnalyticsClient,
  createSourceOption,
  formatDays,
  MILEAGE_PATH,
  type MileageDay,
  VEHICLE_HELP,
} from "./common.ts";

const TIME_HELP = "the reading's time, as `mileage list` prints it";
const DATE_HELP = "the day, such as 2026-03-01";

function parseKm(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Use a number of kilometres, such as 188 or 41.7.");
}

async function sendCorrection(resource: "exclusions" | "settlements", request: ApiRequest): Promise<void> {
  const { day } = await createAnalyticsClient().fetchJson<{ day: MileageDay | null }>(
    `${MILEAGE_PATH}/${resource}`,
    request,
  );
  console.log(day ? formatDays([day]) : "The day now has no readings.");
}

export function defineCorrectionCommands(command: Command): void {
  const addCommand = (name: string, description: string) =>
    command.command(name).description(`${description} Needs ADMIN_TOKEN.`).requiredOption(
      "--vehicle <key>",
      VEHICLE_HELP,
    );
  addCommand("exclude", "Exclude a wrong odometer reading.")
    .requiredOption("--time <time>", TIME_HELP)
    .option("--to-time <time>", "also exclude the later readings through this time, on the same day")
    .requiredOption("--reason <text>", "why the reading is wrong")
    .addOption(createSourceOption())
    .action(({ toTime, ...options }) => sendCorrection("exclusions", { body: { ...options, to_time: toTime } }));
  addCommand("include", "Undo an exclusion.")
    .requiredOption("--time <time>", TIME_HELP)
    .addOption(createSourceOption())
    .action((query) => sendCorrection("exclusions", { method: "DELETE", query }));
  addCommand("settle", "Set a day's distance, in place of its readings.")
    .requiredOption("--date <date>", DATE_HELP)
    .requiredOption("--km <km>", "the agreed distance", parseKm)
    .requiredOption("--reason <text>", "the basis of that distance")
    .action((body) => sendCorrection("settlements", { body }));
  addCommand("unsettle", "Undo a day's settlement.")
    .requiredOption("--date <date>", DATE_HELP)
    .action((query) => sendCorrection("settlements", { method: "DELETE", query }));
}
