// Times yutong-mqtt-app on a backlog that is queued in Mosquitto, at two sizes, with fsync on.
import process from "node:process";
import { startService } from "../../services/shared/host/mod.ts";
import { pollUntil } from "../../services/shared/util/mod.ts";
import { service } from "../../services/yutong-mqtt-app/service.ts";
import {
  connectPublisher,
  createExamplePayload,
  createRange,
  EXAMPLE_SAMPLE_PATH,
  EXAMPLE_START_MS,
  formatExampleTime,
  MQTT_APP_SETTINGS,
  waitForMqttCheck,
} from "../../tests/support/mqtt.ts";
import { scrapeMetric } from "../../tests/support/scrape.ts";
import { createTempDirectory } from "../../tests/support/temp_directory.ts";
import { startMosquitto } from "../infra/mod.ts";

const SIZES = [10_000, 100_000];
const VEHICLES = 1000;
const MESSAGES_PER_ROUND = 500;
const TIMEOUT_MS = 120_000;
const CASES = [
  { version: "5", perMessage: 1 },
  { version: "5", perMessage: 100 },
  { version: "3.1.1", perMessage: 1 },
];

const [sampleReport] = JSON.parse(Deno.readTextFileSync(EXAMPLE_SAMPLE_PATH)).reports;

function createReport(n: number): object {
  const vin = `LBENCH${String(n % VEHICLES).padStart(11, "0")}`;
  return {
    ...sampleReport,
    terminal: vin,
    vin,
    time: formatExampleTime(EXAMPLE_START_MS + 1000 * Math.floor(n / VEHICLES)),
  };
}

async function queueMessages(url: string, messages: number, perMessage: number): Promise<void> {
  await using publisher = await connectPublisher(url);
  const createPayload = (n: number) =>
    createExamplePayload(...createRange(n * perMessage, (n + 1) * perMessage - 1).map(createReport));
  for (let from = 0; from < messages; from += MESSAGES_PER_ROUND) {
    const round = createRange(from, Math.min(messages, from + MESSAGES_PER_ROUND) - 1);
    await Promise.all(round.map((n) => publisher.send(createPayload(n))));
  }
}

async function measureBacklog({ version, perMessage }: typeof CASES[number], reports: number) {
  await using broker = await startMosquitto({ config: ["persistence false", `max_queued_messages ${reports}`] });
  using tempDirectory = createTempDirectory({
    ...MQTT_APP_SETTINGS,
    YUTONG_MQTT_URL: broker.url,
    YUTONG_MQTT_VERSION: version,
    YUTONG_MQTT_SHARED_CONNECTIONS: "0",
  });
  {
    await using subscriberApp = await startService(service, tempDirectory.environment);
    await waitForMqttCheck(subscriberApp.url);
  }
  await queueMessages(broker.url, reports / perMessage, perMessage);

  const [startMs, startCpu] = [performance.now(), process.cpuUsage()];
  await using app = await startService(service, tempDirectory.environment);
  let peakBytes = 0;
  async function waitForMetric(metric: string, count: number): Promise<number> {
    await pollUntil(async () => {
      peakBytes = Math.max(peakBytes, Deno.memoryUsage().rss);
      return await scrapeMetric(app.url, metric) >= count;
    }, { timeoutMs: TIMEOUT_MS, describeTimeout: () => `${metric} did not reach ${count} within ${TIMEOUT_MS} ms` });
    return Math.round((performance.now() - startMs) / 10) / 100;
  }
  const acknowledged = await waitForMetric("vehicle_frames_received_total", reports / perMessage);
  const published = await waitForMetric("vehicle_relay_published_records_total", reports);
  const { user, system } = process.cpuUsage(startCpu);
  return {
    MQTT: version,
    "per message": perMessage,
    reports,
    "acknowledged s": acknowledged,
    "published s": published,
    "CPU µs each": Math.round((user + system) / reports),
    "peak MiB": Math.round(peakBytes / 2 ** 20),
  };
}

export async function runMqttBenchmark(): Promise<void> {
  const results = [];
  for (const benchmarkCase of CASES) {
    for (const reports of SIZES) results.push(await measureBacklog(benchmarkCase, reports));
  }
  console.table(results);
}
