import { getDefaultHttpPort } from "../catalog.ts";
import { busSettings } from "../shared/bus/mod.ts";
import { addGatewayRoutes, createClusterGatewayApi } from "../shared/gateway/api/mod.ts";
import { defineService } from "../shared/host/mod.ts";
import { peerSettings } from "../shared/http/mod.ts";
import { identitySettings } from "../shared/identity/admin/mod.ts";
import { addConfigRoute } from "./config_route.ts";
import { addDeadLetterRoute } from "./dead_letter_route.ts";
import { addForwardingRoutes } from "./forwarding.ts";
import { addIdentityRoutes } from "./identity_routes.ts";
import { addInspectorRoute } from "./inspector_route.ts";
import { addMergedOpenApi } from "./openapi.ts";
import { addPageRoutes } from "./page.ts";
import { createPeerServices } from "./peers.ts";
import { addPipelineRoute } from "./pipeline_route.ts";
import { getTileOrigins, tileSettings } from "./tiles.ts";

export const service = defineService({
  name: "vehicle-console",
  summary: "Serves the operators' web page and proxies every service's API at one address.",
  defaultHttpPort: getDefaultHttpPort("vehicle-console"),
  settings: { ...peerSettings, ...identitySettings, ...busSettings, ...tileSettings },
  start(context) {
    const { api, settings } = context;
    const peers = createPeerServices(settings);
    addPageRoutes(api, getTileOrigins(settings));
    addIdentityRoutes(api, context);
    addGatewayRoutes(context, createClusterGatewayApi([...settings.JT808_URLS, ...settings.GB32960_URLS], settings));
    addConfigRoute(context, peers);
    addInspectorRoute(api);
    addPipelineRoute(api, peers);
    addDeadLetterRoute(context);
    addMergedOpenApi(api, peers);
    addForwardingRoutes(api, peers);
  },
});
