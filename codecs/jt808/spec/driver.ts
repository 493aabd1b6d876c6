/** Text, questions, menus and calls for the driver, and the driver's identity. */
import {
  bcd,
  bitField,
  bits,
  byEdition,
  bytesLeft,
  edition,
  flags,
  flagSet,
  is,
  list,
  struct,
  u8,
  when,
} from "../../spec/mod.ts";
import {
  downlink,
  enum8,
  fixedText,
  list8,
  replySerialFields,
  since2019,
  text16,
  text8,
  textToEnd,
  time,
  uplink,
} from "./common.ts";

const TEXT_FLAGS = { 2: "show", 3: "speak", 5: "canFaultCode" };

export const textMessage = downlink(0x8300, "文本信息下发", {
  flags: since2019(
    bits(u8({ original: "标志" }), {
      priority: bitField(0, 1, { values: { 1: "service", 2: "urgent", 3: "notice" } }),
      flags: flagSet(TEXT_FLAGS),
    }),
    flags(u8({ original: "标志" }), { 0: "urgent", 4: "advertScreen", ...TEXT_FLAGS }),
  ),
  ...when(edition("2019"), { kind: enum8("文本类型", { 1: "notice", 2: "service" }) }),
  text: textToEnd("文本信息", { maxBytes: 1024 }),
});

const ACTIONS = ["clear", "replace", "append", "edit"];
const eventId = u8({ original: "事件 ID" });
const answerId = u8({ original: "答案 ID" });
const infoType = u8({ original: "信息类型" });

// The list is optional after "clear", although some platforms send an empty one.
export const setEvents = downlink(0x8301, "事件设置", {
  action: enum8("设置类型", [...ACTIONS, "deleteListed"]),
  ...when(bytesLeft(), { events: list8("事件项列表", struct({}, { id: eventId, text: text8("事件内容") })) }),
});

export const eventReport = uplink(0x0301, "事件报告", { eventId });

export const question = downlink(0x8302, "提问下发", {
  flags: flags(u8({ original: "标志" }), { 0: "urgent", 3: "speak", 4: "advertScreen" }),
  question: text8("问题"),
  answers: list(struct({}, { id: answerId, text: text16("答案内容") }), { original: "候选答案列表" }),
});

export const questionAnswer = uplink(0x0302, "提问应答", { ...replySerialFields, answerId });

export const setInfoMenu = downlink(0x8303, "信息点播菜单设置", {
  action: enum8("设置类型", ACTIONS),
  ...when(bytesLeft(), { entries: list8("信息项列表", struct({}, { infoType, name: text16("信息名称") })) }),
});

export const infoSubscription = uplink(0x0303, "信息点播/取消", {
  infoType,
  action: enum8("点播/取消标志", ["cancel", "subscribe"]),
});
export const infoService = downlink(0x8304, "信息服务", { infoType, text: text16("信息内容") });

export const callBack = downlink(0x8400, "电话回拨", {
  kind: enum8("标志", ["call", "listen"]),
  number: textToEnd("电话号码", { maxBytes: 20 }),
});

export const setPhoneBook = downlink(0x8401, "设置电话本", {
  action: enum8("设置类型", ACTIONS),
  ...when(bytesLeft(), {
    contacts: list8(
      "联系人项",
      struct({}, {
        calls: enum8("标志", { 1: "in", 2: "out", 3: "both" }),
        number: text8("电话号码"),
        name: text8("联系人"),
      }),
    ),
  }),
});

const name = text8("驾驶员姓名");
const issuer = text8("发证机构名称");
const nationalId = fixedText(20, "驾驶员身份证号", { secret: true });
// A licence number is commonly the holder's national id.
const licence = (size: number) => fixedText(size, "从业资格证编码", { secret: true });

export const queryDriver = downlink(0x8702, "上报驾驶员身份信息请求");

// Terminals may end the body after the time or the read result, and early 2019 terminals omit the national id.
export const driverIdentity = uplink(
  0x0702,
  "驾驶员身份信息采集上报",
  byEdition(
    { 2011: struct({}, { name, nationalId, licence: licence(40), issuer }) },
    struct({}, {
      state: enum8("状态", { 1: "cardIn", 2: "cardOut" }),
      time: time("时间"),
      ...when(
        is("state", "cardIn"),
        when(bytesLeft(), {
          readResult: enum8("IC 卡读取结果", [
            "good",
            "keyCheckFailed",
            "cardLocked",
            "cardPulledOut",
            "dataCheckFailed",
          ]),
          ...when(
            is("readResult", "good"),
            when(bytesLeft(), {
              name,
              licence: licence(20),
              issuer,
              expiry: bcd(4, { original: "证件有效期", note: "YYYYMMDD" }),
              ...when(edition("2019"), when(bytesLeft(), { nationalId })),
            }),
          ),
        }),
      ),
    }),
  ),
);
