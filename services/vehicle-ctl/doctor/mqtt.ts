import { randomBytes } from "node:crypto";
import { connectAsync, type IClientOptions, type MqttClient } from "mqtt";
import { type Environment, readSettings } from "../../shared/core/mod.ts";
import {
  createBrokerOptions,
  listProtocolVersions,
  loadConfiguredMapping,
  mqttBrokerSettings,
} from "../../shared/ingest/mod.ts";
import { awaitWithTimeout, getErrorMessage } from "../../shared/util/mod.ts";
import {
  type DoctorFinding,
  type FixRules,
  reportFailure,
  reportOk,
  reportServerError,
  reportSkip,
  RESPONSE_TIMEOUT_MS,
} from "./finding.ts";

const FIXES: FixRules = [
  [/not authorized|user ?name/i, "Check YUTONG_MQTT_USERNAME, YUTONG_MQTT_PASSWORD and the client certificate."],
  [/protocol version/i, "Change YUTONG_MQTT_VERSION."],
  [/identifier/i, "This broker accepts only client ids that it assigned, so rely on the app's /readyz."],
  [/certificate|issuer/i, "Check YUTONG_MQTT_CA_FILE and YUTONG_MQTT_CERT_FILE, and the name in YUTONG_MQTT_URL."],
];

const isSet = (environment: Environment, name: string) => Boolean(environment[name]?.trim());
const SKIPPED_FINDINGS = [reportSkip("YUTONG_MQTT_URL is not set. Only yutong-mqtt-app uses it.")];

export async function checkMqtt(environment: Environment): Promise<DoctorFinding[]> {
  if (!isSet(environment, "YUTONG_MQTT_URL")) return SKIPPED_FINDINGS;
  const settings = readSettings(mqttBrokerSettings, environment);
  const { host } = new URL(settings.YUTONG_MQTT_URL);
  // Reusing the app's client id would disconnect the app and discard its queued messages.
  const options = {
    ...createBrokerOptions(settings),
    clientId: `doctor${randomBytes(8).toString("hex")}`,
    clean: true,
    connectTimeout: RESPONSE_TIMEOUT_MS,
    reconnectPeriod: 0,
  };
  let client: MqttClient | undefined;
  try {
    client = await connectWithFallback(settings.YUTONG_MQTT_URL, options, listProtocolVersions(settings));
    const failures = [];
    for (const filter of settings.YUTONG_MQTT_TOPICS) failures.push(...await checkFilter(client, filter));
    return failures.length > 0
      ? failures
      : [reportOk(`${host} grants ${settings.YUTONG_MQTT_TOPICS.join(", ")} at QoS 1.`)];
  } catch (error) {
    return [reportServerError(host, "YUTONG_MQTT_URL", error, FIXES)];
  } finally {
    client?.end(true);
  }
}

function connectWithFallback(url: string, options: IClientOptions, versions: readonly (4 | 5)[]): Promise<MqttClient> {
  const [protocolVersion, ...fallbackVersions] = versions;
  const attempt = connectAsync(url, { ...options, protocolVersion }, false);
  return fallbackVersions.length > 0
    ? attempt.catch(() => connectWithFallback(url, options, fallbackVersions))
    : attempt;
}

async function checkFilter(client: MqttClient, filter: string): Promise<DoctorFinding[]> {
  try {
    // Joining the app's shared subscription would consume messages that the app must receive.
    const unshared = filter.replace(/^\$(share\/[^/]*|queue)\//, "");
    const [{ qos }] = await awaitWithTimeout(RESPONSE_TIMEOUT_MS, client.subscribeAsync(unshared, { qos: 1 }));
    if (qos === 1) return [];
    return [reportFailure(`${filter} is granted at QoS ${qos}, which loses messages.`, "Enable QoS 1 on the broker.")];
  } catch (error) {
    return [
      reportFailure(
        `${filter}: ${getErrorMessage(error)}`,
        "Correct YUTONG_MQTT_TOPICS, or grant the account access to this topic.",
      ),
    ];
  }
}

export function checkMapping(environment: Environment): DoctorFinding[] {
  if (!isSet(environment, "YUTONG_MQTT_URL") && !isSet(environment, "YUTONG_MQTT_MAPPING")) return SKIPPED_FINDINGS;
  loadConfiguredMapping(environment);
  return [reportOk(`${environment.YUTONG_MQTT_MAPPING} is valid. Try it on a payload with "vehicle-ctl mqtt-map".`)];
}
