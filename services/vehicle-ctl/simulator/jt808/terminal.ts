// A JT/T 808 terminal's link: registration (注册), authentication (鉴权) and replies.
import { UnescapeBuffer } from "../../../../codecs/jt808/escaping.ts";
import * as jt808 from "../../../../codecs/jt808/mod.ts";
import type { DecodedText } from "../../../../codecs/runtime/mod.ts";
import {
  ignoreEvent,
  type SimulatedReport,
  type SimulatedTerminal,
  type SimulationFeed,
  type TerminalLink,
} from "../feed.ts";
import { selectEdition, type SimulatedVehicle } from "../fleet.ts";
import type { OutputBuffer } from "../output_buffer.ts";
import type { AccessoryHost, TerminalAccessory } from "./accessory.ts";
import { createCommandHandler, FIRMWARE_VERSION, TERMINAL_MAKER, TERMINAL_MODEL } from "./commands.ts";
import { formatPhone, LocationReportWriter } from "./reports.ts";

export interface Jt808FeedOptions {
  /** Assigned to vehicles round-robin. */
  editions?: readonly jt808.Edition[];
  /** If set, terminals authenticate with this code and never register. */
  authCode?: string;
  accessory?(host: AccessoryHost): TerminalAccessory;
}

const PLATFORM_REPLY = 0x8001;
const REGISTER = 0x0100;
const AUTHENTICATE = 0x0102;
const LOCATION_REPORT = 0x0200;
const LOCATION_BATCH = 0x0704;
/** Length of a 0x8001 body plus the checksum. */
const REPLY_TAIL_BYTES = 6;

const unescaped = new UnescapeBuffer();

class Jt808Terminal implements SimulatedTerminal, AccessoryHost {
  readonly edition: jt808.Edition;
  readonly #link: TerminalLink;
  readonly #configuredAuthCode: string | undefined;
  readonly #reports: LocationReportWriter;
  #authCode: DecodedText | undefined;
  #framer = jt808.createFramer();
  #commandHandler: ReturnType<typeof createCommandHandler> | undefined;
  #nextSerial = 0;

  constructor(readonly vehicle: SimulatedVehicle, link: TerminalLink, options: Jt808FeedOptions) {
    this.edition = selectEdition(vehicle, options.editions ?? ["2013"]);
    this.#link = link;
    this.#authCode = this.#configuredAuthCode = options.authCode;
    this.#reports = new LocationReportWriter(vehicle, this.edition, options.accessory?.(this));
  }

  logIn(): void {
    this.#framer = jt808.createFramer();
    if (this.#authCode !== undefined) return this.#authenticate(this.#authCode);
    const { route: { city: { code } }, terminalId, plate } = this.vehicle;
    const region = { province: Math.floor(code / 10_000), city: code % 10_000 };
    this.send("register", {
      ...region,
      maker: TERMINAL_MAKER,
      model: TERMINAL_MODEL,
      terminalId,
      plateColor: "yellow",
      plate,
    });
  }

  receive(chunk: Uint8Array): void {
    this.#framer.push(chunk, this.#onFrame, ignoreEvent);
  }

  writeReport(report: SimulatedReport, output: OutputBuffer): number {
    const serial = this.#allocateSerials(1);
    this.#reports.write(report, serial, output);
    return serial;
  }

  sendKeepAlive(): void {
    this.send("heartbeat", {});
  }

  send<Name extends keyof jt808.Bodies>(name: Name, body: jt808.Bodies[Name]): Uint8Array[] {
    const header = { phone: formatPhone(this.vehicle, this.edition), serial: this.#nextSerial };
    const encoded = jt808.encodeFragments({ edition: this.edition, header, name, body });
    if (!encoded.ok) throw new RangeError(`Cannot encode ${name}: ${encoded.error.path} ${encoded.error.message}`);
    this.#allocateSerials(encoded.frames.length);
    for (const frame of encoded.frames) this.#link.send(frame);
    return encoded.frames;
  }

  reply({ header }: Pick<jt808.MessageFrame, "header">, result: jt808.Bodies["terminalReply"]["result"]): void {
    this.send("terminalReply", { replySerial: header.serial, messageId: header.messageId, result });
  }

  #allocateSerials(count: number): number {
    const first = this.#nextSerial;
    this.#nextSerial = first + count & 0xffff;
    return first;
  }

  #authenticate(authCode: DecodedText): void {
    const extras = this.edition === "2019" && { imei: `000${this.vehicle.phone}`, softwareVersion: FIRMWARE_VERSION };
    this.send("authenticate", { authCode, ...extras });
  }

  // Nearly every frame is a 0x8001. Its body is located from the end of the frame, so the header is not parsed.
  readonly #onFrame = (wire: Uint8Array): void => {
    unescaped.load(wire);
    const { bytes, xor } = unescaped;
    if (xor !== 0) return;
    if ((bytes[1] << 8 | bytes[2]) !== PLATFORM_REPLY) return this.#onMessage(jt808.decodeFrame(wire));
    const bodyOffset = unescaped.end - REPLY_TAIL_BYTES;
    const messageId = bytes[bodyOffset + 2] << 8 | bytes[bodyOffset + 3];
    const result = bytes[bodyOffset + 4];
    if (messageId === LOCATION_REPORT || messageId === LOCATION_BATCH) {
      // Result 4 acknowledges the report's alarm.
      this.#link.settleReport(bytes[bodyOffset] << 8 | bytes[bodyOffset + 1], result === 0 || result === 4);
    } else if (messageId === AUTHENTICATE && result === 0) {
      this.#link.markLoggedIn();
    } else if (result !== 0 && (messageId === AUTHENTICATE || messageId === REGISTER)) {
      this.#authCode = this.#configuredAuthCode;
      this.#link.disconnect(
        `${messageId === REGISTER ? "registration" : "the auth code"} was rejected (result ${result})`,
      );
    }
  };

  #onMessage(frame: jt808.DecodedFrame): void {
    if (frame.kind === "broken") return;
    if (frame.kind === "message" && frame.message.name === "registerReply") {
      const { result, authCode } = frame.message.value;
      if (authCode === undefined) return this.#link.disconnect(`registration was rejected (${result})`);
      return this.#authenticate(this.#authCode = authCode);
    }
    (this.#commandHandler ??= createCommandHandler(this, this.#link, this.#reports.accessory))(frame);
  }
}

export const jt808Feed = (options: Jt808FeedOptions = {}): SimulationFeed => ({
  vehiclesPerLink: 1,
  expectsReplies: true,
  createTerminal: ([vehicle], link) => new Jt808Terminal(vehicle, link, options),
});
