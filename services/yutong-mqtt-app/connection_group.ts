// A connection carries at most the broker's in-flight window per round trip. When the primary connection's window is
// full, further connections join a shared subscription and divide the messages. They are used only while needed, because
// Mosquitto does not keep a shared subscription across its own restart.
//
// Each change subscribes before it unsubscribes. A broker may grant a shared subscription and deliver nothing, so the
// primary unsubscribes only after a shared connection has received a message. A session that has unsubscribed stays
// connected, to receive its queue.
import { computeBackoffMs, MINUTE_MS } from "../shared/util/mod.ts";
import { type BrokerConnection, type ConnectionDependencies, createBrokerConnection } from "./connection.ts";
import { createOverlapFilter } from "./overlap_filter.ts";
import type { YutongContext } from "./settings.ts";
import { isSharedFilter, toGroupName, toSharedFilter } from "./topic_filters.ts";

export interface ConnectionGroup {
  /** `onFirstAttempt` is called when the primary connection has subscribed or failed. */
  start(onFirstAttempt: () => void): void;
  /** Why some messages cannot be received now, or undefined. */
  getUnreadyReason(): string | undefined;
  /** The number of connections that are subscribed and known to receive messages. */
  countReceivingConnections(): number;
  stop(): Promise<void>;
}

const RETRY_DELAY_MS = 1000;
/** A broker may never accept additional connections, so one that has no session yet is retried less often. */
const JOIN_RETRY_MAX_MS = 10 * MINUTE_MS;
/** The messages return to the primary connection if they would use less than this part of its window. */
const SCALE_IN_USAGE = 0.25;
/** The unsubscribed primary session counts as drained after this time without a message. */
const OVERLAP_TIMEOUT_MS = MINUTE_MS;
const TAKEOVER_MESSAGE = "The broker closed the primary connection when a second one connected. " +
  "If it allows one connection per account, set YUTONG_MQTT_SHARED_CONNECTIONS=0";

