import { statfsSync } from "node:fs";
import { join } from "node:path";
import { getErrorMessage } from "../../../services/shared/util/mod.ts";
import { runProgram } from "../../infra/server.ts";

/** A separate file system on which writes can be made to fail with a real ENOSPC. */
export interface TmpfsVolume extends AsyncDisposable {
  fill(): Promise<void>;
  free(): Promise<void>;
}

/** This is only a limit: a tmpfs uses as much memory as its files need. */
const DEFAULT_SIZE_OPTION = "size=50%";
const REFILL_INTERVAL_MS = 20;
const HEADROOM_BYTES = 16 * 2 ** 20;

/** Returns undefined if a tmpfs cannot be mounted. Mounting requires Linux and root. */
export async function mountVolume(path: string): Promise<TmpfsVolume | undefined> {
  try {
    await runProgram("mount", ["-t", "tmpfs", "-o", DEFAULT_SIZE_OPTION, "tmpfs", path]);
  } catch {
    return undefined;
  }
  const resizeVolume = (size: string) => runProgram("mount", ["-o", `remount,${size}`, path]);
  const fillerPath = join(path, "filler");
  const filler = new Uint8Array(2 ** 20);
  let refillTimer: ReturnType<typeof setInterval> | undefined;

  function consumeFreeSpace(): void {
    try {
      while (true) Deno.writeFileSync(fillerPath, filler, { append: true });
    } catch (error) {
      if (!getErrorMessage(error).includes("No space left")) throw error;
    }
  }

  return {
    async fill() {
      const { blocks, bfree, bsize } = statfsSync(path);
      await resizeVolume(`size=${(blocks - bfree) * bsize + HEADROOM_BYTES}`);
      // Retention keeps freeing space, so the volume is refilled periodically.
      refillTimer = setInterval(consumeFreeSpace, REFILL_INTERVAL_MS);
      consumeFreeSpace();
    },
    async free() {
      clearInterval(refillTimer);
      await resizeVolume(DEFAULT_SIZE_OPTION);
      await Deno.remove(fillerPath);
    },
    async [Symbol.asyncDispose]() {
      clearInterval(refillTimer);
      await runProgram("umount", ["--lazy", path]);
    },
  };
}
