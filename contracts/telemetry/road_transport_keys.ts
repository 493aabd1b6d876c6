/** The keys, other than the position, of road-transport terminals (JT/T 808, JT/T 1078, T/JSATL 12). */
import { defineListKey, defineNumberKey, defineTextKey } from "./key.ts";

const FLAG_NAMES_NOTE = "Space-separated names of the set bits, or none";
const TYRE_ORDER_NOTE = "By position, from the front left in a zigzag";
const PHASE_NOTE = "start, end or none";

export const roadTransportKeys = {
  status_flags: defineTextKey("Status flags", "状态位", {
    note: `${FLAG_NAMES_NOTE}: doors, locks, constellations and so on`,
  }),
  signal_flags: defineTextKey("Vehicle signals", "扩展车辆信号", {
    note: `${FLAG_NAMES_NOTE}: lamps, horn, reverse and so on`,
  }),
  io_flags: defineTextKey("I/O state", "IO 状态位", { note: FLAG_NAMES_NOTE }),
  load_state: defineTextKey("Load", "载货状态", { note: "empty, half or full" }),
  tachograph_speed_kmh: defineNumberKey("Tachograph speed", "行驶记录速度", { unit: "km/h" }),
  cargo_temperature_c: defineNumberKey("Cargo temperature", "车厢温度", { unit: "°C" }),
  analog_0: defineNumberKey("Analogue input 0", "模拟量 AD0"),
  analog_1: defineNumberKey("Analogue input 1", "模拟量 AD1"),
  alarm_to_confirm: defineNumberKey("Alarm that awaits confirmation", "待人工确认报警事件 ID"),
  video_lost_channels: defineListKey("Channels with no video", "视频信号丢失通道"),
  video_blocked_channels: defineListKey("Channels with blocked video", "视频信号遮挡通道"),
  failed_storage_units: defineListKey("Failed storage units", "故障存储器", {
    note: "1 to 12 are main units, 13 to 16 backups",
  }),
  driving_behaviour_flags: defineTextKey("Abnormal driving", "异常驾驶行为", { note: FLAG_NAMES_NOTE }),
  fatigue_percent: defineNumberKey("Fatigue, by video", "疲劳程度（视频）", { unit: "%", safety: true }),
  adas_event: defineTextKey("ADAS event", "高级驾驶辅助报警/事件", {
    note: "The alarm key of the event",
    safety: true,
  }),
  adas_phase: defineTextKey("ADAS event phase", "高级驾驶辅助报警状态", { note: PHASE_NOTE, safety: true }),
  lead_speed_kmh: defineNumberKey("Lead vehicle's speed", "前车车速", { unit: "km/h" }),
  headway_s: defineNumberKey("Headway", "前车/行人距离", { unit: "s" }),
  dsm_event: defineTextKey("Driver monitor event", "驾驶员状态报警/事件", {
    note: "The alarm key of the event",
    safety: true,
  }),
  dsm_phase: defineTextKey("Driver monitor event phase", "驾驶员状态报警状态", { note: PHASE_NOTE, safety: true }),
  fatigue_level: defineNumberKey("Fatigue, by driver monitor", "疲劳程度", { note: "1 to 10", safety: true }),
  blind_spot_event: defineTextKey("Blind spot event", "盲区监测报警/事件", {
    note: "The alarm key of the event",
    safety: true,
  }),
  blind_spot_phase: defineTextKey("Blind spot event phase", "盲区监测报警状态", { note: PHASE_NOTE, safety: true }),
  tyre_pressures_kpa: defineListKey("Tyre pressures", "胎压", { unit: "kPa", note: TYRE_ORDER_NOTE, safety: true }),
  tyre_temperatures_c: defineListKey("Tyre temperatures", "胎温", { unit: "°C", note: TYRE_ORDER_NOTE, safety: true }),
  tyre_batteries_percent: defineListKey("Tyre sensor batteries", "胎压传感器电量", {
    unit: "%",
    note: TYRE_ORDER_NOTE,
  }),
  // From device profiles.
  supply_voltage_v: defineNumberKey("Terminal supply voltage", "终端供电电压", { unit: "V" }),
  humidities_percent: defineListKey("Humidities", "湿度", { unit: "%" }),
  drum_rotation: defineTextKey("Mixer drum rotation", "罐体正反转", {
    note: "undetermined, forward, reverse or stopped",
  }),
  firmware_version: defineTextKey("Firmware version", "固件版本号"),
  iccid: defineTextKey("SIM card ICCID", "SIM 卡 ICCID"),
};
