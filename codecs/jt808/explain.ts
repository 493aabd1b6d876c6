/** Explains a received frame with one row per field. */
import type { DecodeDiagnostic } from "../../contracts/report.ts";
import { toHex } from "../runtime/hex.ts";
import { joinPath } from "../runtime/reader.ts";
import type { ExplanationRow } from "../runtime/types.ts";
import { messageById, messages } from "./codec.gen.ts";
import {
  detectBodyEdition,
  detectHeaderForm,
  getHeaderBytes,
  readDeclaredBodyBytes,
  readDeclaredHeaderForm,
} from "./editions.ts";
import { createWireOffsetMapper, FRAME_DELIMITER, UnescapeBuffer } from "./escaping.ts";
import { explain } from "./explain.gen.ts";
import { decodeFrameWithBuffer, type FrameOptions } from "./frame.ts";

export interface FrameExplanation {
  /** Offsets and hex refer to the wire frame, including escape sequences. */
  rows: ExplanationRow[];
  error?: DecodeDiagnostic;
}

/** A frame that is truncated, or has a wrong length or checksum, is explained as far as it can be decoded. */
export function explainFrame(wire: Uint8Array, options?: FrameOptions): FrameExplanation {
  const unescaped = new UnescapeBuffer();
  const frame = decodeFrameWithBuffer(unescaped, wire, options);
  const error = frame.ok ? undefined : frame.error;
  if (wire[0] !== FRAME_DELIMITER) return { rows: [], error };

  const toWireOffset = createWireOffsetMapper(wire);
  const { bytes, end } = unescaped;
  const isClosed = wire[toWireOffset(end)] === FRAME_DELIMITER && end > 1;
  const contentEnd = isClosed ? end - 1 : Math.min(end, getDeclaredEnd(bytes));
  const rows = [
    { offset: 0, hex: "7e", path: "start", original: "标识位", value: "7e" },
    ...explainContent(bytes, contentEnd, options),
    ...contentEnd < end ? [createBytesRow(bytes, contentEnd, contentEnd + 1, "checksum", "校验码")] : [],
    ...isClosed ? [{ offset: end, hex: "7e", path: "end", original: "标识位", value: "7e" }] : [],
  ];
  const wireRows = rows.map((row) => {
    const offset = toWireOffset(row.offset);
    return { ...row, offset, hex: toHex(wire, offset, toWireOffset(row.offset + row.hex.length / 2)) };
  });
  return { rows: wireRows, error };
}

const getDeclaredEnd = (bytes: Uint8Array) =>
  1 + getHeaderBytes(bytes, readDeclaredHeaderForm(bytes)) + readDeclaredBodyBytes(bytes);

function explainContent(bytes: Uint8Array, end: number, options: FrameOptions | undefined): ExplanationRow[] {
  const form = detectHeaderForm(bytes, end, options?.joined === true) ?? readDeclaredHeaderForm(bytes);
  const header = explain("header", bytes, 1, end, { edition: form });
  const headerRows = prefixRowPaths("header", header.rows);
  if (!header.result.ok) return headerRows;

  const start = header.result.end;
  const fields = messages.header.decode(bytes, 1, end, { edition: form });
  const isPlain = fields.ok && (fields.value.packetTotal ?? 1) <= 1 && fields.value.properties.encryption === 0;
  const codec = isPlain ? messageById(fields.value.messageId) : undefined;
  if (codec?.id === undefined) {
    return start < end ? [...headerRows, createBytesRow(bytes, start, end, "bodyHex", "消息体")] : headerRows;
  }
  const edition = detectBodyEdition(form, codec.id, bytes, start, end);
  const body = explain(codec.name, bytes, start, end, { edition, profile: options?.profile });
  return [...headerRows, ...prefixRowPaths("body", body.rows)];
}

const prefixRowPaths = (part: string, rows: ExplanationRow[]): ExplanationRow[] =>
  rows.map((row) => ({ ...row, path: joinPath(part, row.path) }));

function createBytesRow(bytes: Uint8Array, start: number, end: number, path: string, original: string): ExplanationRow {
  const hex = toHex(bytes, start, end);
  return { offset: start, hex, path, original, value: hex };
}
