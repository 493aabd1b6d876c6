import assert from "node:assert/strict";
import { createTempDirectory } from "../../../tests/support/temp_directory.ts";
import { createZonedCalendar } from "../../shared/util/mod.ts";
import { readHistoryFile } from "./file.ts";

const TIME_MS = Date.parse("2026-03-01T20:05:00+08:00");
const context = {
  calendar: createZonedCalendar("Asia/Shanghai"),
  nowMs: Date.parse("2026-04-01T00:00:00Z"),
  resolveVehicle: (_field, vehicle) => ({ vehicle }),
};

/** Returns each row's `[timeMs, fields]`, followed by each error's text. */
async function readRows(content, options = {}) {
  using directory = createTempDirectory();
  const path = `${directory.dir}/history.csv`;
  Deno.writeFileSync(path, typeof content === "string" ? new TextEncoder().encode(content) : content);
  const batches = await Array.fromAsync(readHistoryFile(path, { coordinates: "wgs84", ...options }, context));
  return [
    ...batches.flatMap(({ reports }) => reports.map(({ timeMs, fields }) => [timeMs, fields])),
    ...batches.flatMap(({ errors }) => errors.map(({ rowNumber, cause }) => `${rowNumber}: ${cause}`)),
  ];
}

const readTime = async (cell) => (await readRows(`vin,time,odometer\nV,${cell},1`))[0];
const readOdometer = async (cell, { title = "odometer", delimiter = ",", ...options } = {}) => {
  const [row] = await readRows(
    `vin,time,${title}\nV,2026-03-01 20:05,`.replaceAll(",", delimiter) + `"${cell}"`,
    options,
  );
  return typeof row === "string" ? row : row[1].total_mileage_km;
};

Deno.test("a time is read in every year-first form, and rejected if it is ambiguous, incomplete or in the future", async () => {
  const cells = [
    "2026/3/1 20:05",
    "2026-03-01T12:05:00.000Z",
    "2026年3月1日 下午8:05:00",
    "2026-03-01 8:05 PM",
    "20260301200500",
    "2026-03-01 12:05:00 UTC",
  ];
  for (const cell of [...cells, TIME_MS, TIME_MS / 1000]) assert.equal((await readTime(cell))[0], TIME_MS, cell);
  for (const cell of ["01/03/2026 20:05", "2026-03-01", "46082.84", "2026-02-30 08:00"]) {
    assert.match(await readTime(cell), /^2: time ".*" must be a valid date and time with the year first/);
  }
  assert.match(await readTime("2026-04-02 08:00"), /is in the future/);
});

Deno.test("a number is read with either decimal separator, unless that changes its value", async () => {
  for (const cell of ["12345.6", "12,345.6", "12345,6", "12.345,6", "12 345,6"]) {
    assert.equal(await readOdometer(cell), 12345.6, cell);
  }
  assert.equal(await readOdometer("12.345"), 12.345);
  assert.match(await readOdometer("12,345"), /could be 12345 or 12.345. Pass --decimal/);
  assert.match(await readOdometer("12.345", { delimiter: ";" }), /could be 12.345 or 12345/);
  assert.equal(await readOdometer("12,345", { decimal: "point" }), 12345);
  assert.match(await readOdometer("1.2E+04"), /must be a plain number/);
  assert.match(await readOdometer("-1"), /must be from 0/);
});

Deno.test("the odometer's unit comes from its title or the option", async () => {
  assert.equal(await readOdometer("5000", { title: "里程(米)" }), 5);
  assert.equal(await readOdometer("5000", { title: "里程（千米）" }), 5000);
  assert.equal(await readOdometer("5000", { odometerUnit: "m" }), 5);
  await assert.rejects(
    readOdometer("5000", { title: "odometer (mi)" }),
    /unit of the column "odometer \(mi\)" is not supported/,
  );
});

Deno.test("a position is converted to WGS 84, and a missing one stays missing", async () => {
  const rows = ["39.916404,116.410244", "0,0", "N/A,", "114.3,30.5", "30.5,"].map((cells) => `V,${TIME_MS},${cells}`);
  const [[, converted], ...others] = await readRows(["vin,time,lat,lng", ...rows, "合计,5"].join("\n"), {
    coordinates: "gcj02",
  });
  assert.ok(Math.hypot(converted.latitude - 39.915, converted.longitude - 116.404) < 1e-5);
  assert.deepEqual(others, [
    [TIME_MS, {}],
    [TIME_MS, {}],
    '5: latitude "114.3" must be from -90 to 90.',
    "6: the position has only one coordinate.",
  ]);
});

Deno.test("rows and errors keep their numbers across the chunks of a large file", async () => {
  const text = "车牌,时间,里程\r\n" + `鄂A00001,${TIME_MS},1\r\n`.repeat(30_000);
  const rows = await readRows(text + "鄂A00001,,1");
  assert.deepEqual([rows.length, rows.at(-1)], [30_001, "30002: the time is empty."]);
  await assert.rejects(readRows(text + "\0"), /Row 30002: the text is not UTF-8/);
  await assert.rejects(
    readRows(text + '"a,1,1\r\n' + text),
    /Row 30002: the row exceeds 65536 bytes, or a quotation mark is not closed/,
  );
});

Deno.test("a file with no usable columns, or in another format, is rejected with the cause", async () => {
  await assert.rejects(readRows("vin,time,行驶里程\n"), /no column is the odometer or a position/);
  await assert.rejects(readRows("time,odometer\n"), /no column is the vin, phone or plate, and --vehicle is not set/);
  await assert.rejects(readRows("vin,time,总里程,仪表里程\n"), /both name the odometer/);
  await assert.rejects(readRows(Uint8Array.fromHex("504b030414000000")), /Excel workbook or a compressed file/);
});
