import { z } from "@hono/zod-openapi";
import { statementPreviewSchema } from "../../../contracts/statement.ts";
import { defineJsonBody, defineJsonResponses, HttpProblem, requireAdminToken } from "../../shared/http/mod.ts";
import { FINDINGS_MAX } from "../queue/states.ts";
import type { ReportDataSources } from "../sources.ts";
import { computeDraftBill } from "../statements/bill.ts";
import { formatStatementNumber } from "../statements/numbers.ts";
import { createPrefixSchema, statementRequestSchema } from "../statements/request.ts";
import { continueSeries } from "../statements/series.ts";
import { createStatementInput } from "../statements/snapshot.ts";
import { OPENAPI_TAGS, type ReportsRouteContext, withDatabase } from "./route_context.ts";

export function addPreviewRoute({ api, store }: ReportsRouteContext, sources: ReportDataSources): void {
  api.openapi({
    method: "post",
    path: "/api/v1/statements/preview",
    tags: OPENAPI_TAGS,
    summary: "Compute a statement's lines, total and findings without a job or a number",
    middleware: requireAdminToken(store.settings),
    request: { body: defineJsonBody(statementRequestSchema) },
    responses: defineJsonResponses("The preview.", statementPreviewSchema),
  }, async (c) => {
    const input = await withDatabase(store, () => createStatementInput(store, sources, c.req.valid("json")));
    const { lines, totalKm, total, findings, failure } = computeDraftBill(input);
    if (failure) throw new HttpProblem(422, failure.detail);
    const { fleet, month, currency } = input;
    return c.json({
      fleet,
      month,
      currency,
      lines,
      total_km: totalKm,
      total,
      findings: findings.slice(0, FINDINGS_MAX),
    }, 200);
  });
}

export function addSeriesRoute({ api, store }: ReportsRouteContext): void {
  const body = z.strictObject({
    series: createPrefixSchema(),
    last_sequence: z.int().min(0).max(999_999_999).describe("The highest sequence that was ever published, or 0."),
  });
  api.openapi({
    method: "post",
    path: "/api/v1/statements/series",
    tags: OPENAPI_TAGS,
    summary: "State the highest published sequence of a series, after a restore",
    middleware: requireAdminToken(store.settings),
    request: { body: defineJsonBody(body) },
    responses: defineJsonResponses("The series' next number.", z.object({ next_number: z.string() })),
  }, async (c) => {
    const { series, last_sequence } = c.req.valid("json");
    const sequence = await withDatabase(store, () => continueSeries(store, series, last_sequence));
    store.log.info("series_continued", { series, last_sequence, next_sequence: sequence });
    return c.json({ next_number: formatStatementNumber(series, sequence) }, 200);
  });
}
