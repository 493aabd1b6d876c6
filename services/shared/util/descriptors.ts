// The process's file descriptor limit, and a reserve of descriptors that sockets cannot take.
import { getErrorMessage } from "./user_error.ts";

const NULL_DEVICE = Deno.build.os === "windows" ? "NUL" : "/dev/null";
const RESERVE_SIZE = 8;

const isDescriptorExhaustion = (error: unknown) => /too many open files/i.test(getErrorMessage(error));

/** Opens the null device until `files` has `count` elements, or the process has no free descriptor. */
function openNullFiles(files: Deno.FsFile[], count: number): void {
  try {
    while (files.length < count) files.push(Deno.openSync(NULL_DEVICE));
  } catch (error) {
    if (!isDescriptorExhaustion(error)) throw error;
  }
}

/** Counts up to `countMax` free descriptors by opening them. Opens on other threads can fail in the meantime. */
export function countFreeDescriptors(countMax: number): number {
  const files: Deno.FsFile[] = [];
  try {
    openNullFiles(files, countMax);
    return files.length;
  } finally {
    for (const file of files) file.close();
  }
}

/** Both are per thread. */
const reservedFiles: Deno.FsFile[] = [];
let reserveUserCount = 0;

export function refillDescriptorReserve(): void {
  if (reserveUserCount > 0) openNullFiles(reservedFiles, RESERVE_SIZE);
}

/** Holds descriptors for this thread's `withDescriptorReserve` calls, until the result is disposed of. */
export function reserveDescriptors(): Disposable {
  reserveUserCount++;
  refillDescriptorReserve();
  return {
    [Symbol.dispose]() {
      if (--reserveUserCount === 0) reservedFiles.splice(0).forEach((file) => file.close());
    },
  };
}

/** Runs the synchronous `operation`. While it fails for lack of a descriptor, releases a reserved one and retries. */
export function withDescriptorReserve<Result>(operation: () => Result): Result {
  try {
    while (true) {
      try {
        return operation();
      } catch (error) {
        if (reservedFiles.length === 0 || !isDescriptorExhaustion(error)) throw error;
        reservedFiles.pop()!.close();
      }
    }
  } finally {
    refillDescriptorReserve();
  }
}
