import type { Environment } from "../../services/shared/core/mod.ts";

export interface TempDirectory extends Disposable {
  dir: string;
  /** Settings for a service with no log output, the embedded backends, free loopback ports and its data in `dir`. */
  environment: Environment;
}

/** Creates a temporary directory, for `using`. */
export function createTempDirectory(settings: Environment = {}): TempDirectory {
  const dir = Deno.makeTempDirSync({ prefix: "vehicle-test-" });
  const ports = { HTTP_PORT: "0", JT808_PORT: "0", GB32960_PORT: "0", MQTT_PORT: "0", ATTACHMENT_PORT: "0" };
  return {
    dir,
    environment: { DATA_DIR: dir, EMBEDDED: "true", HOST: "127.0.0.1", LOG_LEVEL: "silent", ...ports, ...settings },
    [Symbol.dispose]: () => Deno.removeSync(dir, { recursive: true }),
  };
}
