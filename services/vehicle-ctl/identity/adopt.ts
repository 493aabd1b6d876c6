import type { Command } from "commander";
import { busSettings, openBus } from "../../shared/bus/mod.ts";
import { createContext } from "../../shared/core/mod.ts";
import { untilSignalled } from "../../shared/host/mod.ts";
import { adoptAuthCodes, type AdoptionProgress } from "../../shared/identity/admin/mod.ts";
import {
  DAY_MS,
  formatCount,
  getErrorMessage,
  parseDurationMs,
  quoteText,
  TIME_FORMATS_HELP,
  UserError,
  type ZonedCalendar,
} from "../../shared/util/mod.ts";
import { withIdentity } from "./with_identity.ts";

interface AdoptOptions {
  until?: string;
  fleet?: string;
  wait: boolean;
}

const WINDOW_MAX_DAYS = 30;
const LISTED_DEVICES_MAX = 20;

function parseUntil(text: string, calendar: ZonedCalendar): number {
  const untilMs = text === "now"
    ? Date.now()
    : calendar.parse(text, "end") ?? Date.now() + (parseDurationMs(text) ?? NaN);
  if (Number.isNaN(untilMs)) {
    throw new UserError(
      `--until ${quoteText(text)} is not a time. Use now, a duration such as 2h, ${TIME_FORMATS_HELP}.`,
    );
  }
  if (untilMs <= Date.now() + WINDOW_MAX_DAYS * DAY_MS) return untilMs;
  throw new UserError(`--until is over ${WINDOW_MAX_DAYS} days away, and any auth code would be accepted until then.`);
}

const formatAdoptedCount = ({ adopted, pendingDeviceIds }: AdoptionProgress) =>
  `Adopted ${adopted} of ${formatCount(adopted + pendingDeviceIds.length, "terminal")}.`;

function printResult(progress: AdoptionProgress, calendar: ZonedCalendar): void {
  const { pendingDeviceIds, untilMs } = progress;
  console.log(formatAdoptedCount(progress));
  if (pendingDeviceIds.length === 0) return;
  const overflowText = pendingDeviceIds.length > LISTED_DEVICES_MAX
    ? ` and ${pendingDeviceIds.length - LISTED_DEVICES_MAX} more`
    : "";
  console.log(`No code received yet: ${pendingDeviceIds.slice(0, LISTED_DEVICES_MAX).join(", ")}${overflowText}.`);
  console.log(
    untilMs > Date.now()
      ? `Their window stays open until ${calendar.format(untilMs)}. Run "vehicles adopt" again to record their codes.`
      : "Their window has ended. A later --until reopens the window for only these terminals.",
  );
}

export function runAdopt(devices: string[], options: AdoptOptions, command: Command): Promise<void> {
  if (devices.length > 0 && options.fleet !== undefined) command.error("Pass either devices or --fleet, not both.");
  return withIdentity(async (identity, calendar) => {
    const untilMs = options.until === undefined ? undefined : parseUntil(options.until, calendar);
    const selectedRows = (await Promise.all(devices.map((name) => identity.resolve(name, "JT808")))).flat();
    const context = createContext("vehicle-ctl", busSettings);
    await using stack = new AsyncDisposableStack();
    const bus = stack.adopt(openBus(context), (opened) => opened.close());
    await bus.ping().catch((error) => {
      throw new UserError(`Cannot read the bus, which carries the codes: ${getErrorMessage(error)}`);
    });
    const interrupted = new AbortController();
    untilSignalled().then(() => interrupted.abort());
    let lastLine = "";
    const progress = await adoptAuthCodes(identity.database, bus, {
      ...options,
      untilMs,
      deviceIds: selectedRows.length > 0 ? selectedRows.map((row) => row.device_id) : undefined,
      log: context.log,
      signal: interrupted.signal,
      onProgress(current) {
        const line = `${formatAdoptedCount(current)} Waiting until ${calendar.format(current.untilMs)}.`;
        if (current.pendingDeviceIds.length > 0 && line !== lastLine) console.error(lastLine = line);
      },
    });
    if (progress.adopted + progress.pendingDeviceIds.length > 0) return printResult(progress, calendar);
    if (untilMs === undefined) throw new UserError("No window has been opened. Open one with --until TIME.");
    if (untilMs <= Date.now()) throw new UserError("No window has been opened, and --until is not in the future.");
    console.log("Nothing to adopt: no selected JT808 terminal lacks an auth code.");
  });
}
