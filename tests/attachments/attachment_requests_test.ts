import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { service } from "../../services/jt808-ingest-app/service.ts";
import * as subiao from "../support/attachments.ts";
import { createGatewayFixture } from "../support/gateway.ts";
import { buildAck, buildBatchBody, buildJt808Frame, buildLocationBody, PHONE } from "../support/wire.ts";

const {
  ATTACHMENT_REQUEST_SETTINGS,
  buildAlarmItem,
  buildMarkHex,
  buildRequestBody,
  extractAlarmNumber,
  NOW_MS,
  readNextFrame,
} = subiao;
const buildReportBody = (itemsHex: string) => buildLocationBody({ timeMs: NOW_MS, itemsHex });

async function expectRequest(device, mark: string, header): Promise<string> {
  const { body, wire } = await readNextFrame(device);
  const number = extractAlarmNumber(body);
  assert.match(number, /^[A-Z\d]{32}$/);
  assert.equal(wire.toString("hex"), buildJt808Frame(0x9208, buildRequestBody(mark, number), header).toString("hex"));
  return number;
}

Deno.test("each alarm kind gets a 0x9208 after its acknowledgement, with the mark in its province's layout", async () => {
  await using gateway = await createGatewayFixture(service, ATTACHMENT_REQUEST_SETTINGS);
  for (const phone of [PHONE, "00000000013900000002"]) {
    using device = await gateway.connect();
    const numbers = new Set();
    let serial = 0;
    for (const [sequence, province] of Object.keys(subiao.PROVINCE_FIELD_WIDTHS).entries()) {
      for (const item of [0x64, 0x65, 0x66, 0x67]) {
        const mark = buildMarkHex({ province, sequence });
        await device.send(buildJt808Frame(0x0200, buildReportBody(buildAlarmItem(item, mark)), { phone, serial: 9 }));
        await device.expect(buildAck(9, 0x0200, 0, { phone, serial: serial++ }));
        numbers.add(await expectRequest(device, mark, { phone, serial: serial++ }));
      }
    }
    assert.equal(numbers.size, 20);
  }
  assert.equal(await gateway.getMetric("vehicle_attachment_requests_total"), 40);
});

Deno.test("an alarm gets the same number when live, retransmitted, in a batch or in a fragmented batch", async () => {
  await using gateway = await createGatewayFixture(service, ATTACHMENT_REQUEST_SETTINGS);
  const [first, second] = [buildMarkHex(), buildMarkHex({ sequence: 1 })];
  const live = buildJt808Frame(0x0200, buildReportBody(buildAlarmItem(0x64, first)));
  let number;
  {
    using device = await gateway.connect();
    await device.send(live);
    await device.expect(buildAck(0, 0x0200, 0, { serial: 0 }));
    number = await expectRequest(device, first, { serial: 1 });
    const rows = (await gateway.waitForRawFrames(2)).map(({ body }) => [body.downlink, body.caller, body.messageId]);
    assert.deepEqual(rows, [[false, "", "0x0200"], [true, "attachments", "0x9208"]]);
    const [, { body }] = await gateway.waitForRawFrames(2);
    assert.deepEqual(Buffer.from(body.data), buildJt808Frame(0x9208, buildRequestBody(first, number), { serial: 1 }));
  }
  await gateway.restart();
  using device = await gateway.connect();
  // A restart does not resend the archived request.
  await device.send(buildJt808Frame(0x0002));
  await device.expect(buildAck(0, 0x0002, 0, { serial: 0 }));

  const endPhaseAlarm = buildAlarmItem(0x65, second, 2);
  const batch = buildBatchBody(
    [buildAlarmItem(0x64, first), "", buildAlarmItem(0x64, first), endPhaseAlarm].map(buildReportBody),
  );
  await device.send(buildJt808Frame(0x0704, batch, { serial: 1 }));
  await device.expect(buildAck(1, 0x0704, 0, { serial: 1 }));
  assert.equal(await expectRequest(device, first, { serial: 2 }), number);
  const secondNumber = await expectRequest(device, second, { serial: 3 });

  const parts = [batch.slice(0, 100), batch.slice(100)];
  await device.send(
    ...parts.map((part, index) => buildJt808Frame(0x0704, part, { serial: 2 + index, part: [index + 1, 2] })),
  );
  await device.expect(buildAck(2, 0x0704, 0, { serial: 4 }), buildAck(3, 0x0704, 0, { serial: 5 }));
  assert.equal(await expectRequest(device, first, { serial: 6 }), number);
  assert.equal(await expectRequest(device, second, { serial: 7 }), secondNumber);
});

for (
  const [name, settings, count] of [
    ["an alarm without files", ATTACHMENT_REQUEST_SETTINGS, 0],
    ["a gateway with no ATTACHMENT_ADDRESS", { ADMISSION: "open" }, 2],
  ]
) {
  Deno.test(`no 0x9208 is sent for ${name}`, async () => {
    await using gateway = await createGatewayFixture(service, settings);
    using device = await gateway.connect();
    await device.send(
      buildJt808Frame(0x0200, buildReportBody(buildAlarmItem(0x64, buildMarkHex({ count })))),
      buildJt808Frame(0x0002, "", { serial: 1 }),
    );
    await device.expect(buildAck(0, 0x0200, 0, { serial: 0 }), buildAck(1, 0x0002, 0, { serial: 1 }));
  });
}

Deno.test("an unauthenticated terminal gets no alarm number", async () => {
  await using gateway = await createGatewayFixture(service, {
    ...ATTACHMENT_REQUEST_SETTINGS,
    ADMISSION: "registered",
  });
  using device = await gateway.connect();
  await device.send(
    buildJt808Frame(0x0200, buildReportBody(buildAlarmItem(0x64, buildMarkHex()))),
    buildJt808Frame(0x0002, "", { serial: 1 }),
  );
  await device.expect(buildAck(0, 0x0200, 1, { serial: 0 }), buildAck(1, 0x0002, 1, { serial: 1 }));
});

Deno.test("startup fails if ATTACHMENT_ADDRESS is unusable or ATTACHMENT_SECRET is missing or short", async () => {
  for (
    const ATTACHMENT_ADDRESS of ["example.com", "0.0.0.0:6809", "[::]:6809", "tcp://example.com:1", "a:0", "a:70000"]
  ) {
    await assert.rejects(
      createGatewayFixture(service, { ...ATTACHMENT_REQUEST_SETTINGS, ATTACHMENT_ADDRESS }),
      /terminals can reach/,
    );
  }
  await assert.rejects(
    createGatewayFixture(service, { ...ATTACHMENT_REQUEST_SETTINGS, ATTACHMENT_SECRET: "" }),
    /requires ATTACHMENT_SECRET/,
  );
  await assert.rejects(
    createGatewayFixture(service, { ...ATTACHMENT_REQUEST_SETTINGS, ATTACHMENT_SECRET: "short" }),
    /32 or more/,
  );
});
