// Generated from the specs by `deno task gen`. Do not edit.
import type * as runtime from "../../runtime/support.ts";

/** 查询区域或线路数据应答 · JT/T 808, 查询区域或线路数据应答 */
export type AreaAnswer = {
  layout?: "bodies";
  /** 查询类型 */
  kind: "circle" | "rectangle" | "polygon" | "route" | number;
  /** 区域或线路数据 */
  records: (SetCircles | SetRectangles | SetPolygon | SetRoute)[];
} | {
  layout?: "bytes";
  /** 查询类型 */
  kind: "circle" | "rectangle" | "polygon" | "route" | number;
  /** 查询的区域或线路的 ID 数量 */
  count: number;
  /** 区域或线路数据 */
  data: string;
};

/** 区域属性 */
export type AreaAttributes = (
  | "timeWindow"
  | "speedLimit"
  | "tellDriverOnEntry"
  | "tellPlatformOnEntry"
  | "tellDriverOnExit"
  | "tellPlatformOnExit"
  | "south"
  | "west"
  | "doorsShut"
  | "radioOff"
  | "detailedGnss"
  | number
)[];

/** 删除圆形区域 · JT/T 808, 删除圆形区域 */
export type DeleteCircles = {
  /** 区域 ID 列表 · An empty list deletes all */
  ids: number[];
};

/** 删除多边形区域 · JT/T 808, 删除多边形区域 */
export type DeletePolygons = {
  /** 区域 ID 列表 · An empty list deletes all */
  ids: number[];
};

/** 删除矩形区域 · JT/T 808, 删除矩形区域 */
export type DeleteRectangles = {
  /** 区域 ID 列表 · An empty list deletes all */
  ids: number[];
};

/** 删除路线 · JT/T 808, 删除路线 */
export type DeleteRoutes = {
  /** 区域 ID 列表 · An empty list deletes all */
  ids: number[];
};

/** 查询区域或线路数据 · JT/T 808, 查询区域或线路数据 */
export type QueryAreas = {
  /** 查询类型 */
  kind: "circle" | "rectangle" | "polygon" | "route" | number;
  /** 区域或线路 ID 列表 · An empty list requests all */
  ids: number[];
};

/** 拐点项 · Its segment runs to the next point */
export type RoutePoint = {
  /** 拐点 ID */
  pointId: number;
  /** 路段 ID */
  segmentId: number;
  /** 纬度 · ° */
  latitude: number;
  /** 经度 · ° */
  longitude: number;
  /** 路段宽度 · m */
  widthM: number;
  /** 路段属性 */
  attributes: ("drivingTime" | "speedLimit" | "south" | "west" | number)[];
  /** 路段行驶过长阈值 · s */
  tooLongS?: number;
  /** 路段行驶不足阈值 · s */
  tooShortS?: number;
  /** 最高速度 · km/h */
  maxSpeedKmh?: number;
  /** 超速持续时间 · s */
  overspeedDurationS?: number;
  /** 夜间最高速度 · km/h */
  nightMaxSpeedKmh?: number;
};

/** 设置圆形区域 · JT/T 808, 设置圆形区域 */
export type SetCircles = {
  /** 设置属性 */
  action: "replace" | "append" | "edit" | number;
  /** 区域项 */
  areas: ({
    /** 区域 ID */
    id: number;
    /** 区域属性 */
    attributes: AreaAttributes;
    /** 中心点 */
    center: {
      /** 纬度 · ° */
      latitude: number;
      /** 经度 · ° */
      longitude: number;
    };
    /** 半径 · m */
    radiusM: number;
    /** 开始时间 */
    startTime?: runtime.DecodedTime;
    /** 结束时间 */
    endTime?: runtime.DecodedTime;
    /** 最高速度 · km/h */
    maxSpeedKmh?: number;
    /** 超速持续时间 · s */
    overspeedDurationS?: number;
    /** 夜间最高速度 · km/h */
    nightMaxSpeedKmh?: number;
    /** 名称 */
    name?: runtime.DecodedText;
  })[];
};

/** 设置多边形区域 · JT/T 808, 设置多边形区域 */
export type SetPolygon = {
  /** 区域 ID */
  id: number;
  /** 区域属性 */
  attributes: AreaAttributes;
  /** 开始时间 */
  startTime?: runtime.DecodedTime;
  /** 结束时间 */
  endTime?: runtime.DecodedTime;
  /** 最高速度 · km/h */
  maxSpeedKmh?: number;
  /** 超速持续时间 · s */
  overspeedDurationS?: number;
  /** 顶点项 */
  vertices: ({
    /** 纬度 · ° */
    latitude: number;
    /** 经度 · ° */
    longitude: number;
  })[];
  /** 夜间最高速度 · km/h */
  nightMaxSpeedKmh?: number;
  /** 名称 */
  name?: runtime.DecodedText;
};

/** 设置矩形区域 · JT/T 808, 设置矩形区域 */
export type SetRectangles = {
  /** 设置属性 */
  action: "replace" | "append" | "edit" | number;
  /** 区域项 */
  areas: ({
    /** 区域 ID */
    id: number;
    /** 区域属性 */
    attributes: AreaAttributes;
    /** 左上点 */
    topLeft: {
      /** 纬度 · ° */
      latitude: number;
      /** 经度 · ° */
      longitude: number;
    };
    /** 右下点 */
    bottomRight: {
      /** 纬度 · ° */
      latitude: number;
      /** 经度 · ° */
      longitude: number;
    };
    /** 开始时间 */
    startTime?: runtime.DecodedTime;
    /** 结束时间 */
    endTime?: runtime.DecodedTime;
    /** 最高速度 · km/h */
    maxSpeedKmh?: number;
    /** 超速持续时间 · s */
    overspeedDurationS?: number;
    /** 夜间最高速度 · km/h */
    nightMaxSpeedKmh?: number;
    /** 名称 */
    name?: runtime.DecodedText;
  })[];
};

/** 设置路线 · JT/T 808, 设置路线 */
export type SetRoute = {
  /** 路线 ID */
  id: number;
  /** 路线属性 */
  attributes:
    ("timeWindow" | "tellDriverOnEntry" | "tellPlatformOnEntry" | "tellDriverOnExit" | "tellPlatformOnExit" | number)[];
  /** 开始时间 */
  startTime?: runtime.DecodedTime;
  /** 结束时间 */
  endTime?: runtime.DecodedTime;
  /** 拐点项 */
  points: RoutePoint[];
  /** 名称 */
  name?: runtime.DecodedText;
};

/** 文件上传完成消息 · T/JSATL 12, 文件上传完成消息 */
export type AttachmentEnd = {
  /** 文件名称 */
  name: runtime.DecodedText;
  /** 文件类型 */
  fileType: "image" | "audio" | "video" | "text" | "other" | number;
  /** 文件大小 · bytes */
  sizeBytes: number;
};

/** 文件上传完成消息应答 · T/JSATL 12, 文件上传完成消息应答 */
export type AttachmentEndReply = {
  /** 文件名称 */
  name: runtime.DecodedText;
  /** 文件类型 */
  fileType: "image" | "audio" | "video" | "text" | "other" | number;
  /** 上传结果 */
  result: "complete" | "gaps" | number;
  /** 补传数据包列表 */
  gaps: ({
    /** 数据偏移量 */
    offset: number;
    /** 数据长度 */
    length: number;
  })[];
};

/** 附件信息 */
export type AttachmentFile = {
  /** 文件名称 */
  name: runtime.DecodedText;
  /** 文件大小 · bytes */
  sizeBytes: number;
};

/** 报警附件信息消息 · T/JSATL 12, 报警附件信息消息 */
export type AttachmentList = {
  layout?: "jiangsu";
  /** 终端 ID */
  terminalId: runtime.DecodedText;
  /** 报警标识号 */
  mark: JiangsuMark;
  /** 报警编号 */
  alarmNumber: runtime.DecodedText;
  /** 信息类型 */
  kind: "first" | "resumed" | number;
  /** 附件信息列表 */
  files: AttachmentFile[];
} | {
  layout?: "guangdong";
  /** 终端 ID */
  terminalId: runtime.DecodedText;
  /** 报警标识号 */
  mark: GuangdongMark;
  /** 报警编号 */
  alarmNumber: runtime.DecodedText;
  /** 信息类型 */
  kind: "first" | "resumed" | number;
  /** 附件信息列表 */
  files: AttachmentFile[];
} | {
  layout?: "sichuan";
  /** 终端 ID */
  terminalId: runtime.DecodedText;
  /** 报警标识号 */
  mark: SichuanMark;
  /** 报警编号 */
  alarmNumber: runtime.DecodedText;
  /** 信息类型 */
  kind: "first" | "resumed" | number;
  /** 附件信息列表 */
  files: AttachmentFile[];
} | {
  layout?: "heilongjiang";
  /** 报警标识号 */
  mark: HeilongjiangMark;
  /** 报警编号 */
  alarmNumber: runtime.DecodedText;
  /** 信息类型 */
  kind: "first" | "resumed" | number;
  /** 附件信息列表 */
  files: AttachmentFile[];
} | {
  layout?: "hunan";
  /** 终端 ID */
  terminalId: runtime.DecodedText;
  /** 报警标识号 */
  mark: HunanMark;
  /** 报警编号 */
  alarmNumber: runtime.DecodedText;
  /** 信息类型 */
  kind: "first" | "resumed" | number;
  /** 附件信息列表 */
  files: AttachmentFile[];
};

/** 报警附件上传指令 · T/JSATL 12, 报警附件上传指令 */
export type AttachmentRequest = {
  layout?: "jiangsu";
  /** 服务器地址 */
  host: runtime.DecodedText;
  /** TCP 端口 · 0 if unused */
  tcpPort: number;
  /** UDP 端口 · 0 if unused */
  udpPort: number;
  /** 报警标识号 */
  mark: JiangsuMark;
  /** 报警编号 */
  alarmNumber: runtime.DecodedText;
  /** 预留 */
  reserved?: string;
} | {
  layout?: "guangdong";
  /** 服务器地址 */
  host: runtime.DecodedText;
  /** TCP 端口 · 0 if unused */
  tcpPort: number;
  /** UDP 端口 · 0 if unused */
  udpPort: number;
  /** 报警标识号 */
  mark: GuangdongMark;
  /** 报警编号 */
  alarmNumber: runtime.DecodedText;
  /** 预留 */
  reserved?: string;
} | {
  layout?: "sichuan";
  /** 服务器地址 */
  host: runtime.DecodedText;
  /** TCP 端口 · 0 if unused */
  tcpPort: number;
  /** UDP 端口 · 0 if unused */
  udpPort: number;
  /** 报警标识号 */
  mark: SichuanMark;
  /** 报警编号 */
  alarmNumber: runtime.DecodedText;
  /** 预留 */
  reserved?: string;
} | {
  layout?: "heilongjiang";
  /** 服务器地址 */
  host: runtime.DecodedText;
  /** TCP 端口 · 0 if unused */
  tcpPort: number;
  /** UDP 端口 · 0 if unused */
  udpPort: number;
  /** 报警标识号 */
  mark: HeilongjiangMark;
  /** 报警编号 */
  alarmNumber: runtime.DecodedText;
  /** 预留 */
  reserved?: string;
} | {
  layout?: "hunan";
  /** 服务器地址 */
  host: runtime.DecodedText;
  /** TCP 端口 · 0 if unused */
  tcpPort: number;
  /** UDP 端口 · 0 if unused */
  udpPort: number;
  /** 报警标识号 */
  mark: HunanMark;
  /** 报警编号 */
  alarmNumber: runtime.DecodedText;
  /** 预留 */
  reserved?: string;
};

