// The interface between the gateway and a protocol app.
import type { Source } from "../../../contracts/mod.ts";
import type { ArchiveWriter } from "../archive/mod.ts";
import type { DeviceRegistry } from "../identity/registry/mod.ts";
import type { Clock, Link, ProtocolHandler } from "../net/mod.ts";
import type { CommandDispatcher, EncodedCommand } from "./command_dispatcher.ts";
import type { LoginRejectionTracker } from "./login_rejections.ts";
import type { DeviceSession, SessionTable } from "./sessions.ts";

/** The components that a protocol's handlers use. */
export interface Gateway<State> {
  isOpenAdmission: boolean;
  clock: Clock;
  archiveWriter: ArchiveWriter;
  deviceRegistry: DeviceRegistry;
  sessions: SessionTable<State>;
  loginRejections: LoginRejectionTracker;
  commands: CommandDispatcher;
}

export interface Downlink {
  id: number;
  message_id: string;
  name: string;
  original: string;
}

/** Returns the `messages` of a generated codec that a platform can send to a device. */
export function listDownlinks(
  messages: { id: number | undefined; name: string; direction: string | undefined; original: string | undefined }[],
  formatId: (id: number) => string,
): Downlink[] {
  return messages.flatMap(({ id, name, direction, original = "" }) =>
    id === undefined || direction === "up" ? [] : [{ id, message_id: formatId(id), name, original }]
  );
}

/** Everything that is specific to one protocol app. `State` is the protocol's state per session. */
export interface LinkProtocol<State> {
  source: Source;
  /** Returns the VIN that `deviceId` implies without a binding, or "". */
  deriveVin(deviceId: string): string;
  createHandler(gateway: Gateway<State>, link: Link): ProtocolHandler;
  /** Creates a worker that hosts the same service, for GATEWAY_THREADS. */
  createWorker(): Worker;
  downlinks: Downlink[];
  /** Throws an `HttpProblem` if `body` does not match the spec, or the device cannot accept the command now. */
  prepareCommand(
    gateway: Gateway<State>,
    session: DeviceSession<State>,
    downlink: Downlink,
    body: Record<string, unknown>,
  ): EncodedCommand;
}
