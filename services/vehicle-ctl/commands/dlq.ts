import { Buffer } from "node:buffer";
import { type Command, InvalidArgumentError } from "commander";
import { decodeEnvelope } from "../../../contracts/mod.ts";
import {
  type Bus,
  busSettings,
  getReplayBlocker,
  listRecentDeadLetters,
  openBus,
  readDeadLetters,
  replayDeadLetters,
  requireBusFile,
  type StoredDeadLetter,
} from "../../shared/bus/mod.ts";
import { createContext } from "../../shared/core/mod.ts";
import {
  createZonedCalendar,
  formatCount,
  getErrorMessage,
  TIME_FORMATS_HELP,
  UserError,
  type ZonedCalendar,
} from "../../shared/util/mod.ts";

interface DlqOptions {
  from?: string;
  reason?: string;
  consumer?: string;
  vehicle?: string;
  pending?: boolean;
  limit: number;
  json?: boolean;
  all?: boolean;
  dryRun?: boolean;
}

interface DlqContext {
  bus: Bus;
  calendar: ZonedCalendar;
}

export function defineCommand(command: Command): void {
  withFilters(command.command("ls").description("List the latest dead letters, newest first."))
    .option("--pending", "omit dead letters that were replayed")
    .option("--limit <count>", "maximum number to list", parsePositiveInteger, 50)
    .option("--json", "a JSON object per line")
    .action((options: DlqOptions) => withBus((dlqContext) => listLetters(dlqContext, options)));
  command.command("show").description("Print one dead letter as JSON, with its bytes and its envelope.")
    .argument("<id>", "the id that `ls` prints")
    .action((id: string) => withBus((dlqContext) => showLetter(dlqContext, id)));
  withFilters(command.command("replay").description("Republish dead letters to their original topics."))
    .argument("[id...]", "dead letters to replay, even if they were replayed before")
    .option("--all", "replay every matching dead letter that has not been replayed")
    .option("--dry-run", "count the dead letters, and publish nothing")
    .action((ids: string[], options: DlqOptions) => withBus((dlqContext) => replayLetters(dlqContext, ids, options)));
}

function withFilters(command: Command): Command {
  return command
    .option("--from <time>", "only dead letters created since this time")
    .option("--reason <code>", "such as unreadable or bad_row")
    .option("--consumer <name>", "the consumer group or relay that created the dead letter")
    .option("--vehicle <key>", "the record's key");
}

function parsePositiveInteger(text: string): number {
  if (!/^[1-9]\d{0,5}$/.test(text)) throw new InvalidArgumentError("Use an integer from 1 to 999999.");
  return Number(text);
}

async function withBus(work: (dlqContext: DlqContext) => Promise<void>): Promise<void> {
  const context = createContext("vehicle-ctl", busSettings, { LOG_LEVEL: "error", ...Deno.env.toObject() });
  if (!context.settings.KAFKA_BROKERS) requireBusFile(context.settings);
  const bus = openBus(context);
  try {
    await bus.ping().catch((error) => {
      throw new UserError(`Cannot reach the bus. ${getErrorMessage(error)}. Check the KAFKA_ settings.`);
    });
    await work({ bus, calendar: createZonedCalendar(context.settings.TIME_ZONE) });
  } finally {
    await bus.close();
  }
}

function createFilter(calendar: ZonedCalendar, { from, reason, consumer, vehicle, pending }: DlqOptions) {
  const fromTimeMs = from === undefined ? 0 : calendar.parse(from);
  if (fromTimeMs === undefined) throw new UserError(`--from "${from}" is not a time. Use ${TIME_FORMATS_HELP}.`);
  const where = (letter: StoredDeadLetter) =>
    letter.reason === (reason ?? letter.reason) && letter.consumer === (consumer ?? letter.consumer) &&
    letter.key === (vehicle ?? letter.key) && !(pending && letter.replayedTimeMs);
  return { fromTimeMs, where };
}

