// RPC from a thread to its worker, on birpc. This module adds the worker's lifecycle and the transfer of UserError.
import { type ChannelOptions, createBirpc } from "birpc";
import { getErrorMessage, UserError } from "../util/mod.ts";

type WorkerMethods<Api> = { [Name in keyof Api]: (...args: never[]) => unknown };
type UntypedApi = Record<string, (...args: unknown[]) => unknown>;

/** Structured cloning drops the class of an error, so errors cross threads in this form. */
interface SerializedError {
  message: string;
  isUserError: boolean;
}

export interface WorkerConnection<Api extends WorkerMethods<Api>> {
  /** Rejects if the method throws, or the worker ends first. There is no timeout. */
  call<Name extends keyof Api & string>(
    name: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>>;
  /** Calls a method without waiting. An error in the method ends the worker, as an uncaught error does. */
  notify<Name extends keyof Api & string>(name: Name, ...args: Parameters<Api[Name]>): void;
  /** Resolves with the cause, after an uncaught error in the worker or a call of `terminate`. */
  ended: Promise<string>;
  terminate(cause?: string): void;
}

const NO_TIMEOUT = -1;

function createChannel(port: Pick<Worker, "onmessage" | "postMessage">): ChannelOptions {
  return {
    post: (message) => port.postMessage(message),
    on: (listener) => void (port.onmessage = ({ data }) => listener(data)),
  };
}

/** Connects to a `worker` that calls `exposeWorkerApi`. */
export function connectWorker<Api extends WorkerMethods<Api>>(worker: Worker): WorkerConnection<Api> {
  const rpc = createBirpc<UntypedApi>({}, { ...createChannel(worker), timeout: NO_TIMEOUT });
  const ended = Promise.withResolvers<string>();
  let endCause: string | undefined;

  function terminate(cause = "The worker was terminated"): void {
    worker.terminate();
    ended.resolve(endCause ??= cause);
    rpc.$close(new Error(cause));
  }

  async function call(name: string, ...args: unknown[]): Promise<never> {
    if (endCause !== undefined) throw new Error(endCause);
    return await rpc.$call(name, ...args).catch((error: Error | SerializedError) => {
      if (error instanceof Error) throw error;
      throw error.isUserError ? new UserError(error.message) : new Error(error.message);
    }) as never;
  }

  worker.onerror = (event) => {
    // By default, an uncaught error in a worker ends the entire process.
    event.preventDefault();
    terminate(event.message);
  };

  return {
    call,
    notify: (name, ...args) => void call(name, ...args).catch((error) => terminate(getErrorMessage(error))),
    ended: ended.promise,
    terminate,
  };
}

/** Call in a worker to serve the methods of `api`. A later call replaces them. */
export function exposeWorkerApi<Api extends WorkerMethods<Api>>(api: Api): void {
  createBirpc({}, {
    ...createChannel(self as unknown as Worker),
    resolver: (name) => (...args) =>
      Promise.try(() => (api as unknown as UntypedApi)[name](...args)).catch((error) => {
        throw { message: getErrorMessage(error), isUserError: error instanceof UserError } satisfies SerializedError;
      }),
  });
}
