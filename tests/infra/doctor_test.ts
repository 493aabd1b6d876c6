// Runs `ctl doctor` against misconfigured real servers. production_test.ts covers a valid installation.
import { Redis } from "ioredis";
import { kafkajs } from "../../services/shared/bus/kafka/library.ts";
import { createContext } from "../../services/shared/core/mod.ts";
import { identitySettings, openIdentityAdmin } from "../../services/shared/identity/admin/mod.ts";
import { startKafkaCluster } from "../../tasks/infra/kafka_cluster.ts";
import { startKafka, startMariaDb, startMosquitto, startRedis } from "../../tasks/infra/mod.ts";
import { allocatePort } from "../../tasks/infra/server.ts";
import { createBusFixture, createBusRecord, EVENT_TOPIC, RAW_TOPIC } from "../support/bus.ts";
import { createSelfSignedCertificate } from "../support/certificate.ts";
import { assertDoctor } from "../support/doctor.ts";
import { waitUntil } from "../support/wait_until.ts";
import { createKafkaScope, forEachSqlServer } from "../support/infra.ts";
import { MQTT_APP_SETTINGS } from "../support/mqtt.ts";
import { createTempDirectory } from "../support/temp_directory.ts";

Deno.test("doctor creates no Kafka topic, and detects a listener without SASL", async () => {
  const { env } = createKafkaScope();
  for (const _time of [1, 2]) {
    await assertDoctor("kafka", env, /^ok The brokers respond/, /^warn The topics do not exist/);
  }
  const login = { KAFKA_SASL_USERNAME: "user", KAFKA_SASL_PASSWORD: "hunter2" };
  await assertDoctor("kafka", { ...env, ...login }, /^fail .* Fix: Check KAFKA_SASL_MECHANISM/);
});

Deno.test("doctor detects a broker that advertises an unreachable address", async () => {
  const [client, internal, controller, unreachable] = Array.from({ length: 4 }, () => `127.0.0.1:${allocatePort()}`);
  await using _kafka = await startKafka({
    member: { nodeId: 1, controllerPort: Number(controller.split(":")[1]) },
    properties: {
      "listeners": `CLIENT://${client},INTERNAL://${internal},CONTROLLER://${controller}`,
      "advertised.listeners": `CLIENT://${unreachable},INTERNAL://${internal}`,
    },
  });
  await assertDoctor(
    "kafka",
    { KAFKA_BROKERS: client },
    new RegExp(`^fail .* at ${unreachable}: .*advertised\\.listeners`),
  );
});

