import { profiles } from "../../codecs/jt808/mod.ts";
import { defineIntegerSetting, definePortSetting, type Settings } from "../shared/core/mod.ts";
import {
  createOptionalPortSetting,
  createProfilePortsSetting,
  createProfileSetting,
  gatewaySettings,
} from "../shared/gateway/mod.ts";
import { authSettings } from "../shared/identity/store/mod.ts";
import { attachmentRequestSettings } from "./attachment_requests.ts";

const profileNames = Object.keys(profiles);

export const jt808Settings = {
  JT808_PORT: definePortSetting(6808).describe("TCP port for terminals."),
  JT808_TLS_PORT: createOptionalPortSetting().describe("TLS port for terminals. Disabled if unset."),
  JT808_UDP_PORT: createOptionalPortSetting().describe("UDP port for terminals. Disabled if unset."),
  JT808_PROFILE: createProfileSetting(profileNames),
  JT808_PROFILE_PORTS: createProfilePortsSetting("JT808_PROFILE_PORTS", profileNames),
  REASSEMBLY_MAX_BYTES: defineIntegerSetting(2 ** 20)
    .describe("Maximum bytes of message fragments (分包) buffered per link."),
  REASSEMBLY_DEADLINE_MS: defineIntegerSetting(60_000)
    .describe("Timeout for the missing fragments of a fragmented message."),
  ...attachmentRequestSettings,
  ...authSettings,
  ...gatewaySettings,
};
export type Jt808Settings = Settings<typeof jt808Settings>;
