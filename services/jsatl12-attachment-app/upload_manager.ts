// Active uploads, with group commit. Chunks are written to the page cache on arrival. Each commit syncs all written
// files and then records their ranges. Replies wait for the commit, just as a gateway's replies wait for its archive.
import { setImmediate } from "node:timers/promises";
import type { AttachmentCatalog, AttachmentEntry } from "./catalog.ts";
import type { FileStorage, WritableFile } from "./file_storage.ts";
import { type ByteRangeSet, countBytes, findGaps, withRange } from "./ranges.ts";
import type { AttachmentContext } from "./settings.ts";
import type { AttachmentLimit, AttachmentMetrics } from "./metrics.ts";

/** A link that is uploading a file or has a reply pending for it. */
export interface UploadOwner {
  /** Closes the link without sending its pending replies, which may acknowledge data that has been lost. */
  destroy(reason: string): void;
}

export interface FileUpload {
  readonly entry: Pick<AttachmentEntry, "id" | "name" | "vehicle" | "sizeBytes">;
  /** A link that announces a file again appears twice until the next commit. */
  readonly owners: UploadOwner[];
  type: string | null;
  /** The written ranges. They are synced before any reply is sent. */
  ranges: ByteRangeSet;
  /** The state recorded in the catalog. */
  persisted: Pick<AttachmentEntry, "type" | "completedMs"> & { ranges: ByteRangeSet };
  /** Open only between a write and its commit, so an idle link holds no file descriptor. */
  file?: WritableFile;
}

/** Bounds the data that a crash can lose from an upload that has not sent a 0x1212. */
const COMMIT_INTERVAL_MS = 1000;
const COMMIT_BYTES = 8 * 2 ** 20;
const UNSYNCED_MAX_BYTES = 64 * 2 ** 20;

export class UploadManager {
  readonly #activeUploads = new Map<number, FileUpload>();
  readonly #dirtyUploads = new Set<FileUpload>();
  readonly #commitTimer = setInterval(() => this.#dirtyUploads.size > 0 && this.#scheduleCommit(), COMMIT_INTERVAL_MS);
  #commitCallbacks: (() => void)[] = [];
  #unsyncedBytes = 0;
  #commitLoop: Promise<void> | undefined;

  constructor(
    private readonly settings: AttachmentContext["settings"],
    private readonly catalog: AttachmentCatalog,
    private readonly files: FileStorage,
    private readonly metrics: AttachmentMetrics,
  ) {}

  /** While true, links are paused (backpressure). */
  get isFull(): boolean {
    return this.#unsyncedBytes > UNSYNCED_MAX_BYTES;
  }

  get freeBytes(): number {
    return this.settings.ATTACHMENT_STORE_MAX_BYTES - this.catalog.diskBytes - this.#unsyncedBytes;
  }

  /** Calls `callback` asynchronously and in order, once every prior write is synced or its owners are destroyed. */
  afterStored(callback: () => void): void {
    this.#commitCallbacks.push(callback);
    this.#scheduleCommit();
  }

  acquire(entry: AttachmentEntry, owner: UploadOwner): FileUpload {
    const upload = this.#activeUploads.get(entry.id) ?? this.#loadUpload(entry);
    this.#activeUploads.set(entry.id, upload);
    upload.owners.push(owner);
    return upload;
  }

