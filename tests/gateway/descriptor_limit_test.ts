// Tests of a gateway process whose file descriptor limit is 200.
import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { connectDevice } from "../support/device.ts";
import { waitUntil } from "../support/wait_until.ts";
import { waitUntilStarted } from "../support/executables.ts";
import { AUTH_SECRET } from "../support/gateway.ts";
import { createTempDirectory } from "../support/temp_directory.ts";
import { buildAck, buildJt808Frame } from "../support/wire.ts";

const linuxOnly = { ignore: Deno.build.os !== "linux" };

async function startDescriptorLimitedGateway(stack, settings = {}, denoFlags = "-A") {
  const tempDirectory = stack.use(
    createTempDirectory({ LOG_LEVEL: "info", ADMISSION: "open", JT808_AUTH_SECRET: AUTH_SECRET, ...settings }),
  );
  const args = ["-c", `ulimit -n 200; exec "$0" run ${denoFlags} services/jt808-ingest-app/main.ts`, Deno.execPath()];
  const child = new Deno.Command("sh", { args, env: tempDirectory.environment, stderr: "piped" }).spawn();
  return { child, dataDirectory: tempDirectory.dir, gateway: stack.use(await waitUntilStarted(child)) };
}

async function expectHeartbeatReply(device) {
  await device.send(buildJt808Frame(0x0002));
  await device.expect(buildAck(0, 0x0002, 0, {}));
}

Deno.test("a device is served after a burst of connections exceeds the descriptor limit", linuxOnly, async () => {
  await using stack = new AsyncDisposableStack();
  const { child, gateway } = await startDescriptorLimitedGateway(stack);
  // While the process is stopped, the connections queue in the kernel. They are then accepted in one batch.
  child.kill("SIGSTOP");
  for (let count = 0; count < 300; count++) stack.use(await connectDevice(gateway.address));
  const device = stack.use(await connectDevice(gateway.address));
  child.kill("SIGCONT");
  await expectHeartbeatReply(device);
});

Deno.test("the process and its API survive HTTP connections that exhaust the descriptors", linuxOnly, async () => {
  await using stack = new AsyncDisposableStack();
  const { child, gateway } = await startDescriptorLimitedGateway(stack);
  {
    using httpClients = new DisposableStack();
    child.kill("SIGSTOP");
    for (let count = 0; count < 300; count++) httpClients.use(await connectDevice(new URL(gateway.url).host));
    child.kill("SIGCONT");
    await waitUntil(() => assert.match(gateway.log.join("\n"), /"event":"http_accept_failed"/));
  }
  await waitUntil(async () => {
    const response = await fetch(`${gateway.url}/healthz`);
    await response.body.cancel();
    assert.equal(response.status, 200);
  });
  await expectHeartbeatReply(stack.use(await connectDevice(gateway.address)));
  assert.equal((await gateway.stop()).code, 0);
});

Deno.test("a gateway that may not read /proc, like a built one, caps its links and warns", linuxOnly, async () => {
  await using stack = new AsyncDisposableStack();
  const denoFlags = "--allow-env --allow-net --allow-read --allow-write --allow-sys";
  const { gateway } = await startDescriptorLimitedGateway(stack, {}, denoFlags);
  const warnings = gateway.log.filter((line) => line.includes('"event":"links_capped"')).map((line) =>
    JSON.parse(line)
  );
  assert.deepEqual(warnings.map(({ level }) => level), ["warn"]);
  const [{ links_max: linksMax }] = warnings;
  assert.ok(linksMax > 20 && linksMax <= 200 - 128, `links_max is ${linksMax}`);
  for (let index = 0; index < linksMax; index++) {
    const device = stack.use(await connectDevice(gateway.address));
    const header = { phone: `0${13_900_000_000 + index}` };
    await device.send(buildJt808Frame(0x0002, "", header));
    await device.expect(buildAck(0, 0x0002, 0, header));
  }
  await stack.use(await connectDevice(gateway.address)).expectClose();
});

Deno.test("segments and checkpoints are written while no descriptor is free", linuxOnly, async () => {
  await using stack = new AsyncDisposableStack();
  const denoFlags = "-A --preload ./tests/support/exhaust_descriptors.ts";
  const { child, gateway, dataDirectory } = await startDescriptorLimitedGateway(stack, {
    ARCHIVE_SEGMENT_BYTES: "4096",
  }, denoFlags);
  const device = stack.use(await connectDevice(gateway.address));
  await expectHeartbeatReply(device);
  const countEvents = (event) => gateway.log.filter((line) => line.includes(`"event":"${event}"`)).length;
  child.kill("SIGUSR2");
  await waitUntil(() => assert.equal(countEvents("descriptors_exhausted"), 1));

  for (let serial = 1; serial <= 40; serial++) {
    await device.send(buildJt808Frame(0x0900, "f0".repeat(1000), { serial }));
    await device.expect(buildAck(serial, 0x0900, 0, { serial }));
  }
  const segments = globSync(`${dataDirectory}/archive/*/*/*.seg`).toSorted();
  assert.ok(segments.length >= 10, `${segments.length} segments`);
  await waitUntil(() => {
    const { segmentId } = JSON.parse(
      Deno.readTextFileSync(globSync(`${dataDirectory}/archive/*/*/checkpoint.json`)[0]),
    );
    assert.ok(segments.at(-1).includes(segmentId), `the checkpoint is in segment ${segmentId}`);
  });
  assert.deepEqual(["checkpoint_not_saved", "relay_failed"].map(countEvents), [0, 0]);
});
