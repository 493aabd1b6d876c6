// The titles of the columns that identify a vehicle, for a `TableLayout`.

export const PHONE_TITLES =
  "phone phonenumber phoneno mobile mobilenumber terminalphone sim simno simnumber simcard msisdn " +
  "手机 手机号 手机号码 终端手机号 终端手机号码 sim卡 sim号 sim卡号 sim卡号码 终端sim卡号 物联网卡号 通讯号 通讯号码";

export const VIN_TITLES =
  "vin vinno vinnumber vincode vin码 vin号 车辆vin 车辆vin码 车架号 车架号码 车辆识别代号 车辆识别代码 车辆识别码 车辆识别号";

export const PLATE_TITLES =
  "plate plateno platenumber licenseplate licenceplate numberplate 车牌 车牌号 车牌号码 号牌号码 牌照号";
