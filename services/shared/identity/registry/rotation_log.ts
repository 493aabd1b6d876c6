// The highest auth code rotation that this node has seen for each terminal. A database that is restored from a backup
// has lower values, which would make revoked auth codes (鉴权码) valid again.
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { RuntimeContext } from "../../core/mod.ts";
import { getErrorMessage, ignoreNotFound } from "../../util/mod.ts";
import type { Binding } from "../store/mod.ts";

const getLogPath = (dataDir: string) => join(dataDir, "identity-cache", "jt808.rotations");

/** Stored format: append-only lines of a device id, a space, the rotation and a semicolon, so that threads need no lock. */
const LINE_PATTERN = /^(\S+) (\d+);$/gm;

/** Returns the rotations by device id. Throws if the file exists and cannot be read. */
export function readRotationLog(dataDir: string): Map<string, number> {
  const rotations = new Map<string, number>();
  const text = ignoreNotFound(() => Deno.readTextFileSync(getLogPath(dataDir))) ?? "";
  for (const [, deviceId, rotation] of text.matchAll(LINE_PATTERN)) {
    rotations.set(deviceId, Math.max(Number(rotation), rotations.get(deviceId) ?? 0));
  }
  return rotations;
}

/** Returns a function that logs new rotations, and returns `bindings` with each lowered rotation raised again. */
export function createRotationGuard({ settings, log }: RuntimeContext): (bindings: Binding[]) => Binding[] {
  const path = getLogPath(settings.DATA_DIR);
  let rotations = new Map<string, number>();
  let unsavedLines = "";

  function runFileOperation(step: string, operation: () => void): void {
    try {
      operation();
    } catch (error) {
      log.warn("identity_failed", { reason: step, error: getErrorMessage(error) });
    }
  }

  runFileOperation("rotations_read", () => rotations = readRotationLog(settings.DATA_DIR));
  return (bindings) => {
    let loweredCount = 0;
    const guarded = bindings.map((binding) => {
      const { source, deviceId, authRotation } = binding;
      const highest = rotations.get(deviceId) ?? 0;
      if (source !== "JT808" || authRotation === highest) return binding;
      if (authRotation > highest) {
        rotations.set(deviceId, authRotation);
        unsavedLines += `${deviceId} ${authRotation};\n`;
        return binding;
      }
      loweredCount++;
      // The rotation also revoked any imported code and closed the adoption window.
      return { ...binding, authRotation: highest, authCodeHash: "", adoptUntilMs: 0 };
    });
    if (unsavedLines) {
      runFileOperation("rotations_write", () => {
        mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
        // The leading line break ends a line that a crash left incomplete.
        appendFileSync(path, `\n${unsavedLines}`, { mode: 0o600, flush: true });
        unsavedLines = "";
      });
    }
    if (loweredCount > 0) {
      log.error("auth_rotations_lost", {
        count: loweredCount,
        fix: 'Run "vehicle-ctl restore auth-codes" on this node.',
      });
    }
    return guarded;
  };
}
