import assert from "node:assert/strict";
import { createZonedCalendar } from "./time.ts";

const shanghai = createZonedCalendar("Asia/Shanghai");
const EIGHT_AM_MS = Date.UTC(2026, 2, 1);

Deno.test("format() prints the zone's offset, and omits milliseconds that are 0", () => {
  assert.equal(shanghai.format(EIGHT_AM_MS), "2026-03-01T08:00:00+08:00");
  assert.equal(shanghai.format(EIGHT_AM_MS + 120), "2026-03-01T08:00:00.120+08:00");
  assert.equal(shanghai.formatDate(EIGHT_AM_MS + 16 * 3_600_000), "2026-03-02");
});

Deno.test("format() is exact on both sides of an offset transition, in either call order", () => {
  const berlin = createZonedCalendar("Europe/Berlin");
  const transitionMs = Date.UTC(2026, 2, 29, 1);
  assert.equal(berlin.format(transitionMs), "2026-03-29T03:00:00+02:00");
  assert.equal(berlin.format(transitionMs - 1), "2026-03-29T01:59:59.999+01:00");
  assert.equal(berlin.format(transitionMs), "2026-03-29T03:00:00+02:00");
});

Deno.test("parse() accepts every documented time format", () => {
  const formats = [
    "2026-03-01T00:00:00Z",
    "2026-03-01T08:00:00+08:00",
    "2026-03-01T09:00:00 09:00",
    "2026-03-01 08:00",
  ];
  for (const text of [...formats, "2026-03-01T08:00:00", String(EIGHT_AM_MS)]) {
    assert.equal(shanghai.parse(text), EIGHT_AM_MS);
  }
  assert.equal(shanghai.parse("2026-03-01"), Date.UTC(2026, 1, 28, 16));
  assert.equal(shanghai.parse("2026-03-01", "end"), Date.UTC(2026, 2, 1, 16));
});

Deno.test("parse() rejects ambiguous and invalid input", () => {
  for (const text of ["20260301", "1772323200", "01/03/2026", "2026-02-30", "yesterday", "999999999999999"]) {
    assert.equal(shanghai.parse(text), undefined, text);
  }
});
