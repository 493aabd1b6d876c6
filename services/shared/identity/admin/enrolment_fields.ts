// The fields that a user can enter for a vehicle and its device, in a command, a request or an import file.
import { UserError, type ZonedCalendar } from "../../util/mod.ts";
import type { EnrolmentDiagnostics } from "./diagnostics.ts";
import { parseName, parsePlate, rejectValue } from "./field_parsers.ts";
import type { VehicleChange } from "./vehicle_changes.ts";
import { parsePlateColour, parseTankVolumeLitres, parseTimeMs } from "./vehicle_parsers.ts";

export const ENROLMENT_FIELD_LABELS = {
  source: "source",
  phone: "phone",
  deviceId: "device id",
  vin: "VIN",
  plate: "plate",
  plateColour: "plate colour",
  model: "model",
  tankVolume: "tank volume",
  fleet: "fleet",
  fleetFrom: "fleet from",
  fleetTo: "fleet to",
  installedFrom: "installed from",
  replaces: "replaced device",
  terminalId: "terminal id",
  profile: "profile",
  authCode: "auth code",
  clockCorrection: "clock correction",
} as const;
export type EnrolmentField = keyof typeof ENROLMENT_FIELD_LABELS;

/** Unvalidated input for one vehicle. An omitted field keeps its stored value, and "" clears it. */
export type Enrolment = Partial<Record<EnrolmentField, string>> & { row?: number };

/** Returns the parsed value, "" for a blank field, or undefined for an omitted or invalid one. */
export type FieldReader = <Value>(field: EnrolmentField, parse: (text: string) => Value) => Value | "" | undefined;

/** Creates a reader that reports each UserError of a parser to `diagnostics`. */
export function createFieldReader(input: Enrolment, diagnostics: EnrolmentDiagnostics) {
  let isRejected = false;
  const readField: FieldReader = (field, parse) => {
    const text = input[field];
    try {
      return text === undefined ? undefined : text.trim() ? parse(text) : "";
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const value = field === "authCode" ? undefined : text;
      diagnostics.addError({ row: input.row, field: ENROLMENT_FIELD_LABELS[field], value, cause: error.message });
      isRejected = true;
    }
  };
  return { readField, isRejected: () => isRejected };
}

export function omitUndefined<Values extends object>(values: Values): Partial<Values> {
  const defined: Partial<Values> = {};
  for (const name in values) if (values[name] !== undefined) defined[name] = values[name];
  return defined;
}

export function readVehicleChange(input: Enrolment, readField: FieldReader, calendar: ZonedCalendar): VehicleChange {
  function readFleetTimeMs(field: EnrolmentField, bound: "start" | "end", afterMs = -1): number | undefined {
    const timeMs = readField(field, (text) => {
      if (input.fleet === undefined) rejectValue("requires a fleet.");
      const parsedMs = parseTimeMs(text, calendar, bound);
      return parsedMs > afterMs ? parsedMs : rejectValue("must be after the start of the assignment.");
    });
    return timeMs === "" ? undefined : timeMs;
  }
  const tankVolume = readField("tankVolume", parseTankVolumeLitres);
  const attributes = omitUndefined({
    plate: readField("plate", parsePlate),
    plate_colour: readField("plateColour", parsePlateColour),
    model: readField("model", parseName),
    tank_volume_l: tankVolume === "" ? null : tankVolume,
  });
  const fleet = readField("fleet", parseName);
  const fleetFromMs = readFleetTimeMs("fleetFrom", "start");
  return { row: input.row, attributes, fleet, fleetFromMs, fleetToMs: readFleetTimeMs("fleetTo", "end", fleetFromMs) };
}
