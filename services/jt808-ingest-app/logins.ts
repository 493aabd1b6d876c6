import { type Bodies, type FrameHeader, messages, type RegistrationResult } from "../../codecs/jt808/mod.ts";
import { textOf } from "../../codecs/runtime/mod.ts";
import { phoneDeviceId } from "../../contracts/mod.ts";
import type { Gateway } from "../shared/gateway/mod.ts";
import {
  type Binding,
  computeTerminalPin,
  hashAuthCode,
  issueAuthCode,
  verifyAuthCode,
} from "../shared/identity/store/mod.ts";
import type { Link } from "../shared/net/mod.ts";
import type { TerminalState } from "./terminal.ts";
import type { PinCheckResult, TerminalPins } from "./terminal_pins.ts";

/** The context of a registration (注册, 0x0100) or an authentication (鉴权, 0x0102). */
export interface LoginRequest {
  gateway: Gateway<TerminalState>;
  link: Link;
  secret: string;
  pins: TerminalPins;
  header: FrameHeader;
  /** The receive time under which the frame is archived. */
  receivedMs: number;
  /** The binding whose auth code this link last presented, even if the terminal has logged out (注销) since. */
  authenticatedBinding: Binding | undefined;
}

/** "discarded" means that the link's input is discarded. No rejection is sent, because the terminal might act on it. */
function findBinding({ gateway, link, header }: LoginRequest): Binding | undefined | "discarded" {
  const lookupResult = gateway.deviceRegistry.find(phoneDeviceId(header.phone));
  if (lookupResult !== "unavailable" || gateway.isOpenAdmission) {
    return typeof lookupResult === "string" ? undefined : lookupResult;
  }
  link.close("identity_unavailable");
  return "discarded";
}

/** An enrolled terminal id takes precedence over a pin. */
function checkTerminalId(request: LoginRequest, binding: Binding, body: Bodies["register"]): PinCheckResult {
  if (binding.terminalId) return binding.terminalId === textOf(body.terminalId) ? "accepted" : "wrong_terminal_id";
  const { gateway, pins, authenticatedBinding, receivedMs } = request;
  const isAuthenticated = authenticatedBinding?.deviceId === binding.deviceId &&
    authenticatedBinding.authRotation === binding.authRotation;
  return pins.checkRegistration(gateway, binding, computeTerminalPin(body), isAuthenticated, receivedMs);
}

export function registerTerminal(
  request: LoginRequest,
  body: Bodies["register"],
): { binding: Binding | undefined; reply: RegistrationResult } | "discarded" {
  const { gateway: { isOpenAdmission, loginRejections }, link, secret, header } = request;
  const deviceId = phoneDeviceId(header.phone);
  const binding = findBinding(request);
  if (binding === "discarded") return binding;
  if (!isOpenAdmission) {
    // Successful registrations count too: they are archived, and an unauthenticated link must not fill the disk.
    const account = `register ${deviceId}`;
    if (loginRejections.enforceLockout(link, account)) return "discarded";
    loginRejections.countAttempt(link, account);
    const claimedIdentity = { plate: textOf(body.plate).slice(0, 64), terminalId: textOf(body.terminalId) };
    const result = binding ? checkTerminalId(request, binding, body) : "unknown_device";
    if (result !== "accepted") {
      loginRejections.record(link, deviceId, result, claimedIdentity);
      return { binding, reply: { result: result === "already_registered" ? "terminalRegistered" : "terminalUnknown" } };
    }
  }
  return {
    binding,
    reply: { result: "success", authCode: issueAuthCode(secret, deviceId, binding?.authRotation ?? 0) },
  };
}

/** Verifies an authentication (鉴权). The result has `adoptedHash` while the terminal's adoption window is open. */
export function authenticateTerminal(
  request: LoginRequest,
  { authCode }: Bodies["authenticate"],
  nowMs: number,
): { binding: Binding | undefined; adoptedHash?: string } | "rejected" | "discarded" {
  const { gateway: { isOpenAdmission, loginRejections }, link, secret, header } = request;
  const deviceId = phoneDeviceId(header.phone);
  const binding = findBinding(request);
  if (binding === "discarded") return binding;
  // The 2013 body consists of the auth code alone, so encoding it yields the code's raw bytes.
  const encoded = messages.authenticate.encode({ authCode } as Bodies["authenticate"], { edition: "2013" });
  const code = encoded.ok ? encoded.bytes : new Uint8Array();
  if (binding && nowMs < binding.adoptUntilMs) return { binding, adoptedHash: hashAuthCode(secret, deviceId, code) };
  if (isOpenAdmission) return { binding };
  if (loginRejections.enforceLockout(link, deviceId)) return "discarded";
  if (binding && verifyAuthCode(secret, deviceId, binding, code)) {
    request.pins.recordAuthentication(request.gateway, binding);
    return { binding };
  }
  loginRejections.countAttempt(link, deviceId);
  loginRejections.record(link, deviceId, binding ? "wrong_auth_code" : "unknown_device");
  return "rejected";
}
