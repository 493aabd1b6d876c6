/** T/JSATL 12 alarm marks (报警标识号), by which a platform requests an alarm's attachments. */
import type { AlarmMark, LocationItemsEntry, LocationReport } from "./codec.gen.ts";
import type { DecodedBody } from "./frame.ts";

/** Maps each location item name to the prefix of its alarm keys. */
const ALARM_FAMILIES = {
  adas: "adas",
  driver: "dsm",
  tyres: "tyre",
  blindSpot: "blind_spot",
  harshDriving: "harsh_driving",
} as const;

type SafetyItem = Extract<LocationItemsEntry, { name: keyof typeof ALARM_FAMILIES }>;
export type AlarmFamily = typeof ALARM_FAMILIES[SafetyItem["name"]];

export interface MarkedAlarm {
  family: AlarmFamily;
  /** Includes `layout`, which names the province. */
  mark: AlarmMark;
}

/**
 * Formats an id that is unique among one terminal's alarms, such as "dsm-250219204100-0". The time is as sent,
 * regardless of the profile's zone. `family` is included because each peripheral has its own sequence counter.
 */
export function formatMarkId(family: AlarmFamily, { time, sequence }: Pick<AlarmMark, "time" | "sequence">): string {
  return `${family}-${typeof time === "string" ? time.slice(2, 19).replace(/\D/g, "") : time.hex}-${sequence}`;
}

function getLocationReports(message: DecodedBody): readonly LocationReport[] {
  if (message.name === "locationReport") return [message.value];
  if (message.name === "locationBatch") return message.value.reports;
  return message.name === "locationAnswer" || message.name === "vehicleControlAnswer" ? [message.value.report] : [];
}

const isSafetyItem = (item: LocationItemsEntry): item is SafetyItem => item.name in ALARM_FAMILIES;

/** Returns the distinct alarms in `message` that have attachments, or undefined if there are none. */
export function findAlarmsWithAttachments(message: DecodedBody): Iterable<MarkedAlarm> | undefined {
  let alarmsByMarkId: Map<string, MarkedAlarm> | undefined;
  for (const { items } of getLocationReports(message)) {
    for (const item of items) {
      if (!isSafetyItem(item) || item.value.mark.attachmentCount === 0) continue;
      const family = ALARM_FAMILIES[item.name];
      const mark = item.name === "tyres" ? { ...item.value.mark, layout: item.value.layout } : item.value.mark;
      (alarmsByMarkId ??= new Map()).set(formatMarkId(family, mark), { family, mark });
    }
  }
  return alarmsByMarkId?.values();
}
