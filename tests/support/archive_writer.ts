import type { Source } from "../../contracts/mod.ts";
import { createContext, type Environment } from "../../services/shared/core/mod.ts";
import type { ReadinessCheck } from "../../services/shared/http/mod.ts";
import { ingestSettings, openArchiveWriter } from "../../services/shared/ingest/mod.ts";
import type { ArchiveWriterOptions } from "../../services/shared/ingest/open_archive_writer.ts";

/** Starts an archive writer and its relay without a gateway, for `await using`. */
export async function startArchiveWriter(
  environment: Environment,
  options: ArchiveWriterOptions = {},
  source: Source = "JT808",
) {
  const stack = new AsyncDisposableStack();
  const checks: ReadinessCheck[] = [];
  const context = {
    ...createContext("test", ingestSettings, environment),
    onStop: (stop: () => unknown) => stack.defer(async () => void await stop()),
    addReadinessCheck: (_name: string, check: ReadinessCheck) => checks.push(check),
  };
  const archiveWriter = await openArchiveWriter(context, source, options);
  return {
    archiveWriter,
    metrics: context.metrics,
    checkReadiness: () => Promise.all(checks.map((check) => check())),
    waitUntilStored: () => new Promise<void>((resolve) => archiveWriter.afterStored(resolve)),
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}

/** A JT/T 808-2013 0x0200 at 31.2° N, 121.5° E with mileage `km`. `deviceTime` is YYMMDDhhmmss. */
export function createLocationFrame(deviceTime: string, km: number, serial = 1, phone = "013900000001"): Uint8Array {
  const toHex = (value: number, bytes: number) => value.toString(16).padStart(2 * bytes, "0");
  const position = `00000000 00000003 ${toHex(31_200_000, 4)} ${toHex(121_500_000, 4)} 000a 0258 005a`;
  const fields = `0200 0022 ${phone} ${toHex(serial % 65536, 2)} ${position} ${deviceTime} 0104 ${
    toHex(Math.round(km * 10), 4)
  }`;
  const bytes = [...Uint8Array.fromHex(fields.replaceAll(" ", ""))];
  const escaped = [...bytes, bytes.reduce((sum, byte) => sum ^ byte)]
    .flatMap((byte) => byte === 0x7e ? [0x7d, 2] : byte === 0x7d ? [0x7d, 1] : [byte]);
  return Uint8Array.of(0x7e, ...escaped, 0x7e);
}
