/** The properties of one source of vehicle data. */
export interface SourceDefinition {
  /**
   * Stored in archive records, envelopes, the Parquet catalogue and embedded history, whose source bit mask has
   * capacity for the codes 1 to 7. Never change or reuse a code. It equals the value in `envelope.proto`.
   */
  code: number;
  /** The source's name in topics, vehicle keys and archive paths. It is stored too. */
  slug: string;
  /** The name for display. */
  title: string;
  /** What identifies a device: its VIN, its SIM number without leading zeros, or a mapped payload field. */
  deviceIdKind: "vin" | "phone" | "mapped";
}

/** One row per source. Lists of sources use this order, and no stored format depends on it. */
export const SOURCE_DEFINITIONS = {
  GB32960: { code: 1, slug: "gb32960", title: "GB/T 32960", deviceIdKind: "vin" },
  JT808: { code: 2, slug: "jt808", title: "JT/T 808", deviceIdKind: "phone" },
  YUTONG_MQTT: { code: 3, slug: "mqtt-yutong", title: "Yutong MQTT", deviceIdKind: "mapped" },
} as const satisfies Record<string, SourceDefinition>;

export type Source = keyof typeof SOURCE_DEFINITIONS;

export const SOURCES = Object.keys(SOURCE_DEFINITIONS) as readonly Source[] as readonly [Source, ...Source[]];

const SOURCES_BY_CODE: Source[] = [];
for (const source of SOURCES) SOURCES_BY_CODE[SOURCE_DEFINITIONS[source].code] = source;

export const getSourceCode = (source: Source): number => SOURCE_DEFINITIONS[source].code;

/** Returns undefined if no source has `code`. */
export const findSourceByCode = (code: number): Source | undefined => SOURCES_BY_CODE[code];

export const getSourceSlug = (source: Source): string => SOURCE_DEFINITIONS[source].slug;

/** True if the device id of `source` is the vehicle's VIN. */
export const isIdentifiedByVin = (source: Source): boolean => SOURCE_DEFINITIONS[source].deviceIdKind === "vin";
