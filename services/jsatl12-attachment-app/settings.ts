import { z } from "zod";
import { defineIntegerSetting, definePortSetting, type RuntimeContext } from "../shared/core/mod.ts";
import {
  ATTACHMENT_SECRET_DESCRIPTION,
  createAttachmentSecretSchema,
  transportSettings,
} from "../shared/gateway/mod.ts";

const MIB = 2 ** 20;
const GIB = 2 ** 30;

export const attachmentSettings = {
  ATTACHMENT_PORT: definePortSetting(6809).describe("TCP port to which terminals upload."),
  ATTACHMENT_SECRET: createAttachmentSecretSchema().describe(ATTACHMENT_SECRET_DESCRIPTION),
  ATTACHMENT_DIR: z.string().optional()
    .describe("Directory of the files and their index. Defaults to DATA_DIR/attachments."),
  ATTACHMENT_RETENTION_DAYS: defineIntegerSetting(90).describe("Retention in days of complete and incomplete files."),
  ATTACHMENT_STORE_MAX_BYTES: defineIntegerSetting(50 * GIB)
    .describe("Maximum disk space for all files. Uploads that would exceed it are rejected."),
  ATTACHMENT_VEHICLE_BYTES_PER_DAY_MAX: defineIntegerSetting(2 * GIB)
    .describe("Maximum total size of the files that one vehicle announces in 24 hours."),
  ATTACHMENT_FILE_MAX_BYTES: defineIntegerSetting(256 * MIB).describe("Maximum size of one file."),
  ATTACHMENT_FILES_PER_ALARM_MAX: defineIntegerSetting(32).describe("Maximum number of files per alarm."),
  ATTACHMENT_GAPS_MAX: defineIntegerSetting(2048)
    .describe("Maximum number of disjoint byte ranges in one incomplete file."),
  ATTACHMENT_LINKS_MAX: defineIntegerSetting(2000).describe("Maximum number of open upload links."),
  ATTACHMENT_LINKS_PER_DEVICE_MAX: defineIntegerSetting(16)
    .describe("Maximum number of upload links per terminal. The oldest is closed when it is exceeded."),
  ATTACHMENT_LOGIN_DEADLINE_MS: defineIntegerSetting(30_000)
    .describe("Timeout for a new link to send a valid alarm number."),
  ATTACHMENT_IDLE_MS: defineIntegerSetting(120_000).describe("Idle timeout of an upload link."),
  PROXY_PROTOCOL: transportSettings.PROXY_PROTOCOL,
};
export type AttachmentContext = RuntimeContext<typeof attachmentSettings>;
