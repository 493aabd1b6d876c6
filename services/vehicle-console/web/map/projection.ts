import gcoordModule from "gcoord";

// The types of gcoord describe its CommonJS build, but the bundler uses its ES module build.
const gcoord = gcoordModule as unknown as typeof gcoordModule.default;

export interface GeoPosition {
  latitude: number;
  longitude: number;
}

/** The width of the world at zoom 0, in pixels. */
const WORLD_PX = 256;
const LATITUDE_MAX = 85.051128;

export const toWorldX = (longitude: number): number => (longitude / 360 + 0.5) * WORLD_PX;

export function toWorldY(latitude: number): number {
  const radians = Math.max(-LATITUDE_MAX, Math.min(LATITUDE_MAX, latitude)) * Math.PI / 180;
  return (0.5 - Math.asinh(Math.tan(radians)) / (2 * Math.PI)) * WORLD_PX;
}

/**
 * Projects WGS-84 `positions` to Web Mercator at zoom 0, as [x0, y0, x1, y1, ...]. If `gcj02` is true, they are first
 * converted to GCJ-02 to match the tiles.
 */
export function projectPositions(positions: readonly GeoPosition[], gcj02: boolean): Float64Array {
  const worldCoordinates = new Float64Array(2 * positions.length);
  positions.forEach(({ latitude, longitude }, index) => {
    const point: [number, number] = [longitude, latitude];
    const [east, north] = gcj02 ? gcoord.transform(point, gcoord.WGS84, gcoord.GCJ02) : point;
    worldCoordinates[2 * index] = toWorldX(east);
    worldCoordinates[2 * index + 1] = toWorldY(north);
  });
  return worldCoordinates;
}
