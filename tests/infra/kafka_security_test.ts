import assert from "node:assert/strict";
import { DEAD_LETTER_TOPIC, getEventTopic } from "../../contracts/mod.ts";
import { kafkajs } from "../../services/shared/bus/kafka/library.ts";
import { startKafka } from "../../tasks/infra/kafka.ts";
import { findProgram, runProgram } from "../../tasks/infra/server.ts";
import {
  collectRecords,
  createBusFixture,
  createBusRecord,
  EVENT_TOPIC,
  getMetricValue,
  getRecordTexts,
  RAW_TOPIC,
  readAllRecords,
} from "../support/bus.ts";
import { waitUntil } from "../support/wait_until.ts";
import { createTempDirectory } from "../support/temp_directory.ts";

async function createSelfSignedCertificate(directory: string, name: string, alternativeName = "IP:127.0.0.1") {
  const [cert, key] = [`${directory}/${name}.crt`, `${directory}/${name}.key`];
  await runProgram(findProgram("openssl", "openssl"), [
    ...`req -x509 -newkey rsa:2048 -nodes -days 2 -addext subjectAltName=${alternativeName}`.split(" "),
    ...["-addext", "basicConstraints=CA:FALSE", "-subj", `/CN=${name}`, "-keyout", key, "-out", cert],
  ]);
  return { cert, key };
}

Deno.test("TLS with a client certificate, and each SASL mechanism", async (test) => {
  using tempDirectory = createTempDirectory();
  const [server, client] = [
    await createSelfSignedCertificate(tempDirectory.dir, "server"),
    await createSelfSignedCertificate(tempDirectory.dir, "client"),
  ];
  const keystore = `${tempDirectory.dir}/keystore.pem`;
  await Deno.writeTextFile(keystore, await Deno.readTextFile(server.key) + await Deno.readTextFile(server.cert));
  const modules = "org.apache.kafka.common.security";
  await using broker = await startKafka({
    protocol: "SASL_SSL",
    formatArgs: [256, 512].flatMap((bits) => ["--add-scram", `SCRAM-SHA-${bits}=[name=fleet,password=s3cret]`]),
    properties: {
      "ssl.keystore.type": "PEM",
      "ssl.keystore.location": keystore,
      "ssl.truststore.type": "PEM",
      "ssl.truststore.location": client.cert,
      "listener.name.client.ssl.client.auth": "required",
      "listener.name.client.sasl.enabled.mechanisms": "PLAIN,SCRAM-SHA-256,SCRAM-SHA-512",
      "listener.name.client.plain.sasl.jaas.config": `${modules}.plain.PlainLoginModule required user_fleet="s3cret";`,
      "listener.name.client.scram-sha-256.sasl.jaas.config": `${modules}.scram.ScramLoginModule required;`,
      "listener.name.client.scram-sha-512.sasl.jaas.config": `${modules}.scram.ScramLoginModule required;`,
    },
  });
  await using fixture = createBusFixture({
    KAFKA_BROKERS: broker.url,
    KAFKA_PARTITIONS: "1",
    KAFKA_TLS_CA_FILE: server.cert,
    KAFKA_TLS_CERT_FILE: client.cert,
    KAFKA_TLS_KEY_FILE: client.key,
    KAFKA_SASL_USERNAME: "fleet",
    KAFKA_SASL_PASSWORD: "s3cret",
  });

  for (const mechanism of ["PLAIN", "scram-sha-256", "scram-sha-512"]) {
    await test.step(mechanism, async () => {
      const { bus } = fixture.open({ KAFKA_SASL_MECHANISM: mechanism });
      await bus.publish([createBusRecord("k", mechanism)]);
      const collector = collectRecords(bus, mechanism);
      await waitUntil(() => assert.equal(getRecordTexts(collector.records).at(-1), mechanism));
      assert.equal(getRecordTexts(await readAllRecords(bus)).at(-1), mechanism);
    });
  }
  await test.step("a wrong password, an untrusted broker and a missing certificate are rejected", async () => {
    await assert.rejects(fixture.open({ KAFKA_SASL_PASSWORD: "wrong" }).bus.ping(), /Authentication failed/i);
    await assert.rejects(fixture.open({ KAFKA_TLS_CA_FILE: client.cert }).bus.ping(), /certificate/i);
    await assert.rejects(fixture.open({ KAFKA_TLS_CERT_FILE: "", KAFKA_TLS_KEY_FILE: "" }).bus.ping());
  });
  await test.step("a PEM file with a BOM and CRLF is accepted, and an incomplete setting pair is reported", async () => {
    const windowsPemPath = `${tempDirectory.dir}/windows.crt`;
    await Deno.writeTextFile(
      windowsPemPath,
      `\ufeff${(await Deno.readTextFile(server.cert)).replaceAll("\n", "\r\n")}`,
    );
    await fixture.open({ KAFKA_TLS_CA_FILE: windowsPemPath }).bus.ping();
    assert.throws(() => fixture.open({ KAFKA_TLS_CA_FILE: `${windowsPemPath}.gone` }), /Cannot use KAFKA_TLS_CA_FILE/);
    assert.throws(
      () => fixture.open({ KAFKA_SASL_PASSWORD: "" }),
      /Set both KAFKA_SASL_USERNAME and KAFKA_SASL_PASSWORD/,
    );
  });
});

