// An id is often a number with a format such as 0000000, and read-excel-file returns only the number.
import { format, isValidFormat } from "numfmt";

const XML_ENTITIES: Record<string, string> = { quot: '"', apos: "'", lt: "<", gt: ">", amp: "&" };

const unescapeXml = (text: string) => text.replace(/&(quot|apos|lt|gt|amp);/g, (_, name) => XML_ENTITIES[name]);
const escapeXml = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

const readAttribute = (tag: string, name: string) => new RegExp(`\\s${name}=(["'])(.*?)\\1`, "s").exec(tag)?.[2];

/** True if `formatCode` pads an integer or adds text to it, and is not a format for a quantity or a date. */
function isIdFormat(formatCode: string): boolean {
  const [positiveSection] = formatCode.replace(/"[^"]*"|\\./g, "'").replace(/[_*].|\[[^[\]]*\]/g, "").split(";");
  return /^[0#' -]+$/.test(positiveSection) && /0.*0|'.*[0#]/.test(positiveSection) && isValidFormat(formatCode);
}

/** Returns the format code of each cell style that has an id format, by style index. */
export function readIdFormats(stylesXml: string): Map<string, string> {
  const codesById = new Map<string | undefined, string>();
  for (const [tag] of stylesXml.matchAll(/<(?:\w+:)?numFmt\s[^<]*/g)) {
    const code = unescapeXml(readAttribute(tag, "formatCode") ?? "");
    // Excel limits a format code to 255 characters.
    if (code.length <= 255 && isIdFormat(code)) codesById.set(readAttribute(tag, "numFmtId"), code);
  }
  const [, cellStyles = ""] = stylesXml.split(/<\/?(?:\w+:)?cellXfs\b/);
  const codesByStyle = new Map<string, string>();
  cellStyles.matchAll(/<(?:\w+:)?xf\b[^<]*/g).forEach(([tag], index) => {
    const code = codesById.get(readAttribute(tag, "numFmtId"));
    if (code) codesByStyle.set(String(index), code);
  });
  return codesByStyle;
}

// A cell's start tag, its optional formula, and a value that is an integer of at most 15 digits.
const INTEGER_CELL =
  /<(\w+:|)c(\s[^<>]*[^<>/])>\s*(?:<\1f\b[^<]*(?:<\/\1f>\s*)?)?<\1v>(\d{1,15}(?:\.0+)?|\d\.\d{1,14}E\+?\d\d?)<\/\1v>/g;

/** Replaces each integer cell that has one of `idFormats` with a text cell that holds what Excel displays. */
export function applyIdFormats(sheetXml: string, idFormats: Map<string, string>): string {
  return sheetXml.replace(INTEGER_CELL, (cell, prefix: string, attributes: string, digits: string) => {
    const [code, value] = [idFormats.get(readAttribute(attributes, "s") ?? "0"), Number(digits)];
    if (!code || (readAttribute(attributes, "t") ?? "n") !== "n" || !Number.isInteger(value) || value >= 1e15) {
      return cell;
    }
    const text = escapeXml(format(code, value));
    return `<${prefix}c r="${readAttribute(attributes, "r")}" t="str"><${prefix}v>${text}</${prefix}v>`;
  });
}
