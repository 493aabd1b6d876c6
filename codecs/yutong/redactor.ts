import { Buffer } from "node:buffer";
import { JSON_DEPTH_MAX, visitJsonSpans } from "./json_spans.ts";
import { getMemberNames, type ValuePath } from "./path.ts";

/** Each method returns its argument itself, not a copy, if there is nothing to redact. */
export interface SecretRedactor {
  /** Replaces the value of each secret member with "". */
  redactJson(text: string): string;
  /** For invalid JSON: removes the value after a secret's name, or all remaining bytes if its end is ambiguous. */
  redactBytes(bytes: Uint8Array): Uint8Array;
}

const COMPLETE_VALUE_PATTERN = String.raw`(?:"[^"\\]*(?:\\.[^"\\]*)*"|[\w.+-]+)(?=\s*[,}])`;

const decodeLatin1 = (bytes: Uint8Array) => Buffer.from(bytes).toString("latin1");

export function createSecretRedactor(paths: ValuePath[]): SecretRedactor {
  // Array levels are ignored and a report-relative path matches at any depth, so a wrong `batch` leaks no secret.
  const secrets = paths.map((path) => ({ isAnchored: path.from === "payload", names: getMemberNames(path) }));
  if (secrets.length === 0) return { redactJson: (text) => text, redactBytes: (bytes) => bytes };
  const lastNames = secrets.map(({ names }) => names.findLast((name) => !/^\d+$/.test(name)) ?? names[0]);
  // A backslash could be part of an escaped name.
  const candidatePattern = new RegExp([...lastNames, "\\"].map(RegExp.escape).join("|"));
  const byteNames = lastNames.map((name) => RegExp.escape(decodeLatin1(Buffer.from(name))));
  const secretMemberPattern = new RegExp(`(${byteNames.join("|")})(?:("\\s*:\\s*)${COMPLETE_VALUE_PATTERN}|[^]+)`, "g");

  const hasIndexSecret = secrets.some(({ names }) => /^\d+$/.test(names.at(-1)!));

  function isSecret(keyPath: readonly (string | number)[]): boolean {
    // Most values of a large payload are array elements, and converting each index to a string is slow.
    if (!hasIndexSecret && typeof keyPath.at(-1) === "number") return false;
    return secrets.some(({ isAnchored, names }) => {
      let keyIndex = keyPath.length - 1;
      for (let nameIndex = names.length - 1; nameIndex >= 0; keyIndex--) {
        if (keyIndex < 0) return false;
        if (String(keyPath[keyIndex]) === names[nameIndex]) nameIndex--;
        else if (typeof keyPath[keyIndex] !== "number" || nameIndex === names.length - 1) return false;
      }
      while (typeof keyPath[keyIndex] === "number") keyIndex--;
      return !isAnchored || keyIndex < 0;
    });
  }

  return {
    redactJson(text) {
      if (!candidatePattern.test(text)) return text;
      const spans: { start: number; end: number }[] = [];
      visitJsonSpans(text, JSON_DEPTH_MAX, (keyPath, start, end) => {
        if (!isSecret(keyPath)) return;
        while (spans.length > 0 && spans[spans.length - 1].start > start) spans.pop();
        spans.push({ start, end });
      });
      const retainedChunks = spans.map(({ start }, index) => text.slice(spans[index - 1]?.end ?? 0, start));
      return spans.length === 0 ? text : [...retainedChunks, text.slice(spans[spans.length - 1].end)].join('""');
    },
    redactBytes(bytes) {
      const text = decodeLatin1(bytes);
      const redactedText = text.replace(secretMemberPattern, (_, name, colon) => colon ? `${name}${colon}""` : name);
      return redactedText === text ? bytes : Buffer.from(redactedText, "latin1");
    },
  };
}
