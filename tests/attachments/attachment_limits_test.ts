import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readdirSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { createLocalFileStorage } from "../../services/jsatl12-attachment-app/file_storage.ts";
import { service } from "../../services/jsatl12-attachment-app/service.ts";
import { startService } from "../../services/shared/host/mod.ts";
import { DAY_MS } from "../../services/shared/util/mod.ts";
import { buildChunk, buildFileInfoBody, createAttachmentFixture } from "../support/attachments.ts";
import { ManualClock } from "../support/clock.ts";
import { waitUntil } from "../support/wait_until.ts";
import { buildAck, buildJt808Frame } from "../support/wire.ts";

const createRandomFile = (name: string, size: number) => ({ name, bytes: randomBytes(size) });
const getAttachmentDirectory = (app) => `${app.environment.DATA_DIR}/attachments`;

function editIndex(app, sql: string): void {
  using db = new DatabaseSync(`${getAttachmentDirectory(app)}/index.sqlite`);
  db.exec(sql);
}

/** File storage that calls `faults.write` before each write and `faults.sync` before each sync. */
const createFaultyStorageFactory = (faults) => (root: string) => {
  const files = createLocalFileStorage(root);
  return {
    ...files,
    open(id: number) {
      const file = files.open(id);
      return {
        close: file.close,
        write: (bytes, offset) => (faults.write?.(), file.write(bytes, offset)),
        sync: async () => (await faults.sync?.(), file.sync()),
      };
    },
  };
};

Deno.test("a file over the size or count limit is rejected, and the others are accepted", async () => {
  await using app = await createAttachmentFixture({
    ATTACHMENT_FILE_MAX_BYTES: "100",
    ATTACHMENT_FILES_PER_ALARM_MAX: "2",
  });
  const alarm = await app.raiseAlarm();
  const files = [
    createRandomFile("a", 101),
    createRandomFile("b", 100),
    createRandomFile("c", 1),
    createRandomFile("d", 1),
  ];
  using link = await app.openUpload(alarm, files);
  const results = [];
  for (const file of files) results.push(await link.beginFile(file));
  assert.deepEqual(results, [1, 0, 0, 1]);
  assert.equal(await link.beginFile(createRandomFile("c", 101)), 1);
  assert.equal(await link.announceFiles(alarm, [files[3]]), 1);
  assert.deepEqual([await app.getLimitCount("attachment_file_bytes"), await app.getLimitCount("attachment_files")], [
    2,
    2,
  ]);
  await link.send(buildChunk(files[0]));
  await link.expectClose();
});

Deno.test("a chunk that would exceed ATTACHMENT_GAPS_MAX is dropped and requested again", async () => {
  await using app = await createAttachmentFixture({ ATTACHMENT_GAPS_MAX: "2" });
  const file = createRandomFile("a", 100);
  using link = await app.openUpload(await app.raiseAlarm(), [file]);
  await link.send(
    buildChunk(file, 10, 10),
    buildChunk(file, 30, 10),
    buildChunk(file, 50, 10),
    buildChunk(file, 40, 5),
  );
  assert.deepEqual(await link.endFile(file), [[0, 10], [20, 10], [45, 55]]);
  assert.equal(await app.getLimitCount("attachment_gaps"), 1);
});

Deno.test("one vehicle cannot fill the store", async () => {
  await using app = await createAttachmentFixture({ ATTACHMENT_VEHICLE_BYTES_PER_DAY_MAX: "50000" });
  const file = createRandomFile("a", 30_000);
  using link = await app.openUpload(await app.raiseAlarm(), [file]);
  assert.equal(await link.announceFiles(await app.raiseAlarm({ sequence: 1 }), [file]), 1);
  using _other = await app.openUpload(await app.raiseAlarm({ phone: "013900000002" }), [file]);
  assert.equal(await app.getLimitCount("attachment_vehicle_bytes"), 1);
});

Deno.test("a full store rejects uploads and keeps its files until retention frees space", async () => {
  await using app = await createAttachmentFixture({ ATTACHMENT_STORE_MAX_BYTES: "100000" });
  const [first, second, file] = [
    await app.raiseAlarm(),
    await app.raiseAlarm({ sequence: 1 }),
    createRandomFile("a", 60_000),
  ];
  using link = await app.openUpload(first, [file]);
  using secondLink = await app.openUpload(second, [file]);
  await link.send(buildChunk(file));
  assert.deepEqual(await link.endFile(file), []);
  await secondLink.send(buildChunk(file));
  await secondLink.expectClose();
  assert.deepEqual([await link.announceFiles(second, [file], true), await link.announceFiles(first, [file], true)], [
    1,
    0,
  ]);
  assert.equal(await app.getLimitCount("attachment_store"), 2);
  const [retainedFile] = await app.listFiles();
  assert.deepEqual(await app.downloadFile(retainedFile), file.bytes);

  await app.restart(() => editIndex(app, `UPDATE files SET announcedMs = announcedMs - ${90 * DAY_MS} WHERE id = 1`));
  assert.equal(await app.getMetric("vehicle_attachment_files_expired_total"), 1);
  const expiredResponse = await fetch(app.getUrl() + retainedFile.url);
  assert.match((await expiredResponse.json()).detail, /ATTACHMENT_RETENTION_DAYS/);
  using resumedLink = await app.openUpload(second, [file], true);
  await resumedLink.send(buildChunk(file));
  assert.deepEqual(await resumedLink.endFile(file), []);
  assert.deepEqual(readdirSync(`${getAttachmentDirectory(app)}/files/0`), ["2"]);
  assert.equal(await app.getMetric("vehicle_attachment_stored_bytes"), 60_000 + 2 * 4096);
});

