import { createContext } from "../shared/core/mod.ts";
import { createClusterGatewayApi, type GatewayApi } from "../shared/gateway/api/mod.ts";
import { HttpProblem, peerSettings, tokenSettings } from "../shared/http/mod.ts";
import { UserError } from "../shared/util/mod.ts";

/** Runs `work` against every node in JT808_URLS and GB32960_URLS. */
export async function withGateways(work: (gateways: GatewayApi) => Promise<void>): Promise<void> {
  const { JT808_URLS, GB32960_URLS } = peerSettings;
  const { settings } = createContext("vehicle-ctl", { ...tokenSettings, JT808_URLS, GB32960_URLS });
  await work(createClusterGatewayApi([...settings.JT808_URLS, ...settings.GB32960_URLS], settings)).catch((error) => {
    if (!(error instanceof HttpProblem)) throw error;
    const answer = error.extra.members?.answer;
    throw new UserError(answer ? `${error.message} ${JSON.stringify(answer)}` : error.message);
  });
}
