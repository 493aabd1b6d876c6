// An operator's corrections to the device context that was stored at receive time. Segments are immutable, so the
// corrections are a separate file, which a later replay or a relay that lost its checkpoint also applies.
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { getErrorMessage, ignoreNotFound, replaceFileDurably, UserError } from "../util/mod.ts";
import type { ArchivedRecord } from "./record.ts";
import { ARCHIVE_VERSION, requireSupportedArchiveVersion } from "./segment.ts";

/** Stored format: these keys are in rebindings.json. */
const rebindingSchema = z.object({
  deviceId: z.string(),
  fromMs: z.number(),
  /** Exclusive. */
  toMs: z.number(),
  binding: z.object({ vehicle: z.string(), vin: z.string(), profile: z.string(), clockCorrectionMs: z.number() })
    .optional(),
  /** Only the bounds that the operator changed. */
  trustWindow: z.object({
    trustPastSeconds: z.number(),
    trustFutureSeconds: z.number(),
    trustBackfillSeconds: z.number(),
  }).partial().optional(),
});
export type Rebinding = z.infer<typeof rebindingSchema>;

/** `sourcePath` is the directory that contains one source's shards. */
export const getRebindingsPath = (sourcePath: string): string => join(sourcePath, "rebindings.json");

/** Returns the rebindings, oldest first. */
export function loadRebindings(path: string): Rebinding[] {
  const text = ignoreNotFound(() => Deno.readTextFileSync(path));
  if (text === undefined) return [];
  try {
    const file = JSON.parse(text);
    requireSupportedArchiveVersion(file.version, path);
    return z.array(rebindingSchema).parse(file.rebindings);
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`"${path}" is corrupt. Restore it, or remove it and rebind again. ${getErrorMessage(error)}`);
  }
}

export function saveRebindings(path: string, rebindings: readonly Rebinding[]): Promise<void> {
  return replaceFileDurably(path, JSON.stringify({ version: ARCHIVE_VERSION, rebindings }) + "\n");
}

/** Appends `added`, and drops earlier copies of its entries, so that repeating a command does not grow the file. */
export function appendRebindings(saved: readonly Rebinding[], added: readonly Rebinding[]): Rebinding[] {
  const addedByDevice = Map.groupBy(added, ({ deviceId }) => deviceId);
  const isRepeated = (entry: Rebinding) =>
    addedByDevice.get(entry.deviceId)?.some((other) => isDeepStrictEqual(entry, other));
  return [...saved.filter((entry) => !isRepeated(entry)), ...added];
}

/** Returns a function that lists the rebindings that cover a record's device and receive time, oldest first. */
export function createRebindingLookup(rebindings: readonly Rebinding[]): (record: ArchivedRecord) => Rebinding[] {
  const rebindingsByDevice = Map.groupBy(rebindings, ({ deviceId }) => deviceId);
  return ({ deviceContext, ingestTimeMs }) =>
    rebindingsByDevice.get(deviceContext.deviceId)
      ?.filter(({ fromMs, toMs }) => fromMs <= ingestTimeMs && ingestTimeMs < toMs) ?? [];
}

export function applyRebinding(record: ArchivedRecord, { binding, trustWindow }: Rebinding): ArchivedRecord {
  return { ...record, deviceContext: { ...record.deviceContext, ...binding, ...trustWindow } };
}

/** Applies the rebindings that cover a record, oldest first. Returns the same object if there are none. */
export type Rebinder = (record: ArchivedRecord) => ArchivedRecord;

export function createRebinder(rebindings: readonly Rebinding[]): Rebinder {
  if (rebindings.length === 0) return (record) => record;
  const findRebindings = createRebindingLookup(rebindings);
  return (record) => findRebindings(record).reduce(applyRebinding, record);
}

/** Returns a getter of the current rebinder, which reloads the file only when it has been replaced. */
export function watchRebindings(path: string): () => Rebinder {
  let loadedVersion: string | undefined;
  let rebinder = createRebinder([]);
  return () => {
    const info = ignoreNotFound(() => Deno.statSync(path));
    const fileVersion = info && `${info.ino} ${info.size} ${info.mtime?.getTime()}`;
    if (fileVersion !== loadedVersion) rebinder = createRebinder(loadRebindings(path));
    loadedVersion = fileVersion;
    return rebinder;
  };
}
