import { requireEmbedded } from "../../shared/core/mod.ts";
import { UserError } from "../../shared/util/mod.ts";
import { openEmbeddedHistory } from "../embedded/store.ts";
import type { HistoryContext } from "../settings.ts";
import { openTdengineHistory } from "../tdengine/store.ts";
import type { HistoryStore } from "./store.ts";

export async function openHistoryStore(context: HistoryContext): Promise<HistoryStore> {
  const { TDENGINE_HISTORY_ENABLED, TDENGINE_URL } = context.settings;
  if (!TDENGINE_HISTORY_ENABLED) {
    requireEmbedded(context.settings, "TDENGINE_HISTORY_ENABLED=true");
    return openEmbeddedHistory(context);
  }
  if (!TDENGINE_URL) throw new UserError("TDENGINE_URL must be set when TDENGINE_HISTORY_ENABLED is true.");
  return await openTdengineHistory(context, TDENGINE_URL);
}
