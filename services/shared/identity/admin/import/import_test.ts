import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { zipSync } from "fflate";
import writeXlsxFile from "write-excel-file/node";
import { createIdentityFixture, createVin, encodeUtf8 } from "../../../../../tests/support/identity.ts";
import type { TableOptions } from "../../../spreadsheet/mod.ts";
import { listAssignments } from "../../store/mod.ts";

async function importFixtureFile(file: string | Uint8Array, options?: TableOptions) {
  await using fixture = createIdentityFixture();
  const { warnings } = await fixture.identity.importFile(typeof file === "string" ? encodeUtf8(file) : file, options)
    .catch(async (error) => {
      assert.deepEqual(await fixture.identity.list({ limit: 1 }), []);
      throw error;
    });
  const rows = await fixture.identity.list({ limit: 99 });
  return { warnings, rows: rows.map((row) => [row.source, row.device_id, row.vin, row.plate]) };
}

const createWorkbook = (sheets: Record<string, (string | number | null)[][]>) =>
  writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

const VIN = createVin(1);
const TRUCK = [["JT808", "13900000001", VIN, "沪A12345"]];
// 车架号,手机号,车牌号 and 沪, from iconv.
const GBK = Buffer.concat([
  Buffer.from("b3b5bcdcbac52ccad6bbfabac52cb3b5c5c6bac50d0a", "hex"),
  encodeUtf8(`${VIN},13900000001,`),
  Buffer.from("bba6", "hex"),
  encodeUtf8("A12345"),
]);

Deno.test("an import gives the same binding for every encoding, delimiter and file format", async () => {
  const files: [string | Uint8Array, TableOptions?][] = [
    [`\ufeffVIN,Phone,Plate\r\n${VIN},013900000001,沪A12345\r\n`],
    [`2026年车辆台账, 东区;;\n\n序号;车架号(VIN);*手机号（必填）;车牌号 Plate\n;;;\n1;${VIN};13900000001;沪A12345\n合计;1;13900000001;\n`],
    [`sep=|\rvin|phone|plate\r${VIN}|13900000001|沪A12345\rvin|phone|plate\r`],
    [`vin, phone , plate,source\n ${VIN.toLowerCase()}\u200b, "139 0000 0001" ,沪ａ１２３４５,JT/T 808-2019`],
    [GBK, { encoding: "gbk" }],
    [Buffer.from(`\ufeffvin\tphone\tplate\r\n${VIN}\t13900000001\t沪A12345`, "utf16le"), { encoding: "utf-16" }],
    [
      await createWorkbook({
        说明: [["必填"]],
        车辆: [["台账"], [], ["车架号", "手机号", "车牌号"], [VIN, 13900000001, "沪A12345"]],
      }),
    ],
  ];
  for (const [file, options] of files) {
    assert.deepEqual((await importFixtureFile(file, options)).rows, TRUCK, String(file));
  }
});

Deno.test("an import normalizes phone number formats", async () => {
  const phones = ["１３９００００００01", "+86 139-0000-0001", "86-13900000001", "(+86)13900000001", '="013900000001"'];
  phones.push("'013900000001", '"=""013900000001"""', "13900000001.0", '"13,900,000,001"', "00000000013900000001");
  const { rows, warnings } = await importFixtureFile(
    `phone,vin,plate\n${phones.map((phone) => `${phone},${VIN},沪A12345`).join("\n")}`,
  );
  assert.deepEqual(rows, TRUCK);
  assert.deepEqual(warnings, [
    "Rows 3, 4, 5, 6, 7, 8, 9, 10, 11: duplicates the device of an earlier row, and was merged with that row.",
  ]);
  assert.equal((await importFixtureFile("fleet,phone\nTotal,7")).rows[0][1], "7");
  assert.equal((await importFixtureFile("phone\n861234567890123")).rows[0][1], "861234567890123");
});

