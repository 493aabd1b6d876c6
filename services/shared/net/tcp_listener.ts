import { Buffer } from "node:buffer";
import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import type { SecureContext } from "node:tls";
import { getErrorMessage } from "../util/mod.ts";
import { createAcceptRestarter } from "./deno_internals.ts";
import { type Link, PauseReason } from "./link.ts";
import type { LinkPool } from "./link_pool.ts";
import type { ListenerHandle, ListenOptions } from "./listener.ts";
import { formatPeer, readProxyHeader } from "./proxy_header.ts";
import { RateLimiter } from "./rate_limiter.ts";

export interface TlsOptions {
  secureContext: SecureContext;
  /** A connection whose handshake would exceed this rate is closed. */
  handshakesPerSecondMax: number;
}

export interface TcpListenOptions extends ListenOptions {
  /** Requires a PROXY protocol header at the start of each connection. */
  proxyProtocol?: boolean;
  /** Sets SO_REUSEPORT, so that several threads can listen on the port. */
  reusePort?: boolean;
  /** If undefined, the listener accepts plain TCP. */
  tls?: TlsOptions;
}

type LinkStarter = (socket: Socket, link: Link) => void;

/** Large because an entire fleet reconnects at once after an outage. The kernel caps it at net.core.somaxconn. */
const BACKLOG = 65_535;

const RELISTEN_INTERVAL_MS = 50;

const HANDSHAKE_BURST_MS = 1000;

function ignoreError(): void {}

/** Accepts TCP or TLS connections and adds them to `pool`. */
export async function listenTcp(pool: LinkPool, options: TcpListenOptions): Promise<ListenerHandle> {
  const { host, port, profile, proxyProtocol = false, reusePort = false, tls } = options;
  const listener = { transport: tls ? "tls" : "tcp", port, profile } as const;
  const startLink = tls ? await createTlsStarter(pool, tls) : attachSocket;

  function acceptSocket(socket: Socket): void {
    // A "close" event follows every error, and its listener does the cleanup.
    socket.on("error", ignoreError);
    const link = pool.add(listener, socket, formatPeer(socket.remoteAddress ?? "", socket.remotePort ?? 0));
    if (!link) return;
    socket.on("close", () => pool.remove(link));
    if (proxyProtocol) awaitProxyHeader(socket, link, startLink);
    else startLink(socket, link);
  }

  // "drain" is emitted only after a write exceeds highWaterMark, so it must not exceed the limit that pauses a link.
  const highWaterMark = Math.min(pool.limits.unreadRepliesMaxBytes, 16_384);
  // allowHalfOpen lets a peer that has sent FIN still receive its replies.
  const server = createServer({ allowHalfOpen: true, noDelay: true, highWaterMark }, acceptSocket);
  await once(server.listen({ host, port, backlog: BACKLOG, reusePort }), "listening");
  server.on("error", (error) => pool.log.error("accept_failed", { error: getErrorMessage(error) }));
  // This timer works around the runtime and is no protocol timeout, so it does not use the pool's clock.
  const relistenTimer = setInterval(createAcceptRestarter(server, BACKLOG), RELISTEN_INTERVAL_MS);
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      clearInterval(relistenTimer);
      server.close();
    },
  };
}

function attachSocket(socket: Socket, link: Link): void {
  link.transport = socket;
  socket.on("data", (chunk: Buffer) => link.receive(chunk));
  socket.on("drain", () => link.resume(PauseReason.unreadReplies));
  socket.on("end", () => link.onPeerEnd());
  socket.resume();
}

/** Passes each read to `consumeChunk` until it returns the unconsumed bytes. Unshifts those and calls `onComplete`. */
function readPreamble(
  socket: Socket,
  link: Link,
  consumeChunk: (chunk: Buffer) => Buffer | undefined,
  onComplete: () => void,
): void {
  const abortLink = () => link.destroy("peer_closed");
  socket.on("end", abortLink);
  socket.on("data", function onData(chunk: Buffer) {
    const remaining = consumeChunk(chunk);
    if (!remaining) return;
    socket.off("data", onData).off("end", abortLink).pause();
    if (remaining.length > 0) socket.unshift(remaining);
    onComplete();
  });
  socket.resume();
}

function awaitProxyHeader(socket: Socket, link: Link, startLink: LinkStarter): void {
  let received = Buffer.alloc(0);
  readPreamble(socket, link, (chunk) => {
    received = Buffer.concat([received, chunk]);
    const header = readProxyHeader(received);
    if (header === "incomplete") return;
    if (header === "invalid") {
      link.reportInvalidFrame("bad_proxy_header");
      return void link.destroy("bad_proxy_header");
    }
    link.peer = header.peer ?? link.peer;
    return received.subarray(header.length);
  }, () => startLink(socket, link));
}

/** A handshake blocks the thread for about 1 ms, so the rate limit is applied when the ClientHello arrives. */
async function createTlsStarter(
  { clock }: LinkPool,
  { secureContext, handshakesPerSecondMax }: TlsOptions,
): Promise<LinkStarter> {
  const { TLSSocket } = await import("node:tls");
  const handshakeLimiter = new RateLimiter();
  return (plainSocket, link) =>
    readPreamble(plainSocket, link, (clientHello) => {
      const nowMs = clock.now();
      if (handshakeLimiter.getDelayMs(nowMs) > 0) {
        link.reportLimit("tls_handshakes");
        return void link.destroy("tls_handshakes");
      }
      handshakeLimiter.consumeCapacity(1 / handshakesPerSecondMax, HANDSHAKE_BURST_MS, nowMs);
      return clientHello;
    }, () => {
      const tlsSocket = new TLSSocket(plainSocket, { isServer: true, secureContext });
      attachSocket(tlsSocket.on("error", () => link.destroy("tls_failed")), link);
    });
}
