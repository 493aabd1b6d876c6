import { EVENT_TOPICS, RAW_TOPICS } from "../../contracts/mod.ts";
import { delay, getErrorMessage, UserError } from "../../services/shared/util/mod.ts";
import { CHAOS_SOURCES, createFleet, REPORTS_PER_VEHICLE_MAX } from "./checker/fleet.ts";
import { createAcknowledgementTap } from "./checker/mqtt.ts";
import { startTraffic, type TrafficGenerator } from "./checker/traffic.ts";
import { recordFinding, type VerificationResult, verifyStoredReports } from "./checker/verify.ts";
import { createFaultSchedule, FAULTS_BY_STACK } from "./faults/mod.ts";
import { type ExpectedEffects, type FaultContext, waitForFreshAcknowledgements } from "./faults/context.ts";
import { createSeededRandom } from "./random.ts";
import { type HarnessOptions, startHarness } from "./harness/harness.ts";
import { createConditionWaiter } from "./condition_waiter.ts";

export interface ChaosOptions extends Pick<HarnessOptions, "stack" | "sabotage" | "noMount" | "tdengine"> {
  seed: number;
  /** The run continues until this many reports are acknowledged and every fault has been injected. */
  reports: number;
  perSecond: number;
  /** The number of faults. Default: one of each kind. */
  faults?: number;
  kinds?: string[];
  printProgress?(line: string): void;
  signal?: AbortSignal;
}

export interface ChaosResult extends VerificationResult {
  acknowledged: number;
  resent: number;
  /** How often each kind was injected. */
  faults: Record<string, number>;
  fullDisk: "tmpfs" | "injected";
  seconds: number;
}

type RunContext = Omit<FaultContext, "random">;

const VEHICLES_PER_SOURCE_MIN = 10;
/** Some other faults wait for replies to stop, and would time out a sabotaged run before it counts its loss. */
const SABOTAGE_KINDS = ["power_cut"];

export const isClean = ({ lost, doubled, wrong }: VerificationResult): boolean => lost + doubled + wrong === 0;

/** Rejects if a fault has no effect, or a service exits or hangs. The logs are kept unless the run is clean. */
export async function runChaos(options: ChaosOptions): Promise<ChaosResult> {
  const { stack, seed, kinds = options.sabotage ? SABOTAGE_KINDS : Object.keys(FAULTS_BY_STACK[stack]) } = options;
  const unknownKind = kinds.find((kind) => !Object.hasOwn(FAULTS_BY_STACK[stack], kind));
  if (unknownKind !== undefined) {
    throw new UserError(
      `The ${stack} stack has no fault "${unknownKind}". It has ${Object.keys(FAULTS_BY_STACK[stack]).join(", ")}.`,
    );
  }
  const logDirectory = Deno.makeTempDirSync({ prefix: "vehicle-chaos-logs-" });
  const result = await executePlan(
    options,
    createFaultSchedule(seed, kinds, options.faults ?? kinds.length),
    logDirectory,
  ).catch((error) => {
    throw new UserError(`${getErrorMessage(error)}\nThe services' logs are in ${logDirectory}.`);
  });
  if (isClean(result) || options.sabotage) Deno.removeSync(logDirectory, { recursive: true });
  else result.examples.push(`The services' logs are in ${logDirectory}.`);
  return result;
}

