import { isUtf8 } from "node:buffer";
import { parseDocument } from "yaml";

/** Parses a YAML or JSON mapping with every scalar as a string, so that No, 1.10 and 007 are preserved as typed. */
export function parseYamlAsText(bytes: Uint8Array): object {
  if (!isUtf8(bytes)) throw new Error("the file is not UTF-8. Save it as UTF-8.");
  // YAML allows a lone CR as a line break, but the yaml library does not.
  const document = parseDocument(new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n"), { schema: "failsafe" });
  if (document.errors.length > 0) throw document.errors[0];
  const value = document.toJS();
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  throw new Error('the file is not a mapping of "name: value" lines.');
}
