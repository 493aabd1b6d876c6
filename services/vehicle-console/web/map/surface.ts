// @ts-types="@types/leaflet"
import * as L from "leaflet";
import type { ConsoleConfig } from "../types.ts";
import { findNearestMarker, type MapScene, paintCursor, paintGrid, paintScene, type Viewport } from "./painting.ts";

export interface MapSurfaceEvents {
  onHover(hover: { index: number; x: number; y: number } | undefined): void;
  onSelect(index: number): void;
  onTileLoad(loaded: boolean): void;
}

export type MapSurface = ReturnType<typeof createMapSurface>;

/** The padding leaves space for the buttons on the left and for a label on the right. */
const FIT_BOUNDS_OPTIONS: L.FitBoundsOptions = { padding: [80, 30], maxZoom: 16, animate: false };
const DEFAULT_CENTER: L.LatLngTuple = [35, 105];

/** Leaflet pans, zooms and loads tiles. Everything else is drawn on one canvas, because 10,000 layers are too slow. */
export function createMapSurface(element: HTMLElement, tiles: ConsoleConfig["tiles"], events: MapSurfaceEvents) {
  const map = L.map(element, {
    attributionControl: false,
    // The canvas is redrawn on each move event, and a CSS zoom animation emits none.
    zoomAnimation: false,
    trackResize: false,
    zoomSnap: tiles ? 1 : 0.25,
    minZoom: 1,
    maxZoom: 18,
  }).setView(DEFAULT_CENTER, 4);
  L.control.scale({ imperial: false }).addTo(map);
  if (tiles) {
    L.tileLayer(tiles.url, { subdomains: tiles.subdomains }).addTo(map)
      .on("tileload", () => events.onTileLoad(true)).on("tileerror", () => events.onTileLoad(false));
  }
  const canvas = L.DomUtil.create("canvas", "marks", element);
  const context = canvas.getContext("2d")!;
  let scene: MapScene = { worldCoordinates: new Float64Array(), markers: [], isTrack: false };
  let cursor: number | undefined;

  function getViewport(): Viewport {
    const { x: left, y: top } = map.getPixelBounds().getTopLeft();
    const { x: width, y: height } = map.getSize();
    const box = map.getBounds();
    const degrees = { west: box.getWest(), east: box.getEast(), south: box.getSouth(), north: box.getNorth() };
    return { scale: 2 ** map.getZoom(), left, top, width, height, degrees };
  }

  function paintCanvas(): void {
    const viewport = getViewport();
    const [width, height] = [viewport.width, viewport.height].map((px) => Math.round(px * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, viewport.width, viewport.height);
    if (!tiles) paintGrid(context, viewport);
    paintScene(context, scene, viewport);
    if (cursor !== undefined) paintCursor(context, scene, viewport, cursor);
  }

  const findMarkerIndex = ({ containerPoint: { x, y } }: L.LeafletMouseEvent) =>
    findNearestMarker(scene, getViewport(), x, y);
  map.on("move", paintCanvas).on("movestart mouseout", () => events.onHover(undefined));
  map.on("mousemove", (event) => {
    const index = event.originalEvent.buttons === 0 ? findMarkerIndex(event) : undefined;
    element.classList.toggle("pointing", index !== undefined);
    events.onHover(index === undefined ? undefined : { index, ...event.containerPoint });
  });
  map.on("click", (event) => {
    const index = findMarkerIndex(event);
    if (index !== undefined) events.onSelect(index);
  });
  const resizeObserver = new ResizeObserver(() => map.invalidateSize());
  resizeObserver.observe(element);

  return {
    showScene(nextScene: MapScene, cursorIndex: number | undefined): void {
      [scene, cursor] = [nextScene, cursorIndex];
      paintCanvas();
    },
    fitMarkers(): void {
      if (scene.markers.length === 0) return;
      const box = new L.Bounds(
        scene.markers.map((_, index) =>
          L.point(scene.worldCoordinates[2 * index], scene.worldCoordinates[2 * index + 1])
        ),
      );
      const corners = [box.getTopLeft(), box.getBottomRight()].map((corner) => map.unproject(corner, 0));
      map.invalidateSize().fitBounds(L.latLngBounds(corners), FIT_BOUNDS_OPTIONS);
    },
    remove(): void {
      resizeObserver.disconnect();
      map.remove();
    },
  };
}
