import { join } from "node:path";

/** Bundles web/main.tsx for the browser. The build replaces this module with one that contains the bundle. */
export async function bundlePageScript(): Promise<string> {
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["bundle", "--quiet", "--platform=browser", "--minify", "main.tsx"],
    cwd: join(import.meta.dirname!, "web"),
    env: { NO_COLOR: "1" },
  }).output();
  const decoder = new TextDecoder();
  if (!success) throw new Error(`Cannot bundle the console's page: ${decoder.decode(stderr)}`);
  return decoder.decode(stdout);
}
