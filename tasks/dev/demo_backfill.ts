// Sends backfill (补传) for the demo fleet: the last few days on the first start, and the downtime on later starts.
import { join } from "node:path";
import type { Source } from "../../contracts/sources.ts";
import {
  createZonedCalendar,
  DAY_MS,
  delay,
  getErrorMessage,
  MINUTE_MS,
  UserError,
} from "../../services/shared/util/mod.ts";
import type { Simulation } from "../../services/vehicle-ctl/simulator/mod.ts";

export interface SimulationGroup {
  source: Source;
  simulation: Simulation;
  vehicleCount: number;
}

const FILE_VERSION = 1;
const BACKFILL_DAYS = 3;
/** Report times are multiples of this step, so a report that is resent after a crash is identical and stored once. */
const STEP_MS = 3 * MINUTE_MS;
const STEP_BEFORE_LAST_DAY_MS = 15 * MINUTE_MS;
const TIMES_PER_ROUND = 40;
/** The pause between rounds leaves store capacity for the first live positions and for queries. */
const PAUSE_MS = 150;

/** For each source, the time up to which backfill has been sent. */
type BackfillCheckpoints = Partial<Record<Source, number>>;

function readCheckpoints(path: string): BackfillCheckpoints {
  let saved;
  try {
    saved = JSON.parse(Deno.readTextFileSync(path));
  } catch {
    // The file is missing, or was truncated by a power failure. Resending the backfill is idempotent.
    return {};
  }
  if (saved.version === FILE_VERSION) return saved.sentUntilMs;
  throw new UserError(`${path} was written by a newer version. Upgrade, or delete the file.`);
}

function listReportTimes(afterMs: number, nowMs: number): number[] {
  const chinaTime = createZonedCalendar("Asia/Shanghai");
  const firstMs = Math.max(
    afterMs + 1,
    chinaTime.getDayRange(chinaTime.formatDate(nowMs - BACKFILL_DAYS * DAY_MS)).fromMs,
  );
  const times = [];
  for (let timeMs = Math.ceil(firstMs / STEP_MS) * STEP_MS; timeMs < nowMs; timeMs += STEP_MS) {
    if (timeMs > nowMs - DAY_MS || timeMs % STEP_BEFORE_LAST_DAY_MS === 0) times.push(timeMs);
  }
  return times;
}

export function startBackfill(groups: SimulationGroup[], dataDirectory: string): { stop(): Promise<void> } {
  const path = join(dataDirectory, "dev-demo.json");
  const checkpoints = readCheckpoints(path);
  const abortController = new AbortController();

  function saveCheckpoint(source: Source, timeMs: number): void {
    checkpoints[source] = timeMs;
    Deno.writeTextFileSync(path, JSON.stringify({ version: FILE_VERSION, sentUntilMs: checkpoints }));
  }

  /** Returns false if the backfill was aborted. */
  async function backfillGroup({ source, simulation, vehicleCount }: SimulationGroup): Promise<boolean> {
    const times = listReportTimes(checkpoints[source] ?? 0, Date.now());
    while (times.length > 0) {
      await delay(PAUSE_MS, abortController.signal);
      if (abortController.signal.aborted) return false;
      const round = times.splice(0, TIMES_PER_ROUND);
      for (const timeMs of round) {
        for (let index = 0; index < vehicleCount; index++) simulation.sendReport(index, timeMs, true);
      }
      if (!await simulation.waitUntilSettled(abortController.signal)) return false;
      saveCheckpoint(source, round[round.length - 1]);
    }
    return true;
  }

  const backfills = groups.map((group) =>
    backfillGroup(group).catch((error) => console.error(`The demo fleet's backfill stopped: ${getErrorMessage(error)}`))
  );
  return {
    async stop() {
      abortController.abort();
      // Live reports cover the time since the backfill ended.
      for (const [index, { source }] of groups.entries()) {
        if (await backfills[index]) saveCheckpoint(source, Date.now());
      }
    },
  };
}
