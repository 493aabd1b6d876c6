import { type HttpApi, HttpProblem, withStoreErrorHandling } from "../../shared/http/mod.ts";
import { UserError, type ZonedCalendar } from "../../shared/util/mod.ts";
import type { ReportsStore } from "../queue/store.ts";
import type { ReportsDatabase } from "../queue/tables.ts";

/** The dependencies of each route group. */
export interface ReportsRouteContext {
  api: HttpApi;
  store: ReportsStore;
  time: ZonedCalendar;
  /** Makes this process's workers and outbox relay poll immediately. */
  wakeWorkers(): void;
}

export const OPENAPI_TAGS = ["Reports"];

export const withDatabase = <Result>(
  store: ReportsStore,
  work: (db: ReportsDatabase) => Promise<Result>,
): Promise<Result> =>
  withStoreErrorHandling(store, "The reports database", async () =>
    await work(await store.ready()).catch((error) => {
      throw error instanceof UserError ? new HttpProblem(400, error.message) : error;
    }));
