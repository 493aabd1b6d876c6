import config from "../../deno.json" with { type: "json" };
import { type ExecutableName, SERVICE_ENTRIES } from "../../services/catalog.ts";
import { UserError } from "../../services/shared/util/mod.ts";

export const DEFAULT_EXECUTABLES: ExecutableName[] = [
  ...SERVICE_ENTRIES.filter(({ profile }) => !profile).map(({ name }) => name),
  "vehicle-ctl",
];

/** The executable that each profile adds. */
export const EXECUTABLE_BY_PROFILE: Record<string, ExecutableName> = Object.fromEntries(
  SERVICE_ENTRIES.flatMap(({ profile, name }) => profile ? [[profile, name]] : []),
);

export const ALL_EXECUTABLES: ExecutableName[] = [...DEFAULT_EXECUTABLES, ...Object.values(EXECUTABLE_BY_PROFILE)];

export function selectExecutables(profiles: string[]): ExecutableName[] {
  const optionalExecutables = profiles.flatMap((profile) => {
    if (profile === "all") return Object.values(EXECUTABLE_BY_PROFILE);
    if (Object.hasOwn(EXECUTABLE_BY_PROFILE, profile)) return EXECUTABLE_BY_PROFILE[profile];
    throw new UserError(
      `Unknown profile "${profile}". Use ${Object.keys(EXECUTABLE_BY_PROFILE).join(", ")} or all.`,
    );
  });
  return [...new Set([...DEFAULT_EXECUTABLES, ...optionalExecutables])];
}

/** Settings select the directories and servers at start-up, so these permissions cannot be narrowed at build time. */
const COMMON_PERMISSIONS = ["--allow-env", "--allow-net", "--allow-read", "--allow-write"];

function getPermissionFlags(name: ExecutableName): string[] {
  // The logger reads the host name. `ctl send` records its caller, and `ctl doctor` measures free space.
  const system = name === "vehicle-ctl" ? "hostname,uid,userInfo,statfs" : "hostname,getPriority,setPriority";
  const duckDb = name === "event-file-store" ? ["--allow-ffi"] : [];
  return [...COMMON_PERMISSIONS, `--allow-sys=${system}`, ...duckDb];
}

/**
 * A closed socket's native memory is freed only by a full GC. V8 sizes its heap by the machine, not the container, and
 * by default lets it grow fourfold between full GCs, so a connection flood could take a gateway past 512 MB.
 */
const HEAP_GROWTH_FLAG = "--heap-growing-percent=150";
/**
 * After minutes of steady load, V8 would add 32 MB to a thread's young generation with no gain in throughput. No
 * minimum is set, because it would prevent an idle gateway from releasing memory.
 */
const SEMI_SPACE_FLAG = "--max-semi-space-size=16";

/** --expose-gc enables `scheduleGarbageCollection`. */
const PROTOCOL_APP_FLAGS = [HEAP_GROWTH_FLAG, SEMI_SPACE_FLAG, "--expose-gc"];

const HEAP_FLAGS: Record<string, string[]> = {
  "gb32960-ingest-app": PROTOCOL_APP_FLAGS,
  "jt808-ingest-app": PROTOCOL_APP_FLAGS,
  "yutong-mqtt-app": PROTOCOL_APP_FLAGS,
  "jsatl12-attachment-app": [HEAP_GROWTH_FLAG],
  // A large statement would grow the young generations of both the main and the render thread to their maximum,
  // and its garbage would take the process past 400 MB between full GCs.
  "vehicle-reports": ["--heap-growing-percent=30", "--max-semi-space-size=4"],
} satisfies Partial<Record<ExecutableName, string[]>>;

export const getHeapFlags = (name: string): string[] =>
  name in HEAP_FLAGS ? [`--v8-flags=${HEAP_FLAGS[name].join()}`] : [];

/** Returns the permission and feature flags of an executable, for both `deno compile` and `deno run`. */
export function getRuntimeFlags(name: ExecutableName): string[] {
  return [
    ...["--no-config", "--no-lock", "--no-remote", "--no-npm", "--no-check", "--no-prompt"],
    ...config.unstable.map((feature) => `--unstable-${feature}`),
    ...getPermissionFlags(name),
    ...getHeapFlags(name),
  ];
}
