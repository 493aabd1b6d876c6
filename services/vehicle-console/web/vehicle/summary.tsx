import { useState } from "preact/hooks";
import { hasStateService } from "../config.ts";
import { formatClockCorrection, formatDateTime, formatNumber, formatRelativeTime, getSourceTitle } from "../format.ts";
import { t } from "../i18n.ts";
import type { DeviceBinding, LatestVehicleState } from "../types.ts";
import { EnrolDialog, type EnrolmentCandidate, useSaveBinding } from "../ui/enrol_dialog.tsx";
import { Badge, DescriptionList } from "../ui/components.tsx";
import { Notice, QueryErrorNotice, useRetainedError } from "../ui/states.tsx";
import {
  AlarmBadges,
  describeClockSkews,
  PresenceBadge,
  type PresenceState,
  toPresenceState,
} from "../ui/vehicle_status.tsx";
import { useBindings, useLatestState, useSessions } from "./use_vehicle.ts";

/** Returns the devices that are bound to `vehicle` or have reported for it. */
export function useDevices(vehicle: string): EnrolmentCandidate[] {
  const devices = [useBindings(vehicle), useLatestState(vehicle).data?.devices, useSessions(vehicle).data].flatMap((
    deviceList,
  ) => (deviceList ?? []).map(({ source, device_id }) => ({ source, device_id })));
  return [...new Map(devices.map((device) => [device.source, device])).values()];
}

function SkewNotices({ latest, bindings }: { latest: LatestVehicleState; bindings: DeviceBinding[] }) {
  const saveMutation = useSaveBinding();
  return (
    <>
      {describeClockSkews(latest, bindings).map(({ source, binding, amount, correction, correctionMs }) => {
        const currentCorrectionMs = binding?.clock_correction_ms;
        const placeholders = {
          source: getSourceTitle(source),
          amount,
          correction,
          present: formatClockCorrection(currentCorrectionMs ?? 0),
        };
        const applyCorrection = () =>
          saveMutation.mutate({ source, device_id: binding?.device_id, clock_correction_ms: correctionMs });
        // The skew is reported until corrected data arrives, so a second click would double the correction.
        return (
          <Notice key={source} tone="warn">
            {t(currentCorrectionMs ? "skew.corrected" : "skew.long", placeholders)}
            {currentCorrectionMs === 0 && (
              <button type="button" onClick={applyCorrection}>{t("skew.apply", { correction })}</button>
            )}
          </Notice>
        );
      })}
      {saveMutation.error && <Notice tone="bad">{saveMutation.error.message}</Notice>}
    </>
  );
}

function usePresence(vehicle: string): PresenceState {
  const { data: latest } = useLatestState(vehicle);
  const { data: sessions } = useSessions(vehicle);
  return latest === null ? "never" : toPresenceState(latest?.online ?? (sessions && sessions.length > 0));
}

export function VehicleSummary({ vehicle }: { vehicle: string }) {
  const bindings = useBindings(vehicle);
  const state = useLatestState(vehicle);
  const [latest, error] = [state.data, useRetainedError(state)];
  const devices = useDevices(vehicle);
  const [enrolling, setEnrolling] = useState<EnrolmentCandidate>();
  const plate = bindings?.find((binding) => binding.plate)?.plate;
  const formatReading = (key: string, unit: string) => {
    const value = latest?.fields[key];
    return typeof value === "number" && `${formatNumber(value)} ${unit}`;
  };
  return (
    <>
      <header class="row">
        <h1>{plate ?? vehicle}</h1>
        <PresenceBadge presence={usePresence(vehicle)} />
        {bindings?.length === 0 && <Badge tone="plain">{t("filter.unbound")}</Badge>}
        {latest && <AlarmBadges latest={latest} />}
        {bindings?.length === 0 && devices.length > 0 && (
          <button type="button" onClick={() => setEnrolling(devices[0])}>{t("enrol.action")}</button>
        )}
      </header>
      <DescriptionList
        entries={[
          [t(vehicle.includes(":") ? "label.vehicle" : "label.vin"), plate && vehicle],
          ...devices.map(({ source, device_id }): [string, string] => [getSourceTitle(source), device_id]),
          [t("label.fleet"), bindings?.find((binding) => binding.fleet)?.fleet],
          [
            t("label.lastSeen"),
            latest && `${formatDateTime(latest.last_seen)} (${formatRelativeTime(latest.last_seen)})`,
          ],
          [t("chart.speed_kmh"), formatReading("speed_kmh", "km/h")],
          [t("chart.soc_percent"), formatReading("soc_percent", "%")],
          [t("chart.hydrogen_remaining_percent"), formatReading("hydrogen_remaining_percent", "%")],
          [t("chart.total_mileage_km"), formatReading("total_mileage_km", "km")],
        ]}
      />
      {error && hasStateService() && <QueryErrorNotice error={error} title={t("vehicle.noLatest")} />}
      {latest && bindings && <SkewNotices latest={latest} bindings={bindings} />}
      {enrolling && <EnrolDialog device={enrolling} onDone={() => setEnrolling(undefined)} />}
    </>
  );
}
