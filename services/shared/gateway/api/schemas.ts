import { z } from "@hono/zod-openapi";

import { type Source, SOURCES } from "../../../../contracts/mod.ts";
import { createParameterProblem, HttpProblem, vehicleParameter } from "../../http/mod.ts";

export const LOGIN_REJECTION_REASONS = [
  "unknown_device",
  "wrong_terminal_id",
  "wrong_auth_code",
  "wrong_password",
  "not_logged_in",
  "other_device",
  "outside_fleet",
  "too_many_logins",
  "too_many_devices",
  "encrypted",
  "already_registered",
] as const;

export const sourceParameterSchema = z.enum(SOURCES).optional()
  .describe("Selects the terminal of a vehicle that has two.");

export const sessionSchema = z.object({
  vehicle: z.string(),
  source: z.enum(SOURCES),
  device_id: z.string(),
  node: z.string(),
  peer: z.string(),
  transport: z.enum(["tcp", "tls", "udp"]),
  edition: z.string(),
  profile: z.string(),
  connected_time: z.string(),
  last_seen: z.string(),
}).openapi("Session");
export type SessionItem = z.infer<typeof sessionSchema>;

export const loginRejectionSchema = z.object({
  source: z.enum(SOURCES),
  device_id: z.string().describe("The phone number, the VIN, or the user name of a platform account."),
  reason: z.enum(LOGIN_REJECTION_REASONS),
  peer: z.string(),
  time: z.string().describe("The time of the latest rejection."),
  count: z.number().int(),
  plate: z.string().optional().describe("The plate in the device's registration. Not verified."),
  terminal_id: z.string().optional().describe("The terminal id in the device's registration. Not verified."),
}).openapi("Refusal");
export type LoginRejectionItem = z.infer<typeof loginRejectionSchema>;

export const downlinkSchema = z.object({
  source: z.enum(SOURCES),
  message_id: z.string(),
  name: z.string(),
  original: z.string().describe("The message's Chinese name in the standard."),
}).openapi("Downlink");
export type DownlinkItem = z.infer<typeof downlinkSchema>;

export const commandSchema = z.strictObject({
  vehicle: vehicleParameter,
  source: sourceParameterSchema,
  message: z.string().max(64).describe("A downlink's id, such as 0x8201, or its name."),
  body: z.record(z.string(), z.unknown()).default({}).describe("The message's fields, as `decode` prints them."),
  timeout_ms: z.number().int().min(1).max(300_000).default(15_000),
  caller: z.string().min(1).max(128).default("admin")
    .describe("The sender's name. Recorded with the command and with its response."),
}).openapi("Command");

export const commandResultSchema = z.object({
  outcome: z.enum(["answered", "sent"]).describe("`sent` applies to a message for which no response is defined."),
  vehicle: z.string(),
  message_id: z.string(),
  answer: z.object({ message_id: z.string(), parsed: z.looseObject({}) }).optional(),
}).openapi("CommandResult");

export type CommandRequest = z.infer<typeof commandSchema>;
export type CommandResponse = z.infer<typeof commandResultSchema>;

export interface SessionQuery {
  vehicle?: string;
  source?: Source;
  limit: number;
  cursor?: string;
}

export interface SessionPage {
  items: SessionItem[];
  next_cursor: string | null;
}

/** The sessions and commands of one gateway, or of a cluster of them. Methods reject with an `HttpProblem`. */
export interface GatewayApi {
  listSessions(query: SessionQuery): Promise<SessionPage>;
  closeSession(vehicle: string, source: Source | undefined): Promise<SessionItem>;
  listLoginRejections(): Promise<LoginRejectionItem[]>;
  listDownlinks(): Promise<DownlinkItem[]>;
  sendCommand(command: CommandRequest): Promise<CommandResponse>;
}

export const createOfflineError = (vehicle: string): HttpProblem =>
  new HttpProblem(409, `${vehicle} is offline: it has no session.`, { members: { outcome: "offline" } });

export const matchesDownlink = (
  { name, message_id }: Pick<DownlinkItem, "name" | "message_id">,
  message: string,
): boolean => name === message || message_id.toLowerCase() === message.toLowerCase();

export const createUnknownDownlinkError = (): HttpProblem =>
  createParameterProblem("message", "unknown downlink. See /api/v1/downlinks.");
