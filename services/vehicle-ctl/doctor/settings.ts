import { X509Certificate } from "node:crypto";
import { archiveSettings } from "../../shared/archive/mod.ts";
import type { Environment } from "../../shared/core/mod.ts";
import { createHttpSettings } from "../../shared/http/mod.ts";
import { admissionSettings, limitSettings, nodeSettings, transportSettings } from "../../shared/gateway/mod.ts";
import { DAY_MS, getErrorMessage } from "../../shared/util/mod.ts";
import { createSilentContext, type DoctorFinding, reportFailure, reportOk, reportWarning } from "./finding.ts";

const SECRET_MIN_LENGTH = 32;
const TOKEN_MIN_LENGTH = 16;
const CERTIFICATE_NOTICE_DAYS = 30;
const CERTIFICATE_SETTINGS = ["TLS_CERT_FILE", "KAFKA_TLS_CERT_FILE", "YUTONG_MQTT_CERT_FILE"];
const GENERATE_HINT = 'Generate one with "openssl rand -hex 32"';

/** Excludes the settings of external servers, which their own checks validate. */
const SETTINGS_SHAPE = {
  ...createHttpSettings(0),
  ...archiveSettings,
  ...admissionSettings,
  ...limitSettings,
  ...nodeSettings,
  ...transportSettings,
};

export function checkSettings(environment: Environment): DoctorFinding[] {
  const { API_TOKEN, ADMIN_TOKEN, ADMISSION, HOST, RELAY_PAUSED } =
    createSilentContext(SETTINGS_SHAPE, environment).settings;
  const secret = environment.JT808_AUTH_SECRET?.trim();
  const findings = [
    ADMISSION === "open" && !/^(127\.|localhost$|::1$)/.test(HOST) &&
    reportWarning(
      `ADMISSION=open accepts frames from any client that reaches ${HOST}.`,
      "Enrol the vehicles, and unset ADMISSION.",
    ),
    RELAY_PAUSED && reportWarning("RELAY_PAUSED is on, so gateways publish nothing.", "Unset RELAY_PAUSED."),
    !secret &&
    reportWarning(
      "JT808_AUTH_SECRET is not set, so jt808-ingest-app will not start.",
      `${GENERATE_HINT}, and back it up.`,
    ),
    secret && secret.length < SECRET_MIN_LENGTH &&
    reportWarning(
      "JT808_AUTH_SECRET is short.",
      `${GENERATE_HINT} before terminals register, since a new secret revokes their auth codes.`,
    ),
    API_TOKEN && API_TOKEN === ADMIN_TOKEN &&
    reportWarning(
      "API_TOKEN is the same as ADMIN_TOKEN, so every reader can send commands.",
      `${GENERATE_HINT} for each.`,
    ),
    ...Object.entries({ API_TOKEN, ADMIN_TOKEN }).map(([name, token]) =>
      token && token.length < TOKEN_MIN_LENGTH &&
      reportWarning(`${name} is short enough to guess.`, `${GENERATE_HINT}.`)
    ),
    ...CERTIFICATE_SETTINGS.map((name) =>
      environment[name]?.trim() && checkCertificate(name, environment[name].trim())
    ),
  ].filter((finding) => typeof finding === "object");
  return [
    reportOk(`Valid. HTTP listens on ${API_TOKEN ? HOST : "loopback only, as API_TOKEN is not set"}.`),
    ...findings,
  ];
}

function checkCertificate(setting: string, path: string): DoctorFinding {
  let expiryMs;
  try {
    expiryMs = Date.parse(new X509Certificate(Deno.readFileSync(path)).validTo);
  } catch (error) {
    return reportFailure(
      `${setting} "${path}": ${getErrorMessage(error)}`,
      "Specify a PEM certificate that this user can read.",
    );
  }
  const message = `${setting} is valid until ${new Date(expiryMs).toISOString().slice(0, 10)}.`;
  if (expiryMs > Date.now() + CERTIFICATE_NOTICE_DAYS * DAY_MS) return reportOk(message);
  return (expiryMs < Date.now() ? reportFailure : reportWarning)(message, "Renew it, and restart the service.");
}
