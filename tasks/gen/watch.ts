import { setTimeout as delay } from "node:timers/promises";

/** An editor can cause several file events for one save. */
const DEBOUNCE_MS = 100;

const isInput = (path: string) => /\.(ts|proto)$/.test(path) && !/(\.gen|_test)\.ts$/.test(path);

/** Runs `script` now and after every change. Each run is a new process, as Deno never reloads a module. */
export async function watchSpecs(script: string, args: string[]): Promise<never> {
  const watcher = Deno.watchFs(["codecs", "contracts"]);
  let runs = Promise.resolve();
  let isQueued = false;
  const scheduleRun = () => {
    if (isQueued) return;
    isQueued = true;
    runs = runs.then(async () => {
      await delay(DEBOUNCE_MS);
      isQueued = false;
      await new Deno.Command(Deno.execPath(), { args: ["run", "-A", script, ...args] }).spawn().status;
      console.log("Watching for changes");
    });
  };
  scheduleRun();
  for await (const { kind, paths } of watcher) if (kind !== "access" && paths.some(isInput)) scheduleRun();
  throw new Error("The file watcher stopped");
}