export function createConnectionGroup(context: YutongContext, dependencies: ConnectionDependencies): ConnectionGroup {
  const { settings } = context;
  const { sessions } = dependencies;
  const { primaryClientId: primaryId, getFilters: getSavedFilters } = sessions;
  const shareGroup = settings.YUTONG_MQTT_SHARE_GROUP;
  const filters = settings.YUTONG_MQTT_TOPICS.map((topic) => shareGroup ? toSharedFilter(topic, shareGroup) : topic);
  // By default the group is this instance's own, so that other instances still receive every message.
  const sharedFilters = filters.map((filter) => toSharedFilter(filter, toGroupName(primaryId)));
  const sharedIds = Array.from({ length: settings.YUTONG_MQTT_SHARED_CONNECTIONS }, (_, n) => `${primaryId}-s${n + 1}`);
  const hasSubscription = (clientId: string) => getSavedFilters(clientId).length > 0;
  const hasAllSharedFilters = (clientId: string) => String(getSavedFilters(clientId)) === String(sharedFilters);
  const hasSession = (clientId: string) => sessions.listSharedClientIds().includes(clientId);
  const shared = new Map<string, BrokerConnection>();
  const overlap = createOverlapFilter();

  let isSharingAvailable = true;
  let isSharing = sharedIds.some(hasSubscription);
  let isPrimarySubscribed = hasSubscription(primaryId) ||
    !sharedIds.some(hasAllSharedFilters);
  /** Activity since the last call of `scaleInIfIdle`. */
  let period = { usageSeconds: 0, wasWindowFull: false, activeIds: new Set<string>() };
  let lastPrimaryActivityMs = -Infinity;
  let timer: ReturnType<typeof setInterval> | undefined;
  let onFirstAttempt = () => {};

  function setPrimarySubscribed(isSubscribed: boolean): void {
    if (isPrimarySubscribed === isSubscribed) return;
    isPrimarySubscribed = isSubscribed;
    lastPrimaryActivityMs = performance.now();
    primary.updateFilters();
  }

  const createCommonRole = (clientId: string) => ({
    clientId,
    onWindowUsed: (usageSeconds: number) => void (period.usageSeconds += usageSeconds),
    onWindowFull() {
      period.wasWindowFull = true;
      if (isSharing || !isSharingAvailable || sharedIds.length === 0) return;
      isSharing = true;
      updateSharedConnections();
    },
    acceptMessage(topic: string, payload: Uint8Array | string) {
      period.activeIds.add(clientId);
      // The primary is a member of a configured group, and members never receive the same message.
      if (shared.size === 0 || filters.every(isSharedFilter)) return true;
      const isPrimary = clientId === primaryId;
      if (isPrimary || hasSubscription(primaryId)) lastPrimaryActivityMs = performance.now();
      if (performance.now() - lastPrimaryActivityMs < OVERLAP_TIMEOUT_MS) {
        return !overlap.isSecondCopy(isPrimary ? "primary" : "shared", topic, payload);
      }
      overlap.clear();
      return true;
    },
  });

  const primary = createBrokerConnection(context, dependencies, {
    ...createCommonRole(primaryId),
    getFilters: () => isPrimarySubscribed ? filters : [],
    getRetryDelayMs: () => RETRY_DELAY_MS,
    onConnected({ sessionPresent, properties }) {
      isSharingAvailable = properties?.sharedSubscriptionAvailable !== false;
      if (!sessionPresent) isPrimarySubscribed = true;
    },
    onSubscribed() {
      onFirstAttempt();
      updateSharedConnections();
    },
    onFailure: () => onFirstAttempt(),
  });

  const shouldSubscribe = (clientId: string) => isSharing && sharedIds.includes(clientId);
  const isSubscribedOrJoining = (clientId: string) => hasSubscription(clientId) || shouldSubscribe(clientId);

  function createSharedConnection(clientId: string): BrokerConnection {
    const role = createCommonRole(clientId);
    const connection = createBrokerConnection(context, dependencies, {
      ...role,
      getFilters() {
        if (shouldSubscribe(clientId)) return sharedFilters;
        return isSharing || hasSubscription(primaryId) ? [] : getSavedFilters(clientId);
      },
      getRetryDelayMs: (failureCount) =>
        hasSession(clientId) ? RETRY_DELAY_MS : computeBackoffMs(failureCount, 2 * RETRY_DELAY_MS, JOIN_RETRY_MAX_MS),
      // A broker that derives the client id from the account gives this connection the primary's session.
      async verifyConnection() {
        if (!hasSession(clientId)) await primary.ping().catch(() => Promise.reject(new Error(TAKEOVER_MESSAGE)));
      },
      onConnected({ sessionPresent }) {
        if (!sessionPresent && hasSubscription(clientId)) setPrimarySubscribed(true);
      },
      onSubscribed() {
        period.activeIds.add(clientId);
        startSharedConnections();
      },
      acceptMessage(topic, payload) {
        const isAccepted = role.acceptMessage(topic, payload);
        if (shouldSubscribe(clientId) && hasAllSharedFilters(clientId) && !connection.unreadyReason) {
          setPrimarySubscribed(false);
        }
        return isAccepted;
      },
    });
    return connection;
  }

  /** The first new session joins alone, so that a broker that rejects them sees only one retrying. */
  function startSharedConnections(): void {
    const joiningIds = !isSharing ? [] : sharedIds.some(hasSubscription) ? sharedIds : sharedIds.slice(0, 1);
    for (const clientId of [...sessions.listSharedClientIds(), ...joiningIds]) {
      if (!shared.has(clientId)) shared.set(clientId, createSharedConnection(clientId));
      shared.get(clientId)!.start();
    }
  }

  function updateSharedConnections(): void {
    for (const connection of shared.values()) connection.updateFilters();
    startSharedConnections();
  }

  function scaleInIfIdle(): void {
    const { usageSeconds, wasWindowFull, activeIds } = period;
    period = { usageSeconds: 0, wasWindowFull: false, activeIds: new Set() };
    if (isSharing && !wasWindowFull && usageSeconds < SCALE_IN_USAGE * settings.YUTONG_MQTT_SCALE_IN_SECONDS) {
      isSharing = false;
      if (isPrimarySubscribed) updateSharedConnections();
      else setPrimarySubscribed(true);
    }
    for (const [clientId, connection] of shared) {
      const isDrained = !hasSession(clientId) || !connection.unreadyReason && !activeIds.has(clientId);
      if (isSubscribedOrJoining(clientId) || !isDrained) continue;
      shared.delete(clientId);
      if (shared.size === 0) overlap.clear();
      sessions.removeSession(clientId);
      connection.stop();
    }
  }

  /** The broker queues a share of the messages for each subscribed session, so all of them must be connected. */
  const listReceivingConnections = () =>
    isPrimarySubscribed ? [primary] : [...shared.keys()].filter(hasSubscription).map((id) => shared.get(id)!);

  return {
    start(callback) {
      onFirstAttempt = callback;
      timer = setInterval(scaleInIfIdle, settings.YUTONG_MQTT_SCALE_IN_SECONDS * 1000);
      primary.start();
    },
    getUnreadyReason: () =>
      [primary, ...listReceivingConnections()].find(({ unreadyReason }) => unreadyReason)?.unreadyReason,
    countReceivingConnections: () => listReceivingConnections().filter(({ unreadyReason }) => !unreadyReason).length,
    async stop() {
      clearInterval(timer);
      await Promise.all([primary, ...shared.values()].map((connection) => connection.stop()));
    },
  };
}
