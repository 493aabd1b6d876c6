// Connection settings and client options for Yutong's MQTT broker, shared by yutong-mqtt-app and `vehicle-ctl doctor`.
import { createPrivateKey, X509Certificate } from "node:crypto";
import type { IClientOptions } from "mqtt";
import { z } from "zod";
import { readPemFile, type Settings } from "../core/mod.ts";
import { UserError } from "../util/mod.ts";

const TOPIC_FILTER_PATTERN = /^((\+|[^+#/]*)\/)*(\+|#|[^+#/]*)$/;
// Deno cannot decrypt a PKCS#8 key that is encrypted with 3DES, which `openssl req` writes.
const KEY_HINT =
  " An encrypted key needs YUTONG_MQTT_KEY_PASSPHRASE. If the passphrase is correct, convert the key with: " +
  "openssl pkcs8 -topk8 -v2 aes256 -in OLD -out NEW";

const topicFiltersSchema = z.string()
  .transform((list) => [...new Set(list.split(",").map((filter) => filter.trim()).filter(Boolean))])
  .refine(
    (filters) => filters.length > 0 && filters.every((filter) => TOPIC_FILTER_PATTERN.test(filter)),
    "use filters such as a/+/b or a/#",
  );

export const mqttBrokerSettings = {
  YUTONG_MQTT_URL: z.url({ protocol: /^mqtts?$/, hostname: /./, error: "use mqtt://HOST:PORT or mqtts://HOST:PORT" })
    .describe("Broker URL: mqtts://HOST:PORT, or mqtt://HOST:PORT without TLS."),
  YUTONG_MQTT_TOPICS: topicFiltersSchema.describe("Comma-separated topic filters to subscribe to."),
  YUTONG_MQTT_VERSION: z.enum(["auto", "5", "3.1.1"], { error: "use auto, 5 or 3.1.1" }).default("auto")
    .describe("MQTT protocol version. With auto, 5 is tried first, and then 3.1.1."),
  YUTONG_MQTT_USERNAME: z.string().optional().describe("User name for the broker."),
  YUTONG_MQTT_PASSWORD: z.string().optional().describe("Password for YUTONG_MQTT_USERNAME."),
  YUTONG_MQTT_CA_FILE: z.string().optional().describe(
    "PEM file of CA certificates to trust instead of the public CAs.",
  ),
  YUTONG_MQTT_CERT_FILE: z.string().optional().describe("PEM file of the client certificate and its chain."),
  YUTONG_MQTT_KEY_FILE: z.string().optional().describe("PEM file of the private key for YUTONG_MQTT_CERT_FILE."),
  YUTONG_MQTT_KEY_PASSPHRASE: z.string().optional().describe("Passphrase of YUTONG_MQTT_KEY_FILE, if it is encrypted."),
};
type MqttBrokerSettings = Settings<typeof mqttBrokerSettings>;

const PROTOCOL_VERSIONS = { "auto": [5, 4], "5": [5], "3.1.1": [4] } as const;

/** Returns the values of the `protocolVersion` option to try, in order. */
export const listProtocolVersions = (settings: MqttBrokerSettings): readonly (4 | 5)[] =>
  PROTOCOL_VERSIONS[settings.YUTONG_MQTT_VERSION];

export function createBrokerOptions(settings: MqttBrokerSettings): IClientOptions {
  const { YUTONG_MQTT_USERNAME: username, YUTONG_MQTT_PASSWORD: password } = settings;
  return {
    // An option that is explicitly undefined would override the credentials in the URL.
    ...username && { username },
    ...password && { password },
    ...loadTlsOptions(settings),
  };
}

/** Validates the PEM files at start-up, because an invalid file would otherwise show only as failed connections. */
function loadTlsOptions(settings: MqttBrokerSettings): Pick<IClientOptions, "ca" | "cert" | "key"> {
  function loadPem<Parsed>(setting: `YUTONG_MQTT_${"CA" | "CERT" | "KEY"}_FILE`, parsePem: (pem: string) => Parsed) {
    const path = settings[setting];
    if (path === undefined) return undefined;
    if (new URL(settings.YUTONG_MQTT_URL).protocol !== "mqtts:") {
      throw new UserError(`${setting} is set, so YUTONG_MQTT_URL must begin with mqtts://.`);
    }
    const hint = setting === "YUTONG_MQTT_KEY_FILE" ? KEY_HINT : "";
    return readPemFile(setting, path, (pem) => ({ pem, parsed: parsePem(pem) }), hint);
  }
  const passphrase = settings.YUTONG_MQTT_KEY_PASSPHRASE;
  const ca = loadPem("YUTONG_MQTT_CA_FILE", (pem) => new X509Certificate(pem));
  const cert = loadPem("YUTONG_MQTT_CERT_FILE", (pem) => new X509Certificate(pem));
  const key = loadPem("YUTONG_MQTT_KEY_FILE", (pem) => createPrivateKey({ key: pem, passphrase }));
  if (!cert !== !key) throw new UserError("Set both YUTONG_MQTT_CERT_FILE and YUTONG_MQTT_KEY_FILE, or neither.");
  if (cert && key && !cert.parsed.checkPrivateKey(key.parsed)) {
    throw new UserError("YUTONG_MQTT_KEY_FILE does not match the certificate in YUTONG_MQTT_CERT_FILE.");
  }
  return {
    ...ca && { ca: ca.pem },
    ...cert && key && { cert: cert.pem, key: key.parsed.export({ type: "pkcs8", format: "pem" }) },
  };
}
