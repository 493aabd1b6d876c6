// Measures how full the broker's in-flight window is on one connection. MQTT does not tell a subscriber its size.
//
// A ping is answered in order, so the messages received before the response, less the PUBACKs sent before the request,
// are exactly those that the broker counted as in flight. If that count stays at its peak, the window is full.

export interface WindowMeter {
  /** Call for each QoS 1 message. Returns true if a ping should be sent now. */
  onMessage(): boolean;
  /** `totalStorageMs` is the sum of the times from receipt to PUBACK. Returns the usage, in seconds of a full window. */
  onAcknowledged(messageCount: number, totalStorageMs: number): number;
  onPingRequest(nowMs: number): void;
  /** Returns true if the broker's window is limiting the connection's rate. */
  onPingResponse(nowMs: number): boolean;
}

export interface WindowMeterOptions {
  isMqtt5: boolean;
  /** The app's own limit, which additional connections do not raise. */
  inFlightMax: number;
}

const MESSAGES_PER_PING = 50;
const ROUND_TRIP_SAMPLE_COUNT = 3;
/** The smallest defaults of common brokers: Mosquitto's on MQTT 3.1.1, and EMQX's on MQTT 5. */
const DEFAULT_WINDOWS = { mqtt3: 20, mqtt5: 32 };
/** A steady feed can keep a smaller count constant by chance. */
const WINDOW_MIN = 10;
/** Equal samples that show a full window. A broker can exceed its window once, so a long run needs no peak. */
const RUN_LENGTHS = { atPeak: 6, belowPeak: 30 };
/** Periodic bursts of one size also give equal samples, but leave the window empty most of the time. */
const OCCUPANCY_MIN = 0.4;

export function createWindowMeter({ isMqtt5, inFlightMax }: WindowMeterOptions): WindowMeter {
  const pendingPings: { sentTimeMs: number; acknowledgedCount: number }[] = [];
  let roundTripsMs: number[] = [];
  let [receivedCount, acknowledgedCount, receivedAtLastPing, peakInFlight] = [0, 0, 0, 0];
  /** The sum over all messages of the time from being sent until the PUBACK's arrival. */
  let occupiedMs = 0;
  let run = { inFlight: 0, length: 0, startTimeMs: 0, startOccupiedMs: 0 };
  let measuredWindow: number | undefined;

  function estimateWindow(): number {
    if (measuredWindow) return measuredWindow;
    if (!isMqtt5) return Math.max(DEFAULT_WINDOWS.mqtt3, peakInFlight);
    // A broker that exceeds the usual cap is assumed to honour the Receive Maximum.
    return peakInFlight > DEFAULT_WINDOWS.mqtt5 ? inFlightMax : DEFAULT_WINDOWS.mqtt5;
  }

  return {
    onMessage: () => ++receivedCount - receivedAtLastPing >= MESSAGES_PER_PING && pendingPings.length === 0,
    onAcknowledged(messageCount, totalStorageMs) {
      const addedMs = totalStorageMs + (roundTripsMs.length > 0 ? messageCount * Math.min(...roundTripsMs) : 0);
      acknowledgedCount += messageCount;
      occupiedMs += addedMs;
      return addedMs / 1000 / Math.min(inFlightMax, estimateWindow());
    },
    onPingRequest(nowMs) {
      receivedAtLastPing = receivedCount;
      pendingPings.push({ sentTimeMs: nowMs, acknowledgedCount });
    },
    onPingResponse(nowMs) {
      const ping = pendingPings.shift();
      if (!ping) return false;
      roundTripsMs = [...roundTripsMs, nowMs - ping.sentTimeMs].slice(-ROUND_TRIP_SAMPLE_COUNT);
      const inFlight = receivedCount - ping.acknowledgedCount;
      peakInFlight = Math.max(peakInFlight, inFlight);
      if (measuredWindow && inFlight > measuredWindow) measuredWindow = undefined;
      if (inFlight !== run.inFlight) run = { inFlight, length: 0, startTimeMs: nowMs, startOccupiedMs: occupiedMs };
      if (++run.length < RUN_LENGTHS[inFlight === peakInFlight ? "atPeak" : "belowPeak"]) return false;
      const meanInFlight = (occupiedMs - run.startOccupiedMs) / (nowMs - run.startTimeMs);
      run = { inFlight, length: 0, startTimeMs: nowMs, startOccupiedMs: occupiedMs };
      if (inFlight < WINDOW_MIN || inFlight >= inFlightMax || meanInFlight < OCCUPANCY_MIN * inFlight) return false;
      measuredWindow = inFlight;
      return true;
    },
  };
}
