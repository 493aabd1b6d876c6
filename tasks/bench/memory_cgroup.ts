/** A memory cgroup for the benchmark's own child processes. Linux only. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { getErrorMessage, UserError } from "../../services/shared/util/mod.ts";

export interface MemoryCgroup extends Disposable {
  /** A shell command prefix that moves the shell into the cgroup. */
  joinCommand: string;
  /** The peak of everything that the kernel charges to the cgroup, including page cache. */
  readPeakBytes(): number;
  countOomKills(): number;
}

const CONTROL_FILES = {
  v1: {
    limit: "memory.limit_in_bytes",
    swapLimit: "memory.memsw.limit_in_bytes",
    peak: "memory.max_usage_in_bytes",
    events: "memory.oom_control",
  },
  v2: { limit: "memory.max", swapLimit: "memory.swap.max", peak: "memory.peak", events: "memory.events" },
};

/** Creates a child of this process's cgroup, so that its limits still apply, or of the directory in BENCH_CGROUP. */
export function createMemoryCgroup(limitBytes: number): MemoryCgroup {
  const membership = Deno.readTextFileSync("/proc/self/cgroup");
  const v1Path = /^\d+:memory:(.*)$/m.exec(membership)?.[1];
  const ownDirectory = v1Path
    ? `/sys/fs/cgroup/memory${v1Path}`
    : `/sys/fs/cgroup${/^0::(.*)$/m.exec(membership)?.[1]}`;
  const directory = join(Deno.env.get("BENCH_CGROUP") ?? ownDirectory, `vehicle-bench-${Deno.pid}`);
  const files = CONTROL_FILES[v1Path ? "v1" : "v2"];
  const readControl = (name: string) => Deno.readTextFileSync(join(directory, name));
  const writeControl = (name: string, value: number) => Deno.writeTextFileSync(join(directory, name), String(value));

  using cleanup = new DisposableStack();
  try {
    Deno.mkdirSync(directory);
    cleanup.defer(() => Deno.removeSync(directory));
    writeControl(files.limit, limitBytes);
    // Version 1 limits memory and swap together, and version 2 limits swap alone.
    if (existsSync(join(directory, files.swapLimit))) writeControl(files.swapLimit, v1Path ? limitBytes : 0);
  } catch (error) {
    throw new UserError(
      `Cannot create the memory cgroup ${directory}: ${getErrorMessage(error)}. ` +
        "Set BENCH_CGROUP to a writable cgroup directory whose children have the memory controller.",
    );
  }
  const ownedCleanup = cleanup.move();
  return {
    joinCommand: `echo $$ > '${join(directory, "cgroup.procs")}'`,
    readPeakBytes: () => Number(readControl(files.peak)),
    countOomKills: () => Number(/^oom_kill (\d+)/m.exec(readControl(files.events))![1]),
    [Symbol.dispose]: () => ownedCleanup.dispose(),
  };
}
