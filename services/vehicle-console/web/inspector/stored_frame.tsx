import { useQuery } from "@tanstack/preact-query";
import { ApiError, fetchJson } from "../api.ts";
import { getConfig } from "../config.ts";
import { formatDateTime, getSourceTitle } from "../format.ts";
import { t } from "../i18n.ts";
import { buildFrameHref, buildVehicleHref } from "../router.ts";
import type { RawFrame } from "../types.ts";
import { DescriptionList, JsonView } from "../ui/components.tsx";
import { Loaded, Notice } from "../ui/states.tsx";
import { FrameInspection } from "./inspection.tsx";

/** A frame from the live stream can be opened before history has stored it. */
const NOT_FOUND_RETRIES = 3;

/** An MQTT payload is text, so it has no byte layout to show. */
function MqttPayload({ frame: { hex, payloadJson } }: { frame: RawFrame }) {
  const bytes = Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  return (
    <>
      {payloadJson.error && <Notice tone="bad">{payloadJson.error.message}</Notice>}
      <div class="columns">
        <pre class="code">{new TextDecoder().decode(bytes)}</pre>
        <JsonView value={payloadJson} />
      </div>
    </>
  );
}

function FrameDetails({ frame }: { frame: RawFrame }) {
  const { raw_id, vehicle, source, hex, payloadJson: { profile, joined } } = frame;
  const protocol = getConfig().protocols.find(({ name }) => name === source.toLowerCase());
  return (
    <div class="stack">
      <DescriptionList
        entries={[
          [t("label.vehicle"), <a key="link" href={buildVehicleHref(vehicle)}>{vehicle}</a>],
          [t("frame.received"), formatDateTime(frame.ingest_time)],
          [t("label.source"), getSourceTitle(source)],
          [t("frames.direction"), t(`frames.${frame.direction}`)],
          [t("label.peer"), frame.peer],
          [t("frame.caller"), frame.caller],
          [t("label.profile"), profile],
          ["raw_id", <a key="link" class="mono" href={buildFrameHref(raw_id)}>{raw_id}</a>],
          ["raw_uri", frame.raw_uri && <code key="uri">{frame.raw_uri}</code>],
        ]}
      />
      {frame.redacted && <Notice tone="warn">{t("frame.redacted")}</Notice>}
      {protocol
        ? <FrameInspection request={{ protocol: protocol.name, profile, hex, joined }} />
        : <MqttPayload frame={frame} />}
    </div>
  );
}

export function StoredFrame({ rawId }: { rawId: string }) {
  const path = `/api/v1/raw-frames/${encodeURIComponent(rawId)}`;
  const frame = useQuery({
    queryKey: [path],
    queryFn: ({ signal }) => fetchJson<RawFrame>(path, { signal }),
    retry: (failureCount, error) =>
      error instanceof ApiError && error.status === 404 && failureCount < NOT_FOUND_RETRIES,
    retryDelay: 700,
    staleTime: Infinity,
  });
  return <Loaded query={frame}>{(rawFrame) => <FrameDetails frame={rawFrame} />}</Loaded>;
}
