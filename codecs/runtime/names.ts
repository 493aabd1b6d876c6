/** A bidirectional map between names and an enum's codes or a word's bit indexes. */
export interface NameTable<Name> {
  byCode: Readonly<Record<number, Name | undefined>>;
  byName: ReadonlyMap<unknown, number>;
}

export function createNameTable<const Name>(byCode: Record<number, Name>): NameTable<Name> {
  const byName = new Map(Object.entries(byCode).map(([code, name]) => [name, Number(code)]));
  // V8 stores an object with sparse codes, such as 1, 2 and 0xFE, as a hash table. A dense array is faster.
  const fitsByte = Object.keys(byCode).map(Number).every((code) => code >= 0 && code <= 0xff);
  return { byCode: fitsByte ? Array.from({ length: 0x100 }, (_, code) => byCode[code]) : byCode, byName };
}

/** Lists the bits set in `word`, lowest first. Each is its name, or its index if it has no name. */
export function listSetBits<Name>(word: number, { byCode }: NameTable<Name>): (Name | number)[] {
  if (word === 0) return [];
  let count = 0;
  for (let remaining = word | 0; remaining !== 0; remaining &= remaining - 1 | 0) count++;
  const bits = new Array<Name | number>(count);
  for (let i = 0, remaining = word | 0; i < count; i++, remaining &= remaining - 1 | 0) {
    const bit = 31 - Math.clz32(remaining & -remaining);
    bits[i] = byCode[bit] ?? bit;
  }
  return bits;
}

/** Sums the numbers in `list`. Sentinels count as 0. */
export function sumNumbers(list: unknown): number {
  return Array.isArray(list) ? list.reduce((sum, item) => typeof item === "number" ? sum + item : sum, 0) : 0;
}
