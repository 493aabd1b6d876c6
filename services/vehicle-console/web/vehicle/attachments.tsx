import { useMutation } from "@tanstack/preact-query";
import { downloadFile, useList } from "../api.ts";
import { hasService } from "../config.ts";
import { formatByteSize, formatDateTime } from "../format.ts";
import { t } from "../i18n.ts";
import type { AlarmEpisode } from "../types.ts";
import { Badge, Card } from "../ui/components.tsx";
import { Photo } from "../ui/photo.tsx";
import { Loaded, LoadMoreButton, Notice } from "../ui/states.tsx";
import { getRouteSelection } from "./selection.tsx";

interface Attachment {
  id: number;
  mark: string;
  alarm_time: string;
  name: string;
  content_type: string;
  size_bytes: number;
  received_bytes: number;
  url: string | null;
}

const ATTACHMENTS_PATH = "/api/v1/attachments";
const POLLING = { pollIntervalMs: 5000 };
/** Each alarm row polls its own attachments, and those of an old alarm rarely change. */
const SLOW_POLLING = { pollIntervalMs: 60_000 };
const RECENT_ALARM_AGE_MS = 3_600_000;

export const hasAttachmentService = (): boolean => hasService("jsatl12-attachment-app");

function AttachmentItem({ file: { name, content_type, size_bytes, received_bytes, url } }: { file: Attachment }) {
  const downloadMutation = useMutation({ mutationFn: (path: string) => downloadFile(path) });
  const label = `${/\.(\w{1,5})$/.exec(name)?.[1] ?? t("attachments.file")} · ${formatByteSize(size_bytes)}`;
  const percent = Math.floor(100 * received_bytes / Math.max(1, size_bytes));
  return (
    <li title={name}>
      {url && content_type.startsWith("image/") && <Photo path={url} label={name} />}
      {url
        ? <button type="button" onClick={() => downloadMutation.mutate(url)}>{t("action.download")} {label}</button>
        : <Badge tone="warn">{label} · {t("attachments.received", { percent })}</Badge>}
      {downloadMutation.error && <Notice tone="bad">{downloadMutation.error.message}</Notice>}
    </li>
  );
}

const AttachmentList = ({ files }: { files: Attachment[] }) => (
  <ul class="attachments">{files.map((file) => <AttachmentItem key={file.id} file={file} />)}</ul>
);

export function AlarmAttachments(
  { alarm: { details: { mark, attachment_count }, start_time } }: { alarm: AlarmEpisode },
) {
  const polling = Date.now() - Date.parse(start_time) < RECENT_ALARM_AGE_MS ? POLLING : SLOW_POLLING;
  const files = useList<Attachment>(ATTACHMENTS_PATH, { vehicle: getRouteSelection().vehicle, mark }, polling);
  return (
    <Loaded query={files}>
      {(items) => (
        <>
          <AttachmentList files={items} />
          {items.length < Number(attachment_count) && (
            <Badge tone="plain">{t("attachments.missing", { count: Number(attachment_count) - items.length })}</Badge>
          )}
        </>
      )}
    </Loaded>
  );
}

/** Lists attachments that match no alarm row: those of an alarm's end, or of an alarm raised again while active. */
export function UnmatchedAttachments({ alarms, hasMore }: { alarms: AlarmEpisode[]; hasMore: boolean }) {
  const { vehicle, from, to } = getRouteSelection();
  const query = { vehicle, from: hasMore ? alarms.at(-1)?.start_time : from, to, order: "desc", limit: 200 };
  const files = useList<Attachment>(ATTACHMENTS_PATH, query, POLLING);
  const listedMarks = new Set(alarms.map(({ details }) => details.mark));
  const unmatchedByMark = Map.groupBy(
    files.data?.filter(({ mark }) => !listedMarks.has(mark)) ?? [],
    ({ mark }) => mark,
  );
  if (unmatchedByMark.size === 0 && !files.hasNextPage) return null;
  return (
    <Card title={t("attachments.others")}>
      {[...unmatchedByMark].map(([mark, items]) => (
        <div key={mark} class="other-files">
          {formatDateTime(items[0].alarm_time)} <span class="muted small">{mark}</span>
          <AttachmentList files={items.toReversed()} />
        </div>
      ))}
      <LoadMoreButton list={files} />
    </Card>
  );
}
