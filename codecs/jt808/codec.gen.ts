// Generated from the specs by `deno task gen`. Do not edit.
import * as runtime from "../runtime/support.ts";
import * as decode from "./gen/decode.gen.ts";
import * as encode from "./gen/encode.gen.ts";
import type * as types from "./gen/types.gen.ts";

export type * from "./gen/types.gen.ts";

export const editions = ["2011", "2013", "2019"] as const;

export type Edition = typeof editions[number];

export type Profile = runtime.BaseProfile & {
  lenientChecksum: false | true;
  answerCommandReplies: false | true;
  obdMessages: false | true;
};

export const profiles: Readonly<Record<"standard" | "gps51" | "obd", Profile>> = {
  standard: {
    name: "standard",
    description: "JT/T 808 as published.",
    zone: "+08:00",
    lenientChecksum: false,
    answerCommandReplies: false,
    obdMessages: false,
  },
  gps51: {
    name: "gps51",
    description: "Small trackers that use the GPS51 platform's location items, as SmallChi/JT808 reads them.",
    zone: "+08:00",
    lenientChecksum: false,
    answerCommandReplies: false,
    obdMessages: false,
  },
  obd: {
    name: "obd",
    description: "OBD terminals that send the odometer in item 0xEA, backfill as 0x0210 and time requests as 0x0109.",
    zone: "+08:00",
    lenientChecksum: false,
    answerCommandReplies: false,
    obdMessages: true,
  },
};

const profilesByName = new Map(Object.entries(profiles));

export const profileByName = (name: string): Profile | undefined => profilesByName.get(name);

export interface Options {
  edition: Edition;
  profile?: Profile;
}

export interface Bodies {
  chunkHead: types.ChunkHead;
  heilongjiangChunkHead: types.HeilongjiangChunkHead;
  header: types.Header;
  terminalReply: types.TerminalReply & { trailing?: string };
  heartbeat: types.Heartbeat & { trailing?: string };
  logout: types.Logout & { trailing?: string };
  timeRequest: types.TimeRequest & { trailing?: string };
  terminalResendRequest: types.TerminalResendRequest & { trailing?: string };
  register: types.Register & { trailing?: string };
  authenticate: types.Authenticate & { trailing?: string };
  parameterValues: types.ParameterValues & { trailing?: string };
  terminalAttributes: types.TerminalAttributes & { trailing?: string };
  upgradeResult: types.UpgradeResult & { trailing?: string };
  obdTimeRequest: types.ObdTimeRequest & { trailing?: string };
  locationReport: types.LocationReport & { trailing?: string };
  locationAnswer: types.LocationAnswer & { trailing?: string };
  obdLocationBatch: types.ObdLocationBatch & { trailing?: string };
  eventReport: types.EventReport & { trailing?: string };
  questionAnswer: types.QuestionAnswer & { trailing?: string };
  infoSubscription: types.InfoSubscription & { trailing?: string };
  vehicleControlAnswer: types.VehicleControlAnswer & { trailing?: string };
  areaAnswer: types.AreaAnswer & { trailing?: string };
  tachographData: types.TachographData & { trailing?: string };
  waybill: types.Waybill & { trailing?: string };
  driverIdentity: types.DriverIdentity & { trailing?: string };
  locationBatch: types.LocationBatch & { trailing?: string };
  canData: types.CanData & { trailing?: string };
  mediaEvent: types.MediaEvent & { trailing?: string };
  mediaData: types.MediaData & { trailing?: string };
  mediaList: types.MediaList & { trailing?: string };
  shootAnswer: types.ShootAnswer & { trailing?: string };
  passUp: types.PassUp & { trailing?: string };
  compressedReport: types.CompressedReport & { trailing?: string };
  terminalKey: types.TerminalKey & { trailing?: string };
  videoAttributes: types.VideoAttributes & { trailing?: string };
  passengerCount: types.PassengerCount & { trailing?: string };
  recordingList: types.RecordingList & { trailing?: string };
  uploadFinished: types.UploadFinished & { trailing?: string };
  attachmentList: types.AttachmentList & { trailing?: string };
  attachmentStart: types.AttachmentStart & { trailing?: string };
  attachmentEnd: types.AttachmentEnd & { trailing?: string };
  platformReply: types.PlatformReply & { trailing?: string };
  resendRequest: types.ResendRequest & { trailing?: string };
  timeReply: types.TimeReply & { trailing?: string };
  registerReply: types.RegisterReply & { trailing?: string };
  setParameters: types.SetParameters & { trailing?: string };
  queryAllParameters: types.QueryAllParameters & { trailing?: string };
  terminalControl: types.TerminalControl & { trailing?: string };
  queryParameters: types.QueryParameters & { trailing?: string };
  queryAttributes: types.QueryAttributes & { trailing?: string };
  upgrade: types.Upgrade & { trailing?: string };
  obdTimeReply: types.ObdTimeReply & { trailing?: string };
  locationQuery: types.LocationQuery & { trailing?: string };
  tracking: types.Tracking & { trailing?: string };
  confirmAlarm: types.ConfirmAlarm & { trailing?: string };
  linkCheck: types.LinkCheck & { trailing?: string };
  textMessage: types.TextMessage & { trailing?: string };
  setEvents: types.SetEvents & { trailing?: string };
  question: types.Question & { trailing?: string };
  setInfoMenu: types.SetInfoMenu & { trailing?: string };
  infoService: types.InfoService & { trailing?: string };
  callBack: types.CallBack & { trailing?: string };
  setPhoneBook: types.SetPhoneBook & { trailing?: string };
  vehicleControl: types.VehicleControl & { trailing?: string };
  setCircles: types.SetCircles & { trailing?: string };
  deleteCircles: types.DeleteCircles & { trailing?: string };
  setRectangles: types.SetRectangles & { trailing?: string };
  deleteRectangles: types.DeleteRectangles & { trailing?: string };
  setPolygon: types.SetPolygon & { trailing?: string };
  deletePolygons: types.DeletePolygons & { trailing?: string };
  setRoute: types.SetRoute & { trailing?: string };
  deleteRoutes: types.DeleteRoutes & { trailing?: string };
  queryAreas: types.QueryAreas & { trailing?: string };
  readTachograph: types.ReadTachograph & { trailing?: string };
  setTachograph: types.SetTachograph & { trailing?: string };
  queryDriver: types.QueryDriver & { trailing?: string };
  mediaReply: types.MediaReply & { trailing?: string };
  shoot: types.Shoot & { trailing?: string };
  searchMedia: types.SearchMedia & { trailing?: string };
  uploadMedia: types.UploadMedia & { trailing?: string };
  recordAudio: types.RecordAudio & { trailing?: string };
  uploadOneMedia: types.UploadOneMedia & { trailing?: string };
  passDown: types.PassDown & { trailing?: string };
  platformKey: types.PlatformKey & { trailing?: string };
  queryVideoAttributes: types.QueryVideoAttributes & { trailing?: string };
  startLive: types.StartLive & { trailing?: string };
  controlLive: types.ControlLive & { trailing?: string };
  liveStatus: types.LiveStatus & { trailing?: string };
  startPlayback: types.StartPlayback & { trailing?: string };
  controlPlayback: types.ControlPlayback & { trailing?: string };
  listRecordings: types.ListRecordings & { trailing?: string };
  uploadRecordings: types.UploadRecordings & { trailing?: string };
  controlUpload: types.ControlUpload & { trailing?: string };
  attachmentRequest: types.AttachmentRequest & { trailing?: string };
  attachmentEndReply: types.AttachmentEndReply & { trailing?: string };
  panTilt: types.PanTilt & { trailing?: string };
  focus: types.Focus & { trailing?: string };
  iris: types.Iris & { trailing?: string };
  wiper: types.Wiper & { trailing?: string };
  infraredLamp: types.InfraredLamp & { trailing?: string };
  zoom: types.Zoom & { trailing?: string };
}

