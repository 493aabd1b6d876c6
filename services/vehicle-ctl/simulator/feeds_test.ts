// Frame templates are patched at fixed offsets, so these tests verify the frames with the full decoders.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import mqttPacket from "mqtt-packet";
import * as gb32960 from "../../../codecs/gb32960/mod.ts";
import * as jt808 from "../../../codecs/jt808/mod.ts";
import * as yutong from "../../../codecs/yutong/mod.ts";
import { computeStatistics, SimulationCounters } from "./statistics.ts";
import { computeVehicleState, createFleet, gb32960Feed, jt808Feed, mqttFeed } from "./mod.ts";
import { OutputBuffer } from "./output_buffer.ts";

const START_MS = Date.UTC(2026, 2, 1);
const { mapping } = yutong.parseMapping(
  Deno.readTextFileSync(new URL("../../../codecs/yutong/example/mapping.yaml", import.meta.url)),
);

function readPublish(wire) {
  let publish;
  mqttPacket.parser().on("packet", (packet) => publish = packet).parse(Buffer.from(wire));
  return yutong.readRecord(mapping, publish.payload, publish.topic, publish.topic.split("/").at(-1));
}

const FEEDS = {
  "JT/T 808": [jt808Feed({ editions: ["2011", "2013", "2019"] }), jt808.read],
  "GB/T 32960": [gb32960Feed({ editions: ["2016", "2025"], cells: 12 }), gb32960.read],
  MQTT: [mqttFeed(), readPublish],
};

function createReportWriter(feed, vehicle) {
  const terminal = feed.createTerminal([vehicle], undefined);
  const output = new OutputBuffer();
  return (report) => {
    terminal.writeReport({ vehicleIndex: 0, ordinal: 0, backfill: false, ...report }, output);
    return output.take();
  };
}

for (const [name, [feed, decodeWire]] of Object.entries(FEEDS)) {
  Deno.test(`${name} reports decode cleanly to the vehicle's state, over three days`, () => {
    const alarms = new Set();
    for (const vehicle of createFleet({ count: 4 })) {
      const writeReport = createReportWriter(feed, vehicle);
      for (let step = 0; step < 720; step++) {
        const [timeMs, backfill] = [START_MS + step * 361_000, step % 3 === 0];
        const { ok, warnings, reports: [report] } = decodeWire(writeReport({ timeMs, backfill, ordinal: 0x0203 }));
        const state = computeVehicleState(vehicle, timeMs);
        const { latitude, longitude, speed_kmh, total_mileage_km } = report.fields;
        assert.deepEqual(
          [ok, warnings, report.deviceTimeMs, report.backfill, speed_kmh, total_mileage_km],
          [true, [], timeMs, backfill, state.speedKmh, state.odometerKm],
        );
        const offsets = [latitude - state.latitude, longitude - state.longitude];
        assert.deepEqual(offsets.map((degrees) => Math.round(degrees * 1e6)), [3, 2]);
        for (const { key } of report.alarms ?? []) alarms.add(key);
      }
    }
    assert.notEqual(alarms.size, 0);
  });

  Deno.test(`${name} reports in the same second are distinct, and a resent report is identical`, () => {
    const writeReport = createReportWriter(feed, createFleet({ count: 1 })[0]);
    const getIdentity = (report) => Buffer.from(decodeWire(writeReport(report)).reports[0].identity).toString("hex");
    const identities = Array.from({ length: 1000 }, (_, ordinal) => getIdentity({ timeMs: START_MS, ordinal }));
    assert.equal(new Set(identities).size, 1000);
    getIdentity({ timeMs: START_MS + 1000 });
    assert.equal(getIdentity({ timeMs: START_MS, ordinal: 5 }), identities[5]);
  });
}

Deno.test("a GB/T 32960 report contains the configured number of cells", () => {
  for (const edition of ["2016", "2025"]) {
    for (const cells of [0, 1, 200, 201, 30_000]) {
      const writeReport = createReportWriter(
        gb32960Feed({ editions: [edition], cells }),
        createFleet({ count: 1, power: "fuel-cell" })[0],
      );
      const { units } = gb32960.decodeFrame(writeReport({ timeMs: START_MS })).frame.body;
      const packs = units.find(({ name }) => name === "packVoltages")?.value ?? [];
      assert.equal(packs.flatMap((pack) => pack.cellVoltagesV).length, cells);
    }
  }
});

Deno.test("percentiles are at most 1% above the exact values", () => {
  const counters = new SimulationCounters();
  for (let ms = 1; ms <= 1000; ms++) counters.addLatency(ms);
  const { latencyMs } = computeStatistics(new SimulationCounters(), counters, 1000, true);
  for (const [name, expectedMs] of Object.entries({ p50: 500, p90: 900, p99: 990, p999: 999, max: 1000 })) {
    assert.ok(latencyMs[name] >= expectedMs && latencyMs[name] <= expectedMs * 1.01, `${name} is ${latencyMs[name]}`);
  }
});
