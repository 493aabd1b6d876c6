/**
 * Decodes JSON payloads from MQTT with a mapping file. Yutong's format is not public, so no mapping is built in.
 *
 * `splitPayload` creates the records to archive, and `readRecord` decodes each record into reports.
 */
export { type MappingIssue, parseMapping, type PayloadMapping } from "./mapping.ts";
export { PAYLOAD_MAX_BYTES, RECORD_MAX_BYTES, type SenderIdentity } from "./payload.ts";
export { readRecord } from "./read.ts";
export { type PayloadPart, splitPayload, type SplitResult } from "./split.ts";
export { findUnmatchedPaths } from "./coverage.ts";