async function executePlan(options: ChaosOptions, plan: string[], logDirectory: string): Promise<ChaosResult> {
  const { seed, stack, reports, perSecond, printProgress = () => {} } = options;
  const startedMs = Date.now();
  const getElapsedSeconds = () => Math.round((Date.now() - startedMs) / 1000);
  const failure = new AbortController();
  const onFailure = (error: Error) => failure.abort(error);
  const waitUntil = createConditionWaiter(AbortSignal.any([failure.signal, ...options.signal ? [options.signal] : []]));
  const fleet = createFleet(seed, Math.max(VEHICLES_PER_SOURCE_MIN, Math.ceil(reports / REPORTS_PER_VEHICLE_MAX)));
  const createMqttTap = () => createAcknowledgementTap((number, index) => traffic.terminals[number].acknowledge(index));

  await using harness = await startHarness({ ...options, logDirectory, fleet, createMqttTap, waitUntil, onFailure });
  using traffic: TrafficGenerator = startTraffic({
    fleet,
    ports: harness.ports,
    perSecond,
    random: createSeededRandom(seed, -1),
    onFailure,
  });
  const effects: ExpectedEffects = { corrupted: [], requiredDeadLetters: new Set(), allowedDeadLetters: new Set() };
  const context: RunContext = { harness, traffic, effects, waitUntil };
  const faults: ChaosResult["faults"] = {};

  for (const [number, kind] of plan.entries()) {
    const random = createSeededRandom(seed, number);
    await waitUntilAcknowledged(context, reports * number / plan.length);
    await delay(random.nextInt(0, 500));
    const observation = await FAULTS_BY_STACK[stack][kind]({ ...context, random }).catch((error) => {
      throw new Error(`Fault ${number + 1}, ${kind}: ${getErrorMessage(error)}`);
    });
    faults[kind] = (faults[kind] ?? 0) + 1;
    const progress = `${getElapsedSeconds()} s, ${traffic.getAcknowledgedCount()} acknowledged`;
    printProgress(`${progress}, fault ${number + 1} ${kind}: ${observation}`);
  }
  await waitUntilAcknowledged(context, reports);
  await drainPipeline(context);

  printProgress(`${getElapsedSeconds()} s, verifying`);
  const urls = { history: harness.history.url, analytics: harness.analytics.url, state: harness.state.url };
  const verification = await verifyStoredReports(urls, traffic.terminals, effects.corrupted);
  await checkDeadLetters(context, verification);
  const fullDisk = harness.volumes.archive ? "tmpfs" : "injected";
  const counts = { acknowledged: traffic.getAcknowledgedCount(), resent: traffic.getResentCount() };
  return { ...counts, ...verification, faults, fullDisk, seconds: getElapsedSeconds() };
}

/** Waits until every vehicle has a new report acknowledged, and the fleet has at least `count` in total. */
async function waitUntilAcknowledged(context: RunContext, count: number): Promise<void> {
  do await waitForFreshAcknowledgements(context, CHAOS_SOURCES); while (context.traffic.getAcknowledgedCount() < count);
}

/** Waits until every sent report is acknowledged, published and consumed. A report that is then missing is lost. */
async function drainPipeline({ harness, traffic, waitUntil }: RunContext): Promise<void> {
  traffic.stopReporting();
  await waitUntil("the last replies", () => traffic.terminals.every(({ unacknowledged }) => unacknowledged.size === 0));
  for (const { name, archive } of harness.gateways) {
    await waitUntil(`${name} to publish its archive`, archive.isAllPublished);
  }
  for (const { name, isReady } of [harness.history, harness.analytics, harness.state]) {
    const topics = name === harness.analytics.name ? EVENT_TOPICS : [...EVENT_TOPICS, ...RAW_TOPICS];
    let minLag = Infinity;
    // The timeout restarts whenever the lag decreases.
    while (minLag > 0) {
      minLag = await waitUntil(`${name} to catch up`, async () => {
        const lag = await harness.bus.getLag(name, topics).catch(() => Infinity);
        if (lag < minLag && lag > 0) await delay(500);
        return lag < minLag && lag;
      });
    }
    await waitUntil(`${name} to be ready`, isReady);
  }
}

/** Verifies that every required dead letter exists, and that every other one is allowed. */
async function checkDeadLetters({ harness, effects }: RunContext, verification: VerificationResult): Promise<void> {
  const { code, out, err } = await harness.runCtl("dlq", "ls", "--json", "--limit", "999999");
  if (code !== 0) throw new Error(`dlq ls failed: ${err}`);
  const actualLetters = new Set(
    out.split("\n").filter(Boolean).map((line) => JSON.parse(line))
      .map(({ consumer, reason, key, raw_uri }) => `${consumer} ${reason} ${key || raw_uri}`),
  );
  for (const letter of effects.requiredDeadLetters.difference(actualLetters)) {
    recordFinding(verification, "wrong", `Missing dead letter "${letter}"`);
  }
  for (const letter of actualLetters.difference(effects.requiredDeadLetters.union(effects.allowedDeadLetters))) {
    recordFinding(verification, "wrong", `Unexpected dead letter "${letter}"`);
  }
}
