import assert from "node:assert/strict";
import { ENGLISH_MESSAGES } from "./en.ts";
import { CHINESE_MESSAGES } from "./zh.ts";

const listPlaceholders = (messages) =>
  Object.fromEntries(Object.entries(messages).map(([key, text]) => [key, [...new Set(text.match(/\{\w+\}/g))].sort()]));

Deno.test("both dictionaries have the same keys, with the same placeholders", () => {
  assert.deepEqual(listPlaceholders(CHINESE_MESSAGES), listPlaceholders(ENGLISH_MESSAGES));
});
