// `deno task test:infra [test files and flags]` starts the servers, runs the tests that need them, and removes them.
import { startTestInfra, waitForInterrupt } from "./infra/mod.ts";

const interrupted = waitForInterrupt();
const infra = await startTestInfra().catch((error) => {
  console.error(error.message);
  Deno.exit(1);
});
try {
  const hasFileArguments = Deno.args.some((arg) => arg.startsWith("tests/") || arg.endsWith(".ts"));
  const args = [
    "test",
    "-A",
    "--no-check",
    ...Deno.args,
    ...hasFileArguments ? [] : ["tests/infra", "tests/browser", "tests/packaging"],
  ];
  const tests = new Deno.Command(Deno.execPath(), { args, env: infra.env }).spawn();
  interrupted.then(() => tests.kill("SIGINT"));
  Deno.exitCode = (await tests.status).code;
} finally {
  await infra.dispose();
}
