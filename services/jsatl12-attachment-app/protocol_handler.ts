import {
  type Bodies,
  type ChunkHead,
  createReassembler,
  type DecodedFrame,
  decodeFrame,
  formatMarkId,
  type FrameHeader,
  frameTo,
  generalReply,
  type GeneralReplyResult,
  type MessageFrame,
  messages,
  type OpaqueFrame,
  type Reassembler,
} from "../../codecs/jt808/mod.ts";
import { textOf, timeMs } from "../../codecs/runtime/mod.ts";
import { phoneDeviceId } from "../../contracts/mod.ts";
import { verifyAlarmNumber } from "../shared/gateway/mod.ts";
import { type Link, type ProtocolHandler, releaseReadBuffer } from "../shared/net/mod.ts";
import type { VerifiedAlarm } from "./catalog.ts";
import type { DeviceLinkLimiter } from "./device_link_limiter.ts";
import { createEndReply } from "./end_reply.ts";
import { type UploadStreamListener, UploadStreamParser } from "./stream_parser.ts";
import { admitFiles, type AnnouncedFile, type AttachmentStore } from "./store.ts";
import type { FileUpload } from "./upload_manager.ts";

/** Sufficient for a fragmented 0x1210 that lists 255 files with names of the usual length. */
const REASSEMBLY_MAX_BYTES = 32_768;
/** The width of the name field in a chunk header. Longer names are truncated. */
const CHUNK_NAME_LENGTH = 50;

const LARGE_READ_BYTES = 16_384;

/** Handles one upload link, which uploads the files of one alarm at a time. */
export class UploadProtocolHandler implements ProtocolHandler, UploadStreamListener {
  readonly #streamParser = new UploadStreamParser(this);
  #reassembler: Reassembler | undefined;
  #alarm: VerifiedAlarm | undefined;
  /** The alarm's uploads by file name. The most recently started is last. */
  readonly #uploads = new Map<string, FileUpload>();
  /** The destination of the current chunk's next byte. Undefined while the chunk is being skipped. */
  #writeTarget: { upload: FileUpload; offset: number } | undefined;
  #serial = 0;
  #nowMs = 0;
  #frameCount = 0;

  constructor(
    private readonly store: AttachmentStore,
    private readonly deviceLinks: DeviceLinkLimiter,
    private readonly link: Link,
  ) {}

  get pendingBytes(): number {
    return this.#streamParser.pendingBytes + (this.#reassembler?.pendingBytes ?? 0);
  }

  receive(bytes: Uint8Array, nowMs: number): number {
    this.#nowMs = nowMs;
    this.#frameCount = 0;
    this.#streamParser.push(bytes);
    // Deferred, because the link reads `bytes.length` after this method returns.
    if (bytes.length >= LARGE_READ_BYTES) queueMicrotask(() => releaseReadBuffer(bytes));
    return this.#frameCount;
  }

