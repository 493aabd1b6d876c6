/**
 * Bounds on the output of one decode call. Without them a message of two-byte entries would decode to a hundred times
 * its size. Bytes past a bound are kept as hex, with the code "too_many_items".
 */

/** Entries in one tagged list. A list with one-byte tags can hold every id once. */
export const LIST_ENTRIES_MAX = 256;
/** Entries in all tagged lists of one message, and their bytes. A list that starts past either is not decoded. */
export const MESSAGE_ENTRIES_MAX = 40_000;
export const MESSAGE_ENTRY_BYTES_MAX = 128 * 1024;
/** Elements in one list, unless they are fixed-size scalars. */
export const LIST_ELEMENTS_MAX = 5000;
/** Warnings about entries and lists. Further ones are replaced by one "too_many_warnings". */
export const WARNINGS_MAX = 20;
