import type { Command } from "commander";
import {
  createInspector,
  type FrameInspection,
  parsePastedHex,
  type ProtocolName,
  toDecodeLine,
} from "../../../codecs/mod.ts";
import { addDialectOptions, resolveDialect } from "../frames/dialect.ts";
import { formatExplanation } from "../frames/explanation.ts";
import { filterLines, LINE_MAX_CHARS } from "../frames/filter.ts";

/** Lower bound on the frame length of both protocols. */
const FRAME_MIN_BYTES = 15;

const LINE_TOO_LONG_RESULT: FrameInspection = {
  wire: new Uint8Array(0),
  result: {
    ok: false,
    error: { code: "line_too_long", path: "", offset: 0, message: `the line exceeds ${LINE_MAX_CHARS} characters` },
  },
};

export function defineCommand(command: Command): void {
  addDialectOptions(command)
    .argument("[hex...]", "frames in hex (default: read from standard input, one or more per line)")
    .option("--explain", "print each field's offset, bytes, name, value and unit instead of JSON")
    .addHelpText("after", "\nAn undecodable frame prints a line with ok: false, and sets the exit status to 1.")
    .action(runDecode);
}

async function runDecode(
  protocol: ProtocolName,
  hex: string[],
  options: { profile?: string; explain?: boolean },
  command: Command,
) {
  const dialect = resolveDialect(command, protocol, options.profile);
  const inspectLine = createInspector(dialect);
  await filterLines(toInputLines(hex), (line, _lineNumber, print) => {
    for (const inspected of line === undefined ? [LINE_TOO_LONG_RESULT] : inspectLine(line)) {
      if (!(inspected.joined ?? inspected).result.ok) Deno.exitCode = 1;
      print(
        options.explain
          ? formatExplanation(inspected, dialect)
          : JSON.stringify(toDecodeLine(inspected, dialect.profile.zone)),
      );
    }
  });
}

/** Unquoted hex with spaces arrives as many arguments that are too short to be frames. This joins them. */
function toInputLines(args: string[]): string[] {
  const isFragment = (arg: string) => {
    const hex = parsePastedHex(arg);
    return hex.ok && hex.bytes.length < FRAME_MIN_BYTES;
  };
  const text = args.join(args.some(isFragment) && parsePastedHex(args.join(" ")).ok ? " " : "\n");
  return args.length === 0 ? [] : text.split(/[\r\n]+/);
}
