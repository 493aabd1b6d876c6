// PRIVATE API OF A DEPENDENCY: Deno's node:net. This is the only module that uses Deno's private members. It needs
// `Server._handle`, which is checked at load, and `Server._handle.listen`, which exists only on a listening server and
// is checked there. See docs/architecture.md.
import { Server } from "node:net";

const createMissingMemberError = (member: string): Error =>
  new Error(
    `Deno ${Deno.version.deno} has no private member net.${member}. ` +
      "Use a supported Deno version, or update services/shared/net/deno_internals.ts.",
  );

if (!("_handle" in new Server())) throw createMissingMemberError("Server._handle");

/**
 * Returns a function that makes the listening `server` accept connections again. Closes `server` and throws if Deno
 * does not support that.
 *
 * Deno accepts every queued connection before it emits any, so a burst can exhaust the file descriptors. After that, or
 * any other failed accept, Deno reports no error and never polls the socket again. A repeated `listen` call resumes
 * polling and preserves the kernel's accept queue, but only the private handle permits one.
 */
export function createAcceptRestarter(server: Server, backlog: number): () => void {
  const handle = (server as { _handle?: { listen?(backlog: number): void } | null })._handle;
  if (typeof handle?.listen !== "function") {
    server.close();
    throw createMissingMemberError("Server._handle.listen");
  }
  return handle.listen.bind(handle, backlog);
}
