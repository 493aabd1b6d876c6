import { LRUCache } from "lru-cache";
import { pino } from "pino";
import type { CommonSettings } from "./settings.ts";

/** `event` is a constant snake_case name. Ids belong in `fields`, including `trace_id` for an event about a frame. */
type LogMethod = (event: string, fields?: Record<string, unknown>) => void;
export type Logger = Record<"debug" | "info" | "warn" | "error", LogMethod>;

const WINDOW_MS = 10_000;
const LINES_PER_CAUSE_PER_WINDOW = 20;
const CAUSES_MAX = 1000;

/** Writes JSON lines to standard error, rate-limited per cause. A cause is an event name and its `reason` field. */
export function createLogger(
  service: string,
  level: CommonSettings["LOG_LEVEL"],
  write: (line: string) => void = (line) => console.error("%s", line.trimEnd()),
  now: () => number = Date.now,
): Logger {
  const logger = pino({
    level,
    base: { service },
    messageKey: "event",
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
  }, { write });
  const windowsByCause = new LRUCache<string, { startMs: number; lineCount: number }>({ max: CAUSES_MAX });

  const createLogMethod = (severity: keyof Logger): LogMethod => (event, fields) => {
    if (!logger.isLevelEnabled(severity)) return;
    const cause = `${event} ${fields?.reason ?? ""}`;
    const window = windowsByCause.get(cause);
    if (window && now() - window.startMs < WINDOW_MS) {
      if (++window.lineCount <= LINES_PER_CAUSE_PER_WINDOW) logger[severity](fields ?? {}, event);
      return;
    }
    windowsByCause.set(cause, { startMs: now(), lineCount: 1 });
    const suppressed = (window?.lineCount ?? 0) - LINES_PER_CAUSE_PER_WINDOW;
    logger[severity](suppressed > 0 ? { ...fields, suppressed } : fields ?? {}, event);
  };
  return {
    debug: createLogMethod("debug"),
    info: createLogMethod("info"),
    warn: createLogMethod("warn"),
    error: createLogMethod("error"),
  };
}
