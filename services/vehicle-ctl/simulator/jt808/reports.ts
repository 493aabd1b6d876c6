import { Buffer } from "node:buffer";
import { LONG_HEADER_BYTES, SHORT_HEADER_BYTES } from "../../../../codecs/jt808/editions.ts";
import { computeMaxFrameBytes, UnescapeBuffer, wrapFrameInto } from "../../../../codecs/jt808/escaping.ts";
import { type Edition, encodeFrame, type LocationReport } from "../../../../codecs/jt808/mod.ts";
import { formatTime } from "../../../../codecs/runtime/mod.ts";
import { computeVehicleState } from "../vehicle_state.ts";
import {
  CHINA_ZONE,
  computeLatitudeMicrodegrees,
  computeLongitudeMicrodegrees,
  type FrameTemplate,
  isTemplateForReport,
  type SimulatedReport,
  unwrapEncoded,
} from "../feed.ts";
import type { SimulatedVehicle } from "../fleet.ts";
import type { OutputBuffer } from "../output_buffer.ts";
import type { TerminalAccessory } from "./accessory.ts";

const ALARMS = ["fatigueWarning", "mainPowerLow", "offRoute"] as const;
/** The alarm and status words. */
const BYTES_BEFORE_POSITION = 8;
/** The count, the kind and the first report's length. */
const BATCH_HEADER_BYTES = 5;

const unescaped = new UnescapeBuffer();

export const formatPhone = ({ phone }: SimulatedVehicle, edition: Edition): string =>
  phone.padStart(edition === "2019" ? 20 : 12, "0");

export function createLocationReport(
  vehicle: SimulatedVehicle,
  timeMs: number,
  accessory?: TerminalAccessory,
): LocationReport {
  const state = computeVehicleState(vehicle, timeMs);
  const { latitude, longitude, altitudeM, speedKmh, directionDeg } = state;
  return {
    alarms: state.alarm === undefined ? [] : [ALARMS[state.alarm]],
    status: { flags: state.parked ? ["positioned"] : ["accOn", "positioned"], load: "empty" },
    latitude,
    longitude,
    altitudeM,
    speedKmh,
    directionDeg,
    time: formatTime(timeMs, CHINA_ZONE),
    items: [
      { id: 0x01, name: "odometerKm", value: state.odometerKm },
      { id: 0x03, name: "tachographSpeedKmh", value: speedKmh },
      { id: 0x30, name: "signalStrength", value: 18 + directionDeg % 12 },
      { id: 0x31, name: "satellites", value: 9 + directionDeg % 8 },
      ...accessory?.items?.(state, timeMs) ?? [],
    ],
  };
}

/** Writes one terminal's 0x0200, or its 0x0704 for backfill (补传). */
export class LocationReportWriter {
  #template: FrameTemplate | undefined;
  readonly #headerBytes: number;

  constructor(readonly vehicle: SimulatedVehicle, readonly edition: Edition, readonly accessory?: TerminalAccessory) {
    this.#headerBytes = edition === "2019" ? LONG_HEADER_BYTES : SHORT_HEADER_BYTES;
  }

  write(report: SimulatedReport, serial: number, output: OutputBuffer): void {
    const template = isTemplateForReport(report, this.#template)
      ? this.#template
      : this.#template = this.#createTemplate(report);
    const { bytes, positionOffset } = template;
    bytes.writeUInt16BE(serial, this.#headerBytes - 2);
    bytes.writeInt32BE(computeLatitudeMicrodegrees(template, report), positionOffset);
    bytes.writeInt32BE(computeLongitudeMicrodegrees(template, report), positionOffset + 4);
    output.reserve(computeMaxFrameBytes(bytes.length));
    output.end = wrapFrameInto(output.bytes, output.end, bytes, 0, bytes.length);
  }

  #createTemplate({ timeMs, backfill }: SimulatedReport): FrameTemplate {
    const { vehicle, edition } = this;
    const location = createLocationReport(vehicle, timeMs, this.accessory);
    const header = { phone: formatPhone(vehicle, edition), serial: 0 };
    const name = backfill ? "locationBatch" : "locationReport";
    const body = backfill ? { count: 1, kind: "backfill", reports: [location] } : location;
    unescaped.load(unwrapEncoded(encodeFrame({ edition, header, name, body })));
    return {
      timeMs,
      backfill,
      bytes: Buffer.from(unescaped.bytes.subarray(1, unescaped.end - 1)),
      positionOffset: this.#headerBytes + (backfill ? BATCH_HEADER_BYTES : 0) + BYTES_BEFORE_POSITION,
      latitude: location.latitude,
      longitude: location.longitude,
    };
  }
}
