/** Real-time and reissued (补发) reports. Standard units have no length field, so decoding stops at an unknown type. */
import { binaryTime, byEdition, bytes, message, struct, tag, tagged, u16, u8 } from "../../spec/mod.ts";
import { alarmData } from "./alarms.ts";
import { list8 } from "./fields.ts";
import { fuelCell, hydrogenSystem, stack } from "./hydrogen.ts";
import * as storage from "./storage.ts";
import { engine, motors, position, vehicleData } from "./vehicle.ts";

/** Covers the preceding body bytes. In a report, that excludes the signature's own type byte 0xFF. */
export const signature = struct({ original: "签名信息", span: "signature" }, {
  algorithm: u8({ original: "签名类型", values: { 1: "sm2", 2: "rsa", 3: "ecc" } }),
  r: bytes({ original: "签名 R 值", size: u16({ original: "签名 R 值长度" }) }),
  s: bytes({ original: "签名 S 值", size: u16({ original: "签名 S 值长度" }) }),
});

const unitType = u8({ original: "信息类型标志" });
const oem = tag([0x80, 0xfe], bytes({ original: "自定义数据", size: u16({ original: "自定义数据长度" }) }));

export const units2016 = tagged({ original: "信息体", ref: "GB/T 32960.3-2016", tag: unitType }, {
  vehicle: tag(0x01, vehicleData),
  motors: tag(0x02, motors),
  fuelCell: tag(0x03, fuelCell),
  engine: tag(0x04, engine),
  location: tag(0x05, position),
  extremes: tag(0x06, storage.extremes),
  alarms: tag(0x07, alarmData),
  packVoltages: tag(0x08, list8("可充电储能子系统个数", storage.packVoltages2016)),
  packTemperatures: tag(0x09, list8("可充电储能子系统个数", storage.packTemperatures)),
  oem,
});

export const units2025 = tagged({ original: "信息体", ref: "GB/T 32960.3-2025", tag: unitType }, {
  vehicle: tag(0x01, vehicleData),
  motors: tag(0x02, motors),
  hydrogenSystem: tag(0x03, hydrogenSystem),
  engine: tag(0x04, engine),
  location: tag(0x05, position),
  alarms: tag(0x06, alarmData),
  packVoltages: tag(0x07, list8("动力蓄电池包个数", storage.packVoltages2025)),
  packTemperatures: tag(0x08, list8("动力蓄电池包个数", storage.packTemperatures)),
  stacks: tag(0x30, list8("燃料电池电堆个数", stack)),
  supercapacitor: tag(0x31, storage.supercapacitor),
  supercapacitorExtremes: tag(0x32, storage.supercapacitorExtremes),
  oem,
  signature: tag(0xff, signature),
});

const report = {
  time: binaryTime({ original: "数据采集时间" }),
  units: byEdition({ 2016: units2016, 2025: units2025 }),
};

export const realtime = message({ id: 0x02, direction: "up", original: "实时信息上报" }, report);
export const reissue = message({ id: 0x03, direction: "up", original: "补发信息上报" }, report);
