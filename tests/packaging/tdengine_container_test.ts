// Runs the entrypoint of Compose's TDengine container with stub programs, and a stub of taosAdapter's REST API.
import assert from "node:assert/strict";
import { join } from "node:path";
import { parse } from "yaml";
import { runCommand } from "../support/executables.ts";
import { createTempDirectory } from "../support/temp_directory.ts";
import { waitUntil } from "../support/wait_until.ts";

const SCRIPT = "deploy/compose/tdengine.sh";
const PASSWORD = "Td_0123456789abcdef";

/** Records its process id when it is ready. On SIGTERM it takes 300 ms to stop, and then records its name. */
const createStubProgram = (directory, name) =>
  `#!/bin/sh
  trap 'sleep 0.3; echo ${name} >> ${directory}/stopped; exit 0' TERM
  echo $$ > ${directory}/${name}.pid
  while :; do sleep 0.1; done\n`;

function createFixture() {
  const stack = new AsyncDisposableStack();
  const { dir } = stack.use(createTempDirectory());
  for (const name of ["taosd", "taosadapter"]) {
    Deno.writeTextFileSync(join(dir, name), createStubProgram(dir, name), { mode: 0o755 });
  }
  const server = { password: "taosdata", clusterStatus: 1 };
  const api = stack.use(Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const statement = await request.text();
    if (request.headers.get("authorization") !== `Basic ${btoa(`root:${server.password}`)}`) {
      return Response.json({ code: 855, desc: "Authentication failure" });
    }
    server.password = /^ALTER USER root PASS '(.*)'$/.exec(statement)?.[1] ?? server.password;
    return Response.json({ code: 0, data: [[server.clusterStatus]] });
  }));
  const env = {
    PATH: `${dir}:${Deno.env.get("PATH")}`,
    TAOS_ROOT_PASSWORD: PASSWORD,
    TAOS_ADAPTER_PORT: `${api.addr.port}`,
  };
  const readFile = (name) => Deno.readTextFileSync(join(dir, name));
  const getPid = (name) => Number(/^\d+/.exec(readFile(`${name}.pid`))[0]);
  return {
    server,
    getPid,
    readStopOrder: () => readFile("stopped").trim().split("\n"),
    runScript: (args, overrides = {}) => runCommand("bash", [SCRIPT, ...args], { env: { ...env, ...overrides } }),
    async startContainer() {
      const options = { args: [SCRIPT], env, stdout: "piped", stderr: "piped" };
      const child = stack.use(new Deno.Command("bash", options).spawn());
      const result = child.output().then(async ({ code, stdout, stderr }) => ({
        code,
        log: await new Blob([stdout, stderr]).text(),
      }));
      await waitUntil(() => ["taosd", "taosadapter"].map(getPid));
      return { child, result };
    },
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}

Deno.test("the container sets the root password without logging it, and on a stop waits for taosd", async () => {
  await using fixture = createFixture();
  const { child, result } = await fixture.startContainer();
  await waitUntil(() => assert.equal(fixture.server.password, PASSWORD));
  child.kill("SIGTERM");
  assert.equal((await child.status).code, 0);
  assert.deepEqual(fixture.readStopOrder(), ["taosadapter", "taosd"]);
  assert.equal((await result).log, "");
});

for (const [crashed, other] of [["taosd", "taosadapter"], ["taosadapter", "taosd"]]) {
  Deno.test(`the container stops ${other} and exits with an error when ${crashed} crashes`, async () => {
    await using fixture = createFixture();
    const { result } = await fixture.startContainer();
    Deno.kill(fixture.getPid(crashed), "SIGKILL");
    assert.deepEqual([(await result).code, fixture.readStopOrder()], [1, [other]]);
  });
}

Deno.test("the health check requires the configured password and an available cluster", async () => {
  await using fixture = createFixture();
  const exitCodes = [];
  for (const state of [{}, { password: PASSWORD }, { clusterStatus: 0 }]) {
    Object.assign(fixture.server, state);
    exitCodes.push((await fixture.runScript(["check"])).code);
  }
  assert.deepEqual(exitCodes, [1, 0, 1]);
  assert.match((await fixture.runScript([], { TAOS_ROOT_PASSWORD: "it's" })).err, /must not contain a quotation mark/);
});

Deno.test("Compose runs that script, raises TDengine's descriptor limit and disables its reports to the vendor", () => {
  const { tdengine } = parse(Deno.readTextFileSync("deploy/compose/compose.yaml"), { merge: true }).services;
  const scriptPath = tdengine.volumes.find((volume) => volume.startsWith("./tdengine.sh:")).split(":")[1];
  assert.deepEqual(tdengine.entrypoint, ["bash", scriptPath]);
  assert.deepEqual(tdengine.healthcheck.test, ["CMD", "bash", scriptPath, "check"]);
  assert.deepEqual([tdengine.restart, tdengine.ulimits.nofile.soft], ["unless-stopped", 1048576]);
  const { TAOS_CRASH_REPORTING, TAOS_TELEMETRY_REPORTING } = tdengine.environment;
  assert.deepEqual([TAOS_CRASH_REPORTING, TAOS_TELEMETRY_REPORTING], ["0", "0"]);
  // Earlier versions can crash when a sync message fails, and can fail to restore a vnode that has many nulls.
  assert.ok(tdengine.image.localeCompare("tdengine/tsdb:3.3.8.8", "en", { numeric: true }) >= 0, tdengine.image);
});