/** 文件信息上传 · T/JSATL 12, 文件信息上传 */
export type AttachmentStart = {
  /** 文件名称 */
  name: runtime.DecodedText;
  /** 文件类型 */
  fileType: "image" | "audio" | "video" | "text" | "other" | number;
  /** 文件大小 · bytes */
  sizeBytes: number;
};

/** 文件数据上传 · T/JSATL 12, 文件数据上传 · Unframed; `length` bytes of data follow */
export type ChunkHead = {
  /** 文件名称 */
  name: runtime.DecodedText;
  /** 数据偏移量 */
  offset: number;
  /** 数据长度 */
  length: number;
};

/** 文件数据上传 · T/JSATL 12, 文件数据上传 · Unframed; `length` bytes of data follow */
export type HeilongjiangChunkHead = {
  /** 文件名称 */
  name: runtime.DecodedText;
  /** 数据偏移量 */
  offset: number;
  /** 数据长度 */
  length: number;
};

/** 逻辑通道号 */
export type Channel = number;

/** 车牌颜色 */
export type PlateColor = "none" | "blue" | "yellow" | "black" | "white" | "other" | number;

/** 电话回拨 · JT/T 808, 电话回拨 */
export type CallBack = {
  /** 标志 */
  kind: "call" | "listen" | number;
  /** 电话号码 */
  number: runtime.DecodedText;
};

/** 驾驶员身份信息采集上报 · JT/T 808, 驾驶员身份信息采集上报 */
export type DriverIdentity = {
  /** 驾驶员姓名 */
  name: runtime.DecodedText;
  /** 驾驶员身份证号 · Secret */
  nationalId: runtime.DecodedText;
  /** 从业资格证编码 · Secret */
  licence: runtime.DecodedText;
  /** 发证机构名称 */
  issuer: runtime.DecodedText;
} | {
  /** 状态 */
  state: "cardIn" | "cardOut" | number;
  /** 时间 */
  time: runtime.DecodedTime;
  /** IC 卡读取结果 */
  readResult?: "good" | "keyCheckFailed" | "cardLocked" | "cardPulledOut" | "dataCheckFailed" | number;
  /** 驾驶员姓名 */
  name?: runtime.DecodedText;
  /** 从业资格证编码 · Secret */
  licence?: runtime.DecodedText;
  /** 发证机构名称 */
  issuer?: runtime.DecodedText;
  /** 证件有效期 · YYYYMMDD */
  expiry?: string;
  /** 驾驶员身份证号 · Secret */
  nationalId?: runtime.DecodedText;
};

/** 事件报告 · JT/T 808, 事件报告 */
export type EventReport = {
  /** 事件 ID */
  eventId: number;
};

/** 信息服务 · JT/T 808, 信息服务 */
export type InfoService = {
  /** 信息类型 */
  infoType: number;
  /** 信息内容 */
  text: runtime.DecodedText;
};

/** 信息点播/取消 · JT/T 808, 信息点播/取消 */
export type InfoSubscription = {
  /** 信息类型 */
  infoType: number;
  /** 点播/取消标志 */
  action: "cancel" | "subscribe" | number;
};

/** 上报驾驶员身份信息请求 · JT/T 808, 上报驾驶员身份信息请求 */
export type QueryDriver = Record<never, never>;

/** 提问下发 · JT/T 808, 提问下发 */
export type Question = {
  /** 标志 */
  flags: ("urgent" | "speak" | "advertScreen" | number)[];
  /** 问题 */
  question: runtime.DecodedText;
  /** 候选答案列表 */
  answers: ({
    /** 答案 ID */
    id: number;
    /** 答案内容 */
    text: runtime.DecodedText;
  })[];
};

/** 提问应答 · JT/T 808, 提问应答 */
export type QuestionAnswer = {
  /** 应答流水号 */
  replySerial: number;
  /** 答案 ID */
  answerId: number;
};

/** 事件设置 · JT/T 808, 事件设置 */
export type SetEvents = {
  /** 设置类型 */
  action: "clear" | "replace" | "append" | "edit" | "deleteListed" | number;
  /** 事件项列表 */
  events?: ({
    /** 事件 ID */
    id: number;
    /** 事件内容 */
    text: runtime.DecodedText;
  })[];
};

/** 信息点播菜单设置 · JT/T 808, 信息点播菜单设置 */
export type SetInfoMenu = {
  /** 设置类型 */
  action: "clear" | "replace" | "append" | "edit" | number;
  /** 信息项列表 */
  entries?: ({
    /** 信息类型 */
    infoType: number;
    /** 信息名称 */
    name: runtime.DecodedText;
  })[];
};

/** 设置电话本 · JT/T 808, 设置电话本 */
export type SetPhoneBook = {
  /** 设置类型 */
  action: "clear" | "replace" | "append" | "edit" | number;
  /** 联系人项 */
  contacts?: ({
    /** 标志 */
    calls: "in" | "out" | "both" | number;
    /** 电话号码 */
    number: runtime.DecodedText;
    /** 联系人 */
    name: runtime.DecodedText;
  })[];
};

/** 文本信息下发 · JT/T 808, 文本信息下发 */
export type TextMessage = {
  flags: {
    priority: "service" | "urgent" | "notice" | number;
    flags: ("show" | "speak" | "canFaultCode" | number)[];
  } | ("urgent" | "show" | "speak" | "advertScreen" | "canFaultCode" | number)[];
  /** 文本类型 */
  kind?: "notice" | "service" | number;
  /** 文本信息 */
  text: runtime.DecodedText;
};

/** 报警标志 */
export type Alarms = (
  | "emergency"
  | "overspeed"
  | "fatigue"
  | "danger"
  | "gnssFault"
  | "gnssAntennaCut"
  | "gnssAntennaShorted"
  | "mainPowerLow"
  | "mainPowerLost"
  | "displayFault"
  | "ttsFault"
  | "cameraFault"
  | "icCardFault"
  | "overspeedWarning"
  | "fatigueWarning"
  | "bannedHours"
  | "tyrePressure"
  | "rightBlindSpot"
  | "dailyDrivingExceeded"
  | "parkedTooLong"
  | "areaCrossing"
  | "routeCrossing"
  | "segmentTime"
  | "offRoute"
  | "speedSensorFault"
  | "fuelAbnormal"
  | "stolen"
  | "illegalIgnition"
  | "illegalMovement"
  | "collision"
  | "rolloverWarning"
  | "illegalDoorOpening"
  | number
)[];

/** 人工确认报警消息 · JT/T 808, 人工确认报警消息 */
export type ConfirmAlarm = {
  /** 报警消息流水号 · 0 confirms all alarms of the listed kinds */
  alarmSerial: number;
  /** 人工确认报警类型 */
  alarms: (
    | "emergency"
    | "overspeed"
    | "fatigue"
    | "danger"
    | "gnssFault"
    | "gnssAntennaCut"
    | "gnssAntennaShorted"
    | "mainPowerLow"
    | "mainPowerLost"
    | "displayFault"
    | "ttsFault"
    | "cameraFault"
    | "icCardFault"
    | "overspeedWarning"
    | "fatigueWarning"
    | "bannedHours"
    | "tyrePressure"
    | "rightBlindSpot"
    | "dailyDrivingExceeded"
    | "parkedTooLong"
    | "areaCrossing"
    | "routeCrossing"
    | "segmentTime"
    | "offRoute"
    | "speedSensorFault"
    | "fuelAbnormal"
    | "stolen"
    | "illegalIgnition"
    | "illegalMovement"
    | "collision"
    | "rolloverWarning"
    | "illegalDoorOpening"
    | number
  )[];
};

/** 位置信息汇报 */
export type EmbeddedReport = {
  /** 报警标志 */
  alarms: Alarms;
  /** 状态 */
  status: Status;
  /** 纬度 · ° */
  latitude: number;
  /** 经度 · ° */
  longitude: number;
  /** 高程 · m */
  altitudeM: number;
  /** 速度 · km/h */
  speedKmh: number;
  /** 方向 · ° */
  directionDeg: number;
  /** 时间 */
  time: runtime.DecodedTime;
  /** 位置附加信息项列表 · JT/T 808, 附加信息定义 */
  items: LocationItems;
};

/** 位置信息查询应答 · JT/T 808, 位置信息查询应答 */
export type LocationAnswer = {
  /** 应答流水号 */
  replySerial: number;
  /** 位置信息汇报 */
  report: EmbeddedReport;
};

/** 定位数据批量上传 · JT/T 808, 定位数据批量上传 */
export type LocationBatch = {
  /** 数据项个数 */
  count: number;
  /** 位置数据类型 */
  kind: "normal" | "backfill" | number;
  /** 位置汇报数据项 */
  reports: EmbeddedReport[];
};

/** 位置基本信息 */
export type LocationBlock = {
  /** 报警标志 */
  alarms: Alarms;
  /** 状态 */
  status: Status;
  /** 纬度 · ° */
  latitude: number;
  /** 经度 · ° */
  longitude: number;
  /** 高程 · m */
  altitudeM: number;
  /** 速度 · km/h */
  speedKmh: number;
  /** 方向 · ° */
  directionDeg: number;
  /** 时间 */
  time: runtime.DecodedTime;
};

/** 位置信息查询 · JT/T 808, 位置信息查询 */
export type LocationQuery = Record<never, never>;

