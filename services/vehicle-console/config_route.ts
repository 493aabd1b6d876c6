import { PROTOCOLS } from "../../codecs/mod.ts";
import { VERSION } from "../shared/core/mod.ts";
import type { ServiceContext } from "../shared/host/mod.ts";
import { defineJsonResponses } from "../shared/http/mod.ts";
import type { PeerService } from "./peers.ts";
import { consoleConfigSchema, OPENAPI_TAGS } from "./schemas.ts";
import type { tileSettings } from "./tiles.ts";

/** The route requires the token, because MAP_TILE_URL often contains an API key. */
export function addConfigRoute({ api, settings }: ServiceContext<typeof tileSettings>, peers: PeerService[]): void {
  const { MAP_TILE_URL: url, MAP_TILE_SUBDOMAINS, MAP_TILE_GCJ02, MAP_TILE_ATTRIBUTION } = settings;
  const config = {
    version: VERSION,
    time_zone: settings.TIME_ZONE,
    admin_enabled: settings.ADMIN_TOKEN !== undefined,
    services: [...new Set(peers.map(({ name }) => name))],
    protocols: Object.entries(PROTOCOLS).map(([name, { title, profileNames }]) => (
      { name, title, profiles: [...profileNames] }
    )),
    tiles: url
      ? { url, subdomains: MAP_TILE_SUBDOMAINS, gcj02: MAP_TILE_GCJ02, attribution: MAP_TILE_ATTRIBUTION }
      : null,
  };
  api.openapi({
    method: "get",
    path: "/api/v1/console",
    tags: OPENAPI_TAGS,
    summary: "Get the web page's configuration",
    responses: defineJsonResponses("The configuration. It is constant until a restart.", consoleConfigSchema),
  }, (c) => c.json(config, 200));
}
