/** Measures the GB/T 32960 codec on one core: against handwritten code, and for each call that the services make. */
import assert from "node:assert/strict";
import * as gb from "../../codecs/gb32960/mod.ts";
import { buildReportFrame, UNITS_2016 } from "../../codecs/gb32960/test_frames.ts";
import { type CodecWorkload, compareWithPeers } from "./codec_peers.ts";
import { decodeReportHandwritten } from "./gb32960_handwritten.ts";
import { INPUT_COUNT, measureBestNs } from "./interleaved.ts";

const OPTIONS = { edition: "2016" } as const;

const createRandomHex = (count: number, digits: number, min: number, span: number) =>
  Array.from({ length: count }, () => Math.floor(min + Math.random() * span).toString(16).padStart(digits, "0"))
    .join("");

/** Each report has a random position and VIN, as in real traffic. */
function createReport(units: string): Uint8Array {
  const location = `05 00 ${createRandomHex(1, 8, 100e6, 25e6)} ${createRandomHex(1, 8, 20e6, 25e6)}`;
  const vin = `LTEST32960A${createRandomHex(1, 6, 0, 1 << 24).toUpperCase()}`;
  return buildReportFrame(UNITS_2016.vehicle + UNITS_2016.motors + location + units, { vin });
}

const createCellReport = (cells: string) =>
  createReport(`08 01 01 1568 2695 00c8 0001 c8 ${cells} 09 01 01 0020 ${createRandomHex(32, 2, 60, 15)}`);

function compareWithHandwritten(wires: Uint8Array[]) {
  const decodeGenerated = (index: number) =>
    gb.messages.realtime.decode(wires[index], 24, wires[index].length - 1, OPTIONS);
  const decodeHandwritten = (index: number) => decodeReportHandwritten(wires[index], 24, wires[index].length - 1);
  wires.forEach((_, index) => {
    const decoded = decodeGenerated(index);
    assert.deepEqual(decoded.ok && decoded.value, decodeHandwritten(index));
  });
  const [generatedNs, handwrittenNs] = measureBestNs([decodeGenerated, decodeHandwritten]);
  return {
    "generated, ns": generatedNs,
    "handwritten, ns": handwrittenNs,
    ratio: Number((generatedNs / handwrittenNs).toFixed(2)),
  };
}

function createWorkload(wires: Uint8Array[]): CodecWorkload {
  const frames = wires.map((wire) => gb.decodeFrame(wire)).map((decoded) => decoded.ok && decoded.frame);
  assert.deepEqual(frames.map((frame) => gb.encodeFrame(frame)), wires.map((bytes) => ({ ok: true, bytes })));
  return { wires, decode: (index) => gb.decodeFrame(wires[index]), encode: (index) => gb.encodeFrame(frames[index]) };
}

function measurePublicCalls({ wires, decode, encode }: CodecWorkload) {
  const framer = gb.createFramer();
  const handleFrame = (wire: Uint8Array) => [gb.readHeader(wire), gb.redact(wire), gb.replyTo(wire, 0)];
  const [decodeFrame, read, encodeFrame, gateway] = measureBestNs([
    decode,
    (index) => gb.read(wires[index]),
    encode,
    (index) => framer.push(wires[index], handleFrame, assert.fail),
  ]);
  return { bytes: wires[0].length, decodeFrame, read, encodeFrame, "frame, header and reply": gateway };
}

export async function runGb32960CodecBenchmark(): Promise<void> {
  const small = Array.from(
    { length: INPUT_COUNT },
    () => createReport(UNITS_2016.extremes + "07 00 00000000 00 00 00 00"),
  );
  const large = Array.from({ length: INPUT_COUNT }, () => createCellReport(createRandomHex(200, 4, 3200, 200)));
  console.log("GB/T 32960: the body of a 200-cell report (target: a ratio of at most 1.25)");
  const clean = compareWithHandwritten(large);
  // Real traffic contains sentinels, and V8 compiles the decoder differently after it has decoded one.
  const withSentinels = [createCellReport(`fffe ${createRandomHex(198, 4, 3200, 200)} ffff`), ...large.slice(1)];
  console.table({ "no sentinels": clean, "some sentinels": compareWithHandwritten(withSentinels) });
  console.log("GB/T 32960: complete frames, ns per call");
  const workloads = { small: createWorkload(small), "200 cells": createWorkload(withSentinels) };
  console.table({
    small: measurePublicCalls(workloads.small),
    "200 cells": measurePublicCalls(workloads["200 cells"]),
  });
  await compareWithPeers(workloads);
}
