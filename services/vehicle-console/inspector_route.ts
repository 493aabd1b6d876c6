import { z } from "@hono/zod-openapi";
import {
  createInspector,
  parsePastedHex,
  type ProtocolDialect,
  type ProtocolName,
  PROTOCOLS,
} from "../../codecs/mod.ts";
import type { DecodeResult } from "../../contracts/report.ts";
import { createParameterProblem, defineJsonBody, defineJsonResponses, type HttpApi } from "../shared/http/mod.ts";
import { inspectedFrameSchema, OPENAPI_TAGS } from "./schemas.ts";
import type { InspectedFrame } from "./web/types.ts";

/** Twice the hex length of the largest reassembled message, with a space after each byte. */
const TEXT_MAX_CHARS = 1_600_000;
const FRAMES_MAX = 500;
/** Each battery cell and temperature probe is one row, so a real frame has up to about 1,000 rows. */
const FRAME_ROWS_MAX = 5000;
const ROWS_MAX = 100_000;

const inspectRequestSchema = z.strictObject({
  protocol: z.enum(Object.keys(PROTOCOLS) as ProtocolName[]),
  profile: z.string().max(64).optional(),
  hex: z.string().max(TEXT_MAX_CHARS).describe("One or more frames, in any hex format that `decode` accepts."),
  joined: z.boolean().default(false).describe("True if hex is a stored message reassembled from fragments (分包)."),
});

function explainFrame(
  dialect: ProtocolDialect,
  wire: Uint8Array,
  decodeResult: DecodeResult,
  joined = false,
): InspectedFrame {
  const allRows = dialect.explain(wire, joined).rows;
  const rows = allRows.slice(0, FRAME_ROWS_MAX).map(({ hex, ...row }) => ({ ...row, length: hex.length / 2 }));
  const frame = { hex: wire.toHex(), joined, rows, rows_left_out: allRows.length - rows.length };
  if (!decodeResult.ok) return { ...frame, error: decodeResult.error, warnings: [] };
  const { messageId: message_id, edition, device, parsed, warnings } = decodeResult;
  return { ...frame, message_id, edition, device, parsed, warnings };
}

function inspectText(dialect: ProtocolDialect, text: string, joined: boolean): InspectedFrame[] {
  const parsedHex = parsePastedHex(text);
  if (joined && parsedHex.ok) {
    return [explainFrame(dialect, parsedHex.bytes, dialect.read(parsedHex.bytes, true), true)];
  }
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim());
  // A line-wrapped frame is valid only when all its lines are joined. Otherwise each line is decoded separately.
  const isWrapped = lines.length > 1 && parsedHex.ok && dialect.read(parsedHex.bytes).ok;
  const inspectLine = createInspector(dialect);
  const frames: InspectedFrame[] = [];
  let rowCount = 0;
  function addFrame(frame: InspectedFrame): void {
    rowCount += frame.rows.length;
    if (frames.push(frame) <= FRAMES_MAX && rowCount <= ROWS_MAX) return;
    throw createParameterProblem(
      "hex",
      `the input has over ${FRAMES_MAX} frames or ${ROWS_MAX} fields. Use "vehicle-ctl decode".`,
    );
  }
  for (const line of isWrapped ? [text] : lines) {
    for (const { wire, result: decodeResult, joined } of inspectLine(line)) {
      addFrame(explainFrame(dialect, wire, decodeResult));
      if (joined) addFrame(explainFrame(dialect, joined.wire, joined.result, true));
    }
  }
  return frames;
}

export function addInspectorRoute(api: HttpApi): void {
  api.openapi({
    method: "post",
    path: "/api/v1/inspect",
    tags: OPENAPI_TAGS,
    summary: "Decode frames field by field, without storing them",
    request: { body: defineJsonBody(inspectRequestSchema) },
    responses: defineJsonResponses(
      "The decoded frames, including invalid ones.",
      z.object({ frames: z.array(inspectedFrameSchema) }),
    ),
  }, (c) => {
    const { protocol, profile, hex, joined } = c.req.valid("json");
    const dialect = PROTOCOLS[protocol].getDialect(profile);
    if (!dialect) throw createParameterProblem("profile", `use one of ${PROTOCOLS[protocol].profileNames.join(", ")}.`);
    return c.json({ frames: inspectText(dialect, hex, joined) }, 200);
  });
}
