/** Wraps a message's generated read and write functions in the public `MessageCodec` interface. */
import { formatHexId, toHex } from "./hex.ts";
import { MESSAGE_ENTRIES_MAX, WARNINGS_MAX } from "./limits.ts";
import { bufferPool, ensurePoolCapacity, takePooledBytes } from "./pool.ts";
import {
  addExplanationRow,
  addSecretRange,
  addWarning,
  type CodecContext,
  type DecoderState,
  formatByteCount,
  type ReadFunction,
} from "./reader.ts";
import type * as T from "./types.ts";
import { EncodeException, isObject, type WriteFunction, writeHex } from "./writer.ts";

export interface MessageDefinition<Name, Value> {
  name: Name;
  id?: number;
  direction?: "up" | "down" | "both";
  original?: string;
  hasSecrets: boolean;
  keepsTrailing: boolean;
  read: ReadFunction<Value>;
  write: WriteFunction;
}

const EMPTY_LIST: readonly never[] = Object.freeze([]);

// Generated code never calls user code, so calls cannot nest and one decoder state and encoder context can be reused.
const INITIAL_ERROR: T.DecodeIssue = { code: "truncated", path: "", offset: 0, message: "" };
const decoderState: DecoderState = {
  edition: "",
  profile: "",
  zone: "",
  offset: 0,
  error: INITIAL_ERROR,
  annotations: [],
  remainingEntries: 0,
  entryBytes: 0,
  warningCount: 0,
  hasTooManyItems: false,
};
const encoderContext: CodecContext = { edition: "", profile: "", zone: "" };

function applyOptions<C extends CodecContext>(
  context: C,
  options: T.BaseCodecOptions,
  standardProfile: T.BaseProfile,
): C {
  const profile = options.profile ?? standardProfile;
  // These values rarely change, and a store into a long-lived object is slower than a comparison.
  if (context.edition !== options.edition) context.edition = options.edition;
  if (context.profile !== profile.name) context.profile = profile.name;
  if (context.zone !== profile.zone) context.zone = profile.zone;
  return context;
}

function decodeBytes<Name, Value extends object>(
  state: DecoderState,
  message: MessageDefinition<Name, Value>,
  read: ReadFunction<Value>,
  bytes: Uint8Array,
  start: number,
  end: number,
): T.MessageDecodeResult<Name, Value> {
  if (state.annotations.length > 0) state.annotations = [];
  state.remainingEntries = MESSAGE_ENTRIES_MAX;
  state.entryBytes = 0;
  state.warningCount = 0;
  state.hasTooManyItems = false;
  if (end > bytes.length) end = bytes.length;
  const value = read(state, bytes, start > end ? end : start, end);
  if (value === undefined) return { ok: false, error: state.error };
  if (state.offset < end && message.keepsTrailing) attachTrailingBytes(state, value, message.hasSecrets, bytes, end);
  const { name } = message;
  if (state.annotations.length > 0) return buildAnnotatedResult(state, name, value);
  return { ok: true, name, value, end: state.offset, warnings: EMPTY_LIST, spans: EMPTY_LIST, secrets: EMPTY_LIST };
}

// The next two functions are separate from `decodeBytes`, to keep that small enough for V8 to inline.
function attachTrailingBytes(
  state: DecoderState,
  value: object,
  isSecret: boolean,
  bytes: Uint8Array,
  end: number,
): void {
  Object.assign(value, { trailing: toHex(bytes, state.offset, end) });
  addWarning(
    state,
    "trailing_bytes",
    "trailing",
    state.offset,
    `${formatByteCount(end - state.offset)} after the last field; kept as bytes`,
  );
  if (isSecret) addSecretRange(state, state.offset, end);
  state.offset = end;
}

