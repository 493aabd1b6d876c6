import { createFramer } from "../../../../codecs/jt808/mod.ts";
import { ignoreEvent, type SimulationFeed } from "../feed.ts";
import { LocationReportWriter } from "./reports.ts";

/** A feed for a plain echo server. It sends 0x0200 frames without logging in, and counts any frame as a reply. */
export const echoFeed = (): SimulationFeed => ({
  vehiclesPerLink: 1,
  expectsReplies: true,
  createTerminal([vehicle], link) {
    const reports = new LocationReportWriter(vehicle, "2013");
    const onFrame = () => link.settleReport(undefined, true);
    let framer = createFramer();
    let serial = 0;
    return {
      logIn() {
        framer = createFramer();
        link.markLoggedIn();
      },
      receive: (chunk) => framer.push(chunk, onFrame, ignoreEvent),
      writeReport(report, output) {
        reports.write(report, serial = serial + 1 & 0xffff, output);
        return serial;
      },
      sendKeepAlive: ignoreEvent,
    };
  },
});
