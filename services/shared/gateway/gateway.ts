import { hostname } from "node:os";
import { SOURCE_DEFINITIONS } from "../../../contracts/mod.ts";
import { formatLocalAddress } from "../core/mod.ts";
import { openDeviceRegistry } from "../identity/registry/mod.ts";
import { openArchiveWriter } from "../ingest/mod.ts";
import { type Clock, createLinkPool, fitLinksToDescriptorLimit, systemClock } from "../net/mod.ts";
import { addGatewayRoutes } from "./api/mod.ts";
import { createCommandDispatcher } from "./command_dispatcher.ts";
import { type ListenerPlan, startListener } from "./listeners.ts";
import { createLocalGatewayApi } from "./local_api.ts";
import { createLoginRejectionTracker } from "./login_rejections.ts";
import type { Gateway, LinkProtocol } from "./protocol.ts";
import { SessionIndex } from "./session_index.ts";
import type { SessionTable } from "./sessions.ts";
import { type GatewayContext, toLinkLimits } from "./settings.ts";
import { connectShardChannel, readShardConfig, type ShardConfig, startShards } from "./shards.ts";

/**
 * Serves `protocol` on the listeners in `plans`, and adds the routes for its sessions and commands. With
 * GATEWAY_THREADS above 1 the shards ignore `clock` and use the system clock, and the main thread gets no gateway.
 */
export async function startGateway<State>(
  context: GatewayContext,
  protocol: LinkProtocol<State>,
  plans: ListenerPlan[],
  clock: Clock = systemClock,
): Promise<Gateway<State> | undefined> {
  const { settings } = context;
  const shard = readShardConfig(context);
  const linksMax = shard?.linksMax ??
    fitLinksToDescriptorLimit(context.log, settings.LINKS_MAX, settings.GATEWAY_THREADS);
  if (settings.GATEWAY_THREADS > 1 && !shard) {
    return void await startShards(context, protocol.createWorker, plans, linksMax);
  }
  const gateway = await openGateway(context, protocol, clock, shard);
  const pool = createLinkPool({
    limits: { ...toLinkLimits(settings), linksMax },
    storage: gateway.archiveWriter,
    clock,
    log: context.log,
    metrics: context.metrics,
    createHandler: (link) => protocol.createHandler(gateway, link),
    isOpenAdmission: gateway.isOpenAdmission,
  });
  context.onStop(pool.close);
  gateway.deviceRegistry.onChange(pool.revalidate);

  const { title } = SOURCE_DEFINITIONS[protocol.source];
  for (const [index, plan] of plans.entries()) {
    const port = shard ? shard.ports[index] ?? undefined : plan.port;
    if (port === undefined) continue;
    const listener = await startListener(context, pool, { ...plan, port });
    context.onStop(listener.close);
    const detail = plan.setting.endsWith("_PROFILE_PORTS") ? plan.profile : plan.transport.toUpperCase();
    context.registerAddress(`${title} ${detail}`, formatLocalAddress(settings.HOST, listener.port));
  }
  addGatewayRoutes(context, createLocalGatewayApi(context, gateway, protocol));
  return gateway;
}

async function openGateway<State>(
  context: GatewayContext,
  { source, deriveVin }: LinkProtocol<State>,
  clock: Clock,
  shard: ShardConfig | undefined,
): Promise<Gateway<State>> {
  const { settings, log, metrics } = context;
  const deviceRegistry = await openDeviceRegistry(context, source);
  const archiveShard = shard && { shard: shard.index, shardCount: settings.GATEWAY_THREADS };
  const archiveWriter = await openArchiveWriter(context, source, archiveShard);
  const attemptsPerMinuteMax = settings.FAILED_LOGINS_PER_MINUTE_MAX;
  const loginRejections = createLoginRejectionTracker({ log, metrics, clock, attemptsPerMinuteMax });
  const pendingCommandsMax = settings.PENDING_COMMANDS_MAX;
  const commands = createCommandDispatcher({ log, metrics, clock, archiveWriter, pendingCommandsMax });
  const sessions: SessionTable<State> = {
    source,
    node: settings.NODE_NAME ?? hostname(),
    clock,
    archiveWriter,
    deviceRegistry,
    devicesPerLinkMax: settings.DEVICES_PER_LINK_MAX,
    index: new SessionIndex(),
    openedCount: 0,
    deriveVin,
    onOpen(session) {
      loginRejections.clear(session.deviceId);
      notifyOtherShards?.(session);
    },
    onEnd: commands.onSessionEnd,
  };
  const notifyOtherShards = shard && connectShardChannel(context, shard, sessions);
  metrics.gauge("vehicle_sessions", "Logged-in devices.", [], (gauge) => gauge.set(sessions.index.size));
  const isOpenAdmission = settings.ADMISSION === "open";
  return { isOpenAdmission, clock, archiveWriter, deviceRegistry, sessions, loginRejections, commands };
}
