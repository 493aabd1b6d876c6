import assert from "node:assert/strict";
import * as fc from "fast-check";
import { createBillingFixture } from "../support/billing.ts";
import type { BackendFactory } from "../support/consumer_app.ts";
import { createVin } from "../support/identity.ts";
import { computeFleetKm, computeTrueKm, createModelReports, FLEETS, MONTHS, truckArbitrary } from "./billing_model.ts";

const SEED = Number(Deno.env.get("BILLING_SEED") ?? 32_960);
const RUN_COUNT = Number(Deno.env.get("BILLING_RUNS") ?? 3);
const TRUCK_COUNT = 20;
const ROUNDS_MAX = 6;
/** The model's operator rounds each settlement to a metre. */
const TOLERANCE_KM = 0.05;

const SUBJECTS = FLEETS.flatMap((fleet) => MONTHS.map((month) => ({ fleet, month })));
const orderArbitrary = fc.shuffledSubarray(SUBJECTS, { minLength: SUBJECTS.length });
const scenarioArbitrary = fc.record({
  trucks: fc.array(truckArbitrary, { minLength: TRUCK_COUNT, maxLength: TRUCK_COUNT }),
  issueOrder: orderArbitrary,
  correctionOrder: orderArbitrary,
  shuffleSeed: fc.integer(),
});

async function runScenario(fixture, runIndex: number, scenario, reasons: Set<string>): Promise<void> {
  const trucks = new Map(scenario.trucks.map((truck, index) => [createVin(runIndex * 1000 + index), truck]));
  const getFleetName = (fleet) => `${fleet}${runIndex}`;
  const standing = new Map();
  const history = [];

  /** The operator settles a finding with the true distance of the time that it names, and knows nothing else. */
  function createSettlement({ kind, vehicle, date, periods, reason }) {
    reasons.add(reason);
    const km = periods?.reduce(
      (total, { from_time, to_time }) =>
        total + computeTrueKm(trucks.get(vehicle), Date.parse(from_time), Date.parse(to_time)),
      0,
    );
    return { kind, vehicle, date, km: km?.toFixed(3), reason };
  }

  const sumBilledKm = (vehicle, fleet) =>
    standing.entries().filter(([subject]) => subject.fleet === (fleet ?? subject.fleet))
      .flatMap(([, { lines }]) => lines).filter((line) => line.vehicle === vehicle)
      .reduce((total, { km }) => total + Number(km), 0);

  /** Returns the scenario and the billing history of `vehicle`, for the message of a failed assertion. */
  const describeVehicle = (vehicle) =>
    [trucks.get(vehicle), ...history.filter((item) => item.vehicle === vehicle)].map((item) => JSON.stringify(item))
      .join("\n");

  async function issueStatement(subject): Promise<void> {
    const request = {
      ...subject,
      fleet: getFleetName(subject.fleet),
      replaces: standing.get(subject)?.number,
      settlements: [],
    };
    for (let round = 0; round < ROUNDS_MAX; round++) {
      const { findings } = await fixture.previewStatement(request);
      if (findings.length === 0) break;
      history.push(...findings);
      request.settlements.push(...findings.map(createSettlement));
    }
    standing.set(subject, await fixture.issueStatement(request));
    history.push(...standing.get(subject).lines.map((line) => ({ ...subject, ...line })));
    for (const [vehicle, truck] of trucks) {
      const [billedKm, trueKm] = [sumBilledKm(vehicle), computeTrueKm(truck)];
      if (billedKm > trueKm + TOLERANCE_KM) {
        assert.fail(`${billedKm} km billed of ${trueKm} km: ${describeVehicle(vehicle)}`);
      }
    }
  }

  async function applyEvents(isLate: boolean): Promise<void> {
    const reports = [...trucks].flatMap(([vehicle, truck]) =>
      createModelReports(truck, vehicle)[isLate ? "late" : "timely"]
    );
    const shuffle = fc.shuffledSubarray(reports, { minLength: reports.length });
    const [shuffled] = await fc.sample(shuffle, { seed: scenario.shuffleSeed, numRuns: 1 });
    await fixture.publishReports(shuffled);
    for (const [vehicle, { moves }] of trucks) {
      for (const { fleet, fromMs } of moves.filter((move) => move.isLate === isLate)) {
        await fixture.identity.assign([{ vehicle, fleet: getFleetName(fleet), fromMs }]);
      }
    }
  }

  await fixture.identity.enrol([
    ...trucks.keys().map((vin) => ({ vin, fleet: getFleetName(FLEETS[0]) })),
    // A truck that never reports keeps the other fleet from being empty.
    { vin: createVin(runIndex * 1000 + 999), fleet: getFleetName(FLEETS[1]) },
  ]);
  await applyEvents(false);
  trucks.set(createVin(runIndex * 1000 + 999), { stepKm: [], odometers: {}, moves: [] });
  for (const subject of scenario.issueOrder) await issueStatement(subject);
  await applyEvents(true);

  // Only the statements that the service marks are corrected.
  for (let round = 0, isCorrected = true; isCorrected; round++) {
    isCorrected = false;
    for (const subject of scenario.correctionOrder) {
      const { findings } = await fixture.checkStatement(standing.get(subject).number);
      if (findings.length === 0) continue;
      assert.ok(round < ROUNDS_MAX, `corrections do not converge: ${JSON.stringify(findings)}`);
      await issueStatement(subject);
      isCorrected = true;
    }
  }
  for (const [vehicle, truck] of trucks) {
    for (const fleet of FLEETS) {
      const [billedKm, trueKm] = [sumBilledKm(vehicle, fleet), computeFleetKm(truck, fleet)];
      if (Math.abs(billedKm - trueKm) <= TOLERANCE_KM) continue;
      assert.fail(`${billedKm} km billed to ${fleet} instead of ${trueKm} km: ${describeVehicle(vehicle)}`);
    }
  }
}

export function registerBillingPropertyTest(name: string, backend: BackendFactory): void {
  Deno.test(`${name} billing: each true kilometre is billed once to the right fleet, or a finding names it`, async () => {
    await using fixture = await createBillingFixture(backend, { REPORTS_CHECK_MS: "3600000" });
    const reasons = new Set<string>();
    const scenarios = await fc.sample(fc.noBias(scenarioArbitrary), { seed: SEED, numRuns: RUN_COUNT });
    for (const [index, scenario] of scenarios.entries()) await runScenario(fixture, index + 1, scenario, reasons);
    const expectedReasons = ["too_fast", "crosses_assignment", "already_billed", "no_readings"];
    assert.deepEqual(
      expectedReasons.filter((reason) => !reasons.has(reason)),
      [],
      "findings that no scenario produced",
    );
  });
}
