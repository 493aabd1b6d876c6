// Times `vehicles import` and a gateway's load of the imported bindings, on SQLite at two sizes.
import writeXlsxFile from "write-excel-file/node";
import { waitUntil } from "../../tests/support/wait_until.ts";
import { createIdentityFixture, createPhone, createVin, encodeUtf8 } from "../../tests/support/identity.ts";

const SIZES = [10_000, 100_000];

function createFleetRows(count: number): string[][] {
  const createRow = (n: number) => {
    const plate = `沪A${String(n).padStart(5, "0")}`;
    return [createVin(n), createPhone(n), plate, `车队${n % 50}`, `code${n}`];
  };
  return [["车架号", "手机号", "车牌号", "车队", "鉴权码"], ...Array.from({ length: count }, (_, n) => createRow(n))];
}

const FORMATS: Record<string, (rows: string[][]) => Uint8Array | Promise<Uint8Array>> = {
  CSV: (rows) => encodeUtf8(rows.join("\r\n")),
  xlsx: (rows) => writeXlsxFile(rows).toBuffer(),
};

async function measureElapsedMs(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await work();
  return Math.round(performance.now() - startMs);
}

async function measureImport(format: string, rows: number) {
  const file = await FORMATS[format](createFleetRows(rows));
  await using fixture = createIdentityFixture();
  const createImportStep = (outcome: "added" | "unchanged") => async () => {
    const report = await fixture.identity.importFile(file);
    if (report[outcome] !== rows) throw new Error(`${report[outcome]} of ${rows} rows were ${outcome}`);
  };
  async function loadRegistry() {
    const { find } = await fixture.openRegistry("JT808");
    await waitUntil(() => {
      if (typeof find(createPhone(rows - 1)) === "string") {
        throw new Error("The registry has not loaded the last binding");
      }
    });
  }
  return {
    format,
    rows,
    "import ms": await measureElapsedMs(createImportStep("added")),
    "same file again ms": await measureElapsedMs(createImportStep("unchanged")),
    "gateway load ms": await measureElapsedMs(loadRegistry),
  };
}

export async function runImportBenchmark(): Promise<void> {
  const results = [];
  for (const format of Object.keys(FORMATS)) {
    await measureImport(format, 1000);
    for (const rows of SIZES) results.push(await measureImport(format, rows));
  }
  console.table(results);
}
