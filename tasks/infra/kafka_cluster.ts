import { type KafkaServerOptions, startKafka } from "./kafka.ts";
import { allocatePort, type InfraServer } from "./server.ts";

/** Each `InfraServer` method applies to all brokers. `port` and `pid` are those of the controller. */
export interface KafkaCluster extends InfraServer {
  /** Ordered by node id, starting at 1. The first broker is also the only controller. */
  readonly brokers: readonly InfraServer[];
}

export async function startKafkaCluster(
  brokerCount: number,
  propertyOverrides: KafkaServerOptions["properties"] = {},
): Promise<KafkaCluster> {
  await using starting = new AsyncDisposableStack();
  const controllerPort = allocatePort();
  const properties = {
    "broker.session.timeout.ms": 4000,
    "broker.heartbeat.interval.ms": 500,
    "offsets.topic.replication.factor": brokerCount,
    ...propertyOverrides,
  };
  const brokers: InfraServer[] = [];
  for (let nodeId = 1; nodeId <= brokerCount; nodeId++) {
    brokers.push(starting.use(await startKafka({ member: { nodeId, controllerPort }, properties })));
  }
  const started = starting.move();
  const dispose = () => started.disposeAsync();
  const createClusterAction = (action: "kill" | "restart") => async () =>
    void await Promise.all(brokers.map((broker) => broker[action]()));
  return {
    brokers,
    // The controller is listed last, so that clients bootstrap from the brokers that tests stop.
    url: brokers.map(({ url }) => url).reverse().join(),
    port: brokers[0].port,
    get pid() {
      return brokers[0].pid;
    },
    async stop() {
      // The controller stops last, because a broker needs it for a controlled shutdown.
      for (const broker of brokers.toReversed()) await broker.stop();
    },
    kill: createClusterAction("kill"),
    restart: createClusterAction("restart"),
    freeze: () => brokers.forEach((broker) => broker.freeze()),
    resume: () => brokers.forEach((broker) => broker.resume()),
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
}