function toLetterView(letter: StoredDeadLetter, calendar: ZonedCalendar) {
  const { id, reason, detail, consumer, topic, partition, offset, key, rawUri, replayedTimeMs } = letter;
  return {
    id,
    failed_time: calendar.format(letter.failedTimeMs),
    replayed_time: replayedTimeMs ? calendar.format(replayedTimeMs) : null,
    ...{ reason, detail, consumer, topic, partition, offset, key, raw_uri: rawUri },
  };
}

async function listLetters({ bus, calendar }: DlqContext, options: DlqOptions): Promise<void> {
  const letters = await listRecentDeadLetters(bus, { ...createFilter(calendar, options), limit: options.limit });
  const items = letters.map((letter) => toLetterView(letter, calendar));
  if (options.json) return items.forEach((item) => console.log(JSON.stringify(item)));
  if (items.length === 0) return console.log("No dead letters.");
  const rows = [
    ["ID", "FAILED", "STATE", "CONSUMER", "REASON", "KEY", "DETAIL"],
    ...items.map(({ id, failed_time, replayed_time, consumer, reason, key, detail }) =>
      // Some of this text comes from devices, so control characters are replaced to prevent terminal escapes.
      [id, failed_time, replayed_time ? "replayed" : "pending", consumer, reason, key, detail]
        .map((cell) => cell.slice(0, 80).replace(/\p{C}/gu, " "))
    ),
  ];
  const widths = rows[0].map((_, column) => rows.reduce((width, row) => Math.max(width, row[column].length), 0));
  for (const row of rows) console.log(row.map((cell, column) => cell.padEnd(widths[column])).join("  ").trimEnd());
}

async function findLetters(bus: Bus, ids: string[]): Promise<StoredDeadLetter[]> {
  const missingIds = new Set(ids);
  const matches: StoredDeadLetter[] = [];
  for await (const letters of readDeadLetters(bus)) matches.push(...letters.filter(({ id }) => missingIds.delete(id)));
  if (missingIds.size > 0) throw new UserError(`There is no dead letter ${[...missingIds].join(", ")}. See "dlq ls".`);
  return matches;
}

async function showLetter({ bus, calendar }: DlqContext, id: string): Promise<void> {
  const [letter] = await findLetters(bus, [id]);
  const toHex = (bytes: Uint8Array) => Buffer.from(bytes).toString("hex");
  const envelope = await Promise.try(decodeEnvelope, letter.value).then(
    ({ body, ...header }) => ({ ...header, body: body.kind === "raw" ? { ...body, data: toHex(body.data) } : body }),
    () => null,
  );
  console.log(JSON.stringify({ ...toLetterView(letter, calendar), hex: toHex(letter.value), envelope }, null, 2));
}

async function replayLetters({ bus, calendar }: DlqContext, ids: string[], options: DlqOptions): Promise<void> {
  if (ids.length > 0 === Boolean(options.all)) throw new UserError("Pass either dead letter ids or --all.");
  const { fromTimeMs, where } = createFilter(calendar, { ...options, pending: options.all });
  const batches = options.all ? readDeadLetters(bus, { fromTimeMs }) : [await findLetters(bus, ids)];
  let replayedCount = 0;
  function reportSkipped({ id }: StoredDeadLetter, cause: string) {
    console.error(`Cannot replay ${id}: ${cause}.`);
    Deno.exitCode = 1;
  }
  for await (const letters of batches) {
    const replayable = letters.filter(where).filter((letter) => {
      const cause = getReplayBlocker(letter);
      if (cause) reportSkipped(letter, cause);
      return !cause;
    });
    const rejected = options.dryRun ? [] : await replayDeadLetters(bus, replayable);
    for (const letter of rejected) reportSkipped(letter, "the record exceeds its topic's size limit");
    replayedCount += replayable.length - rejected.length;
  }
  console.log(`${options.dryRun ? "Would replay" : "Replayed"} ${formatCount(replayedCount, "letter")}.`);
}
