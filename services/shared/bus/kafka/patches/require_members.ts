// This directory is the only user of kafkajs's private members. Each module checks at load that the members it needs
// exist, so that an incompatible version fails with a clear error. docs/architecture.md explains each use.

export function createPatchError(problem: string): Error {
  return new Error(`kafkajs ${problem}. Use the version in deno.json, or update services/shared/bus/kafka/patches/.`);
}

/** Throws if `target`, which kafkajs calls `targetName`, lacks one of `memberNames`. */
export function requireMembers(targetName: string, target: object, memberNames: readonly string[]): void {
  const missing = memberNames.filter((name) => !(name in target));
  if (missing.length > 0) throw createPatchError(`${targetName} lacks the private members ${missing.join(", ")}`);
}
