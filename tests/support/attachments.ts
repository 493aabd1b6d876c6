// T/JSATL 12 messages built from the standard's tables, and a fixture with the two apps that handle them.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { service as attachmentApp, startAttachmentApp } from "../../services/jsatl12-attachment-app/service.ts";
import { service as jt808App } from "../../services/jt808-ingest-app/service.ts";
import { startService } from "../../services/shared/host/mod.ts";
import { createApiClient } from "../../services/shared/http/mod.ts";
import { connectDevice, type TestDevice } from "./device.ts";
import { createGatewayFixture, scrapeMetric } from "./gateway.ts";
import { buildJt808Frame, buildLocationBody, PHONE, toAsciiHex, toBcdTime, toHex, VEHICLE } from "./wire.ts";

export const ATTACHMENT_SECRET = "another secret of thirty-two characters";
export const ATTACHMENT_REQUEST_SETTINGS = {
  ADMISSION: "open",
  ATTACHMENT_SECRET,
  ATTACHMENT_ADDRESS: "127.0.0.1:6809",
};
export const NOW_MS = Math.floor(Date.now() / 1000) * 1000;

/** The widths of the terminal id and of the mark's reserved bytes. */
export const PROVINCE_FIELD_WIDTHS = {
  jiangsu: [7, 1],
  guangdong: [30, 2],
  sichuan: [30, 1],
  heilongjiang: [30, 0],
  hunan: [7, 17],
};

export function buildMarkHex({ timeMs = NOW_MS, sequence = 0, count = 2, province = "jiangsu" } = {}): string {
  const [idWidth, reservedWidth] = PROVINCE_FIELD_WIDTHS[province];
  return toAsciiHex("T000001", idWidth) + toBcdTime(timeMs) + toHex(sequence, 1) + toHex(count, 1) +
    "7e".repeat(reservedWidth);
}

/** The fields between the phase and the common tail: forward collision, fatigue, none, and approach from behind. */
const ALARM_ITEM_PREFIXES = { 0x64: "0102320c000000", 0x65: "01020700000000", 0x66: "", 0x67: "01" };

export function buildAlarmItem(id: number, mark: string, phase = 1): string {
  const tail = `3c000c01dc89d0073d8aa5${toBcdTime(NOW_MS - 1000)}0401${mark}`;
  const tyreEvents = id === 0x66 ? "0100000400c8001e0050" : "";
  const value = `0000002a${toHex(phase, 1)}${ALARM_ITEM_PREFIXES[id]}${tail}${tyreEvents}`;
  return toHex(id, 1) + toHex(value.length / 2, 1) + value;
}

const encodeStr8 = (text: string) => toHex(text.length, 1) + toAsciiHex(text);

export const buildRequestBody = (mark: string, number: string) =>
  `${encodeStr8("127.0.0.1")}1a990000${mark}${toAsciiHex(number)}${"00".repeat(16)}`;

export function buildFileListBody({ mark, number, province = "jiangsu" }, files, resumed = false): string {
  const id = province === "heilongjiang" ? "" : toAsciiHex("T000001", PROVINCE_FIELD_WIDTHS[province][0]);
  const list = files.map(({ name, bytes, size = bytes.length }) => encodeStr8(name) + toHex(size, 4)).join("");
  return id + mark + toAsciiHex(number, 32) + toHex(Number(resumed), 1) + toHex(files.length, 1) + list;
}

export const buildFileInfoBody = ({ name, bytes, size = bytes.length, type = 2 }) =>
  encodeStr8(name) + toHex(type, 1) + toHex(size, 4);

export function buildChunk(
  { name, bytes },
  offset = 0,
  length = bytes.length - offset,
  hasLengthPrefixedName = false,
): Buffer {
  const nameHex = hasLengthPrefixedName ? encodeStr8(name) : toAsciiHex(name.slice(0, 50), 50);
  const head = `30316364${nameHex}${toHex(offset, 4)}${toHex(length, 4)}`;
  return Buffer.concat([Buffer.from(head, "hex"), bytes.subarray(offset, offset + length)]);
}

/** Reads one frame, and returns its message id, its unescaped body and its wire bytes. */
export async function readNextFrame(device: TestDevice): Promise<{ id: number; body: Buffer; wire: Buffer }> {
  const bytes = [];
  while (bytes.length < 2 || bytes.at(-1) !== 0x7e) {
    bytes.push((await device.readBytes(1))[0] ?? assert.fail("link closed"));
  }
  const wire = Buffer.from(bytes);
  const text = wire.toString("latin1").slice(1, -1).replaceAll("\x7d\x02", "\x7e").replaceAll("\x7d\x01", "\x7d");
  const unescaped = Buffer.from(text, "latin1");
  return { id: unescaped.readUInt16BE(0), body: unescaped.subarray(unescaped[2] & 0x40 ? 17 : 12, -1), wire };
}

export const extractAlarmNumber = (body: Buffer): string => body.subarray(-48, -16).toString();