function buildAnnotatedResult<Name, Value>(
  state: DecoderState,
  name: Name,
  value: Value,
): T.MessageDecodeResult<Name, Value> {
  const warnings: T.DecodeIssue[] = [], spans: T.NamedByteRange[] = [], secrets: T.ByteRange[] = [];
  for (const annotation of state.annotations) {
    if (annotation.kind === "warning") warnings.push(annotation.item);
    else if (annotation.kind === "span") spans.push(annotation.item);
    else if (annotation.kind === "secret") secrets.push(annotation.item);
  }
  if (state.warningCount > WARNINGS_MAX) {
    const message = `warnings after the first ${WARNINGS_MAX} are omitted`;
    warnings.push({ code: "too_many_warnings", path: "", offset: state.offset, message });
  }
  return { ok: true, name, value, end: state.offset, warnings, spans, secrets };
}

export interface CompiledCodec<Name, Value, Options> extends T.MessageCodec<Name, Value, Options> {
  /** Used by the generated explainer, whose `read` function records a row for each field. */
  explainWith(
    read: ReadFunction<object>,
    bytes: Uint8Array,
    start: number,
    end: number,
    options: Options,
  ): T.MessageExplanation;
}

export function createMessageCodec<const Name extends string, Value extends object, Options extends T.BaseCodecOptions>(
  standardProfile: T.BaseProfile,
  message: MessageDefinition<Name, Value>,
): CompiledCodec<Name, Value, Options> {
  const { name, id, direction, original, hasSecrets, keepsTrailing, read, write } = message;

  function encodeInto(target: Uint8Array, offset: number, value: unknown, options: Options): number | T.EncodeError {
    const context = applyOptions(encoderContext, options, standardProfile);
    try {
      if (!keepsTrailing || !isObject(value) || value.trailing === undefined) {
        return write(context, target, offset, value, "");
      }
      const { trailing, ...body } = value;
      return writeHex(target, write(context, target, offset, body, ""), trailing, "trailing");
    } catch (thrown) {
      if (thrown instanceof EncodeException) return { code: thrown.code, path: thrown.path, message: thrown.message };
      throw thrown;
    }
  }

  function encode(value: unknown, options: Options): T.EncodeResult {
    const end = encodeInto(bufferPool.bytes, bufferPool.usedBytes, value, options);
    if (typeof end !== "number") return { ok: false, error: end };
    if (end <= bufferPool.bytes.length) return { ok: true, bytes: takePooledBytes(end) };
    ensurePoolCapacity(end - bufferPool.usedBytes);
    return encode(value, options);
  }

  return {
    name,
    id,
    direction,
    original,
    hasSecrets,
    decode: (bytes, start, end, options) =>
      decodeBytes(applyOptions(decoderState, options, standardProfile), message, read, bytes, start, end),
    encode,
    encodeInto,
    explainWith(readWithRows, bytes, start, end, options) {
      const state = applyOptions(decoderState, options, standardProfile);
      const result = decodeBytes<Name, object>(state, message, readWithRows, bytes, start, end);
      const trailing = result.ok ? result.warnings.find(({ code }) => code === "trailing_bytes") : undefined;
      if (trailing) {
        addExplanationRow(state, bytes, trailing.offset, state.offset, {
          path: "trailing",
          value: toHex(bytes, trailing.offset, state.offset),
        });
      }
      return { rows: collectRows(state), result };
    },
  };
}

function collectRows({ annotations }: DecoderState): T.ExplanationRow[] {
  const secrets = annotations.flatMap((annotation) => annotation.kind === "secret" ? [annotation.item] : []);
  const isSecret = ({ offset }: T.ExplanationRow) => secrets.some(({ start, end }) => offset >= start && offset < end);
  return annotations.flatMap(({ kind, item }) =>
    kind !== "row" ? [] : isSecret(item) ? { ...item, secret: true } : item
  );
}

export function createUnknownMessageFailure(id: number, offset: number) {
  const message = `no layout for message ${formatHexId(id)}`;
  return { ok: false, error: { code: "unknown_message", path: "", offset, message } } as const;
}
