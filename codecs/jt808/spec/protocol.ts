import { bcd, bitField, bits, byEdition, edition, flag, has, part, protocol, u16, u8, when } from "../../spec/mod.ts";

export default protocol({
  title: "JT/T 808",
  editions: ["2011", "2013", "2019"],
  zone: "+08:00",
  charset: "gbk",
  settings: {
    /** Accept frames with a wrong checksum. */
    lenientChecksum: [false, true],
    /** Send a 0x8001 for a terminal's command response, which the standard does not require. */
    answerCommandReplies: [false, true],
    /** Decode the vendor messages in obd.ts. */
    obdMessages: [false, true],
  },
});

/** The edition, not bit 14, selects the header form: some terminals set that bit on a short header. */
export const header = part({ original: "消息头", ref: "JT/T 808, 消息头" }, {
  messageId: u16({ original: "消息 ID" }),
  properties: bits(u16({ original: "消息体属性" }), {
    bodyLength: bitField(0, 9, { original: "消息体长度" }),
    encryption: bitField(10, 12, { original: "数据加密方式", note: "0 none, 1 RSA" }),
    split: flag(13, { original: "分包" }),
    versioned: flag(14, { original: "版本标识" }),
  }),
  ...when(edition("2019"), { protocolVersion: u8({ original: "协议版本号" }) }),
  phone: byEdition({ 2019: bcd(10, { original: "终端手机号" }) }, bcd(6, { original: "终端手机号" })),
  serial: u16({ original: "消息流水号" }),
  ...when(has("properties", "split"), {
    packetTotal: u16({ original: "消息总包数" }),
    packetNumber: u16({ original: "包序号", note: "From 1" }),
  }),
});
