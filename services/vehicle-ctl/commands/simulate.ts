import { writeFile } from "node:fs/promises";
import { type Command, Option } from "commander";
import * as simulator from "../simulator/mod.ts";
import * as parsers from "../simulator/option_parsers.ts";
import type { Edition as Gb32960Edition } from "../../../codecs/gb32960/mod.ts";
import type { Edition as Jt808Edition } from "../../../codecs/jt808/mod.ts";
import type { Source } from "../../../contracts/sources.ts";
import { untilSignalled } from "../../shared/host/mod.ts";
import { formatCount, getErrorMessage, quoteText, UserError } from "../../shared/util/mod.ts";
import { FIRST_VEHICLE_NUMBER_MAX, FLEET_SIZE_MAX, SEED_MAX } from "../simulator/fleet.ts";
import { CELL_COUNT_MAX, DEFAULT_CELL_COUNT } from "../simulator/gb32960/terminal.ts";
import { DEFAULT_CLIP_BYTES } from "../simulator/jt808/safety_unit.ts";
import { DEFAULT_TOPIC } from "../simulator/mqtt.ts";
import { IN_FLIGHT_MAX, SIMULATION_DEFAULTS } from "../simulator/simulation.ts";
import { formatProgressLine, formatSummary } from "../simulator/formatting.ts";

interface SimulateOptions extends Pick<simulator.FleetOptions, "seed" | "first" | "power"> {
  vehicles: number;
  interval: number;
  rate?: number;
  inFlight?: number;
  duration?: number;
  count?: number;
  ramp: number;
  from?: string[];
  replyTimeout: number;
  patience: number;
  progress: number;
  quiet?: boolean;
  json?: boolean;
  csv?: string;
}

interface AccountOptions {
  user?: string;
  perLink?: number;
}

type FeedWithSafetyUnits = simulator.SimulationFeed & { safety?: simulator.SafetyUnits };

const DEFAULT_DURATION_MS = 60_000;
const STOP_TIMEOUT_MS = 2000;
const UPLOAD_TIMEOUT_MS = 120_000;
const PASSWORD_VARIABLE = "SIMULATE_PASSWORD";
const parseVehiclesPerLink = parsers.createIntegerParser(1, 100_000);

async function writeFleet(path: string, vehicles: simulator.SimulatedVehicle[], source: Source): Promise<void> {
  await writeFile(path, simulator.generateFleetCsv(vehicles, source)).catch((error) => {
    throw new UserError(`Cannot write ${quoteText(path)}: ${getErrorMessage(error)}`);
  });
  console.error(`Wrote ${formatCount(vehicles.length, "vehicle")}. Enrol them with: vehicles import ${path}`);
}

async function runSimulation(
  feed: FeedWithSafetyUnits,
  address: string,
  vehicles: simulator.SimulatedVehicle[],
  options: SimulateOptions,
) {
  const { inFlight, rate, interval, count } = options;
  const simulation = simulator.startSimulation({
    feed,
    address,
    vehicles,
    pace: inFlight ? { inFlight } : rate === undefined ? { intervalMs: interval } : { perSecond: rate },
    durationMs: options.duration ?? (count === undefined || rate === 0 ? DEFAULT_DURATION_MS : undefined),
    count,
    connectsPerSecond: options.ramp,
    sourceAddresses: options.from,
    replyTimeoutMs: options.replyTimeout,
    drainTimeoutMs: options.patience,
  });
  const startMs = performance.now();
  const showProgress = () => {
    if (!options.quiet) {
      console.error(formatProgressLine(Math.round((performance.now() - startMs) / 1000), simulation.lap()));
    }
  };
  const progressTimer = setInterval(showProgress, options.progress);
  const signalled = untilSignalled();
  const stopped = signalled.then(() => simulation.stop(STOP_TIMEOUT_MS));
  const reports = await Promise.race([simulation.done, stopped]).finally(() => clearInterval(progressTimer));
  signalled.then(() => feed.safety?.finish(STOP_TIMEOUT_MS));
  const attachments = await feed.safety?.finish(UPLOAD_TIMEOUT_MS);
  const summary = { ...reports, ok: reports.ok && attachments?.uploaded === attachments?.raised, attachments };
  console.log(options.json ? JSON.stringify(summary) : formatSummary(summary));
  Deno.exit(summary.ok ? 0 : 1);
}

