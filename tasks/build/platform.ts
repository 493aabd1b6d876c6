import { UserError } from "../../services/shared/util/mod.ts";

/** An operating system and architecture, with npm's names. */
export interface TargetPlatform {
  os: "linux" | "darwin" | "win32";
  arch: "x64" | "arm64";
}

const PLATFORMS = new Map<string, TargetPlatform>([
  ["x86_64-unknown-linux-gnu", { os: "linux", arch: "x64" }],
  ["aarch64-unknown-linux-gnu", { os: "linux", arch: "arm64" }],
  ["x86_64-apple-darwin", { os: "darwin", arch: "x64" }],
  ["aarch64-apple-darwin", { os: "darwin", arch: "arm64" }],
  ["x86_64-pc-windows-msvc", { os: "win32", arch: "x64" }],
]);

export function getTargetPlatform(target: string): TargetPlatform {
  const platform = PLATFORMS.get(target);
  if (!platform) throw new UserError(`Unknown target "${target}". Use ${[...PLATFORMS.keys()].join(", ")}.`);
  return platform;
}
