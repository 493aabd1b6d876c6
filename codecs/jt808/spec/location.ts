/** Location reports (位置信息汇报), and the messages that contain or control them. */
import { bitField, bits, bytesLeft, flags, flagSet, i16, list, sized, struct, u16, u32, when } from "../../spec/mod.ts";
import { degrees, downlink, enum8, replySerialFields, time, uplink } from "./common.ts";
import { locationItems } from "./location_items.ts";

/** Bits that 2019 redefines (3 and 29) keep one name for both meanings. */
export const alarmFlags = (original: string) =>
  flags(u32({ original }), {
    0: "emergency",
    1: "overspeed",
    2: "fatigue",
    3: "danger",
    4: "gnssFault",
    5: "gnssAntennaCut",
    6: "gnssAntennaShorted",
    7: "mainPowerLow",
    8: "mainPowerLost",
    9: "displayFault",
    10: "ttsFault",
    11: "cameraFault",
    12: "icCardFault",
    13: "overspeedWarning",
    14: "fatigueWarning",
    15: "bannedHours",
    16: "tyrePressure",
    17: "rightBlindSpot",
    18: "dailyDrivingExceeded",
    19: "parkedTooLong",
    20: "areaCrossing",
    21: "routeCrossing",
    22: "segmentTime",
    23: "offRoute",
    24: "speedSensorFault",
    25: "fuelAbnormal",
    26: "stolen",
    27: "illegalIgnition",
    28: "illegalMovement",
    29: "collision",
    30: "rolloverWarning",
    31: "illegalDoorOpening",
  });

export const alarms = alarmFlags("报警标志");

export const status = bits(u32({ original: "状态" }), {
  flags: flagSet({
    0: "accOn",
    1: "positioned",
    2: "south",
    3: "west",
    4: "outOfService",
    5: "obfuscated",
    6: "forwardCollisionWarning",
    7: "laneDepartureWarning",
    10: "fuelCut",
    11: "circuitCut",
    12: "doorsLocked",
    13: "frontDoorOpen",
    14: "middleDoorOpen",
    15: "rearDoorOpen",
    16: "driverDoorOpen",
    17: "customDoorOpen",
    18: "gps",
    19: "beidou",
    20: "glonass",
    21: "galileo",
    22: "moving",
  }),
  load: bitField(8, 9, { original: "载货状态", values: { 0: "empty", 1: "half", 3: "full" } }),
});

const positionFields = {
  alarms,
  status,
  latitude: degrees("纬度"),
  longitude: degrees("经度"),
  altitudeM: i16({ original: "高程", unit: "m" }),
  speedKmh: u16({ original: "速度", scale: 0.1, unit: "km/h" }),
  directionDeg: u16({ original: "方向", unit: "°" }),
  time: time("时间"),
};

const reportFields = { ...positionFields, items: locationItems };

// An event id is a hash of the report's bytes, so a report inside another message records its byte range as a span.
export const locationBlock = struct({ original: "位置基本信息", span: "report" }, positionFields);
export const embeddedReport = struct({ original: "位置信息汇报", span: "report" }, reportFields);

export const locationReport = uplink(0x0200, "位置信息汇报", reportFields);
export const locationQuery = downlink(0x8201, "位置信息查询");
export const locationAnswer = uplink(0x0201, "位置信息查询应答", { ...replySerialFields, report: embeddedReport });

export const locationBatch = uplink(0x0704, "定位数据批量上传", {
  count: u16({ original: "数据项个数", countOf: "reports" }),
  kind: enum8("位置数据类型", ["normal", "backfill"]),
  // Decoded to the end regardless of `count`: the entire batch is acknowledged, so a low count would lose positions.
  reports: list(sized(u16(), embeddedReport), { original: "位置汇报数据项", partial: true }),
});

export const tracking = downlink(0x8202, "临时位置跟踪控制", {
  intervalS: u16({ original: "时间间隔", unit: "s", note: "0 stops tracking" }),
  ...when(bytesLeft(), { durationS: u32({ original: "位置跟踪有效期", unit: "s" }) }),
});

export const confirmAlarm = downlink(0x8203, "人工确认报警消息", {
  alarmSerial: u16({ original: "报警消息流水号", note: "0 confirms all alarms of the listed kinds" }),
  alarms: alarmFlags("人工确认报警类型"),
});
