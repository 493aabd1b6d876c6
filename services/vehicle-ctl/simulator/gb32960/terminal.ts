// A GB/T 32960 link, either of one vehicle or of a platform that forwards many vehicles.
import { Buffer } from "node:buffer";
import * as gb from "../../../../codecs/gb32960/mod.ts";
import { COMMAND_OFFSET, FLAG_OFFSET, REQUEST_FLAG } from "../../../../codecs/gb32960/wire.ts";
import { formatTime } from "../../../../codecs/runtime/mod.ts";
import {
  CHINA_ZONE,
  type FrameTemplate,
  ignoreEvent,
  isTemplateForReport,
  type SimulatedReport,
  type SimulatedTerminal,
  type SimulationFeed,
  type TerminalLink,
  unwrapEncoded,
} from "../feed.ts";
import { selectEdition, type SimulatedVehicle } from "../fleet.ts";
import type { OutputBuffer } from "../output_buffer.ts";
import { createDefaultParameters, executeCommand, type TerminalParameters } from "./commands.ts";
import { createReportTemplate, writeReport } from "./reports.ts";
import { countPacks } from "./units.ts";

export interface Gb32960FeedOptions {
  /** Assigned to vehicles round-robin. */
  editions?: readonly gb.Edition[];
  /** Number of cell voltages in each report. 0 omits the battery units. */
  cells?: number;
  /** If set, the vehicles are forwarded through this platform account. */
  platform?: { user: string; password: string; vehiclesPerLink?: number };
  /** False for a server that does not reply to reports. */
  expectsReplies?: boolean;
}

export const DEFAULT_CELL_COUNT = 96;
/** Approximately the capacity of one frame. */
export const CELL_COUNT_MAX = 30_000;
const SUCCESS_FLAG = 0x01;
/** A simulated VIN ends in the vehicle's number. */
const VIN_NUMBER_OFFSETS = { from: 13, to: 21 };
const ASCII_ZERO = 0x30;

function readVehicleNumber(wire: Uint8Array): number {
  let number = 0;
  for (let offset = VIN_NUMBER_OFFSETS.from; offset < VIN_NUMBER_OFFSETS.to; offset++) {
    number = number * 10 + wire[offset] - ASCII_ZERO;
  }
  return number;
}

class Gb32960Terminal implements SimulatedTerminal {
  readonly #vehicles: SimulatedVehicle[];
  readonly #link: TerminalLink;
  readonly #options: Gb32960FeedOptions;
  readonly #cells: number;
  readonly #templates: (FrameTemplate | undefined)[];
  #parametersByVin: Map<string, TerminalParameters> | undefined;
  #framer = gb.createFramer();
  #loginSerial = 0;
  #pendingLoginCount = 0;

  constructor(vehicles: SimulatedVehicle[], link: TerminalLink, options: Gb32960FeedOptions) {
    this.#vehicles = vehicles;
    this.#link = link;
    this.#options = options;
    this.#cells = options.cells ?? DEFAULT_CELL_COUNT;
    this.#templates = vehicles.map(() => undefined);
  }

