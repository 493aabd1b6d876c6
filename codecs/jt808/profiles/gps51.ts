import {
  bcd,
  bytes,
  bytesLeft,
  extend,
  i16,
  list,
  profile,
  struct,
  tag,
  tagged,
  text,
  u16,
  u32,
  u8,
  when,
} from "../../spec/mod.ts";
import { enum8, list8 } from "../spec/common.ts";
import { locationItems } from "../spec/location_items.ts";

export default profile({
  description: "Small trackers that use the GPS51 platform's location items, as SmallChi/JT808 reads them.",
  tables: [extend(locationItems, {
    temperaturesRaw: tag(0x51, list(i16(), { original: "温度", note: "The source specifies no scale" })),
    drum: tag(0x52, enum8("正反转", ["undetermined", "forward", "reverse", "stopped"], { telemetry: "drum_rotation" })),
    wifi: tag(
      0x54,
      list8(
        "Wi-Fi 信息",
        struct({}, { mac: bytes({ original: "MAC", size: 6 }), signal: u8({ original: "信号强度" }) }),
      ),
    ),
    load: tag(0x55, bytes({ original: "载重扩展", size: 8 })),
    humiditiesPercent: tag(
      0x58,
      list(u16({ scale: 0.1, unit: "%", invalid: 0x0fff }), { original: "湿度", telemetry: "humidities_percent" }),
    ),
    supplyVoltageV: tag(0x61, u16({ original: "电压", scale: 0.01, unit: "V", telemetry: "supply_voltage_v" })),
    cellTowers: tag(
      0xe1,
      struct({ original: "基站" }, {
        mcc: u16({ original: "国家编码" }),
        mnc: u16({ original: "网络编码" }),
        towers: list(struct({}, {
          lac: u16({ original: "地区编码" }),
          cellId: u32({ original: "蜂窝 ID" }),
          ...when(bytesLeft(), { signal: u8({ original: "信号强度" }) }),
        })),
      }),
    ),
    firmware: tag(0xe2, text({ original: "版本号", telemetry: "firmware_version" })),
    extensions: tag(
      0xeb,
      tagged({ original: "扩展数据", tag: u16(), length: u16(), lengthFirst: true }, {
        iccid: tag(0x00b2, bcd(10, { original: "ICCID", telemetry: "iccid" })),
      }),
    ),
    iccid: tag(0xf1, text({ original: "ICCID", size: 20, telemetry: "iccid" })),
    imei: tag(0xf6, bcd(8, { original: "IMEI", note: "A 0, then the 15 digits" })),
  })],
});