/** 位置信息汇报 · JT/T 808, 位置信息汇报 */
export type LocationReport = {
  /** 报警标志 */
  alarms: Alarms;
  /** 状态 */
  status: Status;
  /** 纬度 · ° */
  latitude: number;
  /** 经度 · ° */
  longitude: number;
  /** 高程 · m */
  altitudeM: number;
  /** 速度 · km/h */
  speedKmh: number;
  /** 方向 · ° */
  directionDeg: number;
  /** 时间 */
  time: runtime.DecodedTime;
  /** 位置附加信息项列表 · JT/T 808, 附加信息定义 */
  items: LocationItems;
};

/** 状态 */
export type Status = {
  flags: (
    | "accOn"
    | "positioned"
    | "south"
    | "west"
    | "outOfService"
    | "obfuscated"
    | "forwardCollisionWarning"
    | "laneDepartureWarning"
    | "fuelCut"
    | "circuitCut"
    | "doorsLocked"
    | "frontDoorOpen"
    | "middleDoorOpen"
    | "rearDoorOpen"
    | "driverDoorOpen"
    | "customDoorOpen"
    | "gps"
    | "beidou"
    | "glonass"
    | "galileo"
    | "moving"
    | number
  )[];
  /** 载货状态 */
  load: "empty" | "half" | "full" | number;
};

/** 临时位置跟踪控制 · JT/T 808, 临时位置跟踪控制 */
export type Tracking = {
  /** 时间间隔 · s · 0 stops tracking */
  intervalS: number;
  /** 位置跟踪有效期 · s */
  durationS?: number;
};

/** 位置附加信息项列表 · JT/T 808, 附加信息定义 */
export type LocationItems = LocationItemsEntry[];

export type LocationItemsEntry =
  | { id: 0x01; name: "odometerKm"; value: number | "abnormal" | "invalid" }
  | { id: 0x02; name: "fuelL"; value: number | "abnormal" | "invalid" }
  | { id: 0x03; name: "tachographSpeedKmh"; value: number | "abnormal" | "invalid" }
  | { id: 0x04; name: "alarmToConfirm"; value: number }
  | { id: 0x05; name: "tyrePressures"; value: string }
  | {
    id: 0x06;
    name: "cargoTemperature";
    value: {
      layout?: "signMagnitude";
      /** 车厢温度 · °C */
      celsius: number;
    } | {
      layout?: "twosComplement";
      /** 车厢温度 · °C */
      celsius: number;
    };
  }
  | {
    id: 0x11;
    name: "overspeed";
    value: {
      /** 位置类型 */
      place: "none" | "circle" | "rectangle" | "polygon" | "segment" | number;
      /** 区域或路段 ID */
      placeId?: number;
    };
  }
  | {
    id: 0x12;
    name: "crossing";
    value: {
      /** 位置类型 */
      place: "circle" | "rectangle" | "polygon" | "route" | number;
      /** 区域或线路 ID */
      placeId: number;
      /** 方向 */
      direction: "in" | "out" | number;
    };
  }
  | {
    id: 0x13;
    name: "segmentTime";
    value: {
      /** 路段 ID */
      segmentId: number;
      /** 路段行驶时间 · s */
      drivingTimeS: number;
      /** 结果 */
      result: "tooShort" | "tooLong" | number;
    };
  }
  | {
    id: 0x14;
    name: "videoAlarms";
    value: (
      | "videoLost"
      | "videoBlocked"
      | "storageFault"
      | "otherVideoFault"
      | "busOverloaded"
      | "abnormalDriving"
      | "alarmRecordingsFull"
      | number
    )[];
  }
  | { id: 0x15; name: "videoLost"; value: number[] }
  | { id: 0x16; name: "videoBlocked"; value: number[] }
  | { id: 0x17; name: "storageFaults"; value: number[] }
  | {
    id: 0x18;
    name: "abnormalDriving";
    value: {
      /** 异常驾驶行为类型 */
      kinds: ("fatigue" | "phone" | "smoking" | number)[];
      /** 疲劳程度 · 0 to 100 */
      fatigue?: number;
    };
  }
  | {
    id: 0x25;
    name: "signals";
    value: (
      | "lowBeam"
      | "highBeam"
      | "rightTurn"
      | "leftTurn"
      | "brake"
      | "reverse"
      | "fogLamp"
      | "outlineLamp"
      | "horn"
      | "airConditioning"
      | "neutral"
      | "retarder"
      | "abs"
      | "heater"
      | "clutch"
      | number
    )[];
  }
  | { id: 0x2a; name: "io"; value: ("deepSleep" | "sleep" | number)[] }
  | {
    id: 0x2b;
    name: "analog";
    value: {
      /** AD0 */
      ad0: number;
      /** AD1 */
      ad1: number;
    };
  }
  | { id: 0x30; name: "signalStrength"; value: number }
  | { id: 0x31; name: "satellites"; value: number }
  | { id: 0x64; name: "adas"; value: AdasAlarm }
  | { id: 0x65; name: "driver"; value: DriverAlarm }
  | { id: 0x66; name: "tyres"; value: TyreAlarm }
  | { id: 0x67; name: "blindSpot"; value: BlindSpotAlarm }
  | { id: 0x70; name: "harshDriving"; value: HarshDrivingAlarm }
  | { id: number; name: "vendor"; value: string }
  | { id: 0x51; name: "temperaturesRaw"; value: number[] }
  | { id: 0x52; name: "drum"; value: "undetermined" | "forward" | "reverse" | "stopped" | number }
  | {
    id: 0x54;
    name: "wifi";
    value: ({
      /** MAC */
      mac: string;
      /** 信号强度 */
      signal: number;
    })[];
  }
  | { id: 0x55; name: "load"; value: string }
  | { id: 0x58; name: "humiditiesPercent"; value: (number | "invalid")[] }
  | { id: 0x61; name: "supplyVoltageV"; value: number }
  | {
    id: 0xe1;
    name: "cellTowers";
    value: {
      /** 国家编码 */
      mcc: number;
      /** 网络编码 */
      mnc: number;
      towers: ({
        /** 地区编码 */
        lac: number;
        /** 蜂窝 ID */
        cellId: number;
        /** 信号强度 */
        signal?: number;
      })[];
    };
  }
  | { id: 0xe2; name: "firmware"; value: runtime.DecodedText }
  | {
    id: 0xeb;
    name: "extensions";
    value: (
      | { id: 0xb2; name: "iccid"; value: string }
      | runtime.UnknownEntry
      | runtime.UnreadEntry
      | runtime.PaddingEntry
    )[];
  }
  | { id: 0xf1; name: "iccid"; value: runtime.DecodedText }
  | { id: 0xf6; name: "imei"; value: string }
  | {
    id: 0xea;
    name: "obdData";
    value: (
      | {
        id: 0x03;
        name: "odometer";
        value: {
          /** 里程类型 · How the terminal measures distance. 1 is GPS */
          method: number;
          /** 总里程 · km */
          totalKm: number | "abnormal" | "invalid";
        };
      }
      | { id: number; name: "other"; value: string }
      | runtime.UnknownEntry
      | runtime.UnreadEntry
      | runtime.PaddingEntry
    )[];
  }
  | runtime.UnknownEntry
  | runtime.UnreadEntry
  | runtime.PaddingEntry;

/** 多媒体数据上传 · JT/T 808, 多媒体数据上传 */
export type MediaData = {
  /** 多媒体数据 ID */
  mediaId: number;
  /** 多媒体类型 */
  type: "image" | "audio" | "video" | number;
  /** 多媒体格式编码 */
  format: "jpeg" | "tif" | "mp3" | "wav" | "wmv" | number;
  /** 事件项编码 */
  event: "command" | "timer" | "robbery" | "collision" | "doorOpened" | "doorClosed" | "droveOff" | "distance" | number;
  /** 通道 ID */
  channel: number;
  /** 位置基本信息 */
  location?: LocationBlock;
  /** 多媒体数据包 */
  data: string;
};

/** 多媒体事件信息上传 · JT/T 808, 多媒体事件信息上传 */
export type MediaEvent = {
  /** 多媒体数据 ID */
  mediaId: number;
  /** 多媒体类型 */
  type: "image" | "audio" | "video" | number;
  /** 多媒体格式编码 */
  format: "jpeg" | "tif" | "mp3" | "wav" | "wmv" | number;
  /** 事件项编码 */
  event: "command" | "timer" | "robbery" | "collision" | "doorOpened" | "doorClosed" | "droveOff" | "distance" | number;
  /** 通道 ID */
  channel: number;
};

/** 存储多媒体数据检索应答 · JT/T 808, 存储多媒体数据检索应答 */
export type MediaList = {
  /** 应答流水号 */
  replySerial: number;
  /** 检索项 */
  records: ({
    /** 多媒体数据 ID */
    mediaId?: number;
    /** 多媒体类型 */
    type: "image" | "audio" | "video" | number;
    /** 通道 ID */
    channel: number;
    /** 事件项编码 */
    event:
      | "command"
      | "timer"
      | "robbery"
      | "collision"
      | "doorOpened"
      | "doorClosed"
      | "droveOff"
      | "distance"
      | number;
    /** 位置基本信息 */
    location: LocationBlock;
  })[];
};

/** 多媒体数据上传应答 · JT/T 808, 多媒体数据上传应答 */
export type MediaReply = {
  /** 多媒体数据 ID */
  mediaId: number;
  packetNumbers?: number[];
};

/** 录音开始命令 · JT/T 808, 录音开始命令 */
export type RecordAudio = {
  /** 录音命令 */
  command: "stop" | "start" | number;
  /** 录音时间 · s · 0 for unlimited */
  durationS: number;
  /** 保存标志 */
  destination: "upload" | "store" | number;
  /** 音频采样率 */
  sampleRate: "8kHz" | "11kHz" | "23kHz" | "32kHz" | number;
};

/** 存储多媒体数据检索 · JT/T 808, 存储多媒体数据检索 */
export type SearchMedia = {
  /** 多媒体类型 */
  type: "image" | "audio" | "video" | number;
  /** 通道 ID */
  channel: number;
  /** 事件项编码 */
  event: "command" | "timer" | "robbery" | "collision" | "doorOpened" | "doorClosed" | "droveOff" | "distance" | number;
  /** 开始时间 */
  startTime: runtime.DecodedTime;
  /** 结束时间 */
  endTime: runtime.DecodedTime;
};

/** 摄像头立即拍摄命令 · JT/T 808, 摄像头立即拍摄命令 */
export type Shoot = {
  /** 通道 ID */
  channel: number;
  /** 拍摄命令 · Otherwise the photo count */
  command: "stop" | "record" | number;
  /** 拍照间隔/录像时间 · s */
  intervalS: number;
  /** 保存标志 */
  destination: "upload" | "store" | number;
  /** 分辨率 */
  resolution:
    | "lowest"
    | "320x240"
    | "640x480"
    | "800x600"
    | "1024x768"
    | "176x144"
    | "352x288"
    | "704x288"
    | "704x576"
    | "highest"
    | number;
  /** 图像/视频质量 · 1 (best) to 10 */
  quality: number;
  /** 亮度 */
  brightness: number;
  /** 对比度 */
  contrast: number;
  /** 饱和度 */
  saturation: number;
  /** 色度 */
  hue: number;
};

