import { startProxy } from "./proxy.ts";

/** Reserves a temporary database on the TDengine at `url`, behind a proxy, so that faults do not stop that server. */
export async function createTdengineScope(url: string) {
  const { hostname, port } = new URL(url);
  const proxy = await startProxy({ host: hostname, port: Number(port || 80) });
  const settings = {
    TDENGINE_HISTORY_ENABLED: "true",
    TDENGINE_URL: `http://127.0.0.1:${proxy.port}`,
    TDENGINE_DATABASE: `chaos_${crypto.randomUUID().slice(0, 8)}`,
    TDENGINE_VGROUPS: "1",
    TDENGINE_USER: Deno.env.get("TDENGINE_USER") ?? "root",
    TDENGINE_PASSWORD: Deno.env.get("TDENGINE_PASSWORD") ?? "taosdata",
  };
  return {
    proxy,
    settings,
    async [Symbol.asyncDispose]() {
      proxy[Symbol.dispose]();
      const response = await fetch(new URL("/rest/sql", url), {
        method: "POST",
        headers: { authorization: `Basic ${btoa(`${settings.TDENGINE_USER}:${settings.TDENGINE_PASSWORD}`)}` },
        body: `DROP DATABASE IF EXISTS ${settings.TDENGINE_DATABASE}`,
      });
      await response.body?.cancel();
    },
  };
}
