import { DAY_MS, delay } from "../../../services/shared/util/mod.ts";
import { type FaultContext, type FaultInjector, killService, waitForFreshAcknowledgements } from "./context.ts";

const FOUR_YEARS_MS = 1461 * DAY_MS;
const YEAR_2002_MS = Date.UTC(2002, 0);
/** Longer than the interval of archive retention. The other stores apply retention when they start. */
const HOLD_MS = 6000;

/** Steps the clocks of all six services to `offsetMs` from the machine's, and waits until they have received reports. */
async function stepClocks(context: FaultContext, offsetMs: number, shouldRestart: boolean): Promise<void> {
  const { harness, waitUntil } = context;
  if (shouldRestart) await Promise.all(harness.services.map(killService));
  await harness.setClockOffset(offsetMs);
  if (shouldRestart) await Promise.all(harness.services.map((service) => service.start()));
  for (const { name, getMetric } of harness.services) {
    await waitUntil(`the clock of ${name} to step`, async () => {
      return Math.abs(1000 * await getMetric("process_clock_time_seconds") - Date.now() - offsetMs) < DAY_MS;
    });
  }
  await waitForFreshAcknowledgements(context);
}

/** Steps the clock while the services run and restarts them under it, and then corrects it either way. */
const createClockFault = (description: string, getOffsetMs: () => number): FaultInjector => async (context) => {
  const offsetMs = getOffsetMs();
  await stepClocks(context, offsetMs, false);
  await delay(HOLD_MS);
  await stepClocks(context, offsetMs, true);
  const shouldRestart = context.random.nextInt(0, 1) === 1;
  await stepClocks(context, 0, shouldRestart);
  const correction = shouldRestart ? "during a restart" : "while they ran";
  return `all six services ran and restarted with the clock ${description}, which was corrected ${correction}`;
};

export const clockFaults: Record<string, FaultInjector> = {
  clock_ahead: createClockFault("four years ahead", () => FOUR_YEARS_MS),
  clock_behind: createClockFault("in 2002", () => YEAR_2002_MS - Date.now()),
};
