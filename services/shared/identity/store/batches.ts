import type { Source } from "../../../../contracts/sources.ts";

// Multiplied by the column count, this is well below SQLite's limit of 32,766 parameters.
const BATCH_ROW_COUNT = 500;

export function* splitBatches<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH_ROW_COUNT) yield items.slice(start, start + BATCH_ROW_COUNT);
}

export function* splitBatchesBySource<Item extends { source: Source }>(items: Item[]): Generator<[Source, Item[]]> {
  for (const [source, sourceItems] of Map.groupBy(items, (item) => item.source)) {
    for (const batch of splitBatches(sourceItems)) yield [source, batch];
  }
}

/** Runs `select` for each batch of the distinct `keys`, and concatenates the results. */
export async function selectInBatches<Row>(keys: Iterable<string>, select: (batch: string[]) => Promise<Row[]>) {
  const results: Row[][] = [];
  // The SQLite driver returns rows in V8's dictionary mode. A copy is smaller, and faster to read.
  for (const batch of splitBatches([...new Set(keys)])) results.push((await select(batch)).map((row) => ({ ...row })));
  return results.flat();
}
