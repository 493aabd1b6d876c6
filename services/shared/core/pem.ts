import { getErrorMessage, UserError } from "../util/mod.ts";

/** Reads the PEM file at `path`, the value of `setting`. Any error, also of `parse`, becomes a UserError plus `hint`. */
export function readPemFile<Parsed>(setting: string, path: string, parse: (pem: string) => Parsed, hint = ""): Parsed {
  try {
    // TextDecoder strips a byte order mark, which would otherwise invalidate the first PEM block.
    const pem = new TextDecoder().decode(Deno.readFileSync(path));
    if (!pem.includes("-----BEGIN ")) throw new Error("the file is not a PEM file in ASCII or UTF-8");
    return parse(pem);
  } catch (error) {
    throw new UserError(`Cannot use ${setting} "${path}": ${getErrorMessage(error)}.${hint}`);
  }
}