type Codecs = { readonly [Name in keyof Bodies]: runtime.CompiledCodec<Name, Bodies[Name], Options> };

export const messages: Codecs = {
  /** 文件数据上传 · T/JSATL 12, 文件数据上传 · Unframed; `length` bytes of data follow */
  chunkHead: runtime.createMessageCodec(profiles.standard, {
    name: "chunkHead",
    original: "文件数据上传",
    hasSecrets: false,
    keepsTrailing: false,
    read: decode.readChunkHead,
    write: encode.writeChunkHead,
  }),
  /** 文件数据上传 · T/JSATL 12, 文件数据上传 · Unframed; `length` bytes of data follow */
  heilongjiangChunkHead: runtime.createMessageCodec(profiles.standard, {
    name: "heilongjiangChunkHead",
    original: "文件数据上传",
    hasSecrets: false,
    keepsTrailing: false,
    read: decode.readHeilongjiangChunkHead,
    write: encode.writeHeilongjiangChunkHead,
  }),
  /** 消息头 · JT/T 808, 消息头 */
  header: runtime.createMessageCodec(profiles.standard, {
    name: "header",
    original: "消息头",
    hasSecrets: false,
    keepsTrailing: false,
    read: decode.readHeader,
    write: encode.writeHeader,
  }),
  /** 终端通用应答 · JT/T 808, 终端通用应答 */
  terminalReply: runtime.createMessageCodec(profiles.standard, {
    name: "terminalReply",
    id: 0x01,
    direction: "up",
    original: "终端通用应答",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readTerminalReply,
    write: encode.writeTerminalReply,
  }),
  /** 终端心跳 · JT/T 808, 终端心跳 */
  heartbeat: runtime.createMessageCodec(profiles.standard, {
    name: "heartbeat",
    id: 0x02,
    direction: "up",
    original: "终端心跳",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readHeartbeat,
    write: encode.writeHeartbeat,
  }),
  /** 终端注销 · JT/T 808, 终端注销 */
  logout: runtime.createMessageCodec(profiles.standard, {
    name: "logout",
    id: 0x03,
    direction: "up",
    original: "终端注销",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readLogout,
    write: encode.writeLogout,
  }),
  /** 查询服务器时间请求 · JT/T 808, 查询服务器时间请求 */
  timeRequest: runtime.createMessageCodec(profiles.standard, {
    name: "timeRequest",
    id: 0x04,
    direction: "up",
    original: "查询服务器时间请求",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readTimeRequest,
    write: encode.writeTimeRequest,
  }),
  /** 终端补传分包请求 · JT/T 808, 终端补传分包请求 */
  terminalResendRequest: runtime.createMessageCodec(profiles.standard, {
    name: "terminalResendRequest",
    id: 0x05,
    direction: "up",
    original: "终端补传分包请求",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readTerminalResendRequest,
    write: encode.writeTerminalResendRequest,
  }),
  /** 终端注册 · JT/T 808, 终端注册 */
  register: runtime.createMessageCodec(profiles.standard, {
    name: "register",
    id: 0x0100,
    direction: "up",
    original: "终端注册",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readRegister,
    write: encode.writeRegister,
  }),
  /** 终端鉴权 · JT/T 808, 终端鉴权 */
  authenticate: runtime.createMessageCodec(profiles.standard, {
    name: "authenticate",
    id: 0x0102,
    direction: "up",
    original: "终端鉴权",
    hasSecrets: true,
    keepsTrailing: true,
    read: decode.readAuthenticate,
    write: encode.writeAuthenticate,
  }),
  /** 查询终端参数应答 · JT/T 808, 查询终端参数应答 */
  parameterValues: runtime.createMessageCodec(profiles.standard, {
    name: "parameterValues",
    id: 0x0104,
    direction: "up",
    original: "查询终端参数应答",
    hasSecrets: true,
    keepsTrailing: true,
    read: decode.readParameterValues,
    write: encode.writeParameterValues,
  }),
  /** 查询终端属性应答 · JT/T 808, 查询终端属性应答 */
  terminalAttributes: runtime.createMessageCodec(profiles.standard, {
    name: "terminalAttributes",
    id: 0x0107,
    direction: "up",
    original: "查询终端属性应答",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readTerminalAttributes,
    write: encode.writeTerminalAttributes,
  }),
  /** 终端升级结果通知 · JT/T 808, 终端升级结果通知 */
  upgradeResult: runtime.createMessageCodec(profiles.standard, {
    name: "upgradeResult",
    id: 0x0108,
    direction: "up",
    original: "终端升级结果通知",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readUpgradeResult,
    write: encode.writeUpgradeResult,
  }),
  /** 请求同步时间 · Profile `obd` only */
  obdTimeRequest: runtime.createMessageCodec(profiles.standard, {
    name: "obdTimeRequest",
    id: 0x0109,
    direction: "up",
    original: "请求同步时间",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readObdTimeRequest,
    write: encode.writeObdTimeRequest,
  }),
  /** 位置信息汇报 · JT/T 808, 位置信息汇报 */
  locationReport: runtime.createMessageCodec(profiles.standard, {
    name: "locationReport",
    id: 0x0200,
    direction: "up",
    original: "位置信息汇报",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readLocationReport,
    write: encode.writeLocationReport,
  }),
  /** 位置信息查询应答 · JT/T 808, 位置信息查询应答 */
  locationAnswer: runtime.createMessageCodec(profiles.standard, {
    name: "locationAnswer",
    id: 0x0201,
    direction: "up",
    original: "位置信息查询应答",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readLocationAnswer,
    write: encode.writeLocationAnswer,
  }),
  /** 盲区补传 · Profile `obd` only */
  obdLocationBatch: runtime.createMessageCodec(profiles.standard, {
    name: "obdLocationBatch",
    id: 0x0210,
    direction: "up",
    original: "盲区补传",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readObdLocationBatch,
    write: encode.writeObdLocationBatch,
  }),
  /** 事件报告 · JT/T 808, 事件报告 */
  eventReport: runtime.createMessageCodec(profiles.standard, {
    name: "eventReport",
    id: 0x0301,
    direction: "up",
    original: "事件报告",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readEventReport,
    write: encode.writeEventReport,
  }),
  /** 提问应答 · JT/T 808, 提问应答 */
  questionAnswer: runtime.createMessageCodec(profiles.standard, {
    name: "questionAnswer",
    id: 0x0302,
    direction: "up",
    original: "提问应答",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readQuestionAnswer,
    write: encode.writeQuestionAnswer,
  }),
  /** 信息点播/取消 · JT/T 808, 信息点播/取消 */
  infoSubscription: runtime.createMessageCodec(profiles.standard, {
    name: "infoSubscription",
    id: 0x0303,
    direction: "up",
    original: "信息点播/取消",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readInfoSubscription,
    write: encode.writeInfoSubscription,
  }),
  /** 车辆控制应答 · JT/T 808, 车辆控制应答 */
  vehicleControlAnswer: runtime.createMessageCodec(profiles.standard, {
    name: "vehicleControlAnswer",
    id: 0x0500,
    direction: "up",
    original: "车辆控制应答",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readVehicleControlAnswer,
    write: encode.writeVehicleControlAnswer,
  }),
  /** 查询区域或线路数据应答 · JT/T 808, 查询区域或线路数据应答 */
  areaAnswer: runtime.createMessageCodec(profiles.standard, {
    name: "areaAnswer",
    id: 0x0608,
    direction: "up",
    original: "查询区域或线路数据应答",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readAreaAnswer,
    write: encode.writeAreaAnswer,
  }),
  /** 行驶记录数据上传 · JT/T 808, 行驶记录数据上传 */
  tachographData: runtime.createMessageCodec(profiles.standard, {
    name: "tachographData",
    id: 0x0700,
    direction: "up",
    original: "行驶记录数据上传",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readTachographData,
    write: encode.writeTachographData,
  }),
  /** 电子运单上报 · JT/T 808, 电子运单上报 */
  waybill: runtime.createMessageCodec(profiles.standard, {
    name: "waybill",
    id: 0x0701,
    direction: "up",
    original: "电子运单上报",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readWaybill,
    write: encode.writeWaybill,
  }),
  /** 驾驶员身份信息采集上报 · JT/T 808, 驾驶员身份信息采集上报 */
  driverIdentity: runtime.createMessageCodec(profiles.standard, {
    name: "driverIdentity",
    id: 0x0702,
    direction: "up",
    original: "驾驶员身份信息采集上报",
    hasSecrets: true,
    keepsTrailing: true,
    read: decode.readDriverIdentity,
    write: encode.writeDriverIdentity,
  }),
  /** 定位数据批量上传 · JT/T 808, 定位数据批量上传 */
  locationBatch: runtime.createMessageCodec(profiles.standard, {
    name: "locationBatch",
    id: 0x0704,
    direction: "up",
    original: "定位数据批量上传",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readLocationBatch,
    write: encode.writeLocationBatch,
  }),
  /** CAN 总线数据上传 · JT/T 808, CAN 总线数据上传 */
  canData: runtime.createMessageCodec(profiles.standard, {
    name: "canData",
    id: 0x0705,
    direction: "up",
    original: "CAN 总线数据上传",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readCanData,
    write: encode.writeCanData,
  }),
  /** 多媒体事件信息上传 · JT/T 808, 多媒体事件信息上传 */
  mediaEvent: runtime.createMessageCodec(profiles.standard, {
    name: "mediaEvent",
    id: 0x0800,
    direction: "up",
    original: "多媒体事件信息上传",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readMediaEvent,
    write: encode.writeMediaEvent,
  }),
  /** 多媒体数据上传 · JT/T 808, 多媒体数据上传 */
  mediaData: runtime.createMessageCodec(profiles.standard, {
    name: "mediaData",
    id: 0x0801,
    direction: "up",
    original: "多媒体数据上传",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readMediaData,
    write: encode.writeMediaData,
  }),
  /** 存储多媒体数据检索应答 · JT/T 808, 存储多媒体数据检索应答 */
  mediaList: runtime.createMessageCodec(profiles.standard, {
    name: "mediaList",
    id: 0x0802,
    direction: "up",
    original: "存储多媒体数据检索应答",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readMediaList,
    write: encode.writeMediaList,
  }),
  /** 摄像头立即拍摄命令应答 · JT/T 808, 摄像头立即拍摄命令应答 */
  shootAnswer: runtime.createMessageCodec(profiles.standard, {
    name: "shootAnswer",
    id: 0x0805,
    direction: "up",
    original: "摄像头立即拍摄命令应答",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readShootAnswer,
    write: encode.writeShootAnswer,
  }),
  /** 数据上行透传 · JT/T 808, 数据上行透传 */
  passUp: runtime.createMessageCodec(profiles.standard, {
    name: "passUp",
    id: 0x0900,
    direction: "up",
    original: "数据上行透传",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readPassUp,
    write: encode.writePassUp,
  }),
  /** 数据压缩上报 · JT/T 808, 数据压缩上报 */
  compressedReport: runtime.createMessageCodec(profiles.standard, {
    name: "compressedReport",
    id: 0x0901,
    direction: "up",
    original: "数据压缩上报",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readCompressedReport,
    write: encode.writeCompressedReport,
  }),
  /** 终端 RSA 公钥 · JT/T 808, 终端 RSA 公钥 */
  terminalKey: runtime.createMessageCodec(profiles.standard, {
    name: "terminalKey",
    id: 0x0a00,
    direction: "up",
    original: "终端 RSA 公钥",
    hasSecrets: true,
    keepsTrailing: true,
    read: decode.readTerminalKey,
    write: encode.writeTerminalKey,
  }),
  /** 终端上传音视频属性 · JT/T 1078, 终端上传音视频属性 */
  videoAttributes: runtime.createMessageCodec(profiles.standard, {
    name: "videoAttributes",
    id: 0x1003,
    direction: "up",
    original: "终端上传音视频属性",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readVideoAttributes,
    write: encode.writeVideoAttributes,
  }),
  /** 终端上传乘客流量 · JT/T 1078, 终端上传乘客流量 */
  passengerCount: runtime.createMessageCodec(profiles.standard, {
    name: "passengerCount",
    id: 0x1005,
    direction: "up",
    original: "终端上传乘客流量",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readPassengerCount,
    write: encode.writePassengerCount,
  }),
  /** 终端上传音视频资源列表 · JT/T 1078, 终端上传音视频资源列表 */
  recordingList: runtime.createMessageCodec(profiles.standard, {
    name: "recordingList",
    id: 0x1205,
    direction: "up",
    original: "终端上传音视频资源列表",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readRecordingList,
    write: encode.writeRecordingList,
  }),
  /** 文件上传完成通知 · JT/T 1078, 文件上传完成通知 */
  uploadFinished: runtime.createMessageCodec(profiles.standard, {
    name: "uploadFinished",
    id: 0x1206,
    direction: "up",
    original: "文件上传完成通知",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readUploadFinished,
    write: encode.writeUploadFinished,
  }),
  /** 报警附件信息消息 · T/JSATL 12, 报警附件信息消息 */
  attachmentList: runtime.createMessageCodec(profiles.standard, {
    name: "attachmentList",
    id: 0x1210,
    direction: "up",
    original: "报警附件信息消息",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readAttachmentList,
    write: encode.writeAttachmentList,
  }),
  /** 文件信息上传 · T/JSATL 12, 文件信息上传 */
  attachmentStart: runtime.createMessageCodec(profiles.standard, {
    name: "attachmentStart",
    id: 0x1211,
    direction: "up",
    original: "文件信息上传",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readAttachmentStart,
    write: encode.writeAttachmentStart,
  }),
  /** 文件上传完成消息 · T/JSATL 12, 文件上传完成消息 */
  attachmentEnd: runtime.createMessageCodec(profiles.standard, {
    name: "attachmentEnd",
    id: 0x1212,
    direction: "up",
    original: "文件上传完成消息",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readAttachmentEnd,
    write: encode.writeAttachmentEnd,
  }),
  /** 平台通用应答 · JT/T 808, 平台通用应答 */
  platformReply: runtime.createMessageCodec(profiles.standard, {
    name: "platformReply",
    id: 0x8001,
    direction: "down",
    original: "平台通用应答",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readPlatformReply,
    write: encode.writePlatformReply,
  }),
  /** 服务器补传分包请求 · JT/T 808, 服务器补传分包请求 */
  resendRequest: runtime.createMessageCodec(profiles.standard, {
    name: "resendRequest",
    id: 0x8003,
    direction: "down",
    original: "服务器补传分包请求",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readResendRequest,
    write: encode.writeResendRequest,
  }),
  /** 查询服务器时间应答 · JT/T 808, 查询服务器时间应答 */
  timeReply: runtime.createMessageCodec(profiles.standard, {
    name: "timeReply",
    id: 0x8004,
    direction: "down",
    original: "查询服务器时间应答",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readTimeReply,
    write: encode.writeTimeReply,
  }),
  /** 终端注册应答 · JT/T 808, 终端注册应答 */
  registerReply: runtime.createMessageCodec(profiles.standard, {
    name: "registerReply",
    id: 0x8100,
    direction: "down",
    original: "终端注册应答",
    hasSecrets: true,
    keepsTrailing: true,
    read: decode.readRegisterReply,
    write: encode.writeRegisterReply,
  }),
  /** 设置终端参数 · JT/T 808, 设置终端参数 */
  setParameters: runtime.createMessageCodec(profiles.standard, {
    name: "setParameters",
    id: 0x8103,
    direction: "down",
    original: "设置终端参数",
    hasSecrets: true,
    keepsTrailing: true,
    read: decode.readSetParameters,
    write: encode.writeSetParameters,
  }),
  /** 查询终端参数 · JT/T 808, 查询终端参数 */
  queryAllParameters: runtime.createMessageCodec(profiles.standard, {
    name: "queryAllParameters",
    id: 0x8104,
    direction: "down",
    original: "查询终端参数",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readQueryAllParameters,
    write: encode.writeQueryAllParameters,
  }),
  /** 终端控制 · JT/T 808, 终端控制 */
  terminalControl: runtime.createMessageCodec(profiles.standard, {
    name: "terminalControl",
    id: 0x8105,
    direction: "down",
    original: "终端控制",
    hasSecrets: true,
    keepsTrailing: true,
    read: decode.readTerminalControl,
    write: encode.writeTerminalControl,
  }),
  /** 查询指定终端参数 · JT/T 808, 查询指定终端参数 */
  queryParameters: runtime.createMessageCodec(profiles.standard, {
    name: "queryParameters",
    id: 0x8106,
    direction: "down",
    original: "查询指定终端参数",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readQueryParameters,
    write: encode.writeQueryParameters,
  }),
  /** 查询终端属性 · JT/T 808, 查询终端属性 */
  queryAttributes: runtime.createMessageCodec(profiles.standard, {
    name: "queryAttributes",
    id: 0x8107,
    direction: "down",
    original: "查询终端属性",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readQueryAttributes,
    write: encode.writeQueryAttributes,
  }),
  /** 下发终端升级包 · JT/T 808, 下发终端升级包 */
  upgrade: runtime.createMessageCodec(profiles.standard, {
    name: "upgrade",
    id: 0x8108,
    direction: "down",
    original: "下发终端升级包",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readUpgrade,
    write: encode.writeUpgrade,
  }),
  /** 同步时间应答 · Profile `obd` only */
  obdTimeReply: runtime.createMessageCodec(profiles.standard, {
    name: "obdTimeReply",
    id: 0x8109,
    direction: "down",
    original: "同步时间应答",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readObdTimeReply,
    write: encode.writeObdTimeReply,
  }),
  /** 位置信息查询 · JT/T 808, 位置信息查询 */
  locationQuery: runtime.createMessageCodec(profiles.standard, {
    name: "locationQuery",
    id: 0x8201,
    direction: "down",
    original: "位置信息查询",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readLocationQuery,
    write: encode.writeLocationQuery,
  }),
  /** 临时位置跟踪控制 · JT/T 808, 临时位置跟踪控制 */
  tracking: runtime.createMessageCodec(profiles.standard, {
    name: "tracking",
    id: 0x8202,
    direction: "down",
    original: "临时位置跟踪控制",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readTracking,
    write: encode.writeTracking,
  }),
  /** 人工确认报警消息 · JT/T 808, 人工确认报警消息 */
  confirmAlarm: runtime.createMessageCodec(profiles.standard, {
    name: "confirmAlarm",
    id: 0x8203,
    direction: "down",
    original: "人工确认报警消息",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readConfirmAlarm,
    write: encode.writeConfirmAlarm,
  }),
  /** 链路检测 · JT/T 808, 链路检测 */
  linkCheck: runtime.createMessageCodec(profiles.standard, {
    name: "linkCheck",
    id: 0x8204,
    direction: "down",
    original: "链路检测",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readLinkCheck,
    write: encode.writeLinkCheck,
  }),
  /** 文本信息下发 · JT/T 808, 文本信息下发 */
  textMessage: runtime.createMessageCodec(profiles.standard, {
    name: "textMessage",
    id: 0x8300,
    direction: "down",
    original: "文本信息下发",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readTextMessage,
    write: encode.writeTextMessage,
  }),
  /** 事件设置 · JT/T 808, 事件设置 */
  setEvents: runtime.createMessageCodec(profiles.standard, {
    name: "setEvents",
    id: 0x8301,
    direction: "down",
    original: "事件设置",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readSetEvents,
    write: encode.writeSetEvents,
  }),
  /** 提问下发 · JT/T 808, 提问下发 */
  question: runtime.createMessageCodec(profiles.standard, {
    name: "question",
    id: 0x8302,
    direction: "down",
    original: "提问下发",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readQuestion,
    write: encode.writeQuestion,
  }),
  /** 信息点播菜单设置 · JT/T 808, 信息点播菜单设置 */
  setInfoMenu: runtime.createMessageCodec(profiles.standard, {
    name: "setInfoMenu",
    id: 0x8303,
    direction: "down",
    original: "信息点播菜单设置",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readSetInfoMenu,
    write: encode.writeSetInfoMenu,
  }),
  /** 信息服务 · JT/T 808, 信息服务 */
  infoService: runtime.createMessageCodec(profiles.standard, {
    name: "infoService",
    id: 0x8304,
    direction: "down",
    original: "信息服务",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readInfoService,
    write: encode.writeInfoService,
  }),
  /** 电话回拨 · JT/T 808, 电话回拨 */
  callBack: runtime.createMessageCodec(profiles.standard, {
    name: "callBack",
    id: 0x8400,
    direction: "down",
    original: "电话回拨",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readCallBack,
    write: encode.writeCallBack,
  }),
  /** 设置电话本 · JT/T 808, 设置电话本 */
  setPhoneBook: runtime.createMessageCodec(profiles.standard, {
    name: "setPhoneBook",
    id: 0x8401,
    direction: "down",
    original: "设置电话本",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readSetPhoneBook,
    write: encode.writeSetPhoneBook,
  }),
  /** 车辆控制 · JT/T 808, 车辆控制 */
  vehicleControl: runtime.createMessageCodec(profiles.standard, {
    name: "vehicleControl",
    id: 0x8500,
    direction: "down",
    original: "车辆控制",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readVehicleControl,
    write: encode.writeVehicleControl,
  }),
  /** 设置圆形区域 · JT/T 808, 设置圆形区域 */
  setCircles: runtime.createMessageCodec(profiles.standard, {
    name: "setCircles",
    id: 0x8600,
    direction: "down",
    original: "设置圆形区域",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readSetCircles,
    write: encode.writeSetCircles,
  }),
  /** 删除圆形区域 · JT/T 808, 删除圆形区域 */
  deleteCircles: runtime.createMessageCodec(profiles.standard, {
    name: "deleteCircles",
    id: 0x8601,
    direction: "down",
    original: "删除圆形区域",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readDeleteCircles,
    write: encode.writeDeleteCircles,
  }),
  /** 设置矩形区域 · JT/T 808, 设置矩形区域 */
  setRectangles: runtime.createMessageCodec(profiles.standard, {
    name: "setRectangles",
    id: 0x8602,
    direction: "down",
    original: "设置矩形区域",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readSetRectangles,
    write: encode.writeSetRectangles,
  }),
  /** 删除矩形区域 · JT/T 808, 删除矩形区域 */
  deleteRectangles: runtime.createMessageCodec(profiles.standard, {
    name: "deleteRectangles",
    id: 0x8603,
    direction: "down",
    original: "删除矩形区域",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readDeleteRectangles,
    write: encode.writeDeleteRectangles,
  }),
  /** 设置多边形区域 · JT/T 808, 设置多边形区域 */
  setPolygon: runtime.createMessageCodec(profiles.standard, {
    name: "setPolygon",
    id: 0x8604,
    direction: "down",
    original: "设置多边形区域",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readSetPolygon,
    write: encode.writeSetPolygon,
  }),
  /** 删除多边形区域 · JT/T 808, 删除多边形区域 */
  deletePolygons: runtime.createMessageCodec(profiles.standard, {
    name: "deletePolygons",
    id: 0x8605,
    direction: "down",
    original: "删除多边形区域",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readDeletePolygons,
    write: encode.writeDeletePolygons,
  }),
  /** 设置路线 · JT/T 808, 设置路线 */
  setRoute: runtime.createMessageCodec(profiles.standard, {
    name: "setRoute",
    id: 0x8606,
    direction: "down",
    original: "设置路线",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readSetRoute,
    write: encode.writeSetRoute,
  }),
  /** 删除路线 · JT/T 808, 删除路线 */
  deleteRoutes: runtime.createMessageCodec(profiles.standard, {
    name: "deleteRoutes",
    id: 0x8607,
    direction: "down",
    original: "删除路线",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readDeleteRoutes,
    write: encode.writeDeleteRoutes,
  }),
  /** 查询区域或线路数据 · JT/T 808, 查询区域或线路数据 */
  queryAreas: runtime.createMessageCodec(profiles.standard, {
    name: "queryAreas",
    id: 0x8608,
    direction: "down",
    original: "查询区域或线路数据",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readQueryAreas,
    write: encode.writeQueryAreas,
  }),
  /** 行驶记录数据采集命令 · JT/T 808, 行驶记录数据采集命令 */
  readTachograph: runtime.createMessageCodec(profiles.standard, {
    name: "readTachograph",
    id: 0x8700,
    direction: "down",
    original: "行驶记录数据采集命令",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readReadTachograph,
    write: encode.writeReadTachograph,
  }),
  /** 行驶记录参数下传命令 · JT/T 808, 行驶记录参数下传命令 */
  setTachograph: runtime.createMessageCodec(profiles.standard, {
    name: "setTachograph",
    id: 0x8701,
    direction: "down",
    original: "行驶记录参数下传命令",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readSetTachograph,
    write: encode.writeSetTachograph,
  }),
  /** 上报驾驶员身份信息请求 · JT/T 808, 上报驾驶员身份信息请求 */
  queryDriver: runtime.createMessageCodec(profiles.standard, {
    name: "queryDriver",
    id: 0x8702,
    direction: "down",
    original: "上报驾驶员身份信息请求",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readQueryDriver,
    write: encode.writeQueryDriver,
  }),
  /** 多媒体数据上传应答 · JT/T 808, 多媒体数据上传应答 */
  mediaReply: runtime.createMessageCodec(profiles.standard, {
    name: "mediaReply",
    id: 0x8800,
    direction: "down",
    original: "多媒体数据上传应答",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readMediaReply,
    write: encode.writeMediaReply,
  }),
  /** 摄像头立即拍摄命令 · JT/T 808, 摄像头立即拍摄命令 */
  shoot: runtime.createMessageCodec(profiles.standard, {
    name: "shoot",
    id: 0x8801,
    direction: "down",
    original: "摄像头立即拍摄命令",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readShoot,
    write: encode.writeShoot,
  }),
  /** 存储多媒体数据检索 · JT/T 808, 存储多媒体数据检索 */
  searchMedia: runtime.createMessageCodec(profiles.standard, {
    name: "searchMedia",
    id: 0x8802,
    direction: "down",
    original: "存储多媒体数据检索",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readSearchMedia,
    write: encode.writeSearchMedia,
  }),
  /** 存储多媒体数据上传命令 · JT/T 808, 存储多媒体数据上传命令 */
  uploadMedia: runtime.createMessageCodec(profiles.standard, {
    name: "uploadMedia",
    id: 0x8803,
    direction: "down",
    original: "存储多媒体数据上传命令",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readUploadMedia,
    write: encode.writeUploadMedia,
  }),
  /** 录音开始命令 · JT/T 808, 录音开始命令 */
  recordAudio: runtime.createMessageCodec(profiles.standard, {
    name: "recordAudio",
    id: 0x8804,
    direction: "down",
    original: "录音开始命令",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readRecordAudio,
    write: encode.writeRecordAudio,
  }),
  /** 单条存储多媒体数据检索上传命令 · JT/T 808, 单条存储多媒体数据检索上传命令 */
  uploadOneMedia: runtime.createMessageCodec(profiles.standard, {
    name: "uploadOneMedia",
    id: 0x8805,
    direction: "down",
    original: "单条存储多媒体数据检索上传命令",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readUploadOneMedia,
    write: encode.writeUploadOneMedia,
  }),
  /** 数据下行透传 · JT/T 808, 数据下行透传 */
  passDown: runtime.createMessageCodec(profiles.standard, {
    name: "passDown",
    id: 0x8900,
    direction: "down",
    original: "数据下行透传",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readPassDown,
    write: encode.writePassDown,
  }),
  /** 平台 RSA 公钥 · JT/T 808, 平台 RSA 公钥 */
  platformKey: runtime.createMessageCodec(profiles.standard, {
    name: "platformKey",
    id: 0x8a00,
    direction: "down",
    original: "平台 RSA 公钥",
    hasSecrets: true,
    keepsTrailing: true,
    read: decode.readPlatformKey,
    write: encode.writePlatformKey,
  }),
  /** 查询终端音视频属性 · JT/T 1078, 查询终端音视频属性 */
  queryVideoAttributes: runtime.createMessageCodec(profiles.standard, {
    name: "queryVideoAttributes",
    id: 0x9003,
    direction: "down",
    original: "查询终端音视频属性",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readQueryVideoAttributes,
    write: encode.writeQueryVideoAttributes,
  }),
  /** 实时音视频传输请求 · JT/T 1078, 实时音视频传输请求 */
  startLive: runtime.createMessageCodec(profiles.standard, {
    name: "startLive",
    id: 0x9101,
    direction: "down",
    original: "实时音视频传输请求",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readStartLive,
    write: encode.writeStartLive,
  }),
  /** 音视频实时传输控制 · JT/T 1078, 音视频实时传输控制 */
  controlLive: runtime.createMessageCodec(profiles.standard, {
    name: "controlLive",
    id: 0x9102,
    direction: "down",
    original: "音视频实时传输控制",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readControlLive,
    write: encode.writeControlLive,
  }),
  /** 实时音视频传输状态通知 · JT/T 1078, 实时音视频传输状态通知 */
  liveStatus: runtime.createMessageCodec(profiles.standard, {
    name: "liveStatus",
    id: 0x9105,
    direction: "down",
    original: "实时音视频传输状态通知",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readLiveStatus,
    write: encode.writeLiveStatus,
  }),
  /** 平台下发远程录像回放请求 · JT/T 1078, 平台下发远程录像回放请求 */
  startPlayback: runtime.createMessageCodec(profiles.standard, {
    name: "startPlayback",
    id: 0x9201,
    direction: "down",
    original: "平台下发远程录像回放请求",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readStartPlayback,
    write: encode.writeStartPlayback,
  }),
  /** 平台下发远程录像回放控制 · JT/T 1078, 平台下发远程录像回放控制 */
  controlPlayback: runtime.createMessageCodec(profiles.standard, {
    name: "controlPlayback",
    id: 0x9202,
    direction: "down",
    original: "平台下发远程录像回放控制",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readControlPlayback,
    write: encode.writeControlPlayback,
  }),
  /** 查询资源列表 · JT/T 1078, 查询资源列表 */
  listRecordings: runtime.createMessageCodec(profiles.standard, {
    name: "listRecordings",
    id: 0x9205,
    direction: "down",
    original: "查询资源列表",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readListRecordings,
    write: encode.writeListRecordings,
  }),
  /** 文件上传指令 · JT/T 1078, 文件上传指令 */
  uploadRecordings: runtime.createMessageCodec(profiles.standard, {
    name: "uploadRecordings",
    id: 0x9206,
    direction: "down",
    original: "文件上传指令",
    hasSecrets: true,
    keepsTrailing: true,
    read: decode.readUploadRecordings,
    write: encode.writeUploadRecordings,
  }),
  /** 文件上传控制 · JT/T 1078, 文件上传控制 */
  controlUpload: runtime.createMessageCodec(profiles.standard, {
    name: "controlUpload",
    id: 0x9207,
    direction: "down",
    original: "文件上传控制",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readControlUpload,
    write: encode.writeControlUpload,
  }),
  /** 报警附件上传指令 · T/JSATL 12, 报警附件上传指令 */
  attachmentRequest: runtime.createMessageCodec(profiles.standard, {
    name: "attachmentRequest",
    id: 0x9208,
    direction: "down",
    original: "报警附件上传指令",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readAttachmentRequest,
    write: encode.writeAttachmentRequest,
  }),
  /** 文件上传完成消息应答 · T/JSATL 12, 文件上传完成消息应答 */
  attachmentEndReply: runtime.createMessageCodec(profiles.standard, {
    name: "attachmentEndReply",
    id: 0x9212,
    direction: "down",
    original: "文件上传完成消息应答",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readAttachmentEndReply,
    write: encode.writeAttachmentEndReply,
  }),
  /** 云台旋转 · JT/T 1078, 云台旋转 */
  panTilt: runtime.createMessageCodec(profiles.standard, {
    name: "panTilt",
    id: 0x9301,
    direction: "down",
    original: "云台旋转",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readPanTilt,
    write: encode.writePanTilt,
  }),
  /** 云台调整焦距控制 · JT/T 1078, 云台调整焦距控制 */
  focus: runtime.createMessageCodec(profiles.standard, {
    name: "focus",
    id: 0x9302,
    direction: "down",
    original: "云台调整焦距控制",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readFocus,
    write: encode.writeFocus,
  }),
  /** 云台调整光圈控制 · JT/T 1078, 云台调整光圈控制 */
  iris: runtime.createMessageCodec(profiles.standard, {
    name: "iris",
    id: 0x9303,
    direction: "down",
    original: "云台调整光圈控制",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readIris,
    write: encode.writeIris,
  }),
  /** 云台雨刷控制 · JT/T 1078, 云台雨刷控制 */
  wiper: runtime.createMessageCodec(profiles.standard, {
    name: "wiper",
    id: 0x9304,
    direction: "down",
    original: "云台雨刷控制",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readWiper,
    write: encode.writeWiper,
  }),
  /** 红外补光控制 · JT/T 1078, 红外补光控制 */
  infraredLamp: runtime.createMessageCodec(profiles.standard, {
    name: "infraredLamp",
    id: 0x9305,
    direction: "down",
    original: "红外补光控制",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readInfraredLamp,
    write: encode.writeInfraredLamp,
  }),
  /** 云台变倍控制 · JT/T 1078, 云台变倍控制 */
  zoom: runtime.createMessageCodec(profiles.standard, {
    name: "zoom",
    id: 0x9306,
    direction: "down",
    original: "云台变倍控制",
    hasSecrets: false,
    keepsTrailing: true,
    read: decode.readZoom,
    write: encode.writeZoom,
  }),
};

