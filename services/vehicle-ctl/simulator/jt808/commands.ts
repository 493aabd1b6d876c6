// Responses of a simulated JT/T 808 terminal to downlink messages.
import * as jt808 from "../../../../codecs/jt808/mod.ts";
import type { TerminalLink } from "../feed.ts";
import type { AccessoryHost, TerminalAccessory } from "./accessory.ts";
import { createCamera } from "./camera.ts";
import { createLocationReport } from "./reports.ts";

export const TERMINAL_MAKER = "SIMUL";
export const TERMINAL_MODEL = "SIM-808";
export const FIRMWARE_VERSION = "1.0.0";

const TERMINAL_REPLY = 0x0001;
/** The parameter count in 0x0104 is one byte. */
const PARAMETERS_MAX = 255;

type ParameterList = jt808.Bodies["parameterValues"]["parameters"];

function createAttributes({ vehicle: { terminalId, iccid } }: AccessoryHost): jt808.Bodies["terminalAttributes"] {
  const names = {
    maker: TERMINAL_MAKER,
    model: TERMINAL_MODEL,
    terminalId,
    iccid,
    hardwareVersion: "1.0",
    firmwareVersion: FIRMWARE_VERSION,
  };
  return { type: ["freight"], ...names, gnss: ["gps", "beidou"], radio: ["tdLte"] };
}

export function createCommandHandler(
  host: AccessoryHost,
  link: TerminalLink,
  accessory: TerminalAccessory | undefined,
) {
  const camera = createCamera(host, link);
  const fragments = jt808.createReassembler();
  let parameters: ParameterList = [
    { id: 0x0001, name: "heartbeatPeriodS", value: 30 },
    { id: 0x0002, name: "tcpReplyTimeoutS", value: 10 },
    { id: 0x0083, name: "plate", value: host.vehicle.plate },
    { id: 0x0084, name: "plateColor", value: "yellow" },
  ];

  function storeParameters(updates: ParameterList): boolean {
    const merged = [...parameters.filter((existing) => !updates.some(({ id }) => id === existing.id)), ...updates];
    if (merged.length <= PARAMETERS_MAX) parameters = merged;
    return parameters === merged;
  }

  function handleCommand(frame: jt808.MessageFrame): unknown {
    const { message, header: { serial: replySerial, messageId } } = frame;
    const createLocationBody = () => ({
      replySerial,
      report: createLocationReport(host.vehicle, Date.now(), accessory),
    });
    const sendParameters = (values: ParameterList) =>
      host.send("parameterValues", { replySerial, count: values.length, parameters: values });
    switch (message.name) {
      case "locationQuery":
        return host.send("locationAnswer", createLocationBody());
      case "vehicleControl":
        return host.send("vehicleControlAnswer", createLocationBody());
      case "queryAttributes":
        return host.send("terminalAttributes", createAttributes(host));
      case "queryAllParameters":
        return sendParameters(parameters);
      case "queryParameters":
        return sendParameters(parameters.filter(({ id }) => id !== null && message.value.ids.includes(id)));
      case "setParameters":
        return host.reply(frame, storeParameters(message.value.parameters) ? "success" : "failure");
      case "terminalControl":
        host.reply(frame, "success");
        // The terminal reconnects to the same server, even if the command specifies another address.
        return link.disconnect(`the server sent the control command ${message.value.command}`);
    }
    const responseId = jt808.expectedAnswer(messageId);
    if (responseId !== undefined) host.reply(frame, responseId === TERMINAL_REPLY ? "success" : "unsupported");
  }

  function addFragment(fragment: jt808.OpaqueFrame): void {
    host.reply(fragment, "success");
    const wire = fragments.add(fragment, Date.now());
    const reassembled = wire && jt808.decodeFrame(wire, { joined: true });
    if (reassembled?.kind === "message" && reassembled.message.name === "setParameters") {
      storeParameters(reassembled.message.value.parameters);
    }
  }

  return (frame: Exclude<jt808.DecodedFrame, jt808.InvalidFrame>): void => {
    const { messageId, packetNumber = 1 } = frame.header;
    const isCommand = jt808.expectedAnswer(messageId) !== undefined;
    if (isCommand && packetNumber === 1) link.countCommand();
    if (frame.kind === "message") void (accessory?.handle?.(frame) || camera.handle(frame) || handleCommand(frame));
    else if (frame.kind === "fragment") addFragment(frame);
    else if (isCommand) host.reply(frame, frame.kind === "malformed" ? "malformed" : "unsupported");
  };
}
