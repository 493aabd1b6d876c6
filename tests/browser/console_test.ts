// Runs the console in Chromium on the `dev` stack. Each tab fails on a script error or a request to another host.
import assert from "node:assert/strict";
import * as simulator from "../../services/vehicle-ctl/simulator/mod.ts";
import { startService } from "../../services/shared/host/mod.ts";
import { createZonedCalendar, DAY_MS, HOUR_MS } from "../../services/shared/util/mod.ts";
import { service as consoleService } from "../../services/vehicle-console/service.ts";
import { expectTexts, openBrowser } from "../support/browser.ts";
import { createBusFixture } from "../support/bus.ts";
import { ADMIN_TOKEN, startConsole } from "../support/console.ts";
import { createEnvelope, toBusRecord } from "../support/consumer_app.ts";
import { connectDevice } from "../support/device.ts";
import { waitUntil } from "../support/wait_until.ts";
import {
  buildAck,
  buildBatchBody,
  buildJt808Frame,
  buildLocationBody,
  buildRegisterBody,
  PHONE,
  toAsciiHex,
  VEHICLE,
} from "../support/wire.ts";

const GATEWAY_LABEL = "JT/T 808 TCP";
const MARKUP = "<img src=x onerror=alert(1)>";
const time = createZonedCalendar("Asia/Shanghai");
const todayMs = time.getDayRange(time.formatDate(Date.now())).fromMs;
const toPastTimeMs = (daysAgo, hour) => todayMs - daysAgo * DAY_MS + hour * HOUR_MS;
const formatDisplayTime = (timeMs) => time.format(timeMs).slice(0, 19).replace("T", " ");

const getButton = (scope, name) => scope.getByRole("button", { name, exact: true });
const getLink = (scope, name) => scope.getByRole("link", { name, exact: true });
const getCard = (page, name) => page.getByRole("region", { name, exact: true });
const buildVehicleUrl = (url, key, extraQuery = "") => `${url}/#/vehicle?key=${encodeURIComponent(key)}${extraQuery}`;

async function enterToken(page, name, token) {
  await page.getByLabel(name).fill(token);
  await page.keyboard.press("Enter");
}

const enrolDevice = (stack, body) => stack.api.fetchJson("/api/v1/bindings", { body });

/** Retries until the gateway has loaded the binding. */
async function logIn(stack, phone = PHONE) {
  return await waitUntil(async () => {
    const device = await connectDevice(stack.addresses[GATEWAY_LABEL]);
    await device.send(buildJt808Frame(0x0102, toAsciiHex("code"), { phone }));
    await device.expect(buildAck(0, 0x0102, 0, { phone })).catch((error) => {
      device[Symbol.dispose]();
      throw error;
    });
    return device;
  });
}

async function startTruck(stack, plate) {
  const [truck] = simulator.createFleet({ count: 1 });
  await enrolDevice(stack, {
    phone: truck.phone,
    vin: truck.vin,
    plate,
    terminal_id: truck.terminalId,
    auth_code: "code",
  });
  (await logIn(stack, truck.phone))[Symbol.dispose]();
  const options = { feed: simulator.jt808Feed(), address: stack.addresses[GATEWAY_LABEL], pace: { perSecond: 0 } };
  const simulation = simulator.startSimulation({ ...options, vehicles: [truck] });
  await simulation.started;
  return { ...truck, truck, simulation, [Symbol.asyncDispose]: async () => void await simulation.stop(0) };
}

const waitForItemCount = (stack, path, query, expectedCount) =>
  waitUntil(async () => assert.equal((await stack.api.fetchJson(path, { query })).items.length, expectedCount));

