import { Buffer } from "node:buffer";
import { type Edition, encodeFrame } from "../../../../codecs/gb32960/mod.ts";
import { formatTime } from "../../../../codecs/runtime/mod.ts";
import { computeVehicleState } from "../vehicle_state.ts";
import {
  CHINA_ZONE,
  computeLatitudeMicrodegrees,
  computeLongitudeMicrodegrees,
  type FrameTemplate,
  type SimulatedReport,
  unwrapEncoded,
} from "../feed.ts";
import type { SimulatedVehicle } from "../fleet.ts";
import type { OutputBuffer } from "../output_buffer.ts";
import { createReportUnits } from "./units.ts";

/** Offset of the longitude: header and time, vehicle unit, one motor, and the start of the location unit. */
const POSITION_OFFSETS = { 2016: 30 + 21 + 14 + 2, 2025: 30 + 19 + 12 + 3 };

export function createReportTemplate(
  vehicle: SimulatedVehicle,
  edition: Edition,
  cells: number,
  { timeMs, backfill }: SimulatedReport,
): FrameTemplate {
  const state = computeVehicleState(vehicle, timeMs);
  const body = { time: formatTime(timeMs, CHINA_ZONE), units: createReportUnits(state, edition, cells) };
  const command = backfill ? "reissue" : "realtime";
  const bytes = Buffer.from(unwrapEncoded(encodeFrame({ edition, command, vin: vehicle.vin, body })));
  const { latitude, longitude } = state;
  return { timeMs, backfill, bytes, positionOffset: POSITION_OFFSETS[edition], latitude, longitude };
}

/** Writes `value` and updates the XOR check byte incrementally, so the cost does not depend on the frame length. */
function patchInt32(bytes: Buffer, offset: number, value: number): void {
  const changedBits = bytes.readInt32BE(offset) ^ value;
  bytes.writeInt32BE(value, offset);
  bytes[bytes.length - 1] ^= changedBits ^ changedBits >> 8 ^ changedBits >> 16 ^ changedBits >> 24;
}

export function writeReport(template: FrameTemplate, report: SimulatedReport, output: OutputBuffer): void {
  patchInt32(template.bytes, template.positionOffset, computeLongitudeMicrodegrees(template, report));
  patchInt32(template.bytes, template.positionOffset + 4, computeLatitudeMicrodegrees(template, report));
  output.append(template.bytes);
}
