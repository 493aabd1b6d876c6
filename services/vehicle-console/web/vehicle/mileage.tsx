import { useState } from "preact/hooks";
import { useApi, useList } from "../api.ts";
import { formatDate, formatDuration, formatNumber, formatTimeOfDay, getSourceTitle } from "../format.ts";
import { t } from "../i18n.ts";
import { buildHrefWithParameters } from "../router.ts";
import type { MileageDay, MileageStep } from "../types.ts";
import { Badge, Card, Table } from "../ui/components.tsx";
import { Loaded, LoadMoreButton } from "../ui/states.tsx";
import { MILEAGE_PATH, MileageCorrectionDialog } from "./mileage_corrections.tsx";
import { buildDayRange, getRouteSelection } from "./selection.tsx";

const POLLING = { pollIntervalMs: 15_000 };

const explainStep = (reason: MileageStep["reason"], step: Omit<MileageStep, "reason">): string =>
  t(`suspect.${reason}`, {
    from: formatNumber(step.from_km),
    to: formatNumber(step.to_km),
    distance: formatNumber(step.to_km - step.from_km),
    length: formatDuration(Date.parse(step.to_time) - Date.parse(step.from_time)),
    outlier: formatNumber(step.outlier_km),
    time: formatTimeOfDay(step.outlier_time ?? step.to_time),
  });

function explainSuspectDay({ suspect_reason: reason, anomalies: [step], estimated_km }: MileageDay): string {
  const isClockFault = reason === "clock_utc" || reason === "clock_week_rollover";
  const cause = isClockFault ? t(`suspect.${reason}`) : step ? explainStep(step.reason, step) : "";
  return `${cause} ${t("mileage.estimated", { km: formatNumber(estimated_km) })}`;
}

/** Describes the step from the previous day, if it is invalid or has distance on days without readings. */
function explainGap({ gap }: MileageDay): string | undefined {
  if (gap?.anomaly) {
    return t("mileage.invalidGap", { date: formatDate(gap.from_time), cause: explainStep(gap.anomaly, gap) });
  }
  if (gap?.km && gap.silent_days) {
    return t("mileage.silentGap", { date: formatDate(gap.from_time), km: formatNumber(gap.km) });
  }
}

function MileageRow({ day, maxDailyKm, onCorrect }: { day: MileageDay; maxDailyKm: number; onCorrect(): void }) {
  const { date, daily_mileage_km: km, source } = day;
  const gapText = explainGap(day);
  return (
    <>
      <tr>
        <td class="nowrap">
          <a href={buildHrefWithParameters(buildDayRange(date))} title={t("mileage.showDay")}>{date}</a>
        </td>
        {km === null
          ? (
            <td colSpan={2}>
              <Badge tone="warn">{t("mileage.suspect")}</Badge> {explainSuspectDay(day)}
            </td>
          )
          : (
            <>
              <td class="distance">
                <strong>{formatNumber(km)} km</strong>
                <div class="bar" style={{ width: `${100 * km / maxDailyKm}%` }} />
              </td>
              {day.quality === "settled"
                ? (
                  <td>
                    <Badge tone="plain">{t("mileage.settled")}</Badge> {day.settlement_reason}
                  </td>
                )
                : (
                  <td class="muted">
                    <div class="nowrap">
                      {formatNumber(day.min_total_mileage_km)} → {formatNumber(day.max_total_mileage_km)}
                    </div>
                    {source && source !== "JT808" && getSourceTitle(source)}
                  </td>
                )}
            </>
          )}
        <td class="nowrap">
          <button type="button" onClick={onCorrect}>{t("mileage.correct")}</button>
        </td>
      </tr>
      {gapText && (
        <tr>
          <td colSpan={4} class="muted">{gapText}</td>
        </tr>
      )}
    </>
  );
}

function MonthTotal({ vehicle }: { vehicle: string }) {
  const today = formatDate(Date.now());
  const query = { vehicle, from: `${today.slice(0, 8)}01`, to: today };
  const { data } = useApi<Record<"total_km" | "estimated_km", number | null>>(`${MILEAGE_PATH}/total`, query, POLLING);
  if (!data || data.estimated_km === null) return null;
  const key = data.total_km === null ? "mileage.monthEstimate" : "mileage.monthTotal";
  return <span class="muted">{t(key, { km: formatNumber(data.estimated_km) })}</span>;
}

export function DailyMileageCard() {
  const { vehicle } = getRouteSelection();
  const days = useList<MileageDay>(MILEAGE_PATH, { vehicle, order: "desc", limit: 31 }, POLLING);
  const [correctedDay, setCorrectedDay] = useState<MileageDay>();
  const maxDailyKm = Math.max(1, ...days.data?.map((day) => day.daily_mileage_km ?? 0) ?? []);
  return (
    <Card title={t("mileage.title")} actions={<MonthTotal vehicle={vehicle} />}>
      <div class="mileage">
        <Loaded query={days} empty={t("mileage.empty")}>
          {(items) => (
            <Table columns={["label.date", "mileage.distance", "mileage.odometer", null]}>
              {items.map((day) => (
                <MileageRow
                  key={day.date}
                  day={day}
                  maxDailyKm={maxDailyKm}
                  onCorrect={() => setCorrectedDay(day)}
                />
              ))}
            </Table>
          )}
        </Loaded>
        <LoadMoreButton list={days} />
      </div>
      {correctedDay && <MileageCorrectionDialog day={correctedDay} onClose={() => setCorrectedDay(undefined)} />}
    </Card>
  );
}
