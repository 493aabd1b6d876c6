import { MAIN_FILE_NAME } from "./bundle.ts";
import { getRuntimeFlags } from "./executables.ts";
import type { ExecutableName } from "../../services/catalog.ts";
import { runDeno } from "./run_deno.ts";

export interface ServiceBundle {
  name: ExecutableName;
  directory: string;
  files: string[];
}

const COMPILE_FAILURE_HINT = "deno compile failed. It downloads its runtime, denort, from dl.deno.land. " +
  'If that host is unreachable, run "deno task build --offline", which downloads nothing.';

export function compileBundle(
  { name, directory, files }: ServiceBundle,
  outputPath: string,
  target: string,
): Promise<void> {
  const args = [
    ...["compile", "--quiet", "--target", target, "--output", outputPath],
    ...getRuntimeFlags(name),
    ...files.filter((file) => file !== MAIN_FILE_NAME).flatMap((file) => ["--include", file]),
    // An addon can load the shared library that it links only if both are extracted to the file system.
    ...files.some((file) => file.endsWith(".node")) ? ["--self-extracting"] : [],
    MAIN_FILE_NAME,
  ];
  return runDeno(args, directory, COMPILE_FAILURE_HINT);
}
