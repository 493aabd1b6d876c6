// Persists the client ids and topic filters, so that a restarted instance resumes its MQTT sessions. The file is stored
// with the archive, whose lock admits one process, so two instances never share a client id.
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { z } from "zod";
import {
  ARCHIVE_VERSION,
  getArchiveRoot,
  getSourcePath,
  requireSupportedArchiveVersion,
} from "../shared/archive/mod.ts";
import { getErrorMessage, ignoreNotFound, replaceFileDurably, UserError } from "../shared/util/mod.ts";
import type { YutongContext } from "./settings.ts";

const filtersSchema = z.array(z.string());
const sessionFileSchema = z.object({
  clientId: z.string().min(1),
  filters: filtersSchema,
  /** The filters of each shared connection, by client id. */
  shared: z.record(z.string(), filtersSchema).default({}),
});

export interface MqttSessions {
  readonly primaryClientId: string;
  listSharedClientIds(): string[];
  /** The topic filters that the broker last confirmed for the session `clientId`. */
  getFilters(clientId: string): string[];
  /** A failed write is logged, and does not reject. */
  saveFilters(clientId: string, filters: string[]): Promise<void>;
  removeSession(clientId: string): Promise<void>;
  /** Resolves when all pending writes have ended. */
  flush(): Promise<void>;
}

/** Call this only while the archive is open, because the archive's lock protects the session file. */
export async function openMqttSessions({ settings, log }: YutongContext): Promise<MqttSessions> {
  const path = join(getSourcePath(getArchiveRoot(settings), "YUTONG_MQTT"), "session.json");
  const saved = readSessionFile(path);
  // MQTT requires every broker to accept a client id of up to 23 letters and digits.
  const primaryId = settings.YUTONG_MQTT_CLIENT_ID ?? saved?.clientId ?? `ingest${randomBytes(8).toString("hex")}`;
  const state = saved?.clientId === primaryId ? saved : { clientId: primaryId, filters: [], shared: {} };
  const writeState = () => replaceFileDurably(path, JSON.stringify({ version: ARCHIVE_VERSION, ...state }) + "\n");
  if (!saved && !settings.YUTONG_MQTT_CLIENT_ID) {
    await writeState().catch((error) => {
      throw new UserError(
        `Cannot write "${path}": ${getErrorMessage(error)}. Make it writable, or set YUTONG_MQTT_CLIENT_ID.`,
      );
    });
  }

  let lastWrite = Promise.resolve();
  const enqueueWrite = () =>
    lastWrite = lastWrite.then(writeState)
      .catch((error) => log.warn("mqtt_session_unsaved", { error: getErrorMessage(error) }));
  const getFilters = (clientId: string) => clientId === primaryId ? state.filters : state.shared[clientId] ?? [];
  return {
    primaryClientId: primaryId,
    listSharedClientIds: () => Object.keys(state.shared),
    getFilters,
    async saveFilters(clientId, filters) {
      if (String(filters) === String(getFilters(clientId))) return;
      if (clientId === primaryId) state.filters = filters;
      else state.shared[clientId] = filters;
      await enqueueWrite();
    },
    removeSession(clientId) {
      delete state.shared[clientId];
      return enqueueWrite();
    },
    flush: () => lastWrite,
  };
}

function readSessionFile(path: string): z.infer<typeof sessionFileSchema> | undefined {
  try {
    const file = ignoreNotFound(() => JSON.parse(Deno.readTextFileSync(path)));
    if (file === undefined) return undefined;
    requireSupportedArchiveVersion(file.version, path);
    return sessionFileSchema.parse(file);
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `"${path}" is corrupt. Remove it, and set YUTONG_MQTT_CLIENT_ID to the client_id in the previous logs.`,
    );
  }
}
