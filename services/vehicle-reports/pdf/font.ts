// Noto Sans SC, under the SIL Open Font License 1.1. The import puts the package in the module graph, so that Deno
// fetches it, and the build copies the one file that is resolved below.
import "@expo-google-fonts/noto-sans-sc/package.json" with { type: "json" };
import { create } from "fontkit";
import { quoteText } from "../../shared/util/mod.ts";
import { JobFailure } from "../queue/failure.ts";

export const FONT_BYTES = Deno.readFileSync(
  new URL(import.meta.resolve("@expo-google-fonts/noto-sans-sc/400Regular/NotoSansSC_400Regular.ttf")),
);

const font = create(FONT_BYTES);
const codePoints = new Set("characterSet" in font ? font.characterSet : []);

/** Throws a JobFailure if the font lacks a character of `text`, which would otherwise be rendered as a box. */
export function checkGlyphCoverage(text: string): void {
  for (const character of text) {
    const codePoint = character.codePointAt(0) ?? 0;
    if (codePoints.has(codePoint)) continue;
    const name = `U+${codePoint.toString(16).toUpperCase().padStart(4, "0")}`;
    throw new JobFailure(
      "missing_character",
      `The font has no glyph for ${quoteText(character)} (${name}) in ${quoteText(text)}.`,
    );
  }
}
