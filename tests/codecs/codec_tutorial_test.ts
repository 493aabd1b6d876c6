// Follows docs/codecs.md in a copy of the project, taking the files and commands from the page itself.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { dirname, join } from "node:path";
import { connectDevice } from "../support/device.ts";
import { waitUntil } from "../support/wait_until.ts";
import { createTempDirectory } from "../support/temp_directory.ts";
import { buildAck, buildJt808Frame, buildLocationBody, VEHICLE } from "../support/wire.ts";

const page = Deno.readTextFileSync("docs/codecs.md");
const BATTERY = { id: 0xe5, name: "battery", value: { socPercent: 87, rangeKm: 123.4 } };

function createProjectCopy() {
  const tempDirectory = createTempDirectory();
  for (const path of ["codecs", "contracts", "services", "tasks", "docs/reference", "deno.json", "deno.lock"]) {
    cpSync(path, join(tempDirectory.dir, path), { recursive: true });
  }
  const createCommand = (args, env = {}) =>
    new Deno.Command(Deno.execPath(), {
      args,
      cwd: tempDirectory.dir,
      env: { NO_COLOR: "1", ...env },
      stdout: "piped",
    });
  return {
    ...tempDirectory,
    /** Saves the page's code block whose first line is a comment with `path`. */
    saveCodeBlock(path, edit = (code) => code) {
      const code = page.split("```").find((block) => block.startsWith(`ts\n// ${path}\n`)).slice("ts\n".length);
      Deno.mkdirSync(dirname(join(tempDirectory.dir, path)), { recursive: true });
      Deno.writeTextFileSync(join(tempDirectory.dir, path), edit(code));
    },
    async run(line, expectedCode = 0) {
      const { code, stdout, stderr } = await createCommand(line.split(" ").slice(1)).output();
      const [out, errors] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
      assert.equal(code, expectedCode, `${line}\n${out}${errors}`);
      return { out, errors };
    },
    start(line, env) {
      const child = createCommand(line.split(" ").slice(1), env).spawn();
      let out = "";
      const outputPipe = child.stdout.pipeThrough(new TextDecoderStream())
        .pipeTo(new WritableStream({ write: (text) => void (out += text) }));
      return {
        waitForOutput: (pattern) =>
          waitUntil(() => out.match(pattern) ?? assert.fail(`no ${pattern} in: ${out}`), 120_000),
        async [Symbol.asyncDispose]() {
          child.kill();
          await Promise.all([child.status, outputPipe]);
        },
      };
    },
  };
}

Deno.test("a vendor item added in one profile file appears in decode and in the API", async () => {
  using project = createProjectCopy();
  const [generate, decode] = page.match(/```sh\n([^`]+)\n```/)[1].split("\n");
  project.saveCodeBlock("codecs/jt808/profiles/acme.ts");
  await project.run(generate);

  const line = JSON.parse((await project.run(decode)).out);
  assert.deepEqual(line.parsed.body.items, [BATTERY]);
  assert.ok(page.includes(JSON.stringify(BATTERY)));
  assert.equal(line.telemetry[0].fields.soc_percent, 87);

  const environment = { ...project.environment, DATA_DIR: join(project.dir, "data"), JT808_PROFILE: "acme" };
  await using dev = project.start("deno run -A tasks/dev.ts --no-demo", environment);
  const [, api] = await dev.waitForOutput(/curl (http:\S+)\/api/);
  const [, address] = await dev.waitForOutput(/808\D*(127\.0\.0\.1:\d+)/);
  using device = await connectDevice(address);
  await device.send(
    buildJt808Frame(0x0200, buildLocationBody({ timeMs: Date.now(), itemsHex: "e5 03 57 04d2" }), { serial: 7 }),
  );
  await device.expect(buildAck(7, 0x0200, 0, {}));

  const fetchFirstItem = async (path) =>
    (await (await fetch(`${api}/api/v1/${path}vehicle=${VEHICLE}`)).json()).items[0];
  await waitUntil(async () => {
    assert.deepEqual((await fetchFirstItem("raw-frames?message_id=0x0200&")).payloadJson.parsed.body.items, [BATTERY]);
    assert.equal((await fetchFirstItem("locations?")).soc_percent, 87);
  });
});

Deno.test("a third protocol compiles, and gen supports --check and --watch and reports spec errors", async () => {
  using project = createProjectCopy();
  const spec = "codecs/dispenser/spec/messages.ts";
  project.saveCodeBlock(spec);
  project.saveCodeBlock("example.ts");
  const stale = await project.run("deno task gen dispenser --check", 1);
  assert.match(stale.out, /codecs\/dispenser\/codec\.gen\.ts is out of date/);
  await project.run("deno task gen dispenser");
  await project.run("deno run example.ts");
  await project.run("deno lint codecs/dispenser");
  await project.run("deno check codecs/dispenser/explain.gen.ts");

  project.saveCodeBlock(spec, (code) => code.replace('has("state", "paidByCard")', 'has("state", "paidByCash")'));
  const { errors } = await project.run("deno task -q gen dispenser", 1);
  assert.match(errors, /paidByCash/);
  assert.ok(page.includes(errors), errors);

  project.saveCodeBlock(spec);
  await using watcher = project.start("deno run -A tasks/gen.ts dispenser --watch");
  await watcher.waitForOutput(/^Watching/);
  project.saveCodeBlock(spec, (code) => code.replace("h70", "h700"));
  await watcher.waitForOutput(/Wrote docs\/reference\/dispenser\.md\nWatching/);
  assert.match(Deno.readTextFileSync(join(project.dir, "docs/reference/dispenser.md")), /1 h35, 2 h700/);
});
