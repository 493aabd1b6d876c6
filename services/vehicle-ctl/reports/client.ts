import { getDefaultHttpPort } from "../../catalog.ts";
import { readSettings } from "../../shared/core/mod.ts";
import { type ApiClient, createApiClient, peerSettings, tokenSettings } from "../../shared/http/mod.ts";
import { getErrorMessage, MINUTE_MS, UserError } from "../../shared/util/mod.ts";
import { parseYamlAsText } from "../../shared/yaml/mod.ts";

export function createReportsClient(): ApiClient {
  const settings = readSettings({ REPORTS_URL: peerSettings.REPORTS_URL, ...tokenSettings }, Deno.env.toObject());
  const url = settings.REPORTS_URL ?? `http://127.0.0.1:${getDefaultHttpPort("vehicle-reports")}`;
  return createApiClient(url, settings.ADMIN_TOKEN ?? settings.API_TOKEN);
}

/** A request that reads a large fleet's month from analytics can exceed the client's default timeout. */
export const createFleetTimeoutSignal = (): AbortSignal => AbortSignal.timeout(15 * MINUTE_MS);

export function readRequest(path: string): object {
  try {
    return parseYamlAsText(Deno.readFileSync(path));
  } catch (error) {
    throw new UserError(`Cannot read ${path}: ${getErrorMessage(error)}`);
  }
}
