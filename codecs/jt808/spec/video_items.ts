/** JT/T 1078's location items and parameters. */
import { bcd, bytesLeft, flags, list, struct, sum, tag, u16, u32, u8, when } from "../../spec/mod.ts";
import { channel, enum8, list8 } from "./common.ts";

export const videoAlarmFlags = (original: string) =>
  flags(u32({ original }), {
    0: "videoLost",
    1: "videoBlocked",
    2: "storageFault",
    3: "otherVideoFault",
    4: "busOverloaded",
    5: "abnormalDriving",
    6: "alarmRecordingsFull",
  });

export const videoItems = {
  videoAlarms: tag(0x14, videoAlarmFlags("视频相关报警")),
  videoLost: tag(0x15, flags(u32({ original: "视频信号丢失报警状态", note: "Bit 0 is channel 1" }), {})),
  videoBlocked: tag(0x16, flags(u32({ original: "视频信号遮挡报警状态", note: "Bit 0 is channel 1" }), {})),
  storageFaults: tag(
    0x17,
    flags(u16({ original: "存储器故障报警状态", note: "Bits 0-11 main units, 12-15 backups" }), {}),
  ),
  abnormalDriving: tag(
    0x18,
    struct({ original: "异常驾驶行为报警详细描述" }, {
      kinds: flags(u16({ original: "异常驾驶行为类型" }), { 0: "fatigue", 1: "phone", 2: "smoking" }),
      // The standard specifies a length of two bytes but describes three.
      ...when(bytesLeft(), { fatigue: u8({ original: "疲劳程度", note: "0 to 100" }) }),
    }),
  ),
};

export const videoEncoding = struct({ original: "编码参数" }, {
  rateControl: enum8("编码模式", ["cbr", "vbr", "abr"]),
  resolution: enum8("分辨率", ["qcif", "cif", "wcif", "d1", "wd1", "720p", "1080p"]),
  keyFrameInterval: u16({ original: "关键帧间隔", unit: "frames" }),
  framesPerS: u8({ original: "目标帧率", unit: "1/s" }),
  bitRateKbps: u32({ original: "目标码率", unit: "kbit/s" }),
});

const streams = {
  live: videoEncoding,
  stored: videoEncoding,
  overlay: flags(u16({ original: "OSD 字幕叠加设置" }), [
    "time",
    "plate",
    "channel",
    "position",
    "tachographSpeed",
    "gnssSpeed",
    "drivingTime",
  ]),
};

export const videoParameters = {
  video: tag(
    0x0075,
    struct({ original: "音视频参数设置" }, { ...streams, audioOutput: enum8("是否启用音频输出", ["off", "on"]) }),
  ),
  channels: tag(
    0x0076,
    struct({ original: "音视频通道列表设置" }, {
      audioVideoCount: u8({ original: "音视频通道总数" }),
      audioCount: u8({ original: "音频通道总数" }),
      videoCount: u8({ original: "视频通道总数" }),
      channels: list(
        struct({}, {
          physical: u8({ original: "物理通道号" }),
          logical: channel,
          kind: enum8("通道类型", ["audioVideo", "audio", "video"]),
          panTilt: enum8("是否连接云台", ["no", "yes"]),
        }),
        { original: "音视频通道对照表", count: sum("audioVideoCount", "audioCount", "videoCount") },
      ),
    }),
  ),
  channelVideo: tag(0x0077, list8("单独视频通道参数设置", struct({}, { channel, ...streams }))),
  alarmRecording: tag(
    0x0079,
    struct({ original: "特殊报警录像参数设置" }, {
      storagePercent: u8({ original: "存储阈值", unit: "%" }),
      durationMin: u8({ original: "持续时间", unit: "min" }),
      leadInMin: u8({ original: "标识起始时间", unit: "min" }),
    }),
  ),
  suppressedVideoAlarms: tag(0x007a, videoAlarmFlags("视频相关报警屏蔽字")),
  imageAnalysis: tag(
    0x007b,
    struct({ original: "图像分析报警参数设置" }, {
      passengerCapacity: u8({ original: "车辆核载人数" }),
      fatigueThreshold: u8({ original: "疲劳程度阈值" }),
    }),
  ),
  wakeUp: tag(
    0x007c,
    struct({ original: "终端休眠唤醒模式设置" }, {
      modes: flags(u8({ original: "休眠唤醒模式" }), ["condition", "timer", "manual"]),
      conditions: flags(u8({ original: "唤醒条件类型" }), ["emergency", "crash", "door"]),
      weekdays: flags(u8({ original: "定时唤醒日设置" }), [
        "monday",
        "tuesday",
        "wednesday",
        "thursday",
        "friday",
        "saturday",
        "sunday",
      ]),
      enabledSlots: flags(u8({ original: "定时唤醒启用标志" }), {}),
      slots: list(
        struct({}, {
          on: bcd(2, { original: "唤醒时间", note: "hhmm" }),
          off: bcd(2, { original: "关闭时间", note: "hhmm" }),
        }),
        { original: "时间段", count: 4 },
      ),
    }),
  ),
};
