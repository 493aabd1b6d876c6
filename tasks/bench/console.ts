// Times the Fleet page in Chromium, with every vehicle in the viewport and spread out so that none overlaps another.
import type { Page } from "playwright-core";
import { openBrowser } from "../../tests/support/browser.ts";
import { createBusFixture } from "../../tests/support/bus.ts";
import { startConsole } from "../../tests/support/console.ts";
import { createEnvelope, toBusRecord } from "../../tests/support/consumer_app.ts";
import { waitUntil } from "../../tests/support/wait_until.ts";

const PAN_MS = 8000;

const createVin = (index: number) => `LBENCH${String(index).padStart(11, "0")}`;

function createPositionRecord(index: number) {
  // Multiples of two irrational numbers fill a rectangle evenly.
  const fields = { latitude: 22 + index * 0.75487766 % 1 * 22, longitude: 98 + index * 0.56984029 % 1 * 24 };
  const alarms = index % 50 === 0 ? [{ key: "overspeed" }] : [];
  return toBusRecord(createEnvelope(Date.now(), { fields, alarms }, { vehicle: createVin(index) }));
}

/** Runs in the page. Each animation frame drags the map one step along a circle, while the page keeps polling. */
const PAN_SCRIPT = `new Promise((resolve) => {
  const map = document.querySelector(".map-surface"), box = map.getBoundingClientRect();
  const dispatchMouse = (type, angle) => map.dispatchEvent(new MouseEvent(type, {
    bubbles: true, buttons: 1,
    clientX: box.x + box.width / 2 + 30 * Math.cos(angle), clientY: box.y + box.height / 2 + 30 * Math.sin(angle),
  }));
  const timesMs = [], transforms = new Set();
  dispatchMouse("mousedown", 0);
  requestAnimationFrame(function step() {
    timesMs.push(performance.now());
    dispatchMouse("mousemove", timesMs.length / 5);
    transforms.add(map.firstElementChild.style.transform);
    if (timesMs.at(-1) - timesMs[0] < ${PAN_MS}) return requestAnimationFrame(step);
    dispatchMouse("mouseup", 0);
    resolve(transforms.size > 5 ? timesMs.slice(1).map((timeMs, index) => timeMs - timesMs[index]) : []);
  });
})`;

const createSearchScript = (text: string) =>
  `new Promise((resolve) => {
  const input = document.querySelector(".search"), startMs = performance.now();
  input.value = ${JSON.stringify(text)};
  input.dispatchEvent(new Event("input"));
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - startMs)));
})`;

async function timeLoad(page: Page, vehicles: number): Promise<number> {
  const startMs = performance.now();
  await page.reload();
  await page.getByRole("group", { name: `Map. Positions: ${vehicles}` }).waitFor();
  await page.getByRole("link", { name: "沪A0", exact: true }).waitFor();
  return Math.round(performance.now() - startMs);
}

async function measureFleetPage(browser: Awaited<ReturnType<typeof openBrowser>>, vehicles: number) {
  await using stack = await startConsole({}, (name) => /state|history|analytics/.test(name));
  const indexes = Array.from({ length: vehicles }, (_, index) => index);
  await fetch(`${stack.url}/api/v1/bindings/import`, {
    method: "POST",
    headers: { authorization: `Bearer ${stack.environment.ADMIN_TOKEN}` },
    body: ["vin,phone,plate", ...indexes.map((index) => `${createVin(index)},${139e8 + index},沪A${index}`)].join("\n"),
  });
  await using fixture = createBusFixture({ DATA_DIR: stack.environment.DATA_DIR });
  await fixture.bus.publish(indexes.map(createPositionRecord));
  await waitUntil(() => stack.api.fetchJson(`/api/v1/vehicles/${createVin(vehicles - 1)}/latest`));

  await using tab = await browser.openTab(stack.url, { viewport: { width: 1920, height: 1080 } });
  await timeLoad(tab.page, vehicles);
  const loadMs = await timeLoad(tab.page, vehicles);
  const gapsMs = (await tab.page.evaluate<number[]>(PAN_SCRIPT)).sort((a, b) => a - b);
  if (gapsMs.length === 0) throw new Error("The map did not move.");
  const getGapPercentile = (quantile: number) => Math.round(gapsMs[Math.floor(quantile * (gapsMs.length - 1))]);
  return {
    vehicles,
    "load, ms": loadMs,
    "frames/s": Math.round(1000 * gapsMs.length / PAN_MS),
    "frame p50, ms": getGapPercentile(0.5),
    "frame p99, ms": getGapPercentile(0.99),
    "longest, ms": getGapPercentile(1),
    "search, ms": Math.round(await tab.page.evaluate<number>(createSearchScript("沪A1"))),
  };
}

export async function runConsoleBenchmark(): Promise<void> {
  await using browser = await openBrowser();
  const rows = [];
  for (const vehicles of [1000, 10_000, 100_000]) rows.push(await measureFleetPage(browser, vehicles));
  console.table(rows);
}
