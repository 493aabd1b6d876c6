// The ledger table: one row for each vehicle of each reserved or standing statement.
import { overlapsPeriod, type Period } from "../../shared/identity/store/mod.ts";
import type { ReportsDatabase } from "../queue/tables.ts";
import type { MileageBill } from "../statements/bill.ts";
import type { LedgerEntry, StatementInput } from "../statements/input.ts";
import { listReleasedEntries } from "../statements/released/entries.ts";
import { decodeClaims, encodeClaims, getEnclosingPeriod, type LedgerClaim } from "./segments.ts";

const BATCH_ROWS = 100;

function* splitBatches<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH_ROWS) yield items.slice(start, start + BATCH_ROWS);
}

/** Returns the claims that a statement enters. A vehicle with none has no entry. */
export function listLedgerEntries(input: StatementInput, { lines }: Pick<MileageBill, "lines">): LedgerEntry[] {
  const hasExcessTotal = lines.some(({ item, km }) => item === "settled_month" && Number(km) > 0);
  return ("distances" in input ? input.distances : listReleasedEntries(input)).map((entry) => {
    if (!entry.silence || !(hasExcessTotal || entry.hasExcessSettlement)) return entry;
    return { ...entry, claims: encodeClaims([...decodeClaims(entry.claims), { ...entry.silence, metres: null }]) };
  }).filter(({ claims }) => claims !== "[]");
}

/** Returns the claims of `vehicles` in `range` by vehicle key, except those of the statements for `subject` itself. */
export async function readLedgerClaims(
  db: ReportsDatabase,
  vehicles: string[],
  range: Period,
  subject: { fleet: string; month: string },
): Promise<Map<string, LedgerClaim[]>> {
  const rows = await db.selectFrom("vehicle_report_ledger as ledger")
    .innerJoin("vehicle_report_statement as statement", "statement.number", "ledger.number")
    .select(["vehicle", "ledger.number", "claims"]).where("vehicle", "in", vehicles)
    .where("to_ms", ">", range.fromMs).where("from_ms", "<", range.toMs)
    .where((eb) => eb("fleet", "!=", subject.fleet).or("month", "!=", subject.month)).execute();
  const claims = rows.flatMap(({ vehicle, number, claims }) =>
    decodeClaims(claims).map((claim) => ({ ...claim, vehicle, number }))
  );
  return Map.groupBy(claims, ({ vehicle }) => vehicle);
}

/** Returns a claim that overlaps `entries` and that was entered after they were computed. */
export async function findLedgerConflict(
  db: ReportsDatabase,
  entries: LedgerEntry[],
  replacedNumber = "",
): Promise<{ vehicle: string; number: string } | undefined> {
  for (const batch of splitBatches(entries)) {
    const entriesByVehicle = new Map(batch.map((entry) => [entry.vehicle, entry]));
    const range = getEnclosingPeriod(batch.map(({ claims }) => getEnclosingPeriod(decodeClaims(claims))));
    const rows = await db.selectFrom("vehicle_report_ledger").select(["vehicle", "number", "claims"])
      .where("vehicle", "in", [...entriesByVehicle.keys()]).where("to_ms", ">", range.fromMs)
      .where("from_ms", "<", range.toMs).where("number", "!=", replacedNumber).execute();
    const conflict = rows.find((row) => {
      const entry = entriesByVehicle.get(row.vehicle)!;
      if (entry.deductedNumbers?.includes(row.number)) return false;
      const claims = decodeClaims(entry.claims);
      return decodeClaims(row.claims).some((other) => claims.some((claim) => overlapsPeriod(claim, other)));
    });
    if (conflict) return conflict;
  }
}

export async function insertLedgerEntries(tx: ReportsDatabase, number: string, entries: LedgerEntry[]): Promise<void> {
  for (const batch of splitBatches(entries)) {
    const rows = batch.map(({ vehicle, claims }) => {
      const { fromMs, toMs } = getEnclosingPeriod(decodeClaims(claims));
      return { number, vehicle, from_ms: fromMs, to_ms: toMs, claims };
    });
    await tx.insertInto("vehicle_report_ledger").values(rows).execute();
  }
}

export const deleteLedgerEntries = (tx: ReportsDatabase, number: string) =>
  tx.deleteFrom("vehicle_report_ledger").where("number", "=", number).execute();
