// End-to-end tests of alarm attachments, with the apps as processes.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { createHash, randomBytes } from "node:crypto";
import { fileURLToPath } from "node:url";
import { service as jt808App } from "../../services/jt808-ingest-app/service.ts";
import { createFleet } from "../../services/vehicle-ctl/simulator/mod.ts";
import { uploadFiles } from "../../services/vehicle-ctl/simulator/jt808/upload.ts";
import { decodeFrame } from "../../codecs/jt808/mod.ts";
import * as subiao from "../support/attachments.ts";
import { startDev } from "../support/dev.ts";
import { waitUntil } from "../support/wait_until.ts";
import { waitUntilStarted } from "../support/executables.ts";
import { createGatewayFixture } from "../support/gateway.ts";
import { runCtl } from "../support/run_ctl.ts";
import { createTempDirectory } from "../support/temp_directory.ts";
import { buildJt808Frame, PHONE } from "../support/wire.ts";

const { ATTACHMENT_SECRET, buildChunk, connectUploader, fetchBytes, listFiles } = subiao;
const MAIN = fileURLToPath(new URL("../../services/jsatl12-attachment-app/main.ts", import.meta.url));
const VIN = "LTEST000000000001";
const CHUNK_BYTES = 65_536;

const computeSha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

/** Disposing of the result kills the process with SIGKILL. */
const startApp = (env) =>
  waitUntilStarted(
    new Deno.Command(Deno.execPath(), { args: ["run", "-A", "-q", MAIN], env, stderr: "piped" }).spawn(),
  );

Deno.test("20 MB uploaded out of order, with gaps, a reconnect and SIGKILL, download with the same hash", async () => {
  await using gateway = await createGatewayFixture(
    jt808App,
    subiao.ATTACHMENT_REQUEST_SETTINGS,
    (identity) => identity.enrol([{ phone: PHONE, vin: VIN }]),
  );
  using terminal = await gateway.connect();
  const alarm = await subiao.raiseAlarm(terminal, { item: 0x64 });
  using tempDirectory = createTempDirectory({ ATTACHMENT_SECRET, LOG_LEVEL: "info" });
  const file = { name: `02_64_6401_0_${alarm.number}.h264`, bytes: randomBytes(320 * CHUNK_BYTES) };
  const shuffled = Array.from({ length: 320 }, (_, index) => index * 131 % 320);
  const sendChunks = (link, indexes) =>
    link.send(...indexes.map((index) => buildChunk(file, index * CHUNK_BYTES, CHUNK_BYTES)));
  const computeExpectedGaps = (indexes) => {
    const map = Array.from({ length: 320 }, (_, index) => indexes.includes(index) ? "x" : "o").join("");
    return [...map.matchAll(/o+/g)].map((run) => [run.index * CHUNK_BYTES, run[0].length * CHUNK_BYTES]);
  };
  async function openUpload(app, resumed) {
    const link = await connectUploader(app.address);
    assert.deepEqual([await link.announceFiles(alarm, [file], resumed), await link.beginFile(file)], [0, 0]);
    return link;
  }

  {
    await using app = await startApp(tempDirectory.environment);
    {
      using link = await openUpload(app, false);
      await sendChunks(link, shuffled.slice(0, 100));
      assert.deepEqual(await link.endFile(file), computeExpectedGaps(shuffled.slice(0, 100)));
    }
    using link = await openUpload(app, true);
    await sendChunks(link, shuffled.slice(90, 200));
    assert.deepEqual(await link.endFile(file), computeExpectedGaps(shuffled.slice(0, 200)));
    // These chunks are in flight at the SIGKILL, so any of their bytes may or may not be recorded.
    await sendChunks(link, shuffled.slice(200, 280));
    await app.stop("SIGKILL");
  }
  {
    await using app = await startApp(tempDirectory.environment);
    const [{ complete, received_bytes }] = await listFiles(app.url, { vehicle: VIN });
    assert.ok(!complete && received_bytes >= 200 * CHUNK_BYTES && received_bytes <= 280 * CHUNK_BYTES);
    using link = await openUpload(app, true);
    let resentBytes = 0;
    for (let gaps; (gaps = await link.endFile(file)).length > 0;) {
      await link.send(...gaps.map((gap) => buildChunk(file, ...gap)));
      resentBytes += gaps.reduce((sum, [, length]) => sum + length, 0);
    }
    // Kill the app immediately after its "complete" reply.
    await app.stop("SIGKILL");
    assert.equal(received_bytes + resentBytes, file.bytes.length);
  }
  await using app = await startApp(tempDirectory.environment);
  const [{ url }] = await listFiles(app.url, { vehicle: VIN });
  assert.equal(computeSha256(await fetchBytes(app.url + url)), computeSha256(file.bytes));
});

