import { randomUUID } from "node:crypto";
import { getSourceSlug } from "../../../contracts/sources.ts";
import { delay } from "../../../services/shared/util/mod.ts";
import type { InfraServers } from "../../infra/mod.ts";
import { CHAOS_SOURCES } from "../checker/fleet.ts";
import {
  blockBus,
  type FaultContext,
  type FaultInjector,
  killAndRestartService,
  killService,
  TCP_SOURCES,
  waitForBacklog,
  waitForFreshAcknowledgements,
  waitUntilUnready,
} from "./context.ts";

const STOP_DESCRIPTIONS = { stop: "stopped", kill: "killed" };
type StopMethod = keyof typeof STOP_DESCRIPTIONS;

const getServers = ({ harness }: FaultContext): InfraServers => harness.servers!;

const createKafkaOutageFault = (stopMethod: StopMethod): FaultInjector => async (context) => {
  const { kafka } = getServers(context);
  const gateway = context.random.pick(context.harness.gateways);
  await kafka[stopMethod]();
  const waitForLog = gateway.watchLog();
  await killAndRestartService(gateway);
  await waitForLog(/"relay_failed"/);
  await waitForBacklog(context, gateway);
  await waitForFreshAcknowledgements(context);
  await kafka.restart();
  const action = STOP_DESCRIPTIONS[stopMethod];
  return `Kafka was ${action}; ${gateway.name} started without it, logged relay_failed and acknowledged reports`;
};

const createBrokerOutageFault = (stopMethod: StopMethod): FaultInjector => async (context) => {
  const { servers, devBroker, gateways } = context.harness;
  const waitForLog = gateways[2].watchLog();
  await (devBroker ? killService(devBroker) : servers?.mosquitto[stopMethod]());
  await waitForLog(/"mqtt_failed"/);
  await waitForFreshAcknowledgements(context, TCP_SOURCES);
  // After a graceful stop, the broker must still deliver every message that it accepted.
  if (stopMethod === "kill") context.traffic.resetBrokerAcceptance();
  await (devBroker?.start() ?? servers?.mosquitto.restart());
  await waitForLog(/"mqtt_subscribed"/);
  return `the broker was ${STOP_DESCRIPTIONS[stopMethod]}, and the app logged mqtt_failed and subscribed again`;
};

export async function blockHistoryStore({ harness }: FaultContext): Promise<Disposable> {
  if (!harness.tdengine) return await harness.lockSqlite("history");
  harness.tdengine.proxy.disconnect();
  return { [Symbol.dispose]: harness.tdengine.proxy.restore };
}

export const storeFaults: Record<string, FaultInjector> = {
  broker_killed: createBrokerOutageFault("kill"),

  async bus_frozen(context) {
    const { gateways, servers } = context.harness;
    const waitForLog = gateways[0].watchLog();
    using _busBlock = await blockBus(context);
    await Promise.all(gateways.map((gateway) => waitForBacklog(context, gateway)));
    // Wait until requests time out. Kafka may still execute them when it resumes.
    if (servers) await waitForLog(/"relay_failed"/);
    await waitForFreshAcknowledgements(context);
    const cause = servers ? "Kafka received SIGSTOP" : "bus.sqlite was locked";
    return `${cause}; the checkpoints did not advance, and replies continued`;
  },

  async history_store_down(context) {
    const { history, tdengine } = context.harness;
    using _storeBlock = await blockHistoryStore(context);
    await waitUntilUnready(context, history);
    await waitForFreshAcknowledgements(context);
    await delay(context.random.nextInt(0, 3000));
    const cause = tdengine ? "TDengine was disconnected" : "history.sqlite was locked";
    return `${cause}; history was unready, and replies continued`;
  },

  async garbage({ harness, random, effects, waitUntil }) {
    const slug = random.pick(CHAOS_SOURCES.map(getSourceSlug));
    const key = `garbage-${randomUUID()}`;
    const randomBytes = Array.from({ length: random.nextInt(0, 300) }, () => random.nextInt(0, 255));
    // Protobuf has no wire type 7, so the value is never a valid envelope.
    const value = Uint8Array.of(0x0f, ...randomBytes);
    const records = ["event", "raw"].map((kind) => ({
      topic: `vehicle.${kind}.${slug}.v1`,
      key: `${key}-${kind}`,
      value,
    }));
    await waitUntil("the bus to accept the invalid records", () => harness.bus.publish(records).catch(() => undefined));
    for (const { key } of records) {
      for (const { name } of [harness.history, harness.state]) {
        effects.requiredDeadLetters.add(`${name} unreadable ${key}`);
      }
    }
    effects.requiredDeadLetters.add(`${harness.analytics.name} unreadable ${records[0].key}`);
    return `${value.length} bytes on both ${slug} topics; each consumer's dead letter is checked at the end`;
  },
};

/** These faults require the real or the cluster stack. */
export const serverFaults: Record<string, FaultInjector> = {
  kafka_stopped: createKafkaOutageFault("stop"),
  kafka_killed: createKafkaOutageFault("kill"),
  broker_stopped: createBrokerOutageFault("stop"),

  async mysql_down(context) {
    const { gateways, analytics } = context.harness;
    const stopMethod = context.random.pick<StopMethod>(["stop", "kill"]);
    await getServers(context).mariadb[stopMethod]();
    await waitUntilUnready(context, analytics);
    await Promise.all(gateways.map(killAndRestartService));
    await waitForFreshAcknowledgements(context);
    await getServers(context).mariadb.restart();
    const action = STOP_DESCRIPTIONS[stopMethod];
    return `MariaDB was ${action}; analytics was unready, and every vehicle logged in to a restarted gateway`;
  },

  async redis_down(context) {
    const stopMethod = context.random.pick<StopMethod>(["stop", "kill"]);
    await getServers(context).redis[stopMethod]();
    await waitUntilUnready(context, context.harness.state);
    await waitForFreshAcknowledgements(context);
    await delay(context.random.nextInt(0, 2000));
    await getServers(context).redis.restart();
    return `Redis was ${STOP_DESCRIPTIONS[stopMethod]}; the state service was unready, and replies continued`;
  },
};
