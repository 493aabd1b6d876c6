// Validates the user's input for each vehicle and converts it to binding columns.
import { Buffer } from "node:buffer";
import { profiles as gb32960Profiles } from "../../../../codecs/gb32960/codec.gen.ts";
import { profiles as jt808Profiles } from "../../../../codecs/jt808/codec.gen.ts";
import { isIdentifiedByVin, type Source } from "../../../../contracts/sources.ts";
import { compactText, UserError, type ZonedCalendar } from "../../util/mod.ts";
import { type BindingRow, deriveVin, getRowKey, hashAuthCode } from "../store/mod.ts";
import { parseSourceDeviceId, resolveDeviceId, warnAboutUnusualIds } from "./device_ids.ts";
import type { EnrolmentDiagnostics } from "./diagnostics.ts";
import { createFieldReader, type Enrolment, omitUndefined, readVehicleChange } from "./enrolment_fields.ts";
import * as parsers from "./field_parsers.ts";
import { parseTimeMs } from "./vehicle_parsers.ts";
import type { VehicleChange } from "./vehicle_changes.ts";

type SettableColumn = "vin" | "terminal_id" | "profile" | "auth_code_hash" | "clock_correction_ms";

export interface ValidatedEnrolment extends Pick<BindingRow, "source" | "device_id"> {
  row?: number;
  columns: Partial<Pick<BindingRow, SettableColumn>>;
  /** One change per input row of this device. */
  changes: VehicleChange[];
  /** True if the input has a VIN and says nothing about a device. `source` is then GB32960. */
  isVehicleOnly: boolean;
  installedFromMs?: number;
  /** The id of the device of the same source that this one replaces. */
  replaces?: string;
}

export interface ValidationOptions {
  /** The value of JT808_AUTH_SECRET. */
  secret: string | undefined;
  calendar: ZonedCalendar;
  nowMs: number;
}

const PROFILE_NAMES: Partial<Record<Source, string[]>> = {
  GB32960: Object.keys(gb32960Profiles),
  JT808: Object.keys(jt808Profiles),
};

function parseProfile(text: string, source: Source): string {
  const profileNames = PROFILE_NAMES[source] ?? [];
  const profile = profileNames.find((name) => name.toLowerCase() === compactText(text).toLowerCase());
  if (profile) return profile;
  throw new UserError(
    profileNames.length ? `the ${source} profiles are ${profileNames.join(", ")}.` : `${source} has no profiles.`,
  );
}

function validateEnrolment(
  input: Enrolment,
  { secret, calendar, nowMs }: ValidationOptions,
  diagnostics: EnrolmentDiagnostics,
): ValidatedEnrolment | undefined {
  const { row } = input;
  const { readField, isRejected } = createFieldReader(input, diagnostics);
  const explicitSource = readField("source", parsers.parseSource);
  if (isRejected()) return undefined;
  const source = explicitSource || (input.vin && !input.phone && !input.deviceId ? "GB32960" : "JT808");
  // The console's form repeats a GB/T 32960 device id as the VIN, whatever its format.
  const vin = isIdentifiedByVin(source) && input.vin === input.deviceId
    ? undefined
    : readField("vin", parsers.parseVin);
  const id = resolveDeviceId(source, readField, vin, row !== undefined);
  const authCodeHash = readField("authCode", (text) => {
    if (source !== "JT808") throw new UserError("allowed only for a JT808 terminal, which is identified by its phone.");
    return secret ? hashAuthCode(secret, String(id), Buffer.from(parsers.parseAuthCode(text))) : "";
  });
  const correctionMs = readField("clockCorrection", parsers.parseClockCorrectionMs);
  const columns = {
    vin: isIdentifiedByVin(source) ? deriveVin(String(id)) || null : vin === "" ? null : vin,
    terminal_id: readField("terminalId", parsers.parseTerminalId),
    profile: readField("profile", (text) => parseProfile(text, source)),
    auth_code_hash: authCodeHash,
    clock_correction_ms: correctionMs === "" ? 0 : correctionMs,
  };
  const change = readVehicleChange(input, readField, calendar);
  const installedFromMs = readField("installedFrom", (text) => {
    const timeMs = parseTimeMs(text, calendar, "start");
    if (timeMs <= nowMs) return timeMs;
    throw new UserError("must not be in the future. Record an installation after the device is installed.");
  });
  const replaces = readField("replaces", (text) => {
    if (isIdentifiedByVin(source)) throw new UserError("requires the phone or device id of the new terminal.");
    const replacedId = parseSourceDeviceId(source, text);
    if (replacedId === id) throw new UserError("must differ from the id of the new device.");
    return replacedId;
  });
  if (isRejected()) return undefined;
  if (typeof id !== "string") return void diagnostics.addError({ row, ...id });
  warnAboutUnusualIds({ source, deviceId: id }, vin, row, diagnostics);
  return {
    row,
    source,
    device_id: id,
    columns: omitUndefined(columns),
    changes: [change],
    isVehicleOnly: source === "GB32960" && !explicitSource &&
      [columns.terminal_id, columns.profile, correctionMs].every((value) => value === undefined),
    installedFromMs: installedFromMs === "" ? undefined : installedFromMs,
    replaces: replaces || undefined,
  };
}

/** Returns one entry per device. Duplicates are merged if their columns agree, and rejected otherwise. */
export function validateEnrolments(
  enrolments: Enrolment[],
  options: ValidationOptions,
  diagnostics: EnrolmentDiagnostics,
): ValidatedEnrolment[] {
  if (!options.secret && enrolments.some(({ authCode }) => authCode)) {
    throw new UserError("Auth codes are stored as keyed hashes. Set JT808_AUTH_SECRET as on the JT808 app.");
  }
  const devices = new Map<string, ValidatedEnrolment>();
  for (const enrolment of enrolments) {
    const validated = validateEnrolment(enrolment, options, diagnostics);
    if (!validated) continue;
    const first = devices.get(getRowKey(validated));
    if (first) mergeDuplicate(first, validated, diagnostics);
    else devices.set(getRowKey(validated), validated);
  }
  return [...devices.values()];
}

function mergeDuplicate(first: ValidatedEnrolment, next: ValidatedEnrolment, diagnostics: EnrolmentDiagnostics): void {
  const { row, device_id, columns, changes: [change] } = next;
  const [firstValues, values] = [first, next].map((item): Record<string, unknown> =>
    omitUndefined({ ...item.columns, installation_time: item.installedFromMs, replaced_device: item.replaces })
  );
  const conflictingName = Object.keys(values).find((name) => name in firstValues && firstValues[name] !== values[name]);
  if (conflictingName) {
    const label = conflictingName.replace(/_(hash|ms)$/, "").replace("_", " ").replace("vin", "VIN");
    const cause = `${first.row ? `row ${first.row}` : "an earlier entry"} has the same device with another ${label}.`;
    return diagnostics.addError({ row, field: "device", value: device_id, cause });
  }
  Object.assign(first.columns, columns);
  first.changes.push(change);
  first.isVehicleOnly &&= next.isVehicleOnly;
  first.installedFromMs ??= next.installedFromMs;
  first.replaces ??= next.replaces;
  // A lease history repeats the device on purpose.
  if (change.fleetFromMs !== undefined) return;
  diagnostics.addWarning("duplicates the device of an earlier row, and was merged with that row.", row);
}
