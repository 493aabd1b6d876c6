// The value that a JT/T 808 terminal's registrations (注册) must match, and the claims that carry it on the bus.
// Stored format: a pin is "" (none), "id:TEXT", "hex:BYTES", "blank:DIGEST" or "unknown:KEY_ID:ROTATION".
import { hash } from "node:crypto";
import { type DecodedText, textOf } from "../../../../codecs/runtime/mod.ts";
import { computeAuthKeyId } from "./auth_code.ts";

export type RegistrationFields = Record<"terminalId" | "maker" | "model" | "plate", DecodedText>;

/** Matches no characters, or only the zeros of an unprogrammed field. */
const BLANK_ID_PATTERN = /^0*$/;
const UNPROGRAMMED_HEX_PATTERN = /^(ff)+(00)*$/;
const DIGEST_LENGTH = 32;

/** Anyone can send a blank terminal id, so the pin of such a terminal is a digest of its maker, model and plate. */
export function computeTerminalPin({ terminalId, maker, model, plate }: RegistrationFields): string {
  const text = textOf(terminalId);
  const hex = typeof terminalId === "string" ? "" : terminalId.hex;
  if (BLANK_ID_PATTERN.test(text) || UNPROGRAMMED_HEX_PATTERN.test(hex)) {
    return `blank:${hash("sha256", JSON.stringify([maker, model, plate].map(textOf))).slice(0, DIGEST_LENGTH)}`;
  }
  // Different invalid bytes decode to the same replacement character.
  return hex && text.includes("\ufffd") ? `hex:${hex}` : `id:${text}`;
}

/**
 * The pin of a terminal that holds an auth code, but has not registered since pins were introduced. It matches no
 * registration. It names the code's secret and rotation, so that it lapses when the code is revoked.
 */
export const createUnknownPin = (secret: string, authRotation: number): string =>
  `unknown:${computeAuthKeyId(secret)}:${authRotation}`;

export const isRegisteredPin = (pin: string): boolean => /^(id|hex|blank):/.test(pin);

export const isUnknownPinOfRotation = (pin: string, authRotation: number): boolean =>
  pin.startsWith("unknown:") && pin.endsWith(`:${authRotation}`);

/** The `pin` of a claim that requests a search of history for the terminal's last registration. */
export const PIN_LOOKUP = "lookup";

/** A gateway's observation of a terminal. It is the `reason` of a session change "pin". */
export interface PinClaim {
  /** The binding's `pinEpoch` at the time. A claim from an earlier epoch is ignored. */
  epoch: number;
  timeMs: number;
  pin: string;
}

export const formatPinClaim = ({ epoch, timeMs, pin }: PinClaim): string => `${epoch} ${timeMs} ${pin}`;

export function parsePinClaim(text: string): PinClaim | undefined {
  const [, epoch, timeMs, pin] = /^(\d{1,9}) (\d{1,15}) (.{1,80})$/s.exec(text) ?? [];
  return pin ? { epoch: Number(epoch), timeMs: Number(timeMs), pin } : undefined;
}
