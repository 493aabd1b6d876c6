// Creates an archive of location frames for the archive and relay benchmarks.
import assert from "node:assert/strict";
import {
  createGroupCommit,
  createRebinder,
  createSegmentWriter,
  type DeviceContext,
  getShardDirectory,
  lockArchiveDirectory,
} from "../../services/shared/archive/mod.ts";
import type { Bus } from "../../services/shared/bus/mod.ts";
import { createContext, type Environment } from "../../services/shared/core/mod.ts";
import { createRecordPublisher, ingestSettings, loadFrameDecoder } from "../../services/shared/ingest/mod.ts";
import { ALL_SEGMENTS_CLOSED, openOutbox } from "../../services/shared/ingest/relay/outbox.ts";
import { startRelay } from "../../services/shared/ingest/relay/relay.ts";
import { createZonedCalendar, HOUR_MS, localDisk } from "../../services/shared/util/mod.ts";
import { createLocationFrame } from "../../tests/support/archive_writer.ts";
import { createTempDirectory } from "../../tests/support/temp_directory.ts";
import { createBenchVin, measureCpuMicrosPerItem, VEHICLE_COUNT } from "./consumer.ts";

export const GROUP_FRAMES = 1000;

function createSenders() {
  const clock = createZonedCalendar("Asia/Shanghai").format(Date.now()).slice(2, 19).replace(/\D/g, "");
  return Array.from({ length: VEHICLE_COUNT }, (_, index) => {
    const [vin, deviceId, peer] = [
      createBenchVin(index),
      String(13_900_000_000 + index),
      `192.0.2.1:${20_000 + index}`,
    ];
    const deviceContext: DeviceContext = {
      source: "JT808",
      vehicle: vin,
      vin,
      deviceId,
      peer,
      profile: "",
      clockCorrectionMs: 0,
    };
    return { deviceContext, frame: createLocationFrame(clock, 1000 + index * 7.3, index, `0${deviceId}`) };
  });
}

/** Writes `frames` frames to a temporary archive. Dispose the result with `using`. */
export async function createPopulatedArchive(frames: number, settings: Environment = {}) {
  using stack = new DisposableStack();
  const { dir, environment } = stack.use(createTempDirectory({ LOG_LEVEL: "error", ...settings }));
  const context = createContext("bench", ingestSettings, environment);
  const directory = getShardDirectory(dir, "JT808", 0);
  stack.use(await lockArchiveDirectory(directory));
  const decoder = await loadFrameDecoder("JT808", environment);
  const senders = createSenders();

  const writer = createSegmentWriter({
    directory,
    disk: localDisk,
    segmentMaxBytes: 2 ** 26,
    segmentMaxAgeMs: HOUR_MS,
  });
  const groupCommit = createGroupCommit(context, (records) => writer.commit(records).then(() => true));
  const appendMicros = await measureCpuMicrosPerItem(frames, async () => {
    for (let sentCount = 0; sentCount < frames; await groupCommit.waitUntilIdle()) {
      const nowMs = Date.now();
      for (const end = Math.min(frames, sentCount + GROUP_FRAMES); sentCount < end; sentCount++) {
        const { deviceContext, frame } = senders[sentCount % VEHICLE_COUNT];
        groupCommit.append(deviceContext, frame, nowMs);
      }
    }
  });
  await writer.close();

  /** Relays the entire archive to `bus`. No checkpoint is saved, so every call does the same work. */
  async function relayTo(bus: Bus): Promise<void> {
    using outbox = openOutbox(directory, () => ALL_SEGMENTS_CLOSED, context.log);
    const publisher = createRecordPublisher(context, bus, "JT808", decoder);
    const rebind = createRebinder([]);
    await startRelay(context, { ...outbox, saveCheckpoint() {} }, publisher, () => rebind).stop(HOUR_MS);
    assert.equal(outbox.measureBacklog().bytes, 0, "the relay did not publish every record");
  }

  const resources = stack.move();
  return {
    context,
    directory,
    decoder,
    sender: senders[0],
    appendMicros,
    relayTo,
    [Symbol.dispose]: () => resources.dispose(),
  };
}
