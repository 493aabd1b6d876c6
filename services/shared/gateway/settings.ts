import { z } from "zod";
import { defineBooleanSetting, defineIntegerSetting, type Settings } from "../core/mod.ts";
import type { ServiceContext } from "../host/mod.ts";
import { deviceRegistrySettings } from "../identity/registry/mod.ts";
import { ingestSettings } from "../ingest/mod.ts";
import { DEFAULT_LINK_LIMITS, type LinkLimits } from "../net/mod.ts";

export const limitSettings = {
  LINKS_MAX: defineIntegerSetting(DEFAULT_LINK_LIMITS.linksMax)
    .describe("Maximum number of open links. Keep it below the open file limit."),
  UNAUTHENTICATED_LINKS_MAX: defineIntegerSetting(DEFAULT_LINK_LIMITS.unauthenticatedLinksMax)
    .describe("Maximum number of links that have not logged in. The oldest is closed when it is exceeded."),
  LOGIN_DEADLINE_MS: defineIntegerSetting(DEFAULT_LINK_LIMITS.loginTimeoutMs)
    .describe("Timeout for a new link to log in."),
  LINK_IDLE_MS: defineIntegerSetting(DEFAULT_LINK_LIMITS.idleTimeoutMs)
    .describe("Idle timeout: a link that sends nothing for this long is closed."),
  LINK_FRAMES_PER_SECOND_MAX: defineIntegerSetting(DEFAULT_LINK_LIMITS.framesPerSecondMax)
    .describe("Frame rate limit per link, with a burst of 10 seconds. A faster link is throttled."),
  UNAUTHENTICATED_BYTES_PER_SECOND_MAX: defineIntegerSetting(DEFAULT_LINK_LIMITS.preAuthBytesPerSecondMax)
    .describe("Byte rate limit per link before login, with a burst of 10 seconds. A faster link is closed."),
  UNAUTHENTICATED_NOISE_PER_SECOND_MAX: defineIntegerSetting(DEFAULT_LINK_LIMITS.sharedPreAuthFramesPerSecondMax)
    .describe(
      "Shared limit on frames and runs of invalid bytes from links that keep sending without logging in. " +
        "Above it, their input is discarded.",
    ),
  UNREAD_REPLIES_MAX_BYTES: defineIntegerSetting(DEFAULT_LINK_LIMITS.unreadRepliesMaxBytes)
    .describe("Maximum reply bytes queued for one link. Above it, the link is paused until the peer reads them."),
  BUFFERED_MAX_BYTES: defineIntegerSetting(DEFAULT_LINK_LIMITS.bufferedMaxBytes)
    .describe("Maximum bytes of incomplete frames and message fragments, for all links together."),
  TLS_HANDSHAKES_PER_SECOND_MAX: defineIntegerSetting(500)
    .describe("Rate limit on TLS handshakes. Excess connections are closed, and their devices reconnect."),
  DEVICES_PER_LINK_MAX: defineIntegerSetting(100_000)
    .describe("Maximum number of vehicles on one link, such as a forwarding platform's."),
  PENDING_COMMANDS_MAX: defineIntegerSetting(16).describe("Maximum number of commands awaiting one device's response."),
  FAILED_LOGINS_PER_MINUTE_MAX: defineIntegerSetting(10)
    .describe("Maximum failed logins (鉴权) per minute for one device from one IP address."),
};

export const toLinkLimits = (settings: Settings<typeof limitSettings>): LinkLimits => ({
  linksMax: settings.LINKS_MAX,
  unauthenticatedLinksMax: settings.UNAUTHENTICATED_LINKS_MAX,
  loginTimeoutMs: settings.LOGIN_DEADLINE_MS,
  idleTimeoutMs: settings.LINK_IDLE_MS,
  framesPerSecondMax: settings.LINK_FRAMES_PER_SECOND_MAX,
  preAuthBytesPerSecondMax: settings.UNAUTHENTICATED_BYTES_PER_SECOND_MAX,
  sharedPreAuthFramesPerSecondMax: settings.UNAUTHENTICATED_NOISE_PER_SECOND_MAX,
  unreadRepliesMaxBytes: settings.UNREAD_REPLIES_MAX_BYTES,
  bufferedMaxBytes: settings.BUFFERED_MAX_BYTES,
});

export const admissionSettings = {
  ADMISSION: z.enum(["registered", "open"]).default("registered")
    .describe("`registered` admits bound devices after they log in. `open` accepts any frame without a login."),
};

export const transportSettings = {
  PROXY_PROTOCOL: defineBooleanSetting(false)
    .describe("Require a PROXY header, version 1 or 2, at the start of each TCP connection."),
  TLS_CERT_FILE: z.string().optional().describe("PEM certificate chain of the TLS port for devices."),
  TLS_KEY_FILE: z.string().optional().describe("PEM private key of the certificate in TLS_CERT_FILE."),
};

export const nodeSettings = {
  GATEWAY_THREADS: defineIntegerSetting(1)
    .describe("Number of threads that share the ports, each with its own archive, relay and limits. Linux only."),
  NODE_NAME: z.string().optional().describe("This node's name in session events. Defaults to the host name."),
};

export const gatewaySettings = {
  ...admissionSettings,
  ...nodeSettings,
  ...transportSettings,
  ...limitSettings,
  ...deviceRegistrySettings,
  ...ingestSettings,
};
export type GatewayContext = ServiceContext<typeof gatewaySettings>;

export const createOptionalPortSetting = () =>
  z.coerce.number({ error: "use a port number" }).int().min(0).max(65535).optional();

const formatUnknownProfileMessage = (profileNames: string[]) => `use one of the profiles ${profileNames.join(", ")}`;

export const createProfileSetting = (profileNames: string[]) =>
  z.string().refine((name) => profileNames.includes(name), formatUnknownProfileMessage(profileNames))
    .default("standard").describe("Device profile for devices whose binding specifies none.");

export const createProfilePortsSetting = (setting: string, profileNames: string[]) =>
  z.string().regex(/^\d+ *= *[\w-]+( *, *\d+ *= *[\w-]+)*$/, "use comma-separated PORT=PROFILE pairs")
    .transform((list) => list.split(",").map((pair) => pair.split("=")))
    .transform((pairs) =>
      pairs.map(([port, profile]) => ({
        setting,
        transport: "tcp" as const,
        port: Number(port),
        profile: profile.trim(),
      }))
    )
    .refine(
      (ports) => ports.every(({ profile }) => profileNames.includes(profile)),
      formatUnknownProfileMessage(profileNames),
    )
    .optional().describe("Additional TCP ports, each with its own device profile: comma-separated PORT=PROFILE pairs.");
