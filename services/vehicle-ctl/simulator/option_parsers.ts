// Parsers for the option values of `vehicle-ctl simulate`.
import { Buffer } from "node:buffer";
import { isIPv4 } from "node:net";
import { InvalidArgumentError } from "commander";
import { parseDurationMs } from "../../shared/util/mod.ts";

function rejectArgument(message: string): never {
  throw new InvalidArgumentError(message);
}

export const createIntegerParser = (min: number, max: number) => (text: string): number =>
  /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max
    ? Number(text)
    : rejectArgument(`Expected an integer from ${min} to ${max}.`);

export const parseRate = (text: string): number =>
  /^\d+(\.\d+)?$/.test(text) ? Number(text) : rejectArgument("Expected a number, such as 5000 or 0.5.");

/** Returns milliseconds. A number without a unit means seconds. */
export function parseDuration(text: string): number {
  const ms = parseDurationMs(text) ?? parseDurationMs(`${text}s`) ?? 0;
  return ms > 0 ? ms : rejectArgument("Expected a positive duration, such as 500ms, 30s or 5m.");
}

export const createChoiceListParser = <Choice extends string>(choices: readonly Choice[]) => (text: string): Choice[] =>
  text.split(",").map((input) =>
    choices.find((choice) => choice === input.trim()) ??
      rejectArgument(`Expected a comma-separated subset of ${choices.join(",")}.`)
  );

export const createAsciiParser = (maxBytes: number) => (text: string): string =>
  /^[ -~]+$/.test(text) && Buffer.byteLength(text) <= maxBytes
    ? text
    : rejectArgument(`Expected 1 to ${maxBytes} ASCII characters.`);

export const parseTopicName = (text: string): string =>
  /^[^#+\0]{1,1000}$/.test(text) ? text.replace(/\/$/, "") : rejectArgument("Expected a topic without # or +.");

/** Parses a list such as "127.0.0.2,127.0.0.3" or a range such as "127.0.0.2-9". */
export function parseSourceAddresses(text: string): string[] {
  return text.split(",").flatMap((part) => {
    const [, network, first, last = first] = /^(.+\.)(\d+)(?:-(\d+))?$/.exec(part.trim()) ?? [];
    if (!isIPv4(network + first) || !isIPv4(network + last) || Number(last) < Number(first)) {
      rejectArgument("Expected IPv4 addresses of this machine, such as 127.0.0.2,127.0.0.3 or 127.0.0.2-9.");
    }
    return Array.from({ length: Number(last) - Number(first) + 1 }, (_, step) => network + (Number(first) + step));
  });
}
