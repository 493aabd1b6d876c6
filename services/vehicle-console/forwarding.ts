import { proxy } from "hono/proxy";
import { describeFetchError, type HttpApi, HttpProblem } from "../shared/http/mod.ts";
import { PEER_DEFINITIONS, PEER_SETTINGS, type PeerService } from "./peers.ts";

export const createNotConfiguredError = (setting: string, remedy: string): HttpProblem =>
  new HttpProblem(404, `The service behind this route is not configured. ${remedy}`, { members: { setting } });

/** Proxies the API paths of the other services. Each service validates the caller's token itself. */
export function addForwardingRoutes(api: HttpApi, peers: PeerService[]): void {
  for (const setting of PEER_SETTINGS) {
    const { name, paths } = PEER_DEFINITIONS[setting];
    const peer = peers.find((candidate) => candidate.setting === setting);
    for (const path of paths) {
      api.all(`/api/v1/${path.replace(/\{(\w+)\}/g, ":$1")}/*`, async (c) => {
        if (!peer) throw createNotConfiguredError(setting, `Run ${name} and set ${setting}.`);
        const { pathname, search } = new URL(c.req.url);
        // The console has already checked Origin against its own Host, so neither header is forwarded.
        const headers = { ...c.req.header(), host: undefined, origin: undefined };
        return await proxy(peer.url + pathname + search, { raw: c.req.raw, headers }).catch((error) => {
          throw new HttpProblem(502, `Cannot reach ${name} at ${setting}: ${describeFetchError(error)}`);
        });
      });
    }
  }
}
