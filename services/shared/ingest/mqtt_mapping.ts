import { z } from "zod";
import { parseMapping, type PayloadMapping, readRecord } from "../../../codecs/yutong/mod.ts";
import { type Environment, readSettings } from "../core/mod.ts";
import { getErrorMessage, UserError } from "../util/mod.ts";
import type { FrameDecoder } from "./decoder_types.ts";

export const mappingSettings = {
  YUTONG_MQTT_MAPPING: z.string().describe("Path of the file that maps payload members to telemetry keys."),
};

/** Reads and validates the mapping file at `path`. `pathSource` names the setting or argument in error messages. */
export function loadMapping(path: string, pathSource = "YUTONG_MQTT_MAPPING"): PayloadMapping {
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(Deno.readFileSync(path));
  } catch (error) {
    const cause = error instanceof TypeError ? "the file is not valid UTF-8. Save it as UTF-8" : getErrorMessage(error);
    throw new UserError(`Cannot read ${pathSource} "${path}": ${cause}.`);
  }
  const parsed = parseMapping(text);
  if (parsed.ok) return parsed.mapping;
  const lines = parsed.issues.map((issue) =>
    [issue.line ? `${path}:${issue.line}` : path, issue.path, issue.cause].filter(Boolean).join(": ")
  );
  throw new UserError([`Cannot use ${pathSource}.`, ...lines].join("\n"));
}

export const loadConfiguredMapping = (environment: Environment): PayloadMapping =>
  loadMapping(readSettings(mappingSettings, environment).YUTONG_MQTT_MAPPING);

export function createMappingDecoder(environment: Environment): FrameDecoder {
  const mapping = loadConfiguredMapping(environment);
  return (wire, { peer, deviceId }) => readRecord(mapping, wire, peer, deviceId);
}