  onTick(nowMs: number): void {
    for (const request of this.#reassembler?.sweep(nowMs, () => this.#allocateSerial()) ?? []) this.link.reply(request);
  }

  revalidate(): void {}

  onClose(): void {
    this.#streamParser.stop();
    this.#endAlarm();
  }

  onStreamError(reason: string): void {
    this.link.reportInvalidFrame(reason, { vehicle: this.#alarm?.vehicle });
    this.link.close(reason);
  }

  onChunkHead({ name, offset, length }: ChunkHead): void {
    this.#frameCount++;
    this.#writeTarget = undefined;
    if (!this.#alarm) return this.onStreamError("not_logged_in");
    // Skipping a chunk of this length would discard the terminal's input for a long time.
    if (length > this.store.settings.ATTACHMENT_FILE_MAX_BYTES) return this.onStreamError("oversize");
    const upload = [...this.#uploads.values()].findLast(({ entry }) =>
      entry.name === textOf(name) || entry.name.slice(0, CHUNK_NAME_LENGTH) === textOf(name)
    );
    if (upload && offset + length <= upload.entry.sizeBytes) this.#writeTarget = { upload, offset };
    else this.link.reportInvalidFrame(upload ? "chunk_out_of_range" : "unknown_file", { vehicle: this.#alarm.vehicle });
  }

  onChunkData(bytes: Uint8Array): void {
    const { uploads, metrics } = this.store;
    const target = this.#writeTarget;
    const writeResult = target && uploads.write(target.upload, target.offset, bytes);
    if (target && writeResult === "written") return void (target.offset += bytes.length);
    this.#writeTarget = undefined;
    metrics.bytes.inc({ result: "dropped" }, bytes.length);
    if (writeResult === "attachment_store") this.link.close(writeResult);
  }

  onFrame(wire: Uint8Array): void {
    this.#frameCount++;
    this.#handleFrame(decodeFrame(wire));
  }

  #handleFrame(frame: DecodedFrame): void {
    if (!frame.ok) {
      this.link.reportInvalidFrame(frame.error.code, { vehicle: this.#alarm?.vehicle, path: frame.error.path });
    }
    if (frame.kind === "broken" || frame.header.messageId === messages.terminalReply.id) return;
    if (frame.kind === "message") return this.#handleMessage(frame);
    if (frame.kind === "fragment" && frame.header.messageId === messages.attachmentList.id) {
      return this.#addFragment(frame);
    }
    this.#sendGeneralReply(frame.header, frame.ok ? "unsupported" : "malformed");
  }

  #handleMessage({ header, message }: MessageFrame): void {
    switch (message.name) {
      case "attachmentList":
        return this.#beginAlarm(header, message.value);
      case "attachmentStart":
        return this.#sendGeneralReply(header, this.#resolveUpload(message.value) ? "success" : "failure");
      case "attachmentEnd": {
        const upload = this.#resolveUpload(message.value);
        if (!upload) return this.#sendGeneralReply(header, "failure");
        const body = createEndReply(message.value, upload.ranges);
        return this.link.reply(frameTo(header, "attachmentEndReply", body, this.#allocateSerial()));
      }
      default:
        // This app stores no other message, so it must not acknowledge one. A heartbeat carries no data.
        this.#sendGeneralReply(header, message.name === "heartbeat" ? "success" : "unsupported");
    }
  }

  #addFragment(fragment: OpaqueFrame): void {
    this.#reassembler ??= createReassembler({
      maxBytes: REASSEMBLY_MAX_BYTES,
      onEvict: (reason) => this.onStreamError(`split_${reason}`),
    });
    const joined = this.#reassembler.add(fragment, this.#nowMs);
    if (!joined) return this.#sendGeneralReply(fragment.header, "success");
    // The reply to the last fragment carries the result for the reassembled message.
    const frame = decodeFrame(joined, { joined: true });
    this.#handleFrame(frame.kind === "broken" ? frame : { ...frame, header: fragment.header });
  }

  #beginAlarm(header: FrameHeader, { alarmNumber, mark, layout, files }: Bodies["attachmentList"]): void {
    const deviceId = phoneDeviceId(header.phone);
    const number = textOf(alarmNumber);
    const verification = verifyAlarmNumber(this.store.settings.ATTACHMENT_SECRET, number, deviceId, mark, this.#nowMs);
    if (typeof verification === "string") {
      this.#sendGeneralReply(header, "failure");
      this.link.reportInvalidFrame(verification, { device_id: deviceId });
      return this.link.close(verification);
    }
    this.#endAlarm();
    const { vehicle, family } = verification;
    this.#alarm = {
      number,
      vehicle,
      deviceId,
      mark: formatMarkId(family, mark),
      timeMs: timeMs(mark.time) ?? this.#nowMs,
    };
    this.#streamParser.hasLengthPrefixedNames = layout === "heilongjiang";
    this.link.authenticated = true;
    this.deviceLinks.add(this.#alarm, this.link);
    const admittedUploads = this.#admitFiles(
      this.#alarm,
      files.map(({ name, sizeBytes }) => ({ name: textOf(name), sizeBytes })),
    );
    this.#sendGeneralReply(header, admittedUploads.length > 0 || files.length === 0 ? "success" : "failure");
  }

  /** Returns the upload that a 0x1211 or 0x1212 refers to, or undefined if the file is rejected. */
  #resolveUpload({ name: encodedName, fileType, sizeBytes }: Bodies["attachmentStart"]): FileUpload | undefined {
    if (!this.#alarm) return void this.link.reportInvalidFrame("not_logged_in");
    const name = textOf(encodedName);
    const existingUpload = this.#uploads.get(name);
    if (!existingUpload && !this.store.catalog.listAlarmEntries(this.#alarm).some((entry) => entry.name === name)) {
      return void this.link.reportInvalidFrame("unknown_file", { vehicle: this.#alarm.vehicle });
    }
    const [upload] = existingUpload?.entry.sizeBytes === sizeBytes
      ? [existingUpload]
      : this.#admitFiles(this.#alarm, [{ name, sizeBytes }]);
    this.#uploads.delete(name);
    if (existingUpload && existingUpload !== upload) this.#releaseUploads([existingUpload]);
    if (!upload) return undefined;
    this.#uploads.set(name, upload);
    this.store.uploads.setType(upload, typeof fileType === "string" ? fileType : "other");
    return upload;
  }

  #admitFiles(alarm: VerifiedAlarm, files: AnnouncedFile[]): FileUpload[] {
    try {
      return admitFiles(this.store, alarm, files, this.link, this.#nowMs).map((entry) => {
        const upload = this.store.uploads.acquire(entry, this.link);
        this.#uploads.set(entry.name, upload);
        return upload;
      });
    } catch (error) {
      this.store.metrics.reportDiskError(error);
      this.link.destroy("disk_failed");
      return [];
    }
  }

  #endAlarm(): void {
    if (this.#alarm) this.deviceLinks.remove(this.#alarm, this.link);
    this.#releaseUploads([...this.#uploads.values()]);
    this.#uploads.clear();
  }

  /** Releases the uploads after the commit that the link's replies wait for, so that its failure closes the link. */
  #releaseUploads(acquiredUploads: FileUpload[]): void {
    const { uploads } = this.store;
    if (acquiredUploads.length > 0) {
      uploads.afterStored(() => acquiredUploads.forEach((upload) => uploads.release(upload, this.link)));
    }
  }

  #sendGeneralReply(requestHeader: FrameHeader, result: GeneralReplyResult): void {
    this.link.reply(generalReply(requestHeader, result, this.#allocateSerial()));
  }

  #allocateSerial(): number {
    return this.#serial++ & 0xffff;
  }
}
