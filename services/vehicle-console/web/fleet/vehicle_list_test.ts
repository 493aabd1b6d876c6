import assert from "node:assert/strict";
import { groupBindingsByVehicle, mergeVehicleStatuses, searchVehicles, VEHICLE_FILTERS } from "./vehicle_list.ts";

const VIN = "LTEST000000000001";
const entries = mergeVehicleStatuses(
  groupBindingsByVehicle([
    { vehicle: VIN, source: "GB32960", device_id: VIN, plate: null },
    { vehicle: VIN, source: "JT808", device_id: "13912345678", plate: "沪A12345" },
    { vehicle: "LTEST000000000002", source: "GB32960", device_id: "LTEST000000000002", plate: "京B·00002" },
  ]),
  [{ vehicle: "jt808:13800000009", online: false, alarm_count: 2 }, { vehicle: VIN, online: true, alarm_count: 0 }],
);
const getNames = (matches) => matches.map(({ name }) => name);

Deno.test("the vehicle list contains each vehicle once, whether it is enrolled, has reported or both", () => {
  const groups = Object.entries(VEHICLE_FILTERS).map((
    [name, predicate],
  ) => [name, getNames(entries.filter(predicate))]);
  assert.deepEqual(Object.fromEntries(groups), {
    all: ["沪A12345", "京B·00002", "jt808:13800000009"],
    online: ["沪A12345"],
    offline: ["jt808:13800000009"],
    alarm: ["jt808:13800000009"],
    never: ["京B·00002"],
    unbound: ["jt808:13800000009"],
  });
});

Deno.test("searchVehicles() ignores separators, phone prefixes, case and character width", () => {
  const searchTerms = [
    "沪a 123",
    "沪A·12345",
    "沪Ａ１２３４５",
    " ltest000000000001\u200b",
    "139-1234-5678",
    "013912345678",
    "+86 13912345678",
  ];
  for (const text of searchTerms) assert.deepEqual(getNames(searchVehicles(entries, text)), ["沪A12345"], text);
  assert.deepEqual(getNames(searchVehicles(entries, "京B00002")), ["京B·00002"]);
  assert.deepEqual(getNames(searchVehicles(entries, "13800000009")), ["jt808:13800000009"]);
  // A search term must not match across the boundary between two ids.
  assert.deepEqual(searchVehicles(entries, "12345139"), []);
  assert.deepEqual(getNames(searchVehicles(entries, "0000000002")), ["京B·00002"]);
});
