import assert from "node:assert/strict";
import { ManualClock } from "../../../tests/support/clock.ts";
import { createContext } from "../core/mod.ts";
import { RateLimiter } from "./rate_limiter.ts";
import { PauseReason } from "./link.ts";
import { createLinkPool } from "./link_pool.ts";
import { DEFAULT_LINK_LIMITS } from "./link_limits.ts";

const LOGIN = 1;
const SLOW_LOGIN = 2;

/** A pool whose handlers treat every byte as a frame. It records the bytes handled and the calls to each transport. */
function createPoolFixture(limitOverrides = {}) {
  const storage = { isFull: false, callbacks: [], afterStored: (callback) => storage.callbacks.push(callback) };
  const warnings = [];
  const log = { info() {}, warn: (_event, { reason }) => warnings.push(reason) };
  const clock = new ManualClock();
  const createHandler = (link) => ({
    handledBytes: 0,
    pendingBytes: 0,
    receive(chunk) {
      this.handledBytes += chunk.length;
      if (chunk[0] === LOGIN) link.authenticated = true;
      if (chunk[0] === SLOW_LOGIN) link.pause(PauseReason.login);
      return chunk.length;
    },
    onTick() {},
    revalidate() {},
    onClose() {},
  });
  const limits = { ...DEFAULT_LINK_LIMITS, ...limitOverrides };
  const pool = createLinkPool({
    limits,
    storage,
    clock,
    log,
    metrics: createContext("test", {}, {}).metrics,
    createHandler,
  });
  const links = [];
  function connect() {
    const calls = [];
    const methods = ["write", "pause", "resume", "end", "destroy"].map((name) => [name, () => calls.push(name)]);
    const link = pool.add({ transport: "tcp" }, { writableLength: 0, ...Object.fromEntries(methods) }, "192.0.2.1:1");
    if (link) links.push(link);
    return { link, calls };
  }
  return {
    storage,
    clock,
    pool,
    warnings,
    connect,
    completeStorage: () => storage.callbacks.splice(0).forEach((callback) => callback()),
    [Symbol.asyncDispose]: () => (links.forEach(pool.remove), pool.close()),
  };
}

const createBytes = (firstByte, length) => new Uint8Array(length).fill(firstByte, 0, 1);

Deno.test("each pre-auth frame has a minimum cost, so a large read of small frames is only partly handled", async () => {
  await using harness = createPoolFixture();
  const { link, calls } = harness.connect();
  link.receive(createBytes(0, 65_536));
  assert.deepEqual([link.handler.handledBytes, link.closed], [512, true]);
  link.receive(createBytes(0, 1));
  assert.deepEqual(calls, ["destroy"]);
});

Deno.test("each pre-auth read has a minimum cost", async () => {
  await using harness = createPoolFixture({ preAuthBytesPerSecondMax: 64 });
  const { link } = harness.connect();
  for (let read = 0; read < 100; read++) link.receive(createBytes(0, 1));
  assert.equal(link.handler.handledBytes, 11);
});

Deno.test("above the shared pre-auth limit, links past the threshold are discarded permanently and others log in", async () => {
  await using harness = createPoolFixture({ sharedPreAuthFramesPerSecondMax: 1 });
  const [belowThreshold, first, second, device] = Array.from({ length: 4 }, harness.connect);
  const getHandledBytes = () => [belowThreshold, first, second, device].map(({ link }) => link.handler.handledBytes);
  belowThreshold.link.receive(createBytes(0, 7));
  first.link.receive(createBytes(0, 8));
  second.link.receive(createBytes(0, 108));
  assert.deepEqual([getHandledBytes(), harness.warnings], [[7, 8, 108, 0], []]);

  for (const { link } of [belowThreshold, first, second, device]) link.receive(createBytes(LOGIN, 20));
  for (const { link } of [belowThreshold, first, second, device]) link.receive(createBytes(0, 20));
  assert.deepEqual(getHandledBytes(), [47, 8, 108, 40]);
  assert.deepEqual(harness.warnings, ["unauthenticated_noise", "unauthenticated_noise"]);

  first.link.host.sharedPreAuthLimiter = new RateLimiter();
  first.link.receive(createBytes(LOGIN, 20));
  first.link.receive(createBytes(0, 65_536));
  assert.deepEqual([getHandledBytes()[1], first.link.closed, first.calls], [8, false, []]);
  first.link.receive(createBytes(0, 1_000_000));
  assert.deepEqual([first.link.closed, harness.warnings.at(-1)], [true, "unauthenticated_rate"]);
});

Deno.test("an unauthenticated link counts towards the shared limit after 4 invalid frames", async () => {
  await using harness = createPoolFixture();
  const links = [3, 4].map((invalidFrameCount) => {
    const { link } = harness.connect();
    for (let index = 0; index < invalidFrameCount; index++) link.reportInvalidFrame("junk");
    return link;
  });
  links[0].host.sharedPreAuthLimiter.consumeCapacity(60, 0, harness.clock.now());
  for (const link of links) link.receive(createBytes(LOGIN, 20));
  assert.deepEqual(links.map((link) => link.authenticated), [true, false]);
});

