import { generateCodec, listProtocols } from "./codecs.ts";

/** Returns unformatted file contents, keyed by path relative to the project root. */
export type FileGenerator = () => Promise<Record<string, string>> | Record<string, string>;

/** Each is imported lazily, so that an error in one generator's input does not affect the others. */
const STATIC_GENERATORS: Record<string, FileGenerator> = {
  dashboard: async () => (await import("./dashboard.ts")).generateDashboard(),
  envelope: async () => (await import("./envelope.ts")).generateEnvelopeCodec(),
  kubernetes: async () => (await import("./kubernetes.ts")).generateKubernetesManifests(),
  settings: async () => (await import("./settings.ts")).generateSettingsReference(),
  telemetry: async () => (await import("./telemetry.ts")).generateTelemetryReference(),
};

export function listGenerators(): Record<string, FileGenerator> {
  return Object.fromEntries([
    ...listProtocols().map((name) => [name, () => generateCodec(name)]),
    ...Object.entries(STATIC_GENERATORS),
  ]);
}
