import { getDefaultHttpPort } from "../catalog.ts";
import { defineService } from "../shared/host/mod.ts";
import { openDeviceRegistry } from "../shared/identity/registry/mod.ts";
import { loadMapping, openArchiveWriter } from "../shared/ingest/mod.ts";
import { createClientOptions } from "./client_options.ts";
import { createMessageArchiver } from "./archiver.ts";
import { createMqttInbox } from "./inbox.ts";
import { openRetainedFilter } from "./retained_filter.ts";
import { openMqttSessions } from "./session.ts";
import { yutongSettings } from "./settings.ts";
import { startSubscriber } from "./subscriber.ts";

export const service = defineService({
  name: "yutong-mqtt-app",
  summary: "Receives Yutong's messages from an MQTT broker, and archives, acknowledges and publishes them.",
  defaultHttpPort: getDefaultHttpPort("yutong-mqtt-app"),
  settings: yutongSettings,
  async start(context) {
    const mapping = loadMapping(context.settings.YUTONG_MQTT_MAPPING);
    const options = createClientOptions(context.settings);
    const registry = await openDeviceRegistry(context, "YUTONG_MQTT");
    const archiveWriter = await openArchiveWriter(context, "YUTONG_MQTT");
    const sessions = await openMqttSessions(context);
    const archiveMessage = createMessageArchiver(context, mapping, registry, archiveWriter);
    const inbox = createMqttInbox(context, archiveWriter, archiveMessage, openRetainedFilter(context, archiveWriter));
    await startSubscriber(context, { options, sessions, inbox, registry });
  },
});
