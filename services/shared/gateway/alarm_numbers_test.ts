import assert from "node:assert/strict";
import { formatTime } from "../../../codecs/runtime/mod.ts";
import { DAY_MS } from "../util/mod.ts";
import { issueAlarmNumber, verifyAlarmNumber } from "./alarm_numbers.ts";

const secret = "s".repeat(32);
const NOW_MS = Date.parse("2026-03-01T23:59:00Z");
const VIN = "LTEST000000000001";
const createMark = (timeMs) => ({
  terminalId: "T1",
  time: formatTime(timeMs, "+08:00"),
  sequence: 0,
  attachmentCount: 1,
});
const MARK = createMark(NOW_MS);

const issueNumber = (mark = MARK, nowMs = NOW_MS, vin = VIN) =>
  issueAlarmNumber({ secret, validDays: 30 }, { vin, deviceId: "139" }, { family: "dsm", mark }, nowMs);
const verifyNumber = (number, mark = MARK, nowMs = NOW_MS) => verifyAlarmNumber(secret, number, "139", mark, nowMs);

Deno.test("verifyAlarmNumber() returns the vehicle and the alarm family", () => {
  assert.deepEqual(verifyNumber(issueNumber()), { vehicle: VIN, family: "dsm" });
  assert.deepEqual(verifyNumber(issueNumber(MARK, NOW_MS, "")), { vehicle: "jt808:139", family: "dsm" });
});

Deno.test("an alarm number is invalid with another secret, terminal or mark, or with any character changed", () => {
  const number = issueNumber();
  const changed = [...number].map((letter, index) => [...number].with(index, letter === "A" ? "B" : "A").join(""));
  const marks = [{ ...MARK, sequence: 1 }, { ...MARK, terminalId: "T2" }, createMark(NOW_MS + 1000)];
  const results = [
    verifyAlarmNumber("t".repeat(32), number, "139", MARK, NOW_MS),
    verifyAlarmNumber(secret, number, "138", MARK, NOW_MS),
    ...marks.map((mark) => verifyNumber(number, mark)),
    ...[...changed, "", number.slice(1), `${number}0`, "警".repeat(32)].map((other) => verifyNumber(other)),
  ];
  assert.deepEqual(new Set(results), new Set(["unknown_alarm_number"]));
});

Deno.test("an alarm number is stable across days, valid in another time zone, and expires", () => {
  assert.equal(issueNumber(MARK, NOW_MS + 29 * DAY_MS), issueNumber());
  assert.equal(verifyNumber(issueNumber(), { ...MARK, time: MARK.time.replace("+08", "+00") }).vehicle, VIN);
  assert.equal(verifyNumber(issueNumber(), MARK, NOW_MS + 31 * DAY_MS).vehicle, VIN);
  assert.equal(verifyNumber(issueNumber(), MARK, NOW_MS + 32 * DAY_MS), "expired_alarm_number");
});

Deno.test("a wrong terminal clock does not change an alarm number's validity period", () => {
  const invalidTimeMark = { ...MARK, time: { hex: "000000000000" } };
  for (const mark of [createMark(Date.UTC(2000, 1)), createMark(Date.UTC(2099, 1)), invalidTimeMark]) {
    assert.equal(verifyNumber(issueNumber(mark), mark, NOW_MS + 31 * DAY_MS).vehicle, VIN);
    assert.equal(verifyNumber(issueNumber(mark), mark, NOW_MS + 32 * DAY_MS), "expired_alarm_number");
  }
});
