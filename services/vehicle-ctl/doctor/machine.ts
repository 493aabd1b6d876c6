import { existsSync, statfsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { archiveSettings, getArchiveRoot } from "../../shared/archive/mod.ts";
import type { Environment } from "../../shared/core/mod.ts";
import { limitSettings, nodeSettings } from "../../shared/gateway/mod.ts";
import { countFreeDescriptors, getErrorMessage } from "../../shared/util/mod.ts";
import { createSilentContext, type DoctorFinding, reportFailure, reportOk, reportWarning } from "./finding.ts";

const GIB = 2 ** 30;
const FREE_MIN_BYTES = GIB;
const SLOW_SYNC_MS = 100;
/** File descriptors reserved for segments, databases, server connections and HTTP. */
const RESERVED_DESCRIPTORS = 1000;
/** Linux `statfs` types of the file systems that do not persist an archive: tmpfs and overlayfs. */
const EPHEMERAL_FILE_SYSTEMS = new Map([[0x01021994, "in memory"], [0x794c7630, "in the container's writable layer"]]);

const formatGiB = (bytes: number) => `${(bytes / GIB).toFixed(1)} GiB`;

export function checkDirectories(environment: Environment): DoctorFinding[] {
  const { settings } = createSilentContext(archiveSettings, environment);
  const { DATA_DIR, ARCHIVE_DIR, ARCHIVE_MAX_BYTES } = settings;
  if (!ARCHIVE_DIR) return checkDirectory("DATA_DIR", resolve(DATA_DIR), ARCHIVE_MAX_BYTES);
  return [
    ...checkDirectory("DATA_DIR", resolve(DATA_DIR), 0),
    ...checkDirectory("ARCHIVE_DIR", getArchiveRoot(settings), ARCHIVE_MAX_BYTES),
  ];
}

function checkDirectory(setting: string, path: string, archiveBytes: number): DoctorFinding[] {
  // A missing directory is not created, because it could get the wrong owner. Its nearest ancestor is checked instead.
  let directory = path;
  while (!existsSync(directory)) directory = dirname(directory);
  let syncMs;
  try {
    syncMs = measureSyncMs(directory);
  } catch (error) {
    const fix = `Grant the service's user write access to that directory, or set ${setting}.`;
    return [reportFailure(`Cannot write to ${path}: ${getErrorMessage(error)}`, fix)];
  }
  const { type, bsize, bavail, blocks } = statfsSync(directory);
  const [freeBytes, sizeBytes] = [bavail * bsize, blocks * bsize];
  const summary = `${path} can be written, has ${formatGiB(freeBytes)} free, and synced in ${syncMs.toFixed(1)} ms.`;
  return [
    freeBytes < FREE_MIN_BYTES ? reportFailure(summary, "Free some space, or grow the volume.") : reportOk(summary),
    sizeBytes < archiveBytes && reportWarning(
      `The volume size is ${formatGiB(sizeBytes)}, and one source's archive grows to ${formatGiB(archiveBytes)}.`,
      "Grow the volume, or lower ARCHIVE_MAX_BYTES.",
    ),
    syncMs > SLOW_SYNC_MS &&
    reportWarning("fsync is slow, and every reply to a device waits for one.", "Use a local SSD."),
    EPHEMERAL_FILE_SYSTEMS.has(type) &&
    reportWarning(
      `${path} is ${EPHEMERAL_FILE_SYSTEMS.get(type)}, so its data is not persistent.`,
      `Point ${setting} at a volume on disk.`,
    ),
  ].filter((finding) => finding !== false);
}

/** Returns the fastest of three fsync times, since one may coincide with another process's I/O burst. */
function measureSyncMs(directory: string): number {
  const path = Deno.makeTempFileSync({ dir: directory, prefix: ".doctor-" });
  try {
    using file = Deno.openSync(path, { write: true });
    return Math.min(...[1, 2, 3].map(() => {
      const startMs = performance.now();
      file.writeSync(new Uint8Array(4096));
      file.syncDataSync();
      return performance.now() - startMs;
    }));
  } finally {
    Deno.removeSync(path);
  }
}

export function checkDescriptors(environment: Environment): DoctorFinding[] {
  const { LINKS_MAX, GATEWAY_THREADS } =
    createSilentContext({ ...limitSettings, ...nodeSettings }, environment).settings;
  const linkCount = LINKS_MAX * GATEWAY_THREADS;
  const requiredCount = linkCount + RESERVED_DESCRIPTORS;
  const openedCount = countFreeDescriptors(requiredCount);
  if (openedCount === requiredCount) return [reportOk(`The descriptor limit allows ${linkCount} links.`)];
  return [reportWarning(
    `Only ${openedCount} more files can be opened, and a gateway may accept ${linkCount} links.`,
    `Raise the limit above ${requiredCount} (LimitNOFILE in systemd, ulimits in Compose, ulimit -n), ` +
      `or lower LINKS_MAX.`,
  )];
}
