// The offline build: launcher.sh, followed by this machine's Deno and a bundle.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { MAIN_FILE_NAME } from "./bundle.ts";
import type { ServiceBundle } from "./compile.ts";
import { getRuntimeFlags } from "./executables.ts";

interface PackedFile {
  /** The unpack path. Its directory name contains a content hash, so files of different versions never mix. */
  path: string;
  gzipped: Uint8Array;
}

async function compressFiles(label: string, sources: Record<string, string>): Promise<PackedFile[]> {
  const hash = createHash("sha256");
  const packedFiles = await Promise.all(
    Object.entries(sources).map(async ([name, source]) => {
      const bytes = Deno.readFileSync(source);
      hash.update(`${name} ${bytes.length} `).update(bytes);
      return { name, gzipped: await promisify(gzip)(bytes, { level: 2 }) };
    }),
  );
  const directory = `${label}-${hash.digest("hex").slice(0, 16)}`;
  return packedFiles.map(({ name, gzipped }) => ({ path: `${directory}/${name}`, gzipped }));
}

function renderLauncher(name: ServiceBundle["name"], packedFiles: PackedFile[]): Uint8Array {
  let position = 1;
  const steps = packedFiles.map(({ path, gzipped: { length } }) => {
    position += length;
    return `vi_unpack ${position - length} ${length} '${path}'`;
  });
  const values: Record<string, string> = {
    NAME: name,
    UNPACK: steps.join(" &&\n    "),
    DENO: packedFiles[0].path,
    MAIN: packedFiles.find(({ path }) => path.endsWith(`/${MAIN_FILE_NAME}`))!.path,
    FLAGS: getRuntimeFlags(name).join(" "),
  };
  const script = Deno.readTextFileSync(new URL("./launcher.sh", import.meta.url))
    .replace(/@([A-Z]+)@/g, (_, key) => values[key]);
  // The script contains its own length, so the number is padded to the width of its placeholder.
  const encoder = new TextEncoder();
  const length = String(encoder.encode(script).length);
  return encoder.encode(script.replace("@SCRIPT_BYTES@", (placeholder) => length.padEnd(placeholder.length)));
}

/** Returns a function that writes one executable. Deno is compressed once, and all executables share its copy. */
export function createPacker(): (bundled: ServiceBundle, outputPath: string) => Promise<void> {
  const runtime = compressFiles("deno", { deno: Deno.execPath() });
  return async ({ name, directory, files }, outputPath) => {
    const program = await compressFiles(name, Object.fromEntries(files.map((file) => [file, join(directory, file)])));
    const packedFiles = [...await runtime, ...program];
    const chunks = [renderLauncher(name, packedFiles), ...packedFiles.map(({ gzipped }) => gzipped)];
    await Deno.writeFile(outputPath, ReadableStream.from(chunks), { mode: 0o755 });
  };
}
