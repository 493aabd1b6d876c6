/** Vehicle control, the tachograph, CAN data and pass-through. */
import {
  bcd,
  bitField,
  bits,
  bytes,
  choice,
  firstFit,
  flag,
  flags,
  list,
  ref,
  sized,
  struct,
  tag,
  tagged,
  u16,
  u32,
  u8,
} from "../../spec/mod.ts";
import { bytes32, downlink, enum8, list8, replySerialFields, since2019, text8, uplink } from "./common.ts";
import { embeddedReport } from "./location.ts";

/** Vendor ids, from 0xF001, have no length field, so they require a profile. */
export const vehicleControls = tagged({
  original: "控制类型",
  tag: u16({ original: "控制类型 ID" }),
  count: ref("count"),
}, {
  doors: tag(0x0001, enum8("车门", ["lock", "unlock"])),
});

// The polarity of the door bit differs between editions. The decoded names have the same meaning in all.
export const vehicleControl = downlink(
  0x8500,
  "车辆控制",
  since2019(
    struct({}, { count: u16({ original: "控制类型数量" }), controls: vehicleControls }),
    struct({}, {
      control: bits(u8({ original: "控制标志" }), {
        doors: bitField(0, 0, { original: "车门", values: ["unlock", "lock"] }),
      }),
    }),
  ),
);

export const vehicleControlAnswer = uplink(0x0500, "车辆控制应答", { ...replySerialFields, report: embeddedReport });

const tachographFields = {
  command: u8({ original: "命令字" }),
  data: bytes({ original: "数据块", note: "A GB/T 19056 packet" }),
};

export const readTachograph = downlink(0x8700, "行驶记录数据采集命令", tachographFields);
export const setTachograph = downlink(0x8701, "行驶记录参数下传命令", tachographFields);
export const tachographData = uplink(0x0700, "行驶记录数据上传", { ...replySerialFields, ...tachographFields });
export const waybill = uplink(0x0701, "电子运单上报", { data: bytes32("电子运单内容") });
export const compressedReport = uplink(0x0901, "数据压缩上报", { data: bytes32("压缩消息体") });

export const canWord = bits(u32({ original: "CAN ID" }), {
  id: bitField(0, 28, { original: "CAN 总线 ID" }),
  averaged: flag(29, { original: "数据采集方式" }),
  extended: flag(30, { original: "帧类型" }),
  channel: bitField(31, 31, { original: "CAN 通道号", values: ["can1", "can2"] }),
});

export const canData = uplink(0x0705, "CAN 总线数据上传", {
  count: u16({ original: "数据项个数" }),
  time: bcd(5, { original: "CAN 总线数据接收时间", note: "hhmmss and four digits of milliseconds" }),
  frames: list(struct({}, { can: canWord, data: bytes({ original: "CAN DATA", size: 8 }) }), {
    original: "CAN 总线数据项",
    count: ref("count"),
  }),
});

const type = enum8("透传消息类型", {
  0x00: "gnssDetail",
  0x0b: "icCard",
  0x41: "serialPort1",
  0x42: "serialPort2",
  0xf7: "peripheralState",
  0xf8: "peripheralIdentity",
});
const data = bytes({ original: "透传消息内容" });
const peripheral = enum8("外设 ID", { 0x64: "adas", 0x65: "driver", 0x66: "tyres", 0x67: "blindSpot" });

/** T/JSATL 12 defines types F7 and F8, but any vendor may use them, so data that does not match is kept as bytes. */
const peripherals = (element: Parameters<typeof list8>[1]) =>
  firstFit({ original: "透传消息内容" }, {
    peripherals: struct({}, { peripherals: list8("外设列表", element) }),
    bytes: struct({}, { data }),
  });

const peripheralResponses = (original: string, fields: Parameters<typeof struct>[1]) =>
  peripherals(struct({}, { peripheral, value: sized(u8(), struct({ original }, fields)) }));

const query = peripherals(peripheral);

export const passDown = downlink(0x8900, "数据下行透传", {
  type,
  data: choice("type", { peripheralState: query, peripheralIdentity: query }, data),
});

export const passUp = uplink(0x0900, "数据上行透传", {
  type,
  data: choice("type", {
    peripheralState: peripheralResponses("外设状态信息", {
      state: enum8("工作状态", {
        0x01: "working",
        0x02: "standby",
        0x03: "upgrading",
        0x04: "faulty",
        0x10: "disconnected",
      }),
      faults: flags(u32({ original: "报警状态" }), {}),
    }),
    peripheralIdentity: peripheralResponses("外设系统信息", {
      company: text8("公司名称"),
      model: text8("产品型号"),
      hardwareVersion: text8("硬件版本号"),
      softwareVersion: text8("软件版本号"),
      deviceId: text8("设备 ID"),
      customerCode: text8("客户代码"),
    }),
  }, data),
});