type NameWithId =
  | "terminalReply"
  | "heartbeat"
  | "logout"
  | "timeRequest"
  | "terminalResendRequest"
  | "register"
  | "authenticate"
  | "parameterValues"
  | "terminalAttributes"
  | "upgradeResult"
  | "obdTimeRequest"
  | "locationReport"
  | "locationAnswer"
  | "obdLocationBatch"
  | "eventReport"
  | "questionAnswer"
  | "infoSubscription"
  | "vehicleControlAnswer"
  | "areaAnswer"
  | "tachographData"
  | "waybill"
  | "driverIdentity"
  | "locationBatch"
  | "canData"
  | "mediaEvent"
  | "mediaData"
  | "mediaList"
  | "shootAnswer"
  | "passUp"
  | "compressedReport"
  | "terminalKey"
  | "videoAttributes"
  | "passengerCount"
  | "recordingList"
  | "uploadFinished"
  | "attachmentList"
  | "attachmentStart"
  | "attachmentEnd"
  | "platformReply"
  | "resendRequest"
  | "timeReply"
  | "registerReply"
  | "setParameters"
  | "queryAllParameters"
  | "terminalControl"
  | "queryParameters"
  | "queryAttributes"
  | "upgrade"
  | "obdTimeReply"
  | "locationQuery"
  | "tracking"
  | "confirmAlarm"
  | "linkCheck"
  | "textMessage"
  | "setEvents"
  | "question"
  | "setInfoMenu"
  | "infoService"
  | "callBack"
  | "setPhoneBook"
  | "vehicleControl"
  | "setCircles"
  | "deleteCircles"
  | "setRectangles"
  | "deleteRectangles"
  | "setPolygon"
  | "deletePolygons"
  | "setRoute"
  | "deleteRoutes"
  | "queryAreas"
  | "readTachograph"
  | "setTachograph"
  | "queryDriver"
  | "mediaReply"
  | "shoot"
  | "searchMedia"
  | "uploadMedia"
  | "recordAudio"
  | "uploadOneMedia"
  | "passDown"
  | "platformKey"
  | "queryVideoAttributes"
  | "startLive"
  | "controlLive"
  | "liveStatus"
  | "startPlayback"
  | "controlPlayback"
  | "listRecordings"
  | "uploadRecordings"
  | "controlUpload"
  | "attachmentRequest"
  | "attachmentEndReply"
  | "panTilt"
  | "focus"
  | "iris"
  | "wiper"
  | "infraredLamp"
  | "zoom";

