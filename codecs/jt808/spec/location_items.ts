/** The additional items (附加信息) of a location report. Vendor-specific items belong in a profile. */
import {
  bitField,
  bits,
  bytes,
  firstFit,
  flags,
  i16,
  is,
  not,
  signMagnitude16,
  struct,
  tag,
  tagged,
  u16,
  u32,
  u8,
  when,
} from "../../spec/mod.ts";
import { enum8 } from "./common.ts";
import { safetyItems } from "./safety_items.ts";
import { videoItems } from "./video_items.ts";

const AREA_SHAPES = { 1: "circle", 2: "rectangle", 3: "polygon" };
const temperatureOptions = { original: "车厢温度", unit: "°C", telemetry: "cargo_temperature_c" };

export const locationItems = tagged({
  original: "位置附加信息项列表",
  ref: "JT/T 808, 附加信息定义",
  tag: u8({ original: "附加信息 ID" }),
  length: u8({ original: "附加信息长度" }),
}, {
  // The standard defines no sentinels, but these codes are not real readings and would corrupt the daily mileage.
  odometerKm: tag(
    0x01,
    u32({ original: "里程", scale: 0.1, unit: "km", sentinels: true, telemetry: "total_mileage_km" }),
  ),
  fuelL: tag(0x02, u16({ original: "油量", scale: 0.1, unit: "L", sentinels: true, telemetry: "fuel_l" })),
  tachographSpeedKmh: tag(
    0x03,
    u16({
      original: "行驶记录功能获取的速度",
      scale: 0.1,
      unit: "km/h",
      sentinels: true,
      telemetry: "tachograph_speed_kmh",
    }),
  ),
  alarmToConfirm: tag(0x04, u16({ original: "需要人工确认报警事件的 ID" })),
  tyrePressures: tag(0x05, bytes({ original: "胎压", size: 30, note: "The standard specifies no width per tyre" })),
  // The standard suggests sign-magnitude, but most peers send two's complement. The plausible range selects the layout.
  cargoTemperature: tag(
    0x06,
    firstFit({ original: "车厢温度" }, {
      signMagnitude: struct({}, { celsius: signMagnitude16({ ...temperatureOptions, only: [-0x3fff, 0x7fff] }) }),
      twosComplement: struct({}, { celsius: i16({ ...temperatureOptions, only: [-0x4000, -1] }) }),
    }),
  ),
  overspeed: tag(
    0x11,
    struct({ original: "超速报警附加信息" }, {
      place: enum8("位置类型", { 0: "none", ...AREA_SHAPES, 4: "segment" }),
      ...when(not(is("place", "none")), { placeId: u32({ original: "区域或路段 ID" }) }),
    }),
  ),
  crossing: tag(
    0x12,
    struct({ original: "进出区域/路线报警附加信息" }, {
      place: enum8("位置类型", { ...AREA_SHAPES, 4: "route" }),
      placeId: u32({ original: "区域或线路 ID" }),
      direction: enum8("方向", ["in", "out"]),
    }),
  ),
  segmentTime: tag(
    0x13,
    struct({ original: "路段行驶时间不足/过长报警附加信息" }, {
      segmentId: u32({ original: "路段 ID" }),
      drivingTimeS: u16({ original: "路段行驶时间", unit: "s" }),
      result: enum8("结果", ["tooShort", "tooLong"]),
    }),
  ),
  ...videoItems,
  signals: tag(
    0x25,
    flags(u32({ original: "扩展车辆信号状态位" }), {
      0: "lowBeam",
      1: "highBeam",
      2: "rightTurn",
      3: "leftTurn",
      4: "brake",
      5: "reverse",
      6: "fogLamp",
      7: "outlineLamp",
      8: "horn",
      9: "airConditioning",
      10: "neutral",
      11: "retarder",
      12: "abs",
      13: "heater",
      14: "clutch",
    }),
  ),
  io: tag(0x2a, flags(u16({ original: "IO 状态位" }), { 0: "deepSleep", 1: "sleep" })),
  analog: tag(
    0x2b,
    bits(u32({ original: "模拟量" }), {
      ad0: bitField(0, 15, { original: "AD0", telemetry: "analog_0" }),
      ad1: bitField(16, 31, { original: "AD1", telemetry: "analog_1" }),
    }),
  ),
  signalStrength: tag(0x30, u8({ original: "无线通信网络信号强度", telemetry: "signal_strength" })),
  satellites: tag(0x31, u8({ original: "GNSS 定位卫星数", telemetry: "satellites" })),
  ...safetyItems,
  // The standard reserves these ids for vendors, so they produce no warning.
  vendor: tag([0xe0, 0xff], bytes({ original: "自定义信息" })),
});
