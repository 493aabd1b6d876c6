import assert from "node:assert/strict";
import { parse } from "csv-parse/sync";
import * as fc from "fast-check";
import { createCsvFormat, escapeTextCell } from "./csv.ts";

Deno.test("a CSV has a BOM and CRLF line endings, and numbers and dates are not escaped", () => {
  const { header, formatLine } = createCsvFormat(["plate", "date", "latitude", "valid", "missing", "none"]);
  const item = { plate: "沪A·12345", date: "2026-03-01", latitude: -31.5, valid: false, none: null };
  assert.equal(
    header + formatLine(item),
    "\uFEFFplate,date,latitude,valid,missing,none\r\n沪A·12345,2026-03-01,-31.5,false,,\r\n",
  );
});

Deno.test("text that Excel would evaluate or convert gets an apostrophe prefix", () => {
  for (
    const text of ["=1+1", "+1", "-2", "@A1", " =1", "＝1", "013900000001", "139000000012", "12e345", "3-1", "1.10"]
  ) {
    assert.equal(escapeTextCell(text), `'${text}`);
  }
  for (const text of ["13900000001", "0", "jt808:139", "1号车", "a=b", ""]) assert.equal(escapeTextCell(text), text);
  assert.equal(escapeTextCell('a,"b";=1'), `"a,""b"";'=1"`);
});

Deno.test("no text is parsed as a formula with any list separator", async () => {
  const texts = fc.string({ unit: fc.constantFrom(...'=+-@\t\r\n ",;a1沪') });
  await fc.assert(
    fc.property(texts, (text) => {
      const [[cell]] = parse(`${escapeTextCell(text)},x`, { record_delimiter: "\r\n" });
      assert.equal(cell.replaceAll("'", ""), text);
      assert.doesNotMatch(cell, /^[\t\r]|(^|[;\t\r\n])[\s"]*[=+@-]/);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
