// Copies the auth code rotations that a gateway has seen back into a restored database.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { commonSettings, readSettings } from "../../shared/core/mod.ts";
import { readRotationLog } from "../../shared/identity/registry/mod.ts";
import {
  findDeviceRows,
  getRowKey,
  type IdentityDatabase,
  NO_ADOPTION_WINDOW,
  runWriteTransaction,
} from "../../shared/identity/store/mod.ts";
import { formatCount, UserError } from "../../shared/util/mod.ts";
import { withIdentity } from "../identity/with_identity.ts";

/** Returns the number of terminals whose rotation was raised. */
function raiseRotations(database: IdentityDatabase, rotations: Map<string, number>): Promise<number> {
  const seenRows = [...rotations].map(([device_id, auth_rotation]) => ({
    source: "JT808" as const,
    device_id,
    auth_rotation,
  }));
  return runWriteTransaction(database, async ({ db, save, remove }) => {
    const bindings = await findDeviceRows(db, "vehicle_identity_binding", seenRows);
    const removals = await findDeviceRows(db, "vehicle_identity_removal", seenRows);
    const raisedRows = seenRows.filter((row) =>
      row.auth_rotation > ((bindings.get(getRowKey(row)) ?? removals.get(getRowKey(row)))?.auth_rotation ?? 0)
    );
    await save(raisedRows.flatMap((row) => {
      const binding = bindings.get(getRowKey(row));
      return binding ? { ...binding, ...row, auth_code_hash: "", ...NO_ADOPTION_WINDOW } : [];
    }));
    // A terminal that was enrolled after the backup gets a tombstone, from which its next enrolment takes the rotation.
    await remove(raisedRows.filter((row) => !bindings.has(getRowKey(row))));
    return raisedRows.length;
  });
}

export async function restoreAuthRotations(): Promise<void> {
  const { DATA_DIR } = readSettings(commonSettings, Deno.env.toObject());
  if (!existsSync(join(DATA_DIR, "identity-cache", "jt808.cache"))) {
    throw new UserError(
      `"${DATA_DIR}" is not the data directory of a JT/T 808 gateway. Set DATA_DIR to the gateway's value.`,
    );
  }
  await withIdentity(async ({ database }) => {
    const raisedCount = await raiseRotations(database, readRotationLog(DATA_DIR));
    console.log(`Restored the auth code rotation of ${formatCount(raisedCount, "terminal")}.`);
  });
}