/** Adds the arguments, options and action that all feeds share. */
function addCommonOptions<FeedOptions>(
  command: Command,
  source: Source,
  port: number,
  createFeed: (options: FeedOptions) => FeedWithSafetyUnits,
): void {
  const createPaceOption = (
    flags: string,
    description: string,
    parse: (text: string) => number,
    ...conflictingOptions: string[]
  ) => new Option(flags, description).argParser(parse).conflicts(conflictingOptions);
  const createDurationOption = (flags: string, description: string, defaultMs: number) =>
    new Option(`${flags} <length>`, description).argParser(parsers.parseDuration).default(
      defaultMs,
      `${defaultMs / 1000}s`,
    );
  command.argument("[address]", "the server's host and port", `127.0.0.1:${port}`)
    .option("-n, --vehicles <n>", "number of vehicles", parsers.createIntegerParser(1, FLEET_SIZE_MAX), 10)
    .option("--seed <n>", "determines the fleet's VINs, phones and routes", parsers.createIntegerParser(0, SEED_MAX), 1)
    .option(
      "--first <n>",
      "the first vehicle's number, to split a fleet across processes",
      parsers.createIntegerParser(1, FIRST_VEHICLE_NUMBER_MAX),
      1,
    )
    .addOption(createDurationOption("--interval", "interval between a vehicle's reports", 10_000))
    .addOption(
      createPaceOption("--rate <n>", "total reports per second; 0 keeps the links idle", parsers.parseRate, "interval"),
    )
    .addOption(
      createPaceOption(
        "--in-flight <n>",
        "send at maximum speed, with this many outstanding reports per link",
        parsers.createIntegerParser(1, IN_FLIGHT_MAX),
        "interval",
        "rate",
      ),
    )
    .option(
      "--duration <length>",
      "stop after this duration (default: 60s, unless --count is given)",
      parsers.parseDuration,
    )
    .option(
      "--count <n>",
      "stop after this many reports in total",
      parsers.createIntegerParser(1, Number.MAX_SAFE_INTEGER),
    )
    .option(
      "--ramp <n>",
      "links opened per second",
      parsers.createIntegerParser(1, 1_000_000),
      SIMULATION_DEFAULTS.connectsPerSecond,
    )
    .option(
      "--from <addresses>",
      "source addresses, assigned round-robin, such as 127.0.0.2-9",
      parsers.parseSourceAddresses,
    )
    .addOption(
      createDurationOption(
        "--reply-timeout",
        "reply timeout, after which a link reconnects and resends",
        SIMULATION_DEFAULTS.replyTimeoutMs,
      ),
    )
    .addOption(
      createDurationOption(
        "--patience",
        "at the end of a run, stop waiting after this time without any reply",
        SIMULATION_DEFAULTS.drainTimeoutMs,
      ),
    )
    .addOption(createDurationOption("--progress", "interval between progress lines on standard error", 5000))
    .option("-q, --quiet", "print no progress")
    .option("--json", "print the summary as JSON")
    .option("--csv <file>", "write the fleet for `vehicles import`, and send nothing")
    .action(async (address: string, options: SimulateOptions & FeedOptions) => {
      const { seed, first, power } = options;
      const vehicles = simulator.createFleet({ count: options.vehicles, seed, first, power });
      if (options.csv !== undefined) return await writeFleet(options.csv, vehicles, source);
      const server = simulator.parseAddress(address, port);
      const host = server.host.includes(":") ? `[${server.host}]` : server.host;
      await runSimulation(createFeed(options), `${host}:${server.port}`, vehicles, options);
    });
}

const createPowerOption = () =>
  new Option("--power <kind>", "the vehicles' power source").choices(["battery", "fuel-cell", "mixed"]).default(
    "mixed",
  );

