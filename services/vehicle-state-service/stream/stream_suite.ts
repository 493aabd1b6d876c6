import assert from "node:assert/strict";
import {
  type BackendFactory,
  type ConsumerApp,
  startConsumerApp,
  toBusRecord,
} from "../../../tests/support/consumer_app.ts";
import { waitUntil } from "../../../tests/support/wait_until.ts";
import { service } from "../service.ts";
import { createRawFrame, createSessionChange, createTelemetry, toTimeMs, VIN } from "../test_envelopes.ts";

async function openEventStream(app: ConsumerApp, query = "") {
  const abortController = new AbortController();
  const response = await fetch(`${app.url}/api/v1/events?${query}`, { signal: abortController.signal });
  assert.equal(response.headers.get("content-type"), "text/event-stream");
  let text = "";
  const ended = (async () => {
    for await (const chunk of response.body!.pipeThrough(new TextDecoderStream())) text += chunk;
  })().catch(() => {});
  const getEvents = () =>
    [...text.matchAll(/^event: (.*)\ndata: (.*)\n\n/gm)].map(([, name, data]) => ({ name, ...JSON.parse(data) }));
  return { getEvents, ended, [Symbol.dispose]: () => abortController.abort() };
}

const fetchMetrics = async (app: ConsumerApp) => await (await fetch(`${app.url}/metrics`)).text();

/** Defines the tests that the event stream must pass on every bus. */
export function defineStreamSuite(name: string, backend: BackendFactory): void {
  Deno.test(`${name} event stream: each reader receives the new events that match its filter`, async () => {
    await using app = await startConsumerApp(service, backend);
    await app.publishAndWait([createTelemetry(0, { fuel_l: 0 })]);
    using unfiltered = await openEventStream(app);
    using gb = await openEventStream(app, "source=GB32960");
    using singleVehicle = await openEventStream(app, `vehicle=${VIN}&raw=true`);
    const records = [
      createTelemetry(1, { gear: "\n\nevent: x" }, {}, [{ key: "overspeed" }]),
      createTelemetry(2, { fuel_l: 2 }, { vehicle: "other", source: "GB32960" }),
      createSessionChange(toTimeMs(3), "adoption", "node-1"),
      createRawFrame(toTimeMs(4), "0x0002"),
      createRawFrame(toTimeMs(5), "0x0002", { vehicle: "other" }),
    ].map(toBusRecord);
    await app.bus.publish([{ ...records[0], value: Uint8Array.of(0xff) }, ...records]);

    const getEventSeconds = (reader: typeof unfiltered) =>
      reader.getEvents().map(({ event_time }) => event_time[18]).sort().join("");
    await waitUntil(() => assert.deepEqual([unfiltered, gb, singleVehicle].map(getEventSeconds), ["123", "2", "134"]));
    const findEvent = (name: string) => singleVehicle.getEvents().find((event) => event.name === name);
    assert.partialDeepStrictEqual(findEvent("telemetry"), {
      vehicle: VIN,
      event_time: "2026-03-01T08:00:01+08:00",
      fields: { gear: "\n\nevent: x" },
      alarms: [{ key: "overspeed" }],
    });
    assert.partialDeepStrictEqual(findEvent("raw"), { message_id: "0x0002", hex: "7e02", payloadJson: { parsed: {} } });
    assert.doesNotMatch(JSON.stringify(findEvent("session")), /secret/);
    await app.stop();
    await unfiltered.ended;
    assert.deepEqual(unfiltered.getEvents().at(-1), { name: "end", reason: "stopping" });
  });

  Deno.test(`${name} event stream: the reader count is limited, and a disconnect frees a slot`, async () => {
    await using app = await startConsumerApp(service, backend, { EVENT_STREAM_MAX_READERS: "1" });
    assert.equal((await app.get("/api/v1/events?raw=true")).parameter, "raw");
    assert.equal((await fetch(`${app.url}/api/v1/events`, { method: "HEAD" })).status, 200);
    {
      using _first = await openEventStream(app);
      assert.equal((await app.send("/api/v1/events")).status, 429);
    }
    await waitUntil(async () => assert.match(await fetchMetrics(app), /^vehicle_event_stream_readers\S* 0$/m));
    using second = await openEventStream(app);
    await app.publishAndWait([createTelemetry(1, { fuel_l: 1 })]);
    await waitUntil(() => assert.equal(second.getEvents().length, 1));
  });

  Deno.test(`${name} event stream: a stalled reader is disconnected without affecting the others`, async () => {
    await using app = await startConsumerApp(service, backend, { EVENT_STREAM_BACKLOG_BYTES: "100000" });
    using stalled = await Deno.connect({ hostname: "127.0.0.1", port: Number(new URL(app.url).port) });
    await stalled.write(new TextEncoder().encode("GET /api/v1/events HTTP/1.1\r\nhost: localhost\r\n\r\n"));
    await stalled.read(new Uint8Array(1));
    using other = await openEventStream(app, "vehicle=other");
    const large = toBusRecord(createTelemetry(1, { gear: "x".repeat(500_000) }));
    await waitUntil(async () => {
      await app.bus.publish([large, large, large]);
      assert.match(await fetchMetrics(app), /^vehicle_event_stream_dropped_total\{reason="slow_reader".* 1$/m);
    });
    await app.publishAndWait([createTelemetry(2, { fuel_l: 1 }, { vehicle: "other" })]);
    await waitUntil(() => assert.equal(other.getEvents().length, 1));
  });
}
