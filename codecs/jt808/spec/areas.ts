/** Areas and routes. Coordinates are magnitudes, and the attribute bits specify the hemisphere. */
import {
  bytes,
  choice,
  edition,
  firstFit,
  flags,
  has,
  struct,
  type StructFields,
  u16,
  u32,
  u8,
  when,
} from "../../spec/mod.ts";
import { degrees, downlink, enum8, list16, list32, list8, text16, timeRangeFields, uplink } from "./common.ts";

const ROUTE_FLAGS = {
  0: "timeWindow",
  2: "tellDriverOnEntry",
  3: "tellPlatformOnEntry",
  4: "tellDriverOnExit",
  5: "tellPlatformOnExit",
};

export const areaAttributes = flags(u16({ original: "区域属性" }), {
  ...ROUTE_FLAGS,
  1: "speedLimit",
  6: "south",
  7: "west",
  8: "doorsShut",
  14: "radioOff",
  15: "detailedGnss",
});

const id = u32({ original: "区域 ID" });
const action = enum8("设置属性", ["replace", "append", "edit"]);
const pointFields = { latitude: degrees("纬度"), longitude: degrees("经度") };
const hasSpeedLimit = has("attributes", "speedLimit");

/** Leading zeros make a time window recur: { hex: "000000083000" } is 08:30 each day. */
const timeWindowFields = when(has("attributes", "timeWindow"), timeRangeFields);
const speedLimitFields = when(hasSpeedLimit, {
  maxSpeedKmh: u16({ original: "最高速度", unit: "km/h" }),
  overspeedDurationS: u8({ original: "超速持续时间", unit: "s" }),
});
const nightSpeedLimitFields = when(
  hasSpeedLimit,
  when(edition("2019"), { nightMaxSpeedKmh: u16({ original: "夜间最高速度", unit: "km/h" }) }),
);
const name = when(edition("2019"), { name: text16("名称") });

const areaListFields = (shape: StructFields) => ({
  action,
  areas: list8(
    "区域项",
    struct({}, {
      id,
      attributes: areaAttributes,
      ...shape,
      ...timeWindowFields,
      ...speedLimitFields,
      ...nightSpeedLimitFields,
      ...name,
    }),
  ),
});

export const setCircles = downlink(
  0x8600,
  "设置圆形区域",
  areaListFields({
    center: struct({ original: "中心点" }, pointFields),
    radiusM: u32({ original: "半径", unit: "m" }),
  }),
);

export const setRectangles = downlink(
  0x8602,
  "设置矩形区域",
  areaListFields({
    topLeft: struct({ original: "左上点" }, pointFields),
    bottomRight: struct({ original: "右下点" }, pointFields),
  }),
);

export const setPolygon = downlink(0x8604, "设置多边形区域", {
  id,
  attributes: areaAttributes,
  ...timeWindowFields,
  ...speedLimitFields,
  vertices: list16("顶点项", struct({}, pointFields)),
  ...nightSpeedLimitFields,
  ...name,
});

export const routePoint = struct({ original: "拐点项", note: "Its segment runs to the next point" }, {
  pointId: u32({ original: "拐点 ID" }),
  segmentId: u32({ original: "路段 ID" }),
  ...pointFields,
  widthM: u8({ original: "路段宽度", unit: "m" }),
  attributes: flags(u8({ original: "路段属性" }), ["drivingTime", "speedLimit", "south", "west"]),
  ...when(has("attributes", "drivingTime"), {
    tooLongS: u16({ original: "路段行驶过长阈值", unit: "s" }),
    tooShortS: u16({ original: "路段行驶不足阈值", unit: "s" }),
  }),
  ...speedLimitFields,
  ...nightSpeedLimitFields,
});

export const setRoute = downlink(0x8606, "设置路线", {
  id: u32({ original: "路线 ID" }),
  attributes: flags(u16({ original: "路线属性" }), ROUTE_FLAGS),
  ...timeWindowFields,
  points: list16("拐点项", routePoint),
  ...name,
});

const ids = { ids: { ...list8("区域 ID 列表", id), maxCount: 125, note: "An empty list deletes all" } };

export const deleteCircles = downlink(0x8601, "删除圆形区域", ids);
export const deleteRectangles = downlink(0x8603, "删除矩形区域", ids);
export const deletePolygons = downlink(0x8605, "删除多边形区域", ids);
export const deleteRoutes = downlink(0x8607, "删除路线", ids);

const kind = enum8("查询类型", { 1: "circle", 2: "rectangle", 3: "polygon", 4: "route" });

export const queryAreas = downlink(0x8608, "查询区域或线路数据", {
  kind,
  ids: { ...list32("区域或线路 ID 列表", id), note: "An empty list requests all" },
});

// The standard declares the records as numbers but describes them as complete bodies, and terminals send both.
export const areaAnswer = uplink(
  0x0608,
  "查询区域或线路数据应答",
  firstFit({}, {
    bodies: struct({}, {
      kind,
      records: list32(
        "区域或线路数据",
        choice("kind", { circle: setCircles, rectangle: setRectangles, polygon: setPolygon, route: setRoute }),
      ),
    }),
    bytes: struct({}, {
      kind,
      count: u32({ original: "查询的区域或线路的 ID 数量" }),
      data: bytes({ original: "区域或线路数据" }),
    }),
  }),
);
