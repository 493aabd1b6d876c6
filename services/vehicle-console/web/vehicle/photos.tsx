import { useMutation } from "@tanstack/preact-query";
import { downloadFile, useList } from "../api.ts";
import { formatByteSize, formatDateTime } from "../format.ts";
import { t } from "../i18n.ts";
import type { MediaFile } from "../types.ts";
import { Card } from "../ui/components.tsx";
import { Photo } from "../ui/photo.tsx";
import { EmptyState, Loaded, LoadMoreButton, Notice } from "../ui/states.tsx";
import { getRouteSelection } from "./selection.tsx";

function MediaTile({ file: { url, ingest_time, channel, content_type, size_bytes } }: { file: MediaFile }) {
  const downloadMutation = useMutation({ mutationFn: () => downloadFile(url) });
  return (
    <figure>
      {content_type.startsWith("image/")
        ? <Photo path={url} label={formatDateTime(ingest_time)} />
        : <EmptyState>{content_type}</EmptyState>}
      <figcaption class="row">
        <div>
          {formatDateTime(ingest_time)}
          <div class="muted small">{t("photos.channel", { channel })} · {formatByteSize(size_bytes)}</div>
        </div>
        <button type="button" class="push" onClick={() => downloadMutation.mutate()}>{t("action.download")}</button>
      </figcaption>
      {downloadMutation.error && <Notice tone="bad">{downloadMutation.error.message}</Notice>}
    </figure>
  );
}

export function PhotosTab() {
  const files = useList<MediaFile>("/api/v1/media", { ...getRouteSelection(), order: "desc", limit: 12 }, {
    pollIntervalMs: 5000,
  });
  return (
    <Card title={t("tab.photos")}>
      <Loaded query={files} empty={t("photos.empty")}>
        {(items) => <div class="gallery">{items.map((file) => <MediaTile key={file.raw_id} file={file} />)}</div>}
      </Loaded>
      <LoadMoreButton list={files} />
    </Card>
  );
}
