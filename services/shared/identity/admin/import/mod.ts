// Parses a CSV or xlsx vehicle list into enrolments.
import {
  createTooLargeError,
  type HeaderRow,
  isTotalLabel,
  readTable,
  stripNumberFormat,
  type TableOptions,
} from "../../../spreadsheet/mod.ts";
import { quoteText, UserError } from "../../../util/mod.ts";
import type { EnrolmentDiagnostics } from "../diagnostics.ts";
import { type Enrolment, ENROLMENT_FIELD_LABELS } from "../enrolment_fields.ts";
import { rejectAmbiguousPhoneColumn, VEHICLE_LIST_LAYOUT } from "./columns.ts";

const IMPORT_VEHICLES_MAX = 500_000;

function isTotalRow(cells: string[], { fields }: HeaderRow): boolean {
  const firstColumn = cells.findIndex((cell) => cell.trim());
  // "Total" is a valid fleet name.
  return isTotalLabel(cells[firstColumn]) && fields[firstColumn] !== "fleet";
}

/** Restores ids that a spreadsheet treated as numbers. A device must match them exactly, or it is locked out. */
function restoreNumericIds(enrolment: Enrolment, diagnostics: EnrolmentDiagnostics): void {
  for (const field of ["terminalId", "deviceId", "authCode", "replaces", "vin"] as const) {
    const text = enrolment[field];
    const digits = text && stripNumberFormat(text);
    if (digits === text) continue;
    enrolment[field] = digits;
    diagnostics.addWarning(
      `the ${ENROLMENT_FIELD_LABELS[field]} was saved as a number, and only its digits are imported. ` +
        "Check that it has no leading zeros.",
      enrolment.row,
    );
  }
  if (/^[1-9]\d{0,5}$/.test(enrolment.terminalId ?? "")) {
    diagnostics.addWarning(
      "the terminal id has fewer than 7 digits. If it lost its leading zeros, the terminal cannot register.",
      enrolment.row,
    );
  }
}

function warnAboutMissingFields(
  { row, source, phone, deviceId, vin, fleet }: Enrolment,
  { fields }: HeaderRow,
  diagnostics: EnrolmentDiagnostics,
) {
  if (fields.includes("phone") && vin && !source && !phone && !deviceId) {
    diagnostics.addWarning("no phone, so a new vehicle is enrolled on GB/T 32960 only.", row);
  }
  if (fields.includes("fleet") && !fleet) {
    diagnostics.addWarning("the fleet is blank. Merged cells fill only their first row.", row);
  }
}

/** Adds per-row errors to `diagnostics`. Throws a UserError if the file as a whole is invalid. */
export async function readEnrolments(bytes: Uint8Array, options: TableOptions, diagnostics: EnrolmentDiagnostics) {
  const table = await readTable(bytes, options, VEHICLE_LIST_LAYOUT);
  rejectAmbiguousPhoneColumn(table);
  const { header, ignoredTitles } = table;
  if (ignoredTitles.length > 0) {
    diagnostics.addWarning(`these columns are ignored: ${ignoredTitles.map(quoteText).join(", ")}.`);
  }

  const enrolments: Enrolment[] = [];
  for (const { row, values, cells, hasExtraCells } of table.readRecords()) {
    if (isTotalRow(cells, header)) diagnostics.addWarning("skipped as a totals row.", row);
    else if (hasExtraCells) {
      diagnostics.addError({
        row,
        cause: "the row has more cells than the header. Quote any value that contains the delimiter.",
      });
    } else {
      const enrolment = Object.assign(values, { row });
      restoreNumericIds(enrolment, diagnostics);
      warnAboutMissingFields(enrolment, header, diagnostics);
      if (enrolments.push(enrolment) > IMPORT_VEHICLES_MAX) {
        throw createTooLargeError(`${IMPORT_VEHICLES_MAX} vehicles`);
      }
    }
  }
  if (enrolments.length > 0) return enrolments;
  diagnostics.throwIfInvalid();
  throw new UserError(`The file lists no vehicle below its header in row ${header.index + 1}.`);
}
