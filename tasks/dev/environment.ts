import { randomBytes } from "node:crypto";
import { existsSync, linkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { commonSettings, type Environment, readSettings } from "../../services/shared/core/mod.ts";

const LOOPBACK_PATTERN = /^(127\.|localhost$|::1$)/;
export const EXAMPLE_MAPPING_PATH = fileURLToPath(new URL("../../codecs/yutong/example/mapping.yaml", import.meta.url));

const readJson = (path: string): Environment => JSON.parse(Deno.readTextFileSync(path));

/** The secrets are generated once per data directory, so that auth codes and the admin token survive a restart. */
function loadOrCreateSecrets(dataDirectory: string): Environment {
  const path = join(dataDirectory, "dev-secrets.json");
  if (!existsSync(path)) {
    Deno.mkdirSync(dataDirectory, { recursive: true, mode: 0o700 });
    const tempPath = Deno.makeTempFileSync({ dir: dataDirectory });
    const generateSecret = () => randomBytes(24).toString("hex");
    Deno.writeTextFileSync(
      tempPath,
      JSON.stringify({ JT808_AUTH_SECRET: generateSecret(), ADMIN_TOKEN: generateSecret() }),
    );
    try {
      // Unlike a rename, a hard link cannot overwrite the file that a concurrent command has created.
      linkSync(tempPath, path);
    } catch (error) {
      if (!existsSync(path)) throw error;
    } finally {
      Deno.removeSync(tempPath);
    }
  }
  return readJson(path);
}

export const readUserEnvironment = (): Environment =>
  Object.fromEntries(Object.entries(Deno.env.toObject()).filter(([, value]) => value.trim()));

export const getDataDirectory = (userEnvironment: Environment): string =>
  readSettings(commonSettings, userEnvironment).DATA_DIR;

/** Returns the settings of `deno task dev`. Values in `userEnvironment` override the defaults. */
export function createDevEnvironment(userEnvironment: Environment): Environment {
  const HOST = userEnvironment.HOST ?? "127.0.0.1";
  const ADMISSION = LOOPBACK_PATTERN.test(HOST) ? "open" : "registered";
  return {
    EMBEDDED: "true",
    HOST,
    ADMISSION,
    LOG_LEVEL: "warn",
    YUTONG_MQTT_MAPPING: EXAMPLE_MAPPING_PATH,
    ...loadOrCreateSecrets(getDataDirectory(userEnvironment)),
    ...userEnvironment,
  };
}

const getAddressesPath = (userEnvironment: Environment) =>
  join(getDataDirectory(userEnvironment), "dev-addresses.json");

/** Writes the services' addresses for `deno task ctl`, and returns a function that removes the file. */
export function publishAddresses(userEnvironment: Environment, addresses: Environment): () => void {
  Deno.writeTextFileSync(getAddressesPath(userEnvironment), JSON.stringify(addresses));
  return () => Deno.removeSync(getAddressesPath(userEnvironment));
}

export const readPublishedAddresses = (userEnvironment: Environment): Environment =>
  existsSync(getAddressesPath(userEnvironment)) ? readJson(getAddressesPath(userEnvironment)) : {};
