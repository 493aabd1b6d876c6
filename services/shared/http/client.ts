import { getErrorMessage, UserError } from "../util/mod.ts";

type QueryParameters = Record<string, string | number | boolean | undefined>;

export interface ApiRequest {
  method?: string;
  query?: QueryParameters;
  /** Sent as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
  /** Replaces the default timeout. */
  signal?: AbortSignal;
}

/** An error response from another service. `status` is undefined if the service was unreachable. */
export class ApiError extends UserError {
  constructor(message: string, readonly status?: number, readonly problem?: Record<string, unknown>) {
    super(message);
  }
}

/** A client for the API of another service of this product. Any non-2xx response throws an ApiError. */
export interface ApiClient {
  send(path: string, request?: ApiRequest): Promise<Response>;
  fetchJson<Result>(path: string, request?: ApiRequest): Promise<Result>;
  /** Yields the items of a list route, one page at a time. */
  fetchPages<Item>(path: string, query?: QueryParameters, signal?: AbortSignal): AsyncGenerator<Item[]>;
}

const TIMEOUT_MS = 60_000;

/** Returns the cause of a failed fetch, without the URL and the error chain that Deno prefixes. */
export const describeFetchError = (error: Error): string =>
  getErrorMessage(error.cause ?? error).replace(/^error sending request .*?\): (client error \(\w+\): )?/, "");

export function createApiClient(baseUrl: string, token?: string): ApiClient {
  async function send(path: string, { method, query = {}, body, headers, signal }: ApiRequest = {}) {
    const url = new URL(baseUrl.replace(/\/+$/, "") + path);
    for (const [name, value] of Object.entries(query)) if (value !== undefined) url.searchParams.set(name, `${value}`);
    const response = await fetch(url, {
      method: method ?? (body === undefined ? "GET" : "POST"),
      headers: {
        ...token && { authorization: `Bearer ${token}` },
        ...body !== undefined && { "content-type": "application/json" },
        ...headers,
      },
      body: JSON.stringify(body),
      signal: signal ?? AbortSignal.timeout(TIMEOUT_MS),
    }).catch((error) => {
      throw new ApiError(`Cannot reach ${url.origin}: ${describeFetchError(error)}`);
    });
    if (response.ok) return response;
    const problem = await response.json().catch(() => ({}));
    throw new ApiError(problem?.detail ?? `${url.origin} returned HTTP ${response.status}.`, response.status, problem);
  }

  const fetchJson = async <Result>(path: string, request?: ApiRequest): Promise<Result> =>
    await (await send(path, request)).json();

  async function* fetchPages<Item>(path: string, query: QueryParameters = {}, signal?: AbortSignal) {
    let cursor: string | undefined;
    do {
      const page = await fetchJson<{ items: Item[]; next_cursor: string | null }>(path, {
        query: { limit: 1000, ...query, cursor },
        signal: signal && AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
      });
      yield page.items;
      cursor = page.next_cursor ?? undefined;
    } while (cursor);
  }

  return { send, fetchJson, fetchPages };
}
