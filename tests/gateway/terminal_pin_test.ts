import { defineTerminalPinTests } from "./terminal_pin_suite.ts";

defineTerminalPinTests("SQLite");
