// Sessions, admission and commands of the TCP protocol apps.
export {
  ATTACHMENT_SECRET_DESCRIPTION,
  createAttachmentSecretSchema,
  issueAlarmNumber,
  verifyAlarmNumber,
} from "./alarm_numbers.ts";
export type { CommandDispatcher, EncodedCommand } from "./command_dispatcher.ts";
export { startGateway } from "./gateway.ts";
export type { LoginRejectionReason } from "./login_rejections.ts";
export { type Downlink, type Gateway, type LinkProtocol, listDownlinks } from "./protocol.ts";
export { type DeviceSession, LinkSessions } from "./sessions.ts";
export {
  admissionSettings,
  createOptionalPortSetting,
  createProfilePortsSetting,
  createProfileSetting,
  gatewaySettings,
  limitSettings,
  nodeSettings,
  transportSettings,
} from "./settings.ts";
