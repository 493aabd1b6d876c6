import { VERSION } from "../shared/core/mod.ts";
import type { HttpApi } from "../shared/http/mod.ts";
import { PEER_TIMEOUT_MS, type PeerService } from "./peers.ts";

type OpenApiDocument = ReturnType<HttpApi["getOpenAPI31Document"]>;

const isForwarded = (path: string, { paths }: PeerService) =>
  paths.some((prefix) => `${path}/`.startsWith(`/api/v1/${prefix}/`));

/**
 * Adds the peer's forwarded paths and its schemas to `merged`. A schema whose name collides with a different schema is
 * prefixed with the peer's name.
 */
function mergePeerDocument(merged: OpenApiDocument, peer: PeerService, document: OpenApiDocument): void {
  const schemas = (merged.components ??= {}).schemas ??= {};
  const peerSchemas = document.components?.schemas ?? {};
  const getMergedName = (name: string) =>
    name in schemas && JSON.stringify(schemas[name]) !== JSON.stringify(peerSchemas[name])
      ? `${peer.name}.${name}`
      : name;
  const mergedNames = new Map(Object.keys(peerSchemas).map((name) => [name, getMergedName(name)]));
  const renamed: OpenApiDocument = JSON.parse(
    JSON.stringify(document).replace(/(?<="#\/components\/schemas\/)[^"]+/g, (name) => mergedNames.get(name) ?? name),
  );
  for (const [name, schema] of Object.entries(renamed.components?.schemas ?? {})) {
    schemas[mergedNames.get(name)!] = schema;
  }
  for (const [path, item] of Object.entries(renamed.paths ?? {})) {
    if (isForwarded(path, peer)) (merged.paths ??= {})[path] ??= item;
  }
}

/** Replaces the console's own /openapi.json with a document that includes the forwarded routes. */
export function addMergedOpenApi(api: HttpApi, peers: PeerService[]): void {
  const forwardedPeers = peers.filter(({ paths }) => paths.length > 0);
  api.get("/openapi.json", async (c) => {
    const documents = await Promise.all(
      forwardedPeers.map(({ client }) =>
        client.fetchJson<OpenApiDocument>("/openapi.json", { signal: AbortSignal.timeout(PEER_TIMEOUT_MS) }).catch(() =>
          undefined
        )
      ),
    );
    const merged = api.getOpenAPI31Document({
      openapi: "3.1.0",
      info: { title: "vehicle-ingest", description: "All routes served at this address.", version: VERSION },
      security: [{ token: [] }],
    });
    documents.forEach((document, index) => document && mergePeerDocument(merged, forwardedPeers[index], document));
    const unreachable = forwardedPeers.filter((_, index) => !documents[index]).map(({ name }) => name);
    return c.json({ ...merged, "x-unreachable": unreachable });
  });
}
