const PROGRESS_INTERVAL_MS = 2000;

/** Returns a function that prints its text to standard error, at most once per PROGRESS_INTERVAL_MS. */
export function createProgressPrinter(): (text: string) => void {
  let printedMs = performance.now();
  return (text) => {
    if (performance.now() - printedMs < PROGRESS_INTERVAL_MS) return;
    printedMs = performance.now();
    console.error(text);
  };
}

/** Returns a function that counts the completed items of `step`, and prints the count like `createProgressPrinter`. */
export function createProgressReporter(step: string, total: number): (increment?: number) => void {
  const printProgress = createProgressPrinter();
  let completedCount = 0;
  return (increment = 1) => printProgress(`${step}: ${completedCount += increment} of ${total}`);
}
