// Faults in what the bus holds: records above the fetch limit, and a topic that is deleted under its consumers.
import { Buffer } from "node:buffer";
import { hash } from "node:crypto";
import { getEventTopic } from "../../../contracts/mod.ts";
import type { BusRecord } from "../../../services/shared/bus/mod.ts";
import { delay } from "../../../services/shared/util/mod.ts";
import type { ServiceProcess } from "../harness/process.ts";
import { withAdmin } from "./cluster.ts";
import { type FaultContext, type FaultInjector, waitForFreshAcknowledgements } from "./context.ts";
import { blockHistoryStore } from "./servers.ts";

const PHOTO_COUNT = 6;
const PHOTO_BYTES = { min: 130 * 1024, max: 1_000_000 };
const JPEG_MAGIC = Buffer.from("ffd8ff", "hex");
const BLOCKED_SESSION_TIMEOUT_MS = "120000";
const TOPIC = getEventTopic("JT808");

/** Returns incompressible bytes that depend only on `seed`. */
function createPhoto(seed: string, byteCount: number): Buffer {
  const blocks = Array.from({ length: byteCount >> 6 }, (_, index) => hash("sha512", `${seed} ${index}`, "buffer"));
  return Buffer.concat([JPEG_MAGIC, ...blocks]);
}

async function listMediaUrls({ harness }: FaultContext, vin: string): Promise<string[]> {
  const response = await fetch(`${harness.history.url}/api/v1/media?vehicle=${vin}&limit=1000`);
  const { items }: { items: { url: string }[] } = await response.json();
  return items.map(({ url }) => harness.history.url + url);
}

export const photoFaults: Record<string, FaultInjector> = {
  async large_photos(context) {
    const { traffic, random, waitUntil } = context;
    const terminal = random.pick(traffic.terminals.filter(({ vehicle }) => vehicle.source === "JT808"));
    const { vin } = terminal.vehicle;
    const previousUrls = new Set(
      await waitUntil("history to list media", () => listMediaUrls(context, vin).catch(() => undefined)),
    );
    const photos = Array.from(
      { length: PHOTO_COUNT },
      () => createPhoto(String(random.nextInt(0, 2 ** 30)), random.nextInt(PHOTO_BYTES.min, PHOTO_BYTES.max)),
    );
    for (const photo of photos) {
      await waitUntil(`${vin} to be online`, () => terminal.sendPhoto(photo));
      await waitForFreshAcknowledgements(context, ["JT808"]);
    }
    const urls = await waitUntil(`history to store ${PHOTO_COUNT} photos`, async () => {
      const addedUrls = (await listMediaUrls(context, vin)).filter((url) => !previousUrls.has(url));
      return addedUrls.length >= PHOTO_COUNT && addedUrls;
    });
    const stored = await Promise.all(urls.map(async (url) => await (await fetch(url)).bytes()));
    const toDigests = (files: Uint8Array[]) => files.map((bytes) => hash("sha256", bytes)).sort().join();
    if (toDigests(stored) !== toDigests(photos)) {
      throw new Error(`History serves ${stored.length} photos of ${vin} that differ from the ${PHOTO_COUNT} sent`);
    }
    const maxKilobytes = Math.round(Math.max(...photos.map(({ length }) => length)) / 1000);
    return `${vin} sent ${PHOTO_COUNT} photos of up to ${maxKilobytes} KB, and history served each once, unchanged`;
  },
};

/** A group that has never existed lags by the topic's entire length. */
const countRecords = ({ harness }: FaultContext) => harness.bus.getLag("chaos-unused", [TOPIC]).catch(() => 0);

/** Deleting a topic destroys its unread records by design, so the gateway is stopped until all have been consumed. */
async function stopAndDrain({ harness, waitUntil }: FaultContext): Promise<void> {
  await harness.gateways[0].terminate("SIGTERM");
  for (const { name } of [harness.history, harness.analytics, harness.state]) {
    await waitUntil(
      `${name} to catch up`,
      () => harness.bus.getLag(name, [TOPIC]).then((lag) => lag === 0, () => false),
    );
  }
}

async function deleteTopicAndRestart(context: FaultContext): Promise<void> {
  await withAdmin(context, (admin) => admin.deleteTopics({ topics: [TOPIC] }));
  await context.harness.gateways[0].start();
  await waitForFreshAcknowledgements(context, ["JT808"]);
}

/** Returns a function that waits for a log line of the new process. */
async function restartWithSessionTimeout(service: ServiceProcess, timeoutMs: string | undefined) {
  await service.terminate("SIGTERM");
  Object.assign(service.environment, { KAFKA_SESSION_TIMEOUT_MS: timeoutMs });
  const waitForLog = service.watchLog();
  await service.start();
  await waitForLog(/"consumer_joined"/);
  return waitForLog;
}

/** These faults require Kafka. */
export const topicFaults: Record<string, FaultInjector> = {
  async topic_recreated(context) {
    const { harness, waitUntil } = context;
    const { history } = harness;
    // A blocked SQLite write also stops heartbeats, and a member that is evicted for that would forget its offsets.
    const sessionTimeoutMs = history.environment.KAFKA_SESSION_TIMEOUT_MS;
    const waitForLog = await restartWithSessionTimeout(history, BLOCKED_SESSION_TIMEOUT_MS);
    // The first deletion, under idle consumers, also makes the offsets small enough for the next topic to pass them.
    await stopAndDrain(context);
    await deleteTopicAndRestart(context);
    await waitForLog(/"topic_recreated"/);

    await stopAndDrain(context);
    const oldRecords: BusRecord[] = (await Array.fromAsync(harness.bus.read({ topics: [TOPIC] }))).flat();
    using storeBlock = new DisposableStack();
    storeBlock.use(await blockHistoryStore(context));
    // History blocks in the write of these repeats, and commits their offsets when the new topic is longer.
    await harness.bus.publish(oldRecords);
    await delay(1000);
    await deleteTopicAndRestart(context);
    const oldCount = 2 * oldRecords.length;
    await waitUntil(`${TOPIC} to pass its old offsets`, async () => await countRecords(context) > 2 * oldCount);
    const hasCaughtUp = await harness.bus.captureEndOffsets(history.name, [TOPIC]);
    storeBlock.dispose();
    await waitUntil("history to catch up", hasCaughtUp);
    await restartWithSessionTimeout(history, sessionTimeoutMs);
    return `${TOPIC} was deleted twice, the second time with ${oldCount} records while history was blocked in a write`;
  },
};
