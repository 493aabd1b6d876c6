import { useMemo, useState } from "preact/hooks";
import { hasStateService } from "../config.ts";
import { formatNumber, formatRelativeTime } from "../format.ts";
import { t } from "../i18n.ts";
import { MapView } from "../map/map_view.tsx";
import type { MapMarker } from "../map/painting.ts";
import { buildVehicleHref, currentRoute, navigateTo, setRouteParameters } from "../router.ts";
import { createSubmitHandler } from "../ui/components.tsx";
import { EmptyState, LoadingIndicator, Notice, QueryErrorNotice, useRetainedError } from "../ui/states.tsx";
import { FleetTable } from "./fleet_table.tsx";
import {
  searchVehicles,
  VEHICLE_FILTERS,
  type VehicleEntry,
  type VehicleFilter,
  type VehicleStatus,
} from "./vehicle_list.ts";
import { useVehicleList } from "./use_vehicle_list.ts";

const ROWS_PER_PAGE = 50;

type PositionedVehicle = VehicleStatus & { name: string; latitude: number; longitude: number };

function toPositionedVehicles({ name, status }: VehicleEntry): PositionedVehicle[] {
  if (!status || status.latitude === null || status.longitude === null) return [];
  return [{ ...status, name, latitude: status.latitude, longitude: status.longitude }];
}

const toMarker = ({ name, online, alarm_count, speed_kmh, direction_deg }: PositionedVehicle): MapMarker => ({
  tone: alarm_count > 0 ? "bad" : online ? "good" : "plain",
  headingDeg: online && speed_kmh ? direction_deg ?? undefined : undefined,
  label: name,
});

function FleetMap({ entries, hovered, fitKey }: { entries: VehicleEntry[]; hovered?: string; fitKey: string }) {
  const positioned = useMemo(() => entries.flatMap(toPositionedVehicles), [entries]);
  const cursor = hovered ? positioned.findIndex(({ vehicle }) => vehicle === hovered) : -1;
  return (
    <MapView
      items={positioned}
      toMarker={toMarker}
      cursor={cursor < 0 ? undefined : cursor}
      fitKey={fitKey}
      onSelect={({ vehicle }) => navigateTo(buildVehicleHref(vehicle))}
      renderTooltip={({ name, speed_kmh, last_seen_ms }) => (
        <>
          <strong>{name}</strong>
          <div>{formatNumber(speed_kmh)} km/h{last_seen_ms && ` · ${formatRelativeTime(last_seen_ms)}`}</div>
        </>
      )}
    >
      <span class="key online">{t("filter.online")}</span>
      <span class="key alarm">{t("filter.alarm")}</span>
      <span class="key">{t("filter.offline")}</span>
    </MapView>
  );
}

function Pager({ page, total }: { page: number; total: number }) {
  const createPageHandler = (pageDelta: number) => () => setRouteParameters({ page: String(page + pageDelta) });
  const [from, to] = [page * ROWS_PER_PAGE + 1, Math.min(total, (page + 1) * ROWS_PER_PAGE)].map(formatNumber);
  return (
    <footer class="row pager">
      <span class="muted push">{t("fleet.rows", { from, to, total: formatNumber(total) })}</span>
      <button type="button" disabled={page === 0} onClick={createPageHandler(-1)}>{t("action.previous")}</button>
      <button type="button" disabled={(page + 1) * ROWS_PER_PAGE >= total} onClick={createPageHandler(1)}>
        {t("action.next")}
      </button>
    </footer>
  );
}

function FleetSelect({ entries }: { entries: VehicleEntry[] }) {
  const fleets = useMemo(
    () => [...new Set(entries.flatMap(({ bindings }) => bindings.flatMap(({ fleet }) => fleet ?? [])))].sort(),
    [entries],
  );
  const { fleet = "" } = currentRoute.value.parameters;
  if (fleets.length < 2 && !fleet) return null;
  return (
    <select
      aria-label={t("label.fleet")}
      value={fleet}
      onChange={(event) => setRouteParameters({ fleet: event.currentTarget.value, page: undefined })}
    >
      <option value="">{t("fleet.allFleets")}</option>
      {fleets.map((name) => <option key={name} value={name}>{name}</option>)}
    </select>
  );
}