/** 摄像头立即拍摄命令应答 · JT/T 808, 摄像头立即拍摄命令应答 */
export type ShootAnswer = {
  /** 应答流水号 */
  replySerial: number;
  /** 结果 */
  result: "done" | "failed" | "noSuchChannel" | number;
  /** 多媒体 ID 列表 */
  mediaIds?: number[];
};

/** 存储多媒体数据上传命令 · JT/T 808, 存储多媒体数据上传命令 */
export type UploadMedia = {
  /** 多媒体类型 */
  type: "image" | "audio" | "video" | number;
  /** 通道 ID */
  channel: number;
  /** 事件项编码 */
  event: "command" | "timer" | "robbery" | "collision" | "doorOpened" | "doorClosed" | "droveOff" | "distance" | number;
  /** 开始时间 */
  startTime: runtime.DecodedTime;
  /** 结束时间 */
  endTime: runtime.DecodedTime;
  /** 删除标志 */
  afterwards: "keep" | "delete" | number;
};

/** 单条存储多媒体数据检索上传命令 · JT/T 808, 单条存储多媒体数据检索上传命令 */
export type UploadOneMedia = {
  /** 多媒体数据 ID */
  mediaId: number;
  /** 删除标志 */
  afterwards: "keep" | "delete" | number;
};

/** 盲区补传 · Profile `obd` only */
export type ObdLocationBatch = {
  /** 位置汇报数据项 */
  reports: EmbeddedReport[];
};

/** 同步时间应答 · Profile `obd` only */
export type ObdTimeReply = {
  /** 年 · The date and time are UTC */
  year: number;
  /** 月 */
  month: number;
  /** 日 */
  day: number;
  /** 时 */
  hour: number;
  /** 分 */
  minute: number;
  /** 秒 */
  second: number;
  /** 结果 */
  result: "success" | "failure" | number;
};

/** 请求同步时间 · Profile `obd` only */
export type ObdTimeRequest = Record<never, never>;

/** 查询终端参数应答 · JT/T 808, 查询终端参数应答 */
export type ParameterValues = {
  /** 应答流水号 */
  replySerial: number;
  /** 参数总数 */
  count: number;
  /** 参数项列表 · JT/T 808, 终端参数设置各参数项定义及说明 */
  parameters: Parameters;
};

/** 参数项列表 · JT/T 808, 终端参数设置各参数项定义及说明 */
export type Parameters = ParametersEntry[];

