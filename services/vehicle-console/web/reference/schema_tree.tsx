import { t } from "../i18n.ts";
import {
  findObjectSchema,
  formatSchemaType,
  type JsonSchema,
  type OpenApiDocument,
  resolveSchema,
} from "./document.ts";

const DEPTH_MAX = 5;

interface SchemaPropertyProps {
  api: OpenApiDocument;
  name: string;
  schema: JsonSchema;
  required?: boolean;
}

export function SchemaProperty({ api, name, schema, required }: SchemaPropertyProps) {
  const { description, default: defaultValue, minimum, maximum } = resolveSchema(api, schema);
  const hasRange = minimum !== undefined && maximum !== undefined && maximum < Number.MAX_SAFE_INTEGER;
  return (
    <div class="member">
      <code>
        <strong>{name}</strong>
        {!required && "?"}: <span class="type">{formatSchemaType(api, schema)}</span>
      </code>{" "}
      <span class="muted">
        {hasRange && `${minimum}–${maximum}. `}
        {defaultValue !== undefined && `${t("api.default", { value: JSON.stringify(defaultValue) })} `}
        {description}
      </span>
    </div>
  );
}

export function SchemaTree({ api, schema, depth = 0 }: { api: OpenApiDocument; schema: JsonSchema; depth?: number }) {
  const { properties, required } = findObjectSchema(api, schema) ?? {};
  if (!properties || depth > DEPTH_MAX) return null;
  return (
    <ul class="schema">
      {Object.entries(properties).map(([name, member]) => (
        <li key={name}>
          <SchemaProperty api={api} name={name} schema={member} required={required?.includes(name)} />
          <SchemaTree api={api} schema={member} depth={depth + 1} />
        </li>
      ))}
    </ul>
  );
}
