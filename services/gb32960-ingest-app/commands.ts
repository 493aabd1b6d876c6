import {
  Command as CommandId,
  encodeFrame,
  formatMessageId,
  type FrameHeader,
  messages,
  read,
  redact,
} from "../../codecs/gb32960/mod.ts";
import { formatTime } from "../../codecs/runtime/mod.ts";
import { withRedactionFlag } from "../shared/archive/mod.ts";
import {
  type DeviceSession,
  type Downlink,
  type EncodedCommand,
  type Gateway,
  listDownlinks,
} from "../shared/gateway/mod.ts";
import { createParameterProblem, HttpProblem } from "../shared/http/mod.ts";
import { deriveVin, resolveProfile, type TerminalState } from "./terminal.ts";

export const DOWNLINKS: Downlink[] = listDownlinks(Object.values(messages), formatMessageId);

const RESPONSE_FLAG_SUCCESS = 0x01;

export function prepareCommand(
  { commands, clock }: Gateway<TerminalState>,
  session: DeviceSession<TerminalState>,
  { id, message_id }: Downlink,
  body: Record<string, unknown>,
): EncodedCommand {
  // Frames carry no request id, so the responses to two pending commands with the same id would be indistinguishable.
  if (commands.getPending(session)?.some((pending) => pending.messageId === id)) {
    throw new HttpProblem(429, `Command not sent: a previous ${message_id} command is still awaiting its response.`, {
      members: { outcome: "busy" },
    });
  }
  const options = { profile: resolveProfile(session.deviceContext) };
  const time = id >= CommandId.queryParameters ? { time: formatTime(clock.now(), options.profile.zone) } : {};
  const frame = { edition: session.edition, command: id, vin: deriveVin(session.deviceId), body: { ...time, ...body } };
  const encoded = encodeFrame(frame, options);
  if (!encoded.ok) throw createParameterProblem(encoded.error.path, encoded.error.message);
  const data = redact(encoded.bytes, options);
  return {
    messageId: id,
    frames: [encoded.bytes],
    records: [{ data, metadata: withRedactionFlag(encoded.bytes, data) }],
    serials: [],
    expectsResponse: id !== CommandId.activationResult,
  };
}

/** If `wire` is the response to a pending command, archives it, completes the command and returns true. */
export function handleCommandResponse(
  { commands, archiveWriter }: Gateway<TerminalState>,
  session: DeviceSession<TerminalState>,
  wire: Uint8Array,
  header: FrameHeader,
  nowMs: number,
): boolean {
  // Some terminals set the request flag on a response. Only a key exchange can be a genuine request from a terminal.
  if (header.isRequest && header.command === CommandId.keyExchange) return false;
  const command = commands.getPending(session)?.find(({ messageId }) => messageId === header.command);
  if (!command) return false;
  const options = { profile: resolveProfile(session.deviceContext) };
  const redactedFrame = redact(wire, options);
  archiveWriter.append(
    session.deviceContext,
    redactedFrame,
    nowMs,
    withRedactionFlag(wire, redactedFrame, { caller: command.caller }),
  );
  const response = { messageId: formatMessageId(header.command), parsed: read(redactedFrame, options).parsed ?? {} };
  commands.completeCommand(session, command, response, !header.isRequest && header.flag !== RESPONSE_FLAG_SUCCESS);
  return true;
}
