import { z } from "zod";
import { requireEmbedded, type RuntimeContext } from "../../shared/core/mod.ts";
import { redisSettings } from "../../shared/storage/redis/mod.ts";
import { openSqliteStore } from "./sqlite.ts";
import type { StateStore } from "./store.ts";

export * from "./store.ts";

export const storeSettings = {
  ...redisSettings,
  REDIS_KEY_PREFIX: z.string().default("vehicle:latest:").describe("Prefix of every Redis key."),
};

/** Opens Redis if `REDIS_URL` is set, and SQLite otherwise. */
export async function openStateStore({ settings, log }: RuntimeContext<typeof storeSettings>): Promise<StateStore> {
  if (settings.REDIS_URL) {
    const { openRedisStore } = await import("./redis.ts");
    return openRedisStore(settings.REDIS_URL, settings.REDIS_KEY_PREFIX, log);
  }
  requireEmbedded(settings, "REDIS_URL");
  return openSqliteStore(settings.DATA_DIR);
}
