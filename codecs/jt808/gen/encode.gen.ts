// Generated from the specs by `deno task gen`. Do not edit.
import * as runtime from "../../runtime/support.ts";
import * as nameTables from "./names.gen.ts";

const AREA_ANSWER_KEYS = ["layout", "kind", "records"] as const;
const AREA_ANSWER_KEYS_2 = ["layout", "kind", "count", "data"] as const;
const DELETE_CIRCLES_KEYS = ["ids"] as const;
const DELETE_POLYGONS_KEYS = ["ids"] as const;
const DELETE_RECTANGLES_KEYS = ["ids"] as const;
const DELETE_ROUTES_KEYS = ["ids"] as const;
const QUERY_AREAS_KEYS = ["kind", "ids"] as const;
const ROUTE_POINT_KEYS = [
  "pointId",
  "segmentId",
  "latitude",
  "longitude",
  "widthM",
  "attributes",
  "tooLongS",
  "tooShortS",
  "maxSpeedKmh",
  "overspeedDurationS",
  "nightMaxSpeedKmh",
] as const;
const LATITUDE_SCALE = { step: 1, offset: 0, divisor: 1000000, min: -2147483648, max: 2147483647 };
const LONGITUDE_SCALE = { step: 1, offset: 0, divisor: 1000000, min: -2147483648, max: 2147483647 };
const SET_CIRCLES_KEYS = ["action", "areas"] as const;
const AREAS_ELEMENT_KEYS = [
  "id",
  "attributes",
  "center",
  "radiusM",
  "startTime",
  "endTime",
  "maxSpeedKmh",
  "overspeedDurationS",
  "nightMaxSpeedKmh",
  "name",
] as const;
const CENTER_KEYS = ["latitude", "longitude"] as const;
const SET_POLYGON_KEYS = [
  "id",
  "attributes",
  "startTime",
  "endTime",
  "maxSpeedKmh",
  "overspeedDurationS",
  "vertices",
  "nightMaxSpeedKmh",
  "name",
] as const;
const VERTICES_ELEMENT_KEYS = ["latitude", "longitude"] as const;
const SET_RECTANGLES_KEYS = ["action", "areas"] as const;
const AREAS_ELEMENT_KEYS_2 = [
  "id",
  "attributes",
  "topLeft",
  "bottomRight",
  "startTime",
  "endTime",
  "maxSpeedKmh",
  "overspeedDurationS",
  "nightMaxSpeedKmh",
  "name",
] as const;
const TOP_LEFT_KEYS = ["latitude", "longitude"] as const;
const BOTTOM_RIGHT_KEYS = ["latitude", "longitude"] as const;
const SET_ROUTE_KEYS = ["id", "attributes", "startTime", "endTime", "points", "name"] as const;
const ATTACHMENT_END_KEYS = ["name", "fileType", "sizeBytes"] as const;
const ATTACHMENT_END_REPLY_KEYS = ["name", "fileType", "result", "gaps"] as const;
const GAPS_ELEMENT_KEYS = ["offset", "length"] as const;
const ATTACHMENT_FILE_KEYS = ["name", "sizeBytes"] as const;
const ATTACHMENT_LIST_KEYS = ["layout", "terminalId", "mark", "alarmNumber", "kind", "files"] as const;
const ATTACHMENT_LIST_KEYS_2 = ["layout", "mark", "alarmNumber", "kind", "files"] as const;
const ATTACHMENT_REQUEST_KEYS = ["layout", "host", "tcpPort", "udpPort", "mark", "alarmNumber", "reserved"] as const;
const ATTACHMENT_START_KEYS = ["name", "fileType", "sizeBytes"] as const;
const CHUNK_HEAD_KEYS = ["name", "offset", "length"] as const;
const HEILONGJIANG_CHUNK_HEAD_KEYS = ["name", "offset", "length"] as const;
const CALL_BACK_KEYS = ["kind", "number"] as const;
const DRIVER_IDENTITY_KEYS = ["name", "nationalId", "licence", "issuer"] as const;
const DRIVER_IDENTITY_KEYS_2 = [
  "state",
  "time",
  "readResult",
  "name",
  "licence",
  "issuer",
  "expiry",
  "nationalId",
] as const;
const EVENT_REPORT_KEYS = ["eventId"] as const;
const INFO_SERVICE_KEYS = ["infoType", "text"] as const;
const INFO_SUBSCRIPTION_KEYS = ["infoType", "action"] as const;
const QUERY_DRIVER_KEYS = [] as const;
const QUESTION_KEYS = ["flags", "question", "answers"] as const;
const ANSWERS_ELEMENT_KEYS = ["id", "text"] as const;
const QUESTION_ANSWER_KEYS = ["replySerial", "answerId"] as const;
const SET_EVENTS_KEYS = ["action", "events"] as const;
const EVENTS_ELEMENT_KEYS = ["id", "text"] as const;
const SET_INFO_MENU_KEYS = ["action", "entries"] as const;
const ENTRIES_ELEMENT_KEYS = ["infoType", "name"] as const;
const SET_PHONE_BOOK_KEYS = ["action", "contacts"] as const;
const CONTACTS_ELEMENT_KEYS = ["calls", "number", "name"] as const;
const TEXT_MESSAGE_KEYS = ["flags", "kind", "text"] as const;
const FLAGS_KEYS = ["priority", "flags"] as const;
const CONFIRM_ALARM_KEYS = ["alarmSerial", "alarms"] as const;
const EMBEDDED_REPORT_KEYS = [
  "alarms",
  "status",
  "latitude",
  "longitude",
  "altitudeM",
  "speedKmh",
  "directionDeg",
  "time",
  "items",
] as const;
const STATUS_KEYS = ["flags", "load"] as const;
const SPEED_KMH_SCALE = { step: 1, offset: 0, divisor: 10, min: 0, max: 65535 };
const LOCATION_ANSWER_KEYS = ["replySerial", "report"] as const;
const LOCATION_BATCH_KEYS = ["count", "kind", "reports"] as const;
const LOCATION_BLOCK_KEYS = [
  "alarms",
  "status",
  "latitude",
  "longitude",
  "altitudeM",
  "speedKmh",
  "directionDeg",
  "time",
] as const;
const LOCATION_QUERY_KEYS = [] as const;
const LOCATION_REPORT_KEYS = [
  "alarms",
  "status",
  "latitude",
  "longitude",
  "altitudeM",
  "speedKmh",
  "directionDeg",
  "time",
  "items",
] as const;
const TRACKING_KEYS = ["intervalS", "durationS"] as const;
const ENTRY_KEYS = ["id", "name", "value"] as const;
const LOCATION_ITEMS_IDS = new Map<unknown, number>([
  ["odometerKm", 0x01],
  ["fuelL", 0x02],
  ["tachographSpeedKmh", 0x03],
  ["alarmToConfirm", 0x04],
  ["tyrePressures", 0x05],
  ["cargoTemperature", 0x06],
  ["overspeed", 0x11],
  ["crossing", 0x12],
  ["segmentTime", 0x13],
  ["videoAlarms", 0x14],
  ["videoLost", 0x15],
  ["videoBlocked", 0x16],
  ["storageFaults", 0x17],
  ["abnormalDriving", 0x18],
  ["signals", 0x25],
  ["io", 0x2a],
  ["analog", 0x2b],
  ["signalStrength", 0x30],
  ["satellites", 0x31],
  ["adas", 0x64],
  ["driver", 0x65],
  ["tyres", 0x66],
  ["blindSpot", 0x67],
  ["harshDriving", 0x70],
]);
const ODOMETER_KM_SCALE = { step: 1, offset: 0, divisor: 10, min: 0, max: 4294967293 };
const FUEL_LSCALE = { step: 1, offset: 0, divisor: 10, min: 0, max: 65533 };
const TACHOGRAPH_SPEED_KMH_SCALE = { step: 1, offset: 0, divisor: 10, min: 0, max: 65533 };
const CARGO_TEMPERATURE_KEYS = ["layout", "celsius"] as const;
const OVERSPEED_KEYS = ["place", "placeId"] as const;
const CROSSING_KEYS = ["place", "placeId", "direction"] as const;
const SEGMENT_TIME_KEYS = ["segmentId", "drivingTimeS", "result"] as const;
const ABNORMAL_DRIVING_KEYS = ["kinds", "fatigue"] as const;
const ANALOG_KEYS = ["ad0", "ad1"] as const;
const LOCATION_ITEMS_IDS_2 = new Map<unknown, number>([
  ["temperaturesRaw", 0x51],
  ["drum", 0x52],
  ["wifi", 0x54],
  ["load", 0x55],
  ["humiditiesPercent", 0x58],
  ["supplyVoltageV", 0x61],
  ["cellTowers", 0xe1],
  ["firmware", 0xe2],
  ["extensions", 0xeb],
  ["iccid", 0xf1],
  ["imei", 0xf6],
  ["odometerKm", 0x01],
  ["fuelL", 0x02],
  ["tachographSpeedKmh", 0x03],
  ["alarmToConfirm", 0x04],
  ["tyrePressures", 0x05],
  ["cargoTemperature", 0x06],
  ["overspeed", 0x11],
  ["crossing", 0x12],
  ["segmentTime", 0x13],
  ["videoAlarms", 0x14],
  ["videoLost", 0x15],
  ["videoBlocked", 0x16],
  ["storageFaults", 0x17],
  ["abnormalDriving", 0x18],
  ["signals", 0x25],
  ["io", 0x2a],
  ["analog", 0x2b],
  ["signalStrength", 0x30],
  ["satellites", 0x31],
  ["adas", 0x64],
  ["driver", 0x65],
  ["tyres", 0x66],
  ["blindSpot", 0x67],
  ["harshDriving", 0x70],
]);
const WIFI_ELEMENT_KEYS = ["mac", "signal"] as const;
const HUMIDITIES_PERCENT_ELEMENT_SCALE = { step: 1, offset: 0, divisor: 10, min: 0, max: 65535 };
const SUPPLY_VOLTAGE_VSCALE = { step: 1, offset: 0, divisor: 100, min: 0, max: 65535 };
const CELL_TOWERS_KEYS = ["mcc", "mnc", "towers"] as const;
const TOWERS_ELEMENT_KEYS = ["lac", "cellId", "signal"] as const;
const EXTENSIONS_IDS = new Map<unknown, number>([["iccid", 0xb2]]);
const LOCATION_ITEMS_IDS_3 = new Map<unknown, number>([
  ["obdData", 0xea],
  ["odometerKm", 0x01],
  ["fuelL", 0x02],
  ["tachographSpeedKmh", 0x03],
  ["alarmToConfirm", 0x04],
  ["tyrePressures", 0x05],
  ["cargoTemperature", 0x06],
  ["overspeed", 0x11],
  ["crossing", 0x12],
  ["segmentTime", 0x13],
  ["videoAlarms", 0x14],
  ["videoLost", 0x15],
  ["videoBlocked", 0x16],
  ["storageFaults", 0x17],
  ["abnormalDriving", 0x18],
  ["signals", 0x25],
  ["io", 0x2a],
  ["analog", 0x2b],
  ["signalStrength", 0x30],
  ["satellites", 0x31],
  ["adas", 0x64],
  ["driver", 0x65],
  ["tyres", 0x66],
  ["blindSpot", 0x67],
  ["harshDriving", 0x70],
]);
const OBD_DATA_IDS = new Map<unknown, number>([["odometer", 0x03]]);
const ODOMETER_KEYS = ["method", "totalKm"] as const;
const TOTAL_KM_SCALE = { step: 1, offset: 0, divisor: 1000, min: 0, max: 4294967293 };
const MEDIA_DATA_KEYS = ["mediaId", "type", "format", "event", "channel", "location", "data"] as const;
const MEDIA_EVENT_KEYS = ["mediaId", "type", "format", "event", "channel"] as const;
const MEDIA_LIST_KEYS = ["replySerial", "records"] as const;
const RECORDS_ELEMENT_KEYS = ["mediaId", "type", "channel", "event", "location"] as const;
const MEDIA_REPLY_KEYS = ["mediaId", "packetNumbers"] as const;
const RECORD_AUDIO_KEYS = ["command", "durationS", "destination", "sampleRate"] as const;
const SEARCH_MEDIA_KEYS = ["type", "channel", "event", "startTime", "endTime"] as const;
const SHOOT_KEYS = [
  "channel",
  "command",
  "intervalS",
  "destination",
  "resolution",
  "quality",
  "brightness",
  "contrast",
  "saturation",
  "hue",
] as const;
const SHOOT_ANSWER_KEYS = ["replySerial", "result", "mediaIds"] as const;
const UPLOAD_MEDIA_KEYS = ["type", "channel", "event", "startTime", "endTime", "afterwards"] as const;
const UPLOAD_ONE_MEDIA_KEYS = ["mediaId", "afterwards"] as const;
const OBD_LOCATION_BATCH_KEYS = ["reports"] as const;
const OBD_TIME_REPLY_KEYS = ["year", "month", "day", "hour", "minute", "second", "result"] as const;
const OBD_TIME_REQUEST_KEYS = [] as const;
const PARAMETER_VALUES_KEYS = ["replySerial", "count", "parameters"] as const;
const ENTRY_KEYS_2 = ["id", "name", "value", "length"] as const;
const PARAMETERS_IDS = new Map<unknown, number>([
  ["heartbeatPeriodS", 0x01],
  ["tcpReplyTimeoutS", 0x02],
  ["tcpRetries", 0x03],
  ["udpReplyTimeoutS", 0x04],
  ["udpRetries", 0x05],
  ["smsReplyTimeoutS", 0x06],
  ["smsRetries", 0x07],
  ["mainApn", 0x10],
  ["mainUser", 0x11],
  ["mainPassword", 0x12],
  ["mainHost", 0x13],
  ["backupApn", 0x14],
  ["backupUser", 0x15],
  ["backupPassword", 0x16],
  ["backupHost", 0x17],
  ["tcpPort", 0x18],
  ["udpPort", 0x19],
  ["icCardHost", 0x1a],
  ["icCardTcpPort", 0x1b],
  ["icCardUdpPort", 0x1c],
  ["icCardBackupHost", 0x1d],
  ["reportBy", 0x20],
  ["reportScheme", 0x21],
  ["noDriverReportPeriodS", 0x22],
  ["secondaryApn", 0x23],
  ["secondaryUser", 0x24],
  ["secondaryPassword", 0x25],
  ["secondaryHost", 0x26],
  ["sleepReportPeriodS", 0x27],
  ["emergencyReportPeriodS", 0x28],
  ["reportPeriodS", 0x29],
  ["reportDistanceM", 0x2c],
  ["noDriverReportDistanceM", 0x2d],
  ["sleepReportDistanceM", 0x2e],
  ["emergencyReportDistanceM", 0x2f],
  ["turnAngleDeg", 0x30],
  ["movementRadiusM", 0x31],
  ["bannedHours", 0x32],
  ["platformPhone", 0x40],
  ["resetPhone", 0x41],
  ["factoryResetPhone", 0x42],
  ["platformSmsPhone", 0x43],
  ["alarmSmsPhone", 0x44],
  ["answerCalls", 0x45],
  ["callLimitS", 0x46],
  ["monthlyCallLimitS", 0x47],
  ["listenInPhone", 0x48],
  ["regulatorSmsPhone", 0x49],
  ["suppressedAlarms", 0x50],
  ["smsAlarms", 0x51],
  ["photoAlarms", 0x52],
  ["storedPhotoAlarms", 0x53],
  ["criticalAlarms", 0x54],
  ["speedLimitKmh", 0x55],
  ["overspeedDurationS", 0x56],
  ["continuousDrivingLimitS", 0x57],
  ["dailyDrivingLimitS", 0x58],
  ["leastRestS", 0x59],
  ["longestParkingS", 0x5a],
  ["overspeedMarginKmh", 0x5b],
  ["fatigueMarginS", 0x5c],
  ["collision", 0x5d],
  ["rolloverAngleDeg", 0x5e],
  ["photosByTime", 0x64],
  ["photosByDistance", 0x65],
  ["imageQuality", 0x70],
  ["brightness", 0x71],
  ["contrast", 0x72],
  ["saturation", 0x73],
  ["hue", 0x74],
  ["video", 0x75],
  ["channels", 0x76],
  ["channelVideo", 0x77],
  ["alarmRecording", 0x79],
  ["suppressedVideoAlarms", 0x7a],
  ["imageAnalysis", 0x7b],
  ["wakeUp", 0x7c],
  ["odometerKm", 0x80],
  ["province", 0x81],
  ["city", 0x82],
  ["plate", 0x83],
  ["plateColor", 0x84],
  ["constellations", 0x90],
  ["gnssBaud", 0x91],
  ["gnssOutputPeriod", 0x92],
  ["gnssSamplingPeriodS", 0x93],
  ["gnssUpload", 0x94],
  ["gnssUploadAmount", 0x95],
  ["can1SamplingPeriodMs", 0x0100],
  ["can1UploadPeriodS", 0x0101],
  ["can2SamplingPeriodMs", 0x0102],
  ["can2UploadPeriodS", 0x0103],
  ["adasTuning", 0xf364],
  ["driverTuning", 0xf365],
  ["tyreTuning", 0xf366],
  ["blindSpotTuning", 0xf367],
]);
const BANNED_HOURS_KEYS = ["startHour", "startMinute", "endHour", "endMinute"] as const;
const OVERSPEED_MARGIN_KMH_SCALE = { step: 1, offset: 0, divisor: 10, min: 0, max: 4294967295 };
const COLLISION_KEYS = ["durationMs", "accelerationG"] as const;
const ACCELERATION_GSCALE = { step: 1, offset: 0, divisor: 10, min: 0, max: 255 };
const DURATION_MS_SCALE = { step: 4, offset: 0, divisor: 1, min: 0, max: 255 };
const PHOTOS_BY_TIME_KEYS = ["cameras", "unit", "interval"] as const;
const PHOTOS_BY_DISTANCE_KEYS = ["cameras", "unit", "interval"] as const;
const VIDEO_KEYS = ["live", "stored", "overlay", "audioOutput"] as const;
const CHANNELS_KEYS = ["audioVideoCount", "audioCount", "videoCount", "channels"] as const;
const CHANNELS_ELEMENT_KEYS = ["physical", "logical", "kind", "panTilt"] as const;
const CHANNEL_VIDEO_ELEMENT_KEYS = ["channel", "live", "stored", "overlay"] as const;
const ALARM_RECORDING_KEYS = ["storagePercent", "durationMin", "leadInMin"] as const;
const IMAGE_ANALYSIS_KEYS = ["passengerCapacity", "fatigueThreshold"] as const;
const WAKE_UP_KEYS = ["modes", "conditions", "weekdays", "enabledSlots", "slots"] as const;
const SLOTS_ELEMENT_KEYS = ["on", "off"] as const;
const ODOMETER_KM_SCALE_2 = { step: 1, offset: 0, divisor: 10, min: 0, max: 4294967295 };
const CAN_ID_KEYS = ["periodMs", "can"] as const;
const CAN_KEYS = ["id", "averaged", "extended", "channel"] as const;
const QUERY_ALL_PARAMETERS_KEYS = [] as const;
const QUERY_PARAMETERS_KEYS = ["ids"] as const;
const SET_PARAMETERS_KEYS = ["count", "parameters"] as const;
const HEADER_KEYS = [
  "messageId",
  "properties",
  "protocolVersion",
  "phone",
  "serial",
  "packetTotal",
  "packetNumber",
] as const;
const PROPERTIES_KEYS = ["bodyLength", "encryption", "split", "versioned", "reserved"] as const;
const ADAS_ALARM_KEYS = [
  "alarmId",
  "phase",
  "type",
  "level",
  "leadSpeedKmh",
  "headwayS",
  "departureSide",
  "signKind",
  "signValue",
  "situation",
  "mark",
] as const;
const HEADWAY_SSCALE = { step: 1, offset: 0, divisor: 10, min: 0, max: 255 };
const ALARM_MARK_KEYS = ["layout", "terminalId", "time", "sequence", "attachmentCount", "reserved"] as const;
const ALARM_MARK_KEYS_2 = ["layout", "terminalId", "time", "sequence", "attachmentCount"] as const;
const ALARM_SITUATION_KEYS = ["speedKmh", "altitudeM", "latitude", "longitude", "time", "state"] as const;
const BLIND_SPOT_ALARM_KEYS = ["alarmId", "phase", "type", "situation", "mark"] as const;
const DRIVER_ALARM_KEYS = ["alarmId", "phase", "type", "level", "fatigue", "reserved", "situation", "mark"] as const;
const GUANGDONG_MARK_KEYS = ["terminalId", "time", "sequence", "attachmentCount", "reserved"] as const;
const HARSH_DRIVING_ALARM_KEYS = [
  "alarmId",
  "phase",
  "type",
  "timeThreshold",
  "threshold1",
  "threshold2",
  "situation",
  "mark",
] as const;
const HEILONGJIANG_MARK_KEYS = ["terminalId", "time", "sequence", "attachmentCount"] as const;
const HUNAN_MARK_KEYS = ["terminalId", "time", "sequence", "attachmentCount", "reserved"] as const;
const JIANGSU_MARK_KEYS = ["terminalId", "time", "sequence", "attachmentCount", "reserved"] as const;
const SICHUAN_MARK_KEYS = ["terminalId", "time", "sequence", "attachmentCount", "reserved"] as const;
const TYRE_KEYS = ["position", "flags", "pressureKpa", "temperatureC", "batteryPercent"] as const;
const TYRE_ALARM_KEYS = ["layout", "alarmId", "phase", "situation", "mark", "tyres"] as const;
const AUTHENTICATE_KEYS = ["authCode", "imei", "softwareVersion"] as const;
const HEARTBEAT_KEYS = [] as const;
const LINK_CHECK_KEYS = [] as const;
const LOGOUT_KEYS = [] as const;
const PLATFORM_KEY_KEYS = ["exponent", "modulus"] as const;
const PLATFORM_REPLY_KEYS = ["replySerial", "messageId", "result"] as const;
const REGISTER_KEYS = ["province", "city", "maker", "model", "terminalId", "plateColor", "plate"] as const;
const REGISTER_REPLY_KEYS = ["replySerial", "result", "authCode"] as const;
const RESEND_REQUEST_KEYS = ["layout", "firstSerial", "packetNumbers"] as const;
const RESEND_REQUEST_KEYS_2 = ["firstSerial", "packetNumbers"] as const;
const TERMINAL_KEY_KEYS = ["exponent", "modulus"] as const;
const TERMINAL_REPLY_KEYS = ["replySerial", "messageId", "result"] as const;
const TERMINAL_RESEND_REQUEST_KEYS = ["layout", "firstSerial", "packetNumbers"] as const;
const TIME_REPLY_KEYS = ["time"] as const;
const TIME_REQUEST_KEYS = [] as const;
const QUERY_ATTRIBUTES_KEYS = [] as const;
const TERMINAL_ATTRIBUTES_KEYS = [
  "layout",
  "type",
  "maker",
  "model",
  "terminalId",
  "iccid",
  "hardwareVersion",
  "firmwareVersion",
  "gnss",
  "radio",
] as const;
const TERMINAL_ATTRIBUTES_KEYS_2 = [
  "type",
  "maker",
  "model",
  "terminalId",
  "iccid",
  "hardwareVersion",
  "firmwareVersion",
  "gnss",
  "radio",
] as const;
const TERMINAL_CONTROL_KEYS = ["command", "arguments"] as const;
const UPGRADE_KEYS = ["target", "maker", "version", "data"] as const;
const UPGRADE_RESULT_KEYS = ["target", "result"] as const;
const CAN_DATA_KEYS = ["count", "time", "frames"] as const;
const FRAMES_ELEMENT_KEYS = ["can", "data"] as const;
const COMPRESSED_REPORT_KEYS = ["data"] as const;
const PASS_DOWN_KEYS = ["type", "data"] as const;
const DATA_KEYS = ["layout", "peripherals"] as const;
const DATA_KEYS_2 = ["layout", "data"] as const;
const PASS_UP_KEYS = ["type", "data"] as const;
const PERIPHERALS_ELEMENT_KEYS = ["peripheral", "value"] as const;
const VALUE_KEYS = ["state", "faults"] as const;
const VALUE_KEYS_2 = ["company", "model", "hardwareVersion", "softwareVersion", "deviceId", "customerCode"] as const;
const READ_TACHOGRAPH_KEYS = ["command", "data"] as const;
const SET_TACHOGRAPH_KEYS = ["command", "data"] as const;
const TACHOGRAPH_DATA_KEYS = ["replySerial", "command", "data"] as const;
const VEHICLE_CONTROL_KEYS = ["count", "controls"] as const;
const VEHICLE_CONTROL_KEYS_2 = ["control"] as const;
const CONTROL_KEYS = ["doors", "reserved"] as const;
const VEHICLE_CONTROL_ANSWER_KEYS = ["replySerial", "report"] as const;
const VEHICLE_CONTROLS_IDS = new Map<unknown, number>([["doors", 0x01]]);
const WAYBILL_KEYS = ["data"] as const;
const CONTROL_LIVE_KEYS = ["channel", "command", "close", "stream"] as const;
const CONTROL_PLAYBACK_KEYS = ["channel", "command", "rate", "seekTime"] as const;
const CONTROL_UPLOAD_KEYS = ["replySerial", "command"] as const;
const FOCUS_KEYS = ["channel", "change"] as const;
const INFRARED_LAMP_KEYS = ["channel", "state"] as const;
const IRIS_KEYS = ["channel", "change"] as const;
const LIST_RECORDINGS_KEYS = [
  "channel",
  "startTime",
  "endTime",
  "videoAlarms",
  "alarms",
  "media",
  "stream",
  "store",
] as const;
const LIVE_STATUS_KEYS = ["channel", "packetLossPercent"] as const;
const PAN_TILT_KEYS = ["channel", "direction", "speed"] as const;
const PASSENGER_COUNT_KEYS = ["startTime", "endTime", "boarded", "alighted"] as const;
const QUERY_VIDEO_ATTRIBUTES_KEYS = [] as const;
const RECORDING_LIST_KEYS = ["replySerial", "recordings"] as const;
const RECORDINGS_ELEMENT_KEYS = [
  "channel",
  "startTime",
  "endTime",
  "videoAlarms",
  "alarms",
  "media",
  "stream",
  "store",
  "sizeBytes",
] as const;
const START_LIVE_KEYS = ["host", "tcpPort", "udpPort", "channel", "kind", "stream"] as const;
const START_PLAYBACK_KEYS = [
  "host",
  "tcpPort",
  "udpPort",
  "channel",
  "media",
  "stream",
  "store",
  "mode",
  "rate",
  "startTime",
  "endTime",
] as const;
const UPLOAD_FINISHED_KEYS = ["replySerial", "result"] as const;
const UPLOAD_RECORDINGS_KEYS = [
  "host",
  "port",
  "user",
  "password",
  "path",
  "channel",
  "startTime",
  "endTime",
  "videoAlarms",
  "alarms",
  "media",
  "stream",
  "store",
  "links",
] as const;
const VIDEO_ATTRIBUTES_KEYS = [
  "audioCodec",
  "audioChannels",
  "sampleRate",
  "sampleSize",
  "audioFrameLength",
  "audioOutput",
  "videoCodec",
  "maxAudioChannels",
  "maxVideoChannels",
] as const;
const WIPER_KEYS = ["channel", "state"] as const;
const ZOOM_KEYS = ["channel", "change"] as const;
const VIDEO_ENCODING_KEYS = ["rateControl", "resolution", "keyFrameInterval", "framesPerS", "bitRateKbps"] as const;

