import { dirname } from "node:path";
import {
  archiveSettings,
  decodeRecords,
  getRebindingsPath,
  type SyncPosition,
  watchRebindings,
} from "../../archive/mod.ts";
import { busSettings, openBus } from "../../bus/mod.ts";
import { createContext, exposeWorkerApi } from "../../core/mod.ts";
import { lowerThreadPriority, reserveDescriptors } from "../../util/mod.ts";
import { loadFrameDecoder } from "../frame_decoders.ts";
import { ALL_SEGMENTS_CLOSED, openOutbox } from "./outbox.ts";
import { createRecordPublisher } from "./publisher.ts";
import { startRelay } from "./relay.ts";
import type { RelayWorkerApi } from "./relay_worker_api.ts";
import { startArchiveMaintenance } from "./maintenance.ts";

async function start(setup: Parameters<RelayWorkerApi["start"]>[0]): Promise<void> {
  const { name, environment, directory, orphans, shardCount } = setup;
  const context = createContext(name, { ...archiveSettings, ...busSettings }, environment);
  let syncPosition: SyncPosition = setup.syncPosition;
  const descriptorReserve = reserveDescriptors();
  const getRebinder = watchRebindings(getRebindingsPath(dirname(directory.path)));
  getRebinder();
  const bus = openBus(context);
  const publisher = createRecordPublisher(
    context,
    bus,
    directory.source,
    await loadFrameDecoder(directory.source, environment),
  );
  const outboxes = [
    openOutbox(directory, () => syncPosition, context.log),
    ...orphans.map((orphan) => openOutbox(orphan, () => ALL_SEGMENTS_CLOSED, context.log)),
  ];
  lowerThreadPriority();
  const paused = context.settings.RELAY_PAUSED;
  if (paused) context.log.warn("relay_paused", { effect: "nothing is published while RELAY_PAUSED is true" });
  const relays = paused ? [] : outboxes.map((outbox) => startRelay(context, outbox, publisher, getRebinder));
  const stopMaintenance = startArchiveMaintenance(context, outboxes, shardCount);

  exposeWorkerApi<Omit<RelayWorkerApi, "start">>({
    setSyncPosition(newPosition) {
      syncPosition = newPosition;
      relays[0]?.wake();
    },
    publish: async (records) => void await publisher.publish(decodeRecords(records), ""),
    ping: () => bus.ping(),
    getMetricsSnapshot: () => context.metrics.registry.getMetricsAsJSON(),
    async stop(drainTimeoutMs) {
      await stopMaintenance();
      await Promise.all(relays.map((relay) => relay.stop(drainTimeoutMs)));
      descriptorReserve[Symbol.dispose]();
      await bus.close();
    },
  });
}

exposeWorkerApi<Pick<RelayWorkerApi, "start">>({ start });
