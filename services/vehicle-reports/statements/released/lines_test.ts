import assert from "node:assert/strict";
import { DAY_MS } from "../../../shared/util/mod.ts";
import { computeBill } from "../bill.ts";
import { createSampleDay, createSampleInput } from "../sample.ts";

const sample = createSampleInput(undefined);
const createInput = (days, { before = undefined, ...changes } = {}) => ({
  ...sample,
  ...{ rate: "2", settlements: [], acceptedMs: sample.monthEndMs + 7 * DAY_MS },
  vehicles: [{ vehicle: "V", plate: "沪A1", before, days }],
  ...changes,
});
const computeLines = (...args) =>
  computeBill(createInput(...args)).lines.map(({ item, km, amount }) => [item, km, amount]);

function collectFindings(...args) {
  try {
    computeBill(createInput(...args));
  } catch (error) {
    return [error.reason, ...(error.findings ?? []).map(({ kind, date = "", reason }) => `${kind} ${date} ${reason}`)];
  }
}

Deno.test("gaps across a month boundary and across days without readings are billed on a separate line", () => {
  const days = [
    createSampleDay("2026-03-01", 8120.3, 8162),
    createSampleDay("2026-03-09", 8200.1, 8200.2),
    createSampleDay("2026-03-10", 8200.2, 8201),
  ];
  assert.deepEqual(computeLines(days, { before: createSampleDay("2026-02-11", 8000, 8120) }), [
    ["days", "42.6", "85.20"],
    ["gaps", "38.4", "76.80"],
  ]);
});

Deno.test("an overnight odometer decrease is a negative gap, so that distance is not billed twice", () => {
  const bill = computeBill(
    createInput([createSampleDay("2026-03-01", 100, 200), createSampleDay("2026-03-02", 199.5, 300)]),
  );
  assert.deepEqual([bill.lines[1].km, bill.totalKm, bill.total], ["-0.5", "200", "400.00"]);
});

Deno.test("one failure lists every anomaly", () => {
  const days = [
    createSampleDay("2026-03-01", 100, 200),
    createSampleDay("2026-03-02", 50, 60, "too_fast"),
    createSampleDay("2026-03-03", 9000, 9001),
  ];
  assert.deepEqual(
    collectFindings(days, {
      before: createSampleDay("2026-01-31", 1, 2),
      acceptedMs: sample.monthEndMs + 7 * DAY_MS - 1,
    }),
    [
      "unsettled",
      "gap 2026-03-01 spans_month_without_readings",
      "gap 2026-03-02 went_backwards",
      "day 2026-03-02 too_fast",
      "gap 2026-03-03 too_fast",
      "month  month_too_recent",
    ],
  );
  assert.deepEqual(collectFindings([]), ["unsettled", "vehicle  no_readings"]);
  assert.deepEqual(collectFindings([createSampleDay("2026-03-01", 1, 2)], { zone: "America/Lima" }), ["wrong_zone"]);
});

Deno.test("a settlement replaces its measured distance, and an unmatched settlement fails the job", () => {
  const days = [createSampleDay("2026-03-01", 100, 200), createSampleDay("2026-03-02", 200, 250)];
  const settled = { kind: "day", vehicle: "V", date: "2026-03-02", km: "7.50", reason: "x" };
  assert.deepEqual(computeLines(days, { settlements: [settled, { kind: "month", km: 100, reason: "x" }] }), [
    ["days", "100", "200.00"],
    ["settled_day", "7.5", "15.00"],
    ["settled_month", "-7.5", "-15.00"],
  ]);
  assert.deepEqual(collectFindings(days, { settlements: [{ ...settled, date: "2026-03-03" }] }), ["stray_settlement"]);
  assert.deepEqual(collectFindings(days, { settlements: [{ kind: "vehicle", vehicle: "V", km: 1 }] }), [
    "stray_settlement",
  ]);
});
