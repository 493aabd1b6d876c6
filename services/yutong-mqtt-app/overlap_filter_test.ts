import assert from "node:assert/strict";
import { createOverlapFilter } from "./overlap_filter.ts";

const listSecondCopies = (filter, deliveries) =>
  deliveries.filter((delivery) => filter.isSecondCopy(...delivery.split(" ")));

Deno.test("isSecondCopy() pairs each message with one of the same topic and payload on the other path", () => {
  const deliveries = [
    "primary t a",
    "primary t a",
    "shared u a",
    "shared t b",
    "shared t a",
    "shared t a",
    "shared t a",
  ];
  const secondCopies = listSecondCopies(createOverlapFilter(), [...deliveries, "primary t b"]);
  assert.deepEqual(secondCopies, ["shared t a", "shared t a", "primary t b"]);
});

Deno.test("at its limit, the filter keeps the newest primary messages and the oldest shared ones", () => {
  const filter = createOverlapFilter(2);
  listSecondCopies(filter, ["primary t 1", "primary t 2", "primary t 3", "shared t 4", "shared t 5", "shared t 6"]);
  const probes = ["shared t 1", "shared t 3", "primary t 4", "primary t 6"];
  assert.deepEqual(listSecondCopies(filter, probes), ["shared t 3", "primary t 4"]);
});
