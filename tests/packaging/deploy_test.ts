// Checks the files in deploy/ against the code, and with the linters that need no Docker engine, systemd or cluster.
import assert from "node:assert/strict";
import { cpSync, globSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { parseEnv } from "node:util";
import { validate } from "dockerfile-utils";
import { Deployment, StatefulSet } from "kubernetes-models/apps/v1";
import { PodDisruptionBudget } from "kubernetes-models/policy/v1";
import { Namespace, Service } from "kubernetes-models/v1";
import { parse, parseAllDocuments } from "yaml";
import dashboard from "../../deploy/grafana/dashboard.json" with { type: "json" };
import { readSettings, VERSION } from "../../services/shared/core/mod.ts";
import { DEFAULT_EXECUTABLES, EXECUTABLE_BY_PROFILE } from "../../tasks/build/executables.ts";
import { listKnownSettings, loadServiceSettings, runRequiredProgram, SERVICE_NAMES } from "../support/deploy.ts";
import { runCommand } from "../support/executables.ts";
import { createTempDirectory } from "../support/temp_directory.ts";

const readDeployFile = (path: string) => Deno.readTextFileSync(join("deploy", path));
const knownSettingNames = await listKnownSettings();
const secrets = parseEnv((await runRequiredProgram("sh", "dash", ["deploy/make-secrets.sh", "--servers"])).out);
const YUTONG = { YUTONG_MQTT_URL: "mqtts://broker", YUTONG_MQTT_TOPICS: "a/#", YUTONG_MQTT_MAPPING: "mapping.yaml" };
const BACKENDS = ["KAFKA_BROKERS", "MYSQL_URL", "TDENGINE_URL", "TDENGINE_PASSWORD", "REDIS_URL"];

/** Asserts that `environment` is valid for the service, has no unknown name, and sets a server for each store. */
async function assertValidEnvironment(name: string, environment: Record<string, string>) {
  const shape = await loadServiceSettings(name);
  const settings = readSettings(shape, environment);
  assert.deepEqual(Object.keys(environment).filter((key) => !knownSettingNames.has(key)), [], name);
  assert.deepEqual(BACKENDS.filter((key) => key in shape && !environment[key]), [], name);
  assert.ok(!settings.EMBEDDED && settings.ADMISSION !== "open" && settings.API_TOKEN && settings.ADMIN_TOKEN, name);
  return settings;
}

Deno.test("the scripts pass shellcheck, and make-secrets.sh generates distinct secrets on each run", async () => {
  await runRequiredProgram("shellcheck", "shellcheck", [...globSync("deploy/**/*.sh"), "tasks/build/launcher.sh"]);
  const secondSecrets = parseEnv((await runCommand("deploy/make-secrets.sh", ["--servers"])).out);
  assert.equal(new Set([secrets, secondSecrets].flatMap(Object.values)).size, 14);
});

Deno.test("every name in the settings files is a setting, commented out or not", () => {
  const files = globSync("deploy/*/settings.env");
  assert.equal(files.length, 3);
  const names = files.flatMap((path) => Deno.readTextFileSync(path).match(/(?<=^#?)\w+(?==)/gm));
  assert.deepEqual(names.filter((name) => !knownSettingNames.has(name)), []);
});

Deno.test("the Dockerfile is well-formed, uses the Deno that the tests run on, and does not end as root", () => {
  const dockerfile = readDeployFile("Dockerfile");
  assert.deepEqual(validate(dockerfile), []);
  assert.equal(dockerfile.match(/^USER .*/gm).at(-1), "USER 10001:10001");
  const [, version] = /deno@([\d.]+)/.exec(Deno.readTextFileSync(".ci/run"));
  assert.ok(dockerfile.includes(`FROM denoland/deno:debian-${version} `));
});

Deno.test("Compose configures each service under its profile, and fails if a secret is missing", async () => {
  using tempDirectory = createTempDirectory();
  const copy = join(tempDirectory.dir, "deploy/compose");
  for (const name of ["compose.yaml", "settings.env"]) cpSync(join("deploy/compose", name), join(copy, name));
  const createOptions = (env) => ({ cwd: copy, clearEnv: true, env: { PATH: Deno.env.get("PATH"), ...env } });
  const runComposeConfig = (env) =>
    runRequiredProgram("docker-compose", "docker-compose", ["config"], createOptions(env));
  const COMPOSE_PROFILES = [...Object.keys(EXECUTABLE_BY_PROFILE), "tools"].join(",");

  const { services } = parse((await runComposeConfig({ ...secrets, ...YUTONG, COMPOSE_PROFILES })).out);
  for (const name of SERVICE_NAMES) {
    const { command, environment, profiles } = services[name];
    assert.deepEqual([command, profiles?.map((profile) => EXECUTABLE_BY_PROFILE[profile])], [
      [name],
      DEFAULT_EXECUTABLES.includes(name) ? undefined : [name],
    ]);
    await assertValidEnvironment(name, environment);
  }
  assert.deepEqual(Object.keys(services["vehicle-ctl"].environment).filter((key) => !knownSettingNames.has(key)), []);

  const publishedPorts = Object.values(parse(readDeployFile("compose/compose.yaml")).services)
    .flatMap(({ ports = [] }) => ports);
  assert.deepEqual(publishedPorts.filter((port) => !port.startsWith("127.0.0.1:")), [
    "6960:6960",
    "6808:6808",
    "6809:6809",
  ]);
  for (const name of Object.keys(secrets)) {
    await assert.rejects(runComposeConfig({ ...secrets, [name]: "" }), new RegExp(name));
  }
});

Deno.test("the systemd units verify, and are rated as hardened", async () => {
  using tempDirectory = createTempDirectory();
  const unit = join(tempDirectory.dir, "vehicle-ingest@true.service");
  // systemd-analyze verify requires the executable to exist.
  Deno.writeTextFileSync(
    unit,
    readDeployFile("systemd/vehicle-ingest@.service").replace("=/usr/local/bin/%i", "=/bin/%i"),
  );
  const target = "deploy/systemd/vehicle-ingest.target";
  const { err } = await runRequiredProgram("systemd-analyze", "systemd", ["verify", unit, target]);
  assert.doesNotMatch(err, /vehicle-ingest/);
  await runRequiredProgram("systemd-analyze", "systemd", ["security", "--offline=true", "--threshold=20", unit]);
  await runRequiredProgram("systemd-sysusers", "systemd", [
    "--dry-run",
    `--root=${tempDirectory.dir}`,
    Deno.realPathSync("deploy/systemd/sysusers.conf"),
  ]);
});

const readManifests = (path: string) =>
  parseAllDocuments(Deno.readTextFileSync(path)).map((document) => document.toJS());

Deno.test("the Kubernetes manifests match the API schemas, and the kustomization lists the default apps", () => {
  const models = { Deployment, StatefulSet, PodDisruptionBudget, Namespace, Service };
  const paths = [...globSync("deploy/kubernetes/*/*.yaml"), "deploy/kubernetes/namespace.yaml"];
  for (const manifest of paths.flatMap(readManifests)) {
    const model = new models[manifest.kind](manifest);
    assert.equal(manifest.apiVersion, models[manifest.kind].apiVersion);
    model.validate();
  }
  const { resources, images } = parse(readDeployFile("kubernetes/kustomization.yaml"));
  const apps = DEFAULT_EXECUTABLES.filter((name) => name !== "vehicle-ctl").map((name) => `apps/${name}.yaml`);
  assert.deepEqual([resources.toSorted(), images[0].newTag], [["namespace.yaml", ...apps].toSorted(), VERSION]);
});

Deno.test("each pod has its required settings, each archive a volume, and each gateway pod a listed URL", async () => {
  const servers = { KAFKA_BROKERS: "kafka:9092", TDENGINE_URL: "http://tdengine:6041", ...YUTONG };
  const configMap = { ...parseEnv(readDeployFile("kubernetes/settings.env")), ...servers };
  const secret = { ...secrets, MYSQL_URL: "mysql://u:p@mysql/vehicle", REDIS_URL: "redis://redis" };
  const paths = globSync("deploy/kubernetes/*/*.yaml");
  assert.deepEqual(paths.map((path) => basename(path, ".yaml")).sort(), SERVICE_NAMES.toSorted());
  const gatewayUrls = [configMap.GB32960_URLS, configMap.JT808_URLS, configMap.YUTONG_APP_URLS].join(",").split(",");

  for (const [{ metadata: { name }, spec }] of paths.map(readManifests)) {
    const [{ env, ports }] = spec.template.spec.containers;
    const containerVariables = env
      .map(({ name, value, valueFrom }) => [name, value ?? secret[valueFrom.secretKeyRef.key]]);
    const settings = await assertValidEnvironment(name, { ...configMap, ...Object.fromEntries(containerVariables) });
    const devicePort = settings.JT808_PORT ?? settings.GB32960_PORT ?? settings.ATTACHMENT_PORT;
    assert.equal(ports.find(({ name }) => name === "devices")?.containerPort, devicePort);
    if (!("ARCHIVE_MAX_BYTES" in settings)) continue;
    const storage = spec.volumeClaimTemplates[0].spec.resources.requests.storage;
    assert.ok(parseInt(storage) * 2 ** 30 > settings.ARCHIVE_MAX_BYTES);
    const pods = Array.from({ length: spec.replicas }, (_, n) => `http://${name}-${n}.${spec.serviceName}:8080`);
    assert.deepEqual(gatewayUrls.filter((url) => url.includes(name)), pods);
  }
});

Deno.test("every pod mounts the CA files for MySQL and Kafka where the settings and the kustomization put them", () => {
  const uncommentLines = (path) => readDeployFile(path).replaceAll(/#(?=\w+=)|# (?=- name:| {2}files:)/g, "");
  const { MYSQL_TLS_CA_FILE, KAFKA_TLS_CA_FILE } = parseEnv(uncommentLines("kubernetes/settings.env"));
  const { secretGenerator } = parse(uncommentLines("kubernetes/kustomization.yaml"));
  for (const [{ metadata, spec }] of globSync("deploy/kubernetes/*/*.yaml").map(readManifests)) {
    const { containers: [{ volumeMounts }], volumes } = spec.template.spec;
    for (const path of [MYSQL_TLS_CA_FILE, KAFKA_TLS_CA_FILE]) {
      const mount = volumeMounts.find(({ mountPath }) => mountPath === dirname(path));
      const { secretName, optional } = volumes.find(({ name }) => name === mount.name).secret;
      const { files } = secretGenerator.find(({ name }) => name === secretName);
      assert.ok(optional && files.includes(basename(path)), `${metadata.name}: ${path}`);
    }
  }
});

Deno.test("the documented SLO query matches its bucket as Prometheus 2 and 3 store it", async () => {
  const [, expr] = /```promql\n(.*?)```/s.exec(Deno.readTextFileSync("docs/reports.md"));
  const createSeries = (suffix, labels, step) => ({
    series: `vehicle_reports_latency_seconds_${suffix}{type="statement"${labels}}`,
    values: `0+${step}x3`,
  });
  // Prometheus 3 normalises the label le="60" to "60.0".
  const tests = ["60", "60.0"].map((bound) => ({
    interval: "1m",
    input_series: [
      createSeries("bucket", `,le="${bound}"`, 10),
      createSeries("bucket", ',le="600"', 10),
      createSeries("count", "", 10),
    ],
    promql_expr_test: [{ expr, eval_time: "3m", exp_samples: [{ labels: "{}", value: 1 }] }],
  }));
  using tempDirectory = createTempDirectory();
  Deno.writeTextFileSync(join(tempDirectory.dir, "test.json"), JSON.stringify({ tests }));
  await runRequiredProgram("promtool", "prometheus", ["test", "rules", join(tempDirectory.dir, "test.json")]);
  const sources = globSync(["docs/**/*.md", "deploy/**/*.{yml,json}"]).filter((path) => !path.endsWith("_test.yml"));
  assert.deepEqual(sources.filter((path) => /\ble=\\?"\d+\\?"/.test(Deno.readTextFileSync(path))), []);
});

Deno.test("promtool accepts the rules, their tests, the example configuration and every dashboard query", async () => {
  const runPromtool = (...args) => runRequiredProgram("promtool", "prometheus", args);
  await runPromtool("check", "rules", "--lint-fatal", "deploy/prometheus/alerts.yml");
  await runPromtool("test", "rules", "deploy/prometheus/alerts_test.yml");
  await runPromtool("check", "config", "--syntax-only", "deploy/prometheus/prometheus.yml");

  using tempDirectory = createTempDirectory();
  const rules = dashboard.panels.flatMap(({ targets = [] }) => targets)
    .map(({ expr }, index) => ({ record: `panel:${index}`, expr: expr.replaceAll("$__rate_interval", "1m") }));
  Deno.writeTextFileSync(
    join(tempDirectory.dir, "rules.json"),
    JSON.stringify({ groups: [{ name: "dashboard", rules }] }),
  );
  assert.match(
    (await runPromtool("check", "rules", join(tempDirectory.dir, "rules.json"))).out,
    /SUCCESS: \d\d rules found/,
  );
});
