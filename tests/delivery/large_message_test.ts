import { defineLargeMessageSuite } from "./large_message_suite.ts";

defineLargeMessageSuite("embedded bus", () => ({}));
