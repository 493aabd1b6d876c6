import { useMutation } from "@tanstack/preact-query";
import { type ApiRequest, fetchJson, queryClient } from "../api.ts";
import { formatNumber, formatTimeOfDay } from "../format.ts";
import { t } from "../i18n.ts";
import type { MileageDay } from "../types.ts";
import { createSubmitHandler, Dialog, FormField } from "../ui/components.tsx";
import { Notice } from "../ui/states.tsx";

export const MILEAGE_PATH = "/api/v1/daily-mileage";

type Correction = ApiRequest & { resource: "exclusions" | "settlements" };

/** Settles a day or excludes one of its outliers, and undoes either. */
export function MileageCorrectionDialog({ day, onClose }: { day: MileageDay; onClose(): void }) {
  const { vehicle, date } = day;
  const source = day.source ?? undefined;
  const { mutate, error, isPending } = useMutation({
    mutationFn: ({ resource, ...request }: Correction) =>
      fetchJson(`${MILEAGE_PATH}/${resource}`, { ...request, admin: true }),
    async onSuccess() {
      await queryClient.invalidateQueries({
        predicate: ({ queryKey: [path] }) => String(path).startsWith(MILEAGE_PATH),
      });
      onClose();
    },
  });
  const saveCorrection = ({ time, km, reason }: Record<string, string>) =>
    mutate(
      time
        ? { resource: "exclusions", body: { vehicle, source, time, reason } }
        : { resource: "settlements", body: { vehicle, date, km: Number(km), reason } },
    );
  const reasonField = (
    <FormField label={t("mileage.reason")}>
      <input name="reason" required maxLength={500} />
    </FormField>
  );
  return (
    <Dialog title={t("mileage.correctTitle", { date })} onClose={onClose}>
      <div class="stack">
        {day.anomalies.map(({ outlier_time: time, outlier_km: km }) =>
          time && (
            <form key={time} class="stack" onSubmit={createSubmitHandler(saveCorrection)}>
              <input type="hidden" name="time" value={time} />
              {reasonField}
              <button type="submit" disabled={isPending}>
                {t("mileage.exclude", { km: formatNumber(km), time: formatTimeOfDay(time) })}
              </button>
            </form>
          )
        )}
        {day.exclusions.map(({ time, reason }) => (
          <button
            key={time}
            type="button"
            disabled={isPending}
            onClick={() => mutate({ resource: "exclusions", method: "DELETE", query: { vehicle, source, time } })}
          >
            {t("mileage.include", { time: formatTimeOfDay(time), reason })}
          </button>
        ))}
        <form class="stack" onSubmit={createSubmitHandler(saveCorrection)}>
          <FormField label={t("mileage.settledKm")}>
            <input name="km" type="number" min={0} step="any" required />
          </FormField>
          {reasonField}
          {error && <Notice tone="bad">{error.message}</Notice>}
          <div class="buttons">
            <button type="button" onClick={onClose}>{t("action.cancel")}</button>
            {day.quality === "settled" && (
              <button
                type="button"
                disabled={isPending}
                onClick={() => mutate({ resource: "settlements", method: "DELETE", query: { vehicle, date } })}
              >
                {t("mileage.unsettle")}
              </button>
            )}
            <button type="submit" class="primary" disabled={isPending}>{t("mileage.settle")}</button>
          </div>
        </form>
      </div>
    </Dialog>
  );
}
