/** Login, logout, heartbeat, activation and key exchange, and the generic bodies that any command can have. */
import {
  binaryTime,
  bytes,
  bytesLeft,
  edition,
  is,
  list,
  message,
  not,
  ref,
  sum,
  text,
  u16,
  u8,
  when,
} from "../../spec/mod.ts";
import { byte, encryptionRule, list8 } from "./fields.ts";
import { signature } from "./reports.ts";

const login = {
  time: binaryTime({ original: "登入时间" }),
  serial: u16({ original: "登入流水号", note: "Increments with each login, and restarts at 1 each day" }),
};

const logout = {
  time: binaryTime({ original: "登出时间" }),
  serial: u16({ original: "登出流水号", note: "The serial of the matching login" }),
};

const optionalTime = when(bytesLeft(), { time: binaryTime({ original: "时间" }) });

export const vehicleLogin = message({ id: 0x01, direction: "up", original: "车辆登入" }, {
  ...login,
  iccid: text({ original: "ICCID", size: 20 }),
  ...when(edition("2016"), {
    subsystemCount: byte("可充电储能子系统数"),
    codeLength: byte("可充电储能系统编码长度"),
    ...when(not(is("codeLength", 0, 0xfe, 0xff)), {
      subsystemCodes: list(text({ original: "可充电储能系统编码", size: ref("codeLength") }), {
        count: ref("subsystemCount"),
      }),
    }),
  }),
  ...when(edition("2025"), {
    packCounts: list8("电池管理系统数", byte("电池管理系统对应动力蓄电池包个数")),
    packCodes: list(text({ original: "动力蓄电池包编码", size: 24 }), { count: sum("packCounts") }),
  }),
});

export const vehicleLogout = message({ id: 0x04, direction: "up", original: "车辆登出" }, logout);

export const platformLogin = message({ id: 0x05, direction: "up", original: "平台登入" }, {
  ...login,
  user: text({ original: "平台用户名", size: 12 }),
  password: text({ original: "平台密码", size: 20, secret: true }),
  encryptionRule: encryptionRule("加密规则"),
});

export const platformLogout = message({ id: 0x06, direction: "up", original: "平台登出" }, logout);

export const heartbeat = message(
  { id: 0x07, direction: "up", original: "心跳", note: "The standard defines no body. Some platforms add the time" },
  optionalTime,
);

export const timeSync = message({ id: 0x08, direction: "up", original: "终端校时" });

export const activation = message({ id: 0x09, direction: "up", original: "激活", ref: "GB/T 32960.3-2025" }, {
  time: binaryTime({ original: "数据采集时间" }),
  chipId: text({ original: "芯片 ID", size: 16, pad: "space" }),
  publicKey: bytes({ original: "公钥", size: u16({ original: "公钥长度" }) }),
  vin: text({ original: "VIN", size: 17 }),
  signature,
});

export const activationResult = message(
  { id: 0x0a, direction: "down", original: "激活应答", ref: "GB/T 32960.3-2025" },
  {
    status: u8({ original: "激活状态", values: { 1: "success", 2: "failure" } }),
    info: u8({ original: "信息", values: { 0: "success", 1: "chipAlreadyActivated", 2: "duplicateVin" } }),
  },
);

export const keyExchange = message({ id: 0x0b, direction: "both", original: "密钥交换", ref: "GB/T 32960.3-2025" }, {
  keyType: u8({ original: "密钥类型", values: { 2: "rsa", 3: "aes", 4: "sm2", 5: "sm4" } }),
  key: bytes({ original: "密钥", size: u16({ original: "密钥长度" }), secret: true }),
  validFrom: binaryTime({ original: "启用时间" }),
  validUntil: binaryTime({ original: "失效时间" }),
});

export const reply = message(
  { direction: "both", original: "应答", note: "An echo-style reply has the layout of its request instead" },
  optionalTime,
);

export const encrypted = message(
  { direction: "both", original: "加密数据单元", note: "The cipher's mode and padding are agreed per link" },
  { ciphertext: bytes({ original: "密文" }) },
);

export const custom = message(
  { direction: "both", original: "平台交换自定义数据", note: "Commands 0xC0 to 0xFE" },
  { data: bytes({ original: "自定义数据" }) },
);