export type ParametersEntry =
  | { id: 0x01; name: "heartbeatPeriodS"; value: number; length?: number }
  | { id: 0x02; name: "tcpReplyTimeoutS"; value: number; length?: number }
  | { id: 0x03; name: "tcpRetries"; value: number; length?: number }
  | { id: 0x04; name: "udpReplyTimeoutS"; value: number; length?: number }
  | { id: 0x05; name: "udpRetries"; value: number; length?: number }
  | { id: 0x06; name: "smsReplyTimeoutS"; value: number; length?: number }
  | { id: 0x07; name: "smsRetries"; value: number; length?: number }
  | { id: 0x10; name: "mainApn"; value: runtime.DecodedText }
  | { id: 0x11; name: "mainUser"; value: runtime.DecodedText }
  | { id: 0x12; name: "mainPassword"; value: runtime.DecodedText }
  | { id: 0x13; name: "mainHost"; value: runtime.DecodedText }
  | { id: 0x14; name: "backupApn"; value: runtime.DecodedText }
  | { id: 0x15; name: "backupUser"; value: runtime.DecodedText }
  | { id: 0x16; name: "backupPassword"; value: runtime.DecodedText }
  | { id: 0x17; name: "backupHost"; value: runtime.DecodedText }
  | { id: 0x18; name: "tcpPort"; value: number; length?: number }
  | { id: 0x19; name: "udpPort"; value: number; length?: number }
  | { id: 0x1a; name: "icCardHost"; value: runtime.DecodedText }
  | { id: 0x1b; name: "icCardTcpPort"; value: number; length?: number }
  | { id: 0x1c; name: "icCardUdpPort"; value: number; length?: number }
  | { id: 0x1d; name: "icCardBackupHost"; value: runtime.DecodedText }
  | { id: 0x20; name: "reportBy"; value: "time" | "distance" | "both" | number; length?: number }
  | { id: 0x21; name: "reportScheme"; value: "acc" | "driverThenAcc" | number; length?: number }
  | { id: 0x22; name: "noDriverReportPeriodS"; value: number; length?: number }
  | { id: 0x23; name: "secondaryApn"; value: runtime.DecodedText }
  | { id: 0x24; name: "secondaryUser"; value: runtime.DecodedText }
  | { id: 0x25; name: "secondaryPassword"; value: runtime.DecodedText }
  | { id: 0x26; name: "secondaryHost"; value: runtime.DecodedText }
  | { id: 0x27; name: "sleepReportPeriodS"; value: number; length?: number }
  | { id: 0x28; name: "emergencyReportPeriodS"; value: number; length?: number }
  | { id: 0x29; name: "reportPeriodS"; value: number; length?: number }
  | { id: 0x2c; name: "reportDistanceM"; value: number; length?: number }
  | { id: 0x2d; name: "noDriverReportDistanceM"; value: number; length?: number }
  | { id: 0x2e; name: "sleepReportDistanceM"; value: number; length?: number }
  | { id: 0x2f; name: "emergencyReportDistanceM"; value: number; length?: number }
  | { id: 0x30; name: "turnAngleDeg"; value: number; length?: number }
  | { id: 0x31; name: "movementRadiusM"; value: number; length?: number }
  | {
    id: 0x32;
    name: "bannedHours";
    value: {
      /** 开始时 */
      startHour: number;
      /** 开始分 */
      startMinute: number;
      /** 结束时 */
      endHour: number;
      /** 结束分 */
      endMinute: number;
    };
  }
  | { id: 0x40; name: "platformPhone"; value: runtime.DecodedText }
  | { id: 0x41; name: "resetPhone"; value: runtime.DecodedText }
  | { id: 0x42; name: "factoryResetPhone"; value: runtime.DecodedText }
  | { id: 0x43; name: "platformSmsPhone"; value: runtime.DecodedText }
  | { id: 0x44; name: "alarmSmsPhone"; value: runtime.DecodedText }
  | { id: 0x45; name: "answerCalls"; value: "always" | "withAccOn" | number; length?: number }
  | { id: 0x46; name: "callLimitS"; value: "unlimited" | number; length?: number }
  | { id: 0x47; name: "monthlyCallLimitS"; value: "unlimited" | number; length?: number }
  | { id: 0x48; name: "listenInPhone"; value: runtime.DecodedText }
  | { id: 0x49; name: "regulatorSmsPhone"; value: runtime.DecodedText }
  | {
    id: 0x50;
    name: "suppressedAlarms";
    value: (
      | "emergency"
      | "overspeed"
      | "fatigue"
      | "danger"
      | "gnssFault"
      | "gnssAntennaCut"
      | "gnssAntennaShorted"
      | "mainPowerLow"
      | "mainPowerLost"
      | "displayFault"
      | "ttsFault"
      | "cameraFault"
      | "icCardFault"
      | "overspeedWarning"
      | "fatigueWarning"
      | "bannedHours"
      | "tyrePressure"
      | "rightBlindSpot"
      | "dailyDrivingExceeded"
      | "parkedTooLong"
      | "areaCrossing"
      | "routeCrossing"
      | "segmentTime"
      | "offRoute"
      | "speedSensorFault"
      | "fuelAbnormal"
      | "stolen"
      | "illegalIgnition"
      | "illegalMovement"
      | "collision"
      | "rolloverWarning"
      | "illegalDoorOpening"
      | number
    )[];
    length?: number;
  }
  | {
    id: 0x51;
    name: "smsAlarms";
    value: (
      | "emergency"
      | "overspeed"
      | "fatigue"
      | "danger"
      | "gnssFault"
      | "gnssAntennaCut"
      | "gnssAntennaShorted"
      | "mainPowerLow"
      | "mainPowerLost"
      | "displayFault"
      | "ttsFault"
      | "cameraFault"
      | "icCardFault"
      | "overspeedWarning"
      | "fatigueWarning"
      | "bannedHours"
      | "tyrePressure"
      | "rightBlindSpot"
      | "dailyDrivingExceeded"
      | "parkedTooLong"
      | "areaCrossing"
      | "routeCrossing"
      | "segmentTime"
      | "offRoute"
      | "speedSensorFault"
      | "fuelAbnormal"
      | "stolen"
      | "illegalIgnition"
      | "illegalMovement"
      | "collision"
      | "rolloverWarning"
      | "illegalDoorOpening"
      | number
    )[];
    length?: number;
  }
  | {
    id: 0x52;
    name: "photoAlarms";
    value: (
      | "emergency"
      | "overspeed"
      | "fatigue"
      | "danger"
      | "gnssFault"
      | "gnssAntennaCut"
      | "gnssAntennaShorted"
      | "mainPowerLow"
      | "mainPowerLost"
      | "displayFault"
      | "ttsFault"
      | "cameraFault"
      | "icCardFault"
      | "overspeedWarning"
      | "fatigueWarning"
      | "bannedHours"
      | "tyrePressure"
      | "rightBlindSpot"
      | "dailyDrivingExceeded"
      | "parkedTooLong"
      | "areaCrossing"
      | "routeCrossing"
      | "segmentTime"
      | "offRoute"
      | "speedSensorFault"
      | "fuelAbnormal"
      | "stolen"
      | "illegalIgnition"
      | "illegalMovement"
      | "collision"
      | "rolloverWarning"
      | "illegalDoorOpening"
      | number
    )[];
    length?: number;
  }
  | {
    id: 0x53;
    name: "storedPhotoAlarms";
    value: (
      | "emergency"
      | "overspeed"
      | "fatigue"
      | "danger"
      | "gnssFault"
      | "gnssAntennaCut"
      | "gnssAntennaShorted"
      | "mainPowerLow"
      | "mainPowerLost"
      | "displayFault"
      | "ttsFault"
      | "cameraFault"
      | "icCardFault"
      | "overspeedWarning"
      | "fatigueWarning"
      | "bannedHours"
      | "tyrePressure"
      | "rightBlindSpot"
      | "dailyDrivingExceeded"
      | "parkedTooLong"
      | "areaCrossing"
      | "routeCrossing"
      | "segmentTime"
      | "offRoute"
      | "speedSensorFault"
      | "fuelAbnormal"
      | "stolen"
      | "illegalIgnition"
      | "illegalMovement"
      | "collision"
      | "rolloverWarning"
      | "illegalDoorOpening"
      | number
    )[];
    length?: number;
  }
  | {
    id: 0x54;
    name: "criticalAlarms";
    value: (
      | "emergency"
      | "overspeed"
      | "fatigue"
      | "danger"
      | "gnssFault"
      | "gnssAntennaCut"
      | "gnssAntennaShorted"
      | "mainPowerLow"
      | "mainPowerLost"
      | "displayFault"
      | "ttsFault"
      | "cameraFault"
      | "icCardFault"
      | "overspeedWarning"
      | "fatigueWarning"
      | "bannedHours"
      | "tyrePressure"
      | "rightBlindSpot"
      | "dailyDrivingExceeded"
      | "parkedTooLong"
      | "areaCrossing"
      | "routeCrossing"
      | "segmentTime"
      | "offRoute"
      | "speedSensorFault"
      | "fuelAbnormal"
      | "stolen"
      | "illegalIgnition"
      | "illegalMovement"
      | "collision"
      | "rolloverWarning"
      | "illegalDoorOpening"
      | number
    )[];
    length?: number;
  }
  | { id: 0x55; name: "speedLimitKmh"; value: number; length?: number }
  | { id: 0x56; name: "overspeedDurationS"; value: number; length?: number }
  | { id: 0x57; name: "continuousDrivingLimitS"; value: number; length?: number }
  | { id: 0x58; name: "dailyDrivingLimitS"; value: number; length?: number }
  | { id: 0x59; name: "leastRestS"; value: number; length?: number }
  | { id: 0x5a; name: "longestParkingS"; value: number; length?: number }
  | { id: 0x5b; name: "overspeedMarginKmh"; value: number; length?: number }
  | { id: 0x5c; name: "fatigueMarginS"; value: number; length?: number }
  | {
    id: 0x5d;
    name: "collision";
    value: {
      /** 碰撞时间 · ms */
      durationMs: number;
      /** 碰撞加速度 · g */
      accelerationG: number;
    };
  }
  | { id: 0x5e; name: "rolloverAngleDeg"; value: number; length?: number }
  | {
    id: 0x64;
    name: "photosByTime";
    value: {
      cameras: (
        | "enable1"
        | "enable2"
        | "enable3"
        | "enable4"
        | "enable5"
        | "upload1"
        | "upload2"
        | "upload3"
        | "upload4"
        | "upload5"
        | number
      )[];
      /** 单位 */
      unit: "s" | "min" | number;
      /** 间隔 */
      interval: number;
    };
  }
  | {
    id: 0x65;
    name: "photosByDistance";
    value: {
      cameras: (
        | "enable1"
        | "enable2"
        | "enable3"
        | "enable4"
        | "enable5"
        | "upload1"
        | "upload2"
        | "upload3"
        | "upload4"
        | "upload5"
        | number
      )[];
      /** 单位 */
      unit: "m" | "km" | number;
      /** 间隔 */
      interval: number;
    };
  }
  | { id: 0x70; name: "imageQuality"; value: number; length?: number }
  | { id: 0x71; name: "brightness"; value: number; length?: number }
  | { id: 0x72; name: "contrast"; value: number; length?: number }
  | { id: 0x73; name: "saturation"; value: number; length?: number }
  | { id: 0x74; name: "hue"; value: number; length?: number }
  | {
    id: 0x75;
    name: "video";
    value: {
      /** 编码参数 */
      live: VideoEncoding;
      /** 编码参数 */
      stored: VideoEncoding;
      /** OSD 字幕叠加设置 */
      overlay: ("time" | "plate" | "channel" | "position" | "tachographSpeed" | "gnssSpeed" | "drivingTime" | number)[];
      /** 是否启用音频输出 */
      audioOutput: "off" | "on" | number;
    };
  }
  | {
    id: 0x76;
    name: "channels";
    value: {
      /** 音视频通道总数 */
      audioVideoCount: number;
      /** 音频通道总数 */
      audioCount: number;
      /** 视频通道总数 */
      videoCount: number;
      /** 音视频通道对照表 */
      channels: ({
        /** 物理通道号 */
        physical: number;
        /** 逻辑通道号 */
        logical: Channel;
        /** 通道类型 */
        kind: "audioVideo" | "audio" | "video" | number;
        /** 是否连接云台 */
        panTilt: "no" | "yes" | number;
      })[];
    };
  }
  | {
    id: 0x77;
    name: "channelVideo";
    value: ({
      /** 逻辑通道号 */
      channel: Channel;
      /** 编码参数 */
      live: VideoEncoding;
      /** 编码参数 */
      stored: VideoEncoding;
      /** OSD 字幕叠加设置 */
      overlay: ("time" | "plate" | "channel" | "position" | "tachographSpeed" | "gnssSpeed" | "drivingTime" | number)[];
    })[];
  }
  | {
    id: 0x79;
    name: "alarmRecording";
    value: {
      /** 存储阈值 · % */
      storagePercent: number;
      /** 持续时间 · min */
      durationMin: number;
      /** 标识起始时间 · min */
      leadInMin: number;
    };
  }
  | {
    id: 0x7a;
    name: "suppressedVideoAlarms";
    value: (
      | "videoLost"
      | "videoBlocked"
      | "storageFault"
      | "otherVideoFault"
      | "busOverloaded"
      | "abnormalDriving"
      | "alarmRecordingsFull"
      | number
    )[];
    length?: number;
  }
  | {
    id: 0x7b;
    name: "imageAnalysis";
    value: {
      /** 车辆核载人数 */
      passengerCapacity: number;
      /** 疲劳程度阈值 */
      fatigueThreshold: number;
    };
  }
  | {
    id: 0x7c;
    name: "wakeUp";
    value: {
      /** 休眠唤醒模式 */
      modes: ("condition" | "timer" | "manual" | number)[];
      /** 唤醒条件类型 */
      conditions: ("emergency" | "crash" | "door" | number)[];
      /** 定时唤醒日设置 */
      weekdays: ("monday" | "tuesday" | "wednesday" | "thursday" | "friday" | "saturday" | "sunday" | number)[];
      /** 定时唤醒启用标志 */
      enabledSlots: number[];
      /** 时间段 */
      slots: ({
        /** 唤醒时间 · hhmm */
        on: string;
        /** 关闭时间 · hhmm */
        off: string;
      })[];
    };
  }
  | { id: 0x80; name: "odometerKm"; value: number; length?: number }
  | { id: 0x81; name: "province"; value: number; length?: number }
  | { id: 0x82; name: "city"; value: number; length?: number }
  | { id: 0x83; name: "plate"; value: runtime.DecodedText }
  | { id: 0x84; name: "plateColor"; value: PlateColor; length?: number }
  | { id: 0x90; name: "constellations"; value: ("gps" | "beidou" | "glonass" | "galileo" | number)[]; length?: number }
  | {
    id: 0x91;
    name: "gnssBaud";
    value: "4800" | "9600" | "19200" | "38400" | "57600" | "115200" | number;
    length?: number;
  }
  | { id: 0x92; name: "gnssOutputPeriod"; value: "500ms" | "1s" | "2s" | "3s" | "4s" | number; length?: number }
  | { id: 0x93; name: "gnssSamplingPeriodS"; value: number; length?: number }
  | {
    id: 0x94;
    name: "gnssUpload";
    value: "none" | "byTime" | "byDistance" | "untilTime" | "untilDistance" | "untilCount" | number;
    length?: number;
  }
  | { id: 0x95; name: "gnssUploadAmount"; value: number; length?: number }
  | { id: 0x0100; name: "can1SamplingPeriodMs"; value: number; length?: number }
  | { id: 0x0101; name: "can1UploadPeriodS"; value: number; length?: number }
  | { id: 0x0102; name: "can2SamplingPeriodMs"; value: number; length?: number }
  | { id: 0x0103; name: "can2UploadPeriodS"; value: number; length?: number }
  | {
    id: number;
    name: "canId";
    value: {
      /** 采集时间间隔 · ms */
      periodMs: number;
      /** CAN ID */
      can: CanWord;
    };
  }
  | { id: 0xf364; name: "adasTuning"; value: string }
  | { id: 0xf365; name: "driverTuning"; value: string }
  | { id: 0xf366; name: "tyreTuning"; value: string }
  | { id: 0xf367; name: "blindSpotTuning"; value: string }
  | { id: number; name: "vendor"; value: string }
  | runtime.UnknownEntry
  | runtime.UnreadEntry
  | runtime.PaddingEntry;

/** 查询终端参数 · JT/T 808, 查询终端参数 */
export type QueryAllParameters = Record<never, never>;

/** 查询指定终端参数 · JT/T 808, 查询指定终端参数 */
export type QueryParameters = {
  /** 参数 ID 列表 */
  ids: number[];
};

/** 设置终端参数 · JT/T 808, 设置终端参数 */
export type SetParameters = {
  /** 参数总数 */
  count: number;
  /** 参数项列表 · JT/T 808, 终端参数设置各参数项定义及说明 */
  parameters: Parameters;
};

/** 消息头 · JT/T 808, 消息头 */
export type Header = {
  /** 消息 ID */
  messageId: number;
  /** 消息体属性 */
  properties: {
    /** 消息体长度 */
    bodyLength: number;
    /** 数据加密方式 · 0 none, 1 RSA */
    encryption: number;
    /** 分包 */
    split: boolean;
    /** 版本标识 */
    versioned: boolean;
    reserved?: number;
  };
  /** 协议版本号 */
  protocolVersion?: number;
  phone: string;
  /** 消息流水号 */
  serial: number;
  /** 消息总包数 */
  packetTotal?: number;
  /** 包序号 · From 1 */
  packetNumber?: number;
};