async function testVehiclePage(browser, stack) {
  await using runningTruck = await startTruck(stack, "沪A12345");
  const { truck, simulation } = runningTruck;
  const timesMs = Array.from({ length: 25 }, (_, index) => toPastTimeMs(1, 6 + index / 2));
  for (const timeMs of timesMs) simulation.sendReport(0, timeMs, true);
  const states = timesMs.map((timeMs) => simulator.computeVehicleState(truck, timeMs));
  const km = Math.round(10 * (states[24].odometerKm - states[0].odometerKm)) / 10;
  await waitForItemCount(stack, "/api/v1/locations", { vehicle: truck.vin }, 25);

  await using tab = await browser.openTab(stack.url);
  const { page } = tab;
  await page.getByRole("searchbox").fill("沪a·123");
  await expectTexts(page.locator(".name"), ["沪A12345"]);
  await getLink(page, "沪A12345").click();

  await expectTexts(page.locator("h1, header.row .badge"), ["沪A12345", "Online"]);
  await page.getByRole("group", { name: "Map. Positions: 25" }).waitFor();
  await expectTexts(getCard(page, "Daily mileage").locator("td > a, td > strong"), [
    time.formatDate(timesMs[0]),
    `${km} km`,
  ]);
  await expectTexts(page.locator(".chart strong"), ["Speed", "Odometer"]);
  await page.getByLabel("Playback position").fill("3");
  await expectTexts(page.locator(".moment strong"), [formatDisplayTime(timesMs[3])]);
  await page.getByLabel("Playback speed").selectOption("1800");
  await page.getByLabel("Playback position").fill("22");
  await getButton(page, "Play").click();
  await expectTexts(page.locator(".moment strong, .playback button"), ["Play", formatDisplayTime(timesMs[24])]);

  // With one position in the range, that position is at the centre of the map.
  await page.getByLabel("From", { exact: true }).fill(time.format(timesMs[10]).slice(0, 16));
  await page.getByLabel("To", { exact: true }).fill(time.format(timesMs[10] + 60_000).slice(0, 16));
  await page.getByRole("group", { name: "Map. Positions: 1", exact: true }).click();
  const frame = page.getByRole("dialog", { name: "Stored frame" });
  await frame.getByRole("row", { name: /\.time / }).hover();
  await expectTexts(frame.locator(".bytes .highlighted"), [
    `${formatDisplayTime(timesMs[10]).slice(2).replace(/\D/g, " ")}`,
  ]);
  const microdegrees = Math.round(states[10].latitude * 1e6);
  await expectTexts(frame.getByRole("row", { name: /latitude/ }).locator("td").last(), [
    `${states[10].latitude} ° (${microdegrees})`,
  ]);
  await getButton(frame, "Close").click();

  await getLink(page, "Commands").click();
  await page.getByLabel("Message").selectOption("JT808 queryParameters");
  await page.getByLabel("Body, as JSON").fill('{"ids": "all"}');
  await getButton(page, "Send").click();
  await enterToken(page, "ADMIN_TOKEN", ADMIN_TOKEN);
  await page.getByRole("alert").getByText(/^Nothing was sent\. body\.ids: /).waitFor();
  await page.getByLabel("Body, as JSON").fill('{"ids": [1]}');
  await getButton(page, "Send").click();
  await expectTexts(getCard(page, "Send a command").getByRole("status"), ["The device responded. 0x0104"]);
  assert.deepEqual(JSON.parse(await page.locator("pre").first().innerText()).parameters, [
    { id: 1, name: "heartbeatPeriodS", value: 30 },
  ]);
}

/** Adds VEHICLE with one position, and with HTML markup as its plate and fleet. */
async function addVehicle(stack) {
  await enrolDevice(stack, { phone: PHONE, plate: MARKUP, fleet: MARKUP, auth_code: "code" });
  using device = await logIn(stack);
  await device.send(buildJt808Frame(0x0200, buildLocationBody({ timeMs: toPastTimeMs(1, 12) })));
  await waitForItemCount(stack, "/api/v1/locations", { vehicle: VEHICLE }, 1);
}

async function testMarkupEscaping(browser, stack) {
  using unauthenticatedDevice = await connectDevice(stack.addresses[GATEWAY_LABEL]);
  await unauthenticatedDevice.send(
    buildJt808Frame(0x0100, buildRegisterBody("<b>", MARKUP), { phone: "013800000001" }),
  );

  await using tab = await browser.openTab(`${stack.url}/#/?q=${PHONE}`);
  const { page } = tab;
  const assertNoMarkup = async () => assert.equal(await page.locator("main img, main b").count(), 0);
  await expectTexts(page.locator(".name"), [MARKUP]);
  await page.getByRole("group", { name: "Map. Positions: 1", exact: true }).hover();
  await expectTexts(page.locator(".map-tip strong"), [MARKUP]);
  await assertNoMarkup();
  await page.locator(".map").click();
  await expectTexts(page.locator("h1"), [MARKUP]);
  await assertNoMarkup();
  await getLink(page, "Pipeline").click();
  await page.getByText(`JT/T 808 · ${MARKUP} · <b>`).waitFor();
  await assertNoMarkup();
  assert.deepEqual(tab.requestedUrls.filter((url) => url.endsWith("/x")), []);
}

