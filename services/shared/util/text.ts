/** Escapes control and format characters, so that untrusted `text` is safe to print to a terminal. */
export const escapeUnprintable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);

const QUOTED_MAX_LENGTH = 80;

export const truncateText = (text: string): string =>
  text.length > QUOTED_MAX_LENGTH ? `${text.slice(0, QUOTED_MAX_LENGTH)}…` : text;

export const quoteText = (text: string): string => `"${escapeUnprintable(truncateText(text))}"`;

export const formatCount = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Converts full-width letters and digits to ASCII, and removes whitespace and format characters. */
export const compactText = (text: string): string => text.normalize("NFKC").replace(/[\s\p{Cf}]/gu, "");
