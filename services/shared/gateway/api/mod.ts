// The HTTP routes for sessions and commands, and the client that aggregates several gateway nodes.
export { createClusterGatewayApi } from "./cluster_api.ts";
export { addGatewayRoutes } from "./routes.ts";
export {
  commandSchema,
  createOfflineError,
  createUnknownDownlinkError,
  type GatewayApi,
  LOGIN_REJECTION_REASONS,
  matchesDownlink,
  type SessionItem,
} from "./schemas.ts";
