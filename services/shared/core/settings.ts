import { z } from "zod";
import { UserError } from "../util/mod.ts";

/** Settings are environment variables. Each module declares a shape, and a service spreads the shapes that it uses. */
export type SettingsShape = z.ZodRawShape;
export type Settings<Shape extends SettingsShape> = { [Name in keyof Shape]: z.output<Shape[Name]> };
export type Environment = Record<string, string | undefined>;

export const defineBooleanSetting = (defaultValue: boolean) =>
  z.stringbool({ error: "use true or false" }).default(defaultValue);

export const defineIntegerSetting = (defaultValue: number, min = 1) =>
  z.coerce.number({ error: "use an integer" }).int("use an integer").min(min).default(defaultValue);

/** Port 0 selects any free port. */
export const definePortSetting = (defaultValue: number) =>
  z.coerce.number({ error: "use a port number" }).int().min(0).max(65535).default(defaultValue);

export const createHttpUrlSchema = () => z.url({ protocol: /^https?$/, error: "use an http:// or https:// address" });

function isTimeZone(zone: string): boolean {
  try {
    return Boolean(Temporal.Now.zonedDateTimeISO(zone));
  } catch {
    return false;
  }
}

export const createTimeZoneSchema = () => z.string().refine(isTimeZone, "use an IANA zone such as Asia/Shanghai");

export const commonSettings = {
  DATA_DIR: z.string().default("./data").describe("Directory of the archive and the embedded stores."),
  EMBEDDED: defineBooleanSetting(false).describe(
    "Use the embedded backend for each store that has no server configured.",
  ),
  TIME_ZONE: createTimeZoneSchema().default("Asia/Shanghai").describe(
    "Time zone of day boundaries and of the times in API responses.",
  ),
  LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info").describe("Minimum log level."),
};
export type CommonSettings = Settings<typeof commonSettings>;

/** History applies the retention, and the protocol apps trust backfill (补传) for the same period. */
export const historyRetentionSettings = {
  HISTORY_RETENTION_DAYS: defineIntegerSetting(400, 3).describe(
    "Days to retain history, and to trust backfill. On TDengine this sets KEEP when the database is created.",
  ),
};

/** Validates all settings and reports every error. A blank value, as Compose and systemd produce, counts as unset. */
export function readSettings<Shape extends SettingsShape>(shape: Shape, environment: Environment): Settings<Shape> {
  const input = Object.fromEntries(Object.keys(shape).map((name) => [name, environment[name]?.trim() || undefined]));
  const result = z.object(shape).safeParse(input);
  if (result.success) return result.data as Settings<Shape>;
  // The message omits the values, because some are passwords.
  const lines = result.error.issues.map(({ path: [name], message }) =>
    input[String(name)] === undefined ? `${String(name)} must be set.` : `${String(name)} is not valid: ${message}`
  );
  throw new UserError(lines.join("\n"));
}

/** Call before using an embedded backend, so that a missing setting never causes a silent fallback. */
export function requireEmbedded(settings: Pick<CommonSettings, "EMBEDDED">, missingSetting: string): void {
  if (settings.EMBEDDED) return;
  throw new UserError(`${missingSetting} is not set. Set it, or set EMBEDDED=true to keep that data in DATA_DIR.`);
}
