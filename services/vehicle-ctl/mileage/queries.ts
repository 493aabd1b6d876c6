import type { Command } from "commander";
import { ODOMETER_SPANS_PATH, type VehicleSpans } from "../../../contracts/odometer_spans.ts";
import { formatTable } from "../identity/table.ts";
import {
  addRangeOptions,
  createAnalyticsClient,
  formatDays,
  formatKm,
  MILEAGE_PATH,
  type MileageDay,
  type RangeOptions,
  readRange,
  REQUEST_TIMEOUT_MS,
  VEHICLE_HELP,
} from "./common.ts";

type QueryOptions = RangeOptions & { json?: boolean };
type Total = Record<"total_km" | "estimated_km", number | null>;
type VehicleTotal = Total & { vehicle: string; sources: string[]; anomalies: { date: string; reason: string }[] };

export function defineQueryCommands(command: Command): void {
  addRangeOptions(command.command("list"))
    .description("List daily mileage, with each day's anomalies. Needs ANALYTICS_URL.")
    .option("--json", "print JSON lines")
    .action(printDays);
  addRangeOptions(command.command("total"))
    .description("Sum a range of days, including the distance between them.")
    .option("--json", "print JSON")
    .action(printTotal);
  command.command("spans")
    .description("Print the runs and invalid steps of each odometer of a vehicle, as JSON.")
    .requiredOption("--vehicle <key>", VEHICLE_HELP)
    .requiredOption("--from <date>", "the first day, such as 2026-03-01")
    .option("--to <date>", "the last day (default: the first)")
    .action(printSpans);
  command.command("coverage")
    .description("Print the date from which retention has removed no mileage.")
    .action(printCoverage);
}

async function printDays(options: QueryOptions): Promise<void> {
  const pages = createAnalyticsClient().fetchPages<MileageDay>(MILEAGE_PATH, readRange(options));
  if (options.json) {
    for await (const days of pages) for (const day of days) console.log(JSON.stringify(day));
    return;
  }
  const days = (await Array.fromAsync(pages)).flat();
  console.log(days.length > 0 ? formatDays(days) : "No day in this range has readings.");
}

async function printTotal(options: QueryOptions): Promise<void> {
  const total = await createAnalyticsClient().fetchJson<Total & { vehicles: VehicleTotal[] }>(`${MILEAGE_PATH}/total`, {
    query: readRange(options),
    signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
  });
  if (options.json) return console.log(JSON.stringify(total));
  const formatTotal = (
    { total_km, estimated_km }: Total,
  ) => [formatKm(total_km) ?? "unknown", total_km === null ? formatKm(estimated_km) : null];
  const rows = total.vehicles.map((row) => [
    row.vehicle,
    ...formatTotal(row),
    row.sources.join(", "),
    row.estimated_km === null ? "no readings" : row.anomalies.map(({ date, reason }) => `${date} ${reason}`).join("; "),
  ]);
  if (options.fleet) rows.push(["Total", ...formatTotal(total)]);
  console.log(formatTable(["VEHICLE", "KM", "ESTIMATED KM", "SOURCES", "ANOMALIES"], rows));
}

async function printSpans(options: RangeOptions): Promise<void> {
  const { vehicle, from, to } = readRange(options);
  const { items } = await createAnalyticsClient().fetchJson<{ items: VehicleSpans[] }>(ODOMETER_SPANS_PATH, {
    body: { vehicles: [{ vehicle }], from, to },
  });
  console.log(JSON.stringify(items[0], null, 2));
}

async function printCoverage(): Promise<void> {
  const { whole_from } = await createAnalyticsClient().fetchJson<{ whole_from: string | null }>(
    `${MILEAGE_PATH}/coverage`,
  );
  console.log(whole_from ? `Mileage is complete from ${whole_from}.` : "Retention has removed no mileage.");
}
