import { type Command, Option } from "commander";
import { type Source, SOURCES } from "../../../contracts/mod.ts";
import { readSettings } from "../../shared/core/mod.ts";
import { type ApiClient, createApiClient, peerSettings, tokenSettings } from "../../shared/http/mod.ts";
import { MINUTE_MS, UserError } from "../../shared/util/mod.ts";
import { formatTable } from "../identity/table.ts";

export const MILEAGE_PATH = "/api/v1/daily-mileage";
export const REQUEST_TIMEOUT_MS = 15 * MINUTE_MS;
export const VEHICLE_HELP = "a VIN, or a key such as jt808:13912345678";

export interface RangeOptions {
  vehicle?: string;
  fleet?: string;
  source?: Source;
  from: string;
  to?: string;
}

export interface MileageDay {
  vehicle: string;
  date: string;
  source: Source | null;
  daily_mileage_km: number | null;
  estimated_km: number | null;
  quality: string;
  suspect_reason: string | null;
  anomalies: {
    reason: string;
    from_km: number;
    to_km: number;
    to_time: string;
    outlier_km?: number;
    outlier_time?: string;
  }[];
  gap: { km: number | null; anomaly: string | null; silent_days: number } | null;
  exclusions: { time: string }[];
  settlement_reason: string | null;
}

export function createAnalyticsClient(): ApiClient {
  const settings = readSettings({ ANALYTICS_URL: peerSettings.ANALYTICS_URL, ...tokenSettings }, Deno.env.toObject());
  return createApiClient(settings.ANALYTICS_URL, settings.ADMIN_TOKEN ?? settings.API_TOKEN);
}

export const createSourceOption = (): Option =>
  new Option("--source <source>", "only this source's odometer").choices(SOURCES);

export const addRangeOptions = (command: Command): Command =>
  command.option("--vehicle <key>", VEHICLE_HELP)
    .option("--fleet <name>", "the vehicles that were in this fleet at the time")
    .requiredOption("--from <date>", "the first day, such as 2026-03-01")
    .option("--to <date>", "the last day (default: the first)")
    .addOption(createSourceOption());

export function readRange({ vehicle, fleet, source, from, to = from }: RangeOptions) {
  if (!vehicle === !fleet) throw new UserError("Pass either --vehicle or --fleet.");
  return { vehicle, fleet, source, from, to };
}

export const formatKm = (km: number | null | undefined): string | null => km?.toString() ?? null;

function formatDetails({ suspect_reason, anomalies, gap, exclusions, settlement_reason }: MileageDay): string {
  return [
    settlement_reason,
    (anomalies.length === 0 || suspect_reason?.startsWith("clock")) && suspect_reason,
    ...anomalies.map(({ reason, from_km, to_km, to_time, outlier_km, outlier_time }) =>
      outlier_time ? `outlier ${outlier_km} at ${outlier_time}` : `${reason} from ${from_km} to ${to_km} at ${to_time}`
    ),
    gap?.anomaly && `${gap.anomaly} since the previous reading`,
    gap?.silent_days && `after ${gap.silent_days} d without readings`,
    ...exclusions.map(({ time }) => `excluded ${time}`),
  ].filter(Boolean).join("; ");
}

export const formatDays = (days: MileageDay[]): string =>
  formatTable(
    ["DATE", "VEHICLE", "SOURCE", "KM", "ESTIMATED KM", "GAP KM", "QUALITY", "DETAILS"],
    days.map((day) => [
      ...[day.date, day.vehicle, day.source],
      ...[day.daily_mileage_km, day.estimated_km, day.gap?.km].map(formatKm),
      ...[day.quality, formatDetails(day)],
    ]),
  );
