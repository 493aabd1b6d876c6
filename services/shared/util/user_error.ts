/** An error that the user can fix. Only its message is printed, which must state the cause and the remedy. */
export class UserError extends Error {
  override name = "UserError";
}

export function getErrorMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof AggregateError && !error.message) return error.errors.map(getErrorMessage).join("; ");
  return error.message;
}

/** Prints an unhandled error and exits with code 1. A UserError is printed without its stack. */
export function exitWithError(error: unknown): never {
  console.error(error instanceof UserError ? error.message : error);
  Deno.exit(1);
}
