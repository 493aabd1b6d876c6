// Generated from the specs by `deno task gen`. Do not edit.
import type * as runtime from "../../runtime/support.ts";

/** 报警数据 */
export type AlarmData = {
  /** 最高报警等级 · 0 none, 1 driving unaffected, 2 performance limited, 3 stop at once, 4 thermal event (2025) */
  level: number | "abnormal" | "invalid";
  flags:
    | (
      | "battery_temperature_spread"
      | "battery_over_temperature"
      | "battery_over_voltage"
      | "battery_under_voltage"
      | "soc_low"
      | "cell_over_voltage"
      | "cell_under_voltage"
      | "soc_high"
      | "soc_jump"
      | "battery_mismatch"
      | "cell_inconsistency"
      | "insulation"
      | "dcdc_temperature"
      | "brake_system"
      | "dcdc_fault"
      | "motor_controller_temperature"
      | "high_voltage_interlock"
      | "motor_temperature"
      | "battery_overcharge"
      | number
    )[]
    | (
      | "battery_temperature_spread"
      | "battery_over_temperature"
      | "battery_over_voltage"
      | "battery_under_voltage"
      | "soc_low"
      | "cell_over_voltage"
      | "cell_under_voltage"
      | "soc_high"
      | "soc_jump"
      | "battery_mismatch"
      | "cell_inconsistency"
      | "insulation"
      | "dcdc_temperature"
      | "brake_system"
      | "dcdc_fault"
      | "motor_controller_temperature"
      | "high_voltage_interlock"
      | "motor_temperature"
      | "battery_overcharge"
      | "motor_overspeed"
      | "motor_over_current"
      | "supercap_over_temperature"
      | "supercap_over_voltage"
      | "battery_thermal_event"
      | "hydrogen_leak"
      | "hydrogen_pressure"
      | "hydrogen_temperature"
      | "stack_over_temperature"
      | number
    )[];
  batteryFaults: number[] | "abnormal" | "invalid";
  motorFaults: number[] | "abnormal" | "invalid";
  engineFaults: number[] | "abnormal" | "invalid";
  otherFaults: number[] | "abnormal" | "invalid";
  flagLevels?:
    | ({
      /** 标志位序号 */
      flag:
        | "battery_temperature_spread"
        | "battery_over_temperature"
        | "battery_over_voltage"
        | "battery_under_voltage"
        | "soc_low"
        | "cell_over_voltage"
        | "cell_under_voltage"
        | "soc_high"
        | "soc_jump"
        | "battery_mismatch"
        | "cell_inconsistency"
        | "insulation"
        | "dcdc_temperature"
        | "brake_system"
        | "dcdc_fault"
        | "motor_controller_temperature"
        | "high_voltage_interlock"
        | "motor_temperature"
        | "battery_overcharge"
        | "motor_overspeed"
        | "motor_over_current"
        | "supercap_over_temperature"
        | "supercap_over_voltage"
        | "battery_thermal_event"
        | "hydrogen_leak"
        | "hydrogen_pressure"
        | "hydrogen_temperature"
        | "stack_over_temperature"
        | number;
      /** 故障等级 */
      level: number | "abnormal" | "invalid";
    })[]
    | "abnormal"
    | "invalid";
};

/** 车载终端控制命令 */
export type Control = {
  /** 时间 */
  time: runtime.DecodedTime;
  /** 命令 ID */
  action: "upgrade" | "powerOff" | "reset" | "factorySettings" | "dropLink" | "warning" | "openInspectionLink" | number;
  arguments?: Upgrade | {
    /** 警告等级 */
    level: number | "invalid";
    /** 报警信息 */
    data: string;
  } | string;
};

/** 参数项列表 */
export type Parameters = ParametersEntry[] | "abnormal" | "invalid";

