import type { Status } from "./codec.gen.ts";

export interface GeoPosition {
  latitude: number;
  longitude: number;
}

/** Applies the hemisphere flags. Returns undefined for 0, 0 and for out-of-range coordinates. */
export function toSignedPosition(reported: GeoPosition, { flags }: Status): GeoPosition | undefined {
  // Some terminals send south and west as negative numbers, with or without the hemisphere bit.
  const latitude = reported.latitude > 0 && flags.includes("south") ? -reported.latitude : reported.latitude;
  const longitude = reported.longitude > 0 && flags.includes("west") ? -reported.longitude : reported.longitude;
  const isInRange = Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180;
  return isInRange && (latitude !== 0 || longitude !== 0) ? { latitude, longitude } : undefined;
}
