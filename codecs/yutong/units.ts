/** Each row converts the units of one quantity to its base unit. A value is a factor, or `[factor, offset]`. */
const QUANTITIES: Record<string, number | [number, number]>[] = [
  { m: 1, km: 1000, cm: 0.01, mi: 1609.344, ft: 0.3048 },
  { "km/h": 1, "m/s": 3.6, mph: 1.609344, kn: 1.852 },
  { "°": 1, deg: 1, rad: 180 / Math.PI, arcmin: 1 / 60, arcsec: 1 / 3600 },
  { "°C": 1, C: 1, K: [1, -273.15], "°F": [5 / 9, -160 / 9], F: [5 / 9, -160 / 9] },
  { kPa: 1, Pa: 0.001, MPa: 1000, bar: 100, psi: 6.894757293168 },
  { V: 1, mV: 0.001, kV: 1000 },
  { A: 1, mA: 0.001 },
  { "kΩ": 1, kohm: 1, "Ω": 0.001, ohm: 0.001, "MΩ": 1000, Mohm: 1000 },
  { "%": 1, fraction: 100, ppm: 0.0001 },
  { L: 1, mL: 0.001 },
  { s: 1, ms: 0.001 },
  { "r/min": 1, rpm: 1 },
  { "N·m": 1, Nm: 1 },
  { "kg/100 km": 1, "kg/km": 100, "g/km": 0.1 },
];

const findQuantityUnits = (unit: string) => QUANTITIES.find((units) => Object.hasOwn(units, unit)) ?? { [unit]: 1 };

/** Returns the units that can be converted to `unit`. */
export const listCompatibleUnits = (unit: string): string[] => Object.keys(findQuantityUnits(unit));

/** Returns the terms of `to = from × factor + offset`. Both units must measure the same quantity. */
export function getUnitConversion(from: string, to: string): { factor: number; offset: number } {
  const [[fromFactor, fromOffset = 0], [toFactor, toOffset = 0]] = [from, to]
    .map((unit) => [findQuantityUnits(to)[unit]].flat());
  return { factor: fromFactor / toFactor, offset: (fromOffset - toOffset) / toFactor };
}
