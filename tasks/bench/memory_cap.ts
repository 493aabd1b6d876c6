/** Sends the worst messages to each protocol app in a cgroup of 512 MB, and measures another vehicle's delay. */
import { DEAD_LETTER_TOPIC, decodeEnvelope, getEventTopic } from "../../contracts/mod.ts";
import { type Bus, busSettings, openBus } from "../../services/shared/bus/mod.ts";
import { createContext, type Environment } from "../../services/shared/core/mod.ts";
import { identitySettings, openIdentityAdmin } from "../../services/shared/identity/admin/mod.ts";
import { awaitWithTimeout, delay, getErrorMessage, pollUntil } from "../../services/shared/util/mod.ts";
import { waitUntilStarted } from "../../tests/support/executables.ts";
import { MQTT_APP_SETTINGS } from "../../tests/support/mqtt.ts";
import { scrapeMetric } from "../../tests/support/scrape.ts";
import { createTempDirectory } from "../../tests/support/temp_directory.ts";
import { getHeapFlags } from "../build/executables.ts";
import { startKafka, startMosquitto } from "../infra/mod.ts";
import {
  AUTH_SECRET,
  type FeedClients,
  MEMORY_CAP_FEEDS,
  type MemoryCapFeed,
  OTHER_DEVICE,
  WORST_DEVICE,
} from "./memory_cap_feeds.ts";
import { createMemoryCgroup, type MemoryCgroup } from "./memory_cgroup.ts";
import { fetchMetricSum, printTargetResult, readCpuSeconds, readResidentBytes, toMegabytes } from "./servers.ts";

const MEMORY_MAX_BYTES = 512e6;
const DELAY_MAX_MS = 1000;
const REPORT_INTERVAL_MS = 25;
const SETTLE_MS = 700;
const TIMEOUT_MS = 30_000;
const REPEAT_COUNT = Number(Deno.env.get("BENCH_REPEATS") ?? 3);
/** BENCH_ONLY=jt808,yutong limits the run to those apps. */
const nameFilters = Deno.env.get("BENCH_ONLY")?.split(",");

/** Sends a report every REPORT_INTERVAL_MS, and records the longest times to its reply and to its event on the bus. */
function startOtherVehicle({ source }: MemoryCapFeed, { sendReport }: FeedClients, bus: Bus) {
  const unpublishedSinceMs = new Map<number, number>();
  let maxima = { replyMs: 0, publishMs: 0 };
  let lastKm = 0;
  const timer = setInterval(async () => {
    const sentMs = performance.now();
    unpublishedSinceMs.set(++lastKm, sentMs);
    await sendReport(lastKm).catch(() => {});
    maxima.replyMs = Math.max(maxima.replyMs, performance.now() - sentMs);
  }, REPORT_INTERVAL_MS);

  const stopping = new AbortController();
  const reading = (async () => {
    for await (const records of bus.read({ topics: [getEventTopic(source)], follow: true, signal: stopping.signal })) {
      for (const { value } of records.filter(({ key }) => key.includes(OTHER_DEVICE.vin))) {
        const { body } = decodeEnvelope(value);
        const km = body.kind === "telemetry" ? Number(body.fields.total_mileage_km) : 0;
        maxima.publishMs = Math.max(maxima.publishMs, performance.now() - (unpublishedSinceMs.get(km) ?? Infinity));
        unpublishedSinceMs.delete(km);
      }
    }
  })();

  return {
    /** Waits until every report sent so far is on the bus. */
    async waitUntilPublished(): Promise<void> {
      const targetKm = lastKm;
      await pollUntil(() => unpublishedSinceMs.keys().every((km) => km > targetKm), { timeoutMs: TIMEOUT_MS });
    },
    takeMaxima(): typeof maxima {
      const result = maxima;
      maxima = { replyMs: 0, publishMs: 0 };
      return result;
    },
    async [Symbol.asyncDispose]() {
      clearInterval(timer);
      stopping.abort();
      await reading.catch(() => {});
    },
  };
}

async function startCappedApp(name: string, environment: Environment, cgroup: MemoryCgroup) {
  const denoArgs = ["run", "-A", ...getHeapFlags(name), `services/${name}/main.ts`];
  const child = new Deno.Command("sh", {
    args: ["-c", `${cgroup.joinCommand} && exec "$0" "$@"`, Deno.execPath(), ...denoArgs],
    env: environment as Record<string, string>,
    stderr: "piped",
  }).spawn();
  return { ...await waitUntilStarted(child), pid: child.pid };
}

