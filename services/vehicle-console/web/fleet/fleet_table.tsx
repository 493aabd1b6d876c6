import { keepPreviousData, useQuery } from "@tanstack/preact-query";
import { fetchJson } from "../api.ts";
import { hasStateService } from "../config.ts";
import { formatDateTime, formatNumber, formatRelativeTime, MISSING_VALUE_TEXT } from "../format.ts";
import { t } from "../i18n.ts";
import { buildVehicleHref, navigateTo } from "../router.ts";
import type { LatestVehicleState, ListPage } from "../types.ts";
import { Badge, Table } from "../ui/components.tsx";
import { AlarmBadges, describeClockSkews, PresenceBadge, toPresenceState } from "../ui/vehicle_status.tsx";
import type { VehicleEntry } from "./vehicle_list.ts";
import { POSITION_POLL_INTERVAL_MS } from "./use_vehicle_list.ts";

interface FleetTableProps {
  entries: VehicleEntry[];
  /** Which of the two queries have loaded. Data from a query that has not is shown as unknown, not as absent. */
  loaded: { bindings: boolean; statuses: boolean };
  onHover(vehicle: string | undefined): void;
}

function StatusBadges(
  { entry: { bindings, status }, latest }: { entry: VehicleEntry; latest: LatestVehicleState | undefined },
) {
  if (!latest) {
    return status?.alarm_count ? <Badge tone="bad">{t("fleet.alarms", { count: status.alarm_count })}</Badge> : null;
  }
  return (
    <>
      <AlarmBadges latest={latest} max={2} />
      {describeClockSkews(latest, bindings).map(({ source, amount, correction }) => (
        <Badge key={source} tone="warn">{t("skew.short", { amount, correction })}</Badge>
      ))}
    </>
  );
}

function FleetRow(
  { entry, latest, loaded, onHover }: Omit<FleetTableProps, "entries"> & {
    entry: VehicleEntry;
    latest?: LatestVehicleState;
  },
) {
  const { vehicle, name, bindings, status } = entry;
  const presence = status ? toPresenceState(status.online) : loaded.statuses ? "never" : "unknown";
  const deviceIds = bindings.map(({ device_id }) => device_id).filter((id) => id !== vehicle);
  return (
    <tr
      class="clickable"
      onClick={(event) => event.target instanceof HTMLAnchorElement || navigateTo(buildVehicleHref(vehicle))}
      onMouseEnter={() => onHover(vehicle)}
      onMouseLeave={() => onHover(undefined)}
    >
      <td>
        <a class="name" href={buildVehicleHref(vehicle)}>{name}</a>{" "}
        {loaded.bindings && bindings.length === 0 && <Badge tone="plain">{t("filter.unbound")}</Badge>}
        <span class="muted small">{deviceIds.join(" · ")}</span>
        {name !== vehicle && <div class="muted small">{vehicle}</div>}
      </td>
      <td class="nowrap">
        <PresenceBadge presence={presence} />
      </td>
      <td class="nowrap">
        {status?.last_seen_ms
          ? <span title={formatDateTime(status.last_seen_ms)}>{formatRelativeTime(status.last_seen_ms)}</span>
          : MISSING_VALUE_TEXT}
        {status?.online && typeof status.speed_kmh === "number" && (
          <div class="muted small">{formatNumber(status.speed_kmh)} km/h</div>
        )}
      </td>
      <td>
        <div class="badges">
          <StatusBadges entry={entry} latest={latest} />
        </div>
      </td>
    </tr>
  );
}

/** Fetches alarm names and clock skews only for the rows on the current page. */
export function FleetTable({ entries, ...rest }: FleetTableProps) {
  const vehicles = entries.filter(({ status }) => status).map(({ vehicle }) => vehicle).join(",");
  const { data: details } = useQuery({
    queryKey: ["/api/v1/latest", vehicles],
    queryFn: ({ signal }) => fetchJson<ListPage<LatestVehicleState>>("/api/v1/latest", { query: { vehicles }, signal }),
    enabled: hasStateService() && vehicles !== "",
    refetchInterval: POSITION_POLL_INTERVAL_MS,
    placeholderData: keepPreviousData,
  });
  return (
    <Table columns={["label.vehicle", "label.state", "label.lastSeen", "fleet.statusBadges"]}>
      {entries.map((entry) => (
        <FleetRow
          key={entry.vehicle}
          entry={entry}
          latest={details?.items.find(({ vehicle }) => vehicle === entry.vehicle)}
          {...rest}
        />
      ))}
    </Table>
  );
}
