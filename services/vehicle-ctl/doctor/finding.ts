import { createContext, type Environment, type RuntimeContext, type SettingsShape } from "../../shared/core/mod.ts";
import { getErrorMessage } from "../../shared/util/mod.ts";

export interface DoctorFinding {
  status: "ok" | "skip" | "warn" | "fail";
  /** Must not contain a password or a token. */
  message: string;
  fix?: string;
}

/** A check must not modify any server. A thrown error becomes a failure, and its message should state the fix. */
export type DoctorCheck = (environment: Environment) => DoctorFinding[] | Promise<DoctorFinding[]>;

/** Timeout for one server response. */
export const RESPONSE_TIMEOUT_MS = 5000;

export const reportOk = (message: string): DoctorFinding => ({ status: "ok", message });
export const reportSkip = (message: string): DoctorFinding => ({ status: "skip", message });
export const reportWarning = (message: string, fix: string): DoctorFinding => ({ status: "warn", message, fix });
export const reportFailure = (message: string, fix: string): DoctorFinding => ({ status: "fail", message, fix });

export const createSilentContext = <Shape extends SettingsShape>(
  shape: Shape,
  environment: Environment,
): RuntimeContext<Shape> => createContext("vehicle-ctl", shape, { ...environment, LOG_LEVEL: "silent" });

export type FixRules = [cause: RegExp, fix: string][];

/** Returns a failure for the server at `address`, with the first fix whose pattern matches the message of `error`. */
export function reportServerError(
  address: string,
  setting: string,
  error: unknown,
  serverFixes: FixRules = [],
): DoctorFinding {
  const cause = getErrorMessage(error);
  const fixes: FixRules = [
    ...serverFixes,
    [/ECONNREFUSED|connection refused/i, `Start the server, or correct the port in ${setting}.`],
    [/ENOTFOUND|EAI_AGAIN|dns error/i, `Correct the host name in ${setting}, or this machine's DNS.`],
    [
      /certificate|issuer|self.signed/i,
      `Trust the server's CA certificate, and use a name on its certificate in ${setting}.`,
    ],
    [/time(d)? ?out/i, `Check the address in ${setting}, the firewall rules, and the server's load.`],
  ];
  const [, fix] = fixes.find(([pattern]) => pattern.test(cause)) ??
    [, `Check that ${setting} specifies the correct server and port, and that both sides agree on TLS.`];
  return reportFailure(`${address}: ${cause}`, fix);
}
