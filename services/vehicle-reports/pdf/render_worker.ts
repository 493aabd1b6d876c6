import { exposeWorkerApi } from "../../shared/core/mod.ts";
import { getErrorMessage } from "../../shared/util/mod.ts";
import { JobFailure } from "../queue/failure.ts";
import type { StatementContent } from "./content.ts";
import { checkPdf } from "./inspect.ts";
import { renderPdf } from "./layout.ts";

export interface RenderWorkerApi {
  render(content: StatementContent): Promise<{ bytes: Uint8Array } | { reason: string; detail: string }>;
}

exposeWorkerApi<RenderWorkerApi>({
  async render(content) {
    try {
      const bytes = await renderPdf(content);
      await checkPdf(bytes, content);
      return { bytes };
    } catch (error) {
      // Rendering does no I/O, so a retry with the same content would fail again.
      return { reason: error instanceof JobFailure ? error.reason : "render_failed", detail: getErrorMessage(error) };
    }
  },
});
