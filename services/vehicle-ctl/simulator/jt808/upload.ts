// The terminal's side of a T/JSATL 12 upload link.
import { connect, type Socket } from "node:net";
import * as jt808 from "../../../../codecs/jt808/mod.ts";
import { computeBackoffMs, delay } from "../../../shared/util/mod.ts";
import type { ServerAddress } from "../address.ts";
import { ignoreEvent, unwrapEncoded } from "../feed.ts";

export interface AlarmFile {
  name: string;
  fileType: jt808.Bodies["attachmentStart"]["fileType"];
  bytes: Uint8Array;
}

export interface AttachmentUpload {
  server: ServerAddress;
  /** Header of the 0x9208. The upload's frames reuse its edition and phone. */
  header: jt808.FrameHeader;
  request: jt808.Bodies["attachmentRequest"];
  files: AlarmFile[];
}

const CHUNK_BYTES = 65_536;
const ATTEMPTS_MAX = 8;
const ROUNDS_MAX = 20;
const IDLE_TIMEOUT_MS = 30_000;

class UploadRejectedError extends Error {}

async function* readMessages(socket: Socket): AsyncGenerator<jt808.DecodedBody, never> {
  const framer = jt808.createFramer();
  for await (const bytes of socket) {
    const frames: jt808.DecodedFrame[] = [];
    framer.push(bytes, (wire) => frames.push(jt808.decodeFrame(wire)), ignoreEvent);
    for (const frame of frames) if (frame.kind === "message") yield frame.message;
  }
  throw new Error("the attachment server closed the link");
}

function openLink({ server, header }: AttachmentUpload, signal: AbortSignal) {
  const socket = connect({ ...server, noDelay: true, signal }).on("error", ignoreEvent);
  socket.setTimeout(
    IDLE_TIMEOUT_MS,
    () => socket.destroy(new Error(`the attachment link was idle for ${IDLE_TIMEOUT_MS} ms`)),
  );
  const replies = readMessages(socket);
  let serial = 0;
  return {
    /** Resolves to the missing ranges of a 0x9212 reply, or to an empty array for a successful 0x8001. */
    async sendRequest<Name extends keyof jt808.Bodies>(name: Name, body: jt808.Bodies[Name]) {
      socket.write(jt808.frameTo(header, name, body, serial++));
      const { value: reply } = await replies.next();
      if (reply.name === "attachmentEndReply") return reply.value.gaps;
      if (reply.name === "platformReply" && reply.value.result === "success") return [];
      throw new UploadRejectedError(`the attachment server rejected ${name}`);
    },
    sendChunks({ name, bytes }: AlarmFile, start: number, end: number): void {
      for (let offset = start; offset < end; offset += CHUNK_BYTES) {
        const data = bytes.subarray(offset, Math.min(end, offset + CHUNK_BYTES));
        socket.write(
          unwrapEncoded(jt808.messages.chunkHead.encode({ name, offset, length: data.length }, { edition: "2013" })),
        );
        socket.write(data);
      }
    },
    [Symbol.dispose]: () => void socket.destroy(),
  };
}

/** Uploads over one connection. Removes each file from `remainingFiles` once the server confirms it. */
async function attemptUpload(
  upload: AttachmentUpload,
  remainingFiles: AlarmFile[],
  resumed: boolean,
  signal: AbortSignal,
): Promise<void> {
  using link = openLink(upload, signal);
  const { layout, mark, alarmNumber } = upload.request;
  const files = remainingFiles.map(({ name, bytes }) => ({ name, sizeBytes: bytes.length }));
  const list = { layout, terminalId: mark.terminalId, mark, alarmNumber, kind: resumed ? "resumed" : "first", files };
  await link.sendRequest("attachmentList", list as jt808.Bodies["attachmentList"]);
  for (const file of [...remainingFiles]) {
    const fileInfo = { name: file.name, fileType: file.fileType, sizeBytes: file.bytes.length };
    await link.sendRequest("attachmentStart", fileInfo);
    let gaps = resumed
      ? await link.sendRequest("attachmentEnd", fileInfo)
      : [{ offset: 0, length: fileInfo.sizeBytes }];
    for (let round = 0; gaps.length > 0; round++) {
      if (round === ROUNDS_MAX) {
        throw new UploadRejectedError(`the attachment server still reports gaps after ${ROUNDS_MAX} rounds`);
      }
      for (const { offset, length } of gaps) {
        link.sendChunks(file, offset, Math.min(fileInfo.sizeBytes, offset + length));
      }
      gaps = await link.sendRequest("attachmentEnd", fileInfo);
    }
    remainingFiles.shift();
  }
}

/** Resolves once the server confirms every file. After a disconnect, reconnects and sends only the missing ranges. */
export async function uploadFiles(upload: AttachmentUpload, signal: AbortSignal): Promise<void> {
  const remainingFiles = [...upload.files];
  for (let attempts = 0;; await delay(computeBackoffMs(attempts++, 250), signal)) {
    signal.throwIfAborted();
    try {
      return await attemptUpload(upload, remainingFiles, attempts > 0, signal);
    } catch (error) {
      if (error instanceof UploadRejectedError || attempts + 1 === ATTEMPTS_MAX) throw error;
    }
  }
}
