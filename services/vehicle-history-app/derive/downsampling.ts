/** Returns at most `maxCount` evenly spaced items, including the first and last. Buffers at most 4 × `maxCount`. */
export async function downsampleItems<Item>(
  slices: AsyncIterable<Item[]> | Iterable<Item[]>,
  maxCount: number,
): Promise<{ items: Item[]; total: number }> {
  let samples: Item[] = [];
  let stride = 1;
  let total = 0;
  let last: Item | undefined;
  for await (const slice of slices) {
    for (last of slice) {
      if (total++ % stride !== 0 || samples.push(last) < 4 * maxCount) continue;
      samples = samples.filter((_, index) => index % 2 === 0);
      stride *= 2;
    }
  }
  if (last !== undefined && samples.at(-1) !== last) samples.push(last);
  if (samples.length <= maxCount) return { items: samples, total };
  const step = (samples.length - 1) / (maxCount - 1);
  return { items: Array.from({ length: maxCount }, (_, index) => samples[Math.round(index * step)]), total };
}
