import assert from "node:assert/strict";
import { createReassembler, createSentFragments, decodeFrame, read, type ReassemblerOptions } from "./mod.ts";
import { buildJt808Frame, buildLocationHex, formatHex, LONG_PHONE, readValidFrame } from "./test_frames.ts";

function createFixture(options: ReassemblerOptions = {}, id = 0x0900, phone?: string) {
  const evicted: string[] = [];
  const reassembler = createReassembler({ ...options, onEvict: (reason) => evicted.push(reason) });
  const addFragment = (serial: number, number: number, total: number, body: string, nowMs = 0) => {
    const frame = decodeFrame(buildJt808Frame(id, body, { serial, part: [number, total], phone }));
    assert.ok(frame.kind === "fragment");
    return reassembler.add(frame, nowMs);
  };
  return {
    reassembler,
    evicted,
    addFragment,
    sweep: (nowMs: number) => reassembler.sweep(nowMs, () => 9).map(formatHex),
  };
}

Deno.test("out-of-order and duplicate fragments are joined, with fragment 1's serial", () => {
  const { addFragment, reassembler, evicted } = createFixture();
  assert.deepEqual([addFragment(0, 3, 3, "cc"), addFragment(0, 3, 3, "cc"), addFragment(65534, 1, 3, "f0aa")], [
    undefined,
    undefined,
    undefined,
  ]);
  assert.equal(
    formatHex(addFragment(65535, 2, 3, "7e")),
    formatHex(buildJt808Frame(0x0900, "f0aa7ecc", { serial: 65534 })),
  );
  assert.deepEqual([reassembler.pendingBytes, evicted], [0, []]);
});

Deno.test("a joined message over 1023 bytes decodes only with the joined option", () => {
  const { addFragment } = createFixture({}, 0x0801, LONG_PHONE);
  addFragment(5, 1, 3, `00000007 00000001 ${buildLocationHex()} ${"7e".repeat(987)}`);
  addFragment(6, 2, 3, "7d".repeat(1023));
  const joined = addFragment(7, 3, 3, "01")!;
  const { body, parsed, reports } = readValidFrame(joined, { joined: true });
  assert.equal(body.data, "7e".repeat(987) + "7d".repeat(1023) + "01");
  assert.deepEqual([parsed.edition, parsed.header.serial, reports[0].fields.latitude], ["2019", 5, 31.230416]);
  assert.equal(read(joined).ok, false);
});

Deno.test("two messages with the same id and fragment total are reassembled separately", () => {
  const { addFragment } = createFixture();
  addFragment(10, 1, 2, "f0a1");
  addFragment(12, 1, 2, "f0b1");
  assert.equal(readValidFrame(addFragment(11, 2, 2, "a2")!).body.data, "a1a2");
  assert.equal(readValidFrame(addFragment(13, 2, 2, "b2")!).body.data, "b1b2");
  // The last fragment is resent, as after a lost reply. It must not complete the next message.
  addFragment(13, 2, 2, "b2");
  assert.equal(addFragment(14, 1, 2, "f0c1"), undefined);
  assert.equal(readValidFrame(addFragment(15, 2, 2, "c2")!).body.data, "c1c2");
});

Deno.test("a fragment with the same serial and number but different bytes supersedes the message", () => {
  const { addFragment, evicted } = createFixture();
  addFragment(0, 1, 2, "f0a1");
  addFragment(0, 1, 2, "f0b1");
  assert.deepEqual([readValidFrame(addFragment(1, 2, 2, "b2")!).body.data, evicted], ["b1b2", ["superseded"]]);
});

Deno.test("missing fragments are requested every askAfterMs until deadlineMs", () => {
  const { addFragment, sweep, evicted, reassembler } = createFixture();
  addFragment(1, 3, 4, "cc", 1000);
  const request = formatHex(buildJt808Frame(0x8003, "ffff 03 0001 0002 0004", { serial: 9 }));
  assert.deepEqual([5999, 6000, 6001, 11_000, 61_000].map(sweep), [[], [request], [], [request], []]);
  assert.deepEqual([evicted, reassembler.pendingBytes], [["deadline"], 0]);
});

Deno.test("the resend request has a two-byte count in 2019, and is a 0x8800 for media", () => {
  const long = createFixture({}, 0x0900, LONG_PHONE);
  long.addFragment(4, 1, 2, "f0");
  assert.deepEqual(long.sweep(5000), [
    formatHex(buildJt808Frame(0x8003, "0004 0001 0002", { serial: 9, phone: LONG_PHONE })),
  ]);
  const media = createFixture({}, 0x0801);
  media.addFragment(4, 1, 3, "00000007 00");
  assert.deepEqual(media.sweep(5000), [formatHex(buildJt808Frame(0x8800, "00000007 02 0002 0003", { serial: 9 }))]);
});

Deno.test("an oversized message is evicted at its first fragment, and the oldest is evicted at maxBytes", () => {
  const { addFragment, evicted, reassembler } = createFixture({ maxBytes: 2000 });
  addFragment(0, 1, 65535, "");
  assert.deepEqual([evicted, reassembler.pendingBytes], [["over_limit"], 0]);
  for (const serial of [10, 20, 30]) addFragment(serial, 1, 2, "f0".repeat(900));
  assert.deepEqual([evicted.length, reassembler.pendingBytes], [2, 2 * 1100]);
  assert.ok(addFragment(31, 2, 2, "00"));
});

Deno.test("a body of exactly maxBytes is joined, and a body of one more byte is not", () => {
  for (const bodyBytes of [1_020_028, 2 ** 20, 2 ** 20 + 1]) {
    const { addFragment, evicted } = createFixture({ maxBytes: 2 ** 20 });
    const bodies = "f0".repeat(bodyBytes).match(/.{1,2000}/g)!;
    const joined = bodies.map((body, index) => addFragment(index, index + 1, bodies.length, body)).at(-1);
    // The header, the checksum and the delimiters add 15 bytes.
    const expected = bodyBytes > 2 ** 20 ? [undefined, ["over_limit"]] : [bodyBytes + 15, []];
    assert.deepEqual([joined?.length, evicted], expected);
  }
});

Deno.test("the number of incomplete messages is limited to maxMessages", () => {
  const { addFragment, evicted } = createFixture();
  for (let serial = 0; serial < 20; serial++) addFragment(serial * 2, 1, 2, "f0");
  assert.equal(evicted.length, 4);
});

Deno.test("each requested sent fragment is returned once, until deadlineMs or maxBytes evicts it", () => {
  const frames = [1, 2, 3].map((byte) => Uint8Array.of(byte));
  const sent = createSentFragments({ maxBytes: 6, deadlineMs: 1000 });
  const repeatFragments = (firstSerial: number, nowMs: number) =>
    sent.repeat({ firstSerial, packetNumbers: [3, 0, 1, 3, 4] }, nowMs);
  for (const firstSerial of [10, 20, 30]) sent.keep(firstSerial, frames, 0);
  assert.deepEqual([repeatFragments(10, 0), repeatFragments(20, 999), repeatFragments(20, 1000)], [[], [
    frames[2],
    frames[0],
  ], []]);
});
