import type { Rebinding } from "../../shared/archive/mod.ts";
import type { IdentityAdmin } from "../../shared/identity/admin/mod.ts";
import { escapeUnprintable, formatCount, UserError } from "../../shared/util/mod.ts";
import { withIdentity } from "../identity/with_identity.ts";
import { connectPipeline, requirePeer } from "../pipeline.ts";
import { requireHeldRange } from "./completeness.ts";
import { planReplay, type ReplayPlan } from "./plan.ts";
import { type RebindSession, startRebind } from "./rebind.ts";
import { executeRepair, type RepairContext, republishRecords } from "./repair.ts";
import { type ArchiveSelection, type ArchiveSelectionOptions, resolveArchiveSelection } from "./selection.ts";

export interface ReplayOptions extends ArchiveSelectionOptions {
  rebind?: boolean;
  defaultProfile?: string;
  /** New bounds of the trust window, in seconds. */
  trustPast?: number;
  trustFuture?: number;
  trustBackfill?: number;
  allowPartial?: boolean;
  dryRun?: boolean;
  publishOnly?: boolean;
  /** Timeout in seconds for a consumer to catch up. */
  wait: number;
}

export async function replayArchive(options: ReplayOptions): Promise<void> {
  const { rebind, vehicle: vehicles, from, defaultProfile } = options;
  if (from === undefined) throw new UserError("--from is required. To replay the entire archive, pass --from 0.");
  if (defaultProfile !== undefined && !rebind) throw new UserError("--default-profile needs --rebind.");
  const selection = resolveArchiveSelection(options);
  const trustWindow = getRequestedTrustWindow(options);
  async function replayWithCorrections(identity?: IdentityAdmin): Promise<void> {
    using session = await startRebind(selection.root, { identity, vehicles, defaultProfile, trustWindow });
    await runReplay(selection, options, session);
  }
  if (!rebind) return await (trustWindow ? replayWithCorrections() : runReplay(selection, options, undefined));
  // Most binding changes are not corrections, and must not move the history that precedes them.
  if (!vehicles) throw new UserError("--rebind needs --vehicle.");
  await withIdentity(replayWithCorrections);
}

function getRequestedTrustWindow({ trustPast, trustFuture, trustBackfill }: ReplayOptions): Rebinding["trustWindow"] {
  const bounds = Object.entries({
    trustPastSeconds: trustPast,
    trustFutureSeconds: trustFuture,
    trustBackfillSeconds: trustBackfill,
  })
    .filter(([, seconds]) => seconds !== undefined);
  return bounds.length > 0 ? Object.fromEntries(bounds) : undefined;
}

async function runReplay(
  selection: ArchiveSelection,
  options: ReplayOptions,
  rebind: RebindSession | undefined,
): Promise<void> {
  await using stack = new AsyncDisposableStack();
  const plans = [];
  let hasCorruption = false;
  for (const source of new Set(selection.directories.map((directory) => directory.source))) {
    const plan = stack.use(await planReplay(source, selection, rebind));
    hasCorruption ||= plan.hasCorruption;
    if (plan.tracks.length > 0) plans.push(plan);
  }
  // Checked after the segments were opened, because retention may remove a segment until then.
  requireHeldRange(selection, options.allowPartial);
  if (hasCorruption && !options.allowPartial) {
    throw new UserError(
      "Nothing was changed, because the range has corrupt records. Pass --allow-partial to skip them.",
    );
  }
  if (plans.length === 0) throw new UserError(`No record in "${selection.root}" matches. See "archive ls".`);
  for (const plan of plans) printPlan(plan, selection);
  if (options.dryRun) return;

  const pipeline = stack.use(await connectPipeline(options.wait));
  const repairContext: RepairContext = { ...pipeline, selection };
  if (options.publishOnly) {
    for (const plan of plans) await republishRecords(repairContext, plan);
    return;
  }
  await requirePeer("HISTORY_URL", pipeline.history.fetchJson("/api/v1/history/coverage"));
  await pipeline.requireRecomputeAccess();
  for (const plan of plans) await executeRepair(repairContext, plan);
}

function printPlan(
  { source, tracks, devices, addedRebindings }: ReplayPlan,
  { calendar }: ArchiveSelection,
): void {
  const records = tracks.reduce((sum, track) => sum + track.recordCount, 0);
  console.log(`${source}: ${formatCount(records, "record")} of ${formatCount(devices.size, "device")}.`);
  for (const { deviceId, fromMs, toMs, binding } of addedRebindings) {
    if (!binding) continue;
    const previousKeys = tracks.filter((track) => track.deviceId === deviceId && track.moved).map(({ vehicle }) =>
      vehicle
    );
    console.log(escapeUnprintable(
      `  ${deviceId}, ${calendar.format(fromMs)} to ${calendar.format(toMs - 1)}: ${binding.vehicle}` +
        (previousKeys.length > 0 ? ` (was ${previousKeys.join(", ")})` : "") +
        `, profile ${binding.profile || "none"}, clock correction ${binding.clockCorrectionMs} ms`,
    ));
  }
}
