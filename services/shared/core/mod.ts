// What every program needs: context, settings, log, metrics and worker RPC.
export { createContext, type RuntimeContext } from "./context.ts";
export { createListenError, formatLocalAddress, hostSettings } from "./listen.ts";
export type { Logger } from "./log.ts";
export type { Metrics, MetricsSnapshot } from "./metrics.ts";
export { readPemFile } from "./pem.ts";
export {
  type CommonSettings,
  commonSettings,
  createHttpUrlSchema,
  defineBooleanSetting,
  defineIntegerSetting,
  definePortSetting,
  type Environment,
  historyRetentionSettings,
  readSettings,
  requireEmbedded,
  type Settings,
  type SettingsShape,
} from "./settings.ts";
export { VERSION } from "./version.ts";
export { connectWorker, exposeWorkerApi, type WorkerConnection } from "./worker_rpc.ts";
export { type ClockStorage, createClockFile, createRetentionClock, type RetentionClock } from "./retention_clock.ts";
