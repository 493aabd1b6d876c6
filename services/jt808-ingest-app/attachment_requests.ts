// Sends 0x9208 (报警附件上传指令), which makes a terminal upload an alarm's files to jsatl12-attachment-app.
import { z } from "zod";
import { type Bodies, type DecodedFrame, findAlarmsWithAttachments, frameTo } from "../../codecs/jt808/mod.ts";
import type { ArchiveWriter } from "../shared/archive/mod.ts";
import type { RuntimeContext } from "../shared/core/mod.ts";
import {
  ATTACHMENT_SECRET_DESCRIPTION,
  createAttachmentSecretSchema,
  type DeviceSession,
  issueAlarmNumber,
} from "../shared/gateway/mod.ts";
import { UserError } from "../shared/util/mod.ts";
import type { TerminalState } from "./terminal.ts";

const ADDRESS_PATTERN = /^(?:\[([\da-f:.]{2,45})\]|([a-z\d.-]{1,253})):(\d{1,5})$/i;
const ADDRESS_FORMAT_HINT = "use the host and port that terminals can reach, such as files.example.com:6809";
const REQUEST_METADATA = { downlink: true, caller: "attachments" };

export const attachmentRequestSettings = {
  ATTACHMENT_ADDRESS: z.string().transform((text) => {
    const [, ipv6, name = "", port] = ADDRESS_PATTERN.exec(text) ?? [];
    return { host: ipv6 ?? name, tcpPort: Number(port) };
  }).refine(({ host, tcpPort }) => tcpPort > 0 && tcpPort <= 0xffff && !/^[0.:]*$/.test(host), ADDRESS_FORMAT_HINT)
    .optional()
    .describe("host:port at which terminals reach jsatl12-attachment-app. If unset, no attachments are requested."),
  ATTACHMENT_SECRET: createAttachmentSecretSchema().optional().describe(ATTACHMENT_SECRET_DESCRIPTION),
  ATTACHMENT_NUMBER_DAYS: z.coerce.number({ error: "use an integer" }).int().min(1).max(3650).default(30)
    .describe("Days after an alarm for which its files may be uploaded."),
};

/** Call after `frame` has been appended to the archive and its reply queued, so that the requests follow the reply. */
export type AttachmentRequester = (
  archiveWriter: ArchiveWriter,
  session: DeviceSession<TerminalState>,
  frame: DecodedFrame,
  nowMs: number,
) => void;

export function createAttachmentRequester(
  { settings, metrics }: RuntimeContext<typeof attachmentRequestSettings>,
): AttachmentRequester | undefined {
  const { ATTACHMENT_ADDRESS: server, ATTACHMENT_SECRET: secret, ATTACHMENT_NUMBER_DAYS: validDays } = settings;
  if (!server) return undefined;
  if (!secret) {
    throw new UserError(
      "ATTACHMENT_ADDRESS requires ATTACHMENT_SECRET, with the same value as on jsatl12-attachment-app.",
    );
  }
  const requestCounter = metrics.counter("vehicle_attachment_requests_total", "0x9208 requests for an alarm's files.");

  return (archiveWriter, { deviceContext, state, owner }, frame, nowMs) => {
    const alarms = frame.kind === "message" && findAlarmsWithAttachments(frame.message);
    if (!alarms) return;
    for (const alarm of alarms) {
      const { layout, ...mark } = alarm.mark;
      const alarmNumber = issueAlarmNumber({ secret, validDays }, deviceContext, alarm, nowMs);
      const body = { layout, ...server, udpPort: 0, mark, alarmNumber } as Bodies["attachmentRequest"];
      const request = frameTo(frame.header, "attachmentRequest", body, state.serials.allocate());
      archiveWriter.append(deviceContext, request, nowMs, REQUEST_METADATA);
      owner.link.reply(request);
      requestCounter.inc();
    }
  };
}
