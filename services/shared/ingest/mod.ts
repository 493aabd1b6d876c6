// The path from a received frame to the bus: the archive writer, its failover and the relay.
export { createBrokerOptions, listProtocolVersions, mqttBrokerSettings } from "./mqtt_broker.ts";
export { loadConfiguredMapping, loadMapping, mappingSettings } from "./mqtt_mapping.ts";
export { ingestSettings, openArchiveWriter } from "./open_archive_writer.ts";
export type { FrameDecoder } from "./decoder_types.ts";
export { loadFrameDecoder } from "./frame_decoders.ts";
export { loadCheckpoint } from "./relay/checkpoint.ts";
export { decodeRecordFrame, getRawId, getTrustedTimeMs } from "./relay/envelopes.ts";
export { createRecordPublisher } from "./relay/publisher.ts";
