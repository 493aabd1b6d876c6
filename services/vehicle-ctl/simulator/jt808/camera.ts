import type { Bodies, MessageFrame } from "../../../../codecs/jt808/mod.ts";
import { toHex } from "../../../../codecs/runtime/mod.ts";
import type { TerminalLink } from "../feed.ts";
import type { AccessoryHost, TerminalAccessory } from "./accessory.ts";
import { renderPhoto } from "./photo.ts";
import { createLocationReport } from "./reports.ts";

const PHOTOS_MAX = 5;

/** Takes photos immediately and uploads them. It stores no media and records no video. */
export function createCamera(host: AccessoryHost, link: TerminalLink): Required<Pick<TerminalAccessory, "handle">> {
  /** The fragments of the last command's photos, retained until the server confirms each upload. */
  const uploads = new Map<number, Uint8Array[]>();
  let lastId = Math.floor(Date.now() / 1000);

  function uploadPhoto(mediaId: number, channel: number): void {
    const { items: _, ...block } = createLocationReport(host.vehicle, Date.now());
    const location = host.edition === "2011" ? undefined : block;
    const data = toHex(renderPhoto(mediaId));
    const body = { mediaId, type: "image", format: "jpeg", event: "command", channel, location, data } as const;
    uploads.set(mediaId, host.send("mediaData", body));
  }

  function takePhotos(frame: MessageFrame, { command, channel }: Bodies["shoot"]): void {
    const count = typeof command === "number" ? Math.min(command, PHOTOS_MAX) : 0;
    const mediaIds = Array.from({ length: count }, () => ++lastId);
    const replySerial = frame.header.serial;
    // 0x0805 was introduced in the 2013 edition.
    if (host.edition === "2011") host.reply(frame, command === "record" ? "failure" : "success");
    else if (command === "record") host.send("shootAnswer", { replySerial, result: "failed" });
    else host.send("shootAnswer", { replySerial, result: "done", mediaIds });
    uploads.clear();
    for (const mediaId of mediaIds) uploadPhoto(mediaId, channel);
  }

  function resendFragments({ mediaId, packetNumbers = [] }: Bodies["mediaReply"]): void {
    const missing = uploads.get(mediaId)?.filter((_, index) => packetNumbers.includes(index + 1)) ?? [];
    for (const fragment of missing) link.send(fragment);
    if (packetNumbers.length === 0) uploads.delete(mediaId);
  }

  return {
    handle(frame) {
      const { message } = frame;
      if (message.name === "shoot") takePhotos(frame, message.value);
      else if (message.name === "mediaReply") resendFragments(message.value);
      else if (message.name === "searchMedia") {
        host.send("mediaList", { replySerial: frame.header.serial, records: [] });
      } else return false;
      return true;
    },
  };
}
