import type { MileageRouteContext } from "./common.ts";
import { addExclusionRoutes, addSettlementRoutes } from "./corrections.ts";
import { addListRoutes } from "./list.ts";
import { addRecomputeRoute } from "./recompute.ts";
import { addSpansRoute } from "./spans.ts";
import { addTotalRoute } from "./total.ts";

export function addMileageRoutes(routeContext: MileageRouteContext): void {
  addListRoutes(routeContext);
  addTotalRoute(routeContext);
  addSpansRoute(routeContext);
  addExclusionRoutes(routeContext);
  addSettlementRoutes(routeContext);
  addRecomputeRoute(routeContext);
}
