/**
 * Measures the pipeline from the socket to a queryable row. BENCH_SECONDS is the duration of a trial. BENCH_RATE is
 * the rate in reports per second, or "highest" to search for the highest sustainable rate. By default the rate is the
 * target fraction of the echo server's rate.
 */
import type { Environment } from "../../services/shared/core/mod.ts";
import { echoFeed } from "../../services/vehicle-ctl/simulator/mod.ts";
import { startKafka } from "../infra/mod.ts";
import { measureThroughputInterleaved } from "./gateway.ts";
import { createRandomFleet, runTrial } from "./pipeline_trial.ts";
import { startEchoServer } from "./servers.ts";

const TRIAL_SECONDS = Number(Deno.env.get("BENCH_SECONDS") ?? 300);
const SHORT_TRIAL_SECONDS = Math.min(TRIAL_SECONDS, 30);
const SEARCH_STEP = 1.2;
const SEARCH_PRECISION = 1.05;
const SEARCH_TRIALS_MAX = 12;

async function measureEchoRate(): Promise<number> {
  await using echo = await startEchoServer();
  return (await measureThroughputInterleaved({ echo: { server: echo, feed: echoFeed() } }, createRandomFleet(), 1))
    .echo["frames/s"];
}

/** Steps up or down from `perSecond` until one rate is sustained and another is not, and then bisects. */
async function findHighestRate(
  perSecond: number,
  isSustained: (perSecond: number) => Promise<boolean>,
): Promise<number> {
  let [sustainedRate, failedRate] = [0, Infinity];
  for (let trials = 0; failedRate > sustainedRate * SEARCH_PRECISION && trials < SEARCH_TRIALS_MAX; trials++) {
    if (await isSustained(perSecond)) sustainedRate = perSecond;
    else failedRate = perSecond;
    const next = sustainedRate === 0
      ? failedRate / SEARCH_STEP
      : Math.min(sustainedRate * SEARCH_STEP, (sustainedRate + failedRate) / 2);
    perSecond = Math.round(next);
  }
  if (sustainedRate === 0) throw new Error(`No rate was sustained, down to ${failedRate} reports per second`);
  return sustainedRate;
}

async function measurePipeline(
  title: string,
  echoRatio: number,
  createSettings: () => Environment,
  otherPids = {},
): Promise<void> {
  const echo = await measureEchoRate();
  async function isSustained(perSecond: number, seconds: number): Promise<boolean> {
    const result = await runTrial({ settings: createSettings(), perSecond, seconds, otherPids });
    const echoComparison = `${Math.round(100 * perSecond / echo)}% of the echo server's ${echo}`;
    console.log(`${title}, ${perSecond} reports/s, ${echoComparison}:`, result);
    return result["no growing backlog"];
  }

  const requestedRate = Deno.env.get("BENCH_RATE") ?? String(Math.round(echo * echoRatio));
  const perSecond = requestedRate === "highest"
    ? await findHighestRate(Math.round(echo * echoRatio), (rate) => isSustained(rate, SHORT_TRIAL_SECONDS))
    : Number(requestedRate);
  if (!(perSecond > 0 && TRIAL_SECONDS > 0)) {
    throw new Error('BENCH_SECONDS must be a positive number, and BENCH_RATE a positive number or "highest"');
  }
  const wasSustained = await isSustained(perSecond, TRIAL_SECONDS);
  await isSustained(Math.round(perSecond / 2), SHORT_TRIAL_SECONDS);
  console.log(
    `${title}: ${perSecond} reports/s ${wasSustained ? "sustained" : "NOT sustained"} for ${TRIAL_SECONDS} s`,
  );
}

export const runPipelineBenchmark = (): Promise<void> => measurePipeline("Embedded", 0.35, () => ({}));

export async function runKafkaPipelineBenchmark(): Promise<void> {
  await using kafka = await startKafka();
  const createSettings = () => ({ KAFKA_BROKERS: kafka.url, KAFKA_TOPIC_PREFIX: `${crypto.randomUUID()}.` });
  await measurePipeline("Through Kafka", 0.18, createSettings, { Kafka: kafka.pid });
}
