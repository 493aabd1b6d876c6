import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import { formatDateTime, formatNumber, MISSING_VALUE_TEXT } from "../format.ts";

interface ChartProps {
  title: string;
  unit: string;
  timesMs: number[];
  values: (number | null)[];
  colour: string;
  fromZero?: boolean;
  /** The index of the point whose value is displayed. A vertical line marks it, unless it is the last point. */
  index?: number;
  onSelect?(index: number): void;
}

const HEIGHT_PX = 130;
const AXIS = {
  stroke: "#5f6b7a",
  font: "11px system-ui",
  grid: { stroke: "#edf0f4", width: 1 },
  ticks: { show: false },
};
/** Each row has the tick interval in seconds, the label format, and the second line to add when the date changes. */
const TIME_LABELS = [
  [86_400, "{MM}-{DD}", null, null, null, null, null, null, 1],
  [60, "{HH}:{mm}", "\n{MM}-{DD}", null, "\n{MM}-{DD}", null, null, null, 1],
  [0.001, "{HH}:{mm}:{ss}", null, null, null, null, null, null, 1],
];

/** Returns a Date whose local fields equal the wall-clock time of `timeS` in the platform's time zone. */
const toPlatformZoneDate = (timeS: number) =>
  new Date(Date.parse(formatDateTime(timeS * 1000).replace(" ", "T")) + timeS * 1000 % 1000);

/** Plots one series over time. Dragging zooms in, and a double click resets the zoom. */
export function TimeSeriesChart(props: ChartProps) {
  const { title, unit, timesMs, values, colour, fromZero, index = values.length - 1 } = props;
  const element = useRef<HTMLDivElement>(null);
  const readout = useRef<HTMLSpanElement>(null);
  const plot = useRef<uPlot | undefined>(undefined);
  const latestProps = useRef({ ...props, index });
  latestProps.current = { ...props, index };

  function showValue(hovered: number | null | undefined): void {
    const { values, timesMs, index } = latestProps.current;
    const value = values[hovered ?? index];
    const time = typeof hovered === "number" && hovered < timesMs.length
      ? `${formatDateTime(timesMs[hovered])} · `
      : "";
    readout.current?.replaceChildren(
      time + (typeof value === "number" ? `${formatNumber(value)} ${unit}` : MISSING_VALUE_TEXT),
    );
  }

  function drawIndexMarker({ ctx, bbox, valToPos }: uPlot): void {
    const { timesMs, index } = latestProps.current;
    const x = valToPos(timesMs[index] / 1000, "x", true);
    ctx.fillStyle = "#f07300";
    if (index < timesMs.length - 1 && x >= bbox.left) ctx.fillRect(x - 1, bbox.top, 2, bbox.height);
  }

  useLayoutEffect(() => {
    const container = element.current!;
    const chart = plot.current = new uPlot(
      {
        width: container.clientWidth,
        height: HEIGHT_PX,
        padding: [8, 24, 0, 0],
        legend: { show: false },
        cursor: { y: false },
        tzDate: toPlatformZoneDate,
        scales: {
          // By default, uPlot scales the axis of a single point to several years.
          x: { range: (_, min, max) => min < max ? [min, max] : [min - 30, max + 30] },
          y: fromZero ? { range: (_, __, max) => [0, (max || 1) * 1.1] } : {},
        },
        axes: [{ ...AXIS, size: 34, space: 70, values: TIME_LABELS }, { ...AXIS, size: 60, space: 26 }],
        series: [{}, { stroke: colour, width: 1.5, fill: `${colour}18`, spanGaps: true }],
        hooks: { setCursor: [({ cursor }) => showValue(cursor.idx)], draw: [drawIndexMarker] },
      },
      [[], []],
      container,
    );
    chart.over.onclick = () => typeof chart.cursor.idx === "number" && latestProps.current.onSelect?.(chart.cursor.idx);
    const resizeObserver = new ResizeObserver(() => chart.setSize({ width: container.clientWidth, height: HEIGHT_PX }));
    resizeObserver.observe(container);
    return () => {
      resizeObserver.disconnect();
      chart.destroy();
    };
  }, [unit]);

  useLayoutEffect(() => {
    const chart = plot.current!;
    const [times, { min, max }] = [chart.data[0], chart.scales.x];
    const isZoomed = times.length > 1 && (min! > times[0] || max! < times[times.length - 1]);
    chart.setData([timesMs.map((timeMs) => timeMs / 1000), values], !isZoomed);
    if (isZoomed) chart.redraw();
  }, [timesMs, values, unit]);

  useLayoutEffect(() => {
    plot.current!.redraw(false);
    showValue(plot.current!.cursor.idx);
  }, [index, values, unit]);

  return (
    <figure class="chart" aria-label={title}>
      <figcaption>
        <strong>{title}</strong>
        <span ref={readout} />
      </figcaption>
      <div ref={element} />
    </figure>
  );
}
