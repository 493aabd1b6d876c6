import type { HttpApi } from "../../shared/http/mod.ts";
import { createZonedCalendar } from "../../shared/util/mod.ts";
import type { HistoryContext } from "../settings.ts";
import type { HistoryStore } from "../store/store.ts";
import { addAlarmRoute } from "./alarms.ts";
import { addLocationRoutes, addVehicleRoute } from "./locations.ts";
import { addMediaRoutes } from "./media.ts";
import { addRawFrameRoutes } from "./raw_frames.ts";
import { addReadLimits } from "./read_limits.ts";
import { addTelemetryRoute } from "./telemetry.ts";
import { addTrackRoute } from "./track.ts";

export function addHistoryRoutes(api: HttpApi, context: HistoryContext, backend: HistoryStore): void {
  const { settings, metrics } = context;
  const store = addReadLimits(api, context, backend);
  const routeContext = { api, store, settings, metrics, time: createZonedCalendar(settings.TIME_ZONE) };
  addLocationRoutes(routeContext);
  addRawFrameRoutes(routeContext);
  addVehicleRoute(routeContext);
  addTrackRoute(routeContext);
  addAlarmRoute(routeContext);
  addMediaRoutes(routeContext);
  addTelemetryRoute(routeContext);
}
