// Reads a table from a CSV or xlsx file as users save it: with title rows, any delimiter and decorated column titles.
export { type HeaderRow, normalizeTitle, type TableLayout } from "./header.ts";
export { createTooLargeError, IMPORT_FILE_MAX_BYTES } from "./limits.ts";
export { readTable, streamTable, type Table, type TableOptions, type TableRecord } from "./table.ts";
export { PHONE_TITLES, PLATE_TITLES, VIN_TITLES } from "./titles.ts";
export { isTotalLabel, normalizeTimeText, stripNumberFormat, unwrapCell } from "./values.ts";
