import assert from "node:assert/strict";
import { LINE_MAX_CHARS, readLines } from "./filter.ts";

async function collectLines(...chunks: (string | Uint8Array)[]) {
  const bytes = chunks.map((chunk) => typeof chunk === "string" ? new TextEncoder().encode(chunk) : chunk);
  return (await Array.fromAsync(readLines(ReadableStream.from(bytes)))).flat();
}

Deno.test("readLines() yields the same lines for every chunk boundary", async () => {
  const bytes = new TextEncoder().encode("\ufeffa\r\n沪\r\rb\n\nc");
  for (let splitOffset = 0; splitOffset <= bytes.length; splitOffset++) {
    assert.deepEqual(await collectLines(bytes.subarray(0, splitOffset), bytes.subarray(splitOffset)), [
      "a",
      "沪",
      "",
      "b",
      "",
      "c",
    ]);
  }
});

Deno.test("readLines() discards a line above LINE_MAX_CHARS, and still yields the next line", async () => {
  const half = "a".repeat(LINE_MAX_CHARS / 2);
  assert.deepEqual(await collectLines(half, half, "a", "a\nb\n"), [undefined, "b"]);
});
