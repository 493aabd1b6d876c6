import { useState } from "preact/hooks";
import { useList } from "../api.ts";
import { hasStateService } from "../config.ts";
import { formatDateTime, formatNumber, MISSING_VALUE_TEXT } from "../format.ts";
import { t } from "../i18n.ts";
import { buildHrefWithParameters, currentRoute, navigateTo, setRouteParameters } from "../router.ts";
import type { RawFrame } from "../types.ts";
import { Badge, Card, createSubmitHandler, Table } from "../ui/components.tsx";
import { Loaded, LoadMoreButton, withData } from "../ui/states.tsx";
import { FRAMES_PER_PAGE, useLiveFrames } from "./live_frames.ts";
import { getRouteSelection } from "./selection.tsx";

const PREVIEW_DIGITS = 160;

function FrameRow({ frame }: { frame: RawFrame }) {
  const { raw_id, ingest_time, direction, message_id, payloadJson, hex, error, caller } = frame;
  const link = buildHrefWithParameters({ frame: raw_id });
  return (
    <tr class="clickable" onClick={(event) => event.target instanceof HTMLAnchorElement || navigateTo(link)}>
      <td class="nowrap">
        <a href={link}>{formatDateTime(ingest_time)}</a>
      </td>
      <td class="nowrap">
        <Badge tone={direction === "uplink" ? "plain" : "warn"}>{t(`frames.${direction}`)}</Badge>
      </td>
      <td class="nowrap">
        <code>{message_id || MISSING_VALUE_TEXT}</code> {payloadJson.parsed?.name}{" "}
        {error && <Badge tone="bad">{error}</Badge>}
        {caller && <span class="muted">· {caller}</span>}
      </td>
      <td>{formatNumber(hex.length / 2)}</td>
      <td class="mono muted clipped">{hex.slice(0, PREVIEW_DIGITS).toUpperCase()}</td>
    </tr>
  );
}

const sortUniqueNewestFirst = (frames: RawFrame[]) =>
  [...new Map(frames.map((frame) => [frame.raw_id, frame])).values()]
    .sort((a, b) => Date.parse(b.ingest_time) - Date.parse(a.ingest_time));

export function FramesTab() {
  const { vehicle, source, from, to } = getRouteSelection();
  const { message: message_id } = currentRoute.value.parameters;
  const [paused, setPaused] = useState(false);
  const isLatest = !from && !to && !message_id;
  const live = useLiveFrames(vehicle, isLatest && !paused && hasStateService());
  const query = { vehicle, source, from, to, message_id, order: "desc", limit: FRAMES_PER_PAGE };
  const pollIntervalMs = paused || to ? undefined : live.connected ? 10_000 : 3000;
  const stored = useList<RawFrame>("/api/v1/raw-frames", query, { pollIntervalMs });
  const liveFrames = isLatest ? live.frames.filter((frame) => !source || frame.source === source) : [];
  const frames = stored.data || liveFrames.length > 0
    ? sortUniqueNewestFirst([...liveFrames, ...stored.data ?? []])
    : undefined;

  const actions = (
    <form class="row" onSubmit={createSubmitHandler(({ message }) => setRouteParameters({ message }))}>
      {!to && !paused && (
        <Badge tone={live.connected ? "good" : "plain"}>{t(live.connected ? "frames.live" : "frames.polling")}</Badge>
      )}
      {!to && (
        <button type="button" onClick={() => setPaused(!paused)}>{t(paused ? "action.resume" : "action.pause")}</button>
      )}
      <input name="message" size={10} placeholder="0x0200" aria-label={t("label.message")} defaultValue={message_id} />
      <button type="submit">{t("frames.filter")}</button>
    </form>
  );
  return (
    <Card title={t("tab.frames")} actions={actions}>
      <Loaded query={withData(stored, frames)} empty={t("frames.empty")}>
        {(items) => (
          <Table columns={["frame.received", "frames.direction", "label.message", "frames.size", "inspector.bytes"]}>
            {items.map((frame) => <FrameRow key={frame.raw_id} frame={frame} />)}
          </Table>
        )}
      </Loaded>
      <LoadMoreButton list={stored} />
    </Card>
  );
}
