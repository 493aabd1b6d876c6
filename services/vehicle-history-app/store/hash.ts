/**
 * Computes a 52-bit hash of two strings. Row keys derive from it, so it is part of the stored format. It only has to
 * distinguish the rows of one millisecond, and a node:crypto digest would cost more than storing the row.
 */
export function computeHash52(first: string, second = ""): number {
  let low = 0x811c9dc5 ^ first.length;
  let high = 0x2545f491;
  for (let index = 0; index < first.length + second.length; index++) {
    const codeUnit = index < first.length ? first.charCodeAt(index) : second.charCodeAt(index - first.length);
    low = Math.imul(low ^ codeUnit, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ low, 0x85ebca6b);
    high ^= high >>> 13;
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}
