import type { StatementRecord } from "../../../contracts/statement.ts";
import { listLedgerEntries } from "../ledger/store.ts";
import type { PdfRenderer } from "../pdf/renderer.ts";
import type { JobHandler } from "../queue/attempt.ts";
import type { ReportsStore } from "../queue/store.ts";
import { computeBill } from "./bill.ts";
import type { StatementInput } from "./input.ts";
import {
  createRecordHeader,
  finaliseStatementNumber,
  formatStatementNumber,
  reserveStatementNumber,
} from "./numbers.ts";
import type { RegisterRecovery } from "./recovery.ts";
import { getTemplateId } from "./template.ts";
import { buildStatementContent } from "./content.ts";

export const createStatementHandler =
  (store: ReportsStore, renderer: PdfRenderer, recovery: RegisterRecovery): JobHandler<StatementInput> =>
  async (input, { lease, file, progress, signal }) => {
    const bill = computeBill(input);
    progress.rows_done = bill.lines.length;
    // Render with a placeholder number first, so that a permanent failure does not consume a statement number.
    await renderer.render(buildStatementContent(input, bill, formatStatementNumber(input.prefix, 0)));
    progress.percent = 50;
    await recovery.waitUntilRecovered();
    signal.throwIfAborted();
    const reserved = await reserveStatementNumber(store, lease, input, listLedgerEntries(input, bill));
    await file.write(await renderer.render(buildStatementContent(input, bill, reserved.number)));

    const record: StatementRecord = {
      ...createRecordHeader(reserved, "issued"),
      issue_date: input.issue_date,
      replaces: input.replaces ?? null,
      seller: input.seller ?? null,
      customer: input.customer,
      currency: input.currency,
      total_km: bill.totalKm,
      total: bill.total,
      input_revision: input.inputRevision,
      template: getTemplateId(input.template),
      pdf_sha256: file.digest().sha256,
      pdf_path: `/api/v1/jobs/${lease.job.id}/file`,
    };
    return { fileName: `${reserved.number}.pdf`, onPublish: (tx) => finaliseStatementNumber(store, tx, record) };
  };
