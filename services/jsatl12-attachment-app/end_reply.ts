import { type Bodies, messages } from "../../codecs/jt808/mod.ts";
import { type ByteRangeSet, findGaps } from "./ranges.ts";

const BODY_MAX_BYTES = 1023;
const GAP_BYTES = 8;

/**
 * Builds the 0x9212 reply to a 0x1212. It lists only as many gaps as fit in one frame. The terminal resends those (补传)
 * and sends another 0x1212, so it does not have to support fragmented messages (分包).
 */
export function createEndReply(
  { name, fileType, sizeBytes }: Bodies["attachmentEnd"],
  receivedRanges: ByteRangeSet,
): Bodies["attachmentEndReply"] {
  const completeReply: Bodies["attachmentEndReply"] = { name, fileType, result: "complete", gaps: [] };
  const gaps = findGaps(receivedRanges, [0, sizeBytes]);
  if (gaps.length === 0) return completeReply;
  const encodedWithoutGaps = messages.attachmentEndReply.encode(completeReply, { edition: "2013" });
  if (!encodedWithoutGaps.ok) {
    throw new RangeError(`Cannot encode the file name in a 0x9212 reply: ${encodedWithoutGaps.error.message}`);
  }
  const reportedGaps = gaps.slice(0, Math.floor((BODY_MAX_BYTES - encodedWithoutGaps.bytes.length) / GAP_BYTES));
  return {
    name,
    fileType,
    result: "gaps",
    gaps: reportedGaps.map(([offset, end]) => ({ offset, length: end - offset })),
  };
}
