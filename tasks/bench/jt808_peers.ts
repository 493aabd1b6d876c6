/** Parses the 0x0200 body with two general-purpose libraries. `toDecodedLocation` scales and names their integers. */
import { Parser } from "binary-parser";
import kaitaiRuntime from "kaitai-struct";
import kaitaiCompiler from "kaitai-struct-compiler";
import { parse as parseYaml } from "yaml";
import { ALARMS, LOAD, STATUS } from "../../codecs/jt808/gen/names.gen.ts";
import { listSetBits } from "../../codecs/runtime/names.ts";
import { readBcdTime } from "../../codecs/runtime/time.ts";

interface RawLocation {
  alarms: number;
  status: number;
  latitude: number;
  longitude: number;
  altitude: number;
  speed: number;
  direction: number;
  time: Uint8Array;
  items: { id: number; body: { value: number } }[];
}

type ParseLocation = (body: Uint8Array) => RawLocation;

export async function createKaitaiParser(): Promise<ParseLocation> {
  const ksy = parseYaml(await Deno.readTextFile(new URL("jt808_location.ksy", import.meta.url)));
  const files: Record<string, string> = await kaitaiCompiler.compile("javascript", ksy, null, false);
  // The package's types declare the class as a module.
  const KaitaiStream = kaitaiRuntime.KaitaiStream as unknown as new (buffer: ArrayBufferLike, offset: number) => object;
  const exported: Record<string, new (stream: unknown) => RawLocation> = {};
  // The compiler writes a UMD module.
  new Function("exports", "require", files["LocationReport.js"])(exported, () => KaitaiStream);
  const { LocationReport } = exported;
  return (body) => new LocationReport(new KaitaiStream(body.buffer, body.byteOffset));
}

export function createBinaryParser(): ParseLocation {
  const [u32, u16, u8] = [new Parser().uint32("value"), new Parser().uint16("value"), new Parser().uint8("value")];
  const item = new Parser().uint8("id").uint8("length").choice("body", {
    tag: "id",
    choices: { 0x01: u32, 0x02: u16, 0x03: u16, 0x30: u8, 0x31: u8 },
    defaultChoice: new Parser().buffer("value", { length: "length" }),
  });
  const report = new Parser().uint32("alarms").uint32("status").int32("latitude").int32("longitude").int16("altitude")
    .uint16("speed").uint16("direction").buffer("time", { length: 6 }).array("items", { type: item, readUntil: "eof" });
  return (body) => report.parse(body);
}

const ITEM_NAMES = new Map([[1, "odometerKm"], [2, "fuelL"], [3, "tachographSpeedKmh"], [0x30, "signalStrength"], [
  0x31,
  "satellites",
]]);

/** Converts `raw` to the generated decoder's output with that decoder's helpers, so that the comparison is fair. */
export function toDecodedLocation(raw: RawLocation) {
  return {
    alarms: listSetBits(raw.alarms, ALARMS),
    status: { flags: listSetBits(raw.status & ~0x300, STATUS), load: LOAD.byCode[raw.status >> 8 & 3] },
    latitude: raw.latitude / 1e6,
    longitude: raw.longitude / 1e6,
    altitudeM: raw.altitude,
    speedKmh: raw.speed / 10,
    directionDeg: raw.direction,
    time: readBcdTime(raw.time, 0, "+08:00"),
    items: raw.items.map(({ id, body }) => ({
      id,
      name: ITEM_NAMES.get(id),
      value: id <= 3 ? body.value / 10 : body.value,
    })),
  };
}
