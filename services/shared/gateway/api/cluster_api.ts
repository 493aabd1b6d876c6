import { z } from "zod";
import type { Source } from "../../../../contracts/mod.ts";
import type { Settings } from "../../core/mod.ts";
import {
  type ApiClient,
  ApiError,
  createApiClient,
  createParameterProblem,
  decodeCursor,
  encodeCursor,
  HttpProblem,
  type tokenSettings,
} from "../../http/mod.ts";
import {
  type CommandRequest,
  type CommandResponse,
  createOfflineError,
  createUnknownDownlinkError,
  type DownlinkItem,
  type GatewayApi,
  type LoginRejectionItem,
  matchesDownlink,
  type SessionItem,
  type SessionPage,
} from "./schemas.ts";

const LOOKUP_TIMEOUT_MS = 5000;
const LOGIN_REJECTIONS_MAX = 1000;
const nodeCursorSchema = z.tuple([z.number().int().min(0), z.string().nullable()]);

interface NodeItem<Item> {
  node: ApiClient;
  item: Item;
}

/** The items from the nodes that responded, and the errors of those that did not. */
interface FanOutResult<Item> {
  nodeItems: NodeItem<Item>[];
  errors: unknown[];
}

/** Forwards a node's problem document to the caller unchanged. */
function rethrowNodeError(error: unknown): never {
  if (!(error instanceof ApiError)) throw error;
  throw new HttpProblem(error.status ?? 502, error.message, { members: error.problem });
}

async function fetchItems<Item>(node: ApiClient, path: string, query = {}): Promise<Item[]> {
  const signal = AbortSignal.timeout(LOOKUP_TIMEOUT_MS);
  return (await node.fetchJson<{ items: Item[] }>(path, { query, signal })).items;
}

/** Throws if `sessions` is empty. The vehicle is reported offline only if every node responded. */
function requireSessions(vehicle: string, sessions: NodeItem<SessionItem>[], errors: unknown[]): void {
  if (sessions.length > 0) return;
  if (errors.length > 0) rethrowNodeError(errors[0]);
  throw createOfflineError(vehicle);
}

const hasSingleSource = (sessions: NodeItem<SessionItem>[]): boolean =>
  new Set(sessions.map(({ item }) => item.source)).size === 1;