/** 高级驾驶辅助系统报警 · T/JSATL 12, 位置信息汇报 */
export type AdasAlarm = {
  /** 报警 ID */
  alarmId: number;
  /** 标志状态 */
  phase: "none" | "start" | "end" | number;
  /** 报警/事件类型 */
  type:
    | "forwardCollision"
    | "laneDeparture"
    | "tooClose"
    | "pedestrian"
    | "frequentLaneChanges"
    | "signLimitExceeded"
    | "obstacle"
    | "signRecognised"
    | "snapshot"
    | number;
  /** 报警级别 */
  level: number;
  /** 前车车速 · km/h */
  leadSpeedKmh: number;
  /** 前车/行人距离 · s */
  headwayS: number;
  /** 偏离类型 */
  departureSide: "left" | "right" | number;
  /** 道路标志识别类型 */
  signKind: "speed" | "height" | "weight" | number;
  /** 道路标志识别数据 */
  signValue: number;
  /** 报警时车辆状况 · The hemisphere is that of the enclosing report */
  situation: AlarmSituation;
  /** 报警标识号 */
  mark: AlarmMark;
};

/** 报警标识号 */
export type AlarmMark = {
  layout?: "jiangsu";
  /** 终端 ID */
  terminalId: runtime.DecodedText;
  /** 时间 */
  time: runtime.DecodedTime;
  /** 序号 */
  sequence: number;
  /** 附件数量 */
  attachmentCount: number;
  /** 预留 */
  reserved?: string;
} | {
  layout?: "guangdong";
  /** 终端 ID */
  terminalId: runtime.DecodedText;
  /** 时间 */
  time: runtime.DecodedTime;
  /** 序号 */
  sequence: number;
  /** 附件数量 */
  attachmentCount: number;
  /** 预留 */
  reserved?: string;
} | {
  layout?: "sichuan";
  /** 终端 ID */
  terminalId: runtime.DecodedText;
  /** 时间 */
  time: runtime.DecodedTime;
  /** 序号 */
  sequence: number;
  /** 附件数量 */
  attachmentCount: number;
  /** 预留 */
  reserved?: string;
} | {
  layout?: "heilongjiang";
  /** 终端 ID */
  terminalId: runtime.DecodedText;
  /** 时间 */
  time: runtime.DecodedTime;
  /** 序号 */
  sequence: number;
  /** 附件数量 */
  attachmentCount: number;
} | {
  layout?: "hunan";
  /** 终端 ID */
  terminalId: runtime.DecodedText;
  /** 时间 */
  time: runtime.DecodedTime;
  /** 序号 */
  sequence: number;
  /** 附件数量 */
  attachmentCount: number;
  /** 预留 */
  reserved?: string;
};

/** 报警时车辆状况 · The hemisphere is that of the enclosing report */
export type AlarmSituation = {
  /** 车速 · km/h */
  speedKmh: number;
  /** 高程 · m */
  altitudeM: number;
  /** 纬度 · ° */
  latitude: number;
  /** 经度 · ° */
  longitude: number;
  /** 日期时间 */
  time: runtime.DecodedTime;
  /** 车辆状态 */
  state: ("accOn" | "leftTurn" | "rightTurn" | "wipers" | "brake" | "cardIn" | "positioned" | number)[];
};

/** 盲区监测系统报警 · T/JSATL 12, 位置信息汇报 */
export type BlindSpotAlarm = {
  /** 报警 ID */
  alarmId: number;
  /** 标志状态 */
  phase: "none" | "start" | "end" | number;
  /** 报警/事件类型 */
  type: "behind" | "leftRear" | "rightRear" | number;
  /** 报警时车辆状况 · The hemisphere is that of the enclosing report */
  situation: AlarmSituation;
  /** 报警标识号 */
  mark: AlarmMark;
};

/** 驾驶员状态监测系统报警 · T/JSATL 12, 位置信息汇报 */
export type DriverAlarm = {
  /** 报警 ID */
  alarmId: number;
  /** 标志状态 */
  phase: "none" | "start" | "end" | number;
  /** 报警/事件类型 */
  type: "fatigue" | "phone" | "smoking" | "distraction" | "driverAbnormal" | "snapshot" | "driverChanged" | number;
  /** 报警级别 */
  level: number;
  /** 疲劳程度 · 1 to 10 */
  fatigue: number;
  /** 预留 */
  reserved?: string;
  /** 报警时车辆状况 · The hemisphere is that of the enclosing report */
  situation: AlarmSituation;
  /** 报警标识号 */
  mark: AlarmMark;
};

/** 报警标识号 */
export type GuangdongMark = {
  /** 终端 ID */
  terminalId: runtime.DecodedText;
  /** 时间 */
  time: runtime.DecodedTime;
  /** 序号 */
  sequence: number;
  /** 附件数量 */
  attachmentCount: number;
  /** 预留 */
  reserved?: string;
};

/** 激烈驾驶报警 · T/JSATL 12, 位置信息汇报 */
export type HarshDrivingAlarm = {
  /** 报警 ID */
  alarmId: number;
  /** 标志状态 */
  phase: "none" | "start" | "end" | number;
  /** 报警/事件类型 */
  type: number;
  /** 报警时间阈值 */
  timeThreshold: number;
  /** 报警阈值 1 */
  threshold1: number;
  /** 报警阈值 2 */
  threshold2: number;
  /** 报警时车辆状况 · The hemisphere is that of the enclosing report */
  situation: AlarmSituation;
  /** 报警标识号 */
  mark: AlarmMark;
};

/** 报警标识号 */
export type HeilongjiangMark = {
  /** 终端 ID */
  terminalId: runtime.DecodedText;
  /** 时间 */
  time: runtime.DecodedTime;
  /** 序号 */
  sequence: number;
  /** 附件数量 */
  attachmentCount: number;
};

/** 报警标识号 */
export type HunanMark = {
  /** 终端 ID */
  terminalId: runtime.DecodedText;
  /** 时间 */
  time: runtime.DecodedTime;
  /** 序号 */
  sequence: number;
  /** 附件数量 */
  attachmentCount: number;
  /** 预留 */
  reserved?: string;
};

/** 报警标识号 */
export type JiangsuMark = {
  /** 终端 ID */
  terminalId: runtime.DecodedText;
  /** 时间 */
  time: runtime.DecodedTime;
  /** 序号 */
  sequence: number;
  /** 附件数量 */
  attachmentCount: number;
  /** 预留 */
  reserved?: string;
};

/** 报警标识号 */
export type SichuanMark = {
  /** 终端 ID */
  terminalId: runtime.DecodedText;
  /** 时间 */
  time: runtime.DecodedTime;
  /** 序号 */
  sequence: number;
  /** 附件数量 */
  attachmentCount: number;
  /** 预留 */
  reserved?: string;
};

/** 报警/事件信息 */
export type Tyre = {
  /** 胎压报警位置 · From 0 at the front left, in a zigzag */
  position: number;
  /** 报警/事件类型 */
  flags: (
    | "periodic"
    | "highPressure"
    | "lowPressure"
    | "hot"
    | "sensorFault"
    | "imbalance"
    | "slowLeak"
    | "batteryLow"
    | number
  )[];
  /** 胎压 · kPa */
  pressureKpa: number;
  /** 胎温 · °C */
  temperatureC: number;
  /** 电池电量 · % */
  batteryPercent: number;
};

/** 胎压监测系统报警 · T/JSATL 12, 位置信息汇报 */
export type TyreAlarm = {
  layout?: "jiangsu";
  /** 报警 ID */
  alarmId: number;
  /** 标志状态 */
  phase: "none" | "start" | "end" | number;
  /** 报警时车辆状况 · The hemisphere is that of the enclosing report */
  situation: AlarmSituation;
  /** 报警标识号 */
  mark: JiangsuMark;
  /** 报警/事件信息列表 */
  tyres: Tyre[];
} | {
  layout?: "guangdong";
  /** 报警 ID */
  alarmId: number;
  /** 标志状态 */
  phase: "none" | "start" | "end" | number;
  /** 报警时车辆状况 · The hemisphere is that of the enclosing report */
  situation: AlarmSituation;
  /** 报警标识号 */
  mark: GuangdongMark;
  /** 报警/事件信息列表 */
  tyres: Tyre[];
} | {
  layout?: "sichuan";
  /** 报警 ID */
  alarmId: number;
  /** 标志状态 */
  phase: "none" | "start" | "end" | number;
  /** 报警时车辆状况 · The hemisphere is that of the enclosing report */
  situation: AlarmSituation;
  /** 报警标识号 */
  mark: SichuanMark;
  /** 报警/事件信息列表 */
  tyres: Tyre[];
} | {
  layout?: "heilongjiang";
  /** 报警 ID */
  alarmId: number;
  /** 标志状态 */
  phase: "none" | "start" | "end" | number;
  /** 报警时车辆状况 · The hemisphere is that of the enclosing report */
  situation: AlarmSituation;
  /** 报警标识号 */
  mark: HeilongjiangMark;
  /** 报警/事件信息列表 */
  tyres: Tyre[];
} | {
  layout?: "hunan";
  /** 报警 ID */
  alarmId: number;
  /** 标志状态 */
  phase: "none" | "start" | "end" | number;
  /** 报警时车辆状况 · The hemisphere is that of the enclosing report */
  situation: AlarmSituation;
  /** 报警标识号 */
  mark: HunanMark;
  /** 报警/事件信息列表 */
  tyres: Tyre[];
};

/** 终端鉴权 · JT/T 808, 终端鉴权 */
export type Authenticate = {
  authCode: runtime.DecodedText;
  /** 终端 IMEI */
  imei?: runtime.DecodedText;
  /** 软件版本号 */
  softwareVersion?: runtime.DecodedText;
};

/** 终端心跳 · JT/T 808, 终端心跳 */
export type Heartbeat = Record<never, never>;

/** 链路检测 · JT/T 808, 链路检测 */
export type LinkCheck = Record<never, never>;

/** 终端注销 · JT/T 808, 终端注销 */
export type Logout = Record<never, never>;

/** 平台 RSA 公钥 · JT/T 808, 平台 RSA 公钥 */
export type PlatformKey = {
  /** e */
  exponent: number;
  /** n · Secret */
  modulus: string;
};

/** 平台通用应答 · JT/T 808, 平台通用应答 */
export type PlatformReply = {
  /** 应答流水号 */
  replySerial: number;
  /** 应答 ID */
  messageId: number;
  /** 结果 */
  result: "success" | "failure" | "malformed" | "unsupported" | "alarmHandled" | number;
};

/** 终端注册 · JT/T 808, 终端注册 */
export type Register = {
  /** 省域 ID */
  province: number;
  /** 市县域 ID */
  city: number;
  maker: runtime.DecodedText;
  model: runtime.DecodedText;
  terminalId: runtime.DecodedText;
  /** 车牌颜色 */
  plateColor: PlateColor;
  /** 车辆标识 · The VIN when there is no plate */
  plate: runtime.DecodedText;
};

