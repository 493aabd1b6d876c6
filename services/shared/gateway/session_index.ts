import type { DeviceContext } from "../archive/mod.ts";

interface IndexedSession {
  readonly deviceId: string;
  readonly sequence: number;
  deviceContext: DeviceContext;
}

/** The newest session of each device, indexed by device id and by vehicle key. Lists are ordered oldest first. */
export class SessionIndex<Session extends IndexedSession> {
  readonly #byDevice = new Map<string, Session>();
  /** A vehicle has several sessions if several devices are bound to its VIN. */
  readonly #byVehicle = new Map<string, readonly Session[]>();

  get size(): number {
    return this.#byDevice.size;
  }

  getByDevice(deviceId: string): Session | undefined {
    return this.#byDevice.get(deviceId);
  }

  listByVehicle(vehicle: string): readonly Session[] {
    return this.#byVehicle.get(vehicle) ?? [];
  }

  values(): MapIterator<Session> {
    return this.#byDevice.values();
  }

  /** Replaces the device's previous session, if any. `session` must have the highest sequence number so far. */
  add(session: Session): void {
    const previousSession = this.#byDevice.get(session.deviceId);
    if (previousSession) this.delete(previousSession);
    this.#byDevice.set(session.deviceId, session);
    this.#addToVehicle(session);
  }

  /** Returns false if `session` is not in the index, as when a newer one has replaced it. */
  delete(session: Session): boolean {
    if (!this.#has(session)) return false;
    this.#byDevice.delete(session.deviceId);
    this.#removeFromVehicle(session);
    return true;
  }

  /** Assigns `session.deviceContext`, and reindexes the session under the new vehicle key. */
  setDeviceContext(session: Session, deviceContext: DeviceContext): void {
    const isIndexed = this.#has(session);
    if (isIndexed) this.#removeFromVehicle(session);
    session.deviceContext = deviceContext;
    if (isIndexed) this.#addToVehicle(session);
  }

  #has(session: Session): boolean {
    return this.#byDevice.get(session.deviceId) === session;
  }

  #addToVehicle(session: Session): void {
    const { vehicle } = session.deviceContext;
    const others = this.#byVehicle.get(vehicle);
    this.#byVehicle.set(vehicle, others ? [...others, session].sort((a, b) => a.sequence - b.sequence) : [session]);
  }

  #removeFromVehicle(session: Session): void {
    const { vehicle } = session.deviceContext;
    const remaining = this.listByVehicle(vehicle).filter((other) => other !== session);
    if (remaining.length > 0) this.#byVehicle.set(vehicle, remaining);
    else this.#byVehicle.delete(vehicle);
  }
}
