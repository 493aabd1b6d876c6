import {
  Command,
  createFramer,
  decodeFrame,
  type FrameHeader,
  readHeader,
  redact,
  refusalTo,
  replyTo,
} from "../../codecs/gb32960/mod.ts";
import { toPlatformDeviceId } from "../../contracts/mod.ts";
import { type DeviceContext, withRedactionFlag } from "../shared/archive/mod.ts";
import { type DeviceSession, type Gateway, LinkSessions, type LoginRejectionReason } from "../shared/gateway/mod.ts";
import type { PlatformAccount } from "../shared/identity/store/mod.ts";
import { type Link, PauseReason, type ProtocolHandler } from "../shared/net/mod.ts";
import { handleCommandResponse } from "./commands.ts";
import { admitPlatform, admitVehicle, isVehicleAuthorized } from "./logins.ts";
import { resolveProfile, type TerminalState } from "./terminal.ts";

/** A frame that stays incomplete for this long is assumed to have a wrong length, and its bytes are scanned again. */
const PARTIAL_FRAME_TIMEOUT_MS = 10_000;

/** Handles one GB/T 32960 link, from a terminal or from a platform that forwards a fleet. */
export class Gb32960ProtocolHandler implements ProtocolHandler {
  readonly #framer = createFramer();
  readonly #sessions: LinkSessions<TerminalState>;
  /** The platform that is logged in on this link. Under open admission it has no `account`. */
  #platform: { code: string; deviceContext: DeviceContext; account: PlatformAccount | undefined } | undefined =
    undefined;
  /** Frames received after a platform login whose password is still being verified. */
  #framesAwaitingLogin: Uint8Array[] | undefined = undefined;
  /** Terminals with a blank VIN are indistinguishable, so each link generates its own device id for one. */
  #blankVinId = "";
  #blankVinContext: DeviceContext | undefined = undefined;
  #nowMs = 0;
  #frameCount = 0;

  constructor(private readonly gateway: Gateway<TerminalState>, private readonly link: Link) {
    this.#sessions = new LinkSessions(gateway.sessions, link);
  }

  get pendingBytes(): number {
    return this.#framer.pendingBytes;
  }

  receive(chunk: Uint8Array, nowMs: number): number {
    this.#nowMs = nowMs;
    this.#frameCount = 0;
    this.#framer.push(chunk, this.#onFrame, this.#onDiscard);
    return this.#frameCount;
  }

  onTick(nowMs: number): void {
    if (
      this.pendingBytes === 0 || this.link.isPausedByServer || nowMs - this.link.lastReadMs < PARTIAL_FRAME_TIMEOUT_MS
    ) return;
    this.#framer.giveUp(this.#onFrame, this.#onDiscard);
  }

