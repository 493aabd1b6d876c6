/** Query, set and control commands. Parameters have no length field, so decoding stops at an unknown id. */
import {
  binaryTime,
  byEdition,
  bytes,
  bytesLeft,
  choice,
  constant,
  firstFit,
  message,
  ref,
  struct,
  tag,
  tagged,
  text,
  u16,
  u8,
  until,
  when,
} from "../../spec/mod.ts";
import { byte, enumByte, list8, word } from "./fields.ts";

const time = binaryTime({ original: "时间" });
const parameterId = u8({ original: "参数 ID" });

export const parameters = tagged({ original: "参数项列表", tag: parameterId, count: byte("参数总数") }, {
  storagePeriodMs: tag(0x01, word("车载终端本地存储时间周期", { unit: "ms" })),
  reportPeriodS: tag(
    0x02,
    byEdition({
      2016: word("正常时信息上报时间周期", { unit: "s" }),
      2025: byte("正常时信息上报时间周期", { unit: "s" }),
    }),
  ),
  alarmReportPeriodMs: tag(0x03, word("出现报警时信息上报时间周期", { unit: "ms" }), { editions: ["2016"] }),
  alarmReportPeriodS: tag(0x03, byte("出现报警时信息上报时间周期", { unit: "s" }), { editions: ["2025"] }),
  hostLength: tag(0x04, u8({ original: "远程服务与管理平台域名长度" })),
  host: tag(0x05, text({ original: "远程服务与管理平台域名", size: ref("hostLength") })),
  port: tag(0x06, word("远程服务与管理平台端口")),
  hardwareVersion: tag(0x07, text({ original: "硬件版本", size: 5, note: "Read-only" })),
  firmwareVersion: tag(0x08, text({ original: "固件版本", size: 5, note: "Read-only" })),
  heartbeatPeriodS: tag(0x09, byte("车载终端心跳发送周期", { unit: "s" })),
  terminalTimeoutS: tag(0x0a, word("终端应答超时时间", { unit: "s" })),
  platformTimeoutS: tag(0x0b, word("平台应答超时时间", { unit: "s" })),
  loginRetryWaitMin: tag(0x0c, byte("连续三次登入失败后到下一次登入的间隔时间", { unit: "min" })),
  publicHostLength: tag(0x0d, u8({ original: "公共平台域名长度" })),
  publicHost: tag(0x0e, text({ original: "公共平台域名", size: ref("publicHostLength") })),
  publicPort: tag(0x0f, word("公共平台端口")),
  underInspection: tag(0x10, enumByte("是否处于抽样监测中", { 1: "yes", 2: "no" })),
});

// The length distinguishes a query from its response, because some terminals respond with the request flag.
export const queryParameters = message(
  { id: 0x80, direction: "down", original: "查询命令" },
  firstFit({}, {
    query: struct({ original: "参数查询" }, { time, ids: list8("参数总数", parameterId) }),
    answer: struct({ original: "参数查询应答" }, { time, parameters }),
  }),
);

export const setParameters = message({ id: 0x81, direction: "down", original: "设置命令" }, { time, parameters });

const separator = constant("3b");

// Vendors differ in the order and format of these arguments. In any other layout the password cannot be located.
export const upgrade = firstFit({ original: "远程升级" }, {
  binary: struct({}, {
    apn: text({ original: "拨号点名称", size: until(";") }),
    dialUser: text({ original: "拨号用户名", size: until(";") }),
    dialPassword: text({ original: "拨号密码", size: until(";"), secret: true }),
    address: bytes({ original: "地址", size: 6, note: "An IPv4 address follows two zero bytes" }),
    afterAddress: separator,
    port: u16({ original: "端口" }),
    afterPort: separator,
    makerId: text({ original: "车载终端制造商 ID", size: until(";") }),
    hardwareVersion: text({ original: "硬件版本", size: until(";") }),
    firmwareVersion: text({ original: "固件版本", size: until(";") }),
    url: text({ original: "升级 URL 地址", size: until(";"), secret: true, note: "An FTP URL contains a password" }),
    timeLimitMin: u16({ original: "连接到升级服务器时限", unit: "min" }),
  }),
  joined: struct({}, {
    joined: text({ original: "命令参数", secret: true, note: "Semicolon-separated, in a vendor-specific order" }),
  }),
});

const warning = struct({ original: "车载终端报警/预警" }, {
  level: u8({ original: "警告等级", invalid: 0xff }),
  data: bytes({ original: "报警信息" }),
});

export const control = message({ id: 0x82, direction: "down", original: "车载终端控制命令" }, {
  time,
  action: u8({
    original: "命令 ID",
    values: {
      1: "upgrade",
      2: "powerOff",
      3: "reset",
      4: "factorySettings",
      5: "dropLink",
      6: "warning",
      7: "openInspectionLink",
    },
  }),
  ...when(bytesLeft(), {
    arguments: choice("action", { upgrade, warning }, bytes({ original: "命令参数" })),
  }),
});
