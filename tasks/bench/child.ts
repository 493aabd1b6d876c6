/** The child process's side of `startScript` and `queryChild` in servers.ts. */

export const announceStart = (): void => console.error(JSON.stringify({ event: "started" }));

export function registerQueryHandler(handleQuery: () => unknown): void {
  Deno.addSignalListener("SIGUSR2", async () => console.error(JSON.stringify({ response: await handleQuery() })));
}