export type DecodedMessage =
  | { [Name in NameWithId]: runtime.DecodeSuccess<Name, Bodies[Name]> }[NameWithId]
  | runtime.DecodeFailure;

const messagesById = new Map(Object.values(messages).map((message) => [message.id, message]));

export function messageById(id: number): Codecs[NameWithId] | undefined {
  return messagesById.get(id) as Codecs[NameWithId] | undefined;
}

export function decodeMessage(
  id: number,
  bytes: Uint8Array,
  start: number,
  end: number,
  options: Options,
): DecodedMessage {
  switch (id) {
    case 0x01:
      return messages.terminalReply.decode(bytes, start, end, options);
    case 0x02:
      return messages.heartbeat.decode(bytes, start, end, options);
    case 0x03:
      return messages.logout.decode(bytes, start, end, options);
    case 0x04:
      return messages.timeRequest.decode(bytes, start, end, options);
    case 0x05:
      return messages.terminalResendRequest.decode(bytes, start, end, options);
    case 0x0100:
      return messages.register.decode(bytes, start, end, options);
    case 0x0102:
      return messages.authenticate.decode(bytes, start, end, options);
    case 0x0104:
      return messages.parameterValues.decode(bytes, start, end, options);
    case 0x0107:
      return messages.terminalAttributes.decode(bytes, start, end, options);
    case 0x0108:
      return messages.upgradeResult.decode(bytes, start, end, options);
    case 0x0109:
      return messages.obdTimeRequest.decode(bytes, start, end, options);
    case 0x0200:
      return messages.locationReport.decode(bytes, start, end, options);
    case 0x0201:
      return messages.locationAnswer.decode(bytes, start, end, options);
    case 0x0210:
      return messages.obdLocationBatch.decode(bytes, start, end, options);
    case 0x0301:
      return messages.eventReport.decode(bytes, start, end, options);
    case 0x0302:
      return messages.questionAnswer.decode(bytes, start, end, options);
    case 0x0303:
      return messages.infoSubscription.decode(bytes, start, end, options);
    case 0x0500:
      return messages.vehicleControlAnswer.decode(bytes, start, end, options);
    case 0x0608:
      return messages.areaAnswer.decode(bytes, start, end, options);
    case 0x0700:
      return messages.tachographData.decode(bytes, start, end, options);
    case 0x0701:
      return messages.waybill.decode(bytes, start, end, options);
    case 0x0702:
      return messages.driverIdentity.decode(bytes, start, end, options);
    case 0x0704:
      return messages.locationBatch.decode(bytes, start, end, options);
    case 0x0705:
      return messages.canData.decode(bytes, start, end, options);
    case 0x0800:
      return messages.mediaEvent.decode(bytes, start, end, options);
    case 0x0801:
      return messages.mediaData.decode(bytes, start, end, options);
    case 0x0802:
      return messages.mediaList.decode(bytes, start, end, options);
    case 0x0805:
      return messages.shootAnswer.decode(bytes, start, end, options);
    case 0x0900:
      return messages.passUp.decode(bytes, start, end, options);
    case 0x0901:
      return messages.compressedReport.decode(bytes, start, end, options);
    case 0x0a00:
      return messages.terminalKey.decode(bytes, start, end, options);
    case 0x1003:
      return messages.videoAttributes.decode(bytes, start, end, options);
    case 0x1005:
      return messages.passengerCount.decode(bytes, start, end, options);
    case 0x1205:
      return messages.recordingList.decode(bytes, start, end, options);
    case 0x1206:
      return messages.uploadFinished.decode(bytes, start, end, options);
    case 0x1210:
      return messages.attachmentList.decode(bytes, start, end, options);
    case 0x1211:
      return messages.attachmentStart.decode(bytes, start, end, options);
    case 0x1212:
      return messages.attachmentEnd.decode(bytes, start, end, options);
    case 0x8001:
      return messages.platformReply.decode(bytes, start, end, options);
    case 0x8003:
      return messages.resendRequest.decode(bytes, start, end, options);
    case 0x8004:
      return messages.timeReply.decode(bytes, start, end, options);
    case 0x8100:
      return messages.registerReply.decode(bytes, start, end, options);
    case 0x8103:
      return messages.setParameters.decode(bytes, start, end, options);
    case 0x8104:
      return messages.queryAllParameters.decode(bytes, start, end, options);
    case 0x8105:
      return messages.terminalControl.decode(bytes, start, end, options);
    case 0x8106:
      return messages.queryParameters.decode(bytes, start, end, options);
    case 0x8107:
      return messages.queryAttributes.decode(bytes, start, end, options);
    case 0x8108:
      return messages.upgrade.decode(bytes, start, end, options);
    case 0x8109:
      return messages.obdTimeReply.decode(bytes, start, end, options);
    case 0x8201:
      return messages.locationQuery.decode(bytes, start, end, options);
    case 0x8202:
      return messages.tracking.decode(bytes, start, end, options);
    case 0x8203:
      return messages.confirmAlarm.decode(bytes, start, end, options);
    case 0x8204:
      return messages.linkCheck.decode(bytes, start, end, options);
    case 0x8300:
      return messages.textMessage.decode(bytes, start, end, options);
    case 0x8301:
      return messages.setEvents.decode(bytes, start, end, options);
    case 0x8302:
      return messages.question.decode(bytes, start, end, options);
    case 0x8303:
      return messages.setInfoMenu.decode(bytes, start, end, options);
    case 0x8304:
      return messages.infoService.decode(bytes, start, end, options);
    case 0x8400:
      return messages.callBack.decode(bytes, start, end, options);
    case 0x8401:
      return messages.setPhoneBook.decode(bytes, start, end, options);
    case 0x8500:
      return messages.vehicleControl.decode(bytes, start, end, options);
    case 0x8600:
      return messages.setCircles.decode(bytes, start, end, options);
    case 0x8601:
      return messages.deleteCircles.decode(bytes, start, end, options);
    case 0x8602:
      return messages.setRectangles.decode(bytes, start, end, options);
    case 0x8603:
      return messages.deleteRectangles.decode(bytes, start, end, options);
    case 0x8604:
      return messages.setPolygon.decode(bytes, start, end, options);
    case 0x8605:
      return messages.deletePolygons.decode(bytes, start, end, options);
    case 0x8606:
      return messages.setRoute.decode(bytes, start, end, options);
    case 0x8607:
      return messages.deleteRoutes.decode(bytes, start, end, options);
    case 0x8608:
      return messages.queryAreas.decode(bytes, start, end, options);
    case 0x8700:
      return messages.readTachograph.decode(bytes, start, end, options);
    case 0x8701:
      return messages.setTachograph.decode(bytes, start, end, options);
    case 0x8702:
      return messages.queryDriver.decode(bytes, start, end, options);
    case 0x8800:
      return messages.mediaReply.decode(bytes, start, end, options);
    case 0x8801:
      return messages.shoot.decode(bytes, start, end, options);
    case 0x8802:
      return messages.searchMedia.decode(bytes, start, end, options);
    case 0x8803:
      return messages.uploadMedia.decode(bytes, start, end, options);
    case 0x8804:
      return messages.recordAudio.decode(bytes, start, end, options);
    case 0x8805:
      return messages.uploadOneMedia.decode(bytes, start, end, options);
    case 0x8900:
      return messages.passDown.decode(bytes, start, end, options);
    case 0x8a00:
      return messages.platformKey.decode(bytes, start, end, options);
    case 0x9003:
      return messages.queryVideoAttributes.decode(bytes, start, end, options);
    case 0x9101:
      return messages.startLive.decode(bytes, start, end, options);
    case 0x9102:
      return messages.controlLive.decode(bytes, start, end, options);
    case 0x9105:
      return messages.liveStatus.decode(bytes, start, end, options);
    case 0x9201:
      return messages.startPlayback.decode(bytes, start, end, options);
    case 0x9202:
      return messages.controlPlayback.decode(bytes, start, end, options);
    case 0x9205:
      return messages.listRecordings.decode(bytes, start, end, options);
    case 0x9206:
      return messages.uploadRecordings.decode(bytes, start, end, options);
    case 0x9207:
      return messages.controlUpload.decode(bytes, start, end, options);
    case 0x9208:
      return messages.attachmentRequest.decode(bytes, start, end, options);
    case 0x9212:
      return messages.attachmentEndReply.decode(bytes, start, end, options);
    case 0x9301:
      return messages.panTilt.decode(bytes, start, end, options);
    case 0x9302:
      return messages.focus.decode(bytes, start, end, options);
    case 0x9303:
      return messages.iris.decode(bytes, start, end, options);
    case 0x9304:
      return messages.wiper.decode(bytes, start, end, options);
    case 0x9305:
      return messages.infraredLamp.decode(bytes, start, end, options);
    case 0x9306:
      return messages.zoom.decode(bytes, start, end, options);
    default:
      return runtime.createUnknownMessageFailure(id, start);
  }
}

