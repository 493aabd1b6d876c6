// This node's terminal pins that the identity tables do not have yet. The file is shared by the node's threads.
import type { DatabaseSync } from "node:sqlite";
import type { PinClaim } from "../shared/identity/store/mod.ts";
import { openMigratedSqlite } from "../shared/storage/sql/mod.ts";

export type PendingPin = PinClaim & { deviceId: string };

/** No method throws: while the file is unusable, this thread keeps its pins in memory. */
export interface PendingPinStore extends Disposable {
  get(deviceId: string): PendingPin | undefined;
  /** Stores `pin` unless the device has a registered pin in the same epoch. Returns the pin that is then stored. */
  add(pin: PendingPin): PendingPin;
  /** Returns up to `limit` pins that no thread has checked within `intervalMs`, and marks them as checked. */
  takeDue(nowMs: number, intervalMs: number, limit: number): PendingPin[];
  remove(pins: PendingPin[]): void;
}

const MIGRATIONS = [
  `CREATE TABLE pending_pin (deviceId TEXT PRIMARY KEY, epoch INTEGER NOT NULL, timeMs INTEGER NOT NULL,
    pin TEXT NOT NULL, checkedMs INTEGER NOT NULL) WITHOUT ROWID`,
];
const COLUMNS = "deviceId, epoch, timeMs, pin";
/** A wait for another thread's write delays every link of this thread. */
const BUSY_TIMEOUT_MS = 200;

function prepareStatements(db: DatabaseSync) {
  // A pin is also in the archive, which is synced before the reply, so this file needs no sync per commit.
  db.exec(`PRAGMA synchronous = NORMAL; PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
  return {
    db,
    get: db.prepare(`SELECT ${COLUMNS} FROM pending_pin WHERE deviceId = ?`),
    add: db.prepare(
      `INSERT INTO pending_pin VALUES (:deviceId, :epoch, :timeMs, :pin, :timeMs) ON CONFLICT DO UPDATE
      SET epoch = :epoch, timeMs = :timeMs, pin = :pin WHERE epoch != :epoch OR pin LIKE 'unknown:%'`,
    ),
    // abs() makes a pin due after the clock has stepped back too.
    takeDue: db.prepare(
      `UPDATE pending_pin SET checkedMs = ?1 WHERE deviceId IN
      (SELECT deviceId FROM pending_pin WHERE abs(?1 - checkedMs) >= ?2 ORDER BY checkedMs LIMIT ?3) RETURNING ${COLUMNS}`,
    ),
    remove: db.prepare(
      "DELETE FROM pending_pin WHERE (deviceId, epoch, pin) IN (SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(?))",
    ),
  };
}

export function openPendingPinStore(dataDir: string, onError: (error: unknown) => void): PendingPinStore {
  let statements: ReturnType<typeof prepareStatements> | undefined;
  const unsavedPins = new Map<string, PendingPin>();

  function runQuery<Result>(query: (prepared: NonNullable<typeof statements>) => Result): Result | undefined {
    try {
      const schema = { storeName: "The terminal pin database", migrations: MIGRATIONS };
      return query(statements ??= prepareStatements(openMigratedSqlite(dataDir, "terminal-pins", schema)));
    } catch (error) {
      onError(error);
    }
  }

  const readPin = (deviceId: string) => runQuery(({ get }) => get.get(deviceId) as PendingPin | undefined);

  function addPin(pin: PendingPin): PendingPin {
    const stored = runQuery(({ add }) => add.run({ ...pin })) && readPin(pin.deviceId);
    if (stored) unsavedPins.delete(pin.deviceId);
    else unsavedPins.set(pin.deviceId, pin);
    return stored ?? pin;
  }

  // Open the file now, so that the first login does not wait for its creation.
  runQuery(() => {});
  return {
    get: (deviceId) => unsavedPins.get(deviceId) ?? readPin(deviceId),
    add: addPin,
    takeDue(nowMs, intervalMs, limit) {
      for (const pin of unsavedPins.values().take(limit).toArray()) if (addPin(pin) === pin) break;
      return runQuery(({ takeDue }) => takeDue.all(nowMs, intervalMs, limit) as unknown as PendingPin[]) ?? [];
    },
    remove(pins) {
      const keys = JSON.stringify(pins.map(({ deviceId, epoch, pin }) => [deviceId, epoch, pin]));
      runQuery(({ remove }) => remove.run(keys));
    },
    [Symbol.dispose]: () => statements?.db.close(),
  };
}