export type ParametersEntry =
  | { id: 0x01; name: "storagePeriodMs"; value: number | "abnormal" | "invalid" }
  | { id: 0x02; name: "reportPeriodS"; value: number | "abnormal" | "invalid" }
  | { id: 0x03; name: "alarmReportPeriodMs"; value: number | "abnormal" | "invalid" }
  | { id: 0x03; name: "alarmReportPeriodS"; value: number | "abnormal" | "invalid" }
  | { id: 0x04; name: "hostLength"; value: number }
  | { id: 0x05; name: "host"; value: runtime.DecodedText }
  | { id: 0x06; name: "port"; value: number | "abnormal" | "invalid" }
  | { id: 0x07; name: "hardwareVersion"; value: runtime.DecodedText }
  | { id: 0x08; name: "firmwareVersion"; value: runtime.DecodedText }
  | { id: 0x09; name: "heartbeatPeriodS"; value: number | "abnormal" | "invalid" }
  | { id: 0x0a; name: "terminalTimeoutS"; value: number | "abnormal" | "invalid" }
  | { id: 0x0b; name: "platformTimeoutS"; value: number | "abnormal" | "invalid" }
  | { id: 0x0c; name: "loginRetryWaitMin"; value: number | "abnormal" | "invalid" }
  | { id: 0x0d; name: "publicHostLength"; value: number }
  | { id: 0x0e; name: "publicHost"; value: runtime.DecodedText }
  | { id: 0x0f; name: "publicPort"; value: number | "abnormal" | "invalid" }
  | { id: 0x10; name: "underInspection"; value: "yes" | "no" | number | "abnormal" | "invalid" }
  | runtime.UnreadEntry
  | runtime.PaddingEntry;

/** 查询命令 */
export type QueryParameters = {
  layout?: "query";
  /** 时间 */
  time: runtime.DecodedTime;
  ids: number[] | "abnormal" | "invalid";
} | {
  layout?: "answer";
  /** 时间 */
  time: runtime.DecodedTime;
  /** 参数项列表 */
  parameters: Parameters;
};

/** 设置命令 */
export type SetParameters = {
  /** 时间 */
  time: runtime.DecodedTime;
  /** 参数项列表 */
  parameters: Parameters;
};

/** 远程升级 */
export type Upgrade = {
  layout?: "binary";
  /** 拨号点名称 */
  apn: runtime.DecodedText;
  /** 拨号用户名 */
  dialUser: runtime.DecodedText;
  /** 拨号密码 · Secret */
  dialPassword: runtime.DecodedText;
  /** 地址 · An IPv4 address follows two zero bytes */
  address: string;
  /** 端口 */
  port: number;
  /** 车载终端制造商 ID */
  makerId: runtime.DecodedText;
  /** 硬件版本 */
  hardwareVersion: runtime.DecodedText;
  /** 固件版本 */
  firmwareVersion: runtime.DecodedText;
  /** 升级 URL 地址 · An FTP URL contains a password · Secret */
  url: runtime.DecodedText;
  /** 连接到升级服务器时限 · min */
  timeLimitMin: number;
} | {
  layout?: "joined";
  /** 命令参数 · Semicolon-separated, in a vendor-specific order · Secret */
  joined: runtime.DecodedText;
};

/** 燃料电池数据 */
export type FuelCell = {
  /** 燃料电池电压 · V */
  voltageV: number | "abnormal" | "invalid";
  /** 燃料电池电流 · A */
  currentA: number | "abnormal" | "invalid";
  /** 燃料消耗率 · kg/100 km */
  consumptionKgPer100Km: number | "abnormal" | "invalid";
  temperaturesC: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
  /** 氢系统中最高温度 · °C */
  maxTemperatureC: number | "abnormal" | "invalid";
  /** 氢系统中最高温度探针代号 */
  maxTemperatureProbe: number | "abnormal" | "invalid";
  /** 氢气最高浓度 · mg/kg */
  maxConcentrationMgPerKg: number | "abnormal" | "invalid";
  /** 氢气最高浓度传感器代号 */
  maxConcentrationSensor: number | "abnormal" | "invalid";
  /** 氢气最高压力 · MPa */
  maxPressureMpa: number | "abnormal" | "invalid";
  /** 氢气最高压力传感器代号 */
  maxPressureSensor: number | "abnormal" | "invalid";
  /** 高压 DC/DC 状态 */
  dcdc: "working" | "off" | number | "abnormal" | "invalid";
};

