import { UserError } from "../../services/shared/util/mod.ts";

/** Runs the current Deno executable. On failure, the error contains its stderr followed by `failureHint`. */
export async function runDeno(args: string[], cwd: string, failureHint: string): Promise<void> {
  const { success, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd, env: { DENO_NO_UPDATE_CHECK: "1" } })
    .output();
  if (!success) throw new UserError(`${new TextDecoder().decode(stderr).trim()}\n\n${failureHint}`);
}
