import { z } from "zod";
import { createHttpUrlSchema, type Environment, readSettings, VERSION } from "../../shared/core/mod.ts";
import { type ApiError, createApiClient, peerSettings, tokenSettings } from "../../shared/http/mod.ts";
import {
  type DoctorFinding,
  reportFailure,
  reportOk,
  reportServerError,
  reportWarning,
  RESPONSE_TIMEOUT_MS,
} from "./finding.ts";

const healthSchema = z.object({ service: z.string(), version: z.string() });
const readinessSchema = z.object({ checks: z.record(z.string(), z.string()) });

export async function checkServices(environment: Environment): Promise<DoctorFinding[]> {
  // The console is optional, so it is checked only if CONSOLE_URL is set.
  const urls = readSettings({ ...peerSettings, CONSOLE_URL: createHttpUrlSchema().optional() }, environment);
  const { API_TOKEN, ADMIN_TOKEN } = readSettings(tokenSettings, environment);
  const findings = Object.entries(urls).flatMap(([setting, value]) =>
    [value ?? []].flat().map((url) =>
      checkService(url, API_TOKEN ?? ADMIN_TOKEN).catch((error) => {
        const { host } = new URL(url);
        if (environment[setting]?.trim()) return reportServerError(host, setting, error);
        return reportWarning(
          `No service responds at ${host}, the default of ${setting}.`,
          `Start it, or set ${setting}.`,
        );
      })
    )
  );
  return await Promise.all(findings);
}

async function checkService(url: string, token?: string): Promise<DoctorFinding> {
  const client = createApiClient(url, token);
  const sendGet = (path: string) => client.send(path, { signal: AbortSignal.timeout(RESPONSE_TIMEOUT_MS) });
  const health = healthSchema.safeParse(await (await sendGet("/healthz")).json().catch(() => undefined)).data;
  if (!health) throw new Error("The /healthz response is not from a vehicle-ingest service");
  const name = `${health.service} at ${new URL(url).host}`;

  const getRequestError = (path: string) =>
    sendGet(path).then((response) => response.body?.cancel(), (error: ApiError) => error);
  const readinessError = await getRequestError("/readyz");
  if (readinessError) {
    const { checks } = readinessSchema.safeParse(readinessError.problem).data ??
      { checks: { readyz: readinessError.message } };
    const causes = Object.entries(checks).filter(([, cause]) => cause !== "ok").map((pair) => pair.join(": "));
    return reportFailure(
      [`${name} is not ready.`, ...causes].join("\n"),
      "Run this command with that service's settings.",
    );
  }
  if ((await getRequestError("/metrics"))?.status === 401) {
    return reportFailure(`${name} rejects this API_TOKEN.`, "Give every service and vehicle-ctl the same tokens.");
  }
  if (health.version === VERSION) return reportOk(`${name} is ready.`);
  return reportWarning(`${name} is ready, but is version ${health.version}, not ${VERSION}.`, "Finish the upgrade.");
}
