import assert from "node:assert/strict";
import * as fc from "fast-check";
import { createZonedCalendar } from "../shared/util/mod.ts";
import { applyEnvelope, mergeState } from "./state.ts";
import { serializeSummary } from "./summary.ts";
import { createRawFrame, createRetraction, createSessionChange, createTelemetry, toTimeMs } from "./test_envelopes.ts";
import { toLatestView } from "./view.ts";

const HOUR_SECONDS = 3600;
const options = { time: createZonedCalendar("Asia/Shanghai"), onlineFromMs: 0 };

function buildState(envelopes) {
  const state = {};
  for (const envelope of envelopes) applyEnvelope(state, envelope);
  return state;
}

const buildLatestView = (...envelopes) => toLatestView("v", buildState(envelopes), options);

Deno.test("late, duplicate and untrusted reports update last_seen and revert no field", () => {
  const { fields, event_time, last_seen } = buildLatestView(
    createTelemetry(10, { soc_percent: 80 }),
    createTelemetry(20, { soc_percent: 79 }),
    createTelemetry(10, { soc_percent: 80 }, { ingestTimeMs: toTimeMs(30) }),
    createTelemetry(5, { soc_percent: 81, fuel_l: 7 }, { ingestTimeMs: toTimeMs(40), backfill: true }),
    createTelemetry(50, { soc_percent: 1, gear: "park" }, { timeTrusted: false }),
  );
  assert.deepEqual(fields, { soc_percent: 79, fuel_l: 7 });
  assert.deepEqual([event_time, last_seen], ["2026-03-01T08:00:20+08:00", "2026-03-01T08:00:50+08:00"]);
});

Deno.test("a report with a future time does not block updates", () => {
  const early = createTelemetry(1800, { soc_percent: 80 }, { ingestTimeMs: toTimeMs(0) });
  assert.deepEqual(buildLatestView(early, createTelemetry(10, { soc_percent: 79 })).fields, { soc_percent: 79 });
});

Deno.test("a retransmission from a fast clock reverts no field, before or after its event time", () => {
  const createReceivedReport = (seconds, soc_percent, received) =>
    createTelemetry(seconds, { soc_percent }, { ingestTimeMs: toTimeMs(received) });
  for (const received of [20, 700]) {
    assert.deepEqual(
      buildLatestView(
        createReceivedReport(600, 80, 0),
        createReceivedReport(610, 79, 10),
        createReceivedReport(600, 80, received),
      ).fields,
      { soc_percent: 79 },
    );
  }
});

Deno.test("a replay after a spec fix replaces the complete report", () => {
  assert.deepEqual(
    buildLatestView(createTelemetry(1, { fuel_l: 70, gear: "park" }), createTelemetry(1, { fuel_l: 7 })).fields,
    {
      fuel_l: 7,
    },
  );
});

Deno.test("position keys are updated together, also across sources", () => {
  const fix = { latitude: 31.2, longitude: 121.4, position_valid: true, speed_kmh: 50 };
  const { fields, location } = buildLatestView(
    createTelemetry(1, { latitude: 30, longitude: 120, altitude_m: 9, direction_deg: 90 }),
    createTelemetry(2, fix, { source: "GB32960" }),
    createTelemetry(3, { position_valid: false, altitude_m: 0, speed_kmh: 0 }, { source: "GB32960" }),
  );
  assert.deepEqual(fields, { ...fix, speed_kmh: 0 });
  assert.deepEqual(location, { ...fix, source: "GB32960", event_time: "2026-03-01T08:00:02+08:00" });
});

Deno.test("alarms are cleared only by a later report from the same source", () => {
  const raised = [
    createTelemetry(1, {}, { source: "GB32960" }, [{ key: "hydrogen_leak", level: 3 }]),
    createTelemetry(2, { soc_percent: 5 }, { source: "GB32960" }),
    createTelemetry(3, {}, {}, []),
  ];
  assert.deepEqual(buildLatestView(...raised).safety.alarms.map(({ key }) => key), ["hydrogen_leak"]);
  assert.deepEqual(buildLatestView(...raised, createTelemetry(4, {}, { source: "GB32960" }, [])).safety.alarms, []);
});

Deno.test("the session is on the node of the last connection, until that node closes it", () => {
  const moved = [
    createSessionChange(toTimeMs(1), "connected", "a"),
    createSessionChange(toTimeMs(2), "connected", "b"),
    createSessionChange(toTimeMs(3), "disconnected", "a"),
  ];
  assert.partialDeepStrictEqual(buildLatestView(...moved), { node: "b", last_seen: "2026-03-01T08:00:02+08:00" });
  assert.equal(
    buildLatestView(
      ...moved,
      createSessionChange(toTimeMs(4), "disconnected", "b"),
      createSessionChange(toTimeMs(5), "disconnected", "a"),
    ).node,
    null,
  );
  assert.equal(toLatestView("v", buildState(moved), { ...options, onlineFromMs: toTimeMs(3) }).node, null);
});

