/** Generates the code that reads leaf values, and defines the context shared by the decoder generators. */
import { joinPath } from "../runtime/reader.ts";
import type * as M from "../spec/model.ts";
import {
  computeScale,
  getBitMask,
  getFixedSize,
  getIntegerRange,
  getUnclaimedBitMask,
  hasReservedBits,
  isWordType,
  listSentinels,
  type ProtocolSpec,
  type WordType,
} from "./model.ts";
import { type FieldScope, renderBitField } from "./scope.ts";
import { type ConstantTable, renderAddition, toHexLiteral, toJsonLiteral, toPathLiteral } from "./source.ts";

/** A position in a generated read function, whose parameters are `state`, `bytes`, `offset` and `end`. */
export interface ReadContext {
  spec: ProtocolSpec;
  /** True if the generated code records an explanation row for each field. */
  explain: boolean;
  names: ConstantTable;
  lines: string[];
  allocateName(hint: string): string;
  scope: FieldScope;
  /** The base name for generated variables. */
  hint: string;
  path: string;
  /** Set for the framing bytes of the value at `path`: "length", "count" or "id". */
  role?: string;
  /** The name of the variable that holds the exclusive end offset. */
  end: string;
  /** Renders the statement that aborts the read after `call` sets the error. Omit `call` if it is already set. */
  renderFailure(call?: string): string;
}

export interface ReadExpression {
  /** An expression for the decoded value that does not depend on `offset`. */
  value: string;
  /** The expression that conditions and sizes of later fields refer to. */
  raw?: string;
}

export function emitConstant(context: ReadContext, hint: string, code: string): string {
  const name = context.allocateName(hint);
  context.lines.push(`const ${name} = ${code};`);
  return name;
}

export function emitGuard(context: ReadContext, test: string, call?: string): void {
  context.lines.push(`if (${test}) ${context.renderFailure(call)}`);
}

export function emitBoundsCheck(context: ReadContext, size: number | string): void {
  emitGuard(
    context,
    `offset + ${size} > ${context.end}`,
    `runtime.failTruncated(state, ${toPathLiteral(context.path)}, offset, ${context.end}, ${size})`,
  );
}

export function emitExplanationRow(
  context: ReadContext,
  from: string,
  to: string,
  meta: M.IntOptions,
  { value, raw }: ReadExpression,
): void {
  if (!context.explain) return;
  const row = Object.entries({
    path: toPathLiteral(context.role ? joinPath(context.path, context.role) : context.path),
    original: meta.original && toJsonLiteral(meta.original),
    value,
    raw,
    unit: meta.unit && toJsonLiteral(meta.unit),
  }).flatMap(([key, code]) => code ? [`${key}: ${code}`] : []);
  context.lines.push(`runtime.addExplanationRow(state, bytes, ${from}, ${to}, { ${row.join(", ")} });`);
}

export function emitRangeAnnotations(context: ReadContext, from: string, to: string, meta: M.FieldMetadata): void {
  if (meta.secret) context.lines.push(`runtime.addSecretRange(state, ${from}, ${to});`);
  if (meta.span) context.lines.push(`runtime.addSpan(state, ${toJsonLiteral(meta.span)}, ${from}, ${to});`);
}

export function renderIntegerRead(size: number, offset: number, signed = false): string {
  const bytes = Array.from({ length: size }, (_, i) => {
    const shift = 8 * (size - 1 - i);
    return `bytes[${renderAddition("offset", offset + i)}]${shift ? ` << ${shift}` : ""}`;
  }).join(" | ");
  if (signed) return size === 4 ? bytes : `(${bytes}) << ${32 - 8 * size} >> ${32 - 8 * size}`;
  return size === 4 ? `(${bytes}) >>> 0` : bytes;
}

/** Renders a reference to the name table of an enum, including its sentinels, or of a word's flags. */
export function renderNameTable(
  names: ConstantTable,
  hint: string,
  byCode: M.NamesByCode,
  extra: [string, number][] = [],
): string {
  const allNames: M.NamesByCode = { ...byCode, ...Object.fromEntries(extra.map(([name, code]) => [code, name])) };
  const entries = Object.entries(allNames).map(([code, name]) =>
    `${code.startsWith("-") ? toJsonLiteral(code) : code}: ${toJsonLiteral(name)}`
  );
  if (entries.length === 0) return "nameTables." + names.add("unnamed", "runtime.createNameTable<never>({})");
  return "nameTables." +
    names.add(hint, `runtime.createNameTable({ ${entries.join(", ")} })`, Object.values(allNames)[0]);
}

function renderScaledValue(
  context: ReadContext,
  hint: string,
  int: M.IntOptions & { size: number },
  raw: string,
): string {
  const sentinels = listSentinels(int);
  if (int.values) return `${renderNameTable(context.names, hint, int.values, sentinels)}.byCode[${raw}] ?? ${raw}`;
  const { step, offset, divisor } = computeScale(int);
  const unscaled = renderAddition(step === 1 ? raw : `${raw} * ${step}`, offset);
  const scaled = divisor === 1 ? unscaled : `${offset === 0 ? unscaled : `(${unscaled})`} / ${divisor}`;
  if (sentinels.length === 0) return scaled;
  const sentinelBranches = sentinels.map(([name, code], i) =>
    (i < sentinels.length - 1 ? `${raw} === ${toHexLiteral(code)} ? ` : "") + toJsonLiteral(name)
  );
  return `${renderNotSentinelTest(int, raw)} ? ${scaled} : ${sentinelBranches.join(" : ")}`;
}

