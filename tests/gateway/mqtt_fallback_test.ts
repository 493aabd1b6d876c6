// Brokers that support only MQTT 3.1.1, as a front end that handles an MQTT 5 CONNECT before it reaches aedes.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { Aedes } from "aedes";
import { checkMqtt } from "../../services/vehicle-ctl/doctor/mqtt.ts";
import { service } from "../../services/yutong-mqtt-app/service.ts";
import { serveBroker } from "../../tasks/dev/mqtt_broker.ts";
import { createGatewayFixture } from "../support/gateway.ts";
import { connectPublisher, MQTT_APP_SETTINGS, waitForMqttCheck } from "../support/mqtt.ts";

const MQTT_5_HANDLERS = {
  "rejects version 5": (socket) => socket.end(Uint8Array.of(0x20, 2, 0, 1)),
  "closes the connection": (socket) => socket.destroy(),
};

for (const [behaviour, handleMqtt5] of Object.entries(MQTT_5_HANDLERS)) {
  Deno.test(`the app and doctor try MQTT 5 first, and fall back to 3.1.1 if the broker ${behaviour}`, async () => {
    await using broker = await serveBroker(await Aedes.createBroker(), 0);
    const protocolLevels = [];
    const server = createServer((socket) => {
      socket.on("error", () => {}).once("data", (packet) => {
        protocolLevels.push(packet[packet.indexOf("MQTT") + 4]);
        if (protocolLevels.at(-1) === 5) return handleMqtt5(socket);
        const upstream = connect(Number(new URL(broker.url).port), "127.0.0.1").on("error", () => socket.destroy());
        upstream.write(packet);
        socket.pipe(upstream).pipe(socket);
      });
    });
    using _server = { [Symbol.dispose]: () => server.close() };
    await once(server.listen(0, "127.0.0.1"), "listening");
    const settings = { ...MQTT_APP_SETTINGS, YUTONG_MQTT_URL: `mqtt://127.0.0.1:${server.address().port}` };

    await using app = await createGatewayFixture(service, settings);
    await waitForMqttCheck(app.getUrl());
    await using publisher = await connectPublisher(broker.url);
    await publisher.sendRange(1, 10);
    await app.waitForReports(10);
    assert.equal(await app.getMetric("vehicle_mqtt_failures_total"), 0);
    assert.match(JSON.stringify(await checkMqtt(settings)), /grants example.* at QoS 1/);
    assert.deepEqual(protocolLevels, [5, 4, 5, 4]);
  });
}
