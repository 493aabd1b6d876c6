/** Builders for test frames, following the standard's tables. */
import assert from "node:assert/strict";
import { buildJt808Frame, toAsciiHex, toHex } from "../../tests/support/wire.ts";
import { type FrameOptions, read } from "./mod.ts";

export { buildJt808Frame, toAsciiHex, toHex };
export const LONG_PHONE = "00000000013912345678";

export const parseHex = (text: string): Uint8Array => Uint8Array.fromHex(text.replaceAll(" ", ""));
export const formatHex = (bytes: Uint8Array | undefined): string | undefined => bytes?.toHex();

/** Defaults to 31.230416 N, 121.473701 E, 12 m, 62.3 km/h, heading east, at 2025-02-19 20:41:00. */
export function buildLocationHex(
  { alarms = "00000000", status = "00000003", position = "01dc89d0 073d8aa5", time = "250219204100" } = {},
): string {
  return `${alarms} ${status} ${position} 000c 026f 005a ${time} `;
}

export const TIME_TEXT = "2025-02-19T20:41:00+08:00";
export const ALARM_MARK_HEX = `${toAsciiHex("T000001")} 250219204100 03 02 00`;
/** The fields before the mark of an active-safety item: 60 km/h, 12 m, the position, the time, ACC on, positioned. */
export const ALARM_SITUATION_HEX = "3c 000c 01dc89d0 073d8aa5 250219204100 0401";

const countBytes = (text: string) => parseHex(text).length;
export const buildItemHex = (id: number, value: string): string =>
  `${toHex(id, 1)} ${toHex(countBytes(value), 1)} ${value} `;
export const buildBatchRecordHex = (report: string): string => `${toHex(countBytes(report), 2)} ${report} `;

/** Reads `wire` and asserts success. `parsed` is round-tripped through JSON, as users receive it. */
export function readValidFrame(wire: Uint8Array, options?: FrameOptions) {
  const result = read(wire, options);
  assert.ok(result.ok, result.ok ? "" : result.error.message);
  const parsed = JSON.parse(JSON.stringify(result.parsed));
  return { ...result, parsed, body: parsed.body, codes: result.warnings.map(({ code }) => code) };
}

/** Returns the telemetry report of a 0x0200 with the hex `body`. */
export const readLocationReport = (body: string, options?: FrameOptions) =>
  readValidFrame(buildJt808Frame(0x0200, body), options).reports[0];
