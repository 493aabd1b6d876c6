import assert from "node:assert/strict";
import { parsePastedHex } from "./pasted_hex.ts";

function parseToText(text: string) {
  const result = parsePastedHex(text);
  return result.ok ? result.bytes.toHex() : `${result.error.offset}: ${result.error.message}`;
}

Deno.test("all supported hex formats parse to the same bytes", () => {
  const inputs = [
    "7E0200aB",
    " 7e 02\t00 ab\r\n",
    "\ufeff0x7E0200AB",
    "0x7E, 0x2, 0x0, 0XAB,",
    "0x7E0x020x000xAB",
    "[7e-02-00-ab]",
    '"7e:02:00:ab";',
    "\\x7e\\x02\\x00\\xab",
    "７Ｅ，02，00\u00a0\u200bab",
  ];
  assert.deepEqual(inputs.map(parseToText), inputs.map(() => "7e0200ab"));
});

Deno.test("blank lines and comments produce no bytes", () => {
  assert.deepEqual(["", " \t", "# truck 7e"].map(parseToText), ["", "", ""]);
});

Deno.test("invalid hex is rejected with its offset", () => {
  assert.equal(parseToText("7e 02 0O 7e"), '2: Not a hex digit at "O7e"');
  assert.equal(parseToText("7e 2 00"), "2: 5 hex digits are not whole bytes: one is missing or extra");
  assert.match(parseToText("7\0e\0"), /save the file as UTF-8/);
});
