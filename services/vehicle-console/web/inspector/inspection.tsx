import { useQuery } from "@tanstack/preact-query";
import { useState } from "preact/hooks";
import { fetchJson } from "../api.ts";
import { t } from "../i18n.ts";
import type { InspectedFrame } from "../types.ts";
import { Loaded } from "../ui/states.tsx";
import { formatFrameTitle, FrameView } from "./frame_view.tsx";

export interface InspectRequest {
  protocol: string;
  profile?: string;
  hex: string;
  joined?: boolean;
}

function FrameSelector({ frames }: { frames: InspectedFrame[] }) {
  const [index, setIndex] = useState(0);
  return (
    <div class="stack">
      {frames.length === 1 ? <h2>{formatFrameTitle(frames[0])}</h2> : (
        <div class="row frame-choice">
          {frames.map((frame, frameIndex) => (
            <button
              type="button"
              key={frameIndex}
              aria-pressed={frameIndex === index}
              onClick={() => setIndex(frameIndex)}
            >
              {frameIndex + 1}. {formatFrameTitle(frame)}
            </button>
          ))}
        </div>
      )}
      <FrameView frame={frames[index]} />
    </div>
  );
}

export function FrameInspection({ request: body }: { request: InspectRequest }) {
  const frames = useQuery({
    queryKey: ["/api/v1/inspect", body],
    queryFn: async ({ signal }) =>
      (await fetchJson<{ frames: InspectedFrame[] }>("/api/v1/inspect", { body, signal })).frames,
    staleTime: Infinity,
  });
  return (
    <Loaded query={frames} empty={t("inspector.noBytes")}>
      {(inspectedFrames) => <FrameSelector key={frames.dataUpdatedAt} frames={inspectedFrames} />}
    </Loaded>
  );
}
