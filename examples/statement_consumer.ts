// Records each statement in a ledger exactly once, although the topic may deliver a record more than once.
// Run it with the bus settings of vehicle-reports: EMBEDDED=true deno run -A examples/statement_consumer.ts
import type { DatabaseSync } from "node:sqlite";
import { STATEMENT_TOPIC, type StatementRecord, statementRecordSchema } from "../contracts/statement.ts";
import { type Bus, busSettings, openBus, type Subscription } from "../services/shared/bus/mod.ts";
import { createContext } from "../services/shared/core/mod.ts";
import { untilSignalled } from "../services/shared/host/mod.ts";
import { inTransaction, openSqlite } from "../services/shared/storage/sql/mod.ts";

export const GROUP = "example-ledger";

function recordStatement(db: DatabaseSync, record: StatementRecord): void {
  // The processed id and the ledger row commit in one transaction, so a crash keeps both or neither.
  inTransaction(db, () => {
    const isNew = db.prepare("insert or ignore into processed values (?)").run(record.id).changes > 0;
    if (!isNew || record.type !== "issued") return;
    db.prepare("insert into ledger values (?, ?, ?, ?, ?)")
      .run(record.number, record.customer.id, record.currency, record.total, record.replaces);
  });
}

export function startLedger(bus: Bus, db: DatabaseSync): Subscription {
  db.exec(`create table if not exists processed (id text primary key);
    create table if not exists ledger (number text, customer text, currency text, total text, replaces text)`);
  return bus.subscribe({
    group: GROUP,
    topics: [STATEMENT_TOPIC],
    // Offsets are committed only after this promise resolves.
    handle: (records) =>
      Promise.try(() => {
        for (const { value } of records) {
          recordStatement(db, statementRecordSchema.parse(JSON.parse(new TextDecoder().decode(value))));
        }
      }),
  });
}

if (import.meta.main) {
  const context = createContext(GROUP, busSettings);
  const bus = openBus(context);
  const ledger = startLedger(bus, openSqlite(context.settings.DATA_DIR, GROUP));
  await untilSignalled();
  await ledger.stop();
  await bus.close();
}
