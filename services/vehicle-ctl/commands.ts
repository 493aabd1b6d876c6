import type { Command } from "commander";

interface CommandEntry {
  summary: string;
  /** Imports a module in commands/ whose `defineCommand` adds the arguments, options and action. */
  loadModule(): Promise<{ defineCommand(command: Command): void }>;
}

export const COMMANDS: Record<string, CommandEntry> = {
  decode: { summary: "Decode frames from hex to JSON lines.", loadModule: () => import("./commands/decode.ts") },
  encode: { summary: "Encode JSON lines to frames in hex.", loadModule: () => import("./commands/encode.ts") },
  "mqtt-map": {
    summary: "Test an MQTT mapping on a sample payload.",
    loadModule: () => import("./commands/mqtt_map.ts"),
  },
  doctor: { summary: "Check the settings and every connection.", loadModule: () => import("./commands/doctor.ts") },
  archive: {
    summary: "List, read, verify and replay archived frames.",
    loadModule: () => import("./commands/archive.ts"),
  },
  bus: { summary: "List or delete the embedded bus's consumer groups.", loadModule: () => import("./commands/bus.ts") },
  restore: {
    summary: "Bring stores that were restored from a backup up to date.",
    loadModule: () => import("./commands/restore.ts"),
  },
  history: { summary: "Import another platform's history.", loadModule: () => import("./commands/history.ts") },
  dlq: { summary: "List, show and replay dead letters.", loadModule: () => import("./commands/dlq.ts") },
  mileage: {
    summary: "List, sum, correct and recompute daily mileage.",
    loadModule: () => import("./commands/mileage.ts"),
  },
  vehicles: {
    summary: "Enrol vehicles, and adopt their auth codes.",
    loadModule: () => import("./commands/vehicles.ts"),
  },
  platforms: { summary: "Manage GB/T 32960 platform accounts.", loadModule: () => import("./commands/platforms.ts") },
  simulate: { summary: "Run simulated vehicles against a server.", loadModule: () => import("./commands/simulate.ts") },
  reports: {
    summary: "Export history, and issue mileage statements.",
    loadModule: () => import("./commands/reports.ts"),
  },
  send: {
    summary: "Send a command to a device and print its response.",
    loadModule: () => import("./commands/send.ts"),
  },
  sessions: {
    summary: "List and close sessions, and list rejected devices.",
    loadModule: () => import("./commands/sessions.ts"),
  },
};