/** Returns true if the app survived every message and met the delay target. */
async function measureFeed(feed: MemoryCapFeed, busEnvironment: Environment): Promise<boolean> {
  await using resources = new AsyncDisposableStack();
  const brokerUrl = feed.source === "YUTONG_MQTT"
    ? resources.use(await startMosquitto({ config: ["persistence false"] })).url
    : "";
  const { environment } = resources.use(createTempDirectory({
    LOG_LEVEL: "info",
    JT808_AUTH_SECRET: AUTH_SECRET,
    ...brokerUrl && { ...MQTT_APP_SETTINGS, YUTONG_MQTT_URL: brokerUrl },
    ...busEnvironment,
  }));
  await resources.use(openIdentityAdmin(createContext("bench", identitySettings, environment))).enrol([
    WORST_DEVICE,
    OTHER_DEVICE,
  ]);
  const cgroup = resources.use(createMemoryCgroup(MEMORY_MAX_BYTES));
  const app = resources.use(await startCappedApp(feed.name, environment, cgroup));
  const bus = resources.adopt(openBus(createContext("bench", busSettings, environment)), (opened) => opened.close());
  const clients = await feed.connect({ address: app.address!, url: app.url, brokerUrl }, resources);
  const otherVehicle = resources.use(startOtherVehicle(feed, clients, bus));
  await delay(SETTLE_MS);
  await otherVehicle.waitUntilPublished();

  const rows = [];
  let isMet = true;
  for (const [message, send] of Object.entries({ "(none)": () => Promise.resolve(), ...clients.worstMessages })) {
    otherVehicle.takeMaxima();
    try {
      const startCpuSeconds = readCpuSeconds(app.pid);
      for (let repeat = 0; repeat < REPEAT_COUNT; repeat++) {
        await awaitWithTimeout(TIMEOUT_MS, send(), "Worst message");
        await delay(SETTLE_MS);
        await otherVehicle.waitUntilPublished();
      }
      const unjoinedCount = await scrapeMetric(app.url, "vehicle_limit_reached_total", 'limit="reassembly"');
      if (unjoinedCount > 0) throw new Error("The message was not reassembled, so it was not measured");
      const { replyMs, publishMs } = otherVehicle.takeMaxima();
      isMet &&= Math.max(replyMs, publishMs) < DELAY_MAX_MS;
      rows.push({
        message,
        "CPU ms each": Math.round(1000 * (readCpuSeconds(app.pid) - startCpuSeconds) / REPEAT_COUNT),
        "other's reply ms": Math.round(replyMs),
        "other's event ms": Math.round(publishMs),
        "peak resident MB": toMegabytes(readResidentBytes(app.pid, "VmHWM")),
      });
    } catch (error) {
      console.log(`${feed.name} failed on "${message}": ${getErrorMessage(error)}`);
      isMet = false;
      break;
    }
  }
  const oomKillCount = cgroup.countOomKills();
  const relayRestartCount = await fetchMetricSum(app.url, "vehicle_relay_restarts_total").catch(() => NaN);
  // A message that is dead-lettered skips most of its work, which would make the figures too low.
  const deadLetterCount = (await Array.fromAsync(bus.read({ topics: [DEAD_LETTER_TOPIC] }))).flat().length;
  console.log(
    `${feed.name}: ${oomKillCount} OOM kills, ${relayRestartCount} relay restarts, ${deadLetterCount} dead letters, ` +
      `cgroup peak ${toMegabytes(cgroup.readPeakBytes())} MB with page cache`,
  );
  console.table(rows);
  return isMet && oomKillCount === 0 && relayRestartCount === 0 && deadLetterCount === 0;
}

/** BENCH_BUS=kafka starts a Kafka broker, outside the cgroup. Otherwise the apps use the embedded bus. */
export async function runMemoryCapBenchmark(): Promise<void> {
  await using kafka = Deno.env.get("BENCH_BUS") === "kafka" ? await startKafka() : undefined;
  for (
    const feed of MEMORY_CAP_FEEDS.filter(({ name }) => nameFilters?.some((prefix) => name.startsWith(prefix)) ?? true)
  ) {
    const isMet = await measureFeed(feed, kafka ? { KAFKA_BROKERS: kafka.url } : {});
    printTargetResult(`${feed.name} stays up in 512 MB, and delays no other vehicle by ${DELAY_MAX_MS} ms`, isMet);
  }
}