async function testRejectedDeviceEnrolment(browser, stack) {
  const phone = "013800000002";
  async function registerDevice() {
    using device = await connectDevice(stack.addresses[GATEWAY_LABEL]);
    await device.send(buildJt808Frame(0x0100, buildRegisterBody("T000002", "B54321"), { phone }));
    return (await device.readBytes(16))[15];
  }
  assert.equal(await registerDevice(), 4);

  await using tab = await browser.openTab(`${stack.url}/#/pipeline`);
  const { page } = tab;
  const row = page.getByRole("row", { name: /13800000002/ });
  await row.getByText("Device not enrolled").waitFor();
  await getButton(row, "Enrol").click();
  const form = page.getByRole("dialog", { name: "Enrol 13800000002" });
  await form.getByLabel("VIN").fill("short");
  await getButton(form, "Enrol").click();
  await enterToken(page, "ADMIN_TOKEN", ADMIN_TOKEN);
  await form.getByRole("alert").getByText(/17/).waitFor();
  await form.getByLabel("VIN").fill("LTEST000000000002");
  await getButton(form, "Enrol").click();
  await row.getByText("Enrolled", { exact: true }).waitFor();

  const { vin, plate, terminal_id } = await stack.api.fetchJson("/api/v1/bindings/JT808/13800000002");
  assert.deepEqual([vin, plate, terminal_id], ["LTEST000000000002", "B54321", "T000002"]);
  await waitUntil(async () => assert.equal(await registerDevice(), 0));

  const binaryIdRow = page.getByRole("row", { name: /4e94914f0001/ });
  using device = await connectDevice(stack.addresses[GATEWAY_LABEL]);
  await device.send(buildJt808Frame(0x0100, buildRegisterBody("T000003", "B54322"), { phone: "4e94914f0001" }));
  await getButton(binaryIdRow, "Enrol").click();
  const dialog = page.getByRole("dialog", { name: "Enrol 4e94914f0001" });
  await getButton(dialog, "Enrol").click();
  await dialog.getByText(/^The id is not a phone number/).waitFor();
  await getButton(dialog, "Close").click();
  await binaryIdRow.getByText("Enrolled", { exact: true }).waitFor();
  await page.getByRole("group", { name: "Reply latency, p99" }).getByText(/^≤ [\d,.]+ ms$/).waitFor();
}

async function testSuspectDays(browser, stack) {
  const phone = "013800000003";
  await enrolDevice(stack, { phone, auth_code: "code" });
  using device = await logIn(stack, phone);
  const readings = [[1, 8, 9000], [1, 9, 12], [2, 8, 100], [2, 9, 5000], [2, 10, 150], [3, 8, 100], [3, 9, 4000]];
  const bodies = readings.map(([days, hour, odometerKm]) =>
    buildLocationBody({ timeMs: toPastTimeMs(days, hour), odometerKm })
  );
  await device.send(buildJt808Frame(0x0704, buildBatchBody(bodies), { phone }));
  await waitForItemCount(stack, "/api/v1/daily-mileage", { vehicle: "jt808:13800000003" }, 3);

  await using tab = await browser.openTab(buildVehicleUrl(stack.url, "jt808:13800000003"));
  const card = getCard(tab.page, "Daily mileage");
  await expectTexts(card.locator("td[colspan='2']"), [
    "Not counted The odometer decreased from 9,000 to 12 km at 09:00:00. It was probably reset to zero. " +
    "The valid steps add up to 0 km.",
    "Not counted The reading of 5,000 km at 09:00:00 is an outlier between 100 and 150 km. " +
    "The valid steps add up to 50 km.",
    "Not counted The odometer increased by 3,900 km in 1 h, from 100 to 4,000 km, which exceeds the maximum speed. " +
    "It was probably set to a new value. The valid steps add up to 0 km.",
  ]);
  await card.getByText("decreased from 4,000 to 100 km at 08:00:00").waitFor();

  const dialog = tab.page.getByRole("dialog", { name: "Correct the mileage" });
  await card.getByRole("button", { name: "Correct" }).nth(1).click();
  await dialog.getByLabel("Reason").first().fill("CAN fault");
  await dialog.getByRole("button", { name: "Exclude the reading of 5,000 km" }).click();
  await enterToken(tab.page, "ADMIN_TOKEN", ADMIN_TOKEN);
  await expectTexts(card.locator("td > strong"), ["50 km"]);
  await card.getByRole("button", { name: "Correct" }).first().click();
  await dialog.getByLabel("Settled distance").fill("188");
  await dialog.getByLabel("Reason").fill("<b>trip sheet</b>");
  await dialog.getByRole("button", { name: "Settle the day" }).click();
  await expectTexts(card.locator("td > strong"), ["188 km", "50 km"]);
  await card.getByText("<b>trip sheet</b>").waitFor();
}

