import { Buffer } from "node:buffer";
import { z } from "zod";
import type { Settings } from "../../core/mod.ts";
import { HttpProblem } from "../../http/mod.ts";
import { getErrorMessage } from "../../util/mod.ts";
import type { tdengineSettings } from "./settings.ts";

/** The client library inside taosAdapter retries a lost connection for up to 20 s. */
const TIMEOUT_MS = 30_000;

/** Time out of range, value too long, bad hex, value out of range, null key, bad literal. */
const BAD_ROW_CODES = [0x060b, 0x2653, 0x266a, 0x0224, 0x267b, 0x0216];
/** The database or a table does not exist. */
const NO_SCHEMA_CODES = [0x0388, 0x2603, 0x0618, 0x0362];
const AUTH_ERROR_CODES = [0x0357, 0x0351];

/** Any TDengine failure. API clients receive it as 503, history unavailable. */
export class TdengineError extends HttpProblem {
  /** `code` is TDengine's error code, or 0 if there is none. */
  constructor(cause: string, readonly code = 0) {
    super(503, `TDengine: ${cause}`);
  }

  get isBadRow(): boolean {
    return BAD_ROW_CODES.includes(this.code);
  }

  get isSchemaMissing(): boolean {
    return NO_SCHEMA_CODES.includes(this.code);
  }
}

export type TdengineCell = string | number | boolean | null;

/**
 * Runs one statement and returns its rows. A SELECT result can be truncated without an error: see
 * vehicle-history-app/tdengine/reader.ts.
 */
export type TdengineExecutor = (statement: string) => Promise<TdengineCell[][]>;

const failureSchema = z.object({ code: z.number().refine((code) => code !== 0), desc: z.string().default("") });
const successSchema = z.object({ code: z.literal(0), data: z.custom<TdengineCell[][]>(Array.isArray) });

export function createTdengineClient(
  address: string,
  settings: Pick<Settings<typeof tdengineSettings>, "TDENGINE_USER" | "TDENGINE_PASSWORD">,
  closeSignal: AbortSignal,
): TdengineExecutor {
  const { origin, pathname, username, password } = new URL(address);
  const url = `${origin}${pathname.replace(/(\/rest\/sql)?\/*$/, "")}/rest/sql`;
  const user = decodeURIComponent(username) || settings.TDENGINE_USER;
  const credentials = `${user}:${decodeURIComponent(password) || settings.TDENGINE_PASSWORD}`;
  const headers = { authorization: `Basic ${Buffer.from(credentials).toString("base64")}` };

  async function postStatement(body: string): Promise<{ status: number; text: string }> {
    try {
      const signal = AbortSignal.any([closeSignal, AbortSignal.timeout(TIMEOUT_MS)]);
      const response = await fetch(url, { method: "POST", headers, body, signal, redirect: "error" });
      return { status: response.status, text: await response.text() };
    } catch (error) {
      throw new TdengineError(`cannot reach ${origin}: ${getErrorMessage((error as Error).cause ?? error)}`);
    }
  }

  return async (statement) => {
    const { status, text } = await postStatement(statement);
    const reply = await Promise.try(JSON.parse, text).catch(() => undefined);
    // By default taosAdapter returns errors with HTTP status 200, so the code in the body takes precedence.
    const failure = failureSchema.safeParse(reply).data;
    if (failure) {
      const hint = AUTH_ERROR_CODES.includes(failure.code) ? ". Check TDENGINE_USER and TDENGINE_PASSWORD" : "";
      const code = `0x${failure.code.toString(16).padStart(4, "0")}`;
      throw new TdengineError(`${failure.desc.slice(0, 300)} (${code})${hint}`, failure.code);
    }
    const success = successSchema.safeParse(reply).data;
    if (status === 200 && success) return success.data;
    throw new TdengineError(`${origin} responded ${status} with ${JSON.stringify(text.slice(0, 200))}`);
  };
}
