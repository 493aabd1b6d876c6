// The taosAdapter client and its settings.
export { createTdengineClient, type TdengineCell, TdengineError, type TdengineExecutor } from "./client.ts";
export { tdengineSettings } from "./settings.ts";
