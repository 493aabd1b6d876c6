import { Argument, type Command, Option } from "commander";
import { EXPORT_KINDS, JOB_STATES, JOB_TYPES, type ReportJob } from "../../../contracts/report_job.ts";
import { SOURCES } from "../../../contracts/sources.ts";
import { formatTable } from "../identity/table.ts";
import { createFleetTimeoutSignal, createReportsClient, readRequest } from "../reports/client.ts";
import { defineStatementCommands } from "../reports/statements.ts";
import { downloadJobFile, followJob, formatJobState, getJobPath } from "../reports/follow.ts";

interface DeliveryOptions {
  key?: string;
  output?: string;
  wait: boolean;
}

async function fetchResult(id: string, { output }: Pick<DeliveryOptions, "output">): Promise<void> {
  const reports = createReportsClient();
  console.log(await downloadJobFile(reports, await followJob(reports, id), output));
}

async function submitJob(path: string, body: object, { key = crypto.randomUUID(), wait, output }: DeliveryOptions) {
  const request = { body, headers: { "idempotency-key": key }, signal: createFleetTimeoutSignal() };
  const { id } = await createReportsClient().fetchJson<ReportJob>(path, request);
  if (!wait) return console.log(id);
  console.error(`Job ${id}. The job continues if this command exits.`);
  await fetchResult(id, { output });
}

const withOutput = (command: Command) =>
  command.option("-o, --output <file>", "output path (default: the job's file name)");

const withDelivery = (command: Command) =>
  withOutput(command).option("--key <text>", "the idempotency key (default: a new one)")
    .option("--no-wait", "print the job's id and exit");

function defineRequests(command: Command): void {
  withDelivery(command.command("export")).description("Export history to a file, and show the progress.")
    .addArgument(new Argument("<kind>").choices(EXPORT_KINDS))
    .option("--vehicle <key>", "a VIN, or a key such as jt808:13912345678")
    .option("--fleet <name>", "each vehicle of this fleet, for the time during which it was assigned")
    .option("--source <name>", `selects one of the vehicle's terminals: ${SOURCES.join(", ")}`)
    .option("--from <time>", "such as 2026-03-01")
    .option("--to <time>", "a bare date includes that day (default: now)")
    .action((kind: string, { key, output, wait, ...request }: DeliveryOptions) =>
      submitJob("/api/v1/exports", { kind, ...request }, { key, output, wait })
    );

  withDelivery(command.command("statement <request-file>"))
    .description("Issue a mileage statement from a YAML or JSON request. Needs ADMIN_TOKEN.")
    .option("--month <month>", "such as 2026-03; overrides the request file")
    .action((path: string, { key, output, wait, ...overrides }: DeliveryOptions) =>
      submitJob("/api/v1/statements", { ...readRequest(path), ...overrides }, { key, output, wait })
    );

  withOutput(command.command("wait <job>")).description("Follow a job, and save its file.").action(fetchResult);
}

function defineLists(command: Command): void {
  command.command("jobs").description("List the newest jobs.")
    .addOption(new Option("--state <state>").choices(JOB_STATES))
    .addOption(new Option("--type <type>").choices(JOB_TYPES))
    .option("--limit <count>", "up to 1000", "50")
    .action(async (filter: Record<string, string>) => {
      const { items } = await createReportsClient().fetchJson<{ items: ReportJob[] }>("/api/v1/jobs", {
        query: { ...filter, order: "desc" },
      });
      const rows = items.map((
        job,
      ) => [job.id, job.created_time, job.title, job.number, formatJobState({ ...job, detail: "" })]);
      console.log(
        "%s",
        rows.length > 0 ? formatTable(["JOB", "ACCEPTED", "WHAT", "NUMBER", "STATE"], rows) : "No jobs.",
      );
    });

  command.command("show <job>").description("Print a job as JSON, with its findings and its history.")
    .action(async (id: string) =>
      console.log("%s", JSON.stringify(await createReportsClient().fetchJson(getJobPath(id)), null, 2))
    );
}

function defineReview(command: Command): void {
  const reviewJob = async (id: string, action: string, body?: object) =>
    console.log(
      "%s",
      formatJobState(
        await createReportsClient().fetchJson<ReportJob>(`${getJobPath(id)}/${action}`, { method: "POST", body }),
      ),
    );
  command.command("requeue <job>").description("Run a failed job again. Needs ADMIN_TOKEN.")
    .action((id: string) => reviewJob(id, "requeue"));
  command.command("abandon <job>").description("Cancel a job permanently, and void its number. Needs ADMIN_TOKEN.")
    .requiredOption("--reason <text>", "recorded with the voided number")
    .action((id: string, body: { reason: string }) => reviewJob(id, "abandon", body));
}

export function defineCommand(command: Command): void {
  defineRequests(command);
  defineLists(command);
  defineStatementCommands(command);
  defineReview(command);
}
