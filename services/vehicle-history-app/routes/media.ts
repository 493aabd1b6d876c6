import { z } from "@hono/zod-openapi";
import { createPageSchema, defineJsonResponses, HttpProblem, problemResponses } from "../../shared/http/mod.ts";
import { type MediaInfo, mediaInfoSchema, readMedia } from "../derive/media.ts";
import { type HistoryRouteContext, listQuery, OPENAPI_TAGS, readPage, toHistoryQuery } from "./listing.ts";
import { findRawFrame, rawIdParameters } from "./raw_frames.ts";

const mediaSchema = z.object({
  raw_id: z.string(),
  vehicle: z.string(),
  ingest_time: z.string(),
  ...mediaInfoSchema.shape,
  url: z.string().describe("The path of the file."),
}).openapi("Media");

export function addMediaRoutes({ api, store, time }: HistoryRouteContext): void {
  api.openapi({
    method: "get",
    path: "/api/v1/media",
    tags: OPENAPI_TAGS,
    summary: "The photos and other files that a vehicle sent as JT/T 808 0x0801, by receive time",
    request: { query: listQuery },
    responses: defineJsonResponses("A page of files.", createPageSchema(mediaSchema)),
  }, async (c) => {
    const parameters = c.req.valid("query");
    const page = await readPage(store, "media", toHistoryQuery(time, parameters), parameters.limit, (row) => ({
      raw_id: row.raw_id,
      vehicle: row.vehicle,
      ingest_time: time.format(row.timeMs),
      ...JSON.parse(row.info) as MediaInfo,
      url: `/api/v1/media/${encodeURIComponent(row.raw_id)}`,
    }));
    return c.json(page, 200);
  });

  api.openapi({
    method: "get",
    path: "/api/v1/media/{raw_id}",
    tags: OPENAPI_TAGS,
    summary: "One file",
    request: { params: rawIdParameters },
    responses: { 200: { description: "The file's bytes." }, ...problemResponses },
  }, async (c) => {
    const row = await findRawFrame(store, c.req.valid("param").raw_id);
    const media = readMedia(row);
    if (!media) throw new HttpProblem(404, `Frame ${row.raw_id} is not a complete 0x0801 message.`);
    const disposition = media.info.content_type.startsWith("image/") ? "inline" : "attachment";
    return c.body(media.bytes, 200, {
      "content-type": media.info.content_type,
      "content-disposition": `${disposition}; filename="${row.timeMs}-${row.key}.${media.extension}"`,
      "content-security-policy": "sandbox",
      "x-content-type-options": "nosniff",
    });
  });
}
