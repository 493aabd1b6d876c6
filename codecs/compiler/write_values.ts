/** Generates the code that validates and writes leaf values, and defines the context of the encoder generators. */
import { joinPath } from "../runtime/reader.ts";
import type * as M from "../spec/model.ts";
import {
  computeScale,
  getIntegerRange,
  getUnclaimedBitMask,
  hasReservedBits,
  type IntegerRange,
  listSentinels,
  type ProtocolSpec,
  type WordType,
} from "./model.ts";
import { renderNameTable } from "./read_values.ts";
import type { FieldScope } from "./scope.ts";
import { type ConstantTable, renderAddition, toHexLiteral, toJsonLiteral } from "./source.ts";

/** A position in a generated write function, whose parameters are `context`, `bytes`, `offset`, `value` and `path`. */
export interface WriteContext {
  spec: ProtocolSpec;
  names: ConstantTable;
  /** The module-level constants of encode.gen.ts. */
  constants: ConstantTable;
  lines: string[];
  allocateName(hint: string): string;
  scope: FieldScope;
  hint: string;
  /** Relative to the nearest list element or function. Each of those prefixes the path when an exception propagates. */
  path: string;
}

export function emitConstant(context: WriteContext, hint: string, code: string): string {
  const name = context.allocateName(hint);
  context.lines.push(`const ${name} = ${code};`);
  return name;
}

export function emitObjectCheck(context: WriteContext, input: string, keys: string[]): string {
  const keysConstant = context.constants.add(`${context.hint}Keys`, `${toJsonLiteral(keys)} as const`);
  const code = `runtime.requireObject(${input}, ${toJsonLiteral(context.path)}, ${keysConstant})`;
  if (keys.length > 0) return emitConstant(context, context.path === "" ? "fields" : context.hint, code);
  context.lines.push(`${code};`);
  return "";
}

/** The range of raw codes available to numbers, which excludes the sentinels at either end. */
export function getNonSentinelRange(int: IntegerRange): { min: number; max: number } {
  const codes = listSentinels(int).map(([, code]) => code);
  let { min, max } = int;
  while (codes.includes(max)) max--;
  while (codes.includes(min)) min++;
  return { min, max };
}

function renderRawInteger(context: WriteContext, int: IntegerRange, input: string): string {
  const path = toJsonLiteral(context.path);
  const sentinels = listSentinels(int);
  if (int.values) {
    return `runtime.encodeEnum(${input}, ${path}, ${
      renderNameTable(context.names, context.hint, int.values, sentinels)
    }, ${int.min}, ${int.max})`;
  }
  const { min, max } = getNonSentinelRange(int);
  const { step, offset, divisor } = computeScale(int);
  const scale = `{ step: ${step}, offset: ${offset}, divisor: ${divisor}, min: ${min}, max: ${max} }`;
  const number = step === 1 && divisor === 1
    ? renderAddition(`runtime.requireInteger(${input}, ${path}, ${min + offset}, ${max + offset})`, -offset)
    : `runtime.encodeScaledNumber(${input}, ${path}, ${context.constants.add(`${context.hint}Scale`, scale)})`;
  const sentinelsInRange = sentinels.filter(([, code]) => code > min && code < max);
  const checked = sentinelsInRange.reduce(
    (code, [, sentinel]) => `runtime.requireNonSentinel(${code}, ${path}, ${toHexLiteral(sentinel)})`,
    number,
  );
  if (sentinels.length === 0) return checked;
  const names = renderNameTable(context.names, `sentinels${int.size * 8}`, {}, sentinels);
  return `typeof ${input} === "string" ? runtime.encodeName(${input}, ${path}, ${names}) : ${checked}`;
}

