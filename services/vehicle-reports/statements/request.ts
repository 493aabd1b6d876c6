import { z } from "@hono/zod-openapi";
import { SOURCES } from "../../../contracts/sources.ts";
import { vehicleParameter } from "../../shared/http/mod.ts";
import { createFleetNameSchema, createSingleLineSchema } from "../text.ts";
import { Big, getCurrencyDecimals, isCurrency, RATE_EXTRA_DECIMALS } from "./money.ts";
import { isUnifiedSocialCreditCode } from "./tax_id.ts";

const SETTLEMENTS_MAX = 10_000;

const createDateSchema = () => z.iso.date({ error: "use a date such as 2026-03-01" });

const RATE_FORMAT_MESSAGE = 'use a decimal in quotes, such as "1.85"';
const createRateSchema = () =>
  z.string({ error: RATE_FORMAT_MESSAGE }).regex(/^(0|[1-9]\d{0,5})(\.\d{1,10})?$/, RATE_FORMAT_MESSAGE);

const KM_FORMAT_MESSAGE = "use a non-negative number of kilometres, with at most 3 decimals and no separators";
const kmSchema = z.union([z.string(), z.number()], { error: KM_FORMAT_MESSAGE })
  .refine((value) => /^\d{1,9}(\.\d{1,3})?$/.test(`${value}`), KM_FORMAT_MESSAGE);

const partySchema = z.strictObject({
  name: createSingleLineSchema(100),
  tax_id: createSingleLineSchema(32).toUpperCase()
    .refine(
      isUnifiedSocialCreditCode,
      "must be an 18-character unified social credit code with a valid check character",
    ),
});

const settlementFields = { km: kmSchema, reason: createSingleLineSchema(200).describe("Printed on the statement.") };

const settlementSchema = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.enum(["day", "gap"]),
    vehicle: vehicleParameter,
    date: createDateSchema(),
    ...settlementFields,
  }),
  z.strictObject({ kind: z.literal("vehicle"), vehicle: vehicleParameter, ...settlementFields }),
  z.strictObject({ kind: z.literal("total"), ...settlementFields }).describe("Replaces the fleet's total distance."),
  z.strictObject({
    kind: z.literal("month"),
    km: kmSchema.optional().describe("If present, it must equal the total. It does not replace the total."),
    reason: settlementFields.reason,
  }).describe("Confirms a month for which backfill may still arrive."),
  z.strictObject({ kind: z.literal("omission"), vehicle: vehicleParameter, reason: settlementFields.reason })
    .describe("Confirms that the statement omits distance that another statement billed, or a vehicle that left."),
], { error: "use day, gap, vehicle, total, month or omission" });

export type Settlement = z.infer<typeof settlementSchema>;

/** Returns the key that matches a settlement to a finding. */
export const getSubjectKey = (subject: { kind: string; vehicle?: string; date?: string }): string =>
  [subject.kind, subject.vehicle, subject.date].filter(Boolean).join(" ");

export const createPrefixSchema = () =>
  z.string().regex(/^(?=.{1,24}$)[A-Z0-9]+(-[A-Z0-9]+)*$/, "use up to 24 upper-case letters, digits and inner hyphens");

export const statementRequestSchema = z.strictObject({
  fleet: createFleetNameSchema(),
  month: z.string({ error: "use a month such as 2026-03" })
    .regex(/^20\d\d-(0[1-9]|1[0-2])$/, "use a month such as 2026-03"),
  rate: createRateSchema().describe("Price per kilometre."),
  rates: z.record(z.string(), createRateSchema()).default({}).describe("Prices that override rate, by vehicle key."),
  sources: z.record(z.string(), z.enum(SOURCES)).optional().describe(
    "The only source to bill a vehicle from, by vehicle key. Default: the best odometer for each day.",
  ),
  currency: z.string().refine(isCurrency, "use an ISO 4217 code such as CNY").default("CNY"),
  customer: partySchema.extend({
    id: createSingleLineSchema(32).regex(/^[A-Za-z0-9][\w.-]*$/, "use letters, digits, dots, hyphens and underscores"),
  }),
  seller: partySchema.optional(),
  issue_date: createDateSchema().optional().describe("Default: the date of acceptance."),
  prefix: createPrefixSchema().default("ST").describe("Each prefix is a separate number series that starts at 1."),
  template: z.string().max(64).default("standard").describe(
    "A template id such as standard.v1, or a name to select its newest revision.",
  ),
  replaces: z.string().max(48).optional().describe(
    "Number of the issued statement to correct. It must have the same fleet and month.",
  ),
  settlements: z.array(settlementSchema).max(SETTLEMENTS_MAX).default([]),
}).superRefine((request, context) => {
  const addIssue = (path: (string | number)[], message: string) => context.addIssue({ code: "custom", path, message });
  const maxDecimals = getCurrencyDecimals(request.currency) + RATE_EXTRA_DECIMALS;
  const rates = Object.entries(request.rates).map(([vehicle, value]) => [["rates", vehicle], value] as const);
  for (const [path, value] of [[["rate"], request.rate] as const, ...rates]) {
    if (!Big(value).round(maxDecimals).eq(value)) {
      addIssue([...path], `a rate in ${request.currency} has at most ${maxDecimals} decimals`);
    }
  }
  const subjects = new Set<string>();
  for (const [index, subject] of request.settlements.map(getSubjectKey).entries()) {
    if (subjects.has(subject)) addIssue(["settlements", index], `duplicate settlement for ${subject}`);
    subjects.add(subject);
  }
}, { when: ({ issues }) => issues.length === 0 }).openapi("StatementRequest");

export type StatementRequest = z.infer<typeof statementRequestSchema>;
