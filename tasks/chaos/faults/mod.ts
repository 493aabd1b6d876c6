import { createSeededRandom } from "../random.ts";
import { photoFaults, topicFaults } from "./bus.ts";
import { clockFaults } from "./clock.ts";
import { clusterFaults } from "./cluster.ts";
import { diskFaults } from "./disks.ts";
import { failoverFaults, latencyFaults } from "./network.ts";
import { processFaults } from "./processes.ts";
import { serverFaults, storeFaults } from "./servers.ts";

const commonFaults = {
  ...processFaults,
  ...clockFaults,
  ...diskFaults,
  ...storeFaults,
  ...photoFaults,
  ...latencyFaults,
};
const realStackFaults = { ...commonFaults, ...serverFaults, ...topicFaults, ...failoverFaults };
export const FAULTS_BY_STACK = {
  embedded: commonFaults,
  real: realStackFaults,
  cluster: { ...realStackFaults, ...clusterFaults },
};

/** Returns `count` faults as shuffled rounds of `kinds`, so that no kind repeats before every kind has occurred. */
export function createFaultSchedule(seed: number, kinds: readonly string[], count: number): string[] {
  const random = createSeededRandom(seed);
  return Array.from({ length: Math.ceil(count / kinds.length) }, () => random.shuffle(kinds)).flat().slice(0, count);
}
