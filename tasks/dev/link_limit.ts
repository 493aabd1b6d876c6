import { createContext, type Environment } from "../../services/shared/core/mod.ts";
import { gatewaySettings } from "../../services/shared/gateway/mod.ts";
import { fitLinksToDescriptorLimit } from "../../services/shared/net/mod.ts";

/**
 * Returns the default `LINKS_MAX`, lowered to the descriptor limit. A development machine's limit is usually below the
 * default, and both gateways would warn about it at every start.
 */
export function getDevLinksMax(environment: Environment): number {
  const { LINKS_MAX, GATEWAY_THREADS } = gatewaySettings;
  const { log, settings } = createContext("dev", { LINKS_MAX, GATEWAY_THREADS }, {
    ...environment,
    LOG_LEVEL: "silent",
  });
  return fitLinksToDescriptorLimit(log, settings.LINKS_MAX, settings.GATEWAY_THREADS);
}
