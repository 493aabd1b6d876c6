import { Buffer } from "node:buffer";
import { isIP, SocketAddress } from "node:net";

/** `peer` is undefined if the proxy itself originated the connection, as in a health check. */
export type ProxyHeader = { length: number; peer: string | undefined } | "incomplete" | "invalid";

const V1_SIGNATURE = Buffer.from("PROXY ");
const V1_MAX_BYTES = 107;
const V2_SIGNATURE = Buffer.from("\r\n\r\n\0\r\nQUIT\n");
const V2_FIXED_BYTES = 16;
const V2_MAX_BYTES = 4096;
const [V2_LOCAL, V2_PROXY] = [0x20, 0x21];
const ADDRESS_BYTES_BY_FAMILY: Record<number, number | undefined> = { 1: 4, 2: 16 };

export const formatPeer = (address: string, port: number): string =>
  address.includes(":") ? `[${address}]:${port}` : `${address}:${port}`;

/** Reads the header of HAProxy's PROXY protocol, version 1 or 2, from the start of a connection. */
export function readProxyHeader(bytes: Buffer): ProxyHeader {
  const matchesPrefix = (signature: Buffer) =>
    signature.subarray(0, bytes.length).equals(bytes.subarray(0, signature.length));
  if (matchesPrefix(V1_SIGNATURE)) return readV1Header(bytes);
  return matchesPrefix(V2_SIGNATURE) ? readV2Header(bytes) : "invalid";
}

function readV1Header(bytes: Buffer): ProxyHeader {
  const end = bytes.subarray(0, V1_MAX_BYTES).indexOf("\r\n");
  if (end < 0) return bytes.length < V1_MAX_BYTES ? "incomplete" : "invalid";
  const [, family, address = "", , port = ""] = bytes.toString("latin1", 0, end).split(" ");
  if (family === "UNKNOWN") return { length: end + 2, peer: undefined };
  if (family !== `TCP${isIP(address)}` || !isIP(address) || !/^\d{1,5}$/.test(port)) return "invalid";
  return { length: end + 2, peer: formatPeer(address, Number(port)) };
}

function readV2Header(bytes: Buffer): ProxyHeader {
  if (bytes.length < V2_FIXED_BYTES) return "incomplete";
  const command = bytes[12];
  const length = V2_FIXED_BYTES + bytes.readUInt16BE(14);
  if ((command !== V2_LOCAL && command !== V2_PROXY) || length > V2_MAX_BYTES) return "invalid";
  if (bytes.length < length) return "incomplete";
  const addressBytes = ADDRESS_BYTES_BY_FAMILY[bytes[13] >> 4];
  if (command === V2_LOCAL || !addressBytes) return { length, peer: undefined };
  const portOffset = V2_FIXED_BYTES + 2 * addressBytes;
  if (portOffset + 4 > length) return "invalid";
  const source = bytes.subarray(V2_FIXED_BYTES, V2_FIXED_BYTES + addressBytes);
  const address = addressBytes === 4
    ? source.join(".")
    : new SocketAddress({ family: "ipv6", address: source.toString("hex").replace(/(.{4})(?=.)/g, "$1:") }).address;
  return { length, peer: formatPeer(address, bytes.readUInt16BE(portOffset)) };
}
