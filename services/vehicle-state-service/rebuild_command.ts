import type { Command } from "commander";
import { openBus } from "../shared/bus/mod.ts";
import { createContext } from "../shared/core/mod.ts";
import { createZonedCalendar, getErrorMessage, TIME_FORMATS_HELP, UserError } from "../shared/util/mod.ts";
import { type RebuildProgress, rebuildState } from "./rebuild.ts";
import { service } from "./service.ts";
import { openStateStore } from "./store/mod.ts";
import { createStateUpdater } from "./updater.ts";

const PROGRESS_INTERVAL_MS = 2000;

export function addRebuildCommand(program: Command): void {
  program.command("rebuild")
    .description("Restore the latest state from the bus. Safe while instances are running.")
    .option("--from <time>", "read only records published since this time, which is faster")
    .action(runRebuild);
}

async function runRebuild({ from }: { from?: string }): Promise<void> {
  const context = createContext(service.name, service.settings);
  const fromTimeMs = from === undefined ? 0 : createZonedCalendar(context.settings.TIME_ZONE).parse(from);
  if (fromTimeMs === undefined) {
    throw new UserError(`--from: ${JSON.stringify(from)} is not a time. Use ${TIME_FORMATS_HELP}.`);
  }
  await using stack = new AsyncDisposableStack();
  const store = stack.adopt(await openStateStore(context), (store) => store.close());
  const bus = stack.adopt(openBus(context), (bus) => bus.close());

  let lastProgressMs = Date.now();
  function onProgress({ records, vehicles }: RebuildProgress): void {
    if (Date.now() - lastProgressMs < PROGRESS_INTERVAL_MS) return;
    lastProgressMs = Date.now();
    console.error(`Read ${records} records of ${vehicles} vehicles`);
  }

  try {
    await store.ping();
    const { records, vehicles } = await rebuildState(bus, createStateUpdater(context, store), {
      fromTimeMs,
      onProgress,
    });
    console.log(`Restored ${vehicles} vehicles from ${records} records.`);
  } catch (error) {
    throw new UserError(`Rebuild failed and can be retried: ${getErrorMessage(error)}`);
  }
}
