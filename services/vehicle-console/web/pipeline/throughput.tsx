import { useQuery } from "@tanstack/preact-query";
import { useMemo } from "preact/hooks";
import { fetchJson, queryClient } from "../api.ts";
import { formatByteSize, formatDuration, formatNumber, MISSING_VALUE_TEXT } from "../format.ts";
import { t } from "../i18n.ts";
import { TimeSeriesChart } from "../ui/chart.tsx";
import { Badge, Card, Table } from "../ui/components.tsx";
import { Loaded, Notice } from "../ui/states.tsx";
import { computeStatistics, type PipelineSample, type PipelineStatistics } from "./statistics.ts";

const POLL_INTERVAL_MS = 2000;
const HISTORY_MS = 5 * 60_000;
/** Rates are averaged over this many samples, because terminals report in bursts. */
const RATE_WINDOW_SAMPLES = 5;
const QUERY_KEY = ["/api/v1/pipeline"];
const TONES = { ready: "good", not_ready: "warn", unreachable: "bad" } as const;

async function fetchSamples({ signal }: { signal: AbortSignal }): Promise<PipelineSample[]> {
  const sample = await fetchJson<PipelineSample>("/api/v1/pipeline", { signal });
  const previousSamples = queryClient.getQueryData<PipelineSample[]>(QUERY_KEY) ?? [];
  return [...previousSamples.filter(({ time_ms }) => time_ms > sample.time_ms - HISTORY_MS), sample];
}

const formatLatency = (boundMs: number | undefined) =>
  boundMs === undefined
    ? MISSING_VALUE_TEXT
    : boundMs === Infinity
    ? t("pipeline.outOfRange")
    : `≤ ${formatNumber(boundMs)} ms`;
const formatBacklog = ({ backlogBytes }: PipelineStatistics) =>
  backlogBytes === undefined ? MISSING_VALUE_TEXT : formatByteSize(backlogBytes);
const formatBacklogAge = ({ backlogAgeS = 0 }: PipelineStatistics) =>
  backlogAgeS >= 1 ? t("pipeline.oldest", { age: formatDuration(backlogAgeS * 1000) }) : "";

function StatisticTiles({ current }: { current: PipelineStatistics }) {
  const tiles = [
    [t("pipeline.sessions"), formatNumber(current.sessions), t("pipeline.sessionsHelp")],
    [
      t("pipeline.frames"),
      formatNumber(current.framesPerS),
      t("pipeline.rejected", { rate: formatNumber(current.rejectedPerS) }),
    ],
    [
      t("pipeline.latency"),
      formatLatency(current.latencyP99Ms),
      t("pipeline.median", { latency: formatLatency(current.latencyP50Ms) }),
    ],
    [t("pipeline.backlog"), formatBacklog(current), formatBacklogAge(current) || t("pipeline.backlogHelp")],
    [t("pipeline.lag"), formatNumber(current.lag), t("pipeline.lagHelp")],
  ];
  return (
    <div class="tiles">
      {tiles.map(([name, value, caption]) => (
        <div key={name} class="card padded" role="group" aria-label={name}>
          <h3>{name}</h3>
          <strong>{value}</strong>
          <p class="muted small">{caption}</p>
        </div>
      ))}
    </div>
  );
}

function ServiceTable({ current, previous }: { current: PipelineSample; previous: PipelineSample }) {
  return (
    <Table
      columns={[
        "pipeline.service",
        "label.state",
        "pipeline.sessions",
        "pipeline.frames",
        "pipeline.latency",
        "pipeline.backlog",
        "pipeline.consumed",
        "pipeline.lag",
      ]}
    >
      {current.services.map((service) => {
        const { name, address, state } = service;
        const statistics = computeStatistics(current, previous, [service]);
        return (
          <tr key={name + address}>
            <td class="nowrap">
              {name} <span class="muted small">{address}</span>
            </td>
            <td class="nowrap">
              <Badge tone={TONES[state]}>{t(`service.${state}`)}</Badge>
            </td>
            <td>{formatNumber(statistics.sessions)}</td>
            <td>{formatNumber(statistics.framesPerS)}</td>
            <td class="nowrap">{formatLatency(statistics.latencyP99Ms)}</td>
            <td class="nowrap">{formatBacklog(statistics)} {formatBacklogAge(statistics)}</td>
            <td>{formatNumber(statistics.consumedPerS)}</td>
            <td>{formatNumber(statistics.lag)}</td>
          </tr>
        );
      })}
    </Table>
  );
}

function PipelineDashboard({ samples }: { samples: PipelineSample[] }) {
  const getWindowStart = (index: number) => samples[Math.max(0, index - RATE_WINDOW_SAMPLES)];
  const { statistics, timesMs, frames, latencies, lags } = useMemo(() => {
    const statistics = samples.map((sample, index) => computeStatistics(sample, getWindowStart(index)));
    const buildSeries = (key: keyof PipelineStatistics) =>
      statistics.map((entry) => Number.isFinite(entry[key]) ? entry[key]! : null);
    const timesMs = samples.map(({ time_ms }) => time_ms);
    return {
      statistics,
      timesMs,
      frames: buildSeries("framesPerS"),
      latencies: buildSeries("latencyP99Ms"),
      lags: buildSeries("lag"),
    };
  }, [samples]);
  const lastIndex = samples.length - 1;
  return (
    <>
      {samples[lastIndex].services.filter(({ faults }) => faults.length > 0).map(({ name, address, state, faults }) => (
        <Notice key={name + address} tone={state === "unreachable" ? "bad" : "warn"}>
          <span>
            <strong>{name}</strong> {faults.join("; ")}
          </span>
        </Notice>
      ))}
      <StatisticTiles current={statistics[lastIndex]} />
      <div class="card charts">
        <TimeSeriesChart
          title={t("pipeline.frames")}
          unit=""
          colour="#1a63d6"
          fromZero
          timesMs={timesMs}
          values={frames}
        />
        <TimeSeriesChart
          title={t("pipeline.latency")}
          unit="ms"
          colour="#7a52cc"
          fromZero
          timesMs={timesMs}
          values={latencies}
        />
        <TimeSeriesChart title={t("pipeline.lag")} unit="" colour="#0e93a8" fromZero timesMs={timesMs} values={lags} />
      </div>
      <Card title={t("pipeline.services")}>
        <div class="services">
          <ServiceTable current={samples[lastIndex]} previous={getWindowStart(lastIndex)} />
        </div>
      </Card>
    </>
  );
}

export function ThroughputPanel() {
  const samples = useQuery({
    queryKey: QUERY_KEY,
    queryFn: fetchSamples,
    refetchInterval: POLL_INTERVAL_MS,
    structuralSharing: false,
  });
  return <Loaded query={samples}>{(loadedSamples) => <PipelineDashboard samples={loadedSamples} />}</Loaded>;
}
