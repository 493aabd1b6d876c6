import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { VERSION } from "../../services/shared/core/mod.ts";
import { createApiClient } from "../../services/shared/http/mod.ts";
import { ALL_EXECUTABLES } from "../../tasks/build/executables.ts";
import { allocatePort } from "../../tasks/infra/server.ts";
import { createEmbeddedBackend } from "../support/consumer_app.ts";
import { connectDevice } from "../support/device.ts";
import { waitUntil } from "../support/wait_until.ts";
import { buildOffline, createIsolatedHost, runBuildTask } from "../support/executables.ts";
import { AUTH_SECRET, scrapeMetric } from "../support/gateway.ts";
import { createReportsClient, createReportsFixture, createStatementRequest } from "../support/reports.ts";
import { createTempDirectory } from "../support/temp_directory.ts";
import { buildAck, buildJt808Frame, buildLocationBody, VEHICLE } from "../support/wire.ts";

const DEFAULT_BUILD = [
  "gb32960-ingest-app",
  "jt808-ingest-app",
  "vehicle-analytics-app",
  "vehicle-ctl",
  "vehicle-history-app",
  "yutong-mqtt-app",
];
const NOBODY = { uid: 65534, gid: 65534 };
const rootOnly = { ignore: Deno.uid() !== 0 };
const versionResult = { code: 0, out: VERSION, err: "" };

const tempDirectory = createTempDirectory();
const dist = join(tempDirectory.dir, "dist");
Deno.chmodSync(tempDirectory.dir, 0o755);
Deno.test.beforeAll(() => buildOffline(dist, "--with", "all"));
Deno.test.afterAll(tempDirectory[Symbol.dispose]);

/** Starts a loopback proxy that counts and closes every connection, so that any download fails and is detected. */
function startRejectingProxy() {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const url = `http://127.0.0.1:${listener.addr.port}`;
  const proxy = {
    connectionCount: 0,
    env: Object.fromEntries(
      [["https_proxy", url], ["http_proxy", url], ["no_proxy", ""]]
        .flatMap(([name, value]) => [[name, value], [name.toUpperCase(), value]]),
    ),
    [Symbol.dispose]: () => listener.close(),
  };
  (async () => {
    for await (const connection of listener) proxy.connectionCount++, connection.close();
  })();
  return proxy;
}

Deno.test("a default offline build contains exactly the five apps and vehicle-ctl, and downloads nothing", async () => {
  using outputDirectory = createTempDirectory();
  using proxy = startRejectingProxy();
  for (const stale of ["vehicle-console", "vehicle-ctl.exe"]) {
    Deno.writeTextFileSync(join(outputDirectory.dir, stale), "old");
  }
  const { code, err } = await runBuildTask(["--offline", "--out", outputDirectory.dir], {
    ...proxy.env,
    DENO_NO_UPDATE_CHECK: "1",
  });
  assert.equal(code, 0, err);
  assert.deepEqual(readdirSync(outputDirectory.dir).sort(), DEFAULT_BUILD);
  assert.equal(proxy.connectionCount, 0);
});

Deno.test("every profile builds, and each executable supports --help and --version", async () => {
  using host = createIsolatedHost(dist);
  assert.deepEqual(readdirSync(dist).sort(), ALL_EXECUTABLES.toSorted());
  for (const name of ALL_EXECUTABLES) {
    assert.deepEqual(await host.run(name, ["--version"]), versionResult, name);
    assert.match((await host.run(name, ["--help"])).out, new RegExp(`^Usage: ${name} `));
  }
  assert.deepEqual(readdirSync(host.cwd), []);
});

Deno.test("every command of vehicle-ctl is in the executable", async () => {
  using host = createIsolatedHost(dist);
  const { COMMANDS } = await import("../../services/vehicle-ctl/commands.ts");
  for (const name of Object.keys(COMMANDS)) {
    assert.match((await host.run("vehicle-ctl", [name, "--help"])).out, new RegExp(`^Usage: vehicle-ctl ${name} `));
  }
});

Deno.test("an executable without its required settings exits with 1 and names the missing setting", async () => {
  using host = createIsolatedHost(dist);
  const formatMissingSetting = (name) =>
    `${name} is not set. Set it, or set EMBEDDED=true to keep that data in DATA_DIR.`;
  const kafka = { KAFKA_BROKERS: `127.0.0.1:${allocatePort()}` };
  for (
    const [name, env, err] of [
      ["gb32960-ingest-app", { LINKS_MAX: "100" }, formatMissingSetting("MYSQL_URL")],
      ["jt808-ingest-app", {}, "JT808_AUTH_SECRET must be set."],
      ["vehicle-history-app", {}, formatMissingSetting("KAFKA_BROKERS")],
      ["vehicle-history-app", kafka, formatMissingSetting("TDENGINE_HISTORY_ENABLED=true")],
      ["vehicle-analytics-app", kafka, formatMissingSetting("MYSQL_URL")],
      ["vehicle-state-service", kafka, formatMissingSetting("REDIS_URL")],
    ]
  ) assert.deepEqual(await host.run(name, [], env), { code: 1, out: "", err });
  assert.match((await host.run("yutong-mqtt-app")).err, /^YUTONG_MQTT_URL must be set\./);
});