/** Aggregates the gateway nodes at `urls`. No request is retried, so a command is sent at most once. */
export function createClusterGatewayApi(urls: string[], tokens: Settings<typeof tokenSettings>): GatewayApi {
  const nodes = urls.map((url) => createApiClient(url, tokens.ADMIN_TOKEN ?? tokens.API_TOKEN));
  /** A node's downlinks change only when it is upgraded. */
  const cachedDownlinks = new Map<ApiClient, DownlinkItem[]>();

  /** Calls `load` for every node concurrently. Throws only if all nodes fail. */
  async function fanOut<Item>(load: (node: ApiClient) => Promise<Item[]>): Promise<FanOutResult<Item>> {
    const results = await Promise.allSettled(
      nodes.map(async (node) => (await load(node)).map((item) => ({ node, item }))),
    );
    const errors = results.filter((result) => result.status === "rejected").map(({ reason }) => reason);
    if (errors.length > 0 && errors.length === nodes.length) rethrowNodeError(errors[0]);
    return { nodeItems: results.flatMap((result) => result.status === "fulfilled" ? result.value : []), errors };
  }

  /** Newest first, because a link that a device has abandoned for another node stays until its idle timeout. */
  async function locateSessions(vehicle: string, source: Source | undefined): Promise<FanOutResult<SessionItem>> {
    const result = await fanOut((node) => fetchItems<SessionItem>(node, "/api/v1/sessions", { vehicle, source }));
    result.nodeItems.sort((a, b) => Date.parse(b.item.connected_time) - Date.parse(a.item.connected_time));
    return result;
  }

  async function loadDownlinks({ useCache }: { useCache: boolean }): Promise<DownlinkItem[]> {
    const { nodeItems } = await fanOut(async (node) => {
      const downlinks = (useCache && cachedDownlinks.get(node)) ||
        await fetchItems<DownlinkItem>(node, "/api/v1/downlinks");
      cachedDownlinks.set(node, downlinks);
      return downlinks;
    });
    return [...new Map(nodeItems.map(({ item }) => [item.source + item.message_id, item])).values()];
  }

  /** Returns the downlinks that `message` names. A cache miss reloads the lists, in case a node was upgraded. */
  async function findDownlinks(message: string): Promise<DownlinkItem[]> {
    for (const useCache of cachedDownlinks.size > 0 ? [true, false] : [false]) {
      const matches = (await loadDownlinks({ useCache })).filter((downlink) => matchesDownlink(downlink, message));
      if (matches.length > 0) return matches;
    }
    throw createUnknownDownlinkError();
  }

  /** Returns the node with the newest session whose source has the downlink. Throws if none or several sources do. */
  async function selectNodeByDownlink(
    { vehicle, message, source: requestedSource }: CommandRequest,
    { nodeItems, errors }: FanOutResult<SessionItem>,
  ): Promise<ApiClient> {
    const downlinks = await findDownlinks(message);
    const source = requestedSource ?? (downlinks.length === 1 ? downlinks[0].source : undefined);
    const candidates = nodeItems.filter(({ item }) => !source || item.source === source);
    requireSessions(vehicle, candidates, errors);
    if (hasSingleSource(candidates)) return candidates[0].node;
    throw createParameterProblem("source", `required, because both terminals of ${vehicle} accept ${message}.`);
  }

  return {
    async listSessions({ cursor, limit, ...filter }) {
      if (filter.vehicle) {
        const { nodeItems, errors } = await fanOut((node) => fetchItems<SessionItem>(node, "/api/v1/sessions", filter));
        if (nodeItems.length === 0 && errors.length > 0) rethrowNodeError(errors[0]);
        return { items: nodeItems.map(({ item }) => item), next_cursor: null };
      }
      let [nodeIndex, innerCursor] = decodeCursor(cursor, nodeCursorSchema) ?? [0, null];
      const items: SessionItem[] = [];
      while (nodeIndex < nodes.length && items.length < limit) {
        const query = { ...filter, limit: limit - items.length, cursor: innerCursor ?? undefined };
        const page = await nodes[nodeIndex].fetchJson<SessionPage>("/api/v1/sessions", { query })
          .catch(rethrowNodeError);
        items.push(...page.items);
        innerCursor = page.next_cursor;
        if (innerCursor === null) nodeIndex++;
      }
      return { items, next_cursor: nodeIndex < nodes.length ? encodeCursor([nodeIndex, innerCursor]) : null };
    },
    async closeSession(vehicle, source) {
      const path = `/api/v1/sessions/${encodeURIComponent(vehicle)}`;
      const { nodeItems, errors } = await locateSessions(vehicle, source);
      requireSessions(vehicle, nodeItems, errors);
      const closeRequests = nodeItems.map(({ node }) => node.fetchJson<SessionItem>(path, { method: "DELETE" }));
      return (await Promise.all(closeRequests).catch(rethrowNodeError))[0];
    },
    async listLoginRejections() {
      const { nodeItems } = await fanOut((node) => fetchItems<LoginRejectionItem>(node, "/api/v1/refusals"));
      const items = nodeItems.map(({ item }) => item);
      return items.sort((a, b) => Date.parse(b.time) - Date.parse(a.time)).slice(0, LOGIN_REJECTIONS_MAX);
    },
    listDownlinks: () => loadDownlinks({ useCache: false }),
    async sendCommand(command) {
      const sessions = await locateSessions(command.vehicle, command.source);
      // With one source there is nothing to choose, and the node validates the message, so no downlink list is needed.
      const node = hasSingleSource(sessions.nodeItems)
        ? sessions.nodeItems[0].node
        : await selectNodeByDownlink(command, sessions);
      const signal = AbortSignal.timeout(command.timeout_ms + LOOKUP_TIMEOUT_MS);
      try {
        return await node.fetchJson<CommandResponse>("/api/v1/commands", { body: command, signal });
      } catch (error) {
        // The message may be valid for the vehicle's other terminal. If so, this call throws the offline error.
        if (error instanceof ApiError && error.status === 400) await selectNodeByDownlink(command, sessions);
        rethrowNodeError(error);
      }
    },
  };
}
