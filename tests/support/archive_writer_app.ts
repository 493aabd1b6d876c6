// Archives numbered frames until it is killed, and prints the last number of each group that was acknowledged.
import { DEVICE_CONTEXT, INGEST_TIME_MS } from "./archive.ts";
import { createLocationFrame, startArchiveWriter } from "./archive_writer.ts";

const FRAMES_MAX = 20_000;
const GROUP_FRAMES = 20;

const { archiveWriter, waitUntilStored } = await startArchiveWriter(Deno.env.toObject());
const firstNumber = Number(Deno.args[0]);
for (let frameNumber = firstNumber; frameNumber < firstNumber + FRAMES_MAX;) {
  for (const end = frameNumber + GROUP_FRAMES; frameNumber < end; frameNumber++) {
    archiveWriter.append(DEVICE_CONTEXT, createLocationFrame("260301080000", frameNumber), INGEST_TIME_MS);
  }
  await waitUntilStored();
  console.log(frameNumber - 1);
}
