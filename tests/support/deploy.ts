// Loads the services' settings, so that tests can check the files in deploy/ against them.
import assert from "node:assert/strict";
import { getAllSettings } from "../../services/shared/host/mod.ts";
import { ALL_EXECUTABLES } from "../../tasks/build/executables.ts";
import { runCommand } from "./executables.ts";

export const SERVICE_NAMES = ALL_EXECUTABLES.filter((name) => name !== "vehicle-ctl");

export async function loadServiceSettings(name: string) {
  return getAllSettings((await import(`../../services/${name}/service.ts`)).service);
}

/** The names of every service's settings. */
export async function listKnownSettings(): Promise<Set<string>> {
  return new Set((await Promise.all(SERVICE_NAMES.map(loadServiceSettings))).flatMap(Object.keys));
}

/** Runs `program`, asserts that it exits with 0, and returns its output. */
export async function runRequiredProgram(program: string, debianPackage: string, args: string[], options = {}) {
  const result = await Promise.try(runCommand, program, args, options).catch((error) => {
    throw new Error(`Cannot run ${program}. Install Debian's ${debianPackage}. ${error.message}`);
  });
  assert.equal(result.code, 0, `${result.out}\n${result.err}`);
  return result;
}
