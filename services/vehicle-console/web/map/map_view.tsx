import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { getConfig } from "../config.ts";
import { t } from "../i18n.ts";
import type { MapMarker } from "./painting.ts";
import { type GeoPosition, projectPositions } from "./projection.ts";
import { createMapSurface, type MapSurface } from "./surface.ts";

interface MapProps<Item> {
  items: Item[];
  toMarker(item: Item): MapMarker;
  /** If true, a line connects all items except those whose tone is "plain". */
  isTrack?: boolean;
  /** The index of the highlighted item. */
  cursor?: number;
  /** The map zooms to fit all items when this key changes, and when the first items load. */
  fitKey: string;
  renderTooltip(item: Item): ComponentChildren;
  onSelect(item: Item): void;
  children?: ComponentChildren;
}

export function MapView<Item extends GeoPosition>(props: MapProps<Item>) {
  const { items, toMarker, isTrack = false, cursor, fitKey } = props;
  const { tiles } = getConfig();
  const element = useRef<HTMLDivElement>(null);
  const surface = useRef<MapSurface | undefined>(undefined);
  const latestProps = useRef(props);
  latestProps.current = props;
  const [hover, setHover] = useState<{ item: Item; x: number; y: number }>();
  const [tilesLoaded, setTilesLoaded] = useState(true);
  const scene = useMemo(
    () => ({ worldCoordinates: projectPositions(items, tiles?.gcj02 ?? false), markers: items.map(toMarker), isTrack }),
    [items],
  );

  useLayoutEffect(() => {
    surface.current = createMapSurface(element.current!, tiles, {
      onHover: (target) => setHover(target && { ...target, item: latestProps.current.items[target.index] }),
      onSelect: (index) => latestProps.current.onSelect(latestProps.current.items[index]),
      onTileLoad: setTilesLoaded,
    });
    return surface.current.remove;
  }, []);
  useLayoutEffect(() => surface.current?.showScene(scene, cursor), [scene, cursor]);
  useLayoutEffect(() => surface.current?.fitMarkers(), [fitKey, items.length === 0]);

  const isInRightHalf = hover && hover.x > element.current!.clientWidth / 2;
  return (
    <div class="map" role="group" aria-label={t("map.label", { count: items.length })}>
      <div class="map-surface" ref={element} />
      <button type="button" class="map-fit" title={t("map.fit")} onClick={() => surface.current?.fitMarkers()}>
        <svg viewBox="0 0 30 30" aria-hidden="true">
          <path d="M8 13V8h5M17 8h5v5M22 17v5h-5M13 22H8v-5" fill="none" stroke="#000" stroke-width="2" />
        </svg>
      </button>
      <div class="map-notes">
        {props.children}
        {!tilesLoaded && <span class="badge bad">{t("map.tilesFailed")}</span>}
        {tiles?.attribution && <span>{tiles.attribution}</span>}
      </div>
      {hover && (
        <div class={`map-tip ${isInRightHalf ? "leftward" : ""}`} style={{ left: `${hover.x}px`, top: `${hover.y}px` }}>
          {props.renderTooltip(hover.item)}
        </div>
      )}
    </div>
  );
}
