import type { ComponentType } from "preact";
import { type MessageKey, t } from "../i18n.ts";
import { StoredFrame } from "../inspector/stored_frame.tsx";
import { buildHrefWithParameters, currentRoute, setRouteParameters } from "../router.ts";
import { Dialog } from "../ui/components.tsx";
import { EmptyState } from "../ui/states.tsx";
import { AlarmsTab } from "./alarms.tsx";
import { AssignmentsTab } from "./assignments.tsx";
import { CommandsTab } from "./commands.tsx";
import { FramesTab } from "./frames.tsx";
import { PhotosTab } from "./photos.tsx";
import { ReadingsTab } from "./readings.tsx";
import { RangeBar } from "./selection.tsx";
import { useDevices, VehicleSummary } from "./summary.tsx";
import { TrackTab } from "./track.tsx";

const TABS: { name: string; title: MessageKey; view: ComponentType; hasRange?: boolean }[] = [
  { name: "track", title: "tab.track", view: TrackTab, hasRange: true },
  { name: "alarms", title: "tab.alarms", view: AlarmsTab, hasRange: true },
  { name: "photos", title: "tab.photos", view: PhotosTab, hasRange: true },
  { name: "frames", title: "tab.frames", view: FramesTab, hasRange: true },
  { name: "readings", title: "tab.readings", view: ReadingsTab },
  { name: "commands", title: "tab.commands", view: CommandsTab },
  { name: "assignments", title: "tab.assignments", view: AssignmentsTab },
];

function VehicleDetails({ vehicle }: { vehicle: string }) {
  const { tab: requestedTab, frame } = currentRoute.value.parameters;
  const tab = TABS.find(({ name }) => name === requestedTab) ?? TABS[0];
  const sources = useDevices(vehicle).map(({ source }) => source);
  return (
    <div class="stack">
      <VehicleSummary vehicle={vehicle} />
      <nav class="tabs">
        {TABS.map(({ name, title }) => (
          <a
            key={name}
            href={buildHrefWithParameters({ tab: name })}
            aria-current={name === tab.name ? "page" : undefined}
          >
            {t(title)}
          </a>
        ))}
      </nav>
      {tab.hasRange && <RangeBar sources={sources} />}
      <tab.view />
      {frame && (
        <Dialog title={t("frame.title")} wide onClose={() => setRouteParameters({ frame: undefined })}>
          <StoredFrame rawId={frame} />
        </Dialog>
      )}
    </div>
  );
}

export function VehiclePage() {
  const { key } = currentRoute.value.parameters;
  return key ? <VehicleDetails key={key} vehicle={key} /> : <EmptyState>{t("error.noPage")}</EmptyState>;
}