  logIn(): void {
    this.#framer = gb.createFramer();
    this.#loginSerial = this.#loginSerial % 65_531 + 1;
    if (!this.#options.platform) return this.#logInVehicles();
    const { user, password } = this.#options.platform;
    this.#sendAsLinkOwner("platformLogin", { ...this.#createLoginHeader(), user, password, encryptionRule: "none" });
  }

  receive(chunk: Uint8Array): void {
    this.#framer.push(chunk, this.#onFrame, ignoreEvent);
  }

  writeReport(report: SimulatedReport, output: OutputBuffer): number {
    const vehicle = this.#vehicles[report.vehicleIndex];
    const previous = this.#templates[report.vehicleIndex];
    const template = isTemplateForReport(report, previous)
      ? previous
      : createReportTemplate(vehicle, this.#getEdition(vehicle), this.#cells, report);
    writeReport(this.#templates[report.vehicleIndex] = template, report, output);
    // A reply has no serial, and not every server echoes the report's time, so the vehicle number is the key.
    return vehicle.number;
  }

  sendKeepAlive(): void {
    this.#sendAsLinkOwner("heartbeat", {});
  }

  #getEdition(vehicle: SimulatedVehicle): gb.Edition {
    return selectEdition(vehicle, this.#options.editions ?? ["2016"]);
  }

  #createLoginHeader() {
    return { time: formatTime(Date.now(), CHINA_ZONE), serial: this.#loginSerial };
  }

  /** Sends as the vehicle, or as the platform. Each platform link has a distinct identification code. */
  #sendAsLinkOwner(command: keyof typeof gb.Command, body: object): void {
    const [first] = this.#vehicles;
    const vin = this.#options.platform ? `PLAT${first.vin.slice(4)}` : first.vin;
    this.#link.send(unwrapEncoded(gb.encodeFrame({ edition: this.#getEdition(first), command, vin, body })));
  }

  #logInVehicles(): void {
    this.#pendingLoginCount = this.#vehicles.length;
    const packs = Math.max(1, countPacks(this.#cells));
    this.#link.send(Buffer.concat(this.#vehicles.map((vehicle) => {
      const { vin, iccid } = vehicle;
      const edition = this.#getEdition(vehicle);
      const batteries = edition === "2016"
        ? { subsystemCount: packs, codeLength: 0 }
        : { packCounts: [packs], packCodes: Array.from({ length: packs }, (_, pack) => `${vin}P${pack + 1}`) };
      const body = { ...this.#createLoginHeader(), iccid, ...batteries };
      return unwrapEncoded(gb.encodeFrame({ edition, command: "vehicleLogin", vin, body }));
    })));
  }

  readonly #onFrame = (wire: Uint8Array): void => {
    const command = wire[COMMAND_OFFSET];
    const flag = wire[FLAG_OFFSET];
    if (flag === REQUEST_FLAG) {
      if (command >= gb.Command.queryParameters && command <= gb.Command.control) this.#handleCommand(wire);
    } else if (command === gb.Command.realtime || command === gb.Command.reissue) {
      this.#link.settleReport(readVehicleNumber(wire), flag === SUCCESS_FLAG);
    } else if (command === gb.Command.platformLogin) {
      if (flag === SUCCESS_FLAG) this.#logInVehicles();
      else this.#link.disconnect(`the platform login was rejected (flag ${flag})`);
    } else if (command === gb.Command.vehicleLogin) {
      // A platform continues with its other vehicles, and this vehicle's reports count as `refused`.
      if (flag !== SUCCESS_FLAG && !this.#options.platform) {
        this.#link.disconnect(`the vehicle login was rejected (flag ${flag})`);
      } else if (--this.#pendingLoginCount === 0) this.#link.markLoggedIn();
    }
  };

  #handleCommand(wire: Uint8Array): void {
    const { edition, command, vin } = gb.readHeader(wire);
    if (!this.#vehicles.some((vehicle) => vehicle.vin === vin)) return;
    this.#link.countCommand();
    const parameters = (this.#parametersByVin ??= new Map()).get(vin) ?? createDefaultParameters(edition);
    this.#parametersByVin.set(vin, parameters);
    const decoded = gb.decodeFrame(wire);
    const { closesLink, ...response } = executeCommand(decoded.ok ? decoded.frame : undefined, parameters);
    this.#link.send(unwrapEncoded(gb.encodeFrame({ edition, command, vin, ...response })));
    if (closesLink && !this.#options.platform) this.#link.disconnect("the server sent a disconnecting control command");
  }
}

export const gb32960Feed = (options: Gb32960FeedOptions = {}): SimulationFeed => ({
  vehiclesPerLink: options.platform ? options.platform.vehiclesPerLink ?? 1000 : 1,
  expectsReplies: options.expectsReplies ?? true,
  createTerminal: (vehicles, link) => new Gb32960Terminal(vehicles, link, options),
});
