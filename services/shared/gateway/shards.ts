// GATEWAY_THREADS: each worker thread runs the service as one shard. The kernel distributes connections with
// SO_REUSEPORT, and the main thread aggregates the shards' HTTP APIs.
import { createListenError } from "../core/mod.ts";
import { aggregateServices, startServiceInWorker } from "../host/mod.ts";
import { UserError } from "../util/mod.ts";
import { addGatewayRoutes, createClusterGatewayApi } from "./api/mod.ts";
import type { ListenerPlan } from "./listeners.ts";
import type { DeviceSession, SessionTable } from "./sessions.ts";
import type { GatewayContext } from "./settings.ts";

export interface ShardConfig {
  index: number;
  /** One port per listener plan. Null if this shard does not run that listener. */
  ports: (number | null)[];
  /** The name of the BroadcastChannel on which shards announce new sessions. */
  channel: string;
  /** LINKS_MAX, lowered to fit the descriptor limit that all shards share. */
  linksMax: number;
}

/** The environment key that passes `ShardConfig` to a worker. It is not a setting. */
const SHARD_CONFIG_KEY = "vehicle-ingest shard";

export function readShardConfig({ environment, metrics, name }: GatewayContext): ShardConfig | undefined {
  if (!environment[SHARD_CONFIG_KEY]) return undefined;
  const shard: ShardConfig = JSON.parse(environment[SHARD_CONFIG_KEY]);
  metrics.registry.setDefaultLabels({ service: name, thread: shard.index });
  return shard;
}

/** Binds the port exclusively for a moment, to resolve port 0 and to detect a process that would silently share it. */
function reservePort(hostname: string, { port, transport, setting }: ListenerPlan): number | null {
  if (port === undefined || transport === "udp") return port ?? null;
  try {
    using listener = Deno.listen({ hostname, port });
    return listener.addr.port;
  } catch (error) {
    throw createListenError(hostname, port, setting, error);
  }
}

export async function startShards(
  context: GatewayContext,
  createWorker: () => Worker,
  plans: ListenerPlan[],
  linksMax: number,
): Promise<void> {
  const { settings, environment } = context;
  if (Deno.build.os !== "linux") {
    throw new UserError("GATEWAY_THREADS above 1 requires Linux, which distributes connections among the threads.");
  }
  const allPorts = plans.map((plan) => reservePort(settings.HOST, plan));
  const channel = crypto.randomUUID();
  const startPromises = Array.from({ length: settings.GATEWAY_THREADS }, (_, index) => {
    const ports = allPorts.map((port, listenerIndex) =>
      index > 0 && plans[listenerIndex].transport === "udp" ? null : port
    );
    const shard: ShardConfig = { index, ports, channel, linksMax };
    return startServiceInWorker(createWorker(), {
      ...environment,
      HTTP_PORT: "0",
      [SHARD_CONFIG_KEY]: JSON.stringify(shard),
    });
  });
  const results = await Promise.allSettled(startPromises);
  context.onStop(() => Promise.all(results.map((result) => result.status === "fulfilled" && result.value.stop())));
  const shards = await Promise.all(startPromises);

  for (const [name, address] of Object.entries(shards[0].addresses)) context.registerAddress(name, address);
  aggregateServices(context, Object.fromEntries(shards.map((shard, index) => [`thread ${index}`, shard])));
  addGatewayRoutes(context, createClusterGatewayApi(shards.map(({ url }) => url), settings));
}

/** Evicts a session when its device opens a newer one on another shard. Call the result with each new session. */
export function connectShardChannel<State>(
  { onStop }: GatewayContext,
  shard: ShardConfig,
  { index }: SessionTable<State>,
): (session: DeviceSession<State>) => void {
  const channel = new BroadcastChannel(shard.channel);
  onStop(() => channel.close());
  channel.onmessage = ({ data: [deviceId, connectedMs] }: MessageEvent<[string, number]>) => {
    const session = index.getByDevice(deviceId);
    if (session && session.connectedMs < connectedMs && !session.owner.isPlatformLink) {
      session.owner.evict(session, "replaced");
    }
  };
  return ({ deviceId, connectedMs }) => channel.postMessage([deviceId, connectedMs]);
}
