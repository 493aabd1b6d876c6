// The 32-character alarm number (报警编号) of a 0x9208. The JT808 app issues it and the attachment app verifies it, and
// they share only a secret. Fields: a VIN (17 characters), the alarm family (1), the expiry day (3) and a MAC (11).
import { Buffer } from "node:buffer";
import { createHmac, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import { type AlarmFamily, formatMarkId, type MarkedAlarm } from "../../../codecs/jt808/mod.ts";
import { textOf, timeMs } from "../../../codecs/runtime/mod.ts";
import { vehicleKey } from "../../../contracts/mod.ts";
import { DAY_MS } from "../util/mod.ts";

export const createAttachmentSecretSchema = () => z.string().min(32, "use 32 or more random characters");
export const ATTACHMENT_SECRET_DESCRIPTION =
  "HMAC key for alarm numbers: 32 or more random characters, the same on jt808-ingest-app and jsatl12-attachment-app.";

const FAMILY_LETTERS: Record<AlarmFamily, string> = {
  adas: "A",
  dsm: "D",
  tyre: "T",
  blind_spot: "B",
  harsh_driving: "H",
};
const FAMILIES_BY_LETTER = new Map(
  Object.entries(FAMILY_LETTERS).map(([family, letter]) => [letter, family as AlarmFamily]),
);
const NO_VIN = "NOVIN000000000000";
const ALARM_NUMBER_PATTERN = /^([A-Z\d]{17})([A-Z])([A-Z\d]{3})[A-Z\d]{11}$/;

// Terminals embed the alarm number in file names, so it contains only upper-case letters and digits.
const toBase36 = (value: number | bigint, width: number) =>
  value.toString(36).toUpperCase().padStart(width, "0").slice(-width);

function signClaims(secret: string, claims: string, deviceId: string, { family, mark }: MarkedAlarm): string {
  const subject = ["alarm number 1", claims, deviceId, formatMarkId(family, mark), textOf(mark.terminalId)];
  return claims + toBase36(createHmac("sha256", secret).update(JSON.stringify(subject)).digest().readBigUInt64BE(), 11);
}

export interface AlarmNumberOptions {
  secret: string;
  validDays: number;
}

export function issueAlarmNumber(
  { secret, validDays }: AlarmNumberOptions,
  { vin, deviceId }: { vin: string; deviceId: string },
  alarm: MarkedAlarm,
  nowMs: number,
): string {
  // The expiry counts from the alarm time, so a retransmitted report gets the same number. If the terminal's clock is
  // implausible it counts from `nowMs`, so that the files can still be uploaded.
  const alarmMs = timeMs(alarm.mark.time) ?? -Infinity;
  const fromMs = alarmMs > nowMs - validDays * DAY_MS && alarmMs < nowMs + DAY_MS ? alarmMs : nowMs;
  const expiryDay = Math.floor(fromMs / DAY_MS) + validDays + 2;
  return signClaims(secret, (vin || NO_VIN) + FAMILY_LETTERS[alarm.family] + toBase36(expiryDay, 3), deviceId, alarm);
}

/** The result's `vehicle` is the one that the terminal was bound to when it reported the alarm. */
export function verifyAlarmNumber(
  secret: string,
  alarmNumber: string,
  deviceId: string,
  mark: MarkedAlarm["mark"],
  nowMs: number,
): { vehicle: string; family: AlarmFamily } | "unknown_alarm_number" | "expired_alarm_number" {
  const [, vin, letter, expiryDay] = ALARM_NUMBER_PATTERN.exec(alarmNumber) ?? [];
  const family = FAMILIES_BY_LETTER.get(letter);
  if (!family) return "unknown_alarm_number";
  const expected = signClaims(secret, vin + letter + expiryDay, deviceId, { family, mark });
  if (!timingSafeEqual(Buffer.from(expected), Buffer.from(alarmNumber))) return "unknown_alarm_number";
  if (nowMs >= parseInt(expiryDay, 36) * DAY_MS) return "expired_alarm_number";
  return { vehicle: vehicleKey("JT808", deviceId, vin === NO_VIN ? "" : vin), family };
}
