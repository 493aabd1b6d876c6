/** General replies, registration (注册), authentication (鉴权), heartbeats and resend requests. */
import { bcdTime, byEdition, bytes, edition, firstFit, is, struct, text, u16, u32, when } from "../../spec/mod.ts";
import {
  downlink,
  enum8,
  fixedText,
  list16,
  list8,
  plateColor,
  replySerialFields,
  since2019,
  text8,
  textToEnd,
  uplink,
} from "./common.ts";

const generalReply = {
  ...replySerialFields,
  messageId: u16({ original: "应答 ID" }),
  result: enum8("结果", ["success", "failure", "malformed", "unsupported", "alarmHandled"]),
};

export const terminalReply = uplink(0x0001, "终端通用应答", generalReply);
export const platformReply = downlink(0x8001, "平台通用应答", generalReply);
export const heartbeat = uplink(0x0002, "终端心跳");
export const logout = uplink(0x0003, "终端注销");
export const linkCheck = downlink(0x8204, "链路检测");
export const timeRequest = uplink(0x0004, "查询服务器时间请求");
export const timeReply = downlink(0x8004, "查询服务器时间应答", {
  time: bcdTime({ original: "UTC 时间", zone: "+00:00" }),
});

const firstSerial = u16({ original: "原始消息流水号", note: "The serial of the first fragment" });
const packetNumber = u16({ original: "包序号" });
const count8 = struct({}, { firstSerial, packetNumbers: list8("重传包 ID 列表", packetNumber) });
const count16 = struct({}, { firstSerial, packetNumbers: list16("重传包 ID 列表", packetNumber) });
// Some peers still use the one-byte count in the 2019 edition.
const resend = since2019(firstFit({}, { count16, count8 }), count8);

export const resendRequest = downlink(0x8003, "服务器补传分包请求", resend);
export const terminalResendRequest = uplink(0x0005, "终端补传分包请求", firstFit({}, { count16, count8 }));

export const register = uplink(0x0100, "终端注册", {
  province: u16({ original: "省域 ID" }),
  city: u16({ original: "市县域 ID" }),
  maker: since2019(fixedText(11, "制造商 ID"), fixedText(5, "制造商 ID")),
  model: byEdition({
    2011: text({ original: "终端型号", size: 8, pad: "space" }),
    2013: fixedText(20, "终端型号"),
    // The standard pads this field at the start, and other implementations at the end. Both preserve their bytes.
    2019: fixedText(30, "终端型号"),
  }),
  terminalId: since2019(fixedText(30, "终端 ID"), fixedText(7, "终端 ID")),
  plateColor,
  plate: textToEnd("车辆标识", { note: "The VIN when there is no plate" }),
});

export const registerReply = downlink(0x8100, "终端注册应答", {
  ...replySerialFields,
  result: enum8("结果", ["success", "vehicleRegistered", "vehicleUnknown", "terminalRegistered", "terminalUnknown"]),
  ...when(is("result", "success"), { authCode: textToEnd("鉴权码", { secret: true }) }),
});

export const authenticate = uplink(0x0102, "终端鉴权", {
  authCode: since2019(text8("鉴权码", { secret: true }), textToEnd("鉴权码", { secret: true })),
  ...when(edition("2019"), { imei: fixedText(15, "终端 IMEI"), softwareVersion: fixedText(20, "软件版本号") }),
});

const rsaKey = { exponent: u32({ original: "e" }), modulus: bytes({ original: "n", size: 128, secret: true }) };

export const terminalKey = uplink(0x0a00, "终端 RSA 公钥", rsaKey);
export const platformKey = downlink(0x8a00, "平台 RSA 公钥", rsaKey);
