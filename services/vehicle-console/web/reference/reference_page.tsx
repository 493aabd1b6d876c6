import { useState } from "preact/hooks";
import { useApi } from "../api.ts";
import { t } from "../i18n.ts";
import { currentRoute, setRouteParameters } from "../router.ts";
import { Badge, Card } from "../ui/components.tsx";
import { EmptyState, Loaded, Notice } from "../ui/states.tsx";
import { listOperations, type MediaTypeMap, type OpenApiDocument, type OpenApiOperation } from "./document.ts";
import { SchemaTree } from "./schema_tree.tsx";
import { OperationForm } from "./operation_form.tsx";

function ContentSchemas({ api, content = {} }: { api: OpenApiDocument; content?: MediaTypeMap }) {
  return (
    <>
      {Object.entries(content).map(([type, { schema = {} }]) => (
        <div key={type}>
          <code class="muted">{type}</code>
          <SchemaTree api={api} schema={schema} />
        </div>
      ))}
    </>
  );
}

function OperationDetails({ api, operation }: { api: OpenApiDocument; operation: OpenApiOperation }) {
  const { method, path, summary, description, requestBody, responses } = operation;
  const [wasOpened, setWasOpened] = useState(false);
  return (
    <details class="operation" onToggle={() => setWasOpened(true)}>
      <summary>
        <Badge tone={method === "GET" ? "good" : method === "DELETE" ? "bad" : "warn"}>{method}</Badge>{" "}
        <code>{path}</code> <span class="muted">{summary}</span>
      </summary>
      {wasOpened && (
        <div class="columns padded">
          <div class="stack">
            {description && <p>{description}</p>}
            <OperationForm api={api} operation={operation} />
          </div>
          <div class="stack">
            {requestBody && <h3>{t("api.body")}</h3>}
            <ContentSchemas api={api} content={requestBody?.content} />
            <h3>{t("api.responses")}</h3>
            {Object.entries(responses).map(([status, { description, content }]) => (
              <details key={status} open={status.startsWith("2")}>
                <summary>
                  <strong>{status}</strong> {description}
                </summary>
                <ContentSchemas api={api} content={content} />
              </details>
            ))}
          </div>
        </div>
      )}
    </details>
  );
}

function ApiReference({ api }: { api: OpenApiDocument }) {
  const { q = "" } = currentRoute.value.parameters;
  const matches = listOperations(api).filter(({ method, path, summary, tags }) =>
    `${method} ${path} ${summary} ${tags}`.toLowerCase().includes(q.trim().toLowerCase())
  );
  const groups = [...Map.groupBy(matches, ({ tags }) => tags?.[0] ?? "")].sort(([a], [b]) => a.localeCompare(b));
  const unreachable = api["x-unreachable"].join(", ");
  return (
    <div class="stack">
      <div class="row">
        <input
          type="search"
          class="search"
          placeholder={t("api.search")}
          aria-label={t("api.search")}
          value={q}
          onInput={(event) => setRouteParameters({ q: event.currentTarget.value })}
        />
        <span class="muted push">{t("api.help")}</span>
        <a href="openapi.json">openapi.json</a>
        <Badge tone="plain">{api.info.version}</Badge>
      </div>
      {unreachable && <Notice tone="warn">{t("api.unreachable", { services: unreachable })}</Notice>}
      {groups.length === 0 && <EmptyState>{t("api.noMatch")}</EmptyState>}
      {groups.map(([tag, operations]) => (
        <Card key={tag} title={tag}>
          {operations.map((operation) => (
            <OperationDetails key={operation.method + operation.path} api={api} operation={operation} />
          ))}
        </Card>
      ))}
    </div>
  );
}

export const ReferencePage = () => (
  <Loaded query={useApi<OpenApiDocument>("/openapi.json")}>{(api) => <ApiReference api={api} />}</Loaded>
);
