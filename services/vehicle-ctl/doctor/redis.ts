// The Redis client belongs to an optional service and is excluded from vehicle-ctl, so this writes RESP directly.
import { Buffer } from "node:buffer";
import net from "node:net";
import { text } from "node:stream/consumers";
import tls from "node:tls";
import { type Environment, readSettings } from "../../shared/core/mod.ts";
import { redisSettings } from "../../shared/storage/redis/mod.ts";
import { awaitWithTimeout } from "../../shared/util/mod.ts";
import {
  type DoctorFinding,
  type FixRules,
  reportFailure,
  reportOk,
  reportServerError,
  reportSkip,
  reportWarning,
  RESPONSE_TIMEOUT_MS,
} from "./finding.ts";

const FIXES: FixRules = [[/NOAUTH|WRONGPASS|AUTH/, "Correct the password in REDIS_URL: redis://:password@host:6379."]];

const encodeCommand = (args: string[]) =>
  `*${args.length}\r\n${args.map((arg) => `$${Buffer.byteLength(arg)}\r\n${arg}\r\n`).join("")}`;

async function readInfo({ protocol, hostname, port, username, password, pathname }: URL): Promise<string> {
  const login = [username, password].filter(Boolean).map(decodeURIComponent);
  const commands = [...password ? [["AUTH", ...login]] : [], ["SELECT", pathname.slice(1) || "0"], ["INFO"], ["QUIT"]];
  const address = { host: hostname.replace(/^\[|\]$/g, ""), port: Number(port || 6379) };
  const socket = protocol === "rediss:" ? tls.connect(address) : net.connect(address);
  socket.write(commands.map(encodeCommand).join(""));
  const replies = await awaitWithTimeout(RESPONSE_TIMEOUT_MS, text(socket)).finally(() => socket.destroy());
  // Cut at the first comma: an unknown-command error echoes its arguments, which may include the password.
  const errorReply = /^-([^\r\n,]*)/m.exec(replies)?.[1];
  if (errorReply || !replies.includes("redis_version:")) {
    throw new Error(errorReply ?? "The server's response is not a Redis INFO reply");
  }
  return replies;
}

export async function checkRedis(environment: Environment): Promise<DoctorFinding[]> {
  const { REDIS_URL } = readSettings(redisSettings, environment);
  if (!REDIS_URL) return [reportSkip("REDIS_URL is not set. Only vehicle-state-service uses it.")];
  const url = new URL(REDIS_URL);
  let info: string;
  try {
    info = await readInfo(url);
  } catch (error) {
    return [reportServerError(url.host, "REDIS_URL", error, FIXES)];
  }
  const getField = (name: string) => new RegExp(`^${name}:(\\S*)`, "m").exec(info)?.[1];
  return [
    reportOk(`${url.host} runs ${getField("redis_version")}.`),
    getField("cluster_enabled") === "1" &&
    reportFailure("The server is a Redis Cluster.", "Use a Redis with one primary."),
    getField("role") === "slave" && reportFailure("The server is a replica.", "Point REDIS_URL at the primary."),
    getField("maxmemory_policy")?.startsWith("allkeys") === true &&
    reportWarning("Redis may evict the latest state when its memory is full.", "Set maxmemory-policy to noeviction."),
  ].filter((finding) => finding !== false);
}
