import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { createTempDirectory } from "../../../tests/support/temp_directory.ts";
import { computeBill } from "../statements/bill.ts";
import { createSampleDay, createSampleInput } from "../statements/sample.ts";
import { findTemplate } from "../statements/templates.ts";
import { buildStatementContent } from "../statements/content.ts";
import { checkTemplates } from "../template_commands.ts";
import { checkPdf, readPdfPages } from "./inspect.ts";
import { renderPdf } from "./layout.ts";

const BUILT_IN_TEMPLATE_DIRECTORY = fileURLToPath(new URL("../templates/", import.meta.url));
const sample = createSampleInput(await findTemplate(undefined, "standard.v1"));
const buildContent = (input) => buildStatementContent(input, computeBill(input), "ST-000007");

Deno.test("each built-in template matches its golden file, and an edited template does not", async () => {
  assert.deepEqual(await checkTemplates(BUILT_IN_TEMPLATE_DIRECTORY), ["standard.v1: matches its golden file"]);
  using tempDirectory = createTempDirectory();
  const copyTemplateFile = (name, edit = (text) => text) =>
    Deno.writeTextFileSync(
      `${tempDirectory.dir}/${name}`,
      edit(Deno.readTextFileSync(BUILT_IN_TEMPLATE_DIRECTORY + name)),
    );
  copyTemplateFile("standard.v1.yaml", (text) => text.replace("margin_pt: 42", "margin_pt: 43"));
  await assert.rejects(checkTemplates(tempDirectory.dir), /has no golden file/);
  copyTemplateFile("standard.v1.golden.txt");
  await assert.rejects(checkTemplates(tempDirectory.dir, { writeMissing: true }), /differs/);
});

Deno.test("a multi-page statement lists each vehicle once and repeats the header on every page", async () => {
  const days = [createSampleDay("2026-03-01", 1, 101)];
  const vehicles = Array.from({ length: 100 }, (_, n) => ({ vehicle: `V${n}`, plate: "浙B大碶1", days }));
  const content = buildContent({ ...sample, vehicles, settlements: [], acceptedMs: Infinity });
  const pdf = await renderPdf(content);
  await checkPdf(pdf, content);
  const pages = (await readPdfPages(pdf)).map((page) => page.map(({ text }) => text.trim()));
  assert.deepEqual(pages.map((page) => page.includes("车牌 Plate")), [true, true, true]);
  assert.deepEqual(pages.flat().filter((text) => /^V\d/.test(text)), vehicles.map(({ vehicle }) => vehicle));
  assert.equal(content.total, "CNY 18,500.00");
});

Deno.test("checkPdf() rejects a truncated file, a wrong number, a wrong total and too few pages", async () => {
  const content = buildContent(sample);
  const pdf = await renderPdf(content);
  await assert.rejects(checkPdf(pdf.subarray(0, -100), content), /not a complete PDF/);
  await assert.rejects(checkPdf(pdf, { ...content, number: "ST-000008" }), /lacks the number/);
  await assert.rejects(checkPdf(pdf, { ...content, total: "CNY 1.00" }), /lacks the total/);
  await assert.rejects(checkPdf(pdf, { ...content, rows: Array(100) }), /has 1 pages for 104 lines/);
});
