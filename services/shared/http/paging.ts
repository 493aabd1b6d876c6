import { Buffer } from "node:buffer";
import { z } from "@hono/zod-openapi";
import { TIME_FORMATS_HELP, type ZonedCalendar } from "../util/mod.ts";
import { createParameterProblem } from "./problem.ts";

export const vehicleParameter = z.string({ error: "use a VIN or a key such as jt808:13912345678" }).min(1).max(128)
  .describe("The vehicle key: the VIN when known, otherwise a key such as jt808:13912345678.");

export const rangeQuery = {
  from: z.string().optional().describe(`Start time, inclusive: ${TIME_FORMATS_HELP}.`),
  to: z.string().optional().describe(
    "End time, exclusive, in the same formats. A date without a time includes that day.",
  ),
};

export const pageQuery = {
  limit: z.coerce.number().int().min(1).max(1000).default(100),
  cursor: z.string().max(1024).optional().describe("The next_cursor of the previous page."),
};

export const orderQuery = { order: z.enum(["asc", "desc"]).default("asc").describe("asc is oldest first.") };

export const createPageSchema = <Item extends z.ZodType>(item: Item) =>
  z.object({ items: z.array(item), next_cursor: z.string().nullable() });

/** `toMs` is exclusive. An omitted bound is undefined. */
export function parseTimeRange(
  time: ZonedCalendar,
  query: { from?: string; to?: string },
): { fromMs?: number; toMs?: number } {
  const parseBound = (name: "from" | "to", bound: "start" | "end") => {
    const text = query[name];
    if (!text) return undefined;
    const timeMs = time.parse(text, bound);
    if (timeMs === undefined) {
      throw createParameterProblem(name, `${JSON.stringify(text)} is not a time. Use ${TIME_FORMATS_HELP}.`);
    }
    return timeMs;
  };
  const fromMs = parseBound("from", "start");
  const toMs = parseBound("to", "end");
  if (fromMs !== undefined && toMs !== undefined && toMs < fromMs) {
    throw createParameterProblem("to", "must not be earlier than from.");
  }
  return { fromMs, toMs };
}

/** Decodes the key of the previous page's last row, and validates it against `keySchema`. */
export function decodeCursor<Key>(cursor: string | undefined, keySchema: z.ZodType<Key>): Key | undefined {
  if (!cursor) return undefined;
  try {
    return keySchema.parse(JSON.parse(Buffer.from(cursor, "base64url").toString()));
  } catch {
    throw createParameterProblem("cursor", "the value is not a next_cursor of this list.");
  }
}

/** Builds a page from up to `limit + 1` rows. The extra row indicates that there is a next page. */
export function toPage<Row, Item>(
  rows: Row[],
  limit: number,
  getKey: (row: Row) => unknown,
  toItem: (row: Row) => Item,
): { items: Item[]; next_cursor: string | null } {
  const next_cursor = rows.length > limit ? encodeCursor(getKey(rows[limit - 1])) : null;
  return { items: rows.slice(0, limit).map(toItem), next_cursor };
}

export const encodeCursor = (key: unknown): string => Buffer.from(JSON.stringify(key)).toString("base64url");
