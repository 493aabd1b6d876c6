import {
  createListenError,
  definePortSetting,
  formatLocalAddress,
  hostSettings,
  type RuntimeContext,
} from "../core/mod.ts";
import { delay, getErrorMessage } from "../util/mod.ts";
import { apiSettings, type HttpApi } from "./api.ts";

const DRAIN_TIMEOUT_MS = 2000;
const RELISTEN_DELAY_MS = 100;

export const createHttpSettings = (defaultPort: number) => ({
  ...hostSettings,
  HTTP_PORT: definePortSetting(defaultPort).describe("Port of the HTTP API."),
  ...apiSettings,
});

export function serveHttp(
  api: HttpApi,
  { settings, log }: RuntimeContext<ReturnType<typeof createHttpSettings>>,
): { url: string } & AsyncDisposable {
  const hostname = settings.API_TOKEN ? settings.HOST : "127.0.0.1";
  const listen = (port: number) => Deno.serve({ hostname, port, onListen() {} }, api.fetch);
  let server: ReturnType<typeof listen>;
  try {
    server = listen(settings.HTTP_PORT);
  } catch (error) {
    throw createListenError(hostname, settings.HTTP_PORT, "HTTP_PORT", error);
  }
  const { port } = server.addr;

  // One failed accept, such as on file descriptor exhaustion, rejects `server.finished`, so the listener is reopened.
  const stopping = new AbortController();
  (async () => {
    for (let hasFailed = false; !stopping.signal.aborted; hasFailed = true) {
      try {
        if (hasFailed) server = listen(port);
        return await server.finished;
      } catch (error) {
        log.warn("http_accept_failed", { error: getErrorMessage(error) });
        void drainServer(server);
        await delay(RELISTEN_DELAY_MS, stopping.signal);
      }
    }
  })();

  return {
    url: `http://${formatLocalAddress(hostname, port)}`,
    async [Symbol.asyncDispose]() {
      stopping.abort();
      await drainServer(server);
    },
  };
}

/** Waits for open requests for at most DRAIN_TIMEOUT_MS, because an event stream never ends by itself. */
async function drainServer(server: Deno.HttpServer): Promise<void> {
  const drained = new AbortController();
  await Promise.race([server.shutdown(), delay(DRAIN_TIMEOUT_MS, drained.signal)]);
  drained.abort();
}
