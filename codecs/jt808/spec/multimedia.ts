/** Photos and recordings that are transferred over the signalling link. */
import { bytes, bytesLeft, edition, is, not, struct, u16, u32, u8, when } from "../../spec/mod.ts";
import { downlink, enum8, list16, list8, replySerialFields, since2019, timeRangeFields, uplink } from "./common.ts";
import { locationBlock } from "./location.ts";

const mediaId = u32({ original: "多媒体数据 ID" });
const type = enum8("多媒体类型", ["image", "audio", "video"]);
const channel = u8({ original: "通道 ID" });
const event = enum8("事件项编码", [
  "command",
  "timer",
  "robbery",
  "collision",
  "doorOpened",
  "doorClosed",
  "droveOff",
  "distance",
]);
const destination = enum8("保存标志", ["upload", "store"]);
const afterwards = enum8("删除标志", ["keep", "delete"]);
const mediaFields = {
  mediaId,
  type,
  format: enum8("多媒体格式编码", ["jpeg", "tif", "mp3", "wav", "wmv"]),
  event,
  channel,
};
const since2013 = not(edition("2011"));

export const mediaEvent = uplink(0x0800, "多媒体事件信息上传", mediaFields);

export const mediaData = uplink(0x0801, "多媒体数据上传", {
  ...mediaFields,
  ...when(since2013, { location: locationBlock }),
  data: bytes({ original: "多媒体数据包" }),
});

const packetNumbers = list8("重传包 ID 列表", u16({ original: "包序号" }));

export const mediaReply = downlink(0x8800, "多媒体数据上传应答", {
  mediaId,
  ...when(bytesLeft(), { packetNumbers: since2019({ ...packetNumbers, maxCount: 125 }, packetNumbers) }),
});

export const shoot = downlink(0x8801, "摄像头立即拍摄命令", {
  channel,
  command: u16({ original: "拍摄命令", values: { 0: "stop", 0xffff: "record" }, note: "Otherwise the photo count" }),
  intervalS: u16({ original: "拍照间隔/录像时间", unit: "s" }),
  destination,
  resolution: enum8("分辨率", {
    0x00: "lowest",
    0x01: "320x240",
    0x02: "640x480",
    0x03: "800x600",
    0x04: "1024x768",
    0x05: "176x144",
    0x06: "352x288",
    0x07: "704x288",
    0x08: "704x576",
    0xff: "highest",
  }),
  quality: u8({ original: "图像/视频质量", note: "1 (best) to 10" }),
  brightness: u8({ original: "亮度" }),
  contrast: u8({ original: "对比度" }),
  saturation: u8({ original: "饱和度" }),
  hue: u8({ original: "色度" }),
});

export const shootAnswer = uplink(0x0805, "摄像头立即拍摄命令应答", {
  ...replySerialFields,
  result: enum8("结果", ["done", "failed", "noSuchChannel"]),
  ...when(is("result", "done"), { mediaIds: list16("多媒体 ID 列表", mediaId) }),
});

const searchFields = { type, channel, event, ...timeRangeFields };

export const searchMedia = downlink(0x8802, "存储多媒体数据检索", searchFields);

export const mediaList = uplink(0x0802, "存储多媒体数据检索应答", {
  ...replySerialFields,
  records: list16(
    "检索项",
    struct({}, { ...when(since2013, { mediaId }), type, channel, event, location: locationBlock }),
  ),
});

export const uploadMedia = downlink(0x8803, "存储多媒体数据上传命令", { ...searchFields, afterwards });

export const recordAudio = downlink(0x8804, "录音开始命令", {
  command: enum8("录音命令", ["stop", "start"]),
  durationS: u16({ original: "录音时间", unit: "s", note: "0 for unlimited" }),
  destination,
  sampleRate: enum8("音频采样率", ["8kHz", "11kHz", "23kHz", "32kHz"]),
});

export const uploadOneMedia = downlink(0x8805, "单条存储多媒体数据检索上传命令", { mediaId, afterwards });