/** 燃料电池发动机及车载氢系统数据 */
export type HydrogenSystem = {
  /** 氢系统中最高温度 · °C */
  maxTemperatureC: number | "abnormal" | "invalid";
  /** 氢系统中最高温度探针代号 */
  maxTemperatureProbe: number | "abnormal" | "invalid";
  /** 氢气最高浓度 · ppm · 0.0001 % by volume */
  maxConcentrationPpm: number | "abnormal" | "invalid";
  /** 氢气最高浓度传感器代号 */
  maxConcentrationSensor: number | "abnormal" | "invalid";
  /** 氢气最高压力 · MPa */
  maxPressureMpa: number | "abnormal" | "invalid";
  /** 氢气最高压力传感器代号 */
  maxPressureSensor: number | "abnormal" | "invalid";
  /** 高压 DC/DC 状态 */
  dcdc: "working" | "off" | number | "abnormal" | "invalid";
  /** 剩余氢量百分比 · % */
  remainingPercent: number | "abnormal" | "invalid";
  /** 高压 DC/DC 控制器温度 · °C */
  dcdcTemperatureC: number | "abnormal" | "invalid";
};

/** 燃料电池电堆数据 */
export type Stack = {
  /** 燃料电池电堆序号 */
  number: number | "abnormal" | "invalid";
  /** 燃料电池电堆电压 · V */
  voltageV: number | "abnormal" | "invalid";
  /** 燃料电池电堆电流 · A */
  currentA: number | "abnormal" | "invalid";
  /** 氢气入口压力 · kPa */
  hydrogenInletKpa: number | "abnormal" | "invalid";
  /** 空气入口压力 · kPa */
  airInletKpa: number | "abnormal" | "invalid";
  /** 空气入口温度 · °C */
  airInletTemperatureC: number | "abnormal" | "invalid";
  coolantTemperaturesC: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
};

/** 数据包结构 */
export type Header = {
  /** 命令标识 */
  command: number;
  /** 应答标志 · Any code other than 0xFE marks a reply. Codes 4 to 7 were added in 2025 */
  response:
    | "success"
    | "error"
    | "duplicateVin"
    | "unknownVin"
    | "badSignature"
    | "malformed"
    | "decryptionFailed"
    | "request"
    | number;
  /** 唯一识别码 · In platform-level frames, the agreed platform code */
  vin: runtime.DecodedText;
  /** 数据单元加密方式 */
  encryption: "none" | "rsa" | "aes" | "sm2" | "sm4" | number | "abnormal" | "invalid";
  /** 数据单元长度 */
  bodyLength: number;
};

/** 实时信息上报 */
export type Realtime = {
  /** 数据采集时间 */
  time: runtime.DecodedTime;
  units: Units2016 | Units2025;
};

/** 补发信息上报 */
export type Reissue = {
  /** 数据采集时间 */
  time: runtime.DecodedTime;
  units: Units2016 | Units2025;
};

/** 签名信息 */
export type Signature = {
  /** 签名类型 */
  algorithm: "sm2" | "rsa" | "ecc" | number;
  /** 签名 R 值 */
  r: string;
  /** 签名 S 值 */
  s: string;
};

/** 信息体 · GB/T 32960.3-2016 */
export type Units2016 = Units2016Entry[];

export type Units2016Entry =
  | { id: 0x01; name: "vehicle"; value: VehicleData }
  | { id: 0x02; name: "motors"; value: Motors }
  | { id: 0x03; name: "fuelCell"; value: FuelCell }
  | { id: 0x04; name: "engine"; value: Engine }
  | { id: 0x05; name: "location"; value: Position }
  | { id: 0x06; name: "extremes"; value: Extremes }
  | { id: 0x07; name: "alarms"; value: AlarmData }
  | { id: 0x08; name: "packVoltages"; value: PackVoltages2016[] | "abnormal" | "invalid" }
  | { id: 0x09; name: "packTemperatures"; value: PackTemperatures[] | "abnormal" | "invalid" }
  | { id: number; name: "oem"; value: string }
  | {
    id: 0x81;
    name: "secondSamples";
    value: (
      | { id: 0x01; name: "acceleratorPercent"; value: number | "abnormal" | "invalid" }
      | { id: 0x02; name: "brakePercent"; value: BrakePedal }
      | { id: 0x03; name: "speedKmh"; value: number | "abnormal" | "invalid" }
      | { id: 0x04; name: "currentA"; value: number | "abnormal" | "invalid" }
      | runtime.UnreadEntry
      | runtime.PaddingEntry
    )[];
  }
  | { id: 0x82; name: "assistanceSamples"; value: string }
  | runtime.UnreadEntry
  | runtime.PaddingEntry;

