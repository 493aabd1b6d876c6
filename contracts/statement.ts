import { z } from "zod";
import { findingSchema } from "./report_job.ts";
import { SOURCES } from "./sources.ts";

export const STATEMENT_TOPIC = "vehicle.statement.v1";

const decimalSchema = z.string().regex(/^-?\d+(\.\d+)?$/);
const partySchema = z.object({ name: z.string(), tax_id: z.string() });

const commonFields = {
  schema_version: z.literal(1, { error: "unsupported schema_version: this reader supports version 1" }),
  id: z.string().describe("The statement number and the record type. A duplicate has the same id and content."),
  number: z.string().describe("The statement number, such as ST-000001."),
  series: z.string().describe("The prefix of the statement number."),
  sequence: z.int().describe("Starts at 1 in each series."),
  job_id: z.string(),
  fleet: z.string(),
  month: z.string(),
};

export const issuedStatementSchema = z.object({
  ...commonFields,
  type: z.literal("issued"),
  issue_date: z.string(),
  replaces: z.string().nullable().describe("The number of the statement that this one corrects."),
  seller: partySchema.nullable(),
  customer: partySchema.extend({ id: z.string() }),
  currency: z.string(),
  total_km: decimalSchema,
  total: decimalSchema.describe("The total amount, with exactly the currency's number of decimals."),
  input_revision: z.string().describe("SHA-256 of the snapshot of the input readings."),
  template: z.string().describe("Name and revision, such as standard.v1."),
  pdf_sha256: z.string(),
  pdf_path: z.string().describe("The URL path at which vehicle-reports serves the PDF."),
});

/** A number that was reserved and will never be used. */
export const voidedStatementSchema = z.object({ ...commonFields, type: z.literal("voided"), reason: z.string() });

/** One record on the statement topic, as UTF-8 JSON keyed by the number. The webhook's body is the same. */
export const statementRecordSchema = z.discriminatedUnion("type", [issuedStatementSchema, voidedStatementSchema]);

export const statementLineSchema = z.object({
  vehicle: z.string().describe("Empty on the line of an agreed total."),
  plate: z.string(),
  item: z.enum(["days", "gaps", "settled_day", "settled_gap", "settled_vehicle", "settled_month"]),
  count: z.int().optional().describe("The number of days or gaps that the line sums."),
  odometer: z.object({ source: z.enum(SOURCES), device_id: z.string().nullable() }).optional()
    .describe("The odometer that measured the line. Absent on a settlement, and on a statement of release 0.1.0."),
  settlement: z.object({ date: z.string().optional(), km: decimalSchema, reason: z.string() }).optional(),
  km: decimalSchema,
  rate: decimalSchema,
  amount: decimalSchema,
});

export const statementPreviewSchema = z.object({
  fleet: z.string(),
  month: z.string(),
  currency: z.string(),
  lines: z.array(statementLineSchema).describe("They exclude each day or gap that has a finding."),
  total_km: decimalSchema,
  total: decimalSchema,
  findings: z.array(findingSchema).describe("The statement can be issued only when there is none."),
});

export const STATEMENT_STATES = ["reserved", "issued", "undelivered", "replaced", "voided"] as const;

export const registerEntrySchema = z.object({
  number: z.string(),
  status: z.enum(["reserved", "issued", "voided"]).describe("It remains issued when the statement is replaced."),
  state: z.enum(STATEMENT_STATES).describe(
    "A standing statement is undelivered until the bus and the webhook have it.",
  ),
  job_id: z.string(),
  fleet: z.string(),
  month: z.string(),
  replaced_by: z.string().nullable(),
  needs_correction: z.boolean().nullable().describe(
    "As of checked_time. Null before the first check, or if not standing.",
  ),
  checked_time: z.string().nullable(),
  record: statementRecordSchema.nullable().describe("The published record, or null while the number is reserved."),
});

export const statementDetailSchema = registerEntrySchema.extend({
  lines: z.array(statementLineSchema).nullable().describe("Null unless the statement was issued from this database."),
  findings: z.array(findingSchema).describe("Why the statement needs a correction, up to 1,000."),
});

export type StatementRecord = z.infer<typeof statementRecordSchema>;
export type StatementLine = z.infer<typeof statementLineSchema>;
export type StatementPreview = z.infer<typeof statementPreviewSchema>;
export type RegisterEntry = z.infer<typeof registerEntrySchema>;
export type StatementDetail = z.infer<typeof statementDetailSchema>;
