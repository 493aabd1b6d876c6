import { homedir } from "node:os";
import { join } from "node:path";

/** Creates and returns the directory for downloads and the state of `infra up`. It is outside any checkout. */
export async function ensureCacheDirectory(): Promise<string> {
  const directory = join(Deno.env.get("XDG_CACHE_HOME") ?? join(homedir(), ".cache"), "vehicle-ingest");
  await Deno.mkdir(directory, { recursive: true });
  return directory;
}
