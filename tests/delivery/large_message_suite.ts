import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { service as jt808App } from "../../services/jt808-ingest-app/service.ts";
import { startService } from "../../services/shared/host/mod.ts";
import { createApiClient } from "../../services/shared/http/mod.ts";
import { service as historyApp } from "../../services/vehicle-history-app/service.ts";
import { waitUntil } from "../support/wait_until.ts";
import { createGatewayFixture } from "../support/gateway.ts";
import { buildPhotoFragments, VEHICLE } from "../support/wire.ts";

/** With the fragment overhead, a photo of this size fills REASSEMBLY_MAX_BYTES. */
const PHOTO_BYTES = 1_015_900;
const PHOTOS = {
  "incompressible": `ffd8ff${randomBytes(PHOTO_BYTES).toString("hex")}`,
  "fully escaped": `ffd8ff${"7e".repeat(PHOTO_BYTES)}`,
};

export function defineLargeMessageSuite(name: string, getBusSettings: () => object): void {
  for (const [kind, photoHex] of Object.entries(PHOTOS)) {
    Deno.test(`${name}: with default limits, the largest ${kind} photo is served with its parsed JSON`, async () => {
      const settings = getBusSettings();
      await using gateway = await createGatewayFixture(jt808App, { ADMISSION: "open", ...settings });
      const historySettings = { DATA_DIR: gateway.dir, EMBEDDED: "true", HTTP_PORT: "0", LOG_LEVEL: "silent" };
      await using running = await startService(historyApp, { ...historySettings, ...settings });
      const history = createApiClient(running.url);
      using device = await gateway.connect();
      await device.send(...buildPhotoFragments(photoHex, Date.now()));

      const photo = await waitUntil(async () => {
        const { items } = await history.fetchJson(`/api/v1/media?vehicle=${VEHICLE}`);
        return items[0] ?? assert.fail("no photo yet");
      }, 180_000);
      assert.ok((await (await history.send(photo.url)).bytes()).toHex() === photoHex);
      const { payloadJson } = await history.fetchJson(`/api/v1/raw-frames/${encodeURIComponent(photo.raw_id)}`);
      assert.ok(payloadJson.parsed.body.data === photoHex);
    });
  }
}
