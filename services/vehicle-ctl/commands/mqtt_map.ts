import type { Command } from "commander";
import {
  findUnmatchedPaths,
  type PayloadMapping,
  type PayloadPart,
  readRecord,
  splitPayload,
} from "../../../codecs/yutong/mod.ts";
import { commonSettings, readSettings } from "../../shared/core/mod.ts";
import { loadMapping } from "../../shared/ingest/mod.ts";
import { createZonedCalendar, getErrorMessage, UserError } from "../../shared/util/mod.ts";

interface MqttMapOptions {
  topic?: string;
  parsed?: boolean;
}

export function defineCommand(command: Command): void {
  command
    .argument("<mapping>", "the mapping file")
    .argument("<sample>", "a file that contains one payload, or - for standard input")
    .option("--topic <topic>", "the sample's topic, for a mapping that reads $topic")
    .option("--parsed", "also print the payload as it would be stored, with its secrets redacted")
    .addHelpText("after", "\nPrints a JSON line for each vehicle. After an error or a warning the exit status is 1.")
    .action(runMapping);
}

async function runMapping(mappingPath: string, samplePath: string, options: MqttMapOptions): Promise<void> {
  const mapping = loadMapping(mappingPath, "the mapping");
  const { topic = "" } = options;
  if (!topic && mapping.paths.some(({ from }) => from === "topic")) {
    throw new UserError("The mapping reads the topic. Pass the sample's topic with --topic.");
  }
  const sample = await (samplePath === "-" ? new Response(Deno.stdin.readable).bytes() : Deno.readFile(samplePath))
    .catch((error) =>
      Promise.reject(new UserError(`Cannot read the sample "${samplePath}": ${getErrorMessage(error)}.`))
    );
  const { parts, error } = splitPayload(mapping, sample, topic);
  if (error) {
    const location = error.path && ` at "${error.path}"`;
    throw new UserError(`Cannot use the sample "${samplePath}": ${error.message}${location}.`);
  }
  const { format } = createZonedCalendar(readSettings(commonSettings, Deno.env.toObject()).TIME_ZONE);
  for (const part of parts) {
    const line = toOutputLine(mapping, part, options, format);
    if (!line.ok || line.warnings.length > 0) Deno.exitCode = 1;
    console.log(JSON.stringify(line));
  }
  const unmatched = findUnmatchedPaths(mapping, sample, topic);
  if (unmatched.length > 0) console.error(`Not in the sample: ${unmatched.join(", ")}`);
}

function toOutputLine(
  mapping: PayloadMapping,
  { deviceId, vin, data }: PayloadPart,
  options: MqttMapOptions,
  format: (timeMs: number) => string,
) {
  const result = readRecord(mapping, data, options.topic ?? "", deviceId);
  const parsed = options.parsed ? result.parsed : undefined;
  if (!result.ok) return { ok: result.ok, error: result.error, parsed };
  const telemetry = result.reports.map(({ deviceTimeMs, backfill, fields, alarms }) => (
    { event_time: deviceTimeMs === undefined ? null : format(deviceTimeMs), backfill, fields, alarms }
  ));
  return { ok: result.ok, device: deviceId, vin: vin || null, telemetry, warnings: result.warnings, parsed };
}
