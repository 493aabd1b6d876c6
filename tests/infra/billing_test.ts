import { registerBillingPropertyTest } from "../reports/billing_property_suite.ts";
import { registerBillingTests } from "../reports/billing_suite.ts";
import { forEachSqlServer } from "../support/infra.ts";

forEachSqlServer(registerBillingTests);
forEachSqlServer(registerBillingPropertyTest);
