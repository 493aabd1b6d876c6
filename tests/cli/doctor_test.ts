import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { defineService, startService } from "../../services/shared/host/mod.ts";
import { allocatePort } from "../../tasks/infra/server.ts";
import { createSelfSignedCertificate } from "../support/certificate.ts";
import { assertDoctor } from "../support/doctor.ts";
import { MQTT_APP_SETTINGS } from "../support/mqtt.ts";
import { runCtl } from "../support/run_ctl.ts";
import { createTempDirectory } from "../support/temp_directory.ts";

const JT808_AUTH_SECRET = "hunter2".repeat(5);

Deno.test("doctor reports each unconfigured server with a fix, and exits with 1", async () => {
  const { code, out } = await runCtl({ EMBEDDED: "", REDIS_URL: "" }, ["doctor", "redis", "mysql", "kafka"]);
  assert.deepEqual([code, ...out.split("\n")], [
    1,
    "fail  kafka        KAFKA_BROKERS is not set. Set it, or set EMBEDDED=true to keep that data in DATA_DIR.",
    "fail  mysql        MYSQL_URL is not set. Set it, or set EMBEDDED=true to keep that data in DATA_DIR.",
    "skip  redis        REDIS_URL is not set. Only vehicle-state-service uses it.",
    "",
    "Failures: 2. Warnings: 0.",
  ]);
});

Deno.test("doctor fails on invalid settings and warns about unsafe settings", async () => {
  using temp = createTempDirectory();
  const { certFile } = await createSelfSignedCertificate(temp.dir);
  const unsafeSettings = { ADMISSION: "open", API_TOKEN: JT808_AUTH_SECRET, ADMIN_TOKEN: JT808_AUTH_SECRET };
  await Promise.all([
    assertDoctor("settings", { LINKS_MAX: "lots" }, /^fail LINKS_MAX is not valid: use an integer$/),
    assertDoctor(
      "settings",
      { ...unsafeSettings, JT808_AUTH_SECRET: "hunter2", TLS_CERT_FILE: certFile, KAFKA_TLS_CERT_FILE: temp.dir },
      /^ok Valid\. HTTP listens on 0\.0\.0\.0\.$/,
      /^warn ADMISSION=open accepts frames from any client/,
      /^warn JT808_AUTH_SECRET is short/,
      /^warn API_TOKEN is the same as ADMIN_TOKEN/,
      /^ok TLS_CERT_FILE is valid until 20/,
      /^fail KAFKA_TLS_CERT_FILE .* Fix: Specify a PEM certificate/,
    ),
    assertDoctor("mapping", MQTT_APP_SETTINGS, /^ok .*mapping\.yaml is valid/),
    assertDoctor("mapping", { YUTONG_MQTT_MAPPING: certFile }, /^fail Cannot use YUTONG_MQTT_MAPPING/),
  ]);
});

Deno.test("doctor tests the data directory and leaves no file in it", async () => {
  using temp = createTempDirectory();
  const file = join(temp.dir, "file");
  Deno.writeTextFileSync(file, "");
  const environment = { DATA_DIR: join(temp.dir, "new"), ARCHIVE_DIR: join(file, "archive") };
  const { code, out } = await runCtl(environment, ["doctor", "data"]);
  assert.equal(code, 1);
  assert.match(out, /data +\S+new can be written, has [\d.]+ GiB free/);
  assert.match(out, /fail +data +Cannot write to \S+archive: .*\n +Fix: .* or set ARCHIVE_DIR\./);
  const small = await runCtl({ DATA_DIR: temp.dir, ARCHIVE_MAX_BYTES: String(2 ** 52) }, ["doctor", "data"]);
  assert.match(small.out, /warn +data +The volume size is .*\n +Fix: Grow the volume, or lower ARCHIVE_MAX_BYTES\./);
  assert.deepEqual(readdirSync(temp.dir), ["file"]);
});

