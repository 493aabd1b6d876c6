/** Decoders and encoders for all binary protocols, with no I/O and no clock. To load only one, import its mod.ts. */
export * as gb32960 from "./gb32960/mod.ts";
export * as jt808 from "./jt808/mod.ts";
export { createInspector, type DecodeLine, type FrameInspection, toDecodeLine } from "./inspect.ts";
export { parsePastedHex, type PastedHexResult } from "./pasted_hex.ts";
export { type ProtocolDescriptor, type ProtocolDialect, type ProtocolName, PROTOCOLS } from "./protocols.ts";
export * from "./runtime/mod.ts";
