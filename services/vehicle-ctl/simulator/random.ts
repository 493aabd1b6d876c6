function mixBits(word: number): number {
  word = Math.imul(word ^ word >>> 16, 0x85ebca6b);
  word = Math.imul(word ^ word >>> 13, 0xc2b2ae35);
  return word ^ word >>> 16;
}

/** Returns a pseudorandom number in [0, 1) that depends only on the three integer arguments. */
export function computeRandomFraction(seed: number, streamId: number, index: number): number {
  return (mixBits(mixBits(mixBits(seed + 0x9e3779b9) + streamId) + index) >>> 0) / 2 ** 32;
}

/** Returns a function that gives the next pseudorandom number of `streamId`, scaled to [low, high). */
export function createRandomSequence(seed: number, streamId: number): (low: number, high: number) => number {
  let index = 0;
  return (low, high) => low + (high - low) * computeRandomFraction(seed, streamId, index++);
}
