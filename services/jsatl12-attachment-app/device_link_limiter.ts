import type { Link } from "../shared/net/mod.ts";
import type { VerifiedAlarm } from "./catalog.ts";
import type { AttachmentStore } from "./store.ts";

/** Limits the links per terminal. The oldest is evicted, because a network failure leaves half-open connections. */
export function createDeviceLinkLimiter({ settings, metrics }: AttachmentStore) {
  const linksByDevice = new Map<string, Set<Link>>();
  return {
    add({ deviceId, vehicle }: VerifiedAlarm, link: Link): void {
      const links = (linksByDevice.get(deviceId) ?? new Set()).add(link);
      linksByDevice.set(deviceId, links);
      if (links.size <= settings.ATTACHMENT_LINKS_PER_DEVICE_MAX) return;
      const [oldestLink] = links;
      metrics.reportLimit("attachment_device_links", vehicle);
      oldestLink.destroy("attachment_device_links");
    },
    remove({ deviceId }: VerifiedAlarm, link: Link): void {
      const links = linksByDevice.get(deviceId);
      if (links?.delete(link) && links.size === 0) linksByDevice.delete(deviceId);
    },
  };
}
export type DeviceLinkLimiter = ReturnType<typeof createDeviceLinkLimiter>;
