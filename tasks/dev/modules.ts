import { createHash } from "node:crypto";
import { type NamedServiceEntry, SERVICE_ENTRIES, type ServiceName } from "../../services/catalog.ts";
import { defineBooleanSetting, type Environment, readSettings } from "../../services/shared/core/mod.ts";
import { selectExecutables } from "../build/executables.ts";

/** A local server that `deno task dev` runs instead of an external one. */
export interface StubServer extends AsyncDisposable {
  /** The settings that connect the module to this server. */
  settings: Environment;
  addresses: Record<string, string>;
}

/** How `deno task dev` runs a service, in addition to its row in services/catalog.ts. */
interface DevModuleOptions {
  /** The services whose APIs the module calls. It starts after them. */
  dependencies?: ServiceName[];
  /** Modules that accept devices stop first, so that the consumers can process their last records. */
  acceptsDevices?: true;
  /** Runs the module even if `--with` does not name its profile. */
  runsWithoutProfile?: true;
  /** A boolean setting that the module requires. Setting it to true also selects the module. */
  enabledBy?: string;
  /** Returns generated settings for the module. The user's settings override them. */
  getDefaults?(environment: Environment): Environment;
  /** A module that starts after this one, and receives this module's defaults and those returned here. */
  configures?: { name: ServiceName; getDefaults(addresses: Record<string, string>): Environment };
  /** Starts a stub server, which starts before the module and stops after it. */
  startStub?(environment: Environment): Promise<StubServer | undefined>;
}

export interface DevModule extends NamedServiceEntry, DevModuleOptions {
  /** True if the module runs only when `--with` names its profile or its `enabledBy` setting is true. */
  optional: boolean;
}

/** A service that needs no option has no entry here. */
const MODULE_OPTIONS: Partial<Record<ServiceName, DevModuleOptions>> = {
  "jt808-ingest-app": { acceptsDevices: true },
  "gb32960-ingest-app": { acceptsDevices: true },
  "yutong-mqtt-app": {
    acceptsDevices: true,
    startStub: async (environment) =>
      environment.YUTONG_MQTT_URL ? undefined : await (await import("./mqtt_broker.ts")).startDevBroker(environment),
  },
  "vehicle-analytics-app": { dependencies: ["vehicle-history-app"] },
  "vehicle-reports": { runsWithoutProfile: true, dependencies: ["vehicle-history-app", "vehicle-analytics-app"] },
  "vehicle-state-service": { runsWithoutProfile: true },
  "jsatl12-attachment-app": {
    // Derived from JT808_AUTH_SECRET, which is persisted, so that this secret survives a restart too.
    getDefaults: ({ JT808_AUTH_SECRET }) => ({
      ATTACHMENT_SECRET: createHash("sha256").update(`attachments ${JT808_AUTH_SECRET}`).digest("hex"),
    }),
    configures: {
      name: "jt808-ingest-app",
      getDefaults: (addresses) => ({ ATTACHMENT_ADDRESS: addresses["Attachments TCP"] }),
    },
  },
  "event-file-store": { enabledBy: "EVENT_FILE_STORE_ENABLED" },
};

/** Every service in the catalogue runs on a worker thread, except the console, which runs on the main thread. */
const ALL_MODULES = SERVICE_ENTRIES.filter(({ name }) => name !== "vehicle-console").map((entry): DevModule => {
  const options = MODULE_OPTIONS[entry.name];
  return { ...entry, ...options, optional: entry.profile !== undefined && !options?.runsWithoutProfile };
});

export const DEFAULT_DEV_MODULES = ALL_MODULES.filter(({ optional }) => !optional);

export const DEV_PROFILES = ALL_MODULES.flatMap(({ optional, profile }) => optional && profile ? [profile] : []);

/** Returns the default modules, and the optional ones that `profiles` or a setting in `environment` selects. */
export function selectDevModules(profiles: string[], environment: Environment): DevModule[] {
  const selectedExecutables = selectExecutables(profiles);
  const isTrue = (setting: string) => readSettings({ [setting]: defineBooleanSetting(false) }, environment)[setting];
  return ALL_MODULES.filter(({ name, optional, enabledBy }) =>
    !optional || selectedExecutables.includes(name) || (enabledBy && isTrue(enabledBy))
  );
}
