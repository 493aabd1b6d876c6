import { selectInBatches, splitBatches, splitBatchesBySource } from "./batches.ts";
import {
  type BindingRow,
  type IdentityConnection,
  type IdentityDatabase,
  type IdentityTables,
  readIdentityVersion,
} from "./tables.ts";
import { clearPinRows } from "./terminal_pin_rows.ts";

/** The only write path. Transactions are serialized and atomic, and advance the revision that readers poll. */
export interface IdentityWriter {
  db: IdentityConnection;
  /** Inserts or replaces `rows`. */
  save(rows: BindingRow[]): Promise<void>;
  remove(rows: Pick<BindingRow, "source" | "device_id" | "auth_rotation">[]): Promise<void>;
  /** Call after changing another table through `db`. */
  bumpRevision(): void;
}

type DeviceTable = "vehicle_identity_binding" | "vehicle_identity_removal";
type DeviceColumns = Pick<BindingRow, "source" | "device_id">;

export const getRowKey = ({ source, device_id }: DeviceColumns): string => `${source}:${device_id}`;

/** Returns the rows of `table` that match `keys`, keyed by `getRowKey`. */
export async function findDeviceRows<Table extends DeviceTable>(
  db: IdentityConnection,
  table: Table,
  keys: DeviceColumns[],
) {
  const rowsByKey = new Map<string, IdentityTables[Table]>();
  for (const [source, batch] of splitBatchesBySource(keys)) {
    const rows = await db.selectFrom<DeviceTable>(table).selectAll().where("source", "=", source)
      .where("device_id", "in", batch.map((key) => key.device_id)).execute();
    for (const row of rows) rowsByKey.set(getRowKey(row), row as IdentityTables[Table]);
  }
  return rowsByKey;
}

export function findBindingsByVins(db: IdentityConnection, vins: string[]): Promise<BindingRow[]> {
  const query = db.selectFrom("vehicle_identity_binding").selectAll();
  return selectInBatches(vins, (batch) => query.where("vin", "in", batch).execute());
}

async function deleteDeviceRows(db: IdentityConnection, keys: DeviceColumns[]): Promise<void> {
  for (const [source, batch] of splitBatchesBySource(keys)) {
    const ids = batch.map((key) => key.device_id);
    for (const table of ["vehicle_identity_binding", "vehicle_identity_removal"] as const) {
      await db.deleteFrom(table).where("source", "=", source).where("device_id", "in", ids).execute();
    }
  }
}

export async function runWriteTransaction<Result>(
  database: IdentityDatabase,
  work: (writer: IdentityWriter) => Promise<Result>,
) {
  return await (await database.ready()).transaction().execute(async (db) => {
    // Lock before the first read, because that read fixes the snapshot of a MySQL transaction.
    await db.updateTable("vehicle_identity_version").set({ id: 1 }).execute();
    const initialVersion = await readIdentityVersion(db);
    let { revision } = initialVersion;
    const result = await work({
      db,
      // Deleting first lets two terminals swap VINs. An upsert would violate the unique key halfway.
      async save(rows) {
        await deleteDeviceRows(db, rows);
        for (const batch of splitBatches(rows)) {
          const values = batch.map((row) => ({ ...row, revision: ++revision }));
          await db.insertInto("vehicle_identity_binding").values(values).execute();
        }
      },
      async remove(rows) {
        await clearPinRows(db, rows.filter(({ source }) => source === "JT808").map((row) => row.device_id));
        await deleteDeviceRows(db, rows);
        for (const batch of splitBatches(rows)) {
          const values = batch.map(({ source, device_id, auth_rotation }) => (
            { source, device_id, auth_rotation, revision: ++revision }
          ));
          await db.insertInto("vehicle_identity_removal").values(values).execute();
        }
      },
      bumpRevision: () => void revision++,
    });
    if (revision === initialVersion.revision) return result;
    await db.updateTable("vehicle_identity_version").set({ revision, stamp: crypto.randomUUID() }).execute();
    return result;
  });
}
