// Changes to vehicles, bindings and platform accounts: enrolment, assignment, import and auth code adoption.
export { type EnrolmentResult, type IdentityAdmin, identitySettings, openIdentityAdmin } from "./admin.ts";
export type { BindingRow } from "../store/mod.ts";
export type { Enrolment } from "./enrolment_fields.ts";
export { adoptAuthCodes, type AdoptionProgress } from "./adoption.ts";
export { parseSourceDeviceId } from "./device_ids.ts";
export { EnrolmentError } from "./diagnostics.ts";
export { parseName, parseSource, parseVin } from "./field_parsers.ts";
export { offerHistoryMoves } from "./history_moves.ts";
export { generatePassword } from "./platforms.ts";
export {
  type BindingFilter,
  listBindingPages,
  resolveBindings,
  resolveFleet,
  toBindingView,
  toDeviceKey,
} from "./queries.ts";
export { parseTimeMs, PLATE_COLOURS } from "./vehicle_parsers.ts";
export {
  findVehicleKey,
  listVehicles,
  queryAssignments,
  queryInstallations,
  toAssignmentView,
  toInstallationView,
  toVehicleView,
} from "./vehicle_queries.ts";
export {
  type DevicePinClaim,
  listTerminalPins,
  PIN_STATES,
  recordPinClaims,
  resetTerminalPins,
} from "./terminal_pins.ts";
