import assert from "node:assert/strict";
import { runCtl } from "./run_ctl.ts";

/** Runs one check of `ctl doctor`. Each finding must match its pattern, written "status message Fix: fix". */
export async function assertDoctor(check: string, environment: object, ...expected: RegExp[]): Promise<void> {
  const unset = { REDIS_URL: "", YUTONG_MQTT_URL: "", TDENGINE_URL: "" };
  const { code, out, err } = await runCtl({ ...unset, ...environment }, ["doctor", check, "--json"]);
  assert.equal(err, "");
  assert.doesNotMatch(out, /hunter2/, "a password was printed");
  const lines = out.split("\n").map((line) => JSON.parse(line))
    .map(({ status, message, fix }) => `${status} ${message}${fix ? ` Fix: ${fix}` : ""}`);
  assert.equal(lines.length, expected.length, lines.join("\n"));
  lines.forEach((line, index) => assert.match(line, expected[index]));
  assert.equal(code, lines.some((line) => line.startsWith("fail")) ? 1 : 0);
}
