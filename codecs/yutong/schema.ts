// The schema of a mapping file. docs/yutong-mqtt.md explains each entry.
import { z } from "zod";
import { alarmKeys, type TelemetryKeyInfo, telemetryKeys } from "../../contracts/telemetry.ts";
import { isTimeFormat, isTimeZone, isZoneRequired } from "./time_format.ts";
import { DECIMAL_PATTERN, getMemberNames, isContainer, parsePath, PATH_EXAMPLES } from "./path.ts";
import { listCompatibleUnits } from "./units.ts";

const MAPPING_VERSION = 1;

// Integers are accepted because YAML parses a member name such as 2001 as a number.
const pathSchema = z.union([z.string(), z.int()], { error: `expected a path, such as ${PATH_EXAMPLES}` })
  .transform((text, context) => {
    const parsed = parsePath(String(text).trim());
    if (!parsed) context.addIssue(`"${text}" is not a path. Paths look like ${PATH_EXAMPLES}`);
    return parsed ?? z.NEVER;
  });

const memberPathSchema = pathSchema.refine(
  (candidate) => candidate.from !== "topic" && getMemberNames(candidate).length === candidate.steps.length,
  "expected a path of payload member names, such as data.items",
);

const createListSchema = <Item extends z.ZodType>(item: Item) => z.preprocess((value) => [value].flat(), z.array(item));
const codeSchema = z.union([z.string(), z.number(), z.boolean()], {
  error: "expected a number, a string, true or false",
});
const codeListSchema = createListSchema(codeSchema.transform(String));
const coerceNumericText = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => typeof value === "string" && DECIMAL_PATTERN.test(value) ? Number(value) : value, schema);
const numberSchema = coerceNumericText(z.number({ error: "expected a number, such as 0.1" }));

/** A bare path is shorthand for `{ path }`. */
const createEntrySchema = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess((value) => isContainer(value) ? value : { path: value }, z.strictObject({ path: pathSchema, ...shape }));

const conditionShape = {
  missing: codeListSchema.optional(),
  when: codeListSchema.optional(),
  bit: coerceNumericText(z.int({ error: "expected a bit index from 0 to 63" }).min(0).max(63)).optional(),
};
const flagEntrySchema = createEntrySchema(conditionShape);
const textEntrySchema = createEntrySchema({
  missing: codeListSchema.optional(),
  values: z.record(z.string(), codeSchema.transform(String)).optional(),
});

function createNumberShape({ unit: keyUnit }: TelemetryKeyInfo) {
  const units = keyUnit ? listCompatibleUnits(keyUnit) : [];
  const error = keyUnit ? `use one of ${units.join(", ")}` : "this key has no unit";
  return {
    missing: codeListSchema.optional(),
    scale: numberSchema.refine((scale) => scale !== 0, "scale must not be 0").default(1),
    offset: numberSchema.default(0),
    unit: z.string({ error }).refine((unit) => units.includes(unit), error).optional(),
  };
}

const createNumberEntrySchema = (info: TelemetryKeyInfo) => createEntrySchema(createNumberShape(info));
const createListEntrySchema = (info: TelemetryKeyInfo) =>
  createEntrySchema({ ...createNumberShape(info), separator: z.string().min(1).optional() });
const alarmEntrySchema = createEntrySchema({
  ...conditionShape,
  level: coerceNumericText(z.int().min(0).max(255)).optional(),
});

export type FlagEntry = z.output<typeof flagEntrySchema>;
export type TextEntry = z.output<typeof textEntrySchema>;
export type ListEntry = z.output<ReturnType<typeof createListEntrySchema>>;
export type AlarmEntry = z.output<typeof alarmEntrySchema>;
export type FieldEntry = FlagEntry & TextEntry & Partial<ListEntry>;

function createFieldEntrySchema(info: TelemetryKeyInfo): z.ZodType<FieldEntry> {
  if (info.type === "number") return createNumberEntrySchema(info);
  if (info.type === "list") return createListEntrySchema(info);
  return info.type === "flag" ? flagEntrySchema : textEntrySchema;
}

