import { z } from "@hono/zod-openapi";
import type { ConsoleConfig, DeadLetterItem, InspectedFrame, ServiceStatus } from "./web/types.ts";

export const OPENAPI_TAGS = ["Console"];

export const consoleConfigSchema = z.object({
  version: z.string(),
  time_zone: z.string(),
  admin_enabled: z.boolean().describe("True if ADMIN_TOKEN is set."),
  services: z.array(z.string()).describe("Names of the services whose URL setting is set."),
  protocols: z.array(z.object({ name: z.string(), title: z.string(), profiles: z.array(z.string()) })),
  tiles: z.object({ url: z.string(), subdomains: z.string(), gcj02: z.boolean(), attribution: z.string().optional() })
    .nullable(),
}).openapi("ConsoleConfig") satisfies z.ZodType<ConsoleConfig>;

const faultSchema = z.object({ code: z.string(), path: z.string(), offset: z.number(), message: z.string() });

export const inspectedFrameSchema = z.object({
  hex: z.string(),
  joined: z.boolean().describe("True if the frame was reassembled from the preceding fragments (分包)."),
  message_id: z.string().optional(),
  edition: z.string().optional(),
  device: z.string().optional(),
  parsed: z.unknown().optional(),
  rows: z.array(z.object({
    offset: z.number(),
    length: z.number(),
    path: z.string(),
    original: z.string().optional().describe("The field's name in the standard."),
    value: z.unknown().optional(),
    raw: z.number().optional().describe("The integer on the wire, before scaling or enum lookup."),
    unit: z.string().optional(),
    secret: z.boolean().optional(),
  })).describe("The fields in wire order, up to the decode error if there is one."),
  rows_left_out: z.number().describe("Number of further fields omitted from rows."),
  error: faultSchema.optional(),
  warnings: z.array(faultSchema),
}).openapi("InspectedFrame") satisfies z.ZodType<InspectedFrame>;

export const serviceStatusSchema = z.object({
  name: z.string(),
  address: z.string(),
  state: z.enum(["ready", "not_ready", "unreachable"]),
  faults: z.array(z.string()),
  totals: z.record(z.string(), z.number()).describe("Metrics by name, each summed over its labels."),
  reply_latency: z.array(z.tuple([z.number().nullable(), z.number()]))
    .describe("Cumulative buckets as [upper bound in seconds, count]. The last bound is null."),
}).openapi("ServiceStatus") satisfies z.ZodType<ServiceStatus>;

export const deadLetterSchema = z.object({
  id: z.string().describe("The id that `vehicle-ctl dlq show` accepts."),
  time: z.string(),
  consumer: z.string(),
  reason: z.string(),
  detail: z.string(),
  topic: z.string(),
  key: z.string(),
  replayed: z.boolean(),
}).openapi("DeadLetter") satisfies z.ZodType<DeadLetterItem>;
