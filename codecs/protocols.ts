/** A common interface to the binary protocols, for tools that take the protocol name as input. */
import type { DecodeDiagnostic, DecodeResult } from "../contracts/report.ts";
import * as gb32960 from "./gb32960/mod.ts";
import * as jt808 from "./jt808/mod.ts";
import type { BaseProfile, EncodeError, ExplanationRow } from "./runtime/mod.ts";

/** A protocol bound to one device profile. `joined` is true for a message reassembled from fragments. */
export interface ProtocolDialect {
  profile: BaseProfile;
  /** A byte that may repeat between frames and is ignored there. */
  fillerByte?: number;
  /** Calls `onFrame` for each frame that the protocol's framer finds in `bytes`. */
  findFrames(bytes: Uint8Array, onFrame: (wire: Uint8Array) => void): void;
  read(wire: Uint8Array, joined?: boolean): DecodeResult;
  explain(wire: Uint8Array, joined?: boolean): { rows: ExplanationRow[]; error?: DecodeDiagnostic };
  /** Returns more than one frame if the message must be fragmented. */
  encode(parsed: unknown): { ok: true; frames: Uint8Array[] } | { ok: false; error: EncodeError };
  /** For protocols with fragments. The returned function takes a fragment and returns the message that it completes. */
  createJoiner?(): (fragment: Uint8Array) => Uint8Array | undefined;
}

export interface ProtocolDescriptor {
  title: string;
  profileNames: readonly string[];
  /** Returns undefined if no profile has the name `profileName`. */
  getDialect(profileName?: string): ProtocolDialect | undefined;
}

/** Large enough for a pasted log with the photo uploads of many terminals. */
const JOINER_LIMITS = { maxBytes: 64 * 1024 * 1024, maxMessages: 1000 };

function ignoreDiscards(): void {}

function createJt808Dialect(profile: jt808.Profile): ProtocolDialect {
  return {
    profile,
    fillerByte: 0x7e,
    findFrames: (bytes, onFrame) => jt808.createFramer().push(bytes, onFrame, ignoreDiscards),
    read: (wire, joined) => jt808.read(wire, { profile, joined }),
    explain: (wire, joined) => jt808.explainFrame(wire, { profile, joined }),
    encode: (parsed) => jt808.encodeFragments(parsed, { profile }),
    createJoiner() {
      const reassembler = jt808.createReassembler(JOINER_LIMITS);
      return (wire) => {
        const frame = jt808.decodeFrame(wire, { profile });
        return frame.kind === "fragment" ? reassembler.add(frame, 0) : undefined;
      };
    },
  };
}

function createGb32960Dialect(profile: gb32960.Profile): ProtocolDialect {
  return {
    profile,
    findFrames(bytes, onFrame) {
      const framer = gb32960.createFramer();
      framer.push(bytes, onFrame, ignoreDiscards);
      framer.giveUp(onFrame, ignoreDiscards);
    },
    read: (wire) => gb32960.read(wire, { profile }),
    explain: (wire) => gb32960.explainFrame(wire, { profile }),
    encode(parsed) {
      const encoded = gb32960.encodeFrame(parsed, { profile });
      return encoded.ok ? { ok: true, frames: [encoded.bytes] } : encoded;
    },
  };
}

function createProtocolDescriptor<Profile>(
  title: string,
  codec: { profiles: object; profileByName(name: string): Profile | undefined },
  createDialect: (profile: Profile) => ProtocolDialect,
): ProtocolDescriptor {
  return {
    title,
    profileNames: Object.keys(codec.profiles),
    getDialect(profileName) {
      const profile = codec.profileByName(profileName || "standard");
      return profile ? createDialect(profile) : undefined;
    },
  };
}

export const PROTOCOLS = {
  jt808: createProtocolDescriptor("JT/T 808", jt808, createJt808Dialect),
  gb32960: createProtocolDescriptor("GB/T 32960", gb32960, createGb32960Dialect),
};

export type ProtocolName = keyof typeof PROTOCOLS;
