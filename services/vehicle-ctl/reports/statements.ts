// The commands that preview, list and check statements, and that continue a number series.
import { type Command, Option } from "commander";
import {
  type RegisterEntry,
  STATEMENT_STATES,
  type StatementDetail,
  type StatementLine,
  type StatementPreview,
} from "../../../contracts/statement.ts";
import { escapeUnprintable, quoteText, UserError } from "../../shared/util/mod.ts";
import { formatTable } from "../identity/table.ts";
import { createFleetTimeoutSignal, createReportsClient, readRequest } from "./client.ts";
import { formatSettlementEntries } from "./follow.ts";

const STATEMENTS_PATH = "/api/v1/statements";

const getStatementPath = (number: string) => `${STATEMENTS_PATH}/${encodeURIComponent(number)}`;

function printLines(lines: StatementLine[]): void {
  const rows = lines.map(({ vehicle, plate, item, count, settlement, odometer, km, rate, amount }) => {
    const itemText = [item, count && `× ${count}`, settlement?.date].filter(Boolean).join(" ");
    return [vehicle, plate, itemText, odometer?.source ?? null, odometer?.device_id ?? null, km, rate, amount];
  });
  const titles = ["VEHICLE", "PLATE", "ITEM", "SOURCE", "DEVICE", "KM", "RATE", "AMOUNT"];
  console.log("%s", rows.length > 0 ? formatTable(titles, rows) : "No lines.");
}

async function previewStatement(path: string, overrides: { month?: string }): Promise<void> {
  const body = { ...readRequest(path), ...overrides };
  const preview = await createReportsClient().fetchJson<StatementPreview>(`${STATEMENTS_PATH}/preview`, {
    body,
    signal: createFleetTimeoutSignal(),
  });
  printLines(preview.lines);
  console.log("%s", `Total: ${preview.total_km} km, ${preview.currency} ${preview.total}`);
  if (preview.findings.length === 0) return;
  throw new UserError(
    `The statement has findings, which the total excludes. ${formatSettlementEntries(preview.findings)}`,
  );
}

async function printRegister({ needsCorrection, ...filter }: Record<string, string>): Promise<void> {
  const query = { ...filter, needs_correction: needsCorrection };
  const entries = (await Array.fromAsync(createReportsClient().fetchPages<RegisterEntry>(STATEMENTS_PATH, query)))
    .flat();
  const rows = entries.map(({ number, state, fleet, month, job_id, replaced_by, needs_correction, record }) => {
    const outcome = record?.type === "issued" ? `${record.currency} ${record.total}` : record?.reason ?? null;
    return [number, state, fleet, month, job_id, replaced_by ?? (needs_correction ? "needed" : null), outcome];
  });
  const titles = ["NUMBER", "STATUS", "FLEET", "MONTH", "JOB", "CORRECTION", "TOTAL OR REASON"];
  console.log("%s", rows.length > 0 ? formatTable(titles, rows) : "No statements.");
}

async function checkStatement(number: string): Promise<void> {
  const { findings } = await createReportsClient()
    .fetchJson<StatementDetail>(`${getStatementPath(number)}/check`, {
      method: "POST",
      signal: createFleetTimeoutSignal(),
    });
  if (findings.length === 0) return console.log("%s", `${number} needs no correction.`);
  const messages = findings.map(({ message }) => escapeUnprintable(message));
  throw new UserError([`${number} needs a correction:`, ...messages].join("\n"));
}

async function continueSeries(series: string, { after }: { after: string }): Promise<void> {
  if (!/^\d+$/.test(after)) throw new UserError(`--after must be a sequence such as 42, not ${quoteText(after)}.`);
  const { next_number } = await createReportsClient()
    .fetchJson<{ next_number: string }>(`${STATEMENTS_PATH}/series`, {
      body: { series, last_sequence: Number(after) },
    });
  console.log("%s", `The next number is ${next_number}.`);
}

export function defineStatementCommands(command: Command): void {
  command.command("preview <request-file>")
    .description("Print a statement's lines, total and findings, without a number. Needs ADMIN_TOKEN.")
    .option("--month <month>", "such as 2026-03; overrides the request file").action(previewStatement);

  command.command("register").description("List every statement number with its state.")
    .option("--series <prefix>").option("--fleet <name>").option("--month <month>")
    .addOption(new Option("--state <state>").choices(STATEMENT_STATES))
    .option("--needs-correction", "only the statements whose readings or assignments have changed").action(
      printRegister,
    );

  command.command("lines <number>").description("Print the lines of an issued statement, with their odometers.")
    .action(async (number: string) =>
      printLines((await createReportsClient().fetchJson<StatementDetail>(getStatementPath(number))).lines ?? [])
    );

  command.command("check <number>")
    .description("Compare a statement with the current data. Exits with code 1 if it differs. Needs ADMIN_TOKEN.")
    .action(checkStatement);

  command.command("continue-series <prefix>")
    .description("State the highest published number of a series, after a restore. Needs ADMIN_TOKEN.")
    .requiredOption("--after <sequence>", "such as 42 for ST-000042, or 0 for a new series").action(continueSeries);
}
