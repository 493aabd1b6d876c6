import type { Bus, BusRecord } from "../shared/bus/mod.ts";
import { findValidationError } from "../shared/consumer/mod.ts";
import { UserError } from "../shared/util/mod.ts";
import { decodeValidEnvelopes } from "./envelopes.ts";
import { applyEnvelopes, getSkipReason, STATE_TOPICS } from "./sink.ts";
import { applyEnvelope, getLastSeenMs, mergeState, type VehicleState } from "./state.ts";
import type { StateUpdater } from "./updater.ts";

const IN_MEMORY_VEHICLES_MAX = 1_000_000;
const VEHICLES_PER_WRITE = 1000;
/** Tolerance for the local clock being ahead of the publishers' clocks. */
const CLOCK_TOLERANCE_MS = 10_000;

export interface RebuildProgress {
  records: number;
  vehicles: number;
}

const decodeApplicableEnvelopes = (batch: BusRecord[]) =>
  decodeValidEnvelopes(batch).filter((envelope) => !getSkipReason(envelope) && !findValidationError(envelope));

/**
 * Merges the records on `bus` into the store. Joins no consumer group and deletes nothing, so instances can keep
 * running. States are built in memory first, so readers never see intermediate states or reports retracted later.
 */
export async function rebuildState(
  bus: Bus,
  updater: StateUpdater,
  { fromTimeMs, onProgress }: { fromTimeMs?: number; onProgress?(progress: RebuildProgress): void } = {},
): Promise<RebuildProgress> {
  const startMs = Date.now();
  const states = new Map<string, VehicleState>();
  let records = 0;
  for await (const batch of bus.read({ topics: STATE_TOPICS, fromTimeMs })) {
    for (const envelope of decodeApplicableEnvelopes(batch)) {
      let state = states.get(envelope.vehicle);
      if (!state) states.set(envelope.vehicle, state = {});
      applyEnvelope(state, envelope);
    }
    records += batch.length;
    onProgress?.({ records, vehicles: states.size });
    if (states.size > IN_MEMORY_VEHICLES_MAX) {
      throw new UserError(
        `The bus has records of over ${IN_MEMORY_VEHICLES_MAX} vehicles. Rebuild from a later time with --from.`,
      );
    }
  }
  const rebuiltStates = [...states].filter(([, state]) => getLastSeenMs(state) > 0);
  for (let start = 0; start < rebuiltStates.length; start += VEHICLES_PER_WRITE) {
    await updater.update(new Map(rebuiltStates.slice(start, start + VEHICLES_PER_WRITE)), mergeState);
  }

  // The merge undid any retraction that a running instance applied meanwhile. Reapply it and the records after it.
  const retractedVehicles = new Set<string>();
  for await (const batch of bus.read({ topics: STATE_TOPICS, fromTimeMs: startMs - CLOCK_TOLERANCE_MS })) {
    const reappliedEnvelopes = decodeApplicableEnvelopes(batch).filter(({ vehicle, body }) =>
      (body.kind === "retraction" ? retractedVehicles.add(vehicle) : retractedVehicles).has(vehicle)
    );
    await applyEnvelopes(updater, reappliedEnvelopes);
  }
  return { records, vehicles: rebuiltStates.length };
}
