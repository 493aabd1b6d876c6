import type { Environment } from "../../services/shared/core/mod.ts";
import { createApiClient } from "../../services/shared/http/mod.ts";
import { EXAMPLE_MAPPING_PATH } from "../../tasks/dev/environment.ts";
import { DEFAULT_DEV_MODULES } from "../../tasks/dev/modules.ts";
import { startDevStack } from "../../tasks/dev/stack.ts";
import { createTempDirectory } from "./temp_directory.ts";

export const ADMIN_TOKEN = "admin-token-of-the-test";

/**
 * Starts the `dev` stack on free ports, with only the services that `includeService` accepts and no demo fleet. Use
 * with `await using`.
 */
export async function startConsole(settings: Environment = {}, includeService = (_service: string) => true) {
  await using pendingResources = new AsyncDisposableStack();
  const { environment } = pendingResources.use(createTempDirectory({
    ADMIN_TOKEN,
    JT808_AUTH_SECRET: "a-secret-that-only-this-test-uses-0123",
    IDENTITY_REFRESH_MS: "50",
    YUTONG_MQTT_MAPPING: EXAMPLE_MAPPING_PATH,
    // Otherwise the console would connect to the default port of a gateway that is not running.
    JT808_URLS: "none",
    GB32960_URLS: "none",
    YUTONG_APP_URLS: "none",
    ...settings,
  }));
  const stack = pendingResources.use(
    await startDevStack(DEFAULT_DEV_MODULES.filter(({ name }) => includeService(name)), environment),
  );
  const resources = pendingResources.move();
  return {
    ...stack,
    environment,
    api: createApiClient(stack.url, ADMIN_TOKEN),
    [Symbol.asyncDispose]: () => resources.disposeAsync(),
  };
}
