import { createTdengineClient, TdengineError, type TdengineExecutor } from "../../shared/storage/tdengine/mod.ts";
import { getErrorMessage, isPlausibleTime, MINUTE_MS, UserError } from "../../shared/util/mod.ts";
import type { HistoryContext } from "../settings.ts";
import type { HistoryQuery, HistoryStore, RowSlice } from "../store/store.ts";
import type { HistoryRows, TableName } from "../store/tables.ts";
import { type DatabaseOptions, readDatabaseOptions, requireDurableWal } from "./database_options.ts";
import { createTdengineReader } from "./reader.ts";
import { ensureSchema, getQuotedDatabaseName } from "./schema.ts";
import { createTdengineWriter } from "./writer.ts";

/** One row older than KEEP fails all rows for its shard, so this margin allows for clock skew with the server. */
const KEEP_MARGIN_MS = 10 * MINUTE_MS;
/** An operator can alter the options at any time, so a write rereads them if they are older than this. */
const OPTIONS_MAX_AGE_MS = 1000;

/** Opens history in TDengine. Succeeds while the server is down, and throws only for an incompatible database. */
export async function openTdengineHistory(context: HistoryContext, url: string): Promise<HistoryStore> {
  const closeController = new AbortController();
  const client = createTdengineClient(url, context.settings, closeController.signal);
  const databaseName = context.settings.TDENGINE_DATABASE;
  let options: DatabaseOptions | undefined;
  let optionsReadMs = -Infinity;
  let lastWriteMs = -Infinity;
  let schemaReady: Promise<void> | undefined;

  /** Uses the server's clock, because the server decides which rows it retains. Returns 0 before the first response. */
  function getRetentionStartMs(): number {
    if (!options) return 0;
    const serverTimeMs = options.serverTimeMs + Math.round(performance.now() - optionsReadMs);
    return Math.max(0, serverTimeMs - options.keepMs + KEEP_MARGIN_MS);
  }

  /** Two plausible clocks must agree. If only the server's is ahead, it rejects the row, which becomes a dead letter. */
  function isExpired(timeMs: number): boolean {
    if (!options || timeMs >= getRetentionStartMs()) return false;
    return !isPlausibleTime(Date.now()) || timeMs < Date.now() - options.keepMs + KEEP_MARGIN_MS;
  }

  async function refreshOptions(): Promise<void> {
    const storedOptions = await readDatabaseOptions(client, databaseName);
    if (storedOptions) return void ([options, optionsReadMs] = [storedOptions, performance.now()]);
    schemaReady = undefined;
    throw new TdengineError(`database ${databaseName} does not exist`);
  }

  const prepareSchema = () =>
    schemaReady ??= ensureSchema(client, context).then(refreshOptions).catch((error) => {
      schemaReady = undefined;
      throw error;
    });

  const execute: TdengineExecutor = async (statement) => {
    await prepareSchema();
    return await client(statement).catch((error) => {
      if (error instanceof TdengineError && error.isSchemaMissing) schemaReady = undefined;
      throw error;
    });
  };

  async function requireDurableDatabase(optionsMaxAgeMs: number): Promise<void> {
    await prepareSchema();
    if (performance.now() - optionsReadMs >= optionsMaxAgeMs) await refreshOptions();
    requireDurableWal(databaseName, options!);
  }

  await requireDurableDatabase(OPTIONS_MAX_AGE_MS).catch((error) => {
    if (error instanceof UserError) throw error;
    context.log.warn("history_unavailable", { error: getErrorMessage(error) });
  });

  const database = getQuotedDatabaseName(context);
  const write = createTdengineWriter(execute, database, getRetentionStartMs);
  // A statement in progress is not aborted, so that it counts against the read limit for as long as the server runs it.
  const createReader = (signal?: AbortSignal) =>
    createTdengineReader(
      async (statement) => {
        signal?.throwIfAborted();
        return await execute(statement);
      },
      database,
      getRetentionStartMs,
    );

  return {
    isInProcess: false,
    getLastWriteMs: () => lastWriteMs,
    async write(changes, keepAlive) {
      await requireDurableDatabase(OPTIONS_MAX_AGE_MS);
      await write(changes, () => {
        lastWriteMs = performance.now();
        return keepAlive();
      });
    },
    read: <Table extends TableName>(table: Table, query: HistoryQuery, limit: number, signal?: AbortSignal) =>
      createReader(signal).read(table, query, limit) as Promise<RowSlice<HistoryRows[Table]>>,
    listVehicles: createReader().listVehicles,
    getCompleteFromMs: () => prepareSchema().then(refreshOptions).then(getRetentionStartMs),
    isExpired,
    ping: () => requireDurableDatabase(0),
    close: () => Promise.resolve(closeController.abort()),
  };
}
