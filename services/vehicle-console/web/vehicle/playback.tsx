import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n.ts";

const SPEEDS = [10, 60, 300, 1800];
/** The maximum real time spent playing the interval between two consecutive positions. */
const GAP_PLAYBACK_MAX_MS = 700;

interface PlaybackProps {
  timesMs: number[];
  index: number;
  onSeek(index: number): void;
}

export function PlaybackControls({ timesMs, index, onSeek }: PlaybackProps) {
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(300);
  const lastIndex = timesMs.length - 1;

  useEffect(() => {
    if (!playing) return;
    let [currentIndex, clockMs, frameMs] = [index, timesMs[index], performance.now()];
    let request = requestAnimationFrame(function advancePlayback(nowMs) {
      if (currentIndex >= lastIndex) return setPlaying(false);
      clockMs = Math.max(
        clockMs + Math.max(0, nowMs - frameMs) * speed,
        timesMs[currentIndex + 1] - GAP_PLAYBACK_MAX_MS * speed,
      );
      frameMs = nowMs;
      while (currentIndex < lastIndex && timesMs[currentIndex + 1] <= clockMs) currentIndex++;
      onSeek(currentIndex);
      request = requestAnimationFrame(advancePlayback);
    });
    return () => cancelAnimationFrame(request);
  }, [playing, speed, timesMs]);

  function togglePlayback(): void {
    if (!playing && index === lastIndex) onSeek(0);
    setPlaying(!playing);
  }

  return (
    <div class="row playback">
      <button type="button" class="primary" disabled={lastIndex === 0} onClick={togglePlayback}>
        {t(playing ? "action.pause" : "track.play")}
      </button>
      <select aria-label={t("track.speed")} value={speed} onChange={(event) => setSpeed(+event.currentTarget.value)}>
        {SPEEDS.map((multiplier) => <option key={multiplier} value={multiplier}>{multiplier}×</option>)}
      </select>
      <input
        type="range"
        aria-label={t("track.position")}
        max={lastIndex}
        value={index}
        onInput={(event) => {
          setPlaying(false);
          onSeek(event.currentTarget.valueAsNumber);
        }}
      />
    </div>
  );
}
