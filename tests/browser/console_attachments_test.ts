import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { randomBytes } from "node:crypto";
import { renderPhoto } from "../../services/vehicle-ctl/simulator/jt808/photo.ts";
import { buildChunk, connectUploader, NOW_MS, raiseAlarm } from "../support/attachments.ts";
import { expectTexts, openBrowser } from "../support/browser.ts";
import { startDev } from "../support/dev.ts";
import { connectDevice } from "../support/device.ts";
import { waitUntil } from "../support/wait_until.ts";
import { VEHICLE } from "../support/wire.ts";

Deno.test("the console shows an alarm's attachments in its row as they are uploaded", async () => {
  const settings = { API_TOKEN: "reader" };
  await using dev = await startDev({ args: ["--no-demo", "--with", "optional-attachments"], settings });
  using terminal = await connectDevice(dev.addresses["JT/T 808 TCP"]);
  const alarm = await raiseAlarm(terminal, { item: 0x65, count: 3 });
  const photo = { name: "<img src=x onerror=alert(1)>.jpg", bytes: renderPhoto(0), type: 0 };
  const video = { name: `02_65_6501_0_${alarm.number}.h264`, bytes: randomBytes(2048) };
  using link = await connectUploader(alarm.address);
  assert.equal(await link.announceFiles(alarm, [photo, video]), 0);
  await link.send(buildChunk(photo), buildChunk(video, 0, 512));
  await link.endFile(video);

  await using browser = await openBrowser();
  await using tab = await browser.openTab(`${dev.url}/#/vehicle?key=${VEHICLE}&tab=alarms`);
  const { page } = tab;
  await page.getByLabel("API_TOKEN").fill("reader");
  await page.keyboard.press("Enter");
  const row = page.getByRole("row").filter({ hasText: "mark: dsm-" });
  await expectTexts(row.locator("td:first-child .badge"), ["h264 · 2 KiB · 25% received", "Files not received: 1"]);
  const image = row.getByRole("img", { name: photo.name });
  await waitUntil(async () => assert.equal(await image.evaluate(({ naturalWidth }) => naturalWidth), 320));

  await link.send(buildChunk(video, 512));
  const downloadEvent = page.waitForEvent("download");
  await row.getByRole("button", { name: "Download h264 · 2 KiB" }).click();
  const download = await downloadEvent;
  assert.equal(download.suggestedFilename(), video.name);
  assert.deepEqual(Buffer.from(await Deno.readFile(await download.path())), video.bytes);

  // The end of an alarm has no row in the alarm table.
  const alarmEnd = await raiseAlarm(terminal, { item: 0x65, timeMs: NOW_MS + 1000, count: 1, phase: 2 });
  const record = { name: "record.bin", bytes: randomBytes(64), type: 4 };
  assert.equal(await link.announceFiles(alarmEnd, [record]), 0);
  await link.send(buildChunk(record));
  await expectTexts(page.getByRole("region", { name: "Files of other alarms" }).getByRole("listitem"), [
    "Download bin · 64 B",
  ]);
});
