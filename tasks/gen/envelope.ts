import { promisify } from "node:util";
import pbjs from "protobufjs-cli/pbjs.js";

const UNUSED_PARTS = ["verify", "convert", "delimited", "create", "typeurl", "service", "comments"];

/** Generates static protobufjs code for contracts/envelope.proto. Its types are declared in contracts/wire/. */
export async function generateEnvelopeCodec(): Promise<Record<string, string>> {
  const flags = [
    "--target",
    "static-module",
    "--wrap",
    "esm",
    "--force-number",
    ...UNUSED_PARTS.map((part) => `--no-${part}`),
  ];
  const code = await promisify(pbjs.main)([
    ...flags,
    "--lint",
    "Generated from envelope.proto.",
    "contracts/envelope.proto",
  ]);
  return { "contracts/envelope.gen.js": `// deno-lint-ignore-file\n${code}` };
}
