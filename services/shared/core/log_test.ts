import assert from "node:assert/strict";
import { createLogger } from "./log.ts";

Deno.test("each cause is limited to 20 lines in 10 s independently, and suppressed lines are counted", () => {
  const lines = [];
  let nowMs = 0;
  const log = createLogger("probe", "info", (line) => lines.push(JSON.parse(line)), () => nowMs);
  for (let i = 0; i < 100; i++) log.warn("frame_rejected", { reason: "checksum" });
  log.warn("frame_rejected", { reason: "length" });
  assert.equal(lines.length, 21);
  nowMs = 10_000;
  log.warn("frame_rejected", { reason: "checksum" });
  assert.partialDeepStrictEqual(lines[21], {
    level: "warn",
    service: "probe",
    event: "frame_rejected",
    suppressed: 80,
  });
});
