import net from "node:net";
import tls from "node:tls";
import type { Cluster, ISocketFactory, Kafka, KafkaConfig } from "kafkajs";
import { getErrorMessage } from "../../util/mod.ts";
import type { BusContext } from "../settings.ts";
import { loadSecurityConfig } from "./security.ts";

const CONNECT_TIMEOUT_MS = 10_000;
const KEEP_ALIVE_MS = 60_000;

/** A connection pool, with the requests that kafkajs does not expose. */
export interface ClusterClient {
  cluster: Cluster;
  patches: typeof import("./library.ts");
  connect(): Promise<void>;
}

/** A kafkajs client whose disposal destroys its sockets. kafkajs's `disconnect` hangs on an unresponsive broker. */
export interface KafkaClient extends Disposable {
  kafka: Kafka;
  createClusterClient(): ClusterClient;
}

export interface KafkaClientFactory {
  open(): Promise<KafkaClient>;
  /** Destroys the sockets of every client. Later calls of `open` reject. */
  close(): void;
}

export function createKafkaClientFactory({ name, settings, log }: BusContext, brokers: string[]): KafkaClientFactory {
  const closing = new AbortController();
  const config: KafkaConfig = {
    clientId: name,
    brokers,
    ...loadSecurityConfig(settings),
    connectionTimeout: Math.min(CONNECT_TIMEOUT_MS, settings.KAFKA_REQUEST_TIMEOUT_MS),
    requestTimeout: settings.KAFKA_REQUEST_TIMEOUT_MS,
    // Enough retries to try each address. kafkajs nests its retries, and the caller handles longer outages.
    retry: { retries: brokers.length, initialRetryTime: 50, maxRetryTime: 200 },
    // Relevant failures are also thrown, and the caller logs them once.
    logCreator: () => ({ namespace, log: { message } }) => log.debug("kafka_client", { namespace, message }),
  };

  async function open(): Promise<KafkaClient> {
    const patches = await import("./library.ts");
    const { createCluster, kafkajs } = patches;
    if (closing.signal.aborted) throw new Error("The bus is closed");
    const { socketFactory, destroySockets } = trackSockets();
    closing.signal.addEventListener("abort", destroySockets);
    const kafka = new kafkajs.Kafka({ ...config, socketFactory, logLevel: kafkajs.logLevel.WARN });
    return {
      kafka,
      createClusterClient() {
        const cluster = createCluster(kafka);
        return { cluster, patches, connect: () => cluster.connect() };
      },
      [Symbol.dispose]() {
        closing.signal.removeEventListener("abort", destroySockets);
        destroySockets();
      },
    };
  }
  return { open, close: () => closing.abort() };
}

function trackSockets() {
  const sockets = new Set<net.Socket>();
  let closeError: Error | undefined;
  const socketFactory: ISocketFactory = ({ host, port, ssl, onConnect }) => {
    if (closeError) throw closeError;
    const socket = ssl
      ? tls.connect(
        { ...ssl, host, port, servername: ssl.servername ?? (net.isIP(host) ? undefined : host) },
        onConnect,
      )
      : net.connect({ host, port }, onConnect);
    sockets.add(socket);
    return socket.setKeepAlive(true, KEEP_ALIVE_MS).setNoDelay(true).once("close", () => sockets.delete(socket));
  };
  function destroySockets() {
    closeError = new Error("The Kafka client was closed");
    for (const socket of sockets) socket.destroy(closeError);
  }
  return { socketFactory, destroySockets };
}

/** True if `error`, or an error in its `cause` chain, has one of the Kafka protocol error `types`. */
export function hasKafkaErrorType(error: unknown, ...types: string[]): boolean {
  if (!(error instanceof Error)) return false;
  return ("type" in error && types.includes(String(error.type))) || hasKafkaErrorType(error.cause, ...types);
}

/** Unwraps a kafkajs aggregate error, whose message omits the reason why a topic was rejected. */
export function toKafkaError(error: unknown): Error {
  const inner = error instanceof Error && "errors" in error && Array.isArray(error.errors) ? error.errors[0] : error;
  return new Error(getErrorMessage(inner).replace(/^(Kafka: )?/, "Kafka: "), { cause: inner });
}

/** Returns a function that runs operations on one shared client. It connects lazily, and reconnects after a failure. */
export function createSharedClient<Client extends { connect(): Promise<void> }>(
  clientFactory: KafkaClientFactory,
  createClient: (kafkaClient: KafkaClient) => Client,
) {
  async function connect() {
    using stack = new DisposableStack();
    const kafkaClient = stack.use(await clientFactory.open());
    const client = createClient(kafkaClient);
    await client.connect();
    stack.move();
    return { kafkaClient, client };
  }
  let current: ReturnType<typeof connect> | undefined;

  return async function withClient<Result>(operation: (client: Client) => Promise<Result>): Promise<Result> {
    const connecting = current ??= connect();
    let kafkaClient: KafkaClient | undefined;
    try {
      const connected = await connecting;
      kafkaClient = connected.kafkaClient;
      return await operation(connected.client);
    } catch (error) {
      if (current === connecting) current = undefined;
      kafkaClient?.[Symbol.dispose]();
      throw toKafkaError(error);
    }
  };
}
