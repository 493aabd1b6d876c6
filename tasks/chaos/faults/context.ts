import type { UplinkMessage } from "../checker/protocol.ts";
import { CHAOS_SOURCES, type ChaosSource } from "../checker/fleet.ts";
import type { TrafficGenerator } from "../checker/traffic.ts";
import type { SeededRandom } from "../random.ts";
import type { ServiceProcess } from "../harness/process.ts";
import type { ChaosHarness, GatewayProcess } from "../harness/harness.ts";
import type { ConditionWaiter } from "../condition_waiter.ts";

/** The effects of the injected faults that the final verification allows or requires. */
export interface ExpectedEffects {
  /** Messages whose only record was corrupted before it was published. */
  corrupted: UplinkMessage[];
  /** Dead letters that must exist, each as "<consumer> <reason> <key or archive URI>". */
  requiredDeadLetters: Set<string>;
  /** Dead letters that may exist, such as when a lost checkpoint makes the relay reread a corrupted record. */
  allowedDeadLetters: Set<string>;
}

export interface FaultContext {
  harness: ChaosHarness;
  traffic: TrafficGenerator;
  effects: ExpectedEffects;
  random: SeededRandom;
  waitUntil: ConditionWaiter;
}

/** Injects a fault, verifies its effect and removes it. Returns what it observed, or throws if there was no effect. */
export type FaultInjector = (context: FaultContext) => Promise<string>;

export const TCP_SOURCES = ["JT808", "GB32960"] as const;

/** Waits until each vehicle of `sources` has sent a new report after this call, and that report is acknowledged. */
export async function waitForFreshAcknowledgements(
  { traffic, waitUntil }: Pick<FaultContext, "traffic" | "waitUntil">,
  sources: readonly ChaosSource[] = CHAOS_SOURCES,
): Promise<void> {
  const nextReports = traffic.terminals.filter(({ vehicle }) => sources.includes(vehicle.source))
    .map((terminal) => ({ terminal, index: terminal.sentCount }));
  for (const { terminal, index } of nextReports) {
    const { source, vin } = terminal.vehicle;
    await waitUntil(
      `a fresh report of ${source} ${vin} to be acknowledged`,
      () => terminal.sentCount > index && !terminal.unacknowledged.has(index),
    );
  }
}

export async function killService(service: ServiceProcess): Promise<void> {
  const exitStatus = await service.terminate("SIGKILL");
  if (exitStatus !== "SIGKILL") throw new Error(`${service.name} exited with ${exitStatus} before SIGKILL`);
}

export async function killAndRestartService(service: ServiceProcess): Promise<void> {
  await killService(service);
  await service.start();
}

export const waitUntilUnready = ({ waitUntil }: FaultContext, service: ServiceProcess): Promise<true> =>
  waitUntil(`${service.name} to be unready`, async () => !await service.isReady());

/** Until the result is disposed, the bus accepts connections but acknowledges no write. */
export async function blockBus({ harness }: FaultContext): Promise<Disposable> {
  if (!harness.servers) return await harness.lockSqlite("bus");
  harness.servers.kafka.freeze();
  return { [Symbol.dispose]: harness.servers.kafka.resume };
}

/** While the bus is unavailable, waits for segments that the relay cannot have read. Returns the first sequence. */
export async function waitForBacklog({ waitUntil }: FaultContext, { name, archive }: GatewayProcess): Promise<number> {
  // The relay may have been about to publish from the next segment.
  const unreadSequence = archive.getNewestSequence() + 2;
  await waitUntil(`a backlog in ${name}`, () => archive.getNewestSequence() > unreadSequence);
  if (archive.readCheckpoint().sequence >= unreadSequence) {
    throw new Error(`${name} advanced its checkpoint while the bus was unavailable`);
  }
  return unreadSequence;
}
