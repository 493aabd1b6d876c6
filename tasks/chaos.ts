// `deno task chaos`: see docs/reliability.md.
import { Command, InvalidArgumentError, Option } from "commander";
import { exitWithError } from "../services/shared/util/mod.ts";
import { FAULTS_BY_STACK } from "./chaos/faults/mod.ts";
import { type ChaosOptions, type ChaosResult, isClean, runChaos } from "./chaos/run.ts";
import { waitForInterrupt } from "./infra/mod.ts";

const createIntegerParser = (min: number, max: number) => (text: string): number => {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`Use an integer from ${min} to ${max}.`);
};

function formatSummary(result: ChaosResult): string {
  const { acknowledged, resent, lost, doubled, wrong, corrupted, mileageDays, seconds, examples } = result;
  const faultCount = Object.values(result.faults).reduce((sum, count) => sum + count, 0);
  return [
    ...examples,
    `${acknowledged} reports acknowledged (${resent} resent), ${faultCount} faults, ${mileageDays} days of mileage, ${seconds} s`,
    `${lost} lost, ${doubled} doubled, ${wrong} wrong, ${corrupted} corrupted on disk before publication`,
  ].join("\n");
}

const { json, mount, rate, ...options } = new Command("deno task chaos")
  .description(
    "Sends reports from all three sources, injects faults, and checks that each acknowledged report is stored once.",
  )
  .addOption(
    new Option("--stack <name>", "the backends to use").choices(Object.keys(FAULTS_BY_STACK)).default("embedded"),
  )
  .option("--seed <number>", "random seed for the reports and the faults", createIntegerParser(0, 2 ** 31), 1)
  .option("--reports <count>", "minimum number of acknowledged reports", createIntegerParser(1, 1e8), 20_000)
  .option("--faults <count>", "number of faults (default: one of each kind)", createIntegerParser(0, 1e5))
  .option(
    "--kinds <list>",
    "comma-separated fault kinds to inject",
    (list) => list.split(",").map((kind) => kind.trim()),
  )
  .option("--rate <count>", "reports offered per second", createIntegerParser(100, 1e5), 1000)
  .option("--tdengine <url>", "store history in a temporary database at this taosAdapter URL")
  .option("--no-mount", "do not mount a tmpfs: fsyncs reach the disk, and a full disk is simulated")
  .option("--sabotage", "reply before the write and simulate a power failure, to show that the run detects loss")
  .option("--json", "print the result as JSON")
  .parse(Deno.args, { from: "user" })
  .opts<Omit<ChaosOptions, "perSecond"> & { json?: boolean; mount: boolean; rate: number }>();

const abortController = new AbortController();
waitForInterrupt().then(() => abortController.abort(new Error("Interrupted")));
const settings: ChaosOptions = {
  ...options,
  noMount: !mount,
  perSecond: rate,
  printProgress: console.error,
  signal: abortController.signal,
};
const result = await runChaos(settings).catch(exitWithError);
console.log(json ? JSON.stringify(result) : formatSummary(result));
Deno.exit(isClean(result) ? 0 : 1);
