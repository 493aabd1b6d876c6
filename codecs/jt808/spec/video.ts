/** JT/T 1078's signalling. The streams themselves use another connection. */
import { flags, struct, u16, u32, u8 } from "../../spec/mod.ts";
import {
  channel,
  createMessageBuilders,
  enum8,
  list32,
  replySerialFields,
  serverAddressFields,
  text8,
  time,
  timeRangeFields,
} from "./common.ts";
import { alarms } from "./location.ts";
import { videoAlarmFlags } from "./video_items.ts";

const { uplink, downlink } = createMessageBuilders("JT/T 1078");

const CODECS = {
  6: "g711a",
  7: "g711u",
  8: "g726",
  19: "aac",
  25: "mp3",
  26: "adpcma",
  28: "amr",
  91: "passThrough",
  98: "h264",
  99: "h265",
  100: "avs",
  101: "svac",
};

const liveStream = enum8("码流类型", ["main", "sub"]);
const rate = enum8("快进或快退倍数", ["none", "x1", "x2", "x4", "x8", "x16"]);
const sourceFields = {
  media: enum8("音视频资源类型", ["audioVideo", "audio", "video", "anyVideo"]),
  stream: enum8("码流类型", ["any", "main", "sub"]),
  store: enum8("存储器类型", ["any", "main", "backup"]),
};
/** `videoAlarms` and `alarms` form the standard's 64-bit alarm word. If both are empty, no filter applies. */
const recordingFields = {
  channel,
  ...timeRangeFields,
  videoAlarms: videoAlarmFlags("视频报警标志"),
  alarms,
  ...sourceFields,
};

export const queryVideoAttributes = downlink(0x9003, "查询终端音视频属性");

export const videoAttributes = uplink(0x1003, "终端上传音视频属性", {
  audioCodec: enum8("输入音频编码方式", CODECS),
  audioChannels: u8({ original: "输入音频声道数" }),
  sampleRate: enum8("输入音频采样率", ["8kHz", "22.05kHz", "44.1kHz", "48kHz"]),
  sampleSize: enum8("输入音频采样位数", ["8bit", "16bit", "32bit"]),
  audioFrameLength: u16({ original: "音频帧长度" }),
  audioOutput: enum8("是否支持音频输出", ["no", "yes"]),
  videoCodec: enum8("视频编码方式", CODECS),
  maxAudioChannels: u8({ original: "终端支持的最大音频物理通道数量" }),
  maxVideoChannels: u8({ original: "终端支持的最大视频物理通道数量" }),
});

export const passengerCount = uplink(0x1005, "终端上传乘客流量", {
  ...timeRangeFields,
  boarded: u16({ original: "上车人数" }),
  alighted: u16({ original: "下车人数" }),
});

export const startLive = downlink(0x9101, "实时音视频传输请求", {
  ...serverAddressFields,
  channel,
  kind: enum8("数据类型", ["audioVideo", "video", "intercom", "listen", "broadcast", "passThrough"]),
  stream: liveStream,
});

export const controlLive = downlink(0x9102, "音视频实时传输控制", {
  channel,
  command: enum8("控制指令", ["close", "switchStream", "pause", "resume", "endIntercom"]),
  close: enum8("关闭音视频类型", ["both", "audio", "video"]),
  stream: liveStream,
});

export const liveStatus = downlink(0x9105, "实时音视频传输状态通知", {
  channel,
  packetLossPercent: u8({ original: "丢包率", unit: "%" }),
});

export const listRecordings = downlink(0x9205, "查询资源列表", recordingFields);

export const recordingList = uplink(0x1205, "终端上传音视频资源列表", {
  ...replySerialFields,
  recordings: list32(
    "音视频资源列表",
    struct({}, { ...recordingFields, sizeBytes: u32({ original: "文件大小", unit: "bytes" }) }),
  ),
});

export const startPlayback = downlink(0x9201, "平台下发远程录像回放请求", {
  ...serverAddressFields,
  channel,
  ...sourceFields,
  mode: enum8("回放方式", ["normal", "fastForward", "keyFrameRewind", "keyFrames", "oneFrame"]),
  rate,
  ...timeRangeFields,
});

export const controlPlayback = downlink(0x9202, "平台下发远程录像回放控制", {
  channel,
  command: enum8("回放控制", ["play", "pause", "stop", "fastForward", "keyFrameRewind", "seek", "keyFrames"]),
  rate,
  seekTime: time("拖动回放位置"),
});

export const uploadRecordings = downlink(0x9206, "文件上传指令", {
  host: text8("FTP 服务器地址"),
  port: u16({ original: "FTP 服务器端口" }),
  user: text8("用户名"),
  password: text8("密码", { secret: true }),
  path: text8("文件上传路径"),
  ...recordingFields,
  links: flags(u8({ original: "任务执行条件" }), ["wifi", "lan", "cellular"]),
});

export const uploadFinished = uplink(0x1206, "文件上传完成通知", {
  ...replySerialFields,
  result: enum8("结果", ["done", "failed"]),
});
export const controlUpload = downlink(0x9207, "文件上传控制", {
  ...replySerialFields,
  command: enum8("上传控制", ["pause", "resume", "cancel"]),
});

export const panTilt = downlink(0x9301, "云台旋转", {
  channel,
  direction: enum8("方向", ["stop", "up", "down", "left", "right"]),
  speed: u8({ original: "速度" }),
});

const adjustmentFields = { channel, change: enum8("调整方式", ["more", "less"]) };
const toggleFields = { channel, state: enum8("启停标识", ["off", "on"]) };

export const focus = downlink(0x9302, "云台调整焦距控制", adjustmentFields);
export const iris = downlink(0x9303, "云台调整光圈控制", adjustmentFields);
export const wiper = downlink(0x9304, "云台雨刷控制", toggleFields);
export const infraredLamp = downlink(0x9305, "红外补光控制", toggleFields);
export const zoom = downlink(0x9306, "云台变倍控制", adjustmentFields);
