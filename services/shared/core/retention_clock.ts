// The time that retention deletes by. A process cannot distinguish a long shutdown from a clock that is ahead, so it
// treats both alike: retention continues from its previous time, and a forward jump takes effect only after one complete
// retention period has elapsed. By then, everything stored before the jump has expired whichever clock was right.
import { dirname } from "node:path";
import { z } from "zod";
import { DAY_MS, getErrorMessage, HOUR_MS, ignoreNotFound, MINUTE_MS } from "../util/mod.ts";
import type { RuntimeContext } from "./context.ts";

const SAVE_INTERVAL_MS = MINUTE_MS;
const PENDING_JUMPS_MAX = 64;

/** The member names are a stored format. */
const stateSchema = z.object({
  wallMs: z.number(),
  /** The forward jumps that have not taken effect, oldest first, with the time elapsed since each. */
  jumps: z.array(z.object({ sizeMs: z.number().positive(), elapsedMs: z.number() })),
});

type ClockState = z.infer<typeof stateSchema>;

export interface ClockStorage {
  load(): string | undefined | Promise<string | undefined>;
  save(text: string): unknown;
}

export interface RetentionClockOptions {
  /** The `store` label of the metric and the log events. */
  storeName: string;
  retentionMs: number;
  storage: ClockStorage;
  /** Returns the newest stored time before `beforeMs`. It replaces the previous reading if none was saved. */
  findNewestTimeMs(beforeMs: number): number | undefined | Promise<number | undefined>;
  readWallMs?(): number;
  readMonotonicMs?(): number;
}

/** Returns the current time for retention, which is never later than the wall clock. Calls must not overlap. */
export type RetentionClock = () => Promise<number>;

/** Does not fsync: a stale reading only delays retention, and a corrupt file is treated as missing. */
export function createClockFile(path: string): ClockStorage {
  return {
    load: () => ignoreNotFound(() => Deno.readTextFileSync(path)),
    save(text) {
      Deno.mkdirSync(dirname(path), { recursive: true });
      Deno.writeTextFileSync(path, text);
    },
  };
}

const sumJumpsMs = ({ jumps }: ClockState) => jumps.reduce((sum, { sizeMs }) => sum + sizeMs, 0);

/** Returns the state after reading `wallMs`, when `monotonicMs` have elapsed in this process since `previous`. */
function advanceState(previous: ClockState, wallMs: number, monotonicMs: number, retentionMs: number): ClockState {
  const stepMs = wallMs - previous.wallMs - monotonicMs;
  // A smaller step, such as a restart, counts as elapsed time.
  const isJump = stepMs > Math.min(DAY_MS, retentionMs / 10);
  const elapsedMs = monotonicMs + (isJump ? 0 : Math.max(0, stepMs));
  const jumps = previous.jumps.map((jump) => ({ ...jump, elapsedMs: jump.elapsedMs + elapsedMs }));
  if (isJump) {
    const mergedMs = jumps.length >= PENDING_JUMPS_MAX ? jumps.pop()!.sizeMs : 0;
    jumps.push({ sizeMs: stepMs + mergedMs, elapsedMs: 0 });
  }
  // A backward step reverts the newest jumps. Millisecond rounding between the two clocks is not a step.
  let revertedMs = stepMs < -1000 ? -stepMs : 0;
  for (const jump of jumps.toReversed()) {
    const reductionMs = Math.min(jump.sizeMs, revertedMs);
    jump.sizeMs -= reductionMs;
    revertedMs -= reductionMs;
  }
  return { wallMs, jumps: jumps.filter((jump) => jump.sizeMs > 1000 && jump.elapsedMs < retentionMs) };
}

export function createRetentionClock(
  { log, metrics }: Pick<RuntimeContext, "log" | "metrics">,
  options: RetentionClockOptions,
): RetentionClock {
  const { storeName: store, retentionMs, storage } = options;
  const { readWallMs = () => Date.now(), readMonotonicMs = () => performance.now() } = options;
  const lagGauge = metrics.gauge(
    "vehicle_retention_clock_lag_seconds",
    "Time by which retention is behind the wall clock, after a clock jump or a long shutdown.",
    ["store"],
  );
  let state: ClockState | undefined;
  let previousMonotonicMs: number | undefined;
  let savedMonotonicMs = -Infinity;

  async function loadState(): Promise<ClockState> {
    const text = await storage.load();
    const saved = stateSchema.safeParse(await Promise.try(() => JSON.parse(text ?? "")).catch(() => undefined)).data;
    // The last hour is excluded, because another process may already have stored times from the same wrong clock.
    return saved ?? { wallMs: await options.findNewestTimeMs(readWallMs() - HOUR_MS) ?? readWallMs(), jumps: [] };
  }

  return async () => {
    const previous = state ?? await loadState();
    const [wallMs, monotonicMs] = [readWallMs(), readMonotonicMs()];
    state = advanceState(previous, wallMs, monotonicMs - (previousMonotonicMs ?? monotonicMs), retentionMs);
    previousMonotonicMs = monotonicMs;
    const lagMs = Math.round(sumJumpsMs(state));
    lagGauge.set({ store }, lagMs / 1000);
    if (sumJumpsMs(state) > sumJumpsMs(previous)) {
      log.warn("retention_clock_jump", { store, from: new Date(previous.wallMs), to: new Date(wallMs), lagMs });
    }
    if (Math.abs(wallMs - previous.wallMs) > SAVE_INTERVAL_MS || monotonicMs - savedMonotonicMs >= SAVE_INTERVAL_MS) {
      savedMonotonicMs = monotonicMs;
      // Retention must also run on a full disk.
      await Promise.try(() => storage.save(JSON.stringify(state)))
        .catch((error) => log.warn("retention_clock_save_failed", { store, error: getErrorMessage(error) }));
    }
    return wallMs - lagMs;
  };
}
