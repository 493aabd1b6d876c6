import { part, protocol, text, u16, u8 } from "../../spec/mod.ts";
import { encryptionRule } from "./fields.ts";

export const gb32960 = protocol({
  title: "GB/T 32960.3",
  editions: ["2016", "2025"],
  zone: "+08:00",
  charset: "gb18030",
  settings: {
    /** "timeOnly" returns the request's time. "echo" returns the server's time and the rest of the request. */
    replyStyle: ["timeOnly", "echo"],
    acknowledgeReports: [true, false],
    /** The datum of positions that specify none, which in the 2016 edition is all of them. */
    datum: ["wgs84", "gcj02"],
  },
});

/** The header fields after the two start bytes. */
export const header = part({ original: "数据包结构" }, {
  command: u8({ original: "命令标识" }),
  response: u8({
    original: "应答标志",
    note: "Any code other than 0xFE marks a reply. Codes 4 to 7 were added in 2025",
    values: {
      0x01: "success",
      0x02: "error",
      0x03: "duplicateVin",
      0x04: "unknownVin",
      0x05: "badSignature",
      0x06: "malformed",
      0x07: "decryptionFailed",
      0xfe: "request",
    },
  }),
  vin: text({ original: "唯一识别码", size: 17, note: "In platform-level frames, the agreed platform code" }),
  encryption: encryptionRule("数据单元加密方式"),
  bodyLength: u16({ original: "数据单元长度" }),
});
