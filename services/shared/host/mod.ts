// Defines a service, and runs it as a process or on a worker thread.
export {
  defineService,
  getAllSettings,
  type MonitoredService,
  type RunningService,
  runService,
  type ServiceContext,
  type ServiceDefinition,
  type ServiceLifecycle,
  startService,
  untilSignalled,
} from "./service.ts";
export { hostService, startServiceInWorker } from "./service_thread.ts";
export { aggregateServices } from "./aggregate_services.ts";
