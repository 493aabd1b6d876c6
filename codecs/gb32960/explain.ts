/** Explains a frame with one row per field. */
import type { DecodeDiagnostic } from "../../contracts/report.ts";
import { type ExplanationRow, toHex } from "../runtime/mod.ts";
import { explain } from "./explain.gen.ts";
import {
  createUnknownCommandFault,
  findFramingFault,
  type FrameOptions,
  getBodyLayoutName,
  toBodyFault,
  toBodyPath,
} from "./frame.ts";
import { readHeader } from "./header.ts";
import * as W from "./wire.ts";

export interface FrameExplanation {
  /** Every field that could be read. The body is explained even if the length or checksum is wrong. */
  rows: ExplanationRow[];
  error?: DecodeDiagnostic;
}

/** Never throws. Offsets count from the frame's first byte. */
export function explainFrame(wire: Uint8Array, { profile }: FrameOptions = {}): FrameExplanation {
  let error = findFramingFault(wire);
  if (error?.code === "bad_frame") return { rows: [], error };
  const options = { edition: W.getEdition(wire), profile };
  const rows: ExplanationRow[] = [
    { offset: 0, hex: toHex(wire, 0, W.START_BYTES), path: "edition", original: "起始符", value: options.edition },
    ...explain("header", wire, W.START_BYTES, Math.min(wire.length, W.HEADER_BYTES), options).rows,
  ];
  if (wire.length < W.HEADER_BYTES) return { rows, error };

  const header = readHeader(wire);
  const end = Math.min(wire.length, W.HEADER_BYTES + header.bodyLength);
  const name = getBodyLayoutName(wire, end, header, options);
  if (name === undefined) return { rows, error: error ?? createUnknownCommandFault(header) };
  const body = explain(name, wire, W.HEADER_BYTES, end, options);
  for (const row of body.rows) rows.push({ ...row, path: toBodyPath(row.path) });
  if (!body.result.ok) error ??= toBodyFault(body.result.error);
  else if (end < wire.length) {
    rows.push({ offset: end, hex: toHex(wire, end, end + 1), path: "checksum", original: "校验码", value: wire[end] });
  }
  return { rows, error };
}
