import { compactText } from "./text.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "./time.ts";

const UNITS_MS: Record<string, number> = { ms: 1, s: 1000, m: MINUTE_MS, min: MINUTE_MS, h: HOUR_MS, d: DAY_MS };

/** Parses a duration such as "8h", "-90s" or "1.5d". Returns undefined for any other text. */
export function parseDurationMs(text: string): number | undefined {
  const match = /^([+-]?\d+(?:\.\d+)?)(ms|s|min|m|h|d)$/.exec(compactText(text).toLowerCase());
  return match ? Math.round(Number(match[1]) * UNITS_MS[match[2]]) || 0 : undefined;
}

export function formatDuration(ms: number): string {
  const unit = ["d", "h", "m", "s"].find((name) => ms % UNITS_MS[name] === 0) ?? "ms";
  return `${ms > 0 ? "+" : ""}${ms / UNITS_MS[unit]}${unit}`;
}
