// Measures the attachment app's peak memory and throughput, for one large file at three sizes and many small alarms.
import assert from "node:assert/strict";
import { createHash, randomBytes } from "node:crypto";
import { decodeFrame, type FrameHeader } from "../../codecs/jt808/mod.ts";
import { formatTime } from "../../codecs/runtime/mod.ts";
import { issueAlarmNumber } from "../../services/shared/gateway/mod.ts";
import { uploadFiles } from "../../services/vehicle-ctl/simulator/jt808/upload.ts";
import { parseAddress } from "../../services/vehicle-ctl/simulator/mod.ts";
import { createTempDirectory } from "../../tests/support/temp_directory.ts";
import { buildJt808Frame } from "../../tests/support/wire.ts";
import { readCpuSeconds, startServiceProcess } from "./servers.ts";

const SECRET = crypto.randomUUID();
const UPLOAD_TIMEOUT_MS = 300_000;
const MB = 1e6;

const readPeakMb = (pid: number) =>
  Math.round(1024 * Number(/VmHWM:\s*(\d+)/.exec(Deno.readTextFileSync(`/proc/${pid}/status`))![1]) / MB);

function uploadAlarmFiles(address: string, deviceId: string, sequence: number, contents: Uint8Array[]): Promise<void> {
  const mark = {
    terminalId: "BENCH",
    time: formatTime(Date.now(), "+08:00"),
    sequence,
    attachmentCount: contents.length,
  };
  const issuer = { secret: SECRET, validDays: 1 };
  const alarmNumber = issueAlarmNumber(issuer, { vin: "", deviceId }, { family: "adas", mark }, Date.now());
  return uploadFiles({
    server: parseAddress(address),
    header: decodeFrame(buildJt808Frame(0x0002, "", { phone: deviceId })).header as FrameHeader,
    request: { layout: "jiangsu", host: "", tcpPort: 0, udpPort: 0, mark, alarmNumber },
    files: contents.map((bytes, index) => ({ name: `${index}.h264`, fileType: "video", bytes })),
  }, AbortSignal.timeout(UPLOAD_TIMEOUT_MS));
}

async function measureUploads(terminalCount: number, alarmsPerTerminal: number, fileSizes: number[]) {
  using tempDirectory = createTempDirectory({
    LOG_LEVEL: "info",
    ATTACHMENT_SECRET: SECRET,
    ATTACHMENT_FILE_MAX_BYTES: String(1000 * MB),
  });
  await using app = await startServiceProcess("jsatl12-attachment-app", tempDirectory.environment);
  const contents = fileSizes.map((size) => randomBytes(size));
  const totalMb = terminalCount * alarmsPerTerminal * fileSizes.reduce((sum, size) => sum + size) / MB;
  const idleMb = readPeakMb(app.pid);
  const [startMs, startCpuSeconds] = [performance.now(), readCpuSeconds(app.pid)];
  await Promise.all(Array.from({ length: terminalCount }, async (_, index) => {
    for (let alarm = 0; alarm < alarmsPerTerminal; alarm++) {
      await uploadAlarmFiles(app.address, `${900e9 + index}`, alarm, contents);
    }
  }));
  const seconds = (performance.now() - startMs) / 1000;
  const row = {
    load: `${terminalCount * alarmsPerTerminal} × ${fileSizes.map((size) => size / MB).join(" + ")} MB`,
    "idle MB": idleMb,
    "peak MB": readPeakMb(app.pid),
    "MB/s": Math.round(totalMb / seconds),
    "alarms/s": Math.round(terminalCount * alarmsPerTerminal / seconds),
    "CPU s": Number((readCpuSeconds(app.pid) - startCpuSeconds).toFixed(2)),
  };
  const hash = createHash("sha256");
  for await (const bytes of (await fetch(`${app.url}/api/v1/attachments/1/file`)).body!) hash.update(bytes);
  assert.equal(hash.digest("hex"), createHash("sha256").update(contents[0]).digest("hex"));
  return { ...row, "peak MB, with a download": readPeakMb(app.pid) };
}

export async function runAttachmentsBenchmark(): Promise<void> {
  const rows = [];
  for (const sizeMb of [20, 200, 1000]) rows.push(await measureUploads(1, 1, [sizeMb * MB]));
  rows.push(await measureUploads(200, 5, [50_000, 50_000, 400_000]));
  console.table(rows);
}
