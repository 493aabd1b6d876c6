/** Measures the JT/T 808 codec on one core: against other parsers and handwritten code, and for the services' calls. */
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import * as jt from "../../codecs/jt808/mod.ts";
import { buildBatchBody, buildJt808Frame, toBcdTime, toHex } from "../../tests/support/wire.ts";
import { type CodecWorkload, compareWithPeers } from "./codec_peers.ts";
import { INPUT_COUNT, measureBestNs } from "./interleaved.ts";
import { decodeLocationHandwritten } from "./jt808_handwritten.ts";
import { createBinaryParser, createKaitaiParser, toDecodedLocation } from "./jt808_peers.ts";

const OPTIONS = { edition: "2013" } as const;
const BATCH_REPORTS = 10;

const createRandomHex = (min: number, max: number, bytes: number) => toHex(randomInt(min, max), bytes);
const createArray = <T>(count: number, createItem: () => T) => Array.from({ length: count }, createItem);

/** Copies `bytes` off the V8 heap, like socket data. Otherwise the first parser to create a view pays for the move. */
const copyOffHeap = (bytes: Uint8Array) => new Uint8Array(Uint8Array.from(bytes).buffer);

/** A moving truck with a GPS and BeiDou fix, and five items. */
function createRandomReport(maxAgeMs = 10_000): string {
  const position = createRandomHex(20e6, 45e6, 4) + createRandomHex(100e6, 125e6, 4) + createRandomHex(0, 2000, 2);
  const motion = createRandomHex(0, 1000, 2) + createRandomHex(0, 360, 2) + toBcdTime(Date.now() - randomInt(maxAgeMs));
  const items = `0104${createRandomHex(1, 9e6, 4)}0202${createRandomHex(0, 4000, 2)}0302${createRandomHex(0, 1000, 2)}`;
  return `00000000000c0003${position}${motion}${items}3001${createRandomHex(0, 32, 1)}3101${createRandomHex(4, 24, 1)}`;
}

async function compareParsers(bodies: Uint8Array[]) {
  const [kaitai, binary] = [await createKaitaiParser(), createBinaryParser()];
  const decodeGenerated = (i: number) => jt.messages.locationReport.decode(bodies[i], 0, bodies[i].length, OPTIONS);
  const alternatives = [
    (i: number) => decodeLocationHandwritten(bodies[i], 0, bodies[i].length),
    (i: number) => toDecodedLocation(kaitai(bodies[i])),
    (i: number) => toDecodedLocation(binary(bodies[i])),
  ];
  for (const i of bodies.keys()) {
    const decoded = decodeGenerated(i);
    assert.ok(decoded.ok);
    for (const alternative of alternatives) assert.deepEqual(alternative(i), decoded.value);
  }
  const [generatedNs, handwrittenNs, ...peers] = measureBestNs([
    decodeGenerated,
    ...alternatives,
    (i) => kaitai(bodies[i]),
    (i) => binary(bodies[i]),
  ]);
  const formatRatio = (slower: number, faster: number) => `${(slower / faster).toFixed(2)}×`;
  const createPeerRow = (ns: number, target = "") => ({
    ns,
    "generated is": `${formatRatio(ns, generatedNs)} as fast`,
    target,
  });
  return {
    generated: { ns: generatedNs, "generated is": "", target: "" },
    handwritten: {
      ns: handwrittenNs,
      "generated is": `${formatRatio(generatedNs, handwrittenNs)} as slow`,
      target: "at most 1.25×",
    },
    "Kaitai Struct": createPeerRow(peers[0], "at least 5×"),
    "binary-parser": createPeerRow(peers[1], "at least 5×"),
    "Kaitai Struct, raw integers only": createPeerRow(peers[2]),
    "binary-parser, raw integers only": createPeerRow(peers[3]),
  };
}

function createWorkload(frames: Uint8Array[]): CodecWorkload {
  const wires = frames.map(copyOffHeap);
  const parsed = wires.map((wire) => jt.read(wire).parsed);
  assert.deepEqual(parsed.map((value) => jt.encodeFrame(value)), wires.map((bytes) => ({ ok: true, bytes })));
  return { wires, decode: (i) => jt.decodeFrame(wires[i]), encode: (i) => jt.encodeFrame(parsed[i]) };
}

function measurePublicCalls({ wires, decode, encode }: CodecWorkload) {
  const framer = jt.createFramer();
  const handleFrame = (wire: Uint8Array) => [jt.redact(wire), jt.standardReply(jt.decodeFrame(wire), 1, 0)];
  const [decodeFrame, read, encodeFrame, gateway] = measureBestNs([
    decode,
    (i) => jt.read(wires[i]),
    encode,
    (i) => framer.push(wires[i], handleFrame, assert.fail),
  ]);
  return { bytes: wires[0].length, decodeFrame, read, encodeFrame, "frame, decode and reply": gateway };
}

export async function runJt808CodecBenchmark(): Promise<void> {
  const reports = createArray(INPUT_COUNT, () => createRandomReport());
  const bodies = reports.map((report) => copyOffHeap(Uint8Array.fromHex(report)));
  console.log("JT/T 808: the body of a 0x0200 with five items");
  console.table(await compareParsers(bodies));
  const workloads = {
    "0x0200": createWorkload(reports.map((report) => buildJt808Frame(0x0200, report))),
    [`0x0704 of ${BATCH_REPORTS}`]: createWorkload(
      createArray(
        INPUT_COUNT,
        () => buildJt808Frame(0x0704, buildBatchBody(createArray(BATCH_REPORTS, () => createRandomReport(3_600_000)))),
      ),
    ),
  };
  console.log("JT/T 808: complete frames, ns per call");
  console.table(Object.fromEntries(Object.entries(workloads).map(([name, work]) => [name, measurePublicCalls(work)])));
  await compareWithPeers(workloads);
}