/** Renders a test that `raw` is not a sentinel. One comparison suffices if the sentinels are the highest codes. */
export function renderNotSentinelTest(int: M.IntOptions & { size: number }, raw: string): string {
  const codes = listSentinels(int).map(([, code]) => code);
  const lowest = Math.min(...codes);
  if (lowest + codes.length === 2 ** (8 * int.size)) return `${raw} < ${toHexLiteral(lowest)}`;
  return codes.map((code) => `${raw} !== ${toHexLiteral(code)}`).join(" && ");
}

function renderBitsObject(context: ReadContext, bits: M.Bits, raw: string): string {
  const unclaimedBits = `${raw} & ${toHexLiteral(getUnclaimedBitMask(bits))}`;
  const members = Object.entries(bits.members).map(([name, member]) => {
    if (member.kind === "flag") return `${name}: (${raw} & ${toHexLiteral(getBitMask(member))}) !== 0`;
    if (member.kind === "flagSet") {
      return `${name}: runtime.listSetBits(${unclaimedBits}, ${
        renderNameTable(context.names, context.hint, member.names)
      })`;
    }
    return `${name}: ${renderScaledValue(context, name, getIntegerRange(member), renderBitField(raw, member))}`;
  });
  return `{ ${
    [...members, ...hasReservedBits(bits) ? [`reserved: (${unclaimedBits}) >>> 0 || undefined`] : []].join(", ")
  } }`;
}

/** Emits the read of a word. `code` is the expression for its raw integer, and `offsetCode` for its offset. */
export function emitReadWord(context: ReadContext, type: WordType, code: string, offsetCode: string): ReadExpression {
  const isPlain = type.kind === "int" && renderScaledValue(context, context.hint, type, "") === "";
  const raw = emitConstant(context, isPlain ? context.hint : `${context.hint}Raw`, code);
  if (type.kind === "bits") return { value: renderBitsObject(context, type, raw), raw };
  if (type.kind === "flags") {
    return { value: `runtime.listSetBits(${raw}, ${renderNameTable(context.names, context.hint, type.names)})`, raw };
  }
  if (type.only) {
    const [min, max] = type.only;
    const message = toJsonLiteral(`expected a code from ${min} to ${max}`);
    emitGuard(
      context,
      `${raw} < ${min} || ${raw} > ${max}`,
      `runtime.setDecodeError(state, "bad_value", ${toPathLiteral(context.path)}, ${offsetCode}, ${message})`,
    );
  }
  return { value: renderScaledValue(context, context.hint, type, raw), raw };
}

function renderWordRead(context: ReadContext, type: WordType, offset: number): string {
  if (type.kind !== "int" || type.sign === "none") return renderIntegerRead(type.size, offset);
  if (type.sign === "twosComplement") return renderIntegerRead(type.size, offset, true);
  const word = emitConstant(context, `${context.hint}Word`, renderIntegerRead(type.size, offset));
  const signBit = toHexLiteral(2 ** (8 * type.size - 1));
  return `${word} < ${signBit} ? ${word} : ${signBit} - ${word}`;
}

/** Renders the read of text or bytes from the offset `from` to the offset `to`. */
export function renderStringRead(
  context: ReadContext,
  type: M.Text | M.Bytes,
  from: string,
  to: string,
  padded: boolean,
): string {
  if (type.kind === "bytes") return `runtime.toHex(bytes, ${from}, ${to})`;
  const charset = toJsonLiteral(type.charset ?? context.spec.protocol.charset);
  return `runtime.readText(bytes, ${from}, ${to}, ${charset}, ${toJsonLiteral(padded ? type.pad ?? "nul" : "none")})`;
}

function emitFixedValue(
  context: ReadContext,
  type: M.LeafType,
  offset: number,
  from: string,
  to: string,
): ReadExpression {
  if (isWordType(type)) return emitReadWord(context, type, renderWordRead(context, type, offset), from);
  const bindConstant = (code: string) => ({ value: emitConstant(context, context.hint, code) });
  switch (type.kind) {
    case "u64":
      return bindConstant(`runtime.readU64(bytes, ${from})`);
    case "bcd":
      return bindConstant(`runtime.toHex(bytes, ${from}, ${to})`);
    case "reserved":
      return bindConstant(`runtime.readReserved(bytes, ${from}, ${to})`);
    case "time": {
      const readerName = type.digits === "bcd" ? "readBcdTime" : "readBinaryTime";
      return bindConstant(
        `runtime.${readerName}(bytes, ${from}, ${type.zone ? toJsonLiteral(type.zone) : "state.zone"})`,
      );
    }
    case "constant": {
      const expected = toJsonLiteral(type.hex.toLowerCase());
      const error = `runtime.setDecodeError(state, "bad_value", ${toPathLiteral(context.path)}, ${from}, ${
        toJsonLiteral(`expected ${type.hex}`)
      })`;
      emitGuard(context, `runtime.toHex(bytes, ${from}, ${to}) !== ${expected}`, error);
      return { value: expected };
    }
    default:
      return bindConstant(renderStringRead(context, type, from, to, true));
  }
}

/** Emits the read of a fixed-size value `offset` bytes after the cursor. The caller checks bounds and advances it. */
export function emitReadFixed(context: ReadContext, type: M.LeafType, offset: number): ReadExpression {
  const from = renderAddition("offset", offset);
  const to = renderAddition("offset", offset + (getFixedSize(type) ?? 0));
  const result = emitFixedValue(context, type, offset, from, to);
  emitExplanationRow(context, from, to, type, result);
  emitRangeAnnotations(context, from, to, type);
  return result;
}
