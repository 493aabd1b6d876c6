// Responses of a simulated GB/T 32960 terminal to the query, set and control commands.
import type { Bodies, ParsedFrame } from "../../../../codecs/gb32960/mod.ts";
import { formatTime } from "../../../../codecs/runtime/mod.ts";
import { CHINA_ZONE } from "../feed.ts";

type Parameter = Exclude<Bodies["setParameters"]["parameters"], string>[number];

/** A terminal's current parameter values, keyed by parameter id. */
export type TerminalParameters = Map<number | null, Parameter>;

const HOST = "localhost";
const READ_ONLY_IDS: unknown[] = [0x07, 0x08];
/** A host name cannot be decoded without the preceding parameter, which holds its length. */
const HOST_NAME_IDS = [0x05, 0x0e];
const DISCONNECTING_ACTIONS: unknown[] = ["upgrade", "powerOff", "reset", "factorySettings", "dropLink"];

export function createDefaultParameters(edition: ParsedFrame["edition"]): TerminalParameters {
  const parameters: Parameter[] = [
    { id: 0x01, name: "storagePeriodMs", value: 1000 },
    { id: 0x02, name: "reportPeriodS", value: 10 },
    edition === "2016"
      ? { id: 0x03, name: "alarmReportPeriodMs", value: 1000 }
      : { id: 0x03, name: "alarmReportPeriodS", value: 1 },
    { id: 0x04, name: "hostLength", value: HOST.length },
    { id: 0x05, name: "host", value: HOST },
    { id: 0x06, name: "port", value: 6960 },
    { id: 0x07, name: "hardwareVersion", value: "1.0.0" },
    { id: 0x08, name: "firmwareVersion", value: "1.0.0" },
    { id: 0x09, name: "heartbeatPeriodS", value: 30 },
    { id: 0x0a, name: "terminalTimeoutS", value: 10 },
    { id: 0x0b, name: "platformTimeoutS", value: 10 },
    { id: 0x0c, name: "loginRetryWaitMin", value: 30 },
    { id: 0x0d, name: "publicHostLength", value: HOST.length },
    { id: 0x0e, name: "publicHost", value: HOST },
    { id: 0x0f, name: "publicPort", value: 6960 },
    { id: 0x10, name: "underInspection", value: "no" },
  ];
  return new Map(parameters.map((parameter) => [parameter.id, parameter]));
}

export interface CommandResponse {
  response: "success" | "error";
  body: object;
  closesLink?: boolean;
}

function queryParameters(ids: number[], stored: TerminalParameters): Parameter[] | undefined {
  const requestedIds = new Set(ids.flatMap((id) => HOST_NAME_IDS.includes(id) ? [id - 1, id] : id));
  const matches = [...requestedIds].flatMap((id) => stored.get(id) ?? []);
  return matches.length === requestedIds.size ? matches : undefined;
}

function setParameters(parameters: Parameter[], stored: TerminalParameters): boolean {
  const hasId = (expectedId: number) => parameters.some(({ id }) => id === expectedId);
  const isWritable = ({ id, name }: Parameter) => stored.get(id)?.name === name && !READ_ONLY_IDS.includes(id);
  if (!parameters.every(isWritable) || HOST_NAME_IDS.some((id) => hasId(id) !== hasId(id - 1))) return false;
  for (const parameter of parameters) stored.set(parameter.id, parameter);
  return true;
}

/** `frame` is undefined if the command could not be decoded. */
export function executeCommand(frame: ParsedFrame | undefined, stored: TerminalParameters): CommandResponse {
  const sentTime = frame && "time" in frame.body ? frame.body.time : undefined;
  const time = sentTime ?? formatTime(Date.now(), CHINA_ZONE);
  if (frame?.name === "queryParameters" && "ids" in frame.body && Array.isArray(frame.body.ids)) {
    const parameters = queryParameters(frame.body.ids, stored);
    if (parameters) return { response: "success", body: { layout: "answer", time, parameters } };
  } else if (frame?.name === "setParameters" && Array.isArray(frame.body.parameters)) {
    if (setParameters(frame.body.parameters, stored)) return { response: "success", body: { time } };
  } else if (frame?.name === "control" && typeof frame.body.action === "string") {
    return { response: "success", body: { time }, closesLink: DISCONNECTING_ACTIONS.includes(frame.body.action) };
  }
  return { response: "error", body: { time } };
}
