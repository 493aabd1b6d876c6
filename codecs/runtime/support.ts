/** The runtime that generated code imports. Other code imports mod.ts. */
export type * from "./types.ts";
export * from "./codec.ts";
export * from "./hex.ts";
export * from "./limits.ts";
export * from "./names.ts";
export * from "./reader.ts";
export * from "./telemetry.ts";
export * from "./text.ts";
export * from "./time.ts";
export * from "./writer.ts";
