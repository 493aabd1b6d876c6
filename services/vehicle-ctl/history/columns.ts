// The columns of a history file.
import {
  type HeaderRow,
  PHONE_TITLES,
  PLATE_TITLES,
  type TableLayout,
  VIN_TITLES,
} from "../../shared/spreadsheet/mod.ts";
import { quoteText, UserError } from "../../shared/util/mod.ts";

// 行驶里程 and "distance" are omitted on purpose: they usually count from the start of a trip or a query.
const COLUMN_TITLES = {
  vehicle: "vehicle 车辆",
  vin: VIN_TITLES,
  phone: PHONE_TITLES,
  plate: PLATE_TITLES,
  time: [
    "eventtime gpstime devicetime fixtime 定位时间 gps时间 终端时间 设备时间 数据时间 采集时间 数据采集时间",
    "time timestamp datetime 时间",
  ],
  latitude: "latitude lat 纬度",
  longitude: "longitude lon lng long 经度",
  odometer: [
    "odometer odometerkm odometerm totalmileage totalmileagekm 总里程 累计里程 总行驶里程 仪表里程 里程表 里程表读数",
    "mileage 里程",
  ],
  speed: "speed speedkmh 速度 车速 gps速度",
};

export type HistoryField = keyof typeof COLUMN_TITLES;

/** A row's vehicle comes from the first of these that it fills. */
export const VEHICLE_FIELDS = ["vehicle", "vin", "phone", "plate"] as const;
export type VehicleField = typeof VEHICLE_FIELDS[number];

export const HISTORY_LAYOUT: TableLayout<HistoryField> = {
  titles: COLUMN_TITLES,
  isHeader: (fields) => fields.includes("time"),
  requiredTitles: "time (定位时间)",
  rowNoun: "reports",
};

export function requireHistoryColumns({ index, fields }: HeaderRow<HistoryField>, hasVehicleOption: boolean): void {
  function requireField(field: HistoryField, alternative = ""): void {
    if (fields.includes(field)) return;
    throw new UserError(
      `Row ${index + 1}: no column is the ${field}${alternative}. Choose one with --column ${field}=TITLE.`,
    );
  }
  if (fields.includes("latitude")) requireField("longitude");
  else if (fields.includes("longitude")) requireField("latitude");
  else requireField("odometer", " or a position");
  const hasVehicleColumn = VEHICLE_FIELDS.some((field) => fields.includes(field));
  if (!hasVehicleOption && !hasVehicleColumn) requireField("vin", ", phone or plate, and --vehicle is not set");
  if (hasVehicleOption && hasVehicleColumn) {
    throw new UserError(`Row ${index + 1}: a column identifies the vehicle. Omit --vehicle.`);
  }
}

const UNSUPPORTED_UNIT_PATTERN = /[\d万]\s*(km|千米|公里)|\b(mi|miles|mph|kn|knots)\b|英里|m\/s/;

/** True if a title such as "里程(m)" states metres. Throws if it states a unit other than metres and kilometres. */
export function isTitleInMetres(title: string): boolean {
  const text = title.normalize("NFKC").toLowerCase();
  if (UNSUPPORTED_UNIT_PATTERN.test(text)) {
    throw new UserError(`The unit of the column ${quoteText(title)} is not supported. Convert it to km or km/h.`);
  }
  return /(^|[^a-z])(m|metres|meters)\b|(?<!千)米/.test(text);
}
