import type { KafkaConfig, SASLOptions } from "kafkajs";
import { readPemFile } from "../../core/mod.ts";
import { UserError } from "../../util/mod.ts";
import type { BusContext } from "../settings.ts";

type BusSettings = BusContext["settings"];

/** Called when the bus opens, so that an invalid setting fails the start and is not retried as an outage. */
export function loadSecurityConfig(settings: BusSettings): Pick<KafkaConfig, "ssl" | "sasl"> {
  requireBothOrNeither(settings, "KAFKA_TLS_CERT_FILE", "KAFKA_TLS_KEY_FILE");
  requireBothOrNeither(settings, "KAFKA_SASL_USERNAME", "KAFKA_SASL_PASSWORD");
  const ca = readPemSetting(settings, "KAFKA_TLS_CA_FILE");
  const cert = readPemSetting(settings, "KAFKA_TLS_CERT_FILE");
  const key = readPemSetting(settings, "KAFKA_TLS_KEY_FILE");
  const { KAFKA_SASL_MECHANISM: mechanism, KAFKA_SASL_USERNAME: username, KAFKA_SASL_PASSWORD: password } = settings;
  const servername = settings.KAFKA_TLS_SERVER_NAME;
  return {
    ssl: settings.KAFKA_TLS || ca || cert || servername ? { ca, cert, key, servername } : undefined,
    sasl: username ? { mechanism, username, password } as SASLOptions : undefined,
  };
}

function requireBothOrNeither(settings: BusSettings, first: keyof BusSettings, second: keyof BusSettings): void {
  if (!settings[first] !== !settings[second]) throw new UserError(`Set both ${first} and ${second}, or neither.`);
}

function readPemSetting(settings: BusSettings, name: `KAFKA_TLS_${"CA" | "CERT" | "KEY"}_FILE`): string | undefined {
  return settings[name] && readPemFile(name, settings[name], String);
}
