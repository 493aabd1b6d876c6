// With --sabotage, this module replaces open_archive_writer.ts, so that a reply is sent before its frame is written.
import { setImmediate } from "node:timers";
import * as realModule from "../../../services/shared/ingest/open_archive_writer.ts";

export * from "../../../services/shared/ingest/open_archive_writer.ts";

export const openArchiveWriter: typeof realModule.openArchiveWriter = async (...parameters) =>
  Object.create(await realModule.openArchiveWriter(...parameters), { afterStored: { value: setImmediate } });
