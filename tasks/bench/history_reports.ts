// Generates the reports for the history and file store benchmarks, one every 10 s per vehicle.
import * as gb32960 from "../../codecs/gb32960/mod.ts";
import * as jt808 from "../../codecs/jt808/mod.ts";
import { buildFrame, UNITS_2016 } from "../../codecs/gb32960/test_frames.ts";
import { encodeEnvelope } from "../../contracts/mod.ts";
import { convertRecord } from "../../services/shared/ingest/relay/envelopes.ts";
import { DAY_MS, HOUR_MS } from "../../services/shared/util/mod.ts";
import { toBinaryTime, toHex } from "../../tests/support/wire.ts";

export type BenchSource = "JT808" | "GB32960";

const REPORT_INTERVAL_MS = 10_000;
/** Aligned to the hour, so that the first page reads a complete hour of data. */
const START_MS = Math.floor(Date.now() / HOUR_MS) * HOUR_MS - 20 * DAY_MS;

export const createBenchVin = (index: number) => `LBENCH${String(index).padStart(11, "0")}`;
export const getReportTimeMs = (n: number, vehicleCount: number) =>
  START_MS + Math.floor(n * REPORT_INTERVAL_MS / vehicleCount);
export const getRandomInt = (size: number) => Math.floor(Math.random() * size);

/** A 0x0200 with five items from a moving vehicle. */
function createPositionFrame(phone: string, round: number, timeMs: number): Uint8Array {
  const speedKmh = getRandomInt(900) / 10;
  const items = {
    odometerKm: 5000 + round / 10,
    fuelL: 300 - round % 250,
    tachographSpeedKmh: speedKmh,
    signalStrength: 20 + getRandomInt(10),
    satellites: 8 + getRandomInt(8),
  };
  const encoded = jt808.encodeFrame({
    header: { messageId: 0x0200, phone, serial: round % 65_536 },
    body: {
      alarms: round % 25 === 2 ? ["overspeed"] : [],
      status: { flags: ["accOn", "positioned", "gps", "beidou"], load: "empty" },
      latitude: 30 + (round % 5000 * 700 + getRandomInt(900)) / 1e6,
      longitude: 114 + (round % 5000 * 900 + getRandomInt(900)) / 1e6,
      altitudeM: 20 + getRandomInt(20),
      speedKmh,
      directionDeg: getRandomInt(360),
      time: new Date(timeMs).toISOString().replace(/\.\d+/, ""),
      items: Object.entries(items).map(([name, value]) => ({ name, value })),
    },
  });
  if (!encoded.ok) throw new Error(encoded.error.message);
  return encoded.bytes;
}

/** A GB/T 32960 report with every unit, 200 cells and 40 probes. The cells, probes and position vary. */
function createCellsFrame(vin: string, round: number, timeMs: number): Uint8Array {
  const cells = Array.from({ length: 200 }, () => toHex(3300 + getRandomInt(16), 2)).join("");
  const probes = Array.from({ length: 40 }, () => toHex(68 + getRandomInt(4), 1)).join("");
  const units = Object.values(UNITS_2016).filter((unit) => !/^(05|08|09|80)/.test(unit)).join("") +
    `05 00 ${toHex(114e6 + round * 900 + getRandomInt(900), 4)} ${toHex(30e6 + round * 700 + getRandomInt(900), 4)}` +
    `08 01 01 1568 2695 00c8 0001 c8 ${cells} 09 01 01 0028 ${probes}`;
  return buildFrame(0x02, toBinaryTime(timeMs) + units, { vin });
}

/** Returns the raw record and the event record of the fleet's report `n`, as the relay creates them. */
export function createBusRecords(n: number, vehicleCount: number, source: BenchSource = "JT808"): Uint8Array[] {
  const vin = createBenchVin(n % vehicleCount);
  const deviceId = String(13_900_000_000 + n % vehicleCount);
  const ingestTimeMs = getReportTimeMs(n, vehicleCount);
  const round = Math.floor(n / vehicleCount);
  const data = source === "JT808"
    ? createPositionFrame(`0${deviceId}`, round, ingestTimeMs)
    : createCellsFrame(vin, round, ingestTimeMs);
  const trust = { clockCorrectionMs: 0, trustPastSeconds: 3600, trustFutureSeconds: 3600, trustBackfillSeconds: 0 };
  const deviceContext = {
    source,
    vehicle: vin,
    vin,
    deviceId,
    peer: "10.1.2.3:40000",
    profile: "",
    ...trust,
  } as const;
  const record = { offset: 0, deviceContext, ingestTimeMs, counter: 2 ** 42 + n, metadata: {}, data };
  const uri = `archive://jt808/20260301T080000Z-5f3a9c1e7b2d/${n % 400_000 * 170}`;
  const codec = source === "JT808" ? jt808 : gb32960;
  return convertRecord(record, uri, (wire) => codec.read(wire)).envelopes.map(encodeEnvelope);
}
