import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { createTempDirectory } from "../support/temp_directory.ts";

const ROOT = new URL("../../", import.meta.url);

Deno.test("another project runs the documented example with only codecs/ and contracts/", async () => {
  const section = Deno.readTextFileSync(new URL("docs/decode.md", ROOT)).split("## From another project")[1];
  const [config, code, expectedOutput] = [...section.matchAll(/```\w+\n(.*?)```/gs)].map((block) => block[1]);
  const projectImports = JSON.parse(Deno.readTextFileSync(new URL("deno.json", ROOT))).imports;
  for (const [name, target] of Object.entries<string>(JSON.parse(config).imports)) {
    if (target.startsWith("npm:")) {
      assert.equal(target, projectImports[name], `the documented version of ${name} must equal that in deno.json`);
    }
  }

  using tempDirectory = createTempDirectory();
  for (const name of ["codecs", "contracts"]) {
    cpSync(new URL(name, ROOT), `${tempDirectory.dir}/vehicle-ingest/${name}`, { recursive: true });
  }
  const cwd = `${tempDirectory.dir}/project`;
  Deno.mkdirSync(cwd);
  Deno.writeTextFileSync(`${cwd}/deno.json`, config);
  Deno.writeTextFileSync(`${cwd}/main.ts`, code);
  const result = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-q", "main.ts"],
    cwd,
    env: { NO_COLOR: "1" },
  })
    .output();
  const decoder = new TextDecoder();
  assert.equal(decoder.decode(result.stdout), expectedOutput, decoder.decode(result.stderr));
});
