// The consumer groups' offsets at the start of a backup. A store's backup contains at least the records before them.
import { z } from "zod";
import { EVENT_TOPICS, RAW_TOPICS } from "../../../contracts/mod.ts";
import type { ServiceName } from "../../catalog.ts";
import { busSettings, type OffsetAdmin, openOffsetAdmin } from "../../shared/bus/mod.ts";
import { createContext } from "../../shared/core/mod.ts";
import {
  createZonedCalendar,
  getErrorMessage,
  TIME_FORMATS_HELP,
  UserError,
  type ZonedCalendar,
} from "../../shared/util/mod.ts";

/** The topics of each group that fills a store. A group has its service's name. */
export const TOPICS_BY_GROUP = {
  "vehicle-history-app": [...RAW_TOPICS, ...EVENT_TOPICS],
  "vehicle-analytics-app": EVENT_TOPICS,
  "vehicle-state-service": [...RAW_TOPICS, ...EVENT_TOPICS],
  "raw-archive-store": RAW_TOPICS,
  "event-file-store": EVENT_TOPICS,
} satisfies Partial<Record<ServiceName, readonly string[]>>;

export type GroupName = keyof typeof TOPICS_BY_GROUP;
export const GROUP_NAMES = Object.keys(TOPICS_BY_GROUP) as GroupName[];

/** Stored format. A partition in which the group had no offset is absent. */
const offsetsFileSchema = z.object({
  version: z.literal(1),
  saved_time: z.iso.datetime({ offset: true }),
  offsets: z.array(
    z.object({
      group: z.string(),
      topic: z.string(),
      topic_id: z.string(),
      partition: z.int(),
      offset: z.int().min(0),
    }),
  ),
});
export type SavedOffsets = z.infer<typeof offsetsFileSchema>["offsets"];

export interface RestorePointOptions {
  offsets?: string;
  from?: string;
}

/** Where the bus was when the backup began. Without `offsets`, a `timeMs` of 0 means the oldest retained record. */
export interface RestorePoint {
  timeMs: number;
  offsets?: SavedOffsets;
}

export async function withOffsetAdmin(
  work: (admin: OffsetAdmin, calendar: ZonedCalendar) => Promise<void>,
): Promise<void> {
  const context = createContext("vehicle-ctl", busSettings, { LOG_LEVEL: "error", ...Deno.env.toObject() });
  using admin = openOffsetAdmin(context);
  await work(admin, createZonedCalendar(context.settings.TIME_ZONE)).catch((error) => {
    throw error instanceof UserError
      ? error
      : new UserError(`Cannot access the group offsets. ${getErrorMessage(error)}`);
  });
}

export function printOffsetsFile(): Promise<void> {
  return withOffsetAdmin(async (admin, calendar) => {
    const file: z.infer<typeof offsetsFileSchema> = {
      version: 1,
      saved_time: calendar.format(Date.now()),
      offsets: [],
    };
    for (const group of GROUP_NAMES) {
      for (
        const { topic, topicId, partition, committed } of await admin.listPartitions(group, TOPICS_BY_GROUP[group])
      ) {
        if (committed >= 0) file.offsets.push({ group, topic, topic_id: topicId, partition, offset: committed });
      }
    }
    console.log(JSON.stringify(file));
  });
}

export function resolveRestorePoint(
  { offsets: path, from }: RestorePointOptions,
  calendar: ZonedCalendar,
): RestorePoint {
  if (path === undefined) {
    if (from === undefined) {
      throw new UserError("Pass --offsets FILE, or --from TIME if the backup has no offsets file.");
    }
    const timeMs = calendar.parse(from);
    if (timeMs === undefined) throw new UserError(`--from "${from}" is not a time. Use ${TIME_FORMATS_HELP}.`);
    if (timeMs > Date.now()) throw new UserError(`--from "${from}" is in the future.`);
    return { timeMs };
  }
  try {
    const { saved_time, offsets } = offsetsFileSchema.parse(JSON.parse(Deno.readTextFileSync(path).trim()));
    return { timeMs: Date.parse(saved_time), offsets };
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : getErrorMessage(error);
    throw new UserError(`Cannot read "${path}" as the output of "restore save-offsets": ${cause}`);
  }
}
