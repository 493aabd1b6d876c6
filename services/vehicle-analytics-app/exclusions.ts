import type { Source } from "../../contracts/mod.ts";
import { createParameterProblem, HttpProblem } from "../shared/http/mod.ts";
import type { DayState } from "./evaluation.ts";
import { listSources } from "./metric_keys.ts";
import { type Exclusion, isExcluded } from "./profile.ts";
import type { MileageStore } from "./store.ts";

interface ExclusionScope {
  vehicle: string;
  date: string;
  source?: Source;
}

const DAY_MAX_EXCLUSIONS = 100;

/** Returns the one source whose row satisfies `matches`. `subject` names what is missing if there is none. */
async function findSource(
  store: MileageStore,
  { vehicle, date, source }: ExclusionScope,
  subject: string,
  matches: (state: DayState) => boolean,
): Promise<Source> {
  const sources: Source[] = [];
  for (const candidate of listSources(source)) {
    const state = await store.readState({ vehicle, date, source: candidate });
    if (state && matches(state)) sources.push(candidate);
  }
  if (sources.length > 1) throw createParameterProblem("source", `${sources.join(" and ")} both match. Specify one.`);
  if (sources.length === 1) return sources[0];
  throw new HttpProblem(404, `${vehicle} has no ${subject} at that time. Use a time from its mileage item of ${date}.`);
}

/** Adds `exclusion`, or replaces the reason of one with the same times. Returns the source of the readings. */
export async function addExclusion(store: MileageStore, scope: ExclusionScope, exclusion: Exclusion): Promise<Source> {
  const isSame = ({ fromMs, toMs }: Exclusion) => fromMs === exclusion.fromMs && toMs === exclusion.toMs;
  const source = await findSource(
    store,
    scope,
    "stored reading",
    ({ profiles }) => profiles.some(({ readings }) => readings.some((reading) => isExcluded(reading, [exclusion]))),
  );
  await store.editExclusions({ ...scope, source }, (exclusions) => {
    const others = exclusions.filter((other) => !isSame(other));
    if (others.length >= DAY_MAX_EXCLUSIONS) {
      throw new HttpProblem(409, `${scope.date} has ${DAY_MAX_EXCLUSIONS} exclusions already. Settle the day instead.`);
    }
    return [...others, exclusion].sort((a, b) => a.fromMs - b.fromMs || a.toMs - b.toMs);
  });
  return source;
}

/** Removes the exclusions that contain `timeMs`. Returns their source. */
export async function removeExclusion(store: MileageStore, scope: ExclusionScope, timeMs: number): Promise<Source> {
  const containsTime = ({ fromMs, toMs }: Exclusion) => fromMs <= timeMs && timeMs <= toMs;
  const source = await findSource(store, scope, "exclusion", ({ exclusions }) => exclusions.some(containsTime));
  await store.editExclusions({ ...scope, source }, (exclusions) => exclusions.filter((other) => !containsTime(other)));
  return source;
}
