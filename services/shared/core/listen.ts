import { z } from "zod";
import { getErrorMessage, UserError } from "../util/mod.ts";

export const hostSettings = {
  HOST: z.string().default("0.0.0.0").describe(
    "Listen address for devices, and for HTTP when API_TOKEN is set.",
  ),
};

/** Returns the "host:port" at which a local client reaches a listener. */
export function formatLocalAddress(host: string, port: number): string {
  if (host === "0.0.0.0" || host === "::") return `127.0.0.1:${port}`;
  return host.includes(":") ? `[${host}]:${port}` : `${host}:${port}`;
}

export function createListenError(host: string, port: number, setting: string, error: unknown): UserError {
  return new UserError(`Cannot listen on ${host}:${port}: ${getErrorMessage(error)}. Free it, or set ${setting}.`);
}
