import { existsSync } from "node:fs";
import { dirname, extname } from "node:path";

type FileContents = Record<string, string>;

const MAX_PASSES = 8;

async function formatOnce(path: string, content: string): Promise<string> {
  const child = new Deno.Command(Deno.execPath(), {
    args: ["fmt", "--ext", extname(path).slice(1), "-"],
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const [{ success, stdout, stderr }] = await Promise.all([
    child.output(),
    new Blob([content]).stream().pipeTo(child.stdin),
  ]);
  if (!success) throw new Error(`Cannot format ${path}: ${new TextDecoder().decode(stderr)}`);
  return new TextDecoder().decode(stdout);
}

/** `deno fmt` needs more than one pass to reach a fixed point on long one-line literals. */
async function formatUntilStable(path: string, content: string): Promise<string> {
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const formatted = await formatOnce(path, content);
    if (formatted === content) return content;
    content = formatted;
  }
  throw new Error(`Cannot format ${path}: the output of deno fmt still changes after ${MAX_PASSES} passes`);
}

export async function formatFiles(files: FileContents): Promise<FileContents> {
  return Object.fromEntries(
    await Promise.all(
      Object.entries(files).map(async ([path, content]) => [path, await formatUntilStable(path, content)]),
    ),
  );
}

export function findStaleFiles(files: FileContents): FileContents {
  return Object.fromEntries(
    Object.entries(files).filter(([path, content]) => !existsSync(path) || Deno.readTextFileSync(path) !== content),
  );
}

export function writeFiles(files: FileContents): void {
  for (const [path, content] of Object.entries(files)) {
    Deno.mkdirSync(dirname(path), { recursive: true });
    Deno.writeTextFileSync(path, content);
  }
}
