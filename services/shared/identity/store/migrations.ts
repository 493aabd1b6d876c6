import { type Kysely, sql } from "kysely";
import type { SqlEngine, SqlMigration } from "../../storage/sql/mod.ts";
import { UNBOUNDED_FROM_MS, UNBOUNDED_TO_MS } from "./periods.ts";

function createSchemaEditor(db: Kysely<unknown>, engine: SqlEngine) {
  const mysql = engine === "mysql";
  // A binary collation matches SQLite's comparison. MySQL 8 has no "create index if not exists", so keys are inline.
  const options = mysql ? "engine = InnoDB default character set utf8mb4 collate utf8mb4_bin" : "without rowid";
  return {
    createTable: (table: string, columns: string) =>
      sql.raw(`create table if not exists ${table} (${columns}) ${options}`).execute(db),
    insertMissingRows: (table: string, rows: string) =>
      sql.raw(`insert ${mysql ? "ignore" : "or ignore"} into ${table} ${rows}`).execute(db),
  };
}

const DEVICE_COLUMNS = "source varchar(16) not null, device_id varchar(64) not null";

const createBindingTables: SqlMigration = async (db, engine) => {
  const { createTable, insertMissingRows } = createSchemaEditor(db, engine);
  await createTable(
    "vehicle_identity_binding",
    `${DEVICE_COLUMNS}, vin varchar(17), plate varchar(64) not null, fleet varchar(64) not null,
    terminal_id varchar(64) not null, profile varchar(64) not null, auth_code_hash varchar(64) not null,
    auth_rotation integer not null, clock_correction_ms bigint not null, adopt_from_ms bigint not null,
    adopt_until_ms bigint not null, adopted_at_ms bigint not null, revision bigint not null,
    primary key (source, device_id), unique (vin, source), unique (revision), unique (fleet, source, device_id)`,
  );
  await createTable(
    "vehicle_identity_removal",
    `${DEVICE_COLUMNS}, auth_rotation integer not null, revision bigint not null,
    primary key (source, device_id), unique (revision)`,
  );
  await createTable(
    "vehicle_platform_account",
    "user_name varchar(12) not null primary key, password_hash varchar(255) not null, fleet varchar(64) not null",
  );
  await createTable(
    "vehicle_identity_version",
    "id integer not null primary key, revision bigint not null, stamp varchar(36) not null",
  );
  await insertMissingRows("vehicle_identity_version", `values (1, 0, '${crypto.randomUUID()}')`);
};

/**
 * The sources of format version 1 with their slugs, in order of precedence where the bindings of one VIN disagree.
 * JT808 is first because that version's mileage and statements took the fleet and the plate from it.
 */
const VERSION_1_SOURCES = [["JT808", "jt808"], ["GB32960", "gb32960"], ["YUTONG_MQTT", "mqtt-yutong"]];

/** Derives vehicles, installations and assignments from the bindings, which it does not modify. */
const createVehicleTables: SqlMigration = async (db, engine) => {
  const { createTable, insertMissingRows } = createSchemaEditor(db, engine);
  const vehicleColumn = "vehicle varchar(96) not null";
  const periodColumns = "from_ms bigint not null, to_ms bigint not null";
  await createTable(
    "vehicle_identity_vehicle",
    `${vehicleColumn}, vin varchar(17), plate varchar(64) not null, plate_colour varchar(16) not null,
    model varchar(64) not null, tank_volume_l double, view_from_ms bigint not null, view_to_ms bigint not null,
    primary key (vehicle), unique (view_from_ms, vehicle), unique (view_to_ms, vehicle)`,
  );
  await createTable(
    "vehicle_identity_installation",
    `${vehicleColumn}, ${DEVICE_COLUMNS}, ${periodColumns},
    primary key (vehicle, source, from_ms), unique (source, device_id, from_ms)`,
  );
  await createTable(
    "vehicle_identity_assignment",
    `${vehicleColumn}, fleet varchar(64) not null, ${periodColumns},
    primary key (vehicle, from_ms), unique (fleet, vehicle, from_ms)`,
  );
  await createTable("vehicle_identity_fleet", "fleet varchar(64) not null primary key");

  const allTime = `${UNBOUNDED_FROM_MS}, ${UNBOUNDED_TO_MS}`;
  // The first inserted row of each vehicle is kept.
  async function copyBindings(table: string, columns: string, condition = "true"): Promise<void> {
    for (const [source, slug] of VERSION_1_SOURCES) {
      await insertMissingRows(
        table,
        `select coalesce(vin, concat('${slug}:', device_id)), ${columns}, ${allTime}
        from vehicle_identity_binding where source = '${source}' and ${condition}`,
      );
    }
  }
  for (const condition of ["plate != ''", "plate = ''"]) {
    await copyBindings("vehicle_identity_vehicle", "vin, plate, '', '', null", condition);
  }
  await copyBindings("vehicle_identity_installation", "source, device_id");
  await copyBindings("vehicle_identity_assignment", "fleet", "fleet != ''");
  for (const table of ["vehicle_identity_binding", "vehicle_platform_account"]) {
    await insertMissingRows("vehicle_identity_fleet", `select distinct fleet from ${table} where fleet != ''`);
  }
};

const createTerminalPinTable: SqlMigration = async (db, engine) => {
  await createSchemaEditor(db, engine).createTable(
    "vehicle_identity_terminal_pin",
    `device_id varchar(64) not null primary key, pin varchar(80) not null, pinned_at_ms bigint not null,
    epoch integer not null`,
  );
};

export const IDENTITY_MIGRATIONS = [createBindingTables, createVehicleTables, createTerminalPinTable];
