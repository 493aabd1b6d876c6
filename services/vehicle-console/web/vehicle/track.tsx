import { useMemo, useState } from "preact/hooks";
import { useApi } from "../api.ts";
import { formatDateTime, formatNumber } from "../format.ts";
import { t } from "../i18n.ts";
import { MapView } from "../map/map_view.tsx";
import type { MapMarker } from "../map/painting.ts";
import { buildHrefWithParameters, navigateTo } from "../router.ts";
import type { LocationPoint } from "../types.ts";
import { TimeSeriesChart } from "../ui/chart.tsx";
import { Badge, Card } from "../ui/components.tsx";
import { Loaded, withData } from "../ui/states.tsx";
import { DailyMileageCard } from "./mileage.tsx";
import { PlaybackControls } from "./playback.tsx";
import { FrameLink, getRouteSelection } from "./selection.tsx";

const POINTS_MAX = 3000;
const POLL_INTERVAL_MS = 15_000;

const CHARTS = [
  { key: "speed_kmh", unit: "km/h", colour: "#1a63d6", fromZero: true },
  { key: "soc_percent", unit: "%", colour: "#1a9e55", fromZero: true },
  { key: "hydrogen_remaining_percent", unit: "%", colour: "#0e93a8", fromZero: true },
  { key: "hydrogen_max_pressure_mpa", unit: "MPa", colour: "#7a52cc", fromZero: true },
  { key: "total_mileage_km", unit: "km", colour: "#5f6b7a", fromZero: false },
] as const;

const toMarker = ({ position_valid }: LocationPoint): MapMarker => ({
  tone: position_valid === false ? "plain" : "good",
});

function TrackPointDetails({ point }: { point: LocationPoint }) {
  return (
    <div class="row moment">
      <strong>{formatDateTime(point.event_time)}</strong>
      <span>{formatNumber(point.speed_kmh)} km/h</span>
      <span class="muted">{point.latitude.toFixed(6)}, {point.longitude.toFixed(6)}</span>
      {point.position_valid === false && <Badge tone="plain">{t("track.noFix")}</Badge>}
      {point.backfill && <Badge tone="plain">{t("track.backfill")}</Badge>}
      {!point.time_trusted && <Badge tone="warn">{t("track.untrusted")}</Badge>}
      <span class="push">
        {point.raw_id && <FrameLink rawId={point.raw_id} />}
      </span>
    </div>
  );
}

function useTrack() {
  const query = { ...getRouteSelection(), points: POINTS_MAX };
  // A long range is expensive to query, and a past range rarely changes.
  const isLive = !query.from || (query.to ?? "9") > formatDateTime(Date.now()).replace(" ", "T");
  const track = useApi<{ total_points: number; points: LocationPoint[] }>("/api/v1/track", query, {
    pollIntervalMs: isLive ? (query.from ? 4 * POLL_INTERVAL_MS : POLL_INTERVAL_MS) : undefined,
  });
  const points = track.data?.points;
  const series = useMemo(() => ({
    timesMs: (points ?? []).map(({ event_time }) => Date.parse(event_time)),
    charts: CHARTS.map((chart) => ({ ...chart, values: (points ?? []).map((point) => point[chart.key] ?? null) }))
      .filter(({ values }) => values.some((value) => value !== null))
      // Show the hydrogen pressure only if the vehicle does not report the remaining percentage.
      .filter(({ key }, index, availableCharts) =>
        key !== "hydrogen_max_pressure_mpa" || availableCharts[index - 1]?.key !== "hydrogen_remaining_percent"
      ),
  }), [points]);
  return { query: withData(track, points), total: track.data?.total_points ?? 0, ...series };
}

/** The map, playback and charts share one cursor, which follows the newest position until the user moves it. */
export function TrackTab() {
  const { query, total, timesMs, charts } = useTrack();
  const rangeKey = JSON.stringify(getRouteSelection());
  const [cursor, setCursor] = useState<{ rangeKey: string; index: number; timeMs: number }>();
  // A refetch downsamples the track again and can shift the indexes, so the cursor is then located by its time.
  const cursorIndex = cursor?.rangeKey !== rangeKey
    ? -1
    : timesMs[cursor.index] === cursor.timeMs
    ? cursor.index
    : timesMs.findIndex((timeMs) => timeMs >= cursor.timeMs);
  const index = cursorIndex < 0 ? timesMs.length - 1 : cursorIndex;
  const seekToIndex = (index: number) => setCursor({ rangeKey, index, timeMs: timesMs[index] });
  const counts = { shown: formatNumber(timesMs.length), total: formatNumber(total) };
  const countText = total > 0 && t(total > timesMs.length ? "track.downsampled" : "track.count", counts);

  return (
    <div class="overview">
      <Card title={t("track.title")} actions={<span class="muted small">{countText}</span>}>
        <Loaded query={query} empty={t("track.empty")}>
          {(points) => (
            <>
              <MapView
                items={points}
                toMarker={toMarker}
                isTrack
                cursor={index}
                fitKey={rangeKey}
                onSelect={(point) => {
                  seekToIndex(points.indexOf(point));
                  // An imported point has no frame.
                  if (point.raw_id) navigateTo(buildHrefWithParameters({ frame: point.raw_id }));
                }}
                renderTooltip={({ event_time, speed_kmh }) => (
                  <>
                    <strong>{formatDateTime(event_time)}</strong>
                    <div>{formatNumber(speed_kmh)} km/h · {t("track.clickHint")}</div>
                  </>
                )}
              />
              <PlaybackControls key={rangeKey} timesMs={timesMs} index={index} onSeek={seekToIndex} />
              <TrackPointDetails point={points[index]} />
            </>
          )}
        </Loaded>
      </Card>
      <DailyMileageCard />
      {charts.length > 0 && (
        <div class="card charts">
          {charts.map(({ key, ...chart }) => (
            <TimeSeriesChart
              key={key + rangeKey}
              title={t(`chart.${key}`)}
              timesMs={timesMs}
              index={index}
              onSelect={seekToIndex}
              {...chart}
            />
          ))}
        </div>
      )}
    </div>
  );
}
