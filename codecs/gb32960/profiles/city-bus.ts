// From a bus operator's supplement to the 2016 edition, published in 36node/shanghaibus-messenger.
import { bytes, extend, profile, tag, tagged, u8 } from "../../spec/mod.ts";
import { current, percent, word } from "../spec/fields.ts";
import { units2016 } from "../spec/reports.ts";
import { brakePedal } from "../spec/vehicle.ts";

// Ten samples at one-second intervals. The first has the report's timestamp, so only it is used for telemetry.
const samples = tagged({ original: "秒采集参数", tag: u8({ original: "标识类型" }) }, {
  acceleratorPercent: tag(0x01, percent("加速踏板行程", "accelerator_percent")),
  brakePercent: tag(0x02, brakePedal),
  speedKmh: tag(0x03, word("车速", { scale: 0.1, unit: "km/h", telemetry: "speed_kmh" })),
  currentA: tag(0x04, current("总电流", -1000, "total_current_a")),
});

export default profile({
  description: "City buses that send one-second samples as units 0x81 and 0x82, with no length word",
  tables: [extend(units2016, {
    secondSamples: tag(0x81, samples),
    // Captured frames contradict the supplement's widths and scales, so these samples are kept as raw bytes.
    assistanceSamples: tag(0x82, bytes({ original: "秒采集参数（含驾驶辅助）" })),
  })],
});