/** 终端注册应答 · JT/T 808, 终端注册应答 */
export type RegisterReply = {
  /** 应答流水号 */
  replySerial: number;
  /** 结果 */
  result: "success" | "vehicleRegistered" | "vehicleUnknown" | "terminalRegistered" | "terminalUnknown" | number;
  /** 鉴权码 · Secret */
  authCode?: runtime.DecodedText;
};

/** 服务器补传分包请求 · JT/T 808, 服务器补传分包请求 */
export type ResendRequest = {
  layout?: "count16";
  /** 原始消息流水号 · The serial of the first fragment */
  firstSerial: number;
  /** 重传包 ID 列表 */
  packetNumbers: number[];
} | {
  layout?: "count8";
  /** 原始消息流水号 · The serial of the first fragment */
  firstSerial: number;
  /** 重传包 ID 列表 */
  packetNumbers: number[];
} | {
  /** 原始消息流水号 · The serial of the first fragment */
  firstSerial: number;
  /** 重传包 ID 列表 */
  packetNumbers: number[];
};

/** 终端 RSA 公钥 · JT/T 808, 终端 RSA 公钥 */
export type TerminalKey = {
  /** e */
  exponent: number;
  /** n · Secret */
  modulus: string;
};

/** 终端通用应答 · JT/T 808, 终端通用应答 */
export type TerminalReply = {
  /** 应答流水号 */
  replySerial: number;
  /** 应答 ID */
  messageId: number;
  /** 结果 */
  result: "success" | "failure" | "malformed" | "unsupported" | "alarmHandled" | number;
};

/** 终端补传分包请求 · JT/T 808, 终端补传分包请求 */
export type TerminalResendRequest = {
  layout?: "count16";
  /** 原始消息流水号 · The serial of the first fragment */
  firstSerial: number;
  /** 重传包 ID 列表 */
  packetNumbers: number[];
} | {
  layout?: "count8";
  /** 原始消息流水号 · The serial of the first fragment */
  firstSerial: number;
  /** 重传包 ID 列表 */
  packetNumbers: number[];
};

/** 查询服务器时间应答 · JT/T 808, 查询服务器时间应答 */
export type TimeReply = {
  /** UTC 时间 */
  time: runtime.DecodedTime;
};

/** 查询服务器时间请求 · JT/T 808, 查询服务器时间请求 */
export type TimeRequest = Record<never, never>;

/** 查询终端属性 · JT/T 808, 查询终端属性 */
export type QueryAttributes = Record<never, never>;

/** 查询终端属性应答 · JT/T 808, 查询终端属性应答 */
export type TerminalAttributes = {
  layout?: "maker5";
  /** 终端类型 */
  type: ("passenger" | "dangerousGoods" | "freight" | "taxi" | "diskRecording" | "splitUnit" | "trailer" | number)[];
  /** 制造商 ID */
  maker: runtime.DecodedText;
  /** 终端型号 */
  model: runtime.DecodedText;
  /** 终端 ID */
  terminalId: runtime.DecodedText;
  /** 终端 SIM 卡 ICCID */
  iccid: string;
  /** 终端硬件版本号 */
  hardwareVersion: runtime.DecodedText;
  /** 终端固件版本号 */
  firmwareVersion: runtime.DecodedText;
  /** GNSS 模块属性 */
  gnss: ("gps" | "beidou" | "glonass" | "galileo" | number)[];
  /** 通信模块属性 */
  radio: ("gprs" | "cdma" | "tdScdma" | "wcdma" | "cdma2000" | "tdLte" | "other" | number)[];
} | {
  layout?: "maker11";
  /** 终端类型 */
  type: ("passenger" | "dangerousGoods" | "freight" | "taxi" | "diskRecording" | "splitUnit" | "trailer" | number)[];
  /** 制造商 ID */
  maker: runtime.DecodedText;
  /** 终端型号 */
  model: runtime.DecodedText;
  /** 终端 ID */
  terminalId: runtime.DecodedText;
  /** 终端 SIM 卡 ICCID */
  iccid: string;
  /** 终端硬件版本号 */
  hardwareVersion: runtime.DecodedText;
  /** 终端固件版本号 */
  firmwareVersion: runtime.DecodedText;
  /** GNSS 模块属性 */
  gnss: ("gps" | "beidou" | "glonass" | "galileo" | number)[];
  /** 通信模块属性 */
  radio: ("gprs" | "cdma" | "tdScdma" | "wcdma" | "cdma2000" | "tdLte" | "other" | number)[];
} | {
  /** 终端类型 */
  type: ("passenger" | "dangerousGoods" | "freight" | "taxi" | "diskRecording" | "splitUnit" | "trailer" | number)[];
  /** 制造商 ID */
  maker: runtime.DecodedText;
  /** 终端型号 */
  model: runtime.DecodedText;
  /** 终端 ID */
  terminalId: runtime.DecodedText;
  /** 终端 SIM 卡 ICCID */
  iccid: string;
  /** 终端硬件版本号 */
  hardwareVersion: runtime.DecodedText;
  /** 终端固件版本号 */
  firmwareVersion: runtime.DecodedText;
  /** GNSS 模块属性 */
  gnss: ("gps" | "beidou" | "glonass" | "galileo" | number)[];
  /** 通信模块属性 */
  radio: ("gprs" | "cdma" | "tdScdma" | "wcdma" | "cdma2000" | "tdLte" | "other" | number)[];
};

/** 终端控制 · JT/T 808, 终端控制 */
export type TerminalControl = {
  /** 命令字 */
  command: "upgrade" | "connect" | "powerOff" | "reset" | "factoryReset" | "stopDataLink" | "stopRadio" | number;
  /** 命令参数 · Semicolon-separated. For a terminal that requires binary ports, pass { hex } · Secret */
  arguments: runtime.DecodedText;
};

/** 下发终端升级包 · JT/T 808, 下发终端升级包 */
export type Upgrade = {
  /** 升级类型 */
  target: "terminal" | "icCardReader" | "gnssModule" | number;
  /** 制造商 ID */
  maker: runtime.DecodedText;
  /** 版本号 */
  version: runtime.DecodedText;
  /** 升级数据包 */
  data: string;
};

/** 终端升级结果通知 · JT/T 808, 终端升级结果通知 */
export type UpgradeResult = {
  /** 升级类型 */
  target: "terminal" | "icCardReader" | "gnssModule" | number;
  /** 升级结果 */
  result: "done" | "failed" | "cancelled" | number;
};

/** CAN 总线数据上传 · JT/T 808, CAN 总线数据上传 */
export type CanData = {
  /** 数据项个数 */
  count: number;
  /** CAN 总线数据接收时间 · hhmmss and four digits of milliseconds */
  time: string;
  /** CAN 总线数据项 */
  frames: ({
    /** CAN ID */
    can: CanWord;
    /** CAN DATA */
    data: string;
  })[];
};

/** CAN ID */
export type CanWord = {
  /** CAN 总线 ID */
  id: number;
  /** 数据采集方式 */
  averaged: boolean;
  /** 帧类型 */
  extended: boolean;
  /** CAN 通道号 */
  channel: "can1" | "can2" | number;
};

/** 数据压缩上报 · JT/T 808, 数据压缩上报 */
export type CompressedReport = {
  /** 压缩消息体 */
  data: string;
};

/** 数据下行透传 · JT/T 808, 数据下行透传 */
export type PassDown = {
  /** 透传消息类型 */
  type: "gnssDetail" | "icCard" | "serialPort1" | "serialPort2" | "peripheralState" | "peripheralIdentity" | number;
  data: {
    layout?: "peripherals";
    /** 外设列表 */
    peripherals: ("adas" | "driver" | "tyres" | "blindSpot" | number)[];
  } | {
    layout?: "bytes";
    /** 透传消息内容 */
    data: string;
  } | string;
};

/** 数据上行透传 · JT/T 808, 数据上行透传 */
export type PassUp = {
  /** 透传消息类型 */
  type: "gnssDetail" | "icCard" | "serialPort1" | "serialPort2" | "peripheralState" | "peripheralIdentity" | number;
  data: {
    layout?: "peripherals";
    /** 外设列表 */
    peripherals: ({
      /** 外设 ID */
      peripheral: "adas" | "driver" | "tyres" | "blindSpot" | number;
      value: {
        /** 工作状态 */
        state: "working" | "standby" | "upgrading" | "faulty" | "disconnected" | number;
        /** 报警状态 */
        faults: number[];
      };
    })[];
  } | {
    layout?: "bytes";
    /** 透传消息内容 */
    data: string;
  } | {
    layout?: "peripherals";
    /** 外设列表 */
    peripherals: ({
      /** 外设 ID */
      peripheral: "adas" | "driver" | "tyres" | "blindSpot" | number;
      value: {
        /** 公司名称 */
        company: runtime.DecodedText;
        /** 产品型号 */
        model: runtime.DecodedText;
        /** 硬件版本号 */
        hardwareVersion: runtime.DecodedText;
        /** 软件版本号 */
        softwareVersion: runtime.DecodedText;
        /** 设备 ID */
        deviceId: runtime.DecodedText;
        /** 客户代码 */
        customerCode: runtime.DecodedText;
      };
    })[];
  } | {
    layout?: "bytes";
    /** 透传消息内容 */
    data: string;
  } | string;
};

/** 行驶记录数据采集命令 · JT/T 808, 行驶记录数据采集命令 */
export type ReadTachograph = {
  /** 命令字 */
  command: number;
  /** 数据块 · A GB/T 19056 packet */
  data: string;
};

/** 行驶记录参数下传命令 · JT/T 808, 行驶记录参数下传命令 */
export type SetTachograph = {
  /** 命令字 */
  command: number;
  /** 数据块 · A GB/T 19056 packet */
  data: string;
};

/** 行驶记录数据上传 · JT/T 808, 行驶记录数据上传 */
export type TachographData = {
  /** 应答流水号 */
  replySerial: number;
  /** 命令字 */
  command: number;
  /** 数据块 · A GB/T 19056 packet */
  data: string;
};

/** 车辆控制 · JT/T 808, 车辆控制 */
export type VehicleControl = {
  /** 控制类型数量 */
  count: number;
  /** 控制类型 */
  controls: VehicleControls;
} | {
  /** 控制标志 */
  control: {
    /** 车门 */
    doors: "unlock" | "lock" | number;
    reserved?: number;
  };
};

/** 车辆控制应答 · JT/T 808, 车辆控制应答 */
export type VehicleControlAnswer = {
  /** 应答流水号 */
  replySerial: number;
  /** 位置信息汇报 */
  report: EmbeddedReport;
};

/** 控制类型 */
export type VehicleControls = VehicleControlsEntry[];

export type VehicleControlsEntry =
  | { id: 0x01; name: "doors"; value: "lock" | "unlock" | number }
  | runtime.UnreadEntry
  | runtime.PaddingEntry;

