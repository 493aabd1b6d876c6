import { once } from "node:events";
import { connect } from "node:net";
import { busSettings, createKafkaClientFactory, toKafkaError } from "../../shared/bus/mod.ts";
import { type Environment, requireEmbedded } from "../../shared/core/mod.ts";
import { awaitWithTimeout, getErrorMessage } from "../../shared/util/mod.ts";
import {
  createSilentContext,
  type DoctorFinding,
  type FixRules,
  reportFailure,
  reportOk,
  reportServerError,
  reportSkip,
  RESPONSE_TIMEOUT_MS,
} from "./finding.ts";
import { checkTopics } from "./kafka_topics.ts";

const FIXES: FixRules = [
  [/SASL|authenticat/i, "Check KAFKA_SASL_MECHANISM, KAFKA_SASL_USERNAME and KAFKA_SASL_PASSWORD."],
  [/altnames|not valid for name/i, "Set KAFKA_TLS_SERVER_NAME to a name on the brokers' certificates."],
  [/certificate|issuer/i, "Set KAFKA_TLS_CA_FILE to the brokers' CA certificate, and use names on their certificates."],
  [/closed connection|ECONNRESET/i, "The listener may require TLS or SASL: set KAFKA_TLS, or KAFKA_SASL_USERNAME."],
  [/not authorized/i, "Allow this user to describe, create, read and write the topics that begin with vehicle."],
];

export async function checkKafka(environment: Environment): Promise<DoctorFinding[]> {
  const context = createSilentContext(busSettings, environment);
  const { KAFKA_BROKERS: seeds, KAFKA_TOPIC_PREFIX: prefix } = context.settings;
  if (!seeds) {
    requireEmbedded(context.settings, "KAFKA_BROKERS");
    return [reportSkip("The embedded bus is in use.")];
  }
  using client = await createKafkaClientFactory(context, seeds).open();
  const admin = client.kafka.admin();
  try {
    await awaitWithTimeout(RESPONSE_TIMEOUT_MS * seeds.length, admin.connect());
    const { brokers } = await awaitWithTimeout(RESPONSE_TIMEOUT_MS, admin.describeCluster());
    const unreachable = (await Promise.all(brokers.map(checkAdvertisedAddress))).flat();
    if (unreachable.length > 0) return unreachable;
    const addresses = brokers.map(({ host, port }) => `${host}:${port}`).sort().join(", ");
    return [
      reportOk(`The brokers respond at ${addresses}.`),
      ...await awaitWithTimeout(RESPONSE_TIMEOUT_MS, checkTopics(admin, prefix)),
    ];
  } catch (error) {
    const broker = findFailedBroker(error);
    if (broker && !seeds.includes(broker)) return [reportUnreachableBroker(broker, error)];
    return [reportServerError(seeds.join(","), "KAFKA_BROKERS", toKafkaError(error), FIXES)];
  }
}

/** Returns the broker address of the first kafkajs connection error in the `cause` chain of `error`. */
function findFailedBroker(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return error.name === "KafkaJSConnectionError" && "broker" in error
    ? String(error.broker)
    : findFailedBroker(error.cause);
}

const reportUnreachableBroker = (address: string, error: unknown) =>
  reportFailure(
    `The cluster advertises a broker at ${address}: ${getErrorMessage(error)}`,
    "Set that broker's advertised.listeners to an address that this machine reaches.",
  );

/** After bootstrap, clients connect to the advertised addresses, which may differ from KAFKA_BROKERS. */
async function checkAdvertisedAddress({ host, port }: { host: string; port: number }): Promise<DoctorFinding[]> {
  const socket = connect({ host, port });
  return await awaitWithTimeout(RESPONSE_TIMEOUT_MS, once(socket, "connect"))
    .then(() => [], (error) => [reportUnreachableBroker(`${host}:${port}`, error)]).finally(() => socket.destroy());
}