Deno.test("the number of links is limited in total and per terminal", async () => {
  await using app = await createAttachmentFixture({ ATTACHMENT_LINKS_MAX: "3", ATTACHMENT_LINKS_PER_DEVICE_MAX: "2" });
  const alarm = await app.raiseAlarm();
  using oldest = await app.openUpload(alarm, []);
  using _second = await app.openUpload(alarm, []);
  using _third = await app.openUpload(alarm, []);
  await oldest.expectClose();
  using _other = await app.openUpload(await app.raiseAlarm({ phone: "013900000002" }), []);
  using extra = await app.connect();
  await extra.expectClose();
  assert.deepEqual([await app.getLimitCount("attachment_device_links"), await app.getLimitCount("links")], [1, 1]);
});

Deno.test("a link is closed at the login timeout if it sends no alarm number, and at the idle timeout", async () => {
  const clock = new ManualClock();
  const settings = { ATTACHMENT_LOGIN_DEADLINE_MS: "1500", ATTACHMENT_IDLE_MS: "5000" };
  await using app = await createAttachmentFixture(settings, { clock });
  using idleLink = await app.openUpload(await app.raiseAlarm(), []);
  using unauthenticatedLink = await app.connect();
  await waitUntil(async () => assert.equal(await app.getMetric("vehicle_links"), 2));
  clock.advance(3000);
  await unauthenticatedLink.expectClose();
  assert.equal(await app.getLimitCount("idle"), 0);
  clock.advance(3000);
  await idleLink.expectClose();
  assert.deepEqual([await app.getLimitCount("login_deadline"), await app.getLimitCount("idle")], [1, 1]);
});

Deno.test("neither the reply nor the API reports a file as complete before its sync finishes", async () => {
  const [syncStarted, syncAllowed] = [Promise.withResolvers(), Promise.withResolvers()];
  const createFileStorage = createFaultyStorageFactory({ sync: () => (syncStarted.resolve(), syncAllowed.promise) });
  await using app = await createAttachmentFixture({}, { createFileStorage });
  const file = createRandomFile("a", 100);
  using link = await app.openUpload(await app.raiseAlarm(), [file]);
  const { bytesRead } = link.socket;
  await link.send(buildChunk(file), buildJt808Frame(0x1212, buildFileInfoBody(file)));
  await syncStarted.promise;
  const [entryDuringSync] = await app.listFiles();
  const repliedBytes = link.socket.bytesRead - bytesRead;
  syncAllowed.resolve();
  assert.deepEqual([entryDuringSync.complete, entryDuringSync.received_bytes, repliedBytes], [false, 0, 0]);
  await link.expect(buildJt808Frame(0x9212, "0161020000", { serial: 1 }));
});

for (const step of ["write", "sync"]) {
  Deno.test(`when a ${step} fails on a full disk, the link closes without a reply and only synced bytes count`, async () => {
    const faults = {};
    await using app = await createAttachmentFixture({}, { createFileStorage: createFaultyStorageFactory(faults) });
    const [alarm, file] = [await app.raiseAlarm(), createRandomFile("a", 100)];
    using link = await app.openUpload(alarm, [file]);
    await link.send(buildChunk(file, 0, 40));
    assert.deepEqual(await link.endFile(file), [[40, 60]]);
    faults[step] = () => assert.fail("No space left on device");
    // Even a terminal that has sent FIN must not receive a success reply.
    link.socket.write(buildChunk(file, 40));
    link.socket.end(buildJt808Frame(0x1212, buildFileInfoBody(file)));
    await link.expectClose();
    assert.equal(await app.getMetric("vehicle_attachment_disk_errors_total"), 1);

    delete faults[step];
    using resumedLink = await app.openUpload(alarm, [file], true);
    assert.deepEqual(await resumedLink.endFile(file), [[40, 60]]);
    await resumedLink.send(buildChunk(file, 40), buildJt808Frame(0x0002));
    await resumedLink.expect(buildAck(0, 0x0002, 0, { serial: 2 }));
    assert.deepEqual(await app.downloadFile((await app.listFiles())[0]), file.bytes);
  });
}

Deno.test("a file deleted from the disk is not served, and is requested again", async () => {
  await using app = await createAttachmentFixture();
  const [alarm, file] = [await app.raiseAlarm(), createRandomFile("a", 100)];
  const deleteFile = () => Deno.removeSync(`${getAttachmentDirectory(app)}/files/0/1`);
  using link = await app.openUpload(alarm, [file]);
  await link.send(buildChunk(file, 0, 40));
  await link.endFile(file);
  deleteFile();
  await link.send(buildChunk(file, 40));
  await link.expectClose();
  using resumedLink = await app.openUpload(alarm, [file], true);
  assert.deepEqual(await resumedLink.endFile(file), [[0, 100]]);
  await resumedLink.send(buildChunk(file));
  await waitUntil(async () => assert.ok((await app.listFiles())[0].complete));
  deleteFile();
  assert.equal((await (await fetch(app.getUrl() + (await app.listFiles())[0].url)).json()).status, 410);
});

Deno.test("startup fails if the directory is locked or has a newer format version", async () => {
  await using app = await createAttachmentFixture();
  await assert.rejects(startService(service, app.environment), /in use by another process/);
  await assert.rejects(app.restart(() => editIndex(app, "PRAGMA user_version = 2")), /format version 2/);
});
