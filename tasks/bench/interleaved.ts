const ROUNDS = 100;
const CALLS_PER_ROUND = 800;
/** The number of inputs that a benchmark prepares. Its operation is called with each index in rotation. */
export const INPUT_COUNT = 16;

export type BenchmarkOperation = (index: number) => unknown;

const retainedResults = new Array(INPUT_COUNT);

export function repeatOperation(operation: BenchmarkOperation, callCount: number): void {
  for (let call = 0; call < callCount; call++) retainedResults[call % INPUT_COUNT] = operation(call % INPUT_COUNT);
}

/** Returns each operation's ns per call in its fastest round. Rounds are interleaved, so other load affects all. */
export function measureBestNs(operations: BenchmarkOperation[]): number[] {
  const bestTimesNs = operations.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    operations.forEach((operation, index) => {
      const startMs = performance.now();
      repeatOperation(operation, CALLS_PER_ROUND);
      bestTimesNs[index] = Math.min(bestTimesNs[index], (performance.now() - startMs) * 1e6 / CALLS_PER_ROUND);
    });
  }
  return bestTimesNs.map(Math.round);
}
