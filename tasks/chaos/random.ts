/** Returns a deterministic, well-distributed 32-bit hash of `numbers`. */
export function hashNumbers(...numbers: number[]): number {
  let state = 0x9e3779b9;
  for (const number of numbers) {
    state = Math.imul(state ^ number ^ (state >>> 16), 0x21f0aaad);
    state = Math.imul(state ^ (state >>> 15), 0x735a2d97);
    state ^= state >>> 15;
  }
  return state >>> 0;
}

export type SeededRandom = ReturnType<typeof createSeededRandom>;

export function createSeededRandom(...seed: number[]) {
  let drawCount = 0;
  /** Returns an integer from `min` to `max`, inclusive. */
  const nextInt = (min: number, max: number) => min + hashNumbers(...seed, drawCount++) % (max - min + 1);
  return {
    nextInt,
    pick: <Item>(items: readonly Item[]): Item => items[nextInt(0, items.length - 1)],
    shuffle: <Item>(items: readonly Item[]): Item[] =>
      items.map((item) => ({ item, rank: nextInt(0, 1e9) })).sort((a, b) => a.rank - b.rank).map(({ item }) => item),
  };
}
