import { connectWorker } from "../../shared/core/mod.ts";
import { MINUTE_MS } from "../../shared/util/mod.ts";
import { JobFailure } from "../queue/failure.ts";
import type { StatementContent } from "./content.ts";
import type { RenderWorkerApi } from "./render_worker.ts";

const RENDER_TIMEOUT_MS = 5 * MINUTE_MS;

export interface PdfRenderer {
  /** Returns a PDF that has passed `checkPdf`. */
  render(content: StatementContent): Promise<Uint8Array>;
  close(): void;
}

/** Renders on a worker thread, so that requests and heartbeats are not blocked. The worker starts on first use. */
export function createPdfRenderer(): PdfRenderer {
  let thread: ReturnType<typeof connectWorker<RenderWorkerApi>> | undefined;

  function startWorker() {
    const connection = connectWorker<RenderWorkerApi>(
      new Worker(new URL("./render_worker.ts", import.meta.url), { type: "module", name: "render" }),
    );
    connection.ended.then(() => thread === connection && (thread = undefined));
    return connection;
  }

  return {
    async render(content) {
      const { call, terminate } = thread ??= startWorker();
      // Without this timeout, heartbeats would renew the lease of a hung render indefinitely.
      const timeoutTimer = setTimeout(terminate, RENDER_TIMEOUT_MS);
      const result = await call("render", content).finally(() => clearTimeout(timeoutTimer));
      if ("bytes" in result) return result.bytes;
      throw new JobFailure(result.reason, result.detail);
    },
    close: () => thread?.terminate(),
  };
}