export function FleetPage() {
  const { q = "", show = "all", fleet, page: requestedPage } = currentRoute.value.parameters;
  const { entries, bindings, statuses, state } = useVehicleList();
  const [bindingsError, statusesError] = [useRetainedError(bindings), useRetainedError(statuses)];
  const stateError = useRetainedError(state);
  const [hovered, setHovered] = useState<string>();
  const loaded = { bindings: bindings.data !== undefined, statuses: statuses.data !== undefined };
  const groups = useMemo(() => {
    const matches = searchVehicles(entries, q).filter((entry) =>
      !fleet || entry.bindings.some((binding) => binding.fleet === fleet)
    );
    return new Map(
      Object.entries(VEHICLE_FILTERS).map(([name, predicate]) => [name as VehicleFilter, matches.filter(predicate)]),
    );
  }, [entries, q, fleet]);
  const visibleEntries = groups.get(show as VehicleFilter) ?? groups.get("all")!;
  const page = Math.max(
    0,
    Math.min(Math.trunc(Number(requestedPage)) || 0, Math.ceil(visibleEntries.length / ROWS_PER_PAGE) - 1),
  );
  const availableFilters = [...groups].filter(([name]) =>
    name === "all" || (loaded.statuses && (name === "unbound" ? loaded.bindings : name !== "alarm" || state.data))
  );
  const isLoading = [bindings, statuses].some((query) => query.data === undefined && query.errorUpdateCount === 0);
  const emptyMessageKey = entries.length > 0
    ? "fleet.noMatch"
    : loaded.bindings && loaded.statuses
    ? "fleet.empty"
    : "error.failed";

  return (
    <div class="fleet">
      <form
        class="row"
        role="search"
        onSubmit={createSubmitHandler(() =>
          visibleEntries[0] && navigateTo(buildVehicleHref(visibleEntries[0].vehicle))
        )}
      >
        <input
          type="search"
          class="search"
          autofocus
          placeholder={t("fleet.search")}
          aria-label={t("fleet.search")}
          value={q}
          onInput={(event) => setRouteParameters({ q: event.currentTarget.value, page: undefined })}
        />
        <FleetSelect entries={entries} />
        {availableFilters.map(([name, group]) => (
          <button
            type="button"
            key={name}
            aria-pressed={group === visibleEntries}
            onClick={() => setRouteParameters({ show: name, page: undefined })}
          >
            {t(`filter.${name}`)} <strong>{formatNumber(group.length)}</strong>
          </button>
        ))}
      </form>
      {bindingsError && <QueryErrorNotice error={bindingsError} title={t("fleet.noBindings")} />}
      {statusesError && (
        <QueryErrorNotice error={statusesError} title={t(loaded.statuses ? "error.stale" : "fleet.noPositions")} />
      )}
      {stateError && !state.data && <QueryErrorNotice error={stateError} title={t("fleet.stateDown")} />}
      {!hasStateService() && <Notice tone="warn">{t("fleet.noState")}</Notice>}
      <div class="fleet-panes">
        <section class="card fleet-list" aria-label={t("page.fleet")}>
          {visibleEntries.length > 0 && (
            <>
              <FleetTable
                key={page}
                entries={visibleEntries.slice(page * ROWS_PER_PAGE, (page + 1) * ROWS_PER_PAGE)}
                loaded={loaded}
                onHover={setHovered}
              />
              {visibleEntries.length > ROWS_PER_PAGE && <Pager page={page} total={visibleEntries.length} />}
            </>
          )}
          {visibleEntries.length === 0 &&
            (isLoading ? <LoadingIndicator /> : <EmptyState>{t(emptyMessageKey)}</EmptyState>)}
        </section>
        <div class="card">
          <FleetMap entries={visibleEntries} hovered={hovered} fitKey={[q, show, fleet].join()} />
        </div>
      </div>
    </div>
  );
}
