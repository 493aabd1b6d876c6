import {
  createFramer,
  createReassembler,
  type DecodedFrame,
  decodeFrame,
  generalReply,
  joinedReply,
  type MessageFrame,
  messages,
  type OpaqueFrame,
  peekPhone,
  type Reassembler,
  redact,
  registerReply,
  standardReply,
} from "../../codecs/jt808/mod.ts";
import { phoneDeviceId } from "../../contracts/mod.ts";
import { type DeviceContext, type RecordMetadata, withRedactionFlag } from "../shared/archive/mod.ts";
import { type DeviceSession, type Gateway, LinkSessions, type LoginRejectionReason } from "../shared/gateway/mod.ts";
import type { Binding } from "../shared/identity/store/mod.ts";
import type { Link, ProtocolHandler } from "../shared/net/mod.ts";
import { scheduleGarbageCollection } from "../shared/util/mod.ts";
import type { AttachmentRequester } from "./attachment_requests.ts";
import { matchCommandResponse } from "./commands.ts";
import { authenticateTerminal, type LoginRequest, registerTerminal } from "./logins.ts";
import type { Jt808Settings } from "./settings.ts";
import { getFrameOptions, SerialCounter, type TerminalState } from "./terminal.ts";
import type { TerminalPins } from "./terminal_pins.ts";

type FrameWithHeader = Exclude<DecodedFrame, { kind: "broken" }>;

const LARGE_MESSAGE_MIN_BYTES = 256 * 1024;

/** Handles one JT/T 808 link. A link carries one terminal, except under open admission. */
export class Jt808ProtocolHandler implements ProtocolHandler {
  readonly #framer = createFramer();
  readonly #serials = new SerialCounter();
  readonly #sessions: LinkSessions<TerminalState>;
  /** The session of the previous frame, cached because the next frame nearly always belongs to it too. */
  #lastSession: DeviceSession<TerminalState> | undefined = undefined;
  #reassembler: Reassembler | undefined = undefined;
  /** The binding with which a terminal last authenticated on this link. */
  #authenticatedBinding: Binding | undefined = undefined;
  #nowMs = 0;
  #frameCount = 0;

  constructor(
    private readonly gateway: Gateway<TerminalState>,
    private readonly link: Link,
    private readonly settings: Jt808Settings,
    private readonly pins: TerminalPins,
    private readonly requestAttachments: AttachmentRequester | undefined,
  ) {
    this.#sessions = new LinkSessions(gateway.sessions, link);
  }

  get pendingBytes(): number {
    return this.#framer.pendingBytes + (this.#reassembler?.pendingBytes ?? 0);
  }

  receive(chunk: Uint8Array, nowMs: number): number {
    this.#nowMs = nowMs;
    this.#frameCount = 0;
    this.#framer.push(chunk, this.#onFrame, this.#onDiscard);
    return this.#frameCount;
  }

