// Helpers with no knowledge of the product: async, time, text, files, errors and a growable byte buffer.
export { countFreeDescriptors, reserveDescriptors, withDescriptorReserve } from "./descriptors.ts";
export { type Disk, type DiskFile, localDisk } from "./disk.ts";
export { formatDuration, parseDurationMs } from "./duration.ts";
export { createDirectoryDurably, ignoreNotFound, replaceFileDurably, syncFile, tryLockFile } from "./files.ts";
export { scheduleGarbageCollection } from "./garbage_collection.ts";
export { GrowableBuffer } from "./growable_buffer.ts";
export { isLoopbackHost } from "./loopback.ts";
export { lowerThreadPriority } from "./priority.ts";
export { compactText, escapeUnprintable, formatCount, quoteText, truncateText } from "./text.ts";
export { createZonedCalendar, DAY_MS, HOUR_MS, MINUTE_MS, TIME_FORMATS_HELP, type ZonedCalendar } from "./time.ts";
export { exitWithError, getErrorMessage, UserError } from "./user_error.ts";
export {
  awaitWithTimeout,
  computeBackoffMs,
  delay,
  type PollOptions,
  pollUntil,
  sleepThread,
  startPeriodicTask,
  TimeoutError,
} from "./wait.ts";
export { CLOCK_SKEW_MAX_MS, getFutureThresholdMs, isPlausibleTime, PLAUSIBLE_TIME_MIN_MS } from "./wall_clock.ts";
