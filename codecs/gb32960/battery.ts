/** Converts battery packs, cells, temperature probes and their extremes (极值) to telemetry. */
import type { Extremes, PackTemperatures, PackVoltages2016, PackVoltages2025 } from "./codec.gen.ts";
import {
  appendReading,
  appendReadings,
  countReadings,
  type ReadingList,
  type SensorReading,
  type TypedTelemetryFields,
} from "./telemetry_lists.ts";

export function addCellVoltages(fields: TypedTelemetryFields, packs: (PackVoltages2016 | PackVoltages2025)[]): void {
  for (const pack of packs) {
    const cellCount = countReadings(pack.cellVoltagesV);
    // Only the 2016 edition splits a pack over frames.
    const maySplit = "firstCell" in pack;
    fields.pack_numbers = appendReading(fields.pack_numbers, pack.number);
    fields.pack_voltages_v = appendReading(fields.pack_voltages_v, pack.voltageV);
    fields.pack_currents_a = appendReading(fields.pack_currents_a, pack.currentA);
    fields.pack_cell_totals = appendReading(
      fields.pack_cell_totals,
      maySplit ? pack.cellTotal : cellCount || undefined,
    );
    fields.pack_first_cells = appendReading(fields.pack_first_cells, maySplit ? pack.firstCell : 1);
    fields.pack_cell_counts = appendReading(fields.pack_cell_counts, cellCount);
    fields.cell_voltages_v = appendReadings(fields.cell_voltages_v, pack.cellVoltagesV);
  }
}

export function addProbeTemperatures(fields: TypedTelemetryFields, packs: PackTemperatures[]): void {
  for (const pack of packs) {
    fields.probe_pack_numbers = appendReading(fields.probe_pack_numbers, pack.number);
    fields.probe_counts = appendReading(fields.probe_counts, countReadings(pack.temperaturesC));
    fields.probe_temperatures_c = appendReadings(fields.probe_temperatures_c, pack.temperaturesC);
  }
}

/** Pack, cell and probe numbers start at 1. */
const isValidOrdinal = (ordinal: SensorReading | null): ordinal is number => typeof ordinal === "number" && ordinal > 0;

type ExtremeSetter = (
  fields: TypedTelemetryFields,
  value: SensorReading,
  pack: SensorReading | null,
  ordinal: SensorReading,
) => void;

// One setter per extreme, because stores with a computed key would put `fields` in V8's slow dictionary mode.
const setMaxVoltage: ExtremeSetter = (fields, value, pack, cell) => {
  if (typeof value !== "number" || fields.max_cell_voltage_v !== undefined) return;
  fields.max_cell_voltage_v = value;
  if (isValidOrdinal(pack)) fields.max_cell_voltage_pack = pack;
  if (isValidOrdinal(cell)) fields.max_cell_voltage_cell = cell;
};

const setMinVoltage: ExtremeSetter = (fields, value, pack, cell) => {
  if (typeof value !== "number" || fields.min_cell_voltage_v !== undefined) return;
  fields.min_cell_voltage_v = value;
  if (isValidOrdinal(pack)) fields.min_cell_voltage_pack = pack;
  if (isValidOrdinal(cell)) fields.min_cell_voltage_cell = cell;
};

const setMaxTemperature: ExtremeSetter = (fields, value, pack, probe) => {
  if (typeof value !== "number" || fields.max_battery_temperature_c !== undefined) return;
  fields.max_battery_temperature_c = value;
  if (isValidOrdinal(pack)) fields.max_battery_temperature_pack = pack;
  if (isValidOrdinal(probe)) fields.max_battery_temperature_probe = probe;
};

const setMinTemperature: ExtremeSetter = (fields, value, pack, probe) => {
  if (typeof value !== "number" || fields.min_battery_temperature_c !== undefined) return;
  fields.min_battery_temperature_c = value;
  if (isValidOrdinal(pack)) fields.min_battery_temperature_pack = pack;
  if (isValidOrdinal(probe)) fields.min_battery_temperature_probe = probe;
};

export function addExtremes(fields: TypedTelemetryFields, extremes: Extremes): void {
  setMaxVoltage(fields, extremes.maxVoltageV, extremes.maxVoltagePack, extremes.maxVoltageCell);
  setMinVoltage(fields, extremes.minVoltageV, extremes.minVoltagePack, extremes.minVoltageCell);
  setMaxTemperature(fields, extremes.maxTemperatureC, extremes.maxTemperaturePack, extremes.maxTemperatureProbe);
  setMinTemperature(fields, extremes.minTemperatureC, extremes.minTemperaturePack, extremes.minTemperatureProbe);
}

/** Computes the extremes that the report lacks, which in the 2025 edition is all of them. Skips an incomplete pack. */
export function deriveExtremes(fields: TypedTelemetryFields): void {
  const { cell_voltages_v: cells, pack_cell_counts: cellCounts = [], probe_temperatures_c: probes } = fields;
  const lacksVoltage = fields.max_cell_voltage_v === undefined || fields.min_cell_voltage_v === undefined;
  if (cells && lacksVoltage && cellCounts.every((cellCount, pack) => cellCount === fields.pack_cell_totals?.[pack])) {
    deriveMinAndMax(fields, cells, cellCounts, fields.pack_numbers, setMaxVoltage, setMinVoltage);
  }
  if (probes && (fields.max_battery_temperature_c === undefined || fields.min_battery_temperature_c === undefined)) {
    deriveMinAndMax(
      fields,
      probes,
      fields.probe_counts ?? [],
      fields.probe_pack_numbers,
      setMaxTemperature,
      setMinTemperature,
    );
  }
}

// V8 boxes the numbers of a loop that sees arrays both with and without nulls, so the loop reads this typed copy.
const typedReadings = new Float64Array(0x10000);

function deriveMinAndMax(
  fields: TypedTelemetryFields,
  values: ReadingList,
  counts: ReadingList,
  packs: ReadingList = [],
  setMax: ExtremeSetter,
  setMin: ExtremeSetter,
) {
  const readings = values.includes(null) ? values.filter((value) => value !== null) : values;
  typedReadings.set(readings as number[]);
  let max = -Infinity, min = Infinity;
  for (let index = 0; index < readings.length; index++) {
    if (typedReadings[index] > max) max = typedReadings[index];
    if (typedReadings[index] < min) min = typedReadings[index];
  }
  if (max < min) return;
  const setExtremeWithOrdinal = (setExtreme: ExtremeSetter, value: number) => {
    let index = values.indexOf(value);
    let pack = 0;
    while (index >= (counts[pack] ?? Infinity)) index -= counts[pack++] ?? 0;
    setExtreme(fields, value, packs[pack], index + 1);
  };
  setExtremeWithOrdinal(setMax, max);
  setExtremeWithOrdinal(setMin, min);
}
