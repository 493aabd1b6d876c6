// The demo fleet: simulated vehicles that connect to the gateways' sockets like real terminals.
import * as simulator from "../../services/vehicle-ctl/simulator/mod.ts";
import { profileByName } from "../../codecs/gb32960/mod.ts";
import { type Source, SOURCE_DEFINITIONS } from "../../contracts/sources.ts";
import { createContext, type Environment } from "../../services/shared/core/mod.ts";
import { identitySettings, openIdentityAdmin } from "../../services/shared/identity/admin/mod.ts";
import { getErrorMessage } from "../../services/shared/util/mod.ts";
import { type SimulationGroup, startBackfill } from "./demo_backfill.ts";
import { EXAMPLE_MAPPING_PATH, getDataDirectory } from "./environment.ts";

const INTERVAL_MS = 5000;
const SAFETY_ALARM_INTERVAL_MS = 10 * 60_000;
const FIRST_REPORTS_TIMEOUT_MS = 2000;
const STOP_TIMEOUT_MS = 300;

interface DemoFeed {
  source: Source;
  /** The key of the gateway's address in the dev stack's `addresses`. */
  listener: string;
  feed: simulator.SimulationFeed;
  vehicles: simulator.SimulatedVehicle[];
}

function createDemoFeeds(environment: Environment, safety?: simulator.SafetyUnits): DemoFeed[] {
  const fleet = simulator.createFleet({ count: 12, seed: 0, demo: true });
  const expectsReplies = profileByName(environment.GB32960_PROFILE ?? "standard")?.acknowledgeReports;
  const feeds: DemoFeed[] = [{
    source: "JT808",
    listener: "JT/T 808 TCP",
    feed: simulator.jt808Feed({ editions: ["2019", "2013", "2011"], accessory: safety?.accessory }),
    vehicles: fleet.slice(0, 6),
  }, {
    source: "GB32960",
    listener: "GB/T 32960 TCP",
    feed: simulator.gb32960Feed({ editions: ["2016", "2025"], cells: 48, expectsReplies }),
    vehicles: fleet.slice(6, 10),
  }];
  // Demo payloads must not be published to an external broker, and they match only the example mapping.
  const { YUTONG_MQTT_URL, YUTONG_MQTT_TOPICS, YUTONG_MQTT_MAPPING } = environment;
  if (YUTONG_MQTT_URL || YUTONG_MQTT_TOPICS || YUTONG_MQTT_MAPPING !== EXAMPLE_MAPPING_PATH) return feeds;
  const feed = simulator.mqttFeed();
  return [...feeds, { source: "YUTONG_MQTT", listener: "MQTT broker", feed, vehicles: fleet.slice(10) }];
}

/** Enrols the demo vehicles that have no binding. Existing bindings are kept, because the user may have edited them. */
export async function enrolDemoFleet(environment: Environment): Promise<void> {
  await using identity = openIdentityAdmin(createContext("demo", identitySettings, environment));
  await identity.ping();
  const missing = [];
  for (const { source, vehicles } of createDemoFeeds(environment)) {
    for (const vehicle of vehicles) {
      const deviceId = SOURCE_DEFINITIONS[source].deviceIdKind === "phone" ? vehicle.phone : vehicle.vin;
      if (!await identity.get({ source, deviceId })) missing.push(simulator.toEnrolment(vehicle, source));
    }
  }
  if (missing.length > 0) await identity.enrol(missing);
}

export interface DemoFleet extends AsyncDisposable {
  description: string;
}

/** Resolves after the gateways have received each vehicle's first position. */
export async function startDemoFleet(addresses: Record<string, string>, environment: Environment): Promise<DemoFleet> {
  const attachmentAddress = addresses["Attachments TCP"];
  const safety = attachmentAddress === undefined ? undefined : simulator.createSafetyUnits({
    alarmIntervalMs: SAFETY_ALARM_INTERVAL_MS,
    server: simulator.parseAddress(attachmentAddress),
  });
  const groups = createDemoFeeds(environment, safety).map(({ source, listener, feed, vehicles }): SimulationGroup => {
    const pace = { intervalMs: INTERVAL_MS };
    const simulation = simulator.startSimulation({ feed, address: addresses[listener], vehicles, pace });
    simulation.done.catch((error) => console.error(`The demo fleet stopped on ${listener}. ${getErrorMessage(error)}`));
    return { source, simulation, vehicleCount: vehicles.length };
  });
  await Promise.all(groups.map(async ({ simulation, vehicleCount }) => {
    await simulation.started;
    // The schedule sends the first vehicle's report immediately. Send the others now too, ahead of their schedule.
    for (let index = 1; index < vehicleCount; index++) simulation.sendReport(index, Date.now(), false);
    await simulation.waitUntilSettled(AbortSignal.timeout(FIRST_REPORTS_TIMEOUT_MS));
  }));
  const backfill = startBackfill(groups, getDataDirectory(environment));
  const count = groups.reduce((sum, { vehicleCount }) => sum + vehicleCount, 0);
  return {
    description: `${count} simulated vehicles in the fleet "demo" (--no-demo disables them)`,
    async [Symbol.asyncDispose]() {
      await backfill.stop();
      await Promise.allSettled(groups.map(({ simulation }) => simulation.stop(STOP_TIMEOUT_MS)));
      await safety?.finish(STOP_TIMEOUT_MS);
    },
  };
}
