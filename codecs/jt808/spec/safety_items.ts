/** T/JSATL 12 active-safety (主动安全) alarms. Provinces use other field widths, so the length selects the layout. */
import {
  type FieldMetadata,
  firstFit,
  flags,
  i16,
  reserved,
  type Struct,
  struct,
  type StructFields,
  tag,
  u16,
  u32,
  u8,
} from "../../spec/mod.ts";
import { degrees, enum8, fixedText, list8, time } from "./common.ts";

const defineAlarmMark = (idSize: number, reservedSize: number) =>
  struct({ original: "报警标识号" }, {
    terminalId: fixedText(idSize, "终端 ID"),
    time: time("时间"),
    sequence: u8({ original: "序号" }),
    attachmentCount: u8({ original: "附件数量" }),
    ...reservedSize > 0 && { reserved: reserved(reservedSize, { original: "预留" }) },
  });

export const jiangsuMark = defineAlarmMark(7, 1);
export const guangdongMark = defineAlarmMark(30, 2);
export const sichuanMark = defineAlarmMark(30, 1);
export const heilongjiangMark = defineAlarmMark(30, 0);
export const hunanMark = defineAlarmMark(7, 17);

const MARKS = {
  jiangsu: jiangsuMark,
  guangdong: guangdongMark,
  sichuan: sichuanMark,
  heilongjiang: heilongjiangMark,
  hunan: hunanMark,
};
export type Province = keyof typeof MARKS;

/** The value's `layout` names the province. */
export function byProvince(meta: FieldMetadata, fields: (mark: Struct, province: Province) => StructFields) {
  const provinces = Object.keys(MARKS) as Province[];
  return firstFit(meta, Object.fromEntries(provinces.map((name) => [name, struct({}, fields(MARKS[name], name))])));
}

export const alarmSituation = struct({
  original: "报警时车辆状况",
  note: "The hemisphere is that of the enclosing report",
}, {
  speedKmh: u8({ original: "车速", unit: "km/h" }),
  altitudeM: i16({ original: "高程", unit: "m" }),
  latitude: degrees("纬度"),
  longitude: degrees("经度"),
  time: time("日期时间"),
  state: flags(u16({ original: "车辆状态" }), {
    0: "accOn",
    1: "leftTurn",
    2: "rightTurn",
    3: "wipers",
    4: "brake",
    5: "cardIn",
    10: "positioned",
  }),
});

/** `layout` records the province, whose layout a 0x9208 must use too. */
export const alarmMark = firstFit({ original: "报警标识号" }, MARKS);

const alarmHeaderFields = { alarmId: u32({ original: "报警 ID" }), phase: enum8("标志状态", ["none", "start", "end"]) };
const level = u8({ original: "报警级别" });
const defineSafetyAlarm = (original: string, fields: StructFields) =>
  struct({ original, ref: "T/JSATL 12, 位置信息汇报" }, {
    ...alarmHeaderFields,
    ...fields,
    situation: alarmSituation,
    mark: alarmMark,
  });

export const adasAlarm = defineSafetyAlarm("高级驾驶辅助系统报警", {
  type: enum8("报警/事件类型", {
    0x01: "forwardCollision",
    0x02: "laneDeparture",
    0x03: "tooClose",
    0x04: "pedestrian",
    0x05: "frequentLaneChanges",
    0x06: "signLimitExceeded",
    0x07: "obstacle",
    0x10: "signRecognised",
    0x11: "snapshot",
  }),
  level,
  leadSpeedKmh: u8({ original: "前车车速", unit: "km/h" }),
  headwayS: u8({ original: "前车/行人距离", scale: 0.1, unit: "s" }),
  departureSide: enum8("偏离类型", { 1: "left", 2: "right" }),
  signKind: enum8("道路标志识别类型", { 1: "speed", 2: "height", 3: "weight" }),
  signValue: u8({ original: "道路标志识别数据" }),
});

export const driverAlarm = defineSafetyAlarm("驾驶员状态监测系统报警", {
  type: enum8("报警/事件类型", {
    0x01: "fatigue",
    0x02: "phone",
    0x03: "smoking",
    0x04: "distraction",
    0x05: "driverAbnormal",
    0x10: "snapshot",
    0x11: "driverChanged",
  }),
  level,
  fatigue: u8({ original: "疲劳程度", note: "1 to 10" }),
  reserved: reserved(4, { original: "预留" }),
});

export const tyre = struct({ original: "报警/事件信息" }, {
  position: u8({ original: "胎压报警位置", note: "From 0 at the front left, in a zigzag" }),
  flags: flags(u16({ original: "报警/事件类型" }), [
    "periodic",
    "highPressure",
    "lowPressure",
    "hot",
    "sensorFault",
    "imbalance",
    "slowLeak",
    "batteryLow",
  ]),
  pressureKpa: u16({ original: "胎压", unit: "kPa" }),
  temperatureC: u16({ original: "胎温", unit: "°C" }),
  batteryPercent: u16({ original: "电池电量", unit: "%" }),
});

export const tyreAlarm = byProvince({ original: "胎压监测系统报警", ref: "T/JSATL 12, 位置信息汇报" }, (mark) => ({
  ...alarmHeaderFields,
  situation: alarmSituation,
  mark,
  tyres: list8("报警/事件信息列表", tyre),
}));

export const blindSpotAlarm = defineSafetyAlarm("盲区监测系统报警", {
  type: enum8("报警/事件类型", { 1: "behind", 2: "leftRear", 3: "rightRear" }),
});

export const harshDrivingAlarm = defineSafetyAlarm("激烈驾驶报警", {
  type: u8({ original: "报警/事件类型" }),
  timeThreshold: u16({ original: "报警时间阈值" }),
  threshold1: u16({ original: "报警阈值 1" }),
  threshold2: u16({ original: "报警阈值 2" }),
});

export const safetyItems = {
  adas: tag(0x64, adasAlarm),
  driver: tag(0x65, driverAlarm),
  tyres: tag(0x66, tyreAlarm),
  blindSpot: tag(0x67, blindSpotAlarm),
  harshDriving: tag(0x70, harshDrivingAlarm),
};
