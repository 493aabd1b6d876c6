import assert from "node:assert/strict";
import type { TelemetryReport } from "../../contracts/report.ts";
import { getAlarmKeyInfo, getTelemetryKeyInfo, getTelemetryType } from "../../contracts/telemetry.ts";

/** Asserts that every field and alarm of `reports` is declared in contracts/telemetry.ts, and has the declared type. */
export function assertTelemetryKeysDeclared(reports: TelemetryReport[]): void {
  for (const { fields, alarms = [] } of reports) {
    for (const [key, value] of Object.entries(fields)) {
      assert.equal(getTelemetryType(value), getTelemetryKeyInfo(key)?.type, `the type of ${key}`);
      for (const item of [value].flat()) assert.ok(item !== undefined && !Number.isNaN(item), `${key} holds ${item}`);
    }
    for (const { key } of alarms) assert.ok(getAlarmKeyInfo(key), `the alarm key ${key} is not declared`);
  }
}