Deno.test("a hosted cluster: a shared certificate name, per-topic ACLs and offset retention", async (test) => {
  using tempDirectory = createTempDirectory();
  const server = await createSelfSignedCertificate(tempDirectory.dir, "server", "DNS:kafka.example");
  const keystore = `${tempDirectory.dir}/keystore.pem`;
  await Deno.writeTextFile(keystore, await Deno.readTextFile(server.key) + await Deno.readTextFile(server.cert));
  const users = ["admin", "gateway", "analytics"].map((name) => `user_${name}="s3cret"`).join(" ");
  await using broker = await startKafka({
    protocol: "SASL_SSL",
    properties: {
      "ssl.keystore.type": "PEM",
      "ssl.keystore.location": keystore,
      "listener.name.client.sasl.enabled.mechanisms": "PLAIN",
      "listener.name.client.plain.sasl.jaas.config":
        `org.apache.kafka.common.security.plain.PlainLoginModule required ${users};`,
      "authorizer.class.name": "org.apache.kafka.metadata.authorizer.StandardAuthorizer",
      "super.users": "User:admin;User:ANONYMOUS",
      // The minimum, in place of 7 days.
      "offsets.retention.minutes": 1,
      "offsets.retention.check.interval.ms": 1000,
    },
  });
  await using fixture = createBusFixture({
    KAFKA_BROKERS: broker.url,
    KAFKA_PARTITIONS: "1",
    KAFKA_REQUEST_TIMEOUT_MS: "5000",
    KAFKA_TLS_CA_FILE: server.cert,
    KAFKA_TLS_SERVER_NAME: "kafka.example",
    KAFKA_SASL_MECHANISM: "plain",
    KAFKA_SASL_USERNAME: "admin",
    KAFKA_SASL_PASSWORD: "s3cret",
  });
  const admin = new kafkajs.Kafka({
    brokers: [broker.url],
    logLevel: kafkajs.logLevel.NOTHING,
    connectionTimeout: 10_000,
    ssl: { ca: await Deno.readTextFile(server.cert), servername: "kafka.example" },
    sasl: { mechanism: "plain", username: "admin", password: "s3cret" },
  }).admin();
  await using stack = new AsyncDisposableStack();
  stack.defer(admin.disconnect);
  await admin.connect();
  const allow = (user: string, operation: string, resourceType: string, ...names: string[]) =>
    admin.createAcls({
      acl: names.map((resourceName) => ({
        resourceName,
        resourceType: kafkajs.AclResourceTypes[resourceType],
        resourcePatternType: kafkajs.ResourcePatternTypes.LITERAL,
        principal: `User:${user}`,
        host: "*",
        operation: kafkajs.AclOperationTypes[operation],
        permissionType: kafkajs.AclPermissionTypes.ALLOW,
      })),
    });
  const [gateway, analytics] = ["gateway", "analytics"].map((user) => fixture.open({ KAFKA_SASL_USERNAME: user }).bus);

  await test.step("the certificate must have the name in KAFKA_TLS_SERVER_NAME", async () => {
    await fixture.bus.ping();
    for (const name of ["", "other.example"]) {
      await assert.rejects(fixture.open({ KAFKA_TLS_SERVER_NAME: name }).bus.ping(), /certificate|altnames/i);
    }
  });
  await test.step("a publisher needs only its own topics, and each error names the topic", async () => {
    const publishTo = (...topics: string[]) => gateway.publish(topics.map((topic) => createBusRecord("k", "1", topic)));
    await allow("gateway", "CREATE", "TOPIC", EVENT_TOPIC, RAW_TOPIC);
    await allow("gateway", "WRITE", "TOPIC", EVENT_TOPIC, DEAD_LETTER_TOPIC);
    await waitUntil(() => publishTo(EVENT_TOPIC), 20_000);
    await assert.rejects(publishTo(RAW_TOPIC), /Not authorized to access topic "vehicle\.raw\.jt808\.v1"/);
    await assert.rejects(
      publishTo(DEAD_LETTER_TOPIC),
      /"vehicle\.dlq\.v1" does not exist, and this user may not create/,
    );
    // With only Describe, the Produce request is what fails.
    await allow("gateway", "DESCRIBE", "TOPIC", RAW_TOPIC);
    await fixture.bus.getLag("none", [RAW_TOPIC]);
    await assert.rejects(publishTo(RAW_TOPIC), /Not authorized to access topic "vehicle\.raw\.jt808\.v1"/);
  });
  await test.step("a consumer needs only its own topics and group, and each error names the missing one", async () => {
    let lastError = "";
    const received: string[] = [];
    const subscription = analytics.subscribe({
      group: "analytics",
      topics: [EVENT_TOPIC],
      handle: (records) => Promise.resolve(void received.push(...getRecordTexts(records))),
      onFailure: (error: Error) => lastError = error.message,
    });
    await waitUntil(() => assert.match(lastError, /Not authorized to access topic "vehicle\.event\.jt808\.v1"/));
    await allow("analytics", "READ", "TOPIC", EVENT_TOPIC);
    await waitUntil(() => assert.match(lastError, /Not authorized to access group "analytics"/));
    await allow("analytics", "READ", "GROUP", "analytics");
    await waitUntil(async () => assert.equal(await analytics.getLag("analytics", [EVENT_TOPIC]), 0));
    await subscription.stop();
    assert.deepEqual([received, getRecordTexts(await readAllRecords(analytics))], [["1"], ["1"]]);
  });
  await test.step("a stopped group keeps its offsets past their retention, so expired records are counted", async () => {
    const topic = getEventTopic("GB32960");
    const publishMany = (count: number) => fixture.bus.publish(Array(count).fill(createBusRecord("k", "v", topic)));
    await publishMany(7);
    const first = collectRecords(fixture.bus, "stopped", [topic]);
    await waitUntil(async () => assert.equal(await fixture.bus.getLag("stopped", [topic]), 0));
    await first.stop();
    // This later commit has the broker's retention, so its removal shows that the retention has passed.
    await admin.setOffsets({ groupId: "control", topic, partitions: [{ partition: 0, offset: "7" }] });
    assert.equal(await fixture.bus.getLag("control", [topic]), 0);
    await waitUntil(async () => assert.equal(await fixture.bus.getLag("control", [topic]), 7), 180_000);
    await publishMany(51);
    await admin.fetchTopicOffsets(topic); // Loads the metadata that deleting needs.
    await admin.deleteTopicRecords({ topic, partitions: [{ partition: 0, offset: "57" }] });
    const second = collectRecords(fixture.bus, "stopped", [topic]);
    await waitUntil(() => assert.equal(second.records.length, 1));
    assert.equal(await getMetricValue(fixture.context, "vehicle_consumer_expired_records_total"), 50);
  });
});
