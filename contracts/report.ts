/** In a list, a missing reading is null, which preserves the indexes of the other readings. */
export type TelemetryValue = number | boolean | string | (number | null)[];

/** Values by telemetry key. A missing reading is absent, never 0. */
export type TelemetryValues = Record<string, TelemetryValue>;

export interface Alarm {
  key: string;
  /** The protocol-specific severity, if the protocol defines one. */
  level?: number;
  details?: Record<string, string>;
}

/** A vehicle's readings at one point in time, with the telemetry keys that all sources share. */
export interface TelemetryReport {
  /** The device time as Unix time, or undefined if it is not a valid date. */
  deviceTimeMs: number | undefined;
  fields: TelemetryValues;
  /** The active alarms, or undefined if the report has no alarm data. */
  alarms: Alarm[] | undefined;
  backfill: boolean;
  /** The input of the event id hash: the report's bytes, without serial numbers and the live or backfill wrapper. */
  identity: Uint8Array;
}

/** A decode error or warning. Its member names are stored in `payload_json`. */
export interface DecodeDiagnostic {
  code: string;
  path: string;
  offset: number;
  message: string;
}

/** The decoded content of one frame or message. Every source decodes to this type. */
export type DecodeResult =
  | {
    ok: true;
    edition: string;
    /** "0x0200", "0x02". */
    messageId: string;
    device: string;
    /** Plain JSON data: the header and the body as sent. */
    parsed: object;
    reports: TelemetryReport[];
    warnings: DecodeDiagnostic[];
  }
  | { ok: false; error: DecodeDiagnostic; edition?: string; messageId?: string; device?: string; parsed?: object };
