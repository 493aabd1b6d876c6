import { createSocket, type RemoteInfo } from "node:dgram";
import { once } from "node:events";
import { isIPv6 } from "node:net";
import { getErrorMessage } from "../util/mod.ts";
import type { Link } from "./link.ts";
import type { LinkPool } from "./link_pool.ts";
import type { ListenerHandle, ListenOptions } from "./listener.ts";
import { formatPeer } from "./proxy_header.ts";

interface UdpPeer {
  link: Link | undefined;
  paused: boolean;
  removed: boolean;
}

/** Adds a link to `pool` for each remote address and port. An unauthenticated link is closed after each datagram. */
export async function listenUdp(pool: LinkPool, options: ListenOptions): Promise<ListenerHandle> {
  const listener = { transport: "udp", port: options.port, profile: options.profile } as const;
  const socket = createSocket(isIPv6(options.host) ? "udp6" : "udp4");
  const peers = new Map<string, UdpPeer>();
  /** Includes closed links that still have queued replies. */
  let linkCount = 0;
  let isOpen = true;

  function closeIfUnused(): void {
    if (!isOpen && linkCount === 0) socket.close();
  }

  function addPeer({ address, port }: RemoteInfo, peerAddress: string): UdpPeer {
    const peer: UdpPeer = { link: undefined, paused: false, removed: false };
    const removePeer = () => {
      if (peer.removed) return;
      peer.removed = true;
      linkCount--;
      if (peers.get(peerAddress) === peer) peers.delete(peerAddress);
      if (peer.link) pool.remove(peer.link);
      closeIfUnused();
    };
    linkCount++;
    peers.set(peerAddress, peer);
    peer.link = pool.add(listener, {
      writableLength: 0,
      write: (bytes) => peer.removed || socket.send(bytes, port, address),
      pause: () => peer.paused = true,
      resume: () => peer.paused = false,
      end: removePeer,
      destroy: removePeer,
    }, peerAddress);
    return peer;
  }

  socket.on("message", (datagram, remote) => {
    if (!isOpen || remote.port === 0) return;
    const peerAddress = formatPeer(remote.address, remote.port);
    const existingPeer = peers.get(peerAddress);
    const { link, paused } = existingPeer && !existingPeer.link?.closed ? existingPeer : addPeer(remote, peerAddress);
    // UDP has no backpressure, so the datagram is dropped. The terminal gets no reply and retransmits the frame.
    if (paused) return link?.reportInvalidFrame("udp_link_held");
    link?.receive(datagram);
    // Spoofed source addresses are free, and their links would evict TCP links that are about to log in.
    if (link && !link.authenticated) link.close("udp_stranger");
  });
  const listening = once(socket, "listening");
  socket.bind(options.port, options.host);
  await listening;
  socket.on("error", (error) => pool.log.warn("udp_failed", { error: getErrorMessage(error) }));

  return {
    port: socket.address().port,
    // The socket stays open until the last link has sent its replies.
    close() {
      isOpen = false;
      closeIfUnused();
    },
  };
}
