// Limits on a link before it has logged in.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { connect } from "node:tls";
import { service } from "../../services/jt808-ingest-app/service.ts";
import { createSelfSignedCertificate } from "../support/certificate.ts";
import { ManualClock } from "../support/clock.ts";
import { wrapDeviceSocket } from "../support/device.ts";
import { waitUntil } from "../support/wait_until.ts";
import { createGatewayFixture } from "../support/gateway.ts";
import { createTempDirectory } from "../support/temp_directory.ts";
import { buildAck, buildJt808Frame } from "../support/wire.ts";

Deno.test("an unauthenticated datagram gets one reply, and leaves no link open", async () => {
  await using gateway = await createGatewayFixture(service, { JT808_UDP_PORT: "0" });
  await using socket = createSocket("udp4");
  const replies = [];
  socket.on("message", (datagram) => replies.push(datagram));
  const port = Number(gateway.getAddress(1).split(":")[1]);
  socket.send(Buffer.concat(Array(90).fill(buildJt808Frame(0x0002))), port, "127.0.0.1");
  await once(socket, "message");
  socket.send(buildJt808Frame(0x0002, "", { serial: 7 }), port, "127.0.0.1");
  await waitUntil(() => assert.deepEqual(replies, [buildAck(0, 0x0002, 1, {}), buildAck(7, 0x0002, 1, {})]));
  await waitUntil(async () => assert.equal(await gateway.getMetric("vehicle_links"), 0));
});

Deno.test("a flood of discarded pre-auth input closes its TCP or TLS link, and the gateway keeps serving", async () => {
  using tempDirectory = createTempDirectory();
  const { certFile, keyFile, cert } = await createSelfSignedCertificate(tempDirectory.dir);
  await using gateway = await createGatewayFixture(service, {
    JT808_TLS_PORT: "0",
    TLS_CERT_FILE: certFile,
    TLS_KEY_FILE: keyFile,
    UNAUTHENTICATED_NOISE_PER_SECOND_MAX: "1",
  });
  const port = Number(gateway.getAddress(1).split(":")[1]);
  const dialTls = () => wrapDeviceSocket(connect({ host: "127.0.0.1", port, ca: cert }), "secureConnect");
  for (const [index, dial] of [gateway.connect, dialTls].entries()) {
    using unauthenticatedLink = await dial();
    unauthenticatedLink.socket.write(Buffer.alloc(2_000_000, "~junk"));
    await waitUntil(() => assert.ok(unauthenticatedLink.socket.closed));
    for (const limit of ["unauthenticated_noise", "unauthenticated_rate"]) {
      assert.equal(await gateway.getLimitCount(limit), index + 1, limit);
    }
    using device = await dial();
    await device.send(buildJt808Frame(0x0002));
    await device.expect(buildAck(0, 0x0002, 1, {}));
  }
});

Deno.test("TLS handshakes over the rate limit are rejected, and an established link stays open", async () => {
  using tempDirectory = createTempDirectory();
  const { certFile, keyFile, cert } = await createSelfSignedCertificate(tempDirectory.dir);
  const settings = {
    ADMISSION: "open",
    JT808_TLS_PORT: "0",
    TLS_CERT_FILE: certFile,
    TLS_KEY_FILE: keyFile,
    TLS_HANDSHAKES_PER_SECOND_MAX: "1",
  };
  await using gateway = await createGatewayFixture(service, settings, undefined, new ManualClock());
  const dial = () => connect({ host: "127.0.0.1", port: Number(gateway.getAddress(1).split(":")[1]), ca: cert });
  using device = await wrapDeviceSocket(dial(), "secureConnect");
  const sockets = Array.from({ length: 20 }, dial);
  const results = await Promise.allSettled(sockets.map((socket) => once(socket, "secureConnect")));
  sockets.forEach((socket) => socket.destroy());
  const rejectedCount = results.filter(({ status }) => status === "rejected").length;
  // With the clock stopped, the limiter admits two handshakes: the established link's and one more.
  assert.equal(rejectedCount, 19);
  assert.equal(await gateway.getLimitCount("tls_handshakes"), rejectedCount);
  await device.send(buildJt808Frame(0x0002));
  await device.expect(buildAck(0, 0x0002, 0, {}));
});
