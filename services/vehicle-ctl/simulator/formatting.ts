// Human-readable progress lines and the run summary.
import type { SimulationStatistics, SimulationSummary } from "./statistics.ts";
import type { UploadStatistics } from "./jt808/safety_unit.ts";
import type { Simulation } from "./simulation.ts";

const formatNumber = (value: number) => value.toLocaleString("en-US", { maximumFractionDigits: 3 });

const formatLatencies = (
  { latencyMs }: SimulationStatistics,
  names: (keyof NonNullable<SimulationStatistics["latencyMs"]>)[],
) =>
  latencyMs
    ? names.map((name) => `${name.replace("p999", "p99.9")} ${formatNumber(latencyMs[name])} ms`).join(", ")
    : "no replies";

export function formatProgressLine(elapsedS: number, lap: ReturnType<Simulation["lap"]>): string {
  const counts = { links: lap.linksUp, sent: lap.sent, acknowledged: lap.acknowledged, refused: lap.refused };
  const parts = Object.entries({ ...counts, outstanding: lap.outstandingCount }).map(([name, value]) =>
    `${formatNumber(value)} ${name}`
  );
  const rate = `${formatNumber(Math.round(lap.perSecond))}/s`;
  return `${String(elapsedS).padStart(4)} s  ${[...parts, rate, formatLatencies(lap, ["p50", "p99"])].join(", ")}`;
}

export function formatSummary(summary: SimulationSummary & { attachments?: UploadStatistics }): string {
  const { attachments: alarms } = summary;
  const rows = {
    Vehicles: formatNumber(summary.vehicles),
    Links: `${formatNumber(summary.linksLoggedIn)} of ${formatNumber(summary.links)} logged in`,
    Reconnects: formatNumber(summary.reconnects),
    Sent: `${formatNumber(summary.sent)} in ${formatNumber(summary.seconds)} s`,
    Resent: formatNumber(summary.resent),
    Acknowledged: formatNumber(summary.acknowledged),
    Refused: formatNumber(summary.refused),
    Unanswered: formatNumber(summary.unanswered) +
      (summary.dropped ? `, ${formatNumber(summary.dropped)} of them dropped` : ""),
    Commands: formatNumber(summary.commands),
    Rate: `${formatNumber(summary.perSecond)} a second`,
    Latency: formatLatencies(summary, ["p50", "p90", "p99", "p999", "max"]),
    ...alarms && {
      Alarms: `${formatNumber(alarms.raised)} with files, ${formatNumber(alarms.requested)} requested`,
      Uploaded: `${formatNumber(alarms.uploaded)}, in ${formatNumber(alarms.bytes)} bytes`,
      ...alarms.lastFailure && { "Failed upload": alarms.lastFailure },
    },
    ...summary.lastFailure && { "Last failure": summary.lastFailure },
  };
  return Object.entries(rows).map(([name, value]) => name.padEnd(14) + value).join("\n");
}
