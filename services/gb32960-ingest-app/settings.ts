import { profiles } from "../../codecs/gb32960/mod.ts";
import { definePortSetting } from "../shared/core/mod.ts";
import {
  createOptionalPortSetting,
  createProfilePortsSetting,
  createProfileSetting,
  gatewaySettings,
} from "../shared/gateway/mod.ts";

const profileNames = Object.keys(profiles);

export const gb32960Settings = {
  GB32960_PORT: definePortSetting(6960).describe("TCP port for terminals and forwarding platforms."),
  GB32960_TLS_PORT: createOptionalPortSetting().describe("TLS port for terminals and platforms. Disabled if unset."),
  GB32960_PROFILE: createProfileSetting(profileNames),
  GB32960_PROFILE_PORTS: createProfilePortsSetting("GB32960_PROFILE_PORTS", profileNames),
  ...gatewaySettings,
};