/** Reports an alarm on a gateway's link, and returns the alarm number and the address from the 0x9208. */
export async function raiseAlarm(device: TestDevice, { item = 0x65, phone = PHONE, phase = 1, ...markOptions } = {}) {
  const mark = buildMarkHex(markOptions);
  const itemsHex = buildAlarmItem(item, mark, phase);
  await device.send(
    buildJt808Frame(0x0200, buildLocationBody({ timeMs: markOptions.timeMs ?? NOW_MS, itemsHex }), { phone }),
  );
  assert.equal((await readNextFrame(device)).id, 0x8001);
  const { id, body } = await readNextFrame(device);
  assert.equal(id, 0x9208);
  const address = `${body.subarray(1, 1 + body[0])}:${body.readUInt16BE(1 + body[0])}`;
  return { mark, number: extractAlarmNumber(body), province: markOptions.province, phone, address };
}

/** Opens the terminal's side of an upload link. Dispose of it with `using`. */
export async function connectUploader(address: string, phone = PHONE) {
  const device = await connectDevice(address);
  let serial = 0;
  async function sendRequest(id: number, body: string) {
    await device.send(buildJt808Frame(id, body, { phone, serial: ++serial }));
    const reply = await readNextFrame(device);
    if (reply.id === 0x8001) assert.equal(reply.body.toString("hex", 0, 4), toHex(serial, 2) + toHex(id, 2));
    return reply;
  }
  const requestResult = async (id: number, body: string) => (await sendRequest(id, body)).body[4];
  return {
    ...device,
    requestResult,
    announceFiles: (alarm, files, resumed = false) => requestResult(0x1210, buildFileListBody(alarm, files, resumed)),
    beginFile: (file) => requestResult(0x1211, buildFileInfoBody(file)),
    /** Returns the gaps as [offset, length] pairs, which is empty if the file is complete, or "rejected". */
    async endFile(file) {
      const { id, body } = await sendRequest(0x1212, buildFileInfoBody(file));
      if (id !== 0x9212) return "rejected";
      const [result, count] = body.subarray(file.name.length + 2);
      assert.equal(body.toString("hex", 0, file.name.length + 2), buildFileInfoBody(file).slice(0, -8));
      assert.deepEqual([result, body.length], [Number(count > 0), file.name.length + 4 + 8 * count]);
      const readWord = (index: number) => body.readUInt32BE(file.name.length + 4 + 4 * index);
      return Array.from({ length: count }, (_, gap) => [readWord(2 * gap), readWord(2 * gap + 1)]);
    },
  };
}

export async function listFiles(url: string, query = {}) {
  return (await Array.fromAsync(createApiClient(url).fetchPages("/api/v1/attachments", { vehicle: VEHICLE, ...query })))
    .flat();
}

export const fetchBytes = async (url: string): Promise<Buffer> => Buffer.from(await (await fetch(url)).arrayBuffer());

/** Runs both apps in this process. `clock` and `createFileStorage` are injected into the attachment app. */
export async function createAttachmentFixture(settings = {}, { clock, createFileStorage } = {}) {
  await using startupStack = new AsyncDisposableStack();
  const gateway = startupStack.use(await createGatewayFixture(jt808App, ATTACHMENT_REQUEST_SETTINGS));
  const terminal = startupStack.use(await gateway.connect());
  const ports = { HOST: "127.0.0.1", HTTP_PORT: "0", ATTACHMENT_PORT: "0" };
  const environment = { ...ports, DATA_DIR: gateway.dir, LOG_LEVEL: "silent", ATTACHMENT_SECRET, ...settings };
  const service = { ...attachmentApp, start: (context) => startAttachmentApp(context, clock, createFileStorage) };
  let app = await startService(service, environment);
  startupStack.defer(() => app.stop());
  const stack = startupStack.move();
  const connect = (phone = PHONE) => connectUploader(app.addresses["Attachments TCP"], phone);
  return {
    environment,
    gateway,
    connect,
    raiseAlarm: (options = {}) => raiseAlarm(terminal, options),
    /** Opens a link and announces `files` on it with a 0x1210. */
    async openUpload(alarm, files, resumed = false) {
      const link = await connect(alarm.phone);
      assert.equal(await link.announceFiles(alarm, files, resumed), 0);
      return link;
    },
    getUrl: () => app.url,
    listFiles: (query = {}) => listFiles(app.url, query),
    downloadFile: ({ url }) => fetchBytes(app.url + url),
    getMetric: (name: string, labels?: string) => scrapeMetric(app.url, name, labels),
    getLimitCount: (limit: string) => scrapeMetric(app.url, "vehicle_limit_reached_total", `limit="${limit}"`),
    getRejectedCount: (reason: string) => scrapeMetric(app.url, "vehicle_frames_rejected_total", `reason="${reason}"`),
    async restart(whileStopped = () => {}) {
      await app.stop();
      whileStopped();
      app = await startService(service, environment);
    },
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}
