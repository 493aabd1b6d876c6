// Adds the offset in the file CHAOS_CLOCK_FILE to the wall clock of this thread, and of every worker that it starts.
// The machine's clock, the monotonic clock and file modification times are unaffected.
const POLL_MS = 50;

const offsetPath = Deno.env.get("CHAOS_CLOCK_FILE")!;
const readOffsetMs = () => Number(Deno.readTextFileSync(offsetPath));
let offsetMs = readOffsetMs();
Deno.unrefTimer(Number(setInterval(() => offsetMs = readOffsetMs(), POLL_MS)));

const readMachineTimeMs = Date.now;
Date.now = () => readMachineTimeMs() + offsetMs;
globalThis.Date = new Proxy(Date, {
  construct: (target, parameters, newTarget) =>
    Reflect.construct(target, parameters.length > 0 ? parameters : [Date.now()], newTarget),
});

globalThis.Worker = class extends Worker {
  constructor(moduleUrl: string | URL, options?: WorkerOptions) {
    const source = [import.meta.url, moduleUrl].map((url) => `import ${JSON.stringify(url)};`).join("");
    super(`data:text/javascript,${encodeURIComponent(source)}`, options);
  }
};
