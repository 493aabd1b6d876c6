import assert from "node:assert/strict";
import { RateLimiter } from "./rate_limiter.ts";

Deno.test("a backward clock step does not change the delay", () => {
  const limiter = new RateLimiter();
  assert.equal(limiter.consumeCapacity(3, 1000, Date.UTC(2027, 0)), 2000);
  assert.equal(limiter.consumeCapacity(1, 1000, Date.UTC(2002, 0)), 3000);
  assert.equal(limiter.getDelayMs(Date.UTC(2002, 0) + 3000), 0);
});
