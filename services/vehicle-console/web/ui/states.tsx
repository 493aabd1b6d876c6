import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { ApiError, retryAllQueries } from "../api.ts";
import { t } from "../i18n.ts";

export const LoadingIndicator = () => <p class="state loading" role="status">{t("state.loading")}</p>;

export const EmptyState = ({ children }: { children: ComponentChildren }) => <p class="state">{children}</p>;

export function Notice({ tone, children }: { tone: "good" | "warn" | "bad"; children: ComponentChildren }) {
  return <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>{children}</div>;
}

/** Shows a failed query. The error message comes from the server and is not translated. */
export function QueryErrorNotice({ error, title = t("error.failed") }: { error: Error; title?: string }) {
  const setting = error instanceof ApiError && error.problem.setting;
  if (typeof setting === "string") return <EmptyState>{t("error.notConfigured", { setting })}</EmptyState>;
  return (
    <Notice tone="bad">
      <span>
        <strong>{title}</strong> {error.message}
      </span>
      <button type="button" onClick={retryAllQueries}>{t("action.retry")}</button>
    </Notice>
  );
}

export interface QueryState<Data> {
  data: Data | undefined;
  error: Error | null;
  errorUpdateCount: number;
}

/** Returns the query's error state with `data` substituted, such as a subset of the query's own data. */
export const withData = <Data,>({ error, errorUpdateCount }: QueryState<unknown>, data: Data | undefined) => (
  { data, error, errorUpdateCount }
);

/**
 * Retains the last error, because a query without data clears its error on each refetch and the notice would flicker.
 */
export function useRetainedError({ data, error, errorUpdateCount }: QueryState<unknown>): Error | null {
  const lastError = useRef(error);
  if (error || data !== undefined || errorUpdateCount === 0) lastError.current = error;
  return lastError.current;
}

interface LoadedProps<Data> {
  query: QueryState<Data>;
  /** The text shown if the data is an empty array. */
  empty?: string;
  children: (data: Data) => ComponentChildren;
}

/** Renders a query's loading, error and empty states. If a refetch fails, the last data stays with a stale notice. */
export function Loaded<Data>({ query, empty, children }: LoadedProps<Data>) {
  const { data } = query;
  const error = useRetainedError(query);
  if (data === undefined) return error ? <QueryErrorNotice error={error} /> : <LoadingIndicator />;
  return (
    <>
      {error && <QueryErrorNotice error={error} title={t("error.stale")} />}
      {empty && Array.isArray(data) && data.length === 0 ? <EmptyState>{empty}</EmptyState> : children(data)}
    </>
  );
}

export function LoadMoreButton(
  { list }: { list: { hasNextPage: boolean; isFetchingNextPage: boolean; fetchNextPage(): void } },
) {
  if (!list.hasNextPage) return null;
  return (
    <button type="button" class="more" disabled={list.isFetchingNextPage} onClick={() => list.fetchNextPage()}>
      {t("action.more")}
    </button>
  );
}
