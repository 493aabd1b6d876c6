// Type-checks every source file. Tests are excluded, because they are written without type annotations.
import { globSync } from "node:fs";

const files = globSync("{codecs,contracts,services,tasks}/**/*.{ts,tsx}").filter((path) =>
  !/_(test|suite)\.ts$/.test(path)
);
const { code } = await new Deno.Command(Deno.execPath(), { args: ["check", "--quiet", ...files] }).spawn().status;
Deno.exit(code);
