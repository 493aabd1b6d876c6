import { signal } from "@preact/signals";
import type { ConsoleConfig } from "./types.ts";

export const loadedConfig = signal<ConsoleConfig | undefined>(undefined);

/** Call only from pages, which are rendered after the configuration has loaded. */
export const getConfig = (): ConsoleConfig => loadedConfig.value!;

export const hasService = (name: string): boolean => getConfig().services.includes(name);
export const hasStateService = (): boolean => hasService("vehicle-state-service");
