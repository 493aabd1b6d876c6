import type { Buffer } from "node:buffer";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { delay } from "../../../services/shared/util/mod.ts";

export interface ConnectionTap {
  onClientData(chunk: Buffer): void;
  onServerData(chunk: Buffer): void;
}

/**
 * Forwards connections from a loopback port to `target`. `disconnect` drops all connections until `restore`.
 * `setTarget` applies to new connections only, as a change of a DNS record or a load balancer does.
 */
export async function startProxy(target: { host: string; port: number }, createTap?: () => ConnectionTap) {
  const sockets = new Set<Socket>();
  let isDisconnected = false;
  let roundTripMs = 0;
  let delayedChunkCount = 0;

  function forwardData(from: Socket, to: Socket, onData: (chunk: Buffer) => void = () => {}): void {
    let lastDelivery: Promise<unknown> = Promise.resolve();
    function deliverInOrder(deliver: () => unknown): void {
      const dueTimeMs = performance.now() + roundTripMs / 2;
      lastDelivery = lastDelivery.then(() => {
        const remainingMs = dueTimeMs - performance.now();
        if (remainingMs <= 0) return deliver();
        delayedChunkCount++;
        return delay(remainingMs).then(deliver);
      });
    }
    sockets.add(from);
    from.on("error", () => {}).on("data", (chunk: Buffer) => {
      onData(chunk);
      deliverInOrder(() => to.write(chunk));
    });
    from.on("close", () => {
      sockets.delete(from);
      deliverInOrder(() => to.destroySoon());
    });
  }

  const server = createServer({ noDelay: true }, (client) => {
    if (isDisconnected) return void client.destroy();
    const upstream = connect({ ...target, noDelay: true });
    const tap = createTap?.();
    forwardData(client, upstream, tap?.onClientData);
    forwardData(upstream, client, tap?.onServerData);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  function disconnect(): void {
    isDisconnected = true;
    for (const socket of sockets) socket.destroy();
  }
  return {
    port: (server.address() as AddressInfo).port,
    disconnect,
    setRoundTripMs: (newRoundTripMs: number) => void (roundTripMs = newRoundTripMs),
    getDelayedChunkCount: () => delayedChunkCount,
    setTarget: (newTarget: typeof target) => void (target = newTarget),
    restore: () => void (isDisconnected = false),
    [Symbol.dispose]() {
      disconnect();
      server.close();
    },
  };
}
