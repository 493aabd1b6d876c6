import type { Environment } from "../../services/shared/core/mod.ts";
import {
  aggregateServices,
  defineService,
  type MonitoredService,
  type RunningService,
  startService,
  startServiceInWorker,
} from "../../services/shared/host/mod.ts";
import type { DevModule, StubServer } from "./modules.ts";

export interface DevStack extends RunningService {
  /** The URL setting of each running service, such as HISTORY_URL. */
  urlSettings: Environment;
}

/** Starts `modules` on worker threads, and then the console, which forwards API requests to them. */
export async function startDevStack(modules: DevModule[], environment: Environment): Promise<DevStack> {
  const urlSettings: Environment = {};
  const running = new Map<DevModule, MonitoredService>();
  const stubs: StubServer[] = [];
  const starts = new Map<string, Promise<void>>();

  async function startModule(module: DevModule): Promise<void> {
    const worker = new Worker(new URL("./service_worker.ts", import.meta.url), { type: "module", name: module.name });
    const configurers = modules.filter(({ configures }) => configures?.name === module.name);
    const dependencies = [...module.dependencies ?? [], ...configurers.map(({ name }) => name)];
    await Promise.resolve().then(() => Promise.all(dependencies.map((name) => starts.get(name))));
    const defaults = configurers.flatMap((configurer) => [
      configurer.getDefaults?.(environment),
      configurer.configures?.getDefaults(running.get(configurer)!.addresses),
    ]);
    const stub = await module.startStub?.(environment).catch((error) => {
      worker.terminate();
      throw error;
    });
    if (stub) stubs.push(stub);
    const service = await startServiceInWorker(worker, {
      ...Object.assign({}, ...defaults, module.getDefaults?.(environment)),
      ...environment,
      ...stub?.settings,
      ...module.enabledBy && { [module.enabledBy]: "true" },
      ...urlSettings,
      HTTP_PORT: "0",
    });
    running.set(module, service);
    urlSettings[module.urlSetting] = service.url;
  }

  const stopModules = (acceptsDevices: true | undefined) =>
    Promise.all([...running].map(([module, service]) => module.acceptsDevices === acceptsDevices && service.stop()));

  await using starting = new AsyncDisposableStack();
  starting.defer(async () => void await Promise.all(stubs.map((stub) => stub[Symbol.asyncDispose]())));
  starting.defer(async () => void await stopModules(undefined));
  starting.defer(async () => void await stopModules(true));
  for (const module of modules) starts.set(module.name, startModule(module));
  const { service: consoleService } = await import("../../services/vehicle-console/service.ts");
  await Promise.allSettled(starts.values());
  await Promise.all(starts.values());

  const servicesByName = Object.fromEntries([...running].map(([{ name }, service]) => [name, service]));
  const consoleWithAggregation = defineService({
    ...consoleService,
    start(context) {
      aggregateServices(context, servicesByName);
      return consoleService.start(context);
    },
  });
  const { url } = starting.use(await startService(consoleWithAggregation, { ...environment, ...urlSettings }));
  const started = starting.move();
  const stop = () => started.disposeAsync();
  return {
    url,
    addresses: Object.assign({}, ...[...running.values(), ...stubs].map(({ addresses }) => addresses)),
    urlSettings: { ...urlSettings, CONSOLE_URL: url },
    stop,
    [Symbol.asyncDispose]: stop,
  };
}
