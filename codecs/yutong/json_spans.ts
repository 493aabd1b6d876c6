/** The maximum nesting depth of a payload. It bounds the recursion in this package. */
export const JSON_DEPTH_MAX = 32;

/** `keyPath` holds the member names and array indexes that lead to the value. The array is reused between calls. */
export type JsonSpanVisitor = (keyPath: readonly (string | number)[], start: number, end: number) => void;

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT, SPACE] = [...'"\\,[]{} ']
  .map((character) => character.charCodeAt(0));

/** Counts the objects and arrays of `bytes` and finds their greatest depth, without allocating or validating. */
export function measureJsonStructure(bytes: Uint8Array): { containerCount: number; depth: number } {
  let containerCount = 0, depth = 0, currentDepth = 0;
  for (let offset = 0; offset < bytes.length; offset++) {
    const byte = bytes[offset];
    if (byte === QUOTE) {
      for (offset++; offset < bytes.length && bytes[offset] !== QUOTE; offset++) {
        if (bytes[offset] === BACKSLASH) offset++;
      }
    } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      containerCount++;
      depth = Math.max(depth, ++currentDepth);
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) currentDepth--;
  }
  return { containerCount, depth };
}

/**
 * Calls `visit` with the start and end offsets of each value in `text`, children first. This lets a payload be split
 * and redacted with all other text unchanged. Values deeper than `maxDepth` are skipped. `text` must be valid JSON.
 */
export function visitJsonSpans(text: string, maxDepth: number, visit: JsonSpanVisitor): void {
  const keyPath: (string | number)[] = [];
  let offset = 0;

  function peekToken(): number {
    while (text.charCodeAt(offset) <= SPACE) offset++;
    return text.charCodeAt(offset);
  }

  function skipString(): void {
    for (offset++; text.charCodeAt(offset) !== QUOTE; offset++) if (text.charCodeAt(offset) === BACKSLASH) offset++;
    offset++;
  }

  function skipValue(): void {
    for (let depth = 0; offset < text.length;) {
      const code = text.charCodeAt(offset);
      const isClosingBracket = code === CLOSE_LIST || code === CLOSE_OBJECT;
      if (depth === 0 && (isClosingBracket || code === COMMA || code <= SPACE)) return;
      if (isClosingBracket) depth--;
      else if (code === OPEN_LIST || code === OPEN_OBJECT) depth++;
      if (code === QUOTE) skipString();
      else offset++;
    }
  }

  function readName(): string {
    const start = offset;
    skipString();
    const name = text.slice(start + 1, offset - 1);
    offset = text.indexOf(":", offset) + 1;
    return name.includes("\\") ? JSON.parse(`"${name}"`) : name;
  }

  function readValue(): void {
    const opening = peekToken();
    const start = offset;
    if (keyPath.length < maxDepth && (opening === OPEN_LIST || opening === OPEN_OBJECT)) {
      const closing = opening === OPEN_LIST ? CLOSE_LIST : CLOSE_OBJECT;
      offset++;
      for (let index = 0; peekToken() !== closing; index++) {
        keyPath.push(opening === OPEN_LIST ? index : readName());
        readValue();
        keyPath.pop();
        if (peekToken() === COMMA) offset++;
      }
      offset++;
    } else skipValue();
    visit(keyPath, start, offset);
  }
  readValue();
}
