import { z } from "zod";
import { defineBooleanSetting, defineIntegerSetting, type RuntimeContext } from "../core/mod.ts";

const BROKER_PATTERN = /^[\w.-]+:\d{1,5}$/;
const defineFileSetting = (description: string) => z.string().optional().describe(description);

export const busSettings = {
  KAFKA_BROKERS: z.string().transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .refine(
      (brokers) =>
        brokers.length > 0 && brokers.every((broker) => BROKER_PATTERN.test(broker) && URL.canParse(`x://${broker}`)),
      "use host:port,host:port",
    )
    .optional().describe("Kafka broker addresses, as host:port,host:port. If unset, the embedded bus is used."),
  KAFKA_TOPIC_PREFIX: z.string().regex(/^[\w.-]*$/, "use letters, digits, dots, hyphens and underscores").default("")
    .describe("Prefix of every topic and consumer group name, so that installations can share a cluster."),
  KAFKA_PARTITIONS: defineIntegerSetting(12).describe("Partition count of newly created topics."),
  KAFKA_REPLICAS: defineIntegerSetting(0, 0).describe(
    "Replication factor of newly created topics. 0 means one replica per broker, running or not, up to 3.",
  ),
  KAFKA_COMPRESSION: z.enum(["zstd", "gzip", "none"]).default("zstd").describe("Compression of published batches."),
  KAFKA_REQUEST_TIMEOUT_MS: defineIntegerSetting(30_000, 1000).describe("Timeout of one broker request."),
  KAFKA_SESSION_TIMEOUT_MS: defineIntegerSetting(15_000, 1000)
    .describe("Time without a heartbeat after which a consumer's partitions are reassigned."),
  KAFKA_TLS: defineBooleanSetting(false).describe("Connect over TLS. Setting any TLS file also enables TLS."),
  KAFKA_TLS_CA_FILE: defineFileSetting("PEM file of the trusted CA certificates, which replace the public CAs."),
  KAFKA_TLS_CERT_FILE: defineFileSetting("PEM file of the client certificate."),
  KAFKA_TLS_KEY_FILE: defineFileSetting("PEM file of the client certificate's key."),
  KAFKA_TLS_SERVER_NAME: z.string().regex(/^[\w.-]+$/, "use a host name, without a scheme or a port").optional()
    .describe("Name that the brokers' certificates must have, if it is not their address. Setting it enables TLS."),
  KAFKA_SASL_MECHANISM: z.string().toLowerCase().pipe(z.enum(["plain", "scram-sha-256", "scram-sha-512"]))
    .default("scram-sha-512").describe("plain, scram-sha-256 or scram-sha-512."),
  KAFKA_SASL_USERNAME: z.string().optional().describe("SASL user name. Setting it enables SASL."),
  KAFKA_SASL_PASSWORD: z.string().optional().describe("Password of KAFKA_SASL_USERNAME."),
  BUS_RETENTION_DAYS: defineIntegerSetting(35).describe(
    "Retention period of the embedded bus and of newly created Kafka topics.",
  ),
  BUS_MAX_MB: defineIntegerSetting(4096).describe(
    "Size above which the embedded bus removes its oldest consumed records.",
  ),
};

export type BusContext = RuntimeContext<typeof busSettings>;
