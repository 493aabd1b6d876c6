import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../../services/vehicle-ctl/main.ts", import.meta.url));

/** Runs vehicle-ctl from source. It uses the embedded backends, unless `environment` configures others. */
export async function runCtl(environment: object, args: string[], input = "") {
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "-q", MAIN, ...args],
    env: { MYSQL_URL: "", KAFKA_BROKERS: "", NO_COLOR: "1", ...environment },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  await ReadableStream.from([new TextEncoder().encode(input)]).pipeTo(child.stdin);
  const { code, stdout, stderr } = await child.output();
  return { code, out: new TextDecoder().decode(stdout).trimEnd(), err: new TextDecoder().decode(stderr).trimEnd() };
}
