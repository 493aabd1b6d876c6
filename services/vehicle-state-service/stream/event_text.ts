import { Buffer } from "node:buffer";
import type { Envelope, EnvelopeBody } from "../../../contracts/mod.ts";
import type { ZonedCalendar } from "../../shared/util/mod.ts";

/** Formats one server-sent event. JSON escapes line breaks, so device-supplied text cannot inject another event. */
export const formatServerEvent = (name: string, data: object): string =>
  `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;

export function formatEnvelopeEvent(envelope: Envelope, time: ZonedCalendar): string {
  return formatServerEvent(envelope.body.kind, {
    event_id: envelope.eventId,
    vehicle: envelope.vehicle,
    source: envelope.source,
    device_id: envelope.deviceId,
    event_time: time.format(envelope.eventTimeMs),
    ingest_time: time.format(envelope.ingestTimeMs),
    time_trusted: envelope.timeTrusted,
    backfill: envelope.backfill,
    raw_id: envelope.rawId,
    raw_uri: envelope.rawUri,
    ...getBodyMembers(envelope.body, time),
  });
}

function getBodyMembers(body: EnvelopeBody, time: ZonedCalendar): object {
  switch (body.kind) {
    case "telemetry":
      return { fields: body.fields, alarms: body.alarms ?? null };
    case "session":
      // Omits the auth code hash, which only the adoption command may read.
      return { change: body.change, reason: body.reason, node: body.node };
    case "retraction":
      return { from: time.format(body.fromIngestTimeMs), to: time.format(body.toIngestTimeMs) };
    case "raw": {
      const { messageId: message_id, errorCode, peer, downlink, redacted, caller } = body;
      const hex = Buffer.from(body.data).toString("hex");
      const payloadJson = JSON.parse(body.payloadJson || "{}");
      return { message_id, hex, peer, downlink, redacted, caller, error_code: errorCode, payloadJson };
    }
  }
}
