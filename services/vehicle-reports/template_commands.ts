// The `templates` subcommands. They need no database or running service.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { getErrorMessage, UserError } from "../shared/util/mod.ts";
import { computeCanonicalSha256 } from "./queue/encoding.ts";
import { computeBill } from "./statements/bill.ts";
import { createSampleInput } from "./statements/sample.ts";
import type { StatementTemplate } from "./statements/template.ts";
import { listTemplateLoaders, readTemplateFile } from "./statements/templates.ts";
import { buildStatementContent } from "./statements/content.ts";

/** Renders the sample as a PDF and as a golden file: the template's hash, then each text item with its position. */
async function renderSample(template: StatementTemplate): Promise<{ pdf: Uint8Array; golden: string }> {
  const { renderPdf } = await import("./pdf/layout.ts");
  const { checkPdf, readPdfPages } = await import("./pdf/inspect.ts");
  const input = createSampleInput(template);
  const content = buildStatementContent(input, computeBill(input), "ST-000002");
  const pdf = await renderPdf(content).catch((error) => Promise.reject(new UserError(getErrorMessage(error))));
  await checkPdf(pdf, content);
  const lines = (await readPdfPages(pdf)).flatMap((page, index) =>
    page.map(({ text, x, y }) => `${index + 1} ${Math.round(x)},${Math.round(y)} ${text.trim()}`)
  );
  return { pdf, golden: [`template ${computeCanonicalSha256(template)}`, ...lines, ""].join("\n") };
}

/** Returns one line per template, or throws at the first mismatch. It never overwrites a golden file. */
export async function checkTemplates(directory: string, { writeMissing = false } = {}): Promise<string[]> {
  const results = [];
  for (const [id, loadTemplate] of await listTemplateLoaders(directory)) {
    const { golden } = await renderSample(await loadTemplate());
    const path = join(directory, `${id}.golden.txt`);
    if (!existsSync(path)) {
      if (!writeMissing) {
        throw new UserError(`${id} has no golden file. Review its preview, then use --write-missing.`);
      }
      await Deno.writeTextFile(path, golden);
    }
    const expected = (await Deno.readTextFile(path)).trim().split(/\r?\n/);
    const actual = golden.trim().split("\n");
    const differenceIndex = (actual.length > expected.length ? actual : expected).findIndex((_, n) =>
      actual[n] !== expected[n]
    );
    if (differenceIndex >= 0) {
      const difference = `line ${differenceIndex + 1} was "${expected[differenceIndex] ?? ""}" and is "${
        actual[differenceIndex] ?? ""
      }"`;
      throw new UserError(`${id} differs from ${path}: ${difference}. Save a change as a new revision.`);
    }
    results.push(`${id}: matches its golden file`);
  }
  if (results.length === 0) throw new UserError(`No template found in ${directory}.`);
  return results;
}

export function addTemplateCommands(program: Command): void {
  const templates = program.command("templates").description("Preview and test statement templates.");
  templates.command("preview <file>").description("Render a sample statement, and print its text.")
    .option("-o, --output <pdf>", "also save the PDF")
    .action(async (file: string, { output }: { output?: string }) => {
      const { pdf, golden } = await renderSample(await readTemplateFile(file));
      if (output) await Deno.writeFile(output, pdf);
      console.log(golden.trimEnd());
    });
  templates.command("check <directory>").description("Check each template against the schema and its golden file.")
    .option("--write-missing", "write the golden files of new revisions")
    .action(async (directory: string, options: { writeMissing?: boolean }) => {
      console.log((await checkTemplates(directory, options)).join("\n"));
    });
}
