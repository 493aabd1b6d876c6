import { addDays, formatDate, getSourceTitle } from "../format.ts";
import { t } from "../i18n.ts";
import { buildHrefWithParameters, currentRoute, setRouteParameters } from "../router.ts";
import type { Source } from "../types.ts";

/** Returns the vehicle, source and time range in the current route, as history API parameters. */
export function getRouteSelection() {
  const { key: vehicle = "", source, from, to } = currentRoute.value.parameters;
  return { vehicle, source, from, to };
}

export const buildDayRange = (firstDate: string, lastDate = firstDate) => ({
  from: `${firstDate}T00:00`,
  to: `${addDays(lastDate, 1)}T00:00`,
});

/** A link that opens the stored frame `rawId` in a dialog. */
export const FrameLink = ({ rawId }: { rawId: string }) => (
  <a class="nowrap" href={buildHrefWithParameters({ frame: rawId })}>{t("frame.open")}</a>
);

function TimeInput({ name }: { name: "from" | "to" }) {
  return (
    <input
      type="datetime-local"
      aria-label={t(`range.${name}`)}
      value={getRouteSelection()[name] ?? ""}
      max="9999-12-31T00:00"
      onChange={({ currentTarget: { value } }) => {
        // Ignore a partly typed year, which the input reports as a valid value such as 0002.
        if (!value.startsWith("0")) setRouteParameters({ [name]: value });
      }}
    />
  );
}

export function RangeBar({ sources }: { sources: Source[] }) {
  const { from, to, source = "" } = getRouteSelection();
  const today = formatDate(Date.now());
  const presets = {
    latest: { from: undefined, to: undefined },
    today: buildDayRange(today),
    yesterday: buildDayRange(addDays(today, -1)),
    week: buildDayRange(addDays(today, -6), today),
  };
  return (
    <div class="row">
      {Object.entries(presets).map(([name, range]) => (
        <button
          type="button"
          key={name}
          aria-pressed={range.from === from && range.to === to}
          onClick={() => setRouteParameters(range)}
        >
          {t(`range.${name as keyof typeof presets}`)}
        </button>
      ))}
      <TimeInput name="from" />
      <span class="muted">–</span>
      <TimeInput name="to" />
      {sources.length > 1 && (
        <select
          aria-label={t("label.source")}
          value={source}
          onChange={(event) => setRouteParameters({ source: event.currentTarget.value })}
        >
          <option value="">{t("range.allSources")}</option>
          {sources.map((option) => <option key={option} value={option}>{getSourceTitle(option)}</option>)}
        </select>
      )}
    </div>
  );
}