/** 信息体 · GB/T 32960.3-2025 */
export type Units2025 = Units2025Entry[];

export type Units2025Entry =
  | { id: 0x01; name: "vehicle"; value: VehicleData }
  | { id: 0x02; name: "motors"; value: Motors }
  | { id: 0x03; name: "hydrogenSystem"; value: HydrogenSystem }
  | { id: 0x04; name: "engine"; value: Engine }
  | { id: 0x05; name: "location"; value: Position }
  | { id: 0x06; name: "alarms"; value: AlarmData }
  | { id: 0x07; name: "packVoltages"; value: PackVoltages2025[] | "abnormal" | "invalid" }
  | { id: 0x08; name: "packTemperatures"; value: PackTemperatures[] | "abnormal" | "invalid" }
  | { id: 0x30; name: "stacks"; value: Stack[] | "abnormal" | "invalid" }
  | { id: 0x31; name: "supercapacitor"; value: Supercapacitor }
  | { id: 0x32; name: "supercapacitorExtremes"; value: SupercapacitorExtremes }
  | { id: number; name: "oem"; value: string }
  | { id: 0xff; name: "signature"; value: Signature }
  | runtime.UnreadEntry
  | runtime.PaddingEntry;

/** 激活 · GB/T 32960.3-2025 */
export type Activation = {
  /** 数据采集时间 */
  time: runtime.DecodedTime;
  /** 芯片 ID */
  chipId: runtime.DecodedText;
  /** 公钥 */
  publicKey: string;
  /** VIN */
  vin: runtime.DecodedText;
  /** 签名信息 */
  signature: Signature;
};

/** 激活应答 · GB/T 32960.3-2025 */
export type ActivationResult = {
  /** 激活状态 */
  status: "success" | "failure" | number;
  /** 信息 */
  info: "success" | "chipAlreadyActivated" | "duplicateVin" | number;
};

/** 平台交换自定义数据 · Commands 0xC0 to 0xFE */
export type Custom = {
  /** 自定义数据 */
  data: string;
};

/** 加密数据单元 · The cipher's mode and padding are agreed per link */
export type Encrypted = {
  /** 密文 */
  ciphertext: string;
};

/** 心跳 · The standard defines no body. Some platforms add the time */
export type Heartbeat = {
  /** 时间 */
  time?: runtime.DecodedTime;
};

/** 密钥交换 · GB/T 32960.3-2025 */
export type KeyExchange = {
  /** 密钥类型 */
  keyType: "rsa" | "aes" | "sm2" | "sm4" | number;
  /** 密钥 · Secret */
  key: string;
  /** 启用时间 */
  validFrom: runtime.DecodedTime;
  /** 失效时间 */
  validUntil: runtime.DecodedTime;
};

/** 平台登入 */
export type PlatformLogin = {
  /** 登入时间 */
  time: runtime.DecodedTime;
  /** 登入流水号 · Increments with each login, and restarts at 1 each day */
  serial: number;
  /** 平台用户名 */
  user: runtime.DecodedText;
  /** 平台密码 · Secret */
  password: runtime.DecodedText;
  /** 加密规则 */
  encryptionRule: "none" | "rsa" | "aes" | "sm2" | "sm4" | number | "abnormal" | "invalid";
};

/** 平台登出 */
export type PlatformLogout = {
  /** 登出时间 */
  time: runtime.DecodedTime;
  /** 登出流水号 · The serial of the matching login */
  serial: number;
};

/** 应答 · An echo-style reply has the layout of its request instead */
export type Reply = {
  /** 时间 */
  time?: runtime.DecodedTime;
};

/** 终端校时 */
export type TimeSync = Record<never, never>;

/** 车辆登入 */
export type VehicleLogin = {
  /** 登入时间 */
  time: runtime.DecodedTime;
  /** 登入流水号 · Increments with each login, and restarts at 1 each day */
  serial: number;
  /** ICCID */
  iccid: runtime.DecodedText;
  /** 可充电储能子系统数 */
  subsystemCount?: number | "abnormal" | "invalid";
  /** 可充电储能系统编码长度 */
  codeLength?: number | "abnormal" | "invalid";
  subsystemCodes?: runtime.DecodedText[];
  packCounts?: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
  packCodes?: runtime.DecodedText[];
};

