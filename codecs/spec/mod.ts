/** The spec language. A spec is plain data: `deno task gen` compiles it, and nothing reads it at run time. */
export type * from "./model.ts";
export * from "./values.ts";
export * from "./layouts.ts";
export * from "./conditions.ts";
export * from "./protocol.ts";
