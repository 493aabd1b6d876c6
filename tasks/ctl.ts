// Runs vehicle-ctl from source. Unless MYSQL_URL or KAFKA_BROKERS is set, it uses the data and services of
// `deno task dev`.
import { exitWithError } from "../services/shared/util/mod.ts";

const COMMANDS_WITHOUT_SETTINGS = [
  "decode",
  "encode",
  "mqtt-map",
  "simulate",
  "help",
  "--help",
  "-h",
  "--version",
  "-V",
  undefined,
];
const isProduction = ["MYSQL_URL", "KAFKA_BROKERS"].some((name) => Deno.env.get(name)?.trim());

if (!isProduction && !COMMANDS_WITHOUT_SETTINGS.includes(Deno.args[0])) {
  const { createDevEnvironment, readUserEnvironment, readPublishedAddresses } = await import("./dev/environment.ts");
  try {
    const userEnvironment = readUserEnvironment();
    const settings = { ...readPublishedAddresses(userEnvironment), ...createDevEnvironment(userEnvironment) };
    for (const [name, value] of Object.entries(settings)) if (value) Deno.env.set(name, value);
  } catch (error) {
    exitWithError(error);
  }
}
await import("../services/vehicle-ctl/main.ts");
