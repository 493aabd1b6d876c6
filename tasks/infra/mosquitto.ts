import { userInfo } from "node:os";
import { join } from "node:path";
import { ensureCondaPackage } from "./conda.ts";
import { allocatePort, type InfraServer, startServer } from "./server.ts";

const MOSQUITTO_VERSION = "2.0.20";

export interface MosquittoOptions {
  /** Paths of PEM files. If set, the listener uses TLS and requires a client certificate. */
  tls?: { caFile: string; certFile: string; keyFile: string };
  /** Additional lines for mosquitto.conf. */
  config?: string[];
}

/**
 * The result's `url` is the value for `YUTONG_MQTT_URL`. All limits are Mosquitto's defaults: an in-flight window of
 * 20 on MQTT 3.1.1, and a queue of 1,000 messages per session. Sessions and their queues survive `stop`.
 * Mosquitto saves them once per second, so `kill` can lose accepted messages.
 */
export function startMosquitto({ tls, config = [] }: MosquittoOptions = {}): Promise<InfraServer> {
  return startServer("mosquitto", async (directory) => {
    const program = join(await ensureCondaPackage("mosquitto", MOSQUITTO_VERSION), "sbin", "mosquitto");
    const port = allocatePort();
    const lines = [
      `user ${userInfo().username}`,
      "allow_anonymous true",
      "persistence true",
      `persistence_location ${directory}/`,
      "autosave_interval 1",
      `listener ${port} 127.0.0.1`,
      ...tls
        ? [`cafile ${tls.caFile}`, `certfile ${tls.certFile}`, `keyfile ${tls.keyFile}`, "require_certificate true"]
        : [],
      ...config,
    ];
    const file = join(directory, "mosquitto.conf");
    await Deno.writeTextFile(file, `${lines.join("\n")}\n`);
    const url = `${tls ? "mqtts" : "mqtt"}://127.0.0.1:${port}`;
    return { url, port, program, args: ["-c", file], readyText: " running" };
  });
}