Deno.test("the shared pre-auth limiter's delay is capped at 10 seconds", async () => {
  await using harness = createPoolFixture({ sharedPreAuthFramesPerSecondMax: 100 });
  const links = Array.from({ length: 500 }, harness.connect).map(({ link }) => link);
  for (const link of links) link.receive(createBytes(0, 100));
  assert.equal(links[0].host.sharedPreAuthLimiter.getDelayMs(harness.clock.now() + 11_000), 0);
});

Deno.test("a discarded read is freed, unless it shares its buffer", async () => {
  await using harness = createPoolFixture();
  const { link } = harness.connect();
  link.close("failed_logins");
  const reads = [createBytes(0, 100), createBytes(0, 100).subarray(1)];
  reads.forEach((read) => link.receive(read));
  assert.deepEqual(reads.map(({ buffer }) => buffer.byteLength), [0, 100]);
});

Deno.test("a repeated invalid frame reason is logged once before login, and every time after it", async () => {
  await using harness = createPoolFixture();
  const { link } = harness.connect();
  for (const reason of ["junk", "junk", "bad_checksum", "bad_checksum"]) link.reportInvalidFrame(reason);
  link.authenticated = true;
  link.reportInvalidFrame("bad_checksum");
  assert.deepEqual(harness.warnings, ["junk", "bad_checksum", "bad_checksum"]);
});

Deno.test("pre-auth limits do not apply to bytes that follow a login, even while it is being verified", async () => {
  await using harness = createPoolFixture({ preAuthBytesPerSecondMax: 8192 });
  const [synchronous, asynchronous] = [harness.connect(), harness.connect()];
  synchronous.link.receive(createBytes(LOGIN, 40_000));
  asynchronous.link.receive(createBytes(SLOW_LOGIN, 40_000));
  asynchronous.link.onPeerEnd();
  assert.deepEqual([asynchronous.link.handler.handledBytes, asynchronous.link.closed], [256, false]);
  asynchronous.link.authenticated = true;
  asynchronous.link.resume(PauseReason.login);
  assert.deepEqual([synchronous, asynchronous].map(({ link }) => link.handler.handledBytes), [40_000, 40_000]);
  assert.deepEqual([synchronous.calls, asynchronous.calls], [[], ["pause", "resume"]]);
});

Deno.test("while storage is full, new links are paused and closed links are not retained", async () => {
  await using harness = createPoolFixture();
  harness.storage.isFull = true;
  const [remainingLink, ...removedLinks] = Array.from({ length: 100 }, harness.connect).map(({ link }) => link);
  for (const link of [remainingLink, ...removedLinks]) link.receive(createBytes(LOGIN, 20));
  removedLinks.forEach(harness.pool.remove);
  assert.deepEqual([remainingLink.handler.handledBytes, harness.storage.callbacks.length], [0, 1]);
  harness.storage.isFull = false;
  harness.completeStorage();
  assert.deepEqual([remainingLink.handler.handledBytes, remainingLink.authenticated], [20, true]);
});

Deno.test("a closed unauthenticated link whose peer stays connected is evicted for a new link", async () => {
  await using harness = createPoolFixture({ linksMax: 1 });
  const lingering = harness.connect();
  lingering.link.close("failed_logins");
  assert.equal(harness.connect().link.closed, false);
  assert.deepEqual(lingering.calls, ["end", "destroy"]);
});

Deno.test("a queued reply is copied, so that it does not retain its buffer pool", async () => {
  await using harness = createPoolFixture();
  const { link } = harness.connect();
  const written = [];
  Object.assign(link.transport, { writableLength: 1, write: (reply) => written.push(reply.buffer.byteLength) });
  link.runHandler(() => link.reply(new Uint8Array(16_384).subarray(0, 20)));
  harness.completeStorage();
  assert.deepEqual(written, [20]);
});

Deno.test("a link is closed only after its login timeout or its idle timeout", async () => {
  await using harness = createPoolFixture();
  const [unauthenticated, authenticated] = [harness.connect().link, harness.connect().link];
  authenticated.receive(createBytes(LOGIN, 20));
  const getClosedAfter = (durationMs) => {
    harness.clock.advance(durationMs);
    return [unauthenticated.closed, authenticated.closed];
  };
  assert.deepEqual(getClosedAfter(60_000), [false, false]);
  assert.deepEqual(getClosedAfter(1000), [true, false]);
  assert.deepEqual(getClosedAfter(539_000), [true, false]);
  assert.deepEqual(getClosedAfter(1000), [true, true]);
  assert.deepEqual(harness.warnings, ["login_deadline", "idle"]);
});

Deno.test("a link over the frame rate is paused for exactly its excess", async () => {
  await using harness = createPoolFixture({ framesPerSecondMax: 100 });
  const { link, calls } = harness.connect();
  link.authenticated = true;
  link.receive(createBytes(0, 1200));
  harness.clock.advance(1999);
  assert.deepEqual(calls, ["pause"]);
  harness.clock.advance(1);
  assert.deepEqual(calls, ["pause", "resume"]);
});

Deno.test("the transport of a closed link is destroyed after 10 seconds", async () => {
  await using harness = createPoolFixture();
  const { link, calls } = harness.connect();
  link.close("removed");
  harness.clock.advance(10_000);
  assert.deepEqual(calls, ["end"]);
  harness.clock.advance(1000);
  assert.deepEqual(calls, ["end", "destroy"]);
});