  onTick(nowMs: number): void {
    if (!this.#reassembler || this.link.isPausedByServer) return;
    for (const request of this.#reassembler.sweep(nowMs, () => this.#serials.allocate())) this.link.reply(request);
    if (this.#reassembler.pendingBytes === 0) this.#reassembler = undefined;
  }

  revalidate(): void {
    this.#sessions.rebind((session, binding) =>
      this.gateway.isOpenAdmission || (binding !== undefined && binding.authRotation === session.binding?.authRotation)
    );
  }

  onClose(reason: string): void {
    this.#sessions.endAll(reason);
  }

  readonly #onDiscard = (reason: string, bytes: number): void => {
    this.#frameCount++;
    this.link.reportInvalidFrame(reason, { bytes });
  };

  readonly #onFrame = (wire: Uint8Array): void => {
    this.#frameCount++;
    if (this.link.isDiscardingInput) return;
    if (this.#lastSession?.ended) this.#lastSession = undefined;
    const lastSession = this.#lastSession;
    const frame = this.#decodeFrame(wire, lastSession);
    if (frame.kind === "broken") {
      if (lastSession) this.#archiveFrame(lastSession.deviceContext, wire);
      return this.link.reportInvalidFrame(frame.error.code, { vehicle: lastSession?.deviceContext.vehicle });
    }
    const { phone } = frame.header;
    const session = lastSession?.state.header.phone === phone ? lastSession : this.#sessions.get(phoneDeviceId(phone));
    if (!session && !this.gateway.isOpenAdmission && this.#sessions.size > 0) {
      return this.#rejectFrame(frame, "other_device");
    }
    if (frame.kind === "message" && this.#handleLogin(frame, wire, session)) return;
    const admittedSession = session ?? this.#admitWithoutLogin(frame);
    if (!admittedSession) return;
    // The frame was decoded before its session was known, and that session's profile may define more messages.
    const isOtherProfile = admittedSession !== lastSession && frame.kind === "unknown";
    const decodedFrame = isOtherProfile ? this.#decodeFrame(wire, admittedSession) : frame;
    this.#acceptFrame(admittedSession, decodedFrame.kind === "broken" ? frame : decodedFrame, wire);
  };

  #decodeFrame(wire: Uint8Array, lastSession: DeviceSession<TerminalState> | undefined): DecodedFrame {
    const frame = decodeFrame(wire, getFrameOptions(lastSession?.deviceContext ?? this.link.listener));
    if (lastSession || frame.kind !== "broken" || frame.error.code !== "bad_checksum") return frame;
    // The binding of the frame's phone number may name a profile that accepts this checksum.
    const phone = peekPhone(wire);
    const binding = phone === undefined ? "unknown" : this.gateway.deviceRegistry.find(phoneDeviceId(phone));
    return typeof binding === "string" || !binding.profile ? frame : decodeFrame(wire, getFrameOptions(binding));
  }

  /** Returns false if the frame is neither a registration nor an authentication. */
  #handleLogin(frame: MessageFrame, wire: Uint8Array, session: DeviceSession<TerminalState> | undefined): boolean {
    const { header, message } = frame;
    if (message.name !== "register" && message.name !== "authenticate") return false;
    const loginRequest: LoginRequest = {
      gateway: this.gateway,
      link: this.link,
      secret: this.settings.JT808_AUTH_SECRET,
      pins: this.pins,
      header,
      receivedMs: this.#nowMs,
      authenticatedBinding: this.#authenticatedBinding,
    };
    if (message.name === "register") {
      const loginResult = registerTerminal(loginRequest, message.value);
      if (loginResult === "discarded") return true;
      if (loginResult.reply.result === "success") {
        this.#archiveFrame(
          session?.deviceContext ??
            this.#sessions.createDeviceContext(phoneDeviceId(header.phone), loginResult.binding),
          wire,
        );
      }
      this.link.reply(registerReply(header, loginResult.reply, this.#serials.allocate()));
      return true;
    }
    const loginResult = authenticateTerminal(loginRequest, message.value, this.#nowMs);
    if (loginResult === "rejected") this.link.reply(generalReply(header, "failure", this.#serials.allocate()));
    if (typeof loginResult === "string") return true;
    if (!loginResult.adoptedHash) this.#authenticatedBinding = loginResult.binding;
    const activeSession = session ?? this.#openSession(frame, loginResult.binding);
    if (!activeSession) return true;
    if (loginResult.adoptedHash) this.#sessions.recordChange(activeSession, "adoption", "", loginResult.adoptedHash);
    this.#acceptFrame(activeSession, frame, wire);
    return true;
  }

  #admitWithoutLogin(frame: FrameWithHeader): DeviceSession<TerminalState> | undefined {
    const lookupResult = this.gateway.deviceRegistry.find(phoneDeviceId(frame.header.phone));
    if (this.gateway.isOpenAdmission) {
      return this.#openSession(frame, typeof lookupResult === "string" ? undefined : lookupResult);
    }
    if (lookupResult === "unavailable") this.link.close("identity_unavailable");
    // Some terminals send a logout (注销) before they register, and do not continue until it succeeds.
    else if (frame.header.messageId === messages.logout.id) {
      this.link.reply(generalReply(frame.header, "success", this.#serials.allocate()));
    } else this.#rejectFrame(frame, lookupResult === "unknown" ? "unknown_device" : "not_logged_in");
  }

  #openSession(frame: FrameWithHeader, binding: Binding | undefined): DeviceSession<TerminalState> | undefined {
    const { header, edition } = frame;
    const terminalState = { header, serials: this.#serials, sentFragments: undefined };
    const session = this.#sessions.open(phoneDeviceId(header.phone), binding, edition, terminalState);
    if (!session) this.#rejectFrame(frame, "too_many_devices");
    return session;
  }

  #rejectFrame({ header }: FrameWithHeader, reason: LoginRejectionReason): void {
    this.gateway.loginRejections.record(this.link, phoneDeviceId(header.phone), reason);
    const serial = this.#serials.allocate();
    if (header.messageId === messages.register.id) {
      this.link.reply(registerReply(header, { result: "terminalUnknown" }, serial));
    } else if (header.messageId !== messages.terminalReply.id) this.link.reply(generalReply(header, "failure", serial));
  }

  /** Archives a frame of an admitted terminal and queues its reply. */
  #acceptFrame(session: DeviceSession<TerminalState>, frame: FrameWithHeader, wire: Uint8Array): void {
    const { deviceContext, state } = session;
    this.#lastSession = session;
    session.lastSeenMs = this.#nowMs;
    session.edition = frame.edition;
    // Retain the header only if it changed. Otherwise every scavenge would copy one live header per link.
    const { phone, protocolVersion } = state.header;
    if (frame.header.phone !== phone || frame.header.protocolVersion !== protocolVersion) state.header = frame.header;
    this.#archiveMessage(session, frame, wire);

    if (frame.kind === "message" && frame.message.name === "terminalResendRequest") {
      const retransmissions = state.sentFragments?.repeat(frame.message.value, this.#nowMs) ?? [];
      if (retransmissions.length > 0) {
        return retransmissions.forEach((retransmission) => this.link.reply(retransmission));
      }
    }
    this.#sendReply(standardReply(frame, this.#serials.next, this.#nowMs, getFrameOptions(deviceContext).profile));
    this.requestAttachments?.(this.gateway.archiveWriter, session, frame, this.#nowMs);
    if (frame.kind === "fragment") this.#addFragment(session, frame);
    else if (frame.kind === "message" && frame.message.name === "logout") {
      this.#sessions.recordChange(session, "logout");
      this.#sessions.end(session, "logout");
    }
  }

  #addFragment(session: DeviceSession<TerminalState>, fragment: OpaqueFrame): void {
    this.#reassembler ??= createReassembler({
      maxBytes: this.settings.REASSEMBLY_MAX_BYTES,
      deadlineMs: this.settings.REASSEMBLY_DEADLINE_MS,
      onEvict: (reason) =>
        reason === "over_limit" ? this.link.reportLimit("reassembly") : this.link.reportInvalidFrame(`split_${reason}`),
    });
    const joined = this.#reassembler.add(fragment, this.#nowMs);
    if (!joined) return;
    if (joined.length >= LARGE_MESSAGE_MIN_BYTES) scheduleGarbageCollection();
    const frame = decodeFrame(joined, { ...getFrameOptions(session.deviceContext), joined: true });
    this.#archiveMessage(session, frame, joined, { joined: true });
    this.#sendReply(joinedReply(frame, this.#serials.next));
    this.requestAttachments?.(this.gateway.archiveWriter, session, frame, this.#nowMs);
  }

  #archiveMessage(
    session: DeviceSession<TerminalState>,
    frame: DecodedFrame,
    wire: Uint8Array,
    metadata?: RecordMetadata,
  ): void {
    const { vehicle } = session.deviceContext;
    if (!frame.ok) this.link.reportInvalidFrame(frame.error.code, { vehicle, path: frame.error.path });
    else if (frame.kind === "unknown") {
      this.link.reportInvalidFrame("unknown_message", { vehicle, message_id: frame.header.messageId });
    } else if (frame.kind === "encrypted") {
      this.gateway.loginRejections.record(this.link, session.deviceId, "encrypted");
    }
    const commandResponse = matchCommandResponse(this.gateway.commands, session, frame);
    const redactedFrame = this.#archiveFrame(
      session.deviceContext,
      wire,
      commandResponse ? { ...metadata, caller: commandResponse.caller } : metadata,
    );
    commandResponse?.onArchived(redactedFrame, { ...getFrameOptions(session.deviceContext), joined: metadata?.joined });
  }

  #archiveFrame(deviceContext: DeviceContext, wire: Uint8Array, metadata?: RecordMetadata): Uint8Array {
    const redactedFrame = redact(
      wire,
      metadata?.joined ? { ...getFrameOptions(deviceContext), joined: true } : getFrameOptions(deviceContext),
    );
    this.gateway.archiveWriter.append(
      deviceContext,
      redactedFrame,
      this.#nowMs,
      withRedactionFlag(wire, redactedFrame, metadata),
    );
    return redactedFrame;
  }

  /** Queues a reply that was encoded with `#serials.next`. The serial is consumed only if `reply` is defined. */
  #sendReply(reply: Uint8Array | undefined): void {
    if (reply) this.#serials.allocate();
    this.link.reply(reply);
  }
}
