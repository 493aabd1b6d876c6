export * from "./envelope.ts";
export * from "./ids.ts";
export * from "./report.ts";
export * from "./sources.ts";
export * from "./topics.ts";
export * from "./telemetry.ts";
export * from "./wire/decode.ts";
export * from "./wire/encode.ts";
