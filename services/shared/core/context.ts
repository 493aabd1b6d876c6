import { createLogger, type Logger } from "./log.ts";
import { createMetrics, type Metrics } from "./metrics.ts";
import {
  type CommonSettings,
  commonSettings,
  type Environment,
  readSettings,
  type Settings,
  type SettingsShape,
} from "./settings.ts";

/** The dependencies of every component: validated settings, the logger and the metrics. */
export type RuntimeContext<Shape extends SettingsShape = Record<never, never>> = ContextWithSettings<Settings<Shape>>;

interface ContextWithSettings<Values> {
  name: string;
  settings: CommonSettings & Values;
  /** The unvalidated variables, for starting a worker with the same settings. */
  environment: Environment;
  log: Logger;
  metrics: Metrics;
}

export function createContext<Shape extends SettingsShape>(
  name: string,
  shape: Shape,
  environment: Environment = Deno.env.toObject(),
): RuntimeContext<Shape> {
  const settings = readSettings({ ...commonSettings, ...shape }, environment) as RuntimeContext<Shape>["settings"];
  return { name, settings, environment, log: createLogger(name, settings.LOG_LEVEL), metrics: createMetrics(name) };
}
