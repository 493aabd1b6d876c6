/** The four kinds of value in an envelope's `TelemetrySnapshot`. */
export type TelemetryType = "number" | "flag" | "text" | "list";

export interface BilingualLabel {
  en: string;
  zh: string;
}

export interface TelemetryKeyDetails {
  unit?: string;
  /** Documentation in addition to the label. */
  note?: string;
  /** True if the key is part of a vehicle's safety snapshot. */
  safety?: boolean;
}

export interface TelemetryKeyInfo<Type extends TelemetryType = TelemetryType>
  extends BilingualLabel, TelemetryKeyDetails {
  type: Type;
}

const createKeyFactory =
  <Type extends TelemetryType>(type: Type) =>
  (en: string, zh: string, details: TelemetryKeyDetails = {}): TelemetryKeyInfo<Type> => ({
    type,
    en,
    zh,
    ...details,
  });

export const defineNumberKey = createKeyFactory("number");
export const defineFlagKey = createKeyFactory("flag");
export const defineTextKey = createKeyFactory("text");
export const defineListKey = createKeyFactory("list");