/** 车辆登出 */
export type VehicleLogout = {
  /** 登出时间 */
  time: runtime.DecodedTime;
  /** 登出流水号 · The serial of the matching login */
  serial: number;
};

/** 极值数据 */
export type Extremes = {
  /** 最高电压电池子系统号 */
  maxVoltagePack: number | "abnormal" | "invalid";
  /** 最高电压电池单体代号 */
  maxVoltageCell: number | "abnormal" | "invalid";
  /** 电池单体电压最高值 · V */
  maxVoltageV: number | "abnormal" | "invalid";
  /** 最低电压电池子系统号 */
  minVoltagePack: number | "abnormal" | "invalid";
  /** 最低电压电池单体代号 */
  minVoltageCell: number | "abnormal" | "invalid";
  /** 电池单体电压最低值 · V */
  minVoltageV: number | "abnormal" | "invalid";
  /** 最高温度子系统号 */
  maxTemperaturePack: number | "abnormal" | "invalid";
  /** 最高温度探针序号 */
  maxTemperatureProbe: number | "abnormal" | "invalid";
  /** 最高温度值 · °C */
  maxTemperatureC: number | "abnormal" | "invalid";
  /** 最低温度子系统号 */
  minTemperaturePack: number | "abnormal" | "invalid";
  /** 最低温度探针序号 */
  minTemperatureProbe: number | "abnormal" | "invalid";
  /** 最低温度值 · °C */
  minTemperatureC: number | "abnormal" | "invalid";
};

/** 可充电储能装置温度数据 */
export type PackTemperatures = {
  /** 可充电储能子系统号 */
  number: number | "abnormal" | "invalid";
  temperaturesC: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
};

/** 可充电储能装置电压数据 */
export type PackVoltages2016 = {
  /** 可充电储能子系统号 */
  number: number | "abnormal" | "invalid";
  /** 可充电储能装置电压 · V */
  voltageV: number | "abnormal" | "invalid";
  /** 可充电储能装置电流 · A */
  currentA: number | "abnormal" | "invalid";
  /** 单体电池总数 */
  cellTotal: number | "abnormal" | "invalid";
  /** 本帧起始电池序号 · From 1. A pack of over 200 cells is split over several frames */
  firstCell: number | "abnormal" | "invalid";
  cellVoltagesV: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
};

/** 动力蓄电池最小并联单元电压数据 */
export type PackVoltages2025 = {
  /** 动力蓄电池包号 */
  number: number | "abnormal" | "invalid";
  /** 动力蓄电池包电压 · V */
  voltageV: number | "abnormal" | "invalid";
  /** 动力蓄电池包电流 · A */
  currentA: number | "abnormal" | "invalid";
  cellVoltagesV: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
};

/** 超级电容器数据 */
export type Supercapacitor = {
  /** 超级电容管理系统号 */
  number: number | "abnormal" | "invalid";
  /** 超级电容总电压 · V */
  voltageV: number | "abnormal" | "invalid";
  /** 超级电容总电流 · A */
  currentA: number | "abnormal" | "invalid";
  cellVoltagesV: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
  temperaturesC: (number | "abnormal" | "invalid")[] | "abnormal" | "invalid";
};

/** 超级电容器极值数据 */
export type SupercapacitorExtremes = {
  /** 最高电压管理系统号 */
  maxVoltageSystem: number | "abnormal" | "invalid";
  /** 最高电压超级电容单体代号 */
  maxVoltageCell: number | "abnormal" | "invalid";
  /** 超级电容单体电压最高值 · V */
  maxVoltageV: number | "abnormal" | "invalid";
  /** 最低电压管理系统号 */
  minVoltageSystem: number | "abnormal" | "invalid";
  /** 最低电压超级电容单体代号 */
  minVoltageCell: number | "abnormal" | "invalid";
  /** 超级电容单体电压最低值 · V */
  minVoltageV: number | "abnormal" | "invalid";
  /** 最高温度管理系统号 */
  maxTemperatureSystem: number | "abnormal" | "invalid";
  /** 最高温度探针代号 */
  maxTemperatureProbe: number | "abnormal" | "invalid";
  /** 最高温度值 · °C */
  maxTemperatureC: number | "abnormal" | "invalid";
  /** 最低温度管理系统号 */
  minTemperatureSystem: number | "abnormal" | "invalid";
  /** 最低温度探针代号 */
  minTemperatureProbe: number | "abnormal" | "invalid";
  /** 最低温度值 · °C */
  minTemperatureC: number | "abnormal" | "invalid";
};