function getPlatformAccount({ user, perLink }: AccountOptions): simulator.Gb32960FeedOptions["platform"] {
  if (user === undefined && perLink === undefined) return undefined;
  if (user === undefined) {
    throw new UserError("--per-link requires --user, because only a platform link carries several vehicles.");
  }
  const password = Deno.env.get(PASSWORD_VARIABLE) ?? "";
  if (/^[ -~]{1,20}$/.test(password)) return { user, password, vehiclesPerLink: perLink };
  throw new UserError(`Set ${PASSWORD_VARIABLE} to the platform's password, of 1 to 20 ASCII characters.`);
}

export function defineCommand(command: Command): void {
  addCommonOptions<{ edition?: Jt808Edition[]; authCode?: string; attachments?: number; clipBytes: number }>(
    command.command("jt808").description("JT/T 808 terminals, one per link.")
      .option(
        "--edition <list>",
        "any of 2011, 2013 and 2019 (default: 2013)",
        parsers.createChoiceListParser(["2011", "2013", "2019"]),
      )
      .option(
        "--auth-code <code>",
        "authenticate with this code, and skip registration",
        parsers.createAsciiParser(255),
      )
      .option(
        "--attachments <length>",
        "raise an alarm at this interval, and upload its files on request",
        parsers.parseDuration,
      )
      .option(
        "--clip-bytes <n>",
        "the size of each alarm's video file",
        parsers.createIntegerParser(1, 2 ** 30),
        DEFAULT_CLIP_BYTES,
      ),
    "JT808",
    6808,
    ({ edition, authCode, attachments: alarmIntervalMs, clipBytes }) => {
      const safety = alarmIntervalMs === undefined
        ? undefined
        : simulator.createSafetyUnits({ alarmIntervalMs, clipBytes });
      return { ...simulator.jt808Feed({ editions: edition, authCode, accessory: safety?.accessory }), safety };
    },
  );

  addCommonOptions<AccountOptions & { edition?: Gb32960Edition[]; cells: number; replies: boolean; inFlight?: number }>(
    command.command("gb32960").description("GB/T 32960 vehicles, direct or through a platform.")
      .option(
        "--edition <list>",
        "any of 2016 and 2025 (default: 2016)",
        parsers.createChoiceListParser(["2016", "2025"]),
      )
      .addOption(createPowerOption())
      .option(
        "--cells <n>",
        "number of cell voltages per report",
        parsers.createIntegerParser(0, CELL_COUNT_MAX),
        DEFAULT_CELL_COUNT,
      )
      .option(
        "--user <name>",
        `forward as this platform, with the password in ${PASSWORD_VARIABLE}`,
        parsers.createAsciiParser(12),
      )
      .option("--per-link <n>", "vehicles per platform link (default: 1000)", parseVehiclesPerLink)
      .addOption(new Option("--no-replies", "expect no replies to reports").conflicts("inFlight")),
    "GB32960",
    6960,
    ({ edition, cells, replies, ...account }) =>
      simulator.gb32960Feed({
        editions: edition,
        cells,
        expectsReplies: replies,
        platform: getPlatformAccount(account),
      }),
  );

  addCommonOptions<AccountOptions & { topic: string }>(
    command.command("mqtt").description("Publishers of the example mapping's payloads, to an MQTT broker.")
      .addOption(createPowerOption())
      .option("--topic <topic>", "topic prefix, followed by a slash and the VIN", parsers.parseTopicName, DEFAULT_TOPIC)
      .option("--user <name>", `the broker's account, with the password in ${PASSWORD_VARIABLE}`)
      .option("--per-link <n>", "vehicles per connection (default: 1)", parseVehiclesPerLink),
    "YUTONG_MQTT",
    6883,
    ({ topic, user, perLink }) =>
      simulator.mqttFeed({ topic, user, password: user && Deno.env.get(PASSWORD_VARIABLE), vehiclesPerLink: perLink }),
  );
}