  /** Call only after the pending replies of `owner` have been sent. */
  release(upload: FileUpload, owner: UploadOwner): void {
    upload.owners.splice(upload.owners.indexOf(owner), 1);
    if (upload.owners.length === 0 && this.#isActive(upload)) this.#activeUploads.delete(upload.entry.id);
  }

  /** True if the file is complete, or will be after the next commit. */
  isComplete({ id, sizeBytes, receivedBytes }: AttachmentEntry): boolean {
    const ranges = this.#activeUploads.get(id)?.ranges;
    return (ranges ? countBytes(ranges) : receivedBytes) === sizeBytes;
  }

  setType(upload: FileUpload, type: string): void {
    if (upload.persisted.completedMs !== null && upload.type !== null) return;
    // An empty file has no write that would mark it for commit.
    if (type !== upload.type || upload.entry.sizeBytes === 0) this.#dirtyUploads.add(upload);
    upload.type = type;
  }

  /** Writes only the bytes that are still missing, so a later chunk cannot overwrite synced data. */
  write(upload: FileUpload, offset: number, bytes: Uint8Array): "written" | "disk_failed" | AttachmentLimit {
    const chunkRange = [offset, offset + bytes.length] as const;
    const missingRanges = findGaps(upload.ranges, chunkRange);
    const newBytes = countBytes(missingRanges);
    const ranges = withRange(upload.ranges, chunkRange);
    const limit = newBytes > Math.max(0, this.freeBytes)
      ? "attachment_store"
      : ranges.length > Math.max(upload.ranges.length, this.settings.ATTACHMENT_GAPS_MAX) && "attachment_gaps";
    if (limit) {
      this.metrics.reportLimit(limit, upload.entry.vehicle);
      return limit;
    }
    try {
      for (const [start, end] of missingRanges) {
        (upload.file ??= this.#reopenFile(upload)).write(bytes.subarray(start - offset, end - offset), start);
      }
    } catch (error) {
      this.#failUploads([upload], error);
      return "disk_failed";
    }
    this.metrics.bytes.inc({ result: "new" }, newBytes);
    if (newBytes < bytes.length) this.metrics.bytes.inc({ result: "repeated" }, bytes.length - newBytes);
    if (newBytes === 0) return "written";
    upload.ranges = ranges;
    this.#dirtyUploads.add(upload);
    this.#unsyncedBytes += newBytes;
    if (this.#unsyncedBytes > COMMIT_BYTES && !this.#commitLoop) this.#scheduleCommit();
    return "written";
  }

  /** Discards the uncommitted state of upload `id`, and destroys its owners except `exemptOwner`. */
  abortUpload(id: number, reason: string, exemptOwner?: UploadOwner): void {
    const upload = this.#activeUploads.get(id);
    if (!upload) return;
    this.#activeUploads.delete(id);
    this.#dirtyUploads.delete(upload);
    upload.file?.close();
    upload.file = undefined;
    for (const owner of upload.owners) if (owner !== exemptOwner) owner.destroy(reason);
  }

  async close(): Promise<void> {
    clearInterval(this.#commitTimer);
    this.#scheduleCommit();
    await this.#commitLoop;
  }

  #isActive(upload: FileUpload): boolean {
    return this.#activeUploads.get(upload.entry.id) === upload;
  }

  #loadUpload(entry: AttachmentEntry): FileUpload {
    let { id, type, completedMs } = entry;
    let ranges = this.catalog.getRanges(id);
    // Data is missing from the disk, so reset the ranges: the terminal may still be able to resend the file.
    if (this.#isTruncated(id, ranges)) {
      this.catalog.runTransaction(() => this.catalog.setRanges(id, ranges = [], completedMs = null));
    }
    return { entry, owners: [], type, ranges, persisted: { type, ranges, completedMs } };
  }

  #isTruncated(id: number, ranges: ByteRangeSet): boolean {
    return this.files.getSize(id) < (ranges.at(-1)?.[1] ?? 0);
  }

  #reopenFile({ entry: { id }, ranges }: FileUpload): WritableFile {
    if (this.#isTruncated(id, ranges)) throw new Error(`Attachment ${id} was deleted or truncated during its upload`);
    return this.files.open(id);
  }

  #failUploads(uploads: FileUpload[], error: unknown): void {
    this.metrics.reportDiskError(error);
    for (const upload of uploads) if (this.#isActive(upload)) this.abortUpload(upload.entry.id, "disk_failed");
  }

  #scheduleCommit(): void {
    this.#commitLoop ??= (async () => {
      do {
        await setImmediate();
        const callbacks = this.#commitCallbacks;
        this.#commitCallbacks = [];
        await this.#commit();
        for (const callback of callbacks) callback();
      } while (this.#commitCallbacks.length > 0 || this.#unsyncedBytes > COMMIT_BYTES);
      this.#commitLoop = undefined;
    })();
  }

  async #commit(): Promise<void> {
    const bytes = this.#unsyncedBytes;
    const batch = [...this.#dirtyUploads].map((upload) => {
      const { file, ranges, type } = upload;
      upload.file = undefined;
      return { upload, file, ranges, type };
    });
    this.#dirtyUploads.clear();
    await Promise.all(batch.map(({ upload, file }) => file && this.#syncFile(upload, file)));
    try {
      const newFiles = batch.filter(({ upload, file }) => file && upload.persisted.ranges.length === 0);
      await this.files.syncDirectories(newFiles.map(({ upload }) => upload.entry.id));
      this.#persistBatch(batch.filter(({ upload }) => this.#isActive(upload)));
    } catch (error) {
      this.#failUploads(batch.map(({ upload }) => upload), error);
    }
    this.#unsyncedBytes -= bytes;
  }

  async #syncFile(upload: FileUpload, file: WritableFile): Promise<void> {
    try {
      await file.sync().finally(file.close);
    } catch (error) {
      // A retried fsync would succeed although the dirty pages were dropped, so the terminal must resend the bytes.
      this.#failUploads([upload], error);
    }
  }

  #persistBatch(batch: { upload: FileUpload; ranges: ByteRangeSet; type: string | null }[]): void {
    if (batch.length === 0) return;
    const updates = batch.map(({ upload, ranges, type }) => {
      const completedMs = upload.persisted.completedMs ??
        (countBytes(ranges) === upload.entry.sizeBytes ? Date.now() : null);
      return { upload, persisted: { ranges, type, completedMs } };
    });
    this.catalog.runTransaction(() => {
      for (const { upload: { entry }, persisted } of updates) {
        this.catalog.setRanges(entry.id, persisted.ranges, persisted.completedMs);
        this.catalog.setType(entry.id, persisted.type);
      }
    });
    for (const { upload, persisted } of updates) {
      if (persisted.completedMs !== upload.persisted.completedMs) this.metrics.completedFiles.inc();
      upload.persisted = persisted;
    }
  }
}
