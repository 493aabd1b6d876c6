import { existsSync } from "node:fs";
import { join } from "node:path";
import { ensureCacheDirectory } from "./cache.ts";
import { allocatePort, findProgram, type InfraServer, runProgram, startServer } from "./server.ts";

const KAFKA_VERSION = "4.4.0";
const SLF4J_VERSION = "2.0.20";
const JAVA_MIN_VERSION = 25;
const JAVA_DEBIAN_PACKAGE = `openjdk-${JAVA_MIN_VERSION}-jre-headless`;
const CLUSTER_ID = "dmVoaWNsZS1pbmdlc3QtMQ";

// Kafka depends on slf4j-api 1.7, which cannot load a 2.x logger. Without a logger, the broker never reports readiness.
const POM = `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>local</groupId><artifactId>kafka-broker</artifactId><version>1</version>
  <dependencies>
    <dependency>
      <groupId>org.apache.kafka</groupId><artifactId>kafka_2.13</artifactId><version>${KAFKA_VERSION}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId><artifactId>slf4j-api</artifactId><version>${SLF4J_VERSION}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId><artifactId>slf4j-simple</artifactId><version>${SLF4J_VERSION}</version>
    </dependency>
  </dependencies>
</project>`;

const JVM_FLAGS = [
  "-Xmx1g",
  "-XX:+UseSerialGC",
  "-XX:TieredStopAtLevel=1",
  "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
  "-Dorg.slf4j.simpleLogger.log.kafka.server.KafkaRaftServer=info",
];

/** Returns the path of the `java` on PATH. Throws if its major version is below `JAVA_MIN_VERSION`. */
async function findJava(): Promise<string> {
  const program = findProgram("java", JAVA_DEBIAN_PACKAGE);
  const { stderr } = await new Deno.Command(program, { args: ["-version"] }).output();
  const [, version = "unknown"] = /version "([^"]+)"/.exec(new TextDecoder().decode(stderr)) ?? [];
  if (parseInt(version) >= JAVA_MIN_VERSION) return program;
  throw new Error(
    `The test Kafka requires Java ${JAVA_MIN_VERSION} or later, but the version of ${program} is ${version}. ` +
      `Install ${JAVA_DEBIAN_PACKAGE} or another Java ${JAVA_MIN_VERSION} runtime, and put it first on PATH.`,
  );
}

/** Returns the class path of Kafka's jars. Maven downloads them into the cache directory on first use. */
async function resolveKafkaClassPath(): Promise<string> {
  const jarDirectory = join(await ensureCacheDirectory(), `kafka-${KAFKA_VERSION}-slf4j-${SLF4J_VERSION}`);
  using lock = await Deno.open(`${jarDirectory}.lock`, { create: true, write: true });
  await lock.lock(true);
  if (!existsSync(jarDirectory)) {
    await Deno.writeTextFile(`${jarDirectory}.pom`, POM);
    await runProgram(findProgram("mvn", "maven"), [
      ...["--batch-mode", "--quiet", "--file", `${jarDirectory}.pom`],
      "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies",
      ...["-DincludeScope=runtime", `-DoutputDirectory=${jarDirectory}.partial`],
    ]);
    await Deno.rename(`${jarDirectory}.partial`, jarDirectory);
  }
  return join(jarDirectory, "*");
}

export interface KafkaServerOptions {
  /** The security protocol of the listener that clients use. */
  protocol?: "PLAINTEXT" | "SSL" | "SASL_PLAINTEXT" | "SASL_SSL";
  /** Broker properties that override the defaults. */
  properties?: Record<string, string | number | boolean>;
  /** Additional arguments for `kafka-storage format`, such as `--add-scram`. */
  formatArgs?: string[];
  /** The node's membership in a cluster. Node 1 is also the controller. */
  member?: { nodeId: number; controllerPort: number };
}

/** Starts one KRaft node. The result's `url` is the value for `KAFKA_BROKERS`. */
export function startKafka(options: KafkaServerOptions = {}): Promise<InfraServer> {
  return startServer("kafka", async (directory) => {
    const program = await findJava();
    const port = allocatePort();
    const { nodeId, controllerPort } = options.member ?? { nodeId: 1, controllerPort: allocatePort() };
    const [client, internal, controller] = [port, allocatePort(), controllerPort].map((listenerPort) =>
      `127.0.0.1:${listenerPort}`
    );
    const properties = {
      "node.id": nodeId,
      "process.roles": nodeId === 1 ? "broker,controller" : "broker",
      "listeners": `CLIENT://${client},INTERNAL://${internal}${nodeId === 1 ? `,CONTROLLER://${controller}` : ""}`,
      "listener.security.protocol.map": `CLIENT:${options.protocol ?? "PLAINTEXT"},` +
        "INTERNAL:PLAINTEXT,CONTROLLER:PLAINTEXT",
      "inter.broker.listener.name": "INTERNAL",
      "controller.listener.names": "CONTROLLER",
      "controller.quorum.voters": `1@${controller}`,
      "log.dirs": join(directory, "data"),
      "log.cleaner.dedupe.buffer.size": 8 << 20,
      "auto.create.topics.enable": false,
      "offsets.topic.replication.factor": 1,
      "offsets.topic.num.partitions": 1,
      "transaction.state.log.replication.factor": 1,
      "transaction.state.log.min.isr": 1,
      "group.initial.rebalance.delay.ms": 0,
      "group.min.session.timeout.ms": 1000,
      ...options.properties,
    };
    const file = join(directory, "broker.properties");
    await Deno.writeTextFile(file, Object.entries(properties).map((entry) => `${entry.join("=")}\n`).join(""));
    const java = [...JVM_FLAGS, "-cp", await resolveKafkaClassPath()];
    const format = ["format", "-t", CLUSTER_ID, "-c", file, ...options.formatArgs ?? []];
    await runProgram(program, [...java, "kafka.tools.StorageTool", ...format]);
    return { url: client, port, program, args: [...java, "kafka.Kafka", file], readyText: "Kafka Server started" };
  });
}
