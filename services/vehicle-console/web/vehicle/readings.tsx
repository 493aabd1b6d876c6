import { telemetryGroups, type TelemetryKeyInfo } from "../../../../contracts/telemetry.ts";
import { formatDateTime, formatRelativeTime, getSourceTitle, MISSING_VALUE_TEXT } from "../format.ts";
import { currentLanguage, t } from "../i18n.ts";
import type { LatestVehicleState } from "../types.ts";
import { Card, Table } from "../ui/components.tsx";
import { EmptyState, Loaded } from "../ui/states.tsx";
import { getRouteSelection } from "./selection.tsx";
import { useLatestState } from "./use_vehicle.ts";

function formatFieldValue(value: LatestVehicleState["fields"][string], { unit = "" }: TelemetryKeyInfo): string {
  if (typeof value === "boolean") return t(value ? "value.yes" : "value.no");
  if (Array.isArray(value) && value.length === 0) return MISSING_VALUE_TEXT;
  return `${Array.isArray(value) ? value.map((element) => element ?? MISSING_VALUE_TEXT).join(", ") : value} ${unit}`;
}

function TelemetryGroupCard(
  { title, keys, latest }: { title: string; keys: Record<string, TelemetryKeyInfo>; latest: LatestVehicleState },
) {
  const reportedKeys = Object.entries(keys).filter(([key]) => key in latest.fields);
  if (reportedKeys.length === 0) return null;
  return (
    <Card title={title}>
      <Table columns={["inspector.field", "inspector.value", "label.time"]}>
        {reportedKeys.map(([key, info]) => {
          const { source, event_time } = latest.field_origins[key];
          return (
            <tr key={key}>
              <td title={key}>{info[currentLanguage.value]}</td>
              <td>
                <div class="long">{formatFieldValue(latest.fields[key], info)}</div>
              </td>
              <td class="muted nowrap" title={`${formatDateTime(event_time)} · ${getSourceTitle(source)}`}>
                {formatRelativeTime(event_time)}
              </td>
            </tr>
          );
        })}
      </Table>
    </Card>
  );
}

export function ReadingsTab() {
  return (
    <Loaded query={useLatestState(getRouteSelection().vehicle)}>
      {(latest) =>
        !latest || Object.keys(latest.fields).length === 0
          ? <EmptyState>{t("readings.empty")}</EmptyState>
          : (
            <div class="readings">
              {Object.entries(telemetryGroups).map(([name, group]) => (
                <TelemetryGroupCard key={name} title={group[currentLanguage.value]} keys={group.keys} latest={latest} />
              ))}
            </div>
          )}
    </Loaded>
  );
}
