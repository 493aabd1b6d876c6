import { join } from "node:path";
import { SOURCE_DEFINITIONS, vehicleKey } from "../../../contracts/mod.ts";
import type { DeviceContext, Rebinding } from "../../shared/archive/mod.ts";
import type { BindingRow, IdentityAdmin } from "../../shared/identity/admin/mod.ts";
import { escapeUnprintable, tryLockFile, UserError } from "../../shared/util/mod.ts";
import type { ScannedDevice } from "./scan.ts";

/** The corrections that a replay applies. Holds the archive's rebind lock until disposed. */
export interface RebindSession extends Disposable {
  /** True if `--vehicle` matches this device's current binding, for example by a VIN that was just corrected. */
  matchesDevice(deviceContext: Pick<DeviceContext, "source" | "deviceId">): boolean;
  createRebindings(devices: ScannedDevice[]): Promise<Rebinding[]>;
}

export interface RebindOptions {
  /** If set, the current bindings replace the stored ones. */
  identity?: IdentityAdmin;
  vehicles?: string[];
  /** A profile's name, or "none". */
  defaultProfile?: string;
  trustWindow: Rebinding["trustWindow"];
}

export async function startRebind(root: string, options: RebindOptions): Promise<RebindSession> {
  const { identity, vehicles = [], defaultProfile, trustWindow } = options;
  const boundRows = identity ? await Promise.all(vehicles.map((name) => findBindingsByName(identity, name))) : [];
  const selectedKeys = new Set(boundRows.flat().map(({ source, device_id }) => vehicleKey(source, device_id)));
  const lock = tryLockFile(join(root, "rebind.lock"));
  if (!lock) throw new UserError(`Another rebind is running on "${root}". Wait until it ends.`);

  async function createRebindings(devices: ScannedDevice[]): Promise<Rebinding[]> {
    const rebindings = [];
    for (const { source, deviceId, deviceContext, fromMs, toMs } of devices) {
      const binding = identity &&
        resolveBinding(deviceContext, await identity.get({ source, deviceId }), defaultProfile);
      rebindings.push({ deviceId, fromMs, toMs, ...binding && { binding }, ...trustWindow && { trustWindow } });
    }
    return rebindings;
  }
  return {
    matchesDevice: ({ source, deviceId }) => selectedKeys.has(vehicleKey(source, deviceId)),
    createRebindings,
    [Symbol.dispose]: () => lock.close(),
  };
}

function findBindingsByName(identity: IdentityAdmin, name: string): Promise<BindingRow[]> {
  // `name` may be the incorrect VIN, which no longer has a binding.
  return identity.resolve(name).catch((error) => error instanceof UserError ? [] : Promise.reject(error));
}

function resolveBinding(
  deviceContext: DeviceContext,
  row: BindingRow | undefined,
  defaultProfile?: string,
): Rebinding["binding"] {
  const { source, deviceId } = deviceContext;
  const device = escapeUnprintable(vehicleKey(source, deviceId));
  // Frames that are identified by a phone number carry no VIN.
  const carriesVin = SOURCE_DEFINITIONS[source].deviceIdKind !== "phone";
  if (!row && !carriesVin && deviceContext.vin) {
    throw new UserError(`${device} has no current binding. Add one, with the correct VIN or no VIN, and try again.`);
  }
  const hadVendorProfile = deviceContext.profile !== "" && deviceContext.profile !== "standard";
  if (!row?.profile && hadVendorProfile && defaultProfile === undefined) {
    throw new UserError(
      `${device} was decoded with profile "${deviceContext.profile}", but its binding has no profile. ` +
        `Pass --default-profile ${deviceContext.profile} if that was the listener's profile, or --default-profile none.`,
    );
  }
  const vin = row?.vin || (carriesVin ? deviceContext.vin : "");
  return {
    vehicle: carriesVin && !vin ? deviceContext.vehicle : vehicleKey(source, deviceId, vin),
    vin,
    profile: row?.profile || (defaultProfile === "none" ? "" : defaultProfile ?? ""),
    clockCorrectionMs: row?.clock_correction_ms ?? 0,
  };
}
