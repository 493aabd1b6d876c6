// A child process of clients that never log in. Each acts once per second, and reconnects if its link is closed.
import { Buffer } from "node:buffer";
import { randomBytes, randomInt } from "node:crypto";
import { connect, type Socket } from "node:net";
import { parseAddress } from "../../services/vehicle-ctl/simulator/address.ts";
import { announceStart, registerQueryHandler } from "./child.ts";

/** These values are also the names that BENCH_ONLY selects. */
export type ClientBehavior = "idle" | "slow" | "junk" | "damaged" | "refused" | "redial";

export interface ClientGroupPlan {
  address: string;
  count: number;
  /** Assigned to the clients round-robin. */
  kinds: ClientBehavior[];
  /** A login frame that is rejected. A "refused" client sends it complete, and a "slow" client byte by byte. */
  frameHex: string;
}

export interface ClientGroupCounts {
  connectCount: number;
  sentBytes: number;
}

const STEP_MS = 2;
const ACTION_INTERVAL_MS = 1000;
/** "junk" clients send one of two sizes: within the default pre-auth byte limit, or twice that limit. */
const RANDOM_CHUNK_BYTES = [1024, 4096];

const plan: ClientGroupPlan = JSON.parse(Deno.env.get("BENCH_CLIENT_PLAN")!);
const frame = Buffer.from(plan.frameHex, "hex");
const randomData = randomBytes(2 ** 20);
/** As many login frames as fit in the smaller chunk size, each with an invalid checksum. */
const corruptLogins = Buffer.alloc(
  RANDOM_CHUNK_BYTES[0] - RANDOM_CHUNK_BYTES[0] % frame.length,
  frame.with(-3, frame.at(-3)! ^ 0x10),
);
const counts: ClientGroupCounts = { connectCount: 0, sentBytes: 0 };

function createClient(index: number): () => void {
  const kind = plan.kinds[index % plan.kinds.length];
  let socket: Socket | undefined;
  let actionCount = 0;

  function getNextBytes(): Uint8Array {
    if (kind === "refused" || kind === "redial") return frame;
    if (kind === "damaged") return corruptLogins;
    const offset = kind === "slow"
      ? actionCount++ % frame.length
      : randomInt(randomData.length - RANDOM_CHUNK_BYTES[1]);
    return kind === "slow"
      ? frame.subarray(offset, offset + 1)
      : randomData.subarray(offset, offset + RANDOM_CHUNK_BYTES[index % 2]);
  }

  return () => {
    if (!socket) {
      actionCount = 0;
      socket = connect({ ...parseAddress(plan.address), localAddress: `127.0.2.${1 + index % 50}`, noDelay: true })
        .on("connect", () => ++counts.connectCount === plan.count && announceStart())
        .on("error", () => {})
        .on("close", () => socket = undefined)
        .resume();
    } else if (kind !== "idle" && socket.readyState === "open" && socket.writableLength === 0) {
      const bytes = getNextBytes();
      counts.sentBytes += bytes.length;
      if (kind === "redial") socket.end(bytes);
      else socket.write(bytes);
    }
  };
}

const clients = Array.from({ length: plan.count }, (_, index) => createClient(index));
const startMs = performance.now();
let performedCount = 0;
setInterval(() => {
  const dueCount = (performance.now() - startMs) / ACTION_INTERVAL_MS * clients.length;
  for (; performedCount < dueCount; performedCount++) clients[performedCount % clients.length]();
}, STEP_MS);
registerQueryHandler(() => counts);
