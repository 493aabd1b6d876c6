import type { Command } from "commander";
import type { ProtocolDialect, ProtocolName } from "../../../codecs/mod.ts";
import { getErrorMessage } from "../../shared/util/mod.ts";
import { addDialectOptions, resolveDialect } from "../frames/dialect.ts";
import { filterLines, LINE_MAX_CHARS } from "../frames/filter.ts";

export function defineCommand(command: Command): void {
  addDialectOptions(command)
    .argument("[json...]", "output lines of `decode`, or their `parsed` member (default: standard input)")
    .addHelpText("after", "\nAn invalid line is reported on standard error, and sets the exit status to 1.")
    .action(runEncode);
}

async function runEncode(protocol: ProtocolName, json: string[], options: { profile?: string }, command: Command) {
  const dialect = resolveDialect(command, protocol, options.profile);
  await filterLines(json, (line, lineNumber, print) => {
    const frames = line === undefined ? `longer than ${LINE_MAX_CHARS} characters` : encodeLine(line.trim(), dialect);
    if (typeof frames === "string") {
      console.error(`Line ${lineNumber}: ${frames}`);
      Deno.exitCode = 1;
    } else {
      for (const frame of frames) print(frame.toHex().toUpperCase());
    }
  });
}

/** Returns the encoded frames, or an error message if `line` is invalid. */
function encodeLine(line: string, dialect: ProtocolDialect): Uint8Array[] | string {
  if (line === "") return [];
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch (error) {
    return `not one JSON value on one line (${getErrorMessage(error)}); \`jq -c .\` joins indented JSON`;
  }
  if (typeof value === "object" && value !== null) {
    if ("parsed" in value) value = value.parsed;
    else if ("error" in value) return "the line is a decode error and has no `parsed` member to encode";
  }
  const encoded = dialect.encode(value);
  if (encoded.ok) return encoded.frames;
  return encoded.error.path ? `${encoded.error.path}: ${encoded.error.message}` : encoded.error.message;
}
