import { Buffer } from "node:buffer";
import { z } from "zod";
import { decodeFrame, profileByName } from "../../../codecs/jt808/mod.ts";
import type { HistoryRows } from "../store/tables.ts";

const codeSchema = z.union([z.string(), z.number()]);

export const mediaInfoSchema = z.object({
  media_id: z.number(),
  type: codeSchema,
  format: codeSchema,
  event: codeSchema,
  channel: z.number(),
  size_bytes: z.number(),
  content_type: z.string(),
});

export type MediaInfo = z.infer<typeof mediaInfoSchema>;

/** The type is detected from the file signature, not the device's declared format. No listed type can run scripts. */
const FILE_TYPES = [
  { signature: /^ffd8ff/, contentType: "image/jpeg", extension: "jpg" },
  { signature: /^89504e470d0a1a0a/, contentType: "image/png", extension: "png" },
  { signature: /^(49492a00|4d4d002a)/, contentType: "image/tiff", extension: "tif" },
  { signature: /^52494646.{8}57415645/, contentType: "audio/wav", extension: "wav" },
  { signature: /^(494433|fff[23ab])/, contentType: "audio/mpeg", extension: "mp3" },
];
const UNKNOWN_TYPE = { contentType: "application/octet-stream", extension: "bin" };

/** Extracts the file from an unfragmented or reassembled JT/T 808 0x0801 (多媒体数据上传). Undefined for other frames. */
export function readMedia(row: HistoryRows["raw_frames"]) {
  if (row.message_id !== "0x0801" || row.source !== "JT808" || row.downlink) return undefined;
  // Decodes the wire bytes, because the parsed form of a large file does not fit in the same bus record.
  const { joined, profile } = readPayload(row);
  const frame = decodeFrame(row.wire, { joined: joined === true, profile: profileByName(String(profile)) });
  if (frame.kind !== "message" || frame.message.name !== "mediaData") return undefined;
  const body = frame.message.value;
  const bytes = Buffer.from(body.data, "hex");
  const headerHex = bytes.toString("hex", 0, 12);
  const { contentType, extension } = FILE_TYPES.find(({ signature }) => signature.test(headerHex)) ?? UNKNOWN_TYPE;
  const { mediaId, type, format, event, channel } = body;
  const file = { size_bytes: bytes.length, content_type: contentType };
  const info: MediaInfo = { media_id: mediaId, type, format, event, channel, ...file };
  return { info, bytes, extension };
}

/** Parses a frame's `payloadJson`. Invalid JSON from a third-party producer must not fail the complete page. */
export function readPayload({ payload_json }: HistoryRows["raw_frames"]): Record<string, unknown> {
  try {
    const payload = JSON.parse(payload_json || "{}");
    if (payload?.constructor === Object) return payload;
  } catch { /* Returned as text below. */ }
  return { unreadable: payload_json };
}
