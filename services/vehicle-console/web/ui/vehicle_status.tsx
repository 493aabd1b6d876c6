import { formatClockCorrection, formatDuration, getAlarmName } from "../format.ts";
import { t } from "../i18n.ts";
import type { DeviceBinding, LatestVehicleState } from "../types.ts";
import { Badge } from "./components.tsx";

export type PresenceState = "online" | "offline" | "never" | "unknown";

export const toPresenceState = (online: boolean | undefined): PresenceState =>
  online === undefined ? "unknown" : online ? "online" : "offline";

const TONES = { online: "good", offline: "plain", never: "warn", unknown: "plain" } as const;

export const PresenceBadge = ({ presence }: { presence: PresenceState }) => (
  <Badge tone={TONES[presence]}>{t(`presence.${presence}`)}</Badge>
);

export function AlarmBadges({ latest, max = Infinity }: { latest: LatestVehicleState; max?: number }) {
  const names = [...new Set(latest.safety.alarms.map(({ key }) => getAlarmName(key)))];
  return (
    <>
      {names.slice(0, max).map((name) => <Badge key={name} tone="bad">{name}</Badge>)}
      {names.length > max && <Badge tone="bad">+{names.length - max}</Badge>}
    </>
  );
}

/**
 * Describes each device's clock skew. The skew is measured after the binding's correction is applied, so the required
 * correction is the sum of both.
 */
export function describeClockSkews(latest: LatestVehicleState, bindings: DeviceBinding[]) {
  return latest.devices.flatMap(({ source, device_id, clock_skew: skew }) => {
    if (!skew) return [];
    const binding = bindings.find((candidate) => candidate.source === source && candidate.device_id === device_id);
    const correctionMs = (binding?.clock_correction_ms ?? 0) + skew.correction_ms;
    const amount = t(skew.correction_ms > 0 ? "skew.behind" : "skew.ahead", {
      length: formatDuration(skew.correction_ms),
    });
    return [{ source, binding, amount, correctionMs, correction: formatClockCorrection(correctionMs) }];
  });
}
