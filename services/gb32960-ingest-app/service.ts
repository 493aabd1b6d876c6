import { getDefaultHttpPort } from "../catalog.ts";
import { type LinkProtocol, startGateway } from "../shared/gateway/mod.ts";
import { defineService } from "../shared/host/mod.ts";
import type { Clock } from "../shared/net/mod.ts";
import { DOWNLINKS, prepareCommand } from "./commands.ts";
import { Gb32960ProtocolHandler } from "./protocol_handler.ts";
import { gb32960Settings } from "./settings.ts";
import { deriveVin, type TerminalState } from "./terminal.ts";

export const service = defineService({
  name: "gb32960-ingest-app",
  summary: "Receives GB/T 32960 frames from terminals and platforms, archives them, replies, and publishes them.",
  defaultHttpPort: getDefaultHttpPort("gb32960-ingest-app"),
  settings: gb32960Settings,
  async start(context, clock?: Clock) {
    const { settings } = context;
    const profile = settings.GB32960_PROFILE;
    const protocol: LinkProtocol<TerminalState> = {
      source: "GB32960",
      deriveVin,
      createHandler: (gateway, link) => new Gb32960ProtocolHandler(gateway, link),
      createWorker: () => new Worker(new URL("./shard_worker.ts", import.meta.url), { type: "module" }),
      downlinks: DOWNLINKS,
      prepareCommand,
    };
    await startGateway(context, protocol, [
      { setting: "GB32960_PORT", transport: "tcp", port: settings.GB32960_PORT, profile },
      { setting: "GB32960_TLS_PORT", transport: "tls", port: settings.GB32960_TLS_PORT, profile },
      ...settings.GB32960_PROFILE_PORTS ?? [],
    ], clock);
  },
});
