// Resolves a command's options to archive segments and a record filter.
import { phoneDeviceId, type Source, SOURCES, vehicleKey } from "../../../contracts/mod.ts";
import {
  type ArchiveDirectory,
  archiveDirectorySettings,
  type ArchivedRecord,
  type CorruptRange,
  getArchiveRoot,
  getSegmentUri,
  listSegments,
  listShardDirectories,
  openSegment,
  type Segment,
  type SegmentReader,
} from "../../shared/archive/mod.ts";
import { commonSettings, readSettings } from "../../shared/core/mod.ts";
import {
  createZonedCalendar,
  ignoreNotFound,
  TIME_FORMATS_HELP,
  UserError,
  type ZonedCalendar,
} from "../../shared/util/mod.ts";

export interface ArchiveSelectionOptions {
  source?: Source;
  from?: string;
  to?: string;
  vehicle?: string[];
}

/** A range of receive times. `toMs` is exclusive. */
export interface ReceiveTimeRange {
  fromMs: number;
  toMs: number;
}

export interface ArchiveSelection extends ReceiveTimeRange {
  root: string;
  calendar: ZonedCalendar;
  directories: ArchiveDirectory[];
  /** True if `--vehicle` matches this device, or `vehicle`, which is one of its current or previous keys. */
  matchesVehicle(
    deviceContext: Pick<ArchivedRecord["deviceContext"], "source" | "deviceId" | "vehicle" | "vin">,
    vehicle?: string,
  ): boolean;
}

export interface OpenedSegment extends Disposable {
  directory: ArchiveDirectory;
  segment: Segment;
  uri: string;
  reader: SegmentReader;
}

export const isInTimeRange = ({ fromMs, toMs }: ReceiveTimeRange, timeMs: number): boolean =>
  fromMs <= timeMs && timeMs < toMs;

export function parseTimeRangeOptions(
  options: { from?: string; to?: string },
  calendar: ZonedCalendar,
): ReceiveTimeRange {
  function parseTimeOption(option: "from" | "to", fallbackMs: number): number {
    const text = options[option];
    const timeMs = text === undefined ? fallbackMs : calendar.parse(text, option === "from" ? "start" : "end");
    if (timeMs === undefined) throw new UserError(`--${option} "${text}" is not a time. Use ${TIME_FORMATS_HELP}.`);
    return timeMs;
  }
  const range = { fromMs: parseTimeOption("from", 0), toMs: parseTimeOption("to", Infinity) };
  if (range.toMs <= range.fromMs) throw new UserError("--to must be later than --from.");
  return range;
}

export function resolveArchiveSelection(options: ArchiveSelectionOptions, allowEmpty = false): ArchiveSelection {
  const settings = readSettings({ ...commonSettings, ...archiveDirectorySettings }, Deno.env.toObject());
  const root = getArchiveRoot(settings);
  const calendar = createZonedCalendar(settings.TIME_ZONE);
  const range = parseTimeRangeOptions(options, calendar);

  const directories = (options.source ? [options.source] : SOURCES).flatMap((source) =>
    listShardDirectories(root, source)
  );
  if (directories.length === 0 && !allowEmpty) {
    const label = options.source ? `${options.source} archive` : "archive";
    throw new UserError(`There is no ${label} in "${root}". Set DATA_DIR or ARCHIVE_DIR to the gateway's value.`);
  }
  const selectedKeys = options.vehicle &&
    new Set(options.vehicle.flatMap((key) => [key, key.toUpperCase(), phoneDeviceId(key)]));
  const matchesVehicle: ArchiveSelection["matchesVehicle"] = (
    { source, deviceId, vehicle: received },
    vehicle = received,
  ) =>
    !selectedKeys || selectedKeys.has(vehicle) || selectedKeys.has(deviceId) ||
    selectedKeys.has(vehicleKey(source, deviceId));
  return { root, calendar, directories, ...range, matchesVehicle };
}

/** Opens the segments that may contain a record in the time range. The caller must dispose of each segment. */
export function* openSegmentsInRange(
  directories: readonly ArchiveDirectory[],
  { fromMs, toMs }: ReceiveTimeRange,
): Generator<OpenedSegment> {
  for (const directory of directories) {
    for (const segment of listSegments(directory)) {
      // A running gateway's retention may have deleted the segment since it was listed.
      const reader = ignoreNotFound(() => openSegment(segment));
      if (!reader) continue;
      const seal = reader.readSeal();
      const isOutsideRange = seal && seal.count > 0 && (seal.lastTimeMs < fromMs || seal.firstTimeMs >= toMs);
      if (isOutsideRange) reader[Symbol.dispose]();
      else yield { directory, segment, uri: getSegmentUri(segment), reader, [Symbol.dispose]: reader[Symbol.dispose] };
    }
  }
}

export function formatCorruption(uri: string, { kind, offset, bytes }: CorruptRange): string {
  return kind === "damaged"
    ? `${uri}/${offset}: ${bytes} bytes are corrupt.`
    : `${uri}/${offset}: ${bytes} bytes of an incomplete write, which was never acknowledged.`;
}
