// Checks the alert rules and the dashboard against the code. tests/packaging/deploy_test.ts runs promtool on them.
import assert from "node:assert/strict";
import { parse } from "yaml";
import dashboard from "../../deploy/grafana/dashboard.json" with { type: "json" };
import { listSourceFiles } from "../support/module_graph.ts";

const rules = parse(Deno.readTextFileSync("deploy/prometheus/alerts.yml")).groups.flatMap(({ rules }) => rules);
const queries = [...rules, ...dashboard.panels.flatMap(({ targets = [] }) => targets)].map(({ expr }) => expr);
const source = listSourceFiles("services").map((path) => Deno.readTextFileSync(path)).join("");

/** A metric declaration is a call with a name and a help text. The first array after them lists the labels. */
const labelsBySeries = new Map<string, string[]>();
for (const [, kind, name, rest] of source.matchAll(/(\w+)\(\s*"((?:vehicle|process)_\w+)",\s+"(?=([^;]*))/g)) {
  const labels = kind === "addGaugePerJobType" ? ["type"] : rest.match(/\[[\s\w",]*\]/)?.[0].match(/\w+/g) ?? [];
  const names = kind === "histogram" ? ["_bucket", "_count", "_sum"].map((suffix) => name + suffix) : [name];
  for (const seriesName of names) labelsBySeries.set(seriesName, kind === "histogram" ? [...labels, "le"] : labels);
}
const findSeriesNames = (query: string) => query.match(/\b(vehicle|process)_\w+/g) ?? [];

Deno.test("every metric in the alert rules and the dashboard is one that the code declares", () => {
  const used = queries.flatMap(findSeriesNames);
  assert.ok(new Set(used).size > 30);
  assert.deepEqual(used.filter((name) => !labelsBySeries.has(name)), []);
});

Deno.test("every label in a query belongs to its metric, and every selected value occurs in the code", () => {
  for (const query of queries) {
    const knownLabels = [
      "job",
      "instance",
      "service",
      ...findSeriesNames(query).flatMap((name) => labelsBySeries.get(name)),
    ];
    const grouped = [...query.matchAll(/by \(([^)]*)\)/g)].flatMap(([, list]) => list.split(", "));
    const selectors = [...query.matchAll(/(\w+)=~?"([^"]*)"/g)];
    for (const label of [...grouped, ...selectors.map(([, label]) => label)]) {
      assert.ok(knownLabels.includes(label), `${label} in ${query}`);
    }
    const values = selectors.filter(([, label]) => !["job", "instance", "status"].includes(label))
      .flatMap(([, , pattern]) => pattern.split("|"));
    for (const value of values) assert.ok(new RegExp(`"${value}"`).test(source), `${value} in ${query}`);
  }
});

Deno.test("docs/operations.md has a section for each alert, and for no other", () => {
  const sections = Deno.readTextFileSync("docs/operations.md").match(/(?<=^### )Vehicle\w+$/gm);
  assert.deepEqual(sections, rules.map(({ alert }) => alert));
});
