import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type BrowserContextOptions, chromium, type Locator } from "playwright-core";
import { waitUntil } from "./wait_until.ts";

const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
];

function findChromium(): string {
  const directories = Deno.env.get("PATH")?.split(delimiter) ?? [];
  const executablePath = ["chromium", "chromium-browser"].flatMap((name) =>
    directories.map((directory) => join(directory, name))
  )
    .find(existsSync);
  if (!executablePath) throw new Error("Chromium is not on PATH. On Debian: apt-get install chromium fonts-noto-cjk");
  return executablePath;
}

/** Headless Chromium, for `await using`. */
export async function openBrowser() {
  // In the C locale, Chromium drops the Chinese characters from a download's file name.
  const env = { ...Deno.env.toObject(), LC_ALL: "C.UTF-8" };
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS, env });

  /**
   * Opens `url` in a new profile. Disposal fails if a script threw, or if the page requested an origin other than that
   * of `url` or those in `origins`.
   */
  async function openTab(
    url: string,
    { origins = [], ...options }: BrowserContextOptions & { origins?: string[] } = {},
  ) {
    const context = await browser.newContext({ locale: "en-US", viewport: { width: 1360, height: 860 }, ...options });
    context.setDefaultTimeout(60_000);
    const page = await context.newPage();
    const allowedOrigins = [new URL(url).origin, ...origins];
    const pageErrors: string[] = [];
    const requestedUrls: string[] = [];
    page.on("pageerror", (error) => pageErrors.push(`threw ${error.stack}`));
    page.on("dialog", (dialog) => {
      if (dialog.type() !== "confirm") pageErrors.push(`opened a dialog: ${dialog.message()}`);
      dialog.accept();
    });
    page.on("console", (message) => {
      // This includes content security policy violations. HTTP error statuses are left for the test to check.
      if (message.type() === "error" && !/^Failed to load resource/.test(message.text())) {
        pageErrors.push(message.text());
      }
    });
    page.on("request", (request) => {
      requestedUrls.push(request.url());
      if (!allowedOrigins.includes(new URL(request.url()).origin)) pageErrors.push(`requested ${request.url()}`);
    });
    await page.goto(url);
    return {
      page,
      requestedUrls,
      async [Symbol.asyncDispose]() {
        await context.close();
        assert.deepEqual(pageErrors, []);
      },
    };
  }

  return { openTab, [Symbol.asyncDispose]: () => browser.close() };
}

const collapseWhitespace = (text: string) => text.replace(/\s+/g, " ").trim();

/** Waits until the elements of `locator` have exactly the `expected` texts, with white space collapsed. */
export const expectTexts = (locator: Locator, expected: string[]): Promise<void> =>
  waitUntil(async () => assert.deepEqual((await locator.allInnerTexts()).map(collapseWhitespace), expected));
