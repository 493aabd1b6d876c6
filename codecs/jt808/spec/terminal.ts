/** Controlling, identifying and upgrading the terminal. */
import { bcd, firstFit, flags, struct, u16, u8 } from "../../spec/mod.ts";
import { bytes32, CONSTELLATIONS, downlink, enum8, fixedText, since2019, text8, textToEnd, uplink } from "./common.ts";

export const terminalControl = downlink(0x8105, "终端控制", {
  command: enum8("命令字", {
    1: "upgrade",
    2: "connect",
    3: "powerOff",
    4: "reset",
    5: "factoryReset",
    6: "stopDataLink",
    7: "stopRadio",
  }),
  // The arguments contain a dial-up password and an auth code.
  arguments: textToEnd("命令参数", {
    secret: true,
    note: "Semicolon-separated. For a terminal that requires binary ports, pass { hex }",
  }),
});

const attributes = (makerSize: number, modelSize: number, idSize: number) =>
  struct({}, {
    type: flags(u16({ original: "终端类型" }), {
      0: "passenger",
      1: "dangerousGoods",
      2: "freight",
      3: "taxi",
      6: "diskRecording",
      7: "splitUnit",
      8: "trailer",
    }),
    maker: fixedText(makerSize, "制造商 ID"),
    model: fixedText(modelSize, "终端型号"),
    terminalId: fixedText(idSize, "终端 ID"),
    iccid: bcd(10, { original: "终端 SIM 卡 ICCID" }),
    hardwareVersion: text8("终端硬件版本号"),
    firmwareVersion: text8("终端固件版本号"),
    gnss: flags(u8({ original: "GNSS 模块属性" }), CONSTELLATIONS),
    radio: flags(u8({ original: "通信模块属性" }), {
      0: "gprs",
      1: "cdma",
      2: "tdScdma",
      3: "wcdma",
      4: "cdma2000",
      5: "tdLte",
      7: "other",
    }),
  });

export const queryAttributes = downlink(0x8107, "查询终端属性");

// In 2019, terminals send either the standard's 5-byte maker id or the 11-byte one used in registration.
export const terminalAttributes = uplink(
  0x0107,
  "查询终端属性应答",
  since2019(
    firstFit({}, { maker5: attributes(5, 30, 30), maker11: attributes(11, 30, 30) }),
    attributes(5, 20, 7),
  ),
);

const target = enum8("升级类型", { 0: "terminal", 12: "icCardReader", 52: "gnssModule" });

export const upgrade = downlink(0x8108, "下发终端升级包", {
  target,
  maker: fixedText(5, "制造商 ID"),
  version: text8("版本号"),
  data: bytes32("升级数据包"),
});

export const upgradeResult = uplink(0x0108, "终端升级结果通知", {
  target,
  result: enum8("升级结果", ["done", "failed", "cancelled"]),
});
