/** A member name, an array index, or a selector for the first array item whose `member` has the value `equals`. */
export type PathStep = string | { member: string; equals: string };

export interface ValuePath {
  text: string;
  from: keyof PathScope;
  steps: PathStep[];
}

/** The roots at which a path can start. */
export interface PathScope {
  report: unknown;
  payload: unknown;
  /** The levels of the MQTT topic. */
  topic: string[];
}

export const PATH_EXAMPLES = 'gps.lat, cells[0], items[code=SOC].value, ["a.b"], $.sent_at or $topic[2]';

const STEP_PATTERN = /\.([^.[\]\s*$]+(?: [^.[\]\s*$]+)*)|\[(\d+)\]|\["([^"]+)"\]|\[([^=\]"]+)=([^\]]+)\]/gy;

/** Returns undefined if `text` is not a valid path. */
export function parsePath(text: string): ValuePath | undefined {
  const root = /^\$(topic)?(?=[.[])/.exec(text);
  const rest = root ? text.slice(root[0].length) : text.startsWith("[") ? text : `.${text}`;
  const matches = [...rest.matchAll(STEP_PATTERN)];
  if (matches.map(([matchText]) => matchText).join("") !== rest) return undefined;
  const steps = matches.map(([, name, index, quoted, member, equals]): PathStep =>
    name ?? index ?? quoted ?? { member: member.trim(), equals: equals.trim().replace(/^(["'])(.*)\1$/, "$2") }
  );
  return { text, from: !root ? "report" : root[1] ? "topic" : "payload", steps };
}

export const isContainer = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

export function resolveSteps(start: unknown, steps: readonly PathStep[]): unknown {
  let value = start;
  for (const step of steps) {
    if (!isContainer(value)) return undefined;
    if (typeof step === "string") value = value[step];
    else if (!Array.isArray(value)) return undefined;
    else value = value.find((item) => isContainer(item) && toScalarText(item[step.member]) === step.equals);
  }
  return value;
}

/** Returns the value at `path`. Null and the empty string are returned as undefined. */
export function resolveValue(scope: PathScope, path: ValuePath | undefined): unknown {
  const value = path && resolveSteps(scope[path.from], path.steps);
  return value === null || value === "" ? undefined : value;
}

/** Matches a decimal number. `Number` alone would also accept whitespace and hexadecimal. */
export const DECIMAL_PATTERN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** Converts a scalar to text, so that 1 and "1" compare equal. Returns undefined for any other value. */
export function toScalarText(value: unknown): string | undefined {
  if (typeof value === "string") return value.trim();
  return typeof value === "number" || typeof value === "boolean" ? String(value) : undefined;
}

/** Returns the steps of the path that precede its first array selector. */
export function getMemberNames({ steps }: ValuePath): string[] {
  const names: string[] = [];
  for (const step of steps) {
    if (typeof step !== "string") break;
    names.push(step);
  }
  return names;
}
