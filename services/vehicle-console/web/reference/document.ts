/** The subset of OpenAPI 3.1 that zod schemas generate. */
export interface JsonSchema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: JsonSchema | boolean;
  items?: JsonSchema;
  prefixItems?: JsonSchema[];
  allOf?: JsonSchema[];
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
}

export type MediaTypeMap = Record<string, { schema?: JsonSchema }>;

export interface OpenApiParameter {
  name: string;
  in: string;
  required?: boolean;
  description?: string;
  schema?: JsonSchema;
}

export interface OpenApiOperation {
  method: string;
  path: string;
  tags?: string[];
  summary?: string;
  description?: string;
  parameters?: OpenApiParameter[];
  requestBody?: { content: MediaTypeMap };
  responses: Record<string, { description: string; content?: MediaTypeMap }>;
}

export interface OpenApiDocument {
  info: { title: string; version: string };
  paths: Record<string, Record<string, Omit<OpenApiOperation, "method" | "path">>>;
  components: { schemas: Record<string, JsonSchema> };
  "x-unreachable": string[];
}

export const listOperations = ({ paths }: OpenApiDocument): OpenApiOperation[] =>
  Object.entries(paths).flatMap(([path, item]) =>
    Object.entries(item).map(([method, operation]) => ({ ...operation, method: method.toUpperCase(), path }))
  );

/** Resolves `$ref` and merges `allOf` into one schema. */
export function resolveSchema(api: OpenApiDocument, { $ref, allOf = [], ...ownKeywords }: JsonSchema): JsonSchema {
  const bases = [...$ref ? [api.components.schemas[$ref.split("/").at(-1)!]] : [], ...allOf];
  return [...bases.map((base) => resolveSchema(api, base)), ownKeywords].reduce((merged, part) => ({
    ...merged,
    ...part,
    ...merged.properties && part.properties && { properties: { ...merged.properties, ...part.properties } },
    required: [...merged.required ?? [], ...part.required ?? []],
  }));
}

export function formatSchemaType(api: OpenApiDocument, inputSchema: JsonSchema): string {
  const schema = resolveSchema(api, inputSchema);
  const choices = schema.anyOf ?? schema.oneOf;
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (choices) return choices.map((choice) => formatSchemaType(api, choice)).join(" | ");
  if (schema.prefixItems) return `[${schema.prefixItems.map((item) => formatSchemaType(api, item)).join(", ")}]`;
  const name = inputSchema.$ref?.split("/").at(-1);
  const formatTypeName = (type: string) => {
    if (type === "array") return `${formatSchemaType(api, schema.items ?? {}).replace(/^.* \| .*$/, "($&)")}[]`;
    return type === "object" ? name ?? type : type;
  };
  return [schema.type ?? "any"].flat().map(formatTypeName).join(" | ");
}

/** Returns the object schema of `inputSchema` itself, or of its items, values or alternatives. */
export function findObjectSchema(api: OpenApiDocument, inputSchema: JsonSchema): JsonSchema | undefined {
  const schema = resolveSchema(api, inputSchema);
  if (schema.properties) return schema;
  const nestedSchemas = [schema.items, schema.additionalProperties, ...schema.anyOf ?? schema.oneOf ?? []];
  return nestedSchemas.map((nested) => typeof nested === "object" ? findObjectSchema(api, nested) : undefined).find(
    Boolean,
  );
}

/** Returns an initial request body with only the required properties. */
export function createDefaultValue(api: OpenApiDocument, inputSchema: JsonSchema): unknown {
  const { enum: values, type, properties = {}, required = [] } = resolveSchema(api, inputSchema);
  if (values) return values[0];
  if (type === "object") {
    return Object.fromEntries(required.map((name) => [name, createDefaultValue(api, properties[name] ?? {})]));
  }
  return type === "array" ? [] : type === "boolean" ? false : type === "string" ? "" : 0;
}