/** 制动踏板状态 · % · 101 means applied, with the travel unknown */
export type BrakePedal = number | "abnormal" | "invalid";

/** 发动机数据 */
export type Engine = {
  /** 发动机状态 */
  state?: "running" | "off" | number | "abnormal" | "invalid";
  /** 曲轴转速 · r/min */
  speedRpm: number | "abnormal" | "invalid";
  /** 燃料消耗率 · L/100 km */
  fuelLPer100Km?: number | "abnormal" | "invalid";
};

/** 驱动电机数据 */
export type Motor = {
  /** 驱动电机序号 */
  number: number | "abnormal" | "invalid";
  /** 驱动电机状态 */
  state: "consuming" | "generating" | "off" | "ready" | number | "abnormal" | "invalid";
  /** 驱动电机控制器温度 · °C */
  controllerTemperatureC: number | "abnormal" | "invalid";
  speedRpm: number | "abnormal" | "invalid";
  torqueNm: number | "abnormal" | "invalid";
  /** 驱动电机温度 · °C */
  temperatureC: number | "abnormal" | "invalid";
  /** 电机控制器输入电压 · V */
  controllerVoltageV?: number | "abnormal" | "invalid";
  /** 电机控制器直流母线电流 · A */
  controllerCurrentA?: number | "abnormal" | "invalid";
};

export type Motors = Motor[] | "abnormal" | "invalid";

/** 车辆位置数据 */
export type Position = {
  /** 定位状态 */
  status: {
    /** 无效定位 · The terminal then repeats its last valid position */
    noFix: boolean;
    /** 南纬 */
    south: boolean;
    /** 西经 */
    west: boolean;
    reserved?: number;
  };
  /** 坐标系 */
  datum?: "wgs84" | "gcj02" | "other" | number | "abnormal" | "invalid";
  /** 经度 · ° */
  longitude: number | "abnormal" | "invalid";
  /** 纬度 · ° */
  latitude: number | "abnormal" | "invalid";
};

/** 整车数据 */
export type VehicleData = {
  /** 车辆状态 */
  state: "started" | "off" | "other" | number | "abnormal" | "invalid";
  /** 充电状态 */
  charging: "parked_charging" | "driving_charging" | "not_charging" | "complete" | number | "abnormal" | "invalid";
  /** 运行模式 */
  mode: "electric" | "hybrid" | "fuel" | number | "abnormal" | "invalid";
  /** 车速 · km/h */
  speedKmh: number | "abnormal" | "invalid";
  /** 累计里程 · km */
  odometerKm: number | "abnormal" | "invalid";
  /** 总电压 · V */
  voltageV: number | "abnormal" | "invalid";
  currentA: number | "abnormal" | "invalid";
  /** SOC · % */
  socPercent: number | "abnormal" | "invalid";
  /** DC-DC 状态 */
  dcdc: "working" | "off" | number | "abnormal" | "invalid";
  /** 挡位 */
  gear: {
    position: "neutral" | "reverse" | "drive" | "park" | number;
    /** 有制动力 */
    brakingForce: boolean;
    /** 有驱动力 */
    drivingForce: boolean;
    /** 挡位无效 · Reserved in 2016, where terminals send 0xFF for no reading */
    invalid: boolean;
    reserved?: number;
  };
  /** 绝缘电阻 · kΩ */
  insulationKohm: number | "abnormal" | "invalid";
  /** 加速踏板行程值 · % */
  acceleratorPercent?: number | "abnormal" | "invalid";
  /** 制动踏板状态 · % · 101 means applied, with the travel unknown */
  brakePercent?: BrakePedal;
};
