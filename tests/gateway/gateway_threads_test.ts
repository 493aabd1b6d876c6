import assert from "node:assert/strict";
import { service } from "../../services/jt808-ingest-app/service.ts";
import { waitUntil } from "../support/wait_until.ts";
import { createGatewayFixture } from "../support/gateway.ts";
import { buildAck, buildJt808Frame, VEHICLE } from "../support/wire.ts";

Deno.test(
  { name: "two threads share a port and act as one gateway", ignore: Deno.build.os !== "linux" },
  async (t) => {
    await using gateway = await createGatewayFixture(service, { ADMISSION: "open", GATEWAY_THREADS: "2" });
    using links = new DisposableStack();
    async function connectTerminal(phone) {
      const device = links.use(await gateway.connect());
      await device.send(buildJt808Frame(0x0002, "", { phone }));
      await device.expect(buildAck(0, 0x0002, 0, { phone }));
      return device;
    }
    const runCtl = (...args) =>
      new Deno.Command(Deno.execPath(), {
        args: ["run", "-A", "services/vehicle-ctl/main.ts", ...args],
        env: { JT808_URLS: gateway.getUrl(), GB32960_URLS: "none", ADMIN_TOKEN: "admin" },
      }).output().then(({ code, stdout, stderr }) => [code, new TextDecoder().decode(code ? stderr : stdout)]);

    await t.step("both threads accept links, and the session list paginates across them", async () => {
      const phones = Array.from({ length: 40 }, (_, index) => `0138000000${index + 10}`);
      await Promise.all(phones.map(connectTerminal));
      const pages = await Array.fromAsync(gateway.createClient().fetchPages("/api/v1/sessions", { limit: 7 }));
      assert.deepEqual(pages.flat().map(({ device_id }) => `0${device_id}`).sort(), phones);
      for (const thread of [0, 1]) assert.ok(await gateway.getMetric("vehicle_sessions", `thread="${thread}"`) > 0);
      await gateway.waitForRawFrames(40);
    });

    await t.step("/metrics has no duplicate series, which Prometheus would reject", async () => {
      const series = (await (await fetch(`${gateway.getUrl()}/metrics`)).text()).match(/^\w+\{.*\}/gm);
      assert.deepEqual(series, [...new Set(series)]);
      assert.equal(series.filter((name) => name.startsWith("vehicle_relay_failures_total{")).length, 2);
    });

    await t.step("a device's newest link replaces the others across threads, and `ctl send` finds it", async () => {
      let device = await connectTerminal(undefined);
      for (let round = 0; round < 12; round++) {
        const newer = await connectTerminal(undefined);
        await device.expectClose();
        device = newer;
      }
      const sent = runCtl("send", VEHICLE, "tracking", '{"intervalS": 5, "durationS": 60}');
      await device.expect(buildJt808Frame(0x8202, "0005 0000003c", { serial: 1 }));
      await device.send(buildJt808Frame(0x0001, "0001 8202 00"));
      const [code, output] = await sent;
      assert.deepEqual([code, JSON.parse(output).outcome], [0, "answered"]);
      assert.equal((await runCtl("sessions", "close", VEHICLE))[0], 0);
      await waitUntil(async () =>
        assert.deepEqual(await runCtl("send", VEHICLE, "0x8201"), [1, `${VEHICLE} is offline: it has no session.\n`])
      );
    });
  },
);
