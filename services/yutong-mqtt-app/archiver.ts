import { LRUCache } from "lru-cache";
import { type PayloadMapping, RECORD_MAX_BYTES, type SenderIdentity, splitPayload } from "../../codecs/yutong/mod.ts";
import { vehicleKey } from "../../contracts/mod.ts";
import type { ArchiveWriter, DeviceContext } from "../shared/archive/mod.ts";
import type { RuntimeContext } from "../shared/core/mod.ts";
import type { DeviceRegistry } from "../shared/identity/registry/mod.ts";
import { createLinkMetrics } from "../shared/net/mod.ts";
import { scheduleGarbageCollection } from "../shared/util/mod.ts";

/** Appends one MQTT message to the archive, even if `payload` cannot be parsed. */
export type MessageArchiver = (topic: string, payload: Uint8Array) => void;

/** The topic is truncated to this length, because every record stores a copy of it. */
const TOPIC_MAX_CHARS = 512;
/** An entry takes about 1 KB, and a publisher can invent device ids. */
const CONTEXT_CACHE_MAX_ENTRIES = 20_000;
const REDACTED_METADATA = { redacted: true };

export function createMessageArchiver(
  { metrics, log }: RuntimeContext,
  mapping: PayloadMapping,
  registry: Pick<DeviceRegistry, "find">,
  archiveWriter: Pick<ArchiveWriter, "append">,
): MessageArchiver {
  const { countRejected } = createLinkMetrics(metrics);
  // The archive caches the encoding of each `DeviceContext` object, so each device's latest object is reused.
  const contextCache = new LRUCache<string, DeviceContext>({
    maxSize: CONTEXT_CACHE_MAX_ENTRIES,
    sizeCalculation: () => 1,
  });

  function resolveDeviceContext({ deviceId, vin: claimedVin }: SenderIdentity, peer: string): DeviceContext {
    // The broker authenticates the devices, so a binding is optional. It overrides the VIN and sets a clock correction.
    const lookupResult = registry.find(deviceId);
    const binding = typeof lookupResult === "string" ? undefined : lookupResult;
    const vin = binding?.vin || claimedVin;
    const clockCorrectionMs = binding?.clockCorrectionMs ?? 0;
    const cached = contextCache.get(deviceId);
    if (cached?.vin === vin && cached.peer === peer && cached.clockCorrectionMs === clockCorrectionMs) return cached;
    const source = "YUTONG_MQTT";
    const vehicle = vehicleKey(source, deviceId, vin);
    const deviceContext: DeviceContext = { source, vehicle, vin, peer, profile: "", deviceId, clockCorrectionMs };
    contextCache.set(deviceId, deviceContext);
    return deviceContext;
  }

  return (fullTopic, payload) => {
    const topic = fullTopic.slice(0, TOPIC_MAX_CHARS);
    const { parts, error } = splitPayload(mapping, payload, topic);
    if (payload.length > RECORD_MAX_BYTES) scheduleGarbageCollection();
    const nowMs = Date.now();
    for (const part of parts) {
      archiveWriter.append(
        resolveDeviceContext(part, topic),
        part.data,
        nowMs,
        part.redacted ? REDACTED_METADATA : undefined,
      );
    }
    if (!error) return;
    countRejected(error.code);
    log.warn("payload_unreadable", {
      reason: error.code,
      topic,
      bytes: payload.length,
      kept_bytes: parts[0].data.length,
    });
  };
}
