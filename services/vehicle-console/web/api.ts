import { QueryClient, useInfiniteQuery, useQuery } from "@tanstack/preact-query";
import { loadedConfig } from "./config.ts";
import { t } from "./i18n.ts";
import { buildQueryString } from "./router.ts";
import { accessToken, promptForToken, setToken } from "./token.ts";
import type { ListPage } from "./types.ts";

export type QueryParameters = Parameters<typeof buildQueryString>[0];

export interface ApiRequest {
  method?: string;
  query?: QueryParameters;
  /** Sent as JSON, unless it is a Blob. */
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  /** True if the request requires ADMIN_TOKEN. */
  admin?: boolean;
}

/** `status` is 0 when the console could not be reached. */
export class ApiError extends Error {
  constructor(message: string, readonly status: number, readonly problem: Record<string, unknown> = {}) {
    super(message);
  }
}

export const queryClient = new QueryClient({
  defaultOptions: {
    // The console may be reachable even when `navigator.onLine` is false.
    queries: { retry: false, networkMode: "always", gcTime: 60_000 },
    mutations: { networkMode: "always" },
  },
});

const RESPONSE_TIMEOUT_S = 60;

/** Set when the user dismisses the token prompt, so that polling does not reopen it. */
let tokenPromptDismissed = false;

export function retryAllQueries(): void {
  tokenPromptDismissed = false;
  queryClient.invalidateQueries();
}

function fetchOnce(path: string, { method, query = {}, body, headers, signal, admin }: ApiRequest): Promise<Response> {
  // Without a timeout, a hung service would leave the page loading indefinitely. Admin requests have none, and the
  // timeout ends when the response headers arrive.
  const timeoutController = new AbortController();
  const timer = admin ? undefined : setTimeout(() => timeoutController.abort(), RESPONSE_TIMEOUT_S * 1000);
  const isJson = body !== undefined && !(body instanceof Blob);
  // The URL is relative, so that a reverse proxy can serve the console under a path prefix.
  return fetch(`.${path}${buildQueryString(query)}`, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: {
      ...accessToken.peek() ? { authorization: `Bearer ${accessToken.peek()}` } : {},
      ...isJson && { "content-type": "application/json" },
      ...headers,
    },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: signal ? AbortSignal.any([signal, timeoutController.signal]) : timeoutController.signal,
  }).catch((error) => {
    if (signal?.aborted) throw error;
    throw new ApiError(
      t(timeoutController.signal.aborted ? "error.timeout" : "error.unreachable", { count: RESPONSE_TIMEOUT_S }),
      0,
    );
  }).finally(() => clearTimeout(timer));
}

/**
 * Returns the response whatever its status. A request rejected for its token has had no effect, so it is retried after
 * the user enters a token.
 */
export async function sendWithTokenPrompt(path: string, request: ApiRequest = {}): Promise<Response> {
  const admin = request.admin ?? false;
  const previousToken = accessToken.peek();
  for (let rejected = false;; rejected = true) {
    const tokenSent = accessToken.peek();
    const response = await fetchOnce(path, request);
    const lacksToken = response.status === 401 ||
      (response.status === 403 && admin && loadedConfig.peek()?.admin_enabled);
    if (!lacksToken) return response;
    if (accessToken.peek() !== tokenSent) continue;
    if (tokenPromptDismissed && !admin) return response;
    const tokenEntered = await promptForToken({ admin, rejected });
    tokenPromptDismissed = !tokenEntered && !admin;
    if (tokenEntered) continue;
    // Restore the previous token, so that a mistyped ADMIN_TOKEN does not replace a valid API_TOKEN.
    if (admin) setToken(previousToken);
    return response;
  }
}

/** Throws an ApiError unless the response status is 2xx. */
export async function sendRequest(path: string, request?: ApiRequest): Promise<Response> {
  const response = await sendWithTokenPrompt(path, request);
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({}));
  throw new ApiError(problem.detail ?? `HTTP ${response.status}`, response.status, problem);
}

export const fetchJson = async <Result>(path: string, request?: ApiRequest): Promise<Result> =>
  await (await sendRequest(path, request)).json();

export async function fetchAllItems<Item>(path: string, query: QueryParameters, signal: AbortSignal): Promise<Item[]> {
  const pages: Item[][] = [];
  let cursor: string | undefined;
  do {
    const page: ListPage<Item> = await fetchJson(path, { query: { limit: 1000, ...query, cursor }, signal });
    pages.push(page.items);
    cursor = page.next_cursor ?? undefined;
  } while (cursor);
  return pages.flat();
}

interface PollingOptions {
  pollIntervalMs?: number;
  enabled?: boolean;
}

/** Fetches `path`, and refetches every `pollIntervalMs` while the tab is visible. Render the result with `Loaded`. */
export const useApi = <Result>(
  path: string,
  query: QueryParameters = {},
  { pollIntervalMs, enabled }: PollingOptions = {},
) =>
  useQuery({
    queryKey: [path, query],
    queryFn: ({ signal }) => fetchJson<Result>(path, { query, signal }),
    refetchInterval: pollIntervalMs,
    enabled,
  });

/** Fetches a list page by page. `data` holds the items loaded so far, and `LoadMoreButton` loads the next page. */
export const useList = <Item>(
  path: string,
  query: QueryParameters = {},
  { pollIntervalMs, enabled }: PollingOptions = {},
) =>
  useInfiniteQuery({
    queryKey: [path, query, "list"],
    queryFn: ({ pageParam: cursor, signal }) =>
      fetchJson<ListPage<Item>>(path, { query: { ...query, cursor }, signal }),
    initialPageParam: "",
    getNextPageParam: (page) => page.next_cursor,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
    refetchInterval: pollIntervalMs,
    enabled,
  });

/** Downloads a file from the API with fetch, because a plain link cannot send the Authorization header. */
export async function downloadFile(path: string, name?: string): Promise<void> {
  const response = await sendRequest(path);
  const link = document.createElement("a");
  link.download = name ?? /filename="([^"]+)"/.exec(response.headers.get("content-disposition") ?? "")?.[1] ?? "";
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  URL.revokeObjectURL(link.href);
}
