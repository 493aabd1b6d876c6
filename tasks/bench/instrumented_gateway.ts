// Runs the JT808 app and reports its main thread's `ResourceUsage` on request. Requires DENO_V8_FLAGS=--expose-gc.
import { getActiveResourcesInfo } from "node:process";
import { service } from "../../services/jt808-ingest-app/service.ts";
import { runService } from "../../services/shared/host/mod.ts";
import { delay } from "../../services/shared/util/mod.ts";
import { registerQueryHandler } from "./child.ts";

declare const gc: () => void;

export interface ResourceUsage {
  heapBytes: number;
  timers: number;
  handles: number;
}

registerQueryHandler(async (): Promise<ResourceUsage> => {
  // Native objects are freed one event loop turn after their wrappers, and may then release further objects.
  for (let pass = 0; pass < 3; pass++) {
    gc();
    await delay(50);
  }
  const { heapUsed, external } = Deno.memoryUsage();
  const active = getActiveResourcesInfo();
  const timers = active.filter((kind) => kind === "Timeout").length;
  return { heapBytes: heapUsed + external, timers, handles: active.length - timers };
});
await runService(service);
