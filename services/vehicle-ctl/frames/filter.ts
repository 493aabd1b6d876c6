/** A line-oriented Unix filter. It uses bounded memory, and flushes its output after each read. */

/** Well above the longest frame, even with each byte written as `0x7E, `, and above a reassembled photo as JSON. */
export const LINE_MAX_CHARS = 16 * 1024 * 1024;
const OUTPUT_BATCH_CHARS = 64 * 1024;
const LINE_END = /\r\n|\r|\n/;

/** `line` is undefined if it exceeded `LINE_MAX_CHARS`. `print` writes one line of output. */
export type LineHandler = (line: string | undefined, lineNumber: number, print: (text: string) => void) => void;

/** Calls `onLine` for each of `argumentLines`, or for each line of standard input if `argumentLines` is empty. */
export async function filterLines(argumentLines: readonly string[], onLine: LineHandler): Promise<void> {
  let output = "";
  let lineNumber = 0;
  const flush = () => {
    writeStdout(output);
    output = "";
  };
  const print = (text: string) => {
    output += text + "\n";
    if (output.length >= OUTPUT_BATCH_CHARS) flush();
  };
  for await (const lines of argumentLines.length > 0 ? [argumentLines] : readLines(Deno.stdin.readable)) {
    for (const line of lines) onLine(line, ++lineNumber, print);
    flush();
  }
}

/** Yields the lines that each read completes. */
export async function* readLines(input: ReadableStream<Uint8Array>): AsyncGenerator<(string | undefined)[]> {
  const decoder = new TextDecoder();
  let partialLine: string | undefined = "";
  let endedWithCarriageReturn = false;
  const appendToPartialLine = (suffix: string) => {
    return partialLine === undefined || partialLine.length + suffix.length > LINE_MAX_CHARS
      ? undefined
      : partialLine + suffix;
  };
  for await (const chunk of input) {
    const text = decoder.decode(chunk, { stream: true });
    const [first, ...rest] = (endedWithCarriageReturn && text[0] === "\n" ? text.slice(1) : text).split(LINE_END);
    endedWithCarriageReturn = text.endsWith("\r");
    const lines: (string | undefined)[] = [appendToPartialLine(first), ...rest];
    partialLine = lines.pop();
    yield lines;
  }
  partialLine = appendToPartialLine(decoder.decode());
  if (partialLine !== "") yield [partialLine];
}

const encoder = new TextEncoder();

function writeStdout(text: string): void {
  try {
    for (let bytes = encoder.encode(text); bytes.length > 0;) bytes = bytes.subarray(Deno.stdout.writeSync(bytes));
  } catch (error) {
    // The reader closed the pipe, as `| head` does.
    if (error instanceof Deno.errors.BrokenPipe) Deno.exit();
    throw error;
  }
}