Deno.test("a steady skew is reported with its correction, and a backlog or a stopped clock is not", () => {
  const getClockSkew = (deviceSeconds, getOverrides = () => ({})) =>
    buildLatestView(
      ...[0, 15, 30, 45].map((s) =>
        createTelemetry(deviceSeconds(s), {}, { ingestTimeMs: toTimeMs(s), ...getOverrides(s) })
      ),
    ).devices[0].clock_skew;
  assert.deepEqual(getClockSkew((s) => s - 8 * HOUR_SECONDS - 2), { skew_ms: -28_802_000, correction_ms: 28_800_000 });
  assert.deepEqual(getClockSkew((s) => s + 200), { skew_ms: 200_000, correction_ms: -200_000 });
  const createAheadOverrides = (s) => ({ timeTrusted: false, claimedTimeMs: toTimeMs(s + 8 * HOUR_SECONDS) });
  assert.deepEqual(getClockSkew((s) => s, createAheadOverrides), { skew_ms: 28_800_000, correction_ms: -28_800_000 });
  assert.equal(getClockSkew((s) => s - 3), null);
  assert.equal(getClockSkew((s) => s - HOUR_SECONDS, () => ({ backfill: true })), null);
  assert.equal(getClockSkew((s) => s * 20 - HOUR_SECONDS), null);
  assert.equal(getClockSkew(() => -HOUR_SECONDS), null);
});

Deno.test("a retraction removes only its device's range, and the corrected reports then apply", () => {
  const before = [
    createTelemetry(1, { fuel_l: 7 }),
    createTelemetry(2, { gear: "park" }, { deviceId: "other" }),
    createTelemetry(2, { soc_percent: 5 }, { source: "GB32960" }),
    createTelemetry(3, { speed_kmh: 99 }, {}, [{ key: "overspeed" }]),
    createTelemetry(4, { acc_on: true }),
  ];
  const untouched = { fuel_l: 7, gear: "park", soc_percent: 5, acc_on: true };
  const retracted = buildLatestView(...before, createRetraction(2, 4));
  assert.deepEqual([retracted.fields, retracted.safety.alarms], [untouched, []]);
  const rawTopicRetraction = createRetraction(2, 4, { rawId: "v.1.0" });
  const corrected = buildLatestView(
    ...before,
    createRetraction(2, 4),
    createTelemetry(3, { speed_kmh: 9.9 }),
    rawTopicRetraction,
  );
  assert.deepEqual(corrected.fields, { ...untouched, speed_kmh: 9.9 });
  assert.deepEqual(buildState([before[3], createRawFrame(toTimeMs(3), "0x0002"), createRetraction(2, 4)]), {});
  const heartbeat = createRawFrame(toTimeMs(3), "0x0002");
  assert.equal(buildLatestView(heartbeat, createRetraction(2, 4)).last_seen, "2026-03-01T08:00:03+08:00");
  assert.deepEqual(buildState([heartbeat, rawTopicRetraction]), {});
});

Deno.test("the state does not depend on order, duplicates or how partial states are merged", async () => {
  const value = fc.integer({ min: 1, max: 99 });
  const keys = { latitude: value, longitude: value, altitude_m: value, speed_kmh: value, fuel_l: value };
  const seconds = fc.constantFrom(0, 1, 20, 40, 60, 80, 300);
  const header = fc.record({ source: fc.constantFrom("JT808", "GB32960"), deviceId: fc.constantFrom("1", "2") });
  const reports = fc.tuple(
    header,
    seconds,
    fc.record(keys, { requiredKeys: [] }),
    fc.constantFrom(undefined, [], [{ key: "a" }], [{ key: "b" }]),
    fc.record({ timeTrusted: fc.constantFrom(true, true, false), backfill: fc.boolean() }),
    fc.array(seconds, { minLength: 1, maxLength: 2 }),
  ).map(([header, time, fields, alarms, flags, receptions]) =>
    (receptions.every((s) => s >= time) ? receptions : receptions.slice(0, 1)).map((s) =>
      createTelemetry(time, fields, { ...header, ...flags, ingestTimeMs: toTimeMs(s) }, alarms)
    )
  );
  const sessions = fc.tuple(header, seconds, fc.constantFrom("connected", "disconnected"), fc.constantFrom(..."abcdef"))
    .map(([header, time, change, node]) => [createSessionChange(toTimeMs(time), change, node, header)]);
  const deliveries = fc.array(fc.oneof(reports, reports, sessions), { minLength: 1, maxLength: 30, size: "max" })
    .map((groups) => groups.flatMap((group, id) => group.map((envelope) => ({ ...envelope, eventId: `${id}` }))))
    .chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray([...all, ...all], { minLength: all.length * 2 })));
  const toComparable = (
    state,
  ) => [JSON.parse(JSON.stringify(state)), toLatestView("v", state, options), serializeSummary(state)];

  await fc.assert(
    fc.property(deliveries, ([envelopes, shuffled]) => {
      const expected = toComparable(buildState(envelopes));
      assert.deepEqual(toComparable(buildState(shuffled)), expected);
      const merged = buildState(shuffled.slice(0, envelopes.length));
      mergeState(merged, buildState(shuffled.slice(envelopes.length)));
      assert.deepEqual(toComparable(merged), expected);
    }),
    { seed: 32960, numRuns: 300 },
  );
});
