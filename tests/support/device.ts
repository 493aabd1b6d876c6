import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { waitUntil } from "./wait_until.ts";

export type TestDevice = Awaited<ReturnType<typeof wrapDeviceSocket>>;

export function connectDevice(address: string): Promise<TestDevice> {
  const [host, port] = address.split(":");
  return wrapDeviceSocket(connect({ host, port: Number(port), noDelay: true }), "connect");
}

/** Wraps the device's side of a link. Dispose of it with `using`. */
export async function wrapDeviceSocket(socket: Socket, readyEvent: string) {
  let received = Buffer.alloc(0);
  let closed = false;
  await once(socket, readyEvent);
  socket.on("data", (chunk: Buffer) => received = Buffer.concat([received, chunk]));
  socket.on("error", () => {}).on("close", () => closed = true);

  async function readBytes(length: number): Promise<Buffer> {
    await waitUntil(() =>
      assert.ok(received.length >= length || closed, `expected ${length} bytes, received ${received.toString("hex")}`)
    );
    const bytes = received.subarray(0, length);
    received = received.subarray(length);
    return bytes;
  }

  return {
    socket,
    readBytes,
    send: (...frames: Uint8Array[]) => new Promise((resolve) => socket.write(Buffer.concat(frames), resolve)),
    /** Asserts that the next bytes received are exactly `frames`. */
    async expect(...frames: Uint8Array[]): Promise<void> {
      const expected = Buffer.concat(frames);
      assert.equal((await readBytes(expected.length)).toString("hex"), expected.toString("hex"));
    },
    /** Asserts that the link closes with no further bytes received. */
    async expectClose(): Promise<void> {
      await waitUntil(() => assert.ok(closed, "the link is still open"));
      assert.equal(received.toString("hex"), "");
    },
    [Symbol.dispose]: () => void socket.destroy(),
  };
}
