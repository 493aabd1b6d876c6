import type { Bodies, Edition, LocationItemsEntry, MessageFrame } from "../../../../codecs/jt808/mod.ts";
import type { VehicleState } from "../vehicle_state.ts";
import type { SimulatedVehicle } from "../fleet.ts";

/** The interface that a terminal provides to its accessories. */
export interface AccessoryHost {
  vehicle: SimulatedVehicle;
  edition: Edition;
  /** Sends a message on the terminal's link, as fragments (分包) if it is long. Returns the frames sent. */
  send<Name extends keyof Bodies>(name: Name, body: Bodies[Name]): Uint8Array[];
  /** Sends the general reply (通用应答, 0x0001) to `command`. */
  reply(command: Pick<MessageFrame, "header">, result: Bodies["terminalReply"]["result"]): void;
}

/** Equipment such as a camera or a driver assistance unit. Each terminal has its own instance. */
export interface TerminalAccessory {
  /** Returns additional items for a location report. A resend calls this again, and must get the same items. */
  items?(state: VehicleState, timeMs: number): LocationItemsEntry[];
  /** Called with each server message before the terminal handles it. Returns true if the message was handled. */
  handle?(frame: MessageFrame): boolean;
}
