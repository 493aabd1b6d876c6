import assert from "node:assert/strict";
import { requireWriterInternals } from "./protobufjs_internals.ts";

Deno.test("requireWriterInternals() names the missing members and the module to update", () => {
  assert.throws(
    () => requireWriterInternals({ buf: null, pos: 0 }),
    /protobufjs Writer lacks the private members _reserve, _delim\. .*protobufjs_internals\.ts/,
  );
});
