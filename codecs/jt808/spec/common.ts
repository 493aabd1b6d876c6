/** Spec-language shorthands for the field types and field groups that recur in the standards. */
import {
  bcdTime,
  byEdition,
  bytes,
  type FieldMetadata,
  i32,
  type IntOptions,
  list,
  message,
  type SpecType,
  type StructFields,
  text,
  u16,
  u32,
  u8,
} from "../../spec/mod.ts";

type Body = Parameters<typeof message>[1];

/** In the standards, the title of a message's clause is the message's name, so `original` also forms its `ref`. */
const createMessageBuilder =
  (standard: string, direction: "up" | "down") => (id: number, original: string, body?: Body) =>
    message({ id, direction, original, ref: `${standard}, ${original}` }, body);

export const createMessageBuilders = (standard: string) => ({
  uplink: createMessageBuilder(standard, "up"),
  downlink: createMessageBuilder(standard, "down"),
});
export const { uplink, downlink } = createMessageBuilders("JT/T 808");

export const textToEnd = (original: string, meta: FieldMetadata & { maxBytes?: number } = {}) =>
  text({ original, ...meta });
export const text8 = (original: string, meta: FieldMetadata = {}) => text({ original, size: u8(), ...meta });
export const text16 = (original: string) => text({ original, size: u16() });
export const fixedText = (size: number, original: string, meta: FieldMetadata = {}) =>
  text({ original, size, ...meta });
export const bytes32 = (original: string) => bytes({ original, size: u32() });
export const time = (original: string) => bcdTime({ original });

export const list8 = (original: string, element: SpecType) => list(element, { original, count: u8() });
export const list16 = (original: string, element: SpecType) => list(element, { original, count: u16() });
export const list32 = (original: string, element: SpecType) => list(element, { original, count: u32() });

/** A one-byte enum. If `values` is an array, the codes start at 0. */
export function enum8(original: string, values: Record<number, string>, options: IntOptions = {}) {
  return u8({ original, values: { ...values }, ...options });
}

/** The standard specifies a magnitude, but this is signed: some terminals send south and west as negative numbers. */
export const degrees = (original: string) => i32({ original, scale: 1e-6, unit: "°" });

export const since2019 = (type: SpecType, before: SpecType) => byEdition({ 2019: type }, before);

export const replySerialFields: StructFields = { replySerial: u16({ original: "应答流水号" }) };
export const timeRangeFields: StructFields = { startTime: time("开始时间"), endTime: time("结束时间") };
export const channel = u8({ original: "逻辑通道号" });

export const serverAddressFields: StructFields = {
  host: text8("服务器地址"),
  tcpPort: u16({ original: "TCP 端口", note: "0 if unused" }),
  udpPort: u16({ original: "UDP 端口", note: "0 if unused" }),
};

export const plateColor = enum8("车牌颜色", { 0: "none", 1: "blue", 2: "yellow", 3: "black", 4: "white", 9: "other" });
export const CONSTELLATIONS = { 0: "gps", 1: "beidou", 2: "glonass", 3: "galileo" };
