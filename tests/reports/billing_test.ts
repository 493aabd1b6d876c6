import { createEmbeddedBackend } from "../support/consumer_app.ts";
import { registerBillingPropertyTest } from "./billing_property_suite.ts";
import { registerBillingTests } from "./billing_suite.ts";

registerBillingTests("SQLite", createEmbeddedBackend);
registerBillingPropertyTest("SQLite", createEmbeddedBackend);
