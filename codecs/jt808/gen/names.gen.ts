// Generated from the specs by `deno task gen`. Do not edit.
import * as runtime from "../../runtime/support.ts";

export const KIND = runtime.createNameTable({ 1: "circle", 2: "rectangle", 3: "polygon", 4: "route" });
export const ATTRIBUTES = runtime.createNameTable({ 0: "drivingTime", 1: "speedLimit", 2: "south", 3: "west" });
export const ACTION = runtime.createNameTable({ 0: "replace", 1: "append", 2: "edit" });
export const ATTRIBUTES_TIME_WINDOW = runtime.createNameTable({
  0: "timeWindow",
  1: "speedLimit",
  2: "tellDriverOnEntry",
  3: "tellPlatformOnEntry",
  4: "tellDriverOnExit",
  5: "tellPlatformOnExit",
  6: "south",
  7: "west",
  8: "doorsShut",
  14: "radioOff",
  15: "detailedGnss",
});
export const ATTRIBUTES_TIME_WINDOW_2 = runtime.createNameTable({
  0: "timeWindow",
  2: "tellDriverOnEntry",
  3: "tellPlatformOnEntry",
  4: "tellDriverOnExit",
  5: "tellPlatformOnExit",
});
export const FILE_TYPE = runtime.createNameTable({ 0: "image", 1: "audio", 2: "video", 3: "text", 4: "other" });
export const RESULT = runtime.createNameTable({ 0: "complete", 1: "gaps" });
export const KIND_FIRST = runtime.createNameTable({ 0: "first", 1: "resumed" });
export const KIND_CALL = runtime.createNameTable({ 0: "call", 1: "listen" });
export const STATE = runtime.createNameTable({ 1: "cardIn", 2: "cardOut" });
export const READ_RESULT = runtime.createNameTable({
  0: "good",
  1: "keyCheckFailed",
  2: "cardLocked",
  3: "cardPulledOut",
  4: "dataCheckFailed",
});
export const ACTION_CANCEL = runtime.createNameTable({ 0: "cancel", 1: "subscribe" });
export const FLAGS = runtime.createNameTable({ 0: "urgent", 3: "speak", 4: "advertScreen" });
export const ACTION_CLEAR = runtime.createNameTable({
  0: "clear",
  1: "replace",
  2: "append",
  3: "edit",
  4: "deleteListed",
});
export const ACTION_CLEAR_2 = runtime.createNameTable({ 0: "clear", 1: "replace", 2: "append", 3: "edit" });
export const CALLS = runtime.createNameTable({ 1: "in", 2: "out", 3: "both" });
export const PRIORITY = runtime.createNameTable({ 1: "service", 2: "urgent", 3: "notice" });
export const FLAGS_SHOW = runtime.createNameTable({ 2: "show", 3: "speak", 5: "canFaultCode" });
export const FLAGS_URGENT = runtime.createNameTable({
  0: "urgent",
  2: "show",
  3: "speak",
  4: "advertScreen",
  5: "canFaultCode",
});
export const KIND_NOTICE = runtime.createNameTable({ 1: "notice", 2: "service" });
export const ALARMS = runtime.createNameTable({
  0: "emergency",
  1: "overspeed",
  2: "fatigue",
  3: "danger",
  4: "gnssFault",
  5: "gnssAntennaCut",
  6: "gnssAntennaShorted",
  7: "mainPowerLow",
  8: "mainPowerLost",
  9: "displayFault",
  10: "ttsFault",
  11: "cameraFault",
  12: "icCardFault",
  13: "overspeedWarning",
  14: "fatigueWarning",
  15: "bannedHours",
  16: "tyrePressure",
  17: "rightBlindSpot",
  18: "dailyDrivingExceeded",
  19: "parkedTooLong",
  20: "areaCrossing",
  21: "routeCrossing",
  22: "segmentTime",
  23: "offRoute",
  24: "speedSensorFault",
  25: "fuelAbnormal",
  26: "stolen",
  27: "illegalIgnition",
  28: "illegalMovement",
  29: "collision",
  30: "rolloverWarning",
  31: "illegalDoorOpening",
});
export const STATUS = runtime.createNameTable({
  0: "accOn",
  1: "positioned",
  2: "south",
  3: "west",
  4: "outOfService",
  5: "obfuscated",
  6: "forwardCollisionWarning",
  7: "laneDepartureWarning",
  10: "fuelCut",
  11: "circuitCut",
  12: "doorsLocked",
  13: "frontDoorOpen",
  14: "middleDoorOpen",
  15: "rearDoorOpen",
  16: "driverDoorOpen",
  17: "customDoorOpen",
  18: "gps",
  19: "beidou",
  20: "glonass",
  21: "galileo",
  22: "moving",
});
export const LOAD = runtime.createNameTable({ 0: "empty", 1: "half", 3: "full" });
export const KIND_NORMAL = runtime.createNameTable({ 0: "normal", 1: "backfill" });
export const PLACE = runtime.createNameTable({ 0: "none", 1: "circle", 2: "rectangle", 3: "polygon", 4: "segment" });
export const PLACE_CIRCLE = runtime.createNameTable({ 1: "circle", 2: "rectangle", 3: "polygon", 4: "route" });
export const DIRECTION = runtime.createNameTable({ 0: "in", 1: "out" });
export const RESULT_TOO_SHORT = runtime.createNameTable({ 0: "tooShort", 1: "tooLong" });
export const VIDEO_ALARMS = runtime.createNameTable({
  0: "videoLost",
  1: "videoBlocked",
  2: "storageFault",
  3: "otherVideoFault",
  4: "busOverloaded",
  5: "abnormalDriving",
  6: "alarmRecordingsFull",
});
export const UNNAMED = runtime.createNameTable<never>({});
export const KINDS = runtime.createNameTable({ 0: "fatigue", 1: "phone", 2: "smoking" });
export const SIGNALS = runtime.createNameTable({
  0: "lowBeam",
  1: "highBeam",
  2: "rightTurn",
  3: "leftTurn",
  4: "brake",
  5: "reverse",
  6: "fogLamp",
  7: "outlineLamp",
  8: "horn",
  9: "airConditioning",
  10: "neutral",
  11: "retarder",
  12: "abs",
  13: "heater",
  14: "clutch",
});
export const IO = runtime.createNameTable({ 0: "deepSleep", 1: "sleep" });
export const DRUM = runtime.createNameTable({ 0: "undetermined", 1: "forward", 2: "reverse", 3: "stopped" });
export const TYPE = runtime.createNameTable({ 0: "image", 1: "audio", 2: "video" });
export const FORMAT = runtime.createNameTable({ 0: "jpeg", 1: "tif", 2: "mp3", 3: "wav", 4: "wmv" });
export const EVENT = runtime.createNameTable({
  0: "command",
  1: "timer",
  2: "robbery",
  3: "collision",
  4: "doorOpened",
  5: "doorClosed",
  6: "droveOff",
  7: "distance",
});
export const COMMAND = runtime.createNameTable({ 0: "stop", 1: "start" });
export const DESTINATION = runtime.createNameTable({ 0: "upload", 1: "store" });
export const SAMPLE_RATE = runtime.createNameTable({ 0: "8kHz", 1: "11kHz", 2: "23kHz", 3: "32kHz" });
export const COMMAND_STOP = runtime.createNameTable({ 0: "stop", 65535: "record" });
export const RESOLUTION = runtime.createNameTable({
  0: "lowest",
  1: "320x240",
  2: "640x480",
  3: "800x600",
  4: "1024x768",
  5: "176x144",
  6: "352x288",
  7: "704x288",
  8: "704x576",
  255: "highest",
});
export const RESULT_DONE = runtime.createNameTable({ 0: "done", 1: "failed", 2: "noSuchChannel" });
export const AFTERWARDS = runtime.createNameTable({ 0: "keep", 1: "delete" });
export const RESULT_SUCCESS = runtime.createNameTable({ 0: "success", 1: "failure" });
export const REPORT_BY = runtime.createNameTable({ 0: "time", 1: "distance", 2: "both" });
export const REPORT_SCHEME = runtime.createNameTable({ 0: "acc", 1: "driverThenAcc" });
export const ANSWER_CALLS = runtime.createNameTable({ 0: "always", 1: "withAccOn" });
export const CALL_LIMIT_S = runtime.createNameTable({ 4294967295: "unlimited" });
export const MONTHLY_CALL_LIMIT_S = runtime.createNameTable({ 4294967295: "unlimited" });
export const SUPPRESSED_ALARMS = runtime.createNameTable({
  0: "emergency",
  1: "overspeed",
  2: "fatigue",
  3: "danger",
  4: "gnssFault",
  5: "gnssAntennaCut",
  6: "gnssAntennaShorted",
  7: "mainPowerLow",
  8: "mainPowerLost",
  9: "displayFault",
  10: "ttsFault",
  11: "cameraFault",
  12: "icCardFault",
  13: "overspeedWarning",
  14: "fatigueWarning",
  15: "bannedHours",
  16: "tyrePressure",
  17: "rightBlindSpot",
  18: "dailyDrivingExceeded",
  19: "parkedTooLong",
  20: "areaCrossing",
  21: "routeCrossing",
  22: "segmentTime",
  23: "offRoute",
  24: "speedSensorFault",
  25: "fuelAbnormal",
  26: "stolen",
  27: "illegalIgnition",
  28: "illegalMovement",
  29: "collision",
  30: "rolloverWarning",
  31: "illegalDoorOpening",
});
export const SMS_ALARMS = runtime.createNameTable({
  0: "emergency",
  1: "overspeed",
  2: "fatigue",
  3: "danger",
  4: "gnssFault",
  5: "gnssAntennaCut",
  6: "gnssAntennaShorted",
  7: "mainPowerLow",
  8: "mainPowerLost",
  9: "displayFault",
  10: "ttsFault",
  11: "cameraFault",
  12: "icCardFault",
  13: "overspeedWarning",
  14: "fatigueWarning",
  15: "bannedHours",
  16: "tyrePressure",
  17: "rightBlindSpot",
  18: "dailyDrivingExceeded",
  19: "parkedTooLong",
  20: "areaCrossing",
  21: "routeCrossing",
  22: "segmentTime",
  23: "offRoute",
  24: "speedSensorFault",
  25: "fuelAbnormal",
  26: "stolen",
  27: "illegalIgnition",
  28: "illegalMovement",
  29: "collision",
  30: "rolloverWarning",
  31: "illegalDoorOpening",
});
export const PHOTO_ALARMS = runtime.createNameTable({
  0: "emergency",
  1: "overspeed",
  2: "fatigue",
  3: "danger",
  4: "gnssFault",
  5: "gnssAntennaCut",
  6: "gnssAntennaShorted",
  7: "mainPowerLow",
  8: "mainPowerLost",
  9: "displayFault",
  10: "ttsFault",
  11: "cameraFault",
  12: "icCardFault",
  13: "overspeedWarning",
  14: "fatigueWarning",
  15: "bannedHours",
  16: "tyrePressure",
  17: "rightBlindSpot",
  18: "dailyDrivingExceeded",
  19: "parkedTooLong",
  20: "areaCrossing",
  21: "routeCrossing",
  22: "segmentTime",
  23: "offRoute",
  24: "speedSensorFault",
  25: "fuelAbnormal",
  26: "stolen",
  27: "illegalIgnition",
  28: "illegalMovement",
  29: "collision",
  30: "rolloverWarning",
  31: "illegalDoorOpening",
});
export const STORED_PHOTO_ALARMS = runtime.createNameTable({
  0: "emergency",
  1: "overspeed",
  2: "fatigue",
  3: "danger",
  4: "gnssFault",
  5: "gnssAntennaCut",
  6: "gnssAntennaShorted",
  7: "mainPowerLow",
  8: "mainPowerLost",
  9: "displayFault",
  10: "ttsFault",
  11: "cameraFault",
  12: "icCardFault",
  13: "overspeedWarning",
  14: "fatigueWarning",
  15: "bannedHours",
  16: "tyrePressure",
  17: "rightBlindSpot",
  18: "dailyDrivingExceeded",
  19: "parkedTooLong",
  20: "areaCrossing",
  21: "routeCrossing",
  22: "segmentTime",
  23: "offRoute",
  24: "speedSensorFault",
  25: "fuelAbnormal",
  26: "stolen",
  27: "illegalIgnition",
  28: "illegalMovement",
  29: "collision",
  30: "rolloverWarning",
  31: "illegalDoorOpening",
});
export const CRITICAL_ALARMS = runtime.createNameTable({
  0: "emergency",
  1: "overspeed",
  2: "fatigue",
  3: "danger",
  4: "gnssFault",
  5: "gnssAntennaCut",
  6: "gnssAntennaShorted",
  7: "mainPowerLow",
  8: "mainPowerLost",
  9: "displayFault",
  10: "ttsFault",
  11: "cameraFault",
  12: "icCardFault",
  13: "overspeedWarning",
  14: "fatigueWarning",
  15: "bannedHours",
  16: "tyrePressure",
  17: "rightBlindSpot",
  18: "dailyDrivingExceeded",
  19: "parkedTooLong",
  20: "areaCrossing",
  21: "routeCrossing",
  22: "segmentTime",
  23: "offRoute",
  24: "speedSensorFault",
  25: "fuelAbnormal",
  26: "stolen",
  27: "illegalIgnition",
  28: "illegalMovement",
  29: "collision",
  30: "rolloverWarning",
  31: "illegalDoorOpening",
});
export const PHOTOS_BY_TIME = runtime.createNameTable({
  0: "enable1",
  1: "enable2",
  2: "enable3",
  3: "enable4",
  4: "enable5",
  8: "upload1",
  9: "upload2",
  10: "upload3",
  11: "upload4",
  12: "upload5",
});
export const UNIT = runtime.createNameTable({ 0: "s", 1: "min" });
export const PHOTOS_BY_DISTANCE = runtime.createNameTable({
  0: "enable1",
  1: "enable2",
  2: "enable3",
  3: "enable4",
  4: "enable5",
  8: "upload1",
  9: "upload2",
  10: "upload3",
  11: "upload4",
  12: "upload5",
});
export const UNIT_M = runtime.createNameTable({ 0: "m", 1: "km" });
export const OVERLAY = runtime.createNameTable({
  0: "time",
  1: "plate",
  2: "channel",
  3: "position",
  4: "tachographSpeed",
  5: "gnssSpeed",
  6: "drivingTime",
});
export const AUDIO_OUTPUT = runtime.createNameTable({ 0: "off", 1: "on" });
export const KIND_AUDIO_VIDEO = runtime.createNameTable({ 0: "audioVideo", 1: "audio", 2: "video" });
export const PAN_TILT = runtime.createNameTable({ 0: "no", 1: "yes" });
export const SUPPRESSED_VIDEO_ALARMS = runtime.createNameTable({
  0: "videoLost",
  1: "videoBlocked",
  2: "storageFault",
  3: "otherVideoFault",
  4: "busOverloaded",
  5: "abnormalDriving",
  6: "alarmRecordingsFull",
});
export const MODES = runtime.createNameTable({ 0: "condition", 1: "timer", 2: "manual" });
export const CONDITIONS = runtime.createNameTable({ 0: "emergency", 1: "crash", 2: "door" });
export const WEEKDAYS = runtime.createNameTable({
  0: "monday",
  1: "tuesday",
  2: "wednesday",
  3: "thursday",
  4: "friday",
  5: "saturday",
  6: "sunday",
});
export const PLATE_COLOR = runtime.createNameTable({
  0: "none",
  1: "blue",
  2: "yellow",
  3: "black",
  4: "white",
  9: "other",
});
export const CONSTELLATIONS = runtime.createNameTable({ 0: "gps", 1: "beidou", 2: "glonass", 3: "galileo" });
export const GNSS_BAUD = runtime.createNameTable({
  0: "4800",
  1: "9600",
  2: "19200",
  3: "38400",
  4: "57600",
  5: "115200",
});
export const GNSS_OUTPUT_PERIOD = runtime.createNameTable({ 0: "500ms", 1: "1s", 2: "2s", 3: "3s", 4: "4s" });
export const GNSS_UPLOAD = runtime.createNameTable({
  0: "none",
  1: "byTime",
  2: "byDistance",
  11: "untilTime",
  12: "untilDistance",
  13: "untilCount",
});
export const CHANNEL = runtime.createNameTable({ 0: "can1", 1: "can2" });
export const PHASE = runtime.createNameTable({ 0: "none", 1: "start", 2: "end" });
export const TYPE_FORWARD_COLLISION = runtime.createNameTable({
  1: "forwardCollision",
  2: "laneDeparture",
  3: "tooClose",
  4: "pedestrian",
  5: "frequentLaneChanges",
  6: "signLimitExceeded",
  7: "obstacle",
  16: "signRecognised",
  17: "snapshot",
});
export const DEPARTURE_SIDE = runtime.createNameTable({ 1: "left", 2: "right" });
export const SIGN_KIND = runtime.createNameTable({ 1: "speed", 2: "height", 3: "weight" });
export const STATE_ACC_ON = runtime.createNameTable({
  0: "accOn",
  1: "leftTurn",
  2: "rightTurn",
  3: "wipers",
  4: "brake",
  5: "cardIn",
  10: "positioned",
});
export const TYPE_BEHIND = runtime.createNameTable({ 1: "behind", 2: "leftRear", 3: "rightRear" });
export const TYPE_FATIGUE = runtime.createNameTable({
  1: "fatigue",
  2: "phone",
  3: "smoking",
  4: "distraction",
  5: "driverAbnormal",
  16: "snapshot",
  17: "driverChanged",
});
export const FLAGS_PERIODIC = runtime.createNameTable({
  0: "periodic",
  1: "highPressure",
  2: "lowPressure",
  3: "hot",
  4: "sensorFault",
  5: "imbalance",
  6: "slowLeak",
  7: "batteryLow",
});
export const RESULT_SUCCESS_2 = runtime.createNameTable({
  0: "success",
  1: "failure",
  2: "malformed",
  3: "unsupported",
  4: "alarmHandled",
});
export const RESULT_SUCCESS_3 = runtime.createNameTable({
  0: "success",
  1: "vehicleRegistered",
  2: "vehicleUnknown",
  3: "terminalRegistered",
  4: "terminalUnknown",
});
export const TYPE_PASSENGER = runtime.createNameTable({
  0: "passenger",
  1: "dangerousGoods",
  2: "freight",
  3: "taxi",
  6: "diskRecording",
  7: "splitUnit",
  8: "trailer",
});
export const GNSS = runtime.createNameTable({ 0: "gps", 1: "beidou", 2: "glonass", 3: "galileo" });
export const RADIO = runtime.createNameTable({
  0: "gprs",
  1: "cdma",
  2: "tdScdma",
  3: "wcdma",
  4: "cdma2000",
  5: "tdLte",
  7: "other",
});
export const COMMAND_UPGRADE = runtime.createNameTable({
  1: "upgrade",
  2: "connect",
  3: "powerOff",
  4: "reset",
  5: "factoryReset",
  6: "stopDataLink",
  7: "stopRadio",
});
export const TARGET = runtime.createNameTable({ 0: "terminal", 12: "icCardReader", 52: "gnssModule" });
export const RESULT_DONE_2 = runtime.createNameTable({ 0: "done", 1: "failed", 2: "cancelled" });
export const TYPE_GNSS_DETAIL = runtime.createNameTable({
  0: "gnssDetail",
  11: "icCard",
  65: "serialPort1",
  66: "serialPort2",
  247: "peripheralState",
  248: "peripheralIdentity",
});
export const ELEMENT = runtime.createNameTable({ 100: "adas", 101: "driver", 102: "tyres", 103: "blindSpot" });
export const PERIPHERAL = runtime.createNameTable({ 100: "adas", 101: "driver", 102: "tyres", 103: "blindSpot" });
export const STATE_WORKING = runtime.createNameTable({
  1: "working",
  2: "standby",
  3: "upgrading",
  4: "faulty",
  16: "disconnected",
});
export const DOORS = runtime.createNameTable({ 0: "unlock", 1: "lock" });
export const DOORS_LOCK = runtime.createNameTable({ 0: "lock", 1: "unlock" });
export const COMMAND_CLOSE = runtime.createNameTable({
  0: "close",
  1: "switchStream",
  2: "pause",
  3: "resume",
  4: "endIntercom",
});
export const CLOSE = runtime.createNameTable({ 0: "both", 1: "audio", 2: "video" });
export const STREAM = runtime.createNameTable({ 0: "main", 1: "sub" });
export const COMMAND_PLAY = runtime.createNameTable({
  0: "play",
  1: "pause",
  2: "stop",
  3: "fastForward",
  4: "keyFrameRewind",
  5: "seek",
  6: "keyFrames",
});
export const RATE = runtime.createNameTable({ 0: "none", 1: "x1", 2: "x2", 3: "x4", 4: "x8", 5: "x16" });
export const COMMAND_PAUSE = runtime.createNameTable({ 0: "pause", 1: "resume", 2: "cancel" });
export const CHANGE = runtime.createNameTable({ 0: "more", 1: "less" });
export const STATE_OFF = runtime.createNameTable({ 0: "off", 1: "on" });
export const MEDIA = runtime.createNameTable({ 0: "audioVideo", 1: "audio", 2: "video", 3: "anyVideo" });
export const STREAM_ANY = runtime.createNameTable({ 0: "any", 1: "main", 2: "sub" });
export const STORE = runtime.createNameTable({ 0: "any", 1: "main", 2: "backup" });
export const DIRECTION_STOP = runtime.createNameTable({ 0: "stop", 1: "up", 2: "down", 3: "left", 4: "right" });
export const KIND_AUDIO_VIDEO_2 = runtime.createNameTable({
  0: "audioVideo",
  1: "video",
  2: "intercom",
  3: "listen",
  4: "broadcast",
  5: "passThrough",
});
export const MODE = runtime.createNameTable({
  0: "normal",
  1: "fastForward",
  2: "keyFrameRewind",
  3: "keyFrames",
  4: "oneFrame",
});
export const RESULT_DONE_3 = runtime.createNameTable({ 0: "done", 1: "failed" });
export const LINKS = runtime.createNameTable({ 0: "wifi", 1: "lan", 2: "cellular" });
export const AUDIO_CODEC = runtime.createNameTable({
  6: "g711a",
  7: "g711u",
  8: "g726",
  19: "aac",
  25: "mp3",
  26: "adpcma",
  28: "amr",
  91: "passThrough",
  98: "h264",
  99: "h265",
  100: "avs",
  101: "svac",
});
export const SAMPLE_RATE_8K_HZ = runtime.createNameTable({ 0: "8kHz", 1: "22.05kHz", 2: "44.1kHz", 3: "48kHz" });
export const SAMPLE_SIZE = runtime.createNameTable({ 0: "8bit", 1: "16bit", 2: "32bit" });
export const AUDIO_OUTPUT_NO = runtime.createNameTable({ 0: "no", 1: "yes" });
export const VIDEO_CODEC = runtime.createNameTable({
  6: "g711a",
  7: "g711u",
  8: "g726",
  19: "aac",
  25: "mp3",
  26: "adpcma",
  28: "amr",
  91: "passThrough",
  98: "h264",
  99: "h265",
  100: "avs",
  101: "svac",
});
export const RATE_CONTROL = runtime.createNameTable({ 0: "cbr", 1: "vbr", 2: "abr" });
export const RESOLUTION_QCIF = runtime.createNameTable({
  0: "qcif",
  1: "cif",
  2: "wcif",
  3: "d1",
  4: "wd1",
  5: "720p",
  6: "1080p",
});
export const SENTINELS32 = runtime.createNameTable({ 4294967294: "abnormal", 4294967295: "invalid" });
export const SENTINELS16 = runtime.createNameTable({ 65534: "abnormal", 65535: "invalid" });
export const SENTINELS16_INVALID = runtime.createNameTable({ 4095: "invalid" });
export const PERIPHERALS_ELEMENT = runtime.createNameTable({
  100: "adas",
  101: "driver",
  102: "tyres",
  103: "blindSpot",
});