Deno.test("the simulator resumes an upload by sending only its gaps", async () => {
  await using app = await subiao.createAttachmentFixture();
  const [alarm, file] = [await app.raiseAlarm(), { name: "a.h264", fileType: "video", bytes: randomBytes(200_000) }];
  using link = await app.openUpload(alarm, [file]);
  await link.send(buildChunk(file, 1000, 150_000));
  await link.endFile(file);
  const { header, message } = decodeFrame(buildJt808Frame(0x9208, subiao.buildRequestBody(alarm.mark, alarm.number)));
  // The relay closes the first connection, and forwards the second to the app.
  using relay = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const server = { host: "127.0.0.1", port: relay.addr.port };
  const uploaded = uploadFiles({ server, header, request: message.value, files: [file] }, new AbortController().signal);
  (await relay.accept()).close();
  const [clientSocket, serverSocket] = [
    await relay.accept(),
    await Deno.connect({ hostname: "127.0.0.1", port: link.socket.remotePort }),
  ];
  await Promise.all([
    uploaded,
    Promise.allSettled([
      clientSocket.readable.pipeTo(serverSocket.writable),
      serverSocket.readable.pipeTo(clientSocket.writable),
    ]),
  ]);
  assert.deepEqual(await app.downloadFile((await app.listFiles())[0]), file.bytes);
  assert.equal(await app.getMetric("vehicle_attachment_bytes_total"), 200_000);
});

Deno.test("dev --with optional-attachments", async (t) => {
  await using dev = await startDev({ args: ["--with", "optional-attachments"] });

  /** Returns the files of the vehicle's latest alarm that has a mark, using only the public API. */
  const waitForAlarmFiles = (vehicle) =>
    waitUntil(async () => {
      const { items: alarms } = await dev.get(`/api/v1/alarms?vehicle=${vehicle}&order=desc`);
      const { mark } = alarms.find(({ details }) => details.mark).details;
      const { items } = await dev.get(`/api/v1/attachments?vehicle=${vehicle}&mark=${mark}`);
      assert.deepEqual(items.map(({ type, complete }) => complete && type), ["image", "image", "video"]);
      return items;
    });

  await t.step("every JT/T 808 vehicle of the demo uploads, and the console serves the files", async () => {
    for (const { vin } of createFleet({ count: 6, seed: 0, demo: true })) {
      const [photo, , video] = await waitForAlarmFiles(vin);
      assert.equal((await fetchBytes(dev.url + photo.url)).toString("hex", 0, 3), "ffd8ff");
      const part = await fetch(dev.url + video.url, { headers: { range: "bytes=6-11" } });
      const actual = [part.status, part.headers.get("content-range"), await part.text()];
      assert.deepEqual(actual, [206, "bytes 6-11/200000", "~01cd}"]);
    }
  });

  await t.step("ctl simulate uploads", async () => {
    const options = "-n 4 --count 4 --interval 100ms --attachments 1m --clip-bytes 70000 --json".split(" ");
    const { code, out } = await runCtl({}, ["simulate", "jt808", dev.addresses["JT/T 808 TCP"], ...options]);
    const { bytes, ...alarms } = JSON.parse(out).attachments;
    assert.deepEqual([code, alarms], [0, { raised: 4, requested: 4, uploaded: 4 }]);
    const files = await waitForAlarmFiles(`jt808:${createFleet({ count: 1 })[0].phone}`);
    assert.equal(bytes, 4 * files.reduce((sum, { size_bytes }) => sum + size_bytes, 0));
    assert.deepEqual(await fetchBytes(dev.url + files[2].url), Buffer.alloc(70_000, "~01cd}"));
  });

  await t.step("the files survive a restart, and without the profile the route names the missing setting", async () => {
    const path = "/api/v1/attachments?vehicle=DEM0TRUCK00000001&limit=1";
    const before = (await dev.get(path)).items;
    await dev.restart(["--no-demo"]);
    assert.equal((await (await fetch(dev.url + path)).json()).setting, "ATTACHMENTS_URL");
    await dev.restart(["--no-demo", "--with", "optional-attachments"]);
    assert.deepEqual((await dev.get(path)).items, before);
  });
});
