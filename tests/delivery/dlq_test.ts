import assert from "node:assert/strict";
import { collectRecords, createBusFixture, createBusRecord, EVENT_TOPIC } from "../support/bus.ts";
import { defineDlqSuite, runCtlUntrimmed } from "./dlq_suite.ts";
import { waitUntil } from "../support/wait_until.ts";

defineDlqSuite("embedded", createBusFixture);

Deno.test("ctl dlq reports a missing bus and invalid arguments", async () => {
  await using fixture = createBusFixture();
  const cases = [
    [{ DATA_DIR: `${fixture.dir}/elsewhere` }, ["ls"], /^There is no embedded bus in/],
    [{ KAFKA_BROKERS: "kafka" }, ["ls"], /^KAFKA_BROKERS is not valid: use host:port/],
    [{}, ["ls", "--from", "yesterday"], /^--from "yesterday" is not a time/],
    [{}, ["show", "0-7"], /^There is no dead letter 0-7/],
    [{}, ["replay"], /^Pass either dead letter ids or --all/],
  ] as const;
  for (const [settings, args, message] of cases) {
    const { code, stderr } = await runCtlUntrimmed({ ...fixture.environment, ...settings }, "dlq", ...args);
    assert.match(stderr, message);
    assert.equal(code, 1);
  }
});

Deno.test("ctl bus lists groups with their lag, and deletes a group only when it is stopped", async () => {
  await using fixture = createBusFixture();
  const { bus, environment } = fixture;
  await bus.publish([createBusRecord("k", "1")]);
  const subscription = collectRecords(bus, "retired");
  await waitUntil(async () => assert.equal(await bus.getLag("retired", [EVENT_TOPIC]), 0));
  assert.match((await runCtlUntrimmed(environment, "bus", "forget", "retired")).stderr, /is running/);
  await subscription.stop();
  await bus.publish([createBusRecord("k", "2"), createBusRecord("k", "3")]);
  assert.equal((await runCtlUntrimmed(environment, "bus", "groups")).stdout, "retired\t2\n");
  assert.equal((await runCtlUntrimmed(environment, "bus", "forget", "retired")).code, 0);
  assert.equal((await runCtlUntrimmed(environment, "bus", "groups")).stdout, "");
});
