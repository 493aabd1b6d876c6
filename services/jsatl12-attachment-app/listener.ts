import { createListenError, formatLocalAddress } from "../shared/core/mod.ts";
import type { ServiceContext } from "../shared/host/mod.ts";
import {
  type Clock,
  createLinkPool,
  DEFAULT_LINK_LIMITS,
  fitLinksToDescriptorLimit,
  listenTcp,
} from "../shared/net/mod.ts";
import { createDeviceLinkLimiter } from "./device_link_limiter.ts";
import { UploadProtocolHandler } from "./protocol_handler.ts";
import type { attachmentSettings } from "./settings.ts";
import type { AttachmentStore } from "./store.ts";

/** The network layer counts 2 KB as one frame, so this is 100 MB per second. */
const FRAMES_PER_SECOND_MAX = 50_000;
/** The 10-second burst must cover the longest fragmented 0x1210. */
const PRE_AUTH_BYTES_PER_SECOND_MAX = 4096;

/** Accepts upload links. Its limits have their own settings, because `dev` gives all apps one environment. */
export async function startUploadListener(
  context: ServiceContext<typeof attachmentSettings>,
  store: AttachmentStore,
  clock: Clock,
): Promise<void> {
  const { settings, log, metrics } = context;
  const deviceLinks = createDeviceLinkLimiter(store);
  const pool = createLinkPool({
    limits: {
      ...DEFAULT_LINK_LIMITS,
      linksMax: fitLinksToDescriptorLimit(log, settings.ATTACHMENT_LINKS_MAX),
      unauthenticatedLinksMax: settings.ATTACHMENT_LINKS_MAX,
      loginTimeoutMs: settings.ATTACHMENT_LOGIN_DEADLINE_MS,
      idleTimeoutMs: settings.ATTACHMENT_IDLE_MS,
      framesPerSecondMax: FRAMES_PER_SECOND_MAX,
      preAuthBytesPerSecondMax: PRE_AUTH_BYTES_PER_SECOND_MAX,
    },
    storage: store.uploads,
    clock,
    log,
    metrics,
    createHandler: (link) => new UploadProtocolHandler(store, deviceLinks, link),
  });
  context.onStop(pool.close);

  const { HOST: host, ATTACHMENT_PORT: port, PROXY_PROTOCOL: proxyProtocol } = settings;
  const listener = await listenTcp(pool, { host, port, profile: "standard", proxyProtocol })
    .catch((error) => Promise.reject(createListenError(host, port, "ATTACHMENT_PORT", error)));
  context.onStop(listener.close);
  context.registerAddress("Attachments TCP", formatLocalAddress(host, listener.port));
}