  revalidate(): void {
    const account = this.#platform?.account;
    const currentAccount = account && this.gateway.deviceRegistry.findPlatform(account.user);
    if (currentAccount !== account && currentAccount !== "unavailable") return this.link.close("removed");
    this.#sessions.rebind((_, binding) => this.gateway.isOpenAdmission || isVehicleAuthorized(account, binding));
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
    if (this.#framesAwaitingLogin) return void this.#framesAwaitingLogin.push(new Uint8Array(wire));
    const header = readHeader(wire);
    if (header.command === Command.platformLogin && header.isRequest) return this.#handlePlatformLogin(wire, header);
    if (this.#platform && isPlatformFrame(header, this.#platform.code)) {
      this.#acceptFrame(this.#platform.deviceContext, wire);
      if (header.command === Command.platformLogout) this.#endPlatformSession();
    } else if (header.command === Command.platformLogout) this.#handleUnmatchedPlatformLogout(wire, header);
    else this.#handleVehicleFrame(wire, header);
  };

  #handleVehicleFrame(wire: Uint8Array, header: FrameHeader): void {
    const deviceId = header.vin || (this.#blankVinId ||= `unidentified-${crypto.randomUUID()}`);
    if (!header.vin && this.#isSessionlessBlankVin()) {
      return void this.#acceptFrame(
        this.#blankVinContext ??= this.#sessions.createDeviceContext(deviceId, undefined),
        wire,
      );
    }
    const session = this.#sessions.getCurrent(deviceId) ?? this.#openSession(deviceId, wire, header);
    if (!session) return;
    session.edition = header.edition;
    session.lastSeenMs = this.#nowMs;
    // Throttling a platform's reissue (补发) would delay the live reports of its whole fleet, which share the link.
    if (this.#platform && header.command === Command.reissue) this.link.unmeteredFrameCount++;
    if (handleCommandResponse(this.gateway, session, wire, header, this.#nowMs)) return;
    if (!this.#acceptFrame(session.deviceContext, wire) || !header.isRequest) return;
    if (header.command === Command.vehicleLogin) this.#sessions.recordChange(session, "login");
    if (header.command !== Command.vehicleLogout) return;
    this.#sessions.recordChange(session, "logout");
    // On a direct link the session stays open, because a terminal keeps reporting after the ignition is off.
    if (this.#platform) this.#sessions.end(session, "logout");
  }

  /**
   * True if a blank VIN is accepted only because of another login on this link. It then gets no session, which would
   * keep the link authenticated after that login has ended.
   */
  #isSessionlessBlankVin(): boolean {
    return this.link.authenticated && !this.gateway.isOpenAdmission &&
      !isVehicleAuthorized(this.#platform?.account, undefined);
  }

  #openSession(deviceId: string, wire: Uint8Array, header: FrameHeader): DeviceSession<TerminalState> | undefined {
    const admission = admitVehicle(this.gateway, this.#platform?.account, header);
    if (admission === "unavailable") return void this.link.close("identity_unavailable");
    if ("binding" in admission) {
      const session = this.#sessions.open(deviceId, admission.binding, header.edition, undefined);
      if (!session) this.#rejectFrame(wire, header.vin, "too_many_devices");
      return session;
    }
    // A terminal needs time synchronisation (终端校时) before it can log in.
    if (admission.rejectionReason === "not_logged_in" && header.command === Command.timeSync) {
      this.link.reply(replyTo(wire, this.#nowMs, resolveProfile(this.link.listener)));
    } else this.#rejectFrame(wire, header.vin, admission.rejectionReason);
  }

  /** Archives a frame and queues its reply. Returns true if the frame decoded successfully. */
  #acceptFrame(deviceContext: DeviceContext, wire: Uint8Array): boolean {
    const options = { profile: resolveProfile(deviceContext) };
    const redactedFrame = redact(wire, options);
    this.gateway.archiveWriter.append(
      deviceContext,
      redactedFrame,
      this.#nowMs,
      withRedactionFlag(wire, redactedFrame),
    );
    const decoded = decodeFrame(wire, options);
    if (decoded.ok) this.link.reply(replyTo(wire, this.#nowMs, options.profile));
    else {
      this.link.reportInvalidFrame(decoded.error.code, { vehicle: deviceContext.vehicle, path: decoded.error.path });
      this.link.reply(refusalTo(wire, this.#nowMs, "malformed", options.profile));
    }
    if (decoded.ok && decoded.header.encrypted && isReport(decoded.header)) {
      this.gateway.loginRejections.record(this.link, deviceContext.deviceId, "encrypted");
    }
    return decoded.ok;
  }

  #rejectFrame(wire: Uint8Array, deviceId: string, reason: LoginRejectionReason): void {
    this.gateway.loginRejections.record(this.link, deviceId, reason);
    const code = reason === "unknown_device" || reason === "outside_fleet" ? "unknownVin" : "error";
    this.link.reply(refusalTo(wire, this.#nowMs, code, resolveProfile(this.link.listener)));
  }

  #handlePlatformLogin(view: Uint8Array, header: FrameHeader): void {
    if (this.gateway.isOpenAdmission) return this.#startPlatformSession(view, header, undefined);
    const wire = new Uint8Array(view);
    this.#framesAwaitingLogin = [];
    this.link.pause(PauseReason.login);
    const pendingLogin = admitPlatform(this.gateway, this.link, wire).catch(() => ({
      user: "",
      admission: "unavailable" as const,
    }));
    pendingLogin.then((login) =>
      this.link.runHandler(() => {
        if (this.link.closed) return;
        if (!login) return this.#drainFramesAwaitingLogin();
        const { user, admission } = login;
        if (admission === "unavailable") return this.link.close("identity_unavailable");
        if ("rejectionReason" in admission) this.#rejectFrame(wire, user, admission.rejectionReason);
        else this.#startPlatformSession(wire, header, admission.account);
        this.#drainFramesAwaitingLogin();
      })
    );
  }

  #drainFramesAwaitingLogin(): void {
    const queuedFrames = this.#framesAwaitingLogin ?? [];
    this.#framesAwaitingLogin = undefined;
    for (const [index, wire] of queuedFrames.entries()) {
      this.#onFrame(wire);
      if (this.#framesAwaitingLogin) return void (this.#framesAwaitingLogin = queuedFrames.slice(index + 1));
    }
    this.link.resume(PauseReason.login);
  }

  #startPlatformSession(wire: Uint8Array, { vin: code }: FrameHeader, account: PlatformAccount | undefined): void {
    if (account !== this.#platform?.account) this.#sessions.endAll("platform_login");
    this.#platform = {
      code,
      account,
      deviceContext: this.#sessions.createDeviceContext(toPlatformDeviceId(code), undefined),
    };
    this.#sessions.isPlatformLink = this.link.authenticated = true;
    if (account) this.gateway.loginRejections.clear(account.user);
    this.#acceptFrame(this.#platform.deviceContext, wire);
  }

  #endPlatformSession(): void {
    this.#sessions.endAll("platform_logout");
    this.#platform = undefined;
    this.#sessions.isPlatformLink = this.link.authenticated = false;
  }

  #handleUnmatchedPlatformLogout(wire: Uint8Array, { vin }: FrameHeader): void {
    if (this.gateway.isOpenAdmission) {
      this.#acceptFrame(this.#sessions.createDeviceContext(toPlatformDeviceId(vin), undefined), wire);
    } else this.#rejectFrame(wire, vin, "not_logged_in");
  }
}

const isReport = ({ command, isRequest }: FrameHeader) =>
  isRequest && (command === Command.realtime || command === Command.reissue);

/** True if the frame concerns the platform itself. `code` can equal a VIN, so vehicle commands are always excluded. */
function isPlatformFrame({ command, vin }: FrameHeader, code: string): boolean {
  if (command === Command.platformLogin || command === Command.platformLogout) return true;
  const isVehicleCommand = command <= Command.vehicleLogout ||
    (command >= Command.queryParameters && command <= Command.control);
  return vin === code && !isVehicleCommand;
}
