import { Redis } from "ioredis";
import type { Logger } from "../../shared/core/mod.ts";
import { createNewerFormatError } from "../../shared/storage/sql/mod.ts";
import { computeBackoffMs, getErrorMessage } from "../../shared/util/mod.ts";
import { STATE_FORMAT_VERSION, type StateStore, type StateWrite } from "./store.ts";

/** A running script blocks all other Redis clients, and Lua unpacks at most 8,000 values. */
const WRITES_PER_SCRIPT = 500;
const TIMEOUT_MS = 10_000;

// To minimize the argument count, writes are passed as a JSON array of vehicles and a string with three lines each.
const WRITE_SCRIPT = `
local format, index, revisions, summaries, states = unpack(KEYS)
redis.call("SET", format, ARGV[1], "NX")
if redis.call("GET", format) ~= ARGV[1] then return redis.error_reply("The latest state has a different format version") end
local revision, vehicles, lines, offset = ARGV[2], cjson.decode(ARGV[3]), ARGV[4], 1
local function readLine()
  local from, to = offset, string.find(lines, "\\n", offset, true)
  offset = to + 1
  return string.sub(lines, from, to - 1)
end
local storedRevisions = redis.call("HMGET", revisions, unpack(vehicles))
local conflicts, newRevisions, newSummaries, newStates, n = {}, {}, {}, {}, 0
for i, vehicle in ipairs(vehicles) do
  local expected, summary, state = readLine(), readLine(), readLine()
  if (storedRevisions[i] or "") ~= expected then
    conflicts[#conflicts + 1] = i - 1
  elseif state == "" then
    redis.call("ZREM", index, vehicle)
    for _, hash in ipairs({ revisions, summaries, states }) do redis.call("HDEL", hash, vehicle) end
  else
    if expected == "" then redis.call("ZADD", index, 0, vehicle) end
    newRevisions[n + 1], newSummaries[n + 1], newStates[n + 1] = vehicle, vehicle, vehicle
    newRevisions[n + 2], newSummaries[n + 2], newStates[n + 2] = revision, summary, state
    n = n + 2
  end
end
if n > 0 then
  redis.call("HSET", revisions, unpack(newRevisions))
  redis.call("HSET", summaries, unpack(newSummaries))
  redis.call("HSET", states, unpack(newStates))
end
return conflicts`;

/** Connects on first use, so the service can start while Redis is down. */
export function openRedisStore(url: string, prefix: string, log: Logger): StateStore {
  const redis = new Redis(url, {
    lazyConnect: true,
    // Callers retry complete batches, so a command should fail fast instead of queueing during an outage.
    maxRetriesPerRequest: 1,
    commandTimeout: TIMEOUT_MS,
    retryStrategy: (attempt) => computeBackoffMs(attempt, 50, 1000),
    // A primary that was demoted by a failover keeps its connections open.
    reconnectOnError: (error) => error.message.includes("READONLY"),
  });
  let connectionError: unknown;
  redis.on("ready", () => connectionError = undefined);
  redis.on("error", (error) => {
    connectionError = error;
    log.warn("redis_failed", { error: getErrorMessage(error) });
  });
  const [format, index, revision, summary, state] = ["format", "vehicles", "revision", "summary", "state"]
    .map((name) => prefix + name);

  /** Pipelines `command` after a read of the format version, in the same round trip. */
  async function withFormatCheck<Result>(command: () => Promise<Result>): Promise<Result> {
    const [storedFormat, result] = await Promise.allSettled([redis.get(format), command()]);
    if (storedFormat.status === "fulfilled" && Number(storedFormat.value) > STATE_FORMAT_VERSION) {
      throw createNewerFormatError("The latest state in Redis", Number(storedFormat.value), STATE_FORMAT_VERSION);
    }
    if (storedFormat.status === "rejected") throw connectionError ?? storedFormat.reason;
    if (result.status === "rejected") throw connectionError ?? result.reason;
    return result.value;
  }

  async function writeChunk(writes: readonly StateWrite[], newRevision: string): Promise<string[]> {
    const vehicles = writes.map(({ vehicle }) => vehicle);
    const lines = writes.map(({ expected, summary, state }) => `${expected}\n${summary}\n${state}\n`).join("");
    const keys = [format, index, revision, summary, state];
    const values = [STATE_FORMAT_VERSION, newRevision, JSON.stringify(vehicles), lines];
    const conflicts = await redis.eval(WRITE_SCRIPT, keys.length, ...keys, ...values) as number[];
    return conflicts.map((position) => vehicles[position]);
  }

  return {
    async read(vehicles) {
      if (vehicles.length === 0) return [];
      // Revisions are read first. If a write occurs between the two reads, a write based on this result conflicts.
      const [revisions, states] = await withFormatCheck(() =>
        Promise.all([revision, state].map((hash) => redis.hmget(hash, ...vehicles)))
      );
      return states.map((text, vehicleIndex) =>
        text === null ? undefined : { revision: revisions[vehicleIndex] ?? "", state: text }
      );
    },
    list: (text, after, limit) =>
      withFormatCheck(async () => {
        const vehicles = await redis.zrangebylex(index, `(${after}`, "+", "LIMIT", 0, limit);
        const texts = vehicles.length > 0 ? await redis.hmget({ state, summary }[text], ...vehicles) : [];
        return vehicles.map((vehicle, vehicleIndex) => [vehicle, texts[vehicleIndex] ?? ""]);
      }),
    write: (writes, newRevision) =>
      withFormatCheck(async () => {
        const scripts: Promise<string[]>[] = [];
        for (let start = 0; start < writes.length; start += WRITES_PER_SCRIPT) {
          scripts.push(writeChunk(writes.slice(start, start + WRITES_PER_SCRIPT), newRevision));
        }
        return (await Promise.all(scripts)).flat();
      }),
    clockStorage: {
      load: () => withFormatCheck(async () => await redis.get(`${prefix}clock`) ?? undefined),
      save: (text) => withFormatCheck(() => redis.set(`${prefix}clock`, text)),
    },
    ping: () => withFormatCheck(() => Promise.resolve()),
    close: () => redis.disconnect(),
  };
}
