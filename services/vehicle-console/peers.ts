import { SERVICE_ENTRIES, type ServiceName } from "../catalog.ts";
import type { Settings } from "../shared/core/mod.ts";
import { type ApiClient, createApiClient, type peerSettings, type tokenSettings } from "../shared/http/mod.ts";

export type PeerSetting = Exclude<keyof typeof peerSettings, "CONSOLE_URL">;

/** The other services by URL setting, with the paths that the console forwards to each. */
export const PEER_DEFINITIONS = Object.fromEntries(
  SERVICE_ENTRIES.filter(({ name }) => name !== "vehicle-console")
    .map(({ urlSetting, name, apiPaths }) => [urlSetting, { name, paths: [...apiPaths] }]),
) as Record<PeerSetting, { name: ServiceName; paths: string[] }>;

export const PEER_SETTINGS = Object.keys(PEER_DEFINITIONS) as PeerSetting[];
export const PEER_TIMEOUT_MS = 4000;

export interface PeerService {
  setting: PeerSetting;
  name: string;
  paths: string[];
  url: string;
  client: ApiClient;
}

/** Returns one entry for each node of each service whose URL setting is set. */
export function createPeerServices(settings: Settings<typeof peerSettings & typeof tokenSettings>): PeerService[] {
  return PEER_SETTINGS.flatMap((setting) =>
    [settings[setting] ?? []].flat().map((url) => ({
      ...PEER_DEFINITIONS[setting],
      setting,
      url: url.replace(/\/+$/, ""),
      client: createApiClient(url, settings.API_TOKEN ?? settings.ADMIN_TOKEN),
    }))
  );
}
