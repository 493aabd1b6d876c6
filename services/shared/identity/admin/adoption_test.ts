import assert from "node:assert/strict";
import { createBusFixture, createBusRecord, createEnvelopeRecord } from "../../../../tests/support/bus.ts";
import { waitUntil } from "../../../../tests/support/wait_until.ts";
import {
  createAdoptionRecord,
  createIdentityFixture,
  createPhone,
  encodeUtf8,
  TEST_AUTH_SECRET,
} from "../../../../tests/support/identity.ts";
import { hashAuthCode } from "../store/mod.ts";
import { adoptAuthCodes, type AdoptionOptions } from "./adoption.ts";

const hashCode = (terminalNumber: number, code: string) =>
  hashAuthCode(TEST_AUTH_SECRET, createPhone(terminalNumber), encodeUtf8(code));

const createPresentedCodeRecord = (terminalNumber: number, code: string, timeMs?: number) =>
  createAdoptionRecord(createPhone(terminalNumber), hashCode(terminalNumber, code), timeMs);

async function createCutoverFixture() {
  const stack = new AsyncDisposableStack();
  const { identity } = stack.use(createIdentityFixture());
  const { bus, context: { log } } = stack.use(createBusFixture());
  await identity.enrol([{ phone: createPhone(1), fleet: "East" }, { phone: createPhone(2), fleet: "West" }]);
  const defaults = { wait: false, log, signal: new AbortController().signal, onProgress() {} };
  const listRows = () => identity.list({ limit: 9 });
  return {
    bus,
    runAdoption: (options: Partial<AdoptionOptions>) =>
      adoptAuthCodes(identity.database, bus, { ...defaults, syncIntervalMs: 10, graceMs: 0, ...options }),
    waitUntilWindowOpen: () => waitUntil(async () => assert.ok((await listRows())[0].adopt_until_ms)),
    listHashes: async () => (await listRows()).map((row) => row.auth_code_hash),
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}

Deno.test("adoptAuthCodes() records each terminal's earliest code, and returns when all are adopted", async () => {
  await using fixture = await createCutoverFixture();
  const running = fixture.runAdoption({ untilMs: Date.now() + 600_000, wait: true });
  await fixture.waitUntilWindowOpen();
  const nowMs = Date.now();
  await fixture.bus.publish([
    createPresentedCodeRecord(1, "later", nowMs + 5),
    createBusRecord("k", "invalid adoption record"),
    createPresentedCodeRecord(3, "not enrolled"),
  ]);
  await waitUntil(async () => assert.deepEqual(await fixture.listHashes(), [hashCode(1, "later"), ""]));
  await fixture.bus.publish([
    createPresentedCodeRecord(1, "first", nowMs),
    createEnvelopeRecord("adoption"),
    createPresentedCodeRecord(2, "two"),
  ]);
  assert.deepEqual(await running, { adopted: 2, pendingDeviceIds: [], untilMs: 0 });
  assert.deepEqual(await fixture.listHashes(), [hashCode(1, "first"), hashCode(2, "two")]);
});

Deno.test("adoptAuthCodes() resumes after an interruption, even after the window has ended", async () => {
  await using fixture = await createCutoverFixture();
  const interrupt = new AbortController();
  const untilMs = Date.now() + 600_000;
  const progress = await fixture.runAdoption({
    untilMs,
    wait: true,
    signal: interrupt.signal,
    onProgress: () => interrupt.abort(),
  });
  assert.deepEqual(progress, { adopted: 0, pendingDeviceIds: [createPhone(1), createPhone(2)], untilMs });
  const inWindowMs = Date.now();
  await fixture.runAdoption({ untilMs: inWindowMs });
  await fixture.bus.publish([
    createPresentedCodeRecord(1, "in time", inWindowMs),
    createPresentedCodeRecord(2, "too late", Date.now() + 1000),
  ]);
  assert.deepEqual((await fixture.runAdoption({ wait: true })).pendingDeviceIds, [createPhone(2)]);
  assert.deepEqual(await fixture.listHashes(), [hashCode(1, "in time"), ""]);
});

Deno.test("adoptAuthCodes() filters by fleet, and replaces a code only for a terminal in deviceIds", async () => {
  await using fixture = await createCutoverFixture();
  const untilMs = Date.now() + 600_000;
  assert.deepEqual((await fixture.runAdoption({ untilMs, fleet: "East" })).pendingDeviceIds, [createPhone(1)]);
  await fixture.bus.publish([
    createPresentedCodeRecord(1, "wrong", Date.now() - 1000),
    createPresentedCodeRecord(2, "no window"),
  ]);
  assert.deepEqual((await fixture.runAdoption({ untilMs: untilMs + 1, fleet: "East" })).pendingDeviceIds, []);
  assert.deepEqual(
    (await fixture.runAdoption({ untilMs: untilMs + 2, deviceIds: [createPhone(1)] })).pendingDeviceIds,
    [createPhone(1)],
  );
  await fixture.bus.publish([createPresentedCodeRecord(1, "right")]);
  assert.deepEqual(
    (await fixture.runAdoption({ untilMs: untilMs + 2, deviceIds: [createPhone(1)] })).pendingDeviceIds,
    [],
  );
  assert.deepEqual(await fixture.listHashes(), [hashCode(1, "right"), ""]);
});