Deno.test("doctor compares the descriptor limit with LINKS_MAX", async () => {
  const runDoctor = async (limit: number) => {
    const script = `ulimit -n ${limit} && exec "$0" run -A -q services/vehicle-ctl/main.ts doctor descriptors`;
    const options = { args: ["-c", script, Deno.execPath()], env: { LINKS_MAX: "100" } };
    return new TextDecoder().decode((await new Deno.Command("sh", options).output()).stdout);
  };
  assert.match(
    await runDoctor(500),
    /^warn +descriptors +Only 4\d\d more files .*\n +Fix: Raise the limit above 1100 /,
  );
  assert.match(await runDoctor(2000), /^ok +descriptors +The descriptor limit allows 100 links\./);
});

Deno.test("doctor reports each service's readiness, token and absence", async () => {
  using temp = createTempDirectory({ API_TOKEN: "hunter2" });
  const startStub = (name: string, check: () => void, settings = {}) =>
    startService(
      defineService({
        name,
        summary: "",
        defaultHttpPort: 0,
        settings: {},
        start: (context) => context.addReadinessCheck("bus", check),
      }),
      { ...temp.environment, ...settings },
    );
  await using ready = await startStub("ready", () => {});
  await using unready = await startStub("unready", () => assert.fail("Kafka is down"));
  await using other = await startStub("other", () => {}, { API_TOKEN: "another" });
  const environment = {
    API_TOKEN: "hunter2",
    GB32960_URLS: "none",
    YUTONG_APP_URLS: "none",
    JT808_URLS: `${ready.url},${unready.url}`,
    HISTORY_URL: other.url,
    ANALYTICS_URL: `http://127.0.0.1:${allocatePort()}`,
  };
  await assertDoctor(
    "services",
    environment,
    /^ok ready at 127\.0\.0\.1:\d+ is ready\.$/,
    /^fail unready at \S+ is not ready\.\nbus: Kafka is down Fix:/,
    /^fail other at \S+ rejects this API_TOKEN/,
    /^fail .* Fix: Start the server, or correct the port in ANALYTICS_URL\.$/,
  );
});

Deno.test("doctor reports a closed port for each server, and prints no password", async () => {
  const address = `127.0.0.1:${allocatePort()}`;
  const environment = {
    ...MQTT_APP_SETTINGS,
    KAFKA_BROKERS: address,
    MYSQL_URL: `mysql://user:hunter2@${address}/vehicle`,
    TDENGINE_HISTORY_ENABLED: "true",
    TDENGINE_URL: `http://user:hunter2@${address}`,
    REDIS_URL: `redis://:hunter2@${address}`,
    YUTONG_MQTT_URL: `mqtt://user:hunter2@${address}`,
  };
  const closedPortPattern = /^fail 127\.0\.0\.1:\d+: .* Fix: Start the server, or correct the port in \w+\.$/;
  await Promise.all(
    ["kafka", "mysql", "tdengine", "redis", "mqtt"].map((check) => assertDoctor(check, environment, closedPortPattern)),
  );
});

Deno.test("doctor reports an outdated TDengine version and a rejected login", async () => {
  let reply;
  await using adapter = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, () => Response.json(reply));
  const environment = { TDENGINE_HISTORY_ENABLED: "true", TDENGINE_URL: `http://127.0.0.1:${adapter.addr.port}` };
  reply = { code: 0, data: [["3.2.3.0"]] };
  await assertDoctor("tdengine", environment, /^fail \S+ runs TDengine 3\.2\.3\.0\. Fix: Upgrade/);
  reply = { code: 0x0357, desc: "Authentication failure" };
  await assertDoctor("tdengine", environment, /^fail .*Authentication failure.* Fix: Correct TDENGINE_USER/);
});

Deno.test("doctor detects a TDENGINE_URL that is not taosAdapter", async () => {
  await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, () => new Response("<html>"));
  const environment = { TDENGINE_HISTORY_ENABLED: "true", TDENGINE_URL: `http://127.0.0.1:${server.addr.port}` };
  await assertDoctor("tdengine", environment, /^fail .* Fix: Point TDENGINE_URL at taosAdapter/);
});
