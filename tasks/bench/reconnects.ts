/** Checks the JT808 app for leaks after 100,000 reconnects. Each logs in, and half end with a reset in mid-frame. */
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:net";
import { delay } from "../../services/shared/util/mod.ts";
import {
  createFleet,
  jt808Feed,
  parseAddress,
  type SimulatedVehicle,
} from "../../services/vehicle-ctl/simulator/mod.ts";
import { waitUntil } from "../../tests/support/wait_until.ts";
import type { ResourceUsage } from "./instrumented_gateway.ts";
import {
  createEnrolledDirectory,
  fetchMetricSum,
  printTargetResult,
  readResidentBytes,
  startInstrumentedGateway,
  toMegabytes,
} from "./servers.ts";

const RECONNECTS = 100_000;
const WARM_UP_RECONNECTS = 10_000;
const VEHICLES = 5000;
const CONCURRENCY = 200;
/** 16 bytes per reconnect is less than any leaked object. It allows for compiled code and grown buffers. */
const GROWTH_MAX_BYTES = 16 * RECONNECTS;
const PARTIAL_FRAME = Uint8Array.of(0x7e, 0x02, 0x00, 0x00, 0x1c);

/** Returns a function that connects, logs in and disconnects. Only its first call registers (注册). */
function createConnector(vehicle: SimulatedVehicle, address: string, localAddress: string) {
  let connection: { send(bytes: Uint8Array): void; close(): void };
  const terminal = jt808Feed().createTerminal([vehicle], {
    send: (bytes) => connection.send(bytes),
    markLoggedIn: () => connection.close(),
    disconnect: assert.fail,
    settleReport() {},
    countCommand() {},
  });
  return async (shouldReset: boolean) => {
    const socket = connect({ ...parseAddress(address), localAddress, noDelay: true });
    let isLoggedIn = false;
    connection = {
      send: (bytes) => socket.write(bytes),
      close() {
        isLoggedIn = true;
        if (shouldReset) socket.write(PARTIAL_FRAME, () => socket.resetAndDestroy());
        else socket.end();
      },
    };
    socket.on("connect", () => terminal.logIn()).on("data", (chunk: Uint8Array) => terminal.receive(chunk));
    await once(socket, "close");
    assert.ok(isLoggedIn, "the gateway closed a link before its login");
  };
}

export async function runReconnectsBenchmark(): Promise<void> {
  const vehicles = createFleet({ count: VEHICLES, seed: randomInt(2 ** 31) });
  using tempDirectory = await createEnrolledDirectory(vehicles);
  await using gateway = await startInstrumentedGateway(tempDirectory.environment);
  // Several source addresses, because a closed connection keeps its port in TIME_WAIT for a minute.
  const connectors = vehicles.map((vehicle, index) =>
    createConnector(vehicle, gateway.address, `127.0.1.${1 + index % 50}`)
  );
  const getMetric = (name: string) => fetchMetricSum(gateway.url, name);

  async function runReconnects(count: number): Promise<void> {
    await Promise.all(Array.from({ length: CONCURRENCY }, async (_, workerIndex) => {
      for (let n = workerIndex; n < count; n += CONCURRENCY) {
        await connectors[n % VEHICLES]((n + Math.floor(n / VEHICLES)) % 2 === 1);
      }
    }));
    await waitUntil(async () => assert.equal(await getMetric("vehicle_relay_backlog_bytes"), 0));
    // The timeout sweep rebuilds its list of links every second, which releases the closed ones.
    await delay(2500);
  }

  async function sampleResourceUsage() {
    const { heapBytes, timers, handles } = await gateway.queryChild<ResourceUsage>();
    return {
      "links ended": await getMetric("vehicle_links_closed_total"),
      sessions: await getMetric("vehicle_sessions"),
      links: await getMetric("vehicle_links"),
      "buffered bytes": await getMetric("vehicle_buffered_bytes"),
      timers,
      handles,
      sockets: countSockets(gateway.pid),
      "heap bytes": heapBytes,
      "resident MB": toMegabytes(readResidentBytes(gateway.pid)),
    };
  }

  await runReconnects(WARM_UP_RECONNECTS);
  const before = await sampleResourceUsage();
  // The sample during the run shows that these metrics detect open links.
  const [during] = await Promise.all([delay(1000).then(sampleResourceUsage), runReconnects(RECONNECTS)]);
  const after = await sampleResourceUsage();
  console.table({ "after warm-up": before, "during the run": during, [`after ${RECONNECTS} more`]: after });
  assert.equal(after["links ended"], WARM_UP_RECONNECTS + RECONNECTS);
  printTargetResult("no session, link or buffer remains", after.sessions + after.links + after["buffered bytes"] === 0);
  // An HTTP request or a maintenance timer of the gateway may be active in either sample.
  const kinds = ["timers", "handles", "sockets"] as const;
  printTargetResult(
    "the timer, handle and socket counts grew by at most 2",
    kinds.every((kind) => after[kind] <= before[kind] + 2),
  );
  const growthBytes = after["heap bytes"] - before["heap bytes"];
  printTargetResult(
    `after a forced GC the heap has grown by ${(growthBytes / RECONNECTS).toFixed(1)} bytes a reconnect, of 16 allowed`,
    growthBytes <= GROWTH_MAX_BYTES,
  );
}

function countSockets(pid: number): number {
  const directory = `/proc/${pid}/fd`;
  const isSocket = ({ name }: Deno.DirEntry) => {
    try {
      return Deno.statSync(`${directory}/${name}`).isSocket;
    } catch {
      return false; // The descriptor was closed after the directory was listed.
    }
  };
  return [...Deno.readDirSync(directory)].filter(isSocket).length;
}
