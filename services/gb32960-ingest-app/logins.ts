import { Command, decodeFrame, type FrameHeader } from "../../codecs/gb32960/mod.ts";
import { textOf } from "../../codecs/runtime/mod.ts";
import type { Gateway, LoginRejectionReason } from "../shared/gateway/mod.ts";
import type { Binding, PlatformAccount } from "../shared/identity/store/mod.ts";
import type { Link } from "../shared/net/mod.ts";
import type { TerminalState } from "./terminal.ts";

export type AdmissionResult<Admitted> = Admitted | { rejectionReason: LoginRejectionReason } | "unavailable";

/** A login (车辆登入) opens a session. So does an activation, which a 2025 terminal sends before its first login. */
const isSessionOpeningFrame = ({ command, isRequest }: FrameHeader) =>
  isRequest && (command === Command.vehicleLogin || command === Command.activation);

/** True if a link logged in as `account` (undefined for a terminal's own link) may report for `binding`'s vehicle. */
export function isVehicleAuthorized(account: PlatformAccount | undefined, binding: Binding | undefined): boolean {
  return account ? !account.fleet || binding?.fleet === account.fleet : binding !== undefined;
}

/** Decides whether the first frame for a VIN on a link opens a session. */
export function admitVehicle(
  { deviceRegistry, isOpenAdmission }: Gateway<TerminalState>,
  account: PlatformAccount | undefined,
  header: FrameHeader,
): AdmissionResult<{ binding: Binding | undefined }> {
  const lookupResult = header.vin ? deviceRegistry.find(header.vin) : "unknown";
  const binding = typeof lookupResult === "string" ? undefined : lookupResult;
  if (isOpenAdmission) return { binding };
  if (!isVehicleAuthorized(account, binding)) {
    return lookupResult === "unavailable"
      ? lookupResult
      : { rejectionReason: account ? "outside_fleet" : "unknown_device" };
  }
  // A platform's link may open during a trip, so its vehicles are admitted without a vehicle login.
  return account || isSessionOpeningFrame(header) ? { binding } : { rejectionReason: "not_logged_in" };
}

/** Validates a platform login (平台登入). Returns undefined if the link is locked out after too many failed attempts. */
export async function admitPlatform(
  { deviceRegistry, loginRejections }: Gateway<TerminalState>,
  link: Link,
  wire: Uint8Array,
): Promise<{ user: string; admission: AdmissionResult<{ account: PlatformAccount }> } | undefined> {
  const decoded = decodeFrame(wire);
  if (!decoded.ok || decoded.frame.name !== "platformLogin") {
    return { user: "", admission: { rejectionReason: "wrong_password" } };
  }
  const user = textOf(decoded.frame.body.user);
  if (loginRejections.enforceLockout(link, user)) return undefined;
  const account = await deviceRegistry.checkPlatform(user, textOf(decoded.frame.body.password));
  if (account === "unavailable") return { user, admission: account };
  if (account !== "rejected") return { user, admission: { account } };
  loginRejections.countAttempt(link, user);
  return { user, admission: { rejectionReason: "wrong_password" } };
}
