import type { DecodeDiagnostic, DecodeResult, Source } from "../../../contracts/mod.ts";
import type { Environment } from "../core/mod.ts";
import type { FrameDecoder } from "./decoder_types.ts";

interface ProtocolCodec<Profile> {
  read(wire: Uint8Array, options: { profile?: Profile; joined?: boolean }): DecodeResult;
  profileByName(name: string): Profile | undefined;
}

function createCodecDecoder<Profile>({ read, profileByName }: ProtocolCodec<Profile>): FrameDecoder {
  return (wire, { profile: name, joined }) => {
    const profile = name === "" ? undefined : profileByName(name);
    if (name === "" || profile !== undefined) return read(wire, { profile, joined });
    // A profile can change units and the time zone, so decoding without it would produce wrong values.
    const error: DecodeDiagnostic = {
      code: "unknown_profile",
      path: "",
      offset: 0,
      message: `There is no profile "${name}".`,
    };
    return { ok: false, error };
  };
}

const DECODER_LOADERS: Record<Source, (environment: Environment) => Promise<FrameDecoder>> = {
  GB32960: async () => createCodecDecoder(await import("../../../codecs/gb32960/mod.ts")),
  JT808: async () => createCodecDecoder(await import("../../../codecs/jt808/mod.ts")),
  YUTONG_MQTT: async (environment) => (await import("./mqtt_mapping.ts")).createMappingDecoder(environment),
};

/** Loads only the codec of `source`. A decoder that needs settings reads them from `environment`. */
export function loadFrameDecoder(source: Source, environment: Environment): Promise<FrameDecoder> {
  return DECODER_LOADERS[source](environment);
}
