import assert from "node:assert/strict";
import { computeStatistics } from "./statistics.ts";

function createNodeStatus(address, frames, [fast, slow, slower]) {
  const totals = {
    vehicle_frames_received_total: frames,
    vehicle_sessions: 10,
    vehicle_relay_backlog_age_seconds: fast,
  };
  const reply_latency = [[0.005, fast], [0.1, fast + slow], [null, fast + slow + slower]];
  return { name: "jt808-ingest-app", address, totals, reply_latency };
}

const createUnreachableStatus = (address) => ({ name: "jt808-ingest-app", address, totals: {}, reply_latency: [] });
const computeOverInterval = (previous, current) =>
  computeStatistics({ time_ms: 10_000, services: current }, { time_ms: 0, services: previous });

Deno.test("statistics aggregate all nodes over the interval between two samples", () => {
  const previous = [createNodeStatus("a", 1000, [0, 0, 900]), createNodeStatus("b", 50, [5, 0, 0])];
  assert.deepEqual(
    computeOverInterval(previous, [createNodeStatus("a", 1200, [60, 0, 900]), createNodeStatus("b", 150, [35, 10, 0])]),
    {
      framesPerS: 30,
      rejectedPerS: 0,
      consumedPerS: undefined,
      latencyP50Ms: 5,
      latencyP99Ms: 100,
      sessions: 20,
      backlogBytes: undefined,
      backlogAgeS: 60,
      lag: undefined,
    },
  );
});

Deno.test("a restart produces no negative rate, and a recovered node produces no spike", () => {
  const restarted = computeOverInterval([createNodeStatus("a", 1000, [900, 0, 0])], [
    createNodeStatus("a", 20, [0, 0, 20]),
  ]);
  assert.deepEqual([restarted.framesPerS, restarted.latencyP99Ms], [2, Infinity]);
  const recovered = computeOverInterval([createUnreachableStatus("a")], [createNodeStatus("a", 1e6, [1e6, 0, 0])]);
  assert.deepEqual([recovered.framesPerS, recovered.latencyP99Ms, recovered.sessions], [undefined, undefined, 10]);
});

Deno.test("the total lag is unknown while any consumer's lag is", () => {
  const createConsumerStatus = (totals) => ({
    totals: { vehicle_consumer_failures_total: 0, ...totals },
    reply_latency: [],
  });
  const [known, unknown] = [createConsumerStatus({ vehicle_consumer_lag_records: 5 }), createConsumerStatus({})];
  assert.equal(computeOverInterval([], [known, known, createNodeStatus("a", 0, [0, 0, 0])]).lag, 10);
  assert.equal(computeOverInterval([], [known, unknown]).lag, undefined);
});
