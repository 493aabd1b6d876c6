// Alarm episodes are derived from stored reports at query time, so arrival order and duplicates do not affect them.
import { type Alarm, type Source, SOURCES } from "../../../contracts/mod.ts";
import { readFirstRow, readFirstRows } from "../store/read.ts";
import { HISTORY_MAX_TIME_MS, type HistoryQuery, type HistoryStore, UNUSED_ALARM_STATE } from "../store/store.ts";
import type { HistoryRows, RowPosition } from "../store/tables.ts";

/**
 * Alarm changes occur in bursts, so reports after a change are read in a batch that grows while the burst continues.
 */
const BURST_MIN_ROWS = 8;
const BURST_MAX_ROWS = 512;

type Report = HistoryRows["locations"];
type Order = HistoryQuery["order"];
type TimeRange = Pick<HistoryQuery, "fromMs" | "toMs">;

/** A sequence of consecutive reports from one source that all raise the same alarm. */
export interface AlarmEpisode {
  /** The alarm as first reported, with the highest level of the episode. */
  alarm: Alarm;
  start: Report;
  /** The first report that no longer raises the alarm. */
  end: Report | undefined;
  /** True if the alarm was already active before `start`, which is the earliest report within `traceMs`. */
  isStartClipped?: boolean;
  /** True if `end` is undefined because the search stopped after `traceMs`, and later reports exist. */
  isEndClipped?: boolean;
}

export type EpisodeKey = [timeMs: number, rowKey: number, alarmKey: string];

export const getEpisodeKey = ({ start, alarm }: AlarmEpisode): EpisodeKey => [start.timeMs, start.key, alarm.key];

const compareKeys = (a: EpisodeKey, b: EpisodeKey) => a[0] - b[0] || a[1] - b[1] || +(a[2] > b[2]) - +(a[2] < b[2]);
const parseAlarms = (report: Report | undefined): Alarm[] => JSON.parse(report?.alarms ?? "[]");
const findAlarm = (report: Report, key: string) => parseAlarms(report).find((alarm) => alarm.key === key);
const getPositionBefore = (timeMs: number): RowPosition => ({ timeMs, key: -1 });

function raiseLevel({ alarm }: AlarmEpisode, level: number | undefined): void {
  if (level !== undefined && level > (alarm.level ?? -1)) alarm.level = level;
}

/**
 * Iterates over the reports of `vehicle` from `source`, skipping those without alarm information. An episode is traced
 * for `traceMs` beyond the nearest report outside the queried range.
 */
function createTimeline(store: HistoryStore, vehicle: string, source: Source, traceMs: number) {
  const buildQuery = (order: Order, after: RowPosition, alarmStateOtherThan = UNUSED_ALARM_STATE): HistoryQuery => (
    { vehicle, source, order, after, alarmStateOtherThan }
  );
  const readNextReport = (order: Order, after: RowPosition) =>
    readFirstRow(store, "locations", buildQuery(order, after));

  /** Yields each report in `range` after `after`, in `order`, whose alarm state differs from the preceding report's. */
  async function* readAlarmChanges(
    order: Order,
    after: RowPosition,
    state: number,
    range: TimeRange,
  ): AsyncGenerator<Report> {
    let burstRows = BURST_MIN_ROWS;
    while (true) {
      const changed = await readFirstRow(store, "locations", { ...buildQuery(order, after, state), ...range });
      if (!changed) return;
      yield changed;
      state = changed.alarm_state!;
      const burst = await readFirstRows(store, "locations", { ...buildQuery(order, changed), ...range }, burstRows);
      const burstContinues = burst.some((report) => report.alarm_state !== state);
      burstRows = burstContinues ? Math.min(BURST_MAX_ROWS, burstRows * 2) : BURST_MIN_ROWS;
      for (const report of burst) {
        if (report.alarm_state !== state) yield report;
        state = report.alarm_state!;
      }
      after = burst.at(-1) ?? changed;
    }
  }

  /** Returns the episodes that are active in `report`, each traced back to its start. */
  async function readActiveEpisodes(report: Report): Promise<AlarmEpisode[]> {
    const episodes = parseAlarms(report).map((alarm): AlarmEpisode => ({ alarm, start: report, end: undefined }));
    const unresolved = new Set(episodes);
    async function resolveStart(episode: AlarmEpisode, clearedPosition: RowPosition): Promise<void> {
      const { key, level } = episode.alarm;
      episode.start = await readNextReport("asc", clearedPosition) ?? report;
      episode.alarm = findAlarm(episode.start, key) ?? episode.alarm;
      raiseLevel(episode, level);
      unresolved.delete(episode);
    }
    if (episodes.length === 0) return episodes;
    const fromMs = Math.max(0, report.timeMs - traceMs);
    for await (const previous of readAlarmChanges("desc", report, report.alarm_state!, { fromMs })) {
      for (const episode of unresolved) {
        const alarm = findAlarm(previous, episode.alarm.key);
        if (alarm) raiseLevel(episode, alarm.level);
        else await resolveStart(episode, previous);
      }
      if (unresolved.size === 0) return episodes;
    }
    const untracedReport = await readNextReport("desc", getPositionBefore(fromMs));
    for (const episode of unresolved) {
      episode.isStartClipped = untracedReport && findAlarm(untracedReport, episode.alarm.key) !== undefined;
      await resolveStart(episode, getPositionBefore(fromMs));
    }
    return episodes;
  }

  return { traceMs, readNextReport, readAlarmChanges, readActiveEpisodes };
}

