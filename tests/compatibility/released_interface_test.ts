// Checks that every name in the interface of release 0.1.0 still exists. Additions are allowed; see README.md.
import assert from "node:assert/strict";
import { existsSync, globSync } from "node:fs";
import { join } from "node:path";
import pLimit from "p-limit";
import {
  assertReleasedMembers,
  createTempDirectory,
  fetchJson,
  fetchText,
  readJsonFile,
  ROOT_DIRECTORY,
  runDeno,
  startAllServices,
} from "./harness.ts";

const released = readJsonFile("interface-0.1.0.json");

const readProjectFile = (path) => Deno.readTextFileSync(join(ROOT_DIRECTORY, path));

function assertContainsAll(actualNames, expectedNames, subject) {
  const missingNames = expectedNames.filter((name) => !actualNames.includes(name));
  assert.deepEqual(missingNames, [], `${subject} lacks ${missingNames.join(", ")}`);
}

const readServiceSources = () =>
  globSync("services/**/*.ts", { cwd: ROOT_DIRECTORY }).filter((path) => !/_(test|suite)\.ts$/.test(path))
    .map(readProjectFile).join("\n");

Deno.test("every released setting has its released default in docs/settings.md", () => {
  const rows = readProjectFile("docs/settings.md").matchAll(/^\| `([A-Z\d_]+)` *\|([^|]*)\|/gm);
  const settings = [...rows].map(([, name, value]) => `${name}=${value.trim().replaceAll("`", "")}`);
  // Changed on purpose: MQTT 5 is tried first, and 3.1.1 remains the fallback.
  const expected = released.settings.map((setting) => setting.replace(/^(YUTONG_MQTT_VERSION)=3.1.1$/, "$1=auto"));
  assertContainsAll(settings, expected, "docs/settings.md");
});

Deno.test("every released deno task exists", () => {
  assertContainsAll(Object.keys(JSON.parse(readProjectFile("deno.json")).tasks), released.tasks, "deno.json");
});

Deno.test("the usage text lists every released subcommand, flag, choice and setting", async () => {
  const results = await pLimit(2).map(Object.entries(released.commands), async ([command, expectedNames]) => {
    const { stdout, stderr } = await runDeno(command.split(" "));
    const words = (stdout + stderr).match(/[\w-]+/g) ?? [];
    return expectedNames.filter((name) => !words.includes(name)).map((name) => `deno ${command}: ${name}`);
  });
  assert.deepEqual(results.flat(), []);
});

Deno.test("the running services have every released route and metric", async (t) => {
  using directory = createTempDirectory();
  await using services = await startAllServices({ DATA_DIR: directory.path });

  await t.step("routes, with their parameters and request members", async () => {
    const { paths, components } = await fetchJson(`${services.url}/openapi.json`);
    for (const [route, expectedInputs] of Object.entries(released.routes)) {
      const [method, path] = route.split(" ");
      const operation = paths[path]?.[method.toLowerCase()];
      assert.ok(operation, `/openapi.json lacks ${route}`);
      const schema = operation.requestBody?.content["application/json"]?.schema;
      const { properties = {} } = components.schemas[schema?.$ref?.split("/").at(-1)] ?? schema ?? {};
      const inputs = [
        ...(operation.parameters ?? []).map((parameter) => `${parameter.in}:${parameter.name}`),
        ...Object.keys(properties).map((name) => `body:${name}`),
      ];
      assertContainsAll(inputs, expectedInputs, route);
    }
    await fetchText(`${services.url}/readyz`);
  });

  await t.step("metrics, with their types", async () => {
    const declarations = (await fetchText(`${services.url}/metrics`)).matchAll(/^# TYPE (\w+) (\w+)$/gm);
    const typeByName = Object.fromEntries([...declarations].map(([, name, type]) => [name, type]));
    assertReleasedMembers(typeByName, released.metrics, "/metrics");
  });
});

Deno.test("the source has every released log event, and every metric that an idle embedded stack omits", () => {
  const literals = readServiceSources().match(/(?<=")\w+(?=")/g);
  assertContainsAll(literals, [...released.logEvents, ...released.conditionalMetrics], "services/");
});

Deno.test("every released module has the exports that the manual shows", async () => {
  for (const [path, names] of Object.entries(released.exports)) {
    const module = await import(new URL(`../../${path}`, import.meta.url).href);
    assertContainsAll(Object.keys(module), names, path);
  }
});

Deno.test("the source exports every name that the manual shows without a module path", () => {
  const declaredNames = readServiceSources().match(
    /(?<=^export (?:async )?(?:function|const|class|interface|type) )\w+/gm,
  );
  assertContainsAll(declaredNames, released.exportsWithoutPath, "services/");
});

Deno.test("every file path that the released manual shows exists", () => {
  assert.deepEqual(released.paths.filter((path) => !existsSync(join(ROOT_DIRECTORY, path))), []);
});
