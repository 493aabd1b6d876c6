import { delay } from "../../../services/shared/util/mod.ts";
import { type FaultInjector, killAndRestartService, waitForFreshAcknowledgements } from "./context.ts";

export const latencyFaults: Record<string, FaultInjector> = {
  async mqtt_latency(context) {
    const { harness, random, waitUntil } = context;
    const roundTripMs = random.nextInt(40, 200);
    const initialCount = harness.mqttProxy.getDelayedChunkCount();
    harness.mqttProxy.setRoundTripMs(roundTripMs);
    await waitUntil("delayed MQTT packets", () => harness.mqttProxy.getDelayedChunkCount() > initialCount);
    await delay(random.nextInt(2000, 4000));
    // The kill loses the PUBACKs that are still in the app, and leaves a backlog to receive at this latency.
    await killAndRestartService(harness.gateways[2]);
    await waitForFreshAcknowledgements(context, ["YUTONG_MQTT"]);
    harness.mqttProxy.setRoundTripMs(0);
    return `the round trip to the broker was ${roundTripMs} ms; the app was killed, and then received its backlog`;
  },
};

/** These faults require the real or the cluster stack. */
export const failoverFaults: Record<string, FaultInjector> = {
  async mysql_failover({ harness, waitUntil }) {
    const cluster = harness.sqlCluster!;
    const waitForLog = harness.analytics.watchLog();
    await cluster.demotePrimary();
    await waitForLog(/read-only/);
    await cluster.promoteStandby();
    const readChecksum = () => cluster.readTableChecksum("vehicle_stat_metric");
    const initialChecksum = await readChecksum();
    await waitUntil("analytics to write to the new primary", async () => await readChecksum() !== initialChecksum);
    return "the primary became read-only and kept its connections; analytics wrote to the new one without a restart";
  },
};
