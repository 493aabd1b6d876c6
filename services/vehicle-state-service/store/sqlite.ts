import { join } from "node:path";
import { createClockFile } from "../../shared/core/mod.ts";
import { inTransaction, openMigratedSqlite } from "../../shared/storage/sql/mod.ts";
import { ABSENT_REVISION, type StateStore, type StateWrite, type StoredState } from "./store.ts";

const MIGRATIONS = [
  `CREATE TABLE vehicle_state (
    vehicle TEXT NOT NULL PRIMARY KEY, revision TEXT NOT NULL, summary TEXT NOT NULL, state TEXT NOT NULL)`,
];

export function openSqliteStore(dataDir: string): StateStore {
  const db = openMigratedSqlite(dataDir, "state", { storeName: "The latest state database", migrations: MIGRATIONS });
  const selectState = db.prepare("SELECT revision, state FROM vehicle_state WHERE vehicle = ?");
  const preparePageQuery = (text: string) =>
    db.prepare(`SELECT vehicle, ${text} FROM vehicle_state WHERE vehicle > ? ORDER BY vehicle LIMIT ?`);
  const pages = { state: preparePageQuery("state"), summary: preparePageQuery("summary") };
  for (const statement of Object.values(pages)) statement.setReturnArrays(true);
  const insert = db.prepare("INSERT INTO vehicle_state VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING");
  const update = db.prepare(
    "UPDATE vehicle_state SET revision = ?, summary = ?, state = ? WHERE vehicle = ? AND revision = ?",
  );
  const remove = db.prepare("DELETE FROM vehicle_state WHERE vehicle = ? AND revision = ?");

  function tryWrite({ vehicle, expected, state, summary }: StateWrite, revision: string): boolean {
    if (!state) {
      return expected === ABSENT_REVISION ? !selectState.get(vehicle) : remove.run(vehicle, expected).changes > 0;
    }
    if (expected === ABSENT_REVISION) return insert.run(vehicle, revision, summary, state).changes > 0;
    return update.run(revision, summary, state, vehicle, expected).changes > 0;
  }

  return {
    read: (vehicles) =>
      Promise.try(() => vehicles.map((vehicle) => selectState.get(vehicle) as StoredState | undefined)),
    list: (text, after, limit) => Promise.try(() => pages[text].all(after, limit) as unknown as [string, string][]),
    write: (writes, revision) =>
      Promise.try(() =>
        inTransaction(db, () => writes.filter((write) => !tryWrite(write, revision)).map(({ vehicle }) => vehicle))
      ),
    clockStorage: createClockFile(join(dataDir, "state.clock.json")),
    ping: () => Promise.try(() => void selectState.get("")),
    close: () => db.close(),
  };
}
