import { useList } from "../api.ts";
import { formatDateTime, formatDuration, getAlarmName, getSourceTitle, MISSING_VALUE_TEXT } from "../format.ts";
import { t } from "../i18n.ts";
import type { AlarmEpisode } from "../types.ts";
import { Badge, Card, Table } from "../ui/components.tsx";
import { Loaded, LoadMoreButton } from "../ui/states.tsx";
import { AlarmAttachments, hasAttachmentService, UnmatchedAttachments } from "./attachments.tsx";
import { FrameLink, getRouteSelection } from "./selection.tsx";

function AlarmRow({ alarm }: { alarm: AlarmEpisode }) {
  const { key, level, details, start_time, end_time, start_clipped, end_clipped, source, raw_id } = alarm;
  return (
    <tr>
      <td>
        <strong>{getAlarmName(key)}</strong>
        <div class="muted small">{Object.entries(details).map((detail) => detail.join(": ")).join(" · ")}</div>
        {details.mark && hasAttachmentService() && <AlarmAttachments alarm={alarm} />}
      </td>
      <td>{level ?? MISSING_VALUE_TEXT}</td>
      <td class="nowrap">{start_clipped && "< "}{formatDateTime(start_time)}</td>
      <td class="nowrap" title={end_time ? formatDateTime(end_time) : undefined}>
        {end_time
          ? (start_clipped ? "> " : "") + formatDuration(Date.parse(end_time) - Date.parse(start_time))
          : end_clipped
          ? MISSING_VALUE_TEXT
          : <Badge tone="bad">{t("alarms.raised")}</Badge>}
      </td>
      <td class="nowrap">{getSourceTitle(source)}</td>
      <td>
        <FrameLink rawId={raw_id} />
      </td>
    </tr>
  );
}

export function AlarmsTab() {
  const query = { ...getRouteSelection(), order: "desc", limit: 50 };
  const alarms = useList<AlarmEpisode>("/api/v1/alarms", query, { pollIntervalMs: 10_000 });
  return (
    <>
      <Card title={t("tab.alarms")}>
        <Loaded query={alarms} empty={t("alarms.empty")}>
          {(items) => (
            <Table columns={["alarms.alarm", "alarms.level", "alarms.start", "alarms.length", "label.source", null]}>
              {items.map((alarm) => <AlarmRow key={alarm.raw_id + alarm.key + alarm.start_time} alarm={alarm} />)}
            </Table>
          )}
        </Loaded>
        <LoadMoreButton list={alarms} />
      </Card>
      {alarms.data && hasAttachmentService() && (
        <UnmatchedAttachments alarms={alarms.data} hasMore={alarms.hasNextPage} />
      )}
    </>
  );
}
