import { Command } from "commander";
import type { Environment } from "../services/shared/core/mod.ts";
import { untilSignalled } from "../services/shared/host/mod.ts";
import { exitWithError } from "../services/shared/util/mod.ts";
import { createDevEnvironment, getDataDirectory, publishAddresses, readUserEnvironment } from "./dev/environment.ts";
import { getDevLinksMax } from "./dev/link_limit.ts";
import { DEV_PROFILES, selectDevModules } from "./dev/modules.ts";
import { startDevStack } from "./dev/stack.ts";

async function runDevStack(options: { demo: boolean; with?: string[] }): Promise<void> {
  let isInterrupted = false;
  const signalled = untilSignalled().then(() => isInterrupted = true);
  const userEnvironment = readUserEnvironment();
  const modules = selectDevModules(
    options.with?.flatMap((list) => list.split(",")).filter(Boolean) ?? [],
    userEnvironment,
  );
  const environment: Environment = {
    LINKS_MAX: String(getDevLinksMax(userEnvironment)),
    ...createDevEnvironment(userEnvironment),
  };
  await using cleanup = new AsyncDisposableStack();
  const demo = options.demo ? await import("./dev/demo.ts") : undefined;
  // Enrol before the gateways load the bindings, or the first reports would be rejected or keyed by phone number.
  await demo?.enrolDemoFleet(environment);
  const stack = cleanup.use(await startDevStack(modules, environment));
  if (isInterrupted) return;
  cleanup.defer(publishAddresses(userEnvironment, stack.urlSettings));
  const fleet = cleanup.use(await demo?.startDemoFleet(stack.addresses, environment));

  const optional = modules.flatMap(({ name, optional }) => optional ? name : []).join(", ");
  const lines = {
    "Console and API": stack.url,
    ...stack.addresses,
    ...optional && { "Optional modules": optional },
    Admission: environment.ADMISSION,
    "Demo fleet": fleet?.description ?? "off",
    Data: getDataDirectory(userEnvironment),
    "Admin token": userEnvironment.ADMIN_TOKEN ? "as set in ADMIN_TOKEN" : environment.ADMIN_TOKEN,
  };
  const authorization = userEnvironment.API_TOKEN ? ' -H "Authorization: Bearer $API_TOKEN"' : "";
  console.log("vehicle-ingest is running. Ctrl-C stops it.\n");
  for (const [name, value] of Object.entries(lines)) console.log(`  ${name.padEnd(18)}${value}`);
  console.log(`\nThe fleet's positions:\n\n  curl${authorization} ${stack.url}/api/v1/vehicles\n`);
  await signalled;
}

await new Command("deno task dev").description("Runs every service in one process, on the embedded backends.")
  .option("--no-demo", "do not start the simulated fleet")
  .option("--with <profiles...>", `comma-separated profiles to run as well: ${DEV_PROFILES.join(", ")}, all`)
  .action(runDevStack).parseAsync(Deno.args, { from: "user" }).catch(exitWithError);
Deno.exit(0);
