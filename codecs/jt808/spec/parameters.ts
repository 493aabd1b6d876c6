/** Terminal parameters. An id repeats when it has several values. */
import { bitField, bits, bytes, flags, flagSet, ref, struct, tag, tagged, u16, u32, u8 } from "../../spec/mod.ts";
import {
  CONSTELLATIONS,
  downlink,
  enum8,
  list8,
  plateColor,
  replySerialFields,
  since2019,
  textToEnd,
  uplink,
} from "./common.ts";
import { alarmFlags } from "./location.ts";
import { canWord } from "./vehicle_data.ts";
import { videoParameters } from "./video_items.ts";

const seconds = (original: string) => u32({ original, unit: "s" });
const metres = (original: string) => u32({ original, unit: "m" });
const number = (original: string, note?: string) => u32({ original, note });
const password = (original: string) => textToEnd(original, { secret: true });

const photoControl = (original: string, units: Record<number, string>) =>
  bits(u32({ original }), {
    cameras: flagSet({
      0: "enable1",
      1: "enable2",
      2: "enable3",
      3: "enable4",
      4: "enable5",
      8: "upload1",
      9: "upload2",
      10: "upload3",
      11: "upload4",
      12: "upload5",
    }),
    unit: bitField(16, 16, { original: "单位", values: units }),
    interval: bitField(17, 31, { original: "间隔" }),
  });

const collision = (stepMs: number) =>
  bits(u16({ original: "碰撞报警参数设置" }), {
    durationMs: bitField(0, 7, { original: "碰撞时间", scale: stepMs, unit: "ms" }),
    accelerationG: bitField(8, 15, { original: "碰撞加速度", scale: 0.1, unit: "g" }),
  });

const tuning = (original: string) => bytes({ original, note: "T/JSATL 12. A field of all FF is left unchanged" });