type Timeline = ReturnType<typeof createTimeline>;

interface EpisodeWindow {
  fromMs: number;
  toMs: number;
  /** Whether to include episodes that started before `fromMs` and were still open at that time. */
  includeOpen: boolean;
  /** The end of the queried range, which is the same for every page. */
  queryToMs: number;
  isIncluded(episode: AlarmEpisode): boolean;
  /** No further episodes are started once this many are collected. */
  maxEpisodes: number;
}

async function readWindowEpisodes(
  timeline: Timeline,
  { fromMs, toMs, queryToMs, includeOpen, isIncluded, maxEpisodes }: EpisodeWindow,
): Promise<AlarmEpisode[]> {
  const before = await timeline.readNextReport("desc", getPositionBefore(fromMs));
  const previous = before && includeOpen ? (await timeline.readActiveEpisodes(before)).filter(isIncluded) : [];
  const open = new Map(previous.map((episode) => [episode.alarm.key, episode]));
  const episodes = [...open.values()];
  let activeKeys = new Set(parseAlarms(before).map(({ key }) => key));
  let state = before?.alarm_state ?? 0;
  let traceEndMs: number | undefined;

  /** Yields the changes in the window, and then those after it only if an episode is still open. */
  async function* readChanges(): AsyncGenerator<Report> {
    yield* timeline.readAlarmChanges("asc", getPositionBefore(fromMs), state, { toMs });
    if (open.size === 0) return;
    const reportAfterRange = await timeline.readNextReport("asc", getPositionBefore(queryToMs));
    traceEndMs = reportAfterRange && reportAfterRange.timeMs + timeline.traceMs + 1;
    yield* timeline.readAlarmChanges("asc", getPositionBefore(Math.max(fromMs, toMs)), state, { toMs: traceEndMs });
  }

  for await (const report of readChanges()) {
    state = report.alarm_state!;
    const acceptsNewEpisodes = report.timeMs < toMs && episodes.length < maxEpisodes;
    const alarms = parseAlarms(report);
    for (const alarm of alarms) {
      const episode = open.get(alarm.key) ?? { alarm, start: report, end: undefined };
      raiseLevel(episode, alarm.level);
      if (!acceptsNewEpisodes || activeKeys.has(alarm.key) || open.has(alarm.key) || !isIncluded(episode)) continue;
      open.set(alarm.key, episode);
      episodes.push(episode);
    }
    activeKeys = new Set(alarms.map(({ key }) => key));
    for (const [key, episode] of open) {
      if (activeKeys.has(key)) continue;
      episode.end = report;
      open.delete(key);
    }
    if (!acceptsNewEpisodes && open.size === 0) break;
  }
  if (open.size > 0 && traceEndMs && await timeline.readNextReport("asc", getPositionBefore(traceEndMs))) {
    for (const episode of open.values()) episode.isEndClipped = true;
  }
  return episodes;
}

/** Returns a time from which at least `count` episodes start before `beforeMs`, or undefined on reaching `fromMs`. */
async function findScanStartMs(timeline: Timeline, fromMs: number, beforeMs: number, count: number) {
  let nextReport: Report | undefined;
  for await (const report of timeline.readAlarmChanges("desc", getPositionBefore(beforeMs), 0, { fromMs })) {
    count -= new Set(parseAlarms(nextReport).map(({ key }) => key).filter((key) => !findAlarm(report, key))).size;
    if (count <= 0) return report.timeMs;
    nextReport = report;
  }
  return undefined;
}

export interface EpisodeQuery extends Pick<HistoryQuery, "source" | "fromMs" | "toMs" | "order"> {
  vehicle: string;
  after: EpisodeKey | undefined;
  traceMs: number;
}

/** Returns the first `count` episodes that overlap the range, by start time. */
export async function readEpisodes(store: HistoryStore, query: EpisodeQuery, count: number): Promise<AlarmEpisode[]> {
  const { vehicle, fromMs = 0, toMs = HISTORY_MAX_TIME_MS, order, after } = query;
  const sign = order === "asc" ? 1 : -1;
  const isIncluded = (episode: AlarmEpisode) => !after || sign * compareKeys(getEpisodeKey(episode), after) > 0;

  async function readSourceEpisodes(source: Source): Promise<AlarmEpisode[]> {
    const timeline = createTimeline(store, vehicle, source, query.traceMs);
    if (order === "asc") {
      const includeOpen = !after || after[0] < fromMs;
      return readWindowEpisodes(timeline, {
        fromMs: includeOpen ? fromMs : after[0],
        toMs,
        queryToMs: toMs,
        includeOpen,
        isIncluded,
        maxEpisodes: count,
      });
    }
    const beforeMs = Math.min(toMs, after?.[0] ?? toMs);
    const scanStartMs = await findScanStartMs(timeline, fromMs, beforeMs, count);
    const range = { fromMs: scanStartMs ?? fromMs, toMs: Math.min(toMs, beforeMs + 1) };
    return readWindowEpisodes(timeline, {
      ...range,
      queryToMs: toMs,
      includeOpen: scanStartMs === undefined,
      isIncluded,
      maxEpisodes: Infinity,
    });
  }

  const episodes = await Promise.all((query.source ? [query.source] : SOURCES).map(readSourceEpisodes));
  return episodes.flat().sort((a, b) => sign * compareKeys(getEpisodeKey(a), getEpisodeKey(b))).slice(0, count);
}
