import type { ComponentType } from "preact";
import { FleetPage } from "./fleet/fleet_page.tsx";
import type { MessageKey } from "./i18n.ts";
import { InspectorPage } from "./inspector/inspector_page.tsx";
import { PipelinePage } from "./pipeline/pipeline_page.tsx";
import { ReferencePage } from "./reference/reference_page.tsx";
import { ReportsPage } from "./reports/reports_page.tsx";
import { VehiclePage } from "./vehicle/vehicle_page.tsx";

interface PageEntry {
  title: MessageKey;
  view: ComponentType;
  /** If set, the page has no menu entry, and the entry with this path is highlighted instead. */
  parentPath?: string;
  /** The menu entry is hidden unless this service is configured. */
  requiredService?: string;
}

/** Keyed by the path after `#/`, in menu order. */
export const PAGES: Record<string, PageEntry> = {
  "": { title: "page.fleet", view: FleetPage },
  vehicle: { title: "label.vehicle", view: VehiclePage, parentPath: "" },
  inspector: { title: "page.inspector", view: InspectorPage },
  pipeline: { title: "page.pipeline", view: PipelinePage },
  reports: { title: "page.reports", view: ReportsPage, requiredService: "vehicle-reports" },
  api: { title: "page.api", view: ReferencePage },
};
