import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { randomBytes } from "node:crypto";
import { globSync } from "node:fs";
import * as subiao from "../support/attachments.ts";
import { waitUntil } from "../support/wait_until.ts";
import { buildAck, buildJt808Frame, buildLocationBody, toAsciiHex, toBcdTime, VEHICLE } from "../support/wire.ts";

const { buildChunk, buildFileInfoBody, buildFileListBody, createAttachmentFixture, NOW_MS } = subiao;
const createRandomFile = (name: string, size: number, type = 2) => ({ name, bytes: randomBytes(size), type });

Deno.test("an alarm's files are accepted in every province's layout, and listed by its mark", async () => {
  await using app = await createAttachmentFixture();
  for (const [sequence, province] of Object.keys(subiao.PROVINCE_FIELD_WIDTHS).entries()) {
    const alarm = await app.raiseAlarm({
      province,
      sequence,
      phone: province === "guangdong" ? "00000000013912345678" : undefined,
    });
    // The video's name is one character longer than the name field of a standard chunk header.
    const files = [
      createRandomFile(`00_65_6501_0_${alarm.number}.jpg`, 700, 0),
      createRandomFile(`02_65_6501_10_${alarm.number}.h264`, 70_000),
    ];
    using link = await app.openUpload(alarm, files);
    for (const file of files) {
      assert.equal(await link.beginFile(file), 0);
      await link.send(buildChunk(file, 0, file.bytes.length, province === "heilongjiang"));
      assert.deepEqual(await link.endFile(file), []);
    }
    const mark = `dsm-${toBcdTime(NOW_MS)}-${sequence}`;
    const listed = await app.listFiles({ mark });
    assert.deepEqual(await Promise.all(listed.map(app.downloadFile)), files.map(({ bytes }) => bytes));
    const { completed_time, alarm_time, ...photo } = listed[0];
    assert.ok(Date.parse(completed_time) >= NOW_MS);
    assert.equal(Date.parse(alarm_time), NOW_MS);
    assert.deepEqual(photo, {
      id: 2 * sequence + 1,
      vehicle: VEHICLE,
      device_id: "13912345678",
      mark,
      alarm_number: alarm.number,
      name: files[0].name,
      type: "image",
      content_type: "image/jpeg",
      size_bytes: 700,
      received_bytes: 700,
      complete: true,
      url: `/api/v1/attachments/${2 * sequence + 1}/file`,
    });
    assert.deepEqual(await app.listFiles({ alarm_number: alarm.number }), listed);
  }
  const listIds = async (query) => (await app.listFiles(query)).map(({ id }) => id);
  assert.deepEqual(await listIds({ order: "desc", limit: 3, from: NOW_MS }), [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
  assert.deepEqual([await listIds({ to: NOW_MS }), await listIds({ vehicle: "jt808:1" })], [[], []]);
});

Deno.test("an entire upload in one write followed by FIN gets every reply", async () => {
  await using app = await createAttachmentFixture();
  const file = { name: "a.bin", bytes: Buffer.from("7e7e30316364", "hex"), type: 3 };
  const frames = [
    buildJt808Frame(0x1210, buildFileListBody(await app.raiseAlarm(), [file])),
    buildJt808Frame(0x1211, buildFileInfoBody(file), { serial: 1 }),
  ];
  using link = await app.connect();
  link.socket.end(
    Buffer.concat([...frames, buildChunk(file), buildJt808Frame(0x1212, buildFileInfoBody(file), { serial: 2 })]),
  );
  const completeReply = buildJt808Frame(0x9212, `05${toAsciiHex("a.bin")}030000`, { serial: 2 });
  await link.expect(buildAck(0, 0x1210, 0, { serial: 0 }), buildAck(1, 0x1211, 0, { serial: 1 }), completeReply);
  await link.expectClose();
});

Deno.test("gaps are exact, and those that do not fit in one reply are listed in the next", async () => {
  await using app = await createAttachmentFixture();
  const file = createRandomFile("n".repeat(50), 3000);
  using link = await app.openUpload(await app.raiseAlarm(), [file]);
  assert.deepEqual(await link.endFile(file), [[0, 3000]]);
  await link.send(...Array.from({ length: 300 }, (_, index) => buildChunk(file, 2993 - 10 * index, 7)));
  for (const [first, length] of [[0, 121], [121, 121], [242, 58]]) {
    const gaps = await link.endFile(file);
    assert.deepEqual(gaps, Array.from({ length }, (_, index) => [10 * (first + index), 3]));
    await link.send(...gaps.map((gap) => buildChunk(file, ...gap)));
  }
  assert.deepEqual(await link.endFile(file), []);
  assert.deepEqual(await app.downloadFile((await app.listFiles())[0]), file.bytes);
});

Deno.test("written bytes are never overwritten, and an out-of-range or unannounced chunk is skipped", async () => {
  await using app = await createAttachmentFixture();
  const file = createRandomFile("a.h264", 100);
  const other = { name: file.name, bytes: Buffer.alloc(200, 0x7e) };
  using link = await app.openUpload(await app.raiseAlarm(), [file]);
  await link.send(
    buildChunk(file, 10, 20),
    buildChunk(file, 50, 10),
    buildChunk(file, 20, 35),
    buildChunk(other, 15, 40),
    buildChunk(file, 5, 0),
  );
  await link.send(
    buildChunk(other, 90, 11),
    buildChunk(other, 0xffff_ffff, 0),
    buildChunk({ ...other, name: "b.h264" }),
  );
  assert.deepEqual(await link.endFile(file), [[0, 10], [60, 40]]);
  assert.deepEqual([await app.getRejectedCount("chunk_out_of_range"), await app.getRejectedCount("unknown_file")], [
    2,
    1,
  ]);
  const [{ id, complete, received_bytes, url }] = await app.listFiles();
  assert.deepEqual([complete, received_bytes, url], [false, 50, null]);
  const incompleteResponse = await fetch(`${app.getUrl()}/api/v1/attachments/${id}/file`);
  assert.deepEqual([incompleteResponse.status, (await incompleteResponse.json()).detail], [
    409,
    "Upload incomplete: received 50 of 100 bytes.",
  ]);

  await link.send(buildChunk(file), buildChunk(other, 0, 100));
  assert.deepEqual(await link.endFile(file), []);
  assert.deepEqual(await app.downloadFile((await app.listFiles())[0]), file.bytes);
  const getByteCount = (result) => app.getMetric("vehicle_attachment_bytes_total", `result="${result}"`);
  assert.deepEqual(await Promise.all(["new", "repeated", "dropped"].map(getByteCount)), [100, 205, 211]);
  assert.equal(await app.getMetric("vehicle_attachment_files_completed_total"), 1);
});

Deno.test("an upload resumes after a disconnect inside a chunk, and after a restart", async () => {
  await using app = await createAttachmentFixture();
  const [alarm, file] = [await app.raiseAlarm(), createRandomFile("a.h264", 1000)];
  {
    using link = await app.openUpload(alarm, [file]);
    link.socket.end(buildChunk(file).subarray(0, 62 + 300));
    await link.expectClose();
  }
  using second = await app.openUpload(alarm, [file], true);
  await second.send(buildChunk(file, 900));
  assert.deepEqual(await second.endFile(file), [[300, 600]]);
  await app.restart();
  using third = await app.openUpload(alarm, [file], true);
  assert.deepEqual(await third.endFile(file), [[300, 600]]);
  await third.send(buildChunk(file, 300, 600));
  assert.deepEqual(await third.endFile(file), []);
  assert.deepEqual(await app.downloadFile((await app.listFiles())[0]), file.bytes);
});

Deno.test("a changed size restarts an incomplete file, and never modifies a complete one", async () => {
  await using app = await createAttachmentFixture();
  const [alarm, long, short, empty] = [
    await app.raiseAlarm(),
    createRandomFile("a", 100),
    createRandomFile("a", 40),
    createRandomFile("e", 0),
  ];
  using older = await app.openUpload(alarm, [long]);
  await older.send(buildChunk(long, 0, 60));
  assert.deepEqual(await older.endFile(long), [[60, 40]]);
  using link = await app.openUpload(alarm, [{ ...long }, empty], true);
  assert.deepEqual(await link.endFile(short), [[0, 40]]);
  await older.expectClose();
  await link.send(buildChunk(short));
  assert.deepEqual([await link.endFile(short), await link.endFile(long), await link.endFile(empty)], [
    [],
    "rejected",
    [],
  ]);
  assert.deepEqual(await Promise.all((await app.listFiles()).map(app.downloadFile)), [short.bytes, empty.bytes]);
});

Deno.test("a fragmented 0x1210 file list is reassembled", async () => {
  await using app = await createAttachmentFixture();
  const files = Array.from({ length: 30 }, (_, index) => createRandomFile(`${index}`.padEnd(50, "n"), 1));
  const parts = buildFileListBody(await app.raiseAlarm(), files).match(/.{1,2000}/g);
  using link = await app.connect();
  await link.send(...parts.map((part, serial) => buildJt808Frame(0x1210, part, { serial, part: [serial + 1, 2] })));
  await link.expect(buildAck(0, 0x1210, 0, { serial: 0 }), buildAck(1, 0x1210, 0, { serial: 1 }));
  assert.deepEqual((await app.listFiles()).map(({ name }) => name), files.map(({ name }) => name));
});

Deno.test("an alarm number admits only the terminal and the alarm that it was issued for", async () => {
  await using app = await createAttachmentFixture();
  const [alarm, file] = [await app.raiseAlarm(), createRandomFile("a.jpg", 10)];
  const changes = [{ number: "A".repeat(32) }, { phone: "013900000002" }, {
    mark: subiao.buildMarkHex({ sequence: 1 }),
  }];
  for (const change of changes) {
    using link = await app.connect(change.phone);
    assert.equal(await link.announceFiles({ ...alarm, ...change }, [file]), 1);
    await link.expectClose();
  }
  assert.equal(await app.getRejectedCount("unknown_alarm_number"), 3);
  using unauthenticatedLink = await app.connect();
  assert.deepEqual([await unauthenticatedLink.beginFile(file), await unauthenticatedLink.endFile(file)], [
    1,
    "rejected",
  ]);
  await unauthenticatedLink.send(buildChunk(file));
  await unauthenticatedLink.expectClose();
  assert.deepEqual(await app.listFiles(), []);
});

Deno.test("other messages on an upload link are not acknowledged as stored, and invalid bytes close it", async () => {
  await using app = await createAttachmentFixture();
  using link = await app.openUpload(await app.raiseAlarm(), [createRandomFile("a.jpg", 10)]);
  await link.send(Buffer.from(buildJt808Frame(0x0002).with(-2, 0)), buildJt808Frame(0x0001, "0000921200"));
  assert.equal(await link.requestResult(0x0002, ""), 0);
  assert.equal(await link.beginFile(createRandomFile("unlisted.jpg", 10)), 1);
  assert.equal(await link.requestResult(0x1211, "05"), 2);
  assert.equal(await link.requestResult(0x0200, buildLocationBody({ timeMs: NOW_MS })), 3);
  await link.send(Buffer.from("junk"));
  await link.expectClose();
  assert.deepEqual([await app.getRejectedCount("bad_checksum"), await app.getRejectedCount("junk")], [1, 1]);
});

Deno.test("a file name cannot inject a path, a header or an executable content type", async () => {
  await using app = await createAttachmentFixture();
  const BINARY_CONTENT_TYPE = "application/octet-stream";
  const cases = [
    ["../../up.jpg", "image/jpeg", 'inline; filename="_._.._up.jpg"'],
    ['a"\r\nSet-Cookie: x=1\r\n.PNG', "image/png", 'inline; filename="a___Set-Cookie__x_1__.PNG"'],
    ["page.html", BINARY_CONTENT_TYPE, 'attachment; filename="page.html.bin"'],
    ["drawing.svg", BINARY_CONTENT_TYPE, 'attachment; filename="drawing.svg.bin"'],
    ["a.constructor", BINARY_CONTENT_TYPE, 'attachment; filename="a.constructor.bin"'],
    ["", BINARY_CONTENT_TYPE, 'attachment; filename="file.bin"'],
  ];
  const files = cases.map(([name]) => ({ name, bytes: Buffer.from("<b>text</b>") }));
  using link = await app.openUpload(await app.raiseAlarm(), files);
  await link.send(...files.map((file) => buildChunk(file)));
  assert.deepEqual(await link.endFile(files[0]), []);
  const listed = await waitUntil(async () => {
    const items = await app.listFiles();
    assert.ok(items.every(({ complete }) => complete));
    return items;
  });
  for (const [index, { name, url }] of listed.entries()) {
    const response = await fetch(app.getUrl() + url);
    const getHeader = (key) => response.headers.get(key);
    assert.deepEqual([name, getHeader("content-type"), getHeader("content-disposition")], cases[index]);
    const securityHeaders = ["x-content-type-options", "content-security-policy", "set-cookie"].map(getHeader);
    assert.deepEqual([await response.text(), ...securityHeaders], ["<b>text</b>", "nosniff", "sandbox", null]);
  }
  const cwd = `${app.environment.DATA_DIR}/attachments/files`;
  assert.deepEqual(globSync("**/*", { cwd }).sort(), ["0", "0/1", "0/2", "0/3", "0/4", "0/5", "0/6"]);
});

Deno.test("a Range request returns the requested bytes", async () => {
  await using app = await createAttachmentFixture();
  const file = { name: "a.mp4", bytes: Buffer.from("0123456789") };
  using link = await app.openUpload(await app.raiseAlarm(), [file]);
  await link.send(buildChunk(file));
  await link.endFile(file);
  const url = app.getUrl() + (await app.listFiles())[0].url;
  async function fetchRange(range, headers = {}) {
    const response = await fetch(url, { headers: { range, ...headers } });
    const text = await response.text();
    return [response.status, response.headers.get("content-range"), response.ok && text];
  }
  const { headers } = await fetch(url, { method: "HEAD" });
  assert.deepEqual([headers.get("content-length"), headers.get("accept-ranges")], ["10", "bytes"]);
  assert.deepEqual(await fetchRange("bytes=2-4"), [206, "bytes 2-4/10", "234"]);
  assert.deepEqual(await fetchRange("bytes=7-99"), [206, "bytes 7-9/10", "789"]);
  assert.deepEqual(await fetchRange("bytes=-2", { "if-range": headers.get("etag") }), [206, "bytes 8-9/10", "89"]);
  assert.deepEqual(await fetchRange("bytes=-99"), [206, "bytes 0-9/10", "0123456789"]);
  assert.deepEqual(await fetchRange("bytes=10-"), [416, "bytes */10", false]);
  for (
    const fullResponse of [
      fetchRange("bytes=0-1,5-6"),
      fetchRange("lines=1-2"),
      fetchRange("bytes=2-4", { "if-range": '"old"' }),
    ]
  ) {
    assert.deepEqual(await fullResponse, [200, null, "0123456789"]);
  }
});