async function testFleetList(browser, stack) {
  await enrolDevice(stack, { vin: "LFLEET00000000001", plate: "never-seen" });
  await enrolDevice(stack, { vin: "LFLEET00000000002", plate: "skewed", phone: "13800000004" });
  const nowMs = Date.now();
  const fields = { latitude: 31, longitude: 121 };
  const skewed = [0, 1, 2, 3].map((slot) => nowMs - slot * 16_000).map((ingestTimeMs) =>
    createEnvelope(ingestTimeMs - 8 * HOUR_MS, { fields }, {
      vehicle: "LFLEET00000000002",
      deviceId: "13800000004",
      ingestTimeMs,
    })
  );
  const unbound = createEnvelope(nowMs - 3 * HOUR_MS, { alarms: [{ key: "overspeed" }] }, {
    vehicle: "LFLEET00000000003",
  });
  await using fixture = createBusFixture({ DATA_DIR: stack.environment.DATA_DIR });
  await fixture.bus.publish([...skewed, unbound].map(toBusRecord));

  await using tab = await browser.openTab(`${stack.url}/#/?q=LFLEET`);
  const { page } = tab;
  await expectTexts(page.locator(".name, td .badge"), [
    ...["never-seen", "Never seen"],
    ...["skewed", "Online", "Clock 8 h behind: set +8h"],
    ...["LFLEET00000000003", "Not enrolled", "Offline", "Overspeed"],
  ]);
  await getLink(page, "skewed").click();
  await getButton(page, "Set +8h").click();
  await enterToken(page, "ADMIN_TOKEN", ADMIN_TOKEN);
  await page.getByText("Its clock correction is now +8h.").waitFor();
  assert.equal(await page.getByRole("button", { name: /^Set / }).count(), 0);
  assert.equal((await stack.api.fetchJson("/api/v1/bindings/JT808/13800000004")).clock_correction_ms, 8 * HOUR_MS);
}

async function testFrameInspector(browser, stack) {
  await using tab = await browser.openTab(`${stack.url}/#/inspector`);
  const { page } = tab;
  await getButton(page, "Try an example").click();
  await page.locator(".bytes").getByText("02 6F").hover();
  await expectTexts(page.locator("tr.highlighted"), ["31 body.speedKmh 速度 62.3 km/h (623)"]);

  await page.getByRole("textbox").fill(buildJt808Frame(0x0200, "00000000 00000003 01dc").toString("hex"));
  await expectTexts(page.getByRole("alert"), ["Error at byte 21: needs 4 bytes, has 2 (truncated, body.latitude)"]);
  await expectTexts(page.locator(".faulty"), ["01 DC"]);
  await page.getByRole("row", { name: /body\.status/ }).focus();
  await expectTexts(page.locator(".bytes .highlighted"), ["00 00 00 03"]);

  await page.getByRole("textbox").fill(`23 23 07 FE ${toAsciiHex("LTEST000000000001")} 01 00 00 A3`);
  await page.getByRole("heading", { name: "0x07 · 2016 edition · LTEST000000000001 · 25 bytes" }).waitFor();
}

async function testApiReference(browser, stack) {
  await using tab = await browser.openTab(`${stack.url}/#/api`);
  const { page } = tab;
  const { paths } = await stack.api.fetchJson("/openapi.json");
  const routes = page.locator(".operation > summary");
  await waitUntil(async () => assert.equal(await routes.count(), Object.values(paths).flatMap(Object.keys).length));
  await routes.evaluateAll((summaries) => summaries.forEach((summary) => summary.click()));
  await page.getByRole("searchbox").fill("Daily mileage of a vehicle");
  await expectTexts(routes.locator("code"), ["/api/v1/daily-mileage"]);
  await page.getByText("daily_mileage_km: number | null").waitFor();
  await page.getByLabel("vehicle", { exact: true }).fill("nobody");
  await getButton(page, "Send").click();
  await expectTexts(page.locator("pre"), ['{ "items": [], "next_cursor": null }']);
}

