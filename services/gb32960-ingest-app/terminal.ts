import { type Profile, profileByName, profiles } from "../../codecs/gb32960/mod.ts";

/** GB/T 32960 frames are self-contained, so a session needs no protocol state apart from its edition. */
export type TerminalState = undefined;

export const resolveProfile = ({ profile }: { profile: string }): Profile =>
  profileByName(profile) ?? profiles.standard;

export { deriveVin } from "../shared/identity/store/mod.ts";
