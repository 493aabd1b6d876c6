import assert from "node:assert/strict";
import { BadRowError, startConsumer } from "../../services/shared/consumer/mod.ts";
import type { Environment } from "../../services/shared/core/mod.ts";
import { type BusFixture, createEnvelopeRecord, EVENT_TOPIC } from "../support/bus.ts";
import { waitUntil } from "../support/wait_until.ts";

export async function runCtlUntrimmed(environment: Environment, ...args: string[]) {
  const main = new URL("../../services/vehicle-ctl/main.ts", import.meta.url).pathname;
  const env = { KAFKA_BROKERS: "", ...environment } as Record<string, string>;
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "-q", main, ...args],
    env,
  }).output();
  return { code, stdout: new TextDecoder().decode(stdout), stderr: new TextDecoder().decode(stderr) };
}

export function defineDlqSuite(backend: string, createFixture: () => BusFixture): void {
  Deno.test(`${backend}: ctl dlq lists, shows and replays letters, each once`, async () => {
    await using fixture = createFixture();
    const { bus, context, environment } = fixture;
    const runDlq = (...args: string[]) => runCtlUntrimmed(environment, "dlq", ...args);
    const listLetters = async (...args: string[]) =>
      (await runDlq("ls", "--json", ...args)).stdout.split("\n").filter(Boolean).map((line) => JSON.parse(line));
    const waitUntilDrained = () => waitUntil(async () => assert.equal(await bus.getLag("history", [EVENT_TOPIC]), 0));

    let isRepaired = false;
    const stored: string[] = [];
    await using stack = new AsyncDisposableStack();
    const consumer = startConsumer(context, bus, {
      group: "history",
      topics: [EVENT_TOPIC],
      store(envelopes) {
        if (!isRepaired) throw new BadRowError("storage full \x1b[2J");
        stored.push(...envelopes.map(({ rawId }) => rawId));
      },
    });
    stack.defer(consumer.stop);
    const report = createEnvelopeRecord("report");
    await bus.publish([
      report,
      { ...report, value: Uint8Array.of(0xff) },
      createEnvelopeRecord("repair", { body: { kind: "retraction", fromIngestTimeMs: 1, toIngestTimeMs: 2 } }),
    ]);
    await waitUntilDrained();

    const [retraction, undecodable, letter] = await listLetters();
    assert.deepEqual(
      [letter.reason, letter.consumer, letter.topic, letter.offset, letter.key, letter.raw_uri, letter.replayed_time],
      ["bad_row", "history", EVENT_TOPIC, "0", "LTEST000000000001", "archive://test/report", null],
    );
    assert.deepEqual(await listLetters("--reason", "unreadable"), [undecodable]);
    assert.equal(JSON.parse((await runDlq("show", letter.id)).stdout).envelope.body.fields.speed_kmh, 12.3);

    isRepaired = true;
    assert.equal((await runDlq("replay", letter.id, "--dry-run")).stdout, "Would replay 1 letter.\n");
    const replayed = await runDlq("replay", "--all");
    assert.deepEqual([replayed.code, replayed.stdout], [1, "Replayed 1 letter.\n"]);
    assert.match(
      replayed.stderr,
      new RegExp(`${undecodable.id}: the payload is not.*\n.*${retraction.id}: the payload is a retraction`),
    );
    assert.equal((await runDlq("replay", "--all")).stdout, "Replayed 0 letters.\n");
    await waitUntilDrained();
    assert.deepEqual(stored, ["report"]);
    assert.match((await runDlq("ls")).stdout, / replayed {2}history {3}bad_row {5}LTEST0+1 {2}storage full {2}\[2J\n$/);
  });
}
