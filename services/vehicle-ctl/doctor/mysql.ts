import { type Connection, createConnection, type RowDataPacket } from "mysql2/promise";
import { type Environment, requireEmbedded } from "../../shared/core/mod.ts";
import { computeAuthKeyId } from "../../shared/identity/store/mod.ts";
import { createMysqlOptions, databaseSettings, MYSQL_TLS_HINT } from "../../shared/storage/sql/mod.ts";
import { awaitWithTimeout } from "../../shared/util/mod.ts";
import {
  createSilentContext,
  type DoctorFinding,
  type FixRules,
  reportFailure,
  reportOk,
  reportServerError,
  reportSkip,
  reportWarning,
  RESPONSE_TIMEOUT_MS,
} from "./finding.ts";

const FIXES: FixRules = [
  [/over TLS|insecure transport|certificate|issuer/i, `${MYSQL_TLS_HINT}.`],
  [/unknown database|to database/i, "Create the database that MYSQL_URL names, and grant it to that user."],
  [/access denied/i, "Correct the user and password in MYSQL_URL. Write @, :, / and # in them as %40, %3A, %2F, %23."],
  [/command denied/i, "Grant the user all privileges on the database. A gateway needs only SELECT."],
  [/not allowed to connect/i, "Create the MySQL user for this machine's address."],
];

export async function checkMysql(environment: Environment): Promise<DoctorFinding[]> {
  const { settings } = createSilentContext(databaseSettings, environment);
  if (!settings.MYSQL_URL) {
    requireEmbedded(settings, "MYSQL_URL");
    return [reportSkip("Bindings and mileage are in the embedded store.")];
  }
  const { host, pathname } = new URL(settings.MYSQL_URL);
  if (pathname.length <= 1) {
    return [reportFailure("MYSQL_URL has no database name.", "Append one, such as /vehicle.")];
  }
  const options = createMysqlOptions(settings.MYSQL_URL, settings.MYSQL_TLS_CA_FILE);
  let connection;
  try {
    connection = await createConnection({ ...options, connectTimeout: RESPONSE_TIMEOUT_MS });
    return await awaitWithTimeout(
      RESPONSE_TIMEOUT_MS,
      inspectServer(connection, host, environment.JT808_AUTH_SECRET?.trim()),
    );
  } catch (error) {
    return [reportServerError(host, "MYSQL_URL", error, FIXES)];
  } finally {
    connection?.destroy();
  }
}

async function inspectServer(connection: Connection, host: string, secret?: string): Promise<DoctorFinding[]> {
  const queryRows = async (sql: string, ...values: string[]) =>
    (await connection.query<RowDataPacket[]>(sql, values))[0];
  const [{ version, readOnly }] = await queryRows("select version() as version, @@read_only as readOnly");
  const hasTable = (await queryRows("show tables like 'vehicle_identity_binding'")).length > 0;
  const [{ bindings, mismatchedCodeCount }] = !hasTable ? [{ bindings: 0, mismatchedCodeCount: 0 }] : await queryRows(
    "select count(*) as bindings, sum(auth_code_hash <> '' and auth_code_hash not like ?) as mismatchedCodeCount " +
      "from vehicle_identity_binding",
    secret ? `${computeAuthKeyId(secret)}.%` : "%",
  );
  return [
    reportOk(`${host} runs ${version}, and has ${bindings} bindings.`),
    Boolean(readOnly) &&
    reportWarning(
      "The server is read-only, which is sufficient only for a gateway.",
      "Point MYSQL_URL at the primary.",
    ),
    bindings === 0 && reportWarning("No vehicle is enrolled.", 'Run "vehicle-ctl vehicles import FILE".'),
    Number(mismatchedCodeCount) > 0 && reportFailure(
      `${mismatchedCodeCount} auth codes were stored under another JT808_AUTH_SECRET, and will be rejected.`,
      "Set the secret that they were imported with, or import them again.",
    ),
  ].filter((finding) => finding !== false);
}
