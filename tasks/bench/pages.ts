// Times the same page queries on a small store and on a large store.
import { type ApiClient, createApiClient, type HttpApi } from "../../services/shared/http/mod.ts";
import { computeMedian } from "./servers.ts";

export const SMALL_ROWS = 100_000;
export const LARGE_ROWS = Number(Deno.env.get("BENCH_ROWS") ?? 10_000_000);

type QueryParameters = Record<string, string | number>;

export interface PageQuery {
  name: string;
  path: string;
  /** Called for each run, so that the parameters can vary and avoid caches. */
  createParameters(): QueryParameters;
}

export function serveApi(stack: AsyncDisposableStack, api: HttpApi): ApiClient {
  const server = stack.use(Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, api.fetch));
  return createApiClient(`http://127.0.0.1:${server.addr.port}`);
}

async function measurePageMs(api: ApiClient, path: string, query: QueryParameters): Promise<number> {
  const startMs = performance.now();
  await api.fetchJson(`/api/v1/${path}`, { query });
  return performance.now() - startMs;
}

/** The stores are queried in alternation, so that other load on the machine affects both equally. */
export async function comparePages(small: ApiClient, large: ApiClient, pages: PageQuery[], runCount: number) {
  const results = [];
  for (const { name, path, createParameters } of pages) {
    const samples: number[][] = [[], []];
    for (let run = 0; run < runCount; run++) {
      const parameters = createParameters();
      samples[0].push(await measurePageMs(small, path, parameters));
      samples[1].push(await measurePageMs(large, path, parameters));
    }
    const [smallMs, largeMs] = samples.map(computeMedian);
    const [a, b, ratio] = [smallMs, largeMs, largeMs / smallMs].map((value) => Number(value.toFixed(2)));
    results.push({ page: name, [`ms at ${SMALL_ROWS} rows`]: a, [`ms at ${LARGE_ROWS}`]: b, ratio });
  }
  return results;
}
