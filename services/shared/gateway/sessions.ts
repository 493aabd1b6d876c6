import { type SessionChange, type Source, vehicleKey } from "../../../contracts/mod.ts";
import type { ArchiveWriter, DeviceContext } from "../archive/mod.ts";
import type { DeviceRegistry } from "../identity/registry/mod.ts";
import type { Binding } from "../identity/store/mod.ts";
import type { Clock, Link } from "../net/mod.ts";
import type { SessionIndex } from "./session_index.ts";

/** A device that is logged in on a link. `State` is its protocol-specific state. */
export interface DeviceSession<State> {
  readonly deviceId: string;
  /** Increases with each session that this gateway opens. */
  readonly sequence: number;
  readonly connectedMs: number;
  readonly owner: LinkSessions<State>;
  readonly state: State;
  binding: Binding | undefined;
  /** Change it only through `SessionIndex.setDeviceContext`. */
  deviceContext: DeviceContext;
  edition: string;
  lastSeenMs: number;
  ended: boolean;
}

/** The session state that all links of one gateway share. */
export interface SessionTable<State> {
  readonly source: Source;
  readonly node: string;
  readonly archiveWriter: ArchiveWriter;
  readonly deviceRegistry: DeviceRegistry;
  readonly clock: Clock;
  readonly devicesPerLinkMax: number;
  readonly index: SessionIndex<DeviceSession<State>>;
  openedCount: number;
  /** Returns the VIN that `deviceId` implies without a binding, or "". */
  deriveVin(deviceId: string): string;
  onOpen(session: DeviceSession<State>): void;
  onEnd(session: DeviceSession<State>): void;
}

const EMPTY_BYTES = new Uint8Array();

/** The sessions of one link: one for a terminal, many for a platform that forwards a fleet. */
export class LinkSessions<State> {
  readonly #sessions = new Map<string, DeviceSession<State>>();
  /** True while a platform is logged in. The link then stays authenticated even with no vehicle session. */
  isPlatformLink = false;

  constructor(readonly table: SessionTable<State>, readonly link: Link) {}

  get size(): number {
    return this.#sessions.size;
  }

  get(deviceId: string): DeviceSession<State> | undefined {
    return this.#sessions.get(deviceId);
  }

  createDeviceContext(deviceId: string, binding: Binding | undefined): DeviceContext {
    const { source } = this.table;
    const vin = binding?.vin || this.table.deriveVin(deviceId);
    return {
      source,
      vehicle: vehicleKey(source, deviceId, vin),
      vin,
      deviceId,
      peer: this.link.peer,
      profile: binding?.profile || this.link.listener.profile,
      clockCorrectionMs: binding?.clockCorrectionMs ?? 0,
    };
  }

  /** Opens a session. Returns undefined if the link has reached `devicesPerLinkMax`. */
  open(
    deviceId: string,
    binding: Binding | undefined,
    edition: string,
    state: State,
  ): DeviceSession<State> | undefined {
    const { table, link } = this;
    if (this.size >= table.devicesPerLinkMax) return void link.reportLimit("devices_per_link");
    const previousSession = table.index.getByDevice(deviceId);
    // A platform may send one vehicle's frames over several links. Its previous session stays open, without commands.
    if (previousSession && !previousSession.owner.isPlatformLink) {
      previousSession.owner.evict(previousSession, "replaced");
    }

    const connectedMs = table.clock.now();
    const deviceContext = this.createDeviceContext(deviceId, binding);
    const sequence = ++table.openedCount;
    const session = {
      deviceId,
      sequence,
      connectedMs,
      owner: this,
      state,
      binding,
      deviceContext,
      edition,
      lastSeenMs: connectedMs,
      ended: false,
    };
    this.#sessions.set(deviceId, session);
    table.index.add(session);
    this.#updateLink();
    this.recordChange(session, "connected");
    table.onOpen(session);
    return session;
  }

  /** Like `get`, but ends a superseded session whose successor has ended, so that the caller can open a new one. */
  getCurrent(deviceId: string): DeviceSession<State> | undefined {
    const session = this.#sessions.get(deviceId);
    if (!session || this.table.index.getByDevice(deviceId)) return session;
    this.end(session, "replaced");
  }

  /** Ends a session and leaves the link open. */
  end(session: DeviceSession<State>, reason: string): void {
    if (session.ended) return;
    session.ended = true;
    this.#sessions.delete(session.deviceId);
    this.#updateLink();
    this.table.onEnd(session);
    if (!this.table.index.delete(session)) return;
    // A device that has moved to another link is still online.
    if (reason !== "replaced") this.recordChange(session, "disconnected", reason);
  }

  /** Ends a session, and closes the link unless a platform or another session still uses it. */
  evict(session: DeviceSession<State>, reason: string): void {
    this.end(session, reason);
    if (this.size === 0 && !this.isPlatformLink) this.link.close(reason);
  }

  endAll(reason: string): void {
    for (const session of this.#sessions.values()) this.end(session, reason);
  }

  /** Applies changed bindings. Subsequent frames get the new VIN, profile and clock correction. */
  rebind(isStillAdmitted: (session: DeviceSession<State>, binding: Binding | undefined) => boolean): void {
    for (const session of this.#sessions.values()) {
      const lookupResult = this.table.deviceRegistry.find(session.deviceId);
      if (lookupResult === "unavailable") continue;
      const binding = lookupResult === "unknown" ? undefined : lookupResult;
      if (!isStillAdmitted(session, binding)) this.evict(session, "removed");
      else if (binding !== session.binding) this.#applyBinding(session, binding);
    }
  }

  recordChange(session: DeviceSession<State>, change: SessionChange["change"], reason = "", authCodeHash = ""): void {
    const { archiveWriter, clock, node } = this.table;
    const metadata = { session: { change, reason, node, authCodeHash } };
    archiveWriter.append(session.deviceContext, EMPTY_BYTES, clock.now(), metadata);
  }

  #applyBinding(session: DeviceSession<State>, binding: Binding | undefined): void {
    const deviceContext = this.createDeviceContext(session.deviceId, binding);
    const hasVehicleChanged = deviceContext.vehicle !== session.deviceContext.vehicle;
    if (hasVehicleChanged) this.recordChange(session, "disconnected", "rebound");
    session.binding = binding;
    this.table.index.setDeviceContext(session, deviceContext);
    if (hasVehicleChanged) this.recordChange(session, "connected", "rebound");
  }

  #updateLink(): void {
    this.link.deviceCount = this.size;
    this.link.authenticated = this.isPlatformLink || this.size > 0;
  }
}
