import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import pLimit from "p-limit";
import type { RuntimeContext } from "../../core/mod.ts";
import { delay } from "../../util/mod.ts";
import {
  isShallowEqual,
  normalizePassword,
  type PlatformAccount,
  type StoredPlatform,
  verifyPassword,
} from "../store/mod.ts";

export interface PlatformLogins {
  get(user: string): PlatformAccount | undefined;
  listRows(): StoredPlatform[];
  /** Returns true if any account changed. An unchanged account keeps its object identity. */
  replaceAccounts(platforms: StoredPlatform[]): boolean;
  authenticate(user: string, password: string | Uint8Array): Promise<PlatformAccount | "rejected" | "unavailable">;
}

interface AccountEntry {
  stored: StoredPlatform;
  account: PlatformAccount;
  /** HMAC of the verified password. Once it is set, logins to this account are checked without scrypt. */
  verifiedDigest?: Uint8Array;
}

// Each scrypt call uses 32 MiB and a thread of the pool that also runs the archive's fsync.
const CONCURRENT_CHECKS_MAX = 1;
/**
 * While other checks are queued, a failed check is followed by a delay of this multiple of its duration. That limits
 * password guessing to 20% of one core.
 */
const FAILURE_DELAY_FACTOR = 4;
const QUEUED_CHECKS_MAX = 32;

export function createPlatformLogins({ log, metrics }: RuntimeContext): PlatformLogins {
  const shedCounter = metrics.counter(
    "vehicle_platform_logins_shed_total",
    "Platform logins dropped because the password check queue was full.",
  );
  const limit = pLimit(CONCURRENT_CHECKS_MAX);
  const digestKey = randomBytes(32);
  let entries = new Map<string, AccountEntry>();

  function replaceAccounts(platforms: StoredPlatform[]): boolean {
    const previousEntries = entries;
    entries = new Map(platforms.map((stored) => {
      const { user, fleet } = stored;
      const previous = previousEntries.get(user);
      return [
        user,
        previous && isShallowEqual(previous.stored, stored) ? previous : { stored, account: { user, fleet } },
      ];
    }));
    return previousEntries.size !== entries.size ||
      [...entries].some(([user, entry]) => previousEntries.get(user) !== entry);
  }

  async function authenticate(user: string, password: string | Uint8Array): ReturnType<PlatformLogins["authenticate"]> {
    const entry = entries.get(user);
    if (!entry) return "rejected";
    const bytes = normalizePassword(password);
    const digest = createHmac("sha256", digestKey).update(bytes).digest();
    const matchesVerifiedDigest = () =>
      entry.verifiedDigest !== undefined && timingSafeEqual(entry.verifiedDigest, digest);
    if (entry.verifiedDigest) return matchesVerifiedDigest() ? entry.account : "rejected";
    if (limit.pendingCount >= QUEUED_CHECKS_MAX) {
      shedCounter.inc();
      log.warn("platform_login_shed", { user });
      return "unavailable";
    }
    await limit(async () => {
      if (entry.verifiedDigest) return;
      const startMs = performance.now();
      if (await verifyPassword(entry.stored.passwordHash, bytes)) entry.verifiedDigest = digest;
      else if (limit.pendingCount > 0) await delay(FAILURE_DELAY_FACTOR * (performance.now() - startMs));
    });
    if (entries.get(user) !== entry) return authenticate(user, password);
    return matchesVerifiedDigest() ? entry.account : "rejected";
  }

  return {
    get: (user) => entries.get(user)?.account,
    listRows: () => [...entries.values()].map(({ stored }) => stored),
    replaceAccounts,
    authenticate,
  };
}
