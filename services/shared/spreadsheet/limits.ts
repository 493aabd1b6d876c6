import { UserError } from "../util/mod.ts";

export const IMPORT_FILE_MAX_BYTES = 64 * 2 ** 20;
export const UNPACKED_MAX_BYTES = 256 * 2 ** 20;
/** Excel's row limit. Spreadsheets do export that many empty rows. */
export const SHEET_ROWS_MAX = 2 ** 20;
export const SHEET_CELLS_MAX = 20_000_000;

export const createTooLargeError = (limitText: string): UserError =>
  new UserError(`The file has more than ${limitText}. Remove unneeded data, or split the file.`);

export const formatMiB = (bytes: number): string => `${bytes / 2 ** 20} MiB`;
