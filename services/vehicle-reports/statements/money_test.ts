import assert from "node:assert/strict";
import { addThousandsSeparators, computeAmount } from "./money.ts";
import { isUnifiedSocialCreditCode } from "./tax_id.ts";

Deno.test("amounts are exact, and halves round away from zero", () => {
  const amounts = [["1.005", "1", 2], ["-1.005", "1", 2], ["-0.001", "1", 2], ["2.5", "1", 0], [
    "999999999.999",
    "999999.9999",
    2,
  ]];
  assert.deepEqual(amounts.map((args) => addThousandsSeparators(computeAmount(...args))), [
    "1.01",
    "-1.01",
    "0.00",
    "3",
    "999,999,999,899,000.00",
  ]);
});

Deno.test("a unified social credit code requires a valid check character", () => {
  const codes = ["91350100M000100Y43", "91350100M000100Y44", "91350100M001000Y43", "91350100M000100Y4", "0".repeat(18)];
  assert.deepEqual(codes.map(isUnifiedSocialCreditCode), [true, false, false, false, false]);
});
