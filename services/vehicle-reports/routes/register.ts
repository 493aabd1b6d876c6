import { z } from "@hono/zod-openapi";
import { sql } from "kysely";
import {
  type RegisterEntry,
  registerEntrySchema,
  STATEMENT_STATES,
  statementDetailSchema,
} from "../../../contracts/statement.ts";
import {
  createPageSchema,
  decodeCursor,
  defineJsonResponses,
  HttpProblem,
  pageQuery,
  requireAdminToken,
  toPage,
} from "../../shared/http/mod.ts";
import { quoteText, type ZonedCalendar } from "../../shared/util/mod.ts";
import { ABANDONED_REASON } from "../queue/states.ts";
import type { ReportsDatabase } from "../queue/tables.ts";
import type { ReportDataSources } from "../sources.ts";
import { computeDraftBill } from "../statements/bill.ts";
import { checkStatement } from "../statements/check.ts";
import { throwAnalyticsProblem } from "../statements/snapshot.ts";
import { readStatementInput } from "../statements/stored.ts";
import { createFleetNameSchema } from "../text.ts";
import { OPENAPI_TAGS, type ReportsRouteContext, withDatabase } from "./route_context.ts";

// Abandoning the job of an issued statement cancels its webhook delivery.
const STATE_EXPRESSION = sql<RegisterEntry["state"]>`case
  when status <> 'issued' then status
  when replaced_by is not null then 'replaced'
  when exists (select 1 from vehicle_report_outbox where job_id = statement.job_id) then 'undelivered'
  when exists (select 1 from vehicle_report_job where id = statement.job_id and reason = ${ABANDONED_REASON})
    then 'undelivered'
  else 'issued' end`;

const selectEntries = (db: ReportsDatabase) =>
  db.selectFrom("vehicle_report_statement as statement")
    .leftJoin("vehicle_report_review as review", "review.number", "statement.number").selectAll("statement")
    .select(["replaced_by", "checked_ms", STATE_EXPRESSION.as("state")])
    .select(sql<number>`findings is not null`.as("has_findings"));

type EntryRow = Awaited<ReturnType<ReturnType<typeof selectEntries>["execute"]>>[number];

function toRegisterEntry(row: EntryRow, time: ZonedCalendar): RegisterEntry {
  const { number, status, state, job_id, fleet, month, replaced_by, checked_ms } = row;
  return {
    ...{ number, status, state, job_id, fleet, month, replaced_by },
    needs_correction: checked_ms === null ? null : Boolean(Number(row.has_findings)),
    checked_time: checked_ms === null ? null : time.format(checked_ms),
    record: JSON.parse(row.record ?? "null"),
  };
}

export function addStatementRegisterRoute({ api, store, time }: ReportsRouteContext, sources: ReportDataSources): void {
  const filters = {
    series: z.string().max(24),
    fleet: createFleetNameSchema(),
    month: z.string().max(7),
    state: z.enum(STATEMENT_STATES),
    needs_correction: z.enum(["true"]).describe("Lists only the statements that need a correction."),
  };
  api.openapi({
    method: "get",
    path: "/api/v1/statements",
    tags: OPENAPI_TAGS,
    summary: "List all allocated statement numbers, ordered by series and sequence",
    request: { query: z.object(filters).partial().extend(pageQuery) },
    responses: defineJsonResponses("A page of the register.", createPageSchema(registerEntrySchema)),
  }, async (c) => {
    const { limit, cursor, state, needs_correction, ...filterValues } = c.req.valid("query");
    const [series, sequence] = decodeCursor(cursor, z.tuple([z.string(), z.int()])) ?? ["", 0];
    const rows = await withDatabase(store, async (db) => {
      const { fleet } = filterValues;
      // A fleet that only a statement of release 0.1.0 names is not in the identity tables.
      const selectFleet = db.selectFrom("vehicle_report_statement").select("number").where("fleet", "=", fleet ?? "");
      if (fleet && !await selectFleet.limit(1).executeTakeFirst()) await sources.requireKnownFleet(fleet);
      let query = selectEntries(db).where((eb) => eb.and(filterValues)).where("series", ">=", series)
        .where((eb) => eb("series", ">", series).or("sequence", ">", sequence));
      if (state) query = query.where(STATE_EXPRESSION, "=", state);
      if (needs_correction) query = query.where("findings", "is not", null);
      return await query.orderBy("series").orderBy("sequence").limit(limit + 1).execute();
    });
    return c.json(toPage(rows, limit, (row) => [row.series, row.sequence], (row) => toRegisterEntry(row, time)), 200);
  });
}

export function addStatementRoutes({ api, store, time }: ReportsRouteContext, sources: ReportDataSources): void {
  const request = { params: z.object({ number: z.string().max(48) }) };
  const responses = defineJsonResponses("The statement.", statementDetailSchema);
  const findEntry = (db: ReportsDatabase, number: string) =>
    selectEntries(db).select("findings").where("statement.number", "=", number)
      .executeTakeFirstOrThrow(() => new HttpProblem(404, `Statement ${quoteText(number)} does not exist.`));

  async function readDetail(db: ReportsDatabase, number: string) {
    const row = await findEntry(db, number);
    const input = await readStatementInput(db, row);
    const lines = input ? computeDraftBill(input).lines : null;
    return { ...toRegisterEntry(row, time), lines, findings: JSON.parse(row.findings ?? "[]") };
  }

  api.openapi({
    method: "get",
    path: "/api/v1/statements/{number}",
    tags: OPENAPI_TAGS,
    summary: "Get a statement's lines, and the reasons why it needs a correction",
    request,
    responses,
  }, async (c) => c.json(await withDatabase(store, (db) => readDetail(db, c.req.valid("param").number)), 200));

  api.openapi({
    method: "post",
    path: "/api/v1/statements/{number}/check",
    tags: OPENAPI_TAGS,
    summary: "Compare a standing statement with the current readings and assignments",
    middleware: requireAdminToken(store.settings),
    request,
    responses,
  }, async (c) => {
    const detail = await withDatabase(store, async (db) => {
      const row = await findEntry(db, c.req.valid("param").number);
      if (row.status !== "issued" || row.replaced_by) {
        throw new HttpProblem(409, `Only a standing statement can be checked, and ${row.number} is ${row.state}.`);
      }
      await checkStatement(store, sources, row).catch(throwAnalyticsProblem);
      return await readDetail(db, row.number);
    });
    return c.json(detail, 200);
  });
}
