import type { StatusTone } from "../ui/components.tsx";
import { toWorldX, toWorldY } from "./projection.ts";

/** The world coordinates (x, y) map to the screen at (`x * scale - left`, `y * scale - top`). */
export interface Viewport {
  scale: number;
  left: number;
  top: number;
  width: number;
  height: number;
  degrees: { west: number; east: number; south: number; north: number };
}

export interface MapMarker {
  tone: StatusTone;
  headingDeg?: number;
  label?: string;
}

export interface MapScene {
  /** The result of `projectPositions`: x and y for each marker. */
  worldCoordinates: Float64Array;
  markers: MapMarker[];
  isTrack: boolean;
}

type CanvasContext = CanvasRenderingContext2D;

const TRACK_COLOUR = "#1a63d6";
/** In paint order, so that alarm markers are on top. */
const COLOURS: Record<StatusTone, string> = { plain: "#8d99a8", good: "#1a9e55", warn: "#e39a12", bad: "#dc3545" };
const FONT = "11px system-ui, sans-serif";
/** With more visible markers than this, each is drawn as a small square. */
const DETAILED_MARKERS_MAX = 400;
const MARGIN_PX = 10;
const HIT_RADIUS_PX = 12;

const getScreenX = ({ worldCoordinates }: MapScene, view: Viewport, index: number) =>
  worldCoordinates[2 * index] * view.scale - view.left;
const getScreenY = ({ worldCoordinates }: MapScene, view: Viewport, index: number) =>
  worldCoordinates[2 * index + 1] * view.scale - view.top;

export function paintGrid(context: CanvasContext, view: Viewport): void {
  const minStepDeg = 110 * 360 / (256 * view.scale);
  const power = 10 ** Math.floor(Math.log10(minStepDeg));
  const stepDeg = [1, 2, 5, 10].map((factor) => factor * power).find((step) => step >= minStepDeg)!;
  const digits = Math.max(0, Math.ceil(-Math.log10(stepDeg) - 1e-9));
  const listGridDegrees = (from: number, to: number) =>
    Array.from({ length: Math.floor(to / stepDeg) - Math.ceil(from / stepDeg) + 1 }, (_, index) => {
      return (Math.ceil(from / stepDeg) + index) * stepDeg;
    });
  const { west, east, south, north } = view.degrees;
  context.font = FONT;
  const paintGridLine = (box: [number, number, number, number], label: string, x: number, y: number) => {
    context.fillStyle = "#dbe2ea";
    context.fillRect(...box);
    context.fillStyle = "#7a8797";
    context.fillText(label, x, y);
  };
  for (const degrees of listGridDegrees(Math.max(west, -180), Math.min(east, 180))) {
    const x = Math.round(toWorldX(degrees) * view.scale - view.left);
    paintGridLine([x, 0, 1, view.height], `${Math.abs(degrees).toFixed(digits)}°${degrees < 0 ? "W" : "E"}`, x + 4, 13);
  }
  for (const degrees of listGridDegrees(Math.max(south, -85), Math.min(north, 85))) {
    const y = Math.round(toWorldY(degrees) * view.scale - view.top);
    const label = `${Math.abs(degrees).toFixed(digits)}°${degrees < 0 ? "S" : "N"}`;
    paintGridLine([0, y, view.width, 1], y < 30 ? "" : label, view.width - context.measureText(label).width - 5, y - 4);
  }
}

/** Returns the indexes of the visible markers by tone, with at most one per grid cell and tone because they overlap. */
function findVisibleMarkers(scene: MapScene, view: Viewport, cellPx: number): Record<StatusTone, number[]> {
  const indexesByTone: Record<StatusTone, number[]> = { plain: [], good: [], warn: [], bad: [] };
  const bits: Record<StatusTone, number> = { plain: 1, good: 2, warn: 4, bad: 8 };
  const [columns, rows] = [view.width, view.height].map((px) => Math.ceil((px + 2 * MARGIN_PX) / cellPx));
  const occupiedCells = new Uint8Array(columns * rows);
  for (let index = 0; index < scene.markers.length; index++) {
    const column = Math.floor((getScreenX(scene, view, index) + MARGIN_PX) / cellPx);
    const row = Math.floor((getScreenY(scene, view, index) + MARGIN_PX) / cellPx);
    const { tone } = scene.markers[index];
    if (
      column < 0 || row < 0 || column >= columns || row >= rows || occupiedCells[row * columns + column] & bits[tone]
    ) {
      continue;
    }
    occupiedCells[row * columns + column] |= bits[tone];
    indexesByTone[tone].push(index);
  }
  return indexesByTone;
}

