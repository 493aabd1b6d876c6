// Scans one source's archive before a replay changes any data.
import type { Source } from "../../../contracts/mod.ts";
import {
  type ArchivedRecord,
  type CorruptRange,
  createRebindingLookup,
  type Rebinding,
} from "../../shared/archive/mod.ts";
import {
  type ArchiveSelection,
  formatCorruption,
  isInTimeRange,
  type OpenedSegment,
  type ReceiveTimeRange,
} from "./selection.ts";

/** All records from a device's first selected record to its last are replayed, because that range is retracted. */
export interface ScannedDevice extends ReceiveTimeRange {
  source: Source;
  deviceId: string;
  /** The context of the device's last selected record, before any rebinding. */
  deviceContext: ArchivedRecord["deviceContext"];
}

export interface ArchiveScan {
  devices: Map<string, ScannedDevice>;
  /** True if a scanned segment has lost acknowledged records. */
  hasCorruption: boolean;
  /** True if `rawUri` refers to an intact record in the scanned segments. */
  containsRecord(rawUri: string): boolean;
}

export function scanArchive(
  segments: readonly OpenedSegment[],
  selection: Pick<ArchiveSelection, "fromMs" | "toMs" | "matchesVehicle">,
  rebindings: readonly Rebinding[],
): ArchiveScan {
  const devices = new Map<string, ScannedDevice>();
  const corruptionByUri = new Map<string, CorruptRange[]>(segments.map(({ uri }) => [uri, []]));
  const findRebindings = createRebindingLookup(rebindings);
  /** Lists a record's original vehicle key, and every key that a rebinding assigned to it. */
  const getKeys = (
    record: ArchivedRecord,
  ) => [record.deviceContext.vehicle, ...findRebindings(record).flatMap(({ binding }) => binding?.vehicle ?? [])];

  function addRecord({ deviceContext, ingestTimeMs }: ArchivedRecord): void {
    const { source, deviceId } = deviceContext;
    const device = devices.get(deviceId) ?? { source, deviceId, deviceContext, fromMs: ingestTimeMs, toMs: 0 };
    device.fromMs = Math.min(device.fromMs, ingestTimeMs);
    device.toMs = Math.max(device.toMs, ingestTimeMs + 1);
    device.deviceContext = deviceContext;
    devices.set(deviceId, device);
  }

  for (const { reader, uri } of segments) {
    for (const { records, corruption } of reader.readBatches()) {
      if (corruption) corruptionByUri.get(uri)?.push(corruption);
      if (corruption?.kind === "damaged") console.error(formatCorruption(uri, corruption));
      for (const record of records) {
        if (!isInTimeRange(selection, record.ingestTimeMs)) continue;
        if (getKeys(record).some((key) => selection.matchesVehicle(record.deviceContext, key))) addRecord(record);
      }
    }
  }

  const sizes = new Map(segments.map(({ uri, reader }) => [uri, reader.getSize()]));
  function containsRecord(rawUri: string): boolean {
    const separatorIndex = rawUri.lastIndexOf("/");
    const [uri, recordOffset] = [rawUri.slice(0, separatorIndex), Number(rawUri.slice(separatorIndex + 1))];
    const isCorrupt = corruptionByUri.get(uri)?.some(({ offset, bytes }) =>
      offset <= recordOffset && recordOffset < offset + bytes
    );
    return recordOffset < (sizes.get(uri) ?? 0) && !isCorrupt;
  }
  const hasCorruption = [...corruptionByUri.values()].flat().some(({ kind }) => kind === "damaged");
  return { devices, hasCorruption, containsRecord };
}

/** Yields the records of the scanned devices in batches. */
export function* readScannedRecords(segments: readonly OpenedSegment[], { devices }: ArchiveScan) {
  const isSelected = ({ deviceContext, ingestTimeMs }: ArchivedRecord) => {
    const device = devices.get(deviceContext.deviceId);
    return device !== undefined && isInTimeRange(device, ingestTimeMs);
  };
  for (const { reader, uri } of segments) {
    for (const batch of reader.readBatches()) {
      const records = batch.records.filter(isSelected);
      if (records.length > 0) yield { uri, records };
    }
  }
}
