import assert from "node:assert/strict";
import * as jt from "./mod.ts";
import {
  buildItemHex,
  buildJt808Frame,
  buildLocationHex,
  formatHex,
  readLocationReport,
  readValidFrame,
} from "./test_frames.ts";

const profile = jt.profiles.obd;
const NOW_MS = Date.parse("2027-01-07T03:04:05+08:00");
/** Supply voltage, then the odometer at 5,000.123 km. */
const OBD_ITEM = buildItemHex(0xea, "0012 02 00f0  0003 05 01 004c4bbb");

const getReplyHex = (wire, options) =>
  formatHex(jt.standardReply(jt.decodeFrame(wire, options), 7, NOW_MS, options?.profile));

Deno.test("obd: the odometer comes from item 0xEA, unless item 0x01 precedes it with a reading other than 0", () => {
  const readOdometerKm = (items) => readLocationReport(buildLocationHex() + items, { profile }).fields.total_mileage_km;
  assert.equal(readOdometerKm(OBD_ITEM), 5000.123);
  assert.equal(readOdometerKm(buildItemHex(0x01, "00000000") + OBD_ITEM), 5000.123);
  assert.equal(readOdometerKm(buildItemHex(0x01, "00000064") + OBD_ITEM), 10);
  assert.equal(readOdometerKm(buildItemHex(0xea, "0003 05 01 ffffffff")), undefined);
});

Deno.test("obd: a 0x0109 gets a 0x8109 with the UTC time", () => {
  const expected = buildJt808Frame(0x8109, "07eb 01 06 13 04 05 00", { serial: 7 });
  assert.equal(getReplyHex(buildJt808Frame(0x0109), { profile }), formatHex(expected));
});

Deno.test("obd: a record of a 0x0210 has the identity of the same live report", () => {
  const [report] = readValidFrame(buildJt808Frame(0x0210, `1c ${buildLocationHex()}`), { profile }).reports;
  assert.deepEqual(report, { ...readLocationReport(buildLocationHex()), backfill: true });
});

Deno.test("without the profile obd, its messages are unknown and its item is bytes", () => {
  assert.equal(readLocationReport(buildLocationHex() + OBD_ITEM).fields.total_mileage_km, undefined);
  for (const [id, body] of [["0109", ""], ["0210", `1c ${buildLocationHex()}`]]) {
    const wire = buildJt808Frame(parseInt(id, 16), body);
    const { codes, reports } = readValidFrame(wire);
    assert.deepEqual([codes, reports], [["unknown_message"], []]);
    assert.equal(getReplyHex(wire), formatHex(buildJt808Frame(0x8001, `0000 ${id} 03`, { serial: 7 })));
  }
});
