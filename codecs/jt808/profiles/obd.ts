import { bytes, extend, profile, struct, tag, tagged, u16, u32, u8 } from "../../spec/mod.ts";
import { locationItems } from "../spec/location_items.ts";

const dataStream = tagged({ original: "基础数据流", tag: u16(), length: u8() }, {
  odometer: tag(
    0x0003,
    struct({ original: "总里程数据" }, {
      method: u8({ original: "里程类型", note: "How the terminal measures distance. 1 is GPS" }),
      totalKm: u32({ original: "总里程", scale: 0.001, unit: "km", sentinels: true, telemetry: "total_mileage_km" }),
    }),
  ),
  other: tag([0x0000, 0xffff], bytes({ original: "其他数据项" })),
});

export default profile({
  description: "OBD terminals that send the odometer in item 0xEA, backfill as 0x0210 and time requests as 0x0109.",
  settings: { obdMessages: true },
  tables: [extend(locationItems, { obdData: tag(0xea, dataStream) })],
});
