// A child process that keeps a fleet's links open and idle. On `queryChild`, it sends one report on each link.
import { delay } from "../../services/shared/util/mod.ts";
import {
  createFleet,
  echoFeed,
  type FleetOptions,
  jt808Feed,
  startSimulation,
} from "../../services/vehicle-ctl/simulator/mod.ts";
import { announceStart, registerQueryHandler } from "./child.ts";

export interface IdleClientPlan {
  address: string;
  fleet: FleetOptions;
  /** The kernel's search for a free port slows down after one address has used a few thousand. */
  sourceAddresses: string[];
  echo: boolean;
}

export interface IdleClientCounts {
  linksUp: number;
  acknowledged: number;
  reconnects: number;
}

const REPLY_TIMEOUT_MS = 45_000;
const REPORTS_PER_PAUSE = 50;

const { address, fleet, sourceAddresses, echo }: IdleClientPlan = JSON.parse(Deno.env.get("BENCH_CLIENT_PLAN")!);
const simulation = startSimulation({
  feed: echo ? echoFeed() : jt808Feed(),
  address,
  vehicles: createFleet(fleet),
  pace: { perSecond: 0 },
  sourceAddresses,
  replyTimeoutMs: REPLY_TIMEOUT_MS,
});
registerQueryHandler(async (): Promise<IdleClientCounts> => {
  for (let index = 0; index < fleet.count; index++) {
    simulation.sendReport(index, Date.now(), false);
    if (index % REPORTS_PER_PAUSE === 0) await delay(10);
  }
  await simulation.waitUntilSettled(AbortSignal.timeout(REPLY_TIMEOUT_MS));
  return simulation.lap();
});
await simulation.started;
announceStart();