/** 电子运单上报 · JT/T 808, 电子运单上报 */
export type Waybill = {
  /** 电子运单内容 */
  data: string;
};

/** 音视频实时传输控制 · JT/T 1078, 音视频实时传输控制 */
export type ControlLive = {
  /** 逻辑通道号 */
  channel: Channel;
  /** 控制指令 */
  command: "close" | "switchStream" | "pause" | "resume" | "endIntercom" | number;
  /** 关闭音视频类型 */
  close: "both" | "audio" | "video" | number;
  /** 码流类型 */
  stream: "main" | "sub" | number;
};

/** 平台下发远程录像回放控制 · JT/T 1078, 平台下发远程录像回放控制 */
export type ControlPlayback = {
  /** 逻辑通道号 */
  channel: Channel;
  /** 回放控制 */
  command: "play" | "pause" | "stop" | "fastForward" | "keyFrameRewind" | "seek" | "keyFrames" | number;
  /** 快进或快退倍数 */
  rate: "none" | "x1" | "x2" | "x4" | "x8" | "x16" | number;
  /** 拖动回放位置 */
  seekTime: runtime.DecodedTime;
};

/** 文件上传控制 · JT/T 1078, 文件上传控制 */
export type ControlUpload = {
  /** 应答流水号 */
  replySerial: number;
  /** 上传控制 */
  command: "pause" | "resume" | "cancel" | number;
};

/** 云台调整焦距控制 · JT/T 1078, 云台调整焦距控制 */
export type Focus = {
  /** 逻辑通道号 */
  channel: Channel;
  /** 调整方式 */
  change: "more" | "less" | number;
};

/** 红外补光控制 · JT/T 1078, 红外补光控制 */
export type InfraredLamp = {
  /** 逻辑通道号 */
  channel: Channel;
  /** 启停标识 */
  state: "off" | "on" | number;
};

/** 云台调整光圈控制 · JT/T 1078, 云台调整光圈控制 */
export type Iris = {
  /** 逻辑通道号 */
  channel: Channel;
  /** 调整方式 */
  change: "more" | "less" | number;
};

/** 查询资源列表 · JT/T 1078, 查询资源列表 */
export type ListRecordings = {
  /** 逻辑通道号 */
  channel: Channel;
  /** 开始时间 */
  startTime: runtime.DecodedTime;
  /** 结束时间 */
  endTime: runtime.DecodedTime;
  /** 视频报警标志 */
  videoAlarms: (
    | "videoLost"
    | "videoBlocked"
    | "storageFault"
    | "otherVideoFault"
    | "busOverloaded"
    | "abnormalDriving"
    | "alarmRecordingsFull"
    | number
  )[];
  /** 报警标志 */
  alarms: Alarms;
  /** 音视频资源类型 */
  media: "audioVideo" | "audio" | "video" | "anyVideo" | number;
  /** 码流类型 */
  stream: "any" | "main" | "sub" | number;
  /** 存储器类型 */
  store: "any" | "main" | "backup" | number;
};

/** 实时音视频传输状态通知 · JT/T 1078, 实时音视频传输状态通知 */
export type LiveStatus = {
  /** 逻辑通道号 */
  channel: Channel;
  /** 丢包率 · % */
  packetLossPercent: number;
};

/** 云台旋转 · JT/T 1078, 云台旋转 */
export type PanTilt = {
  /** 逻辑通道号 */
  channel: Channel;
  /** 方向 */
  direction: "stop" | "up" | "down" | "left" | "right" | number;
  /** 速度 */
  speed: number;
};

/** 终端上传乘客流量 · JT/T 1078, 终端上传乘客流量 */
export type PassengerCount = {
  /** 开始时间 */
  startTime: runtime.DecodedTime;
  /** 结束时间 */
  endTime: runtime.DecodedTime;
  /** 上车人数 */
  boarded: number;
  /** 下车人数 */
  alighted: number;
};

/** 查询终端音视频属性 · JT/T 1078, 查询终端音视频属性 */
export type QueryVideoAttributes = Record<never, never>;

/** 终端上传音视频资源列表 · JT/T 1078, 终端上传音视频资源列表 */
export type RecordingList = {
  /** 应答流水号 */
  replySerial: number;
  /** 音视频资源列表 */
  recordings: ({
    /** 逻辑通道号 */
    channel: Channel;
    /** 开始时间 */
    startTime: runtime.DecodedTime;
    /** 结束时间 */
    endTime: runtime.DecodedTime;
    /** 视频报警标志 */
    videoAlarms: (
      | "videoLost"
      | "videoBlocked"
      | "storageFault"
      | "otherVideoFault"
      | "busOverloaded"
      | "abnormalDriving"
      | "alarmRecordingsFull"
      | number
    )[];
    /** 报警标志 */
    alarms: Alarms;
    /** 音视频资源类型 */
    media: "audioVideo" | "audio" | "video" | "anyVideo" | number;
    /** 码流类型 */
    stream: "any" | "main" | "sub" | number;
    /** 存储器类型 */
    store: "any" | "main" | "backup" | number;
    /** 文件大小 · bytes */
    sizeBytes: number;
  })[];
};

/** 实时音视频传输请求 · JT/T 1078, 实时音视频传输请求 */
export type StartLive = {
  /** 服务器地址 */
  host: runtime.DecodedText;
  /** TCP 端口 · 0 if unused */
  tcpPort: number;
  /** UDP 端口 · 0 if unused */
  udpPort: number;
  /** 逻辑通道号 */
  channel: Channel;
  /** 数据类型 */
  kind: "audioVideo" | "video" | "intercom" | "listen" | "broadcast" | "passThrough" | number;
  /** 码流类型 */
  stream: "main" | "sub" | number;
};

/** 平台下发远程录像回放请求 · JT/T 1078, 平台下发远程录像回放请求 */
export type StartPlayback = {
  /** 服务器地址 */
  host: runtime.DecodedText;
  /** TCP 端口 · 0 if unused */
  tcpPort: number;
  /** UDP 端口 · 0 if unused */
  udpPort: number;
  /** 逻辑通道号 */
  channel: Channel;
  /** 音视频资源类型 */
  media: "audioVideo" | "audio" | "video" | "anyVideo" | number;
  /** 码流类型 */
  stream: "any" | "main" | "sub" | number;
  /** 存储器类型 */
  store: "any" | "main" | "backup" | number;
  /** 回放方式 */
  mode: "normal" | "fastForward" | "keyFrameRewind" | "keyFrames" | "oneFrame" | number;
  /** 快进或快退倍数 */
  rate: "none" | "x1" | "x2" | "x4" | "x8" | "x16" | number;
  /** 开始时间 */
  startTime: runtime.DecodedTime;
  /** 结束时间 */
  endTime: runtime.DecodedTime;
};

/** 文件上传完成通知 · JT/T 1078, 文件上传完成通知 */
export type UploadFinished = {
  /** 应答流水号 */
  replySerial: number;
  /** 结果 */
  result: "done" | "failed" | number;
};

/** 文件上传指令 · JT/T 1078, 文件上传指令 */
export type UploadRecordings = {
  /** FTP 服务器地址 */
  host: runtime.DecodedText;
  /** FTP 服务器端口 */
  port: number;
  /** 用户名 */
  user: runtime.DecodedText;
  /** 密码 · Secret */
  password: runtime.DecodedText;
  /** 文件上传路径 */
  path: runtime.DecodedText;
  /** 逻辑通道号 */
  channel: Channel;
  /** 开始时间 */
  startTime: runtime.DecodedTime;
  /** 结束时间 */
  endTime: runtime.DecodedTime;
  /** 视频报警标志 */
  videoAlarms: (
    | "videoLost"
    | "videoBlocked"
    | "storageFault"
    | "otherVideoFault"
    | "busOverloaded"
    | "abnormalDriving"
    | "alarmRecordingsFull"
    | number
  )[];
  /** 报警标志 */
  alarms: Alarms;
  /** 音视频资源类型 */
  media: "audioVideo" | "audio" | "video" | "anyVideo" | number;
  /** 码流类型 */
  stream: "any" | "main" | "sub" | number;
  /** 存储器类型 */
  store: "any" | "main" | "backup" | number;
  /** 任务执行条件 */
  links: ("wifi" | "lan" | "cellular" | number)[];
};

/** 终端上传音视频属性 · JT/T 1078, 终端上传音视频属性 */
export type VideoAttributes = {
  /** 输入音频编码方式 */
  audioCodec:
    | "g711a"
    | "g711u"
    | "g726"
    | "aac"
    | "mp3"
    | "adpcma"
    | "amr"
    | "passThrough"
    | "h264"
    | "h265"
    | "avs"
    | "svac"
    | number;
  /** 输入音频声道数 */
  audioChannels: number;
  /** 输入音频采样率 */
  sampleRate: "8kHz" | "22.05kHz" | "44.1kHz" | "48kHz" | number;
  /** 输入音频采样位数 */
  sampleSize: "8bit" | "16bit" | "32bit" | number;
  /** 音频帧长度 */
  audioFrameLength: number;
  /** 是否支持音频输出 */
  audioOutput: "no" | "yes" | number;
  /** 视频编码方式 */
  videoCodec:
    | "g711a"
    | "g711u"
    | "g726"
    | "aac"
    | "mp3"
    | "adpcma"
    | "amr"
    | "passThrough"
    | "h264"
    | "h265"
    | "avs"
    | "svac"
    | number;
  /** 终端支持的最大音频物理通道数量 */
  maxAudioChannels: number;
  /** 终端支持的最大视频物理通道数量 */
  maxVideoChannels: number;
};

/** 云台雨刷控制 · JT/T 1078, 云台雨刷控制 */
export type Wiper = {
  /** 逻辑通道号 */
  channel: Channel;
  /** 启停标识 */
  state: "off" | "on" | number;
};

/** 云台变倍控制 · JT/T 1078, 云台变倍控制 */
export type Zoom = {
  /** 逻辑通道号 */
  channel: Channel;
  /** 调整方式 */
  change: "more" | "less" | number;
};

/** 编码参数 */
export type VideoEncoding = {
  /** 编码模式 */
  rateControl: "cbr" | "vbr" | "abr" | number;
  /** 分辨率 */
  resolution: "qcif" | "cif" | "wcif" | "d1" | "wd1" | "720p" | "1080p" | number;
  /** 关键帧间隔 · frames */
  keyFrameInterval: number;
  /** 目标帧率 · 1/s */
  framesPerS: number;
  /** 目标码率 · kbit/s */
  bitRateKbps: number;
};
