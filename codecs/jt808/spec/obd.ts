/** Messages of OBD terminals. Other vendors may reuse the ids, so frames are decoded only with `obdMessages`. */
import { list, message, sized, u16, u8 } from "../../spec/mod.ts";
import { enum8 } from "./common.ts";
import { embeddedReport } from "./location.ts";

const note = "Profile `obd` only";

export const obdLocationBatch = message({ id: 0x0210, direction: "up", original: "盲区补传", note }, {
  reports: list(sized(u8(), embeddedReport), { original: "位置汇报数据项", partial: true }),
});

export const obdTimeRequest = message({ id: 0x0109, direction: "up", original: "请求同步时间", note });

export const obdTimeReply = message({ id: 0x8109, direction: "down", original: "同步时间应答", note }, {
  year: u16({ original: "年", note: "The date and time are UTC" }),
  month: u8({ original: "月" }),
  day: u8({ original: "日" }),
  hour: u8({ original: "时" }),
  minute: u8({ original: "分" }),
  second: u8({ original: "秒" }),
  result: enum8("结果", ["success", "failure"]),
});
