import type { Command } from "commander";
import {
  commonSettings,
  createContext,
  type Environment,
  type MetricsSnapshot,
  type RuntimeContext,
  type SettingsShape,
  VERSION,
} from "../core/mod.ts";
import {
  addOperationalRoutes,
  createApi,
  createHttpSettings,
  type HttpApi,
  type ReadinessCheck,
  serveHttp,
} from "../http/mod.ts";
import { exitWithError, lowerThreadPriority } from "../util/mod.ts";

type HttpSettingsShape = ReturnType<typeof createHttpSettings>;

export type ServiceContext<Shape extends SettingsShape> = RuntimeContext<Shape & HttpSettingsShape> & ServiceLifecycle;

export interface ServiceLifecycle {
  /** Add routes here. They are served once `start` has returned. */
  api: HttpApi;
  /** Registers a cleanup. Cleanups run in reverse order when the service stops or fails to start. */
  onStop(stop: () => unknown): void;
  /** Adds a check to /readyz. */
  addReadinessCheck(name: string, check: ReadinessCheck): void;
  /** Adds a listen address, such as a device port, to `RunningService.addresses` and the "started" log line. */
  registerAddress(name: string, address: string): void;
}

export interface ServiceDefinition<Shape extends SettingsShape = SettingsShape> {
  /** The name of the service's directory and executable. */
  name: string;
  summary: string;
  defaultHttpPort: number;
  /** Runs at a lower priority than the gateways on the same machine, because no device waits for it. */
  background?: true;
  settings: Shape;
  start(context: ServiceContext<Shape>): void | Promise<void>;
}

export interface RunningService extends AsyncDisposable {
  url: string;
  addresses: Record<string, string>;
  stop(): Promise<void>;
}

export interface MonitoredService extends RunningService {
  getMetricsSnapshot(): Promise<MetricsSnapshot>;
}

export const defineService = <Shape extends SettingsShape>(
  service: ServiceDefinition<Shape>,
): ServiceDefinition<Shape> => service;

export function getAllSettings<Shape extends SettingsShape>(service: ServiceDefinition<Shape>) {
  return { ...commonSettings, ...createHttpSettings(service.defaultHttpPort), ...service.settings };
}

export async function startService<Shape extends SettingsShape>(
  service: ServiceDefinition<Shape>,
  environment: Environment,
): Promise<MonitoredService> {
  const context = createContext<Shape & HttpSettingsShape>(service.name, getAllSettings(service), environment);
  const httpContext = context as RuntimeContext<HttpSettingsShape>;
  const api = createApi(httpContext);
  const checks = new Map<string, ReadinessCheck>();
  const addresses: Record<string, string> = {};
  await using starting = new AsyncDisposableStack();
  let stack = starting;

  await service.start({
    ...context,
    api,
    onStop: (stop) => stack.defer(async () => void await stop()),
    addReadinessCheck: (name, check) => checks.set(name, check),
    registerAddress: (name, address) => addresses[name] = address,
  });
  addOperationalRoutes(api, httpContext, service.summary, checks);
  const { url } = starting.use(serveHttp(api, httpContext));
  context.log.info("started", { version: VERSION, url, ...addresses });

  stack = starting.move();
  const stop = () => stack.disposeAsync();
  const getMetricsSnapshot = () => context.metrics.registry.getMetricsAsJSON();
  return { url, addresses, getMetricsSnapshot, stop, [Symbol.asyncDispose]: stop };
}

/** Resolves at the first Ctrl-C or SIGTERM. */
export function untilSignalled(): Promise<void> {
  const signals: Deno.Signal[] = Deno.build.os === "windows" ? ["SIGINT"] : ["SIGINT", "SIGTERM"];
  return new Promise((resolve) => signals.forEach((signal) => Deno.addSignalListener(signal, resolve)));
}

/** The entry point of an executable's main.ts. Without a subcommand, it runs the service until SIGINT or SIGTERM. */
export async function runService<Shape extends SettingsShape>(
  service: ServiceDefinition<Shape>,
  addSubcommands?: (program: Command) => void,
): Promise<never> {
  const { Command } = await import("commander");
  const settingsHelp = Object.entries(getAllSettings(service) as SettingsShape)
    .map(([name, schema]) => `  ${name}\n      ${(schema as { description?: string }).description}`);
  const program = new Command(service.name).description(service.summary).version(VERSION)
    .addHelpText("after", `\nSettings, as environment variables:\n${settingsHelp.join("\n")}`)
    .action(async () => {
      const signalled = untilSignalled();
      if (service.background) lowerThreadPriority();
      const running = await startService(service, Deno.env.toObject());
      await signalled;
      await running.stop();
    });
  addSubcommands?.(program);
  await program.parseAsync(Deno.args, { from: "user" }).catch(exitWithError);
  Deno.exit(0);
}