export function encodeMessage(id: number, value: unknown, options: Options): runtime.EncodeResult {
  const message: runtime.MessageCodec<string, unknown, Options> | undefined = messageById(id);
  return message?.encode(value, options) ?? runtime.createUnknownMessageFailure(id, 0);
}

/** Sets the telemetry keys named in the specs. A key that is already set in `fields` keeps its value. */
export function feedLocationItems(entries: readonly types.LocationItemsEntry[], fields: runtime.TelemetryFields): void {
  let reading;
  for (const entry of entries) {
    switch (entry.name) {
      case "odometerKm":
        reading = runtime.toNumberReading(entry.value);
        if (reading !== undefined) fields.total_mileage_km ??= reading;
        break;
      case "fuelL":
        reading = runtime.toNumberReading(entry.value);
        if (reading !== undefined) fields.fuel_l ??= reading;
        break;
      case "tachographSpeedKmh":
        reading = runtime.toNumberReading(entry.value);
        if (reading !== undefined) fields.tachograph_speed_kmh ??= reading;
        break;
      case "cargoTemperature":
        reading = runtime.toNumberReading(runtime.getMembers(entry.value).celsius);
        if (reading !== undefined) fields.cargo_temperature_c ??= reading;
        break;
      case "analog":
        reading = runtime.toNumberReading(entry.value.ad0);
        if (reading !== undefined) fields.analog_0 ??= reading;
        reading = runtime.toNumberReading(entry.value.ad1);
        if (reading !== undefined) fields.analog_1 ??= reading;
        break;
      case "signalStrength":
        reading = runtime.toNumberReading(entry.value);
        if (reading !== undefined) fields.signal_strength ??= reading;
        break;
      case "satellites":
        reading = runtime.toNumberReading(entry.value);
        if (reading !== undefined) fields.satellites ??= reading;
        break;
      case "drum":
        reading = runtime.toEnumReading(entry.value);
        if (reading !== undefined) fields.drum_rotation ??= reading;
        break;
      case "humiditiesPercent":
        reading = runtime.toListReading(entry.value);
        if (reading !== undefined) fields.humidities_percent ??= reading;
        break;
      case "supplyVoltageV":
        reading = runtime.toNumberReading(entry.value);
        if (reading !== undefined) fields.supply_voltage_v ??= reading;
        break;
      case "firmware":
        reading = runtime.toTextReading(entry.value);
        if (reading !== undefined) fields.firmware_version ??= reading;
        break;
      case "extensions":
        for (const entry2 of runtime.getEntries(entry.value)) {
          switch (entry2.name) {
            case "iccid":
              reading = runtime.toTextReading(entry2.value);
              if (reading !== undefined) fields.iccid ??= reading;
              break;
          }
        }
        break;
      case "iccid":
        reading = runtime.toTextReading(entry.value);
        if (reading !== undefined) fields.iccid ??= reading;
        break;
      case "obdData":
        for (const entry2 of runtime.getEntries(entry.value)) {
          switch (entry2.name) {
            case "odometer":
              reading = runtime.toNumberReading(runtime.getMembers(entry2.value).totalKm);
              if (reading !== undefined) fields.total_mileage_km ??= reading;
              break;
          }
        }
        break;
    }
  }
}

/** Sets the telemetry keys named in the specs. A key that is already set in `fields` keeps its value. */
export function feedParameters(_entries: readonly types.ParametersEntry[], _fields: runtime.TelemetryFields): void {
}

/** Sets the telemetry keys named in the specs. A key that is already set in `fields` keeps its value. */
export function feedVehicleControls(
  _entries: readonly types.VehicleControlsEntry[],
  _fields: runtime.TelemetryFields,
): void {
}
