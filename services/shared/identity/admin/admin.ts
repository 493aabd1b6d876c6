// Administration of bindings and platform accounts, shared by vehicle-ctl and the console.
import type { Source } from "../../../../contracts/sources.ts";
import type { RuntimeContext } from "../../core/mod.ts";
import type { TableOptions } from "../../spreadsheet/mod.ts";
import { databaseSettings } from "../../storage/sql/mod.ts";
import { awaitWithTimeout, createZonedCalendar, getErrorMessage, UserError } from "../../util/mod.ts";
import {
  authSettings,
  type BindingRow,
  type DeviceKey,
  findDeviceRows,
  getBindingVehicle,
  getRowKey,
  type IdentityConnection,
  type IdentityDatabase,
  openIdentityDatabase,
  type PlatformAccount,
  readIdentityVersion,
  readPlatforms,
  revokeAuthCodes,
  runWriteTransaction,
} from "../store/mod.ts";
import { type EnrolmentPlan, type EnrolmentReport, planEnrolment } from "./enrolment_plan.ts";
import { validateEnrolments } from "./enrolment.ts";
import type { Enrolment } from "./enrolment_fields.ts";
import { uninstallBinding } from "./installations.ts";
import type { KeyChange } from "./history_moves.ts";
import { createVehicleAdmin, type VehicleAdmin } from "./vehicle_admin.ts";
import { loadVehicleWorkspace } from "./vehicle_workspace.ts";
import { createEnrolmentDiagnostics, type EnrolmentDiagnostics } from "./diagnostics.ts";
import { readEnrolments } from "./import/mod.ts";
import { type PlatformInput, removePlatform, type SavedPlatform, savePlatform } from "./platforms.ts";
import {
  type BindingFilter,
  type BindingQuery,
  type FleetSummary,
  listBindingPages,
  listBindings,
  listFleets,
  resolveBindings,
} from "./queries.ts";

export const identitySettings = {
  ...databaseSettings,
  JT808_AUTH_SECRET: authSettings.JT808_AUTH_SECRET.optional().describe(
    "The secret for auth codes (鉴权码), as set on jt808-ingest-app. Required here only to import auth codes.",
  ),
};

const PING_TIMEOUT_MS = 10_000;

export type EnrolmentResult = EnrolmentReport & { rows: BindingRow[]; keyChanges: KeyChange[] };

export interface IdentityAdmin extends VehicleAdmin, AsyncDisposable {
  database: IdentityDatabase;
  /** Throws a UserError with the cause if the database is unavailable. */
  ping(): Promise<void>;
  /** Inserts or updates bindings in one transaction. Throws an EnrolmentError that lists every invalid field. */
  enrol(enrolments: Enrolment[]): Promise<EnrolmentResult>;
  importFile(bytes: Uint8Array, options?: TableOptions & { dryRun?: boolean }): Promise<EnrolmentResult>;
  get(key: DeviceKey): Promise<BindingRow | undefined>;
  list(query: BindingQuery): Promise<BindingRow[]>;
  listPages(filter: BindingFilter): AsyncGenerator<BindingRow[]>;
  /** Returns the bindings that match `name`: a phone, device id, VIN or vehicle key. Throws if none matches. */
  resolve(name: string, source?: Source): Promise<BindingRow[]>;
  listFleets(): Promise<FleetSummary[]>;
  /** Returns the removed rows. */
  remove(keys: DeviceKey | DeviceKey[]): Promise<BindingRow[]>;
  /** Revokes every auth code of these JT808 terminals, so they must register again. Returns the updated rows. */
  rotateAuthCodes(deviceIds: string[]): Promise<BindingRow[]>;
  savePlatform(input: PlatformInput): Promise<SavedPlatform>;
  listPlatforms(): Promise<PlatformAccount[]>;
  removePlatform(user: string): Promise<boolean>;
  close(): Promise<void>;
}

const toResult = ({ report, rows, keyChanges }: EnrolmentPlan): EnrolmentResult => ({ ...report, rows, keyChanges });

export function openIdentityAdmin(context: RuntimeContext<typeof identitySettings>): IdentityAdmin {
  const database = openIdentityDatabase(context);
  const { ready, close } = database;
  const calendar = createZonedCalendar(context.settings.TIME_ZONE);

  async function applyEnrolments(enrolments: Enrolment[], diagnostics: EnrolmentDiagnostics, dryRun = false) {
    const options = { secret: context.settings.JT808_AUTH_SECRET, calendar, nowMs: Date.now() };
    const devices = validateEnrolments(enrolments, options, diagnostics);
    if (dryRun) return await planEnrolment(await ready(), devices, Date.now(), diagnostics);
    return await runWriteTransaction(database, async (writer) => {
      // Read under the lock, so that changes take effect in the order of their transactions.
      const nowMs = Date.now();
      const plan = await planEnrolment(writer.db, devices, nowMs, diagnostics);
      await plan.workspace.save(writer, nowMs);
      return plan;
    });
  }

  async function findBindingRows(db: IdentityConnection, keys: DeviceKey[]): Promise<BindingRow[]> {
    const rowKeys = keys.map(({ source, deviceId }) => ({ source, device_id: deviceId }));
    return [...(await findDeviceRows(db, "vehicle_identity_binding", rowKeys)).values()];
  }

  return {
    ...createVehicleAdmin(database, calendar),
    database,
    async ping() {
      await awaitWithTimeout(PING_TIMEOUT_MS, ready().then(readIdentityVersion), "Identity query").catch((error) => {
        if (error instanceof UserError) throw error;
        const setting = database.engine === "mysql" ? "MYSQL_URL" : "DATA_DIR";
        throw new UserError(`Cannot read the bindings: ${getErrorMessage(error)}. Check ${setting}.`);
      });
    },
    async enrol(enrolments) {
      return toResult(await applyEnrolments(enrolments, createEnrolmentDiagnostics()));
    },
    async importFile(bytes, options = {}) {
      const diagnostics = createEnrolmentDiagnostics();
      const enrolments = await readEnrolments(bytes, options, diagnostics);
      return toResult(await applyEnrolments(enrolments, diagnostics, options.dryRun));
    },
    get: async (key) => (await findBindingRows(await ready(), [key]))[0],
    list: async (query) => listBindings(await ready(), query),
    async *listPages(filter) {
      yield* listBindingPages(await ready(), filter);
    },
    resolve: async (name, source) => resolveBindings(await ready(), name, source),
    listFleets: async () => listFleets(await ready()),
    remove: (keys) =>
      runWriteTransaction(database, async (writer) => {
        const nowMs = Date.now();
        const rows = await findBindingRows(writer.db, [keys].flat());
        const workspace = await loadVehicleWorkspace(writer.db, rows.map(getBindingVehicle));
        for (const row of rows) {
          workspace.bindings.delete(getRowKey(row));
          uninstallBinding(workspace, row, nowMs);
        }
        await workspace.save(writer, nowMs);
        return rows;
      }),
    rotateAuthCodes: (deviceIds) =>
      runWriteTransaction(database, async ({ db, save }) => {
        const rows = (await findBindingRows(db, deviceIds.map((deviceId) => ({ source: "JT808", deviceId }))))
          .map(revokeAuthCodes);
        await save(rows);
        return rows;
      }),
    savePlatform: (input) => savePlatform(database, input),
    listPlatforms: async () => (await readPlatforms(await ready())).map(({ user, fleet }) => ({ user, fleet })),
    removePlatform: (user) => removePlatform(database, user),
    close,
    [Symbol.asyncDispose]: close,
  };
}
