import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { service as jt808App } from "../../services/jt808-ingest-app/service.ts";
import { createApiClient } from "../../services/shared/http/mod.ts";
import type { BackendFactory } from "../support/consumer_app.ts";
import { waitUntil } from "../support/wait_until.ts";
import { createGatewayFixture } from "../support/gateway.ts";
import { buildJt808Frame, buildLocationBody, buildPhotoFragments, VEHICLE } from "../support/wire.ts";

const MAIN = `${import.meta.dirname}/../../services/vehicle-history-app/main.ts`;
const REPORT_COUNT = 3000;

/** Starts the history app in a child process. Disposal sends SIGKILL. */
async function startHistory(settings) {
  const env = {
    ...Deno.env.toObject(),
    KAFKA_BROKERS: "",
    EMBEDDED: "true",
    HTTP_PORT: "0",
    LOG_LEVEL: "info",
    ...settings,
  };
  const child = spawn(Deno.execPath(), ["run", "-A", "-q", MAIN], { env, stdio: ["ignore", "ignore", "pipe"] });
  const closed = once(child, "close");
  const lines = [];
  createInterface({ input: child.stderr }).on("line", (line) => lines.push(line));
  const findStartedLine = () => lines.find((line) => line.includes('"started"')) ?? assert.fail(lines.join("\n"));
  const kill = async () => void (child.kill("SIGKILL"), await closed);
  const line = await waitUntil(findStartedLine).catch((error) => kill().then(() => Promise.reject(error)));
  const client = createApiClient(JSON.parse(line).url);
  const list = async (path, query = {}) =>
    (await Array.fromAsync(client.fetchPages(`/api/v1/${path}`, { vehicle: VEHICLE, ...query }))).flat();
  return { ...client, list, [Symbol.asyncDispose]: kill };
}

export function defineHistoryCrashSuite(name: string, backend: BackendFactory, ignore = false): void {
  Deno.test(`${name}: a device's frames reach every API once, across a kill -9 of history`, { ignore }, async () => {
    await using store = await backend();
    await using gateway = await createGatewayFixture(jt808App, { ADMISSION: "open" });
    const fields = { TDENGINE_TELEMETRY_FIELDS_ENABLED: "true", HISTORY_JOURNAL_MAX_MB: "1" };
    const settings = { DATA_DIR: gateway.dir, ...fields, ...store.env };
    const startMs = Math.floor(Date.now() / 1000 - REPORT_COUNT) * 1000;
    const odometersKm = Array.from({ length: REPORT_COUNT }, (_, n) => (10_000 + n) / 10);
    const frames = odometersKm.map((odometerKm, serial) =>
      buildJt808Frame(0x0200, buildLocationBody({ timeMs: startMs + serial * 1000, odometerKm }), { serial })
    );
    const photoHex = `ffd8ff${randomBytes(400_000).toString("hex")}`;
    using device = await gateway.connect();
    {
      await using history = await startHistory(settings);
      await device.send(...frames.slice(0, 2000));
      await waitUntil(async () => assert.ok((await history.fetchJson("/api/v1/locations")).items.length > 0));
    }
    await device.send(...frames.slice(2000), ...buildPhotoFragments(photoHex, startMs));
    await using history = await startHistory(settings);

    const [photo] = await waitUntil(async () => {
      const media = await history.list("media");
      assert.equal(media.length, 1);
      return media;
    });
    assert.equal((await (await history.send(photo.url)).bytes()).toHex(), photoHex);
    await waitUntil(async () => {
      const series = await history.list("telemetry", { key: "total_mileage_km" });
      assert.deepEqual(series.map(({ value }) => value), odometersKm);
    });
    // The photo's own position has no odometer.
    assert.deepEqual((await history.list("locations")).flatMap((row) => row.total_mileage_km ?? []), odometersKm);
    const raw = await history.list("raw-frames", { message_id: "0x0200" });
    assert.deepEqual(raw.map(({ hex }) => hex), frames.map((frame) => frame.toString("hex")));
  });
}
