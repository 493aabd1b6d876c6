import { type Document, isNode, LineCounter, parseDocument } from "yaml";
import type { z } from "zod";
import { createTimeParser, type TimeParser } from "./time_format.ts";
import { getMemberNames, type ValuePath } from "./path.ts";
import { type AlarmEntry, type MappingFile, mappingSchema } from "./schema.ts";
import { createSecretRedactor, type SecretRedactor } from "./redactor.ts";
import { createFieldReader, type FieldReader } from "./values.ts";

/** A validated and compiled mapping file. */
export interface PayloadMapping {
  file: MappingFile;
  /** The member names that lead to the array of reports. */
  batch: string[];
  /** Every path that a value is read from. */
  paths: ValuePath[];
  /** The time, field and alarm paths that point outside a report. Their values are part of the report's identity. */
  sharedPaths: ValuePath[];
  /** The report members that change in a resend (补传), such as serials. They are excluded from its identity. */
  volatilePaths: string[][];
  parseTime: TimeParser;
  fields: FieldReader[];
  alarms: [key: string, entry: AlarmEntry][];
  redactor: SecretRedactor;
}

export interface MappingIssue {
  line: number | undefined;
  /** The entry, such as "fields.speed_kmh.unit". Empty if the issue concerns the entire file. */
  path: string;
  cause: string;
}

export type MappingParseResult = { ok: true; mapping: PayloadMapping } | { ok: false; issues: MappingIssue[] };

/** Parses and validates a mapping file. `text` is YAML, which includes JSON. */
export function parseMapping(text: string): MappingParseResult {
  const lineCounter = new LineCounter();
  const document = parseDocument(text.replace(/\r\n?/g, "\n"), { lineCounter, prettyErrors: false, logLevel: "error" });
  const getLineNumber = (offset: number | undefined) =>
    offset === undefined ? undefined : lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (error) return { ok: false, issues: [{ line: getLineNumber(error.pos[0]), path: "", cause: error.message }] };
  let input: unknown;
  try {
    input = document.toJS();
  } catch (error) {
    return { ok: false, issues: [{ line: undefined, path: "", cause: (error as Error).message }] };
  }
  const result = mappingSchema.safeParse(input);
  if (result.success) return { ok: true, mapping: compileMapping(result.data) };
  const issues = result.error.issues.flatMap(splitIssueByKey)
    .map(({ path, message }) => ({
      line: getLineNumber(findSourceOffset(document, path)),
      path: path.join("."),
      cause: message,
    }));
  return { ok: false, issues };
}

function splitIssueByKey(issue: z.core.$ZodIssue): Pick<z.core.$ZodIssue, "path" | "message">[] {
  if (issue.code !== "unrecognized_keys") return [issue];
  return issue.keys.map((key) => ({ path: [...issue.path, key], message: "unknown entry" }));
}

/** Returns the text offset of the entry at `path`, or of its nearest ancestor that is present in `document`. */
function findSourceOffset(document: Document, path: PropertyKey[]): number | undefined {
  if (path.length === 0) return undefined;
  const node = document.getIn(path, true);
  return isNode(node) ? node.range?.[0] : findSourceOffset(document, path.slice(0, -1));
}

function compileMapping(file: MappingFile): PayloadMapping {
  const { batch, device, vin, time, backfill, fields, alarms, serials, secrets } = file;
  const measurementPaths = [time, ...Object.values(fields), ...Object.values(alarms)].map(({ path }) => path);
  const volatilePaths = [...serials, ...backfill ? [backfill.path] : []]
    .filter((path) => path.from === "report" || (path.from === "payload" && !batch));
  return {
    file,
    batch: batch ? getMemberNames(batch) : [],
    paths: [device, vin, backfill?.path, ...measurementPaths].filter((path) => path !== undefined),
    sharedPaths: measurementPaths.filter(({ from }) => from !== "report"),
    volatilePaths: volatilePaths.filter((path) => getMemberNames(path).length === path.steps.length)
      .map(getMemberNames),
    parseTime: createTimeParser(time.format, time.zone),
    fields: Object.entries(fields).map(([key, entry]) => createFieldReader(key, entry)),
    alarms: Object.entries(alarms),
    redactor: createSecretRedactor(secrets),
  };
}
