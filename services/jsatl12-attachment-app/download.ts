import { HttpProblem } from "../shared/http/mod.ts";
import type { AttachmentEntry } from "./catalog.ts";
import type { FileStorage } from "./file_storage.ts";
import type { ByteRange } from "./ranges.ts";

const BINARY_CONTENT_TYPE = "application/octet-stream";

/** Only content types that browsers do not execute. */
const CONTENT_TYPES = new Map(Object.entries({
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  png: "image/png",
  wav: "audio/wav",
  mp3: "audio/mpeg",
  mp4: "video/mp4",
  h264: "video/h264",
  h265: "video/h265",
  bin: BINARY_CONTENT_TYPE,
}));

const findKnownContentType = (name: string) => CONTENT_TYPES.get(/\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? "");

export const getContentType = (name: string): string => findKnownContentType(name) ?? BINARY_CONTENT_TYPE;

/** Returns a file name that is safe in an HTTP header and on the client's file system. */
function sanitizeFileName(name: string): string {
  const sanitizedName = name.replace(/[^\w.-]|^[.-]/g, "_");
  return findKnownContentType(sanitizedName) ? sanitizedName : `${sanitizedName || "file"}.bin`;
}

/** Returns undefined to serve the entire file: for a missing, multi-range or invalid header, or a stale If-Range. */
function parseRangeHeader(requestHeaders: Headers, sizeBytes: number, etag: string): ByteRange | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/i.exec(requestHeaders.get("range") ?? "") ?? [];
  if (!(first || last) || (requestHeaders.get("if-range") ?? etag) !== etag) return undefined;
  const start = first ? Number(first) : Math.max(0, sizeBytes - Number(last));
  const end = first && last ? Math.min(Number(last) + 1, sizeBytes) : sizeBytes;
  if (start < end) return [start, end];
  const headers = { "content-range": `bytes */${sizeBytes}` };
  throw new HttpProblem(416, `Range not satisfiable: the file size is ${sizeBytes} bytes.`, { headers });
}

export function createDownloadResponse(files: FileStorage, entry: AttachmentEntry, requestHeaders: Headers): Response {
  const { id, name, sizeBytes, receivedBytes, completedMs } = entry;
  if (completedMs === null) {
    throw new HttpProblem(409, `Upload incomplete: received ${receivedBytes} of ${sizeBytes} bytes.`);
  }
  if (files.getSize(id) < sizeBytes) throw new HttpProblem(410, `Attachment ${id} is missing or truncated on disk.`);
  const etag = `"${id}-${completedMs}"`;
  const requestedRange = parseRangeHeader(requestHeaders, sizeBytes, etag);
  const [start, end] = requestedRange ?? [0, sizeBytes];
  const contentType = getContentType(name);
  const disposition = contentType.startsWith("image/") ? "inline" : "attachment";
  return new Response(ReadableStream.from(files.read(id, [start, end])), {
    status: requestedRange ? 206 : 200,
    headers: {
      "content-type": contentType,
      "content-length": String(end - start),
      ...requestedRange && { "content-range": `bytes ${start}-${end - 1}/${sizeBytes}` },
      "content-disposition": `${disposition}; filename="${sanitizeFileName(name)}"`,
      "accept-ranges": "bytes",
      etag,
      "cache-control": "private, no-transform",
      "content-security-policy": "sandbox",
      "x-content-type-options": "nosniff",
    },
  });
}
