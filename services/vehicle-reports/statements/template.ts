import { z } from "zod";
import { getErrorMessage, UserError } from "../../shared/util/mod.ts";
import { parseYamlAsText } from "../../shared/yaml/mod.ts";
import { createSingleLineSchema } from "../text.ts";

const TEMPLATE_FORMAT_VERSION = 1;

/** Returns a schema for text that may contain only the given `placeholders`. */
const createTextSchema = (maxLength: number, ...placeholders: string[]) =>
  createSingleLineSchema(maxLength).refine(
    (text) => [...text.matchAll(/\{([^}]*)\}/g)].every(([, name]) => placeholders.includes(name)),
    placeholders.length > 0 ? `may contain only {${placeholders.join("}, {")}}` : "must not contain a {placeholder}",
  );

const createLabelSchema = () => createTextSchema(40);
const createNumberSchema = () => z.coerce.number({ error: "use a number" });
const COLOUR_FORMAT_MESSAGE = 'use a colour in quotes, such as "#1f4e79"';

const templateSchema = z.strictObject({
  format: createNumberSchema().refine(
    (format) => format === TEMPLATE_FORMAT_VERSION,
    `only format ${TEMPLATE_FORMAT_VERSION} is supported`,
  ),
  name: z.string().regex(/^[a-z][a-z0-9-]{0,39}$/, "use lower-case letters, digits and hyphens"),
  revision: createNumberSchema().int().min(1).max(9999),
  page: z.strictObject({
    size: z.enum(["A4", "LETTER"]),
    margin_pt: createNumberSchema().min(30).max(60),
    font_size_pt: createNumberSchema().min(7).max(10),
    colour: z.string({ error: COLOUR_FORMAT_MESSAGE }).regex(/^#[0-9a-fA-F]{6}$/, COLOUR_FORMAT_MESSAGE),
  }),
  title: createLabelSchema(),
  labels: z.strictObject({
    number: createLabelSchema(),
    issue_date: createLabelSchema(),
    month: createLabelSchema(),
    fleet: createLabelSchema(),
    customer: createLabelSchema(),
    customer_id: createLabelSchema(),
    seller: createLabelSchema(),
    tax_id: createLabelSchema(),
    replaces: createLabelSchema(),
    total: createLabelSchema(),
    settlements: createLabelSchema(),
    page: createTextSchema(40, "page", "pages"),
  }),
  columns: z.strictObject({
    vehicle: createLabelSchema(),
    plate: createLabelSchema(),
    item: createLabelSchema(),
    distance: createLabelSchema(),
    rate: createTextSchema(40, "currency"),
    amount: createTextSchema(40, "currency"),
  }),
  items: z.strictObject({
    days: createTextSchema(40, "count"),
    gaps: createTextSchema(40, "count"),
    settled_day: createTextSchema(40, "date"),
    settled_gap: createTextSchema(40, "date"),
    settled_vehicle: createLabelSchema(),
    settled_month: createLabelSchema(),
  }),
  notes: z.array(createTextSchema(500, "zone")).max(10),
});

export type StatementTemplate = z.infer<typeof templateSchema>;

export const getTemplateId = ({ name, revision }: StatementTemplate): string => `${name}.v${revision}`;

export const fillPlaceholders = (text: string, values: Record<string, unknown>): string =>
  text.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);

/** Throws a UserError that names `fileName` and each validation error. */
export function parseTemplate(fileName: string, content: Uint8Array): StatementTemplate {
  try {
    const { data, error } = templateSchema.safeParse(parseYamlAsText(content));
    if (error) {
      throw new Error(error.issues.map(({ path, message }) => `${path.join(".") || "top"}: ${message}`).join("; "));
    }
    return data;
  } catch (error) {
    throw new UserError(`Template ${fileName}: ${getErrorMessage(error)}`);
  }
}
