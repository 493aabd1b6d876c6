// The durable frame log: records, segments and group commit. It does not depend on the bus.
export { type ArchiveWriter, type DeviceContext, type RecordMetadata, withRedactionFlag } from "./archive_writer.ts";
export { findHeldFromMs, listArchiveGaps } from "./coverage.ts";
export {
  type ArchiveDirectory,
  getArchiveRoot,
  getShardDirectory,
  getSourcePath,
  listShardDirectories,
  lockArchiveDirectory,
} from "./directory.ts";
export { createGroupCommit, type StoreGroupFunction } from "./group_commit.ts";
export {
  appendRebindings,
  applyRebinding,
  createRebinder,
  createRebindingLookup,
  getRebindingsPath,
  loadRebindings,
  type Rebinder,
  type Rebinding,
  saveRebindings,
  watchRebindings,
} from "./rebindings.ts";
export { type ArchivedRecord, decodeRecords, RecordBuffer, type SegmentSeal, type TrustWindow } from "./record.ts";
export { applyRetention } from "./retention.ts";
export {
  ARCHIVE_VERSION,
  getSegmentUri,
  listSegments,
  parseArchiveUri,
  requireSupportedArchiveVersion,
  type Segment,
} from "./segment.ts";
export {
  type CorruptRange,
  type LazyRecords,
  type LazySegmentBatch,
  openSegment,
  type SegmentReader,
} from "./segment_reader.ts";
export { createSegmentWriter, type SyncPosition } from "./segment_writer.ts";
export { archiveDirectorySettings, archiveSettings, TRUST_MAX_SECONDS } from "./settings.ts";