/** Returns up to three of `keys` that share the most words with `unknownKey`. */
function suggestKeys(unknownKey: string, keys: string[]): string[] {
  const words = unknownKey.replace(/(?<=[a-z])(?=[A-Z])/g, "_").toLowerCase().split(/[\W_]+/).filter(Boolean);
  const computeScore = (key: string) =>
    words.filter((word) => key.split("_").some((keyWord) => keyWord.startsWith(word))).length;
  return keys.filter(computeScore).sort((a, b) => computeScore(b) - computeScore(a) || a.length - b.length).slice(0, 3);
}

function createKeyedSchema<Info, Entry>(
  keyKind: string,
  infoByKey: Record<string, Info>,
  createSchema: (info: Info) => z.ZodType<Entry>,
) {
  return z.record(z.string(), z.unknown()).nullish().transform((input, context) => {
    const entries: Record<string, Entry> = {};
    for (const [key, value] of Object.entries(input ?? {})) {
      if (!Object.hasOwn(infoByKey, key)) {
        const suggestions = suggestKeys(key, Object.keys(infoByKey));
        const hint = suggestions.length > 0 ? `Did you mean ${suggestions.join(" or ")}? ` : "";
        const message = `unknown ${keyKind} key. ${hint}docs/reference/telemetry.md lists the keys`;
        context.addIssue({ code: "custom", path: [key], message });
        continue;
      }
      const result = createSchema(infoByKey[key]).safeParse(value);
      if (result.success) entries[key] = result.data;
      for (const issue of result.error?.issues ?? []) context.addIssue({ ...issue, path: [key, ...issue.path] });
    }
    return entries;
  });
}

const FORMAT_HINT = 'use iso, unix_s, unix_ms or a complete pattern such as "yyyy-MM-dd HH:mm:ss"';
const ZONE_HINT = 'use a zone such as Asia/Shanghai or "+08:00"';
const timeSchema = createEntrySchema({
  format: z.string({ error: FORMAT_HINT }).refine(isTimeFormat, { error: FORMAT_HINT, abort: true }),
  zone: z.string({ error: ZONE_HINT }).refine(isTimeZone, ZONE_HINT).optional(),
}).refine(({ format, zone }) => zone !== undefined || !isZoneRequired(format), { path: ["zone"], error: ZONE_HINT });

export const mappingSchema = z.strictObject({
  version: coerceNumericText(
    z.literal(MAPPING_VERSION, { error: `unsupported mapping version: expected "version: ${MAPPING_VERSION}"` }),
  ),
  batch: memberPathSchema.optional(),
  device: pathSchema.optional(),
  vin: pathSchema.optional(),
  time: timeSchema,
  backfill: flagEntrySchema.optional(),
  coordinates: z.enum(["wgs84", "gcj02", "bd09"], { error: "use wgs84, gcj02 or bd09" }).optional(),
  fields: createKeyedSchema<TelemetryKeyInfo, FieldEntry>("telemetry", telemetryKeys, createFieldEntrySchema),
  alarms: createKeyedSchema("alarm", alarmKeys, () => alarmEntrySchema),
  serials: createListSchema(memberPathSchema).default([]),
  secrets: createListSchema(memberPathSchema).default([]),
}, { error: (issue) => issue.code === "invalid_type" ? "a mapping must be a set of `name: value` entries" : undefined })
  .superRefine(({ device, vin, coordinates, fields }, context) => {
    const addIssue = (message: string, ...path: string[]) => context.addIssue({ code: "custom", message, path });
    if (!device && !vin) addIssue("set device to the path of the device id, or vin to the path of the VIN", "device");
    if (!fields.latitude !== !fields.longitude) addIssue("map both latitude and longitude, or neither", "fields");
    // There is no default: a wrong coordinate system shifts every position by hundreds of metres without an error.
    if (fields.latitude && !coordinates) addIssue("set the coordinate system: wgs84, gcj02 or bd09", "coordinates");
  }, { when: ({ issues }) => issues.length === 0 });

export type MappingFile = z.output<typeof mappingSchema>;
