import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { listReachableModules, listSourceFiles, loadModuleGraph } from "../support/module_graph.ts";

const graph = await loadModuleGraph(listSourceFiles("{codecs,contracts,services}"));
const edges = [...graph].flatMap(([from, imports]) => imports.map((to) => ({ from, to })));
const isLocal = (module) => !/^(npm|node):/.test(module);
const getPackage = (path) => path.match(/^services\/[^/]+|^[^/]+/)[0];

const PROTOCOL_APPS = ["gb32960-ingest-app", "jt808-ingest-app", "yutong-mqtt-app"];
const DEFAULT_BUILD = [...PROTOCOL_APPS, "vehicle-history-app", "vehicle-analytics-app", "vehicle-ctl"];

function listExecutableModules(executable) {
  const reached = listReachableModules(graph, `services/${executable}/main.ts`);
  assert.ok(reached.includes("npm:kafkajs"), `the graph of ${executable} was not followed to its end`);
  return reached;
}

/** The packages of services/shared, lowest layer first. A package imports only from lower layers. */
const LAYERS = [
  ["util", "yaml"],
  ["core", "spreadsheet"],
  ["http", "archive", "net", "storage/sql", "storage/redis"],
  ["host", "bus", "storage/tdengine", "identity/store"],
  ["identity/registry", "identity/admin", "ingest", "consumer", "gateway/api"],
  ["gateway", "domain"],
];
const SHARED = "services/shared/";
const getSharedPackage = (path) => LAYERS.flat().find((name) => path.startsWith(`${SHARED}${name}/`));
const getLayer = (path) => LAYERS.findIndex((names) => names.includes(getSharedPackage(path)));
const edgesIntoPackages = edges.filter(({ from, to }) =>
  to.startsWith(SHARED) && getSharedPackage(from) !== getSharedPackage(to)
);

Deno.test("imports point one way, and no service imports another", () => {
  const getAllowedImports = (from) =>
    from === "contracts"
      ? []
      : from === "codecs"
      ? ["contracts"]
      : ["contracts", "codecs", "services/shared", "services/catalog.ts", "deno.json"];
  const violations = edges.filter(({ from, to }) =>
    isLocal(to) && getPackage(to) !== getPackage(from) && !getAllowedImports(getPackage(from)).includes(getPackage(to))
  );
  assert.deepEqual(violations, []);
});

Deno.test("every file in services/shared belongs to a package with a layer", () => {
  assert.deepEqual(globSync(`${SHARED}**/*.*`).filter((path) => !getSharedPackage(path)), []);
});

Deno.test("a shared package is imported only through its mod.ts", () => {
  assert.ok(edgesIntoPackages.length > 100);
  assert.deepEqual(edgesIntoPackages.filter(({ to }) => to !== `${SHARED}${getSharedPackage(to)}/mod.ts`), []);
});

Deno.test("a shared package imports only lower layers", () => {
  const violations = edgesIntoPackages.filter(({ from, to }) =>
    from.startsWith(SHARED) && getLayer(to) >= getLayer(from)
  );
  assert.deepEqual(violations, []);
});

Deno.test("no module is in an import cycle, apart from the compiler's recursion", () => {
  // Starting a worker is not an import: the worker has a module graph of its own.
  const isImport = (path) => isLocal(path) && !path.endsWith("_worker.ts");
  const importGraph = new Map([...graph].map(([path, imports]) => [path, imports.filter(isImport)]));
  const cyclicEdges = edges.filter(({ from, to }) =>
    isImport(to) && listReachableModules(importGraph, to).includes(from)
  );
  const isInCompiler = (path) => path.startsWith("codecs/compiler/");
  assert.deepEqual(cyclicEdges.filter(({ from, to }) => !isInCompiler(from) || !isInCompiler(to)), []);
});

Deno.test("the codecs do no I/O and read no clock", () => {
  const io = /^node:(fs|net|http|os|process|child_process|timers|worker_threads)/;
  const codecs = [...graph.keys()].filter((path) => path.startsWith("codecs/"));
  assert.deepEqual(edges.filter(({ from, to }) => codecs.includes(from) && io.test(to)), []);
  const impure = /\bDeno\.|Date\.now|new Date\(\)|Temporal\.Now|setTimeout|\beval\(|new Function/;
  assert.deepEqual(codecs.filter((path) => impure.test(Deno.readTextFileSync(path))), []);
});

Deno.test("a protocol app reaches no history, Redis or statistics code", () => {
  for (const app of PROTOCOL_APPS) {
    assert.deepEqual(
      listExecutableModules(app).filter((module) => /history|tdengine|redis|analytics|odometer/i.test(module)),
      [],
      app,
    );
  }
});

Deno.test("no default executable holds an optional module or DuckDB", () => {
  const optional = /duckdb|ioredis|pdf|^services\/(jsatl12-|raw-archive-|event-file-|vehicle-(reports|console|state))/;
  for (const name of DEFAULT_BUILD) {
    assert.deepEqual(listExecutableModules(name).filter((module) => optional.test(module)), [], name);
  }
});
