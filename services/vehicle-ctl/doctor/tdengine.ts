import { type Environment, requireEmbedded } from "../../shared/core/mod.ts";
import { createTdengineClient, tdengineSettings } from "../../shared/storage/tdengine/mod.ts";
import {
  createSilentContext,
  type DoctorFinding,
  type FixRules,
  reportFailure,
  reportOk,
  reportServerError,
  reportSkip,
  reportWarning,
  RESPONSE_TIMEOUT_MS,
} from "./finding.ts";

const FIXES: FixRules = [
  [/TDENGINE_PASSWORD/, "Correct TDENGINE_USER and TDENGINE_PASSWORD, or the login in TDENGINE_URL."],
  [/responded \d+ with/, "Point TDENGINE_URL at taosAdapter, whose port is 6041."],
];

export async function checkTdengine(environment: Environment): Promise<DoctorFinding[]> {
  const { settings } = createSilentContext(tdengineSettings, environment);
  const { TDENGINE_HISTORY_ENABLED, TDENGINE_URL, TDENGINE_DATABASE, TDENGINE_PASSWORD } = settings;
  if (!TDENGINE_HISTORY_ENABLED) {
    requireEmbedded(settings, "TDENGINE_HISTORY_ENABLED=true");
    if (!TDENGINE_URL) return [reportSkip("History is in the embedded store.")];
    return [
      reportWarning("TDENGINE_URL is set, but history is embedded.", "Set TDENGINE_HISTORY_ENABLED=true, or unset it."),
    ];
  }
  if (!TDENGINE_URL) return [reportFailure("TDENGINE_URL is not set.", "Set it to taosAdapter's address.")];
  const { host, password } = new URL(TDENGINE_URL);
  const execute = createTdengineClient(TDENGINE_URL, settings, AbortSignal.timeout(RESPONSE_TIMEOUT_MS));
  try {
    const [[version]] = await execute("SELECT server_version()");
    if (String(version).localeCompare("3.3", "en", { numeric: true }) < 0) {
      return [reportFailure(`${host} runs TDengine ${version}.`, "Upgrade it to 3.3 or later.")];
    }
    const exists = (await execute("SHOW DATABASES")).some(([name]) => name === TDENGINE_DATABASE);
    const database = exists ? `has ${TDENGINE_DATABASE}` : `will get ${TDENGINE_DATABASE} when the history app starts`;
    const isDefaultPassword = (password || TDENGINE_PASSWORD) === tdengineSettings.TDENGINE_PASSWORD.parse(undefined);
    return [
      reportOk(`${host} runs ${version}, and ${database}.`),
      ...isDefaultPassword
        ? [
          reportWarning(
            "The server uses the default password.",
            "Change it with ALTER USER, and set TDENGINE_PASSWORD.",
          ),
        ]
        : [],
    ];
  } catch (error) {
    return [reportServerError(host, "TDENGINE_URL", error, FIXES)];
  }
}
