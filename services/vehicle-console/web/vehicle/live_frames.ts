import { EventSourceParserStream } from "eventsource-parser/stream";
import { useEffect, useState } from "preact/hooks";
import { sendRequest } from "../api.ts";
import type { RawFrame } from "../types.ts";

export const FRAMES_PER_PAGE = 50;
const RECONNECT_DELAY_MS = 3000;
const FLUSH_INTERVAL_MS = 200;

type RawEvent = Omit<RawFrame, "direction" | "error"> & { downlink: boolean; error_code: string };

const toRawFrame = ({ downlink, error_code, ...event }: RawEvent): RawFrame => (
  { ...event, direction: downlink ? "downlink" : "uplink", error: error_code || null }
);

/** Streams the newest frames of `vehicle`. It uses fetch, because EventSource cannot send the Authorization header. */
export function useLiveFrames(vehicle: string, enabled: boolean) {
  const [frames, setFrames] = useState<RawFrame[]>([]);
  const [connected, setConnected] = useState(false);

  useEffect(() => {
    if (!enabled) return;
    const stopController = new AbortController();
    const { signal } = stopController;
    const pendingFrames: RawFrame[] = [];
    const flushTimer = setInterval(() => {
      const newFrames = pendingFrames.splice(0).reverse();
      if (newFrames.length > 0) {
        setFrames((previousFrames) => [...newFrames, ...previousFrames].slice(0, FRAMES_PER_PAGE));
      }
    }, FLUSH_INTERVAL_MS);

    async function readEventStream(): Promise<void> {
      const { body } = await sendRequest("/api/v1/events", { query: { vehicle, raw: true }, signal });
      setConnected(true);
      const events = body!.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
      await events.pipeTo(
        new WritableStream({
          write: ({ event, data }) => void (event === "raw" && pendingFrames.push(toRawFrame(JSON.parse(data)))),
        }),
      );
    }

    (async () => {
      while (!signal.aborted) {
        // The error is ignored: the page shows that the stream is disconnected, and continues to poll stored frames.
        await readEventStream().catch(() => {});
        if (!signal.aborted) setConnected(false);
        await new Promise((resolve) => setTimeout(resolve, RECONNECT_DELAY_MS));
      }
    })();
    return () => {
      stopController.abort();
      clearInterval(flushTimer);
      setConnected(false);
    };
  }, [vehicle, enabled]);

  return { frames, connected };
}
