// The columns of a vehicle list, and the check that the file says which one holds the id that a terminal sends.
import { phoneDeviceId } from "../../../../../contracts/ids.ts";
import {
  normalizeTitle,
  PHONE_TITLES,
  PLATE_TITLES,
  stripNumberFormat,
  type Table,
  type TableLayout,
  unwrapCell,
  VIN_TITLES,
} from "../../../spreadsheet/mod.ts";
import { compactText, quoteText, UserError } from "../../../util/mod.ts";
import type { EnrolmentField } from "../enrolment_fields.ts";

/** Titles that other platforms use for the id in the frame header, in place of the SIM card's number. */
const WIRE_ID_TITLES =
  "终端标识 终端标识号 终端标识码 终端唯一标识 设备标识 设备标识码 唯一标识 通信号 通信号码 通讯id 通信id uniqueid";

// 联系电话 and similar titles are omitted on purpose: they are the driver's phone, not the terminal's. So are 到期日期 and
// 结束日期, which may concern the SIM card or the insurance.
export const VEHICLE_LIST_LAYOUT: TableLayout<EnrolmentField> = {
  titles: {
    source: "source protocol 协议 协议类型 通讯协议 通信协议 接入协议 终端协议 来源 数据来源 数据源",
    phone: [
      PHONE_TITLES,
      WIRE_ID_TITLES,
    ],
    deviceId: "deviceid device deviceno devicenumber 设备号 设备编号 设备id",
    vin: VIN_TITLES,
    plate: PLATE_TITLES,
    plateColour: "platecolour platecolor 车牌颜色 号牌颜色 牌照颜色",
    model: ["vehiclemodel 车辆型号", "model 车型"],
    tankVolume: "tankvolume tankvolumel 氢瓶总容积 气瓶总容积 储氢容积 储氢瓶总容积",
    fleet: [
      "fleet fleetname 车队 车队名 车队名称 所属车队",
      "lessee 承租方 承租方名称 承租人 承租单位 租赁客户",
      "organization organisation 组织名称 所属组织",
    ],
    fleetFrom: "fleetfrom from leasestart 起租日 起租日期 起租时间 租赁开始日期 租赁开始时间 租期开始 交车日期",
    fleetTo: "fleetto to leaseend 退租日 退租日期 退租时间 止租日期 租赁结束日期 租赁结束时间 租期结束 还车日期",
    installedFrom: "installedfrom installedat installdate installationdate 安装日期 安装时间 换装日期 更换日期",
    replaces:
      "replaces replaceddevice replacedterminal oldphone 原终端 旧终端 原终端手机号 旧终端手机号 原手机号 原sim卡号 原设备号",
    terminalId: "terminalid terminalno 终端id 终端id号 终端号 终端编号",
    profile: "profile deviceprofile 设备配置 终端配置 配置模板",
    authCode: "authcode authenticationcode 鉴权码 终端鉴权码",
    clockCorrection: "clockcorrection 时钟校正 时间校正",
  },
  isHeader: (fields) => fields.some((field) => field === "vin" || field === "phone" || field === "deviceId"),
  requiredTitles: "phone (手机号) or vin (车架号)",
  rowNoun: "vehicles",
};

/** This product's name and the standard's name for the id in the frame header. */
const UNAMBIGUOUS_PHONE_TITLE = /^(phone|terminalphone|终端手机号码?)$/;

const normalizeId = (cell = "") => stripNumberFormat(compactText(unwrapCell(cell))).toLowerCase();

/** Throws a UserError if a second column could hold the id that terminals send, and its values differ. */
export function rejectAmbiguousPhoneColumn({ header, chosenFields, readRecords }: Table<EnrolmentField>): void {
  const { titles, fields } = header;
  const phoneTitle = titles[fields.indexOf("phone")];
  if (!phoneTitle || chosenFields.includes("phone") || UNAMBIGUOUS_PHONE_TITLE.test(normalizeTitle(phoneTitle))) return;
  titles.forEach((title, column) => {
    const isWireIdTitle = !fields[column] &&
      WIRE_ID_TITLES.split(" ").some((id) => normalizeTitle(title).startsWith(id));
    const isTerminalId = fields[column] === "terminalId" && !chosenFields.includes("terminalId");
    if (!isWireIdTitle && !isTerminalId) return;
    // A terminal id has 7 characters before the 2019 edition. With 11 or 12 digits, it looks like a header's id.
    const idPattern = isTerminalId ? /^\d{11,12}$/ : /^[\da-f]{1,20}$/;
    for (const { row, cells, values } of readRecords()) {
      const [id, phone] = [normalizeId(cells[column]), normalizeId(values.phone)];
      if (!idPattern.test(id) || phoneDeviceId(id) === phoneDeviceId(phone)) continue;
      throw new UserError(
        `Which column holds the id that a terminal sends: ${quoteText(phoneTitle)} or ${quoteText(title)}? ` +
          `Row ${row} has ${quoteText(values.phone ?? "")} and ${quoteText(id)}. ` +
          "Choose one with --column phone=TITLE. GET /api/v1/refusals lists the ids that rejected terminals send.",
      );
    }
  });
}