export const parameters = tagged({
  original: "参数项列表",
  ref: "JT/T 808, 终端参数设置各参数项定义及说明",
  tag: u32({ original: "参数 ID" }),
  length: u8({ original: "参数长度" }),
  count: ref("count"),
  intsByLength: true,
  // Some terminals pad the list with 00.
  stopTag: 0,
}, {
  heartbeatPeriodS: tag(0x0001, seconds("终端心跳发送间隔")),
  tcpReplyTimeoutS: tag(0x0002, seconds("TCP 消息应答超时时间")),
  tcpRetries: tag(0x0003, number("TCP 消息重传次数")),
  udpReplyTimeoutS: tag(0x0004, seconds("UDP 消息应答超时时间")),
  udpRetries: tag(0x0005, number("UDP 消息重传次数")),
  smsReplyTimeoutS: tag(0x0006, seconds("SMS 消息应答超时时间")),
  smsRetries: tag(0x0007, number("SMS 消息重传次数")),
  mainApn: tag(0x0010, textToEnd("主服务器 APN")),
  mainUser: tag(0x0011, textToEnd("主服务器无线通信拨号用户名")),
  mainPassword: tag(0x0012, password("主服务器无线通信拨号密码")),
  mainHost: tag(0x0013, textToEnd("主服务器地址", { note: "In 2019, host:port, with several joined by ;" })),
  backupApn: tag(0x0014, textToEnd("备份服务器 APN")),
  backupUser: tag(0x0015, textToEnd("备份服务器无线通信拨号用户名")),
  backupPassword: tag(0x0016, password("备份服务器无线通信拨号密码")),
  backupHost: tag(0x0017, textToEnd("备份服务器地址")),
  tcpPort: tag(0x0018, number("服务器 TCP 端口")),
  udpPort: tag(0x0019, number("服务器 UDP 端口")),
  icCardHost: tag(0x001a, textToEnd("道路运输证 IC 卡认证主服务器地址")),
  icCardTcpPort: tag(0x001b, number("道路运输证 IC 卡认证主服务器 TCP 端口")),
  icCardUdpPort: tag(0x001c, number("道路运输证 IC 卡认证主服务器 UDP 端口")),
  icCardBackupHost: tag(0x001d, textToEnd("道路运输证 IC 卡认证备份服务器地址")),
  reportBy: tag(0x0020, u32({ original: "位置汇报策略", values: ["time", "distance", "both"] })),
  reportScheme: tag(0x0021, u32({ original: "位置汇报方案", values: ["acc", "driverThenAcc"] })),
  noDriverReportPeriodS: tag(0x0022, seconds("驾驶员未登录汇报时间间隔")),
  secondaryApn: tag(0x0023, textToEnd("从服务器 APN")),
  secondaryUser: tag(0x0024, textToEnd("从服务器无线通信拨号用户名")),
  secondaryPassword: tag(0x0025, password("从服务器无线通信拨号密码")),
  secondaryHost: tag(0x0026, textToEnd("从服务器地址")),
  sleepReportPeriodS: tag(0x0027, seconds("休眠时汇报时间间隔")),
  emergencyReportPeriodS: tag(0x0028, seconds("紧急报警时汇报时间间隔")),
  reportPeriodS: tag(0x0029, seconds("缺省时间汇报间隔")),
  reportDistanceM: tag(0x002c, metres("缺省距离汇报间隔")),
  noDriverReportDistanceM: tag(0x002d, metres("驾驶员未登录汇报距离间隔")),
  sleepReportDistanceM: tag(0x002e, metres("休眠时汇报距离间隔")),
  emergencyReportDistanceM: tag(0x002f, metres("紧急报警时汇报距离间隔")),
  turnAngleDeg: tag(0x0030, u32({ original: "拐点补传角度", unit: "°" })),
  movementRadiusM: tag(0x0031, u16({ original: "电子围栏半径", unit: "m" })),
  bannedHours: tag(
    0x0032,
    struct({ original: "违规行驶时段范围" }, {
      startHour: u8({ original: "开始时" }),
      startMinute: u8({ original: "开始分" }),
      endHour: u8({ original: "结束时" }),
      endMinute: u8({ original: "结束分" }),
    }),
  ),
  platformPhone: tag(0x0040, textToEnd("监控平台电话号码")),
  resetPhone: tag(0x0041, textToEnd("复位电话号码")),
  factoryResetPhone: tag(0x0042, textToEnd("恢复出厂设置电话号码")),
  platformSmsPhone: tag(0x0043, textToEnd("监控平台 SMS 电话号码")),
  alarmSmsPhone: tag(0x0044, textToEnd("接收终端 SMS 文本报警号码")),
  answerCalls: tag(0x0045, u32({ original: "终端电话接听策略", values: ["always", "withAccOn"] })),
  callLimitS: tag(0x0046, u32({ original: "每次最长通话时间", unit: "s", values: { 0xffffffff: "unlimited" } })),
  monthlyCallLimitS: tag(0x0047, u32({ original: "当月最长通话时间", unit: "s", values: { 0xffffffff: "unlimited" } })),
  listenInPhone: tag(0x0048, textToEnd("监听电话号码")),
  regulatorSmsPhone: tag(0x0049, textToEnd("监管平台特权短信号码")),
  suppressedAlarms: tag(0x0050, alarmFlags("报警屏蔽字")),
  smsAlarms: tag(0x0051, alarmFlags("报警发送文本 SMS 开关")),
  photoAlarms: tag(0x0052, alarmFlags("报警拍摄开关")),
  storedPhotoAlarms: tag(0x0053, alarmFlags("报警拍摄存储标志")),
  criticalAlarms: tag(0x0054, alarmFlags("关键标志")),
  speedLimitKmh: tag(0x0055, u32({ original: "最高速度", unit: "km/h" })),
  overspeedDurationS: tag(0x0056, seconds("超速持续时间")),
  continuousDrivingLimitS: tag(0x0057, seconds("连续驾驶时间门限")),
  dailyDrivingLimitS: tag(0x0058, seconds("当天累计驾驶时间门限")),
  leastRestS: tag(0x0059, seconds("最小休息时间")),
  longestParkingS: tag(0x005a, seconds("最长停车时间")),
  overspeedMarginKmh: tag(0x005b, u16({ original: "超速报警预警差值", scale: 0.1, unit: "km/h" })),
  fatigueMarginS: tag(0x005c, u16({ original: "疲劳驾驶预警差值", unit: "s" })),
  collision: tag(0x005d, since2019(collision(1), collision(4))),
  rolloverAngleDeg: tag(0x005e, u16({ original: "侧翻报警参数设置", unit: "°" })),
  photosByTime: tag(0x0064, photoControl("定时拍照控制", ["s", "min"])),
  photosByDistance: tag(0x0065, photoControl("定距拍照控制", ["m", "km"])),
  imageQuality: tag(0x0070, number("图像/视频质量", "1 (best) to 10")),
  brightness: tag(0x0071, number("亮度", "0 to 255")),
  contrast: tag(0x0072, number("对比度", "0 to 127")),
  saturation: tag(0x0073, number("饱和度", "0 to 127")),
  hue: tag(0x0074, number("色度", "0 to 255")),
  ...videoParameters,
  odometerKm: tag(0x0080, u32({ original: "车辆里程表读数", scale: 0.1, unit: "km" })),
  province: tag(0x0081, u16({ original: "车辆所在的省域 ID" })),
  city: tag(0x0082, u16({ original: "车辆所在的市域 ID" })),
  plate: tag(0x0083, textToEnd("机动车号牌")),
  plateColor: tag(0x0084, plateColor),
  constellations: tag(0x0090, flags(u8({ original: "GNSS 定位模式" }), CONSTELLATIONS)),
  gnssBaud: tag(0x0091, enum8("GNSS 波特率", ["4800", "9600", "19200", "38400", "57600", "115200"])),
  gnssOutputPeriod: tag(0x0092, enum8("GNSS 模块详细定位数据输出频率", ["500ms", "1s", "2s", "3s", "4s"])),
  gnssSamplingPeriodS: tag(0x0093, seconds("GNSS 模块详细定位数据采集频率")),
  gnssUpload: tag(
    0x0094,
    enum8("GNSS 模块详细定位数据上传方式", {
      0x00: "none",
      0x01: "byTime",
      0x02: "byDistance",
      0x0b: "untilTime",
      0x0c: "untilDistance",
      0x0d: "untilCount",
    }),
  ),
  gnssUploadAmount: tag(
    0x0095,
    number("GNSS 模块详细定位数据上传设置", "Seconds, metres or records, depending on parameter 0x0094"),
  ),
  can1SamplingPeriodMs: tag(0x0100, u32({ original: "CAN 总线通道 1 采集时间间隔", unit: "ms" })),
  can1UploadPeriodS: tag(0x0101, u16({ original: "CAN 总线通道 1 上传时间间隔", unit: "s" })),
  can2SamplingPeriodMs: tag(0x0102, u32({ original: "CAN 总线通道 2 采集时间间隔", unit: "ms" })),
  can2UploadPeriodS: tag(0x0103, u16({ original: "CAN 总线通道 2 上传时间间隔", unit: "s" })),
  canId: tag(
    [0x0110, 0x01ff],
    struct({ original: "CAN 总线 ID 单独采集设置" }, {
      periodMs: u32({ original: "采集时间间隔", unit: "ms" }),
      can: canWord,
    }),
  ),
  adasTuning: tag(0xf364, tuning("高级驾驶辅助系统参数")),
  driverTuning: tag(0xf365, tuning("驾驶员状态监测系统参数")),
  tyreTuning: tag(0xf366, tuning("胎压监测系统参数")),
  blindSpotTuning: tag(0xf367, tuning("盲区监测系统参数")),
  vendor: tag([0xf000, 0xffff], bytes({ original: "厂商自定义" })),
});

const countedParameterFields = { count: u8({ original: "参数总数" }), parameters };

export const setParameters = downlink(0x8103, "设置终端参数", countedParameterFields);
export const queryAllParameters = downlink(0x8104, "查询终端参数");
export const queryParameters = downlink(0x8106, "查询指定终端参数", {
  ids: list8("参数 ID 列表", u32({ original: "参数 ID" })),
});
export const parameterValues = uplink(0x0104, "查询终端参数应答", { ...replySerialFields, ...countedParameterFields });
