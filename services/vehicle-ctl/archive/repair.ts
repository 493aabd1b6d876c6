// Executes a replay plan. Every step is idempotent, so running an interrupted replay again completes it.
import { getEventTopic, getRawTopic } from "../../../contracts/mod.ts";
import { createRebinder, getRebindingsPath, getSourcePath, saveRebindings } from "../../shared/archive/mod.ts";
import type { BusRecord } from "../../shared/bus/mod.ts";
import { createRecordPublisher } from "../../shared/ingest/mod.ts";
import { escapeUnprintable, formatCount, UserError } from "../../shared/util/mod.ts";
import { HISTORY_GROUP, type Pipeline, retryPublish, waitUntilConsumed } from "../pipeline.ts";
import { createProgressReporter } from "../progress.ts";
import type { ReplayPlan } from "./plan.ts";
import { recomputeTracks } from "./recompute.ts";
import type { ArchiveSelection } from "./selection.ts";
import { readScannedRecords } from "./scan.ts";
import { createRetractions, planSafeRetraction } from "./retractions.ts";

export interface RepairContext extends Pipeline {
  selection: ArchiveSelection;
}

const RETRACTIONS_PER_BATCH = 2000;

export async function republishRecords({ context, bus }: RepairContext, plan: ReplayPlan): Promise<void> {
  const publisher = createRecordPublisher(context, bus, plan.source, plan.decoder);
  const rebinder = createRebinder(plan.rebindings);
  const reportProgress = createProgressReporter(
    "Publishing",
    plan.tracks.reduce((sum, { recordCount }) => sum + recordCount, 0),
  );
  let [publishedCount, deadLetterCount] = [0, 0];
  for (const { uri, records } of readScannedRecords(plan.segments, plan)) {
    deadLetterCount += await retryPublish(() => publisher.publish(records.map(rebinder), uri));
    publishedCount += records.length;
    reportProgress(records.length);
  }
  console.log(`Published ${formatCount(publishedCount, "record")}.`);
  if (deadLetterCount > 0) console.error(`The bus rejected ${formatCount(deadLetterCount, "envelope")}. See "dlq ls".`);
}

const waitForHistory = (repairContext: RepairContext, { source }: ReplayPlan) =>
  waitUntilConsumed(repairContext, HISTORY_GROUP, [getRawTopic(source), getEventTopic(source)]);

async function planRetractions(repairContext: RepairContext, plan: ReplayPlan): Promise<BusRecord[]> {
  await waitForHistory(repairContext, plan);
  const records = [];
  const reportProgress = createProgressReporter("Comparing with history", plan.tracks.length);
  for (const track of plan.tracks) {
    const { ranges, missingFrameCount } = await planSafeRetraction(
      repairContext.history,
      track,
      plan.containsRecord,
    );
    for (const range of ranges) records.push(...createRetractions(track, range));
    if (missingFrameCount > 0) {
      const frames = formatCount(missingFrameCount, "frame");
      console.error(
        `${escapeUnprintable(track.vehicle)}: skipped ${frames} missing from this archive.`,
      );
    }
    reportProgress();
  }
  return records;
}

export async function executeRepair(repairContext: RepairContext, plan: ReplayPlan): Promise<void> {
  const retractionRecords = await planRetractions(repairContext, plan);
  try {
    if (plan.addedRebindings.length > 0) {
      await saveRebindings(
        getRebindingsPath(getSourcePath(repairContext.selection.root, plan.source)),
        plan.rebindings,
      );
    }
    // Publish all retractions first: a later retraction could delete rows that were already republished.
    for (let index = 0; index < retractionRecords.length; index += RETRACTIONS_PER_BATCH) {
      await retryPublish(() =>
        repairContext.bus.publish(retractionRecords.slice(index, index + RETRACTIONS_PER_BATCH))
      );
    }
    await republishRecords(repairContext, plan);
    await waitForHistory(repairContext, plan);
    await recomputeTracks(repairContext, plan.tracks);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`${error.message}\nThe repair is incomplete. Run the same command again.`);
  }
}
