import type { Metrics } from "../core/mod.ts";

const LATENCY_BUCKETS_SECONDS = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 1, 5];

/** Values of the `limit` label. Each is named after the setting that configures it. */
export type LinkLimit =
  | "links"
  | "unauthenticated_links"
  | "login_deadline"
  | "idle"
  | "frame_rate"
  | "unauthenticated_rate"
  | "unauthenticated_noise"
  | "unread_replies"
  | "buffered_bytes"
  | "tls_handshakes"
  | "devices_per_link"
  | "failed_logins"
  | "reassembly"
  | "pending_commands";

export function createLinkMetrics(metrics: Metrics) {
  return {
    frames: metrics.counter("vehicle_frames_received_total", "Frames read from links."),
    countRejected: metrics.bufferedCounter(
      "vehicle_frames_rejected_total",
      "Rejected frames and runs of invalid bytes.",
      "reason",
    ),
    closedLinks: metrics.counter("vehicle_links_closed_total", "Closed links.", ["reason"]),
    limits: metrics.counter("vehicle_limit_reached_total", "Times that a limit was enforced.", ["limit"]),
    replyLatency: metrics.histogram(
      "vehicle_reply_latency_seconds",
      "Time from reading frames to writing their replies, including storage.",
      LATENCY_BUCKETS_SECONDS,
    ),
  };
}
export type LinkMetrics = ReturnType<typeof createLinkMetrics>;