Deno.test("an import warns about ignored columns, a missing phone and a missing VIN", async () => {
  const { rows, warnings } = await importFixtureFile(`phone,vin,司机电话\n1,无,139\n,${VIN},139`);
  assert.deepEqual(rows, [["GB32960", VIN, VIN, ""], ["JT808", "1", null, ""]]);
  assert.deepEqual(warnings, [
    'These columns are ignored: "司机电话".',
    "Row 3: no phone, so a new vehicle is enrolled on GB/T 32960 only.",
    "Row 2: no VIN. Data is keyed by the device id, and keeps that key if a VIN is added.",
  ]);
});

Deno.test("an import reports every invalid row and writes nothing", async () => {
  const lines = [
    "phone,vin,plate,source,auth code",
    `1,${VIN}`,
    "",
    "1.38E+10",
    "2,LTEST",
    `3,${VIN}`,
    `1,${createVin(2)}`,
  ];
  lines.push("4,,\x1b[2J", "5,,,808x", "6,,,,密码", ",,沪A12345", "7,,,,,extra", "8,,³A12345");
  await assert.rejects(importFixtureFile(lines.join("\n")), {
    message: [
      'Row 4: phone "1.38E+10": Excel rounded this number and its digits are lost. Format the column as Text and ' +
      "enter it again.",
      'Row 5: VIN "LTEST": must have 17 characters, but has 5.',
      `Row 6: VIN "${VIN}": this VIN is bound to JT808 device 1 in row 2. A VIN has one JT808 device.`,
      'Row 7: device "1": row 2 has the same device with another VIN.',
      'Row 8: plate "\\u{1b}[2J": must not contain a line break or another control character.',
      'Row 9: source "808x": must be one of GB32960, JT808, YUTONG_MQTT.',
      "Row 10: auth code: must contain only ASCII letters, digits and punctuation.",
      "Row 11: a phone or a VIN is required.",
      "Row 12: the row has more cells than the header. Quote any value that contains the delimiter.",
      'Row 13: plate "³A12345": this looks like GBK text that was read as UTF-8. Specify the encoding, as in ' +
      "--encoding gbk.",
      "Nothing was imported: 10 rows to fix.",
    ].join("\n"),
  });
});

Deno.test("an unreadable file is rejected with the cause", async () => {
  const sheetRows = [["phone"], ["1"]];
  const cases: [string | Uint8Array, RegExp, TableOptions?][] = [
    [Buffer.concat([encodeUtf8("vin,plate\n\n"), GBK]), /Row 3: the text is not UTF-8.*--encoding gbk/],
    [Buffer.from("phone\n1", "utf16le"), /Row 1: the text is not UTF-8.*--encoding utf-16/],
    ["手机号\n1", /The file is UTF-8, and not gbk/, { encoding: "gbk" }],
    ["phone\n1", /The encoding "ansi" is not known/, { encoding: "ansi" }],
    ["phone,profile\n1,acme", /Row 2: profile "acme": the JT808 profiles are .*standard/],
    ['phone,plate\n1,a\n2,"b\n3,c', /Row 3: a quotation mark is not closed/],
    ["手机号,SIM卡号\n1,2", /Row 1: "手机号" and "SIM卡号" both name the phone/],
    ["手机号,设备号\n1,2", /Row 2: phone 1 and device id 2 differ/],
    ["", /No header was found/],
    ["phone\n\n", /lists no vehicle below its header in row 1/],
    [Buffer.from("d0cf11e0a1b11ae1", "hex"), /old \.xls file/],
    [(await createWorkbook({ a: sheetRows })).subarray(0, 900), /cannot be read as xlsx/],
    [await createWorkbook({ a: sheetRows, b: sheetRows }), /"a", "b" all list vehicles. Choose one with --sheet/],
    [
      await createWorkbook({ a: [["phone"], [1234567890123456]] }),
      /Row 2: phone "1.234567890123456E\+15": Excel rounded/,
    ],
    [zipSync({ "sheet.xml": encodeUtf8('<c r="XFD100000"/>') }), /more than 20000000 cells/],
    [new Uint8Array(64 * 2 ** 20 + 1), /more than 64 MiB/],
  ];
  for (const [file, message, options] of cases) await assert.rejects(importFixtureFile(file, options), message);
  assert.equal(
    (await importFixtureFile(await createWorkbook({ a: sheetRows, b: [["phone"], ["2"]] }), { sheet: "b" })).rows[0][1],
    "2",
  );
});