/** 查询区域或线路数据应答 · JT/T 808, 查询区域或线路数据应答 */
export function writeAreaAnswer(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const layout = runtime.getMembers(value).layout;
    const start = offset;
    writeLayout: {
      let layoutError: runtime.EncodeException | undefined;
      if (layout === undefined || layout === "bodies") {
        try {
          const fields = runtime.requireObject(value, "", AREA_ANSWER_KEYS);
          const kind = runtime.encodeEnum(fields.kind, "kind", nameTables.KIND, 0, 255);
          bytes[offset] = kind;
          offset += 1;
          const records = runtime.requireArray(fields.records, "records");
          const count = runtime.requireAtMost(records.length, "records", 4294967295, "elements");
          bytes[offset] = count >>> 24;
          bytes[offset + 1] = count >>> 16;
          bytes[offset + 2] = count >>> 8;
          bytes[offset + 3] = count;
          offset += 4;
          let index = 0;
          try {
            for (; index < records.length; index++) {
              const element = records[index];
              if (kind === 1) {
                offset = writeSetCircles(context, bytes, offset, element, "");
              } else if (kind === 2) {
                offset = writeSetRectangles(context, bytes, offset, element, "");
              } else if (kind === 3) {
                offset = writeSetPolygon(context, bytes, offset, element, "");
              } else if (kind === 4) {
                offset = writeSetRoute(context, bytes, offset, element, "");
              } else {
                runtime.throwEncodeError(
                  "out_of_range",
                  "",
                  "has a layout only when kind is circle, or kind is rectangle, or kind is polygon, or kind is route",
                );
              }
            }
          } catch (thrown) {
            throw runtime.prefixExceptionPath(thrown, `records[${index}]`);
          }
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      if (layout === undefined || layout === "bytes") {
        try {
          const fields2 = runtime.requireObject(value, "", AREA_ANSWER_KEYS_2);
          const kind2 = runtime.encodeEnum(fields2.kind, "kind", nameTables.KIND, 0, 255);
          bytes[offset] = kind2;
          offset += 1;
          const count2 = runtime.requireInteger(fields2.count, "count", 0, 4294967295);
          bytes[offset] = count2 >>> 24;
          bytes[offset + 1] = count2 >>> 16;
          bytes[offset + 2] = count2 >>> 8;
          bytes[offset + 3] = count2;
          offset += 4;
          offset = runtime.writeHex(bytes, offset, fields2.data, "data");
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      throw layoutError ?? runtime.throwExpectedOneOf(layout, "layout", ["bodies", "bytes"]);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 删除圆形区域 · JT/T 808, 删除圆形区域 */
export function writeDeleteCircles(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", DELETE_CIRCLES_KEYS);
    const ids = runtime.requireArray(fields.ids, "ids");
    runtime.requireAtMost(ids.length, "ids", 125, "elements");
    const count = runtime.requireAtMost(ids.length, "ids", 255, "elements");
    bytes[offset] = count;
    offset += 1;
    let index = 0;
    try {
      for (; index < ids.length; index++) {
        const element = ids[index];
        const idsElement = runtime.requireInteger(element, "", 0, 4294967295);
        bytes[offset] = idsElement >>> 24;
        bytes[offset + 1] = idsElement >>> 16;
        bytes[offset + 2] = idsElement >>> 8;
        bytes[offset + 3] = idsElement;
        offset += 4;
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `ids[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 删除多边形区域 · JT/T 808, 删除多边形区域 */
export function writeDeletePolygons(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", DELETE_POLYGONS_KEYS);
    const ids = runtime.requireArray(fields.ids, "ids");
    runtime.requireAtMost(ids.length, "ids", 125, "elements");
    const count = runtime.requireAtMost(ids.length, "ids", 255, "elements");
    bytes[offset] = count;
    offset += 1;
    let index = 0;
    try {
      for (; index < ids.length; index++) {
        const element = ids[index];
        const idsElement = runtime.requireInteger(element, "", 0, 4294967295);
        bytes[offset] = idsElement >>> 24;
        bytes[offset + 1] = idsElement >>> 16;
        bytes[offset + 2] = idsElement >>> 8;
        bytes[offset + 3] = idsElement;
        offset += 4;
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `ids[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 删除矩形区域 · JT/T 808, 删除矩形区域 */
export function writeDeleteRectangles(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", DELETE_RECTANGLES_KEYS);
    const ids = runtime.requireArray(fields.ids, "ids");
    runtime.requireAtMost(ids.length, "ids", 125, "elements");
    const count = runtime.requireAtMost(ids.length, "ids", 255, "elements");
    bytes[offset] = count;
    offset += 1;
    let index = 0;
    try {
      for (; index < ids.length; index++) {
        const element = ids[index];
        const idsElement = runtime.requireInteger(element, "", 0, 4294967295);
        bytes[offset] = idsElement >>> 24;
        bytes[offset + 1] = idsElement >>> 16;
        bytes[offset + 2] = idsElement >>> 8;
        bytes[offset + 3] = idsElement;
        offset += 4;
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `ids[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 删除路线 · JT/T 808, 删除路线 */
export function writeDeleteRoutes(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", DELETE_ROUTES_KEYS);
    const ids = runtime.requireArray(fields.ids, "ids");
    runtime.requireAtMost(ids.length, "ids", 125, "elements");
    const count = runtime.requireAtMost(ids.length, "ids", 255, "elements");
    bytes[offset] = count;
    offset += 1;
    let index = 0;
    try {
      for (; index < ids.length; index++) {
        const element = ids[index];
        const idsElement = runtime.requireInteger(element, "", 0, 4294967295);
        bytes[offset] = idsElement >>> 24;
        bytes[offset + 1] = idsElement >>> 16;
        bytes[offset + 2] = idsElement >>> 8;
        bytes[offset + 3] = idsElement;
        offset += 4;
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `ids[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 查询区域或线路数据 · JT/T 808, 查询区域或线路数据 */
export function writeQueryAreas(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", QUERY_AREAS_KEYS);
    const kind = runtime.encodeEnum(fields.kind, "kind", nameTables.KIND, 0, 255);
    bytes[offset] = kind;
    offset += 1;
    const ids = runtime.requireArray(fields.ids, "ids");
    const count = runtime.requireAtMost(ids.length, "ids", 4294967295, "elements");
    bytes[offset] = count >>> 24;
    bytes[offset + 1] = count >>> 16;
    bytes[offset + 2] = count >>> 8;
    bytes[offset + 3] = count;
    offset += 4;
    let index = 0;
    try {
      for (; index < ids.length; index++) {
        const element = ids[index];
        const idsElement = runtime.requireInteger(element, "", 0, 4294967295);
        bytes[offset] = idsElement >>> 24;
        bytes[offset + 1] = idsElement >>> 16;
        bytes[offset + 2] = idsElement >>> 8;
        bytes[offset + 3] = idsElement;
        offset += 4;
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `ids[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 拐点项 · Its segment runs to the next point */
export function writeRoutePoint(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", ROUTE_POINT_KEYS);
    const pointId = runtime.requireInteger(fields.pointId, "pointId", 0, 4294967295);
    bytes[offset] = pointId >>> 24;
    bytes[offset + 1] = pointId >>> 16;
    bytes[offset + 2] = pointId >>> 8;
    bytes[offset + 3] = pointId;
    offset += 4;
    const segmentId = runtime.requireInteger(fields.segmentId, "segmentId", 0, 4294967295);
    bytes[offset] = segmentId >>> 24;
    bytes[offset + 1] = segmentId >>> 16;
    bytes[offset + 2] = segmentId >>> 8;
    bytes[offset + 3] = segmentId;
    offset += 4;
    const latitude = runtime.encodeScaledNumber(fields.latitude, "latitude", LATITUDE_SCALE);
    bytes[offset] = latitude >>> 24;
    bytes[offset + 1] = latitude >>> 16;
    bytes[offset + 2] = latitude >>> 8;
    bytes[offset + 3] = latitude;
    offset += 4;
    const longitude = runtime.encodeScaledNumber(fields.longitude, "longitude", LONGITUDE_SCALE);
    bytes[offset] = longitude >>> 24;
    bytes[offset + 1] = longitude >>> 16;
    bytes[offset + 2] = longitude >>> 8;
    bytes[offset + 3] = longitude;
    offset += 4;
    const widthM = runtime.requireInteger(fields.widthM, "widthM", 0, 255);
    bytes[offset] = widthM;
    offset += 1;
    const attributes = runtime.encodeFlags(fields.attributes, "attributes", nameTables.ATTRIBUTES, 0xff);
    bytes[offset] = attributes;
    offset += 1;
    if ((attributes & 0x01) !== 0) {
      const tooLongS = runtime.requireInteger(fields.tooLongS, "tooLongS", 0, 65535);
      bytes[offset] = tooLongS >>> 8;
      bytes[offset + 1] = tooLongS;
      offset += 2;
      const tooShortS = runtime.requireInteger(fields.tooShortS, "tooShortS", 0, 65535);
      bytes[offset] = tooShortS >>> 8;
      bytes[offset + 1] = tooShortS;
      offset += 2;
    } else {
      runtime.assertAbsent(fields.tooLongS, "tooLongS", "attributes has drivingTime");
      runtime.assertAbsent(fields.tooShortS, "tooShortS", "attributes has drivingTime");
    }
    if ((attributes & 0x02) !== 0) {
      const maxSpeedKmh = runtime.requireInteger(fields.maxSpeedKmh, "maxSpeedKmh", 0, 65535);
      bytes[offset] = maxSpeedKmh >>> 8;
      bytes[offset + 1] = maxSpeedKmh;
      offset += 2;
      const overspeedDurationS = runtime.requireInteger(fields.overspeedDurationS, "overspeedDurationS", 0, 255);
      bytes[offset] = overspeedDurationS;
      offset += 1;
      if (context.edition === "2019") {
        const nightMaxSpeedKmh = runtime.requireInteger(fields.nightMaxSpeedKmh, "nightMaxSpeedKmh", 0, 65535);
        bytes[offset] = nightMaxSpeedKmh >>> 8;
        bytes[offset + 1] = nightMaxSpeedKmh;
        offset += 2;
      } else {
        runtime.assertAbsent(fields.nightMaxSpeedKmh, "nightMaxSpeedKmh", "the edition is 2019");
      }
    } else {
      runtime.assertAbsent(fields.maxSpeedKmh, "maxSpeedKmh", "attributes has speedLimit");
      runtime.assertAbsent(fields.overspeedDurationS, "overspeedDurationS", "attributes has speedLimit");
      runtime.assertAbsent(fields.nightMaxSpeedKmh, "nightMaxSpeedKmh", "attributes has speedLimit");
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 设置圆形区域 · JT/T 808, 设置圆形区域 */
export function writeSetCircles(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", SET_CIRCLES_KEYS);
    const action = runtime.encodeEnum(fields.action, "action", nameTables.ACTION, 0, 255);
    bytes[offset] = action;
    offset += 1;
    const areas = runtime.requireArray(fields.areas, "areas");
    const count = runtime.requireAtMost(areas.length, "areas", 255, "elements");
    bytes[offset] = count;
    offset += 1;
    let index = 0;
    try {
      for (; index < areas.length; index++) {
        const element = areas[index];
        const fields2 = runtime.requireObject(element, "", AREAS_ELEMENT_KEYS);
        const id = runtime.requireInteger(fields2.id, "id", 0, 4294967295);
        bytes[offset] = id >>> 24;
        bytes[offset + 1] = id >>> 16;
        bytes[offset + 2] = id >>> 8;
        bytes[offset + 3] = id;
        offset += 4;
        const attributes = runtime.encodeFlags(
          fields2.attributes,
          "attributes",
          nameTables.ATTRIBUTES_TIME_WINDOW,
          0xffff,
        );
        bytes[offset] = attributes >>> 8;
        bytes[offset + 1] = attributes;
        offset += 2;
        const center = runtime.requireObject(fields2.center, "center", CENTER_KEYS);
        const latitude = runtime.encodeScaledNumber(center.latitude, "center.latitude", LATITUDE_SCALE);
        bytes[offset] = latitude >>> 24;
        bytes[offset + 1] = latitude >>> 16;
        bytes[offset + 2] = latitude >>> 8;
        bytes[offset + 3] = latitude;
        offset += 4;
        const longitude = runtime.encodeScaledNumber(center.longitude, "center.longitude", LONGITUDE_SCALE);
        bytes[offset] = longitude >>> 24;
        bytes[offset + 1] = longitude >>> 16;
        bytes[offset + 2] = longitude >>> 8;
        bytes[offset + 3] = longitude;
        offset += 4;
        const radiusM = runtime.requireInteger(fields2.radiusM, "radiusM", 0, 4294967295);
        bytes[offset] = radiusM >>> 24;
        bytes[offset + 1] = radiusM >>> 16;
        bytes[offset + 2] = radiusM >>> 8;
        bytes[offset + 3] = radiusM;
        offset += 4;
        if ((attributes & 0x01) !== 0) {
          offset = runtime.writeTime(bytes, offset, fields2.startTime, "startTime", context.zone, true);
          offset = runtime.writeTime(bytes, offset, fields2.endTime, "endTime", context.zone, true);
        } else {
          runtime.assertAbsent(fields2.startTime, "startTime", "attributes has timeWindow");
          runtime.assertAbsent(fields2.endTime, "endTime", "attributes has timeWindow");
        }
        if ((attributes & 0x02) !== 0) {
          const maxSpeedKmh = runtime.requireInteger(fields2.maxSpeedKmh, "maxSpeedKmh", 0, 65535);
          bytes[offset] = maxSpeedKmh >>> 8;
          bytes[offset + 1] = maxSpeedKmh;
          offset += 2;
          const overspeedDurationS = runtime.requireInteger(fields2.overspeedDurationS, "overspeedDurationS", 0, 255);
          bytes[offset] = overspeedDurationS;
          offset += 1;
          if (context.edition === "2019") {
            const nightMaxSpeedKmh = runtime.requireInteger(fields2.nightMaxSpeedKmh, "nightMaxSpeedKmh", 0, 65535);
            bytes[offset] = nightMaxSpeedKmh >>> 8;
            bytes[offset + 1] = nightMaxSpeedKmh;
            offset += 2;
          } else {
            runtime.assertAbsent(fields2.nightMaxSpeedKmh, "nightMaxSpeedKmh", "the edition is 2019");
          }
        } else {
          runtime.assertAbsent(fields2.maxSpeedKmh, "maxSpeedKmh", "attributes has speedLimit");
          runtime.assertAbsent(fields2.overspeedDurationS, "overspeedDurationS", "attributes has speedLimit");
          runtime.assertAbsent(fields2.nightMaxSpeedKmh, "nightMaxSpeedKmh", "attributes has speedLimit");
        }
        if (context.edition === "2019") {
          const lengthOffset = offset;
          offset += 2;
          offset = runtime.writeTextValue(bytes, offset, fields2.name, "name", "gbk");
          const length = runtime.requireAtMost(offset - lengthOffset - 2, "name", 65535, "bytes");
          bytes[lengthOffset] = length >>> 8;
          bytes[lengthOffset + 1] = length;
        } else {
          runtime.assertAbsent(fields2.name, "name", "the edition is 2019");
        }
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `areas[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 设置多边形区域 · JT/T 808, 设置多边形区域 */
export function writeSetPolygon(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", SET_POLYGON_KEYS);
    const id = runtime.requireInteger(fields.id, "id", 0, 4294967295);
    bytes[offset] = id >>> 24;
    bytes[offset + 1] = id >>> 16;
    bytes[offset + 2] = id >>> 8;
    bytes[offset + 3] = id;
    offset += 4;
    const attributes = runtime.encodeFlags(fields.attributes, "attributes", nameTables.ATTRIBUTES_TIME_WINDOW, 0xffff);
    bytes[offset] = attributes >>> 8;
    bytes[offset + 1] = attributes;
    offset += 2;
    if ((attributes & 0x01) !== 0) {
      offset = runtime.writeTime(bytes, offset, fields.startTime, "startTime", context.zone, true);
      offset = runtime.writeTime(bytes, offset, fields.endTime, "endTime", context.zone, true);
    } else {
      runtime.assertAbsent(fields.startTime, "startTime", "attributes has timeWindow");
      runtime.assertAbsent(fields.endTime, "endTime", "attributes has timeWindow");
    }
    if ((attributes & 0x02) !== 0) {
      const maxSpeedKmh = runtime.requireInteger(fields.maxSpeedKmh, "maxSpeedKmh", 0, 65535);
      bytes[offset] = maxSpeedKmh >>> 8;
      bytes[offset + 1] = maxSpeedKmh;
      offset += 2;
      const overspeedDurationS = runtime.requireInteger(fields.overspeedDurationS, "overspeedDurationS", 0, 255);
      bytes[offset] = overspeedDurationS;
      offset += 1;
    } else {
      runtime.assertAbsent(fields.maxSpeedKmh, "maxSpeedKmh", "attributes has speedLimit");
      runtime.assertAbsent(fields.overspeedDurationS, "overspeedDurationS", "attributes has speedLimit");
    }
    const vertices = runtime.requireArray(fields.vertices, "vertices");
    const count = runtime.requireAtMost(vertices.length, "vertices", 65535, "elements");
    bytes[offset] = count >>> 8;
    bytes[offset + 1] = count;
    offset += 2;
    let index = 0;
    try {
      for (; index < vertices.length; index++) {
        const element = vertices[index];
        const fields2 = runtime.requireObject(element, "", VERTICES_ELEMENT_KEYS);
        const latitude = runtime.encodeScaledNumber(fields2.latitude, "latitude", LATITUDE_SCALE);
        bytes[offset] = latitude >>> 24;
        bytes[offset + 1] = latitude >>> 16;
        bytes[offset + 2] = latitude >>> 8;
        bytes[offset + 3] = latitude;
        offset += 4;
        const longitude = runtime.encodeScaledNumber(fields2.longitude, "longitude", LONGITUDE_SCALE);
        bytes[offset] = longitude >>> 24;
        bytes[offset + 1] = longitude >>> 16;
        bytes[offset + 2] = longitude >>> 8;
        bytes[offset + 3] = longitude;
        offset += 4;
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `vertices[${index}]`);
    }
    if ((attributes & 0x02) !== 0) {
      if (context.edition === "2019") {
        const nightMaxSpeedKmh = runtime.requireInteger(fields.nightMaxSpeedKmh, "nightMaxSpeedKmh", 0, 65535);
        bytes[offset] = nightMaxSpeedKmh >>> 8;
        bytes[offset + 1] = nightMaxSpeedKmh;
        offset += 2;
      } else {
        runtime.assertAbsent(fields.nightMaxSpeedKmh, "nightMaxSpeedKmh", "the edition is 2019");
      }
    } else {
      runtime.assertAbsent(fields.nightMaxSpeedKmh, "nightMaxSpeedKmh", "attributes has speedLimit");
    }
    if (context.edition === "2019") {
      const lengthOffset = offset;
      offset += 2;
      offset = runtime.writeTextValue(bytes, offset, fields.name, "name", "gbk");
      const length = runtime.requireAtMost(offset - lengthOffset - 2, "name", 65535, "bytes");
      bytes[lengthOffset] = length >>> 8;
      bytes[lengthOffset + 1] = length;
    } else {
      runtime.assertAbsent(fields.name, "name", "the edition is 2019");
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 设置矩形区域 · JT/T 808, 设置矩形区域 */
export function writeSetRectangles(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", SET_RECTANGLES_KEYS);
    const action = runtime.encodeEnum(fields.action, "action", nameTables.ACTION, 0, 255);
    bytes[offset] = action;
    offset += 1;
    const areas = runtime.requireArray(fields.areas, "areas");
    const count = runtime.requireAtMost(areas.length, "areas", 255, "elements");
    bytes[offset] = count;
    offset += 1;
    let index = 0;
    try {
      for (; index < areas.length; index++) {
        const element = areas[index];
        const fields2 = runtime.requireObject(element, "", AREAS_ELEMENT_KEYS_2);
        const id = runtime.requireInteger(fields2.id, "id", 0, 4294967295);
        bytes[offset] = id >>> 24;
        bytes[offset + 1] = id >>> 16;
        bytes[offset + 2] = id >>> 8;
        bytes[offset + 3] = id;
        offset += 4;
        const attributes = runtime.encodeFlags(
          fields2.attributes,
          "attributes",
          nameTables.ATTRIBUTES_TIME_WINDOW,
          0xffff,
        );
        bytes[offset] = attributes >>> 8;
        bytes[offset + 1] = attributes;
        offset += 2;
        const topLeft = runtime.requireObject(fields2.topLeft, "topLeft", TOP_LEFT_KEYS);
        const latitude = runtime.encodeScaledNumber(topLeft.latitude, "topLeft.latitude", LATITUDE_SCALE);
        bytes[offset] = latitude >>> 24;
        bytes[offset + 1] = latitude >>> 16;
        bytes[offset + 2] = latitude >>> 8;
        bytes[offset + 3] = latitude;
        offset += 4;
        const longitude = runtime.encodeScaledNumber(topLeft.longitude, "topLeft.longitude", LONGITUDE_SCALE);
        bytes[offset] = longitude >>> 24;
        bytes[offset + 1] = longitude >>> 16;
        bytes[offset + 2] = longitude >>> 8;
        bytes[offset + 3] = longitude;
        offset += 4;
        const bottomRight = runtime.requireObject(fields2.bottomRight, "bottomRight", BOTTOM_RIGHT_KEYS);
        const latitude2 = runtime.encodeScaledNumber(bottomRight.latitude, "bottomRight.latitude", LATITUDE_SCALE);
        bytes[offset] = latitude2 >>> 24;
        bytes[offset + 1] = latitude2 >>> 16;
        bytes[offset + 2] = latitude2 >>> 8;
        bytes[offset + 3] = latitude2;
        offset += 4;
        const longitude2 = runtime.encodeScaledNumber(bottomRight.longitude, "bottomRight.longitude", LONGITUDE_SCALE);
        bytes[offset] = longitude2 >>> 24;
        bytes[offset + 1] = longitude2 >>> 16;
        bytes[offset + 2] = longitude2 >>> 8;
        bytes[offset + 3] = longitude2;
        offset += 4;
        if ((attributes & 0x01) !== 0) {
          offset = runtime.writeTime(bytes, offset, fields2.startTime, "startTime", context.zone, true);
          offset = runtime.writeTime(bytes, offset, fields2.endTime, "endTime", context.zone, true);
        } else {
          runtime.assertAbsent(fields2.startTime, "startTime", "attributes has timeWindow");
          runtime.assertAbsent(fields2.endTime, "endTime", "attributes has timeWindow");
        }
        if ((attributes & 0x02) !== 0) {
          const maxSpeedKmh = runtime.requireInteger(fields2.maxSpeedKmh, "maxSpeedKmh", 0, 65535);
          bytes[offset] = maxSpeedKmh >>> 8;
          bytes[offset + 1] = maxSpeedKmh;
          offset += 2;
          const overspeedDurationS = runtime.requireInteger(fields2.overspeedDurationS, "overspeedDurationS", 0, 255);
          bytes[offset] = overspeedDurationS;
          offset += 1;
          if (context.edition === "2019") {
            const nightMaxSpeedKmh = runtime.requireInteger(fields2.nightMaxSpeedKmh, "nightMaxSpeedKmh", 0, 65535);
            bytes[offset] = nightMaxSpeedKmh >>> 8;
            bytes[offset + 1] = nightMaxSpeedKmh;
            offset += 2;
          } else {
            runtime.assertAbsent(fields2.nightMaxSpeedKmh, "nightMaxSpeedKmh", "the edition is 2019");
          }
        } else {
          runtime.assertAbsent(fields2.maxSpeedKmh, "maxSpeedKmh", "attributes has speedLimit");
          runtime.assertAbsent(fields2.overspeedDurationS, "overspeedDurationS", "attributes has speedLimit");
          runtime.assertAbsent(fields2.nightMaxSpeedKmh, "nightMaxSpeedKmh", "attributes has speedLimit");
        }
        if (context.edition === "2019") {
          const lengthOffset = offset;
          offset += 2;
          offset = runtime.writeTextValue(bytes, offset, fields2.name, "name", "gbk");
          const length = runtime.requireAtMost(offset - lengthOffset - 2, "name", 65535, "bytes");
          bytes[lengthOffset] = length >>> 8;
          bytes[lengthOffset + 1] = length;
        } else {
          runtime.assertAbsent(fields2.name, "name", "the edition is 2019");
        }
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `areas[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 设置路线 · JT/T 808, 设置路线 */
export function writeSetRoute(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", SET_ROUTE_KEYS);
    const id = runtime.requireInteger(fields.id, "id", 0, 4294967295);
    bytes[offset] = id >>> 24;
    bytes[offset + 1] = id >>> 16;
    bytes[offset + 2] = id >>> 8;
    bytes[offset + 3] = id;
    offset += 4;
    const attributes = runtime.encodeFlags(
      fields.attributes,
      "attributes",
      nameTables.ATTRIBUTES_TIME_WINDOW_2,
      0xffff,
    );
    bytes[offset] = attributes >>> 8;
    bytes[offset + 1] = attributes;
    offset += 2;
    if ((attributes & 0x01) !== 0) {
      offset = runtime.writeTime(bytes, offset, fields.startTime, "startTime", context.zone, true);
      offset = runtime.writeTime(bytes, offset, fields.endTime, "endTime", context.zone, true);
    } else {
      runtime.assertAbsent(fields.startTime, "startTime", "attributes has timeWindow");
      runtime.assertAbsent(fields.endTime, "endTime", "attributes has timeWindow");
    }
    const points = runtime.requireArray(fields.points, "points");
    const count = runtime.requireAtMost(points.length, "points", 65535, "elements");
    bytes[offset] = count >>> 8;
    bytes[offset + 1] = count;
    offset += 2;
    let index = 0;
    try {
      for (; index < points.length; index++) {
        const element = points[index];
        offset = writeRoutePoint(context, bytes, offset, element, "");
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `points[${index}]`);
    }
    if (context.edition === "2019") {
      const lengthOffset = offset;
      offset += 2;
      offset = runtime.writeTextValue(bytes, offset, fields.name, "name", "gbk");
      const length = runtime.requireAtMost(offset - lengthOffset - 2, "name", 65535, "bytes");
      bytes[lengthOffset] = length >>> 8;
      bytes[lengthOffset + 1] = length;
    } else {
      runtime.assertAbsent(fields.name, "name", "the edition is 2019");
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 文件上传完成消息 · T/JSATL 12, 文件上传完成消息 */
export function writeAttachmentEnd(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", ATTACHMENT_END_KEYS);
    const lengthOffset = offset;
    offset += 1;
    offset = runtime.writeTextValue(bytes, offset, fields.name, "name", "gbk");
    const length = runtime.requireAtMost(offset - lengthOffset - 1, "name", 255, "bytes");
    bytes[lengthOffset] = length;
    const fileType = runtime.encodeEnum(fields.fileType, "fileType", nameTables.FILE_TYPE, 0, 255);
    bytes[offset] = fileType;
    offset += 1;
    const sizeBytes = runtime.requireInteger(fields.sizeBytes, "sizeBytes", 0, 4294967295);
    bytes[offset] = sizeBytes >>> 24;
    bytes[offset + 1] = sizeBytes >>> 16;
    bytes[offset + 2] = sizeBytes >>> 8;
    bytes[offset + 3] = sizeBytes;
    offset += 4;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 文件上传完成消息应答 · T/JSATL 12, 文件上传完成消息应答 */
export function writeAttachmentEndReply(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", ATTACHMENT_END_REPLY_KEYS);
    const lengthOffset = offset;
    offset += 1;
    offset = runtime.writeTextValue(bytes, offset, fields.name, "name", "gbk");
    const length = runtime.requireAtMost(offset - lengthOffset - 1, "name", 255, "bytes");
    bytes[lengthOffset] = length;
    const fileType = runtime.encodeEnum(fields.fileType, "fileType", nameTables.FILE_TYPE, 0, 255);
    bytes[offset] = fileType;
    offset += 1;
    const result = runtime.encodeEnum(fields.result, "result", nameTables.RESULT, 0, 255);
    bytes[offset] = result;
    offset += 1;
    const gaps = runtime.requireArray(fields.gaps, "gaps");
    const count = runtime.requireAtMost(gaps.length, "gaps", 255, "elements");
    bytes[offset] = count;
    offset += 1;
    let index = 0;
    try {
      for (; index < gaps.length; index++) {
        const element = gaps[index];
        const fields2 = runtime.requireObject(element, "", GAPS_ELEMENT_KEYS);
        const offset2 = runtime.requireInteger(fields2.offset, "offset", 0, 4294967295);
        bytes[offset] = offset2 >>> 24;
        bytes[offset + 1] = offset2 >>> 16;
        bytes[offset + 2] = offset2 >>> 8;
        bytes[offset + 3] = offset2;
        offset += 4;
        const length2 = runtime.requireInteger(fields2.length, "length", 0, 4294967295);
        bytes[offset] = length2 >>> 24;
        bytes[offset + 1] = length2 >>> 16;
        bytes[offset + 2] = length2 >>> 8;
        bytes[offset + 3] = length2;
        offset += 4;
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `gaps[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 附件信息 */
export function writeAttachmentFile(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", ATTACHMENT_FILE_KEYS);
    const lengthOffset = offset;
    offset += 1;
    offset = runtime.writeTextValue(bytes, offset, fields.name, "name", "gbk");
    const length = runtime.requireAtMost(offset - lengthOffset - 1, "name", 255, "bytes");
    bytes[lengthOffset] = length;
    const sizeBytes = runtime.requireInteger(fields.sizeBytes, "sizeBytes", 0, 4294967295);
    bytes[offset] = sizeBytes >>> 24;
    bytes[offset + 1] = sizeBytes >>> 16;
    bytes[offset + 2] = sizeBytes >>> 8;
    bytes[offset + 3] = sizeBytes;
    offset += 4;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 报警附件信息消息 · T/JSATL 12, 报警附件信息消息 */
export function writeAttachmentList(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const layout = runtime.getMembers(value).layout;
    const start = offset;
    writeLayout: {
      let layoutError: runtime.EncodeException | undefined;
      if (layout === undefined || layout === "jiangsu") {
        try {
          const fields = runtime.requireObject(value, "", ATTACHMENT_LIST_KEYS);
          const start2 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields.terminalId, "terminalId", "gbk");
          offset = runtime.padText(bytes, start2, offset, "terminalId", 7, "nul");
          offset = writeJiangsuMark(context, bytes, offset, fields.mark, "mark");
          const start3 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields.alarmNumber, "alarmNumber", "gbk");
          offset = runtime.padText(bytes, start3, offset, "alarmNumber", 32, "nul");
          const kind = runtime.encodeEnum(fields.kind, "kind", nameTables.KIND_FIRST, 0, 255);
          bytes[offset] = kind;
          offset += 1;
          const files = runtime.requireArray(fields.files, "files");
          const count = runtime.requireAtMost(files.length, "files", 255, "elements");
          bytes[offset] = count;
          offset += 1;
          let index = 0;
          try {
            for (; index < files.length; index++) {
              const element = files[index];
              offset = writeAttachmentFile(context, bytes, offset, element, "");
            }
          } catch (thrown) {
            throw runtime.prefixExceptionPath(thrown, `files[${index}]`);
          }
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      if (layout === undefined || layout === "guangdong") {
        try {
          const fields2 = runtime.requireObject(value, "", ATTACHMENT_LIST_KEYS);
          const start4 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields2.terminalId, "terminalId", "gbk");
          offset = runtime.padText(bytes, start4, offset, "terminalId", 30, "nul");
          offset = writeGuangdongMark(context, bytes, offset, fields2.mark, "mark");
          const start5 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields2.alarmNumber, "alarmNumber", "gbk");
          offset = runtime.padText(bytes, start5, offset, "alarmNumber", 32, "nul");
          const kind2 = runtime.encodeEnum(fields2.kind, "kind", nameTables.KIND_FIRST, 0, 255);
          bytes[offset] = kind2;
          offset += 1;
          const files2 = runtime.requireArray(fields2.files, "files");
          const count2 = runtime.requireAtMost(files2.length, "files", 255, "elements");
          bytes[offset] = count2;
          offset += 1;
          let index2 = 0;
          try {
            for (; index2 < files2.length; index2++) {
              const element2 = files2[index2];
              offset = writeAttachmentFile(context, bytes, offset, element2, "");
            }
          } catch (thrown) {
            throw runtime.prefixExceptionPath(thrown, `files[${index2}]`);
          }
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      if (layout === undefined || layout === "sichuan") {
        try {
          const fields3 = runtime.requireObject(value, "", ATTACHMENT_LIST_KEYS);
          const start6 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields3.terminalId, "terminalId", "gbk");
          offset = runtime.padText(bytes, start6, offset, "terminalId", 30, "nul");
          offset = writeSichuanMark(context, bytes, offset, fields3.mark, "mark");
          const start7 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields3.alarmNumber, "alarmNumber", "gbk");
          offset = runtime.padText(bytes, start7, offset, "alarmNumber", 32, "nul");
          const kind3 = runtime.encodeEnum(fields3.kind, "kind", nameTables.KIND_FIRST, 0, 255);
          bytes[offset] = kind3;
          offset += 1;
          const files3 = runtime.requireArray(fields3.files, "files");
          const count3 = runtime.requireAtMost(files3.length, "files", 255, "elements");
          bytes[offset] = count3;
          offset += 1;
          let index3 = 0;
          try {
            for (; index3 < files3.length; index3++) {
              const element3 = files3[index3];
              offset = writeAttachmentFile(context, bytes, offset, element3, "");
            }
          } catch (thrown) {
            throw runtime.prefixExceptionPath(thrown, `files[${index3}]`);
          }
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      if (layout === undefined || layout === "heilongjiang") {
        try {
          const fields4 = runtime.requireObject(value, "", ATTACHMENT_LIST_KEYS_2);
          offset = writeHeilongjiangMark(context, bytes, offset, fields4.mark, "mark");
          const start8 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields4.alarmNumber, "alarmNumber", "gbk");
          offset = runtime.padText(bytes, start8, offset, "alarmNumber", 32, "nul");
          const kind4 = runtime.encodeEnum(fields4.kind, "kind", nameTables.KIND_FIRST, 0, 255);
          bytes[offset] = kind4;
          offset += 1;
          const files4 = runtime.requireArray(fields4.files, "files");
          const count4 = runtime.requireAtMost(files4.length, "files", 255, "elements");
          bytes[offset] = count4;
          offset += 1;
          let index4 = 0;
          try {
            for (; index4 < files4.length; index4++) {
              const element4 = files4[index4];
              offset = writeAttachmentFile(context, bytes, offset, element4, "");
            }
          } catch (thrown) {
            throw runtime.prefixExceptionPath(thrown, `files[${index4}]`);
          }
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      if (layout === undefined || layout === "hunan") {
        try {
          const fields5 = runtime.requireObject(value, "", ATTACHMENT_LIST_KEYS);
          const start9 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields5.terminalId, "terminalId", "gbk");
          offset = runtime.padText(bytes, start9, offset, "terminalId", 7, "nul");
          offset = writeHunanMark(context, bytes, offset, fields5.mark, "mark");
          const start10 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields5.alarmNumber, "alarmNumber", "gbk");
          offset = runtime.padText(bytes, start10, offset, "alarmNumber", 32, "nul");
          const kind5 = runtime.encodeEnum(fields5.kind, "kind", nameTables.KIND_FIRST, 0, 255);
          bytes[offset] = kind5;
          offset += 1;
          const files5 = runtime.requireArray(fields5.files, "files");
          const count5 = runtime.requireAtMost(files5.length, "files", 255, "elements");
          bytes[offset] = count5;
          offset += 1;
          let index5 = 0;
          try {
            for (; index5 < files5.length; index5++) {
              const element5 = files5[index5];
              offset = writeAttachmentFile(context, bytes, offset, element5, "");
            }
          } catch (thrown) {
            throw runtime.prefixExceptionPath(thrown, `files[${index5}]`);
          }
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      throw layoutError ??
        runtime.throwExpectedOneOf(layout, "layout", ["jiangsu", "guangdong", "sichuan", "heilongjiang", "hunan"]);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 报警附件上传指令 · T/JSATL 12, 报警附件上传指令 */
export function writeAttachmentRequest(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const layout = runtime.getMembers(value).layout;
    const start = offset;
    writeLayout: {
      let layoutError: runtime.EncodeException | undefined;
      if (layout === undefined || layout === "jiangsu") {
        try {
          const fields = runtime.requireObject(value, "", ATTACHMENT_REQUEST_KEYS);
          const lengthOffset = offset;
          offset += 1;
          offset = runtime.writeTextValue(bytes, offset, fields.host, "host", "gbk");
          const length = runtime.requireAtMost(offset - lengthOffset - 1, "host", 255, "bytes");
          bytes[lengthOffset] = length;
          const tcpPort = runtime.requireInteger(fields.tcpPort, "tcpPort", 0, 65535);
          bytes[offset] = tcpPort >>> 8;
          bytes[offset + 1] = tcpPort;
          offset += 2;
          const udpPort = runtime.requireInteger(fields.udpPort, "udpPort", 0, 65535);
          bytes[offset] = udpPort >>> 8;
          bytes[offset + 1] = udpPort;
          offset += 2;
          offset = writeJiangsuMark(context, bytes, offset, fields.mark, "mark");
          const start2 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields.alarmNumber, "alarmNumber", "gbk");
          offset = runtime.padText(bytes, start2, offset, "alarmNumber", 32, "nul");
          offset = runtime.writeReserved(bytes, offset, fields.reserved, "reserved", 16);
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      if (layout === undefined || layout === "guangdong") {
        try {
          const fields2 = runtime.requireObject(value, "", ATTACHMENT_REQUEST_KEYS);
          const lengthOffset2 = offset;
          offset += 1;
          offset = runtime.writeTextValue(bytes, offset, fields2.host, "host", "gbk");
          const length2 = runtime.requireAtMost(offset - lengthOffset2 - 1, "host", 255, "bytes");
          bytes[lengthOffset2] = length2;
          const tcpPort2 = runtime.requireInteger(fields2.tcpPort, "tcpPort", 0, 65535);
          bytes[offset] = tcpPort2 >>> 8;
          bytes[offset + 1] = tcpPort2;
          offset += 2;
          const udpPort2 = runtime.requireInteger(fields2.udpPort, "udpPort", 0, 65535);
          bytes[offset] = udpPort2 >>> 8;
          bytes[offset + 1] = udpPort2;
          offset += 2;
          offset = writeGuangdongMark(context, bytes, offset, fields2.mark, "mark");
          const start3 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields2.alarmNumber, "alarmNumber", "gbk");
          offset = runtime.padText(bytes, start3, offset, "alarmNumber", 32, "nul");
          offset = runtime.writeReserved(bytes, offset, fields2.reserved, "reserved", 16);
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      if (layout === undefined || layout === "sichuan") {
        try {
          const fields3 = runtime.requireObject(value, "", ATTACHMENT_REQUEST_KEYS);
          const lengthOffset3 = offset;
          offset += 1;
          offset = runtime.writeTextValue(bytes, offset, fields3.host, "host", "gbk");
          const length3 = runtime.requireAtMost(offset - lengthOffset3 - 1, "host", 255, "bytes");
          bytes[lengthOffset3] = length3;
          const tcpPort3 = runtime.requireInteger(fields3.tcpPort, "tcpPort", 0, 65535);
          bytes[offset] = tcpPort3 >>> 8;
          bytes[offset + 1] = tcpPort3;
          offset += 2;
          const udpPort3 = runtime.requireInteger(fields3.udpPort, "udpPort", 0, 65535);
          bytes[offset] = udpPort3 >>> 8;
          bytes[offset + 1] = udpPort3;
          offset += 2;
          offset = writeSichuanMark(context, bytes, offset, fields3.mark, "mark");
          const start4 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields3.alarmNumber, "alarmNumber", "gbk");
          offset = runtime.padText(bytes, start4, offset, "alarmNumber", 32, "nul");
          offset = runtime.writeReserved(bytes, offset, fields3.reserved, "reserved", 16);
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      if (layout === undefined || layout === "heilongjiang") {
        try {
          const fields4 = runtime.requireObject(value, "", ATTACHMENT_REQUEST_KEYS);
          const lengthOffset4 = offset;
          offset += 1;
          offset = runtime.writeTextValue(bytes, offset, fields4.host, "host", "gbk");
          const length4 = runtime.requireAtMost(offset - lengthOffset4 - 1, "host", 255, "bytes");
          bytes[lengthOffset4] = length4;
          const tcpPort4 = runtime.requireInteger(fields4.tcpPort, "tcpPort", 0, 65535);
          bytes[offset] = tcpPort4 >>> 8;
          bytes[offset + 1] = tcpPort4;
          offset += 2;
          const udpPort4 = runtime.requireInteger(fields4.udpPort, "udpPort", 0, 65535);
          bytes[offset] = udpPort4 >>> 8;
          bytes[offset + 1] = udpPort4;
          offset += 2;
          offset = writeHeilongjiangMark(context, bytes, offset, fields4.mark, "mark");
          const start5 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields4.alarmNumber, "alarmNumber", "gbk");
          offset = runtime.padText(bytes, start5, offset, "alarmNumber", 32, "nul");
          offset = runtime.writeReserved(bytes, offset, fields4.reserved, "reserved", 16);
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      if (layout === undefined || layout === "hunan") {
        try {
          const fields5 = runtime.requireObject(value, "", ATTACHMENT_REQUEST_KEYS);
          const lengthOffset5 = offset;
          offset += 1;
          offset = runtime.writeTextValue(bytes, offset, fields5.host, "host", "gbk");
          const length5 = runtime.requireAtMost(offset - lengthOffset5 - 1, "host", 255, "bytes");
          bytes[lengthOffset5] = length5;
          const tcpPort5 = runtime.requireInteger(fields5.tcpPort, "tcpPort", 0, 65535);
          bytes[offset] = tcpPort5 >>> 8;
          bytes[offset + 1] = tcpPort5;
          offset += 2;
          const udpPort5 = runtime.requireInteger(fields5.udpPort, "udpPort", 0, 65535);
          bytes[offset] = udpPort5 >>> 8;
          bytes[offset + 1] = udpPort5;
          offset += 2;
          offset = writeHunanMark(context, bytes, offset, fields5.mark, "mark");
          const start6 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields5.alarmNumber, "alarmNumber", "gbk");
          offset = runtime.padText(bytes, start6, offset, "alarmNumber", 32, "nul");
          offset = runtime.writeReserved(bytes, offset, fields5.reserved, "reserved", 16);
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      throw layoutError ??
        runtime.throwExpectedOneOf(layout, "layout", ["jiangsu", "guangdong", "sichuan", "heilongjiang", "hunan"]);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 文件信息上传 · T/JSATL 12, 文件信息上传 */
export function writeAttachmentStart(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", ATTACHMENT_START_KEYS);
    const lengthOffset = offset;
    offset += 1;
    offset = runtime.writeTextValue(bytes, offset, fields.name, "name", "gbk");
    const length = runtime.requireAtMost(offset - lengthOffset - 1, "name", 255, "bytes");
    bytes[lengthOffset] = length;
    const fileType = runtime.encodeEnum(fields.fileType, "fileType", nameTables.FILE_TYPE, 0, 255);
    bytes[offset] = fileType;
    offset += 1;
    const sizeBytes = runtime.requireInteger(fields.sizeBytes, "sizeBytes", 0, 4294967295);
    bytes[offset] = sizeBytes >>> 24;
    bytes[offset + 1] = sizeBytes >>> 16;
    bytes[offset + 2] = sizeBytes >>> 8;
    bytes[offset + 3] = sizeBytes;
    offset += 4;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 文件数据上传 · T/JSATL 12, 文件数据上传 · Unframed; `length` bytes of data follow */
export function writeChunkHead(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", CHUNK_HEAD_KEYS);
    offset = runtime.writeHex(bytes, offset, "30316364", "");
    const start = offset;
    offset = runtime.writeTextValue(bytes, offset, fields.name, "name", "gbk");
    offset = runtime.padText(bytes, start, offset, "name", 50, "nul");
    const offset2 = runtime.requireInteger(fields.offset, "offset", 0, 4294967295);
    bytes[offset] = offset2 >>> 24;
    bytes[offset + 1] = offset2 >>> 16;
    bytes[offset + 2] = offset2 >>> 8;
    bytes[offset + 3] = offset2;
    offset += 4;
    const length = runtime.requireInteger(fields.length, "length", 0, 4294967295);
    bytes[offset] = length >>> 24;
    bytes[offset + 1] = length >>> 16;
    bytes[offset + 2] = length >>> 8;
    bytes[offset + 3] = length;
    offset += 4;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 文件数据上传 · T/JSATL 12, 文件数据上传 · Unframed; `length` bytes of data follow */
export function writeHeilongjiangChunkHead(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", HEILONGJIANG_CHUNK_HEAD_KEYS);
    offset = runtime.writeHex(bytes, offset, "30316364", "");
    const lengthOffset = offset;
    offset += 1;
    offset = runtime.writeTextValue(bytes, offset, fields.name, "name", "gbk");
    const length = runtime.requireAtMost(offset - lengthOffset - 1, "name", 255, "bytes");
    bytes[lengthOffset] = length;
    const offset2 = runtime.requireInteger(fields.offset, "offset", 0, 4294967295);
    bytes[offset] = offset2 >>> 24;
    bytes[offset + 1] = offset2 >>> 16;
    bytes[offset + 2] = offset2 >>> 8;
    bytes[offset + 3] = offset2;
    offset += 4;
    const length2 = runtime.requireInteger(fields.length, "length", 0, 4294967295);
    bytes[offset] = length2 >>> 24;
    bytes[offset + 1] = length2 >>> 16;
    bytes[offset + 2] = length2 >>> 8;
    bytes[offset + 3] = length2;
    offset += 4;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 电话回拨 · JT/T 808, 电话回拨 */
export function writeCallBack(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", CALL_BACK_KEYS);
    const kind = runtime.encodeEnum(fields.kind, "kind", nameTables.KIND_CALL, 0, 255);
    bytes[offset] = kind;
    offset += 1;
    const start = offset;
    offset = runtime.writeTextValue(bytes, offset, fields.number, "number", "gbk");
    runtime.requireAtMost(offset - start, "number", 20, "bytes");
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 驾驶员身份信息采集上报 · JT/T 808, 驾驶员身份信息采集上报 */
export function writeDriverIdentity(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    if (context.edition === "2011") {
      const fields = runtime.requireObject(value, "", DRIVER_IDENTITY_KEYS);
      const lengthOffset = offset;
      offset += 1;
      offset = runtime.writeTextValue(bytes, offset, fields.name, "name", "gbk");
      const length = runtime.requireAtMost(offset - lengthOffset - 1, "name", 255, "bytes");
      bytes[lengthOffset] = length;
      const start = offset;
      offset = runtime.writeTextValue(bytes, offset, fields.nationalId, "nationalId", "gbk");
      offset = runtime.padText(bytes, start, offset, "nationalId", 20, "nul");
      const start2 = offset;
      offset = runtime.writeTextValue(bytes, offset, fields.licence, "licence", "gbk");
      offset = runtime.padText(bytes, start2, offset, "licence", 40, "nul");
      const lengthOffset2 = offset;
      offset += 1;
      offset = runtime.writeTextValue(bytes, offset, fields.issuer, "issuer", "gbk");
      const length2 = runtime.requireAtMost(offset - lengthOffset2 - 1, "issuer", 255, "bytes");
      bytes[lengthOffset2] = length2;
    } else {
      const fields2 = runtime.requireObject(value, "", DRIVER_IDENTITY_KEYS_2);
      const state2 = runtime.encodeEnum(fields2.state, "state", nameTables.STATE, 0, 255);
      bytes[offset] = state2;
      offset += 1;
      offset = runtime.writeTime(bytes, offset, fields2.time, "time", context.zone, true);
      if (state2 === 1) {
        if (
          fields2.readResult !== undefined || fields2.name !== undefined || fields2.licence !== undefined ||
          fields2.issuer !== undefined || fields2.expiry !== undefined || fields2.nationalId !== undefined
        ) {
          const readResult = runtime.encodeEnum(fields2.readResult, "readResult", nameTables.READ_RESULT, 0, 255);
          bytes[offset] = readResult;
          offset += 1;
          if (readResult === 0) {
            if (
              fields2.name !== undefined || fields2.licence !== undefined || fields2.issuer !== undefined ||
              fields2.expiry !== undefined || fields2.nationalId !== undefined
            ) {
              const lengthOffset3 = offset;
              offset += 1;
              offset = runtime.writeTextValue(bytes, offset, fields2.name, "name", "gbk");
              const length3 = runtime.requireAtMost(offset - lengthOffset3 - 1, "name", 255, "bytes");
              bytes[lengthOffset3] = length3;
              const start3 = offset;
              offset = runtime.writeTextValue(bytes, offset, fields2.licence, "licence", "gbk");
              offset = runtime.padText(bytes, start3, offset, "licence", 20, "nul");
              const lengthOffset4 = offset;
              offset += 1;
              offset = runtime.writeTextValue(bytes, offset, fields2.issuer, "issuer", "gbk");
              const length4 = runtime.requireAtMost(offset - lengthOffset4 - 1, "issuer", 255, "bytes");
              bytes[lengthOffset4] = length4;
              offset = runtime.writeBcd(bytes, offset, fields2.expiry, "expiry", 4);
              if (context.edition === "2019") {
                if (fields2.nationalId !== undefined) {
                  const start4 = offset;
                  offset = runtime.writeTextValue(bytes, offset, fields2.nationalId, "nationalId", "gbk");
                  offset = runtime.padText(bytes, start4, offset, "nationalId", 20, "nul");
                }
              } else {
                runtime.assertAbsent(fields2.nationalId, "nationalId", "the edition is 2019");
              }
            }
          } else {
            runtime.assertAbsent(fields2.name, "name", "readResult is good");
            runtime.assertAbsent(fields2.licence, "licence", "readResult is good");
            runtime.assertAbsent(fields2.issuer, "issuer", "readResult is good");
            runtime.assertAbsent(fields2.expiry, "expiry", "readResult is good");
            runtime.assertAbsent(fields2.nationalId, "nationalId", "readResult is good");
          }
        }
      } else {
        runtime.assertAbsent(fields2.readResult, "readResult", "state is cardIn");
        runtime.assertAbsent(fields2.name, "name", "state is cardIn");
        runtime.assertAbsent(fields2.licence, "licence", "state is cardIn");
        runtime.assertAbsent(fields2.issuer, "issuer", "state is cardIn");
        runtime.assertAbsent(fields2.expiry, "expiry", "state is cardIn");
        runtime.assertAbsent(fields2.nationalId, "nationalId", "state is cardIn");
      }
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 事件报告 · JT/T 808, 事件报告 */
export function writeEventReport(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", EVENT_REPORT_KEYS);
    const eventId = runtime.requireInteger(fields.eventId, "eventId", 0, 255);
    bytes[offset] = eventId;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 信息服务 · JT/T 808, 信息服务 */
export function writeInfoService(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", INFO_SERVICE_KEYS);
    const infoType = runtime.requireInteger(fields.infoType, "infoType", 0, 255);
    bytes[offset] = infoType;
    offset += 1;
    const lengthOffset = offset;
    offset += 2;
    offset = runtime.writeTextValue(bytes, offset, fields.text, "text", "gbk");
    const length = runtime.requireAtMost(offset - lengthOffset - 2, "text", 65535, "bytes");
    bytes[lengthOffset] = length >>> 8;
    bytes[lengthOffset + 1] = length;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 信息点播/取消 · JT/T 808, 信息点播/取消 */
export function writeInfoSubscription(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", INFO_SUBSCRIPTION_KEYS);
    const infoType = runtime.requireInteger(fields.infoType, "infoType", 0, 255);
    bytes[offset] = infoType;
    offset += 1;
    const action = runtime.encodeEnum(fields.action, "action", nameTables.ACTION_CANCEL, 0, 255);
    bytes[offset] = action;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 上报驾驶员身份信息请求 · JT/T 808, 上报驾驶员身份信息请求 */
export function writeQueryDriver(
  _context: runtime.CodecContext,
  _bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    runtime.requireObject(value, "", QUERY_DRIVER_KEYS);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 提问下发 · JT/T 808, 提问下发 */
export function writeQuestion(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", QUESTION_KEYS);
    const flags = runtime.encodeFlags(fields.flags, "flags", nameTables.FLAGS, 0xff);
    bytes[offset] = flags;
    offset += 1;
    const lengthOffset = offset;
    offset += 1;
    offset = runtime.writeTextValue(bytes, offset, fields.question, "question", "gbk");
    const length = runtime.requireAtMost(offset - lengthOffset - 1, "question", 255, "bytes");
    bytes[lengthOffset] = length;
    const answers = runtime.requireArray(fields.answers, "answers");
    let index = 0;
    try {
      for (; index < answers.length; index++) {
        const element = answers[index];
        const fields2 = runtime.requireObject(element, "", ANSWERS_ELEMENT_KEYS);
        const id = runtime.requireInteger(fields2.id, "id", 0, 255);
        bytes[offset] = id;
        offset += 1;
        const lengthOffset2 = offset;
        offset += 2;
        offset = runtime.writeTextValue(bytes, offset, fields2.text, "text", "gbk");
        const length2 = runtime.requireAtMost(offset - lengthOffset2 - 2, "text", 65535, "bytes");
        bytes[lengthOffset2] = length2 >>> 8;
        bytes[lengthOffset2 + 1] = length2;
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `answers[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 提问应答 · JT/T 808, 提问应答 */
export function writeQuestionAnswer(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", QUESTION_ANSWER_KEYS);
    const replySerial = runtime.requireInteger(fields.replySerial, "replySerial", 0, 65535);
    bytes[offset] = replySerial >>> 8;
    bytes[offset + 1] = replySerial;
    offset += 2;
    const answerId = runtime.requireInteger(fields.answerId, "answerId", 0, 255);
    bytes[offset] = answerId;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 事件设置 · JT/T 808, 事件设置 */
export function writeSetEvents(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", SET_EVENTS_KEYS);
    const action = runtime.encodeEnum(fields.action, "action", nameTables.ACTION_CLEAR, 0, 255);
    bytes[offset] = action;
    offset += 1;
    if (fields.events !== undefined) {
      const events = runtime.requireArray(fields.events, "events");
      const count = runtime.requireAtMost(events.length, "events", 255, "elements");
      bytes[offset] = count;
      offset += 1;
      let index = 0;
      try {
        for (; index < events.length; index++) {
          const element = events[index];
          const fields2 = runtime.requireObject(element, "", EVENTS_ELEMENT_KEYS);
          const id = runtime.requireInteger(fields2.id, "id", 0, 255);
          bytes[offset] = id;
          offset += 1;
          const lengthOffset = offset;
          offset += 1;
          offset = runtime.writeTextValue(bytes, offset, fields2.text, "text", "gbk");
          const length = runtime.requireAtMost(offset - lengthOffset - 1, "text", 255, "bytes");
          bytes[lengthOffset] = length;
        }
      } catch (thrown) {
        throw runtime.prefixExceptionPath(thrown, `events[${index}]`);
      }
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 信息点播菜单设置 · JT/T 808, 信息点播菜单设置 */
export function writeSetInfoMenu(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", SET_INFO_MENU_KEYS);
    const action = runtime.encodeEnum(fields.action, "action", nameTables.ACTION_CLEAR_2, 0, 255);
    bytes[offset] = action;
    offset += 1;
    if (fields.entries !== undefined) {
      const entries = runtime.requireArray(fields.entries, "entries");
      const count = runtime.requireAtMost(entries.length, "entries", 255, "elements");
      bytes[offset] = count;
      offset += 1;
      let index = 0;
      try {
        for (; index < entries.length; index++) {
          const element = entries[index];
          const fields2 = runtime.requireObject(element, "", ENTRIES_ELEMENT_KEYS);
          const infoType = runtime.requireInteger(fields2.infoType, "infoType", 0, 255);
          bytes[offset] = infoType;
          offset += 1;
          const lengthOffset = offset;
          offset += 2;
          offset = runtime.writeTextValue(bytes, offset, fields2.name, "name", "gbk");
          const length = runtime.requireAtMost(offset - lengthOffset - 2, "name", 65535, "bytes");
          bytes[lengthOffset] = length >>> 8;
          bytes[lengthOffset + 1] = length;
        }
      } catch (thrown) {
        throw runtime.prefixExceptionPath(thrown, `entries[${index}]`);
      }
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 设置电话本 · JT/T 808, 设置电话本 */
export function writeSetPhoneBook(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", SET_PHONE_BOOK_KEYS);
    const action = runtime.encodeEnum(fields.action, "action", nameTables.ACTION_CLEAR_2, 0, 255);
    bytes[offset] = action;
    offset += 1;
    if (fields.contacts !== undefined) {
      const contacts = runtime.requireArray(fields.contacts, "contacts");
      const count = runtime.requireAtMost(contacts.length, "contacts", 255, "elements");
      bytes[offset] = count;
      offset += 1;
      let index = 0;
      try {
        for (; index < contacts.length; index++) {
          const element = contacts[index];
          const fields2 = runtime.requireObject(element, "", CONTACTS_ELEMENT_KEYS);
          const calls = runtime.encodeEnum(fields2.calls, "calls", nameTables.CALLS, 0, 255);
          bytes[offset] = calls;
          offset += 1;
          const lengthOffset = offset;
          offset += 1;
          offset = runtime.writeTextValue(bytes, offset, fields2.number, "number", "gbk");
          const length = runtime.requireAtMost(offset - lengthOffset - 1, "number", 255, "bytes");
          bytes[lengthOffset] = length;
          const lengthOffset2 = offset;
          offset += 1;
          offset = runtime.writeTextValue(bytes, offset, fields2.name, "name", "gbk");
          const length2 = runtime.requireAtMost(offset - lengthOffset2 - 1, "name", 255, "bytes");
          bytes[lengthOffset2] = length2;
        }
      } catch (thrown) {
        throw runtime.prefixExceptionPath(thrown, `contacts[${index}]`);
      }
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 文本信息下发 · JT/T 808, 文本信息下发 */
export function writeTextMessage(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", TEXT_MESSAGE_KEYS);
    if (context.edition === "2019") {
      const flags = runtime.requireObject(fields.flags, "flags", FLAGS_KEYS);
      const flags2 = (runtime.encodeEnum(flags.priority, "flags.priority", nameTables.PRIORITY, 0, 3)) << 0 |
        runtime.encodeFlags(flags.flags, "flags.flags", nameTables.FLAGS_SHOW, 0xfc);
      bytes[offset] = flags2;
      offset += 1;
    } else {
      const flags3 = runtime.encodeFlags(fields.flags, "flags", nameTables.FLAGS_URGENT, 0xff);
      bytes[offset] = flags3;
      offset += 1;
    }
    if (context.edition === "2019") {
      const kind = runtime.encodeEnum(fields.kind, "kind", nameTables.KIND_NOTICE, 0, 255);
      bytes[offset] = kind;
      offset += 1;
    } else {
      runtime.assertAbsent(fields.kind, "kind", "the edition is 2019");
    }
    const start = offset;
    offset = runtime.writeTextValue(bytes, offset, fields.text, "text", "gbk");
    runtime.requireAtMost(offset - start, "text", 1024, "bytes");
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 人工确认报警消息 · JT/T 808, 人工确认报警消息 */
export function writeConfirmAlarm(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", CONFIRM_ALARM_KEYS);
    const alarmSerial = runtime.requireInteger(fields.alarmSerial, "alarmSerial", 0, 65535);
    bytes[offset] = alarmSerial >>> 8;
    bytes[offset + 1] = alarmSerial;
    offset += 2;
    const alarms = runtime.encodeFlags(fields.alarms, "alarms", nameTables.ALARMS, 0xffffffff);
    bytes[offset] = alarms >>> 24;
    bytes[offset + 1] = alarms >>> 16;
    bytes[offset + 2] = alarms >>> 8;
    bytes[offset + 3] = alarms;
    offset += 4;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 位置信息汇报 */
export function writeEmbeddedReport(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", EMBEDDED_REPORT_KEYS);
    const alarms = runtime.encodeFlags(fields.alarms, "alarms", nameTables.ALARMS, 0xffffffff);
    bytes[offset] = alarms >>> 24;
    bytes[offset + 1] = alarms >>> 16;
    bytes[offset + 2] = alarms >>> 8;
    bytes[offset + 3] = alarms;
    offset += 4;
    const status = runtime.requireObject(fields.status, "status", STATUS_KEYS);
    const status2 = runtime.encodeFlags(status.flags, "status.flags", nameTables.STATUS, 0xfffffcff) |
      (runtime.encodeEnum(status.load, "status.load", nameTables.LOAD, 0, 3)) << 8;
    bytes[offset] = status2 >>> 24;
    bytes[offset + 1] = status2 >>> 16;
    bytes[offset + 2] = status2 >>> 8;
    bytes[offset + 3] = status2;
    offset += 4;
    const latitude = runtime.encodeScaledNumber(fields.latitude, "latitude", LATITUDE_SCALE);
    bytes[offset] = latitude >>> 24;
    bytes[offset + 1] = latitude >>> 16;
    bytes[offset + 2] = latitude >>> 8;
    bytes[offset + 3] = latitude;
    offset += 4;
    const longitude = runtime.encodeScaledNumber(fields.longitude, "longitude", LONGITUDE_SCALE);
    bytes[offset] = longitude >>> 24;
    bytes[offset + 1] = longitude >>> 16;
    bytes[offset + 2] = longitude >>> 8;
    bytes[offset + 3] = longitude;
    offset += 4;
    const altitudeM = runtime.requireInteger(fields.altitudeM, "altitudeM", -32768, 32767);
    bytes[offset] = altitudeM >>> 8;
    bytes[offset + 1] = altitudeM;
    offset += 2;
    const speedKmh = runtime.encodeScaledNumber(fields.speedKmh, "speedKmh", SPEED_KMH_SCALE);
    bytes[offset] = speedKmh >>> 8;
    bytes[offset + 1] = speedKmh;
    offset += 2;
    const directionDeg = runtime.requireInteger(fields.directionDeg, "directionDeg", 0, 65535);
    bytes[offset] = directionDeg >>> 8;
    bytes[offset + 1] = directionDeg;
    offset += 2;
    offset = runtime.writeTime(bytes, offset, fields.time, "time", context.zone, true);
    offset = writeLocationItems(context, bytes, offset, fields.items, "items");
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 位置信息查询应答 · JT/T 808, 位置信息查询应答 */
export function writeLocationAnswer(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", LOCATION_ANSWER_KEYS);
    const replySerial = runtime.requireInteger(fields.replySerial, "replySerial", 0, 65535);
    bytes[offset] = replySerial >>> 8;
    bytes[offset + 1] = replySerial;
    offset += 2;
    offset = writeEmbeddedReport(context, bytes, offset, fields.report, "report");
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 定位数据批量上传 · JT/T 808, 定位数据批量上传 */
export function writeLocationBatch(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", LOCATION_BATCH_KEYS);
    const count = runtime.requireInteger(fields.count ?? runtime.getArrayLength(fields.reports), "count", 0, 65535);
    bytes[offset] = count >>> 8;
    bytes[offset + 1] = count;
    offset += 2;
    const kind = runtime.encodeEnum(fields.kind, "kind", nameTables.KIND_NORMAL, 0, 255);
    bytes[offset] = kind;
    offset += 1;
    const reports = runtime.requireArray(fields.reports, "reports");
    let index = 0;
    try {
      for (; index < reports.length; index++) {
        const element = reports[index];
        const lengthOffset = offset;
        offset += 2;
        offset = writeEmbeddedReport(context, bytes, offset, element, "");
        const length = runtime.requireAtMost(offset - lengthOffset - 2, "", 65535, "bytes");
        bytes[lengthOffset] = length >>> 8;
        bytes[lengthOffset + 1] = length;
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `reports[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 位置基本信息 */
export function writeLocationBlock(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", LOCATION_BLOCK_KEYS);
    const alarms = runtime.encodeFlags(fields.alarms, "alarms", nameTables.ALARMS, 0xffffffff);
    bytes[offset] = alarms >>> 24;
    bytes[offset + 1] = alarms >>> 16;
    bytes[offset + 2] = alarms >>> 8;
    bytes[offset + 3] = alarms;
    offset += 4;
    const status = runtime.requireObject(fields.status, "status", STATUS_KEYS);
    const status2 = runtime.encodeFlags(status.flags, "status.flags", nameTables.STATUS, 0xfffffcff) |
      (runtime.encodeEnum(status.load, "status.load", nameTables.LOAD, 0, 3)) << 8;
    bytes[offset] = status2 >>> 24;
    bytes[offset + 1] = status2 >>> 16;
    bytes[offset + 2] = status2 >>> 8;
    bytes[offset + 3] = status2;
    offset += 4;
    const latitude = runtime.encodeScaledNumber(fields.latitude, "latitude", LATITUDE_SCALE);
    bytes[offset] = latitude >>> 24;
    bytes[offset + 1] = latitude >>> 16;
    bytes[offset + 2] = latitude >>> 8;
    bytes[offset + 3] = latitude;
    offset += 4;
    const longitude = runtime.encodeScaledNumber(fields.longitude, "longitude", LONGITUDE_SCALE);
    bytes[offset] = longitude >>> 24;
    bytes[offset + 1] = longitude >>> 16;
    bytes[offset + 2] = longitude >>> 8;
    bytes[offset + 3] = longitude;
    offset += 4;
    const altitudeM = runtime.requireInteger(fields.altitudeM, "altitudeM", -32768, 32767);
    bytes[offset] = altitudeM >>> 8;
    bytes[offset + 1] = altitudeM;
    offset += 2;
    const speedKmh = runtime.encodeScaledNumber(fields.speedKmh, "speedKmh", SPEED_KMH_SCALE);
    bytes[offset] = speedKmh >>> 8;
    bytes[offset + 1] = speedKmh;
    offset += 2;
    const directionDeg = runtime.requireInteger(fields.directionDeg, "directionDeg", 0, 65535);
    bytes[offset] = directionDeg >>> 8;
    bytes[offset + 1] = directionDeg;
    offset += 2;
    offset = runtime.writeTime(bytes, offset, fields.time, "time", context.zone, true);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 位置信息查询 · JT/T 808, 位置信息查询 */
export function writeLocationQuery(
  _context: runtime.CodecContext,
  _bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    runtime.requireObject(value, "", LOCATION_QUERY_KEYS);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 位置信息汇报 · JT/T 808, 位置信息汇报 */
export function writeLocationReport(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", LOCATION_REPORT_KEYS);
    const alarms = runtime.encodeFlags(fields.alarms, "alarms", nameTables.ALARMS, 0xffffffff);
    bytes[offset] = alarms >>> 24;
    bytes[offset + 1] = alarms >>> 16;
    bytes[offset + 2] = alarms >>> 8;
    bytes[offset + 3] = alarms;
    offset += 4;
    const status = runtime.requireObject(fields.status, "status", STATUS_KEYS);
    const status2 = runtime.encodeFlags(status.flags, "status.flags", nameTables.STATUS, 0xfffffcff) |
      (runtime.encodeEnum(status.load, "status.load", nameTables.LOAD, 0, 3)) << 8;
    bytes[offset] = status2 >>> 24;
    bytes[offset + 1] = status2 >>> 16;
    bytes[offset + 2] = status2 >>> 8;
    bytes[offset + 3] = status2;
    offset += 4;
    const latitude = runtime.encodeScaledNumber(fields.latitude, "latitude", LATITUDE_SCALE);
    bytes[offset] = latitude >>> 24;
    bytes[offset + 1] = latitude >>> 16;
    bytes[offset + 2] = latitude >>> 8;
    bytes[offset + 3] = latitude;
    offset += 4;
    const longitude = runtime.encodeScaledNumber(fields.longitude, "longitude", LONGITUDE_SCALE);
    bytes[offset] = longitude >>> 24;
    bytes[offset + 1] = longitude >>> 16;
    bytes[offset + 2] = longitude >>> 8;
    bytes[offset + 3] = longitude;
    offset += 4;
    const altitudeM = runtime.requireInteger(fields.altitudeM, "altitudeM", -32768, 32767);
    bytes[offset] = altitudeM >>> 8;
    bytes[offset + 1] = altitudeM;
    offset += 2;
    const speedKmh = runtime.encodeScaledNumber(fields.speedKmh, "speedKmh", SPEED_KMH_SCALE);
    bytes[offset] = speedKmh >>> 8;
    bytes[offset + 1] = speedKmh;
    offset += 2;
    const directionDeg = runtime.requireInteger(fields.directionDeg, "directionDeg", 0, 65535);
    bytes[offset] = directionDeg >>> 8;
    bytes[offset + 1] = directionDeg;
    offset += 2;
    offset = runtime.writeTime(bytes, offset, fields.time, "time", context.zone, true);
    offset = writeLocationItems(context, bytes, offset, fields.items, "items");
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 临时位置跟踪控制 · JT/T 808, 临时位置跟踪控制 */
export function writeTracking(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", TRACKING_KEYS);
    const intervalS = runtime.requireInteger(fields.intervalS, "intervalS", 0, 65535);
    bytes[offset] = intervalS >>> 8;
    bytes[offset + 1] = intervalS;
    offset += 2;
    if (fields.durationS !== undefined) {
      const durationS = runtime.requireInteger(fields.durationS, "durationS", 0, 4294967295);
      bytes[offset] = durationS >>> 24;
      bytes[offset + 1] = durationS >>> 16;
      bytes[offset + 2] = durationS >>> 8;
      bytes[offset + 3] = durationS;
      offset += 4;
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 位置附加信息项列表 · JT/T 808, 附加信息定义 */
export function writeLocationItems(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  if (context.profile === "gps51") return writeLocationItemsForGps51(context, bytes, offset, value, path);
  if (context.profile === "obd") return writeLocationItemsForObd(context, bytes, offset, value, path);
  try {
    const locationItems = runtime.requireArray(value, "");
    let index = 0;
    try {
      for (; index < locationItems.length; index++) {
        const element = locationItems[index];
        const fields = runtime.requireObject(element, "", ENTRY_KEYS);
        if (fields.name === "unread") {
          offset = runtime.writeHex(bytes, offset, fields.value, "value");
          continue;
        }
        if (fields.name === "padding") {
          offset = runtime.writePadding(bytes, offset, fields.value);
          continue;
        }
        const id = runtime.resolveEntryId(fields, LOCATION_ITEMS_IDS, 0xff);
        bytes[offset] = id;
        offset += 1;
        const lengthOffset = offset;
        offset += 1;
        writeValue: {
          if (fields.name !== "unknown") {
            switch (id) {
              case 0x01: {
                runtime.assertEntryName(fields, "odometerKm");
                const odometerKm = typeof fields.value === "string"
                  ? runtime.encodeName(fields.value, "value", nameTables.SENTINELS32)
                  : runtime.encodeScaledNumber(fields.value, "value", ODOMETER_KM_SCALE);
                bytes[offset] = odometerKm >>> 24;
                bytes[offset + 1] = odometerKm >>> 16;
                bytes[offset + 2] = odometerKm >>> 8;
                bytes[offset + 3] = odometerKm;
                offset += 4;
                break writeValue;
              }
              case 0x02: {
                runtime.assertEntryName(fields, "fuelL");
                const fuelL = typeof fields.value === "string"
                  ? runtime.encodeName(fields.value, "value", nameTables.SENTINELS16)
                  : runtime.encodeScaledNumber(fields.value, "value", FUEL_LSCALE);
                bytes[offset] = fuelL >>> 8;
                bytes[offset + 1] = fuelL;
                offset += 2;
                break writeValue;
              }
              case 0x03: {
                runtime.assertEntryName(fields, "tachographSpeedKmh");
                const tachographSpeedKmh = typeof fields.value === "string"
                  ? runtime.encodeName(fields.value, "value", nameTables.SENTINELS16)
                  : runtime.encodeScaledNumber(fields.value, "value", TACHOGRAPH_SPEED_KMH_SCALE);
                bytes[offset] = tachographSpeedKmh >>> 8;
                bytes[offset + 1] = tachographSpeedKmh;
                offset += 2;
                break writeValue;
              }
              case 0x04: {
                runtime.assertEntryName(fields, "alarmToConfirm");
                const alarmToConfirm = runtime.requireInteger(fields.value, "value", 0, 65535);
                bytes[offset] = alarmToConfirm >>> 8;
                bytes[offset + 1] = alarmToConfirm;
                offset += 2;
                break writeValue;
              }
              case 0x05: {
                runtime.assertEntryName(fields, "tyrePressures");
                const start = offset;
                offset = runtime.writeHex(bytes, offset, fields.value, "value");
                runtime.assertExactCount(offset - start, "value", 30, "bytes");
                break writeValue;
              }
              case 0x06: {
                runtime.assertEntryName(fields, "cargoTemperature");
                const layout = runtime.getMembers(fields.value).layout;
                const start2 = offset;
                writeLayout: {
                  let layoutError: runtime.EncodeException | undefined;
                  if (layout === undefined || layout === "signMagnitude") {
                    try {
                      const cargoTemperature = runtime.requireObject(fields.value, "value", CARGO_TEMPERATURE_KEYS);
                      const celsius = runtime.requireInteger(cargoTemperature.celsius, "value.celsius", -16383, 32767);
                      const word = celsius < 0 ? 0x8000 - celsius : celsius;
                      bytes[offset] = word >>> 8;
                      bytes[offset + 1] = word;
                      offset += 2;
                      break writeLayout;
                    } catch (thrown) {
                      layoutError = runtime.selectLayoutError(layoutError, thrown);
                      offset = start2;
                    }
                  }
                  if (layout === undefined || layout === "twosComplement") {
                    try {
                      const cargoTemperature2 = runtime.requireObject(fields.value, "value", CARGO_TEMPERATURE_KEYS);
                      const celsius2 = runtime.requireInteger(cargoTemperature2.celsius, "value.celsius", -16384, -1);
                      bytes[offset] = celsius2 >>> 8;
                      bytes[offset + 1] = celsius2;
                      offset += 2;
                      break writeLayout;
                    } catch (thrown) {
                      layoutError = runtime.selectLayoutError(layoutError, thrown);
                      offset = start2;
                    }
                  }
                  throw layoutError ??
                    runtime.throwExpectedOneOf(layout, "value.layout", ["signMagnitude", "twosComplement"]);
                }
                break writeValue;
              }
              case 0x11: {
                runtime.assertEntryName(fields, "overspeed");
                const overspeed = runtime.requireObject(fields.value, "value", OVERSPEED_KEYS);
                const place = runtime.encodeEnum(overspeed.place, "value.place", nameTables.PLACE, 0, 255);
                bytes[offset] = place;
                offset += 1;
                if (!(place === 0)) {
                  const placeId = runtime.requireInteger(overspeed.placeId, "value.placeId", 0, 4294967295);
                  bytes[offset] = placeId >>> 24;
                  bytes[offset + 1] = placeId >>> 16;
                  bytes[offset + 2] = placeId >>> 8;
                  bytes[offset + 3] = placeId;
                  offset += 4;
                } else {
                  runtime.assertAbsent(overspeed.placeId, "value.placeId", "place is not none");
                }
                break writeValue;
              }
              case 0x12: {
                runtime.assertEntryName(fields, "crossing");
                const crossing = runtime.requireObject(fields.value, "value", CROSSING_KEYS);
                const place2 = runtime.encodeEnum(crossing.place, "value.place", nameTables.PLACE_CIRCLE, 0, 255);
                bytes[offset] = place2;
                offset += 1;
                const placeId2 = runtime.requireInteger(crossing.placeId, "value.placeId", 0, 4294967295);
                bytes[offset] = placeId2 >>> 24;
                bytes[offset + 1] = placeId2 >>> 16;
                bytes[offset + 2] = placeId2 >>> 8;
                bytes[offset + 3] = placeId2;
                offset += 4;
                const direction = runtime.encodeEnum(
                  crossing.direction,
                  "value.direction",
                  nameTables.DIRECTION,
                  0,
                  255,
                );
                bytes[offset] = direction;
                offset += 1;
                break writeValue;
              }
              case 0x13: {
                runtime.assertEntryName(fields, "segmentTime");
                const segmentTime = runtime.requireObject(fields.value, "value", SEGMENT_TIME_KEYS);
                const segmentId = runtime.requireInteger(segmentTime.segmentId, "value.segmentId", 0, 4294967295);
                bytes[offset] = segmentId >>> 24;
                bytes[offset + 1] = segmentId >>> 16;
                bytes[offset + 2] = segmentId >>> 8;
                bytes[offset + 3] = segmentId;
                offset += 4;
                const drivingTimeS = runtime.requireInteger(segmentTime.drivingTimeS, "value.drivingTimeS", 0, 65535);
                bytes[offset] = drivingTimeS >>> 8;
                bytes[offset + 1] = drivingTimeS;
                offset += 2;
                const result = runtime.encodeEnum(
                  segmentTime.result,
                  "value.result",
                  nameTables.RESULT_TOO_SHORT,
                  0,
                  255,
                );
                bytes[offset] = result;
                offset += 1;
                break writeValue;
              }
              case 0x14: {
                runtime.assertEntryName(fields, "videoAlarms");
                const videoAlarms = runtime.encodeFlags(fields.value, "value", nameTables.VIDEO_ALARMS, 0xffffffff);
                bytes[offset] = videoAlarms >>> 24;
                bytes[offset + 1] = videoAlarms >>> 16;
                bytes[offset + 2] = videoAlarms >>> 8;
                bytes[offset + 3] = videoAlarms;
                offset += 4;
                break writeValue;
              }
              case 0x15: {
                runtime.assertEntryName(fields, "videoLost");
                const videoLost = runtime.encodeFlags(fields.value, "value", nameTables.UNNAMED, 0xffffffff);
                bytes[offset] = videoLost >>> 24;
                bytes[offset + 1] = videoLost >>> 16;
                bytes[offset + 2] = videoLost >>> 8;
                bytes[offset + 3] = videoLost;
                offset += 4;
                break writeValue;
              }
              case 0x16: {
                runtime.assertEntryName(fields, "videoBlocked");
                const videoBlocked = runtime.encodeFlags(fields.value, "value", nameTables.UNNAMED, 0xffffffff);
                bytes[offset] = videoBlocked >>> 24;
                bytes[offset + 1] = videoBlocked >>> 16;
                bytes[offset + 2] = videoBlocked >>> 8;
                bytes[offset + 3] = videoBlocked;
                offset += 4;
                break writeValue;
              }
              case 0x17: {
                runtime.assertEntryName(fields, "storageFaults");
                const storageFaults = runtime.encodeFlags(fields.value, "value", nameTables.UNNAMED, 0xffff);
                bytes[offset] = storageFaults >>> 8;
                bytes[offset + 1] = storageFaults;
                offset += 2;
                break writeValue;
              }
              case 0x18: {
                runtime.assertEntryName(fields, "abnormalDriving");
                const abnormalDriving = runtime.requireObject(fields.value, "value", ABNORMAL_DRIVING_KEYS);
                const kinds = runtime.encodeFlags(abnormalDriving.kinds, "value.kinds", nameTables.KINDS, 0xffff);
                bytes[offset] = kinds >>> 8;
                bytes[offset + 1] = kinds;
                offset += 2;
                if (abnormalDriving.fatigue !== undefined) {
                  const fatigue = runtime.requireInteger(abnormalDriving.fatigue, "value.fatigue", 0, 255);
                  bytes[offset] = fatigue;
                  offset += 1;
                }
                break writeValue;
              }
              case 0x25: {
                runtime.assertEntryName(fields, "signals");
                const signals = runtime.encodeFlags(fields.value, "value", nameTables.SIGNALS, 0xffffffff);
                bytes[offset] = signals >>> 24;
                bytes[offset + 1] = signals >>> 16;
                bytes[offset + 2] = signals >>> 8;
                bytes[offset + 3] = signals;
                offset += 4;
                break writeValue;
              }
              case 0x2a: {
                runtime.assertEntryName(fields, "io");
                const io = runtime.encodeFlags(fields.value, "value", nameTables.IO, 0xffff);
                bytes[offset] = io >>> 8;
                bytes[offset + 1] = io;
                offset += 2;
                break writeValue;
              }
              case 0x2b: {
                runtime.assertEntryName(fields, "analog");
                const analog = runtime.requireObject(fields.value, "value", ANALOG_KEYS);
                const analog2 = (runtime.requireInteger(analog.ad0, "value.ad0", 0, 65535)) << 0 |
                  (runtime.requireInteger(analog.ad1, "value.ad1", 0, 65535)) << 16;
                bytes[offset] = analog2 >>> 24;
                bytes[offset + 1] = analog2 >>> 16;
                bytes[offset + 2] = analog2 >>> 8;
                bytes[offset + 3] = analog2;
                offset += 4;
                break writeValue;
              }
              case 0x30: {
                runtime.assertEntryName(fields, "signalStrength");
                const signalStrength = runtime.requireInteger(fields.value, "value", 0, 255);
                bytes[offset] = signalStrength;
                offset += 1;
                break writeValue;
              }
              case 0x31: {
                runtime.assertEntryName(fields, "satellites");
                const satellites = runtime.requireInteger(fields.value, "value", 0, 255);
                bytes[offset] = satellites;
                offset += 1;
                break writeValue;
              }
              case 0x64: {
                runtime.assertEntryName(fields, "adas");
                offset = writeAdasAlarm(context, bytes, offset, fields.value, "value");
                break writeValue;
              }
              case 0x65: {
                runtime.assertEntryName(fields, "driver");
                offset = writeDriverAlarm(context, bytes, offset, fields.value, "value");
                break writeValue;
              }
              case 0x66: {
                runtime.assertEntryName(fields, "tyres");
                offset = writeTyreAlarm(context, bytes, offset, fields.value, "value");
                break writeValue;
              }
              case 0x67: {
                runtime.assertEntryName(fields, "blindSpot");
                offset = writeBlindSpotAlarm(context, bytes, offset, fields.value, "value");
                break writeValue;
              }
              case 0x70: {
                runtime.assertEntryName(fields, "harshDriving");
                offset = writeHarshDrivingAlarm(context, bytes, offset, fields.value, "value");
                break writeValue;
              }
            }
            if (id >= 0xe0 && id <= 0xff) {
              runtime.assertEntryName(fields, "vendor");
              offset = runtime.writeHex(bytes, offset, fields.value, "value");
              break writeValue;
            }
            runtime.assertEntryName(fields, "unknown");
          }
          offset = runtime.writeHex(bytes, offset, fields.value, "value");
        }
        const length = runtime.requireAtMost(offset - lengthOffset - 1, "value", 0xff, "bytes");
        bytes[lengthOffset] = length;
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 位置附加信息项列表 · JT/T 808, 附加信息定义 */
export function writeLocationItemsForGps51(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const locationItems = runtime.requireArray(value, "");
    let index = 0;
    try {
      for (; index < locationItems.length; index++) {
        const element = locationItems[index];
        const fields = runtime.requireObject(element, "", ENTRY_KEYS);
        if (fields.name === "unread") {
          offset = runtime.writeHex(bytes, offset, fields.value, "value");
          continue;
        }
        if (fields.name === "padding") {
          offset = runtime.writePadding(bytes, offset, fields.value);
          continue;
        }
        const id = runtime.resolveEntryId(fields, LOCATION_ITEMS_IDS_2, 0xff);
        bytes[offset] = id;
        offset += 1;
        const lengthOffset = offset;
        offset += 1;
        writeValue: {
          if (fields.name !== "unknown") {
            switch (id) {
              case 0x01: {
                runtime.assertEntryName(fields, "odometerKm");
                const odometerKm = typeof fields.value === "string"
                  ? runtime.encodeName(fields.value, "value", nameTables.SENTINELS32)
                  : runtime.encodeScaledNumber(fields.value, "value", ODOMETER_KM_SCALE);
                bytes[offset] = odometerKm >>> 24;
                bytes[offset + 1] = odometerKm >>> 16;
                bytes[offset + 2] = odometerKm >>> 8;
                bytes[offset + 3] = odometerKm;
                offset += 4;
                break writeValue;
              }
              case 0x02: {
                runtime.assertEntryName(fields, "fuelL");
                const fuelL = typeof fields.value === "string"
                  ? runtime.encodeName(fields.value, "value", nameTables.SENTINELS16)
                  : runtime.encodeScaledNumber(fields.value, "value", FUEL_LSCALE);
                bytes[offset] = fuelL >>> 8;
                bytes[offset + 1] = fuelL;
                offset += 2;
                break writeValue;
              }
              case 0x03: {
                runtime.assertEntryName(fields, "tachographSpeedKmh");
                const tachographSpeedKmh = typeof fields.value === "string"
                  ? runtime.encodeName(fields.value, "value", nameTables.SENTINELS16)
                  : runtime.encodeScaledNumber(fields.value, "value", TACHOGRAPH_SPEED_KMH_SCALE);
                bytes[offset] = tachographSpeedKmh >>> 8;
                bytes[offset + 1] = tachographSpeedKmh;
                offset += 2;
                break writeValue;
              }
              case 0x04: {
                runtime.assertEntryName(fields, "alarmToConfirm");
                const alarmToConfirm = runtime.requireInteger(fields.value, "value", 0, 65535);
                bytes[offset] = alarmToConfirm >>> 8;
                bytes[offset + 1] = alarmToConfirm;
                offset += 2;
                break writeValue;
              }
              case 0x05: {
                runtime.assertEntryName(fields, "tyrePressures");
                const start = offset;
                offset = runtime.writeHex(bytes, offset, fields.value, "value");
                runtime.assertExactCount(offset - start, "value", 30, "bytes");
                break writeValue;
              }
              case 0x06: {
                runtime.assertEntryName(fields, "cargoTemperature");
                const layout = runtime.getMembers(fields.value).layout;
                const start2 = offset;
                writeLayout: {
                  let layoutError: runtime.EncodeException | undefined;
                  if (layout === undefined || layout === "signMagnitude") {
                    try {
                      const cargoTemperature = runtime.requireObject(fields.value, "value", CARGO_TEMPERATURE_KEYS);
                      const celsius = runtime.requireInteger(cargoTemperature.celsius, "value.celsius", -16383, 32767);
                      const word = celsius < 0 ? 0x8000 - celsius : celsius;
                      bytes[offset] = word >>> 8;
                      bytes[offset + 1] = word;
                      offset += 2;
                      break writeLayout;
                    } catch (thrown) {
                      layoutError = runtime.selectLayoutError(layoutError, thrown);
                      offset = start2;
                    }
                  }
                  if (layout === undefined || layout === "twosComplement") {
                    try {
                      const cargoTemperature2 = runtime.requireObject(fields.value, "value", CARGO_TEMPERATURE_KEYS);
                      const celsius2 = runtime.requireInteger(cargoTemperature2.celsius, "value.celsius", -16384, -1);
                      bytes[offset] = celsius2 >>> 8;
                      bytes[offset + 1] = celsius2;
                      offset += 2;
                      break writeLayout;
                    } catch (thrown) {
                      layoutError = runtime.selectLayoutError(layoutError, thrown);
                      offset = start2;
                    }
                  }
                  throw layoutError ??
                    runtime.throwExpectedOneOf(layout, "value.layout", ["signMagnitude", "twosComplement"]);
                }
                break writeValue;
              }
              case 0x11: {
                runtime.assertEntryName(fields, "overspeed");
                const overspeed = runtime.requireObject(fields.value, "value", OVERSPEED_KEYS);
                const place = runtime.encodeEnum(overspeed.place, "value.place", nameTables.PLACE, 0, 255);
                bytes[offset] = place;
                offset += 1;
                if (!(place === 0)) {
                  const placeId = runtime.requireInteger(overspeed.placeId, "value.placeId", 0, 4294967295);
                  bytes[offset] = placeId >>> 24;
                  bytes[offset + 1] = placeId >>> 16;
                  bytes[offset + 2] = placeId >>> 8;
                  bytes[offset + 3] = placeId;
                  offset += 4;
                } else {
                  runtime.assertAbsent(overspeed.placeId, "value.placeId", "place is not none");
                }
                break writeValue;
              }
              case 0x12: {
                runtime.assertEntryName(fields, "crossing");
                const crossing = runtime.requireObject(fields.value, "value", CROSSING_KEYS);
                const place2 = runtime.encodeEnum(crossing.place, "value.place", nameTables.PLACE_CIRCLE, 0, 255);
                bytes[offset] = place2;
                offset += 1;
                const placeId2 = runtime.requireInteger(crossing.placeId, "value.placeId", 0, 4294967295);
                bytes[offset] = placeId2 >>> 24;
                bytes[offset + 1] = placeId2 >>> 16;
                bytes[offset + 2] = placeId2 >>> 8;
                bytes[offset + 3] = placeId2;
                offset += 4;
                const direction = runtime.encodeEnum(
                  crossing.direction,
                  "value.direction",
                  nameTables.DIRECTION,
                  0,
                  255,
                );
                bytes[offset] = direction;
                offset += 1;
                break writeValue;
              }
              case 0x13: {
                runtime.assertEntryName(fields, "segmentTime");
                const segmentTime = runtime.requireObject(fields.value, "value", SEGMENT_TIME_KEYS);
                const segmentId = runtime.requireInteger(segmentTime.segmentId, "value.segmentId", 0, 4294967295);
                bytes[offset] = segmentId >>> 24;
                bytes[offset + 1] = segmentId >>> 16;
                bytes[offset + 2] = segmentId >>> 8;
                bytes[offset + 3] = segmentId;
                offset += 4;
                const drivingTimeS = runtime.requireInteger(segmentTime.drivingTimeS, "value.drivingTimeS", 0, 65535);
                bytes[offset] = drivingTimeS >>> 8;
                bytes[offset + 1] = drivingTimeS;
                offset += 2;
                const result = runtime.encodeEnum(
                  segmentTime.result,
                  "value.result",
                  nameTables.RESULT_TOO_SHORT,
                  0,
                  255,
                );
                bytes[offset] = result;
                offset += 1;
                break writeValue;
              }
              case 0x14: {
                runtime.assertEntryName(fields, "videoAlarms");
                const videoAlarms = runtime.encodeFlags(fields.value, "value", nameTables.VIDEO_ALARMS, 0xffffffff);
                bytes[offset] = videoAlarms >>> 24;
                bytes[offset + 1] = videoAlarms >>> 16;
                bytes[offset + 2] = videoAlarms >>> 8;
                bytes[offset + 3] = videoAlarms;
                offset += 4;
                break writeValue;
              }
              case 0x15: {
                runtime.assertEntryName(fields, "videoLost");
                const videoLost = runtime.encodeFlags(fields.value, "value", nameTables.UNNAMED, 0xffffffff);
                bytes[offset] = videoLost >>> 24;
                bytes[offset + 1] = videoLost >>> 16;
                bytes[offset + 2] = videoLost >>> 8;
                bytes[offset + 3] = videoLost;
                offset += 4;
                break writeValue;
              }
              case 0x16: {
                runtime.assertEntryName(fields, "videoBlocked");
                const videoBlocked = runtime.encodeFlags(fields.value, "value", nameTables.UNNAMED, 0xffffffff);
                bytes[offset] = videoBlocked >>> 24;
                bytes[offset + 1] = videoBlocked >>> 16;
                bytes[offset + 2] = videoBlocked >>> 8;
                bytes[offset + 3] = videoBlocked;
                offset += 4;
                break writeValue;
              }
              case 0x17: {
                runtime.assertEntryName(fields, "storageFaults");
                const storageFaults = runtime.encodeFlags(fields.value, "value", nameTables.UNNAMED, 0xffff);
                bytes[offset] = storageFaults >>> 8;
                bytes[offset + 1] = storageFaults;
                offset += 2;
                break writeValue;
              }
              case 0x18: {
                runtime.assertEntryName(fields, "abnormalDriving");
                const abnormalDriving = runtime.requireObject(fields.value, "value", ABNORMAL_DRIVING_KEYS);
                const kinds = runtime.encodeFlags(abnormalDriving.kinds, "value.kinds", nameTables.KINDS, 0xffff);
                bytes[offset] = kinds >>> 8;
                bytes[offset + 1] = kinds;
                offset += 2;
                if (abnormalDriving.fatigue !== undefined) {
                  const fatigue = runtime.requireInteger(abnormalDriving.fatigue, "value.fatigue", 0, 255);
                  bytes[offset] = fatigue;
                  offset += 1;
                }
                break writeValue;
              }
              case 0x25: {
                runtime.assertEntryName(fields, "signals");
                const signals = runtime.encodeFlags(fields.value, "value", nameTables.SIGNALS, 0xffffffff);
                bytes[offset] = signals >>> 24;
                bytes[offset + 1] = signals >>> 16;
                bytes[offset + 2] = signals >>> 8;
                bytes[offset + 3] = signals;
                offset += 4;
                break writeValue;
              }
              case 0x2a: {
                runtime.assertEntryName(fields, "io");
                const io = runtime.encodeFlags(fields.value, "value", nameTables.IO, 0xffff);
                bytes[offset] = io >>> 8;
                bytes[offset + 1] = io;
                offset += 2;
                break writeValue;
              }
              case 0x2b: {
                runtime.assertEntryName(fields, "analog");
                const analog = runtime.requireObject(fields.value, "value", ANALOG_KEYS);
                const analog2 = (runtime.requireInteger(analog.ad0, "value.ad0", 0, 65535)) << 0 |
                  (runtime.requireInteger(analog.ad1, "value.ad1", 0, 65535)) << 16;
                bytes[offset] = analog2 >>> 24;
                bytes[offset + 1] = analog2 >>> 16;
                bytes[offset + 2] = analog2 >>> 8;
                bytes[offset + 3] = analog2;
                offset += 4;
                break writeValue;
              }
              case 0x30: {
                runtime.assertEntryName(fields, "signalStrength");
                const signalStrength = runtime.requireInteger(fields.value, "value", 0, 255);
                bytes[offset] = signalStrength;
                offset += 1;
                break writeValue;
              }
              case 0x31: {
                runtime.assertEntryName(fields, "satellites");
                const satellites = runtime.requireInteger(fields.value, "value", 0, 255);
                bytes[offset] = satellites;
                offset += 1;
                break writeValue;
              }
              case 0x51: {
                runtime.assertEntryName(fields, "temperaturesRaw");
                const temperaturesRaw = runtime.requireArray(fields.value, "value");
                let index2 = 0;
                try {
                  for (; index2 < temperaturesRaw.length; index2++) {
                    const element2 = temperaturesRaw[index2];
                    const temperaturesRawElement = runtime.requireInteger(element2, "", -32768, 32767);
                    bytes[offset] = temperaturesRawElement >>> 8;
                    bytes[offset + 1] = temperaturesRawElement;
                    offset += 2;
                  }
                } catch (thrown) {
                  throw runtime.prefixExceptionPath(thrown, `value[${index2}]`);
                }
                break writeValue;
              }
              case 0x52: {
                runtime.assertEntryName(fields, "drum");
                const drum = runtime.encodeEnum(fields.value, "value", nameTables.DRUM, 0, 255);
                bytes[offset] = drum;
                offset += 1;
                break writeValue;
              }
              case 0x54: {
                runtime.assertEntryName(fields, "wifi");
                const wifi = runtime.requireArray(fields.value, "value");
                const count = runtime.requireAtMost(wifi.length, "value", 255, "elements");
                bytes[offset] = count;
                offset += 1;
                let index3 = 0;
                try {
                  for (; index3 < wifi.length; index3++) {
                    const element3 = wifi[index3];
                    const fields2 = runtime.requireObject(element3, "", WIFI_ELEMENT_KEYS);
                    const start3 = offset;
                    offset = runtime.writeHex(bytes, offset, fields2.mac, "mac");
                    runtime.assertExactCount(offset - start3, "mac", 6, "bytes");
                    const signal = runtime.requireInteger(fields2.signal, "signal", 0, 255);
                    bytes[offset] = signal;
                    offset += 1;
                  }
                } catch (thrown) {
                  throw runtime.prefixExceptionPath(thrown, `value[${index3}]`);
                }
                break writeValue;
              }
              case 0x55: {
                runtime.assertEntryName(fields, "load");
                const start4 = offset;
                offset = runtime.writeHex(bytes, offset, fields.value, "value");
                runtime.assertExactCount(offset - start4, "value", 8, "bytes");
                break writeValue;
              }
              case 0x58: {
                runtime.assertEntryName(fields, "humiditiesPercent");
                const humiditiesPercent = runtime.requireArray(fields.value, "value");
                let index4 = 0;
                try {
                  for (; index4 < humiditiesPercent.length; index4++) {
                    const element4 = humiditiesPercent[index4];
                    const humiditiesPercentElement = typeof element4 === "string"
                      ? runtime.encodeName(element4, "", nameTables.SENTINELS16_INVALID)
                      : runtime.requireNonSentinel(
                        runtime.encodeScaledNumber(element4, "", HUMIDITIES_PERCENT_ELEMENT_SCALE),
                        "",
                        0x0fff,
                      );
                    bytes[offset] = humiditiesPercentElement >>> 8;
                    bytes[offset + 1] = humiditiesPercentElement;
                    offset += 2;
                  }
                } catch (thrown) {
                  throw runtime.prefixExceptionPath(thrown, `value[${index4}]`);
                }
                break writeValue;
              }
              case 0x61: {
                runtime.assertEntryName(fields, "supplyVoltageV");
                const supplyVoltageV = runtime.encodeScaledNumber(fields.value, "value", SUPPLY_VOLTAGE_VSCALE);
                bytes[offset] = supplyVoltageV >>> 8;
                bytes[offset + 1] = supplyVoltageV;
                offset += 2;
                break writeValue;
              }
              case 0x64: {
                runtime.assertEntryName(fields, "adas");
                offset = writeAdasAlarm(context, bytes, offset, fields.value, "value");
                break writeValue;
              }
              case 0x65: {
                runtime.assertEntryName(fields, "driver");
                offset = writeDriverAlarm(context, bytes, offset, fields.value, "value");
                break writeValue;
              }
              case 0x66: {
                runtime.assertEntryName(fields, "tyres");
                offset = writeTyreAlarm(context, bytes, offset, fields.value, "value");
                break writeValue;
              }
              case 0x67: {
                runtime.assertEntryName(fields, "blindSpot");
                offset = writeBlindSpotAlarm(context, bytes, offset, fields.value, "value");
                break writeValue;
              }
              case 0x70: {
                runtime.assertEntryName(fields, "harshDriving");
                offset = writeHarshDrivingAlarm(context, bytes, offset, fields.value, "value");
                break writeValue;
              }
              case 0xe1: {
                runtime.assertEntryName(fields, "cellTowers");
                const cellTowers = runtime.requireObject(fields.value, "value", CELL_TOWERS_KEYS);
                const mcc = runtime.requireInteger(cellTowers.mcc, "value.mcc", 0, 65535);
                bytes[offset] = mcc >>> 8;
                bytes[offset + 1] = mcc;
                offset += 2;
                const mnc = runtime.requireInteger(cellTowers.mnc, "value.mnc", 0, 65535);
                bytes[offset] = mnc >>> 8;
                bytes[offset + 1] = mnc;
                offset += 2;
                const towers = runtime.requireArray(cellTowers.towers, "value.towers");
                let index5 = 0;
                try {
                  for (; index5 < towers.length; index5++) {
                    const element5 = towers[index5];
                    const fields3 = runtime.requireObject(element5, "", TOWERS_ELEMENT_KEYS);
                    const lac = runtime.requireInteger(fields3.lac, "lac", 0, 65535);
                    bytes[offset] = lac >>> 8;
                    bytes[offset + 1] = lac;
                    offset += 2;
                    const cellId = runtime.requireInteger(fields3.cellId, "cellId", 0, 4294967295);
                    bytes[offset] = cellId >>> 24;
                    bytes[offset + 1] = cellId >>> 16;
                    bytes[offset + 2] = cellId >>> 8;
                    bytes[offset + 3] = cellId;
                    offset += 4;
                    if (fields3.signal !== undefined) {
                      const signal2 = runtime.requireInteger(fields3.signal, "signal", 0, 255);
                      bytes[offset] = signal2;
                      offset += 1;
                    }
                  }
                } catch (thrown) {
                  throw runtime.prefixExceptionPath(thrown, `value.towers[${index5}]`);
                }
                break writeValue;
              }
              case 0xe2: {
                runtime.assertEntryName(fields, "firmware");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0xeb: {
                runtime.assertEntryName(fields, "extensions");
                const extensions = runtime.requireArray(fields.value, "value");
                let index6 = 0;
                try {
                  for (; index6 < extensions.length; index6++) {
                    const element6 = extensions[index6];
                    const fields4 = runtime.requireObject(element6, "", ENTRY_KEYS);
                    if (fields4.name === "unread") {
                      offset = runtime.writeHex(bytes, offset, fields4.value, "value");
                      continue;
                    }
                    if (fields4.name === "padding") {
                      offset = runtime.writePadding(bytes, offset, fields4.value);
                      continue;
                    }
                    const id2 = runtime.resolveEntryId(fields4, EXTENSIONS_IDS, 0xffff);
                    const lengthOffset2 = offset;
                    offset += 2;
                    bytes[offset] = id2 >>> 8;
                    bytes[offset + 1] = id2;
                    offset += 2;
                    writeValue2: {
                      if (fields4.name !== "unknown") {
                        switch (id2) {
                          case 0xb2: {
                            runtime.assertEntryName(fields4, "iccid");
                            offset = runtime.writeBcd(bytes, offset, fields4.value, "value", 10);
                            break writeValue2;
                          }
                        }
                        runtime.assertEntryName(fields4, "unknown");
                      }
                      offset = runtime.writeHex(bytes, offset, fields4.value, "value");
                    }
                    const length = runtime.requireAtMost(offset - lengthOffset2 - 2, "value", 0xffff, "bytes");
                    bytes[lengthOffset2] = length >>> 8;
                    bytes[lengthOffset2 + 1] = length;
                  }
                } catch (thrown) {
                  throw runtime.prefixExceptionPath(thrown, `value[${index6}]`);
                }
                break writeValue;
              }
              case 0xf1: {
                runtime.assertEntryName(fields, "iccid");
                const start5 = offset;
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                offset = runtime.padText(bytes, start5, offset, "value", 20, "nul");
                break writeValue;
              }
              case 0xf6: {
                runtime.assertEntryName(fields, "imei");
                offset = runtime.writeBcd(bytes, offset, fields.value, "value", 8);
                break writeValue;
              }
            }
            if (id >= 0xe0 && id <= 0xff) {
              runtime.assertEntryName(fields, "vendor");
              offset = runtime.writeHex(bytes, offset, fields.value, "value");
              break writeValue;
            }
            runtime.assertEntryName(fields, "unknown");
          }
          offset = runtime.writeHex(bytes, offset, fields.value, "value");
        }
        const length2 = runtime.requireAtMost(offset - lengthOffset - 1, "value", 0xff, "bytes");
        bytes[lengthOffset] = length2;
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 位置附加信息项列表 · JT/T 808, 附加信息定义 */
export function writeLocationItemsForObd(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const locationItems = runtime.requireArray(value, "");
    let index = 0;
    try {
      for (; index < locationItems.length; index++) {
        const element = locationItems[index];
        const fields = runtime.requireObject(element, "", ENTRY_KEYS);
        if (fields.name === "unread") {
          offset = runtime.writeHex(bytes, offset, fields.value, "value");
          continue;
        }
        if (fields.name === "padding") {
          offset = runtime.writePadding(bytes, offset, fields.value);
          continue;
        }
        const id = runtime.resolveEntryId(fields, LOCATION_ITEMS_IDS_3, 0xff);
        bytes[offset] = id;
        offset += 1;
        const lengthOffset = offset;
        offset += 1;
        writeValue: {
          if (fields.name !== "unknown") {
            switch (id) {
              case 0x01: {
                runtime.assertEntryName(fields, "odometerKm");
                const odometerKm = typeof fields.value === "string"
                  ? runtime.encodeName(fields.value, "value", nameTables.SENTINELS32)
                  : runtime.encodeScaledNumber(fields.value, "value", ODOMETER_KM_SCALE);
                bytes[offset] = odometerKm >>> 24;
                bytes[offset + 1] = odometerKm >>> 16;
                bytes[offset + 2] = odometerKm >>> 8;
                bytes[offset + 3] = odometerKm;
                offset += 4;
                break writeValue;
              }
              case 0x02: {
                runtime.assertEntryName(fields, "fuelL");
                const fuelL = typeof fields.value === "string"
                  ? runtime.encodeName(fields.value, "value", nameTables.SENTINELS16)
                  : runtime.encodeScaledNumber(fields.value, "value", FUEL_LSCALE);
                bytes[offset] = fuelL >>> 8;
                bytes[offset + 1] = fuelL;
                offset += 2;
                break writeValue;
              }
              case 0x03: {
                runtime.assertEntryName(fields, "tachographSpeedKmh");
                const tachographSpeedKmh = typeof fields.value === "string"
                  ? runtime.encodeName(fields.value, "value", nameTables.SENTINELS16)
                  : runtime.encodeScaledNumber(fields.value, "value", TACHOGRAPH_SPEED_KMH_SCALE);
                bytes[offset] = tachographSpeedKmh >>> 8;
                bytes[offset + 1] = tachographSpeedKmh;
                offset += 2;
                break writeValue;
              }
              case 0x04: {
                runtime.assertEntryName(fields, "alarmToConfirm");
                const alarmToConfirm = runtime.requireInteger(fields.value, "value", 0, 65535);
                bytes[offset] = alarmToConfirm >>> 8;
                bytes[offset + 1] = alarmToConfirm;
                offset += 2;
                break writeValue;
              }
              case 0x05: {
                runtime.assertEntryName(fields, "tyrePressures");
                const start = offset;
                offset = runtime.writeHex(bytes, offset, fields.value, "value");
                runtime.assertExactCount(offset - start, "value", 30, "bytes");
                break writeValue;
              }
              case 0x06: {
                runtime.assertEntryName(fields, "cargoTemperature");
                const layout = runtime.getMembers(fields.value).layout;
                const start2 = offset;
                writeLayout: {
                  let layoutError: runtime.EncodeException | undefined;
                  if (layout === undefined || layout === "signMagnitude") {
                    try {
                      const cargoTemperature = runtime.requireObject(fields.value, "value", CARGO_TEMPERATURE_KEYS);
                      const celsius = runtime.requireInteger(cargoTemperature.celsius, "value.celsius", -16383, 32767);
                      const word = celsius < 0 ? 0x8000 - celsius : celsius;
                      bytes[offset] = word >>> 8;
                      bytes[offset + 1] = word;
                      offset += 2;
                      break writeLayout;
                    } catch (thrown) {
                      layoutError = runtime.selectLayoutError(layoutError, thrown);
                      offset = start2;
                    }
                  }
                  if (layout === undefined || layout === "twosComplement") {
                    try {
                      const cargoTemperature2 = runtime.requireObject(fields.value, "value", CARGO_TEMPERATURE_KEYS);
                      const celsius2 = runtime.requireInteger(cargoTemperature2.celsius, "value.celsius", -16384, -1);
                      bytes[offset] = celsius2 >>> 8;
                      bytes[offset + 1] = celsius2;
                      offset += 2;
                      break writeLayout;
                    } catch (thrown) {
                      layoutError = runtime.selectLayoutError(layoutError, thrown);
                      offset = start2;
                    }
                  }
                  throw layoutError ??
                    runtime.throwExpectedOneOf(layout, "value.layout", ["signMagnitude", "twosComplement"]);
                }
                break writeValue;
              }
              case 0x11: {
                runtime.assertEntryName(fields, "overspeed");
                const overspeed = runtime.requireObject(fields.value, "value", OVERSPEED_KEYS);
                const place = runtime.encodeEnum(overspeed.place, "value.place", nameTables.PLACE, 0, 255);
                bytes[offset] = place;
                offset += 1;
                if (!(place === 0)) {
                  const placeId = runtime.requireInteger(overspeed.placeId, "value.placeId", 0, 4294967295);
                  bytes[offset] = placeId >>> 24;
                  bytes[offset + 1] = placeId >>> 16;
                  bytes[offset + 2] = placeId >>> 8;
                  bytes[offset + 3] = placeId;
                  offset += 4;
                } else {
                  runtime.assertAbsent(overspeed.placeId, "value.placeId", "place is not none");
                }
                break writeValue;
              }
              case 0x12: {
                runtime.assertEntryName(fields, "crossing");
                const crossing = runtime.requireObject(fields.value, "value", CROSSING_KEYS);
                const place2 = runtime.encodeEnum(crossing.place, "value.place", nameTables.PLACE_CIRCLE, 0, 255);
                bytes[offset] = place2;
                offset += 1;
                const placeId2 = runtime.requireInteger(crossing.placeId, "value.placeId", 0, 4294967295);
                bytes[offset] = placeId2 >>> 24;
                bytes[offset + 1] = placeId2 >>> 16;
                bytes[offset + 2] = placeId2 >>> 8;
                bytes[offset + 3] = placeId2;
                offset += 4;
                const direction = runtime.encodeEnum(
                  crossing.direction,
                  "value.direction",
                  nameTables.DIRECTION,
                  0,
                  255,
                );
                bytes[offset] = direction;
                offset += 1;
                break writeValue;
              }
              case 0x13: {
                runtime.assertEntryName(fields, "segmentTime");
                const segmentTime = runtime.requireObject(fields.value, "value", SEGMENT_TIME_KEYS);
                const segmentId = runtime.requireInteger(segmentTime.segmentId, "value.segmentId", 0, 4294967295);
                bytes[offset] = segmentId >>> 24;
                bytes[offset + 1] = segmentId >>> 16;
                bytes[offset + 2] = segmentId >>> 8;
                bytes[offset + 3] = segmentId;
                offset += 4;
                const drivingTimeS = runtime.requireInteger(segmentTime.drivingTimeS, "value.drivingTimeS", 0, 65535);
                bytes[offset] = drivingTimeS >>> 8;
                bytes[offset + 1] = drivingTimeS;
                offset += 2;
                const result = runtime.encodeEnum(
                  segmentTime.result,
                  "value.result",
                  nameTables.RESULT_TOO_SHORT,
                  0,
                  255,
                );
                bytes[offset] = result;
                offset += 1;
                break writeValue;
              }
              case 0x14: {
                runtime.assertEntryName(fields, "videoAlarms");
                const videoAlarms = runtime.encodeFlags(fields.value, "value", nameTables.VIDEO_ALARMS, 0xffffffff);
                bytes[offset] = videoAlarms >>> 24;
                bytes[offset + 1] = videoAlarms >>> 16;
                bytes[offset + 2] = videoAlarms >>> 8;
                bytes[offset + 3] = videoAlarms;
                offset += 4;
                break writeValue;
              }
              case 0x15: {
                runtime.assertEntryName(fields, "videoLost");
                const videoLost = runtime.encodeFlags(fields.value, "value", nameTables.UNNAMED, 0xffffffff);
                bytes[offset] = videoLost >>> 24;
                bytes[offset + 1] = videoLost >>> 16;
                bytes[offset + 2] = videoLost >>> 8;
                bytes[offset + 3] = videoLost;
                offset += 4;
                break writeValue;
              }
              case 0x16: {
                runtime.assertEntryName(fields, "videoBlocked");
                const videoBlocked = runtime.encodeFlags(fields.value, "value", nameTables.UNNAMED, 0xffffffff);
                bytes[offset] = videoBlocked >>> 24;
                bytes[offset + 1] = videoBlocked >>> 16;
                bytes[offset + 2] = videoBlocked >>> 8;
                bytes[offset + 3] = videoBlocked;
                offset += 4;
                break writeValue;
              }
              case 0x17: {
                runtime.assertEntryName(fields, "storageFaults");
                const storageFaults = runtime.encodeFlags(fields.value, "value", nameTables.UNNAMED, 0xffff);
                bytes[offset] = storageFaults >>> 8;
                bytes[offset + 1] = storageFaults;
                offset += 2;
                break writeValue;
              }
              case 0x18: {
                runtime.assertEntryName(fields, "abnormalDriving");
                const abnormalDriving = runtime.requireObject(fields.value, "value", ABNORMAL_DRIVING_KEYS);
                const kinds = runtime.encodeFlags(abnormalDriving.kinds, "value.kinds", nameTables.KINDS, 0xffff);
                bytes[offset] = kinds >>> 8;
                bytes[offset + 1] = kinds;
                offset += 2;
                if (abnormalDriving.fatigue !== undefined) {
                  const fatigue = runtime.requireInteger(abnormalDriving.fatigue, "value.fatigue", 0, 255);
                  bytes[offset] = fatigue;
                  offset += 1;
                }
                break writeValue;
              }
              case 0x25: {
                runtime.assertEntryName(fields, "signals");
                const signals = runtime.encodeFlags(fields.value, "value", nameTables.SIGNALS, 0xffffffff);
                bytes[offset] = signals >>> 24;
                bytes[offset + 1] = signals >>> 16;
                bytes[offset + 2] = signals >>> 8;
                bytes[offset + 3] = signals;
                offset += 4;
                break writeValue;
              }
              case 0x2a: {
                runtime.assertEntryName(fields, "io");
                const io = runtime.encodeFlags(fields.value, "value", nameTables.IO, 0xffff);
                bytes[offset] = io >>> 8;
                bytes[offset + 1] = io;
                offset += 2;
                break writeValue;
              }
              case 0x2b: {
                runtime.assertEntryName(fields, "analog");
                const analog = runtime.requireObject(fields.value, "value", ANALOG_KEYS);
                const analog2 = (runtime.requireInteger(analog.ad0, "value.ad0", 0, 65535)) << 0 |
                  (runtime.requireInteger(analog.ad1, "value.ad1", 0, 65535)) << 16;
                bytes[offset] = analog2 >>> 24;
                bytes[offset + 1] = analog2 >>> 16;
                bytes[offset + 2] = analog2 >>> 8;
                bytes[offset + 3] = analog2;
                offset += 4;
                break writeValue;
              }
              case 0x30: {
                runtime.assertEntryName(fields, "signalStrength");
                const signalStrength = runtime.requireInteger(fields.value, "value", 0, 255);
                bytes[offset] = signalStrength;
                offset += 1;
                break writeValue;
              }
              case 0x31: {
                runtime.assertEntryName(fields, "satellites");
                const satellites = runtime.requireInteger(fields.value, "value", 0, 255);
                bytes[offset] = satellites;
                offset += 1;
                break writeValue;
              }
              case 0x64: {
                runtime.assertEntryName(fields, "adas");
                offset = writeAdasAlarm(context, bytes, offset, fields.value, "value");
                break writeValue;
              }
              case 0x65: {
                runtime.assertEntryName(fields, "driver");
                offset = writeDriverAlarm(context, bytes, offset, fields.value, "value");
                break writeValue;
              }
              case 0x66: {
                runtime.assertEntryName(fields, "tyres");
                offset = writeTyreAlarm(context, bytes, offset, fields.value, "value");
                break writeValue;
              }
              case 0x67: {
                runtime.assertEntryName(fields, "blindSpot");
                offset = writeBlindSpotAlarm(context, bytes, offset, fields.value, "value");
                break writeValue;
              }
              case 0x70: {
                runtime.assertEntryName(fields, "harshDriving");
                offset = writeHarshDrivingAlarm(context, bytes, offset, fields.value, "value");
                break writeValue;
              }
              case 0xea: {
                runtime.assertEntryName(fields, "obdData");
                const obdData = runtime.requireArray(fields.value, "value");
                let index2 = 0;
                try {
                  for (; index2 < obdData.length; index2++) {
                    const element2 = obdData[index2];
                    const fields2 = runtime.requireObject(element2, "", ENTRY_KEYS);
                    if (fields2.name === "unread") {
                      offset = runtime.writeHex(bytes, offset, fields2.value, "value");
                      continue;
                    }
                    if (fields2.name === "padding") {
                      offset = runtime.writePadding(bytes, offset, fields2.value);
                      continue;
                    }
                    const id2 = runtime.resolveEntryId(fields2, OBD_DATA_IDS, 0xffff);
                    bytes[offset] = id2 >>> 8;
                    bytes[offset + 1] = id2;
                    offset += 2;
                    const lengthOffset2 = offset;
                    offset += 1;
                    writeValue2: {
                      if (fields2.name !== "unknown") {
                        switch (id2) {
                          case 0x03: {
                            runtime.assertEntryName(fields2, "odometer");
                            const odometer = runtime.requireObject(fields2.value, "value", ODOMETER_KEYS);
                            const method = runtime.requireInteger(odometer.method, "value.method", 0, 255);
                            bytes[offset] = method;
                            offset += 1;
                            const totalKm = typeof odometer.totalKm === "string"
                              ? runtime.encodeName(odometer.totalKm, "value.totalKm", nameTables.SENTINELS32)
                              : runtime.encodeScaledNumber(odometer.totalKm, "value.totalKm", TOTAL_KM_SCALE);
                            bytes[offset] = totalKm >>> 24;
                            bytes[offset + 1] = totalKm >>> 16;
                            bytes[offset + 2] = totalKm >>> 8;
                            bytes[offset + 3] = totalKm;
                            offset += 4;
                            break writeValue2;
                          }
                        }
                        if (id2 >= 0x00 && id2 <= 0xffff) {
                          runtime.assertEntryName(fields2, "other");
                          offset = runtime.writeHex(bytes, offset, fields2.value, "value");
                          break writeValue2;
                        }
                        runtime.assertEntryName(fields2, "unknown");
                      }
                      offset = runtime.writeHex(bytes, offset, fields2.value, "value");
                    }
                    const length = runtime.requireAtMost(offset - lengthOffset2 - 1, "value", 0xff, "bytes");
                    bytes[lengthOffset2] = length;
                  }
                } catch (thrown) {
                  throw runtime.prefixExceptionPath(thrown, `value[${index2}]`);
                }
                break writeValue;
              }
            }
            if (id >= 0xe0 && id <= 0xff) {
              runtime.assertEntryName(fields, "vendor");
              offset = runtime.writeHex(bytes, offset, fields.value, "value");
              break writeValue;
            }
            runtime.assertEntryName(fields, "unknown");
          }
          offset = runtime.writeHex(bytes, offset, fields.value, "value");
        }
        const length2 = runtime.requireAtMost(offset - lengthOffset - 1, "value", 0xff, "bytes");
        bytes[lengthOffset] = length2;
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 多媒体数据上传 · JT/T 808, 多媒体数据上传 */
export function writeMediaData(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", MEDIA_DATA_KEYS);
    const mediaId = runtime.requireInteger(fields.mediaId, "mediaId", 0, 4294967295);
    bytes[offset] = mediaId >>> 24;
    bytes[offset + 1] = mediaId >>> 16;
    bytes[offset + 2] = mediaId >>> 8;
    bytes[offset + 3] = mediaId;
    offset += 4;
    const type = runtime.encodeEnum(fields.type, "type", nameTables.TYPE, 0, 255);
    bytes[offset] = type;
    offset += 1;
    const format = runtime.encodeEnum(fields.format, "format", nameTables.FORMAT, 0, 255);
    bytes[offset] = format;
    offset += 1;
    const event = runtime.encodeEnum(fields.event, "event", nameTables.EVENT, 0, 255);
    bytes[offset] = event;
    offset += 1;
    const channel = runtime.requireInteger(fields.channel, "channel", 0, 255);
    bytes[offset] = channel;
    offset += 1;
    if (!(context.edition === "2011")) {
      offset = writeLocationBlock(context, bytes, offset, fields.location, "location");
    } else {
      runtime.assertAbsent(fields.location, "location", "the edition is not 2011");
    }
    offset = runtime.writeHex(bytes, offset, fields.data, "data");
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 多媒体事件信息上传 · JT/T 808, 多媒体事件信息上传 */
export function writeMediaEvent(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", MEDIA_EVENT_KEYS);
    const mediaId = runtime.requireInteger(fields.mediaId, "mediaId", 0, 4294967295);
    bytes[offset] = mediaId >>> 24;
    bytes[offset + 1] = mediaId >>> 16;
    bytes[offset + 2] = mediaId >>> 8;
    bytes[offset + 3] = mediaId;
    offset += 4;
    const type = runtime.encodeEnum(fields.type, "type", nameTables.TYPE, 0, 255);
    bytes[offset] = type;
    offset += 1;
    const format = runtime.encodeEnum(fields.format, "format", nameTables.FORMAT, 0, 255);
    bytes[offset] = format;
    offset += 1;
    const event = runtime.encodeEnum(fields.event, "event", nameTables.EVENT, 0, 255);
    bytes[offset] = event;
    offset += 1;
    const channel = runtime.requireInteger(fields.channel, "channel", 0, 255);
    bytes[offset] = channel;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 存储多媒体数据检索应答 · JT/T 808, 存储多媒体数据检索应答 */
export function writeMediaList(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", MEDIA_LIST_KEYS);
    const replySerial = runtime.requireInteger(fields.replySerial, "replySerial", 0, 65535);
    bytes[offset] = replySerial >>> 8;
    bytes[offset + 1] = replySerial;
    offset += 2;
    const records = runtime.requireArray(fields.records, "records");
    const count = runtime.requireAtMost(records.length, "records", 65535, "elements");
    bytes[offset] = count >>> 8;
    bytes[offset + 1] = count;
    offset += 2;
    let index = 0;
    try {
      for (; index < records.length; index++) {
        const element = records[index];
        const fields2 = runtime.requireObject(element, "", RECORDS_ELEMENT_KEYS);
        if (!(context.edition === "2011")) {
          const mediaId = runtime.requireInteger(fields2.mediaId, "mediaId", 0, 4294967295);
          bytes[offset] = mediaId >>> 24;
          bytes[offset + 1] = mediaId >>> 16;
          bytes[offset + 2] = mediaId >>> 8;
          bytes[offset + 3] = mediaId;
          offset += 4;
        } else {
          runtime.assertAbsent(fields2.mediaId, "mediaId", "the edition is not 2011");
        }
        const type = runtime.encodeEnum(fields2.type, "type", nameTables.TYPE, 0, 255);
        bytes[offset] = type;
        offset += 1;
        const channel = runtime.requireInteger(fields2.channel, "channel", 0, 255);
        bytes[offset] = channel;
        offset += 1;
        const event = runtime.encodeEnum(fields2.event, "event", nameTables.EVENT, 0, 255);
        bytes[offset] = event;
        offset += 1;
        offset = writeLocationBlock(context, bytes, offset, fields2.location, "location");
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `records[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 多媒体数据上传应答 · JT/T 808, 多媒体数据上传应答 */
export function writeMediaReply(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", MEDIA_REPLY_KEYS);
    const mediaId = runtime.requireInteger(fields.mediaId, "mediaId", 0, 4294967295);
    bytes[offset] = mediaId >>> 24;
    bytes[offset + 1] = mediaId >>> 16;
    bytes[offset + 2] = mediaId >>> 8;
    bytes[offset + 3] = mediaId;
    offset += 4;
    if (fields.packetNumbers !== undefined) {
      if (context.edition === "2019") {
        const packetNumbers = runtime.requireArray(fields.packetNumbers, "packetNumbers");
        runtime.requireAtMost(packetNumbers.length, "packetNumbers", 125, "elements");
        const count = runtime.requireAtMost(packetNumbers.length, "packetNumbers", 255, "elements");
        bytes[offset] = count;
        offset += 1;
        let index = 0;
        try {
          for (; index < packetNumbers.length; index++) {
            const element = packetNumbers[index];
            const packetNumbersElement = runtime.requireInteger(element, "", 0, 65535);
            bytes[offset] = packetNumbersElement >>> 8;
            bytes[offset + 1] = packetNumbersElement;
            offset += 2;
          }
        } catch (thrown) {
          throw runtime.prefixExceptionPath(thrown, `packetNumbers[${index}]`);
        }
      } else {
        const packetNumbers2 = runtime.requireArray(fields.packetNumbers, "packetNumbers");
        const count2 = runtime.requireAtMost(packetNumbers2.length, "packetNumbers", 255, "elements");
        bytes[offset] = count2;
        offset += 1;
        let index2 = 0;
        try {
          for (; index2 < packetNumbers2.length; index2++) {
            const element2 = packetNumbers2[index2];
            const packetNumbersElement2 = runtime.requireInteger(element2, "", 0, 65535);
            bytes[offset] = packetNumbersElement2 >>> 8;
            bytes[offset + 1] = packetNumbersElement2;
            offset += 2;
          }
        } catch (thrown) {
          throw runtime.prefixExceptionPath(thrown, `packetNumbers[${index2}]`);
        }
      }
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 录音开始命令 · JT/T 808, 录音开始命令 */
export function writeRecordAudio(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", RECORD_AUDIO_KEYS);
    const command = runtime.encodeEnum(fields.command, "command", nameTables.COMMAND, 0, 255);
    bytes[offset] = command;
    offset += 1;
    const durationS = runtime.requireInteger(fields.durationS, "durationS", 0, 65535);
    bytes[offset] = durationS >>> 8;
    bytes[offset + 1] = durationS;
    offset += 2;
    const destination = runtime.encodeEnum(fields.destination, "destination", nameTables.DESTINATION, 0, 255);
    bytes[offset] = destination;
    offset += 1;
    const sampleRate = runtime.encodeEnum(fields.sampleRate, "sampleRate", nameTables.SAMPLE_RATE, 0, 255);
    bytes[offset] = sampleRate;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 存储多媒体数据检索 · JT/T 808, 存储多媒体数据检索 */
export function writeSearchMedia(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", SEARCH_MEDIA_KEYS);
    const type = runtime.encodeEnum(fields.type, "type", nameTables.TYPE, 0, 255);
    bytes[offset] = type;
    offset += 1;
    const channel = runtime.requireInteger(fields.channel, "channel", 0, 255);
    bytes[offset] = channel;
    offset += 1;
    const event = runtime.encodeEnum(fields.event, "event", nameTables.EVENT, 0, 255);
    bytes[offset] = event;
    offset += 1;
    offset = runtime.writeTime(bytes, offset, fields.startTime, "startTime", context.zone, true);
    offset = runtime.writeTime(bytes, offset, fields.endTime, "endTime", context.zone, true);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 摄像头立即拍摄命令 · JT/T 808, 摄像头立即拍摄命令 */
export function writeShoot(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", SHOOT_KEYS);
    const channel = runtime.requireInteger(fields.channel, "channel", 0, 255);
    bytes[offset] = channel;
    offset += 1;
    const command = runtime.encodeEnum(fields.command, "command", nameTables.COMMAND_STOP, 0, 65535);
    bytes[offset] = command >>> 8;
    bytes[offset + 1] = command;
    offset += 2;
    const intervalS = runtime.requireInteger(fields.intervalS, "intervalS", 0, 65535);
    bytes[offset] = intervalS >>> 8;
    bytes[offset + 1] = intervalS;
    offset += 2;
    const destination = runtime.encodeEnum(fields.destination, "destination", nameTables.DESTINATION, 0, 255);
    bytes[offset] = destination;
    offset += 1;
    const resolution = runtime.encodeEnum(fields.resolution, "resolution", nameTables.RESOLUTION, 0, 255);
    bytes[offset] = resolution;
    offset += 1;
    const quality = runtime.requireInteger(fields.quality, "quality", 0, 255);
    bytes[offset] = quality;
    offset += 1;
    const brightness = runtime.requireInteger(fields.brightness, "brightness", 0, 255);
    bytes[offset] = brightness;
    offset += 1;
    const contrast = runtime.requireInteger(fields.contrast, "contrast", 0, 255);
    bytes[offset] = contrast;
    offset += 1;
    const saturation = runtime.requireInteger(fields.saturation, "saturation", 0, 255);
    bytes[offset] = saturation;
    offset += 1;
    const hue = runtime.requireInteger(fields.hue, "hue", 0, 255);
    bytes[offset] = hue;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 摄像头立即拍摄命令应答 · JT/T 808, 摄像头立即拍摄命令应答 */
export function writeShootAnswer(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", SHOOT_ANSWER_KEYS);
    const replySerial = runtime.requireInteger(fields.replySerial, "replySerial", 0, 65535);
    bytes[offset] = replySerial >>> 8;
    bytes[offset + 1] = replySerial;
    offset += 2;
    const result = runtime.encodeEnum(fields.result, "result", nameTables.RESULT_DONE, 0, 255);
    bytes[offset] = result;
    offset += 1;
    if (result === 0) {
      const mediaIds = runtime.requireArray(fields.mediaIds, "mediaIds");
      const count = runtime.requireAtMost(mediaIds.length, "mediaIds", 65535, "elements");
      bytes[offset] = count >>> 8;
      bytes[offset + 1] = count;
      offset += 2;
      let index = 0;
      try {
        for (; index < mediaIds.length; index++) {
          const element = mediaIds[index];
          const mediaIdsElement = runtime.requireInteger(element, "", 0, 4294967295);
          bytes[offset] = mediaIdsElement >>> 24;
          bytes[offset + 1] = mediaIdsElement >>> 16;
          bytes[offset + 2] = mediaIdsElement >>> 8;
          bytes[offset + 3] = mediaIdsElement;
          offset += 4;
        }
      } catch (thrown) {
        throw runtime.prefixExceptionPath(thrown, `mediaIds[${index}]`);
      }
    } else {
      runtime.assertAbsent(fields.mediaIds, "mediaIds", "result is done");
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 存储多媒体数据上传命令 · JT/T 808, 存储多媒体数据上传命令 */
export function writeUploadMedia(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", UPLOAD_MEDIA_KEYS);
    const type = runtime.encodeEnum(fields.type, "type", nameTables.TYPE, 0, 255);
    bytes[offset] = type;
    offset += 1;
    const channel = runtime.requireInteger(fields.channel, "channel", 0, 255);
    bytes[offset] = channel;
    offset += 1;
    const event = runtime.encodeEnum(fields.event, "event", nameTables.EVENT, 0, 255);
    bytes[offset] = event;
    offset += 1;
    offset = runtime.writeTime(bytes, offset, fields.startTime, "startTime", context.zone, true);
    offset = runtime.writeTime(bytes, offset, fields.endTime, "endTime", context.zone, true);
    const afterwards = runtime.encodeEnum(fields.afterwards, "afterwards", nameTables.AFTERWARDS, 0, 255);
    bytes[offset] = afterwards;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 单条存储多媒体数据检索上传命令 · JT/T 808, 单条存储多媒体数据检索上传命令 */
export function writeUploadOneMedia(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", UPLOAD_ONE_MEDIA_KEYS);
    const mediaId = runtime.requireInteger(fields.mediaId, "mediaId", 0, 4294967295);
    bytes[offset] = mediaId >>> 24;
    bytes[offset + 1] = mediaId >>> 16;
    bytes[offset + 2] = mediaId >>> 8;
    bytes[offset + 3] = mediaId;
    offset += 4;
    const afterwards = runtime.encodeEnum(fields.afterwards, "afterwards", nameTables.AFTERWARDS, 0, 255);
    bytes[offset] = afterwards;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 盲区补传 · Profile `obd` only */
export function writeObdLocationBatch(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", OBD_LOCATION_BATCH_KEYS);
    const reports = runtime.requireArray(fields.reports, "reports");
    let index = 0;
    try {
      for (; index < reports.length; index++) {
        const element = reports[index];
        const lengthOffset = offset;
        offset += 1;
        offset = writeEmbeddedReport(context, bytes, offset, element, "");
        const length = runtime.requireAtMost(offset - lengthOffset - 1, "", 255, "bytes");
        bytes[lengthOffset] = length;
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `reports[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 同步时间应答 · Profile `obd` only */
export function writeObdTimeReply(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", OBD_TIME_REPLY_KEYS);
    const year = runtime.requireInteger(fields.year, "year", 0, 65535);
    bytes[offset] = year >>> 8;
    bytes[offset + 1] = year;
    offset += 2;
    const month = runtime.requireInteger(fields.month, "month", 0, 255);
    bytes[offset] = month;
    offset += 1;
    const day = runtime.requireInteger(fields.day, "day", 0, 255);
    bytes[offset] = day;
    offset += 1;
    const hour = runtime.requireInteger(fields.hour, "hour", 0, 255);
    bytes[offset] = hour;
    offset += 1;
    const minute = runtime.requireInteger(fields.minute, "minute", 0, 255);
    bytes[offset] = minute;
    offset += 1;
    const second = runtime.requireInteger(fields.second, "second", 0, 255);
    bytes[offset] = second;
    offset += 1;
    const result = runtime.encodeEnum(fields.result, "result", nameTables.RESULT_SUCCESS, 0, 255);
    bytes[offset] = result;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 请求同步时间 · Profile `obd` only */
export function writeObdTimeRequest(
  _context: runtime.CodecContext,
  _bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    runtime.requireObject(value, "", OBD_TIME_REQUEST_KEYS);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 查询终端参数应答 · JT/T 808, 查询终端参数应答 */
export function writeParameterValues(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", PARAMETER_VALUES_KEYS);
    const replySerial = runtime.requireInteger(fields.replySerial, "replySerial", 0, 65535);
    bytes[offset] = replySerial >>> 8;
    bytes[offset + 1] = replySerial;
    offset += 2;
    const count = runtime.requireInteger(fields.count ?? runtime.getArrayLength(fields.parameters), "count", 0, 255);
    bytes[offset] = count;
    offset += 1;
    offset = writeParameters(context, bytes, offset, fields.parameters, "parameters", count);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 参数项列表 · JT/T 808, 终端参数设置各参数项定义及说明 */
export function writeParameters(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
  outerCount: number,
): number {
  try {
    const parameters = runtime.requireArray(value, "");
    runtime.requireAtMost(parameters.length, "", outerCount, "elements");
    let index = 0;
    try {
      for (; index < parameters.length; index++) {
        const element = parameters[index];
        const fields = runtime.requireObject(element, "", ENTRY_KEYS_2);
        if (fields.name === "unread") {
          offset = runtime.writeHex(bytes, offset, fields.value, "value");
          continue;
        }
        if (fields.name === "padding") {
          offset = runtime.writePadding(bytes, offset, fields.value);
          continue;
        }
        const id = runtime.resolveEntryId(fields, PARAMETERS_IDS, 0xffffffff);
        if (id === 0x00) runtime.throwEncodeError("out_of_range", "id", "is the stop tag, which ends the list");
        bytes[offset] = id >>> 24;
        bytes[offset + 1] = id >>> 16;
        bytes[offset + 2] = id >>> 8;
        bytes[offset + 3] = id;
        offset += 4;
        const lengthOffset = offset;
        offset += 1;
        writeValue: {
          if (fields.name !== "unknown") {
            switch (id) {
              case 0x01: {
                runtime.assertEntryName(fields, "heartbeatPeriodS");
                const heartbeatPeriodS = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, heartbeatPeriodS, fields.length ?? 4);
                break writeValue;
              }
              case 0x02: {
                runtime.assertEntryName(fields, "tcpReplyTimeoutS");
                const tcpReplyTimeoutS = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, tcpReplyTimeoutS, fields.length ?? 4);
                break writeValue;
              }
              case 0x03: {
                runtime.assertEntryName(fields, "tcpRetries");
                const tcpRetries = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, tcpRetries, fields.length ?? 4);
                break writeValue;
              }
              case 0x04: {
                runtime.assertEntryName(fields, "udpReplyTimeoutS");
                const udpReplyTimeoutS = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, udpReplyTimeoutS, fields.length ?? 4);
                break writeValue;
              }
              case 0x05: {
                runtime.assertEntryName(fields, "udpRetries");
                const udpRetries = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, udpRetries, fields.length ?? 4);
                break writeValue;
              }
              case 0x06: {
                runtime.assertEntryName(fields, "smsReplyTimeoutS");
                const smsReplyTimeoutS = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, smsReplyTimeoutS, fields.length ?? 4);
                break writeValue;
              }
              case 0x07: {
                runtime.assertEntryName(fields, "smsRetries");
                const smsRetries = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, smsRetries, fields.length ?? 4);
                break writeValue;
              }
              case 0x10: {
                runtime.assertEntryName(fields, "mainApn");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0x11: {
                runtime.assertEntryName(fields, "mainUser");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0x12: {
                runtime.assertEntryName(fields, "mainPassword");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0x13: {
                runtime.assertEntryName(fields, "mainHost");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0x14: {
                runtime.assertEntryName(fields, "backupApn");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0x15: {
                runtime.assertEntryName(fields, "backupUser");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0x16: {
                runtime.assertEntryName(fields, "backupPassword");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0x17: {
                runtime.assertEntryName(fields, "backupHost");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0x18: {
                runtime.assertEntryName(fields, "tcpPort");
                const tcpPort = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, tcpPort, fields.length ?? 4);
                break writeValue;
              }
              case 0x19: {
                runtime.assertEntryName(fields, "udpPort");
                const udpPort = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, udpPort, fields.length ?? 4);
                break writeValue;
              }
              case 0x1a: {
                runtime.assertEntryName(fields, "icCardHost");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0x1b: {
                runtime.assertEntryName(fields, "icCardTcpPort");
                const icCardTcpPort = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, icCardTcpPort, fields.length ?? 4);
                break writeValue;
              }
              case 0x1c: {
                runtime.assertEntryName(fields, "icCardUdpPort");
                const icCardUdpPort = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, icCardUdpPort, fields.length ?? 4);
                break writeValue;
              }
              case 0x1d: {
                runtime.assertEntryName(fields, "icCardBackupHost");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0x20: {
                runtime.assertEntryName(fields, "reportBy");
                const reportBy = runtime.encodeEnum(fields.value, "value", nameTables.REPORT_BY, 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, reportBy, fields.length ?? 4);
                break writeValue;
              }
              case 0x21: {
                runtime.assertEntryName(fields, "reportScheme");
                const reportScheme = runtime.encodeEnum(fields.value, "value", nameTables.REPORT_SCHEME, 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, reportScheme, fields.length ?? 4);
                break writeValue;
              }
              case 0x22: {
                runtime.assertEntryName(fields, "noDriverReportPeriodS");
                const noDriverReportPeriodS = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, noDriverReportPeriodS, fields.length ?? 4);
                break writeValue;
              }
              case 0x23: {
                runtime.assertEntryName(fields, "secondaryApn");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0x24: {
                runtime.assertEntryName(fields, "secondaryUser");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0x25: {
                runtime.assertEntryName(fields, "secondaryPassword");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0x26: {
                runtime.assertEntryName(fields, "secondaryHost");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0x27: {
                runtime.assertEntryName(fields, "sleepReportPeriodS");
                const sleepReportPeriodS = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, sleepReportPeriodS, fields.length ?? 4);
                break writeValue;
              }
              case 0x28: {
                runtime.assertEntryName(fields, "emergencyReportPeriodS");
                const emergencyReportPeriodS = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, emergencyReportPeriodS, fields.length ?? 4);
                break writeValue;
              }
              case 0x29: {
                runtime.assertEntryName(fields, "reportPeriodS");
                const reportPeriodS = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, reportPeriodS, fields.length ?? 4);
                break writeValue;
              }
              case 0x2c: {
                runtime.assertEntryName(fields, "reportDistanceM");
                const reportDistanceM = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, reportDistanceM, fields.length ?? 4);
                break writeValue;
              }
              case 0x2d: {
                runtime.assertEntryName(fields, "noDriverReportDistanceM");
                const noDriverReportDistanceM = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, noDriverReportDistanceM, fields.length ?? 4);
                break writeValue;
              }
              case 0x2e: {
                runtime.assertEntryName(fields, "sleepReportDistanceM");
                const sleepReportDistanceM = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, sleepReportDistanceM, fields.length ?? 4);
                break writeValue;
              }
              case 0x2f: {
                runtime.assertEntryName(fields, "emergencyReportDistanceM");
                const emergencyReportDistanceM = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, emergencyReportDistanceM, fields.length ?? 4);
                break writeValue;
              }
              case 0x30: {
                runtime.assertEntryName(fields, "turnAngleDeg");
                const turnAngleDeg = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, turnAngleDeg, fields.length ?? 4);
                break writeValue;
              }
              case 0x31: {
                runtime.assertEntryName(fields, "movementRadiusM");
                const movementRadiusM = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, movementRadiusM, fields.length ?? 2);
                break writeValue;
              }
              case 0x32: {
                runtime.assertEntryName(fields, "bannedHours");
                const bannedHours = runtime.requireObject(fields.value, "value", BANNED_HOURS_KEYS);
                const startHour = runtime.requireInteger(bannedHours.startHour, "value.startHour", 0, 255);
                bytes[offset] = startHour;
                offset += 1;
                const startMinute = runtime.requireInteger(bannedHours.startMinute, "value.startMinute", 0, 255);
                bytes[offset] = startMinute;
                offset += 1;
                const endHour = runtime.requireInteger(bannedHours.endHour, "value.endHour", 0, 255);
                bytes[offset] = endHour;
                offset += 1;
                const endMinute = runtime.requireInteger(bannedHours.endMinute, "value.endMinute", 0, 255);
                bytes[offset] = endMinute;
                offset += 1;
                break writeValue;
              }
              case 0x40: {
                runtime.assertEntryName(fields, "platformPhone");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0x41: {
                runtime.assertEntryName(fields, "resetPhone");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0x42: {
                runtime.assertEntryName(fields, "factoryResetPhone");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0x43: {
                runtime.assertEntryName(fields, "platformSmsPhone");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0x44: {
                runtime.assertEntryName(fields, "alarmSmsPhone");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0x45: {
                runtime.assertEntryName(fields, "answerCalls");
                const answerCalls = runtime.encodeEnum(fields.value, "value", nameTables.ANSWER_CALLS, 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, answerCalls, fields.length ?? 4);
                break writeValue;
              }
              case 0x46: {
                runtime.assertEntryName(fields, "callLimitS");
                const callLimitS = runtime.encodeEnum(fields.value, "value", nameTables.CALL_LIMIT_S, 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, callLimitS, fields.length ?? 4);
                break writeValue;
              }
              case 0x47: {
                runtime.assertEntryName(fields, "monthlyCallLimitS");
                const monthlyCallLimitS = runtime.encodeEnum(
                  fields.value,
                  "value",
                  nameTables.MONTHLY_CALL_LIMIT_S,
                  0,
                  4294967295,
                );
                offset = runtime.writeEntryUint(bytes, offset, monthlyCallLimitS, fields.length ?? 4);
                break writeValue;
              }
              case 0x48: {
                runtime.assertEntryName(fields, "listenInPhone");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0x49: {
                runtime.assertEntryName(fields, "regulatorSmsPhone");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0x50: {
                runtime.assertEntryName(fields, "suppressedAlarms");
                const suppressedAlarms = runtime.encodeFlags(
                  fields.value,
                  "value",
                  nameTables.SUPPRESSED_ALARMS,
                  0xffffffff,
                );
                offset = runtime.writeEntryUint(bytes, offset, suppressedAlarms, fields.length ?? 4);
                break writeValue;
              }
              case 0x51: {
                runtime.assertEntryName(fields, "smsAlarms");
                const smsAlarms = runtime.encodeFlags(fields.value, "value", nameTables.SMS_ALARMS, 0xffffffff);
                offset = runtime.writeEntryUint(bytes, offset, smsAlarms, fields.length ?? 4);
                break writeValue;
              }
              case 0x52: {
                runtime.assertEntryName(fields, "photoAlarms");
                const photoAlarms = runtime.encodeFlags(fields.value, "value", nameTables.PHOTO_ALARMS, 0xffffffff);
                offset = runtime.writeEntryUint(bytes, offset, photoAlarms, fields.length ?? 4);
                break writeValue;
              }
              case 0x53: {
                runtime.assertEntryName(fields, "storedPhotoAlarms");
                const storedPhotoAlarms = runtime.encodeFlags(
                  fields.value,
                  "value",
                  nameTables.STORED_PHOTO_ALARMS,
                  0xffffffff,
                );
                offset = runtime.writeEntryUint(bytes, offset, storedPhotoAlarms, fields.length ?? 4);
                break writeValue;
              }
              case 0x54: {
                runtime.assertEntryName(fields, "criticalAlarms");
                const criticalAlarms = runtime.encodeFlags(
                  fields.value,
                  "value",
                  nameTables.CRITICAL_ALARMS,
                  0xffffffff,
                );
                offset = runtime.writeEntryUint(bytes, offset, criticalAlarms, fields.length ?? 4);
                break writeValue;
              }
              case 0x55: {
                runtime.assertEntryName(fields, "speedLimitKmh");
                const speedLimitKmh = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, speedLimitKmh, fields.length ?? 4);
                break writeValue;
              }
              case 0x56: {
                runtime.assertEntryName(fields, "overspeedDurationS");
                const overspeedDurationS = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, overspeedDurationS, fields.length ?? 4);
                break writeValue;
              }
              case 0x57: {
                runtime.assertEntryName(fields, "continuousDrivingLimitS");
                const continuousDrivingLimitS = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, continuousDrivingLimitS, fields.length ?? 4);
                break writeValue;
              }
              case 0x58: {
                runtime.assertEntryName(fields, "dailyDrivingLimitS");
                const dailyDrivingLimitS = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, dailyDrivingLimitS, fields.length ?? 4);
                break writeValue;
              }
              case 0x59: {
                runtime.assertEntryName(fields, "leastRestS");
                const leastRestS = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, leastRestS, fields.length ?? 4);
                break writeValue;
              }
              case 0x5a: {
                runtime.assertEntryName(fields, "longestParkingS");
                const longestParkingS = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, longestParkingS, fields.length ?? 4);
                break writeValue;
              }
              case 0x5b: {
                runtime.assertEntryName(fields, "overspeedMarginKmh");
                const overspeedMarginKmh = runtime.encodeScaledNumber(
                  fields.value,
                  "value",
                  OVERSPEED_MARGIN_KMH_SCALE,
                );
                offset = runtime.writeEntryUint(bytes, offset, overspeedMarginKmh, fields.length ?? 2);
                break writeValue;
              }
              case 0x5c: {
                runtime.assertEntryName(fields, "fatigueMarginS");
                const fatigueMarginS = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, fatigueMarginS, fields.length ?? 2);
                break writeValue;
              }
              case 0x5d: {
                runtime.assertEntryName(fields, "collision");
                if (context.edition === "2019") {
                  const collision = runtime.requireObject(fields.value, "value", COLLISION_KEYS);
                  const collision2 = (runtime.requireInteger(collision.durationMs, "value.durationMs", 0, 255)) << 0 |
                    (runtime.encodeScaledNumber(collision.accelerationG, "value.accelerationG", ACCELERATION_GSCALE)) <<
                      8;
                  bytes[offset] = collision2 >>> 8;
                  bytes[offset + 1] = collision2;
                  offset += 2;
                } else {
                  const collision3 = runtime.requireObject(fields.value, "value", COLLISION_KEYS);
                  const collision4 =
                    (runtime.encodeScaledNumber(collision3.durationMs, "value.durationMs", DURATION_MS_SCALE)) << 0 |
                    (runtime.encodeScaledNumber(
                        collision3.accelerationG,
                        "value.accelerationG",
                        ACCELERATION_GSCALE,
                      )) << 8;
                  bytes[offset] = collision4 >>> 8;
                  bytes[offset + 1] = collision4;
                  offset += 2;
                }
                break writeValue;
              }
              case 0x5e: {
                runtime.assertEntryName(fields, "rolloverAngleDeg");
                const rolloverAngleDeg = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, rolloverAngleDeg, fields.length ?? 2);
                break writeValue;
              }
              case 0x64: {
                runtime.assertEntryName(fields, "photosByTime");
                const photosByTime = runtime.requireObject(fields.value, "value", PHOTOS_BY_TIME_KEYS);
                const photosByTime2 =
                  runtime.encodeFlags(photosByTime.cameras, "value.cameras", nameTables.PHOTOS_BY_TIME, 0xffff) |
                  (runtime.encodeEnum(photosByTime.unit, "value.unit", nameTables.UNIT, 0, 1)) << 16 |
                  (runtime.requireInteger(photosByTime.interval, "value.interval", 0, 32767)) << 17;
                bytes[offset] = photosByTime2 >>> 24;
                bytes[offset + 1] = photosByTime2 >>> 16;
                bytes[offset + 2] = photosByTime2 >>> 8;
                bytes[offset + 3] = photosByTime2;
                offset += 4;
                break writeValue;
              }
              case 0x65: {
                runtime.assertEntryName(fields, "photosByDistance");
                const photosByDistance = runtime.requireObject(fields.value, "value", PHOTOS_BY_DISTANCE_KEYS);
                const photosByDistance2 = runtime.encodeFlags(
                  photosByDistance.cameras,
                  "value.cameras",
                  nameTables.PHOTOS_BY_DISTANCE,
                  0xffff,
                ) | (runtime.encodeEnum(photosByDistance.unit, "value.unit", nameTables.UNIT_M, 0, 1)) << 16 |
                  (runtime.requireInteger(photosByDistance.interval, "value.interval", 0, 32767)) << 17;
                bytes[offset] = photosByDistance2 >>> 24;
                bytes[offset + 1] = photosByDistance2 >>> 16;
                bytes[offset + 2] = photosByDistance2 >>> 8;
                bytes[offset + 3] = photosByDistance2;
                offset += 4;
                break writeValue;
              }
              case 0x70: {
                runtime.assertEntryName(fields, "imageQuality");
                const imageQuality = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, imageQuality, fields.length ?? 4);
                break writeValue;
              }
              case 0x71: {
                runtime.assertEntryName(fields, "brightness");
                const brightness = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, brightness, fields.length ?? 4);
                break writeValue;
              }
              case 0x72: {
                runtime.assertEntryName(fields, "contrast");
                const contrast = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, contrast, fields.length ?? 4);
                break writeValue;
              }
              case 0x73: {
                runtime.assertEntryName(fields, "saturation");
                const saturation = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, saturation, fields.length ?? 4);
                break writeValue;
              }
              case 0x74: {
                runtime.assertEntryName(fields, "hue");
                const hue = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, hue, fields.length ?? 4);
                break writeValue;
              }
              case 0x75: {
                runtime.assertEntryName(fields, "video");
                const video = runtime.requireObject(fields.value, "value", VIDEO_KEYS);
                offset = writeVideoEncoding(context, bytes, offset, video.live, "value.live");
                offset = writeVideoEncoding(context, bytes, offset, video.stored, "value.stored");
                const overlay = runtime.encodeFlags(video.overlay, "value.overlay", nameTables.OVERLAY, 0xffff);
                bytes[offset] = overlay >>> 8;
                bytes[offset + 1] = overlay;
                offset += 2;
                const audioOutput = runtime.encodeEnum(
                  video.audioOutput,
                  "value.audioOutput",
                  nameTables.AUDIO_OUTPUT,
                  0,
                  255,
                );
                bytes[offset] = audioOutput;
                offset += 1;
                break writeValue;
              }
              case 0x76: {
                runtime.assertEntryName(fields, "channels");
                const channels = runtime.requireObject(fields.value, "value", CHANNELS_KEYS);
                const audioVideoCount = runtime.requireInteger(
                  channels.audioVideoCount,
                  "value.audioVideoCount",
                  0,
                  255,
                );
                bytes[offset] = audioVideoCount;
                offset += 1;
                const audioCount = runtime.requireInteger(channels.audioCount, "value.audioCount", 0, 255);
                bytes[offset] = audioCount;
                offset += 1;
                const videoCount = runtime.requireInteger(channels.videoCount, "value.videoCount", 0, 255);
                bytes[offset] = videoCount;
                offset += 1;
                const channels2 = runtime.requireArray(channels.channels, "value.channels");
                runtime.assertExactCount(
                  channels2.length,
                  "value.channels",
                  audioVideoCount + audioCount + videoCount,
                  "elements",
                );
                let index2 = 0;
                try {
                  for (; index2 < channels2.length; index2++) {
                    const element2 = channels2[index2];
                    const fields2 = runtime.requireObject(element2, "", CHANNELS_ELEMENT_KEYS);
                    const physical = runtime.requireInteger(fields2.physical, "physical", 0, 255);
                    bytes[offset] = physical;
                    offset += 1;
                    const logical = runtime.requireInteger(fields2.logical, "logical", 0, 255);
                    bytes[offset] = logical;
                    offset += 1;
                    const kind = runtime.encodeEnum(fields2.kind, "kind", nameTables.KIND_AUDIO_VIDEO, 0, 255);
                    bytes[offset] = kind;
                    offset += 1;
                    const panTilt = runtime.encodeEnum(fields2.panTilt, "panTilt", nameTables.PAN_TILT, 0, 255);
                    bytes[offset] = panTilt;
                    offset += 1;
                  }
                } catch (thrown) {
                  throw runtime.prefixExceptionPath(thrown, `value.channels[${index2}]`);
                }
                break writeValue;
              }
              case 0x77: {
                runtime.assertEntryName(fields, "channelVideo");
                const channelVideo = runtime.requireArray(fields.value, "value");
                const count = runtime.requireAtMost(channelVideo.length, "value", 255, "elements");
                bytes[offset] = count;
                offset += 1;
                let index3 = 0;
                try {
                  for (; index3 < channelVideo.length; index3++) {
                    const element3 = channelVideo[index3];
                    const fields3 = runtime.requireObject(element3, "", CHANNEL_VIDEO_ELEMENT_KEYS);
                    const channel = runtime.requireInteger(fields3.channel, "channel", 0, 255);
                    bytes[offset] = channel;
                    offset += 1;
                    offset = writeVideoEncoding(context, bytes, offset, fields3.live, "live");
                    offset = writeVideoEncoding(context, bytes, offset, fields3.stored, "stored");
                    const overlay2 = runtime.encodeFlags(fields3.overlay, "overlay", nameTables.OVERLAY, 0xffff);
                    bytes[offset] = overlay2 >>> 8;
                    bytes[offset + 1] = overlay2;
                    offset += 2;
                  }
                } catch (thrown) {
                  throw runtime.prefixExceptionPath(thrown, `value[${index3}]`);
                }
                break writeValue;
              }
              case 0x79: {
                runtime.assertEntryName(fields, "alarmRecording");
                const alarmRecording = runtime.requireObject(fields.value, "value", ALARM_RECORDING_KEYS);
                const storagePercent = runtime.requireInteger(
                  alarmRecording.storagePercent,
                  "value.storagePercent",
                  0,
                  255,
                );
                bytes[offset] = storagePercent;
                offset += 1;
                const durationMin = runtime.requireInteger(alarmRecording.durationMin, "value.durationMin", 0, 255);
                bytes[offset] = durationMin;
                offset += 1;
                const leadInMin = runtime.requireInteger(alarmRecording.leadInMin, "value.leadInMin", 0, 255);
                bytes[offset] = leadInMin;
                offset += 1;
                break writeValue;
              }
              case 0x7a: {
                runtime.assertEntryName(fields, "suppressedVideoAlarms");
                const suppressedVideoAlarms = runtime.encodeFlags(
                  fields.value,
                  "value",
                  nameTables.SUPPRESSED_VIDEO_ALARMS,
                  0xffffffff,
                );
                offset = runtime.writeEntryUint(bytes, offset, suppressedVideoAlarms, fields.length ?? 4);
                break writeValue;
              }
              case 0x7b: {
                runtime.assertEntryName(fields, "imageAnalysis");
                const imageAnalysis = runtime.requireObject(fields.value, "value", IMAGE_ANALYSIS_KEYS);
                const passengerCapacity = runtime.requireInteger(
                  imageAnalysis.passengerCapacity,
                  "value.passengerCapacity",
                  0,
                  255,
                );
                bytes[offset] = passengerCapacity;
                offset += 1;
                const fatigueThreshold = runtime.requireInteger(
                  imageAnalysis.fatigueThreshold,
                  "value.fatigueThreshold",
                  0,
                  255,
                );
                bytes[offset] = fatigueThreshold;
                offset += 1;
                break writeValue;
              }
              case 0x7c: {
                runtime.assertEntryName(fields, "wakeUp");
                const wakeUp = runtime.requireObject(fields.value, "value", WAKE_UP_KEYS);
                const modes = runtime.encodeFlags(wakeUp.modes, "value.modes", nameTables.MODES, 0xff);
                bytes[offset] = modes;
                offset += 1;
                const conditions = runtime.encodeFlags(
                  wakeUp.conditions,
                  "value.conditions",
                  nameTables.CONDITIONS,
                  0xff,
                );
                bytes[offset] = conditions;
                offset += 1;
                const weekdays = runtime.encodeFlags(wakeUp.weekdays, "value.weekdays", nameTables.WEEKDAYS, 0xff);
                bytes[offset] = weekdays;
                offset += 1;
                const enabledSlots = runtime.encodeFlags(
                  wakeUp.enabledSlots,
                  "value.enabledSlots",
                  nameTables.UNNAMED,
                  0xff,
                );
                bytes[offset] = enabledSlots;
                offset += 1;
                const slots = runtime.requireArray(wakeUp.slots, "value.slots");
                runtime.assertExactCount(slots.length, "value.slots", 4, "elements");
                let index4 = 0;
                try {
                  for (; index4 < slots.length; index4++) {
                    const element4 = slots[index4];
                    const fields4 = runtime.requireObject(element4, "", SLOTS_ELEMENT_KEYS);
                    offset = runtime.writeBcd(bytes, offset, fields4.on, "on", 2);
                    offset = runtime.writeBcd(bytes, offset, fields4.off, "off", 2);
                  }
                } catch (thrown) {
                  throw runtime.prefixExceptionPath(thrown, `value.slots[${index4}]`);
                }
                break writeValue;
              }
              case 0x80: {
                runtime.assertEntryName(fields, "odometerKm");
                const odometerKm = runtime.encodeScaledNumber(fields.value, "value", ODOMETER_KM_SCALE_2);
                offset = runtime.writeEntryUint(bytes, offset, odometerKm, fields.length ?? 4);
                break writeValue;
              }
              case 0x81: {
                runtime.assertEntryName(fields, "province");
                const province = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, province, fields.length ?? 2);
                break writeValue;
              }
              case 0x82: {
                runtime.assertEntryName(fields, "city");
                const city = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, city, fields.length ?? 2);
                break writeValue;
              }
              case 0x83: {
                runtime.assertEntryName(fields, "plate");
                offset = runtime.writeTextValue(bytes, offset, fields.value, "value", "gbk");
                break writeValue;
              }
              case 0x84: {
                runtime.assertEntryName(fields, "plateColor");
                const plateColor = runtime.encodeEnum(fields.value, "value", nameTables.PLATE_COLOR, 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, plateColor, fields.length ?? 1);
                break writeValue;
              }
              case 0x90: {
                runtime.assertEntryName(fields, "constellations");
                const constellations = runtime.encodeFlags(
                  fields.value,
                  "value",
                  nameTables.CONSTELLATIONS,
                  0xffffffff,
                );
                offset = runtime.writeEntryUint(bytes, offset, constellations, fields.length ?? 1);
                break writeValue;
              }
              case 0x91: {
                runtime.assertEntryName(fields, "gnssBaud");
                const gnssBaud = runtime.encodeEnum(fields.value, "value", nameTables.GNSS_BAUD, 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, gnssBaud, fields.length ?? 1);
                break writeValue;
              }
              case 0x92: {
                runtime.assertEntryName(fields, "gnssOutputPeriod");
                const gnssOutputPeriod = runtime.encodeEnum(
                  fields.value,
                  "value",
                  nameTables.GNSS_OUTPUT_PERIOD,
                  0,
                  4294967295,
                );
                offset = runtime.writeEntryUint(bytes, offset, gnssOutputPeriod, fields.length ?? 1);
                break writeValue;
              }
              case 0x93: {
                runtime.assertEntryName(fields, "gnssSamplingPeriodS");
                const gnssSamplingPeriodS = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, gnssSamplingPeriodS, fields.length ?? 4);
                break writeValue;
              }
              case 0x94: {
                runtime.assertEntryName(fields, "gnssUpload");
                const gnssUpload = runtime.encodeEnum(fields.value, "value", nameTables.GNSS_UPLOAD, 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, gnssUpload, fields.length ?? 1);
                break writeValue;
              }
              case 0x95: {
                runtime.assertEntryName(fields, "gnssUploadAmount");
                const gnssUploadAmount = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, gnssUploadAmount, fields.length ?? 4);
                break writeValue;
              }
              case 0x0100: {
                runtime.assertEntryName(fields, "can1SamplingPeriodMs");
                const can1SamplingPeriodMs = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, can1SamplingPeriodMs, fields.length ?? 4);
                break writeValue;
              }
              case 0x0101: {
                runtime.assertEntryName(fields, "can1UploadPeriodS");
                const can1UploadPeriodS = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, can1UploadPeriodS, fields.length ?? 2);
                break writeValue;
              }
              case 0x0102: {
                runtime.assertEntryName(fields, "can2SamplingPeriodMs");
                const can2SamplingPeriodMs = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, can2SamplingPeriodMs, fields.length ?? 4);
                break writeValue;
              }
              case 0x0103: {
                runtime.assertEntryName(fields, "can2UploadPeriodS");
                const can2UploadPeriodS = runtime.requireInteger(fields.value, "value", 0, 4294967295);
                offset = runtime.writeEntryUint(bytes, offset, can2UploadPeriodS, fields.length ?? 2);
                break writeValue;
              }
              case 0xf364: {
                runtime.assertEntryName(fields, "adasTuning");
                offset = runtime.writeHex(bytes, offset, fields.value, "value");
                break writeValue;
              }
              case 0xf365: {
                runtime.assertEntryName(fields, "driverTuning");
                offset = runtime.writeHex(bytes, offset, fields.value, "value");
                break writeValue;
              }
              case 0xf366: {
                runtime.assertEntryName(fields, "tyreTuning");
                offset = runtime.writeHex(bytes, offset, fields.value, "value");
                break writeValue;
              }
              case 0xf367: {
                runtime.assertEntryName(fields, "blindSpotTuning");
                offset = runtime.writeHex(bytes, offset, fields.value, "value");
                break writeValue;
              }
            }
            if (id >= 0x0110 && id <= 0x01ff) {
              runtime.assertEntryName(fields, "canId");
              const canId = runtime.requireObject(fields.value, "value", CAN_ID_KEYS);
              const periodMs = runtime.requireInteger(canId.periodMs, "value.periodMs", 0, 4294967295);
              bytes[offset] = periodMs >>> 24;
              bytes[offset + 1] = periodMs >>> 16;
              bytes[offset + 2] = periodMs >>> 8;
              bytes[offset + 3] = periodMs;
              offset += 4;
              const can = runtime.requireObject(canId.can, "value.can", CAN_KEYS);
              const can2 = (runtime.requireInteger(can.id, "value.can.id", 0, 536870911)) << 0 |
                runtime.encodeBoolean(can.averaged, "value.can.averaged") << 29 |
                runtime.encodeBoolean(can.extended, "value.can.extended") << 30 |
                (runtime.encodeEnum(can.channel, "value.can.channel", nameTables.CHANNEL, 0, 1)) << 31;
              bytes[offset] = can2 >>> 24;
              bytes[offset + 1] = can2 >>> 16;
              bytes[offset + 2] = can2 >>> 8;
              bytes[offset + 3] = can2;
              offset += 4;
              break writeValue;
            }
            if (id >= 0xf000 && id <= 0xffff) {
              runtime.assertEntryName(fields, "vendor");
              offset = runtime.writeHex(bytes, offset, fields.value, "value");
              break writeValue;
            }
            runtime.assertEntryName(fields, "unknown");
          }
          offset = runtime.writeHex(bytes, offset, fields.value, "value");
        }
        const length = runtime.requireAtMost(offset - lengthOffset - 1, "value", 0xff, "bytes");
        bytes[lengthOffset] = length;
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 查询终端参数 · JT/T 808, 查询终端参数 */
export function writeQueryAllParameters(
  _context: runtime.CodecContext,
  _bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    runtime.requireObject(value, "", QUERY_ALL_PARAMETERS_KEYS);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 查询指定终端参数 · JT/T 808, 查询指定终端参数 */
export function writeQueryParameters(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", QUERY_PARAMETERS_KEYS);
    const ids = runtime.requireArray(fields.ids, "ids");
    const count = runtime.requireAtMost(ids.length, "ids", 255, "elements");
    bytes[offset] = count;
    offset += 1;
    let index = 0;
    try {
      for (; index < ids.length; index++) {
        const element = ids[index];
        const idsElement = runtime.requireInteger(element, "", 0, 4294967295);
        bytes[offset] = idsElement >>> 24;
        bytes[offset + 1] = idsElement >>> 16;
        bytes[offset + 2] = idsElement >>> 8;
        bytes[offset + 3] = idsElement;
        offset += 4;
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `ids[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 设置终端参数 · JT/T 808, 设置终端参数 */
export function writeSetParameters(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", SET_PARAMETERS_KEYS);
    const count = runtime.requireInteger(fields.count ?? runtime.getArrayLength(fields.parameters), "count", 0, 255);
    bytes[offset] = count;
    offset += 1;
    offset = writeParameters(context, bytes, offset, fields.parameters, "parameters", count);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 消息头 · JT/T 808, 消息头 */
export function writeHeader(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", HEADER_KEYS);
    const messageId = runtime.requireInteger(fields.messageId, "messageId", 0, 65535);
    bytes[offset] = messageId >>> 8;
    bytes[offset + 1] = messageId;
    offset += 2;
    const properties = runtime.requireObject(fields.properties, "properties", PROPERTIES_KEYS);
    const properties2 = (runtime.requireInteger(properties.bodyLength, "properties.bodyLength", 0, 1023)) << 0 |
      (runtime.requireInteger(properties.encryption, "properties.encryption", 0, 7)) << 10 |
      runtime.encodeBoolean(properties.split, "properties.split") << 13 |
      runtime.encodeBoolean(properties.versioned, "properties.versioned") << 14 |
      runtime.encodeReservedBits(properties.reserved, "properties.reserved", 0x8000);
    bytes[offset] = properties2 >>> 8;
    bytes[offset + 1] = properties2;
    offset += 2;
    if (context.edition === "2019") {
      const protocolVersion = runtime.requireInteger(fields.protocolVersion, "protocolVersion", 0, 255);
      bytes[offset] = protocolVersion;
      offset += 1;
    } else {
      runtime.assertAbsent(fields.protocolVersion, "protocolVersion", "the edition is 2019");
    }
    if (context.edition === "2019") {
      offset = runtime.writeBcd(bytes, offset, fields.phone, "phone", 10);
    } else {
      offset = runtime.writeBcd(bytes, offset, fields.phone, "phone", 6);
    }
    const serial = runtime.requireInteger(fields.serial, "serial", 0, 65535);
    bytes[offset] = serial >>> 8;
    bytes[offset + 1] = serial;
    offset += 2;
    if ((properties2 & 0x2000) !== 0) {
      const packetTotal = runtime.requireInteger(fields.packetTotal, "packetTotal", 0, 65535);
      bytes[offset] = packetTotal >>> 8;
      bytes[offset + 1] = packetTotal;
      offset += 2;
      const packetNumber = runtime.requireInteger(fields.packetNumber, "packetNumber", 0, 65535);
      bytes[offset] = packetNumber >>> 8;
      bytes[offset + 1] = packetNumber;
      offset += 2;
    } else {
      runtime.assertAbsent(fields.packetTotal, "packetTotal", "properties has split");
      runtime.assertAbsent(fields.packetNumber, "packetNumber", "properties has split");
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 高级驾驶辅助系统报警 · T/JSATL 12, 位置信息汇报 */
export function writeAdasAlarm(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", ADAS_ALARM_KEYS);
    const alarmId = runtime.requireInteger(fields.alarmId, "alarmId", 0, 4294967295);
    bytes[offset] = alarmId >>> 24;
    bytes[offset + 1] = alarmId >>> 16;
    bytes[offset + 2] = alarmId >>> 8;
    bytes[offset + 3] = alarmId;
    offset += 4;
    const phase = runtime.encodeEnum(fields.phase, "phase", nameTables.PHASE, 0, 255);
    bytes[offset] = phase;
    offset += 1;
    const type = runtime.encodeEnum(fields.type, "type", nameTables.TYPE_FORWARD_COLLISION, 0, 255);
    bytes[offset] = type;
    offset += 1;
    const level = runtime.requireInteger(fields.level, "level", 0, 255);
    bytes[offset] = level;
    offset += 1;
    const leadSpeedKmh = runtime.requireInteger(fields.leadSpeedKmh, "leadSpeedKmh", 0, 255);
    bytes[offset] = leadSpeedKmh;
    offset += 1;
    const headwayS = runtime.encodeScaledNumber(fields.headwayS, "headwayS", HEADWAY_SSCALE);
    bytes[offset] = headwayS;
    offset += 1;
    const departureSide = runtime.encodeEnum(fields.departureSide, "departureSide", nameTables.DEPARTURE_SIDE, 0, 255);
    bytes[offset] = departureSide;
    offset += 1;
    const signKind = runtime.encodeEnum(fields.signKind, "signKind", nameTables.SIGN_KIND, 0, 255);
    bytes[offset] = signKind;
    offset += 1;
    const signValue = runtime.requireInteger(fields.signValue, "signValue", 0, 255);
    bytes[offset] = signValue;
    offset += 1;
    offset = writeAlarmSituation(context, bytes, offset, fields.situation, "situation");
    offset = writeAlarmMark(context, bytes, offset, fields.mark, "mark");
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 报警标识号 */
export function writeAlarmMark(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const layout = runtime.getMembers(value).layout;
    const start = offset;
    writeLayout: {
      let layoutError: runtime.EncodeException | undefined;
      if (layout === undefined || layout === "jiangsu") {
        try {
          const fields = runtime.requireObject(value, "", ALARM_MARK_KEYS);
          const start2 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields.terminalId, "terminalId", "gbk");
          offset = runtime.padText(bytes, start2, offset, "terminalId", 7, "nul");
          offset = runtime.writeTime(bytes, offset, fields.time, "time", context.zone, true);
          const sequence = runtime.requireInteger(fields.sequence, "sequence", 0, 255);
          bytes[offset] = sequence;
          offset += 1;
          const attachmentCount = runtime.requireInteger(fields.attachmentCount, "attachmentCount", 0, 255);
          bytes[offset] = attachmentCount;
          offset += 1;
          offset = runtime.writeReserved(bytes, offset, fields.reserved, "reserved", 1);
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      if (layout === undefined || layout === "guangdong") {
        try {
          const fields2 = runtime.requireObject(value, "", ALARM_MARK_KEYS);
          const start3 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields2.terminalId, "terminalId", "gbk");
          offset = runtime.padText(bytes, start3, offset, "terminalId", 30, "nul");
          offset = runtime.writeTime(bytes, offset, fields2.time, "time", context.zone, true);
          const sequence2 = runtime.requireInteger(fields2.sequence, "sequence", 0, 255);
          bytes[offset] = sequence2;
          offset += 1;
          const attachmentCount2 = runtime.requireInteger(fields2.attachmentCount, "attachmentCount", 0, 255);
          bytes[offset] = attachmentCount2;
          offset += 1;
          offset = runtime.writeReserved(bytes, offset, fields2.reserved, "reserved", 2);
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      if (layout === undefined || layout === "sichuan") {
        try {
          const fields3 = runtime.requireObject(value, "", ALARM_MARK_KEYS);
          const start4 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields3.terminalId, "terminalId", "gbk");
          offset = runtime.padText(bytes, start4, offset, "terminalId", 30, "nul");
          offset = runtime.writeTime(bytes, offset, fields3.time, "time", context.zone, true);
          const sequence3 = runtime.requireInteger(fields3.sequence, "sequence", 0, 255);
          bytes[offset] = sequence3;
          offset += 1;
          const attachmentCount3 = runtime.requireInteger(fields3.attachmentCount, "attachmentCount", 0, 255);
          bytes[offset] = attachmentCount3;
          offset += 1;
          offset = runtime.writeReserved(bytes, offset, fields3.reserved, "reserved", 1);
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      if (layout === undefined || layout === "heilongjiang") {
        try {
          const fields4 = runtime.requireObject(value, "", ALARM_MARK_KEYS_2);
          const start5 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields4.terminalId, "terminalId", "gbk");
          offset = runtime.padText(bytes, start5, offset, "terminalId", 30, "nul");
          offset = runtime.writeTime(bytes, offset, fields4.time, "time", context.zone, true);
          const sequence4 = runtime.requireInteger(fields4.sequence, "sequence", 0, 255);
          bytes[offset] = sequence4;
          offset += 1;
          const attachmentCount4 = runtime.requireInteger(fields4.attachmentCount, "attachmentCount", 0, 255);
          bytes[offset] = attachmentCount4;
          offset += 1;
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      if (layout === undefined || layout === "hunan") {
        try {
          const fields5 = runtime.requireObject(value, "", ALARM_MARK_KEYS);
          const start6 = offset;
          offset = runtime.writeTextValue(bytes, offset, fields5.terminalId, "terminalId", "gbk");
          offset = runtime.padText(bytes, start6, offset, "terminalId", 7, "nul");
          offset = runtime.writeTime(bytes, offset, fields5.time, "time", context.zone, true);
          const sequence5 = runtime.requireInteger(fields5.sequence, "sequence", 0, 255);
          bytes[offset] = sequence5;
          offset += 1;
          const attachmentCount5 = runtime.requireInteger(fields5.attachmentCount, "attachmentCount", 0, 255);
          bytes[offset] = attachmentCount5;
          offset += 1;
          offset = runtime.writeReserved(bytes, offset, fields5.reserved, "reserved", 17);
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      throw layoutError ??
        runtime.throwExpectedOneOf(layout, "layout", ["jiangsu", "guangdong", "sichuan", "heilongjiang", "hunan"]);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 报警时车辆状况 · The hemisphere is that of the enclosing report */
export function writeAlarmSituation(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", ALARM_SITUATION_KEYS);
    const speedKmh = runtime.requireInteger(fields.speedKmh, "speedKmh", 0, 255);
    bytes[offset] = speedKmh;
    offset += 1;
    const altitudeM = runtime.requireInteger(fields.altitudeM, "altitudeM", -32768, 32767);
    bytes[offset] = altitudeM >>> 8;
    bytes[offset + 1] = altitudeM;
    offset += 2;
    const latitude = runtime.encodeScaledNumber(fields.latitude, "latitude", LATITUDE_SCALE);
    bytes[offset] = latitude >>> 24;
    bytes[offset + 1] = latitude >>> 16;
    bytes[offset + 2] = latitude >>> 8;
    bytes[offset + 3] = latitude;
    offset += 4;
    const longitude = runtime.encodeScaledNumber(fields.longitude, "longitude", LONGITUDE_SCALE);
    bytes[offset] = longitude >>> 24;
    bytes[offset + 1] = longitude >>> 16;
    bytes[offset + 2] = longitude >>> 8;
    bytes[offset + 3] = longitude;
    offset += 4;
    offset = runtime.writeTime(bytes, offset, fields.time, "time", context.zone, true);
    const state2 = runtime.encodeFlags(fields.state, "state", nameTables.STATE_ACC_ON, 0xffff);
    bytes[offset] = state2 >>> 8;
    bytes[offset + 1] = state2;
    offset += 2;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 盲区监测系统报警 · T/JSATL 12, 位置信息汇报 */
export function writeBlindSpotAlarm(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", BLIND_SPOT_ALARM_KEYS);
    const alarmId = runtime.requireInteger(fields.alarmId, "alarmId", 0, 4294967295);
    bytes[offset] = alarmId >>> 24;
    bytes[offset + 1] = alarmId >>> 16;
    bytes[offset + 2] = alarmId >>> 8;
    bytes[offset + 3] = alarmId;
    offset += 4;
    const phase = runtime.encodeEnum(fields.phase, "phase", nameTables.PHASE, 0, 255);
    bytes[offset] = phase;
    offset += 1;
    const type = runtime.encodeEnum(fields.type, "type", nameTables.TYPE_BEHIND, 0, 255);
    bytes[offset] = type;
    offset += 1;
    offset = writeAlarmSituation(context, bytes, offset, fields.situation, "situation");
    offset = writeAlarmMark(context, bytes, offset, fields.mark, "mark");
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 驾驶员状态监测系统报警 · T/JSATL 12, 位置信息汇报 */
export function writeDriverAlarm(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", DRIVER_ALARM_KEYS);
    const alarmId = runtime.requireInteger(fields.alarmId, "alarmId", 0, 4294967295);
    bytes[offset] = alarmId >>> 24;
    bytes[offset + 1] = alarmId >>> 16;
    bytes[offset + 2] = alarmId >>> 8;
    bytes[offset + 3] = alarmId;
    offset += 4;
    const phase = runtime.encodeEnum(fields.phase, "phase", nameTables.PHASE, 0, 255);
    bytes[offset] = phase;
    offset += 1;
    const type = runtime.encodeEnum(fields.type, "type", nameTables.TYPE_FATIGUE, 0, 255);
    bytes[offset] = type;
    offset += 1;
    const level = runtime.requireInteger(fields.level, "level", 0, 255);
    bytes[offset] = level;
    offset += 1;
    const fatigue = runtime.requireInteger(fields.fatigue, "fatigue", 0, 255);
    bytes[offset] = fatigue;
    offset += 1;
    offset = runtime.writeReserved(bytes, offset, fields.reserved, "reserved", 4);
    offset = writeAlarmSituation(context, bytes, offset, fields.situation, "situation");
    offset = writeAlarmMark(context, bytes, offset, fields.mark, "mark");
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 报警标识号 */
export function writeGuangdongMark(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", GUANGDONG_MARK_KEYS);
    const start = offset;
    offset = runtime.writeTextValue(bytes, offset, fields.terminalId, "terminalId", "gbk");
    offset = runtime.padText(bytes, start, offset, "terminalId", 30, "nul");
    offset = runtime.writeTime(bytes, offset, fields.time, "time", context.zone, true);
    const sequence = runtime.requireInteger(fields.sequence, "sequence", 0, 255);
    bytes[offset] = sequence;
    offset += 1;
    const attachmentCount = runtime.requireInteger(fields.attachmentCount, "attachmentCount", 0, 255);
    bytes[offset] = attachmentCount;
    offset += 1;
    offset = runtime.writeReserved(bytes, offset, fields.reserved, "reserved", 2);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 激烈驾驶报警 · T/JSATL 12, 位置信息汇报 */
export function writeHarshDrivingAlarm(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", HARSH_DRIVING_ALARM_KEYS);
    const alarmId = runtime.requireInteger(fields.alarmId, "alarmId", 0, 4294967295);
    bytes[offset] = alarmId >>> 24;
    bytes[offset + 1] = alarmId >>> 16;
    bytes[offset + 2] = alarmId >>> 8;
    bytes[offset + 3] = alarmId;
    offset += 4;
    const phase = runtime.encodeEnum(fields.phase, "phase", nameTables.PHASE, 0, 255);
    bytes[offset] = phase;
    offset += 1;
    const type = runtime.requireInteger(fields.type, "type", 0, 255);
    bytes[offset] = type;
    offset += 1;
    const timeThreshold = runtime.requireInteger(fields.timeThreshold, "timeThreshold", 0, 65535);
    bytes[offset] = timeThreshold >>> 8;
    bytes[offset + 1] = timeThreshold;
    offset += 2;
    const threshold1 = runtime.requireInteger(fields.threshold1, "threshold1", 0, 65535);
    bytes[offset] = threshold1 >>> 8;
    bytes[offset + 1] = threshold1;
    offset += 2;
    const threshold2 = runtime.requireInteger(fields.threshold2, "threshold2", 0, 65535);
    bytes[offset] = threshold2 >>> 8;
    bytes[offset + 1] = threshold2;
    offset += 2;
    offset = writeAlarmSituation(context, bytes, offset, fields.situation, "situation");
    offset = writeAlarmMark(context, bytes, offset, fields.mark, "mark");
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 报警标识号 */
export function writeHeilongjiangMark(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", HEILONGJIANG_MARK_KEYS);
    const start = offset;
    offset = runtime.writeTextValue(bytes, offset, fields.terminalId, "terminalId", "gbk");
    offset = runtime.padText(bytes, start, offset, "terminalId", 30, "nul");
    offset = runtime.writeTime(bytes, offset, fields.time, "time", context.zone, true);
    const sequence = runtime.requireInteger(fields.sequence, "sequence", 0, 255);
    bytes[offset] = sequence;
    offset += 1;
    const attachmentCount = runtime.requireInteger(fields.attachmentCount, "attachmentCount", 0, 255);
    bytes[offset] = attachmentCount;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 报警标识号 */
export function writeHunanMark(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", HUNAN_MARK_KEYS);
    const start = offset;
    offset = runtime.writeTextValue(bytes, offset, fields.terminalId, "terminalId", "gbk");
    offset = runtime.padText(bytes, start, offset, "terminalId", 7, "nul");
    offset = runtime.writeTime(bytes, offset, fields.time, "time", context.zone, true);
    const sequence = runtime.requireInteger(fields.sequence, "sequence", 0, 255);
    bytes[offset] = sequence;
    offset += 1;
    const attachmentCount = runtime.requireInteger(fields.attachmentCount, "attachmentCount", 0, 255);
    bytes[offset] = attachmentCount;
    offset += 1;
    offset = runtime.writeReserved(bytes, offset, fields.reserved, "reserved", 17);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 报警标识号 */
export function writeJiangsuMark(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", JIANGSU_MARK_KEYS);
    const start = offset;
    offset = runtime.writeTextValue(bytes, offset, fields.terminalId, "terminalId", "gbk");
    offset = runtime.padText(bytes, start, offset, "terminalId", 7, "nul");
    offset = runtime.writeTime(bytes, offset, fields.time, "time", context.zone, true);
    const sequence = runtime.requireInteger(fields.sequence, "sequence", 0, 255);
    bytes[offset] = sequence;
    offset += 1;
    const attachmentCount = runtime.requireInteger(fields.attachmentCount, "attachmentCount", 0, 255);
    bytes[offset] = attachmentCount;
    offset += 1;
    offset = runtime.writeReserved(bytes, offset, fields.reserved, "reserved", 1);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 报警标识号 */
export function writeSichuanMark(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", SICHUAN_MARK_KEYS);
    const start = offset;
    offset = runtime.writeTextValue(bytes, offset, fields.terminalId, "terminalId", "gbk");
    offset = runtime.padText(bytes, start, offset, "terminalId", 30, "nul");
    offset = runtime.writeTime(bytes, offset, fields.time, "time", context.zone, true);
    const sequence = runtime.requireInteger(fields.sequence, "sequence", 0, 255);
    bytes[offset] = sequence;
    offset += 1;
    const attachmentCount = runtime.requireInteger(fields.attachmentCount, "attachmentCount", 0, 255);
    bytes[offset] = attachmentCount;
    offset += 1;
    offset = runtime.writeReserved(bytes, offset, fields.reserved, "reserved", 1);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 报警/事件信息 */
export function writeTyre(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", TYRE_KEYS);
    const position = runtime.requireInteger(fields.position, "position", 0, 255);
    bytes[offset] = position;
    offset += 1;
    const flags = runtime.encodeFlags(fields.flags, "flags", nameTables.FLAGS_PERIODIC, 0xffff);
    bytes[offset] = flags >>> 8;
    bytes[offset + 1] = flags;
    offset += 2;
    const pressureKpa = runtime.requireInteger(fields.pressureKpa, "pressureKpa", 0, 65535);
    bytes[offset] = pressureKpa >>> 8;
    bytes[offset + 1] = pressureKpa;
    offset += 2;
    const temperatureC = runtime.requireInteger(fields.temperatureC, "temperatureC", 0, 65535);
    bytes[offset] = temperatureC >>> 8;
    bytes[offset + 1] = temperatureC;
    offset += 2;
    const batteryPercent = runtime.requireInteger(fields.batteryPercent, "batteryPercent", 0, 65535);
    bytes[offset] = batteryPercent >>> 8;
    bytes[offset + 1] = batteryPercent;
    offset += 2;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 胎压监测系统报警 · T/JSATL 12, 位置信息汇报 */
export function writeTyreAlarm(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const layout = runtime.getMembers(value).layout;
    const start = offset;
    writeLayout: {
      let layoutError: runtime.EncodeException | undefined;
      if (layout === undefined || layout === "jiangsu") {
        try {
          const fields = runtime.requireObject(value, "", TYRE_ALARM_KEYS);
          const alarmId = runtime.requireInteger(fields.alarmId, "alarmId", 0, 4294967295);
          bytes[offset] = alarmId >>> 24;
          bytes[offset + 1] = alarmId >>> 16;
          bytes[offset + 2] = alarmId >>> 8;
          bytes[offset + 3] = alarmId;
          offset += 4;
          const phase = runtime.encodeEnum(fields.phase, "phase", nameTables.PHASE, 0, 255);
          bytes[offset] = phase;
          offset += 1;
          offset = writeAlarmSituation(context, bytes, offset, fields.situation, "situation");
          offset = writeJiangsuMark(context, bytes, offset, fields.mark, "mark");
          const tyres = runtime.requireArray(fields.tyres, "tyres");
          const count = runtime.requireAtMost(tyres.length, "tyres", 255, "elements");
          bytes[offset] = count;
          offset += 1;
          let index = 0;
          try {
            for (; index < tyres.length; index++) {
              const element = tyres[index];
              offset = writeTyre(context, bytes, offset, element, "");
            }
          } catch (thrown) {
            throw runtime.prefixExceptionPath(thrown, `tyres[${index}]`);
          }
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      if (layout === undefined || layout === "guangdong") {
        try {
          const fields2 = runtime.requireObject(value, "", TYRE_ALARM_KEYS);
          const alarmId2 = runtime.requireInteger(fields2.alarmId, "alarmId", 0, 4294967295);
          bytes[offset] = alarmId2 >>> 24;
          bytes[offset + 1] = alarmId2 >>> 16;
          bytes[offset + 2] = alarmId2 >>> 8;
          bytes[offset + 3] = alarmId2;
          offset += 4;
          const phase2 = runtime.encodeEnum(fields2.phase, "phase", nameTables.PHASE, 0, 255);
          bytes[offset] = phase2;
          offset += 1;
          offset = writeAlarmSituation(context, bytes, offset, fields2.situation, "situation");
          offset = writeGuangdongMark(context, bytes, offset, fields2.mark, "mark");
          const tyres2 = runtime.requireArray(fields2.tyres, "tyres");
          const count2 = runtime.requireAtMost(tyres2.length, "tyres", 255, "elements");
          bytes[offset] = count2;
          offset += 1;
          let index2 = 0;
          try {
            for (; index2 < tyres2.length; index2++) {
              const element2 = tyres2[index2];
              offset = writeTyre(context, bytes, offset, element2, "");
            }
          } catch (thrown) {
            throw runtime.prefixExceptionPath(thrown, `tyres[${index2}]`);
          }
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      if (layout === undefined || layout === "sichuan") {
        try {
          const fields3 = runtime.requireObject(value, "", TYRE_ALARM_KEYS);
          const alarmId3 = runtime.requireInteger(fields3.alarmId, "alarmId", 0, 4294967295);
          bytes[offset] = alarmId3 >>> 24;
          bytes[offset + 1] = alarmId3 >>> 16;
          bytes[offset + 2] = alarmId3 >>> 8;
          bytes[offset + 3] = alarmId3;
          offset += 4;
          const phase3 = runtime.encodeEnum(fields3.phase, "phase", nameTables.PHASE, 0, 255);
          bytes[offset] = phase3;
          offset += 1;
          offset = writeAlarmSituation(context, bytes, offset, fields3.situation, "situation");
          offset = writeSichuanMark(context, bytes, offset, fields3.mark, "mark");
          const tyres3 = runtime.requireArray(fields3.tyres, "tyres");
          const count3 = runtime.requireAtMost(tyres3.length, "tyres", 255, "elements");
          bytes[offset] = count3;
          offset += 1;
          let index3 = 0;
          try {
            for (; index3 < tyres3.length; index3++) {
              const element3 = tyres3[index3];
              offset = writeTyre(context, bytes, offset, element3, "");
            }
          } catch (thrown) {
            throw runtime.prefixExceptionPath(thrown, `tyres[${index3}]`);
          }
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      if (layout === undefined || layout === "heilongjiang") {
        try {
          const fields4 = runtime.requireObject(value, "", TYRE_ALARM_KEYS);
          const alarmId4 = runtime.requireInteger(fields4.alarmId, "alarmId", 0, 4294967295);
          bytes[offset] = alarmId4 >>> 24;
          bytes[offset + 1] = alarmId4 >>> 16;
          bytes[offset + 2] = alarmId4 >>> 8;
          bytes[offset + 3] = alarmId4;
          offset += 4;
          const phase4 = runtime.encodeEnum(fields4.phase, "phase", nameTables.PHASE, 0, 255);
          bytes[offset] = phase4;
          offset += 1;
          offset = writeAlarmSituation(context, bytes, offset, fields4.situation, "situation");
          offset = writeHeilongjiangMark(context, bytes, offset, fields4.mark, "mark");
          const tyres4 = runtime.requireArray(fields4.tyres, "tyres");
          const count4 = runtime.requireAtMost(tyres4.length, "tyres", 255, "elements");
          bytes[offset] = count4;
          offset += 1;
          let index4 = 0;
          try {
            for (; index4 < tyres4.length; index4++) {
              const element4 = tyres4[index4];
              offset = writeTyre(context, bytes, offset, element4, "");
            }
          } catch (thrown) {
            throw runtime.prefixExceptionPath(thrown, `tyres[${index4}]`);
          }
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      if (layout === undefined || layout === "hunan") {
        try {
          const fields5 = runtime.requireObject(value, "", TYRE_ALARM_KEYS);
          const alarmId5 = runtime.requireInteger(fields5.alarmId, "alarmId", 0, 4294967295);
          bytes[offset] = alarmId5 >>> 24;
          bytes[offset + 1] = alarmId5 >>> 16;
          bytes[offset + 2] = alarmId5 >>> 8;
          bytes[offset + 3] = alarmId5;
          offset += 4;
          const phase5 = runtime.encodeEnum(fields5.phase, "phase", nameTables.PHASE, 0, 255);
          bytes[offset] = phase5;
          offset += 1;
          offset = writeAlarmSituation(context, bytes, offset, fields5.situation, "situation");
          offset = writeHunanMark(context, bytes, offset, fields5.mark, "mark");
          const tyres5 = runtime.requireArray(fields5.tyres, "tyres");
          const count5 = runtime.requireAtMost(tyres5.length, "tyres", 255, "elements");
          bytes[offset] = count5;
          offset += 1;
          let index5 = 0;
          try {
            for (; index5 < tyres5.length; index5++) {
              const element5 = tyres5[index5];
              offset = writeTyre(context, bytes, offset, element5, "");
            }
          } catch (thrown) {
            throw runtime.prefixExceptionPath(thrown, `tyres[${index5}]`);
          }
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      throw layoutError ??
        runtime.throwExpectedOneOf(layout, "layout", ["jiangsu", "guangdong", "sichuan", "heilongjiang", "hunan"]);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 终端鉴权 · JT/T 808, 终端鉴权 */
export function writeAuthenticate(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", AUTHENTICATE_KEYS);
    if (context.edition === "2019") {
      const lengthOffset = offset;
      offset += 1;
      offset = runtime.writeTextValue(bytes, offset, fields.authCode, "authCode", "gbk");
      const length = runtime.requireAtMost(offset - lengthOffset - 1, "authCode", 255, "bytes");
      bytes[lengthOffset] = length;
    } else {
      offset = runtime.writeTextValue(bytes, offset, fields.authCode, "authCode", "gbk");
    }
    if (context.edition === "2019") {
      const start = offset;
      offset = runtime.writeTextValue(bytes, offset, fields.imei, "imei", "gbk");
      offset = runtime.padText(bytes, start, offset, "imei", 15, "nul");
      const start2 = offset;
      offset = runtime.writeTextValue(bytes, offset, fields.softwareVersion, "softwareVersion", "gbk");
      offset = runtime.padText(bytes, start2, offset, "softwareVersion", 20, "nul");
    } else {
      runtime.assertAbsent(fields.imei, "imei", "the edition is 2019");
      runtime.assertAbsent(fields.softwareVersion, "softwareVersion", "the edition is 2019");
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 终端心跳 · JT/T 808, 终端心跳 */
export function writeHeartbeat(
  _context: runtime.CodecContext,
  _bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    runtime.requireObject(value, "", HEARTBEAT_KEYS);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 链路检测 · JT/T 808, 链路检测 */
export function writeLinkCheck(
  _context: runtime.CodecContext,
  _bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    runtime.requireObject(value, "", LINK_CHECK_KEYS);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 终端注销 · JT/T 808, 终端注销 */
export function writeLogout(
  _context: runtime.CodecContext,
  _bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    runtime.requireObject(value, "", LOGOUT_KEYS);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 平台 RSA 公钥 · JT/T 808, 平台 RSA 公钥 */
export function writePlatformKey(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", PLATFORM_KEY_KEYS);
    const exponent = runtime.requireInteger(fields.exponent, "exponent", 0, 4294967295);
    bytes[offset] = exponent >>> 24;
    bytes[offset + 1] = exponent >>> 16;
    bytes[offset + 2] = exponent >>> 8;
    bytes[offset + 3] = exponent;
    offset += 4;
    const start = offset;
    offset = runtime.writeHex(bytes, offset, fields.modulus, "modulus");
    runtime.assertExactCount(offset - start, "modulus", 128, "bytes");
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 平台通用应答 · JT/T 808, 平台通用应答 */
export function writePlatformReply(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", PLATFORM_REPLY_KEYS);
    const replySerial = runtime.requireInteger(fields.replySerial, "replySerial", 0, 65535);
    bytes[offset] = replySerial >>> 8;
    bytes[offset + 1] = replySerial;
    offset += 2;
    const messageId = runtime.requireInteger(fields.messageId, "messageId", 0, 65535);
    bytes[offset] = messageId >>> 8;
    bytes[offset + 1] = messageId;
    offset += 2;
    const result = runtime.encodeEnum(fields.result, "result", nameTables.RESULT_SUCCESS_2, 0, 255);
    bytes[offset] = result;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 终端注册 · JT/T 808, 终端注册 */
export function writeRegister(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", REGISTER_KEYS);
    const province = runtime.requireInteger(fields.province, "province", 0, 65535);
    bytes[offset] = province >>> 8;
    bytes[offset + 1] = province;
    offset += 2;
    const city = runtime.requireInteger(fields.city, "city", 0, 65535);
    bytes[offset] = city >>> 8;
    bytes[offset + 1] = city;
    offset += 2;
    if (context.edition === "2019") {
      const start = offset;
      offset = runtime.writeTextValue(bytes, offset, fields.maker, "maker", "gbk");
      offset = runtime.padText(bytes, start, offset, "maker", 11, "nul");
    } else {
      const start2 = offset;
      offset = runtime.writeTextValue(bytes, offset, fields.maker, "maker", "gbk");
      offset = runtime.padText(bytes, start2, offset, "maker", 5, "nul");
    }
    if (context.edition === "2011") {
      const start3 = offset;
      offset = runtime.writeTextValue(bytes, offset, fields.model, "model", "gbk");
      offset = runtime.padText(bytes, start3, offset, "model", 8, "space");
    } else if (context.edition === "2013") {
      const start4 = offset;
      offset = runtime.writeTextValue(bytes, offset, fields.model, "model", "gbk");
      offset = runtime.padText(bytes, start4, offset, "model", 20, "nul");
    } else if (context.edition === "2019") {
      const start5 = offset;
      offset = runtime.writeTextValue(bytes, offset, fields.model, "model", "gbk");
      offset = runtime.padText(bytes, start5, offset, "model", 30, "nul");
    } else {
      runtime.throwEncodeError(
        "out_of_range",
        "model",
        "has a layout only when the edition is 2011, or the edition is 2013, or the edition is 2019",
      );
    }
    if (context.edition === "2019") {
      const start6 = offset;
      offset = runtime.writeTextValue(bytes, offset, fields.terminalId, "terminalId", "gbk");
      offset = runtime.padText(bytes, start6, offset, "terminalId", 30, "nul");
    } else {
      const start7 = offset;
      offset = runtime.writeTextValue(bytes, offset, fields.terminalId, "terminalId", "gbk");
      offset = runtime.padText(bytes, start7, offset, "terminalId", 7, "nul");
    }
    const plateColor = runtime.encodeEnum(fields.plateColor, "plateColor", nameTables.PLATE_COLOR, 0, 255);
    bytes[offset] = plateColor;
    offset += 1;
    offset = runtime.writeTextValue(bytes, offset, fields.plate, "plate", "gbk");
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 终端注册应答 · JT/T 808, 终端注册应答 */
export function writeRegisterReply(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", REGISTER_REPLY_KEYS);
    const replySerial = runtime.requireInteger(fields.replySerial, "replySerial", 0, 65535);
    bytes[offset] = replySerial >>> 8;
    bytes[offset + 1] = replySerial;
    offset += 2;
    const result = runtime.encodeEnum(fields.result, "result", nameTables.RESULT_SUCCESS_3, 0, 255);
    bytes[offset] = result;
    offset += 1;
    if (result === 0) {
      offset = runtime.writeTextValue(bytes, offset, fields.authCode, "authCode", "gbk");
    } else {
      runtime.assertAbsent(fields.authCode, "authCode", "result is success");
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 服务器补传分包请求 · JT/T 808, 服务器补传分包请求 */
export function writeResendRequest(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    if (context.edition === "2019") {
      const layout = runtime.getMembers(value).layout;
      const start = offset;
      writeLayout: {
        let layoutError: runtime.EncodeException | undefined;
        if (layout === undefined || layout === "count16") {
          try {
            const fields = runtime.requireObject(value, "", RESEND_REQUEST_KEYS);
            const firstSerial = runtime.requireInteger(fields.firstSerial, "firstSerial", 0, 65535);
            bytes[offset] = firstSerial >>> 8;
            bytes[offset + 1] = firstSerial;
            offset += 2;
            const packetNumbers = runtime.requireArray(fields.packetNumbers, "packetNumbers");
            const count = runtime.requireAtMost(packetNumbers.length, "packetNumbers", 65535, "elements");
            bytes[offset] = count >>> 8;
            bytes[offset + 1] = count;
            offset += 2;
            let index = 0;
            try {
              for (; index < packetNumbers.length; index++) {
                const element = packetNumbers[index];
                const packetNumbersElement = runtime.requireInteger(element, "", 0, 65535);
                bytes[offset] = packetNumbersElement >>> 8;
                bytes[offset + 1] = packetNumbersElement;
                offset += 2;
              }
            } catch (thrown) {
              throw runtime.prefixExceptionPath(thrown, `packetNumbers[${index}]`);
            }
            break writeLayout;
          } catch (thrown) {
            layoutError = runtime.selectLayoutError(layoutError, thrown);
            offset = start;
          }
        }
        if (layout === undefined || layout === "count8") {
          try {
            const fields2 = runtime.requireObject(value, "", RESEND_REQUEST_KEYS);
            const firstSerial2 = runtime.requireInteger(fields2.firstSerial, "firstSerial", 0, 65535);
            bytes[offset] = firstSerial2 >>> 8;
            bytes[offset + 1] = firstSerial2;
            offset += 2;
            const packetNumbers2 = runtime.requireArray(fields2.packetNumbers, "packetNumbers");
            const count2 = runtime.requireAtMost(packetNumbers2.length, "packetNumbers", 255, "elements");
            bytes[offset] = count2;
            offset += 1;
            let index2 = 0;
            try {
              for (; index2 < packetNumbers2.length; index2++) {
                const element2 = packetNumbers2[index2];
                const packetNumbersElement2 = runtime.requireInteger(element2, "", 0, 65535);
                bytes[offset] = packetNumbersElement2 >>> 8;
                bytes[offset + 1] = packetNumbersElement2;
                offset += 2;
              }
            } catch (thrown) {
              throw runtime.prefixExceptionPath(thrown, `packetNumbers[${index2}]`);
            }
            break writeLayout;
          } catch (thrown) {
            layoutError = runtime.selectLayoutError(layoutError, thrown);
            offset = start;
          }
        }
        throw layoutError ?? runtime.throwExpectedOneOf(layout, "layout", ["count16", "count8"]);
      }
    } else {
      const fields3 = runtime.requireObject(value, "", RESEND_REQUEST_KEYS_2);
      const firstSerial3 = runtime.requireInteger(fields3.firstSerial, "firstSerial", 0, 65535);
      bytes[offset] = firstSerial3 >>> 8;
      bytes[offset + 1] = firstSerial3;
      offset += 2;
      const packetNumbers3 = runtime.requireArray(fields3.packetNumbers, "packetNumbers");
      const count3 = runtime.requireAtMost(packetNumbers3.length, "packetNumbers", 255, "elements");
      bytes[offset] = count3;
      offset += 1;
      let index3 = 0;
      try {
        for (; index3 < packetNumbers3.length; index3++) {
          const element3 = packetNumbers3[index3];
          const packetNumbersElement3 = runtime.requireInteger(element3, "", 0, 65535);
          bytes[offset] = packetNumbersElement3 >>> 8;
          bytes[offset + 1] = packetNumbersElement3;
          offset += 2;
        }
      } catch (thrown) {
        throw runtime.prefixExceptionPath(thrown, `packetNumbers[${index3}]`);
      }
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 终端 RSA 公钥 · JT/T 808, 终端 RSA 公钥 */
export function writeTerminalKey(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", TERMINAL_KEY_KEYS);
    const exponent = runtime.requireInteger(fields.exponent, "exponent", 0, 4294967295);
    bytes[offset] = exponent >>> 24;
    bytes[offset + 1] = exponent >>> 16;
    bytes[offset + 2] = exponent >>> 8;
    bytes[offset + 3] = exponent;
    offset += 4;
    const start = offset;
    offset = runtime.writeHex(bytes, offset, fields.modulus, "modulus");
    runtime.assertExactCount(offset - start, "modulus", 128, "bytes");
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 终端通用应答 · JT/T 808, 终端通用应答 */
export function writeTerminalReply(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", TERMINAL_REPLY_KEYS);
    const replySerial = runtime.requireInteger(fields.replySerial, "replySerial", 0, 65535);
    bytes[offset] = replySerial >>> 8;
    bytes[offset + 1] = replySerial;
    offset += 2;
    const messageId = runtime.requireInteger(fields.messageId, "messageId", 0, 65535);
    bytes[offset] = messageId >>> 8;
    bytes[offset + 1] = messageId;
    offset += 2;
    const result = runtime.encodeEnum(fields.result, "result", nameTables.RESULT_SUCCESS_2, 0, 255);
    bytes[offset] = result;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 终端补传分包请求 · JT/T 808, 终端补传分包请求 */
export function writeTerminalResendRequest(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const layout = runtime.getMembers(value).layout;
    const start = offset;
    writeLayout: {
      let layoutError: runtime.EncodeException | undefined;
      if (layout === undefined || layout === "count16") {
        try {
          const fields = runtime.requireObject(value, "", TERMINAL_RESEND_REQUEST_KEYS);
          const firstSerial = runtime.requireInteger(fields.firstSerial, "firstSerial", 0, 65535);
          bytes[offset] = firstSerial >>> 8;
          bytes[offset + 1] = firstSerial;
          offset += 2;
          const packetNumbers = runtime.requireArray(fields.packetNumbers, "packetNumbers");
          const count = runtime.requireAtMost(packetNumbers.length, "packetNumbers", 65535, "elements");
          bytes[offset] = count >>> 8;
          bytes[offset + 1] = count;
          offset += 2;
          let index = 0;
          try {
            for (; index < packetNumbers.length; index++) {
              const element = packetNumbers[index];
              const packetNumbersElement = runtime.requireInteger(element, "", 0, 65535);
              bytes[offset] = packetNumbersElement >>> 8;
              bytes[offset + 1] = packetNumbersElement;
              offset += 2;
            }
          } catch (thrown) {
            throw runtime.prefixExceptionPath(thrown, `packetNumbers[${index}]`);
          }
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      if (layout === undefined || layout === "count8") {
        try {
          const fields2 = runtime.requireObject(value, "", TERMINAL_RESEND_REQUEST_KEYS);
          const firstSerial2 = runtime.requireInteger(fields2.firstSerial, "firstSerial", 0, 65535);
          bytes[offset] = firstSerial2 >>> 8;
          bytes[offset + 1] = firstSerial2;
          offset += 2;
          const packetNumbers2 = runtime.requireArray(fields2.packetNumbers, "packetNumbers");
          const count2 = runtime.requireAtMost(packetNumbers2.length, "packetNumbers", 255, "elements");
          bytes[offset] = count2;
          offset += 1;
          let index2 = 0;
          try {
            for (; index2 < packetNumbers2.length; index2++) {
              const element2 = packetNumbers2[index2];
              const packetNumbersElement2 = runtime.requireInteger(element2, "", 0, 65535);
              bytes[offset] = packetNumbersElement2 >>> 8;
              bytes[offset + 1] = packetNumbersElement2;
              offset += 2;
            }
          } catch (thrown) {
            throw runtime.prefixExceptionPath(thrown, `packetNumbers[${index2}]`);
          }
          break writeLayout;
        } catch (thrown) {
          layoutError = runtime.selectLayoutError(layoutError, thrown);
          offset = start;
        }
      }
      throw layoutError ?? runtime.throwExpectedOneOf(layout, "layout", ["count16", "count8"]);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 查询服务器时间应答 · JT/T 808, 查询服务器时间应答 */
export function writeTimeReply(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", TIME_REPLY_KEYS);
    offset = runtime.writeTime(bytes, offset, fields.time, "time", "+00:00", true);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 查询服务器时间请求 · JT/T 808, 查询服务器时间请求 */
export function writeTimeRequest(
  _context: runtime.CodecContext,
  _bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    runtime.requireObject(value, "", TIME_REQUEST_KEYS);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 查询终端属性 · JT/T 808, 查询终端属性 */
export function writeQueryAttributes(
  _context: runtime.CodecContext,
  _bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    runtime.requireObject(value, "", QUERY_ATTRIBUTES_KEYS);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 查询终端属性应答 · JT/T 808, 查询终端属性应答 */
export function writeTerminalAttributes(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    if (context.edition === "2019") {
      const layout = runtime.getMembers(value).layout;
      const start = offset;
      writeLayout: {
        let layoutError: runtime.EncodeException | undefined;
        if (layout === undefined || layout === "maker5") {
          try {
            const fields = runtime.requireObject(value, "", TERMINAL_ATTRIBUTES_KEYS);
            const type = runtime.encodeFlags(fields.type, "type", nameTables.TYPE_PASSENGER, 0xffff);
            bytes[offset] = type >>> 8;
            bytes[offset + 1] = type;
            offset += 2;
            const start2 = offset;
            offset = runtime.writeTextValue(bytes, offset, fields.maker, "maker", "gbk");
            offset = runtime.padText(bytes, start2, offset, "maker", 5, "nul");
            const start3 = offset;
            offset = runtime.writeTextValue(bytes, offset, fields.model, "model", "gbk");
            offset = runtime.padText(bytes, start3, offset, "model", 30, "nul");
            const start4 = offset;
            offset = runtime.writeTextValue(bytes, offset, fields.terminalId, "terminalId", "gbk");
            offset = runtime.padText(bytes, start4, offset, "terminalId", 30, "nul");
            offset = runtime.writeBcd(bytes, offset, fields.iccid, "iccid", 10);
            const lengthOffset = offset;
            offset += 1;
            offset = runtime.writeTextValue(bytes, offset, fields.hardwareVersion, "hardwareVersion", "gbk");
            const length = runtime.requireAtMost(offset - lengthOffset - 1, "hardwareVersion", 255, "bytes");
            bytes[lengthOffset] = length;
            const lengthOffset2 = offset;
            offset += 1;
            offset = runtime.writeTextValue(bytes, offset, fields.firmwareVersion, "firmwareVersion", "gbk");
            const length2 = runtime.requireAtMost(offset - lengthOffset2 - 1, "firmwareVersion", 255, "bytes");
            bytes[lengthOffset2] = length2;
            const gnss = runtime.encodeFlags(fields.gnss, "gnss", nameTables.GNSS, 0xff);
            bytes[offset] = gnss;
            offset += 1;
            const radio = runtime.encodeFlags(fields.radio, "radio", nameTables.RADIO, 0xff);
            bytes[offset] = radio;
            offset += 1;
            break writeLayout;
          } catch (thrown) {
            layoutError = runtime.selectLayoutError(layoutError, thrown);
            offset = start;
          }
        }
        if (layout === undefined || layout === "maker11") {
          try {
            const fields2 = runtime.requireObject(value, "", TERMINAL_ATTRIBUTES_KEYS);
            const type2 = runtime.encodeFlags(fields2.type, "type", nameTables.TYPE_PASSENGER, 0xffff);
            bytes[offset] = type2 >>> 8;
            bytes[offset + 1] = type2;
            offset += 2;
            const start5 = offset;
            offset = runtime.writeTextValue(bytes, offset, fields2.maker, "maker", "gbk");
            offset = runtime.padText(bytes, start5, offset, "maker", 11, "nul");
            const start6 = offset;
            offset = runtime.writeTextValue(bytes, offset, fields2.model, "model", "gbk");
            offset = runtime.padText(bytes, start6, offset, "model", 30, "nul");
            const start7 = offset;
            offset = runtime.writeTextValue(bytes, offset, fields2.terminalId, "terminalId", "gbk");
            offset = runtime.padText(bytes, start7, offset, "terminalId", 30, "nul");
            offset = runtime.writeBcd(bytes, offset, fields2.iccid, "iccid", 10);
            const lengthOffset3 = offset;
            offset += 1;
            offset = runtime.writeTextValue(bytes, offset, fields2.hardwareVersion, "hardwareVersion", "gbk");
            const length3 = runtime.requireAtMost(offset - lengthOffset3 - 1, "hardwareVersion", 255, "bytes");
            bytes[lengthOffset3] = length3;
            const lengthOffset4 = offset;
            offset += 1;
            offset = runtime.writeTextValue(bytes, offset, fields2.firmwareVersion, "firmwareVersion", "gbk");
            const length4 = runtime.requireAtMost(offset - lengthOffset4 - 1, "firmwareVersion", 255, "bytes");
            bytes[lengthOffset4] = length4;
            const gnss2 = runtime.encodeFlags(fields2.gnss, "gnss", nameTables.GNSS, 0xff);
            bytes[offset] = gnss2;
            offset += 1;
            const radio2 = runtime.encodeFlags(fields2.radio, "radio", nameTables.RADIO, 0xff);
            bytes[offset] = radio2;
            offset += 1;
            break writeLayout;
          } catch (thrown) {
            layoutError = runtime.selectLayoutError(layoutError, thrown);
            offset = start;
          }
        }
        throw layoutError ?? runtime.throwExpectedOneOf(layout, "layout", ["maker5", "maker11"]);
      }
    } else {
      const fields3 = runtime.requireObject(value, "", TERMINAL_ATTRIBUTES_KEYS_2);
      const type3 = runtime.encodeFlags(fields3.type, "type", nameTables.TYPE_PASSENGER, 0xffff);
      bytes[offset] = type3 >>> 8;
      bytes[offset + 1] = type3;
      offset += 2;
      const start8 = offset;
      offset = runtime.writeTextValue(bytes, offset, fields3.maker, "maker", "gbk");
      offset = runtime.padText(bytes, start8, offset, "maker", 5, "nul");
      const start9 = offset;
      offset = runtime.writeTextValue(bytes, offset, fields3.model, "model", "gbk");
      offset = runtime.padText(bytes, start9, offset, "model", 20, "nul");
      const start10 = offset;
      offset = runtime.writeTextValue(bytes, offset, fields3.terminalId, "terminalId", "gbk");
      offset = runtime.padText(bytes, start10, offset, "terminalId", 7, "nul");
      offset = runtime.writeBcd(bytes, offset, fields3.iccid, "iccid", 10);
      const lengthOffset5 = offset;
      offset += 1;
      offset = runtime.writeTextValue(bytes, offset, fields3.hardwareVersion, "hardwareVersion", "gbk");
      const length5 = runtime.requireAtMost(offset - lengthOffset5 - 1, "hardwareVersion", 255, "bytes");
      bytes[lengthOffset5] = length5;
      const lengthOffset6 = offset;
      offset += 1;
      offset = runtime.writeTextValue(bytes, offset, fields3.firmwareVersion, "firmwareVersion", "gbk");
      const length6 = runtime.requireAtMost(offset - lengthOffset6 - 1, "firmwareVersion", 255, "bytes");
      bytes[lengthOffset6] = length6;
      const gnss3 = runtime.encodeFlags(fields3.gnss, "gnss", nameTables.GNSS, 0xff);
      bytes[offset] = gnss3;
      offset += 1;
      const radio3 = runtime.encodeFlags(fields3.radio, "radio", nameTables.RADIO, 0xff);
      bytes[offset] = radio3;
      offset += 1;
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 终端控制 · JT/T 808, 终端控制 */
export function writeTerminalControl(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", TERMINAL_CONTROL_KEYS);
    const command = runtime.encodeEnum(fields.command, "command", nameTables.COMMAND_UPGRADE, 0, 255);
    bytes[offset] = command;
    offset += 1;
    offset = runtime.writeTextValue(bytes, offset, fields.arguments, "arguments", "gbk");
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 下发终端升级包 · JT/T 808, 下发终端升级包 */
export function writeUpgrade(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", UPGRADE_KEYS);
    const target = runtime.encodeEnum(fields.target, "target", nameTables.TARGET, 0, 255);
    bytes[offset] = target;
    offset += 1;
    const start = offset;
    offset = runtime.writeTextValue(bytes, offset, fields.maker, "maker", "gbk");
    offset = runtime.padText(bytes, start, offset, "maker", 5, "nul");
    const lengthOffset = offset;
    offset += 1;
    offset = runtime.writeTextValue(bytes, offset, fields.version, "version", "gbk");
    const length = runtime.requireAtMost(offset - lengthOffset - 1, "version", 255, "bytes");
    bytes[lengthOffset] = length;
    const lengthOffset2 = offset;
    offset += 4;
    offset = runtime.writeHex(bytes, offset, fields.data, "data");
    const length2 = runtime.requireAtMost(offset - lengthOffset2 - 4, "data", 4294967295, "bytes");
    bytes[lengthOffset2] = length2 >>> 24;
    bytes[lengthOffset2 + 1] = length2 >>> 16;
    bytes[lengthOffset2 + 2] = length2 >>> 8;
    bytes[lengthOffset2 + 3] = length2;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 终端升级结果通知 · JT/T 808, 终端升级结果通知 */
export function writeUpgradeResult(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", UPGRADE_RESULT_KEYS);
    const target = runtime.encodeEnum(fields.target, "target", nameTables.TARGET, 0, 255);
    bytes[offset] = target;
    offset += 1;
    const result = runtime.encodeEnum(fields.result, "result", nameTables.RESULT_DONE_2, 0, 255);
    bytes[offset] = result;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** CAN 总线数据上传 · JT/T 808, CAN 总线数据上传 */
export function writeCanData(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", CAN_DATA_KEYS);
    const count = runtime.requireInteger(fields.count ?? runtime.getArrayLength(fields.frames), "count", 0, 65535);
    bytes[offset] = count >>> 8;
    bytes[offset + 1] = count;
    offset += 2;
    offset = runtime.writeBcd(bytes, offset, fields.time, "time", 5);
    const frames = runtime.requireArray(fields.frames, "frames");
    runtime.assertExactCount(frames.length, "frames", count, "elements");
    let index = 0;
    try {
      for (; index < frames.length; index++) {
        const element = frames[index];
        const fields2 = runtime.requireObject(element, "", FRAMES_ELEMENT_KEYS);
        const can = runtime.requireObject(fields2.can, "can", CAN_KEYS);
        const can2 = (runtime.requireInteger(can.id, "can.id", 0, 536870911)) << 0 |
          runtime.encodeBoolean(can.averaged, "can.averaged") << 29 |
          runtime.encodeBoolean(can.extended, "can.extended") << 30 |
          (runtime.encodeEnum(can.channel, "can.channel", nameTables.CHANNEL, 0, 1)) << 31;
        bytes[offset] = can2 >>> 24;
        bytes[offset + 1] = can2 >>> 16;
        bytes[offset + 2] = can2 >>> 8;
        bytes[offset + 3] = can2;
        offset += 4;
        const start = offset;
        offset = runtime.writeHex(bytes, offset, fields2.data, "data");
        runtime.assertExactCount(offset - start, "data", 8, "bytes");
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `frames[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 数据压缩上报 · JT/T 808, 数据压缩上报 */
export function writeCompressedReport(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", COMPRESSED_REPORT_KEYS);
    const lengthOffset = offset;
    offset += 4;
    offset = runtime.writeHex(bytes, offset, fields.data, "data");
    const length = runtime.requireAtMost(offset - lengthOffset - 4, "data", 4294967295, "bytes");
    bytes[lengthOffset] = length >>> 24;
    bytes[lengthOffset + 1] = length >>> 16;
    bytes[lengthOffset + 2] = length >>> 8;
    bytes[lengthOffset + 3] = length;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 数据下行透传 · JT/T 808, 数据下行透传 */
export function writePassDown(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", PASS_DOWN_KEYS);
    const type = runtime.encodeEnum(fields.type, "type", nameTables.TYPE_GNSS_DETAIL, 0, 255);
    bytes[offset] = type;
    offset += 1;
    if (type === 247 || type === 248) {
      const layout = runtime.getMembers(fields.data).layout;
      const start = offset;
      writeLayout: {
        let layoutError: runtime.EncodeException | undefined;
        if (layout === undefined || layout === "peripherals") {
          try {
            const data = runtime.requireObject(fields.data, "data", DATA_KEYS);
            const peripherals = runtime.requireArray(data.peripherals, "data.peripherals");
            const count = runtime.requireAtMost(peripherals.length, "data.peripherals", 255, "elements");
            bytes[offset] = count;
            offset += 1;
            let index = 0;
            try {
              for (; index < peripherals.length; index++) {
                const element = peripherals[index];
                const peripheralsElement = runtime.encodeEnum(element, "", nameTables.PERIPHERALS_ELEMENT, 0, 255);
                bytes[offset] = peripheralsElement;
                offset += 1;
              }
            } catch (thrown) {
              throw runtime.prefixExceptionPath(thrown, `data.peripherals[${index}]`);
            }
            break writeLayout;
          } catch (thrown) {
            layoutError = runtime.selectLayoutError(layoutError, thrown);
            offset = start;
          }
        }
        if (layout === undefined || layout === "bytes") {
          try {
            const data2 = runtime.requireObject(fields.data, "data", DATA_KEYS_2);
            offset = runtime.writeHex(bytes, offset, data2.data, "data.data");
            break writeLayout;
          } catch (thrown) {
            layoutError = runtime.selectLayoutError(layoutError, thrown);
            offset = start;
          }
        }
        throw layoutError ?? runtime.throwExpectedOneOf(layout, "data.layout", ["peripherals", "bytes"]);
      }
    } else {
      offset = runtime.writeHex(bytes, offset, fields.data, "data");
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 数据上行透传 · JT/T 808, 数据上行透传 */
export function writePassUp(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", PASS_UP_KEYS);
    const type = runtime.encodeEnum(fields.type, "type", nameTables.TYPE_GNSS_DETAIL, 0, 255);
    bytes[offset] = type;
    offset += 1;
    if (type === 247) {
      const layout = runtime.getMembers(fields.data).layout;
      const start = offset;
      writeLayout: {
        let layoutError: runtime.EncodeException | undefined;
        if (layout === undefined || layout === "peripherals") {
          try {
            const data = runtime.requireObject(fields.data, "data", DATA_KEYS);
            const peripherals = runtime.requireArray(data.peripherals, "data.peripherals");
            const count = runtime.requireAtMost(peripherals.length, "data.peripherals", 255, "elements");
            bytes[offset] = count;
            offset += 1;
            let index = 0;
            try {
              for (; index < peripherals.length; index++) {
                const element = peripherals[index];
                const fields2 = runtime.requireObject(element, "", PERIPHERALS_ELEMENT_KEYS);
                const peripheral = runtime.encodeEnum(fields2.peripheral, "peripheral", nameTables.PERIPHERAL, 0, 255);
                bytes[offset] = peripheral;
                offset += 1;
                const lengthOffset = offset;
                offset += 1;
                const value2 = runtime.requireObject(fields2.value, "value", VALUE_KEYS);
                const state2 = runtime.encodeEnum(value2.state, "value.state", nameTables.STATE_WORKING, 0, 255);
                bytes[offset] = state2;
                offset += 1;
                const faults = runtime.encodeFlags(value2.faults, "value.faults", nameTables.UNNAMED, 0xffffffff);
                bytes[offset] = faults >>> 24;
                bytes[offset + 1] = faults >>> 16;
                bytes[offset + 2] = faults >>> 8;
                bytes[offset + 3] = faults;
                offset += 4;
                const length = runtime.requireAtMost(offset - lengthOffset - 1, "value", 255, "bytes");
                bytes[lengthOffset] = length;
              }
            } catch (thrown) {
              throw runtime.prefixExceptionPath(thrown, `data.peripherals[${index}]`);
            }
            break writeLayout;
          } catch (thrown) {
            layoutError = runtime.selectLayoutError(layoutError, thrown);
            offset = start;
          }
        }
        if (layout === undefined || layout === "bytes") {
          try {
            const data2 = runtime.requireObject(fields.data, "data", DATA_KEYS_2);
            offset = runtime.writeHex(bytes, offset, data2.data, "data.data");
            break writeLayout;
          } catch (thrown) {
            layoutError = runtime.selectLayoutError(layoutError, thrown);
            offset = start;
          }
        }
        throw layoutError ?? runtime.throwExpectedOneOf(layout, "data.layout", ["peripherals", "bytes"]);
      }
    } else if (type === 248) {
      const layout2 = runtime.getMembers(fields.data).layout;
      const start2 = offset;
      writeLayout2: {
        let layoutError2: runtime.EncodeException | undefined;
        if (layout2 === undefined || layout2 === "peripherals") {
          try {
            const data3 = runtime.requireObject(fields.data, "data", DATA_KEYS);
            const peripherals2 = runtime.requireArray(data3.peripherals, "data.peripherals");
            const count2 = runtime.requireAtMost(peripherals2.length, "data.peripherals", 255, "elements");
            bytes[offset] = count2;
            offset += 1;
            let index2 = 0;
            try {
              for (; index2 < peripherals2.length; index2++) {
                const element2 = peripherals2[index2];
                const fields3 = runtime.requireObject(element2, "", PERIPHERALS_ELEMENT_KEYS);
                const peripheral2 = runtime.encodeEnum(fields3.peripheral, "peripheral", nameTables.PERIPHERAL, 0, 255);
                bytes[offset] = peripheral2;
                offset += 1;
                const lengthOffset2 = offset;
                offset += 1;
                const value3 = runtime.requireObject(fields3.value, "value", VALUE_KEYS_2);
                const lengthOffset3 = offset;
                offset += 1;
                offset = runtime.writeTextValue(bytes, offset, value3.company, "value.company", "gbk");
                const length2 = runtime.requireAtMost(offset - lengthOffset3 - 1, "value.company", 255, "bytes");
                bytes[lengthOffset3] = length2;
                const lengthOffset4 = offset;
                offset += 1;
                offset = runtime.writeTextValue(bytes, offset, value3.model, "value.model", "gbk");
                const length3 = runtime.requireAtMost(offset - lengthOffset4 - 1, "value.model", 255, "bytes");
                bytes[lengthOffset4] = length3;
                const lengthOffset5 = offset;
                offset += 1;
                offset = runtime.writeTextValue(bytes, offset, value3.hardwareVersion, "value.hardwareVersion", "gbk");
                const length4 = runtime.requireAtMost(
                  offset - lengthOffset5 - 1,
                  "value.hardwareVersion",
                  255,
                  "bytes",
                );
                bytes[lengthOffset5] = length4;
                const lengthOffset6 = offset;
                offset += 1;
                offset = runtime.writeTextValue(bytes, offset, value3.softwareVersion, "value.softwareVersion", "gbk");
                const length5 = runtime.requireAtMost(
                  offset - lengthOffset6 - 1,
                  "value.softwareVersion",
                  255,
                  "bytes",
                );
                bytes[lengthOffset6] = length5;
                const lengthOffset7 = offset;
                offset += 1;
                offset = runtime.writeTextValue(bytes, offset, value3.deviceId, "value.deviceId", "gbk");
                const length6 = runtime.requireAtMost(offset - lengthOffset7 - 1, "value.deviceId", 255, "bytes");
                bytes[lengthOffset7] = length6;
                const lengthOffset8 = offset;
                offset += 1;
                offset = runtime.writeTextValue(bytes, offset, value3.customerCode, "value.customerCode", "gbk");
                const length7 = runtime.requireAtMost(offset - lengthOffset8 - 1, "value.customerCode", 255, "bytes");
                bytes[lengthOffset8] = length7;
                const length8 = runtime.requireAtMost(offset - lengthOffset2 - 1, "value", 255, "bytes");
                bytes[lengthOffset2] = length8;
              }
            } catch (thrown) {
              throw runtime.prefixExceptionPath(thrown, `data.peripherals[${index2}]`);
            }
            break writeLayout2;
          } catch (thrown) {
            layoutError2 = runtime.selectLayoutError(layoutError2, thrown);
            offset = start2;
          }
        }
        if (layout2 === undefined || layout2 === "bytes") {
          try {
            const data4 = runtime.requireObject(fields.data, "data", DATA_KEYS_2);
            offset = runtime.writeHex(bytes, offset, data4.data, "data.data");
            break writeLayout2;
          } catch (thrown) {
            layoutError2 = runtime.selectLayoutError(layoutError2, thrown);
            offset = start2;
          }
        }
        throw layoutError2 ?? runtime.throwExpectedOneOf(layout2, "data.layout", ["peripherals", "bytes"]);
      }
    } else {
      offset = runtime.writeHex(bytes, offset, fields.data, "data");
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 行驶记录数据采集命令 · JT/T 808, 行驶记录数据采集命令 */
export function writeReadTachograph(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", READ_TACHOGRAPH_KEYS);
    const command = runtime.requireInteger(fields.command, "command", 0, 255);
    bytes[offset] = command;
    offset += 1;
    offset = runtime.writeHex(bytes, offset, fields.data, "data");
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 行驶记录参数下传命令 · JT/T 808, 行驶记录参数下传命令 */
export function writeSetTachograph(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", SET_TACHOGRAPH_KEYS);
    const command = runtime.requireInteger(fields.command, "command", 0, 255);
    bytes[offset] = command;
    offset += 1;
    offset = runtime.writeHex(bytes, offset, fields.data, "data");
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 行驶记录数据上传 · JT/T 808, 行驶记录数据上传 */
export function writeTachographData(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", TACHOGRAPH_DATA_KEYS);
    const replySerial = runtime.requireInteger(fields.replySerial, "replySerial", 0, 65535);
    bytes[offset] = replySerial >>> 8;
    bytes[offset + 1] = replySerial;
    offset += 2;
    const command = runtime.requireInteger(fields.command, "command", 0, 255);
    bytes[offset] = command;
    offset += 1;
    offset = runtime.writeHex(bytes, offset, fields.data, "data");
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 车辆控制 · JT/T 808, 车辆控制 */
export function writeVehicleControl(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    if (context.edition === "2019") {
      const fields = runtime.requireObject(value, "", VEHICLE_CONTROL_KEYS);
      const count = runtime.requireInteger(fields.count ?? runtime.getArrayLength(fields.controls), "count", 0, 65535);
      bytes[offset] = count >>> 8;
      bytes[offset + 1] = count;
      offset += 2;
      offset = writeVehicleControls(context, bytes, offset, fields.controls, "controls", count);
    } else {
      const fields2 = runtime.requireObject(value, "", VEHICLE_CONTROL_KEYS_2);
      const control = runtime.requireObject(fields2.control, "control", CONTROL_KEYS);
      const control2 = (runtime.encodeEnum(control.doors, "control.doors", nameTables.DOORS, 0, 1)) << 0 |
        runtime.encodeReservedBits(control.reserved, "control.reserved", 0xfe);
      bytes[offset] = control2;
      offset += 1;
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 车辆控制应答 · JT/T 808, 车辆控制应答 */
export function writeVehicleControlAnswer(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", VEHICLE_CONTROL_ANSWER_KEYS);
    const replySerial = runtime.requireInteger(fields.replySerial, "replySerial", 0, 65535);
    bytes[offset] = replySerial >>> 8;
    bytes[offset + 1] = replySerial;
    offset += 2;
    offset = writeEmbeddedReport(context, bytes, offset, fields.report, "report");
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 控制类型 */
export function writeVehicleControls(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
  outerCount: number,
): number {
  try {
    const vehicleControls = runtime.requireArray(value, "");
    runtime.requireAtMost(vehicleControls.length, "", outerCount, "elements");
    let index = 0;
    try {
      for (; index < vehicleControls.length; index++) {
        const element = vehicleControls[index];
        const fields = runtime.requireObject(element, "", ENTRY_KEYS);
        if (fields.name === "unread") {
          offset = runtime.writeHex(bytes, offset, fields.value, "value");
          continue;
        }
        if (fields.name === "padding") {
          offset = runtime.writePadding(bytes, offset, fields.value);
          continue;
        }
        const id = runtime.resolveEntryId(fields, VEHICLE_CONTROLS_IDS, 0xffff);
        bytes[offset] = id >>> 8;
        bytes[offset + 1] = id;
        offset += 2;
        writeValue: {
          switch (id) {
            case 0x01: {
              runtime.assertEntryName(fields, "doors");
              const doors = runtime.encodeEnum(fields.value, "value", nameTables.DOORS_LOCK, 0, 255);
              bytes[offset] = doors;
              offset += 1;
              break writeValue;
            }
          }
          runtime.throwEncodeError("out_of_range", "id", "has no layout in this edition and profile");
        }
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 电子运单上报 · JT/T 808, 电子运单上报 */
export function writeWaybill(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", WAYBILL_KEYS);
    const lengthOffset = offset;
    offset += 4;
    offset = runtime.writeHex(bytes, offset, fields.data, "data");
    const length = runtime.requireAtMost(offset - lengthOffset - 4, "data", 4294967295, "bytes");
    bytes[lengthOffset] = length >>> 24;
    bytes[lengthOffset + 1] = length >>> 16;
    bytes[lengthOffset + 2] = length >>> 8;
    bytes[lengthOffset + 3] = length;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 音视频实时传输控制 · JT/T 1078, 音视频实时传输控制 */
export function writeControlLive(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", CONTROL_LIVE_KEYS);
    const channel = runtime.requireInteger(fields.channel, "channel", 0, 255);
    bytes[offset] = channel;
    offset += 1;
    const command = runtime.encodeEnum(fields.command, "command", nameTables.COMMAND_CLOSE, 0, 255);
    bytes[offset] = command;
    offset += 1;
    const close = runtime.encodeEnum(fields.close, "close", nameTables.CLOSE, 0, 255);
    bytes[offset] = close;
    offset += 1;
    const stream = runtime.encodeEnum(fields.stream, "stream", nameTables.STREAM, 0, 255);
    bytes[offset] = stream;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 平台下发远程录像回放控制 · JT/T 1078, 平台下发远程录像回放控制 */
export function writeControlPlayback(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", CONTROL_PLAYBACK_KEYS);
    const channel = runtime.requireInteger(fields.channel, "channel", 0, 255);
    bytes[offset] = channel;
    offset += 1;
    const command = runtime.encodeEnum(fields.command, "command", nameTables.COMMAND_PLAY, 0, 255);
    bytes[offset] = command;
    offset += 1;
    const rate = runtime.encodeEnum(fields.rate, "rate", nameTables.RATE, 0, 255);
    bytes[offset] = rate;
    offset += 1;
    offset = runtime.writeTime(bytes, offset, fields.seekTime, "seekTime", context.zone, true);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 文件上传控制 · JT/T 1078, 文件上传控制 */
export function writeControlUpload(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", CONTROL_UPLOAD_KEYS);
    const replySerial = runtime.requireInteger(fields.replySerial, "replySerial", 0, 65535);
    bytes[offset] = replySerial >>> 8;
    bytes[offset + 1] = replySerial;
    offset += 2;
    const command = runtime.encodeEnum(fields.command, "command", nameTables.COMMAND_PAUSE, 0, 255);
    bytes[offset] = command;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 云台调整焦距控制 · JT/T 1078, 云台调整焦距控制 */
export function writeFocus(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", FOCUS_KEYS);
    const channel = runtime.requireInteger(fields.channel, "channel", 0, 255);
    bytes[offset] = channel;
    offset += 1;
    const change = runtime.encodeEnum(fields.change, "change", nameTables.CHANGE, 0, 255);
    bytes[offset] = change;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 红外补光控制 · JT/T 1078, 红外补光控制 */
export function writeInfraredLamp(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", INFRARED_LAMP_KEYS);
    const channel = runtime.requireInteger(fields.channel, "channel", 0, 255);
    bytes[offset] = channel;
    offset += 1;
    const state2 = runtime.encodeEnum(fields.state, "state", nameTables.STATE_OFF, 0, 255);
    bytes[offset] = state2;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 云台调整光圈控制 · JT/T 1078, 云台调整光圈控制 */
export function writeIris(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", IRIS_KEYS);
    const channel = runtime.requireInteger(fields.channel, "channel", 0, 255);
    bytes[offset] = channel;
    offset += 1;
    const change = runtime.encodeEnum(fields.change, "change", nameTables.CHANGE, 0, 255);
    bytes[offset] = change;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 查询资源列表 · JT/T 1078, 查询资源列表 */
export function writeListRecordings(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", LIST_RECORDINGS_KEYS);
    const channel = runtime.requireInteger(fields.channel, "channel", 0, 255);
    bytes[offset] = channel;
    offset += 1;
    offset = runtime.writeTime(bytes, offset, fields.startTime, "startTime", context.zone, true);
    offset = runtime.writeTime(bytes, offset, fields.endTime, "endTime", context.zone, true);
    const videoAlarms = runtime.encodeFlags(fields.videoAlarms, "videoAlarms", nameTables.VIDEO_ALARMS, 0xffffffff);
    bytes[offset] = videoAlarms >>> 24;
    bytes[offset + 1] = videoAlarms >>> 16;
    bytes[offset + 2] = videoAlarms >>> 8;
    bytes[offset + 3] = videoAlarms;
    offset += 4;
    const alarms = runtime.encodeFlags(fields.alarms, "alarms", nameTables.ALARMS, 0xffffffff);
    bytes[offset] = alarms >>> 24;
    bytes[offset + 1] = alarms >>> 16;
    bytes[offset + 2] = alarms >>> 8;
    bytes[offset + 3] = alarms;
    offset += 4;
    const media = runtime.encodeEnum(fields.media, "media", nameTables.MEDIA, 0, 255);
    bytes[offset] = media;
    offset += 1;
    const stream = runtime.encodeEnum(fields.stream, "stream", nameTables.STREAM_ANY, 0, 255);
    bytes[offset] = stream;
    offset += 1;
    const store = runtime.encodeEnum(fields.store, "store", nameTables.STORE, 0, 255);
    bytes[offset] = store;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 实时音视频传输状态通知 · JT/T 1078, 实时音视频传输状态通知 */
export function writeLiveStatus(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", LIVE_STATUS_KEYS);
    const channel = runtime.requireInteger(fields.channel, "channel", 0, 255);
    bytes[offset] = channel;
    offset += 1;
    const packetLossPercent = runtime.requireInteger(fields.packetLossPercent, "packetLossPercent", 0, 255);
    bytes[offset] = packetLossPercent;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 云台旋转 · JT/T 1078, 云台旋转 */
export function writePanTilt(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", PAN_TILT_KEYS);
    const channel = runtime.requireInteger(fields.channel, "channel", 0, 255);
    bytes[offset] = channel;
    offset += 1;
    const direction = runtime.encodeEnum(fields.direction, "direction", nameTables.DIRECTION_STOP, 0, 255);
    bytes[offset] = direction;
    offset += 1;
    const speed = runtime.requireInteger(fields.speed, "speed", 0, 255);
    bytes[offset] = speed;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 终端上传乘客流量 · JT/T 1078, 终端上传乘客流量 */
export function writePassengerCount(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", PASSENGER_COUNT_KEYS);
    offset = runtime.writeTime(bytes, offset, fields.startTime, "startTime", context.zone, true);
    offset = runtime.writeTime(bytes, offset, fields.endTime, "endTime", context.zone, true);
    const boarded = runtime.requireInteger(fields.boarded, "boarded", 0, 65535);
    bytes[offset] = boarded >>> 8;
    bytes[offset + 1] = boarded;
    offset += 2;
    const alighted = runtime.requireInteger(fields.alighted, "alighted", 0, 65535);
    bytes[offset] = alighted >>> 8;
    bytes[offset + 1] = alighted;
    offset += 2;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 查询终端音视频属性 · JT/T 1078, 查询终端音视频属性 */
export function writeQueryVideoAttributes(
  _context: runtime.CodecContext,
  _bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    runtime.requireObject(value, "", QUERY_VIDEO_ATTRIBUTES_KEYS);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 终端上传音视频资源列表 · JT/T 1078, 终端上传音视频资源列表 */
export function writeRecordingList(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", RECORDING_LIST_KEYS);
    const replySerial = runtime.requireInteger(fields.replySerial, "replySerial", 0, 65535);
    bytes[offset] = replySerial >>> 8;
    bytes[offset + 1] = replySerial;
    offset += 2;
    const recordings = runtime.requireArray(fields.recordings, "recordings");
    const count = runtime.requireAtMost(recordings.length, "recordings", 4294967295, "elements");
    bytes[offset] = count >>> 24;
    bytes[offset + 1] = count >>> 16;
    bytes[offset + 2] = count >>> 8;
    bytes[offset + 3] = count;
    offset += 4;
    let index = 0;
    try {
      for (; index < recordings.length; index++) {
        const element = recordings[index];
        const fields2 = runtime.requireObject(element, "", RECORDINGS_ELEMENT_KEYS);
        const channel = runtime.requireInteger(fields2.channel, "channel", 0, 255);
        bytes[offset] = channel;
        offset += 1;
        offset = runtime.writeTime(bytes, offset, fields2.startTime, "startTime", context.zone, true);
        offset = runtime.writeTime(bytes, offset, fields2.endTime, "endTime", context.zone, true);
        const videoAlarms = runtime.encodeFlags(
          fields2.videoAlarms,
          "videoAlarms",
          nameTables.VIDEO_ALARMS,
          0xffffffff,
        );
        bytes[offset] = videoAlarms >>> 24;
        bytes[offset + 1] = videoAlarms >>> 16;
        bytes[offset + 2] = videoAlarms >>> 8;
        bytes[offset + 3] = videoAlarms;
        offset += 4;
        const alarms = runtime.encodeFlags(fields2.alarms, "alarms", nameTables.ALARMS, 0xffffffff);
        bytes[offset] = alarms >>> 24;
        bytes[offset + 1] = alarms >>> 16;
        bytes[offset + 2] = alarms >>> 8;
        bytes[offset + 3] = alarms;
        offset += 4;
        const media = runtime.encodeEnum(fields2.media, "media", nameTables.MEDIA, 0, 255);
        bytes[offset] = media;
        offset += 1;
        const stream = runtime.encodeEnum(fields2.stream, "stream", nameTables.STREAM_ANY, 0, 255);
        bytes[offset] = stream;
        offset += 1;
        const store = runtime.encodeEnum(fields2.store, "store", nameTables.STORE, 0, 255);
        bytes[offset] = store;
        offset += 1;
        const sizeBytes = runtime.requireInteger(fields2.sizeBytes, "sizeBytes", 0, 4294967295);
        bytes[offset] = sizeBytes >>> 24;
        bytes[offset + 1] = sizeBytes >>> 16;
        bytes[offset + 2] = sizeBytes >>> 8;
        bytes[offset + 3] = sizeBytes;
        offset += 4;
      }
    } catch (thrown) {
      throw runtime.prefixExceptionPath(thrown, `recordings[${index}]`);
    }
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 实时音视频传输请求 · JT/T 1078, 实时音视频传输请求 */
export function writeStartLive(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", START_LIVE_KEYS);
    const lengthOffset = offset;
    offset += 1;
    offset = runtime.writeTextValue(bytes, offset, fields.host, "host", "gbk");
    const length = runtime.requireAtMost(offset - lengthOffset - 1, "host", 255, "bytes");
    bytes[lengthOffset] = length;
    const tcpPort = runtime.requireInteger(fields.tcpPort, "tcpPort", 0, 65535);
    bytes[offset] = tcpPort >>> 8;
    bytes[offset + 1] = tcpPort;
    offset += 2;
    const udpPort = runtime.requireInteger(fields.udpPort, "udpPort", 0, 65535);
    bytes[offset] = udpPort >>> 8;
    bytes[offset + 1] = udpPort;
    offset += 2;
    const channel = runtime.requireInteger(fields.channel, "channel", 0, 255);
    bytes[offset] = channel;
    offset += 1;
    const kind = runtime.encodeEnum(fields.kind, "kind", nameTables.KIND_AUDIO_VIDEO_2, 0, 255);
    bytes[offset] = kind;
    offset += 1;
    const stream = runtime.encodeEnum(fields.stream, "stream", nameTables.STREAM, 0, 255);
    bytes[offset] = stream;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 平台下发远程录像回放请求 · JT/T 1078, 平台下发远程录像回放请求 */
export function writeStartPlayback(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", START_PLAYBACK_KEYS);
    const lengthOffset = offset;
    offset += 1;
    offset = runtime.writeTextValue(bytes, offset, fields.host, "host", "gbk");
    const length = runtime.requireAtMost(offset - lengthOffset - 1, "host", 255, "bytes");
    bytes[lengthOffset] = length;
    const tcpPort = runtime.requireInteger(fields.tcpPort, "tcpPort", 0, 65535);
    bytes[offset] = tcpPort >>> 8;
    bytes[offset + 1] = tcpPort;
    offset += 2;
    const udpPort = runtime.requireInteger(fields.udpPort, "udpPort", 0, 65535);
    bytes[offset] = udpPort >>> 8;
    bytes[offset + 1] = udpPort;
    offset += 2;
    const channel = runtime.requireInteger(fields.channel, "channel", 0, 255);
    bytes[offset] = channel;
    offset += 1;
    const media = runtime.encodeEnum(fields.media, "media", nameTables.MEDIA, 0, 255);
    bytes[offset] = media;
    offset += 1;
    const stream = runtime.encodeEnum(fields.stream, "stream", nameTables.STREAM_ANY, 0, 255);
    bytes[offset] = stream;
    offset += 1;
    const store = runtime.encodeEnum(fields.store, "store", nameTables.STORE, 0, 255);
    bytes[offset] = store;
    offset += 1;
    const mode = runtime.encodeEnum(fields.mode, "mode", nameTables.MODE, 0, 255);
    bytes[offset] = mode;
    offset += 1;
    const rate = runtime.encodeEnum(fields.rate, "rate", nameTables.RATE, 0, 255);
    bytes[offset] = rate;
    offset += 1;
    offset = runtime.writeTime(bytes, offset, fields.startTime, "startTime", context.zone, true);
    offset = runtime.writeTime(bytes, offset, fields.endTime, "endTime", context.zone, true);
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 文件上传完成通知 · JT/T 1078, 文件上传完成通知 */
export function writeUploadFinished(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", UPLOAD_FINISHED_KEYS);
    const replySerial = runtime.requireInteger(fields.replySerial, "replySerial", 0, 65535);
    bytes[offset] = replySerial >>> 8;
    bytes[offset + 1] = replySerial;
    offset += 2;
    const result = runtime.encodeEnum(fields.result, "result", nameTables.RESULT_DONE_3, 0, 255);
    bytes[offset] = result;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 文件上传指令 · JT/T 1078, 文件上传指令 */
export function writeUploadRecordings(
  context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", UPLOAD_RECORDINGS_KEYS);
    const lengthOffset = offset;
    offset += 1;
    offset = runtime.writeTextValue(bytes, offset, fields.host, "host", "gbk");
    const length = runtime.requireAtMost(offset - lengthOffset - 1, "host", 255, "bytes");
    bytes[lengthOffset] = length;
    const port = runtime.requireInteger(fields.port, "port", 0, 65535);
    bytes[offset] = port >>> 8;
    bytes[offset + 1] = port;
    offset += 2;
    const lengthOffset2 = offset;
    offset += 1;
    offset = runtime.writeTextValue(bytes, offset, fields.user, "user", "gbk");
    const length2 = runtime.requireAtMost(offset - lengthOffset2 - 1, "user", 255, "bytes");
    bytes[lengthOffset2] = length2;
    const lengthOffset3 = offset;
    offset += 1;
    offset = runtime.writeTextValue(bytes, offset, fields.password, "password", "gbk");
    const length3 = runtime.requireAtMost(offset - lengthOffset3 - 1, "password", 255, "bytes");
    bytes[lengthOffset3] = length3;
    const lengthOffset4 = offset;
    offset += 1;
    offset = runtime.writeTextValue(bytes, offset, fields.path, "path", "gbk");
    const length4 = runtime.requireAtMost(offset - lengthOffset4 - 1, "path", 255, "bytes");
    bytes[lengthOffset4] = length4;
    const channel = runtime.requireInteger(fields.channel, "channel", 0, 255);
    bytes[offset] = channel;
    offset += 1;
    offset = runtime.writeTime(bytes, offset, fields.startTime, "startTime", context.zone, true);
    offset = runtime.writeTime(bytes, offset, fields.endTime, "endTime", context.zone, true);
    const videoAlarms = runtime.encodeFlags(fields.videoAlarms, "videoAlarms", nameTables.VIDEO_ALARMS, 0xffffffff);
    bytes[offset] = videoAlarms >>> 24;
    bytes[offset + 1] = videoAlarms >>> 16;
    bytes[offset + 2] = videoAlarms >>> 8;
    bytes[offset + 3] = videoAlarms;
    offset += 4;
    const alarms = runtime.encodeFlags(fields.alarms, "alarms", nameTables.ALARMS, 0xffffffff);
    bytes[offset] = alarms >>> 24;
    bytes[offset + 1] = alarms >>> 16;
    bytes[offset + 2] = alarms >>> 8;
    bytes[offset + 3] = alarms;
    offset += 4;
    const media = runtime.encodeEnum(fields.media, "media", nameTables.MEDIA, 0, 255);
    bytes[offset] = media;
    offset += 1;
    const stream = runtime.encodeEnum(fields.stream, "stream", nameTables.STREAM_ANY, 0, 255);
    bytes[offset] = stream;
    offset += 1;
    const store = runtime.encodeEnum(fields.store, "store", nameTables.STORE, 0, 255);
    bytes[offset] = store;
    offset += 1;
    const links = runtime.encodeFlags(fields.links, "links", nameTables.LINKS, 0xff);
    bytes[offset] = links;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 终端上传音视频属性 · JT/T 1078, 终端上传音视频属性 */
export function writeVideoAttributes(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", VIDEO_ATTRIBUTES_KEYS);
    const audioCodec = runtime.encodeEnum(fields.audioCodec, "audioCodec", nameTables.AUDIO_CODEC, 0, 255);
    bytes[offset] = audioCodec;
    offset += 1;
    const audioChannels = runtime.requireInteger(fields.audioChannels, "audioChannels", 0, 255);
    bytes[offset] = audioChannels;
    offset += 1;
    const sampleRate = runtime.encodeEnum(fields.sampleRate, "sampleRate", nameTables.SAMPLE_RATE_8K_HZ, 0, 255);
    bytes[offset] = sampleRate;
    offset += 1;
    const sampleSize = runtime.encodeEnum(fields.sampleSize, "sampleSize", nameTables.SAMPLE_SIZE, 0, 255);
    bytes[offset] = sampleSize;
    offset += 1;
    const audioFrameLength = runtime.requireInteger(fields.audioFrameLength, "audioFrameLength", 0, 65535);
    bytes[offset] = audioFrameLength >>> 8;
    bytes[offset + 1] = audioFrameLength;
    offset += 2;
    const audioOutput = runtime.encodeEnum(fields.audioOutput, "audioOutput", nameTables.AUDIO_OUTPUT_NO, 0, 255);
    bytes[offset] = audioOutput;
    offset += 1;
    const videoCodec = runtime.encodeEnum(fields.videoCodec, "videoCodec", nameTables.VIDEO_CODEC, 0, 255);
    bytes[offset] = videoCodec;
    offset += 1;
    const maxAudioChannels = runtime.requireInteger(fields.maxAudioChannels, "maxAudioChannels", 0, 255);
    bytes[offset] = maxAudioChannels;
    offset += 1;
    const maxVideoChannels = runtime.requireInteger(fields.maxVideoChannels, "maxVideoChannels", 0, 255);
    bytes[offset] = maxVideoChannels;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 云台雨刷控制 · JT/T 1078, 云台雨刷控制 */
export function writeWiper(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", WIPER_KEYS);
    const channel = runtime.requireInteger(fields.channel, "channel", 0, 255);
    bytes[offset] = channel;
    offset += 1;
    const state2 = runtime.encodeEnum(fields.state, "state", nameTables.STATE_OFF, 0, 255);
    bytes[offset] = state2;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 云台变倍控制 · JT/T 1078, 云台变倍控制 */
export function writeZoom(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", ZOOM_KEYS);
    const channel = runtime.requireInteger(fields.channel, "channel", 0, 255);
    bytes[offset] = channel;
    offset += 1;
    const change = runtime.encodeEnum(fields.change, "change", nameTables.CHANGE, 0, 255);
    bytes[offset] = change;
    offset += 1;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}

/** 编码参数 */
export function writeVideoEncoding(
  _context: runtime.CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
): number {
  try {
    const fields = runtime.requireObject(value, "", VIDEO_ENCODING_KEYS);
    const rateControl = runtime.encodeEnum(fields.rateControl, "rateControl", nameTables.RATE_CONTROL, 0, 255);
    bytes[offset] = rateControl;
    offset += 1;
    const resolution = runtime.encodeEnum(fields.resolution, "resolution", nameTables.RESOLUTION_QCIF, 0, 255);
    bytes[offset] = resolution;
    offset += 1;
    const keyFrameInterval = runtime.requireInteger(fields.keyFrameInterval, "keyFrameInterval", 0, 65535);
    bytes[offset] = keyFrameInterval >>> 8;
    bytes[offset + 1] = keyFrameInterval;
    offset += 2;
    const framesPerS = runtime.requireInteger(fields.framesPerS, "framesPerS", 0, 255);
    bytes[offset] = framesPerS;
    offset += 1;
    const bitRateKbps = runtime.requireInteger(fields.bitRateKbps, "bitRateKbps", 0, 4294967295);
    bytes[offset] = bitRateKbps >>> 24;
    bytes[offset + 1] = bitRateKbps >>> 16;
    bytes[offset + 2] = bitRateKbps >>> 8;
    bytes[offset + 3] = bitRateKbps;
    offset += 4;
    return offset;
  } catch (thrown) {
    throw runtime.prefixExceptionPath(thrown, path);
  }
}
