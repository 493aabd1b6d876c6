import { UserError } from "../../shared/util/mod.ts";

export interface ServerAddress {
  host: string;
  port: number;
}

const ADDRESS_PATTERN = /^(?:(?:tcp|mqtt):\/\/)?(?:\[([\da-f:.]+)\]|([\w.-]*))(?::(\d+))?\/?$/i;

/** Parses `host:port`, `[::1]:port`, a bare host or a bare port. The host defaults to loopback. */
export function parseAddress(text: string, defaultPort?: number): ServerAddress {
  const match = ADDRESS_PATTERN.exec(text.trim().replace(/^\d+$/, ":$&"));
  const port = Number(match?.[3] ?? defaultPort);
  if (!match || !(port >= 1 && port <= 0xffff)) {
    throw new UserError("The address must be like 127.0.0.1:6808 or [::1]:6808, with a port from 1 to 65535.");
  }
  return { host: match[1] ?? (match[2] || "127.0.0.1"), port };
}
