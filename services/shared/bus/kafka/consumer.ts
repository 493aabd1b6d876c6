import { awaitWithTimeout, delay, startPeriodicTask } from "../../util/mod.ts";
import type { SubscribeOptions } from "../bus.ts";
import { createRetrier, deliverRecords } from "../deliver.ts";
import type { BusContext } from "../settings.ts";
import type { KafkaAdmin } from "./admin.ts";
import { consumeAssignment, type ConsumerSession } from "./assignment.ts";
import { hasKafkaErrorType, type KafkaClientFactory, toKafkaError } from "./client.ts";
import { createExpiryReporter } from "./expiry.ts";
import { loadTopicLayout, TopicChangedError } from "./topic_layout.ts";

const LEAVE_TIMEOUT_MS = 3000;
const HEARTBEAT_MAX_MS = 1000;
/** Lets every broker receive a topic change before the member rejoins. */
const TOPIC_CHANGE_DELAY_MS = 100;

/** Consumes until `stopSignal` aborts. After any failure, a new client rejoins the group. */
export async function runKafkaConsumer(
  context: BusContext,
  clientFactory: KafkaClientFactory,
  admin: KafkaAdmin,
  options: SubscribeOptions,
  stopSignal: AbortSignal,
): Promise<void> {
  const { KAFKA_TOPIC_PREFIX: prefix, KAFKA_SESSION_TIMEOUT_MS: sessionTimeoutMs } = context.settings;
  const { group } = options;
  const topics = options.topics.map((topic) => prefix + topic);
  const heartbeatMs = Math.min(HEARTBEAT_MAX_MS, sessionTimeoutMs / 4);
  const retry = createRetrier(context, group, options.onFailure);
  const reportGap = createExpiryReporter(context, group);
  const topicIds = new Map<string, string>();
  let delivering = Promise.resolve();
  const deliver: ConsumerSession["deliver"] = (records, handler, control) =>
    delivering = deliverRecords(records, handler, control, retry);

  async function joinAndConsume(session: ConsumerSession): Promise<never> {
    const { client, member } = session;
    await admin.ensureTopics(options.topics);
    await client.connect();
    const layout = await admin.retryUntilReady(() => loadTopicLayout(client, topics));
    for (const { topic, topicId } of layout.partitions) {
      if ((topicIds.get(topic) ?? topicId) !== topicId) {
        context.log.error("topic_recreated", { group, topic, effect: "the deleted topic's unread records are gone" });
      }
      topicIds.set(topic, topicId);
    }
    stopSignal.throwIfAborted();
    const assignment = await admin.retryUntilReady(member.join);
    context.log.info("consumer_joined", { group, partitions: assignment });

    // A failed heartbeat means that the partitions are lost.
    const revoked = new AbortController();
    using stack = new DisposableStack();
    stack.defer(startPeriodicTask(heartbeatMs, member.heartbeat, (error) => revoked.abort(error)));
    return await consumeAssignment(session, layout, assignment, AbortSignal.any([stopSignal, revoked.signal]));
  }

  async function rejoinUntilFailure(session: ConsumerSession): Promise<never> {
    while (true) {
      stopSignal.throwIfAborted();
      await joinAndConsume(session).catch(async (error) => {
        if (hasKafkaErrorType(error, "REBALANCE_IN_PROGRESS", "ILLEGAL_GENERATION")) return;
        if (!(error instanceof TopicChangedError)) throw error;
        admin.clearTopicCache();
        await delay(TOPIC_CHANGE_DELAY_MS, stopSignal);
      });
    }
  }

  await retry(stopSignal, async () => {
    using kafkaClient = await clientFactory.open();
    stopSignal.throwIfAborted();
    const client = kafkaClient.createClusterClient();
    const memberOptions = { groupId: prefix + group, topics, sessionTimeoutMs, logger: kafkaClient.kafka.logger() };
    const member = client.patches.createGroupMember(client.cluster, memberOptions);
    // One promise per attempt: racing against a longer-lived promise would retain every error of an outage.
    const ended = Promise.withResolvers<void>();
    const onStop = () => ended.resolve();
    stopSignal.addEventListener("abort", onStop);
    const consuming = rejoinUntilFailure({ context, options, admin, client, member, reportGap, deliver })
      .catch(ended.reject);
    try {
      await ended.promise;
    } catch (error) {
      admin.clearTopicCache();
      throw toKafkaError(withGroupName(error, prefix + group));
    } finally {
      stopSignal.removeEventListener("abort", onStop);
      // The current delivery has no timeout, unlike its commit. A clean leave reassigns the partitions immediately.
      await delivering.catch(() => {});
      await awaitWithTimeout(LEAVE_TIMEOUT_MS, consuming.then(member.leave)).catch(() => {});
    }
  });
}

/** kafkajs reports a group that this user may not read as a missing coordinator, and names neither. */
function withGroupName(error: unknown, groupId: string): unknown {
  const isCoordinatorMissing = error instanceof Error && error.name === "KafkaJSGroupCoordinatorNotFound";
  if (!isCoordinatorMissing && !hasKafkaErrorType(error, "GROUP_AUTHORIZATION_FAILED")) return error;
  return new Error(`Not authorized to access group "${groupId}", or its coordinator is unavailable`, { cause: error });
}
