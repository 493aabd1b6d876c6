// Runs the main.ts of CHAOS_SERVICE with a fault-injecting disk and clock. Each line of standard input sets the `DiskMode`.
import { registerHooks } from "node:module";
import { createInterface } from "node:readline";
import process from "node:process";
import "./shifted_clock.ts";
import { setDiskMode } from "./unreliable_disk.ts";

if (Deno.env.get("CHAOS_SABOTAGE")) {
  const sabotage = import.meta.resolve("./sabotage.ts");
  registerHooks({
    resolve: (specifier, context, next) =>
      specifier.endsWith("/open_archive_writer.ts") && context.parentURL !== sabotage
        ? { url: sabotage, shortCircuit: true }
        : next(specifier, context),
  });
}

// Standard input closes when the parent exits for any reason, so this process never outlives the run.
createInterface({ input: process.stdin }).on("line", setDiskMode).on("close", () => Deno.exit(1));

const environment = Deno.env.toObject();
if (environment.CHAOS_SERVICE === "broker") {
  const { startDevBroker } = await import("../../dev/mqtt_broker.ts");
  await startDevBroker(environment, environment.YUTONG_MQTT_CLIENT_ID);
} else await import(import.meta.resolve(`../../../services/${environment.CHAOS_SERVICE}/main.ts`));
