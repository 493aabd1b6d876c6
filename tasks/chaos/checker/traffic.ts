import type { SeededRandom } from "../random.ts";
import type { UplinkMessage } from "./protocol.ts";
import type { ChaosSource, ChaosVehicle } from "./fleet.ts";
import { startTerminal, TERMINAL_PROTOCOLS } from "./terminal.ts";

export interface TrafficOptions {
  fleet: ChaosVehicle[];
  ports: Record<ChaosSource, number>;
  perSecond: number;
  random: SeededRandom;
  onFailure(error: Error): void;
}

export type TrafficGenerator = ReturnType<typeof startTraffic>;

const TICK_MS = 20;
/** A late tick sends at most this many milliseconds of missed traffic. */
const CATCH_UP_MAX_MS = 200;

/** Starts a terminal for each vehicle of `fleet`. Together they send `perSecond` reports per second. */
export function startTraffic({ fleet, ports, perSecond, random, onFailure }: TrafficOptions) {
  const acknowledged: Record<ChaosSource, number> = { JT808: 0, GB32960: 0, YUTONG_MQTT: 0 };
  const lastAcknowledged: Partial<Record<ChaosSource, UplinkMessage>> = {};
  let resentCount = 0;
  const terminals = fleet.map((vehicle) =>
    startTerminal(vehicle, ports[vehicle.source], {
      onAcknowledged(message) {
        acknowledged[vehicle.source] += message.reports.length;
        lastAcknowledged[vehicle.source] = message;
      },
      onResent: ({ reports }) => resentCount += reports.length,
      onFailure,
    })
  );

  let dueCount = 0;
  let lastTickMs = performance.now();
  const tickTimer = setInterval(() => {
    dueCount += Math.min(CATCH_UP_MAX_MS, performance.now() - lastTickMs) * perSecond / 1000;
    lastTickMs = performance.now();
    while (dueCount >= 1) {
      const terminal = random.pick(terminals);
      const maxReports = TERMINAL_PROTOCOLS[terminal.vehicle.source].reportsPerMessageMax;
      // A source with more reports per message sends fewer messages, so that all sources have equal report rates.
      if (random.nextInt(1, maxReports + 1) > 2) continue;
      const count = random.nextInt(1, maxReports);
      terminal.sendReports(count);
      dueCount -= count;
    }
  }, TICK_MS);

  return {
    terminals,
    acknowledged,
    lastAcknowledged,
    getAcknowledgedCount: () => Object.values(acknowledged).reduce((sum, count) => sum + count),
    getResentCount: () => resentCount,
    /** Makes the publishers resend what the broker had accepted, because a killed broker may have lost it. */
    resetBrokerAcceptance(): void {
      for (const { unacknowledged } of terminals) {
        unacknowledged.forEach((message) => message.isAcceptedByBroker = false);
      }
    },
    stopReporting: () => clearInterval(tickTimer),
    [Symbol.dispose]() {
      clearInterval(tickTimer);
      for (const terminal of terminals) terminal.stop();
    },
  };
}
