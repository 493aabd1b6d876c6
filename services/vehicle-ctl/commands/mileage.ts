import type { Command } from "commander";
import { defineCorrectionCommands } from "../mileage/corrections.ts";
import { defineQueryCommands } from "../mileage/queries.ts";
import { defineRecomputeCommand } from "../mileage/recompute.ts";

export function defineCommand(command: Command): void {
  defineQueryCommands(command);
  defineCorrectionCommands(command);
  defineRecomputeCommand(command);
}