async function testLanguageSelection(browser, stack) {
  await using tab = await browser.openTab(stack.url, { locale: "zh-CN" });
  const { page } = tab;
  await expectTexts(page.locator("nav a").first(), ["车队"]);
  assert.equal(await page.getAttribute("html", "lang"), "zh-CN");
  await getButton(page, "English").click();
  await page.getByPlaceholder("Search by VIN, plate or phone").waitFor();
  await page.reload();
  await expectTexts(page.locator("nav a").first(), ["Fleet"]);
}

/** Starts another console that uses the same services. */
const startExtraConsole = (stack, settings) =>
  startService(consoleService, { ...stack.environment, ...stack.urlSettings, ...settings });

async function testTileProjection(browser, stack) {
  const requestedPaths = [];
  await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    requestedPaths.push(new URL(url).pathname);
    return new Response('<svg xmlns="http://www.w3.org/2000/svg"/>', { headers: { "content-type": "image/svg+xml" } });
  });
  const origin = `http://127.0.0.1:${server.addr.port}`;
  // 31.230416 N, 121.473701 E is 31.228474 N, 121.478224 E in GCJ-02. The tiles and pixel offsets below were computed
  // with the Web Mercator formula.
  const cases = [["false", "/16/54881/26778", [157, 64]], ["true", "/16/54882/26778", [112, 170]]];
  for (const [MAP_TILE_GCJ02, tile, expectedPx] of cases) {
    const settings = { MAP_TILE_URL: `${origin}/{z}/{x}/{y}`, MAP_TILE_GCJ02, MAP_TILE_ATTRIBUTION: MARKUP };
    await using extraConsole = await startExtraConsole(stack, settings);
    await using tab = await browser.openTab(buildVehicleUrl(extraConsole.url, VEHICLE), { origins: [origin] });
    await expectTexts(tab.page.locator(".map-notes"), [MARKUP]);
    const map = await tab.page.locator(".map").boundingBox();
    const { x, y } = await tab.page.locator(`.leaflet-tile-loaded[src$="${tile}"]`).boundingBox();
    const offsetPx = [map.x + map.width / 2 - x, map.y + map.height / 2 - y];
    assert.ok(
      offsetPx.every((px, axis) => Math.abs(px - expectedPx[axis]) <= 2),
      `the position is at ${offsetPx} of ${tile}`,
    );
    assert.ok(requestedPaths.includes(tile));
  }
}

async function testWithoutStateService(browser, stack) {
  using device = await logIn(stack);
  await using extraConsole = await startExtraConsole(stack, { STATE_URL: "" });
  await using tab = await browser.openTab(`${extraConsole.url}/#/?q=${PHONE}`);
  const { page } = tab;
  await expectTexts(page.locator(".name, td .badge"), [MARKUP, "Online"]);
  await page.getByRole("group", { name: "Map. Positions: 1", exact: true }).click();
  await expectTexts(page.locator("header.row .badge"), ["Online"]);
  await getLink(page, "Raw frames").click();
  await device.send(buildJt808Frame(0x0002));
  await page.getByRole("row", { name: /0x0002 heartbeat/ }).waitFor();
  await getLink(page, "Readings").click();
  await page.getByText("The console requires the setting STATE_URL").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);

  const stoppedServer = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, () => new Response());
  await stoppedServer.shutdown();
  await using disconnectedConsole = await startExtraConsole(stack, {
    STATE_URL: `http://127.0.0.1:${stoppedServer.addr.port}`,
  });
  await using secondTab = await browser.openTab(`${disconnectedConsole.url}/#/?q=${PHONE}`);
  await secondTab.page.getByRole("alert").getByText("at STATE_URL: tcp connect error: Connection refused").waitFor();
  await expectTexts(secondTab.page.locator(".name, td .badge"), [MARKUP, "Online"]);
}

