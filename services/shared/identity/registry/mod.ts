// The gateways' read cache of bindings and platform accounts. It writes no table.
export { type DeviceRegistry, deviceRegistrySettings, openDeviceRegistry } from "./device_registry.ts";
export { readRotationLog } from "./rotation_log.ts";
