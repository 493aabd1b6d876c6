import { defineIdentitySuite } from "./identity_suite.ts";
import { defineVehicleSuite } from "./vehicle_suite.ts";

defineIdentitySuite("SQLite", () => undefined);
defineVehicleSuite("SQLite", () => undefined);
