// Parsers for values that users typed and spreadsheets may have reformatted. Invalid input throws a UserError.
import { phoneDeviceId } from "../../../../contracts/ids.ts";
import { type Source, SOURCES } from "../../../../contracts/sources.ts";
import { stripNumberFormat } from "../../spreadsheet/mod.ts";
import { compactText, DAY_MS, parseDurationMs, UserError } from "../../util/mod.ts";

const VIN_LENGTH = 17;
const TEXT_MAX_LENGTH = 64;
const TERMINAL_ID_MAX_LENGTH = 30;
const AUTH_CODE_MAX_LENGTH = 255;
// Large enough for a receiver that missed a GPS week rollover (19.6 years).
const CLOCK_CORRECTION_MAX_MS = 40 * 366 * DAY_MS;

export function rejectValue(cause: string): never {
  throw new UserError(cause);
}

function rejectRoundedNumber(text: string): string {
  if (!/^\d([.,]\d+E[+]?|E[+])\d+$/i.test(text)) return text;
  return rejectValue(
    "Excel rounded this number and its digits are lost. Format the column as Text and enter it again.",
  );
}

// Matches 86 only where punctuation marks it as a country code, since an IMEI also begins with 86.
const COUNTRY_CODE = /^(\(?\+ ?86\)?|\((00)?86\)|(00)?86(?=[ -]+1([ -]?\d){10}$))[ -]*/;

export function parsePhone(text: string): string {
  const national = text.normalize("NFKC").trim().replace(COUNTRY_CODE, "");
  const digits = stripNumberFormat(rejectRoundedNumber(compactText(national)))
    .replace(/(?<=\d)[-‐–](?=\d)/g, "");
  // Some terminals send a binary number in the BCD field, which then reads as hexadecimal digits.
  if (!/^(\d+|[\da-f]{10,})$/i.test(digits)) rejectValue("must contain only digits.");
  const deviceId = phoneDeviceId(digits.toLowerCase());
  if (deviceId.length > 20) rejectValue(`must have at most 20 digits, but has ${deviceId.length}.`);
  if (deviceId === "0") rejectValue("must not be all zeros.");
  return deviceId;
}

/** Accepts every id that a JT/T 808 header can hold, including those that `parsePhone` treats as mistakes. */
export const parseHeaderId = (text: string): string =>
  /^[\da-f]{1,20}$/.test(text) ? phoneDeviceId(text) : parsePhone(text);

/** Accepts every id that a GB/T 32960 header can hold, unchanged, because the gateway compares it exactly. */
export function parseVinField(text: string): string {
  const id = text.replace(/^[ \p{Cc}]+|[ \p{Cc}]+$/gu, "");
  if (/\p{Cc}/u.test(id)) rejectValue("must not contain a line break or another control character.");
  return id.length <= VIN_LENGTH ? rejectRoundedNumber(id) : parseVin(id);
}

/** Also accepts an IMEI, which some terminals send in place of the VIN. */
export function parseVin(text: string): string {
  const vin = rejectRoundedNumber(compactText(text)).toUpperCase();
  if (!/^[A-Z0-9]*$/.test(vin)) rejectValue("must contain only letters and digits.");
  if (vin.length !== VIN_LENGTH && !/^\d{15}$/.test(vin)) {
    rejectValue(`must have ${VIN_LENGTH} characters, but has ${vin.length}.`);
  }
  return vin;
}

export function parseName(text: string): string {
  if (/(?!\t)\p{Cc}/u.test(text.trim())) rejectValue("must not contain a line break or another control character.");
  // Format characters would make identical-looking names differ. U+200D is kept, since some emoji contain it.
  const name = text.normalize("NFC").replace(/(?!\u200d)\p{Cf}/gu, "").replace(/\s+/g, " ").trim();
  if (name.length > TEXT_MAX_LENGTH) rejectValue(`must not be longer than ${TEXT_MAX_LENGTH} characters.`);
  return name;
}

export function parsePlate(text: string): string {
  // The GBK bytes of 鲁, 豫 and a few other provinces are also valid UTF-8, for "³", "ԥ" and so on.
  if (/^[\u00a1-\u07ff][A-Z][A-Z0-9]{5,6}$/.test(text.trim())) {
    rejectValue("this looks like GBK text that was read as UTF-8. Specify the encoding, as in --encoding gbk.");
  }
  const plate = parseName(text).replace(/[０-９Ａ-Ｚａ-ｚ]/g, (fullWidth) => fullWidth.normalize("NFKC"));
  return /^\p{Script=Han}[a-z][ ·]?[a-z\d]{4,6}\p{Script=Han}?$/iu.test(plate) ? plate.toUpperCase() : plate;
}

function parseAscii(text: string, maxLength: number): string {
  if (!/^[\x20-\x7e]*$/.test(text)) rejectValue("must contain only ASCII letters, digits and punctuation.");
  if (text.length > maxLength) rejectValue(`must not be longer than ${maxLength} characters.`);
  return rejectRoundedNumber(text);
}

const parseId = (text: string) => parseName(text.normalize("NFKC"));
export const parseDeviceId = (text: string): string => rejectRoundedNumber(parseId(text));
export const parseTerminalId = (text: string): string => parseAscii(parseId(text), TERMINAL_ID_MAX_LENGTH);
export const parseAuthCode = (text: string): string => parseAscii(text.trim(), AUTH_CODE_MAX_LENGTH);

export function parseSource(text: string): Source {
  const name = compactText(text).toUpperCase().replace(/[^\p{L}\d]/gu, "").replace(/协议$/, "");
  if (/^((部标)?(JTT?)?808(20\d\d)?|部标)$/.test(name)) return "JT808";
  if (/^((国标)?(GBT?)?32960(3?20\d\d|3)?|国标)$/.test(name)) return "GB32960";
  if (/^((YUTONG|宇通)(MQTT)?|MQTT(YUTONG)?)$/.test(name)) return "YUTONG_MQTT";
  const exactSource = SOURCES.find((source) => source.replaceAll("_", "") === name);
  return exactSource ?? rejectValue(`must be one of ${SOURCES.join(", ")}.`);
}

export function parseClockCorrectionMs(text: string): number {
  const ms = compactText(text) === "0"
    ? 0
    : parseDurationMs(text) ?? rejectValue("must have a unit, as in +8h, -30m or 90s.");
  return Math.abs(ms) <= CLOCK_CORRECTION_MAX_MS ? ms : rejectValue("must not exceed 40 years.");
}
