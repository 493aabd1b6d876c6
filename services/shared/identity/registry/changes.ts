// Reads changed rows from the identity tables. Pages are small, so the event loop can serve devices between them.
import { addAbortListener } from "node:events";
import { setImmediate } from "node:timers/promises";
import { isIdentifiedByVin, type Source } from "../../../../contracts/sources.ts";
import { awaitWithTimeout } from "../../util/mod.ts";
import {
  type Binding,
  type BindingRow,
  type DeviceKey,
  getAdoptionDeadlineMs,
  type IdentityDatabase,
  type IdentityVersion,
  readIdentityVersion,
  readPlatforms,
  type StoredPlatform,
} from "../store/mod.ts";

export interface IdentityChanges {
  version: IdentityVersion;
  /** True if `bindings` is the complete table, and false if it has only the changed rows. */
  isSnapshot: boolean;
  /** Apply before `bindings`, since a removed device may have been added again. */
  removed: DeviceKey[];
  bindings: Binding[];
  platforms: StoredPlatform[];
}

export interface ChangesQuery {
  source: Source;
  knownVersion: IdentityVersion | undefined;
  /** True if no read has failed since `knownVersion` was read. Otherwise the database may have been replaced. */
  isContinuous: boolean;
  timeoutMs: number;
  signal: AbortSignal;
}

const PAGE_ROW_COUNT = 1000;

/** Resolves to undefined if nothing changed. That case reads a single row. */
export async function readChanges(
  database: IdentityDatabase,
  query: ChangesQuery,
): Promise<IdentityChanges | undefined> {
  const { source, knownVersion, isContinuous, timeoutMs, signal } = query;

  /** A hung server neither responds nor closes its connections, so each query ends on `timeoutMs` or `signal`. */
  async function awaitQuery<Result>(pendingQuery: Promise<Result>): Promise<Result> {
    const aborted = Promise.withResolvers<never>();
    using _listener = addAbortListener(signal, () => aborted.reject(signal.reason));
    return await awaitWithTimeout(timeoutMs, Promise.race([pendingQuery, aborted.promise]), "Identity query");
  }

  const db = await awaitQuery(database.ready());
  const version = await awaitQuery(readIdentityVersion(db));
  if (version.stamp === knownVersion?.stamp) return undefined;
  const sinceRevision = knownVersion && isContinuous && version.revision > knownVersion.revision
    ? knownVersion.revision
    : undefined;

  async function readPages<Row extends RevisionedRow, Item>(readPage: PageReader<Row>, toItem: (row: Row) => Item) {
    const items: Item[] = [];
    for (let afterRevision = sinceRevision ?? 0;;) {
      signal.throwIfAborted();
      const rows = await awaitQuery(readPage(afterRevision));
      // A VIN-identified source admits the VINs of all sources. Filtering here keeps the query on the revision index.
      for (const row of rows) if (isIdentifiedByVin(source) || row.source === source) items.push(toItem(row));
      if (rows.length < PAGE_ROW_COUNT) return items;
      afterRevision = rows[rows.length - 1].revision;
      await setImmediate();
    }
  }

  const removed = sinceRevision === undefined ? [] : await readPages(
    (afterRevision) =>
      db.selectFrom("vehicle_identity_removal").selectAll().where("revision", ">", afterRevision).orderBy("revision")
        .limit(PAGE_ROW_COUNT).execute(),
    (row) => ({ source: row.source, deviceId: row.device_id }),
  );
  const bindings = await readPages(
    (afterRevision) =>
      db.selectFrom("vehicle_identity_binding as binding")
        .leftJoin("vehicle_identity_terminal_pin as pin", (join) =>
          join.onRef("pin.device_id", "=", "binding.device_id").on("binding.source", "=", "JT808"))
        .selectAll("binding").select(["pin.pin", "pin.epoch"]).where("revision", ">", afterRevision).orderBy("revision")
        .limit(PAGE_ROW_COUNT).execute(),
    toBinding,
  );
  const platforms = source === "GB32960" ? await awaitQuery(readPlatforms(db)) : [];
  return { version, isSnapshot: sinceRevision === undefined, removed, bindings, platforms };
}

type RevisionedRow = Pick<BindingRow, "source" | "revision">;
type PageReader<Row> = (afterRevision: number) => Promise<Row[]>;

function toBinding(row: BindingRow & { pin: string | null; epoch: number | null }): Binding {
  return {
    source: row.source,
    deviceId: row.device_id,
    vin: row.vin ?? "",
    plate: row.plate,
    fleet: row.fleet,
    terminalId: row.terminal_id,
    terminalPin: row.pin ?? "",
    pinEpoch: row.epoch ?? 0,
    profile: row.profile,
    authCodeHash: row.auth_code_hash,
    authRotation: row.auth_rotation,
    clockCorrectionMs: row.clock_correction_ms,
    adoptUntilMs: getAdoptionDeadlineMs(row),
  };
}
