// The HTTP server, the API conventions and the client for other services.
export { requireAdminToken, tokenSettings } from "./access.ts";
export { createApi, defineJsonBody, defineJsonResponses, type HttpApi, problemResponses } from "./api.ts";
export { type ApiClient, ApiError, type ApiRequest, createApiClient, describeFetchError } from "./client.ts";
export { addOperationalRoutes, type ReadinessCheck } from "./operational_routes.ts";
export {
  createPageSchema,
  decodeCursor,
  encodeCursor,
  orderQuery,
  pageQuery,
  parseTimeRange,
  rangeQuery,
  toPage,
  vehicleParameter,
} from "./paging.ts";
export { peerSettings } from "./peers.ts";
export { createParameterProblem, HttpProblem } from "./problem.ts";
export { createHttpSettings, serveHttp } from "./server.ts";
export { withStoreErrorHandling } from "./unavailable.ts";
