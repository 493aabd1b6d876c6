import assert from "node:assert/strict";
import { createApi } from "../../services/shared/http/mod.ts";
import { delay } from "../../services/shared/util/mod.ts";
import { addHistoryRoutes } from "../../services/vehicle-history-app/routes/mod.ts";
import { createReport, TEST_POSITION, TEST_VIN, toSeconds, toTimeMs } from "../support/history.ts";
import { waitUntil } from "../support/wait_until.ts";

const DAY_SECONDS = 86_400;
const TRACK_PATH = `/api/v1/track?vehicle=${TEST_VIN}&from=${toTimeMs(-399 * DAY_SECONDS / 2)}`;

/** Returns an API on the fixture's store that counts its reads, and holds their results while `gate` is pending. */
function createObservedApi({ context, store }) {
  const observer = { api: createApi(context), readCount: 0, rowCount: 0, gate: Promise.withResolvers() };
  async function read(...parameters) {
    observer.readCount++;
    const slice = await store.read(...parameters);
    observer.rowCount += slice.rows.length;
    await observer.gate.promise;
    return slice;
  }
  addHistoryRoutes(observer.api, context, { ...store, read });
  return observer;
}

/** Defines the tests of read cancellation, limits and cost that every history backend must pass. */
export function defineReadLimitSuite(name: string, createFixture, ignore = false): void {
  const defineTest = (title: string, testBody) =>
    Deno.test(`${name} history: ${title}`, { ignore }, async () => {
      await using history = await createFixture();
      await testBody(history, createObservedApi(history));
    });

  defineTest(
    "ten tracks read one slice at a time, and stop when their clients disconnect",
    async (history, observer) => {
      await history.write(...Array.from({ length: 4200 }, (_, seconds) => createReport(seconds, TEST_POSITION)));
      const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
        signals.push(request.signal);
        return responses[responses.length] = observer.api.fetch(request);
      });
      const [signals, responses, controller] = [[], [], new AbortController()];
      const url = `http://127.0.0.1:${server.addr.port}${TRACK_PATH}`;
      const requests = Array.from({ length: 10 }, () => fetch(url, { signal: controller.signal }).catch(() => {}));
      await waitUntil(() => assert.ok(signals.length === 10 && observer.rowCount > 0));
      await history.write(createReport(5000, TEST_POSITION));
      controller.abort();
      await Promise.all(requests);
      await waitUntil(() => assert.ok(signals.every(({ aborted }) => aborted)));
      observer.gate.resolve();
      await Promise.all(responses);
      await server.shutdown();
      assert.equal(observer.readCount, 1);
    },
  );

  defineTest("the 65th concurrent request gets a 503, and later requests succeed", async (_history, observer) => {
    const requests = Array.from({ length: 65 }, () => observer.api.request(TRACK_PATH));
    await delay(0);
    observer.gate.resolve();
    const responses = await Promise.all(requests);
    assert.deepEqual(responses.map(({ status }) => status), [...Array(64).fill(200), 503]);
    assert.equal(responses[64].headers.get("retry-after"), "1");
    assert.equal((await observer.api.request(TRACK_PATH)).status, 200);
  });

  defineTest(
    "a one-day alarm query reads a bounded range when one alarm is always active",
    async (history, observer) => {
      // Four reports a day for 200 days. The second alarm is raised in every other report.
      const createAlarms = (index) => [{ key: "antenna" }, ...index % 2 ? [{ key: "overspeed" }] : []];
      await history.write(
        ...Array.from(
          { length: 800 },
          (_, index) => createReport((index / 4 - 200) * DAY_SECONDS, {}, {}, createAlarms(index)),
        ),
      );
      observer.gate.resolve();
      const range = `from=${toTimeMs(-100 * DAY_SECONDS)}&to=${toTimeMs(-99 * DAY_SECONDS)}`;
      async function listEpisodes(parameters) {
        const { items } =
          await (await observer.api.request(`/api/v1/alarms?vehicle=${TEST_VIN}&${range}&${parameters}`))
            .json();
        return items.map((
          item,
        ) => [item.key, toSeconds(item.start_time) / DAY_SECONDS, item.start_clipped, item.end_clipped]);
      }
      const overspeedEpisodes = [-100.25, -99.75, -99.25].map((day) => ["overspeed", day, undefined, undefined]);
      const expected = [["antenna", -107.25, true, true], ...overspeedEpisodes];
      const ascending = await listEpisodes("order=asc");
      assert.ok(observer.rowCount < 100, `The query read ${observer.rowCount} of 800 rows`);
      assert.deepEqual([ascending, await listEpisodes("order=desc")], [expected, expected.toReversed()]);
      assert.deepEqual(await listEpisodes("trace_days=400"), [
        ["antenna", -200, undefined, undefined],
        ...overspeedEpisodes,
      ]);
    },
  );
}
