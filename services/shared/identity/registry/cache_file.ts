// The last known bindings on disk: a header line, then lines of rows, each a CRC-32 and JSON. The file is replaced
// atomically by a rename, so processes that share a DATA_DIR need no lock.
// Stored format: the member names of CacheHeader, IdentityVersion, Binding and StoredPlatform must not change.
import { mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { getSourceSlug, type Source } from "../../../../contracts/sources.ts";
import { createNewerFormatError } from "../../storage/sql/mod.ts";
import { HOUR_MS } from "../../util/mod.ts";
import type { Binding, IdentityVersion, StoredPlatform } from "../store/mod.ts";

export interface IdentitySnapshot {
  version: IdentityVersion;
  bindings: Binding[];
  platforms: StoredPlatform[];
}

export interface IdentityCacheFile {
  /** Resolves to undefined if the file does not exist. Rejects if it is corrupt or has a newer format. */
  read(): Promise<IdentitySnapshot | undefined>;
  write(snapshot: IdentitySnapshot): Promise<void>;
}

const FORMAT_VERSION = 1;
const ROWS_PER_LINE = 1000;

interface CacheHeader extends Omit<IdentitySnapshot, "bindings"> {
  format: number;
  count: number;
}

/** A file of version 0.1.0 has no pins. */
type StoredBinding = Omit<Binding, "terminalPin" | "pinEpoch">;

const encodeLine = (value: unknown) => {
  const json = JSON.stringify(value);
  return `${crc32(json)} ${json}\n`;
};

function decodeLine<Value>(line: string): Value {
  const json = line.slice(line.indexOf(" ") + 1);
  if (parseInt(line) !== crc32(json)) throw new Error("A line of the identity cache file does not match its CRC-32");
  return JSON.parse(json);
}

export function createCacheFile(dataDir: string, source: Source): IdentityCacheFile {
  const directory = join(dataDir, "identity-cache");
  const path = join(directory, `${getSourceSlug(source)}.cache`);

  async function read(): Promise<IdentitySnapshot | undefined> {
    const text = await Deno.readTextFile(path).catch((error) => {
      if (!(error instanceof Deno.errors.NotFound)) throw error;
    });
    if (text === undefined) return undefined;
    const [headerLine, ...lines] = text.trimEnd().split("\n");
    const { format, version, platforms, count } = decodeLine<CacheHeader>(headerLine);
    if (format > FORMAT_VERSION) throw createNewerFormatError(`"${path}"`, format, FORMAT_VERSION);
    const bindings = lines.flatMap(decodeLine<StoredBinding[]>).map((row) => ({
      terminalPin: "",
      pinEpoch: 0,
      ...row,
    }));
    if (bindings.length !== count) {
      throw new Error(`The identity cache file contains ${bindings.length} of ${count} bindings`);
    }
    return { version, platforms, bindings };
  }

  /** A process that was killed while writing leaves its temporary file behind. */
  async function removeStaleTempFiles(): Promise<void> {
    for (const name of await readdir(directory)) {
      const info = name.endsWith(".draft") && await stat(join(directory, name)).catch(() => undefined);
      if (info && Date.now() - info.mtimeMs > HOUR_MS) await rm(join(directory, name), { force: true });
    }
  }

  async function write({ version, platforms, bindings }: IdentitySnapshot): Promise<void> {
    await mkdir(directory, { recursive: true, mode: 0o700 });
    await removeStaleTempFiles();
    const tempPath = `${path}.${crypto.randomUUID()}.draft`;
    const file = await open(tempPath, "ax", 0o600);
    try {
      await file.appendFile(
        encodeLine({ format: FORMAT_VERSION, version, platforms, count: bindings.length } satisfies CacheHeader),
      );
      for (let start = 0; start < bindings.length; start += ROWS_PER_LINE) {
        await file.appendFile(encodeLine(bindings.slice(start, start + ROWS_PER_LINE)));
      }
      await file.sync();
      await rename(tempPath, path);
    } finally {
      await file.close();
      await rm(tempPath, { force: true });
    }
  }

  return { read, write };
}
