/**
 * Simulated vehicles on real sockets, for demos, tests and load generation. docs/simulator.md is the manual.
 * `simulate`, `lap` and the `…Feed` factories are a published API, so they keep their names.
 */
export { parseAddress, type ServerAddress } from "./address.ts";
export { computeVehicleState, type VehicleState } from "./vehicle_state.ts";
export type { SimulationFeed } from "./feed.ts";
export type { SimulationStatistics, SimulationSummary } from "./statistics.ts";
export { createFleet, type FleetOptions, generateFleetCsv, type SimulatedVehicle, toEnrolment } from "./fleet.ts";
export { gb32960Feed, type Gb32960FeedOptions } from "./gb32960/terminal.ts";
export type { AccessoryHost, TerminalAccessory } from "./jt808/accessory.ts";
export { echoFeed } from "./jt808/echo.ts";
export { createSafetyUnits, type SafetyUnits, type UploadStatistics } from "./jt808/safety_unit.ts";
export { jt808Feed, type Jt808FeedOptions } from "./jt808/terminal.ts";
export { mqttFeed, type MqttFeedOptions } from "./mqtt.ts";
export { type ReportPace, simulate, type Simulation, type SimulationOptions, startSimulation } from "./simulation.ts";
