/** Matches a terminal's responses (应答) to the commands that the platform sent. */
import type { DecodedFrame, MessageFrame } from "./frame.ts";

const TERMINAL_REPLY = 0x0001;

/** The commands that have a dedicated response message. A terminal may send a 0x0001 before that response. */
const RESPONSE_IDS_BY_COMMAND = new Map([
  [0x8104, 0x0104],
  [0x8106, 0x0104],
  [0x8107, 0x0107],
  [0x8201, 0x0201],
  [0x8500, 0x0500],
  [0x8608, 0x0608],
  [0x8700, 0x0700],
  [0x8702, 0x0702],
  [0x8801, 0x0805],
  [0x8802, 0x0802],
  [0x8a00, 0x0a00],
  [0x9003, 0x1003],
  [0x9201, 0x1205],
  [0x9205, 0x1205],
]);

/** Downlinks that are themselves replies. */
const REPLY_DOWNLINK_IDS = new Set([0x8001, 0x8003, 0x8004, 0x8100, 0x8109, 0x8800, 0x9212]);

/** Excludes 0x0702 and 0x0A00, which are also sent unsolicited. 0x0302 arrives when the driver selects an option. */
const COMMAND_RESPONSE_IDS = new Set(
  [...RESPONSE_IDS_BY_COMMAND.values(), 0x0302].filter((id) => id !== 0x0702 && id !== 0x0a00),
);

/** True if `uplinkId` is only sent in response to a command, and therefore requires no reply. */
export const isCommandResponse = (uplinkId: number): boolean => COMMAND_RESPONSE_IDS.has(uplinkId);

/** Returns the id of the uplink that completes the command, or undefined if no response is expected. */
export function expectedAnswer(commandId: number): number | undefined {
  return REPLY_DOWNLINK_IDS.has(commandId) ? undefined : RESPONSE_IDS_BY_COMMAND.get(commandId) ?? TERMINAL_REPLY;
}

export interface SentCommand {
  messageId: number;
  /** One serial per fragment. */
  serials: readonly number[];
}

export interface CommandMatch<Command> {
  command: Command;
  /** False for an acknowledgement that precedes the dedicated response or the last fragment's acknowledgement. */
  final: boolean;
}

/** Finds the command to which `frame` responds. `pending` must be ordered oldest first. */
export function matchAnswer<Command extends SentCommand>(
  frame: DecodedFrame,
  pending: readonly Command[],
): CommandMatch<Command> | undefined {
  if (frame.kind !== "message") return undefined;
  if (frame.message.name !== "terminalReply") {
    const command = findCommandForResponse(frame, pending);
    return command && { command, final: true };
  }
  const { replySerial, messageId, result } = frame.message.value;
  const command = pending.find((sent) => sent.messageId === messageId && sent.serials.includes(replySerial));
  if (command === undefined) return undefined;
  const isFinalResponse = expectedAnswer(messageId) === TERMINAL_REPLY && replySerial === command.serials.at(-1);
  return { command, final: isFinalResponse || result !== "success" };
}

function findCommandForResponse<Command extends SentCommand>(
  { header, message }: MessageFrame,
  pending: readonly Command[],
) {
  const candidates = pending.filter((sent) => RESPONSE_IDS_BY_COMMAND.get(sent.messageId) === header.messageId);
  if (!("replySerial" in message.value)) return candidates.at(0);
  const replySerial = message.value.replySerial;
  // Some terminals put the command's message id in `replySerial` instead of its serial.
  return candidates.find((sent) => sent.serials.includes(replySerial)) ??
    candidates.find((sent) => sent.messageId === replySerial);
}
