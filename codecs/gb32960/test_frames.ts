/** Test frames built from hex, independently of the code under test. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import type { DecodeResult, TelemetryReport } from "../../contracts/report.ts";

export const TEST_VIN = "LTEST32960A000001";
/** 2026-03-14 09:26:53 on the terminal's clock. */
export const TIME_HEX = "1a030e091a35";
export const TIME_TEXT = "2026-03-14T09:26:53+08:00";

export const parseHex = (hex: string) => new Uint8Array(Buffer.from(hex.replaceAll(/\s/g, ""), "hex"));
export const formatHex = (bytes: Uint8Array) => Buffer.from(bytes).toString("hex");
export const encodeAsciiHex = (text: string, width = text.length) =>
  Buffer.from(text.padEnd(width, "\0"), "latin1").toString("hex");
export const concatBytes = (...parts: Uint8Array[]) => new Uint8Array(Buffer.concat(parts));
/** Round-trips `value` through JSON, which drops the `undefined` fields that are not on the wire. */
export const toPlainJson = (value: unknown) => JSON.parse(JSON.stringify(value));

export interface HeaderOverrides {
  edition?: string;
  flag?: number;
  vin?: string;
  encryption?: number;
}

export function buildFrame(command: number, bodyHex = "", header: HeaderOverrides = {}): Uint8Array {
  const { edition = "2016", flag = 0xfe, vin = TEST_VIN, encryption = 1 } = header;
  const body = parseHex(bodyHex);
  const checksummedBytes = [
    command,
    flag,
    ...parseHex(encodeAsciiHex(vin, 17)),
    encryption,
    body.length >> 8,
    body.length & 0xff,
    ...body,
  ];
  const start = edition === "2016" ? 0x23 : 0x24;
  return Uint8Array.from([start, start, ...checksummedBytes, checksummedBytes.reduce((sum, byte) => sum ^ byte)]);
}

export const buildReportFrame = (unitsHex: string, header?: HeaderOverrides) =>
  buildFrame(0x02, TIME_HEX + unitsHex, header);

export const UNITS_2016 = {
  // Started, not charging, electric, 62.3 km/h, 12345.6 km, 548 V, -12.3 A, 76 %, drive with driving force, 5000 kΩ.
  vehicle: "01 01 03 01 026f 0001e240 1568 2695 4c 01 2e 1388 23 00",
  motors: "02 02  01 01 55 5a3c 5208 64 1568 2904  02 02 50 4a38 4c2c 5f 1567 26ac",
  fuelCell: "03 0e74 04d2 0352 0002 69 6a 028b 03 0078 02 015e 01 01",
  engine: "04 01 0708 04e2",
  // 121.473701 E, 31.230416 N.
  location: "05 00 073d8aa5 01dc89d0",
  extremes: "06 01 02 0d05 01 03 0ce4 01 02 47 01 01 45",
  alarms: "07 02 00000810 01 0000a001 00 00 00",
  packVoltages: "08 01 01 1568 2695 0003 0001 03 0cee 0d05 0ce4",
  packTemperatures: "09 01 01 0002 45 47",
  oem: "80 0003 aabbcc",
};

export const UNITS_2025 = {
  vehicle: "01 01 01 02 026f 0001e240 1568 74b5 4c 02 13 1388",
  motors: "02 01 01 01 55 891c 00031128 64",
  hydrogenSystem: "03 0041 03 0078 02 015e 01 01 3f 5a",
  engine: "04 0708",
  location: "05 00 01 073d8aa5 01dc89d0",
  alarms: "06 04 01800000 00 00 00 00 01 18 03",
  packVoltages: "07 02  01 1568 74b5 0002 0cee 0d05  02 1567 7530 0002 0ce4 0cf8",
  packTemperatures: "08 02  01 0001 45  02 0002 47 44",
  stacks: "30 01 01 0e74 04d2 09c4 0898 4b 0002 69 6a",
  supercapacitor: "31 01 0fa0 7594 0002 0a28 0a32 0001 46",
  supercapacitorExtremes: "32 01 0002 0a32 01 0001 0a28 01 0001 46 01 0001 46",
  oem: "80 0003 aabbcc",
  signature: "ff 01 0002 1122 0002 3344",
};

export const FULL_REPORT_2016 = buildReportFrame(Object.values(UNITS_2016).join(""));
export const FULL_REPORT_2025 = buildReportFrame(Object.values(UNITS_2025).join(""), { edition: "2025" });

export const TEST_ICCID = "89860000000000000001";
export const LOGIN_FRAME = buildFrame(
  0x01,
  `${TIME_HEX} 0007 ${encodeAsciiHex(TEST_ICCID)} 02 03 ${encodeAsciiHex("AB1AB2")}`,
);
export const PLATFORM_LOGIN_BODY = `${TIME_HEX} 0001 ${encodeAsciiHex("forwarder", 12)} ${
  encodeAsciiHex("open-sesame", 20)
} 01`;
export const KEY_EXCHANGE_BODY = `05 0004 deadbeef ${TIME_HEX} 1b030e091a35`;
export const ACTIVATION_BODY = `${TIME_HEX} ${encodeAsciiHex("CHIP1".padEnd(16))} 0002 abcd ${
  encodeAsciiHex(TEST_VIN)
} 02 0001 99 0000`;
// The port, 0x3b3b, is two semicolons.
export const UPGRADE_BODY = `${TIME_HEX} 01 ${encodeAsciiHex("cmnet;dial;hunter2;")} 0000c0000201 3b 3b3b 3b
  ${encodeAsciiHex("MAKR;1.0.0;2.0.0;ftp://u:hunter3@host/fw;")} 001e`;

export function getSingleReport(result: DecodeResult): TelemetryReport {
  assert.ok(result.ok && result.reports.length === 1, JSON.stringify(result));
  return result.reports[0];
}