/** Draws an arrow if `headingDeg` is set, and otherwise a circle. */
function paintMarker(
  context: CanvasContext,
  x: number,
  y: number,
  radius: number,
  colour: string,
  headingDeg?: number,
): void {
  context.beginPath();
  if (headingDeg === undefined) context.arc(x, y, radius, 0, 2 * Math.PI);
  else {
    for (const [angleOffsetDeg, radiusFactor] of [[0, 1.8], [140, 1.6], [180, 0.6], [220, 1.6]]) {
      const angle = (headingDeg + angleOffsetDeg) * Math.PI / 180;
      context.lineTo(x + Math.sin(angle) * radius * radiusFactor, y - Math.cos(angle) * radius * radiusFactor);
    }
    context.closePath();
  }
  Object.assign(context, { fillStyle: colour, strokeStyle: "#fff", lineWidth: radius / 2, lineJoin: "round" });
  context.stroke();
  context.fill();
}

function paintTrackLine(context: CanvasContext, scene: MapScene, view: Viewport): void {
  context.beginPath();
  scene.markers.forEach(({ tone }, index) => {
    if (tone !== "plain") context.lineTo(getScreenX(scene, view, index), getScreenY(scene, view, index));
  });
  Object.assign(context, { strokeStyle: "#6ea3f0", lineWidth: 1.5, lineJoin: "round" });
  context.stroke();
}

/** Skips a label that would overlap another. */
function paintLabels(context: CanvasContext, scene: MapScene, view: Viewport, indexes: number[]): void {
  const labelBoxes: { x: number; y: number; width: number }[] = [];
  Object.assign(context, { font: FONT, fillStyle: "#1b2430", strokeStyle: "#fff", lineWidth: 3 });
  for (const index of indexes) {
    const label = scene.markers[index].label?.slice(0, 24);
    if (!label) continue;
    const [x, y] = [getScreenX(scene, view, index) + 11, getScreenY(scene, view, index) + 4];
    const { width } = context.measureText(label);
    if (labelBoxes.some((box) => Math.abs(box.y - y) < 14 && x < box.x + box.width && box.x < x + width)) continue;
    labelBoxes.push({ x, y, width });
    context.strokeText(label, x, y);
    context.fillText(label, x, y);
  }
}

export function paintScene(context: CanvasContext, scene: MapScene, view: Viewport): void {
  if (scene.isTrack) paintTrackLine(context, scene, view);
  const indexesByTone = findVisibleMarkers(scene, view, scene.isTrack ? 7 : 3);
  const visibleIndexes = Object.values(indexesByTone).flat();
  const detailed = visibleIndexes.length <= DETAILED_MARKERS_MAX;
  for (const [tone, indexes] of Object.entries(indexesByTone) as [StatusTone, number[]][]) {
    const colour = context.fillStyle = scene.isTrack && tone === "good" ? TRACK_COLOUR : COLOURS[tone];
    for (const index of indexes) {
      const [x, y] = [getScreenX(scene, view, index), getScreenY(scene, view, index)];
      // Pixel-aligned rectangles are by far the cheapest canvas operation.
      if (!detailed) context.fillRect(Math.round(x) - 2, Math.round(y) - 2, 4, 4);
      else paintMarker(context, x, y, scene.isTrack ? 2.5 : 5, colour, scene.markers[index].headingDeg);
    }
  }
  if (visibleIndexes.length <= DETAILED_MARKERS_MAX / 4) paintLabels(context, scene, view, visibleIndexes.reverse());
}

export function paintCursor(context: CanvasContext, scene: MapScene, view: Viewport, index: number): void {
  const [x, y] = [getScreenX(scene, view, index), getScreenY(scene, view, index)];
  context.beginPath();
  context.arc(x, y, 14, 0, 2 * Math.PI);
  context.fillStyle = "#f0730033";
  context.fill();
  paintMarker(context, x, y, 6, "#f07300", scene.markers[index].headingDeg);
}

/** Returns the index of the marker nearest to the screen point (x, y), if one is within HIT_RADIUS_PX. */
export function findNearestMarker(scene: MapScene, view: Viewport, x: number, y: number): number | undefined {
  let nearest: number | undefined;
  let minSquaredDistance = HIT_RADIUS_PX ** 2;
  for (let index = 0; index < scene.markers.length; index++) {
    const squaredDistance = (getScreenX(scene, view, index) - x) ** 2 + (getScreenY(scene, view, index) - y) ** 2;
    if (squaredDistance <= minSquaredDistance) [nearest, minSquaredDistance] = [index, squaredDistance];
  }
  return nearest;
}
