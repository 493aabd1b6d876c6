import { z } from "@hono/zod-openapi";

/**
 * Returns a schema for one line of user input. It removes the invisible format characters that pasted text contains.
 */
export const createSingleLineSchema = (maxLength: number) =>
  z.string({ error: ({ input }) => input === undefined ? "is required" : "must be a string" })
    .overwrite((text) => text.normalize("NFC").replace(/\p{Cf}/gu, "").replace(/\s+/g, " ").trim())
    .min(1, "must not be empty").max(maxLength, `must have at most ${maxLength} characters`)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, "must not contain control characters");

export const createFleetNameSchema = () => createSingleLineSchema(64);

/** Joins `parts` into a file name that is valid on every operating system. */
export const buildFileName = (parts: string[], extension: string): string =>
  `${parts.map((part) => part.replace(/[^\p{L}\p{N}-]+/gu, "-")).join("_")}.${extension}`;