Deno.test("doctor reports each unsafe setting of a topic that an operator created", async () => {
  await using cluster = await startKafkaCluster(2, {
    "unclean.leader.election.enable": true,
    "log.cleanup.policy": "compact,delete",
    "authorizer.class.name": "org.apache.kafka.metadata.authorizer.StandardAuthorizer",
    "allow.everyone.if.no.acl.found": true,
  });
  const env = { KAFKA_BROKERS: cluster.url, KAFKA_PARTITIONS: "1", KAFKA_REPLICAS: "2" };
  const admin = new kafkajs.Kafka({ brokers: [cluster.brokers[0].url], logLevel: kafkajs.logLevel.NOTHING }).admin();
  await using _connected = { [Symbol.asyncDispose]: admin.disconnect };
  await admin.createTopics({ waitForLeaders: false, topics: [{ topic: RAW_TOPIC, replicationFactor: 2 }] });
  const assertFindings = (...expected) =>
    waitUntil(() => assertDoctor("kafka", env, /^ok The brokers respond/, ...expected));
  const unsafe = [
    ["fail", "cleanup.policy=delete"],
    ["fail", "unclean.leader.election.enable=false"],
    ["warn", "message.timestamp.type=LogAppendTime"],
    ["warn", "min.insync.replicas=2"],
    ["warn", "max.message.bytes=5242880"],
  ].map(([status, fix]) => new RegExp(`^${status} [^,]+, on ${RAW_TOPIC}\\. Fix: Set ${fix} there`));
  await assertFindings(/^warn .* do not exist yet/, ...unsafe);

  await using own = createBusFixture(env);
  await own.bus.publish([createBusRecord("k", "v")]);
  await assertFindings(/^ok All 7 partitions/, ...unsafe);

  await admin.createAcls({
    acl: [{
      resourceType: kafkajs.AclResourceTypes.TOPIC,
      resourceName: EVENT_TOPIC,
      resourcePatternType: kafkajs.ResourcePatternTypes.LITERAL,
      principal: "User:*",
      host: "*",
      operation: kafkajs.AclOperationTypes.DESCRIBE,
      permissionType: kafkajs.AclPermissionTypes.ALLOW,
    }],
  });
  await assertFindings(/^ok All 7 partitions/, /^skip This user may not read the topics' settings/);
});

forEachSqlServer((serverName, createScope) => {
  Deno.test(`doctor distinguishes a wrong ${serverName} password, database and auth secret`, async () => {
    await using mysql = await createScope();
    const withUrlParts = (parts) => ({ MYSQL_URL: Object.assign(new URL(mysql.env.MYSQL_URL), parts).href });
    await assertDoctor("mysql", withUrlParts({ password: "hunter2" }), /^fail .* Fix: Correct the user and password/);
    await assertDoctor("mysql", withUrlParts({ pathname: "/absent" }), /^fail .* Fix: Create the database/);
    await assertDoctor("mysql", mysql.env, /^ok .* has 0 bindings/, /^warn No vehicle is enrolled/);

    const environment = { ...mysql.env, JT808_AUTH_SECRET: "one" };
    await using identity = openIdentityAdmin(createContext("test", identitySettings, environment));
    await identity.enrol([{ phone: "13900000001", authCode: "old" }, { phone: "13900000002" }]);
    await assertDoctor("mysql", environment, /^ok .* has 2 bindings/);
    await assertDoctor("mysql", { ...environment, JT808_AUTH_SECRET: "two" }, /^ok /, /^fail 1 auth codes were stored/);
  });
});

Deno.test("MySQL over TLS requires the matching CA certificate, in a service and in doctor", async () => {
  using files = createTempDirectory();
  using otherFiles = createTempDirectory();
  const [own, other] = [
    await createSelfSignedCertificate(files.dir),
    await createSelfSignedCertificate(otherFiles.dir),
  ];
  const tls = [`--ssl-cert=${own.certFile}`, `--ssl-key=${own.keyFile}`];
  await using server = await startMariaDb([...tls, "--require-secure-transport"]);
  const withCaFile = (file) => ({ MYSQL_URL: server.url, MYSQL_TLS_CA_FILE: file, JT808_AUTH_SECRET: "one" });
  // With a BOM and CRLF line endings, as Notepad saves the file.
  Deno.writeTextFileSync(`${files.dir}/ca.pem`, `\uFEFF${own.cert.replaceAll(/\r?\n/g, "\r\n")}`);

  await using identity = openIdentityAdmin(createContext("test", identitySettings, withCaFile(`${files.dir}/ca.pem`)));
  await identity.enrol([{ phone: "13900000001" }]);
  await assertDoctor("mysql", withCaFile(own.certFile), /^ok .* has 1 bindings/);
  await assertDoctor("mysql", withCaFile(other.certFile), /^fail .* Fix: Set MYSQL_TLS_CA_FILE/);
  await assertDoctor("mysql", withCaFile(""), /^fail .*(insecure transport|Access denied)/);
});

Deno.test("doctor logs in to Redis, and detects a policy that would evict the latest state", async () => {
  await using server = await startRedis();
  const redis = new Redis(server.url);
  await redis.config("SET", "maxmemory-policy", "allkeys-lru", "requirepass", "p@ss word").finally(() => redis.quit());
  const withPassword = (password) => ({ REDIS_URL: server.url.replace("//", `//:${encodeURIComponent(password)}@`) });
  await assertDoctor("redis", { REDIS_URL: server.url }, /^fail .*NOAUTH.* Fix: Correct the password/);
  await assertDoctor("redis", withPassword("hunter2"), /^fail .*WRONGPASS.* Fix: Correct the password/);
  await assertDoctor("redis", withPassword("p@ss word"), /^ok \S+ runs \d/, /^warn Redis may evict/);
});

Deno.test("doctor detects a broker that rejects the login, and one that grants only QoS 0", async () => {
  await using closed = await startMosquitto({ config: ["allow_anonymous false"] });
  await using lossy = await startMosquitto({ config: ["max_qos 0"] });
  const withBroker = ({ url }) => ({ ...MQTT_APP_SETTINGS, YUTONG_MQTT_URL: url });
  await assertDoctor("mqtt", withBroker(closed), /^fail .*Not authorized Fix: Check YUTONG_MQTT_USERNAME/);
  await assertDoctor("mqtt", withBroker(lossy), /^fail example\/vehicles\/# is granted at QoS 0/);
});
