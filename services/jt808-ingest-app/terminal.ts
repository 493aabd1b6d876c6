import { type FrameHeader, type FrameOptions, profiles, type SentFragments } from "../../codecs/jt808/mod.ts";

/** The JT/T 808 state of one session. */
export interface TerminalState {
  /** From the terminal's latest frame. Commands use the same header layout, version byte and phone digits. */
  header: Pick<FrameHeader, "phone" | "protocolVersion">;
  /** Shared by the terminals of one link. */
  serials: SerialCounter;
  /** The fragments of sent commands, retained because the terminal may request their retransmission. */
  sentFragments: SentFragments | undefined;
}

/** Allocates the serial numbers (流水号) of the frames that the gateway sends on one link. */
export class SerialCounter {
  next = 0;

  /** Returns the first of `count` consecutive serials. */
  allocate(count = 1): number {
    const firstSerial = this.next;
    this.next = (firstSerial + count) & 0xffff;
    return firstSerial;
  }
}

const FRAME_OPTIONS_BY_PROFILE = new Map<string, FrameOptions>(
  Object.values(profiles).map((profile) => [profile.name, { profile }]),
);

export const getFrameOptions = ({ profile }: { profile: string }): FrameOptions =>
  FRAME_OPTIONS_BY_PROFILE.get(profile) ?? {};