Deno.test("an import asks which of two columns holds the id that terminals send", async () => {
  const file =
    "车辆导入模板\n\n,车牌号码,车牌颜色,SIM卡号,终端号,终端标识\n,鄂A00001,黄色,1440000000002,0000002,013900000202\n";
  await assert.rejects(importFixtureFile(file), /Which column holds the id .*: "SIM卡号" or "终端标识"\? Row 4 /);
  await assert.rejects(importFixtureFile("SIM卡号,终端号\n1440000000002,013900000202"), /"SIM卡号" or "终端号"\?/);
  const cases = [
    [file, ["phone=终端标识"], "13900000202"],
    [file, ["Phone = sim卡号"], "1440000000002"],
    [file.replace("1440000000002", "13900000202"), [], "13900000202"],
    [file.replace("SIM卡号", "备注"), [], "13900000202"],
    ["Kennzeichen;Nummer;车队\n鄂A00001;7;-", ["plate=Kennzeichen", "phone=Nummer", "fleet="], "7"],
  ];
  for (const [text, columns, expectedId] of cases) {
    assert.deepEqual((await importFixtureFile(text, { columns })).rows, [["JT808", expectedId, null, "鄂A00001"]]);
  }
  await assert.rejects(importFixtureFile(file, { columns: ["fleet=客户"] }), /Row 3: no column is titled "客户"/);
  await assert.rejects(importFixtureFile(file, { columns: ["sim"] }), /"sim" must be FIELD=TITLE/);
});

Deno.test("an import reads a numeric id as the spreadsheet displays it", async () => {
  await using fixture = createIdentityFixture();
  const readTerminalIds = async () => (await fixture.identity.list({ limit: 9 })).map((row) => row.terminal_id);
  const cells = [[12, "0000000"], [12, '"T&"00000'], [1234567, "0.00"], [1234567, "#,##0"], [1234567, "0_ "]];
  const rows = cells.map(([value, format], index) => [index + 1, createVin(index), { value, type: Number, format }]);
  const workbook = await createWorkbook({ a: [["phone", "vin", "终端ID"], ...rows] });
  assert.deepEqual((await fixture.identity.importFile(workbook)).warnings, []);
  assert.deepEqual(await readTerminalIds(), ["0000012", "T&00012", "1234567", "1234567", "1234567"]);

  const { warnings } = await fixture.identity.importFile(
    encodeUtf8('phone,terminal id\n1,7654321.0\n2,"7,654,322"\n3,12'),
  );
  assert.deepEqual((await readTerminalIds()).slice(0, 3), ["7654321", "7654322", "12"]);
  assert.deepEqual(warnings.map((text) => text.slice(0, 48)), [
    "Rows 2, 3: the terminal id was saved as a number",
    "Row 4: the terminal id has fewer than 7 digits. ",
  ]);
});

Deno.test("an import reads a date cell as a local time, and rejects one in the phone column", async () => {
  await using fixture = createIdentityFixture();
  const date = { value: new Date("2026-03-15T14:30:00Z"), type: Date, format: "yyyy-mm-dd hh:mm" };
  await fixture.identity.importFile(await createWorkbook({ a: [["vin", "承租方", "起租日期"], [VIN, "East", date]] }));
  const [{ fromMs }] = await listAssignments(await fixture.identity.database.ready(), [VIN]);
  assert.equal(fromMs, Date.parse("2026-03-15T14:30:00+08:00"));
  const midnight = { ...date, value: new Date("2026-03-15") };
  await assert.rejects(importFixtureFile(await createWorkbook({ a: [["phone"], [midnight]] })), /phone "2026\/03\/15"/);
});
