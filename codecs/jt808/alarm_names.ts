/** Maps the alarm names in the specs to alarm keys. A name that is missing here is a type error. */
import type { AlarmKey } from "../../contracts/telemetry.ts";
import type { AdasAlarm, BlindSpotAlarm, DriverAlarm, LocationItemsEntry, LocationReport, Tyre } from "./codec.gen.ts";

export type AlarmKeyTable<Name> = Readonly<Record<Extract<Name, string>, AlarmKey>>;
export type LocationItemValue<Name> = Extract<LocationItemsEntry, { name: Name }>["value"];

export const FLAG_ALARMS: AlarmKeyTable<LocationReport["alarms"][number]> = {
  emergency: "emergency",
  overspeed: "overspeed",
  fatigue: "fatigue_driving",
  danger: "dangerous_driving",
  gnssFault: "gnss_fault",
  gnssAntennaCut: "gnss_antenna_cut",
  gnssAntennaShorted: "gnss_antenna_shorted",
  mainPowerLow: "main_power_low",
  mainPowerLost: "main_power_lost",
  displayFault: "display_fault",
  ttsFault: "tts_fault",
  cameraFault: "camera_fault",
  icCardFault: "ic_card_fault",
  overspeedWarning: "overspeed_warning",
  fatigueWarning: "fatigue_warning",
  bannedHours: "banned_hours",
  tyrePressure: "tyre_pressure_warning",
  rightBlindSpot: "right_turn_blind_spot",
  dailyDrivingExceeded: "daily_driving_exceeded",
  parkedTooLong: "parked_too_long",
  areaCrossing: "area_crossing",
  routeCrossing: "route_crossing",
  segmentTime: "segment_time",
  offRoute: "off_route",
  speedSensorFault: "speed_sensor_fault",
  fuelAbnormal: "fuel_abnormal",
  stolen: "stolen",
  illegalIgnition: "illegal_ignition",
  illegalMovement: "illegal_movement",
  collision: "collision",
  rolloverWarning: "rollover_warning",
  illegalDoorOpening: "illegal_door_opening",
};

export const STATUS_ALARMS: Partial<AlarmKeyTable<LocationReport["status"]["flags"][number]>> = {
  forwardCollisionWarning: "emergency_braking_warning",
  laneDepartureWarning: "lane_departure_warning",
};

export const VIDEO_ALARMS: AlarmKeyTable<LocationItemValue<"videoAlarms">[number]> = {
  videoLost: "video_lost",
  videoBlocked: "video_blocked",
  storageFault: "video_storage_fault",
  otherVideoFault: "video_other_fault",
  busOverloaded: "bus_overloaded",
  abnormalDriving: "abnormal_driving",
  alarmRecordingsFull: "alarm_recordings_full",
};

export const ADAS_ALARMS: AlarmKeyTable<AdasAlarm["type"]> = {
  forwardCollision: "adas_forward_collision",
  laneDeparture: "adas_lane_departure",
  tooClose: "adas_too_close",
  pedestrian: "adas_pedestrian",
  frequentLaneChanges: "adas_frequent_lane_changes",
  signLimitExceeded: "adas_sign_limit_exceeded",
  obstacle: "adas_obstacle",
  signRecognised: "adas_sign_recognised",
  snapshot: "adas_snapshot",
};

export const DRIVER_ALARMS: AlarmKeyTable<DriverAlarm["type"]> = {
  fatigue: "dsm_fatigue",
  phone: "dsm_phone",
  smoking: "dsm_smoking",
  distraction: "dsm_distraction",
  driverAbnormal: "dsm_driver_abnormal",
  snapshot: "dsm_snapshot",
  driverChanged: "dsm_driver_changed",
};

export const TYRE_ALARMS: AlarmKeyTable<Exclude<Tyre["flags"][number], "periodic">> = {
  highPressure: "tyre_high_pressure",
  lowPressure: "tyre_low_pressure",
  hot: "tyre_hot",
  sensorFault: "tyre_sensor_fault",
  imbalance: "tyre_imbalance",
  slowLeak: "tyre_slow_leak",
  batteryLow: "tyre_battery_low",
};

export const BLIND_SPOT_ALARMS: AlarmKeyTable<BlindSpotAlarm["type"]> = {
  behind: "blind_spot_behind",
  leftRear: "blind_spot_left_rear",
  rightRear: "blind_spot_right_rear",
};
