import { createZonedCalendar } from "../../shared/util/mod.ts";
import type { OdometerDay, ReleasedStatementInput } from "./released/input.ts";
import type { StatementTemplate } from "./template.ts";

const ZONE = "Asia/Shanghai";

/** Returns a day with readings at 08:00 and 18:00. */
export function createSampleDay(
  date: string,
  firstKm: number,
  lastKm: number,
  suspectReason: string | null = null,
): OdometerDay {
  const toTimeMs = (hour: string) => Date.parse(`${date}T${hour}:00:00+08:00`);
  const km = suspectReason ? null : Math.round((lastKm - firstKm) * 1000) / 1000;
  return {
    date,
    km,
    suspectReason,
    first: { km: firstKm, timeMs: toTimeMs("08") },
    last: { km: lastKm, timeMs: toTimeMs("18") },
  };
}

/** A synthetic month that uses every text field of a template. Golden files depend on it, so it must not change. */
export const createSampleInput = (template: StatementTemplate): ReleasedStatementInput => ({
  template,
  fleet: "示例车队",
  month: "2026-03",
  rate: "1.85",
  rates: { LTEST000000000002: "2.125" },
  currency: "CNY",
  currencyDecimals: 2,
  customer: { id: "C-0001", name: "示例物流有限公司", tax_id: "91310000MA00000012" },
  seller: { name: "示例车辆租赁有限公司", tax_id: "91310000MA00000025" },
  prefix: "ST",
  replaces: "ST-000001",
  issue_date: "2026-04-03",
  zone: ZONE,
  acceptedMs: Date.parse("2026-04-03T10:00:00+08:00"),
  monthEndMs: createZonedCalendar(ZONE).getDayRange("2026-03-31").toMs,
  inputRevision: "0123456789abcdef",
  vehicles: [
    {
      vehicle: "LTEST000000000001",
      plate: "沪A12345",
      before: createSampleDay("2026-02-28", 8000, 8117.2),
      days: [createSampleDay("2026-03-01", 8120.3, 8662), createSampleDay("2026-03-04", 8670, 9401.5)],
    },
    {
      vehicle: "LTEST000000000002",
      plate: "粤BD12345",
      days: [
        createSampleDay("2026-03-02", 51_000, 12, "first_above_minimum"),
        createSampleDay("2026-03-03", 51_200, 51_533.3),
      ],
    },
    { vehicle: "jt808:13900000003", plate: "", days: [] },
  ],
  settlements: [
    { kind: "day", vehicle: "LTEST000000000002", date: "2026-03-02", km: 188, reason: "终端复位，按行车单核定" },
    { kind: "gap", vehicle: "LTEST000000000002", date: "2026-03-03", km: 0, reason: "夜间停在车场" },
    { kind: "vehicle", vehicle: "jt808:13900000003", km: 0, reason: "全月停驶检修" },
    { kind: "month", km: 1800, reason: "合同终止，双方确认提前结算" },
  ],
});
