// Starts the system under test: six service processes and the servers that they use.
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { getSourceSlug } from "../../../contracts/sources.ts";
import type { ServiceName } from "../../../services/catalog.ts";
import { busSettings, openBus } from "../../../services/shared/bus/mod.ts";
import { createContext, type Environment } from "../../../services/shared/core/mod.ts";
import { replaceFileDurably } from "../../../services/shared/util/mod.ts";
import { EXAMPLE_MAPPING_PATH } from "../../dev/environment.ts";
import { startKafkaCluster } from "../../infra/kafka_cluster.ts";
import { startInfra, startKafka } from "../../infra/mod.ts";
import { allocatePort } from "../../infra/server.ts";
import { CHAOS_SOURCES, type ChaosSource, type ChaosVehicle } from "../checker/fleet.ts";
import { TOPIC_FILTER } from "../checker/mqtt.ts";
import type { ConditionWaiter } from "../condition_waiter.ts";
import { createArchiveInspector } from "./archive_files.ts";
import { createServiceProcess, runScript } from "./process.ts";
import { type ConnectionTap, startProxy } from "./proxy.ts";
import { startSqlCluster } from "./sql_cluster.ts";
import { createTdengineScope } from "./tdengine.ts";
import { mountVolume } from "./volume.ts";

export interface HarnessOptions {
  stack: "embedded" | "real" | "cluster";
  sabotage?: boolean;
  /** Keeps the data on the machine's disk instead of a tmpfs. A full disk is then simulated. */
  noMount?: boolean;
  tdengine?: string;
  logDirectory: string;
  fleet: ChaosVehicle[];
  createMqttTap(): ConnectionTap;
  waitUntil: ConditionWaiter;
  onFailure(error: Error): void;
}

export type ChaosHarness = Awaited<ReturnType<typeof startHarness>>;
export type GatewayProcess = ChaosHarness["gateways"][number];

const GATEWAY_NAMES: Record<ChaosSource, ServiceName> = {
  JT808: "jt808-ingest-app",
  GB32960: "gb32960-ingest-app",
  YUTONG_MQTT: "yutong-mqtt-app",
};

const KAFKA_STARTERS = {
  real: startKafka,
  // A restarted broker regains its partitions after one second instead of the default five minutes.
  cluster: () => startKafkaCluster(3, { "leader.imbalance.check.interval.seconds": 1 }),
};

const SETTINGS = {
  HOST: "127.0.0.1",
  ADMISSION: "registered",
  // Also set on the real stack, where history uses the embedded store unless --tdengine is passed.
  EMBEDDED: "true",
  ARCHIVE_SEGMENT_BYTES: "16384",
  // These limits are small, so that retention and packing run during the faults.
  ARCHIVE_MAX_BYTES: String(4 * 2 ** 20),
  BUS_MAX_MB: "32",
  HISTORY_JOURNAL_MAX_MB: "8",
  // Five years, so that reports received under a clock that is four years ahead are verified at their device times.
  TIME_TRUST_PAST_SECONDS: String(5 * 365 * 86_400),
  KAFKA_PARTITIONS: "4",
  KAFKA_REQUEST_TIMEOUT_MS: "5000",
  KAFKA_SESSION_TIMEOUT_MS: "6000",
  YUTONG_MQTT_TOPICS: TOPIC_FILTER,
  YUTONG_MQTT_MAPPING: EXAMPLE_MAPPING_PATH,
  YUTONG_MQTT_CLIENT_ID: "chaos",
};

