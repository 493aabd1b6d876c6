import { getDefaultHttpPort } from "../catalog.ts";
import { type LinkProtocol, startGateway } from "../shared/gateway/mod.ts";
import { defineService } from "../shared/host/mod.ts";
import type { Clock } from "../shared/net/mod.ts";
import { createAttachmentRequester } from "./attachment_requests.ts";
import { DOWNLINKS, prepareCommand } from "./commands.ts";
import { Jt808ProtocolHandler } from "./protocol_handler.ts";
import { jt808Settings } from "./settings.ts";
import type { TerminalState } from "./terminal.ts";
import { openTerminalPins } from "./terminal_pins.ts";

export const service = defineService({
  name: "jt808-ingest-app",
  summary: "Receives JT/T 808 frames from terminals, archives them, replies, and publishes them.",
  defaultHttpPort: getDefaultHttpPort("jt808-ingest-app"),
  settings: jt808Settings,
  async start(context, clock?: Clock) {
    const { settings } = context;
    const profile = settings.JT808_PROFILE;
    const requestAttachments = createAttachmentRequester(context);
    const pins = openTerminalPins(context);
    const protocol: LinkProtocol<TerminalState> = {
      source: "JT808",
      deriveVin: () => "",
      createHandler: (gateway, link) => new Jt808ProtocolHandler(gateway, link, settings, pins, requestAttachments),
      createWorker: () => new Worker(new URL("./shard_worker.ts", import.meta.url), { type: "module" }),
      downlinks: DOWNLINKS,
      prepareCommand,
    };
    const gateway = await startGateway(context, protocol, [
      { setting: "JT808_PORT", transport: "tcp", port: settings.JT808_PORT, profile },
      { setting: "JT808_TLS_PORT", transport: "tls", port: settings.JT808_TLS_PORT, profile },
      { setting: "JT808_UDP_PORT", transport: "udp", port: settings.JT808_UDP_PORT, profile },
      ...settings.JT808_PROFILE_PORTS ?? [],
    ], clock);
    if (gateway) pins.startReconciliation(gateway);
  },
});
