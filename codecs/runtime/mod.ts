/** The types and helpers for working with the values of a generated codec. */
export type * from "./types.ts";
export { fromHex, toHex } from "./hex.ts";
export { textOf } from "./text.ts";
export { formatTime, timeMs } from "./time.ts";
