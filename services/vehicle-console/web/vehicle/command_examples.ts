/** These commands are read-only, so that sending the default selection has no side effect. */
export const DEFAULT_COMMAND_KEYS = ["JT808 locationQuery", "GB32960 queryParameters"];

const PHOTO_PARAMETERS = { resolution: "640x480", quality: 5, brightness: 128, contrast: 64, saturation: 64, hue: 128 };

/** Returns example command bodies, keyed by source and message name. */
export const getExampleBodies = (edition?: string): Record<string, object> => ({
  "JT808 queryParameters": { ids: [1] },
  "JT808 setParameters": { parameters: [{ id: 1, name: "heartbeatPeriodS", value: 30 }] },
  "JT808 tracking": { intervalS: 5, durationS: 600 },
  "JT808 confirmAlarm": { alarmSerial: 0, alarms: ["emergency"] },
  "JT808 textMessage": edition === "2019"
    ? { flags: { priority: "notice", flags: ["show"] }, kind: "notice", text: "请注意行车安全" }
    : { flags: ["show"], text: "请注意行车安全" },
  "JT808 shoot": { channel: 1, command: 1, intervalS: 0, destination: "upload", ...PHOTO_PARAMETERS },
  "GB32960 queryParameters": { ids: [2, 9] },
  "GB32960 setParameters": { parameters: [{ id: 9, name: "heartbeatPeriodS", value: 30 }] },
});
