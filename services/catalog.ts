// One row per executable. The build, `deno task dev`, the console, `doctor` and the generated files all read this table.

export interface ServiceEntry {
  /** The default of HTTP_PORT. */
  httpPort: number;
  /** The setting that holds its HTTP address in other programs. A name that ends in `_URLS` lists every node. */
  urlSetting: `${string}_URL` | `${string}_URLS`;
  /** The profile that adds it. A service without one is in the default build and deployment. */
  profile?: `optional-${string}`;
  /** Paths under /api/v1/ that the console forwards to it. A path includes its subpaths, and the first row wins. */
  apiPaths: readonly string[];
}

/** The executables that serve. Each key is also the name of a directory under services/. */
export const SERVICE_CATALOG = {
  "jt808-ingest-app": { httpPort: 8082, urlSetting: "JT808_URLS", apiPaths: [] },
  "gb32960-ingest-app": { httpPort: 8081, urlSetting: "GB32960_URLS", apiPaths: [] },
  "yutong-mqtt-app": { httpPort: 8083, urlSetting: "YUTONG_APP_URLS", apiPaths: [] },
  "vehicle-state-service": {
    httpPort: 8086,
    urlSetting: "STATE_URL",
    profile: "optional-latest-state",
    apiPaths: ["vehicles/{vehicle}/latest", "latest", "fleet-map", "events"],
  },
  "vehicle-history-app": {
    httpPort: 8084,
    urlSetting: "HISTORY_URL",
    apiPaths: ["locations", "raw-frames", "vehicles", "alarms", "track", "media", "history", "telemetry"],
  },
  "vehicle-analytics-app": { httpPort: 8085, urlSetting: "ANALYTICS_URL", apiPaths: ["daily-mileage"] },
  "vehicle-console": { httpPort: 8080, urlSetting: "CONSOLE_URL", profile: "optional-console", apiPaths: [] },
  "jsatl12-attachment-app": {
    httpPort: 8087,
    urlSetting: "ATTACHMENTS_URL",
    profile: "optional-attachments",
    apiPaths: ["attachments"],
  },
  "raw-archive-store": {
    httpPort: 8088,
    urlSetting: "RAW_ARCHIVE_URL",
    profile: "optional-raw-archive-store",
    apiPaths: ["archive"],
  },
  "event-file-store": {
    httpPort: 8089,
    urlSetting: "EVENT_FILES_URL",
    profile: "optional-event-file-store",
    apiPaths: ["event-records"],
  },
  "vehicle-reports": {
    httpPort: 8090,
    urlSetting: "REPORTS_URL",
    profile: "optional-reports",
    apiPaths: ["exports", "statements", "jobs"],
  },
} as const satisfies Record<string, ServiceEntry>;

export type ServiceName = keyof typeof SERVICE_CATALOG;
export type UrlSetting = typeof SERVICE_CATALOG[ServiceName]["urlSetting"];

/** The command-line tool is the only executable that serves nothing. It is in the default build. */
export type ExecutableName = ServiceName | "vehicle-ctl";

export type NamedServiceEntry = ServiceEntry & { name: ServiceName; urlSetting: UrlSetting };

export const SERVICE_ENTRIES: readonly NamedServiceEntry[] = Object.entries(SERVICE_CATALOG)
  .map(([name, entry]) => ({ ...entry, name: name as ServiceName }));

export const getDefaultHttpPort = (name: ServiceName): number => SERVICE_CATALOG[name].httpPort;
