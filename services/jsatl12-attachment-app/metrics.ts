import { createLinkMetrics } from "../shared/net/mod.ts";
import { getErrorMessage } from "../shared/util/mod.ts";
import type { AttachmentContext } from "./settings.ts";

/** Values of the `limit` label, in addition to those of `LinkLimit`. */
export type AttachmentLimit =
  | "attachment_store"
  | "attachment_vehicle_bytes"
  | "attachment_file_bytes"
  | "attachment_files"
  | "attachment_gaps"
  | "attachment_device_links";

/** The app's counters, and the log events that accompany them. */
export function createAttachmentMetrics({ metrics, log }: AttachmentContext) {
  const { limits } = createLinkMetrics(metrics);
  const diskErrors = metrics.counter("vehicle_attachment_disk_errors_total", "Failed writes and syncs of uploads.");
  return {
    bytes: metrics.counter("vehicle_attachment_bytes_total", "Chunk bytes: new, repeated or dropped.", ["result"]),
    completedFiles: metrics.counter("vehicle_attachment_files_completed_total", "Files completely stored on disk."),
    expiredFiles: metrics.counter("vehicle_attachment_files_expired_total", "Files removed by retention."),
    reportLimit(limit: AttachmentLimit, vehicle: string): void {
      limits.inc({ limit });
      log.warn("limit_reached", { reason: limit, vehicle });
    },
    reportDiskError(error: unknown): void {
      diskErrors.inc();
      log.error("attachment_disk_failed", { error: getErrorMessage(error) });
    },
  };
}
export type AttachmentMetrics = ReturnType<typeof createAttachmentMetrics>;