function renderBitsWord(context: WriteContext, bits: M.Bits, input: string): string {
  const keepsReserved = hasReservedBits(bits);
  const object = emitObjectCheck(context, input, [...Object.keys(bits.members), ...keepsReserved ? ["reserved"] : []]);
  const unclaimedMask = toHexLiteral(getUnclaimedBitMask(bits));
  const terms = Object.entries(bits.members).map(([name, member]) => {
    const path = joinPath(context.path, name);
    const args = `${object}.${name}, ${toJsonLiteral(path)}`;
    if (member.kind === "flag") return `runtime.encodeBoolean(${args}) << ${member.bit}`;
    if (member.kind === "flagSet") {
      return `runtime.encodeFlags(${args}, ${
        renderNameTable(context.names, context.hint, member.names)
      }, ${unclaimedMask})`;
    }
    return `(${
      renderRawInteger({ ...context, hint: name, path }, getIntegerRange(member), `${object}.${name}`)
    }) << ${member.from}`;
  });
  if (keepsReserved) {
    terms.push(
      `runtime.encodeReservedBits(${object}.reserved, ${
        toJsonLiteral(joinPath(context.path, "reserved"))
      }, ${unclaimedMask})`,
    );
  }
  return terms.join(" | ");
}

/** Emits the validation of `input`. Returns the variable that holds its raw code. */
export function emitWordCheck(context: WriteContext, type: WordType, input: string): string {
  const code = type.kind === "int"
    ? renderRawInteger(context, getIntegerRange(type), input)
    : type.kind === "bits"
    ? renderBitsWord(context, type, input)
    : `runtime.encodeFlags(${input}, ${toJsonLiteral(context.path)}, ${
      renderNameTable(context.names, context.hint, type.names)
    }, ${toHexLiteral(2 ** (8 * type.size) - 1)})`;
  return emitConstant(context, context.hint, code);
}

/** Emits the store of `size` bytes at the offset in `offsetVariable`, without advancing it. */
export function emitStoreInteger(
  context: WriteContext,
  offsetVariable: string,
  raw: string,
  size: number | string,
): void {
  if (typeof size === "string") {
    return void context.lines.push(`runtime.writeUint(bytes, ${offsetVariable}, ${raw}, ${size});`);
  }
  for (let i = 0; i < size; i++) {
    context.lines.push(
      `bytes[${renderAddition(offsetVariable, i)}] = ${raw}${i < size - 1 ? ` >>> ${8 * (size - 1 - i)}` : ""};`,
    );
  }
}

export function emitAppendInteger(context: WriteContext, raw: string, size: number | string): void {
  emitStoreInteger(context, "offset", raw, size);
  context.lines.push(`offset += ${size};`);
}

export function emitWriteWord(context: WriteContext, type: WordType, input: string): string {
  const raw = emitWordCheck(context, type, input);
  const isMagnitude = type.kind === "int" && type.sign === "magnitude";
  const word = isMagnitude
    ? emitConstant(context, "word", `${raw} < 0 ? ${toHexLiteral(2 ** (8 * type.size - 1))} - ${raw} : ${raw}`)
    : raw;
  emitAppendInteger(context, word, type.size);
  return raw;
}

/** Emits the write of a value's content. The caller writes the length prefix or padding of text and bytes. */
export function emitWriteBytes(context: WriteContext, type: Exclude<M.LeafType, WordType>, input: string): void {
  const emitWriterCall = (name: string, ...extra: unknown[]) =>
    void context.lines.push(
      `offset = runtime.${name}(${["bytes", "offset", input, toJsonLiteral(context.path), ...extra].join(", ")});`,
    );
  switch (type.kind) {
    case "u64":
      return emitWriterCall("writeU64");
    case "bcd":
      return emitWriterCall("writeBcd", type.size);
    case "reserved":
      return emitWriterCall("writeReserved", type.size);
    case "time":
      return emitWriterCall("writeTime", type.zone ? toJsonLiteral(type.zone) : "context.zone", type.digits === "bcd");
    case "text":
      return emitWriterCall("writeTextValue", toJsonLiteral(type.charset ?? context.spec.protocol.charset));
    case "bytes":
      return emitWriterCall("writeHex");
    case "constant":
      return void context.lines.push(`offset = runtime.writeHex(bytes, offset, ${toJsonLiteral(type.hex)}, "");`);
  }
}
