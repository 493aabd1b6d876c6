// The identity tables and the credential formats stored in them.
export {
  authSettings,
  computeAuthKeyId,
  hashAuthCode,
  isAuthCodeHash,
  issueAuthCode,
  verifyAuthCode,
} from "./auth_code.ts";
export { refreshCurrentView, startCurrentViewRefresh } from "./current_view.ts";
export {
  type Binding,
  deriveVin,
  type DeviceKey,
  isShallowEqual,
  type PlatformAccount,
  type StoredPlatform,
} from "./binding.ts";
export {
  createAssignmentCache,
  type FleetAssignment,
  isKnownFleet,
  listFleetAssignments,
  requireKnownFleet,
} from "./fleet.ts";
export { hashPassword, normalizePassword, verifyPassword } from "./password.ts";
export {
  ALL_TIME,
  findPeriodAt,
  overlapsPeriod,
  type Period,
  subtractPeriod,
  UNBOUNDED_FROM_MS,
  UNBOUNDED_TO_MS,
} from "./periods.ts";
export {
  type BindingRow,
  getAdoptionDeadlineMs,
  type IdentityConnection,
  type IdentityDatabase,
  type IdentityTables,
  type IdentityVersion,
  NO_ADOPTION_WINDOW,
  openIdentityDatabase,
  readIdentityVersion,
  readPlatforms,
  revokeAuthCodes,
  type TerminalPinRow,
  type VehicleRow,
} from "./tables.ts";
export {
  computeTerminalPin,
  createUnknownPin,
  formatPinClaim,
  isRegisteredPin,
  isUnknownPinOfRotation,
  parsePinClaim,
  PIN_LOOKUP,
  type PinClaim,
  type RegistrationFields,
} from "./terminal_pin.ts";
export { clearPinRows, loadPinRows, savePinRows } from "./terminal_pin_rows.ts";
export {
  findBindingsByVins,
  findDeviceRows,
  getRowKey,
  type IdentityWriter,
  runWriteTransaction,
} from "./transaction.ts";
export {
  createVehicleRecord,
  findVehicleBindings,
  getBindingVehicle,
  getFleetAt,
  installDevice,
  loadVehicleRecords,
  saveFleets,
  saveVehicleRecords,
  setFleet,
  uninstallDevice,
  type VehicleRecord,
  withVehicleColumns,
} from "./vehicle_records.ts";
export {
  type Assignment,
  findVehicles,
  type Installation,
  listAssignments,
  listDeviceInstallations,
  listInstallations,
  selectAssignments,
  selectInstallations,
  selectVehicles,
} from "./vehicles.ts";
