import type { EXPORT_KINDS } from "../../../contracts/report_job.ts";
import { createCsvFormat } from "./csv.ts";

export type ExportKind = typeof EXPORT_KINDS[number];

/** Each export kind is named after the list route under /api/v1/ that it exports. */
interface ExportDefinition {
  source: "history" | "analytics";
  format: "csv" | "jsonl";
  /** The field by which the list is ordered. */
  timeField: string;
  header: string;
  formatLine(item: Record<string, unknown>): string;
}

const createFormatForColumns = (names: string) => createCsvFormat(names.trim().split(/\s+/));

export const EXPORT_DEFINITIONS: Record<ExportKind, ExportDefinition> = {
  locations: {
    source: "history",
    format: "csv",
    timeField: "event_time",
    ...createFormatForColumns(`
      vehicle plate event_time latitude longitude position_valid altitude_m speed_kmh direction_deg total_mileage_km
      soc_percent hydrogen_remaining_percent hydrogen_consumption_kg_per_100km hydrogen_max_pressure_mpa
      hydrogen_max_temperature_c hydrogen_max_concentration_mg_per_kg hydrogen_max_concentration_ppm
      source device_id ingest_time time_trusted claimed_time backfill event_id raw_id raw_uri imported`),
  },
  "daily-mileage": {
    source: "analytics",
    format: "csv",
    timeField: "date",
    ...createFormatForColumns(`
      vehicle plate date daily_mileage_km quality suspect_reason min_total_mileage_km max_total_mileage_km
      first_total_mileage_km first_time last_total_mileage_km last_time calculation_method
      source estimated_km settlement_reason`),
  },
  "raw-frames": {
    source: "history",
    format: "jsonl",
    timeField: "ingest_time",
    header: "",
    formatLine: (item) => `${JSON.stringify(item)}\n`,
  },
};
