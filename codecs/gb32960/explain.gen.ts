// Generated from the specs by `deno task gen`. Do not edit.
import type * as runtime from "../runtime/support.ts";
import { type Bodies, messages, type Options } from "./codec.gen.ts";
import * as rows from "./gen/rows.gen.ts";

const readers = {
  header: rows.readHeader,
  custom: rows.readCustom,
  encrypted: rows.readEncrypted,
  reply: rows.readReply,
  vehicleLogin: rows.readVehicleLogin,
  realtime: rows.readRealtime,
  reissue: rows.readReissue,
  vehicleLogout: rows.readVehicleLogout,
  platformLogin: rows.readPlatformLogin,
  platformLogout: rows.readPlatformLogout,
  heartbeat: rows.readHeartbeat,
  timeSync: rows.readTimeSync,
  activation: rows.readActivation,
  activationResult: rows.readActivationResult,
  keyExchange: rows.readKeyExchange,
  queryParameters: rows.readQueryParameters,
  setParameters: rows.readSetParameters,
  control: rows.readControl,
};

/** Decodes the message `name` like the codec, and also returns one row for each field read before any error. */
export function explain(
  name: keyof Bodies,
  bytes: Uint8Array,
  start: number,
  end: number,
  options: Options,
): runtime.MessageExplanation {
  return messages[name].explainWith(readers[name], bytes, start, end, options);
}
