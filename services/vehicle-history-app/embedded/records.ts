// A record is a fixed header and then an encoded row. Sorting, packing and most filtering read only the header.
import { getSourceCode } from "../../../contracts/mod.ts";
import type { GrowableBuffer } from "../../shared/util/mod.ts";
import { computeHash52 } from "../store/hash.ts";
import { createRowCodec } from "../store/row_codec.ts";
import type { HistoryFilter } from "../store/store.ts";
import { type AnyHistoryRow, HISTORY_TABLES, type RowPosition, TABLE_NAMES, type TableName } from "../store/tables.ts";

// Offsets in the header, which is little-endian.
const LENGTH_OFFSET = 0;
const SERIES_OFFSET = 4;
const TRAITS_OFFSET = 8;
const ALARM_STATE_OFFSET = 12;
const TIME_OFFSET = 16;
const KEY_OFFSET = 24;
const SEQUENCE_OFFSET = 32;
const HEADER_BYTES = 40;

export const readRecordLength = (view: DataView, offset: number) => view.getUint32(offset + LENGTH_OFFSET, true);
export const readSeriesId = (view: DataView, offset: number) => view.getUint32(offset + SERIES_OFFSET, true);
export const readTraits = (view: DataView, offset: number) => view.getInt32(offset + TRAITS_OFFSET, true);
export const readAlarmState = (view: DataView, offset: number) => view.getInt32(offset + ALARM_STATE_OFFSET, true);
export const readTimeMs = (view: DataView, offset: number) => view.getFloat64(offset + TIME_OFFSET, true);
export const readRowKey = (view: DataView, offset: number) => view.getFloat64(offset + KEY_OFFSET, true);
export const readSequence = (view: DataView, offset: number) => view.getFloat64(offset + SEQUENCE_OFFSET, true);

export const SERIES_PER_VEHICLE = 8;
/** A series is one vehicle's rows in one table. Vehicle ids start at 1. */
export const getSeriesId = (vehicleId: number, table: TableName) =>
  vehicleId * SERIES_PER_VEHICLE + TABLE_NAMES.indexOf(table);
/** The locations of all vehicles. */
export const FLEET_SERIES = getSeriesId(0, "locations");
export const isInFleetSeries = (series: number) => series % SERIES_PER_VEHICLE === FLEET_SERIES;

/** Sentinel alarm states: no alarm information, and a span whose reports have different states. */
export const ALARMS_UNREPORTED = -2;
export const ALARMS_MIXED = -3;

/**
 * Computes a bit mask of source, position presence and message id. Message ids share bits, so false positives occur.
 */
function computeTraits(source: HistoryFilter["source"], located: boolean | undefined, messageId: unknown): number {
  return (located ? 1 : 0) | (source ? 1 << getSourceCode(source) : 0) |
    (typeof messageId === "string" ? 256 << computeHash52(messageId) % 23 : 0);
}

/** Returns the trait bits that are set in every row that matches the filter. */
export const getRequiredTraits = ({ source, located, messageId }: HistoryFilter): number =>
  computeTraits(source, located, messageId);

/** Returns a predicate that tests from a record's header whether the record may match `filter`. */
export function createHeaderFilter(filter: HistoryFilter): (view: DataView, offset: number) => boolean {
  const requiredTraits = getRequiredTraits(filter);
  const excludedState = filter.alarmStateOtherThan;
  return (view, offset) => {
    const state = readAlarmState(view, offset);
    const differs = excludedState === undefined || (state !== ALARMS_UNREPORTED && state !== excludedState);
    return differs && (readTraits(view, offset) & requiredTraits) === requiredTraits;
  };
}

const codecs = TABLE_NAMES.map((table) => createRowCodec(HISTORY_TABLES[table]));

export function appendRecord(buffer: GrowableBuffer, series: number, sequence: number, row: AnyHistoryRow): void {
  buffer.reserve(HEADER_BYTES);
  const offset = buffer.length;
  buffer.length += HEADER_BYTES;
  codecs[series % SERIES_PER_VEHICLE].encode(row, buffer);
  const { view } = buffer;
  view.setUint32(offset + LENGTH_OFFSET, buffer.length - offset, true);
  view.setUint32(offset + SERIES_OFFSET, series, true);
  view.setInt32(
    offset + TRAITS_OFFSET,
    computeTraits(row.source, typeof row.latitude === "number", row.message_id),
    true,
  );
  view.setInt32(
    offset + ALARM_STATE_OFFSET,
    typeof row.alarm_state === "number" ? row.alarm_state : ALARMS_UNREPORTED,
    true,
  );
  view.setFloat64(offset + TIME_OFFSET, row.timeMs, true);
  view.setFloat64(offset + KEY_OFFSET, row.key, true);
  view.setFloat64(offset + SEQUENCE_OFFSET, sequence, true);
}

/** Encoded records, with a DataView for their headers. */
export type RecordBytes = Pick<GrowableBuffer, "storage" | "view">;

export function decodeRow({ storage, view }: RecordBytes, offset: number, position: RowPosition): AnyHistoryRow {
  return codecs[readSeriesId(view, offset) % SERIES_PER_VEHICLE].decode(storage, offset + HEADER_BYTES, position);
}