export async function startHarness(options: HarnessOptions) {
  const { waitUntil, onFailure } = options;
  await using starting = new AsyncDisposableStack();
  const root = Deno.makeTempDirSync({ prefix: "vehicle-chaos-" });
  starting.defer(() => Deno.remove(root, { recursive: true }));

  async function createDirectory(name: string) {
    const path = join(root, name);
    Deno.mkdirSync(path);
    return { path, volume: options.noMount ? undefined : starting.use(await mountVolume(path)) };
  }
  const [data, archive] = [await createDirectory("data"), await createDirectory("archive")];
  const servers = options.stack === "embedded"
    ? undefined
    : starting.use(await startInfra(KAFKA_STARTERS[options.stack]));
  const sqlCluster = servers && starting.use(await startSqlCluster(servers.mariadb, root));
  // Faults that stop MariaDB act on the current primary.
  if (sqlCluster) Object.defineProperty(servers, "mariadb", { get: sqlCluster.getPrimary });
  const tdengine = options.tdengine ? starting.use(await createTdengineScope(options.tdengine)) : undefined;
  const ports = {
    JT808: allocatePort(),
    GB32960: allocatePort(),
    YUTONG_MQTT: servers?.mosquitto.port ?? allocatePort(),
  };
  const mqttProxy = starting.use(
    await startProxy({ host: "127.0.0.1", port: ports.YUTONG_MQTT }, options.createMqttTap),
  );
  const clockPath = join(root, "clock-offset");
  const setClockOffset = (offsetMs: number) => replaceFileDurably(clockPath, String(offsetMs));
  await setClockOffset(0);
  const environment: Environment = {
    ...SETTINGS,
    ...servers?.env,
    ...sqlCluster && { MYSQL_URL: sqlCluster.url },
    ...options.stack === "cluster" && { KAFKA_REPLICAS: "3" },
    ...tdengine?.settings,
    DATA_DIR: data.path,
    ARCHIVE_DIR: archive.path,
    JT808_AUTH_SECRET: crypto.randomUUID(),
    JT808_PORT: String(ports.JT808),
    GB32960_PORT: String(ports.GB32960),
    MQTT_PORT: String(ports.YUTONG_MQTT),
    YUTONG_MQTT_URL: `mqtt://127.0.0.1:${mqttProxy.port}`,
    CHAOS_CLOCK_FILE: clockPath,
    CHAOS_SABOTAGE: options.sabotage ? "true" : "",
  };

  function createService(name: string, port = allocatePort()) {
    const processOptions = {
      environment: { ...environment, HTTP_PORT: String(port) },
      logPath: join(options.logDirectory, `${name}.log`),
    };
    return starting.use(createServiceProcess({ name, port, waitUntil, onFailure, ...processOptions }));
  }
  const devBroker = servers ? undefined : createService("broker", ports.YUTONG_MQTT);
  const gateways = CHAOS_SOURCES.map((source) => ({
    ...createService(GATEWAY_NAMES[source]),
    source,
    archive: createArchiveInspector(archive.path, getSourceSlug(source)),
  }));
  const history = createService("vehicle-history-app");
  const analytics = createService("vehicle-analytics-app");
  const state = createService("vehicle-state-service");
  const services = [...gateways, history, analytics, state];
  const runCtl = (...args: string[]) => runScript("../../../services/vehicle-ctl/main.ts", environment, args);

  const rows = options.fleet.map(({ source, deviceId, vin }) => `${source},${deviceId},${vin}\n`);
  Deno.writeTextFileSync(join(root, "fleet.csv"), `source,device_id,vin\n${rows.join("")}`);
  const [imported] = await Promise.all([
    runCtl("vehicles", "import", join(root, "fleet.csv"), "--no-history-check"),
    devBroker?.start(),
  ]);
  if (imported.code !== 0) throw new Error(`vehicles import failed: ${imported.out}${imported.err}`);
  await Promise.all(services.map((service) => service.start()));
  for (const service of services) await waitUntil(`${service.name} to be ready`, service.isReady);
  const bus = openBus(createContext("chaos", busSettings, { ...environment, LOG_LEVEL: "silent" }));
  starting.defer(() => bus.close());

  const started = starting.move();
  return {
    ...{ ports, gateways, history, analytics, state, services, servers, devBroker, tdengine, runCtl },
    /** Used only to publish invalid records and to read the consumers' lag. */
    bus,
    /** Shifts the wall clock of the service processes, within 50 ms. */
    setClockOffset,
    mqttProxy,
    sqlCluster,
    volumes: { data: data.volume, archive: archive.volume },
    /** Holds the write lock of `<name>.sqlite` until the result is disposed. */
    async lockSqlite(name: string): Promise<Disposable> {
      const db = new DatabaseSync(join(data.path, `${name}.sqlite`));
      db.exec("PRAGMA busy_timeout = 200");
      const tryLock = () => Promise.try(() => db.exec("BEGIN IMMEDIATE")).then(() => true, () => false);
      await waitUntil(`the lock of ${name}.sqlite`, tryLock);
      return { [Symbol.dispose]: () => db.close() };
    },
    [Symbol.asyncDispose]: () => started.disposeAsync(),
  };
}
