import { LRUCache } from "lru-cache";
import type { Logger, Metrics } from "../core/mod.ts";
import type { Clock, Link } from "../net/mod.ts";
import { MINUTE_MS } from "../util/mod.ts";
import type { LOGIN_REJECTION_REASONS } from "./api/mod.ts";

export type LoginRejectionReason = typeof LOGIN_REJECTION_REASONS[number];

/** Unverified values from the device's registration, shown to the operator who enrols it. */
export interface ClaimedIdentity {
  plate?: string;
  terminalId?: string;
}

export interface LoginRejection extends ClaimedIdentity {
  deviceId: string;
  reason: LoginRejectionReason;
  peer: string;
  lastMs: number;
  count: number;
}

/** Tracks recently rejected devices, and login attempts per account and IP address. */
export interface LoginRejectionTracker {
  record(link: Link, deviceId: string, reason: LoginRejectionReason, claimedIdentity?: ClaimedIdentity): void;
  /** Removes `deviceId` from the recent rejections after a successful login. */
  clear(deviceId: string): void;
  /** Returns the recent rejections, newest first. */
  listRecent(): LoginRejection[];
  countAttempt(link: Link, account: string): void;
  /** If `account` has reached its attempt limit from the link's IP address, discards its input and returns true. */
  enforceLockout(link: Link, account: string): boolean;
}

const RECENT_REJECTIONS_MAX = 1000;
const ATTEMPT_KEYS_MAX = 200_000;

export interface LoginRejectionTrackerOptions {
  log: Logger;
  metrics: Metrics;
  clock: Clock;
  /** Per account and IP address. */
  attemptsPerMinuteMax: number;
}

export function createLoginRejectionTracker(
  { log, metrics, clock, attemptsPerMinuteMax }: LoginRejectionTrackerOptions,
): LoginRejectionTracker {
  const rejectionCounter = metrics.counter("vehicle_refusals_total", "Rejected logins and frames.", ["reason"]);
  const recentRejections = new Map<string, LoginRejection>();
  // Bounded by `maxSize`, because `max` would preallocate every slot.
  const attemptCounts = new LRUCache<string, number>({ maxSize: ATTEMPT_KEYS_MAX, sizeCalculation: () => 1 });
  let windowEndMs = 0;

  // Keyed by both: carrier NAT puts many devices behind one address, and a per-account count would let anyone lock a
  // device out.
  const getAttemptKey = ({ peer }: Link, account: string) => `${peer.slice(0, peer.lastIndexOf(":"))} ${account}`;

  function getCurrentAttemptCounts(): LRUCache<string, number> {
    // A backward clock step also ends the window.
    if (clock.now() >= windowEndMs || clock.now() < windowEndMs - MINUTE_MS) {
      attemptCounts.clear();
      windowEndMs = clock.now() + MINUTE_MS;
    }
    return attemptCounts;
  }

  return {
    record({ peer }, deviceId, reason, claimedIdentity) {
      rejectionCounter.inc({ reason });
      log.warn("device_refused", { reason, device_id: deviceId, peer });
      const previous = recentRejections.get(deviceId);
      // The frames that follow a rejected login must not overwrite the reason for that rejection.
      const reportedReason = reason === "not_logged_in" ? previous?.reason ?? reason : reason;
      const count = (previous?.count ?? 0) + 1;
      recentRejections.delete(deviceId);
      recentRejections.set(deviceId, {
        ...previous,
        ...claimedIdentity,
        deviceId,
        reason: reportedReason,
        peer,
        lastMs: clock.now(),
        count,
      });
      if (recentRejections.size > RECENT_REJECTIONS_MAX) recentRejections.delete(recentRejections.keys().next().value!);
    },
    clear: (deviceId) => void recentRejections.delete(deviceId),
    listRecent: () => [...recentRejections.values()].reverse(),
    countAttempt(link, account) {
      const key = getAttemptKey(link, account);
      attemptCounts.set(key, (getCurrentAttemptCounts().get(key) ?? 0) + 1);
    },
    enforceLockout(link, account) {
      if ((getCurrentAttemptCounts().get(getAttemptKey(link, account)) ?? 0) < attemptsPerMinuteMax) {
        return false;
      }
      rejectionCounter.inc({ reason: "too_many_logins" });
      link.reportLimit("failed_logins");
      link.discardInput("failed_logins");
      return true;
    },
  };
}
