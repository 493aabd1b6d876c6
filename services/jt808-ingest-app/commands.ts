import {
  createReassembler,
  createSentFragments,
  type DecodedFrame,
  decodeFrame,
  encodeFragments,
  expectedAnswer,
  type FrameOptions,
  matchAnswer,
  messages,
  read,
  redact,
} from "../../codecs/jt808/mod.ts";
import { formatHexId } from "../../codecs/runtime/hex.ts";
import { withRedactionFlag } from "../shared/archive/mod.ts";
import {
  type CommandDispatcher,
  type DeviceSession,
  type Downlink,
  type EncodedCommand,
  type Gateway,
  listDownlinks,
} from "../shared/gateway/mod.ts";
import { createParameterProblem } from "../shared/http/mod.ts";
import { getFrameOptions, type TerminalState } from "./terminal.ts";

export const DOWNLINKS: Downlink[] = listDownlinks(Object.values(messages), (id) => formatHexId(id, 2));

export function prepareCommand(
  { clock }: Gateway<TerminalState>,
  { state, deviceContext }: DeviceSession<TerminalState>,
  { id: messageId }: Pick<Downlink, "id">,
  body: Record<string, unknown>,
): EncodedCommand {
  const options = getFrameOptions(deviceContext);
  const { protocolVersion, phone } = state.header;
  const encoded = encodeFragments(
    { header: { messageId, protocolVersion, phone, serial: state.serials.next }, body },
    options,
  );
  if (!encoded.ok) throw createParameterProblem(encoded.error.path, encoded.error.message);
  const { frames } = encoded;
  const firstSerial = state.serials.allocate(frames.length);

  const records = frames.map((frame) => toArchiveRecord(frame, options));
  if (frames.length > 1) {
    (state.sentFragments ??= createSentFragments()).keep(firstSerial, frames, clock.now());
    records.push(toArchiveRecord(joinFragments(frames), { ...options, joined: true }));
  }
  const serials = frames.map((_, index) => (firstSerial + index) & 0xffff);
  return { messageId, frames, records, serials, expectsResponse: expectedAnswer(messageId) !== undefined };
}

function toArchiveRecord(wire: Uint8Array, options: FrameOptions) {
  const data = redact(wire, options);
  return { data, metadata: withRedactionFlag(wire, data, { joined: options.joined }) };
}

/** A fragment (分包) cannot be decoded alone, so the reassembled command is archived too, as a reassembled uplink is. */
function joinFragments(frames: Uint8Array[]): Uint8Array {
  const reassembler = createReassembler({ maxBytes: Infinity });
  const results = frames.map((wire) => decodeFrame(wire)).map((frame) =>
    frame.kind === "fragment" && reassembler.add(frame, 0)
  );
  return results.at(-1) as Uint8Array;
}

export interface MatchedCommandResponse {
  caller: string;
  /** Completes the command. `wire` is the redacted frame that was appended to the archive. */
  onArchived(wire: Uint8Array, options: FrameOptions): void;
}

/** Returns undefined unless `frame` is the response to a pending command of `session`. */
export function matchCommandResponse(
  commands: CommandDispatcher,
  session: DeviceSession<TerminalState>,
  frame: DecodedFrame,
): MatchedCommandResponse | undefined {
  const pendingCommands = commands.getPending(session);
  const match = pendingCommands && matchAnswer(frame, pendingCommands);
  if (!match || frame.kind !== "message") return undefined;
  const { message, header } = frame;
  const isRejected = (message.name === "terminalReply" && message.value.result !== "success") ||
    (message.name === "shootAnswer" && message.value.result !== "done");
  return {
    caller: match.command.caller,
    onArchived(wire, options) {
      if (!match.final) return;
      const response = { messageId: formatHexId(header.messageId, 2), parsed: read(wire, options).parsed ?? {} };
      commands.completeCommand(session, match.command, response, isRejected);
    },
  };
}
