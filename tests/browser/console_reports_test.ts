import assert from "node:assert/strict";
import { expectTexts, openBrowser } from "../support/browser.ts";
import { ADMIN_TOKEN, startConsole } from "../support/console.ts";
import { createVin } from "../support/identity.ts";
import { CUSTOMER } from "../support/reports.ts";

const SERVICES = ["vehicle-history-app", "vehicle-analytics-app", "vehicle-reports"];

Deno.test("the reports page runs an export, previews and settles a statement, and shows that a new assignment affects it", async () => {
  await using stack = await startConsole({}, (name) => SERVICES.includes(name));
  await stack.api.fetchJson("/api/v1/bindings", {
    body: { phone: "13900000001", vin: createVin(1), fleet: "<b>华东" },
  });
  await using browser = await openBrowser();
  await using tab = await browser.openTab(`${stack.url}/#/reports`);
  const { page } = tab;
  const clickButton = (name: string) => page.getByRole("button", { name }).first().click();
  const states = page.getByRole("region", { name: "Jobs" }).locator("tbody td:nth-child(4)");

  async function fillForm(form: string, fields: Record<string, string>) {
    const region = page.getByRole("region", { name: form });
    for (const [name, value] of Object.entries(fields)) await region.locator(`[name=${name}]`).fill(value);
  }
  async function downloadNewestFile() {
    const [download] = await Promise.all([page.waitForEvent("download"), clickButton("Download")]);
    return download.suggestedFilename();
  }

  await fillForm("Export", { fleet: "<b>华东", from: "2026-03-01", to: "2026-03-31" });
  await clickButton("Start export");
  assert.equal(await downloadNewestFile(), "locations_-b-华东_2026-03-01_2026-03-31.csv");

  await fillForm("Mileage statement", { fleet: "<b>华东", month: "2026-03", rate: "1.85", ...CUSTOMER });
  await clickButton("Preview");
  await page.locator("dialog input").fill(ADMIN_TOKEN);
  await clickButton("Continue");
  await page.getByRole("dialog", { name: "Preview" }).getByText("no odometer readings in the month").waitFor();
  await clickButton("Close");
  await clickButton("Issue statement");
  await expectTexts(states, ["Failed unsettled", "Published"]);
  await clickButton("Details");
  await page.getByText("Enter the distance for 2026-03-01 00:00:00 – 2026-04-01 00:00:00.").waitFor();
  await page.getByLabel("Billed km").fill("12");
  await page.getByLabel("Reason", { exact: true }).fill("按行车单核定");
  await clickButton("Settle and issue");
  await expectTexts(states, ["Published", "Failed unsettled", "Published"]);
  assert.equal(await downloadNewestFile(), "ST-000001.pdf");

  await clickButton("Failed only");
  await expectTexts(states, ["Failed unsettled"]);
  await clickButton("Details");
  await page.getByLabel("Reason for abandoning").fill("Settled in ST-000001");
  await clickButton("Abandon");
  await expectTexts(states, ["Failed abandoned"]);

  await page.goto(`${stack.url}/#/vehicle?key=${createVin(1)}&tab=assignments`);
  await fillForm("Assignments", { fleet: "华南", from: "2026-03-15T12:00" });
  await clickButton("Assign");
  await expectTexts(page.getByRole("region", { name: "Assignments" }).locator("tbody tr"), [
    "<b>华东 – 2026-03-15 12:00:00",
    "华南 2026-03-15 12:00:00 –",
  ]);

  await page.goto(`${stack.url}/#/reports`);
  await clickButton("Lines");
  await page.getByText("Total: 12 km, CNY 22.20").waitFor();
  await clickButton("Check now");
  await page.getByText("its assignment changed after its distance was settled").waitFor();
  await clickButton("Close");
  await expectTexts(page.getByRole("region", { name: "Register" }).locator("tbody tr"), [
    "ST-000001 <b>华东 2026-03 Issued Needs correction CNY 22.20 Lines",
  ]);
});
