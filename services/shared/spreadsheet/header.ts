import { quoteText, UserError } from "../util/mod.ts";

export type SheetRows = string[][];

/** The columns that one kind of file may have. */
export interface TableLayout<Field extends string> {
  /**
   * The titles of each field, separated by spaces, in lower case and without punctuation. A title in a later list is
   * used only if the file has no title of an earlier list.
   */
  titles: Record<Field, string | string[]>;
  /** True if a row with these fields can be the header. */
  isHeader(fields: (Field | undefined)[]): boolean;
  /** Completes "One row must have the column titles, including …". */
  requiredTitles: string;
  /** What the rows are, in the plural, such as "vehicles". */
  rowNoun: string;
}

export interface HeaderRow<Field extends string = string> {
  /** Zero-based row index. */
  index: number;
  titles: string[];
  /** The field of each column, or undefined for an ignored column. */
  fields: (Field | undefined)[];
}

export type HeaderFinder<Field extends string = string> = (rows: SheetRows) => HeaderRow<Field> | undefined;

export const HEADER_SEARCH_ROWS = 50;

export const normalizeTitle = (title: string): string =>
  title.normalize("NFKC").toLowerCase().replace(/[^\p{L}\d]/gu, "");

/** Also matches decorated and bilingual titles, such as "*手机号（必填）" and "车架号/VIN". */
function lookUpTitle<Entry extends { field: string }>(entries: Map<string, Entry>, title: string): Entry | undefined {
  const text = title.normalize("NFKC").toLowerCase();
  const lookUpPart = (part: string) => entries.get(normalizeTitle(part));
  const chinese = lookUpPart(text.replace(/[a-z]/g, ""));
  const isBilingual = chinese?.field === lookUpPart(text.replace(/\p{Script=Han}/gu, ""))?.field;
  return lookUpPart(text) ?? lookUpPart(text.split(/[([/\n]/)[0]) ?? (isBilingual ? chinese : undefined);
}

/** Formats a camel-case `field` as users type it in a column choice. */
export const formatFieldName = (field: string): string => field.replace(/[A-Z]/g, "-$&").toLowerCase();

/** Parses `choices` of the form FIELD=TITLE into titles by field. An empty title means that no column has the field. */
export function parseColumnChoices<Field extends string>(layout: TableLayout<Field>, choices: string[]) {
  const fields = Object.keys(layout.titles) as Field[];
  const titlesByField = new Map<Field, string>();
  for (const choice of choices) {
    const [, name = "", title] = /^([^=＝]*)[=＝](.*)$/s.exec(choice) ?? [];
    const field = fields.find((candidate) => candidate.toLowerCase() === normalizeTitle(name));
    if (!field || titlesByField.has(field)) {
      throw new UserError(
        `The column choice ${quoteText(choice)} must be FIELD=TITLE, with each FIELD at most once. ` +
          `The fields are ${fields.map(formatFieldName).join(", ")}.`,
      );
    }
    titlesByField.set(field, title.trim());
  }
  return titlesByField;
}

export const countKnownColumns = (header: HeaderRow | undefined): number =>
  new Set(header?.fields.filter(Boolean)).size;

/** The finder returns the row near the top with the most recognized columns, so that a title row is skipped. */
export function createHeaderFinder<Field extends string>(
  layout: TableLayout<Field>,
  chosenTitles: Map<Field, string>,
): HeaderFinder<Field> {
  const entries = new Map<string, { field: Field; rank: number }>();
  for (const field of Object.keys(layout.titles) as Field[]) {
    [layout.titles[field]].flat().forEach((titles, rank) => {
      for (const title of titles.split(" ")) entries.set(title, { field, rank });
    });
  }

  function matchTitles(titles: string[]): (Field | undefined)[] {
    const matches = titles.map((title) => lookUpTitle(entries, title))
      .map((match) => match && !chosenTitles.has(match.field) ? match : undefined);
    for (const [field, chosen] of chosenTitles) {
      if (!chosen) continue;
      const hasExactTitle = titles.some((title) => title.trim() === chosen);
      titles.forEach((title, column) => {
        const isChosen = hasExactTitle ? title.trim() === chosen : normalizeTitle(title) === normalizeTitle(chosen);
        if (isChosen) matches[column] = { field, rank: 0 };
      });
    }
    const bestRanks = new Map<Field, number>();
    for (const match of matches) {
      if (match) bestRanks.set(match.field, Math.min(match.rank, bestRanks.get(match.field) ?? Infinity));
    }
    return matches.map((match) => match && match.rank === bestRanks.get(match.field) ? match.field : undefined);
  }

  return (rows) =>
    rows.slice(0, HEADER_SEARCH_ROWS).map((titles, index) => ({ index, titles, fields: matchTitles(titles) }))
      .filter(({ fields }) => layout.isHeader(fields)).sort((a, b) => countKnownColumns(b) - countKnownColumns(a))[0];
}

/** Throws a UserError if a chosen column is missing, or if two columns have the same field. */
export function validateHeader({ index, titles, fields }: HeaderRow, chosenTitles: Map<string, string>): void {
  for (const [field, title] of chosenTitles) {
    if (!title || fields.includes(field)) continue;
    throw new UserError(
      `Row ${index + 1}: no column is titled ${quoteText(title)}, or it is chosen for two fields. ` +
        `The titles are ${titles.filter((text) => text.trim()).map(quoteText).join(", ")}.`,
    );
  }
  fields.forEach((field, column) => {
    if (!field || fields.indexOf(field) === column) return;
    const [first, second, name] = [titles[fields.indexOf(field)], titles[column], formatFieldName(field)];
    throw new UserError(
      `Row ${index + 1}: ${quoteText(first)} and ${quoteText(second)} both name the ${name.replaceAll("-", " ")}. ` +
        (first === second ? "Rename one column to ignore it." : `Choose one with --column ${name}=TITLE.`),
    );
  });
}
