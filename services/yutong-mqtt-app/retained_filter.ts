// On MQTT 3.1.1, a broker sends each topic's retained message again after every SUBSCRIBE. Archiving it again would add
// a raw frame, and show a vehicle as online that has not reported. Some brokers also set the retain flag on queued
// messages, so a flagged message is skipped only if it equals the last one that was archived from its topic.
import { hash } from "node:crypto";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { type ArchiveWriter, getArchiveRoot, getSourcePath } from "../shared/archive/mod.ts";
import type { ServiceContext } from "../shared/host/mod.ts";
import {
  awaitWithTimeout,
  getErrorMessage,
  ignoreNotFound,
  MINUTE_MS,
  replaceFileDurably,
} from "../shared/util/mod.ts";
import type { yutongSettings } from "./settings.ts";

/** Returns true if the message must be archived, and then records it as its topic's last. */
export type RetainedFilter = (topic: string, payload: Uint8Array | string, isRetained: boolean) => boolean;

const SAVE_INTERVAL_MS = 5 * MINUTE_MS;
const SAVE_AT_STOP_TIMEOUT_MS = 2000;
/** The sum of the lengths of all topics and digests. */
const CACHE_MAX_CHARS = 8_000_000;
const fileSchema = z.object({ version: z.literal(1), digests: z.array(z.tuple([z.string(), z.string()])) });

/** The file is only a cache: without it, each retained message is archived once more. */
export function openRetainedFilter(
  context: ServiceContext<typeof yutongSettings>,
  archiveWriter: Pick<ArchiveWriter, "afterStored">,
): RetainedFilter {
  const path = join(getSourcePath(getArchiveRoot(context.settings), "YUTONG_MQTT"), "last-messages.json");
  const logFailure = (error: unknown) =>
    context.log.warn("mqtt_digests_failed", { path, error: getErrorMessage(error) });
  const digests = new LRUCache<string, string>({
    maxSize: CACHE_MAX_CHARS,
    sizeCalculation: (digest, topic) => digest.length + topic.length,
  });
  try {
    const text = ignoreNotFound(() => Deno.readTextFileSync(path));
    if (text) { for (const [topic, digest] of fileSchema.parse(JSON.parse(text)).digests) digests.set(topic, digest); }
  } catch (error) {
    logFailure(error);
  }

  let isModified = false;
  let lastSave = Promise.resolve();
  async function saveDigests(): Promise<void> {
    if (!isModified) return;
    isModified = false;
    const text = JSON.stringify({ version: 1, digests: [...digests.rentries()] });
    // The file must list no message that a crash could still lose.
    await new Promise<void>((resolve) => archiveWriter.afterStored(resolve));
    await replaceFileDurably(path, text);
  }
  const enqueueSave = () => lastSave = lastSave.then(saveDigests).catch(logFailure);
  const timer = setInterval(enqueueSave, SAVE_INTERVAL_MS);
  context.onStop(() => {
    clearInterval(timer);
    return awaitWithTimeout(SAVE_AT_STOP_TIMEOUT_MS, enqueueSave()).catch(logFailure);
  });

  return (topic, payload, isRetained) => {
    const digest = hash("sha256", payload, "base64");
    if (isRetained && digests.get(topic) === digest) return false;
    digests.set(topic, digest);
    isModified = true;
    return true;
  };
}
