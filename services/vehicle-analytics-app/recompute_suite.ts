import assert from "node:assert/strict";
import { decodeEnvelope, type Envelope, EVENT_TOPICS } from "../../contracts/mod.ts";
import { type BackendFactory, startConsumerApp, toBusRecord } from "../../tests/support/consumer_app.ts";
import { delay } from "../shared/util/mod.ts";
import { createOdometerReport, listMileageFields, UNLIMITED_RETENTION } from "./mileage_suite.ts";
import { service } from "./service.ts";

/** Starts the analytics app with a mock history service whose rows and lag the test controls. */
async function createFixture(backend: BackendFactory, waitMs = 30_000) {
  const stack = new AsyncDisposableStack();
  const history = {
    rows: new Map<string, Envelope>(),
    completeFrom: null as string | null,
    afterRead: () => Promise.resolve(),
  };
  const server = stack.use(Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const { pathname, searchParams } = new URL(request.url);
    if (pathname.endsWith("/coverage")) return Response.json({ whole_from: history.completeFrom });
    const [fromMs, toMs] = ["from", "to"].map((name) => Number(searchParams.get(name)));
    const items = [...history.rows.values()].filter(({ eventTimeMs }) => eventTimeMs >= fromMs && eventTimeMs < toMs)
      .map(({ source, deviceId, eventTimeMs, ingestTimeMs, timeTrusted, body }) => ({
        source,
        device_id: deviceId,
        ingest_time: new Date(ingestTimeMs).toISOString(),
        event_time: new Date(eventTimeMs).toISOString(),
        time_trusted: timeTrusted,
        ...body.kind === "telemetry" && body.fields,
      }));
    await history.afterRead();
    return Response.json({ items, next_cursor: null });
  }));
  const app = stack.use(
    await startConsumerApp(service, backend, {
      ...UNLIMITED_RETENTION,
      ADMIN_TOKEN: "admin",
      HISTORY_URL: `http://127.0.0.1:${server.addr.port}`,
      RECOMPUTE_WAIT_MS: String(waitMs),
    }),
  );
  const startHistory = () =>
    app.bus.subscribe({
      group: "vehicle-history-app",
      topics: EVENT_TOPICS,
      handle(records) {
        for (const envelope of records.map(({ value }) => decodeEnvelope(value))) {
          history.rows.set(envelope.eventId, envelope);
        }
        return Promise.resolve();
      },
    });
  const recompute = (from: string, to: string, token = "admin") =>
    app.send("/api/v1/daily-mileage/recompute", {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      body: JSON.stringify({ vehicle: "LTEST000000000001", from, to }),
    });
  const listDays = () => listMileageFields(app, {}, "date", "daily_mileage_km");
  return { app, history, startHistory, recompute, listDays, [Symbol.asyncDispose]: () => stack.disposeAsync() };
}

export function defineRecomputeSuite(name: string, backend: BackendFactory): void {
  Deno.test(`${name} recompute: days in the range are replaced or deleted, and others are unchanged`, async () => {
    await using fixture = await createFixture(backend);
    fixture.startHistory();
    await fixture.app.publishAndWait([
      ...[
        createOdometerReport("03-01T08:00", 100),
        createOdometerReport("03-01T09:00", 9000),
        createOdometerReport("03-01T09:00", 130.1),
      ],
      ...[createOdometerReport("03-01T10:00", 7000, { timeTrusted: false }), createOdometerReport("03-01T11:00", 0)],
      ...[createOdometerReport("03-02T08:00", 200), createOdometerReport("03-02T08:00", 0)],
      ...[createOdometerReport("03-04T08:00", 300), createOdometerReport("03-04T08:00", 0)],
    ]);
    assert.deepEqual(await fixture.listDays(), [["2026-03-01", null], ["2026-03-02", 0], ["2026-03-04", 0]]);
    assert.equal((await fixture.recompute("2026-03-01", "2026-03-03", "reader")).status, 401);
    assert.deepEqual(await fixture.recompute("2026-03-01", "2026-03-03"), {
      status: 200,
      body: { recomputed: ["2026-03-01"], deleted: ["2026-03-02"] },
    });
    assert.deepEqual(await fixture.listDays(), [["2026-03-01", 30.1], ["2026-03-04", 0]]);
    assert.equal((await fixture.recompute("2026-03-02", "2026-03-01")).body.parameter, "to");
  });

  Deno.test(`${name} recompute: a day with incomplete history is rejected, also if it expires during the read`, async () => {
    await using fixture = await createFixture(backend);
    fixture.startHistory();
    await fixture.app.publishAndWait([
      createOdometerReport("03-01T08:00", 100),
      createOdometerReport("03-01T09:00", 150),
    ]);
    fixture.history.completeFrom = "2026-03-01T00:00:00+08:00";
    assert.equal((await fixture.recompute("2026-03-01", "2026-03-01")).status, 200);
    fixture.history.rows.clear();
    fixture.history.afterRead = () =>
      Promise.resolve(void (fixture.history.completeFrom = "2026-03-01T00:00:01+08:00"));
    for (let attempt = 0; attempt < 2; attempt++) {
      const { body } = await fixture.recompute("2026-03-01", "2026-03-01");
      assert.partialDeepStrictEqual(body, { status: 409, first_whole_date: "2026-03-02" });
    }
    assert.deepEqual(await fixture.listDays(), [["2026-03-01", 50]]);
  });

  Deno.test(`${name} recompute: the request is rejected while history lags`, async () => {
    await using fixture = await createFixture(backend, 100);
    await fixture.app.publishAndWait([
      createOdometerReport("03-01T08:00", 100),
      createOdometerReport("03-01T09:00", 150),
    ]);
    const { status, body } = await fixture.recompute("2026-03-01", "2026-03-01");
    assert.deepEqual([status, body.detail.split(" ")[0]], [503, "vehicle-history-app"]);
    assert.deepEqual(await fixture.listDays(), [["2026-03-01", 50]]);
  });

  Deno.test(`${name} recompute: readings that arrive during the wait or the read are preserved`, async () => {
    await using fixture = await createFixture(backend);
    await fixture.app.publishAndWait([
      createOdometerReport("03-01T08:00", 100),
      createOdometerReport("03-01T09:00", 150),
    ]);
    fixture.history.afterRead = async () => {
      await fixture.app.bus.publish(
        [createOdometerReport("03-01T10:00", 170), createOdometerReport("03-01T07:00", 90)].map(toBusRecord),
      );
      // Allows the consumer to write before the recompute does. The result must not depend on that order.
      await delay(300);
    };
    const pendingResponse = fixture.recompute("2026-03-01", "2026-03-01");
    fixture.startHistory();
    assert.equal((await pendingResponse).status, 200);
    await fixture.app.publishAndWait([createOdometerReport("03-01T08:00", 100)]);
    assert.deepEqual(await fixture.listDays(), [["2026-03-01", 80]]);
  });
}
