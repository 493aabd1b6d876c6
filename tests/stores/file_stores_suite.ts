import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { join } from "node:path";
import { service as jt808App } from "../../services/jt808-ingest-app/service.ts";
import { createApiClient } from "../../services/shared/http/mod.ts";
import type { BackendFactory } from "../support/consumer_app.ts";
import { waitUntil } from "../support/wait_until.ts";
import { waitUntilStarted } from "../support/executables.ts";
import { createGatewayFixture } from "../support/gateway.ts";
import { queryParquetFiles } from "../support/parquet_query.ts";
import { runCtl } from "../support/run_ctl.ts";
import { createTempDirectory } from "../support/temp_directory.ts";
import { buildBatchBody, buildJt808Frame, buildLocationBody, VEHICLE } from "../support/wire.ts";

const REPORT_COUNT = 3000;
const startMs = Math.floor(Date.now() / 1000 - REPORT_COUNT) * 1000;
const odometersKm = Array.from({ length: REPORT_COUNT }, (_, n) => (10_000 + n) / 10);
const bodies = odometersKm.map((odometerKm, n) => buildLocationBody({ timeMs: startMs + n * 1000, odometerKm }));
const frames = bodies.map((body, serial) => buildJt808Frame(0x0200, body, { serial }));

/** Starts a service in a child process. Disposal sends SIGKILL. */
async function startProcess(name: string, settings: object) {
  const args = ["run", "-A", "-q", `${import.meta.dirname}/../../services/${name}/main.ts`];
  const env = { KAFKA_BROKERS: "", KAFKA_SESSION_TIMEOUT_MS: "3000", ...settings, LOG_LEVEL: "info" };
  const running = await waitUntilStarted(new Deno.Command(Deno.execPath(), { args, env, stderr: "piped" }).spawn());
  const client = createApiClient(running.url);
  const list = async (path, query) => (await Array.fromAsync(client.fetchPages(`/api/v1/${path}`, query))).flat();
  return { ...running, ...client, list };
}

/** Sends frames until `isDone` returns true, so that the store is writing when it is killed. */
async function sendUntil(device, from: number, isDone: () => boolean): Promise<number> {
  let sent = from;
  await waitUntil(async () => {
    await device.send(...frames.slice(sent, sent += 20));
    assert.ok(isDone());
  });
  return sent;
}

export function defineFileStoresSuite(name: string, backend: BackendFactory): void {
  Deno.test(`${name}: raw-archive-store serves a device's bytes after kill -9, with the gateway stopped`, async () => {
    await using bus = await backend();
    using storeDirectory = createTempDirectory({ ...bus.env, RAW_ARCHIVE_INTERVAL_MS: "0" });
    await using resources = new AsyncDisposableStack();
    const gateway = resources.use(
      await createGatewayFixture(jt808App, { ADMISSION: "open", JT808_PROFILE: "gps51", ...bus.env }),
    );
    const settings = { ...storeDirectory.environment, DATA_DIR: gateway.dir, RAW_ARCHIVE_DIR: storeDirectory.dir };
    const device = resources.use(await gateway.connect());
    const first = resources.use(await startProcess("raw-archive-store", settings));
    const sent = await sendUntil(device, 0, () => globSync(join(storeDirectory.dir, "*.raw")).length > 0);
    await first.stop("SIGKILL");
    await device.send(...frames.slice(sent));
    const uris = (await gateway.waitForRawFrames(REPORT_COUNT)).map(({ rawUri }) => rawUri);
    const segment = uris[0].replace(/\/\d+$/, "");
    const second = resources.use(await startProcess("raw-archive-store", settings));
    await waitUntil(() => second.fetchJson("/api/v1/archive/frames", { query: { uri: uris.at(-1) } }));
    await resources.disposeAsync();

    await using store = await startProcess("raw-archive-store", { ...settings, DATA_DIR: storeDirectory.dir });
    assert.deepEqual(
      (await store.list("archive/frames", { uri: segment })).map((
        { raw_uri, profile, hex },
      ) => [raw_uri, profile, hex]),
      frames.map((frame, n) => [uris[n], "gps51", frame.toString("hex")]),
    );
    const bytes = await (await store.send("/api/v1/archive/bytes", { query: { uri: uris[126] } })).bytes();
    assert.deepEqual(bytes, new Uint8Array(frames[126]));
    const runArchiveCat = (...args) =>
      runCtl({ ...storeDirectory.environment, RAW_ARCHIVE_URL: store.url }, ["archive", "cat", ...args]);
    const { code, out, err } = await runArchiveCat("--hex", uris[7], `${segment}/1`);
    assert.deepEqual([code, out], [1, frames[7].toString("hex")]);
    assert.match(err, /\/1 is not in the raw archive store/);
  });

  Deno.test(`${name}: event-file-store stores each report once across kills, a retransmission and a replay`, async () => {
    await using bus = await backend();
    await using gateway = await createGatewayFixture(jt808App, { ADMISSION: "open", ...bus.env });
    const enabled = { EVENT_FILE_STORE_ENABLED: "true", EVENT_FILES_INTERVAL_MS: "0" };
    const settings = { DATA_DIR: gateway.dir, EMBEDDED: "true", HTTP_PORT: "0", ...enabled, ...bus.env };
    const root = join(gateway.dir, "event-files");
    const countFiles = () => globSync(join(root, "*/*/*.parquet")).length;
    using device = await gateway.connect();
    let sent = 0;
    for (const _kill of [1, 2]) {
      const before = countFiles();
      await using store = await startProcess("event-file-store", settings);
      sent = await sendUntil(device, sent, () => countFiles() > before);
      await store.stop("SIGKILL");
      assert.deepEqual(await queryParquetFiles(root, "SELECT count(*) = count(DISTINCT event_id) FROM events"), [[
        true,
      ]]);
    }
    await using store = await startProcess("event-file-store", settings);
    await device.send(
      ...frames.slice(sent),
      buildJt808Frame(0x0704, buildBatchBody(bodies.slice(0, 10)), { serial: REPORT_COUNT }),
    );
    await gateway.waitForDistinctReports(REPORT_COUNT + 10);
    const replay = await runCtl(settings, ["archive", "replay", "--from", "0", "--publish-only"]);
    assert.equal(replay.code, 0, replay.err);
    await device.send(
      buildJt808Frame(0x0200, buildLocationBody({ timeMs: startMs + REPORT_COUNT * 1000, odometerKm: 9999 })),
    );

    const expected = [...odometersKm, 9999];
    await waitUntil(async () => {
      const records = await store.list("event-records", { vehicle: VEHICLE, kind: "telemetry" });
      assert.deepEqual(records.map(({ fields }) => fields.total_mileage_km), expected);
    });
    assert.equal((await store.stop()).code, 0);
    const sql = "SELECT list(total_mileage_km ORDER BY event_time) FROM events WHERE kind = 'telemetry'";
    assert.deepEqual(await queryParquetFiles(root, sql), [[expected]]);
  });
}
