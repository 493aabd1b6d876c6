// Fetches frames from raw-archive-store, for URIs that are missing from the local archive.
import type { Source } from "../../../contracts/mod.ts";
import { readSettings } from "../../shared/core/mod.ts";
import { type ApiClient, createApiClient, peerSettings, tokenSettings } from "../../shared/http/mod.ts";
import { type ArchiveSelection, isInTimeRange } from "./selection.ts";

interface StoredFrame {
  source: Source;
  device_id: string;
  vehicle: string;
  vin: string;
  ingest_time: string;
  hex: string;
}

export function createRawArchiveClient(): ApiClient | undefined {
  const shape = { RAW_ARCHIVE_URL: peerSettings.RAW_ARCHIVE_URL, ...tokenSettings };
  const { RAW_ARCHIVE_URL, API_TOKEN, ADMIN_TOKEN } = readSettings(shape, Deno.env.toObject());
  return RAW_ARCHIVE_URL ? createApiClient(RAW_ARCHIVE_URL, API_TOKEN ?? ADMIN_TOKEN) : undefined;
}

export async function* fetchStoredFrameLines(
  store: ApiClient,
  uri: string,
  selection: ArchiveSelection,
  onlyHex = false,
) {
  const isSelected = (frame: StoredFrame) =>
    selection.matchesVehicle({ ...frame, deviceId: frame.device_id }) &&
    isInTimeRange(selection, Date.parse(frame.ingest_time));
  for await (const frames of store.fetchPages<StoredFrame>("/api/v1/archive/frames", { uri })) {
    yield frames.filter(isSelected).map((frame) => `${onlyHex ? frame.hex : JSON.stringify(frame)}\n`).join("");
  }
}
