import { allocatePort, findProgram, type InfraServer, startServer } from "./server.ts";

/** The result's `url` is the value for `REDIS_URL`. Acknowledged writes survive `kill`. */
export function startRedis(): Promise<InfraServer> {
  return startServer("redis", (directory) => {
    const port = allocatePort();
    return Promise.resolve({
      url: `redis://127.0.0.1:${port}`,
      port,
      program: findProgram("redis-server", "redis-server"),
      args: ["--bind", "127.0.0.1", "--port", String(port), "--dir", directory, "--save", "", "--appendonly", "yes"],
      readyText: "Ready to accept connections",
    });
  });
}
