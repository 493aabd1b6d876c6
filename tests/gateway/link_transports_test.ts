import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { createSocket } from "node:dgram";
import { connect } from "node:tls";
import { service } from "../../services/jt808-ingest-app/service.ts";
import { readProxyHeader } from "../../services/shared/net/proxy_header.ts";
import { createSelfSignedCertificate } from "../support/certificate.ts";
import { wrapDeviceSocket } from "../support/device.ts";
import { waitUntil } from "../support/wait_until.ts";
import { createGatewayFixture } from "../support/gateway.ts";
import { createTempDirectory } from "../support/temp_directory.ts";
import { buildAck, buildJt808Frame } from "../support/wire.ts";

const V1_HEADER = Buffer.from("PROXY TCP4 192.0.2.7 192.0.2.1 40001 6808\r\n");
const buildV2Header = (hex) => Buffer.from(`0d0a0d0a000d0a515549540a${hex}`.replaceAll(" ", ""), "hex");
const startOpenGateway = (settings) => createGatewayFixture(service, { ADMISSION: "open", ...settings });

Deno.test("PROXY headers of versions 1 and 2 yield the device's address, and every prefix is incomplete", () => {
  const ipv6 = "20010db8000000000000000000000007";
  for (
    const [header, peer] of [
      [V1_HEADER, "192.0.2.7:40001"],
      [Buffer.from("PROXY TCP6 2001:db8::7 2001:db8::1 40001 6808\r\n"), "[2001:db8::7]:40001"],
      [Buffer.from("PROXY UNKNOWN\r\n"), undefined],
      [buildV2Header("21 11 0010 c0000207 c0000201 9c41 1a98 04000100"), "192.0.2.7:40001"],
      [buildV2Header(`21 21 0024 ${ipv6} ${ipv6} 9c41 1a98`), "[2001:db8::7]:40001"],
      [buildV2Header("20 00 0000"), undefined],
    ]
  ) {
    assert.deepEqual(readProxyHeader(Buffer.concat([header, buildJt808Frame(0x0002)])), {
      length: header.length,
      peer,
    });
    for (let splitOffset = 0; splitOffset < header.length; splitOffset++) {
      assert.equal(readProxyHeader(header.subarray(0, splitOffset)), "incomplete");
    }
  }
  const texts = ["PROXY TCP4 <b> 192.0.2.1 1 2\r\n", `PROXY ${"x".repeat(200)}`].map((text) => Buffer.from(text));
  for (
    const invalidHeader of [
      buildJt808Frame(0x0002),
      buildV2Header("21 11 0002 c000"),
      buildV2Header("21 11 ffff"),
      ...texts,
    ]
  ) {
    assert.equal(readProxyHeader(invalidHeader), "invalid");
  }
});

Deno.test("a PROXY header is required when PROXY_PROTOCOL is on, and is skipped as invalid bytes when it is off", async () => {
  for (const [PROXY_PROTOCOL, peer] of [["true", /^192\.0\.2\.7:40001$/], ["false", /^127\.0\.0\.1:/]]) {
    await using gateway = await startOpenGateway({ PROXY_PROTOCOL });
    using device = await gateway.connect();
    await device.send(V1_HEADER, buildJt808Frame(0x0002));
    await device.expect(buildAck(0, 0x0002, 0, {}));
    assert.match((await gateway.waitForRawFrames(1))[0].body.peer, peer);
  }
  await using gateway = await startOpenGateway({ PROXY_PROTOCOL: "true" });
  using direct = await gateway.connect();
  await direct.send(buildJt808Frame(0x0002));
  await direct.expectClose();
});

Deno.test("the TLS port serves devices directly and behind a proxy, and drops plaintext connections", async () => {
  using tempDirectory = createTempDirectory();
  const { certFile, keyFile, cert } = await createSelfSignedCertificate(tempDirectory.dir);
  for (const proxied of [false, true]) {
    await using gateway = await startOpenGateway({
      JT808_TLS_PORT: "0",
      TLS_CERT_FILE: certFile,
      TLS_KEY_FILE: keyFile,
      PROXY_PROTOCOL: `${proxied}`,
    });
    using plain = await gateway.connect(1);
    await plain.send(buildJt808Frame(0x0002));
    using tcpConnection = await gateway.connect(1);
    if (proxied) await tcpConnection.send(V1_HEADER);
    using device = await wrapDeviceSocket(
      connect({ socket: tcpConnection.socket.removeAllListeners("data"), host: "127.0.0.1", ca: cert }),
      "secureConnect",
    );
    await device.send(buildJt808Frame(0x0002));
    await device.expect(buildAck(0, 0x0002, 0, {}));
    await gateway.waitForRawFrames(1);
    device.socket.end();
    await waitUntil(async () => assert.equal(await gateway.getMetric("vehicle_links"), 0));
  }
  await assert.rejects(
    startOpenGateway({ JT808_TLS_PORT: "0" }),
    /JT808_TLS_PORT requires TLS_CERT_FILE and TLS_KEY_FILE/,
  );
  await assert.rejects(
    startOpenGateway({ JT808_TLS_PORT: "0", TLS_CERT_FILE: keyFile, TLS_KEY_FILE: keyFile }),
    /Cannot use TLS_CERT_FILE/,
  );
});

Deno.test("a UDP datagram with several frames gets one reply datagram per frame", async () => {
  await using gateway = await startOpenGateway({ JT808_UDP_PORT: "0" });
  await using socket = createSocket("udp4");
  const replies = [];
  socket.on("message", (datagram) => replies.push(datagram));
  socket.send(
    Buffer.concat([buildJt808Frame(0x0002), buildJt808Frame(0x0002, "", { serial: 1 })]),
    Number(gateway.getAddress(1).split(":")[1]),
    "127.0.0.1",
  );
  await waitUntil(() => assert.deepEqual(replies, [buildAck(0, 0x0002, 0, {}), buildAck(1, 0x0002, 0, { serial: 1 })]));
  await gateway.waitForRawFrames(2);
  assert.equal((await gateway.createClient().fetchJson("/api/v1/sessions")).items[0].transport, "udp");
});

Deno.test("the error for a port in use names its setting", async () => {
  using occupiedListener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  await assert.rejects(
    startOpenGateway({ JT808_PORT: `${occupiedListener.addr.port}` }),
    /Cannot listen on 127\.0\.0\.1:\d+: .*set JT808_PORT/,
  );
});
