import { z } from "zod";
import { createHttpUrlSchema, defineBooleanSetting } from "../../core/mod.ts";

export const tdengineSettings = {
  TDENGINE_HISTORY_ENABLED: defineBooleanSetting(false).describe("Store history in TDengine. Requires TDENGINE_URL."),
  TDENGINE_URL: createHttpUrlSchema().optional()
    .describe("URL of taosAdapter, such as http://tdengine:6041. Credentials in the URL take precedence."),
  TDENGINE_USER: z.string().default("root").describe("TDengine user, unless TDENGINE_URL contains one."),
  TDENGINE_PASSWORD: z.string().default("taosdata").describe("Password of TDENGINE_USER."),
  TDENGINE_DATABASE: z.string().regex(/^[a-z_][a-z0-9_]{0,63}$/, "use lower-case letters, digits and underscores")
    .default("vehicle_history").describe("TDengine database. It is created if absent."),
};
