import { z } from "@hono/zod-openapi";
import { SOURCES } from "../../../contracts/mod.ts";
import type { ServiceContext } from "../../shared/host/mod.ts";
import { createParameterProblem, type tokenSettings, withStoreErrorHandling } from "../../shared/http/mod.ts";
import type { Period } from "../../shared/identity/store/mod.ts";
import { DAY_MS, type ZonedCalendar } from "../../shared/util/mod.ts";
import type { MileageRecomputer } from "../recompute.ts";
import type { MileageStore } from "../store.ts";

export interface MileageRouteContext {
  context: ServiceContext<typeof tokenSettings>;
  time: ZonedCalendar;
  store: MileageStore;
  recompute: MileageRecomputer;
  /** Returns the assignments that overlap `period`. Throws a 400 for an unknown fleet. */
  listAssignments(fleet: string, period: Period): Promise<(Period & { vehicle: string })[]>;
  isEnrolled(vehicle: string): Promise<boolean>;
}

export const MILEAGE_PATH = "/api/v1/daily-mileage";
export const OPENAPI_TAGS = ["Mileage"];
const RANGE_MAX_DAYS = 366;

export const dateSchema = z.iso.date({ error: "use a date such as 2026-03-01" });
export const sourceSchema = z.enum(SOURCES);
export const fleetParameter = z.string().min(1).max(64).optional()
  .describe("Alternative to vehicle: the vehicles that were assigned to this fleet at the time.");

export const withDatabase = <Result>({ context }: MileageRouteContext, operation: () => Promise<Result>) =>
  withStoreErrorHandling(context, "The mileage database", operation);

/** Returns the number of days from `from` through `to`. Throws a 400 if the range is invalid. */
export function validateDateRange({ from, to }: { from: string; to: string }): number {
  const dayCount = (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
  if (from < "2000") throw createParameterProblem("from", "the protocols have no dates before 2000.");
  if (to >= "2100") throw createParameterProblem("to", "JT/T 808 has no dates after 2099.");
  if (dayCount < 1) throw createParameterProblem("to", "must not be before from.");
  if (dayCount > RANGE_MAX_DAYS) {
    throw createParameterProblem("to", `the range must not exceed ${RANGE_MAX_DAYS} days.`);
  }
  return dayCount;
}