async function testOutageRecovery(browser, stack) {
  let isUp = false;
  await using history = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const { pathname, search } = new URL(url);
    if (isUp) return fetch(stack.urlSettings.HISTORY_URL + pathname + search);
    return Response.json({ detail: "History is down." }, { status: 503 });
  });
  await using extraConsole = await startExtraConsole(stack, { HISTORY_URL: `http://127.0.0.1:${history.addr.port}` });
  await using tab = await browser.openTab(buildVehicleUrl(extraConsole.url, VEHICLE));
  const { page } = tab;
  await expectTexts(page.getByRole("alert"), ["Failed to load. History is down. Try again"]);
  await getCard(page, "Daily mileage").getByText("No mileage yet.").waitFor();
  isUp = true;
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByRole("group", { name: "Map. Positions: 1", exact: true }).waitFor();

  await extraConsole.stop();
  await page.getByRole("alert").getByText("The console is unreachable.").first().waitFor();
  await expectTexts(page.locator("h1"), [MARKUP]);
}

Deno.test("the console", async (test) => {
  await using browser = await openBrowser();
  await using stack = await startConsole();
  await addVehicle(stack);
  const steps = {
    "finds a vehicle by plate, shows its track, mileage and a frame, and sends a command": testVehiclePage,
    "escapes HTML markup in a plate": testMarkupEscaping,
    "enrols a rejected device": testRejectedDeviceEnrolment,
    "explains suspect days": testSuspectDays,
    "lists never-seen and unenrolled vehicles, and corrects a clock skew": testFleetList,
    "highlights bytes and fields from either pane, up to a decode error": testFrameInspector,
    "lists every route, and sends a request to one": testApiReference,
    "defaults to the browser's language, and persists the user's selection": testLanguageSelection,
    "draws a position on the correct tile, in WGS-84 and in GCJ-02": testTileProjection,
    "works when the state service is unconfigured or unavailable": testWithoutStateService,
    "reports an unavailable service, renders the other panels, and recovers": testOutageRecovery,
  };
  for (const [name, step] of Object.entries(steps)) await test.step(name, () => step(browser, stack));
});

Deno.test("with API_TOKEN the console prompts for tokens, and no stream or photo URL contains a token", async () => {
  await using browser = await openBrowser();
  await using stack = await startConsole({ API_TOKEN: "reader-token" });
  await using truck = await startTruck(stack, "沪A12345");
  await using tab = await browser.openTab(buildVehicleUrl(stack.url, truck.vin, "&tab=frames"));
  const { page } = tab;
  await enterToken(page, "API_TOKEN", "wrong");
  await page.getByText("The token was rejected.").waitFor();
  await enterToken(page, "API_TOKEN", "reader-token");
  await page.getByText("Live", { exact: true }).waitFor();

  // With requests for stored frames blocked, only the live stream can deliver this frame.
  await page.route(/\/raw-frames\?/, (route) => route.abort());
  await waitUntil(async () => {
    truck.simulation.sendReport(0, Date.now(), false);
    await page.getByRole("row", { name: /0x0200 locationReport/ }).first().waitFor({ timeout: 1000 });
  });

  await getLink(page, "Commands").click();
  await page.getByLabel("Message").selectOption("JT808 shoot");
  await getButton(page, "Send").click();
  await enterToken(page, "ADMIN_TOKEN", "mistyped");
  await page.getByText("The token was rejected.").waitFor();
  await getButton(page, "Cancel").click();
  await page.getByText("Nothing was sent.").waitFor();
  assert.equal(await page.evaluate("sessionStorage.token"), "reader-token");
  await getButton(page, "Send").click();
  await enterToken(page, "ADMIN_TOKEN", ADMIN_TOKEN);
  await page.getByText("The device responded.").waitFor();

  await getLink(page, "Photos").click();
  await waitUntil(async () => assert.ok(await page.locator(".photo img").evaluate((image) => image.naturalWidth) > 0));
  const [download] = await Promise.all([page.waitForEvent("download"), getButton(page, "Download").click()]);
  assert.equal((await Deno.readFile(await download.path())).subarray(0, 3).toHex(), "ffd8ff");
  await getLink(page, "Commands").click();
  await getButton(page, "End session").click();
  await waitUntil(async () =>
    assert.match(await (await stack.api.send("/metrics")).text(), /links_closed_total.*operator/)
  );
  assert.deepEqual([...tab.requestedUrls, page.url()].filter((url) => url.includes("-token")), []);
});
