import { useMutation } from "@tanstack/preact-query";
import { type ApiRequest, sendWithTokenPrompt } from "../api.ts";
import { formatByteSize } from "../format.ts";
import { t } from "../i18n.ts";
import { buildQueryString } from "../router.ts";
import { Badge, FormField } from "../ui/components.tsx";
import { Notice } from "../ui/states.tsx";
import { createDefaultValue, type OpenApiDocument, type OpenApiOperation } from "./document.ts";
import { SchemaProperty } from "./schema_tree.tsx";

const DISPLAY_MAX_CHARS = 100_000;
const STREAM_READ_DURATION_MS = 5000;

function buildRequest({ method, path, parameters = [] }: OpenApiOperation, form: FormData): [string, ApiRequest] {
  const getParameterValues = (parameterLocation: string) =>
    Object.fromEntries(
      parameters.filter((parameter) => parameter.in === parameterLocation).map((
        { name },
      ) => [name, String(form.get(`${parameterLocation}.${name}`)).trim()])
        .filter(([, value]) => value),
    );
  const resolvedPath = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(getParameterValues("path")[name]));
  const bodyInput = form.get("body") ?? undefined;
  const body = typeof bodyInput === "string" ? JSON.parse(bodyInput) : bodyInput;
  return [resolvedPath + buildQueryString(getParameterValues("query")), {
    method,
    body,
    headers: getParameterValues("header"),
    admin: method !== "GET",
  }];
}

/** An event stream does not end, so reading stops after STREAM_READ_DURATION_MS. */
async function readStreamText(body: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<string> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  setTimeout(() => reader.cancel(), STREAM_READ_DURATION_MS);
  let text = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (text.length <= DISPLAY_MAX_CHARS) text += chunk.value;
  }
  return text;
}

async function readResponseText(response: Response): Promise<string> {
  const type = response.headers.get("content-type") ?? "";
  if (type.includes("event-stream")) return await readStreamText(response.body!);
  if (/[/+]json\b/.test(type)) return JSON.stringify(await response.json(), null, 2);
  return type.startsWith("text/") ? await response.text() : `${type}, ${formatByteSize((await response.blob()).size)}`;
}

/** A form that collects the parameters of `operation` and sends the request. */
export function OperationForm({ api, operation }: { api: OpenApiDocument; operation: OpenApiOperation }) {
  const { parameters = [], requestBody, method } = operation;
  const jsonSchema = requestBody?.content["application/json"]?.schema;
  const requestMutation = useMutation({
    async mutationFn(form: FormData) {
      const [path, request] = buildRequest(operation, form);
      const response = await sendWithTokenPrompt(path, request);
      return { path, ok: response.ok, status: response.status, text: await readResponseText(response) };
    },
  });
  const result = requestMutation.data;
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        requestMutation.mutate(new FormData(event.currentTarget));
      }}
    >
      {parameters.length > 0 && <h3>{t("api.parameters")}</h3>}
      {parameters.map(({ name, in: parameterLocation, required, description, schema }) => (
        <label key={parameterLocation + name} class="parameter">
          <SchemaProperty api={api} name={name} schema={{ description, ...schema }} required={required} />
          <input name={`${parameterLocation}.${name}`} aria-label={name} required={required} />
        </label>
      ))}
      {requestBody && (
        <FormField label={t("api.body")}>
          {jsonSchema
            ? (
              <textarea
                name="body"
                rows={5}
                defaultValue={JSON.stringify(createDefaultValue(api, jsonSchema), null, 2)}
              />
            )
            : <input name="body" type="file" required />}
        </FormField>
      )}
      <div class="row">
        <button type="submit" class="primary" disabled={requestMutation.isPending}>{t("action.send")}</button>
        {method !== "GET" && <span class="muted small">{t("api.real")}</span>}
      </div>
      {requestMutation.error && <Notice tone="bad">{requestMutation.error.message}</Notice>}
      {result && (
        <>
          <div class="long">
            <Badge tone={result.ok ? "good" : "bad"}>{result.status}</Badge> <code>{method} {result.path}</code>
          </div>
          <pre class="code">{result.text.slice(0, DISPLAY_MAX_CHARS)}{result.text.length > DISPLAY_MAX_CHARS && "…"}</pre>
        </>
      )}
    </form>
  );
}
