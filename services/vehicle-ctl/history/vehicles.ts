// Finds the enrolled vehicle that a row of a history file refers to.
import { type Source, SOURCES } from "../../../contracts/mod.ts";
import { parseSourceDeviceId, parseVin } from "../../shared/identity/admin/mod.ts";
import {
  findPeriodAt,
  type IdentityConnection,
  selectInstallations,
  selectVehicles,
} from "../../shared/identity/store/mod.ts";
import { compactText, UserError } from "../../shared/util/mod.ts";
import type { VehicleField } from "./columns.ts";

export interface ImportTarget {
  vehicle: string;
  vin: string;
  source: Source;
}

/** Throws a UserError unless `text` identifies exactly one vehicle at `timeMs`. */
export type VehicleResolver = (field: VehicleField, text: string, timeMs: number) => ImportTarget;

/** Mileage prefers JT/T 808, so imported days continue in the series that the vehicle's own reports go to. */
const SOURCE_PREFERENCE: Source[] = ["JT808", ...SOURCES];

const normalizePlate = (plate: string) => compactText(plate).replace(/[·•-]/g, "").toUpperCase();

export async function loadVehicleResolver(db: IdentityConnection, chosenSource?: Source): Promise<VehicleResolver> {
  const vehicles = await selectVehicles(db).execute();
  const installations = await selectInstallations(db).execute();
  const installationsByVehicle = Map.groupBy(installations, ({ vehicle }) => vehicle);
  const installationsByPhone = Map.groupBy(
    installations.filter(({ source }) => source === "JT808"),
    ({ deviceId }) => deviceId,
  );
  const vehiclesByPlate = Map.groupBy(vehicles.filter(({ plate }) => plate), ({ plate }) => normalizePlate(plate));
  const targets = new Map(vehicles.map(({ vehicle, vin }): [string, ImportTarget] => {
    const isInstalled = (source: Source) => installationsByVehicle.get(vehicle)?.some((item) => item.source === source);
    return [vehicle, {
      vehicle,
      vin: vin ?? "",
      source: chosenSource ?? SOURCE_PREFERENCE.find(isInstalled) ?? "GB32960",
    }];
  }));

  function findByPlate(text: string): string | undefined {
    const matches = vehiclesByPlate.get(normalizePlate(text)) ?? [];
    if (matches.length > 1) throw new UserError(`is the plate of ${matches.length} vehicles. Identify rows by VIN.`);
    return matches[0]?.vehicle;
  }

  function findByPhone(text: string, timeMs: number): string | undefined {
    const periods = installationsByPhone.get(parseSourceDeviceId("JT808", text));
    const installation = periods && findPeriodAt(periods, timeMs);
    if (periods && !installation) throw new UserError("was installed in no vehicle at that time.");
    return installation?.vehicle;
  }

  function findByAnyName(text: string, timeMs: number): string | undefined {
    const key = [text, text.toUpperCase()].find((candidate) => targets.has(candidate));
    return key ?? findByPlate(text) ?? (/^\d+$/.test(text) ? findByPhone(text, timeMs) : undefined);
  }

  const finders = { vehicle: findByAnyName, vin: parseVin, phone: findByPhone, plate: findByPlate };
  return (field, text, timeMs) => {
    const target = targets.get(finders[field](text, timeMs) ?? "");
    if (!target) throw new UserError('is not an enrolled vehicle. See "vehicles import".');
    return target;
  };
}
