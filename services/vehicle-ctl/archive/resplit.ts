// An archived MQTT payload is keyed by the device that the mapping extracted at ingest time, which may have been
// missing or wrong. A replay therefore splits each record again with the current mapping.
import { RAW_COUNTER_LIMIT, vehicleKey } from "../../../contracts/mod.ts";
import type { ArchivedRecord } from "../../shared/archive/mod.ts";
import type { Environment } from "../../shared/core/mod.ts";
import type { OpenedSegment } from "./selection.ts";

const COUNTER_STRIDE = 2 ** 24;

/** Wraps `segments` so that each record is followed by the parts that the current mapping assigns to other devices. */
export async function resplitSegments(segments: OpenedSegment[], environment: Environment): Promise<OpenedSegment[]> {
  // Without a mapping, other sources can still be replayed, and this source's decoder reports the missing setting.
  if (segments.length === 0 || !environment.YUTONG_MQTT_MAPPING?.trim()) return segments;
  const mapping = (await import("../../shared/ingest/mod.ts")).loadConfiguredMapping(environment);
  const { RECORD_MAX_BYTES, splitPayload } = await import("../../../codecs/yutong/mod.ts");

  function resplitRecord(record: ArchivedRecord): ArchivedRecord[] {
    const { deviceContext, data, metadata, counter } = record;
    const { parts, error } = splitPayload(mapping, data, deviceContext.peer);
    // A record above RECORD_MAX_BYTES is a batch that could not be split at ingest, so all of its parts are new.
    const isUnsplit = data.length > RECORD_MAX_BYTES && parts.length > 1;
    const extraParts = error ? [] : parts.filter(({ deviceId }) => isUnsplit || deviceId !== deviceContext.deviceId);
    return [
      record,
      ...extraParts.map(({ deviceId, vin, data, redacted }, index): ArchivedRecord => ({
        ...record,
        deviceContext: {
          ...deviceContext,
          deviceId,
          vin,
          vehicle: vehicleKey(deviceContext.source, deviceId, vin),
          clockCorrectionMs: 0,
        },
        data,
        metadata: { redacted: redacted || metadata.redacted },
        // The stride avoids the counters of adjacent records, so that each part has a unique raw_id.
        counter: (counter + (index + 1) * COUNTER_STRIDE) % RAW_COUNTER_LIMIT,
      })),
    ];
  }

  return segments.map((segment): OpenedSegment => ({
    ...segment,
    reader: {
      ...segment.reader,
      *readBatches() {
        for (const batch of segment.reader.readBatches()) {
          yield { ...batch, records: batch.records.flatMap(resplitRecord) };
        }
      },
    },
  }));
}
