import { delay } from "../../../services/shared/util/mod.ts";
import { runScript, type ServiceProcess } from "../harness/process.ts";
import type { ChaosHarness } from "../harness/harness.ts";
import { type FaultInjector, killAndRestartService, killService, waitForFreshAcknowledgements } from "./context.ts";

const createKillFault =
  (selectService: (harness: ChaosHarness) => ServiceProcess): FaultInjector => async (context) => {
    const { harness, random } = context;
    const target = selectService(harness);
    await killService(target);
    await waitForFreshAcknowledgements(
      context,
      harness.gateways.filter((gateway) => gateway !== target).map(({ source }) => source),
    );
    await delay(random.nextInt(0, 500));
    await target.start();
    return `${target.name} was killed with SIGKILL, and the other sources continued`;
  };

export const processFaults: Record<string, FaultInjector> = {
  kill_jt808: createKillFault(({ gateways }) => gateways[0]),
  kill_gb32960: createKillFault(({ gateways }) => gateways[1]),
  kill_yutong: createKillFault(({ gateways }) => gateways[2]),
  kill_history: createKillFault(({ history }) => history),
  kill_analytics: createKillFault(({ analytics }) => analytics),
  kill_state: createKillFault(({ state }) => state),

  async kill_all(context) {
    const { gateways, services, history, analytics, state } = context.harness;
    await Promise.all(services.map(killService));
    await Promise.all(gateways.map((gateway) => gateway.start()));
    // The second kill occurs while the relay publishes the backlog from the first.
    await killAndRestartService(context.random.pick(gateways));
    await waitForFreshAcknowledgements(context);
    await Promise.all([history, analytics, state].map((consumer) => consumer.start()));
    return "all six services were killed with SIGKILL, and the gateways restarted and acknowledged without consumers";
  },

  async sigterm({ harness }) {
    await Promise.all(harness.services.map(async (service) => {
      const exitStatus = await service.terminate("SIGTERM");
      if (exitStatus !== "exit code 0") throw new Error(`${service.name} exited with ${exitStatus} on SIGTERM`);
      await service.start();
    }));
    return "all six services exited with code 0 under load";
  },

  async two_writers({ harness, random, waitUntil }) {
    const { name, environment } = random.pick(harness.gateways);
    const otherPorts = { HTTP_PORT: "0", JT808_PORT: "0", GB32960_PORT: "0" };
    let second: Awaited<ReturnType<typeof runScript>> | undefined;
    runScript("./service_main.ts", { ...environment, ...otherPorts, CHAOS_SERVICE: name }).then((result) =>
      second = result
    );
    const { code, err } = await waitUntil(`a second ${name} to exit`, () => second);
    if (code === 0 || !err.includes("in use by another process")) {
      throw new Error(`A second ${name} exited with code ${code} without reporting the archive lock: ${err}`);
    }
    return `a second ${name} reported the locked archive and exited with code ${code}`;
  },
};
