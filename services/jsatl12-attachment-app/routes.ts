import { z } from "@hono/zod-openapi";
import {
  createPageSchema,
  decodeCursor,
  defineJsonResponses,
  type HttpApi,
  HttpProblem,
  orderQuery,
  pageQuery,
  parseTimeRange,
  problemResponses,
  rangeQuery,
  toPage,
  vehicleParameter,
} from "../shared/http/mod.ts";
import { createZonedCalendar } from "../shared/util/mod.ts";
import type { AttachmentEntry } from "./catalog.ts";
import { createDownloadResponse, getContentType } from "./download.ts";
import type { AttachmentStore } from "./store.ts";

const tags = ["Attachments"];
const MARK_DESCRIPTION = "The alarm identifier (报警标识号), as in details.mark of /api/v1/alarms.";

const attachmentSchema = z.object({
  id: z.int(),
  vehicle: z.string(),
  device_id: z.string(),
  mark: z.string().describe(MARK_DESCRIPTION),
  alarm_number: z.string(),
  alarm_time: z.string().describe("The terminal's alarm time in UTC+8, or the upload's start time if that is invalid."),
  name: z.string().describe("The file name that the terminal sent. Do not use it as a path."),
  type: z.string().nullable().describe("image, audio, video, text or other. Null until the terminal reports the type."),
  content_type: z.string(),
  size_bytes: z.int(),
  received_bytes: z.int().describe("Bytes synced to disk."),
  complete: z.boolean(),
  completed_time: z.string().nullable(),
  url: z.string().nullable().describe("The download path. Null until the file is complete."),
}).openapi("Attachment");

const listQuerySchema = z.object({
  vehicle: vehicleParameter,
  mark: z.string().max(64).optional().describe(MARK_DESCRIPTION),
  alarm_number: z.string().max(32).optional().describe("The alarm number (报警编号) sent in the 0x9208 request."),
  ...rangeQuery,
  ...pageQuery,
  ...orderQuery,
});

export function addAttachmentRoutes(api: HttpApi, { settings, catalog, files }: AttachmentStore): void {
  const time = createZonedCalendar(settings.TIME_ZONE);

  const toAttachmentItem = (entry: AttachmentEntry): z.infer<typeof attachmentSchema> => ({
    id: entry.id,
    vehicle: entry.vehicle,
    device_id: entry.deviceId,
    mark: entry.mark,
    alarm_number: entry.number,
    alarm_time: time.format(entry.timeMs),
    name: entry.name,
    type: entry.type,
    content_type: getContentType(entry.name),
    size_bytes: entry.sizeBytes,
    received_bytes: entry.receivedBytes,
    complete: entry.completedMs !== null,
    completed_time: entry.completedMs === null ? null : time.format(entry.completedMs),
    url: entry.completedMs === null ? null : `/api/v1/attachments/${entry.id}/file`,
  });

  api.openapi({
    method: "get",
    path: "/api/v1/attachments",
    tags,
    summary: "List the files of a vehicle's active-safety alarms, ordered by alarm time",
    request: { query: listQuerySchema },
    responses: defineJsonResponses("A page of files.", createPageSchema(attachmentSchema)),
  }, (c) => {
    const { vehicle, mark, alarm_number: number, order, limit, cursor, ...range } = c.req.valid("query");
    const after = decodeCursor(cursor, z.tuple([z.int(), z.int()]));
    const rows = catalog.listEntries(
      { vehicle, mark, number, order, after, ...parseTimeRange(time, range) },
      limit + 1,
    );
    return c.json(toPage(rows, limit, ({ timeMs, id }) => [timeMs, id], toAttachmentItem), 200);
  });

  api.openapi({
    method: "get",
    path: "/api/v1/attachments/{id}/file",
    tags,
    summary: "Download a complete file, or the byte range in the Range header",
    request: { params: z.object({ id: z.coerce.number().int().min(1) }) },
    responses: { 200: { description: "The file." }, 206: { description: "The requested range." }, ...problemResponses },
  }, (c) => {
    const { id } = c.req.valid("param");
    const entry = catalog.getEntry(id);
    if (!entry) {
      throw new HttpProblem(404, `Attachment ${id} not found. It may be older than ATTACHMENT_RETENTION_DAYS.`);
    }
    return createDownloadResponse(files, entry, c.req.raw.headers);
  });
}