Deno.test("a gateway runs its shard and relay threads, and SIGTERM reaches it", async () => {
  using host = createIsolatedHost(dist);
  using data = createTempDirectory({
    LOG_LEVEL: "info",
    ADMISSION: "open",
    GATEWAY_THREADS: "2",
    JT808_AUTH_SECRET: "secret",
  });
  await using app = await host.start("jt808-ingest-app", data.environment);
  using device = await connectDevice(app.address);
  await device.send(buildJt808Frame(0x0002));
  await device.expect(buildAck(0, 0x0002, 0, {}));
  const getPublishedCounts = () =>
    Promise.all(app.getThreadUrls().map((url) => scrapeMetric(url, "vehicle_relay_published_records_total")));
  await waitUntil(async () => assert.ok((await getPublishedCounts()).some((count) => count > 0)));
  await waitUntil(() => assert.equal(app.getThreadUrls().length, 3));
  assert.deepEqual(readdirSync(join(data.dir, "archive/jt808")).sort(), ["shard-0", "shard-1"]);
  assert.equal((await app.stop("SIGTERM")).code, 0);
});

Deno.test("the optional executables contain their page, their font and DuckDB", async (t) => {
  await using stack = new AsyncDisposableStack();
  const host = stack.use(createIsolatedHost(dist));
  const { environment } = stack.use(await createReportsFixture(createEmbeddedBackend));
  const settings = {
    ADMISSION: "open",
    ATTACHMENT_SECRET: AUTH_SECRET,
    EVENT_FILE_STORE_ENABLED: "true",
    LOG_LEVEL: "info",
  };
  const startExecutable = async (name) => stack.use(await host.start(name, { ...environment, ...settings }));
  const startAndConnect = async (name) => createApiClient((await startExecutable(name)).url);

  using device = await connectDevice((await startExecutable("jt808-ingest-app")).address);
  const frame = buildJt808Frame(0x0200, buildLocationBody({ timeMs: Date.now(), odometerKm: 8120.5 }));
  await device.send(frame);
  await device.expect(buildAck(0, 0x0200, 0, {}));

  await t.step("event-file-store and raw-archive-store", async () => {
    const [events, raw] = [await startAndConnect("event-file-store"), await startAndConnect("raw-archive-store")];
    const record = await waitUntil(async () => {
      const { items } = await events.fetchJson("/api/v1/event-records?kind=telemetry");
      return items[0] ?? assert.fail("no record yet");
    });
    assert.equal(record.fields.total_mileage_km, 8120.5);
    const response = await waitUntil(() => raw.send("/api/v1/archive/bytes", { query: { uri: record.raw_uri } }));
    assert.deepEqual([...await response.bytes()], [...frame]);
  });

  await t.step("vehicle-console", async () => {
    const api = await startAndConnect("vehicle-console");
    assert.match(await (await api.send("/assets/app.js")).text(), /\/api\/v1\//);
    assert.match(await (await api.send("/assets/app.css")).text(), /\.leaflet-pane/);
  });

  await t.step("jsatl12-attachment-app", async () => {
    const api = await startAndConnect("jsatl12-attachment-app");
    assert.deepEqual(await api.fetchJson(`/api/v1/attachments?vehicle=${VEHICLE}`), { items: [], next_cursor: null });
  });

  await t.step("vehicle-reports", async () => {
    const job = await createReportsClient((await startExecutable("vehicle-reports")).url).runJob(
      "statements",
      createStatementRequest(),
    );
    assert.deepEqual([job.state, job.number], ["published", "ST-000001"], JSON.stringify(job));
    const templates = Deno.realPathSync("services/vehicle-reports/templates");
    const checked = await host.run("vehicle-reports", ["templates", "check", templates]);
    assert.deepEqual(checked, { code: 0, out: "standard.v1: matches its golden file", err: "" });
  });
});

Deno.test("concurrent first starts all succeed, and a deleted file is unpacked again", async () => {
  using host = createIsolatedHost(dist);
  const starts = await Promise.all(Array.from({ length: 4 }, () => host.run("vehicle-ctl", ["--version"])));
  assert.deepEqual(starts, Array(4).fill(versionResult));

  const unpacked = join(host.home, ".cache/vehicle-ingest/unpacked");
  assert.equal(Deno.statSync(unpacked).mode & 0o777, 0o700);
  const program = join(unpacked, readdirSync(unpacked).find((name) => name.startsWith("vehicle-ctl-")));
  const files = readdirSync(program).sort();
  Deno.removeSync(join(program, "main.mjs"));
  assert.equal((await host.run("vehicle-ctl", ["decode", "jt808", buildJt808Frame(0x0002).toString("hex")])).code, 0);
  assert.deepEqual(readdirSync(program).sort(), files);
});

Deno.test("without HOME, an executable unpacks into a private temporary directory", async () => {
  using host = createIsolatedHost(dist);
  assert.deepEqual(await host.run("vehicle-ctl", ["--version"], { HOME: "" }), versionResult);
  assert.equal(Deno.statSync(join(host.tmp, `vehicle-ingest-${Deno.uid()}`)).mode & 0o777, 0o700);
});

async function assertUnpackRejected(host, path: string) {
  const err = `vehicle-ctl: Cannot unpack: VEHICLE_UNPACK_DIR "${path}" is a symbolic link, or another user can ` +
    "modify it or a parent directory.";
  assert.deepEqual(await host.run("vehicle-ctl", [], { VEHICLE_UNPACK_DIR: path }), { code: 1, out: "", err });
  assert.deepEqual(readdirSync(path), []);
}

Deno.test("the launcher rejects a directory that other users can write to or replace", async () => {
  using host = createIsolatedHost(dist);
  const [open, sticky, link] = ["open", "sticky", "link"].map((name) => join(host.dir, name));
  for (const [path, mode] of [[open, 0o777], [sticky, 0o1777]]) Deno.mkdirSync(path), Deno.chmodSync(path, mode);
  Deno.symlinkSync(host.cwd, link);
  for (const path of [open, sticky, link, join(open, "below")]) await assertUnpackRejected(host, path);
});

Deno.test("the launcher rejects another user's directory (needs root)", rootOnly, async () => {
  using host = createIsolatedHost(dist);
  Deno.chownSync(host.tmp, NOBODY.uid, NOBODY.gid);
  await assertUnpackRejected(host, host.tmp);
});

Deno.test(
  "another user runs from root's read-only copy, as in the container image (needs root)",
  rootOnly,
  async () => {
    using host = createIsolatedHost(dist);
    const env = { VEHICLE_UNPACK_DIR: join(host.dir, "unpacked"), HOME: "" };
    await host.run("vehicle-ctl", ["--version"], env);
    Deno.removeSync(join(env.VEHICLE_UNPACK_DIR, "cache"), { recursive: true });
    await new Deno.Command("chmod", { args: ["-R", "a+rX", host.dir] }).output();
    assert.deepEqual(await host.run("vehicle-ctl", ["--version"], env, NOBODY), versionResult);
  },
);

Deno.test("a truncated executable reports corruption and leaves no unpacked file", async () => {
  using copy = createTempDirectory();
  using host = createIsolatedHost(copy.dir);
  Deno.copyFileSync(join(dist, "vehicle-ctl"), join(copy.dir, "vehicle-ctl"));
  Deno.truncateSync(join(copy.dir, "vehicle-ctl"), 1_000_000);
  const { code, err } = await host.run("vehicle-ctl", [], { VEHICLE_UNPACK_DIR: host.tmp });
  assert.equal(code, 1);
  assert.match(err, /this executable is corrupt/);
  assert.deepEqual(readdirSync(host.tmp, { recursive: true }).filter((path) => path.includes("/")), []);
});

Deno.test("a failed deno compile suggests --offline and preserves the previous build", async () => {
  using outputDirectory = createTempDirectory();
  Deno.writeTextFileSync(join(outputDirectory.dir, "vehicle-console"), "old");
  const { code, err } = await runBuildTask(["--out", outputDirectory.dir], {
    DENORT_BIN: join(outputDirectory.dir, "absent"),
  });
  assert.equal(code, 1);
  assert.match(err, /deno compile failed\..*"deno task build --offline"/);
  assert.deepEqual(readdirSync(outputDirectory.dir), ["vehicle-console"]);
});

// With DENORT_BIN set to Deno itself, deno compile runs every step except the download. Its output is not runnable.
Deno.test("deno compile accepts every executable's flags and files", async () => {
  using outputDirectory = createTempDirectory();
  const { code, err } = await runBuildTask(["--with", "all", "--out", outputDirectory.dir], {
    DENORT_BIN: Deno.execPath(),
  });
  assert.equal(code, 0, err);
  assert.deepEqual(readdirSync(outputDirectory.dir).sort(), ALL_EXECUTABLES.toSorted());
});

Deno.test("an unknown profile or target is reported before anything is built", async () => {
  using outputDirectory = createTempDirectory();
  for (
    const [args, message] of [
      [["--with", "optional-console,console"], /^Unknown profile "console"\. Use optional-latest-state, /],
      [["--target", "arm64"], /^Unknown target "arm64"\. Use x86_64-unknown-linux-gnu, /],
      [["--offline", "--target", "x86_64-pc-windows-msvc"], /^--offline packs this machine's Deno/],
    ]
  ) assert.match((await runBuildTask([...args, "--out", outputDirectory.dir])).err, message);
  assert.deepEqual(readdirSync(outputDirectory.dir), []);
});
