import assert from "node:assert/strict";
import { fromHex, toHex } from "./hex.ts";
import { readText, writeText } from "./text.ts";

function encodeToHex(text, charset) {
  const bytes = new Uint8Array(32);
  const end = writeText(bytes, 0, text, charset);
  return end < 0 ? undefined : toHex(bytes, 0, end);
}

// The expected bytes come from Python's codecs.
Deno.test("text round-trips in each charset", () => {
  const cases = [["gbk", "粤B镕", "d4c142e946"], ["gb18030", "À😀", "813086389439fc36"], ["utf-8", "a京", "61e4baac"]];
  for (const [charset, text, hex] of cases) {
    assert.equal(encodeToHex(text, charset), hex);
    assert.equal(readText(fromHex(hex), 0, hex.length / 2, charset, "none"), text);
  }
});

Deno.test("writeText() fails for a character that the charset cannot encode", () => {
  assert.deepEqual(
    [encodeToHex("À", "gbk"), encodeToHex("\ud800", "gb18030"), encodeToHex("\ud800", "utf-8")],
    Array(3).fill(undefined),
  );
});
