// The keys that non-generated code sets are checked in each protocol's tests, by assertTelemetryKeysDeclared().
import assert from "node:assert/strict";
import { resolveSpec } from "../../codecs/compiler/mod.ts";
import { listChildTypes, type ProtocolSpec } from "../../codecs/compiler/model.ts";
import { read } from "../../codecs/gb32960/mod.ts";
import {
  buildReportFrame,
  FULL_REPORT_2016,
  FULL_REPORT_2025,
  getSingleReport,
} from "../../codecs/gb32960/test_frames.ts";
import type { BitMember, SpecType } from "../../codecs/spec/mod.ts";
import { getTelemetryKeyInfo, telemetryGroups, telemetryKeys } from "../../contracts/telemetry.ts";
import { listProtocols, loadSpecModules } from "../../tasks/gen/codecs.ts";
import { assertTelemetryKeysDeclared } from "../support/telemetry.ts";

function getTelemetryType(type: SpecType | BitMember) {
  if (type.kind === "int" || type.kind === "bitField") return type.values ? "text" : "number";
  return type.kind === "flag" ? "flag" : type.kind === "list" ? "list" : "text";
}

function* listTelemetryKeys(
  spec: ProtocolSpec,
  type: SpecType | BitMember,
): Generator<{ key: string; type: string; unit?: string }> {
  const value = type.kind === "list" ? type.element : type;
  const key = type.telemetry ?? value.telemetry;
  if (key) {
    yield { key, type: getTelemetryType(type), unit: "unit" in value ? value.unit : undefined };
  } else if (type.kind === "bits") {
    for (const member of Object.values(type.members)) yield* listTelemetryKeys(spec, member);
  } else if (type.kind !== "flag" && type.kind !== "bitField" && type.kind !== "flagSet") {
    for (const child of listChildTypes(spec, type)) yield* listTelemetryKeys(spec, child);
  }
}

for (const protocol of listProtocols()) {
  Deno.test(`every telemetry key in the ${protocol} specs and profiles is declared with its type and unit`, async () => {
    const spec = resolveSpec(await loadSpecModules(protocol));
    const specKeys = spec.exports.flatMap(({ type }) => [...listTelemetryKeys(spec, type)]);
    assert.ok(specKeys.length > 0);
    for (const { key, type, unit } of specKeys) {
      const info = getTelemetryKeyInfo(key);
      assert.deepEqual({ key, type: info?.type, unit: info?.unit }, { key, type, unit });
    }
  });
}

Deno.test("every GB/T 32960 alarm and quantity is declared, and every electric drive key is produced", () => {
  const allAlarms = buildReportFrame(`06 04 1fffffff ${"01 00000001".repeat(4)} 00`, { edition: "2025" });
  const reports = [FULL_REPORT_2016, FULL_REPORT_2025, allAlarms].map((wire) => getSingleReport(read(wire)));
  assertTelemetryKeysDeclared(reports);
  assert.equal(reports[2].alarms?.length, 28 + 1 + 4);
  const { battery, motor, hydrogen, supercapacitor } = telemetryGroups;
  const electric = [battery, motor, hydrogen, supercapacitor].flatMap(({ keys }) => Object.keys(keys));
  assert.deepEqual(electric.filter((key) => !reports.some(({ fields }) => key in fields)), []);
});

Deno.test("each telemetry key is in exactly one group and is a valid column name", () => {
  const grouped = Object.values(telemetryGroups).flatMap(({ keys }) => Object.keys(keys));
  assert.deepEqual(grouped.toSorted(), Object.keys(telemetryKeys).toSorted());
  for (const key of grouped) assert.match(key, /^[a-z][a-z0-9_]{0,62}$/);
});
