// Determines the id of an enrolled device. Every id that a gateway lists as rejected is valid as `deviceId`.
import { type Source, SOURCE_DEFINITIONS } from "../../../../contracts/sources.ts";
import type { DeviceKey } from "../store/mod.ts";
import type { EnrolmentDiagnostics } from "./diagnostics.ts";
import type { FieldReader } from "./enrolment_fields.ts";
import { parseDeviceId, parseHeaderId, parsePhone, parseVin, parseVinField } from "./field_parsers.ts";

const ID_PARSERS = { vin: parseVinField, phone: parseHeaderId, mapped: parseDeviceId };

/** In a file, a phone of 0 is a placeholder and a VIN in lower case is a typing style. */
const FILE_ID_PARSERS = {
  ...ID_PARSERS,
  vin: (text: string) => /^[a-z\d]{17}$/i.test(text) ? parseVin(text) : parseVinField(text),
  phone: parsePhone,
};

export const parseSourceDeviceId = (source: Source, text: string): string =>
  ID_PARSERS[SOURCE_DEFINITIONS[source].deviceIdKind](text);

/** Returns the device id, or the cause if the input does not identify a device of `source`. */
export function resolveDeviceId(
  source: Source,
  readField: FieldReader,
  vin: string | undefined,
  isFromFile: boolean,
): string | { cause: string } {
  const kind = SOURCE_DEFINITIONS[source].deviceIdKind;
  const readDeviceId = () => readField("deviceId", (isFromFile ? FILE_ID_PARSERS : ID_PARSERS)[kind]);
  if (kind === "vin") return vin || readDeviceId() || { cause: `${source} requires a VIN.` };
  if (kind === "mapped") return readDeviceId() || vin || { cause: `${source} requires a device id or a VIN.` };
  const [phone, deviceId] = [readField("phone", parsePhone), readDeviceId()];
  if (!phone || !deviceId || phone === deviceId) return phone || deviceId || { cause: "a phone or a VIN is required." };
  return { cause: `phone ${phone} and device id ${deviceId} differ. Keep only the one that the terminal sends.` };
}

/** Warns about ids that are valid but are more often a mistake. */
export function warnAboutUnusualIds(
  { source, deviceId }: DeviceKey,
  vin: string | undefined,
  row: number | undefined,
  diagnostics: EnrolmentDiagnostics,
): void {
  const kind = SOURCE_DEFINITIONS[source].deviceIdKind;
  const vinField = kind === "vin" ? deviceId : vin;
  if (vinField && !/^[A-Z\d]{17}$/.test(vinField)) {
    diagnostics.addWarning(
      "the VIN is not 17 capital letters and digits. It must be exactly what the terminal sends.",
      row,
    );
  } else if (vinField && /[IOQ]/.test(vinField)) {
    diagnostics.addWarning("the VIN contains I, O or Q, which a standard VIN excludes. Check for 1 or 0.", row);
  }
  if (kind !== "phone") return;
  if (/^861\d{10}$/.test(deviceId)) {
    diagnostics.addWarning("the phone was stored with its leading 86. Remove it if it is the country code.", row);
  } else if (/[a-f]|^0$/.test(deviceId)) {
    diagnostics.addWarning("the id is not a phone number. It must be exactly what the terminal sends.", row);
  }
}
