// Measures the CPU time per frame of each step from `append` to the embedded bus.
import { join } from "node:path";
import { encodeEnvelope } from "../../contracts/mod.ts";
import {
  type ArchivedRecord,
  type DeviceContext,
  listSegments,
  openSegment,
} from "../../services/shared/archive/mod.ts";
import { openBus } from "../../services/shared/bus/mod.ts";
import type { Environment } from "../../services/shared/core/mod.ts";
import { decodeRecordFrame } from "../../services/shared/ingest/mod.ts";
import { convertRecord } from "../../services/shared/ingest/relay/envelopes.ts";
import { delay, pollUntil } from "../../services/shared/util/mod.ts";
import { scrapeRegistry } from "../../tests/support/archive.ts";
import { startArchiveWriter } from "../../tests/support/archive_writer.ts";
import { measureCpuMicrosPerItem } from "./consumer.ts";
import { createPopulatedArchive, GROUP_FRAMES } from "./populated_archive.ts";
import { computeMedian } from "./servers.ts";

const IDLE_SAMPLES = 21;
const IDLE_PAUSE_MS = 120;

async function measureIdleLatencyMs(
  environment: Environment,
  deviceContext: DeviceContext,
  frame: Uint8Array,
): Promise<number> {
  await using idle = await startArchiveWriter(environment);
  const latenciesMs = [];
  for (let sentCount = 1; sentCount <= IDLE_SAMPLES; sentCount++) {
    await delay(IDLE_PAUSE_MS);
    const startMs = performance.now();
    idle.archiveWriter.append(deviceContext, frame, Date.now());
    await idle.waitUntilStored();
    const isPublished = async () =>
      await scrapeRegistry(idle.metrics, "vehicle_relay_published_records_total") === sentCount;
    await pollUntil(isPublished, { intervalMs: 1 });
    latenciesMs.push(performance.now() - startMs);
  }
  return computeMedian(latenciesMs);
}

export async function runArchiveBenchmark(frameCount = 300_000): Promise<void> {
  using archive = await createPopulatedArchive(frameCount);
  const { context, directory, decoder, sender: { deviceContext, frame } } = archive;
  const printStep = (step: string, micros: number) =>
    console.log(`${step.padEnd(44)} ${micros.toFixed(1).padStart(5)} µs`);
  const forEachRecord = (visit: (record: ArchivedRecord) => unknown) =>
    measureCpuMicrosPerItem(frameCount, () =>
      Promise.try(() => {
        for (const segment of listSegments(directory)) {
          using segmentReader = openSegment(segment);
          for (const { records } of segmentReader.readBatches()) records.forEach(visit);
        }
      }));
  const convertToEnvelopes = (record: ArchivedRecord) =>
    convertRecord(record, "archive://jt808/1-0123456789ab/256", decoder).envelopes;

  printStep(`Append, checksum, write, fsync per ${GROUP_FRAMES}`, archive.appendMicros);
  printStep("Read and verify", await forEachRecord(() => {}));
  printStep("  and decode", await forEachRecord((record) => decodeRecordFrame(record, decoder)));
  printStep("  and create ids and JSON", await forEachRecord(convertToEnvelopes));
  printStep(
    "  and encode both envelopes",
    await forEachRecord((record) => convertToEnvelopes(record).map(encodeEnvelope)),
  );
  const bus = openBus(context);
  printStep("  and publish to the embedded bus", await measureCpuMicrosPerItem(frameCount, () => archive.relayTo(bus)));
  await bus.close();

  const archiveBytes = listSegments(directory).reduce((sum, { path }) => sum + Deno.statSync(path).size, 0);
  const busBytes = Deno.statSync(join(context.settings.DATA_DIR, "bus.sqlite")).size;
  const [archiveBytesPerFrame, busBytesPerFrame] = [archiveBytes, busBytes].map((bytes) =>
    Math.round(bytes / frameCount)
  );
  console.log(
    `A frame of ${frame.length} bytes uses ${archiveBytesPerFrame} bytes in the archive ` +
      `and ${busBytesPerFrame} bytes on the embedded bus`,
  );
  const idleMs = await measureIdleLatencyMs(context.environment, deviceContext, frame);
  console.log(`${idleMs.toFixed(1)} ms from append to the bus when idle, as observed through /metrics (median)`);
}
