import { z } from "@hono/zod-openapi";
import { createPageSchema, decodeCursor, defineJsonResponses, parseTimeRange, toPage } from "../../shared/http/mod.ts";
import { DAY_MS, type ZonedCalendar } from "../../shared/util/mod.ts";
import { type AlarmEpisode, getEpisodeKey, readEpisodes } from "../derive/alarms.ts";
import { type HistoryRouteContext, listQuery, OPENAPI_TAGS, sourceSchema } from "./listing.ts";

const alarmSchema = z.object({
  vehicle: z.string(),
  source: sourceSchema,
  key: z.string(),
  level: z.number().nullable().describe("The episode's highest level, if the protocol has levels."),
  details: z.record(z.string(), z.string()).describe("The details in the episode's first report."),
  start_time: z.string(),
  end_time: z.string().nullable().describe(
    "Time of the first report without the alarm. Null while the alarm is active.",
  ),
  start_clipped: z.literal(true).optional().describe("Present if the alarm was already active before start_time."),
  end_clipped: z.literal(true).optional().describe("Present if end_time is null only because trace_days was reached."),
  raw_id: z.string().describe("The frame that raised the alarm."),
  end_raw_id: z.string().nullable(),
}).openapi("AlarmEpisode");

const alarmQuery = listQuery.extend({
  trace_days: z.coerce.number().int().min(1).max(36_500).default(7)
    .describe("Days beyond the range within which an episode's start and end are searched for."),
});

const episodeKeySchema = z.tuple([z.int(), z.int(), z.string()]);

function toAlarmItem(time: ZonedCalendar, episode: AlarmEpisode): z.infer<typeof alarmSchema> {
  const { alarm, start, end, isStartClipped, isEndClipped } = episode;
  return {
    vehicle: start.vehicle,
    source: start.source,
    key: alarm.key,
    level: alarm.level ?? null,
    details: alarm.details ?? {},
    start_time: time.format(start.timeMs),
    end_time: end ? time.format(end.timeMs) : null,
    start_clipped: isStartClipped || undefined,
    end_clipped: isEndClipped || undefined,
    raw_id: start.raw_id,
    end_raw_id: end?.raw_id ?? null,
  };
}

export function addAlarmRoute({ api, store, time }: HistoryRouteContext): void {
  api.openapi({
    method: "get",
    path: "/api/v1/alarms",
    tags: OPENAPI_TAGS,
    summary: "A vehicle's alarm episodes that overlap a range, ordered by start time",
    request: { query: alarmQuery },
    responses: defineJsonResponses("A page of episodes.", createPageSchema(alarmSchema)),
  }, async (c) => {
    const { vehicle, source, order, limit, cursor, trace_days, ...range } = c.req.valid("query");
    const query = {
      vehicle,
      source,
      order,
      ...parseTimeRange(time, range),
      after: decodeCursor(cursor, episodeKeySchema),
      traceMs: trace_days * DAY_MS,
    };
    const episodes = await readEpisodes(store, query, limit + 1);
    return c.json(toPage(episodes, limit, getEpisodeKey, (episode) => toAlarmItem(time, episode)), 200);
  });
}
