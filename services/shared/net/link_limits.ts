/** The limits that a link pool enforces. */
export interface LinkLimits {
  /** Open links. See `fitLinksToDescriptorLimit`. */
  linksMax: number;
  /** Links that have not logged in. The oldest is evicted when this or `linksMax` is exceeded. */
  unauthenticatedLinksMax: number;
  loginTimeoutMs: number;
  idleTimeoutMs: number;
  /** Per authenticated link, with a burst of 10 seconds. A faster link is paused. */
  framesPerSecondMax: number;
  /** Per unauthenticated link, with a burst of 10 seconds. A faster link is closed. */
  preAuthBytesPerSecondMax: number;
  /** For all links past the pre-auth frame threshold together. Their input is discarded while it is exceeded. */
  sharedPreAuthFramesPerSecondMax: number;
  /** Per link. A link with more reply bytes queued is paused. */
  unreadRepliesMaxBytes: number;
  /** Incomplete frames of all links together. */
  bufferedMaxBytes: number;
}

export const DEFAULT_LINK_LIMITS: Readonly<LinkLimits> = {
  linksMax: 120_000,
  unauthenticatedLinksMax: 20_000,
  loginTimeoutMs: 60_000,
  idleTimeoutMs: 600_000,
  framesPerSecondMax: 5000,
  preAuthBytesPerSecondMax: 2048,
  sharedPreAuthFramesPerSecondMax: 5000,
  unreadRepliesMaxBytes: 65_536,
  bufferedMaxBytes: 128 * 2 ** 20,
};
